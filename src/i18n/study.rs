phrases! {
    /// The words of the analysis board, and of live analysis in review.
    StudyText {
        Study => "Study", "研究";
        Edit => "Edit", "摆子";
        Solve => "Solve", "算杀";
        Stop => "Stop", "停止";
        Delete => "Delete", "删除";
        Save => "Save", "保存";
        Resume => "Last", "上次";
        Studies => "Studies", "列表";
        Unlimited => "No limit", "不限时";
        Defend => "Defend", "防点";
        Offers => "Offers", "打点";
        Drill => "Drill", "背谱";
        Variation => "Line", "变化";
        More => "More", "更多";
        PlayOn => "Play on", "对弈";
        MoveNumber => "Move {0}", "第 {0} 手";
        Start => "Start", "起始局面";

        ToMove => "{0} to move", "{0}走";
        ToMoveWithChance => "{0} to move · {1}%", "{0}走 · 胜率 {1}%";
        WinsIn => "{0} wins in {1}", "{0} {1} 步必胜";
        Thinking => "Thinking...", "思考中…";
        Deepening => "Depth {0}, thinking...", "深度 {0}，思考中…";
        Estimate => "Estimate, depth {0}", "估计值，深度 {0}";
        IsProved => "Proved", "已算清";
        WinIn => "Win in {0}", "{0} 步必胜";
        LossIn => "Loss in {0}", "{0} 步必败";
        IsOver => "The game is over here, so there is nothing to analyse", "棋局到此结束，无需分析";
        Refused => "The file goes on against the rules, so this cannot be analysed", "棋谱在此不合规则，无法分析";

        Solving => "Looking for a forced win...", "正在算杀…";
        Solved => "A forced win in {0}; it is kept as a line", "{0} 步必胜，已存为变化";
        NoWin => "{0} has no win by threes and fours yet", "{0}暂时没有连续进攻的杀法";
        Undecided => "No win was found in time; there may be one", "限时内未找到杀法，也未能排除";
        Saving => "Saving...", "正在保存…";
        Saved => "Saved: it is in Games", "已保存，可在“棋谱”中打开";
        NowhereToSave => "Not saved: this run has no data folder", "未保存：本次运行没有存档目录";
        NotSavedFull => "Not saved: the disk is full", "未保存：磁盘已满";
        NotSavedReadOnly => "Not saved: the folder is read-only", "未保存：存档目录只读";
        NotSavedInUse => "Not saved: another window has the folder", "未保存：存档正被另一个窗口占用";
        NotSavedNewer => "Not saved: the files are a newer version's", "未保存：存档来自更新的版本";
        NotSavedTooLarge => "Too large for Games; it stays in Studies", "太大，无法存为棋谱；仍在研究列表中";
        NotSaved => "Not saved: the disk failed", "未保存：磁盘出错";
        AskDelete => "This move and all that follows it will go", "这一手和之后的所有变化都将删除";
        Unreadable => "That study cannot be opened", "无法打开这份研究";
        Recovered => "A damaged copy is set aside; this was intact", "损坏的已另行保留，这是完好的部分";
        SetAside => "That study was damaged, and is set aside", "这份研究已损坏，已另行保留";

        Number => "No. {0}", "{0} 号";
        Stones => "Stones: {0}", "{0} 子";
        New => "New", "新建";
        NoStudies => "Every study that you work on is kept here", "动手摆过的研究都会留在这里";
        TapToOpen => "Tap a study to go on with it", "点击一份研究即可继续",
            click "Click a study to go on with it";
        Unlistable => "The studies cannot be read", "无法读取研究列表";
        AskDeleteStudy => "The marked study cannot be brought back", "删除后无法恢复";

        AnalysisTools => "Analyse", "分析";
        PracticeTools => "Practise", "练习";
        Review => "Review", "复盘";

        ShowAnalysis => "Lines", "分析";
        NoComment => "No comment on this move", "这一手没有注释";

        Undo => "Undo", "撤销";
        Redo => "Redo", "重做";
        Promote => "Main", "主线";
        Raise => "Earlier", "前移";
        Comment => "Comment", "注释";
        Write => "Write", "编辑";
        ScreenKeyboard => "Screen keyboard", "屏幕键盘";
        TooLong => "At most {0} letters", "最多 {0} 个字";
        Marks => "Marks", "标记";
        HowToMark => "Tap a point to mark it, and again to take the mark off", "点一下做标记，再点一下去掉",
            click "Click a point to mark it, and again to take the mark off";
        Letter => "Letter", "字母";
        Digit => "Digit", "数字";
        LabelText => "Label", "文字";
        Tree => "Tree", "变化树";
        NextComment => "Next", "下一条";
        Read => "Read", "看注释";
        NoOtherComment => "No other move has a comment", "别处没有注释";
        Header => "Header", "对局信息";
        Title => "Title", "标题";
        BlackName => "Black", "黑方";
        WhiteName => "White", "白方";
        Event => "Event", "赛事";
        Round => "Round", "轮次";
        Date => "Date", "日期";
        Place => "Place", "地点";
        Result => "Result", "结果";
        BlackWon => "Black", "黑胜";
        WhiteWon => "White", "白胜";
        Drawn => "Draw", "和棋";
        NoResult => "None", "未定";
        WriteReview => "Write in", "写入";
        Remark => "{0}.\n{1}", "{0}。\n{1}";
        ReviewWritten => "The review is in the comments and lines", "复盘已写成注释和变化";
        ReviewKnown => "The study has this review already", "研究里已有这份复盘";

        InwardTools => "Bring in", "导入";
        Paste => "Paste", "粘贴";
        Open => "Open...", "打开…";
        FromStick => "From USB", "从 U 盘";
        OpenTitle => "Open a record", "打开棋谱";
        NotPasted => "Not pasted: {0}", "未粘贴：{0}";
        PasteOneGame => "Not pasted: put one game on one line", "未粘贴：请把一局写成一行";
        NothingToPaste => "No text was found on the clipboard", "剪贴板里没有文字";
        NoMovesInLink => "The link has no moves; copy the game's SGF", "链接里没有着法，请复制棋谱本身";
        PastedFirst => "Only the first game; open a file for the rest", "只粘贴了第一局，其余请存成文件再打开";
        NoGamesOnStick => "The stick has no games", "U 盘里没有棋谱";
        NotBrought => "Nothing can be added to Games just now", "现在无法写入“棋谱”";
        Brought => "New: {0}. Already here: {1}", "新增 {0} 个，已有 {1} 个";
        PartlyBrought => "New: {0}. Not copied: {1}", "新增 {0} 个，{1} 个未能拷贝";

        OutwardTools => "Take out", "导出";
        Copy => "Copy", "复制";
        CopySgf => "Copy\nSGF", "复制 SGF";
        CopyPicture => "Copy\npicture", "复制图片";
        SaveAs => "Save as...", "另存为…";
        SaveTitle => "Save the study", "保存研究";
        CopiedMoves => "The moves are copied", "已复制着法";
        CopiedSgf => "The SGF is copied", "已复制 SGF";
        CopiedPicture => "The picture is copied", "已复制图片";
        NoClipboard => "The clipboard cannot be reached", "无法使用剪贴板";
        SavedAs => "Saved to the file", "已保存到文件";
        NotSavedThere => "Not saved: that place cannot be written", "未保存：无法写入那个位置";

        HowToEdit => "Tap a point to put a stone down, and a stone to take it off", "点空位放子，点棋子拿掉",
            click "Click a point to put a stone down, and a stone to take it off";
        StoneCount => "Black {0} · White {1}", "黑 {0} 子 · 白 {1} 子";
        TwoWinners => "Both colours have five in a row: take a stone off", "黑白都已连成五子，请拿掉一子";
        HasFive => "{0} has five already, so there is nothing to analyse", "{0}已连成五子，无需分析";
        NoPoint => "There is no point left to play", "已经无处可下";
        InTurn => "In turn", "轮流";
        Clear => "Clear", "清空";
        BlackNext => "Black next", "黑先";
        WhiteNext => "White next", "白先";
        Cancel => "Cancel", "取消";
        Done => "Analyse", "开始分析";
    }
}
