phrases! {
    /// The bold words of the analysis board.
    StudyHeading {
        Title => "Study", "研究";
        Win => "W", "胜";
        Loss => "L", "败";
        AskDelete => "Delete the line?", "删除变化？";
        Studies => "Studies", "研究列表";
        AskDeleteStudy => "Delete the study?", "删除研究？";
        AgainstRules => "Not legal", "不合规则";
    }
}
