//! The replay that checks a draft's main line against the rules.

use super::outline::{MOST_NODES, OutlineNode, Place};
use super::{Draft, FoulEnding};
use crate::game::{Outcome, WinBy};
use crate::record::error::{Fault, ReadError, Warnings};
use crate::record::{Defaults, Header, MOST_MOVES, Record, words};
use crate::rules::{Illegal, Move, Position, Rule, SIZES, Stone};

const USUAL_SIZE: u8 = 15;

impl Draft {
    pub fn replay(mut self, defaults: Defaults, warnings: &mut Warnings) -> Result<Record, ReadError> {
        if let Some(fault) = self.fault {
            return Err(fault);
        } else if self.outline.is_full() {
            let millions = MOST_NODES / 1_000_000;
            let cause = format!("it has more than the limit of {millions} million nodes; split it");
            return Err(ReadError::new(cause).of(Fault::TooLarge));
        }
        let rule = self.rule.or(defaults.rule);
        let size = self.size.or(defaults.size).unwrap_or(USUAL_SIZE);
        if !SIZES.contains(&size) {
            return Err(ReadError::new(format!("no board has {size} lines; use a size from 5 to 20")));
        }
        let mut position = Position::new(size, rule.or(self.likely_rule).unwrap_or_default());
        if rule.is_none() && self.may_be_freestyle && self.plays_on_after_foul(&position) {
            position = Position::new(size, Rule::Freestyle);
            self.warn(
                Self::NO_LINE,
                "play goes on after a forbidden move, so the rule is taken to be freestyle".into(),
            );
        }
        self.doubt.take_if(|_| rule.is_some());
        self.must_be_legal |= self.doubt.is_some();
        let played = self.play(&mut position);
        let has_five = position.winner().is_some();
        if let Some(doubt) = self.doubt.take().filter(|_| !(has_five && played.is_ok())) {
            return Err(doubt.of(Fault::OtherGame));
        }
        let end = played?;
        let outcome = self.judge(&position);
        let opening = self.opening_log(&position);
        let title = self.header.title.take().or_else(|| self.outline.event());
        let header = Header { outcome, opening, title, ..std::mem::take(&mut self.header) };
        let planted = if self.wants_only_game { None } else { self.tree(size, position.rule(), end) };
        warnings.notice = self.notice;
        self.warnings.into_iter().for_each(|warning| warnings.add(warning));
        warnings.count += self.more_warnings;
        Ok(match planted {
            Some((tree, length)) => Record { header, tree, length, position },
            None => Record { header, ..Record::new(position, outcome) },
        })
    }

    /// Returns the node at which the game ends.
    fn play(&mut self, position: &mut Position) -> Result<usize, ReadError> {
        let nodes = self.moves().to_vec();
        if let Some(excess) = nodes.get(MOST_MOVES) {
            let cause = format!("the game has more than the limit of {MOST_MOVES} moves; remove its passes");
            self.fault = Some(ReadError::at(excess.line, cause));
        }
        let size = position.size();
        let end_of = |line: &[OutlineNode]| {
            line.iter().rposition(|step| !step.is_pass(size)).map_or(0, |last| last + 1)
        };
        let end = end_of(&nodes);
        self.set_up(0, position, false)?;
        let mut number = 0;
        let mut has_moved = false;
        for (node, step) in (1..).zip(&nodes[..end]) {
            let Some(place) = step.place else {
                self.set_up(node as u32, position, has_moved)?;
                continue;
            };
            number += 1;
            has_moved = true;
            let Err(why) = self.play_move(number, place, step, position, node == end) else { continue };
            let ends_game = node == end || position.finish().is_some();
            let has_game = position.board().stones().next().is_some();
            if !(self.is_library || ends_game && has_game && !self.must_be_legal) {
                return Err(why);
            }
            self.notify(why.with("(the game is read up to there)"));
            while position.moves().last() == Some(&Move::Pass) {
                position.undo();
            }
            return Ok(end_of(&nodes[..node - 1]));
        }
        // Two passes are how a game of Renju is drawn, and its result says so.
        let is_draw_by_passes = nodes.len() == end + 2 && matches!(self.claim, Some((Outcome::AGREED, _)));
        if let Some(pass) = nodes.get(end).filter(|_| !is_draw_by_passes) {
            self.warn(pass.line, "the passes at the end are left out of the game's moves".into());
        }
        self.fault.take().map_or(Ok(end), Err)
    }

    fn plays_on_after_foul(&self, empty: &Position) -> bool {
        let moves: Vec<Move> = self.moves().iter().map_while(|step| step.place?.on(empty.size())).collect();
        let played = Position::after(empty.size(), empty.rule(), &moves);
        matches!(played, Err((ply, Illegal::Forbidden(_))) if ply + 1 < moves.len())
    }

    fn play_move(
        &mut self,
        number: usize,
        place: Place,
        step: &OutlineNode,
        position: &mut Position,
        is_last: bool,
    ) -> Result<(), ReadError> {
        let refusal =
            |what: String, fault| Err(ReadError::at(step.line, format!("move {number}{what}")).of(fault));
        let played = match (place.on(position.size()), place) {
            (Some(played), _) => played,
            (None, Place::Named(point)) => point.into(),
            (None, _) => {
                let what = format!(" {}", self.explain(Illegal::OffBoard, position));
                return refusal(what, Fault::Illegal(number, Illegal::OffBoard));
            }
        };
        if let Some(stone) = step.stone.filter(|&stone| stone != position.to_move()) {
            let (mover, due) = (stone.name(), stone.other().name());
            let what = format!(", {played}, is {mover}'s on {due}'s turn; look for a missing move");
            return refusal(what, Fault::OutOfTurn(number));
        }
        match position.play(played) {
            Ok(()) => Ok(()),
            Err(Illegal::Forbidden(foul)) if is_last && self.foul_ending() != FoulEnding::Slip => {
                if self.foul_ending() == FoulEnding::Likely {
                    self.warn(
                        step.line,
                        format!("Black lost by {foul} at {played}, which is not among the moves"),
                    );
                }
                self.claim = Some((Outcome::foul(played.point()), step.line));
                Ok(())
            }
            Err(why) => {
                refusal(format!(", {played}, {}", self.explain(why, position)), Fault::Illegal(number, why))
            }
        }
    }

    fn foul_ending(&self) -> FoulEnding {
        match self.claim {
            Some((Outcome::Win { by: WinBy::Foul { .. }, .. }, _)) => FoulEnding::Stated,
            Some((Outcome::Win { stone: Stone::White, .. }, _)) => self.foul_ending.max(FoulEnding::Likely),
            _ => self.foul_ending,
        }
    }

    fn set_up(&mut self, node: u32, position: &mut Position, has_moved: bool) -> Result<(), ReadError> {
        let Some(edits) = self.outline.edits.get(&node) else { return Ok(()) };
        let (line, stated_turn) = (edits.line, edits.to_move);
        let (blacks, whites) = (edits.count(Stone::Black), edits.count(Stone::White));
        let Some(setup) = self.outline.setup(node, position.size(), has_moved.then(|| position.to_move()))
        else {
            let why = self.explain(Illegal::OffBoard, position);
            return Err(ReadError::at(line, format!("a setup stone {why}")));
        };
        if let Some(point) = edits.contested_point(position.size()) {
            return Err(ReadError::at(line, format!("the setup has both colours on {point}; remove one")));
        }
        let mover = setup.to_move.name();
        let is_guess = !has_moved && stated_turn.or(self.outline.next_mover(node)).is_none();
        if stated_turn.is_some_and(|stated| stated != setup.to_move) {
            self.warn(
                line,
                format!("the next move is {mover}'s, so the side to move that is stated is ignored"),
            );
        } else if is_guess && blacks != whites && blacks != whites + 1 {
            self.warn(line, format!("the setup does not say who is to move; it is taken to be {mover}"));
        }
        *position = setup
            .applied_to(position)
            .map_err(|why| ReadError::at(line, format!("in the setup, {why}; take a stone off")))?;
        if has_moved && position.moves().is_empty() {
            self.warn(line, "the board is edited in mid-game, so the game starts there".into());
        }
        Ok(())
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
