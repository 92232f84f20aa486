//! Which columns hold what, by their headings. A column whose heading is not listed here is never read.

use std::ops::Range;

use super::Cause;
use super::name::is_hanzi;
use super::sheet::{Row, Sheet};
use super::words::{self, is_among};

// In each list, an earlier heading is preferred.
const NAMES: &str = "学生姓名 学员姓名 选手姓名 棋手姓名 幼儿姓名 孩子姓名 考生姓名 队员姓名 學生姓名 学生名字 \
    姓名 名字 中文姓名 中文名 氏名 studentname studentsname studentfullname nameofstudent pupilname pupilsname \
    childname childsname playername fullname name names";
const GIVEN_NAMES: &str = "名 studentfirstname firstname firstnames givenname givennames forename";
const FAMILY_NAMES: &str = "姓 姓氏 studentlastname lastname surname familyname";
/// These head the names only for want of another heading, and may be a pupil's cell too.
const PEOPLE: &str = "学生 学员 选手 棋手 學生 student pupil player";
const GROUPS: &str = "班级 班级名称 所在班级 行政班 班别 班次 班号 班 班級 年级班级 组别 小组 分组 组 \
    class classname homeroom form group team";
const GRADES: &str = "年级 年级名称 年級 yeargroup";
/// Not 学籍号, which holds the number of the child's identity card.
const NUMBERS: &str = "学号 学生学号 班内学号 學號 学生编号 学员编号 座号 座位号 座號 编号 studentid studentno \
    studentnumber pupilid pupilno pupilnumber rollno rollnumber id number";
const OTHERS: &str = "序号 性别 电话 联系电话 手机 手机号 年龄 gender sex phone email age";

/// One list of pupils. A sheet may have several side by side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub columns: Range<usize>,
    pub name: usize,
    /// If there is one, `name` is the given name.
    pub family_name: Option<usize>,
    pub grade: Option<usize>,
    pub group: Option<usize>,
    pub number: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Header {
    Pupils(Vec<Block>),
    /// With the column of their names.
    Adults(usize),
}

pub fn is_in(sheet: &Sheet) -> bool {
    sheet.rows.iter().any(|row| row.filled().any(|(_, cell)| is_name_heading(cell)))
}

pub fn is_name_heading(cell: &str) -> bool {
    let heading = heading(cell);
    [NAMES, GIVEN_NAMES, PEOPLE].into_iter().any(|list| is_among(list, &heading))
}

/// Whether the cell heads a column of anything, the parents' names included.
pub fn is_heading(cell: &str) -> bool {
    let heading = heading(cell);
    [FAMILY_NAMES, GROUPS, NUMBERS, OTHERS].into_iter().any(|list| is_among(list, &heading))
        || heading.ends_with("姓名")
        || cell.to_lowercase().ends_with(" name")
        || words::is_about_adults(cell)
}

/// `姓名（必填）` and `姓名 Name` are both `姓名`. With a figure it is no heading: `1班`, `Student 1`.
fn heading(cell: &str) -> String {
    if cell.contains(char::is_numeric) {
        return String::new();
    }
    let key = words::key(cell);
    let bare =
        ["必填", "选填", "required"].into_iter().find_map(|remark| key.strip_suffix(remark)).unwrap_or(&key);
    let (chinese, english): (String, String) = bare.chars().partition(|&letter| is_hanzi(letter));
    let is_translated = |list: &&str| is_among(list, &chinese) && is_among(list, &english);
    let is_in_both =
        !chinese.is_empty() && !english.is_empty() && [NAMES, GROUPS, NUMBERS].iter().any(is_translated);
    if is_in_both { chinese } else { bare.to_owned() }
}

/// The row as a header, if it is one. `above` is the row before, which may be the header's upper half.
pub fn read(row: &Row, above: Option<&Row>, is_first: bool) -> Result<Option<Header>, Cause> {
    let is_name = |cell: &str| is_name_heading(cell) && (is_first || !is_among(PEOPLE, &heading(cell)));
    let Some((first_name, _)) = row.filled().find(|(_, cell)| is_name(cell)) else { return Ok(None) };
    let above = above.map_or(&[][..], |row| &row.cells);
    let mut headings = Vec::new();
    // A merged cell has its text at its top left.
    let mut is_adults = false;
    for column in 0..row.cells.len().max(above.len()) {
        let upper = above.get(column).filter(|cell| !cell.is_empty());
        is_adults = upper.map_or(is_adults, |cell| words::is_about_adults(cell));
        headings.push(match (row.cell(column), upper) {
            _ if is_adults => String::new(),
            ("", Some(upper)) if is_heading(upper) => heading(upper),
            (cell, _) => heading(cell),
        });
    }
    let all = 0..headings.len();
    let Some(name) = [NAMES, GIVEN_NAMES, PEOPLE].into_iter().find_map(|list| find(list, &headings, &all))
    else {
        return Ok(Some(Header::Adults(first_name)));
    };
    Ok(Some(Header::Pupils(blocks(&headings, name)?)))
}

/// Names are in a second column only if the headings round them are repeated too.
fn blocks(headings: &[String], first_name: usize) -> Result<Vec<Block>, Cause> {
    let lead = headings[..first_name].iter().skip_while(|heading| heading.is_empty()).count();
    let names: Vec<usize> = (0..headings.len()).filter(|&at| headings[at] == headings[first_name]).collect();
    let filled = |columns: &Range<usize>| -> Vec<&String> {
        headings[columns.clone()].iter().filter(|heading| !heading.is_empty()).collect()
    };
    let mut blocks: Vec<Block> = Vec::new();
    for (index, &name) in names.iter().enumerate() {
        let start = if index == 0 { 0 } else { name - lead };
        let columns = start..names.get(index + 1).map_or(headings.len(), |next| next - lead);
        let is_alike =
            blocks.first().is_none_or(|first| filled(&columns).starts_with(&filled(&first.columns)));
        if !columns.contains(&name) || !is_alike {
            return Err(Cause::TwoNameColumns(names[0], names[1]));
        }
        let find = |list| find(list, headings, &columns);
        // Beside `Surname` alone, `Name` is the given name.
        let is_given =
            find(GIVEN_NAMES).map_or(is_among("name 名字", &headings[name]), |given| given == name);
        blocks.push(Block {
            name,
            family_name: find(FAMILY_NAMES).filter(|_| is_given),
            grade: find(GRADES),
            group: find(GROUPS),
            number: find(NUMBERS),
            columns,
        });
    }
    Ok(blocks)
}

fn find(list: &str, headings: &[String], columns: &Range<usize>) -> Option<usize> {
    list.split(' ').find_map(|wanted| columns.clone().find(|&column| headings[column] == wanted))
}
