//! Lines such as `rule: renju`, which typed text and our .psq files share.

use super::draft::Draft;
use super::{Record, words};
use crate::rules::Stone;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Size,
    Rule,
    Result,
    Name(Stone),
    /// Known, so that its value is not taken for moves, but not kept.
    Other,
}

impl Field {
    pub fn named(key: &str) -> Option<Self> {
        let key = words::fold(key);
        let is = |names| words::is_any(&key, names);
        Some(match words::colour(&key) {
            Some((stone, "" | " player")) => Self::Name(stone),
            _ if is("size|board|board size|boardsize|棋盘|大小|棋盘大小") => Self::Size,
            _ if is("rule|rules|规则") => Self::Rule,
            _ if is("result|winner|结果|胜方") => Self::Result,
            _ if is(
                "title|event|site|place|date|time|round|note|comment|source|标题|赛事|地点|日期|时间|备注|来源",
            ) =>
            {
                Self::Other
            }
            _ => return None,
        })
    }

    /// The field on a line, and its value as typed.
    pub fn on(line: &str) -> Option<(Self, &str)> {
        let (key, value) = line.split_once([':', '：', '='])?;
        Some((Self::named(key)?, value.trim()))
    }

    pub fn is_set(self, draft: &Draft) -> bool {
        match self {
            Self::Size => draft.size.is_some(),
            Self::Rule => draft.rule.is_some(),
            Self::Result => draft.claim.is_some(),
            Self::Name(Stone::Black) => draft.black.is_some(),
            Self::Name(Stone::White) => draft.white.is_some(),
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
            Self::Other => {}
        }
    }
}

/// Only the outer pair of quotes is syntax, so what is between them needs no escape.
pub fn unquote(value: &str) -> &str {
    value.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(value)
}

impl Record {
    pub(super) fn rule_and_result_fields(&self) -> String {
        format!("rule: {}\nresult: {}\n", self.position.rule().name(), words::describe(self.outcome))
    }
}
