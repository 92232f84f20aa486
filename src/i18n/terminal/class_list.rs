phrases! {
    /// Why a class list is refused, and what its preview says.
    ClassListText {
        InSheet => "sheet “{0}”: {1}", "工作表“{0}”：{1}";
        InRow => "row {0}: {1}", "第 {0} 行：{1}";
        InRows => "rows {0}: {1}", "第 {0} 行：{1}";
        Comma => ", ", "、";

        TooManyBytes => "the list is over the limit of {0} MiB; copy the pupils into a new file",
            "名单超过 {0} MiB 的上限；请把学生复制到一个新文件里";
        TooLargeUnpacked => "unpacked, the workbook is over the limit of {0} MiB; copy the pupils into a new file",
            "工作簿解压后超过 {0} MiB 的上限；请把学生复制到一个新文件里";
        TooManyCells => "the list is over the limit of {0} rows, {1} columns or {2} cells; copy the pupils into a new file",
            "名单超过 {0} 行、{1} 列或 {2} 个单元格的上限；请把学生复制到一个新文件里";
        TooManySheets => "the workbook is over the limit of {0} sheets; copy the pupils into a new file",
            "工作簿超过 {0} 张工作表的上限；请把学生复制到一个新文件里";
        TooManyPupils => "the list is over the limit of {0} pupils; bring it in parts", "名单超过 {0} 人的上限；请分批导入";
        TooLong => "a name, group or number is over the limit of {0} characters; shorten it",
            "姓名、班级或学号超过 {0} 个字的上限；请改短一些";
        LongLine => "the line is over the limit of {0} KiB; put one pupil on each line", "这一行超过 {0} KiB 的上限；请每行只写一名学生";
        OtherFormat => "this is neither a workbook nor plain text; open it, and save it as .xlsx or paste its names",
            "这既不是工作簿，也不是纯文本；请打开它，另存为 .xlsx，或把姓名粘贴过来";
        Garbled => "some characters cannot be read in this encoding; save the list as .xlsx or as CSV in UTF-8",
            "有些字无法按这种编码读出；请把名单另存为 .xlsx 或 UTF-8 的 CSV";
        Damaged => "the file is damaged, or is no .xlsx, .xls or .ods workbook; open it, and save it as .xlsx or paste its names",
            "文件已损坏，或不是 .xlsx、.xls、.ods 工作簿；请打开它，另存为 .xlsx，或把姓名粘贴过来";
        Password => "the workbook has a password; save a copy without one", "工作簿设有密码；请另存一份不带密码的";
        OpenQuote => "a quotation mark is never closed; close it or delete it", "有一个引号没有配对；请补上或删掉";
        Ragged => "its cells do not match the header's; part them with commas or tabs",
            "这一行的项数和表头不一致；请用逗号或制表符分隔各项";
        NoPupils => "no pupil's name was found; put the names in a column headed Name",
            "没有找到学生姓名；请把姓名放在一列，表头写“姓名”";
        NoNameColumn => "no heading here is for the pupils' names; head their column Name",
            "表头里没有学生姓名这一列；请把那一列的表头写成“姓名”";
        TwoNameColumns => "columns {0} and {1} may both hold names; head only the pupils' column Name, or put one name on each line",
            "{0} 列和 {1} 列都可能是姓名；请只把学生那一列的表头写成“姓名”，或每行只写一个姓名";
        NotOneName => "the name's cell holds more than one name, or a long number; leave one name in it",
            "姓名一格里不止一个姓名，或带有一长串数字；请只留一个姓名";

        NameColumn => "names are from column {0}; ", "姓名取自 {0} 列；";
        GroupColumn => "groups from column {0}; ", "班级取自 {0} 列；";
        NumberColumn => "numbers from column {0}; ", "学号取自 {0} 列；";
        OnlyTheseColumns => "{0}no other column is kept", "{0}其他各列一概不保存";
        NoHeader => "left out, as not under the pupils' header", "不在学生表头之下，已略过";
        NoName => "left out, as no pupil is named there", "没有学生姓名，已略过";
        Repeated => "left out, as the same name, group and number came before", "姓名、班级和学号都与前面重复，已略过";
        RoundedNumber => "the pupil's number is left out, as a spreadsheet has rounded it",
            "学号已被表格软件改成科学计数法，未予保存";
        MergedClasses => "empty class cells are read as merged with the one above", "空着的班级按合并单元格处理，与上一行相同";
        SheetIsGroup => "its name is taken as the group", "以表名作为班级";
        HiddenSheet => "left out, as it is hidden", "是隐藏的，已略过";
        AdultsSheet => "left out, as it lists adults", "列的是家长或老师，已略过";
        SheetWithoutHeader => "left out, as it has no column headed Name", "没有“姓名”一列，已略过";
        GuessedEncoding => "the encoding is guessed to be {0}; if the names look wrong, save the list as .xlsx",
            "编码推测为 {0}；如果姓名是乱码，请把名单另存为 .xlsx";
    }
}
