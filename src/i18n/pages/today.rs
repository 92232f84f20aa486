phrases! {
    /// The first page, and the backup.
    TodayText {
        AboutBringing => "Paste the names, or choose the class list that your school gave you.", "粘贴姓名，或选择学校发的名单文件。";
        ConnectTheRoom => "Connect the room", "连接设备";
        AboutConnecting => "Let the boards in, or print a card for each pupil who has only a browser.",
            "让教室里的设备加入；只有浏览器的学生，可以给他们打印学生卡。";
        SetHomework => "Set homework", "布置作业";
        AboutSetting => "Choose a few puzzles, and see the answers come in.", "选几道题，就能随时看到谁做完了。";

        ClubName => "The club's name, as devices show it", "社团名称（设备上会显示）";
        Named => "Named the club", "已修改社团名称";
        BackUp => "Save a backup", "保存备份";
        Restore => "Restore a backup…", "恢复备份…";
        Restored => "Restored the backup", "已恢复备份";
        NotABackup => "That is no backup of a club, or it is damaged. Nothing has changed.",
            "这不是社团的备份，或文件已损坏。没有做任何改动。";
        NewerBackup => "A newer gomoku made that backup; update this one. Nothing has changed.",
            "这个备份来自更新的版本，请先升级程序。没有做任何改动。";
        AnotherClubsBackup => "That is a backup of another club, “{0}”. To open it, start a club in an empty folder \
            with --data-dir. Nothing has changed.",
            "这是另一个社团“{0}”的备份。要打开它，请用 --data-dir 在空目录里启动社团。没有做任何改动。";
        Stop => "Stop the program", "退出程序";
        HasStopped => "The program has stopped, and all is saved.", "程序已退出，所有内容都已保存。";
    }
}
