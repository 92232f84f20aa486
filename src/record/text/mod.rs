//! Games as people type them. `line` reads each line alone, and `section` gathers the lines of one
//! game. The grammar is in `docs/reference/records.md`.

mod line;
mod link;
mod list;
mod section;
mod table;
mod tokens;
mod write;

use std::collections::VecDeque;
use std::mem::take;

use super::draft::Draft;
use super::error::{Fault, ReadError};
use super::fields::Field;
use super::format::NextGame;
use super::source::TextSource;
use super::{Defaults, Lines, MOST_MOVES};
use crate::rules::Rule;
use line::{Head, Item, Line};
use list::MoveList;
use section::{MoveLine, Section};
use table::Table;
use tokens::Token;
pub use tokens::{is_list, sign_of, starts_with_move};

/// Of one game. Each takes far more memory than its text.
const MOST_TOKENS: usize = 100_000;

/// Adds a list that has nothing but moves in it.
pub fn read_moves(text: &str, first_line: u32, draft: &mut Draft) {
    let mut list = MoveList::default();
    for (number, line) in (first_line..).zip(text.lines()) {
        let items: Vec<Item> = tokens::tokens(line).into_iter().map(|token| (token, number)).collect();
        list.read_line(&items, draft);
    }
}

#[derive(Default)]
pub struct TextParser {
    defaults: Defaults,
    /// The last one waits, for a warning about what follows it.
    ended: VecDeque<Draft>,
    section: Section,
    /// Lines without a move, such as a number or a remark, which go with the next move.
    carried: Vec<Item>,
    follows_gap: bool,
    table: Option<Table>,
    /// The last that were stated.
    inherited: (Option<u8>, Option<Rule>),
    token_count: usize,
}

impl TextParser {
    pub fn new(defaults: Defaults) -> Self {
        Self { defaults, ..Self::default() }
    }

    pub fn next_game(&mut self, source: &mut TextSource<'_>) -> NextGame {
        while self.ended.len() < 2 {
            let Some(line) = Line::read(source, &mut self.table)? else {
                self.end_file()?;
                break;
            };
            self.token_count += line.items.len();
            if self.token_count > MOST_TOKENS {
                let cause = "the game has more than the limit of 100,000 moves, words and remarks; split it";
                return Err(Fault::TooLarge.at(line.number, cause));
            }
            self.take_line(line)?;
        }
        Ok(self.ended.pop_front())
    }

    fn take_line(&mut self, mut line: Line) -> Result<(), ReadError> {
        if line.is_divider {
            return self.divide();
        }
        self.follows_gap |= line.is_empty;
        let has_moves = self.section.move_count > 0;
        if let [(Token::Field(Field::Result, text), _)] = &line.items[..]
            && !(has_moves && line.heads.is_empty() && (!self.follows_gap || self.section.is_result(text)))
        {
            line.heads.push((Head::Title, text.clone()));
            line.items.clear();
        }
        for (head, value) in line.heads {
            if let Head::List(Some(winner)) = head
                && self.ended.is_empty()
            {
                self.section.check_winner(winner, &line.items, line.number);
            }
            if self.section.ends_before(head, &value, self.follows_gap) {
                self.end_section()?;
            }
            self.section.set(head, value, line.number);
            self.follows_gap = false;
        }
        let ends_moves = |(token, _): &Item| match token {
            Token::Field(field, _) => *field == Field::Result || !self.follows_gap,
            _ => false,
        };
        if line.items.iter().any(|(token, _)| token.is_move()) {
            return self.take_moves(line.items);
        } else if self.section.move_count > 0 && line.items.iter().all(ends_moves) {
            self.section.extend(line.items);
        } else {
            self.carried.extend(line.items);
        }
        Ok(())
    }

    fn take_moves(&mut self, items: Vec<Item>) -> Result<(), ReadError> {
        let line = MoveLine::new([take(&mut self.carried), items].concat(), take(&mut self.follows_gap));
        if let Some(above) = self.section.empty_remark {
            let cause = "the moves below may be its remark; put them on this line, or within { }";
            self.section.draft.fail(above, cause);
        }
        // More lines than one game can have are a game each, and need not be held together.
        let overflows = self.section.move_count > MOST_MOVES
            && self.defaults.lines != Some(Lines::One)
            && line.is_bare
            && (line.is_long() || line.follows_gap || self.defaults.lines.is_some());
        if overflows || self.section.ends_above(&line) {
            self.section.is_overlong |= overflows;
            self.end_section()?;
            self.section.is_overlong = overflows;
        }
        self.section.push(line);
        Ok(())
    }

    /// A divider that follows no game only underlines a title.
    fn divide(&mut self) -> Result<(), ReadError> {
        let has_slip = self.carried.iter().any(|(token, _)| !matches!(token, Token::Field(..)));
        if has_slip || self.section.is_game() || self.section.draft.is_refused() {
            self.section.extend(take(&mut self.carried));
            self.end_section()?;
            self.inherited = (None, None);
        }
        Ok(())
    }

    fn end_file(&mut self) -> Result<(), ReadError> {
        self.divide()?;
        if self.section.has(Head::Link) && self.ended.is_empty() {
            self.end_section()?;
        }
        let rest = take(&mut self.section);
        let (Some(line), Some(game)) = (rest.first_line, self.ended.back_mut()) else { return Ok(()) };
        if game.header.names == Default::default() && rest.draft.header.names != game.header.names {
            game.header.names = rest.draft.header.names;
        } else {
            game.warn(line, "no moves follow, so the text from here on is left out");
        }
        Ok(())
    }

    fn end_section(&mut self) -> Result<(), ReadError> {
        let mut section = take(&mut self.section);
        self.inherited = (section.draft.size.or(self.inherited.0), section.draft.rule.or(self.inherited.1));
        (section.draft.size, section.draft.rule) = self.inherited;
        self.ended.extend(section.into_games(self.defaults)?);
        self.token_count = 0;
        Ok(())
    }
}
