phrases! {
    /// The words about players: their list, their names and their progress.
    PlayersText {
        Provisional => "Not rated yet", "定级中";
        GamesToGo => "Rated games to go: {0}", "再下 {0} 局计分的棋";
        PuzzlesToGo => "Puzzles to go: {0}", "再做 {0} 题";
        Players => "Players", "棋手";
        AddPlayer => "New player", "新棋手";
        TapYourFace => "Tap your face", "点一下自己的头像",
            click "Click your face";
        WhyPlayers => "Each player has their own rating, stars and progress", "每位棋手都有自己的\n等级分、星星和学习进度";
        KeepGuests => "To make the guest's progress yours, take a name in Progress", "到“成长记录”里起个名字，\n访客的成绩就归你";
        Progress => "Progress", "成长记录";
        Done => "Done", "完成";
        Usb => "USB stick", "U 盘";

        PlayingRating => "Rating", "等级分";
        PuzzleRating => "Puzzle rating", "做题分";
        GamesPlayed => "Games: {0}", "已下 {0} 局";
        PuzzlesRated => "Puzzles: {0}", "已做 {0} 题";
        Wins => "Won {0}", "{0} 胜";
        Draws => "Drew {0}", "{0} 和";
        Losses => "Lost {0}", "{0} 负";
        AgainstPeople => "Against people: won {0}, drew {1}, lost {2}", "双人对战：{0} 胜 {1} 和 {2} 负";
        HowToEarnStars => "Beat Novice to Master with no undo or hint, for a star each", "从新手到大师，不悔棋、不看提示，\n每赢一位得一颗星";
        AllStars => "Every star is yours!", "五颗星都拿到了！";
        Rename => "Name, face", "改名换头像";
        TakeAName => "Give me a name", "起个名字";
        AskDelete => "Their ratings, stars and progress will be lost", "等级分、星星和学习进度\n都将删除";

        TapToChange => "Tap to change", "点击换人",
            click "Click to change";
        Change => "{0} → {1}", "{0} → {1}";
        NewStar => "A star for beating {0}!", "战胜{0}，得到一颗星！";
        NoStar => "Win unaided to earn the star", "不悔棋、不看提示就能得星";
        Comfort => "Losses teach too", "输棋也长棋";

        ChooseStick => "Choose the USB stick, or any folder", "请选择 U 盘或其他文件夹";
        NoFolder => "No stick was found, and no folder chosen", "没有找到 U 盘，也没有选择文件夹";
        CopyOne => "Copy this player to the stick", "把这位棋手拷到 U 盘";
        CopyAll => "Copy everyone to the stick", "把所有棋手拷到 U 盘";
        TakeIn => "Take players from the stick", "从 U 盘读入棋手";
        AboutUsb => "Take your progress to another board. Nothing is counted twice.", "带着成绩去另一台设备接着下，不会重复计算";
        Copied => "Players copied: {0}. You can pull the stick out.", "已拷贝 {0} 位棋手，可以拔出 U 盘";
        TakenIn => "New players: {0}. Brought up to date: {1}.", "新增 {0} 位棋手，更新 {1} 位";
        NewOnStick => "Players on the stick who are new here: {0}", "U 盘里有 {0} 位棋手\n不在本机";
        NotTakenIn => "The players cannot be saved here, so keep the stick.", "棋手无法保存到本机，请留好 U 盘";
        NoneOnStick => "The stick has no players. Copy them on the other board first.", "U 盘里没有棋手，请先在另一台设备上拷贝";
        NewerOnStick => "A newer gomoku wrote to this stick. Update this board first.", "U 盘里的棋手来自更新的版本，请先升级本机";
        NoRoom => "No room for {0}: delete a player first.", "还有 {0} 位放不下，请先删除棋手";
        Unreadable => "Damaged or newer files: {0}. Copy again, or update gomoku.", "{0} 个文件损坏或版本更新，请重新拷贝或升级";

        ToTheName => "Next: the name", "下一步：名字";
        YourName => "Your name", "你的名字";
        NameTaken => "That name is taken", "这个名字已经有人用了";
        Pinyin => "拼音", "拼音";
        Letters => "ABC", "ABC";
        Digits => "123", "123";
        Space => "Space", "空格";
        Dad => "Dad", "爸爸";
        Mum => "Mum", "妈妈";
        Grandpa => "Grandpa", "爷爷";
        Grandma => "Granny", "奶奶";
        OtherGrandpa => "Uncle", "外公";
        OtherGrandma => "Auntie", "外婆";
        Brother => "Brother", "哥哥";
        Sister => "Sister", "姐姐";
        YoungerBrother => "Brother", "弟弟";
        YoungerSister => "Sister", "妹妹";
        Teacher => "Teacher", "老师";
    }
}
