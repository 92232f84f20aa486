phrases! {
    /// What the list of games says of a file.
    FileText {
        Reading => "Reading…", "正在读取…";
        Unreadable => "Cannot be read: {0}", "无法读取：{0}";
        WonByFoul => "{0} (foul)", "{0}（禁手）";
        WonOnTime => "{0} (time)", "{0}（超时）";
        UnclearRule => "Rule unclear; read as {0}", "规则不明，当作{0}";
        UnclearResult => "Result unclear", "胜负不明";
        ReadInPart => "Read in part: {0}", "只读了一部分：{0}";
        FaultyGame => "Game {0} has a fault, and is left out of the puzzles. Its row says why.", "第 {0} 局有误，不会当作题目。原因写在那一行里。";
        FaultyGames => "{0} games have faults, and are left out of the puzzles. The first is game {1}.", "有 {0} 局有误，不会当作题目。最早的是第 {1} 局。";
        AboutGuess => "{0} is a guess at the encoding. If names look wrong, save the file as UTF-8.", "{0} 是猜出来的编码。如果名字是乱码，请把文件另存为 UTF-8。";

        IllegalMove => "Stops at illegal move {0}", "第 {0} 手不合规则，读到此为止";
        RuleUnclear => "Rule unclear", "规则不明";
        PointsHidden => "Some points are not shown", "有些点没有显示";
        Guessed => "Guessed encoding: {0}", "编码是猜的：{0}";

        TwoReadings => "One game, or a game a line?", "是同一局，还是每行一局？";
        AskLines => "Is each line of this file a separate game, or are they all one game?", "这个文件是每行一局，还是几行连起来是同一局？";
        GameALine => "Separate", "每行一局";
        OneGame => "One game", "同一局";

        Unopened => "it does not open", "文件打不开";
        AmbiguousName => "two files have this name", "与别的文件重名";
        NoGame => "it holds no game", "里面没有棋谱";
        OtherFormat => "{0} format", "不支持 {0} 格式";
        OtherGame => "another game", "不是五子棋";
        UnmarkedUtf16 => "UTF-16 with no BOM", "UTF-16 缺少 BOM";
        TooLarge => "too large", "文件太大";
        CutShort => "cut short", "文件不完整";
        Damaged => "damaged", "内容有误";
        DamagedAt => "a mistake in line {0}", "第 {0} 行有误";
        Occupied => "move {0} is on a stone", "第 {0} 手下在已有的棋子上";
        OffBoard => "move {0} is off the board", "第 {0} 手在棋盘外";
        Forbidden => "move {0} is forbidden", "第 {0} 手是禁手";
        AfterTheEnd => "move {0} is after the end", "第 {0} 手之前已经终局";
        HiddenPoints => "some points are not shown", "有些点没有显示";
        OutOfTurn => "move {0} is out of turn", "第 {0} 手的黑白顺序不对";

        CopyAgain => "Copy the file here again.", "请重新复制这个文件。";
        Rename => "Give them English names on a computer.", "请在电脑上把它们改成英文名。";
        Convert => "Save the game as SGF, or as moves such as h8 i9.", "请把棋谱存为 SGF，或写成 h8 i9 这样的文本。";
        OnlyGomoku => "Only five in a row can be opened here.", "这里只能打开五子棋的棋谱。";
        SaveAsUtf8 => "Save it as UTF-8 on a computer.", "请在电脑上另存为 UTF-8。";
        Split => "Split it into smaller files.", "请把它分成几个小文件。";
        Correct => "Correct it on a computer, where gomoku record says more.", "请在电脑上修改，gomoku record 会给出详细原因。";
        Explained => "Cannot be read: {0}. {1}", "无法读取：{0}。{1}";

        NotCopied => "Not copied: {0}", "未拷贝：{0}";
        NoRoom => "the stick is full", "U 盘已满";
        Unwritten => "the stick did not take it", "无法写入 U 盘";
        PartlyCopied => "Copied: {0}. Not copied: {1}, marked in the list. You can pull the stick out.", "已拷贝 {0} 个文件，另有 {1} 个未拷贝，已在列表中标出。可以拔出 U 盘";
    }
}
