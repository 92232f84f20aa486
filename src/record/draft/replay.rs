//! The replay that checks a draft's main line against the rules.

use super::Draft;
use super::growth::{OFF_BOARD, Step};
use crate::game::Outcome;
use crate::record::error::{Fault, NO_LINE, ReadError, Warnings};
use crate::record::{Defaults, Header, MOST_MOVES, NodeId, Record, Tree, sgf, text, words};
use crate::rules::{Foul, Illegal, Move, Position, Rule, SIZES, Stone};

impl Draft {
    pub fn replay(mut self, defaults: Defaults, warnings: &mut Warnings) -> Result<Record, ReadError> {
        for (list, line) in std::mem::take(&mut self.lists) {
            text::read_moves(&list, line, &mut self);
        }
        self.end_setup(None);
        let (rule, size) = (self.rule.or(defaults.rule), self.size.unwrap_or(defaults.board()));
        if self.is_full() {
            let cause = "it has more than the limit of 2 million nodes; split it";
            self.refuse(Fault::TooLarge.at(NO_LINE, cause));
        } else if !SIZES.contains(&size) {
            self.fail(NO_LINE, format!("no board has {size} lines; use a size from 5 to 20"));
        }
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let mut position = Position::new(size, rule.or(self.likely_rule).unwrap_or_default());
        if rule.is_none() && self.may_be_freestyle && self.plays_on_after_foul(&position) {
            position = Position::new(size, Rule::Freestyle);
            self.warn(NO_LINE, "play goes on after a forbidden move, so the rule is taken to be freestyle");
        }
        let doubt = self.doubt.take().filter(|_| rule.is_none());
        self.must_be_legal |= doubt.is_some();
        let played = self.play(&mut position);
        if let Some(doubt) = doubt.filter(|_| position.winner().is_none() || played.is_err()) {
            return Err(doubt);
        }
        let (length, outcome, opening) = (played?, self.judge(&position), self.opening_log(&position));
        // The event names a game that has no title, unless we wrote the game so.
        let event = self.tree.properties(Tree::ROOT).find(|&(name, _)| name == "EV" && !self.is_ours);
        let title = self.header.title.or_else(|| words::name(&sgf::unescape(event?.1)));
        let header = Header { outcome, opening, title, ..self.header };
        warnings.append(self.warnings);
        if self.wants_only_game {
            return Ok(Record { header, ..Record::new(position, outcome) });
        }
        self.tree.fit(size, position.rule());
        Ok(Record { header, tree: self.tree, length, position })
    }

    /// Returns how many steps of the main line the game has.
    fn play(&mut self, position: &mut Position) -> Result<usize, ReadError> {
        let end = self.end_before(self.main_line.len());
        self.set_up(Tree::ROOT, self.start_line, position)?;
        let mut number = 0;
        for index in 0..end {
            let (Step { node, stone, line }, is_last) = (self.main_line[index], index + 1 == end);
            let Some(played) = self.tree.played(node) else {
                self.set_up(node, line, position)?;
                continue;
            };
            number += 1;
            let (fault, why) = if let Some(stone) = stone.filter(|&stone| stone != position.to_move()) {
                let turn = format!("is {}'s on {}'s turn", stone.name(), stone.other().name());
                (Fault::OutOfTurn(number), turn + "; look for a missing move")
            } else {
                match position.play(played) {
                    Ok(()) => continue,
                    Err(Illegal::Forbidden(foul)) if is_last && self.loses_by(foul, played, line) => continue,
                    Err(why) => (Fault::Illegal(number, why), self.explain(why, position)),
                }
            };
            let name = if played == OFF_BOARD.into() { String::new() } else { format!(", {played},") };
            let error = fault.at(line, format!("move {number}{name} {why}"));
            let ends_game = is_last || position.finish().is_some();
            let has_game = position.board().stones().next().is_some();
            if !(self.is_library || ends_game && has_game && !self.must_be_legal) {
                return Err(error);
            }
            self.notify(error.with("the game is read up to there"));
            let length = self.end_before(index);
            *position = position.first(position.moves().len() - (index - length));
            return Ok(length);
        }
        if let Some(excess) = self.main_line.get(MOST_MOVES) {
            let cause = format!("the game has more than the limit of {MOST_MOVES} moves; remove its passes");
            return Err(Fault::Damaged.at(excess.line, cause));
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

    /// Whether a forbidden last move ends the game. Otherwise it is more likely a slip, or the wrong rule.
    fn loses_by(&mut self, foul: Foul, played: Move, line: u32) -> bool {
        let claim = self.claim.map(|(outcome, _)| outcome);
        let is_named = self.names_foul || claim == Some(Outcome::foul(None));
        if !is_named && !self.may_end_in_foul && claim.and_then(Outcome::winner) != Some(Stone::White) {
            return false;
        } else if !is_named {
            self.warn(line, format!("Black lost by {foul} at {played}, which is not among the moves"));
        }
        self.claim = Some((Outcome::foul(played.point()), line));
        true
    }

    fn set_up(&mut self, node: NodeId, line: u32, position: &mut Position) -> Result<(), ReadError> {
        let Some(setup) = self.tree.setup(node) else { return Ok(()) };
        let refusal = |cause| Fault::Damaged.at(line, cause);
        if !setup.edits.iter().all(|&(point, _)| position.board().contains(point)) {
            return Err(refusal(format!("a setup stone {}", self.explain(Illegal::OffBoard, position))));
        }
        let (has_moved, applied) = (!position.moves().is_empty(), setup.applied_to(position));
        *position = applied.map_err(|why| refusal(format!("in the setup, {why}; take a stone off")))?;
        if has_moved && position.moves().is_empty() {
            self.warn(line, "the board is edited in mid-game, so the game starts there");
        }
        Ok(())
    }

    /// Suggests a flag only where the file leaves room for it.
    fn explain(&self, why: Illegal, position: &Position) -> String {
        let (size, rule) = (position.size(), position.rule().name());
        let or_size = if self.size.is_none() { ", or give the right --size" } else { "" };
        let or_rule = if self.rule.is_none() { ", or give the right --rule" } else { "" };
        match why {
            Illegal::OffBoard => format!("is off the {size}×{size} board; correct it{or_size}"),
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
        if shown.is_none() && claim.is_declared() {
            return Some(claim);
        } else if shown.is_none_or(|shown| shown.winner() != claim.winner()) {
            let (said, truth) = (words::describe(Some(claim)), words::describe(shown));
            let cause = format!("the result tag ({said}) contradicts the moves ({truth}), and is ignored");
            self.warn(line, cause);
        }
        shown
    }
}
