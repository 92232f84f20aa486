phrases! {
    /// A few words on a button, on a card or above a row of choices.
    Label {
        OtherTitle => "五子棋", "Gomoku";
        TwoPlayers => "Two players", "双人对战";
        Resume => "Resume", "继续对局";
        Settings => "Settings", "设置";
        Extras => "Extras", "小游戏";
        Linkup => "Lianliankan", "连连看";
        Hint => "Hint", "提示";
        Exit => "Exit", "退出";
        Back => "Back", "返回";
        Start => "Start", "开始";
        Menu => "Menu", "菜单";
        Undo => "Undo", "悔棋";
        Draw => "Offer draw", "求和";
        Surrender => "Surrender", "投降";
        Again => "Play again", "再来一局";
        ResetScore => "Reset score", "比分清零";
        Yes => "Yes", "确定";
        No => "No", "取消";
        Accept => "Accept", "同意";
        Decline => "Decline", "拒绝";

        PlayerOne => "Player 1", "玩家一";
        PlayerTwo => "Player 2", "玩家二";
        Black => "Black", "黑方";
        White => "White", "白方";
        YourTurn => "Your turn", "轮到你了";
        Winner => "Winner", "获胜";
        GameHeader => "{0}×{0} · {1} · Game {2}", "{0}×{0} · {1} · 第 {2} 局";

        BoardSize => "Board", "棋盘";
        Size => "{0}×{0}", "{0}×{0}";
        Freestyle => "Freestyle", "无禁手";

        Language => "Language · 语言", "语言 · Language";
        Chinese => "中文", "中文";
        English => "English", "English";
        Placement => "Placing a stone", "落子方式";
        PlaceAuto => "By board size", "随棋盘大小";
        PlaceDirect => "One tap", "点一下";
        PlaceConfirm => "Tap twice", "点两下";
        Score => "Score", "比分";
    }
}
