phrases! {
    /// The bold line of a review's verdict, or of a marked move.
    CoachHeading {
        MissedFive => "Move {0} missed a five", "第 {0} 手错过连五";
        MissedWin => "Move {0} missed a win", "第 {0} 手错失胜机";
        AllowedWin => "Move {0} allowed a win", "第 {0} 手漏防";
        Mistake => "Move {0} was a mistake", "第 {0} 手是失误";
        WeakOffer => "Black's offer was weak", "黑方打点失误";
        WrongKeep => "White chose badly", "白方留错打点";
        WrongChoice => "The wrong choice", "开局选错了";
        WinThrownAway => "A win thrown away", "胜势告负";
        LeadThrownAway => "A lead thrown away", "优势告负";
    }
}
