//! The doctor's report in Chinese.
//!
//! Most of what it says are other modules' errors, which are English, so this is a catalogue keyed
//! by the English, as in gettext. It is not in `i18n`, whose every character goes into the fonts.

/// A blank that is copied, such as a path or a number.
const VALUE: &str = "{}";
/// A blank that is itself looked up.
const PHRASE: &str = "{*}";

/// The first entry that fits is used. Both sides have their blanks in the same order.
#[rustfmt::skip]
const CATALOGUE: &[(&str, &str)] = &[
    ("gomoku", "版本"),
    ("kernel", "内核"),
    ("cores", "核心数"),
    ("storage", "存档"),
    ("usb", "U 盘"),
    ("language", "语言"),
    ("zh", "中文"),
    ("en", "英文"),
    ("screen", "屏幕"),
    ("sound", "声音"),
    ("input", "输入"),
    ("touch", "触摸"),
    ("touchscreen", "触摸屏"),
    ("PROBLEM", "问题"),
    ("No problems found.", "没有发现问题。"),
    ("problems found: {}; each is marked PROBLEM, with its cure", "发现 {} 个问题，解决办法见标有“问题”的各行"),

    // Storage.
    ("{}: {*}, {} records", "{}：{*}，{} 份棋谱"),
    ("no open game", "没有进行中的对局"),
    ("an open game of {} moves", "当前对局已下 {} 手"),
    ("{} KiB free", "剩余 {} KiB"),
    ("{} MiB free", "剩余 {} MiB"),
    ("no stick is mounted", "没有挂载 U 盘"),
    ("games cannot be saved: {*}", "对局无法保存：{*}"),
    ("players.txt cannot be saved: {*}", "players.txt 无法保存：{*}"),
    ("the analysis board cannot be saved: {*}", "研究无法保存：{*}"),
    ("settings.txt cannot be saved: {*}", "settings.txt 无法保存：{*}"),
    ("the disk is full; free some space, or choose another place with --data-dir",
        "磁盘已满；请腾出空间，或用 --data-dir 换个目录"),
    ("the folder is read-only; make it writable, or choose another with --data-dir",
        "目录只读；请改为可写，或用 --data-dir 换个目录"),
    ("a newer gomoku wrote the file, so it is left alone; use that version, or another --data-dir",
        "文件来自更新的版本，不会改动它；请用那个版本，或用 --data-dir 换个目录"),
    ("another gomoku is using the folder; close it, or choose another with --data-dir",
        "另一个 gomoku 正在用这个目录；请关掉它，或用 --data-dir 换个目录"),
    ("{}; check the disk, or choose another place with --data-dir", "{}；请检查磁盘，或用 --data-dir 换个目录"),
    ("{} is damaged ({*}); the game sets it aside, and uses the save before it if there is one",
        "{} 已损坏（{*}）；程序会把它另行保留，如有上一次的存档就改用那一份"),
    ("it is not a plain file of at most {} KiB", "不是普通文件，或者超过了 {} KiB"),
    ("it is not text", "不是文本"),
    ("it is UTF-16 with no byte-order mark; save it as UTF-8", "UTF-16 缺少 BOM，请另存为 UTF-8"),
    ("it has no version", "没有版本号"),
    ("it has no checksum", "没有校验和"),
    ("its checksum is wrong", "校验和不对"),
    ("it holds no legal game", "里面没有合法的对局"),
    ("it holds no players", "里面没有棋手"),
    ("it holds no study", "里面没有研究"),
    ("the tree that it names is missing or damaged", "对应的棋谱已丢失或损坏"),

    // Settings.
    ("{}, line {}: {*}", "{} 第 {} 行：{*}"),
    ("{} cannot be `{}`, so the default is used; write {*}", "{} 不能是 `{}`，已改用默认值；可以写 {*}"),
    ("`{}` is not a setting; write `name = value`, for one of {}", "`{}` 不是设置项；请写成 `名称 = 值`，名称有 {}"),
    ("auto, zh or en", "auto、zh 或 en"),
    ("auto, direct or confirm", "auto、direct 或 confirm"),
    ("on or off", "on 或 off"),
    ("off, quiet or loud", "off、quiet 或 loud"),
    ("off, or minutes from 1 to 255", "off，或 1 到 255 的分钟数"),
    ("off, or what `gomoku calibrate` writes", "off，或由 `gomoku calibrate` 写入"),

    // Either device.
    ("cannot use {} as the {*}: {*}; {*}", "{} 不能用作{*}：{*}；{*}"),
    ("it does not exist", "它不存在"),
    ("permission denied", "没有权限"),
    ("run as root, or join the `{}` group", "请用 root 运行，或加入 `{}` 组"),

    // The screen.
    ("a desktop window; name --fb or --touch to examine devices", "桌面窗口；要检查设备，请加上 --fb 或 --touch"),
    ("{}, {}x{}, {} bpp, stride {}, page at row {}", "{}，{}x{}，{} 位色，每行 {} 字节，当前页从第 {} 行开始"),
    ("red {*}, green {*}, blue {*}", "红 {*}，绿 {*}，蓝 {*}"),
    ("{} bits at {}", "{} 位（偏移 {}）"),
    ("a game is running on it, as process {}", "上面正运行着 gomoku，进程号 {}"),
    ("{} has the screen open, and may draw over the game; end it with `kill {}`",
        "{} 占着屏幕，可能盖住画面；请用 `kill {}` 结束它"),
    ("it is not a framebuffer", "它不是帧缓冲设备"),
    ("name a framebuffer with --fb (`ls /dev/fb*` lists them)", "请用 --fb 指定帧缓冲设备（`ls /dev/fb*` 可以列出）"),
    ("its {}-bit pixels are not red, green and blue", "它的 {} 位像素不是红绿蓝格式"),
    ("its visible page is not inside its memory", "当前页超出了显存"),
    ("boot with a true-colour mode of 16, 24 or 32 bits", "请以 16、24 或 32 位真彩色模式启动"),
    ("a {}×{} screen is too {*}", "{}×{} 的屏幕太{*}"),
    ("small", "小"),
    ("large", "大"),
    ("use one from 480×272 to 4096×4096", "分辨率须在 480×272 到 4096×4096 之间"),

    // Touch.
    ("\"{}\", which gives touches", "“{}”，可以用作触摸屏"),
    ("a mouse, which the game can be played with", "鼠标，可以用来下棋"),
    ("it is not an input device", "它不是输入设备"),
    ("it is \"{}\", and {*}", "它是“{}”，{*}"),
    ("it declares no absolute X and Y range", "没有声明 X、Y 的绝对坐标范围"),
    ("it reports a position but no touch, button or pressure", "只报告位置，不报告触摸、按键或压力"),
    ("load the panel's driver, or name its device with --touch (`gomoku doctor` lists them)",
        "请加载触摸屏驱动，或用 --touch 指定设备（见标有“输入”的各行）"),
    ("{*}; or plug in a USB mouse", "{*}；也可以插上 USB 鼠标来下棋"),
    ("mapped by {*}; if touches land in the wrong place, run `gomoku calibrate`",
        "按{*}换算坐标；触摸不准时，请运行 `gomoku calibrate`"),
    ("our own calibration", "本程序的校准"),
    ("tslib's calibration", " tslib 的校准"),
    ("the declared range", "驱动声明的范围"),
    ("{} is not used: {*}", "没有采用 {}：{*}"),
    ("it does not hold seven whole numbers", "里面不是七个整数"),
    ("it is for a rotated screen", "它是给旋转过的屏幕用的"),
    ("it was made for another panel", "它是给另一种触摸屏用的"),

    // Sound.
    ("set to {*}, but silent: {*}", "设为“{*}”，但发不出声：{*}"),
    ("set to {*}; {} works", "设为“{*}”；{} 正常"),
    ("off", "关"),
    ("quiet", "轻声"),
    ("loud", "响亮"),
    ("{} has {} open, as process {}", "{} 占着 {}，进程号 {}"),
    ("there is no {}; load the sound card's driver and snd-pcm-oss, if the kernel has them",
        "没有 {}；如果内核带有声卡驱动和 snd-pcm-oss，请加载它们"),
    ("another program is using {}; sound returns when it ends", "别的程序正在用 {}；它结束后就有声音了"),
    ("{} may not be opened; run as root, or join the group `audio`", "无权打开 {}；请用 root 运行，或加入 `audio` 组"),
    ("{} does not work ({*}); look for its driver's complaint in `dmesg`", "{} 不能用（{*}）；请用 `dmesg` 查看驱动的报错"),
    ("it does not take 48 kHz, 16 bits, stereo", "不支持 48 kHz、16 位立体声"),
    ("the sound system does not answer; restart it, or the machine", "声音系统没有响应；请重启它，或重启机器"),
    ("no player was found; install {} or {} or {}", "没有找到播放程序；请安装 {}、{} 或 {}"),
    ("no player was found; install {}", "没有找到播放程序；请安装 {}"),
    ("{*}; see that the desktop has a sound output, and that it is free", "{*}；请确认电脑有声音输出，而且没被占用"),

    // These have so few words that they would fit sentences above.
    ("in {}, {*}", "在 {} 里，{*}"),
    ("{*}, and {*}", "{*}，{*}"),
    ("{} ended with {}", "{} 出错退出（{}）"),
    ("{} did not start ({})", "{} 无法启动（{}）"),
];

/// What the catalogue lacks, such as the operating system's own words, stays as it is.
pub fn translate(english: &str) -> String {
    let translated = CATALOGUE.iter().find_map(|&(pattern, chinese)| {
        let mut pieces = words(chinese);
        let mut text = pieces.next()?.to_owned();
        for (blank, piece) in blanks(pattern, english)?.into_iter().zip(pieces) {
            text += &blank;
            text += piece;
        }
        Some(text)
    });
    translated.unwrap_or_else(|| english.to_owned())
}

/// What stands before, between and after a pattern's blanks.
fn words(pattern: &str) -> impl Iterator<Item = &str> {
    pattern.split(PHRASE).flat_map(|part| part.split(VALUE))
}

/// If `text` fits `pattern`, what goes into each blank of the translation.
fn blanks(pattern: &str, text: &str) -> Option<Vec<String>> {
    let words: Vec<&str> = words(pattern).collect();
    let (first, last) = (words[0], words[words.len() - 1]);
    if words.len() == 1 {
        return (text == pattern).then(Vec::new);
    }
    let mut rest = text.strip_prefix(first)?.strip_suffix(last)?;
    let mut found = Vec::new();
    for between in &words[1..words.len() - 1] {
        let (blank, after) = rest.split_once(between)?;
        found.push(blank);
        rest = after;
    }
    found.push(rest);
    let kinds = pattern.match_indices('{').map(|(at, _)| pattern[at..].starts_with(PHRASE));
    let filled = |(blank, is_phrase)| if is_phrase { translate(blank) } else { blank.to_owned() };
    Some(found.into_iter().zip(kinds).map(filled).collect())
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// The code that the report's words come from, with `{name}` as `{}` and no escapes.
    fn sources(path: &Path) -> String {
        if path.is_dir() {
            return path.read_dir().unwrap().map(|entry| sources(&entry.unwrap().path())).collect();
        }
        let text = std::fs::read_to_string(path).unwrap().replace("\\\"", "\"");
        let is_name = |name: &str| name.chars().all(|it| it.is_ascii_alphanumeric() || "_:.".contains(it));
        let unnamed = text.split('{').map(|piece| match piece.split_once('}') {
            Some((name, rest)) if is_name(name) => format!("}}{rest}"),
            _ => piece.to_owned(),
        });
        if path.ends_with("chinese.rs") { String::new() } else { unnamed.collect::<Vec<_>>().join("{") }
    }

    #[test]
    fn every_entry_is_still_said_somewhere() {
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        // Lists are joined, and so have no pattern in the code.
        let joined = ["{*}, and {*}", "no player was found; install {} or {} or {}"];
        for (english, _) in CATALOGUE.iter().filter(|(english, _)| !joined.contains(english)) {
            assert!(code.contains(&english.replace(PHRASE, VALUE)), "reworded or gone: {english}");
        }
    }

    #[test]
    fn every_entry_keeps_its_blanks_and_is_not_hidden_by_an_earlier_one() {
        let filled = |pattern: &str| pattern.replace(PHRASE, "P").replace(VALUE, "V");
        for (english, chinese) in CATALOGUE {
            assert_eq!(words(english).count(), words(chinese).count(), "{english}");
            assert_eq!(translate(&filled(english)), filled(chinese));
        }
    }

    #[test]
    fn phrases_within_phrases_are_translated_and_values_are_not() {
        for (english, chinese) in [
            (
                "cannot use screen as the screen: a 320×240 screen is too small; use one from 480×272 to 4096×4096",
                "screen 不能用作屏幕：320×240 的屏幕太小；分辨率须在 480×272 到 4096×4096 之间",
            ),
            (
                "red 8 bits at 16, green 8 bits at 8, blue 8 bits at 0",
                "红 8 位（偏移 16），绿 8 位（偏移 8），蓝 8 位（偏移 0）",
            ),
            (
                "in /a, games cannot be saved: the disk is full; free some space, or choose another place with --data-dir",
                "在 /a 里，对局无法保存：磁盘已满；请腾出空间，或用 --data-dir 换个目录",
            ),
            (
                "cannot use /a as the touchscreen: permission denied; run as root, or join the `input` group; or plug in a USB mouse",
                "/a 不能用作触摸屏：没有权限；请用 root 运行，或加入 `input` 组；也可以插上 USB 鼠标来下棋",
            ),
            ("No such device or address (os error 6)", "No such device or address (os error 6)"),
        ] {
            assert_eq!(translate(english), chinese);
        }
    }
}
