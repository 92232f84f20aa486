//! Lines such as `rule: renju`, which typed text and our .psq files share.

use super::draft::Draft;
use super::error::quote;
use super::words::{self, among};
use super::{Record, Tree, sgf, text};
use crate::game::Name;
use crate::rules::Stone;

const SIGNS: [char; 3] = [':', '：', '='];
const GAPS: &str = " ,;";

/// The keys that have no colour in them. The first of a fact's is the one that we write.
const KEYS: [(Field, &str); 16] = [
    (Field::Size, "size|board|board size|boardsize|棋盘|大小|棋盘大小|棋盤"),
    (Field::Rule, "rule|rules|规则|規則"),
    (Field::Result, "result|winner|结果|結果|胜方"),
    (Field::ToMove, "to move|轮到"),
    (Field::Title, "title|标题|標題"),
    (Field::Opening, "opening turns"),
    (Field::Remark, "note|comment|players|备注|備註|hint|提示|variation|变化|變化"),
    (Field::Remark, "answer|answers|solution|答案|参考答案|解|解答|正解"),
    (Field::Fact("EV"), "event|赛事|賽事|比赛"),
    (Field::Fact("RO"), "round|轮次"),
    (Field::Fact("DT"), "date|日期"),
    (Field::Fact("XT"), "time|时间|時間"),
    (Field::Fact("PC"), "place|site|地点|地點"),
    (Field::Fact("BR"), "black rank|blackrank|黑方段位"),
    (Field::Fact("WR"), "white rank|whiterank|白方段位"),
    (Field::Fact("SO"), "source|来源"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// One that we only keep, with its SGF property.
    Fact(&'static str),
    Remark,
}

impl Field {
    pub fn named(key: &str) -> Option<Self> {
        Some(match words::colour(words::fold(key).trim_start_matches('执')) {
            Some((stone, "" | " player")) => Self::Name(stone),
            Some((stone, " stones" | "摆子")) => Self::Stones(stone),
            _ => KEYS.iter().find(|(_, keys)| words::is_any(key, keys))?.0,
        })
    }

    /// The first field on a line, its value as typed, and the line from the next field on.
    pub fn on(line: &str) -> Option<(Self, &str, &str)> {
        let (key, rest) = line.split_once(SIGNS)?;
        let (field, rest) = (Self::named(key)?, rest.trim());
        let (value, next) = rest.split_at(next_field(rest).unwrap_or(rest.len()));
        Some((field, value.trim_end_matches(among(GAPS)), next))
    }
}

impl Draft {
    pub fn set(&mut self, field: Field, value: &str, line: u32) {
        match field {
            Field::Size => self.set_size(value, line),
            Field::Rule => self.set_rule(value, line),
            Field::Result => self.set_result(value, line),
            Field::Name(stone) => self.header.names[stone] = words::name(value).map(Name::from),
            Field::Stones(stone) => words::cells(value).for_each(|name| self.put_named(name, stone, line)),
            Field::ToMove => match words::side(value) {
                Some(stone) => self.give_turn(stone, line),
                None => self.fail(line, format!("the side to move is {}; write B or W", quote(value))),
            },
            Field::Title if self.header.title.is_none() => self.header.title = words::name(value),
            Field::Title | Field::Remark => self.remark(value),
            Field::Opening => self.opening = Some((value.into(), line)),
            Field::Fact(property) => self.keep(property, value),
        }
    }
}

/// Where `White:` starts in `Ann  White: Bob`.
fn next_field(text: &str) -> Option<usize> {
    let (before, _) = text.split_once(SIGNS).filter(|_| !text.starts_with('"'))?;
    let (_, key) = before.trim_end().rsplit_once(among(GAPS))?;
    Field::named(key).map(|_| before.trim_end().len() - key.len())
}

/// Only the outer pair of quotes is syntax, so what is between them needs no escape.
pub fn unquote(value: &str) -> &str {
    value.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(value)
}

/// The key and the value under which a property of the root is written, if a field can hold it.
pub fn fact(property: &str, escaped: &str) -> Option<(&'static str, String)> {
    let (_, keys) =
        KEYS.iter().find(|(field, _)| matches!(field, Field::Fact(known) if *known == property))?;
    let value = words::name(&sgf::unescape(escaped))?;
    (sgf::escape(&value) == escaped).then_some((keys.split('|').next()?, value))
}

impl Record {
    /// All of the header but the size.
    pub(super) fn fields(&self) -> String {
        let header = [
            ("rule", Some(self.position.rule().name().to_owned())),
            ("result", Some(words::describe(self.header.outcome))),
            ("black", self.spelt_name(Stone::Black)),
            ("white", self.spelt_name(Stone::White)),
            ("title", self.header.title.clone()),
            ("opening turns", self.opening_words()),
        ];
        let stated = header.into_iter().filter_map(|(key, value)| Some((key, words::name(&value?)?)));
        let facts = self.tree.properties(Tree::ROOT).filter_map(|(name, value)| fact(name, value));
        let lines = stated.chain(facts).map(|(key, value)| {
            let has_syntax = value.contains(SIGNS) || value.starts_with('"') || value.ends_with(among(GAPS));
            let quote = if has_syntax || text::starts_with_move(&value) { "\"" } else { "" };
            format!("{key}: {quote}{value}{quote}\n")
        });
        lines.collect()
    }
}
