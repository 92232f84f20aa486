phrases! {
    /// The words of the Lianliankan game.
    LinkupText {
        Solve => "Solve it", "帮我完成";
    }
}
