//! Lines such as `rule: renju`, which typed text and our .psq files share.

use super::draft::Draft;
use super::{Record, text, words};
use crate::rules::Stone;

const SIGNS: [char; 3] = [':', '：', '='];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Size,
    Rule,
    Result,
    Name(Stone),
    /// The stones of a start.
    Stones(Stone),
    ToMove,
    Title,
    /// Known, so that its value is not taken for moves, but not kept.
    Other,
}

impl Field {
    pub fn named(key: &str) -> Option<Self> {
        let key = words::fold(key);
        let is = |names| words::is_any(&key, names);
        Some(match words::colour(&key) {
            Some((stone, "" | " player")) => Self::Name(stone),
            Some((stone, " stones")) => Self::Stones(stone),
            _ if is("to move") => Self::ToMove,
            _ if is("size|board|board size|boardsize|棋盘|大小|棋盘大小|棋盤") => Self::Size,
            _ if is("rule|rules|规则|規則") => Self::Rule,
            _ if is("result|winner|结果|結果|胜方") => Self::Result,
            _ if is("title|标题|標題") => Self::Title,
            _ if is(
                "players|event|site|place|date|time|round|note|comment|source|赛事|賽事|地点|地點|日期|时间|時間|备注|備註|来源",
            ) =>
            {
                Self::Other
            }
            _ => return None,
        })
    }

    /// The first field on a line, its value as typed, and the line from the next field on.
    pub fn on(line: &str) -> Option<(Self, &str, &str)> {
        let (key, rest) = line.split_once(SIGNS)?;
        let (field, rest) = (Self::named(key)?, rest.trim());
        let (value, next) = rest.split_at(next_field(rest).unwrap_or(rest.len()));
        Some((field, if next.is_empty() { value } else { value.trim_end_matches(is_gap) }, next))
    }

    pub fn is_set(self, draft: &Draft) -> bool {
        match self {
            Self::Size => draft.size.is_some(),
            Self::Rule => draft.rule.is_some(),
            Self::Result => draft.claim.is_some(),
            Self::Name(stone) => draft.header.names[stone].is_some(),
            Self::Stones(_) | Self::ToMove => true,
            Self::Title => draft.header.title.is_some(),
            Self::Other => false,
        }
    }

    pub fn set(self, draft: &mut Draft, value: &str, line: u32) {
        let value = unquote(value);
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
            Self::Title => draft.header.title = words::name(value),
            Self::Other => {}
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

impl Record {
    pub(super) fn name_fields(&self) -> String {
        let mut fields = String::new();
        for stone in Stone::BOTH {
            if let Some(name) = self.spelt_name(stone).as_deref().and_then(words::name) {
                let could_mislead = text::is_list(&name) || name.contains(SIGNS) || name.starts_with('"');
                let mark = if could_mislead || name.ends_with([',', ';']) { "\"" } else { "" };
                fields += &format!("{}: {mark}{name}{mark}\n", stone.name());
            }
        }
        fields
    }

    pub(super) fn rule_and_result_fields(&self) -> String {
        format!("rule: {}\nresult: {}\n", self.position.rule().name(), words::describe(self.header.outcome))
    }
}
