phrases! {
    /// The words of the deeper kinds of analysis, and of drills.
    AnalysisText {
        DeepeningFreely => "Depth {0}, no limit...", "深度 {0}，不限时…";

        Threat => "Threat", "威胁";
        SeekingThreat => "Seeking a threat...", "正在寻找威胁…";
        NoThreat => "No threat found", "未发现威胁";
        TryingDefences => "Trying every reply...", "正在逐点验证…";
        NoDefence => "No defence", "已无防点";
        Holding => "Hold: {0}", "{0} 点防得住";
        Unrefuted => "Not refuted: {0}", "{0} 点未算出杀";
        HoldingAndUnrefuted => "Hold: {0}, unsure: {1}", "{0} 点防住，{1} 点未定";
        Lost => "Proved lost: {0}", "{0} 点已算清必败";
        LostSoFar => "Proved lost: {0}...", "{0} 点必败，思考中…";
        Holds => "Holds", "防住";

        FifthMovesInOrder => "Fifth moves in order", "五手打点排序";

        AboutDrill => "You play the study's moves for one side. Those that you miss come back sooner.", "你按棋谱走一方，电脑走另一方。走错的会更早再考。";
        AsBlack => "Black", "执黑";
        AsWhite => "White", "执白";
        FromStart => "From the start", "从头开始";
        FromHere => "From this position", "从当前局面开始";
        Tally => "Right {0} · missed {1}", "对 {0} · 错 {1}";
        Ask => "Play the study's move for {0}", "请走出{0}的谱着";
        AskAgain => "You missed this one before", "这一手你上次走错了";
        Correct => "Play a marked point. This will come back.", "请走标出的点，这一手稍后会再考。";
        Twin => "Right: {0} is the same by symmetry", "正确：与 {0} 对称";
        NothingAsked => "The study has no move for {0} here", "棋谱中没有{0}的着法";
        AllDrilled => "You have been through every branch", "对方的所有变化都走过了";
        NextLine => "Next line", "下一变化";
        Again => "Again", "再练一遍";
    }
}
