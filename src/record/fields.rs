//! Lines such as `rule: renju`, which typed text and our .psq files share.

use super::draft::Draft;
use super::{Record, Tree, sgf, text, words};
use crate::rules::Stone;

const SIGNS: [char; 3] = [':', '：', '='];
const REMARKS: &str = "note|comment|players|answer|answers|solution|hint|variation|\
    备注|備註|答案|参考答案|解|解答|提示|正解|变化|變化";

/// SGF's property for a fact that we only keep, and its keys. The first key is the one that we write.
const FACTS: [(&str, &str); 8] = [
    ("EV", "event|赛事|賽事|比赛"),
    ("RO", "round|轮次"),
    ("DT", "date|日期"),
    ("XT", "time|时间|時間"),
    ("PC", "place|site|地点|地點"),
    ("BR", "black rank|blackrank|黑方段位"),
    ("WR", "white rank|whiterank|白方段位"),
    ("SO", "source|来源"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Size,
    Rule,
    Result,
    Name(Stone),
    /// The stones of a start.
    Stones(Stone),
    ToMove,
    Title,
    Opening,
    /// With its SGF property.
    Fact(&'static str),
    Remark,
}

impl Field {
    pub fn named(key: &str) -> Option<Self> {
        let key = words::fold(key);
        let is = |names| words::is_any(&key, names);
        Some(match words::colour(key.trim_start_matches('执')) {
            Some((stone, "" | " player")) => Self::Name(stone),
            Some((stone, " stones" | "摆子")) => Self::Stones(stone),
            _ if is("to move|轮到") => Self::ToMove,
            _ if is("size|board|board size|boardsize|棋盘|大小|棋盘大小|棋盤") => Self::Size,
            _ if is("rule|rules|规则|規則") => Self::Rule,
            _ if is("result|winner|结果|結果|胜方") => Self::Result,
            _ if is("title|标题|標題") => Self::Title,
            _ if is("opening turns") => Self::Opening,
            _ if is(REMARKS) => Self::Remark,
            _ => Self::Fact(FACTS.iter().find(|(_, keys)| is(keys))?.0),
        })
    }

    /// The first field on a line, its value as typed, and the line from the next field on.
    pub fn on(line: &str) -> Option<(Self, &str, &str)> {
        let (key, rest) = line.split_once(SIGNS)?;
        let (field, rest) = (Self::named(key)?, rest.trim());
        let (value, next) = rest.split_at(next_field(rest).unwrap_or(rest.len()));
        Some((field, value.trim_end_matches(is_gap), next))
    }

    pub fn set(self, draft: &mut Draft, value: &str, line: u32) {
        let value = if self == Self::Remark { value } else { unquote(value) };
        match self {
            Self::Size => draft.set_size(value, line),
            Self::Rule => draft.set_rule(value, line),
            Self::Result => draft.set_result(value, line),
            Self::Name(stone) => draft.set_name(stone, value),
            Self::Stones(stone) => {
                for name in value.split(is_gap).filter(|name| !name.is_empty()) {
                    draft.put_named(name, stone, line);
                }
            }
            Self::ToMove => draft.set_turn(value, line),
            Self::Title => draft.add_title(value),
            Self::Opening => draft.opening = Some((value.into(), line)),
            Self::Fact(property) => draft.keep(property, value),
            Self::Remark => draft.remark(value),
        }
    }
}

fn is_gap(letter: char) -> bool {
    matches!(words::fold_letter(letter), ' ' | ',' | ';')
}

/// Where `White:` starts in `Ann  White: Bob`.
fn next_field(text: &str) -> Option<usize> {
    let (before, _) = text.split_once(SIGNS).filter(|_| !text.starts_with('"'))?;
    let (_, key) = before.trim_end().rsplit_once(is_gap)?;
    Field::named(key).map(|_| before.trim_end().len() - key.len())
}

/// Only the outer pair of quotes is syntax, so what is between them needs no escape.
pub fn unquote(value: &str) -> &str {
    value.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(value)
}

/// The key and the value under which a property of the root is written, if a field can hold it.
pub fn fact(property: &str, escaped: &str) -> Option<(&'static str, String)> {
    let (_, keys) = FACTS.iter().find(|(known, _)| *known == property)?;
    let value = words::name(&sgf::unescape(escaped))?;
    (sgf::escape(&value) == escaped).then_some((keys.split('|').next()?, value))
}

impl Record {
    /// All of the header but the size.
    pub(super) fn fields(&self) -> String {
        let mut fields = vec![
            ("rule", Some(self.position.rule().name().to_owned())),
            ("result", Some(words::describe(self.header.outcome))),
            ("black", self.spelt_name(Stone::Black)),
            ("white", self.spelt_name(Stone::White)),
            ("title", self.header.title.clone()),
            ("opening turns", self.opening_words()),
        ];
        let properties = self.tree.notes(Tree::ROOT).into_iter().flat_map(|notes| &notes.unknown);
        fields.extend(
            properties.filter_map(|(name, value)| fact(name, value)).map(|(key, value)| (key, Some(value))),
        );
        let lines = fields.into_iter().filter_map(|(key, value)| {
            let value = words::name(&value?)?;
            let could_mislead = text::starts_with_move(&value)
                || value.contains(SIGNS)
                || value.starts_with('"')
                || value.ends_with(is_gap);
            Some(if could_mislead { format!("{key}: \"{value}\"\n") } else { format!("{key}: {value}\n") })
        });
        lines.collect()
    }
}
