phrases! {
    /// What is wrong with storage, and the cures.
    StoreText {
        GamesUnsaved => "games cannot be saved: {0}", "对局无法保存：{0}";
        Overflow => "new results are being lost, as {0} changes already wait: {1}",
            "已有 {0} 项改动等待保存，新的成绩会丢失：{1}";
        SettingsUnsaved => "settings.txt cannot be saved: {0}", "settings.txt 无法保存：{0}";

        Full => "the disk is full; free some space, or choose another place with --data-dir",
            "磁盘已满；请腾出空间，或用 --data-dir 换个目录";
        ReadOnly => "the folder is read-only; make it writable, or choose another with --data-dir",
            "目录只读；请改为可写，或用 --data-dir 换个目录";
        Newer => "a newer gomoku wrote the file, so it is left alone; use that version, or another --data-dir",
            "文件来自更新的版本，不会改动它；请用那个版本，或用 --data-dir 换个目录";
        InUse => "another gomoku is using the folder; close it, or choose another with --data-dir",
            "另一个 gomoku 正在用这个目录；请关掉它，或用 --data-dir 换个目录";
        TooLarge => "as SGF it is over the limit of 16 MiB; delete some variations",
            "存为 SGF 会超过 16 MiB 的上限；请删掉一些变化";
        DatabaseDamaged => "the database is damaged ({0}); check the disk", "数据库已损坏（{0}）；请检查磁盘";
        Stopped => "saving has stopped; start the game again", "保存已停止；请重新启动程序";
        CheckTheDisk => "{0}; check the disk, or choose another place with --data-dir",
            "{0}；请检查磁盘，或用 --data-dir 换个目录";

        FileDamaged => "{0} is damaged ({1}); the game sets it aside, and uses the save before it if there is one",
            "{0} 已损坏（{1}）；程序会把它另行保留，如有上一次的存档就改用那一份";
        FromBackup => "gomoku.db was found damaged; the game sets it aside, and uses its backup, from {0} games ago",
            "gomoku.db 已损坏；程序会把它另行保留，改用 {0} 局之前的备份";
        WithoutBackup =>
            "gomoku.db was found damaged; the game sets it aside, and has no whole backup; take the players in from a stick",
            "gomoku.db 已损坏，也没有完好的备份；程序会把它另行保留，请从 U 盘导入棋手";

        NotAPlainFile => "it is not a plain file of at most {0} KiB", "不是普通文件，或者超过了 {0} KiB";
        NotText => "it is not text", "不是文本";
        UnmarkedUtf16 => "it is UTF-16 with no byte-order mark; save it as UTF-8", "UTF-16 缺少 BOM，请另存为 UTF-8";
        MissingOrEmpty => "it is missing or empty", "文件丢失或为空";
        CutShort => "it is cut short, or changed", "不完整，或被改动过";
        NoVersion => "it has no version", "没有版本号";
        NoChecksum => "it has no checksum", "没有校验和";
        WrongChecksum => "its checksum is wrong", "校验和不对";
        NoGame => "it holds no legal game", "里面没有合法的对局";
        NoPlayers => "it holds no players", "里面没有棋手";
        NotOnePlayer => "it is not one player's file", "不是单个棋手的文件";
        AnotherPlayer => "it is not this player's", "不是这位棋手的文件";
        FactChanged => "a fact has changed", "有一条记录被改动了";
        NoStudy => "it holds no study", "里面没有研究";
        NoTree => "the tree that it names is missing or damaged", "对应的棋谱已丢失或损坏";

        BadValue => "{0}, line {1}: {2} cannot be `{3}`, so the default is used; write {4}",
            "{0} 第 {1} 行：{2} 不能是 `{3}`，已改用默认值；可以写 {4}";
        NotASetting => "{0}, line {1}: `{2}` is not a setting; write `name = value`, for one of {3}",
            "{0} 第 {1} 行：`{2}` 不是设置项；请写成 `名称 = 值`，名称有 {3}";
        Languages => "auto, zh or en", "auto、zh 或 en";
        Placements => "auto, direct or confirm", "auto、direct 或 confirm";
        OnOrOff => "on or off", "on 或 off";
        Volumes => "off, quiet or loud", "off、quiet 或 loud";
        Minutes => "off, or minutes from 1 to 255", "off，或 1 到 255 的分钟数";
        Calibrations => "off, or what `gomoku calibrate` writes", "off，或由 `gomoku calibrate` 写入";
    }
}
