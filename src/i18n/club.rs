phrases! {
    /// Buttons and captions for club play, and for evening out a game.
    ClubLabel {
        More => "More...", "更多…";
        Opening => "Opening rule", "开局规则";
        Rif => "RIF", "RIF 规则";
        Yamaguchi => "Yamaguchi", "山口规则";
        Soosyrv => "Soosyrv-8", "索索夫-8";
        Taraguchi => "Taraguchi-10", "塔拉山口-10";
        Clock => "Clock", "用时";
        Increment => "+{0} s", "+{0} 秒";
        MinutesEach => "Minutes for each player", "每方的分钟数";
        SecondsAdded => "Seconds added for each move", "每步加的秒数";
        Tournament => "Tournament play", "赛场规则";
        StrictOff => "Strict game: off", "正式对局：关";
        StrictOn => "Strict game: on", "正式对局：开";
        Strict => "Strict", "正式对局";
        StrictMatch => "Strict, to {0}", "正式，先胜 {0} 局";
        Evening => "Even it out (tap to change)", "照顾新手（点击切换）",
            click "Even it out (click to change)";
        NoHandicap => "No handicap", "不让子";
        Handicap => "Handicap {0}", "让 {0} 子";
        HandicapFor => "For {0}", "让给{0}";
        HelpForOne => "Hints: one", "提示：一方";
        HelpForBoth => "Hints: both", "提示：双方";
        HelpFor => "Hints: {0}", "提示：{0}";
        Pass => "Pass", "停一手";
        Withdraw => "Withdraw", "撤回";
        OfferTen => "Offer 10", "十打";
        EndAsDraw => "End", "和棋";
        Opener => "The opener", "开局方";
        Answerer => "The other player", "应局方";
        Wins => "Won {0}", "{0} 胜";
    }
}

phrases! {
    /// What the panel says in an opening, and about the club's options.
    ClubSentence {
        AboutFree => "Black plays anywhere, and the two move in turn", "黑方任意落子，双方轮流下";
        AboutRif => "A named opening, a swap, and two fifth moves to choose from", "指定开局、三手交换、五手两打";
        AboutYamaguchi => "As RIF, but the opener says how many fifth moves", "指定开局、三手交换、五手 N 打";
        AboutSoosyrv => "White plays move 4 and asks for 1 to 8 fifth moves; then a second swap", "三手可换；白方下第四手并定打点数，黑方还可再换";
        AboutTaraguchi => "A swap after each of five moves, or ten fifth moves", "前五手每手都可交换，或由黑方五手十打";
        AboutStrict => "No undo, hints or warnings. A forbidden move loses.", "不能悔棋，没有提示；不标禁手点，走禁手判负";
        AboutHandicap => "{0} has Black, starts with extra stones, and moves first", "{0}执黑先行，让子已摆在盘上";
        AboutCoached => "Only {0} gets hints and warnings", "只有{0}有提示和提醒";
        AboutSuddenDeath => "{0} min each for the whole game", "每方 {0} 分钟包干，不加秒";
        NeedsMinutes => "With 0 minutes there is no clock", "分钟数为 0 就是不计时";
        AtMost => "It can be at most {0}", "最多只能是 {0}";
        AboutMore => "Opening rules and other options are remembered", "开局规则等选项会被记住";

        AskForfeit => "The strict game in progress will count as a loss for {0}", "没下完的正式对局将判{0}负";
        AskPass => "{0} places no stone, and {1} moves next", "{0}这一手不下，轮到{1}";
        AskSecondPass => "{1} has passed. If {0} passes too, it is a draw.", "{1}已停一手；{0}再停就是和棋";
        StrictGameFirst => "A strict game is under way. Study, reviews, My mistakes and homework wait until it is over.",
            "正式对局还没下完。\n研究、复盘、错题和作业，\n都要等它结束。";

        HasBlack => "{0} has Black now.\n{1}", "本局{0}执黑。\n{1}";
        Took => "{0} took {1}.\n{2}", "{0}选了{1}。\n{2}";
        PlaceBoth => "{0} places both colours; {1} to go", "由{0}摆黑白双方的棋子，还差 {1} 子";
        PlaceCentre => "{0} plays the centre point", "{0}：第一手下在天元";
        PlaceWithin => "{0} plays move {1}, in the lit {2}×{2} square", "{0}：请下第 {1} 手，须在中央 {2}×{2} 之内";
        PlaceAnywhere => "{0} plays move {1}, anywhere", "{0}：请下第 {1} 手，位置不限";
        Choose => "{0} chooses a side; {1} moves next", "由{0}选择，接下来{1}落子";
        ChooseWithOffers => "{0} chooses a side. Fifth moves to offer: {1}", "由{0}选择黑白，五手 {1} 打";
        ChooseOrTen => "{0} chooses a side, or stays Black and offers ten fifth moves", "由{0}选择黑白，或执黑五手十打";
        Declare => "{0} says how many fifth moves Black must offer", "由{0}决定黑方第五手的打点数";
        Offer => "{0} offers {1}, no two symmetrical; {2} to go", "{0}选 {1} 个不对称的打点，还差 {2} 个";
        Keep => "{0} taps the one that stays as Black's move", "由{0}留下一个打点，作为黑方第五手",
            click "{0} clicks the one that stays as Black's move";
        NotTheCentre => "The first stone goes on the centre point", "第一手必须下在天元";
        OutsideSquare => "{0} is outside the central {1}×{1} square", "{0} 不在中央 {1}×{1} 的范围内";
        AlreadyOffered => "{0} is offered already", "{0} 已经是打点了";
        Symmetrical => "{0} is symmetrical to {1}, so it is the same move", "{0} 与 {1} 对称，算同一个打点";
        NotOffered => "{0} is not one of the offers", "{0} 不是打点";

        Colours => "Black: {0}\nWhite: {1}", "黑方：{0}\n白方：{1}";
        Swapped => "{0} swapped to {1}", "{0}交换，改为{1}";
        Stayed => "{0} stayed {1}", "{0}不交换，仍为{1}";
        PlacedTwo => "{0} placed two more", "{0}再摆两子";
        Declared => "{0} declared {1}", "{0}宣布五手 {1} 打";
        Placed => "{0} placed move {1}", "第 {1} 手是{0}摆的";
        Kept => "{0} kept {1}", "{0}留下了 {1}";
        Offered => "{0} offered these {1}", "{0}给出 {1} 个打点";

        Passed => "{0} passed. If you pass too, it is a draw.", "{0}停了一手；再停一手就是和棋";
        BothPassed => "Both sides passed", "双方都停了一手";
        Dead => "Nobody can make five any more. Tap End to call it a draw.", "双方都连不成五子了，点“和棋”即可结束",
            click "Nobody can make five any more. Click End to call it a draw.";
        EndedDead => "Nobody could make five any more", "双方都已连不成五子";
        TryLarger => "Another draw! On 13×13 or 15×15 there is room to win.", "又和了！换 13×13 或 15×15，更容易分出胜负";
    }
}
