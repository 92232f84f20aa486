use proptest::prelude::*;

use super::*;

const SCHOOL: &str = "\
阳光小学2024学年学生名单,,,,,,
,,,,,,
序号,班级,学号,家长姓名,姓 名,性别,联系电话
1,三(2)班,=\"007\",王建国,王　芳,女,13800138000
2,,008,李强,李玥,女,13900139000

序号,班级,学号,家长姓名,姓 名,性别,联系电话
3,,009,王大力,王 芳,女,13700137000
4,三(3)班,010,欧阳锋,欧阳娜娜,女,
5,,,,,,
合计,,,,4人,,
班主任签字：,,,,张老师,,
";
const SCHOOL_PUPILS: &str = "王芳/三(2)班/007 | 李玥/三(2)班/008 | 王芳/三(2)班/009 | 欧阳娜娜/三(3)班/010";

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let found = |text| read_text(text).map_or_else(|error| error.to_string(), |list| pupils(&list));
    let wrong = cases.iter().filter(|(text, expected)| found(text) != *expected);
    let wrong: Vec<_> = wrong.map(|(text, _)| (text, found(text))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_schools_list_gives_its_pupils_and_says_what_it_left() {
    let list = read_text(SCHOOL).unwrap();
    assert_eq!(pupils(&list), SCHOOL_PUPILS);
    assert_eq!(list.entries.iter().map(|entry| entry.row).collect::<Vec<_>>(), [4, 5, 8, 9]);
    assert_eq!(
        notes(&list),
        [
            "names are from column E; groups from column B; numbers from column C; no other column is kept",
            "empty class cells are read as merged with the one above",
            "row 1: left out, as not under the pupils' header",
            "rows 10–12: left out, as no pupil is named there",
        ]
    );
    assert_eq!(list.notes[3].explain(Lang::Zh), "第 10–12 行：没有学生姓名，已略过");
}

#[test]
fn the_encoding_delimiter_and_line_ends_make_no_difference() {
    for delimiter in [",", "\t", ";", "，", " , "] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = SCHOOL.replace(',', delimiter).replace('\n', line_end);
            let marked = format!("\u{feff}{text}");
            let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes(), marked.as_bytes(), &utf16, &encoding_rs::GBK.encode(&text).0] {
                assert_eq!(pupils(&read(bytes, None).unwrap()), SCHOOL_PUPILS, "{delimiter:?} {line_end:?}");
            }
        }
    }
    let big5 = encoding_rs::BIG5.encode("陳大文\n").0;
    assert_eq!(pupils(&read(&big5, Some(encoding_rs::BIG5)).unwrap()), "陳大文");
    assert_eq!(refusal(read(&big5, Some(encoding_rs::UTF_8))), (Some(1), Cause::Garbled));
}

#[test]
fn headings_choose_the_columns() {
    check(&[
        ("姓名\n王 芳\n\n欧阳 娜娜\n王 小 明", "王芳 | 欧阳 娜娜 | 王小明"),
        ("*学生姓名（必填）,学籍号,姓名(家长)\n王芳,G110101201501011234,王建国", "王芳"),
        ("学号 ID,姓名 Name,班级 Class\n'01,王芳,3-2", "王芳/3-2/01"),
        ("Name,姓名\nAmy,王芳", "王芳"),
        ("Parent name,Student's Name,Class,No.\nAnn Lee,\"Lee, Amy\",3B,1", "Lee, Amy/3B"),
        ("Last name,First name,Student ID\nPage,Amy,12.0\n王,芳,１３", "Amy Page//12 | 王芳//13"),
        ("Name;Surname\nAmy;Lee", "Amy Lee"),
        ("Name,First name,Last name\nAmy Lee,Amy,Lee", "Amy Lee"),
        ("姓名,身份\n王芳,学生\n李明,学生", "王芳 | 李明"),
        ("Student,Form\nStudent 1,3B", "Student 1/3B"),
        (
            "年级,班级,姓名\n三年级,2班,王芳\n四年级,四(2)班,李明\n5,2,张伟",
            "王芳/三年级2班 | 李明/四(2)班 | 张伟/5-2",
        ),
        ("序号 姓 名 性别 班级\n1 王 芳 女 一班\n2  李小明  男  二班", "王芳/一班 | 李小明/二班"),
        ("姓名,学号\n王芳,2.02401E+11", "王芳"),
        (
            "姓名;学号\n王芳;2 024 001\n李明;2,024,002\n张伟;3.12",
            "王芳//2024001 | 李明//2024002 | 张伟//3.12",
        ),
        (
            "```csv\n姓名,性别\n\"王\n芳\",女\n李 学年,男\n<b>张伟</b>&amp;,男\n```",
            "王芳 | 李学年 | <b>张伟</b>&amp;",
        ),
    ]);
}

#[test]
fn adults_are_never_taken_for_pupils() {
    check(&[
        ("学生,,家长,\n姓名,电话,姓名,电话\n王芳,,王建国,13800138000", "王芳"),
        ("班级,家长信息,,学生信息\n,姓名,电话,姓名\n一班,王建国,13800138000,王芳", "王芳/一班"),
        ("姓名,父亲,\n,姓名,电话\n王芳,王建国,13800138000", "王芳"),
        ("姓名,班级\n王芳,一班\n教师名单\n姓名,班级\n张敏,一班", "王芳/一班"),
        ("序号,姓名\n1,王芳\n班主任,张敏\n制表人：,李强\n,2024年9月1日", "王芳"),
        ("Name\nAmy Lee\nTotal: 1\nTeacher's signature ____", "Amy Lee"),
    ]);
}

#[test]
fn blocks_and_sections_each_have_their_class() {
    check(&[
        ("学号,姓名,,学号,姓名,备注\n1,王芳,,3,张伟\n2,李明", "王芳//1 | 李明//2 | 张伟//3"),
        ("一班,,二班\n序号,姓名,序号,姓名\n1,王芳,1,张伟", "王芳/一班 | 张伟/二班"),
        ("一班名单\n序号,姓名\n1,王芳\n二班名单\n序号,姓名\n1,张伟", "王芳/一班 | 张伟/二班"),
        ("一班名单\n序号,姓名\n1,王芳", "王芳"),
        ("班级：三(2)班  班主任：张敏\n序号,姓名\n1,王芳", "王芳/三(2)班"),
        ("一班\n王芳\n鲁班\n二班：\n张伟", "王芳/一班 | 鲁班/一班 | 张伟/二班"),
        ("第一组：王芳、李明\n第二组：张伟", "王芳/第一组 | 李明/第一组 | 张伟/第二组"),
        ("姓名,班级\n王芳,一班\n李明,一班\n张伟,", "王芳/一班 | 李明/一班 | 张伟"),
        ("姓名,学号\n王芳,1\n王芳,2\n王芳,1", "王芳//1 | 王芳//2"),
    ]);
}

#[test]
fn a_list_needs_no_header() {
    check(&[
        ("王芳\n\n 李　明 \n王芳\n王小学", "王芳 | 李明 | 王芳 | 王小学"),
        (
            "报名接龙\n1. 王芳\n2、李 明\n(3)张伟\n④赵六\n5 Amy Lee\n6孙七\n共6人",
            "王芳 | 李明 | 张伟 | 赵六 | Amy Lee | 孙七",
        ),
        ("王芳、李 明、\n张伟、赵六。", "王芳 | 李明 | 张伟 | 赵六"),
        ("王芳，李明，张伟", "王芳 | 李明 | 张伟"),
        ("王 芳 李 明 张小伟", "王芳 | 李明 | 张小伟"),
        (
            "1\t2024001\t王芳\t女\t一班\t13800138000\n2\t2024002\t李明\t男\t二班\t",
            "王芳/一班/2024001 | 李明/二班/2024002",
        ),
        ("13800138000,王芳\n13900139000,李明", "王芳 | 李明"),
        ("01 王芳 女\n02 李 明 男", "王芳//01 | 李明//02"),
        ("王芳 13800138000\nAmy Lee 13900139000", "王芳 | Amy Lee"),
        ("Class list\nPupil 1\nJimmy Page\nO'Brien", "Pupil 1 | Jimmy Page | O'Brien"),
        ("阿依古丽·买买提\n\u{202e}王芳", "阿依古丽·买买提 | 王芳"),
    ]);
}

#[test]
fn a_name_that_looks_like_code_stays_text() {
    let names = ["=1+1", "<b>", "+1+1", "@SUM(A1)", "<img src=x onerror=alert(1)>", "Bob'); DROP TABLE x;--"];
    let link = "=HYPERLINK(\"http://x\")";
    for header in ["", "姓名\n"] {
        let list = read_text(&format!("{header}{}\n{link}", names.join("\n"))).unwrap();
        assert_eq!(pupils(&list), format!("{} | {link}", names.join(" | ")));
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_row() {
    for (text, row, cause) in [
        ("王芳,王建国\n李明,李强", Some(1), Cause::TwoNameColumns(0, 1)),
        ("Lee, Amy\nSmith, John", Some(1), Cause::TwoNameColumns(0, 1)),
        ("王芳\n李明 张伟", Some(2), Cause::TwoNameColumns(0, 1)),
        ("\n姓名,性别,姓名,电话\n王芳,女,王建国,1", Some(2), Cause::TwoNameColumns(0, 2)),
        ("家长姓名,电话\n王建国,13800138000", Some(1), Cause::NoNameColumn),
        ("家长\n王建国", Some(1), Cause::NoNameColumn),
        ("姓名\n王芳\n李明13800138000", Some(3), Cause::NotOneName),
        ("姓名,学号\n王芳、李明,1", Some(2), Cause::NotOneName),
        ("姓名\n王芳，李明", Some(2), Cause::NotOneName),
        ("男生：张伟、李明", Some(1), Cause::NotOneName),
        ("姓名,备注\n王芳,\"好\n李明,\n", Some(2), Cause::OpenQuote),
        ("学号 姓名 性别\n1 王芳 女\n李明 男", Some(3), Cause::Ragged),
        ("<html><table><tr><td>姓名", None, Cause::OtherFormat),
        ("姓名,学号\n", None, Cause::NoPupils),
        (" \n", None, Cause::NoPupils),
    ] {
        assert_eq!(refusal(read_text(text)), (row, cause), "{text}");
    }
    let error = read_text("姓名,备注\n\n王芳,\"好").unwrap_err();
    assert_eq!(error.explain(Lang::Zh), "第 3 行：有一个引号没有配对；请补上或删掉");
}

#[test]
fn each_limit_is_reached_and_then_refused() {
    let longest = "名".repeat(LONGEST_NAME);
    assert_eq!(pupils(&read_text(&longest).unwrap()), longest);
    assert_eq!(refusal(read_text(&format!("王芳\n{longest}字"))), (Some(2), Cause::TooLong));
    let most = format!("Name\n{}", "Al\n".repeat(MOST_PUPILS));
    assert_eq!(read_text(&most).unwrap().entries.len(), MOST_PUPILS);
    assert_eq!(refusal(read_text(&(most + "Al"))), (Some(MOST_PUPILS + 2), Cause::TooManyPupils));
    assert_eq!(refusal(read_text(&"1\n".repeat(30_000))), (Some(20_001), Cause::TooManyCells));
    assert_eq!(refusal(read_text(&"a,".repeat(257))), (Some(1), Cause::TooManyCells));
    assert_eq!(refusal(read_text(&",".repeat(200_000))), (Some(1), Cause::LongLine));
    assert_eq!(refusal(read(&vec![b'a'; MOST_BYTES + 1], None)), (None, Cause::TooManyBytes));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_text_panics_or_gives_a_phone_number_as_a_name(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "姓名", "名", "姓", "班级", "学号", "家长", "王", "芳芳", "一班", "Class 3", "1", ".", "①", "13800138000",
            ",", ",", "\n", "\n", "\t", " ", "、", "：", "\"", "=", "(",
        ]), 0..30),
    ) {
        for entry in read_text(&pieces.concat()).unwrap_or_default().entries {
            prop_assert!(!entry.name.is_empty() && !entry.name.contains("13800138000"), "{entry:?}");
        }
    }
}
