phrases! {
    /// The headings of the path.
    PathHeading {
        Path => "Learn to play", "学棋之路";
        Album => "My stickers", "我的贴纸";
        WellDone => "Well done!", "真棒！";
    }
}
