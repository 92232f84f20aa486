//! The words by which a cell is known to be something other than a pupil's name.

use super::LONGEST_NAME;
use super::name::is_hanzi;

/// A row that starts with one of these is a total, a signature or a footnote.
const FOOTERS: &str = "合计 总计 共计 小计 总数 总人数 人数 平均分 班主任 任课 指导老师 指导教师 带队 负责人 \
    制表 填表 审核 签字 签名 盖章 备注 说明 日期 以下空白 合計 總計 備註 \
    total totals subtotal sum average count teacher signature signed note notes date source page printed";
/// A cell that holds one of these is a title.
const TITLES: &str = "名单 名册 名單 名冊 登记表 信息表 报名表 签到表 成绩表 统计表 学校 小学 中学 幼儿园 \
    学年 学期 年级 社团 俱乐部 五子棋 接龙 签字 签名 list roster register class club school grade pupils students";
const ADULTS: &str = "家长 学生家长 父母 父亲 母亲 爸爸 妈妈 监护人 联系人 紧急联系人 家庭成员 教师 老师 \
    带队教师 任课教师 教练 家長 parent guardian parentguardian father mother contact emergencycontact teacher staff";
/// What may follow one of the above in a heading.
const DETAILS: &str = "信息 情况 名单 一 二 information info details list s";
const NUMERALS: &str = "一二三四五六七八九十";

/// Only the letters, in lower case: `姓 名：` is `姓名`, and `First_Name` is `firstname`.
pub fn key(cell: &str) -> String {
    // No heading is longer, and a cell may be as long as its file.
    cell.chars().take(60).filter(|letter| letter.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn is_about_adults(heading: &str) -> bool {
    let key = key(heading);
    let mut rests = ADULTS.split(' ').filter_map(|adult| key.strip_prefix(adult));
    rests.any(|rest| rest.is_empty() || is_among(DETAILS, rest))
}

pub fn is_default_sheet_name(name: &str) -> bool {
    is_among("sheet 工作表 表", &key(name))
}

pub fn is_sex(cell: &str) -> bool {
    is_among("男 女 男生 女生 m f male female boy girl", &cell.to_lowercase())
}

/// A number, a date, a telephone number, a count of people, or mere punctuation.
pub fn is_figures(cell: &str) -> bool {
    let has_digits = cell.contains(char::is_numeric);
    let is_unit = |letter| has_digits && "年月日共人名第页男女生，".contains(letter);
    let is_plain =
        |letter: char| letter.is_numeric() || letter.is_whitespace() || ".,:/-—–_…()（）".contains(letter);
    // A name that the encoding has lost is no punctuation.
    !cell.contains(|letter: char| letter.is_alphanumeric() || "?\u{fffd}".contains(letter))
        || cell.chars().all(|letter| is_plain(letter) || is_unit(letter))
}

pub fn is_footer(cell: &str) -> bool {
    if cell.starts_with(is_hanzi) {
        let key = key(cell);
        return FOOTERS.split(' ').any(|word| key.starts_with(word));
    }
    // Page and Sum are surnames too, so no other word may follow, unless after a colon.
    let label = cell.split([':', '：']).next().unwrap_or_default().to_lowercase();
    let mut words = label.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    cell.starts_with(char::is_alphabetic)
        && words.next().is_some_and(|first| is_among(FOOTERS, first))
        && words.all(|word| is_among(FOOTERS, word) || is_among("of s by pupils students", word))
}

/// A title, a footer, or a label with its colon.
pub fn is_remark(cell: &str) -> bool {
    let is_title = if cell.contains(is_hanzi) {
        // 王小学 may be a pupil.
        let key = key(cell);
        let holds = |word: &str| {
            key == word || (key.contains(word) && cell.split_whitespace().flat_map(str::chars).count() > 3)
        };
        TITLES.split(' ').filter(|word| !word.is_ascii()).any(holds)
    } else {
        cell.split_whitespace().take(LONGEST_NAME).any(|word| is_among(TITLES, &word.to_lowercase()))
    };
    is_title || is_footer(cell) || labelled(cell).is_some() || cell.starts_with("# ")
}

/// The two sides of `label: text`.
pub fn labelled(cell: &str) -> Option<(&str, &str)> {
    let (label, text) = cell.split_once([':', '：'])?;
    let is_plain = |letter: char| letter.is_alphanumeric() || " \u{3000}()（）'".contains(letter);
    label.chars().all(is_plain).then_some((label.trim(), text.trim()))
}

/// As much of the cell as names a class: `三(2)班` of `三(2)班名单`, `第一组`, or `Class 3B`.
pub fn class_at_start(cell: &str) -> Option<&str> {
    if let Some((word, rest)) = cell.split_once(' ')
        && is_among("class group form", &word.to_lowercase())
    {
        let code = rest.split([' ', ':']).next().unwrap_or_default();
        let is_code = code.len() == 1 || code.contains(|letter: char| letter.is_ascii_digit());
        return is_code.then(|| &cell[..word.len() + 1 + code.len()]);
    }
    // 鲁班 is a person.
    let counts = |letter: char| {
        letter.is_ascii_alphanumeric() || NUMERALS.contains(letter) || ")）大中小级甲乙丙丁".contains(letter)
    };
    let mut marks = cell.match_indices(['班', '组']);
    let (at, mark) = marks.find(|&(at, _)| cell[..at].trim_end().ends_with(counts))?;
    Some(&cell[..at + mark.len()])
}

pub fn is_class(cell: &str) -> bool {
    let is_code = matches!(cell.as_bytes(), [b'1'..=b'9', b'A'..=b'Z'] | [b'1', b'0'..=b'3', b'A'..=b'Z']);
    is_code || class_at_start(cell) == Some(cell)
}
