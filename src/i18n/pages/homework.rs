phrases! {
    /// Setting homework, and seeing who did what.
    HomeworkText {
        New => "New homework", "布置新作业";
        Task => "{0}: {1}", "{0}，{1}";
        Title => "Title", "标题";
        SampleTitle => "Such as: Week 5, four-threes", "例如：第 5 周，四三";
        Untitled => "Homework of {0}", "{0} 的作业";
        HowToBegin => "There is no homework yet. Click New homework, add some problems, and choose who gets them. Pupils solve them on a board or a phone, and their results come back here.",
            "还没有作业。点“布置新作业”，加几道题，再选布置给谁。学生在开发板或手机上做题，结果会自动回到这里。";
        NoneOpen => "No homework is open.", "现在没有进行中的作业。";
        Drafts => "Drafts", "草稿";
        Closed => "Closed", "已结束";
        CountOfProblems => "Problems: {0}", "{0} 题";
        Counts => "Finished: {0} · At work: {1} · Not begun: {2}", "{0} 人做完，{1} 人在做，{2} 人未开始";
        Number => "Problem {0}", "第 {0} 题";

        DraftNote => "A draft, which no pupil has yet", "草稿，学生还看不到";
        HowToAdd => "Add built-in puzzles, bring a file, or set up a position.", "可以添加内置题目、导入文件，或者自己摆一个局面。";
        ChooseWho => "Choose who gets it", "选择布置给谁";
        Delete => "Delete", "删除";
        MoveEarlier => "Move problem {0} earlier", "把第 {0} 题往前移";
        MoveLater => "Move problem {0} later", "把第 {0} 题往后移";
        Remove => "Remove problem {0}", "去掉第 {0} 题";
        Begun => "Began “{0}”.", "已新建“{0}”。";
        Added => "Problems added: {0}.", "已添加 {0} 题。";
        AddedButRepeats => "Problems added: {0}. Repeated positions left out: {1}.", "已添加 {0} 题，另有 {1} 题局面重复，没有添加。";
        AlreadyThere => "The draft has that already. Nothing has changed.", "草稿里已经有了。没有做任何改动。";
        TooMany => "A sheet has from 1 to {0} problems. Nothing has changed.", "一份作业可以有 1 到 {0} 题。没有做任何改动。";
        Moved => "Problem {0} is now problem {1}.", "第 {0} 题已改为第 {1} 题。";
        Removed => "Removed problem {0}.", "已去掉第 {0} 题。";

        BuiltIn => "Built-in puzzles", "内置题目";
        Theme => "Theme", "题型";
        Difficulty => "Difficulty", "难度";
        Rule => "Rule", "规则";
        Any => "Any", "不限";
        HowMany => "How many", "题数";
        AddPuzzles => "Add puzzles", "添加题目";
        NoSuchPuzzles => "No puzzle of that theme, difficulty and rule is left. Choose Any for one of them.",
            "没有符合这个题型、难度和规则的题目了。请把其中一项改为“不限”。";
        NoMorePuzzles => "There are no more of that kind.", "这类题目只有这么多。";
        SetBefore => "New ones have run out; set before: {0}.", "新题不够了，其中 {0} 题以前布置过。";

        FromAFile => "From a file", "从文件导入";
        AboutFiles => "SGF, another game file, or moves as text with a problem a line. Up to 16 MiB and {0} games.",
            "SGF 等棋谱文件，或每行一题的着法文本。最大 16 MiB，最多 {0} 局。";
        HowToRead => "If the file does not say", "文件没写明的设置";
        Automatic => "Automatic", "自动";
        Lines => "Lines", "各行";
        LinesAreProblems => "A problem each", "每行一题";
        LinesAreOne => "All one problem", "合为一题";
        Encoding => "Encoding", "编码";
        Size => "Board", "棋盘";
        SomeGames => "Only some of its games", "只导入其中几局";
        FromGame => "From game", "从第几局";
        ToGame => "To game", "到第几局";
        ChooseGames => "That makes {0} problems, and a sheet takes {1}. Choose under “Only some of its games”, and add it again.",
            "一共有 {0} 题，而一份作业最多 {1} 题。请在“只导入其中几局”里填好范围，再导入一次。";
        NoSuchGames => "The file has no games with those numbers.", "文件里没有这个范围的对局。";
        AddFile => "Add its problems", "导入题目";
        ChooseAFile => "Choose a file first.", "请先选择文件。";
        BadFile => "The file cannot be read{0}{1}: {2}. Nothing has changed.", "文件无法读取{0}{1}：{2}。没有做任何改动。";
        InGame => ", game {0}", "，第 {0} 局";
        InLine => ", line {0}", "，第 {0} 行";
        ChooseTheLines => "Is each line a problem, or are they all one? Choose Lines under “If the file does not say”, and add it again.",
            "是每行一题，还是几行合为一题？请在“文件没写明的设置”里选择“各行”，再导入一次。";
        ChooseTheRule => "The rule of game {0} is unclear. Choose Rule under “If the file does not say”, and add it again.",
            "第 {0} 局的规则不明。请在“文件没写明的设置”里选择“规则”，再导入一次。";
        TooManyGames => "The file has more than {0} games. Split it; nothing has changed.", "文件里超过 {0} 局，请分成几个小文件。没有做任何改动。";
        NoProblemsInFile => "The file's games are all over or empty. A problem is a position that is still to be played.",
            "文件里的对局都已下完或是空的。还没下完的局面才能当题目。";
        FinishedLeftOut => "Games left out as over or empty: {0}.", "另有 {0} 局已下完或是空的，没有添加。";
        PointsHidden => "Game {0} names points in a way that we do not know, so look at its diagram.",
            "第 {0} 局里有些点无法识别，请核对棋图。";

        SetUp => "Set up a position", "自己摆一个局面";
        HowToSetUp => "Click a point, or use the arrow keys and Enter. A right click or Delete takes a stone off. The solver will find the answer.",
            "点一下交叉点落子，也可以用方向键和回车。右键或 Delete 键拿掉棋子。答案由电脑来算。";
        Brush => "Stones to place", "摆哪种棋子";
        InTurn => "In turn", "黑白轮流";
        Erase => "Erase", "擦除";
        WhoBegins => "The pupil's side", "学生执哪一方";
        AddPosition => "Add this position", "添加这个局面";
        PositionIsOver => "That game is over already. Take a stone off.", "这个局面已经终局了，请拿掉一颗棋子。";
        PositionIsEmpty => "Place some stones first.", "请先摆上棋子。";

        Checking => "The solver is checking…", "正在验题…";
        Proved => "Proved: {0}", "已证明：{0}";
        Flawed => "The file's answer looks flawed at {0}, and is dropped. ", "文件的答案在 {0} 这一步存疑，不再采用。";
        DefenceNotProved => "Not proved: the solver finds no win against {0}, and will take any such defence.",
            "未能证明：电脑算不出 {0} 之后对方能赢；这样的防法都算对。";
        TakenOnTrust => "Nothing could be proved. The file's answer is taken on trust: {0}", "未能证明。只能按文件的答案判题：{0}";
        NothingProved => "Nothing could be proved, so there is no answer. Pupils must play it out and make five.",
            "未能证明，所以没有答案。学生要下到底，连成五子才算对。";

        WhoIsItFor => "Who gets it?", "布置给谁？";
        AboutGroups => "If you tick a whole group, pupils who join it later get it too.", "勾选整个班级，以后加入这个班的学生也会收到。";
        AddPupilsFirst => "Add pupils first", "请先添加学生";
        AllProved => "Every problem is proved.", "每道题都已证明。";
        Accept => "I have read this; set these problems too", "我已了解，这些题照样布置";
        Set => "Set the homework", "布置作业";
        StillChecking => "The solver is still checking. Try again in a moment.", "还在验题，请稍后再试。";
        AddSomeFirst => "Add a problem first.", "请先添加题目。";
        AcceptFirst => "Some problems are flawed or not proved. Tick the box under them, or go back and remove them.",
            "有些题的答案有问题或未能证明。请勾选它们下面的方框，或者返回去掉这些题。";
        TickSomebody => "Tick a group or a pupil.", "请勾选班级或学生。";
        WasSet => "Set “{0}”.", "已布置“{0}”。";

        Reassign => "Change title or pupils", "修改标题或学生";
        Close => "Close", "结束作业";
        Reopen => "Reopen", "重新开放";
        AskDelete => "Delete this homework, and its results from the reports? Closing it keeps them.",
            "删除这份作业吗？报告里也不再有它的结果。如果想保留结果，请用“结束作业”。";
        Reassigned => "Changed “{0}”.", "已修改“{0}”。";
        WasClosed => "Closed “{0}”.", "已结束“{0}”。";
        Reopened => "Reopened “{0}”.", "已重新开放“{0}”。";
        Deleted => "Deleted “{0}”.", "已删除“{0}”。";
        Everybody => "Everybody", "全部";
        ForNobody => "No pupil on the list has this homework.", "名单上没有学生有这份作业。";
        Alone => "No help", "独立";
        RightAtOnce => "Of those, at the first try", "其中一次做对";
        Solved => "Solved", "独立做对";
        SolvedWithHelp => "Solved with help", "借助提示做对";
        Failed => "Failed", "还没做对";
        BegunOnly => "Begun", "刚开始";
        NotTried => "Not tried", "未做";
        SignOfSolved => "✓", "✓";
        SignOfHelped => "H", "助";
        SignOfFailed => "✕", "✕";
        SignOfBegun => "…", "…";
        SignOfUntried => "·", "·";
        WithMisses => "{0}; wrong tries: {1}", "{0}，做错 {1} 次";
        AboutMisses => "A small number counts the wrong tries.", "小数字是做错的次数。";
        Hardest => "Hardest: problem {0}", "最难：第 {0} 题";
        AlsoHard => "Also hard", "也比较难";
        HardThemes => "Hard themes", "薄弱题型";
        NothingHardYet => "Nobody has gone wrong or needed help yet.", "还没有人做错或用提示。";
        Stumbled => "{0} of {1} went wrong or had help", "{1} 人里有 {0} 人做错或用了提示";
        StumbledInTheme => "{0} of {1} times, a pupil went wrong or had help", "{1} 人次里有 {0} 人次做错或用了提示";
        WrongStart => "{1} began wrongly with {0}", "{1} 人第一步错走了 {0}";

        TryNumber => "Try {0}: {1}", "第 {0} 次：{1}";
        Unfinished => "Not finished", "没有做完";
        WentWrong => "Wrong", "做错了";
        SawTheAnswer => "Looked at the answer", "看了答案";
        WithAHint => "With a hint", "用了提示";
        TheAnswer => "The answer", "正解";

        Project => "Projector", "投影讲解";
        Previous => "Previous problem", "上一题";
        Next => "Next problem", "下一题";
        NextMove => "Next move", "下一步";
        ShowAnswer => "Show the answer", "显示答案";
        HideAnswer => "Hide the answer", "隐藏答案";
        AnswerSheet => "Answer sheet", "答案页";
        ProblemSheet => "Problem sheet", "题目页";
    }
}
