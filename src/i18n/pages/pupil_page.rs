phrases! {
    /// What a pupil's own page says, beyond the puzzle screen's words.
    PupilPageText {
        DoneOf => "Done: {0} of {1}", "已完成 {0} / {1} 题";
        CardStopped => "This card no longer works", "这张卡不能用了";
        CardReplaced => "Your teacher has replaced it. Ask for the new one.", "老师已经换了新卡，请找老师领取。";
        NotListed => "You are no longer on the club's list. Ask your teacher.", "你已不在社团的名单上，请问问老师。";
        NotSaved => "Not saved yet", "还没能保存";
        TellTheTeacher => "Your teacher's computer cannot save just now. Tell your teacher, and keep this page open.",
            "老师的电脑现在无法保存。请告诉老师，不要关闭这个页面。";
    }
}
