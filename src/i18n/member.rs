phrases! {
    /// Buttons and captions on a board that is in a club.
    MemberLabel {
        Club => "Club", "社团";
        Unnamed => "Gomoku club", "五子棋社团";
        AsksTheTeacher => "A club · the teacher lets this board in", "社团 · 由老师同意加入";
        OurClub => "This board's club", "本机所在的社团";
        Cancel => "Cancel", "取消申请";
        Leave => "Leave it", "退出社团";
        AskAgain => "Ask again", "重新申请";
        FindName => "Find my name", "找到我的名字";
        AskingBanner => "Asking the club: {0}", "申请加入社团：{0}";
        RevokedBanner => "The club has revoked this board", "社团已停用本机";

        Groups => "Groups", "班级";
        NoGroup => "No group", "未分班";
        OwnPlayers => "Guest and others", "访客和其他人";
        Count => "Players: {0}", "{0} 人";
        ChangeFace => "Change my face", "换头像";
        MergeWithStick => "Merge with the stick", "与 U 盘同步";
        Merged => "Merged with the club's stick. Pupils brought up to date here: {0}. You can pull it out.",
            "已与社团的 U 盘同步，本机更新了 {0} 位学生。可以拔出 U 盘";
    }
}

phrases! {
    /// What the panel says about the club.
    MemberSentence {
        Calling => "Calling the club...", "正在连接社团…";
        AwaitingYes => "The teacher's Devices page should show this number.", "老师的“设备”页上\n应当有同样的数字。";
        Merging => "Merging with the club...", "正在与社团同步…";
        UpToDate => "Connected. Your work goes to the teacher by itself.", "已连接，\n成绩会自动交给老师。";
        Alone => "The club is out of reach. Your work is handed in when it is back.", "暂时连不上社团，\n连上后会自动交上成绩。";
        ByStick => "This board merges by the club's stick, or joins it under Join.", "本机用社团的 U 盘同步，\n也可以在“加入”里联网加入。";
        Declined => "The teacher did not let this board in.", "老师没有同意本机加入。";
        Revoked => "The teacher has revoked this board. It works alone.", "老师已停用本机，\n本机不再与社团同步。";
        LeaveFirst => "This board is in another club. Leave that first: Players, Club.", "本机已在另一个社团里，\n请先在“棋手”“社团”里退出。";
        AskLeave => "Pupils who played on this board stay. The others and the homework go.", "在本机下过棋的学生会留下，\n其他学生和作业都会移除。";
        AskJoin => "This board gets the club's pupils and homework, by its stick.", "本机将通过 U 盘\n得到社团的学生和作业。";
        OtherClubsStick => "This stick is from another club, “{0}”. Nothing has changed.", "这是另一个社团“{0}”的 U 盘，没有做任何改动。";
        DamagedRegister => "The club's list on this stick is damaged. The teacher must write it again.", "U 盘里的社团名单已损坏，\n请老师重新写入。";
        TapYourGroup => "Tap your group", "点一下自己的班级",
            click "Click your group";
        TapYourInitial => "Tap the first letter of your name", "点一下姓名拼音的首字母",
            click "Click the first letter of your name";
    }
}
