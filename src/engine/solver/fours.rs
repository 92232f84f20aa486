//! Finds a VCF (victory by continuous fours), depth first.

use super::estimate::pairs;
use super::prover::Prover;
use super::tree::{Plies, Proof, ProofStatus, ProofTurn};
use crate::engine::board::SearchBoard;
use crate::engine::grid::Cell;
use crate::engine::shape::RowKind;
use crate::engine::threat::Threat;

/// The most fours that a quick look tries.
const QUICK_NODES: u64 = 40;

pub enum Fours {
    Win(FourLine),
    None,
    /// Some fours were not tried.
    Unsure,
}

/// Fours and their blocks, ending in a four that cannot be stopped. Empty if there is a five to make.
pub struct FourLine(pub Vec<Cell>);

impl FourLine {
    /// In plies, with the five.
    pub fn length(&self) -> u16 {
        if self.0.is_empty() { 1 } else { self.0.len() as u16 + 2 }
    }
}

struct VcfSearch {
    /// Try only the fours that build on the one before.
    is_quick: bool,
    last_node: u64,
    has_skipped: bool,
    /// The winning line, last move first.
    line: Vec<Cell>,
}

impl Prover<'_> {
    /// Cheap enough for every position, and finds most wins.
    pub fn quick_fours(&mut self, plies: Plies) -> Fours {
        self.search_vcf(plies, true, QUICK_NODES)
    }

    /// Tries every four in every order, for up to `nodes`. A later call goes on where this one gave up.
    pub fn all_fours(&mut self, plies: Plies, nodes: u64) -> Fours {
        let last_node = self.nodes().saturating_add(nodes);
        let mut found = self.quick_fours(plies);
        if matches!(found, Fours::Unsure) {
            found = self.search_vcf(plies, false, nodes / 2);
        }
        if !matches!(found, Fours::Unsure) {
            return found;
        }
        // Among many idle fours a wrong start can take for ever, so the other half goes on short wins.
        for shorter in (3..plies.0).step_by(2) {
            let found = self.search_vcf(Plies(shorter), false, last_node.saturating_sub(self.nodes()));
            if !matches!(found, Fours::None) {
                return found;
            }
        }
        Fours::Unsure
    }

    /// Keeps a VCF as a proof, so that its line can be read later.
    pub fn record_fours(&mut self, line: &FourLine) -> ProofStatus {
        for (ply, &cell) in line.0.iter().enumerate() {
            if ply % 2 == 0 {
                let proof = Proof::of_attack(cell, line.length() - ply as u16 - 1);
                self.table.add_proof(self.key(ProofTurn::Attacker), proof);
            }
            self.board.play(cell);
        }
        line.0.iter().for_each(|_| self.board.undo());
        ProofStatus::Proved(line.length())
    }

    fn search_vcf(&mut self, plies: Plies, is_quick: bool, nodes: u64) -> Fours {
        if plies.0 > 0 && self.board.count(self.board.to_move(), Threat::Five) > 0 {
            return Fours::Win(FourLine(Vec::new()));
        }
        let last_node = self.nodes().saturating_add(nodes);
        let mut vcf = VcfSearch { is_quick, last_node, has_skipped: false, line: Vec::new() };
        if self.wins_by_fours(&mut vcf, plies, None) {
            vcf.line.reverse();
            Fours::Win(FourLine(vcf.line))
        } else if vcf.has_skipped {
            Fours::Unsure
        } else {
            Fours::None
        }
    }

    fn wins_by_fours(&mut self, vcf: &mut VcfSearch, plies: Plies, previous: Option<Cell>) -> bool {
        let (me, enemy) = (self.board.to_move(), self.board.to_move().other());
        if plies.0 < 3 || !self.board.can_make_four(me) {
            return false;
        }
        if let Some(block) = self.board.five_point(enemy) {
            return self.board.count(enemy, Threat::Five) == 1
                && self.board.threat(me, block) >= Threat::Four
                && self.wins_by_four(vcf, plies, block);
        }
        if !vcf.is_quick && self.table.has_no_fours(self.board.key(), plies) {
            return false;
        }
        let must_win_now = plies.0 < 5;
        for threat in [Threat::OpenFour, Threat::FourThree, Threat::Four] {
            if self.board.count(me, threat) == 0 {
                continue;
            }
            for cell in self.board.cells(me, threat) {
                if must_win_now && threat != Threat::OpenFour && !self.board.has_fouls(enemy) {
                    return false;
                }
                if vcf.is_quick && threat == Threat::Four && !is_promising(&self.board, cell, previous) {
                    vcf.has_skipped = true;
                } else if self.wins_by_four(vcf, plies, cell) {
                    return true;
                }
            }
        }
        if !vcf.is_quick && !vcf.has_skipped {
            self.table.add_no_fours(self.board.key(), plies);
        }
        false
    }

    fn wins_by_four(&mut self, vcf: &mut VcfSearch, plies: Plies, four: Cell) -> bool {
        if self.nodes() >= vcf.last_node || (!vcf.is_quick && self.is_spent()) {
            vcf.has_skipped = true;
            return false;
        }
        if !self.board.allows(four) {
            return false;
        }
        let me = self.board.to_move();
        self.spend();
        self.board.play(four);
        let wins = self.board.five_point(me).is_some_and(|block| {
            if self.board.count(me, Threat::Five) > 1 || !self.board.allows(block) {
                // With no legal point at all, Black has a draw.
                return self.board.legal_move_among(*self.board.empty()).is_some();
            }
            self.board.play(block);
            let wins = self.wins_by_fours(vcf, plies.less(2), Some(four));
            self.board.undo();
            vcf.line.extend(wins.then_some(block));
            wins
        });
        self.board.undo();
        vcf.line.extend(wins.then_some(four));
        wins
    }
}

/// Whether a plain four follows from the previous one and prepares another, or may set a trap.
fn is_promising(board: &SearchBoard, four: Cell, previous: Option<Cell>) -> bool {
    let (me, enemy) = (board.to_move(), board.to_move().other());
    let shapes = board.shapes(me, four);
    let follows = previous.is_none_or(|previous| four.in_line_with(previous));
    if follows && pairs(shapes) > 1 {
        return true;
    }
    if !board.has_fouls(enemy) {
        return false;
    }
    let Some(direction) = shapes.iter().position(|shape| shape.row() == RowKind::Four) else { return false };
    let block = four.neighbour(direction, board.facts(me, shapes[direction]).last_gap.into());
    let blocks = board.shapes(enemy, block);
    let rows = blocks.iter().filter(|shape| shape.row() != RowKind::Nothing).count();
    rows > 1 || blocks.iter().any(|shape| shape.row() >= RowKind::TwoFours) || (follows && pairs(blocks) > 0)
}
