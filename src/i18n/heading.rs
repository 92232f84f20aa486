phrases! {
    /// One bold line. The bold font is cut from the files whose names end in `heading.rs`.
    Heading {
        Title => "Gomoku", "五子棋";
        TwoPlayers => "Two players", "双人对战";
        Settings => "Settings", "设置";
        Extras => "Extras", "小游戏";
        Linkup => "Lianliankan", "连连看";
        Cleared => "All clear!", "全部消除！";
        BlackToMove => "Black to move", "黑方落子";
        WhiteToMove => "White to move", "白方落子";
        BlackWins => "Black wins", "黑方获胜";
        WhiteWins => "White wins", "白方获胜";
        Draw => "Draw", "和棋";
        AskSurrender => "Surrender?", "要认输吗？";
        AskDraw => "A draw?", "同意和棋吗？";
        AskPass => "Pass?", "要停一手吗？";
        NotYet => "After the game", "下完再看";
        AskReset => "Reset the score?", "比分清零？";
        AskNewGame => "Start anew?", "另开一局？";
        AskExit => "Leave the game?", "要退出吗？";

        Computer => "Computer", "人机对战";
        ChooseColour => "Choose a colour", "选择黑白";
        MoreOptions => "More options", "更多选项";
        SetOpening => "Set the opening", "摆开局";
        HowManyOffers => "How many offers?", "五手几打？";
        Offers => "Offer fifth moves", "五手打点";
        KeepOne => "Keep one", "选定第五手";
        MatchOver => "Match over", "胜负已分";
        Records => "Games", "棋谱";
        AskDelete => "Delete it?", "删除棋谱？";
        Analysing => "Analysing... {0}%", "分析中… {0}%";
        LosingMove => "Move {0} lost it", "第 {0} 手是败着";
        LikelyLosingMove => "Probably move {0}", "疑似败着：第 {0} 手";
        NoMistake => "No clear mistake", "没有明显败着";
        YouWin => "You win!", "你赢了！";
        NamedWins => "{0} wins!", "{0}赢了！";
        GoodTry => "Good try", "再接再厉";
        ChooseFace => "Pick a face", "选个头像";
        AskTakeIn => "Take them in?", "要读入吗？";
        AskDeletePlayer => "Delete the player?", "删除棋手？";
        Invite => "Invitation", "邀请";
        Join => "Join a table", "加入棋桌";
        WantsToJoin => "{0} asks to join", "{0}想加入";
        Paused => "Paused", "对局暂停";
        GameOver => "Game over", "对局结束";
        AskUndo => "An undo?", "同意悔棋吗？";
        AskAgain => "Play again?", "再来一局吗？";
        AskHints => "Allow hints?", "要开提示吗？";
        AskLeave => "Leave the table?", "要离开吗？";
        Club => "Club", "社团";
        AskJoinClub => "Join the club?", "加入社团？";
        AskLeaveClub => "Leave the club?", "退出社团？";
        Calibration => "Touch calibration", "触摸校准";
        Calibrated => "Calibrated", "校准完成";
    }
}
