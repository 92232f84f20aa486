phrases! {
    /// The bold words of the analysis board, and of a drill.
    StudyHeading {
        Title => "Study", "研究";
        Win => "W", "胜";
        Loss => "L", "败";
        AskDelete => "Delete the line?", "删除变化？";
        Studies => "Studies", "研究列表";
        AskDeleteStudy => "Delete the study?", "删除研究？";
        AgainstRules => "Not legal", "不合规则";

        Drill => "Drill", "背谱";
        YourMove => "Your move", "该你走";
        Reply => "Computer's move", "电脑走";
        Missed => "Missed", "没走对";
        LineOver => "End of the line", "本变化走完";
        AllLinesDone => "All lines done", "全部走完";
    }
}
