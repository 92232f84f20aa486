phrases! {
    /// What the panel says under its heading: what to do, or why something was refused.
    Sentence {
        TapToPlay => "Tap a point to play", "点击交叉点落子";
        TapToAim => "Tap to aim, tap again to play", "点一下瞄准，再点一下落子";
        TapAgain => "Tap {0} again to play it", "再点一下 {0} 落子";
        LiftToPlay => "Lift to play {0}", "松手落子 {0}";
        LiftToAim => "Lift to aim at {0}", "松手瞄准 {0}";
        LiftToCancel => "Lift here to cancel", "在棋盘外松手即取消";
        Occupied => "{0} is taken", "{0} 已经有棋子了";
        Overline => "{0} is forbidden: it makes six or more in a row", "{0} 是禁手：长连";
        DoubleFour => "{0} is forbidden: it makes two fours", "{0} 是禁手：四四";
        DoubleThree => "{0} is forbidden: it makes two open threes", "{0} 是禁手：三三";
        IdleOverline => "Six in a row does not win: this rule needs exactly five", "长连不算赢：本规则须恰好五连";

        WonByFive => "Five in a row in {0} moves", "第 {0} 手连成五子";
        Surrendered => "{0} surrendered", "{0}投降";
        OutOfTime => "{0} ran out of time", "{0}超时";
        Agreed => "Both sides agreed", "双方同意和棋";
        BoardFull => "The board is full", "棋盘已下满";
        NoLegalPoint => "Black has no legal point left", "黑方已无处可下";

        AskSurrender => "{0} ({1}) gives up, and {2} wins", "{0}（{1}）认输，{2}得一分";
        AskDraw => "{0} offers a draw. Does {1} accept?", "{0}提议和棋，{1}是否同意？";
        DrawDeclined => "The draw was declined; play on", "和棋被拒绝，请继续";
        AskReset => "Both sides go back to 0", "双方比分将回到 0";
        AskNewGame => "The game in progress will be given up", "进行中的对局将被放弃";
        AskExit => "The program will close", "程序将关闭";

        AboutFreestyle => "Five or more in a row wins", "连成五子或更多即获胜";
        AboutPlaceAuto => "One tap on 9×9; on larger boards, tap to aim and again to play", "9×9 点一下落子；更大的棋盘先瞄准，再点一下落子";
        AboutPlaceDirect => "A tap plays at once. Hold and slide to aim first.", "点一下立即落子；按住滑动可先瞄准";
    }
}
