//! A game as its file tells it, before the rules have seen it.

mod outline;
mod planting;
mod replay;
mod setup;

use super::error::{Fault, MOST_WARNINGS, ReadError, quote};
use super::words::{self, RuleName};
use super::{Header, MOST_MOVES, Notes, sgf};
use crate::game::{Name, Outcome, WinBy};
use crate::rules::{Rule, SIZES, Stone};
pub use outline::{Outline, OutlineNode, Place};

/// What a forbidden last move means, whatever result the file states.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum FoulEnding {
    /// More likely a slip, or the wrong rule.
    #[default]
    Slip,
    /// The end of the game, which is worth a warning.
    Likely,
    Stated,
}

#[derive(Default)]
pub struct Draft {
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    /// The format's usual rule, which yields to the user's.
    pub likely_rule: Option<Rule>,
    /// The likely rule gives way to freestyle if play goes on after a forbidden move.
    pub may_be_freestyle: bool,
    /// Its main line is one variation among many, so an illegal move only ends it.
    pub is_library: bool,
    pub wants_only_game: bool,
    /// Its outcome and opening are set by the replay, from the two fields below.
    pub header: Header,
    /// The opening rule and its turns, and their line.
    pub opening: Option<(String, u32)>,
    /// The result that the file states, and its line.
    pub claim: Option<(Outcome, u32)>,
    pub foul_ending: FoulEnding,
    /// The error to give unless a five, or a stated rule, shows that this is our game.
    pub doubt: Option<ReadError>,
    /// It could be Go, where play goes on after a five and returns to a point.
    pub must_be_legal: bool,
    pub outline: Outline,
    warnings: Vec<ReadError>,
    /// Past those that are kept.
    more_warnings: usize,
    notice: Option<ReadError>,
    /// Kept until the replay, so that one bad game does not hide the others of a collection.
    fault: Option<ReadError>,
}

impl Draft {
    /// For what a binary file says.
    pub const NO_LINE: u32 = 0;

    pub fn moves(&self) -> &[OutlineNode] {
        self.outline.main_line()
    }

    /// For formats without variations. One move past the limit is kept, so that the replay meets it.
    pub fn push(&mut self, place: Place, stone: Option<Stone>, line: u32) {
        if self.moves().len() <= MOST_MOVES {
            self.outline.push(Some(place), stone, line);
        }
    }

    /// A stone of a start that is given as such.
    pub fn put_named(&mut self, name: &str, stone: Stone, line: u32) {
        match words::fold(name).parse() {
            Ok(point) => self.outline.edit(Place::Named(point), Some(stone), line),
            Err(_) => self.fail(line, format!("the stone {} is not a point; write it like h8", quote(name))),
        }
    }

    pub fn set_turn(&mut self, text: &str, line: u32) {
        match words::side(text) {
            Some(stone) => self.outline.give_turn(stone, line),
            None => self.fail(line, format!("the side to move is {}; write B or W", quote(text))),
        }
    }

    pub fn warn(&mut self, line: u32, cause: String) {
        self.add_warning(ReadError::at(line, cause));
    }

    /// A warning that a screen gives too.
    pub fn notify(&mut self, warning: ReadError) {
        self.notice = Some(warning.clone());
        self.add_warning(warning);
    }

    fn add_warning(&mut self, warning: ReadError) {
        if self.warnings.contains(&warning) {
            return;
        }
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning);
        } else {
            self.more_warnings += 1;
        }
    }

    pub fn fail(&mut self, line: u32, cause: String) {
        self.refuse(ReadError::at(line, cause));
    }

    /// The first error is the one that counts.
    pub fn refuse(&mut self, error: ReadError) {
        self.fault.get_or_insert(error);
    }

    pub fn refused(error: ReadError) -> Self {
        Self { fault: Some(error), ..Self::default() }
    }

    pub fn is_refused(&self) -> bool {
        self.fault.is_some()
    }

    pub fn set_size(&mut self, text: &str, line: u32) {
        match words::size(text).filter(|size| SIZES.contains(size)) {
            Some(size) if self.size.is_some_and(|earlier| earlier != size) => {
                self.fail(line, "the game has two different sizes; remove one".into());
            }
            Some(size) => self.size = Some(size),
            None => self.fail(line, format!("the size is {}; use a square board from 5 to 20", quote(text))),
        }
    }

    pub fn set_rule(&mut self, text: &str, line: u32) {
        let name = quote(text);
        let ignored =
            |why| format!("the rule {name} is {why} and is ignored; give --rule if it is not freestyle");
        match words::rule(text) {
            RuleName::Ours(rule) => {
                if words::names_opening(text) {
                    self.keep("XR", text);
                }
                if self.rule.replace(rule).is_some_and(|earlier| earlier != rule) {
                    self.doubt_rule(
                        line,
                        format!("the game has two different rules, and {name} is taken; remove one"),
                    );
                }
            }
            RuleName::Vague => {}
            RuleName::OtherGame => {
                let cause = format!(
                    "the rule {name} is another game's; only freestyle, standard and renju can be read"
                );
                self.refuse(ReadError::at(line, cause).of(Fault::OtherGame));
            }
            RuleName::Ambiguous => self.doubt_rule(line, ignored("ambiguous")),
            RuleName::Go | RuleName::Unknown => self.doubt_rule(line, ignored("unknown")),
        }
    }

    fn doubt_rule(&mut self, line: u32, cause: String) {
        self.notify(ReadError::at(line, cause).of(Fault::UnclearRule));
    }

    pub fn set_result(&mut self, text: &str, line: u32) {
        let mover = self.outline.first_mover().after(self.moves().len());
        let resignation = || {
            (words::is_resignation(text) && !self.moves().is_empty())
                .then_some(Outcome::loss(mover, WinBy::Surrender))
        };
        let cause = match (words::result(text, &self.header.names).or_else(resignation), self.claim) {
            (None, _) if words::is_no_result(text) => return,
            (None, _) => {
                self.remark(text);
                format!(
                    "the result {} is unclear, and is kept only as a remark; write 1-0, 0-1 or 1/2-1/2",
                    quote(text)
                )
            }
            (Some(outcome), Some((earlier, _))) if earlier.winner() != outcome.winner() => {
                self.claim = None;
                "the game has two different results, and both are ignored; remove one".into()
            }
            (Some(outcome), _) => return self.claim = Some((outcome, line)),
        };
        self.notify(ReadError::at(line, cause).of(Fault::UnclearResult));
    }

    /// A second one becomes a remark.
    pub fn add_title(&mut self, text: &str) {
        match self.header.title {
            None => self.header.title = words::name(text),
            Some(_) => self.remark(text),
        }
    }

    /// On the last move, or on the start.
    pub fn remark(&mut self, text: &str) {
        self.outline.note(self.outline.current(), Notes { comment: text.trim().into(), ..Notes::default() });
    }

    /// What another format says of the game, as a property of SGF's root.
    pub fn keep(&mut self, property: &str, text: &str) {
        if let Some(value) = words::name(text) {
            self.keep_on(0, property, &sgf::escape(&value));
        }
    }

    pub fn keep_on(&mut self, node: u32, property: &str, escaped: &str) {
        self.outline
            .note(node, Notes { unknown: vec![(property.into(), escaped.into())], ..Notes::default() });
    }

    pub fn set_name(&mut self, stone: Stone, text: &str) {
        self.header.names[stone] = words::name(text).map(Name::from);
    }
}
