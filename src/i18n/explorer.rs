phrases! {
    /// The words of the explorer.
    ExplorerText {
        Explore => "Find", "查谱";
        Indexing => "Reading the games. This is needed only once.", "正在整理棋谱，只需整理一次。";
        IndexedSoFar => "{0} games · {1}%", "{0} 局 · {1}%";
        Stop => "Stop", "停止";
        GoOn => "Only some games are read. Go on", "只读了一部分，继续整理";
        LeftOut => "Could not be read: {0}", "有 {0} 处无法读取";
        Games => "Games: {0}", "共 {0} 局";
        Pass => "Pass", "停一手";
        MoreMoves => "More moves ({0}/{1})", "更多下法（{0}/{1}）";
        NoneReachIt => "No game reaches this position", "没有棋谱下到这个局面";
        NoneOnThisBoard => "There are no games on {0}×{0} to search", "没有 {0} 路的棋谱可查";
        NoGames => "Your games are searched, and any collection that you bring into Games", "可以查自己下过的棋，以及导入“棋谱”的对局";
        NoIndex => "There is no room on the disk to sort the games", "磁盘空间不足，无法整理棋谱";
        TapToOpen => "Tap a game to open it at this position", "点击一局，从这个局面看起",
            click "Click a game to open it at this position";
        TapForCause => "These are left out. Tap one to see why.", "这些没有计入，点击可看原因。",
            click "These are left out. Click one to see why.";
        GameSkipped => "This game is skipped", "已跳过这一局";
        FileSkipped => "Cannot be read to its end", "无法读完这个文件";
        Changed => "That file has changed, and is read again", "这个文件有改动，已重新整理";

        Narrow => "Filter", "筛选";
        Clear => "Clear", "清除";
        Among => "Search in", "范围";
        All => "All", "全部";
        Own => "Played here", "本机对局";
        Collections => "Collections", "导入的棋谱";
        Rule => "Rule", "规则";
        Player => "Player", "棋手";
        Any => "Any", "不限";
        AsBlack => "as Black", "执黑";
        AsWhite => "as White", "执白";
        FirstYear => "From the year", "起始年份";
        LastYear => "Up to the year", "截止年份";
        Undated => "Games with no date are left out, such as those played here", "没有日期的棋谱不计入，包括本机对局";
    }
}
