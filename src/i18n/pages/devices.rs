phrases! {
    /// Boards, desktops and sticks.
    DevicesText {
        HowToJoin => "On each board or desktop, choose Join and then this club.", "在每台开发板或电脑上点“加入”，再选本社团。";
        OrType => "If it is not listed there, type this address:", "如果列表里没有，就输入这个地址：";
        NoAddress => "This computer has no IPv4 address. Boards on the same cable or switch still find it; phones do not.",
            "这台电脑没有 IPv4 地址。同一根网线或同一台交换机上的开发板仍能找到它，手机不行。";
        CannotListen => "No device can come in, as the network cannot be used. Start the club again, or use a stick.",
            "无法使用网络，设备连不进来。请重新启动社团程序，或改用 U 盘。";
        Older => "A device with an older gomoku has called. Update that one.", "有一台设备的 gomoku 版本较旧，请升级那台设备。";
        Newer => "A device with a newer gomoku has called. Update this computer's.", "有一台设备的 gomoku 版本较新，请升级这台电脑上的。";

        Asking => "Asking to join: {0}", "{0} 台申请加入";
        CompareDigits => "Admit only a number that you see on a screen in your room. A device gets every pupil's name and work.",
            "请只同意教室里屏幕上确实显示着的数字。加入的设备会得到所有学生的姓名和成绩。";
        Admit => "Admit", "同意";
        AdmitCode => "Admit {0}", "同意 {0}";
        AdmitAll => "Admit all {0}", "全部同意（{0} 台）";
        Decline => "Decline", "拒绝";
        DeclineCode => "Decline {0}", "拒绝 {0}";
        Admitted => "Devices admitted: {0}", "已同意 {0} 台设备";
        Declined => "The device was declined", "已拒绝这台设备";
        NoLongerAsking => "That device is not asking any more, or has a new number.", "这台设备已不在申请，或者换了数字。";

        Numbered => "Device {0}", "{0} 号设备";
        DeviceName => "Device", "设备";
        NameOf => "Name of {0}", "{0}的名称";
        Connection => "Connection", "连接";
        WhoIsAtIt => "Used by", "谁在用";
        Online => "Online", "在线";
        OnlineOf => "Online: {0} of {1}", "共 {1} 台，{0} 台在线";
        LastSeen => "Last seen {0}", "上次在线 {0}";
        NeverSeen => "Not seen yet", "还没有连接过";
        NoDevices => "No device has joined yet.", "还没有设备加入。";
        NeedsAName => "A device needs a name.", "设备需要一个名称。";
        Renamed => "{0} is now {1}", "{0}已改名为{1}";
        Revoke => "Revoke", "停用";
        RevokeName => "Revoke {0}", "停用{0}";
        AskRevoke => "Revoke {0}? It keeps what it has, and gets and gives nothing more until it is admitted again.",
            "要停用{0}吗？它会保留已有的内容，重新加入之前不再同步。";
        Revoked => "{0} is revoked", "已停用{0}";

        NoNetwork => "No network?", "没有网络？";
        AboutStick => "A stick does the same. Merge it here, then on each board (Players, USB stick), then here again. It holds every pupil's name and work.",
            "U 盘也能同步：先在这里同步，再到每台开发板上（棋手、U 盘），最后回到这里。U 盘里会有所有学生的姓名和成绩。";
        Folder => "The stick's folder", "U 盘所在的文件夹";
        FolderExample => "Such as E:\\ or /Volumes/STICK", "例如 E:\\ 或 /Volumes/STICK";
        MergeWithStick => "Merge with the stick", "与 U 盘同步";
        NoStick => "No stick was found. Plug it in, or type its folder.", "没有找到 U 盘。请插上 U 盘，或输入它的文件夹。";
        NotAFolder => "{0} is not a folder. Plug the stick in, and check its name.", "{0} 不是文件夹。请插上 U 盘，并检查名称。";
        CannotWrite => "The stick cannot be written: {0}", "无法写入 U 盘：{0}";
        StickFull => "it is full; free some space.", "空间已满，请腾出一些空间。";
        StickReadOnly => "it is read-only.", "它是只读的。";
        StickNewer => "a newer gomoku wrote to it; update this one.", "更新版本的 gomoku 写过它，请先升级。";
        Written => "The stick is up to date.", "U 盘已同步。";
        NotWritten => "Nothing was written to the stick.", "没有向 U 盘写入任何内容。";
        Merged => "Pupils with new work: {0}. Taken in: {1}.", "{0} 位学生有新成绩，新加入 {1} 位。";
        Unreadable => "Damaged or newer files were left out: {0}. Merge again on the board that wrote them.",
            "有 {0} 个文件损坏或版本更新，没有读入。请在写入它们的开发板上再同步一次。";
        Strangers => "Players on the stick who are no pupils", "U 盘里不是学生的棋手";
        AboutStrangers => "Those whom you tick become pupils, with all that they have done. If one is a pupil already, merge the two under Pupils afterwards.",
            "勾选的棋手会连同成绩一起成为学生。如果名单里已经有这个人，之后可以在“学生”里合并。";
        SomebodysStick => "This may be a pupil's own stick", "这可能是学生自己的 U 盘";
        MakeItOurs => "Make it the club's: write every pupil's name and work to it", "改作社团的 U 盘：写入所有学生的姓名和成绩";
        GoOn => "Go on", "继续";
    }
}
