phrases! {
    /// The class list, a pupil's page, and the cards.
    PupilsText {
        AddPupils => "Add pupils", "添加学生";
        WhatIsKept => "Only each pupil's name, group and number are kept, on this computer and on your own devices.",
            "只保存姓名、班级和学号，而且只存在这台电脑和你自己的设备上。";
        Paste => "Paste the names, one to a line, or cells from a spreadsheet", "粘贴姓名（每行一个），或从表格里复制的单元格";
        OrAFile => "Or choose an Excel or CSV file, of up to {0} MiB", "或选择 Excel、CSV 文件（最大 {0} MiB）";
        GroupIfNone => "Their group, if the list does not say", "班级（名单里没写时填）";
        Garbled => "The file's names came out garbled", "文件里的姓名是乱码";
        Encoding => "The file's encoding", "文件编码";
        Automatic => "Automatic", "自动";
        Preview => "Preview", "预览";
        OneOrTheOther => "Paste a list or choose a file: one of the two.", "请粘贴名单或选择文件，二选一。";
        Counts => "New: {0}. Already in the club: {1}. Nothing has been added yet.", "新学生 {0} 人，已在社团 {1} 人。现在还没有添加。";
        Row => "Row", "行";
        New => "New", "新学生";
        NewNamesake => "New, and another pupil has this name", "新学生，与另一名学生同名";
        Known => "Already here: {0}", "已有：{0}";
        Updated => "Updates {0}", "更新：{0}";
        WasRemoved => "Removed earlier, and stays so until you restore them", "之前已移出；需要时请在学生页恢复";
        AddTicked => "Add the ticked", "添加勾选的学生";
        Added => "Pupils added: {0}", "已添加 {0} 名学生";
        TooMany => "a club has room for {0} pupils; erase those who have left", "一个社团最多 {0} 名学生；请先彻底删除已离开的学生";

        TickSomebody => "Tick at least one pupil first.", "请先勾选至少一名学生。";
        MoveTickedTo => "Move the ticked to this group", "把勾选的学生调到这个班级";
        Move => "Move", "调班";
        Moved => "Pupils moved to {1}: {0}", "已把 {0} 名学生调到 {1}";
        Remove => "Remove", "移出";
        RemovedOne => "Removed {0}", "已移出 {0}";
        RemovedSome => "Pupils removed: {0}", "已移出 {0} 名学生";
        RemovedPupils => "Removed ({0})", "已移出（{0}）";
        Restore => "Restore", "恢复";
        Restored => "Restored {0}", "已恢复 {0}";

        Report => "Report", "学习报告";
        NoName => "A pupil needs a name.", "姓名不能为空。";
        Saved => "Saved {0}", "已保存 {0}";
        Twice => "In the list twice?", "名单里重复了？";
        AboutMerging => "Choose the other entry. Its games and homework will count here.", "选出重复的那一条，它的对局和作业都会算到这里。";
        Merge => "Merge", "合并";
        Merged => "Merged {0} into {1}", "已把 {0} 合并到 {1}";
        Includes => "Merged into this one: {0} {1}", "已合并进来：{0} {1}";
        Separate => "Separate again", "重新分开";
        Separated => "Separated {0}", "已分开 {0}";
        LostCard => "Lost card?", "卡丢了？";
        AboutLostCard => "The old card stops working at once. Print the new one afterwards.", "旧卡会立即失效。之后请打印新卡。";
        NewCard => "Replace the card", "换一张卡";
        CardReplaced => "Replaced the card of {0}", "已为 {0} 换卡";
        Leaving => "Left the club?", "离开社团了？";
        AboutLeaving => "A pupil who is removed is off every list, and can be restored with all their work.",
            "移出后不再出现在任何名单里，但可以连同全部记录一起恢复。";
        EraseAsk => "Erase for good…", "彻底删除…";
        EraseTitle => "Erase {0} for good?", "彻底删除 {0}？";
        EraseWhat => "Their name, number, games and homework go from this computer and its automatic backup, and \
            their name from the records of games. Opponents keep their results, with no name. This cannot be \
            undone, and nor can your earlier steps after it.",
            "姓名、学号、对局和作业会从这台电脑及其自动备份中删除，棋谱里的姓名也会去掉。对手的成绩保留，但不再显示姓名。\
            此操作不能撤销，之前的操作也不能再撤销。";
        EraseCannotReach => "What this cannot reach", "删除不到的地方";
        EraseDevices => "A device, until it next connects or gets your stick, and a stick, until you next write to it. \
            One that was revoked or has left keeps what it has.",
            "设备要等下次连接或插入你的 U 盘时才会删除；U 盘要等你下次写入时才会删除。已停用或已退出的设备会保留原有内容。";
        EraseCopies => "Prints, and the backups and files that you have saved. Restoring a backup here does not bring them back.",
            "打印件，以及你保存过的备份和文件。在这里恢复备份不会把这名学生找回来。";
        EraseOwnFiles => "A pupil's own stick, studies and copied records, titles in which you typed the name, and files \
            that were set aside as damaged or before an upgrade.",
            "学生自己的 U 盘、研究和复制出去的棋谱，你写进标题里的姓名，以及因损坏或升级而另存的文件。";
        EraseNow => "Erase for good", "彻底删除";
        Erased => "The pupil has been erased.", "这名学生已彻底删除。";

        Cards => "Cards", "学生卡";
        PrintCards => "Print cards", "打印学生卡";
        PrintCard => "Print the card", "打印学生卡";
        AboutCards => "A card opens one pupil's homework and games in a browser, on this network, while this program \
            runs. Cards have this computer's address, {0}, so print them again if that changes.",
            "用浏览器扫卡，就能打开这名学生的作业和对局；需要在同一个网络里，且本程序正在运行。卡上是这台电脑的地址 {0}，地址变了请重新打印。";
        CardsOutOfDate => "The pupils' cards lead to {0}, and this computer is now at {1}. They will not work on this network.",
            "学生卡上的地址是 {0}，而这台电脑现在是 {1}。这些卡在当前网络里不能用。";
        NoAddress => "This computer is on no network that a phone could reach. Connect it to the room's Wi-Fi first.",
            "这台电脑没有连上手机能访问的网络。请先连接教室的 Wi-Fi。";
        ScanMe => "Scan for your homework and games. Keep it to yourself.", "扫码做作业、下比赛。不要借给别人。";
    }
}
