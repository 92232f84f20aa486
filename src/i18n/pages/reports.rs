phrases! {
    /// A term's reports.
    ReportText {
        NobodyYet => "Reports appear here once the club has pupils.", "添加学生后，这里就会有报告。";
        AboutDates => "Work is dated by the day on which it reached this computer.", "日期以记录传到这台电脑的那天为准。";
        From => "From", "开始日期";
        To => "To", "结束日期";
        Until => "Until {0}", "截至 {0}";
        Show => "Show", "查看";
        NotADay => "Write a day as 2026-09-01.", "日期请写成 2026-09-01 这样。";
        EndsBeforeItBegins => "The term ends before it begins.", "结束日期早于开始日期。";
        PrintAll => "Print the reports", "打印报告";

        Days => "Active days", "练习天数";
        Wins => "Wins", "胜";
        Draws => "Draws", "和";
        Losses => "Losses", "负";
        WinsDrawsLosses => "Wins / draws / losses", "胜 / 和 / 负";
        Rating => "Rating", "等级分";
        PuzzleRating => "Puzzle rating", "做题分";
        Gain => "Change", "变化";
        PuzzlesSolved => "Puzzles solved", "做对题数";
        NotRatedYet => "It shows after five results.", "满五次成绩后显示。";

        Steps => "Path steps", "学棋步数";
        Stars => "Stars", "星星";
        Stickers => "Stickers", "贴纸";
        PathSum => "Steps so far: {0} of {1}. Stars: {2}. Stickers: {3}.", "至今完成 {0} / {1} 步，得到 {2} 颗星、{3} 张贴纸。";
        NextChapter => "Next: chapter {0}, {1}.", "接下来是第 {0} 章：{1}。";
        Chapter => "Chapter", "章";
        Shown => "Shown", "跟着学";
        Practised => "Practice", "练习";
        Played => "Game", "对局";
        Sticker => "Sticker", "贴纸";

        ProblemsSet => "Homework problems", "作业题数";
        Solved => "Solved", "独立做对";
        SolvedWithHelp => "With help", "借助提示";
        HomeworkSum => "Problems set: {0}. Solved (filled): {1}. With help (outlined): {2}.", "共 {0} 题：独立做对 {1} 题（实心），借助提示做对 {2} 题（空心）。";
        NoHomework => "No homework in this term.", "这段时间没有作业。";
        Tournaments => "Tournaments", "比赛";
        NoTournaments => "No tournaments in this term.", "这段时间没有参加比赛。";
        Place => "Place {0} of {1}", "第 {0} 名（共 {1} 人）";
        PlaceSoFar => "So far {0} of {1}", "暂列第 {0} 名（共 {1} 人）";

        LatestGames => "Latest games", "最近的对局";
        NoGames => "No games in this term.", "这段时间没有对局。";
        AllGames => "All games", "全部对局";
        CountOfGames => "Games: {0}", "共 {0} 局";
        SaveGames => "Save as SGF", "导出 SGF";
        Won => "Won as {0} against {1}", "{0}，胜{1}";
        Drew => "Drew as {0} with {1}", "{0}，与{1}和棋";
        Lost => "Lost as {0} to {1}", "{0}，负于{1}";
        Computer => "the computer ({0})", "电脑（{0}）";
        APerson => "a person", "真人对手";
    }
}
