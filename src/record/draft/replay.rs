//! The replay that checks a draft's main line against the rules.

use super::growth::{OFF_BOARD, Step};
use super::{Draft, FoulEnding};
use crate::game::{Outcome, WinBy};
use crate::record::error::{Fault, ReadError, Warnings};
use crate::record::{Defaults, Header, MOST_MOVES, Record, Tree, sgf, words};
use crate::rules::{Illegal, Move, Position, Rule, SIZES, Stone};

impl Draft {
    pub fn replay(mut self, defaults: Defaults, warnings: &mut Warnings) -> Result<Record, ReadError> {
        self.end_setup(None);
        let (rule, size) = (self.rule.or(defaults.rule), self.size.unwrap_or(defaults.board()));
        if let Some(fault) = self.fault {
            return Err(fault);
        } else if self.is_full() {
            let cause = "it has more than the limit of 2 million nodes; split it";
            return Err(ReadError::new(cause).of(Fault::TooLarge));
        } else if !SIZES.contains(&size) {
            return Err(ReadError::new(format!("no board has {size} lines; use a size from 5 to 20")));
        }
        let mut position = Position::new(size, rule.or(self.likely_rule).unwrap_or_default());
        if rule.is_none() && self.may_be_freestyle && self.plays_on_after_foul(&position) {
            position = Position::new(size, Rule::Freestyle);
            let cause = "play goes on after a forbidden move, so the rule is taken to be freestyle";
            self.warn(Self::NO_LINE, cause);
        }
        let doubt = self.doubt.take().filter(|_| rule.is_none());
        self.must_be_legal |= doubt.is_some();
        let played = self.play(&mut position);
        if let Some(doubt) = doubt.filter(|_| position.winner().is_none() || played.is_err()) {
            return Err(doubt.of(Fault::OtherGame));
        }
        let length = self.main_line[..played?].last().map_or(0, |end| self.tree.depth(end.node));
        let (outcome, opening) = (self.judge(&position), self.opening_log(&position));
        let title = self.header.title.take().or_else(|| self.event());
        let header = Header { outcome, opening, title, ..self.header };
        warnings.append(self.warnings);
        if self.wants_only_game {
            return Ok(Record { header, ..Record::new(position, outcome) });
        }
        self.tree.fit(size, position.rule());
        Ok(Record { header, tree: self.tree, length, position })
    }

    /// It names a game that has no title, unless we wrote the game so.
    fn event(&self) -> Option<String> {
        let (_, event) = self.tree.notes(Tree::ROOT)?.unknown.iter().find(|(name, _)| name == "EV")?;
        words::name(&sgf::unescape(event)).filter(|_| !self.is_ours)
    }

    /// Returns how many steps of the main line the game has.
    fn play(&mut self, position: &mut Position) -> Result<usize, ReadError> {
        let end = self.end_before(self.main_line.len());
        self.set_up(Step { node: Tree::ROOT, stone: None, line: self.start_line }, position)?;
        let mut number = 0;
        for index in 0..end {
            let (step, is_last) = (self.main_line[index], index + 1 == end);
            let Some(played) = self.tree.played(step.node) else {
                self.set_up(step, position)?;
                continue;
            };
            number += 1;
            let Err(why) = self.play_move(number, played, step, position, is_last) else { continue };
            let ends_game = is_last || position.finish().is_some();
            let has_game = position.board().stones().next().is_some();
            if !(self.is_library || ends_game && has_game && !self.must_be_legal) {
                return Err(why);
            }
            self.notify(why.with("(the game is read up to there)"));
            while position.moves().last() == Some(&Move::Pass) {
                position.undo();
            }
            return Ok(self.end_before(index));
        }
        if let Some(excess) = self.main_line.get(MOST_MOVES) {
            let cause = format!("the game has more than the limit of {MOST_MOVES} moves; remove its passes");
            return Err(ReadError::at(excess.line, cause));
        }
        // Two passes are how a game of Renju is drawn, and its result says so.
        let is_draw = self.main_line.len() == end + 2 && matches!(self.claim, Some((Outcome::AGREED, _)));
        if let Some(pass) = self.main_line.get(end).filter(|_| !is_draw) {
            self.warn(pass.line, "the passes at the end are left out of the game's moves");
        }
        Ok(end)
    }

    /// How many steps come before this one, without the passes at their end.
    fn end_before(&self, index: usize) -> usize {
        let is_no_pass = |step: &Step| self.tree.played(step.node) != Some(Move::Pass);
        self.main_line[..index].iter().rposition(is_no_pass).map_or(0, |last| last + 1)
    }

    fn plays_on_after_foul(&self, empty: &Position) -> bool {
        let moves: Vec<Move> = self.main_line.iter().map_while(|step| self.tree.played(step.node)).collect();
        let played = Position::after(empty.size(), empty.rule(), &moves);
        matches!(played, Err((ply, Illegal::Forbidden(_))) if ply + 1 < moves.len())
    }

    fn play_move(
        &mut self,
        number: usize,
        played: Move,
        Step { stone, line, .. }: Step,
        position: &mut Position,
        is_last: bool,
    ) -> Result<(), ReadError> {
        let refusal = |why: String, fault| {
            let name = if played == OFF_BOARD.into() { String::new() } else { format!(", {played},") };
            Err(ReadError::at(line, format!("move {number}{name} {why}")).of(fault))
        };
        if let Some(stone) = stone.filter(|&stone| stone != position.to_move()) {
            let why =
                format!("is {}'s on {}'s turn; look for a missing move", stone.name(), stone.other().name());
            return refusal(why, Fault::OutOfTurn(number));
        }
        match position.play(played) {
            Ok(()) => {}
            Err(Illegal::Forbidden(foul)) if is_last && self.foul_ending() != FoulEnding::Slip => {
                if self.foul_ending() == FoulEnding::Likely {
                    self.warn(
                        line,
                        format!("Black lost by {foul} at {played}, which is not among the moves"),
                    );
                }
                self.claim = Some((Outcome::foul(played.point()), line));
            }
            Err(why) => return refusal(self.explain(why, position), Fault::Illegal(number, why)),
        }
        Ok(())
    }

    fn foul_ending(&self) -> FoulEnding {
        match self.claim {
            Some((Outcome::Win { by: WinBy::Foul { .. }, .. }, _)) => FoulEnding::Stated,
            Some((Outcome::Win { stone: Stone::White, .. }, _)) => self.foul_ending.max(FoulEnding::Likely),
            _ => self.foul_ending,
        }
    }

    fn set_up(&mut self, Step { node, line, .. }: Step, position: &mut Position) -> Result<(), ReadError> {
        let Some(setup) = self.tree.setup(node) else { return Ok(()) };
        if !setup.edits.iter().all(|&(point, _)| position.board().contains(point)) {
            return Err(ReadError::at(
                line,
                format!("a setup stone {}", self.explain(Illegal::OffBoard, position)),
            ));
        }
        let has_moved = !position.moves().is_empty();
        let applied = setup.applied_to(position);
        *position =
            applied.map_err(|why| ReadError::at(line, format!("in the setup, {why}; take a stone off")))?;
        if has_moved && position.moves().is_empty() {
            self.warn(line, "the board is edited in mid-game, so the game starts there");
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
