phrases! {
    /// Tournaments, in a terminal or on the teacher's page.
    TournamentText {
        StartingList => "Players", "参赛名单";
        StandingsAfter => "Standings after round {0}", "第 {0} 轮后的名次";
        StandingsDuring => "Standings during round {0}", "第 {0} 轮进行中的名次";
        Columns => "rank  points  Buchholz  median  wins  name", "名次    积分    对手分  中间对手分  胜局数  姓名";
        HasWithdrawn => "{0} (withdrawn)", "{0}（已退赛）";
        NextRound => "Round {0}; the first named opens", "第 {0} 轮对阵（前者开局）";
        HasBye => "{0} has the bye", "{0} 轮空";
        ByForfeit => "{0} (forfeit: {1})", "{0}（弃权：{1}）";
        NoNextRound => "No next round: {0}.", "没有下一轮：{0}。";

        TooManyEntrants => "a tournament takes at most {0} players; divide it into groups",
            "一场比赛最多 {0} 人，请分组进行";
        TooFewEntrants => "a round needs at least two players", "至少要有两名棋手才能编排";
        RoundsOutOfRange => "plan from 1 to {0} rounds", "计划轮数应为 1 到 {0}";
        RoundRobinTooLong => "this round robin would take over {0} rounds; choose the Swiss system",
            "这场循环赛会超过 {0} 轮，请改用积分编排制";
        NoSuchEntrant => "that player is not in this tournament", "这位棋手没有参加本场比赛";
        SameEntrant => "choose two different players", "请选择两位不同的棋手";
        NoSuchRound => "there is no such round", "没有这一轮";
        Begun => "the system cannot change once a round is paired", "已经编排了对阵，不能再改赛制";
        Over => "all the rounds have been played", "所有轮次都已赛完";
        NoRound => "every pairing would repeat a game or a bye", "怎样编排都会有人重复相遇或再次轮空";
        NoRoundWhileApart => "the only pairings left bring together players who are kept apart",
            "剩下的编排都会让需要回避的棋手相遇";
        AllMustMeet => "in a round robin everyone meets everyone, in a fixed order",
            "循环赛中人人都要相遇，对阵顺序是固定的";
        NoFreePlace => "this round robin has begun, and its table has no free place",
            "循环赛已经开始，对阵表里没有空位";
        HasResult => "a result has been entered; clear it first", "已经录入了成绩，请先清除";
        HasGame => "one of them already has a game in this round", "其中一人本轮已有对局";
        KeptApart => "that would pair two players who are kept apart", "这样会让需要回避的两人相遇";
        Withdrawn => "that player has withdrawn; bring them back first", "这位棋手已退赛，请先恢复参赛";
        Unfinished => "round {0} still has games with no result", "第 {0} 轮还有对局没有成绩";
        AlreadyPaired => "round {0} is already paired", "第 {0} 轮已经编排";
        NoGame => "that player has no game in round {0}", "这位棋手第 {0} 轮没有对局";
        Repeat => "that would pair two players who met in round {0}", "这样会让第 {0} 轮相遇过的两人再次相遇";
        SecondBye => "that would give a second bye to the player who had it in round {0}",
            "这样会让第 {0} 轮轮空过的棋手再次轮空";

        InRound => "round {0}: {1}", "第 {0} 轮：{1}";
        InField => "`{0}`: {1}", "`{0}`：{1}";
        FileTooLarge => "it is larger than the limit of {0} MiB", "文件超过了 {0} MiB 的上限";
        EmptyFile => "it is empty; a tournament is JSON, with `players` and `rounds`",
            "文件是空的；比赛文件是含有 `players` 和 `rounds` 的 JSON";
        BrokenJson => "line {0}, column {1}: the JSON is broken: {2}; correct it",
            "第 {0} 行第 {1} 列：JSON 有误（{2}），请改正";
        NotATournament => "line {0}, column {1}: this is not a tournament's JSON: {2}",
            "第 {0} 行第 {1} 列：不是比赛文件的格式（{2}）";
        OneOrTwo => "write 1 or 2", "请写 1 或 2";
        NotAName => "number {0} is {1}; write a name in quotes", "第 {0} 个是 {1}，请写带引号的姓名";
        NamedTwice => "`{0}` is there twice; tell the two apart, as in `{0} (2)`",
            "`{0}` 出现了两次；请加以区分，例如 `{0} (2)`";
        UnknownPlayer => "`{0}` is not among `players`; spell the name as it is there, or add it",
            "`players` 里没有 `{0}`；请核对姓名，或把它加进去";
        SeatedTwice => "`{0}` is named twice", "`{0}` 出现了两次";
        NoFirst => "game {0} has no `first`; for a bye, make `second` null",
            "第 {0} 台没有 `first`；轮空请把 `second` 写成 null";
        ByeWithResult => "`{0}` has a result but no opponent; name `second`, or for a bye leave out `result`",
            "`{0}` 有成绩却没有对手；请写上 `second`，轮空则不写 `result`";
        NoResult => "`{0}` against `{1}` has no result; write 1-0, 0-1 or 1/2-1/2, or * while they play",
            "`{0}` 对 `{1}` 没有成绩；请写 1-0、0-1 或 1/2-1/2，还没下完写 *";
        BadResult => "`{0}` against `{1}` has the result `{2}`; write 1-0, 0-1 or 1/2-1/2, or for a forfeit +/-, -/+ or -/-",
            "`{0}` 对 `{1}` 的成绩是 `{2}`；请写 1-0、0-1 或 1/2-1/2，弃权写 +/-、-/+ 或 -/-";
        PastLastRound => "this tournament ends with round {0}", "本场比赛最多 {0} 轮";
        OffSchedule => "Berger's table does not pair `{0}` with `{1}` here; check the order of `players`, or leave out `system`",
            "按贝格尔编排表，`{0}` 本轮不对 `{1}`；请核对 `players` 的顺序，或去掉 `system`";
        BadAbsence => "`{0}` cannot miss round {1}; write a round from 1 to {2}",
            "`{0}` 不能在第 {1} 轮请假；轮次应为 1 到 {2}";
        UnknownField => "the field `{0}` is unknown, and is left out", "不认识字段 `{0}`，已忽略";
        MetBefore => "`{0}` and `{1}` also met in round {2}", "`{0}` 和 `{1}` 在第 {2} 轮也相遇过";
        ByeBefore => "`{0}` also had the bye in round {1}", "`{0}` 在第 {1} 轮也轮空过";
    }
}
