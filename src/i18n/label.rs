phrases! {
    /// A few words on a button, on a card or above a row of choices.
    Label {
        OtherTitle => "五子棋", "Gomoku";
        TwoPlayers => "Two players", "双人对战";
        PlayComputer => "Play the computer", "人机对战";
        Records => "Games", "棋谱";
        Meteors => "Meteor shower", "流星雨";
        HoldToCalibrate => "To calibrate, hold anywhere for 3 s", "触摸不准？按住屏幕 3 秒即可校准";
        Resume => "Resume", "继续对局";
        ResumeOthers => "{0}'s game", "{0}的对局";
        LastGame => "Last game", "上一局";
        OthersLastGame => "{0}'s last game", "{0}的上一局";
        Settings => "Settings", "设置";
        Extras => "Extras", "小游戏";
        Linkup => "Lianliankan", "连连看";
        Hint => "Hint", "提示";
        Exit => "Exit", "退出";
        Back => "Back", "返回";
        Start => "Start", "开始";
        Menu => "Menu", "菜单";
        Undo => "Undo", "悔棋";
        Draw => "Draw", "求和";
        Surrender => "Surrender", "认输";
        Again => "Play again", "再来一局";
        NewMatch => "New match", "再比一场";
        Review => "Review", "复盘";
        PlaceTwo => "Place 2", "加两子";
        ResetScore => "Reset score", "比分清零";
        Yes => "Yes", "确定";
        No => "No", "取消";
        Accept => "Accept", "同意";
        Decline => "Decline", "拒绝";

        PlayerOne => "Player 1", "棋手一";
        PlayerTwo => "Player 2", "棋手二";
        Black => "Black", "黑方";
        White => "White", "白方";
        YourTurn => "Your turn", "轮到你了";
        Winner => "Winner", "获胜";
        Guest => "Guest", "访客";
        You => "You", "你";
        Computer => "Computer", "电脑";
        Thinking => "Thinking...", "思考中…";
        GameLine => "{0}×{0} · {1} · {2}", "{0}×{0} · {1} · {2}";
        GameNumber => "Game {0}", "第 {0} 局";
        Practice => "Practice", "练习";

        BoardSize => "Board", "棋盘";
        Size => "{0}×{0}", "{0}×{0}";
        Rule => "Rule", "规则";
        Freestyle => "Freestyle", "无禁手";
        Standard => "Standard", "恰好五连";
        Renju => "Renju", "有禁手";
        LevelAuto => "Fair", "陪练";
        Level1 => "Novice", "新手";
        Level2 => "Pupil", "学徒";
        Level3 => "Club", "棋友";
        Level4 => "Expert", "高手";
        Level5 => "Master", "大师";
        BlackFirst => "Black, first", "执黑先行";
        WhiteSecond => "White, second", "执白后行";
        WhoOpens => "Who opens", "谁开局";
        NoMatch => "Single game", "不设局数";
        FirstTo => "First to {0}", "先胜 {0} 局";
        NoClock => "No clock", "不计时";
        TimeControl => "{0}m+{1}s", "{0}分+{1}秒";
        Swap2 => "Swap2", "Swap2";
        FreeOpening => "No swap", "自由开局";

        Sound => "Sound", "声音";
        Quiet => "Quiet", "轻声";
        Loud => "Loud", "响亮";
        Chinese => "中文", "中文";
        English => "English", "English";
        Placement => "Placing a stone", "落子方式";
        PlaceAuto => "By board size", "随棋盘大小";
        PlaceDirect => "One tap", "点一下",
            click "One click";
        PlaceConfirm => "Tap twice", "点两下",
            click "Click twice";
        Warnings => "Warn of fours and open threes", "冲四、活三提醒";
        Screensaver => "Screensaver", "屏幕保护";
        On => "On", "开";
        Off => "Off", "关";
        Minutes => "{0} min", "{0} 分钟";
        More => "More", "其他";
        NormalText => "Usual text", "标准字";
        LargeText => "Large text", "大字";
        Calibrate => "Calibrate touch", "校准触摸屏";

        MoveOf => "{0} / {1}", "第 {0} / {1} 手";
        Trying => "Trying", "试下";
        LosingMove => "Losing move", "看败着";
        WinningLine => "Winning line", "必胜变化";
        LikelyLine => "Likely line", "参考变化";
        PlayFromHere => "Play on", "从这里对弈";

        RecordNumber => "No. {0}", "第 {0} 局";
        StudyNumber => "Study {0}", "研究 {0}";
        Moves => "Moves: {0}", "{0} 手";
        MovesAndResult => "{0} moves · {1}", "{0} 手 · {1}";
        GameCount => "{0} games", "共 {0} 局";
        Imported => "Imported", "导入的棋谱";
        Unfinished => "Unfinished", "未下完";
        PageOf => "Page {0} of {1}", "第 {0} / {1} 页";
        Export => "Copy to USB", "拷到 U 盘";
        TakeIn => "Take in", "读入";
        Delete => "Delete", "删除";

        NotSaved => "Not being saved: disk error", "无法保存：磁盘出错";
        NotSavedFull => "Not being saved: disk full", "无法保存：磁盘已满";
        NotSavedReadOnly => "Not being saved: read-only disk", "无法保存：磁盘只读";
        NotSavedNewer => "Not being saved: newer files", "无法保存：存档来自更新的版本";
        NotSavedInUse => "Not being saved: folder in use", "无法保存：存档正被占用";
        SettingsNewer => "Settings not kept: newer file", "设置无法保存：来自更新的版本";
        SettingsNotSaved => "Settings cannot be kept", "设置无法保存";
        ResultsLost => "Disk error: results are being lost", "磁盘出错：新的成绩正在丢失";
        SaveWasDamaged => "A damaged save was set aside", "存档损坏，已另行保留";
        BadSetting => "settings.txt: line {0} is not valid", "settings.txt 第 {0} 行无效";

        Red => "Red", "红";
        Green => "Green", "绿";
        Blue => "Blue", "蓝";
        Grey => "Grey", "灰";
    }
}
