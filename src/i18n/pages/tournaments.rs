phrases! {
    /// A club's tournaments.
    MatchText {
        New => "New tournament", "新建比赛";
        NoneYet => "Choose the players and the rules, and each round is paired for you. Games can be on screens, on wooden boards, or both.",
            "选好棋手和规则，每一轮都会自动编排。可以在屏幕上下，也可以在实体棋盘上下。";
        PupilsFirst => "A tournament needs two pupils. Add pupils first.", "比赛至少要有两名学生，请先添加学生。";
        Title => "Title", "名称";
        Date => "Date", "日期";
        Progress => "Progress", "进度";
        NeedsTitle => "Give the tournament a title.", "请给比赛起个名称。";
        NeedsTwo => "Tick at least two players.", "请至少勾选两位棋手。";
        SeededByRating => "They are seeded by rating.", "按等级分排定种子顺序。";
        Create => "Create the tournament", "创建比赛";
        Created => "{0} was created", "已创建“{0}”";
        Saved => "The tournament's settings were saved", "已保存比赛设置";
        Delete => "Delete the tournament", "删除比赛";
        AskDelete => "Delete this tournament and its results? Games played on screens still count in the ratings.",
            "删除这场比赛和它的成绩吗？在屏幕上下过的对局仍然计入等级分。";
        Deleted => "{0} was deleted", "已删除“{0}”";

        System => "System", "赛制";
        Swiss => "Swiss", "积分编排";
        RoundRobin => "Round robin", "单循环";
        DoubleRoundRobin => "Double round robin", "双循环";
        Rounds => "Rounds", "轮数";
        CountOfRounds => "Rounds: {0}", "共 {0} 轮";
        Automatic => "Automatic", "自动";
        Scoring => "Points", "计分";
        OneAndHalf => "Win 1, draw ½", "胜 1 分，和 ½ 分";
        TwoAndOne => "Win 2, draw 1", "胜 2 分，和 1 分";
        TooManyRounds => "{0} players can play at most {1} Swiss rounds.", "{0} 位棋手的积分编排最多 {1} 轮。";
        TheGames => "The games", "对局";
        Size => "Board", "棋盘";
        Rule => "Rule", "规则";
        Opening => "Opening rule", "开局规则";
        Minutes => "Minutes each", "每方分钟";
        NoClock => "No clock", "不计时";
        Increment => "Seconds added a move", "每步加秒";
        Clock => "{0} min + {1} s", "{0} 分钟 + {1} 秒";
        Strict => "Strict: no undo, and a forbidden move loses", "正式对局：不能悔棋，走禁手判负";
        FromNextRound => "A change to the games holds from the next round to be paired.", "对局设置的改动从下一轮编排起生效。";
        BadNumber => "{0}: write a whole number from {1} to {2}.", "{0}：请填 {1} 到 {2} 的整数。";
        IncrementAlone => "Seconds added a move need a clock. Give the minutes too.", "每步加秒要有基本用时，请同时填写分钟数。";
        OpeningNeedsRenju => "{0} is for Renju on 15×15. Choose those, or another opening rule.",
            "{0}只用于 15×15 的有禁手对局。请改棋盘和规则，或换一种开局规则。";

        Round => "Round {0}", "第 {0} 轮";
        Standings => "Standings", "名次";
        Players => "Players", "棋手";
        Settings => "Settings", "设置";
        Projector => "Projector", "投影";
        NotBegun => "Not begun", "还没开始";
        ResultsIn => "Round {0}: {1} of {2} results", "第 {0} 轮：已有 {1}/{2} 个成绩";
        Finished => "Finished", "已结束";
        Leading => "Leading: {0}", "领先：{0}";
        Winner => "Winner: {0}", "冠军：{0}";
        Pair => "Pair round {0}", "编排第 {0} 轮";
        Paired => "Round {0} was paired", "已编排第 {0} 轮";
        OnWood => "On wooden boards only", "只用实体棋盘";
        AboutScreens => "Two players who are both connected are taken to their game, and its result arrives by itself.",
            "两位棋手都在线时会自动进入对局，成绩自动记录。";
        AboutWood => "This round is on wooden boards, so nobody is called to a screen.", "本轮用实体棋盘，不会叫棋手到屏幕上对局。";
        PlayOnWood => "Play this round on wooden boards", "本轮改用实体棋盘";
        PlayOnScreens => "Play this round on screens", "本轮改在屏幕上下";
        AskStopGames => "Games are under way on screens. Stop them?", "屏幕上还有对局在进行，要终止吗？";
        SeeStandings => "See the final standings", "查看最终名次";
        EndHere => "End the tournament after this round", "本轮之后结束比赛";
        HowToEnd => "You can end the tournament under “Change this round”.", "可以在“调整本轮”里结束比赛。";
        Ended => "The tournament ends with round {0}", "比赛在第 {0} 轮后结束";
        Unpair => "Take back this round's pairings", "撤回本轮编排";
        Unpaired => "Round {0} was taken back", "已撤回第 {0} 轮";
        ByHand => "Change this round", "调整本轮";
        Player => "Player", "棋手";
        OtherPlayer => "Other player", "另一位棋手";
        ChooseTwo => "Choose two players.", "请选择两位棋手。";
        Exchange => "Exchange their places", "互换位置";
        Exchanged => "{0} and {1} changed places", "{0}和{1}已互换位置";
        AddGame => "Add a game for them", "为两人加一台";
        GameAdded => "{0} plays {1}", "{0}对{1}";
        OtherOpens => "Let {0} open", "改由{0}开局";
        Opens => "{0} opens", "{0}开局";
        IsUnderWay => "The game at table {0} has begun on screens. Enter its result, or play this round on wooden boards first.",
            "第 {0} 台已经在屏幕上开始了。请录入它的成绩，或先把本轮改用实体棋盘。";

        Table => "Table", "台";
        TableOf => "Round {0}, table {1}", "第 {0} 轮第 {1} 台";
        First => "Opens", "先手";
        Second => "Second", "后手";
        Side => "Side", "先后手";
        RoundOnTheWall => "Round {0}: the first named opens", "第 {0} 轮对阵（前者先手）";
        Opponent => "Opponent", "对手";
        Result => "Result", "成绩";
        Game => "Game", "对局";
        Bye => "Bye", "轮空";
        HasBye => "Bye: {0}", "轮空：{0}";
        Missing => "Not playing: {0}", "本轮不赛：{0}";
        Connected => "connected", "在线";
        Offline => "not connected", "不在线";
        NotBegunYet => "No result", "还没有成绩";
        Calling => "Called", "已叫号";
        AtTheTable => "At the table", "已入座";
        Playing => "Playing: move {0}", "进行中：第 {0} 手";
        Paused => "Paused: move {0}", "已暂停：第 {0} 手";
        Played => "Played on screens", "屏幕对局";
        Entered => "Entered", "已录入";
        Overruled => "Overruled", "已改判";

        WhoReports => "Who won?", "谁赢了？";
        TypeAName => "Type or pick a name", "输入或选择姓名";
        Won => "Won", "胜";
        Drew => "Drew", "和";
        WonByForfeit => "Opponent absent", "对手弃权";
        Wins => "{0} beats {1}", "{0}胜{1}";
        Draw => "{0} and {1} draw", "{0}与{1}和棋";
        Forfeits => "{0} forfeits to {1}", "{0}弃权，{1}胜";
        BothForfeit => "{0} and {1} both forfeit", "{0}与{1}双方弃权";
        AtTable => "Table {0}: {1}", "第 {0} 台：{1}";
        Clear => "Clear the entered result", "清除录入的成绩";
        Cleared => "the entered result was cleared", "已清除录入的成绩";
        AskOverrule => "This game is on screens. Decide it yourself?", "这一局是在屏幕上下的，要由你来判定吗？";
        NotRated => "Your result differs from that of the screens, so this game counts in no rating.",
            "你录入的成绩与屏幕上的不同，这一局不计等级分。";
        LaterRoundsStand => "Later rounds keep their pairings.", "之后各轮的对阵不变。";
        NoSuchName => "No player is called “{0}”. Pick a name from the list.", "没有叫“{0}”的棋手，请从列表里选。";
        Namesakes => "Several players are called that. Pick one: {0}.", "有同名的棋手，请选一位：{0}。";
        HasNoGame => "{0} has no game in this round.", "{0}本轮没有对局。";
        HasResult => "Table {0} already has another result: {1}. Change it at that table.",
            "第 {0} 台已有不同的成绩：{1}。请到那一台修改。";
        Unplayable => "This game's moves cannot be replayed. Enter its result yourself.", "这一局的着法无法重现，请直接录入成绩。";
        Colours => "Black: {0} · White: {1}", "黑：{0} · 白：{1}";

        Rank => "Rank", "名次";
        Points => "Points", "积分";
        CountOfPoints => "Points: {0}", "{0} 分";
        Buchholz => "Buchholz", "对手分";
        Median => "Median", "中间对手分";
        CountOfWins => "Wins", "胜局数";
        Line => "No.", "序号";
        AboutCrosstable => "Each round has the opponent's number in this table; + won, = drew, − lost, F by forfeit; ● opened.",
            "每轮写的是对手在本表中的序号；+ 胜，= 和，− 负，F 弃权；● 先手。";
        FinalStandings => "Final standings", "最终名次";
        ByTable => "By table", "按台次";
        ByName => "By name", "按姓名";
        SaveFile => "Save the tournament's file", "导出比赛文件";
        SaveGames => "Save the games (SGF)", "导出棋谱（SGF）";
        NoGames => "No game has been played on screens yet.", "还没有在屏幕上下过的对局。";

        Seed => "Seed", "种子";
        Withdraw => "Withdraw", "退赛";
        TakeOut => "Take out", "移出";
        TakenOut => "{0} was taken out", "已移出{0}";
        Return => "Bring back", "恢复参赛";
        Withdrew => "{0} withdrew", "{0}已退赛";
        Returned => "{0} is back", "{0}已恢复参赛";
        HasLeftTheClub => "{0} is no longer among the pupils. Restore them there first.", "{0}已不在学生名单里，请先在那里恢复。";
        AboutPlayers => "These changes hold from the next round to be paired.", "这些改动从下一轮编排起生效。";
        LateEntry => "Add a player", "补报名";
        AllEntered => "Every pupil is entered. Bring a newcomer into the club first.", "所有学生都已报名。新同学请先加入学生名单。";
        Add => "Add", "添加";
        Added => "{0} was entered", "{0}已报名";
        ChooseOne => "Choose a player.", "请选择一位棋手。";
        Absence => "A missed round", "请假";
        WhichRound => "Round", "轮次";
        Misses => "{0} misses round {1}", "{0}第 {1} 轮请假";
        PlaysAfterAll => "{0} plays in round {1}", "{0}第 {1} 轮照常比赛";
        KeepApart => "Keep apart", "回避";
        KeptApart => "{0} and {1} will not meet", "{0}和{1}互相回避";
        MayMeet => "{0} and {1} may meet", "{0}和{1}不再回避";
        Cancel => "Cancel", "取消";

        YouOpen => "Table {0}: you open against {1}", "第 {0} 台：你对{1}，你先手";
        TheyOpen => "Table {0}: {1} opens against you", "第 {0} 台：你对{1}，对方先手";
        YourBye => "You have the bye, which counts as a win", "你本轮轮空，算作获胜";
        YouMiss => "You have no game in this round", "你本轮没有对局";
        YourPlace => "Your place: {0} of {1}", "你目前第 {0} 名，共 {1} 人";
        YourFinalPlace => "Your final place: {0} of {1}", "你最终第 {0} 名，共 {1} 人";
        YouWon => "You won", "你赢了";
        YouDrew => "A draw", "和棋";
        YouLost => "You lost", "你输了";
        AwaitsOpponent => "The game opens here when you are both connected", "两人都在线时，对局会在这里开始";
        TellTheTeacher => "Play on a wooden board, and tell the teacher who won", "请在实体棋盘上对局，下完告诉老师";
    }
}
