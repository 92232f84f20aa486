phrases! {
    /// The bold words of a drill.
    DrillHeading {
        Title => "Drill", "背谱";
        YourMove => "Your move", "该你走";
        Reply => "Computer's move", "电脑走";
        Missed => "Missed", "没走对";
        LineOver => "End of the line", "本变化走完";
        Finished => "All lines done", "全部走完";
    }
}
