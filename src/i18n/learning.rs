phrases! {
    /// What fits where a screen's one sentence goes.
    LearningSentence {
        AimFive => "Make five in a row.", "连成五子就赢了。";
        AimWin => "Threaten with every move, until you have five.", "每一步都要有威胁，直到连成五子。";
        AimDefend => "{0} is about to win. Stop it.", "{0}就要赢了，快防住。";
        AimUnconfirmed => "The computer cannot confirm this problem, so play it out to the end.",
            "电脑没能验证这道题，请直接下到底。";
        FlawedWin => "No win is found after the file's {0}. Find one that is sure.",
            "照文件下 {0}，电脑算不出能赢。请找出必胜的下法。";
        FlawedDefence => "The file's answer is in doubt from {0} on. Find a defence.",
            "文件的答案从 {0} 起存疑。请找出能防住的下法。";
        FlawedProblem => "No win is found after the file's {0}. Play it out, or skip it.",
            "照文件下 {0}，电脑算不出能赢。可以下到底，也可以跳过。";
        Confirming => "Checking the problem…", "正在验题…";
        Judging => "Let me see…", "让我想想…";
        KeepGoing => "Keep the threats coming.", "继续进攻，别让对方喘气。";
        FinishIt => "Now make five.", "现在连成五子吧。";
        PlayOn => "Play on.", "请接着下。";
        StillInDanger => "{0} had to block, but the danger is still there.", "{0}挡住了你的冲四，危险还在。";
        Undecided => "That may work, but the computer cannot tell. It costs you nothing.",
            "这步也许可行，但电脑算不清。这次不算错。";
        OpponentWins => "Then {0} wins.\nTap the board to try again.", "这样{0}就赢了。\n点一下棋盘，再试一次。",
            click "Then {0} wins.\nClick the board to try again.";
        Defended => "{0} defends in time.\nTap the board to try again.", "这样{0}就防住了。\n点一下棋盘，再试一次。",
            click "{0} defends in time.\nClick the board to try again.";
        NoThreat => "That is no threat to {0}.\nTap the board to try again.", "这步威胁不到{0}。\n点一下棋盘，再试一次。",
            click "That is no threat to {0}.\nClick the board to try again.";
        NoFoul => "The cross marks the foul.\nTap the board to try again.", "打叉的才是禁手点。\n点一下棋盘，再试一次。",
            click "The cross marks the foul.\nClick the board to try again.";
        AnswerOneMove => "That is the move. Now try it yourself.", "就是这一步。再自己下一次吧。";
        Answer => "Follow the numbers, then try it yourself.", "按数字看一遍，再自己下一次。";
        AnswerFoul => "The cross marks the foul.", "打叉的就是禁手点。";
        LookHere => "Look at the ringed stones. Hint again shows the move.", "看看圈出的棋子。再点“提示”就告诉你下哪里。";
        PlayHere => "Try {0}.", "试试 {0}。";
        AsInBook => "That is the answer in the file.", "和文件里的答案一样。";
        CountedApart => "You saw a hint or the answer, so it is counted apart.", "看过提示或答案，这道题另外计数。";
        ComesBack => "It will come back, until you solve it at the first try.", "这道题还会再来，一次做对才算过关。";
        Mended => "You will not miss that one again.", "这道错题过关了。";
        NoMistakes => "Wins that you miss or allow in your games come back here as puzzles.",
            "对局里该赢没赢、该防没防，都会变成题目放在这里。";
        NoProblems => "These games are all over. A problem is a position that is still to be won.",
            "这些对局都已下完。还没下完的局面才能当题目。";
        TooManyProblems => "Homework can have up to {0} problems. Split this file into smaller ones.",
            "一份作业最多 {0} 道题。请把它分成几个小文件。";
        ChooseSheet => "Choose the homework to do.", "选一份作业来做吧。";
        NoHomework => "No homework for now.", "现在没有作业。";

        IdeaFive => "Five in a row wins the game.", "五子连珠，这局就赢了。";
        IdeaOpenFour => "An open four cannot be stopped.", "活四是挡不住的。";
        IdeaDoubleFour => "Only one of two fours can be blocked.", "两个四，只能挡一个。";
        IdeaFourThree => "The four must be blocked, so the three goes through.", "冲四必须挡，活三就没人管了。";
        IdeaDoubleThree => "Only one of two threes can be blocked.", "两个活三，只能挡一个。";
        IdeaVcf => "Every four forced its answer.", "步步冲四，对方只能跟着挡。";
        IdeaVct => "You kept the initiative to the end.", "步步有威胁，一直攻到底。";
        IdeaFoulTrap => "Black's only block was forbidden.", "黑方要挡的地方正好是禁手。";
        IdeaBlockFour => "A four must be blocked at once.", "冲四一定要马上挡。";
        IdeaBlockThree => "You stopped the three in time.", "活三挡得正是时候。";
        IdeaDefendEarly => "You saw it coming.", "你提前看出了危险。";
        IdeaFoul => "Black may not play there, unless it makes five.", "黑方不能下在这里，除非正好连成五子。";
    }
}

phrases! {
    /// Buttons, captions and the names of themes.
    LearningLabel {
        Answer => "Answer", "答案";
        Retry => "Retry", "重来";
        Skip => "Skip", "跳过";
        Next => "Next", "下一题";
        GoOn => "Go on", "继续";
        Finish => "Finish", "完成";
        Homework => "Solve as puzzles", "当作题目做";
        Choose => "Choose", "选题";
        AnyTheme => "All themes", "全部题型";
        Difficulty => "Difficulty", "难度";
        AnyDifficulty => "Any", "不限";
        AnyRule => "Any rule", "不限规则";
        RenjuOnly => "Renju only", "有禁手";

        PuzzlesSolved => "Solved so far: {0}", "已做对 {0} 题";
        PuzzleNumber => "No. {0} · {1}", "第 {0} 题 · {1}";
        MistakesLeft => "My mistakes · {0} left", "我的错题 · 还有 {0} 题";
        MistakesWaiting => "{0} from your games", "{0} 题，来自你的对局";
        Searching => "Going through your game…", "正在检查你的对局…";
        NoMistakes => "None yet", "还没有错题";
        ProblemNumber => "Homework · {0} of {1}", "作业 · 第 {0} / {1} 题";
        ProblemsSolved => "Solved: {0} of {1}", "已做对 {0} / {1} 题";
        AndWithHelp => "{0} · with help: {1}", "{0} · 借助提示 {1} 题";
        RuleAndFlag => "{0} · File in doubt", "{0} · 答案存疑";
        YouPlayed => "In your game you played {0}", "对局中你下的是 {0}";
        YouPassed => "In your game you passed", "对局中你停了一手";
        Rating => "Rating {0}", "做题分 {0}";
        RuleAndDifficulty => "{0} · Difficulty {1}", "{0} · 难度 {1}";

        WinInOne => "Win in 1 move", "一步取胜";
        WinIn => "Win in {0} moves", "{0} 步取胜";
        Win => "Find the best play", "找出最好的下法";
        OnlyDefence => "Find the defence", "只有一步能防住";
        Defend => "Find a defence", "防住对方";

        Five => "Make five", "连成五子";
        OpenFour => "Open four", "活四";
        DoubleFour => "Double four", "四四";
        FourThree => "Four-three", "四三";
        DoubleThree => "Double three", "三三";
        Vcf => "By fours", "连续冲四";
        Vct => "By threats", "连续进攻";
        FoulTrap => "Foul trap", "抓禁手";
        BlockFour => "Block a four", "挡冲四";
        BlockThree => "Block a three", "挡活三";
        DefendEarly => "Defend early", "提前防守";
    }
}
