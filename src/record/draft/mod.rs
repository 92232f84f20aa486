//! A game as its file tells it, before the rules have seen it.

mod growth;
mod replay;

use super::error::{Fault, ReadError, Warnings, quote};
use super::words::{self, RuleName};
use super::{Header, NodeId, Notes, Tree, sgf};
use crate::game::{Outcome, WinBy};
use crate::rules::{Rule, SIZES, Stone};
pub use growth::{Cursor, OFF_BOARD, from_top};
use growth::{Edits, Step};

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
    /// In this format a forbidden last move is no slip, whatever result the file states.
    pub may_end_in_foul: bool,
    /// The result speaks of such a move, so that needs no warning.
    pub names_foul: bool,
    /// The error to give unless a five, or a stated rule, shows that this is our game.
    pub doubt: Option<ReadError>,
    /// It could be Go, where play goes on after a five and returns to a point.
    pub must_be_legal: bool,
    /// The text is our own, written from a record that was in memory. No limit is needed.
    pub is_ours: bool,
    /// Its size and its rule are set by the replay, and until then it may have points off the board.
    pub tree: Tree,
    /// Typed moves and their first line, which wait for the replay: most games of a database are only counted.
    pub lists: Vec<(String, u32)>,
    pub cursor: Cursor,
    pub main_line: Vec<Step>,
    /// The main line has ended.
    pub has_branched: bool,
    edits: Option<Edits>,
    /// That of the root's setup.
    start_line: u32,
    /// Setups, marks and notes count too, since a few bytes can spell hundreds.
    node_count: usize,
    warnings: Warnings,
    /// Kept until the replay, so that one bad game does not hide the others of a collection.
    fault: Option<ReadError>,
}

impl Draft {
    /// A stone of a start that is given as such.
    pub fn put_named(&mut self, name: &str, stone: Stone, line: u32) {
        match words::fold(name).parse() {
            Ok(point) => self.edit(point, Some(stone), line),
            Err(_) => self.fail(line, format!("the stone {} is not a point; write it like h8", quote(name))),
        }
    }

    pub fn warn(&mut self, line: u32, cause: impl Into<String>) {
        self.warnings.add(Fault::Damaged.at(line, cause));
    }

    /// A warning that a screen gives too.
    pub fn notify(&mut self, warning: ReadError) {
        self.warnings.notice = Some(warning.clone());
        self.warnings.add(warning);
    }

    pub fn fail(&mut self, line: u32, cause: impl Into<String>) {
        self.refuse(Fault::Damaged.at(line, cause));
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
                self.fail(line, "the game has two different sizes; remove one");
            }
            Some(size) => self.size = Some(size),
            None => self.fail(line, format!("the size is {}; use a square board from 5 to 20", quote(text))),
        }
    }

    pub fn set_rule(&mut self, text: &str, line: u32) {
        let (name, cure) = (quote(text), "give --rule if it is not freestyle");
        let doubt = match words::rule(text) {
            RuleName::Ours(rule) => {
                if words::names_opening(text) {
                    self.keep("XR", text);
                }
                if self.rule.replace(rule).is_none_or(|earlier| earlier == rule) {
                    return;
                }
                format!("the game has two different rules, and {name} is taken; remove one")
            }
            RuleName::Vague => return,
            RuleName::OtherGame => {
                let cause = format!("the rule {name} is another game's; give freestyle, standard or renju");
                return self.refuse(Fault::OtherGame.at(line, cause));
            }
            RuleName::Ambiguous => format!("the rule {name} is ambiguous and is ignored; {cure}"),
            RuleName::Go | RuleName::Unknown => format!("the rule {name} is unknown and is ignored; {cure}"),
        };
        self.notify(Fault::UnclearRule.at(line, doubt));
    }

    pub fn set_result(&mut self, text: &str, line: u32) {
        let resigns = words::is_resignation(text) && !self.main_line.is_empty();
        let resignation = resigns.then(|| Outcome::loss(self.to_move(), WinBy::Surrender));
        let cause = match (words::result(text, &self.header.names).or(resignation), self.claim) {
            (None, _) if words::is_no_result(text) => return,
            (None, _) => {
                self.remark(text);
                let cure = "write 1-0, 0-1 or 1/2-1/2";
                format!("the result {} is unclear, and is kept only as a remark; {cure}", quote(text))
            }
            (Some(outcome), Some((earlier, _))) if earlier.winner() != outcome.winner() => {
                self.claim = None;
                "the game has two different results, and both are ignored; remove one".into()
            }
            (Some(outcome), _) => return self.claim = Some((outcome, line)),
        };
        self.notify(Fault::UnclearResult.at(line, cause));
    }

    /// On the last move, or on the start.
    pub fn remark(&mut self, text: &str) {
        self.note(self.cursor.node, Notes { comment: text.trim().into(), ..Notes::default() });
    }

    /// What another format says of the game, as a property of SGF's root.
    pub fn keep(&mut self, property: &str, text: &str) {
        if let Some(value) = words::name(text) {
            self.keep_on(Tree::ROOT, property, &sgf::escape(&value));
        }
    }

    pub fn keep_on(&mut self, node: NodeId, property: &str, escaped: &str) {
        self.note(node, Notes { unknown: vec![(property.into(), escaped.into())], ..Notes::default() });
    }
}
