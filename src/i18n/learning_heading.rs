phrases! {
    /// The headings of puzzles and homework.
    LearningHeading {
        Puzzles => "Puzzles", "做题";
        Homework => "Homework", "作业";
        MyMistakes => "My mistakes", "我的错题";
        BlackFirst => "Black to play", "黑先";
        WhiteFirst => "White to play", "白先";
        YourMove => "Your move", "轮到你了";
        GoodMove => "Good move", "好棋";
        Solved => "Solved!", "做对了！";
        SolvedWithHelp => "Solved with help", "借助提示做对了";
        AllDone => "All done!", "全部完成！";
        NotQuite => "Not quite", "再想一想";
        TryAnother => "Try another way", "换个下法试试";
        TheAnswer => "The answer", "正解";
        Hint => "Hint", "提示";
    }
}
