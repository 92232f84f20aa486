phrases! {
    /// The menu, and what every page has.
    PageText {
        Program => "Gomoku club", "五子棋社团";
        KeepThisOpen => "This is the address of the teacher's page. Keep this window open; Ctrl-C stops the club.",
            "上面是老师页面的地址。请不要关闭这个窗口；按 Ctrl-C 停止。";
        FolderOfABoard => "it is the folder of a device in the club “{0}”; choose another with --data-dir",
            "这是社团“{0}”里一台设备的目录；请用 --data-dir 换个目录";
        Stopped => "The club's program has stopped. Start it again, and use the page that it opens.",
            "社团程序已停止。请重新启动，并使用它打开的页面。";

        Today => "Today", "今天";
        Pupils => "Pupils", "学生";
        Devices => "Devices", "设备";
        Homework => "Homework", "作业";
        Tournaments => "Tournaments", "比赛";
        Reports => "Reports", "报告";
        OtherLanguage => "中文", "English";

        Back => "Back", "返回";
        Save => "Save", "保存";
        Print => "Print", "打印";
        Excel => "Save for Excel", "导出 Excel";
        Name => "Name", "姓名";
        Group => "Group", "班级";
        Number => "Number", "学号";
        NoGroup => "No group", "未分班";
        CountOfPupils => "Pupils: {0}", "{0} 人";
        ErasedPupil => "(erased)", "（已删除）";

        Undo => "Undo", "撤销";
        UndoWhat => "Undo: {0}", "撤销：{0}";
        Undone => "Undone: {0}", "已撤销：{0}";
        ChangedSince => "That cannot be undone, as it has changed since.", "之后又有改动，这一步不能撤销了。";
        Gone => "That is not there any more. Go back, and try again.", "这项内容已经不在了。请返回后重试。";
        TooLarge => "That could not be read whole; the limit is {0} MiB. Nothing has changed.",
            "没能完整读取；上限是 {0} MiB。没有做任何改动。";
        TooLong => "That is too long; the limit is {0} characters.", "太长了；最多 {0} 个字。";
    }
}
