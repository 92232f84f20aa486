phrases! {
    /// The report of `gomoku doctor`.
    DoctorText {
        Version => "gomoku", "版本";
        Kernel => "kernel", "内核";
        Cores => "cores", "核心数";
        Storage => "storage", "存档";
        Usb => "usb", "U 盘";
        Language => "language", "语言";
        Screen => "screen", "屏幕";
        Sound => "sound", "声音";
        Input => "input", "输入";
        Touch => "touch", "触摸";
        Problem => "PROBLEM", "问题";
        NoProblems => "No problems found.", "没有发现问题。";
        Problems => "problems found: {0}; each is marked PROBLEM, with its cure",
            "发现 {0} 个问题，解决办法见标有“问题”的各行";

        BuiltFor => "{0} for {1} {2}", "{0}，{1} {2}";
        RunningOn => "{0} on {1}", "{0}，{1}";
        ThisLanguage => "en", "中文";

        Stored => "{0}: {1}, {2} records", "{0}：{1}，{2} 份棋谱";
        NoOpenGame => "no open game", "没有进行中的对局";
        OpenGame => "an open game of {0} moves", "当前对局已下 {0} 手";
        Free => "{0} KiB free", "剩余 {0} KiB";
        InFolder => "in {0}, {1}", "在 {0} 里，{1}";
        NoStick => "no stick is mounted", "没有挂载 U 盘";

        Window => "a desktop window; name --fb or --touch to examine devices", "桌面窗口；要检查设备，请加上 --fb 或 --touch";
        Framebuffer => "{0}, {1}x{2}, {3} bpp, stride {4}, page at row {5}",
            "{0}，{1}x{2}，{3} 位色，每行 {4} 字节，当前页从第 {5} 行开始";
        Channels => "red {0}, green {1}, blue {2}", "红 {0}，绿 {1}，蓝 {2}";
        Channel => "{0} bits at {1}", "{0} 位（偏移 {1}）";
        GameIsRunning => "a game is running on it, as process {0}", "上面正运行着 gomoku，进程号 {0}";
        ScreenIsShared => "{0} has the screen open, and may draw over the game; end it with `kill {1}`",
            "{0} 占着屏幕，可能盖住画面；请用 `kill {1}` 结束它";

        GivesTouches => "\"{0}\", which gives touches", "“{0}”，可以用作触摸屏";
        Mouse => "a mouse, which the game can be played with", "鼠标，可以用来下棋";
        MappedBy => "mapped by {0}; if touches land in the wrong place, run `gomoku calibrate`",
            "按{0}换算坐标；触摸不准时，请运行 `gomoku calibrate`";
        NotUsed => "{0} is not used: {1}", "没有采用 {0}：{1}";

        SoundWorks => "set to {0}; {1} works", "设为“{0}”；{1} 正常";
        Silent => "set to {0}, but silent: {1}", "设为“{0}”，但发不出声：{1}";
        Off => "off", "关";
        Quiet => "quiet", "轻声";
        Loud => "loud", "响亮";
        HasOpen => "{0} has {1} open, as process {2}", "{0} 占着 {1}，进程号 {2}";
    }
}
