phrases! {
    /// What the panel says under its heading: what to do, or why something was refused.
    Sentence {
        TapToPlay => "Tap a point to play", "点击交叉点落子",
            click "Click a point to play";
        TapToAim => "Tap to aim, tap again to play", "点一下瞄准，再点一下落子",
            click "Click to aim, click again to play";
        TapAgain => "Tap {0} again to play it", "再点一下 {0} 落子",
            click "Click {0} again to play it";
        LiftToPlay => "Lift to play {0}", "松手落子 {0}",
            click "Release to play {0}";
        TapAgainToWithdraw => "Tap {0} again to withdraw it", "再点一下 {0} 撤回打点",
            click "Click {0} again to withdraw it";
        LiftToWithdraw => "Lift to withdraw {0}", "松手撤回打点 {0}",
            click "Release to withdraw {0}";
        LiftToAim => "Lift to aim at {0}", "松手瞄准 {0}",
            click "Release to aim at {0}";
        LiftToCancel => "Lift here to cancel", "在棋盘外松手即取消",
            click "Release here to cancel";
        Occupied => "{0} is taken", "{0} 已经有棋子了";
        Overline => "{0} is forbidden: it makes six or more in a row", "{0} 是禁手：长连";
        DoubleFour => "{0} is forbidden: it makes two fours", "{0} 是禁手：四四";
        DoubleThree => "{0} is forbidden: it makes two open threes", "{0} 是禁手：三三";
        IdleOverline => "Six in a row does not win: this rule needs exactly five", "长连不算赢：本规则须恰好五连";

        WonByFive => "Five in a row in {0} moves", "第 {0} 手连成五子";
        Surrendered => "{0} surrendered", "{0}认输";
        OutOfTime => "{0} ran out of time", "{0}超时";
        LostByFoulAt => "Black played a forbidden point, {0}", "黑方在 {0} 走出禁手";
        LostByFoul => "Black played a forbidden point", "黑方走出禁手";
        Agreed => "Both sides agreed", "双方同意和棋";
        BoardFull => "The board is full", "棋盘已下满";
        NoLegalPoint => "Black has no legal point left", "黑方已无处可下";

        AskSurrender => "{0} ({1}) gives up, and {2} wins", "{0}（{1}）认输，{2}得一分";
        AskDraw => "{0} offers a draw. Does {1} accept?", "{0}提议和棋，{1}是否同意？";
        DrawDeclined => "The draw was declined; play on", "和棋被拒绝，请继续";
        AskReset => "Both sides go back to 0", "双方比分将回到 0";
        AskNewGame => "The game in progress will be given up", "进行中的对局将被放弃";
        AskNewGameOverOthers => "{0} has a game in progress, which will be given up", "{0}还有一局没下完，\n另开就不能接着下了";
        AskExitKept => "The game and the score will be here next time", "下次启动可接着下";
        AskDelete => "The marked game cannot be brought back", "删除后无法恢复";
        AskExit => "The program will close", "程序将关闭";

        AboutFreestyle => "Five or more in a row wins", "连成五子或更多即获胜";
        AboutStandard => "Exactly five wins; six or more does not", "恰好五连获胜，长连不算";
        AboutRenju => "Black may not make two threes, two fours or six in a row", "连珠规则：黑方禁止三三、四四和长连";
        AboutLevelAuto => "Follows your strength, so that you win about half", "跟着你的水平变，和你输赢各半";
        AboutLevel1 => "Just learning: it sometimes overlooks a three", "刚学会下棋，有时看不见活三";
        AboutLevel2 => "Blocks your threes, but does not look far", "会防活三，但算得不远";
        AboutLevel3 => "A steady opponent that sets traps", "稳健的对手，会设陷阱";
        AboutLevel4 => "Sees long attacks coming", "能算清很长的连续进攻";
        AboutLevel5 => "Full strength: up to three seconds a move", "全力以赴，每步最多想三秒";
        AboutMatch => "The first to win {0} games wins the match", "先胜 {0} 局者获胜";
        AboutClock => "{0} min each, and {1} s more for every move", "每方 {0} 分钟，每步加 {1} 秒";
        AboutSwap2 => "One player places three stones, and the other chooses a colour", "一方摆三子，另一方选择黑白或再加两子";
        AboutWarnings => "When on, the opponent's fours and open threes are marked", "开启后，对方冲四或活三时会提醒";
        AboutLargeText => "Large text grows wherever there is room.", "选了大字，放得下的地方字都会变大。";
        AboutSound => "Stones, wins and a clock that runs low each have a sound.", "落子、获胜和时间不多时，都有声音提示。";
        AboutScreensaver => "A meteor shower starts when nobody has played for a while", "长时间无人操作时播放流星雨";
        AboutPlaceAuto => "One tap on 9×9; on larger boards, tap to aim and again to play", "9×9 点一下落子；更大的棋盘先瞄准，再点一下落子",
            click "One click on 9×9; on larger boards, click to aim and again to play";
        AboutPlaceMouse => "One click plays, on a board of any size", "不论棋盘大小，点一下就落子";
        AboutPlaceDirect => "A tap plays at once. Hold and slide to aim first.", "点一下立即落子；按住滑动可先瞄准",
            click "A click plays at once. Hold and slide to aim first.";

        Thinking => "The computer is thinking...", "电脑正在思考…";
        MatchWon => "{0} wins the match {1}–{2}", "{0}以 {1}:{2} 获胜";
        ColoursSettled => "{0} has Black, and {1} has White", "{0}执黑，{1}执白";
        ClockWaits => "The clock goes on at your next tap", "点一下后继续计时",
            click "The clock goes on at your next click";
        LookingBackAtTheEnd => "Looking back at earlier moves", "正在回看前面的棋";
        LookingBack => "Looking back. Tap the board to return to the game.", "正在回看，点一下棋盘回到对局",
            click "Looking back. Click the board to return to the game.";
        WarnFour => "Watch out: {0} has a four", "小心：{0}冲四了";
        WarnThree => "Watch out: {0} has an open three", "小心：{0}有活三";

        SeekingHint => "Looking for a good move...", "正在寻找好棋…";
        HintFive => "{0} makes five", "{0} 连成五子";
        HintBlockFour => "{0} blocks the four", "{0} 挡住冲四";
        HintOpenFour => "{0} makes an open four", "{0} 形成活四";
        HintDoubleFour => "{0} makes two fours", "{0} 形成四四";
        HintFourThree => "{0} makes a four-three", "{0} 形成四三";
        HintForcedWin => "{0} starts a forced win in {1}", "从 {0} 起 {1} 步必胜";
        HintBlockThree => "{0} blocks the open three", "{0} 挡住活三";
        HintFour => "{0} makes a four, and keeps the lead", "{0} 冲四，保持先手";
        HintOpenThree => "{0} makes an open three", "{0} 形成活三";
        HintShape => "{0} looks best for the shape", "{0} 看起来棋形最好";

        TapToTry => "Tap the board to try other moves", "点击棋盘可以试下",
            click "Click the board to try other moves";
        ForcedWinAfter => "After {0}, {1} has a forced win in {2}.", "{0} 之后，{1} {2} 步必胜。";
        EstimateAfter => "An estimate: after {0}, {1} stands much better.", "估计：{0} 之后{1}明显占优。";
        Better => "{0} was better.", "{0} 更好。";
        NoMistake => "No single move was found that decided the game.", "没有找到决定胜负的一手。";

        NoRecords => "Finished games appear here", "下完的对局会出现在这里";
        TapToReview => "Tap a game to review it", "点击棋谱即可复盘",
            click "Click a game to review it";
        TooLargeToShow => "This screen is too small to show a {0}×{0} board", "屏幕太小，无法显示 {0}×{0} 棋盘";
        NotDeleted => "It could not be deleted", "删除失败";
        NoStick => "No USB stick is mounted", "没有找到 U 盘";
        Copying => "Copying; leave the stick in...", "正在拷贝，请勿拔出 U 盘…";
        Copied => "Files on the stick: {0}. You can pull it out.", "已拷贝 {0} 个文件，可以拔出 U 盘";
        StickFull => "The stick is full", "U 盘已满";
        NotCopied => "The stick cannot be written to", "无法写入 U 盘";

        BackupOpened => "The backup is open instead. Games since it was made: {0}. Their results, and later puzzles and studies, may be missing.", "已打开备份。\n备份之后下过 {0} 局，\n这些成绩和后来的做题、研究\n可能已丢失。棋谱都还在。";
        NoBackup => "There is no backup, so players and studies may be missing. A stick can bring players back.", "没有可用的备份，\n棋手和研究可能已丢失。\n棋手可以从 U 盘读回。\n棋谱都还在。";
        TouchLost => "The touchscreen is disconnected. Reconnect it, or plug in a mouse.", "触摸屏已断开。请重新连接，或插上鼠标。";
        TouchTarget => "Touch the centre of the cross ({0} of {1})", "请点击十字的中心（{0} / {1}）";
        CalibrationFailed => "Those touches did not agree. Please start again.", "几次点击对不上，请重新来一遍";
        LeaveAlone => "Leave it alone for {0} seconds to go back", "{0} 秒无操作将自动退出";
        TouchAnywhere => "Touch anywhere; the cross should follow", "触摸任意位置，十字应跟随手指";
        FingerAt => "Raw {0}, {1}; pixel {2}, {3}", "原始值 {0}, {1}；像素 {2}, {3}";
    }
}
