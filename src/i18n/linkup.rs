phrases! {
    /// The words of the Lianliankan game.
    LinkupText {
        Solve => "Solve it", "帮我完成";
        Stop => "Stop", "停止";
        Reshuffle => "Reshuffle", "重排";
        PairsLeft => "Pairs left", "剩余对数";
        Rule => "Tap two equal tiles that a path with at most two turns can join.", "点两张相同的牌，连线最多转两个弯。",
            click "Click two equal tiles that a path with at most two turns can join.";
        TapTwin => "Now tap a tile like it.", "再点一张相同的牌。",
            click "Now click a tile like it.";
        Blocked => "No path with at most two turns joins those two.", "这两张牌连不上：连线最多转两个弯。";
        Hinted => "The two marked tiles can go.", "标出的两张牌可以消除。";
        Stuck => "No pair can go. Reshuffle to play on.", "没有可以消除的牌了，请重排。";
        Reshuffled => "Reshuffled. These tiles can all be cleared.", "已重排，这些牌可以全部消除。";
        Solving => "Solving it for you…", "正在帮你完成…";
        Unaided => "And with no help at all.", "全靠自己，真棒！";
        Aided => "Hints: {0} · Reshuffles: {1}", "提示 {0} 次 · 重排 {1} 次";
        SolvedForYou => "The next one is yours.", "下一局看你的了。";
    }
}
