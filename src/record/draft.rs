//! A game as its file tells it, and the replay that checks it against the rules.

use super::error::{MOST_WARNINGS, ReadError, Warnings, quote};
use super::words::{self, RuleName};
use super::{Defaults, Record};
use crate::game::{Name, Outcome, WinBy};
use crate::rules::{ByStone, Finish, Illegal, Point, Position, Rule, SIZES, Stone};

const USUAL_SIZE: u8 = 15;
const MOST_GAMES: usize = 100_000;
/// One more than the largest board holds, so that the replay still meets the move at fault.
const MOST_MOVES: usize = *SIZES.end() as usize * *SIZES.end() as usize + 1;

#[derive(Clone, Copy)]
pub enum Place {
    Named(Point),
    /// Column and row, from 0 at the top left.
    FromTop(u8, u8),
    Pass,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub place: Place,
    /// Where the file says whose move it is.
    pub stone: Option<Stone>,
    pub line: u32,
}

#[derive(Default)]
pub struct Draft {
    pub size: Option<u8>,
    pub rule: Option<Rule>,
    /// The format's usual rule, which yields to the user's.
    pub likely_rule: Option<Rule>,
    pub names: ByStone<Option<Name>>,
    pub comments: Vec<(usize, String)>,
    /// The result that the file states, and its line.
    pub claim: Option<(Outcome, u32)>,
    /// A referee program wrote the file, so a forbidden last move is how the game ended.
    pub refereed: bool,
    /// The error to give unless a five, or a stated rule, shows that this is our game.
    pub doubt: Option<ReadError>,
    moves: Vec<Move>,
    warnings: Vec<ReadError>,
    /// Kept until the replay, so that one bad game does not hide the others of a collection.
    fault: Option<ReadError>,
}

impl Draft {
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn push(&mut self, place: Place, stone: Option<Stone>, line: u32) {
        if self.moves.len() < MOST_MOVES {
            self.moves.push(Move { place, stone, line });
        }
    }

    pub fn warn(&mut self, line: u32, cause: String) {
        let warning = ReadError::at(line, cause);
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn fail(&mut self, line: u32, cause: String) {
        self.fault.get_or_insert(ReadError::at(line, cause));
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
        match words::rule(text) {
            RuleName::Ours(rule) => self.rule = Some(rule),
            RuleName::Vague => {}
            RuleName::OtherGame => self.fail(
                line,
                format!("the rule {name} is another game's; only freestyle, standard and renju can be read"),
            ),
            RuleName::Go | RuleName::Unknown => self.warn(
                line,
                format!("the rule {name} is unknown and is ignored; give --rule if it is not freestyle"),
            ),
        }
    }

    pub fn set_result(&mut self, text: &str, line: u32) {
        match words::result(text) {
            Some(outcome) => self.claim = Some((outcome, line)),
            None if words::is_no_result(text) => {}
            None => self.warn(line, format!("the result {} is unknown and is ignored", quote(text))),
        }
    }

    pub fn set_name(&mut self, stone: Stone, text: &str) {
        self.names[stone] = words::name(text).map(Name::from);
    }

    /// Adds this game to those of its file.
    pub fn file(self, drafts: &mut Vec<Self>) -> Result<(), ReadError> {
        if drafts.len() == MOST_GAMES {
            return Err(ReadError::new("it has more than the limit of 100,000 games; split it"));
        }
        drafts.push(self);
        Ok(())
    }

    pub fn replay(mut self, defaults: Defaults, warnings: &mut Warnings) -> Result<Record, ReadError> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let rule = self.rule.or(defaults.rule);
        let size = self.size.or(defaults.size).unwrap_or(USUAL_SIZE);
        if !SIZES.contains(&size) {
            return Err(ReadError::new(format!("no board has {size} lines; use a size from 5 to 20")));
        }
        let mut position = Position::new(size, rule.or(self.likely_rule).unwrap_or_default());
        let played = self.play(&mut position);
        let has_five = matches!(position.finish(), Some(Finish::Five { .. }));
        if let Some(doubt) = self.doubt.take().filter(|_| rule.is_none() && !(has_five && played.is_ok())) {
            return Err(doubt);
        }
        played?;
        let outcome = self.judge(&position);
        self.warnings.into_iter().for_each(|warning| warnings.add(warning));
        // Comments on passes, or on a forbidden move, go to the last stone.
        self.comments.iter_mut().for_each(|(ply, _)| *ply = position.moves().len().min(*ply));
        Ok(Record { position, outcome, names: self.names, comments: self.comments })
    }

    fn play(&mut self, position: &mut Position) -> Result<(), ReadError> {
        let moves = std::mem::take(&mut self.moves);
        let size = position.size();
        // Before FF[4], SGF wrote a pass as `tt`.
        let is_pass = |place| matches!((place, size), (Place::Pass, _) | (Place::FromTop(19, 19), ..20));
        let count = moves.iter().rposition(|step| !is_pass(step.place)).map_or(0, |last| last + 1);
        for (number, &Move { place, stone, line }) in (1..).zip(&moves[..count]) {
            let refuse = |why: &str| Err(ReadError::at(line, format!("move {number}{why}")));
            let point = match place {
                Place::Named(point) => point,
                Place::FromTop(col, row) if col.max(row) < size => Point::new(col, size - 1 - row),
                _ if is_pass(place) => {
                    return refuse(" is a pass, which only the end of a game may have; cut the game there");
                }
                _ => return refuse(&format!(" {}", self.explain(Illegal::OffBoard, position))),
            };
            if let Some(stone) = stone.filter(|&stone| stone != position.to_move()) {
                let (mover, due) = (stone.name(), stone.other().name());
                return refuse(&format!(", {point}, is {mover}'s on {due}'s turn; look for a missing move"));
            }
            match position.play(point) {
                Ok(()) => {}
                Err(Illegal::Forbidden(foul)) if number == count && self.lost_by_foul() => {
                    self.claim = Some((Outcome::loss(Stone::Black, WinBy::Surrender), line));
                    self.warn(line, format!("Black lost by {foul} at {point}, which is read as a surrender"));
                }
                Err(why) => return refuse(&format!(", {point}, {}", self.explain(why, position))),
            }
        }
        if moves.len() == MOST_MOVES {
            return Err(ReadError::at(moves[0].line, "the game has more than 400 moves; remove its passes"));
        } else if let Some(pass) = moves.get(count) {
            self.warn(pass.line, "the passes at the end are left out".into());
        }
        Ok(())
    }

    fn lost_by_foul(&self) -> bool {
        self.refereed || self.claim.is_some_and(|(claim, _)| claim.winner() == Some(Stone::White))
    }

    /// Suggests a flag only where the file leaves room for it.
    fn explain(&self, why: Illegal, position: &Position) -> String {
        let (size, rule) = (position.size(), position.rule().name());
        let or = |silent: bool, flag| if silent { flag } else { "" };
        let or_rule = or(self.rule.is_none(), ", or give the right --rule");
        match why {
            Illegal::OffBoard => {
                let or_size = or(self.size.is_none(), ", or give the right --size");
                format!("is off the {size}×{size} board; correct it{or_size}")
            }
            Illegal::Occupied => "is illegal: that point is taken; correct it".into(),
            Illegal::GameOver => {
                format!("comes after the game is over under the {rule} rule; end the game there{or_rule}")
            }
            Illegal::Forbidden(_) => format!("is illegal: {why}; correct it{or_rule}"),
        }
    }

    /// The stones outrank the file's word; only they can show a five or a full board.
    fn judge(&mut self, position: &Position) -> Option<Outcome> {
        let shown = Outcome::of(position);
        let Some((claim, line)) = self.claim else { return shown };
        let contradicted = match shown {
            Some(shown) => shown.winner() != claim.winner(),
            None if claim.is_declared() => return Some(claim),
            None => true,
        };
        if contradicted {
            let (said, truth) = (words::describe(Some(claim)), words::describe(shown));
            self.warn(
                line,
                format!("the result tag ({said}) contradicts the moves ({truth}), and is ignored"),
            );
        }
        shown
    }
}
