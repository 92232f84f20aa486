phrases! {
    /// Buttons and captions for play on two screens.
    LinkLabel {
        Invite => "Invite", "邀请";
        Join => "Join", "加入";
        Admit => "Admit", "同意";
        Code => "QR code", "二维码";
        Leave => "Leave", "离开";
        AllowHints => "Hints?", "开提示";
        Offline => "Not connected", "未连接";
        Round => "Round {0}", "第 {0} 轮";
        TypeAddress => "Type an address", "输入地址";
        AddressExample => "Such as 192.168.1.20", "例如 192.168.1.20";
        Table => "Table {0}", "{0} 号桌";
        TableDetail => "Table {0} · {1}×{1} · {2}", "{0} 号桌 · {1}×{1} · {2}";
        ScanThis => "Scan this with a phone", "用手机扫一扫";
        ScanToWatch => "Scan this to watch, or to come back", "扫一扫即可观战，或回到对局";
        OrJoin => "or tap Join on another board", "或在另一台设备上点“加入”",
            click "or click Join on another board";
        TapJoin => "Tap Join on the other board", "请在另一台设备上点“加入”",
            click "Click Join on the other board";
        Address => "Address: {0}", "地址：{0}";
        NoPhones => "A phone cannot join: this machine has no IPv4 address", "本机没有 IPv4 地址，手机无法加入";
        NoNetwork => "No network yet. Check the cable.", "还没有网络，请检查网线";
        Looking => "Looking for tables...", "正在寻找棋桌…";
        NobodyFound => "Nobody found yet. Check that:", "还没有找到棋桌。请检查：";
        CheckInvite => "1. The other screen shows its invitation", "1. 对方是否已经点了“邀请”";
        CheckCable => "2. The cable is in at both ends, or both are on one Wi-Fi", "2. 网线两头是否插好，或是否连着同一个 Wi-Fi";
        CheckWifi => "3. School Wi-Fi may keep devices apart: type the address, or use a phone's hotspot",
            "3. 学校的 Wi-Fi 常把设备互相隔开：可以输入地址，或改用手机热点";
        GameFirst => "A game on two screens is under way. Study, reviews, My mistakes and homework wait until it is over, unless both agree to hints.",
            "联机对局还没下完。\n研究、复盘、错题和作业，\n要等它结束，\n或双方都同意开提示。";
        TournamentFirst => "Your tournament game is under way. Study, reviews, My mistakes and homework wait until it is over.",
            "比赛对局还没下完。\n研究、复盘、错题和作业，\n要等它结束。";
    }
}

phrases! {
    /// What the panel says about the other screen.
    LinkSentence {
        Inviting => "Waiting for somebody to join", "正在等人加入";
        WantsToJoin => "Does the other screen show the same number?", "两边的数字一样吗？";
        PickATable => "Tap a table to ask for its seat", "点一张棋桌，请求加入",
            click "Click a table to ask for its seat";
        Calling => "Calling...", "正在连接…";
        AwaitingYes => "Waiting for {0} to let you in. Both screens should show this number.", "正在等{0}同意。两边的数字应当一样。";
        NotLetIn => "You were not let in", "对方没有同意";
        SeatTaken => "Somebody else has the seat", "座位上已经有人了";
        Withdrawn => "The invitation is over", "对方已取消邀请";
        NoAnswer => "Nobody answers. Check the address, the cable and the invitation.", "没有回应。请检查地址、网线，以及对方是否正在邀请。";
        NotPermitted => "Only root may use the network here. Start gomoku as root.", "本机只有 root 能联网，请用 root 启动 gomoku";
        CannotListen => "The network cannot be used. Run gomoku doctor.", "无法使用网络，请运行 gomoku doctor";
        Older => "The other side has an older gomoku. Update that one.", "对方的 gomoku 版本较旧，请升级对方";
        Newer => "The other side has a newer gomoku. Update this one.", "对方的 gomoku 版本较新，请升级本机";
        Nonsense => "The other side broke the rules, so the link is closed", "对方发来的对局不合规则，已断开";

        LinkDown => "The link to {0} is down. The game goes on when it is back.", "与{0}的连接断了，恢复后自动继续";
        HasLeft => "{0} has left", "{0}已离开";
        WaitingFor => "Waiting for {0}", "等待{0}落子";
        AwaitingAnswer => "Waiting for {0} to answer", "正在等{0}答复";
        Declined => "{0} said no", "{0}没有同意";
        AskDraw => "{0} offers a draw", "{0}提议和棋";
        AskUndo => "{0} asks to take back their last move", "{0}想收回自己的上一手";
        AskUndoEnding => "{0} asks to take back the ending, and play on", "{0}想撤销结果，接着下";
        AskNewGame => "{0} would like another game", "{0}想再来一局";
        AskHints => "{0} asks for hints and warnings to be allowed", "{0}想开启提示和提醒";
        AskLeave => "The game with {0} ends with no result", "与{0}的对局就此结束，不计胜负";
        AskLeaveAndLose => "Leaving the game with {0} counts as a surrender", "离开与{0}的对局，算作认输";
        AskLeaveUntold => "{0} has not had the result yet, and would never get it", "{0}还没收到这一局的结果，离开后就收不到了";
        AskLeaveTournament => "The game with {0} waits. You are called when you are both here.", "与{0}的对局会保留，两人都在时再叫你";
        EndedByTeacher => "The teacher has stopped this game", "老师已终止这一局";
        AskLeaveMatch => "The link to {0} will be closed", "将断开与{0}的连接";
    }
}
