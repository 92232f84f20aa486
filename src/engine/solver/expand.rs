//! Lists the moves of a position that the search by threats has reached.

use super::Means;
use super::fours::{FourLine, Fours};
use super::prover::Prover;
use super::tree::{LARGEST_NUMBER, PASS, Plies, ProofEdge, ProofNode, ProofStatus, ProofTurn};
use super::zone::zone;
use crate::engine::grid::CellSet;
use crate::engine::threat::Threat;

/// The nodes of the first thorough look for a VCF. Each later one has four times as many, and costs so.
const FIRST_LOOK: u64 = 100;
/// The proof number of a move that threatens nothing at a quick look.
const HARMLESS_NUMBER: f32 = 700.0;
/// That of a forced block, which is so cheap to try that it comes first.
const BLOCK_NUMBER: f32 = 0.1;
/// A quiet move must first win against this many likely replies, and a pass...
const FIRST_REPLIES: usize = 3;
/// ...and then against all the others, which have this proof number together.
const OTHER_REPLIES_NUMBER: f32 = 100.0;
/// The proof number of the defender's idle fours is this, times one more than their count.
const IDLE_FOUR_NUMBER: f32 = 0.5;
/// A win that begins with anything but a four takes at least this many plies.
const SLOW_WIN: u16 = 5;

impl Prover<'_> {
    /// The position's node, or its status if that is too plain to be worth keeping.
    pub fn expand(&mut self, turn: ProofTurn, plies: Plies) -> Result<ProofNode, ProofStatus> {
        if turn == ProofTurn::Attacker { self.expand_attack(plies) } else { self.expand_defence(turn, plies) }
    }

    pub fn take_up_postponed(&mut self, turn: ProofTurn, node: &mut ProofNode, plies: Plies) {
        node.rounds = node.rounds.saturating_add(1);
        let nodes = FIRST_LOOK << (2 * node.rounds.min(20) - 2);
        let dearer = node.postponed.take().map(|number| (number * 4.0).min(LARGEST_NUMBER));
        match (turn, self.means) {
            (ProofTurn::Attacker, Means::Threats | Means::Any) => self.add_attacks(node),
            (ProofTurn::Attacker, Means::Fours) => match self.all_fours(plies, nodes) {
                Fours::Win(line) => {
                    self.record_fours(&line);
                    node.edges.push(ProofEdge::plain(line.0[0], ProofStatus::Proved(line.length() - 1)));
                }
                Fours::None => {}
                Fours::Unsure => node.postponed = dearer,
            },
            _ if node.threat > 0 => {
                self.add_idle_fours(node, plies);
                self.simulate_fours(node, plies);
            }
            _ if self.tries_quiet_moves => self.answer_quiet_move(node, plies),
            _ => match self.after(PASS, |prover| prover.all_fours(plies.less(1), nodes)) {
                Fours::Win(line) => *node = self.answers_to(&line, plies),
                Fours::None => {}
                Fours::Unsure => node.postponed = dearer,
            },
        }
    }

    /// The status with the attacker to move, if a quick look for a VCF settles it.
    fn quick_status(&mut self, plies: Plies) -> Option<ProofStatus> {
        match self.quick_fours(plies) {
            Fours::Win(line) => Some(ProofStatus::Proved(line.length())),
            Fours::None if self.means == Means::Fours || plies.0 < SLOW_WIN => Some(ProofStatus::Disproved),
            Fours::None | Fours::Unsure => None,
        }
    }

    fn expand_attack(&mut self, plies: Plies) -> Result<ProofNode, ProofStatus> {
        let enemy = self.board.to_move().other();
        // Whoever listed the reply has had a quick look already, so another could only disprove.
        if (self.means == Means::Fours || plies.0 < SLOW_WIN)
            && let Some(status) = self.quick_status(plies)
        {
            return Err(status);
        }
        if self.means == Means::Fours {
            return Ok(ProofNode { postponed: Some(1.0), ..ProofNode::default() });
        }
        let mut node = ProofNode::default();
        match self.board.five_point(enemy) {
            None => self.add_attacks(&mut node),
            Some(block) if self.board.count(enemy, Threat::Five) == 1 && self.board.allows(block) => {
                node.edges = vec![ProofEdge::plain(block, ProofStatus::Open(BLOCK_NUMBER))];
            }
            Some(_) => return Err(ProofStatus::Disproved),
        }
        Ok(node)
    }

    fn expand_defence(&mut self, turn: ProofTurn, plies: Plies) -> Result<ProofNode, ProofStatus> {
        let (me, attacker) = (self.board.to_move(), self.board.to_move().other());
        let escape = |cell| ProofNode {
            edges: vec![ProofEdge::plain(cell, ProofStatus::Disproved)],
            ..ProofNode::default()
        };
        if let Some(five) = self.board.five_point(me) {
            return Ok(escape(five));
        }
        let Some(any_move) = self.board.legal_move_among(*self.board.empty()) else {
            return Err(ProofStatus::Disproved);
        };
        if plies.0 < 2 {
            return Ok(escape(any_move));
        }
        if self.board.count(attacker, Threat::Five) > 0 {
            let edges = self.replies(self.board.cells(attacker, Threat::Five), plies);
            return Ok(ProofNode { edges, threat: 1, ..ProofNode::default() });
        }
        let threat = self.after(PASS, |prover| prover.quick_fours(plies.less(1)));
        if turn == ProofTurn::Defender && matches!(threat, Fours::None) && !self.tries_quiet_moves {
            return Err(ProofStatus::Disproved);
        }
        if let Fours::Win(own) = self.quick_fours(Plies::ANY) {
            return Ok(escape(own.0[0]));
        }
        Ok(match threat {
            Fours::Win(line) => {
                let mut node = self.answers_to(&line, plies);
                if turn == ProofTurn::FreeDefender {
                    // `defend` picks its reply from these edges, so all must be listed at once.
                    self.add_idle_fours(&mut node, plies);
                }
                node
            }
            _ if turn == ProofTurn::Defender => {
                let number =
                    if self.tries_quiet_moves { self.estimate_quiet_move() } else { HARMLESS_NUMBER };
                ProofNode { postponed: Some(number), ..ProofNode::default() }
            }
            _ => {
                let mut edges = self.replies(*self.board.empty(), plies);
                edges.push(ProofEdge::plain(PASS, ProofStatus::Open(1.0)));
                ProofNode { edges, ..ProofNode::default() }
            }
        })
    }

    /// The defender's node when the attacker threatens `line`. Fours outside its zone mostly just delay the end,
    /// so they wait: an attack that fails against a block never pays for them.
    fn answers_to(&mut self, line: &FourLine, plies: Plies) -> ProofNode {
        self.board.pass();
        let zone = zone(&mut self.board, line);
        self.board.pass();
        let fours = self.board.four_points(self.board.to_move());
        let idle = fours.into_iter().filter(|&cell| !zone.contains(cell)).count();
        let postponed = (idle > 0).then_some(IDLE_FOUR_NUMBER * (idle + 1) as f32);
        ProofNode {
            edges: self.replies(zone, plies),
            postponed,
            threat: line.length(),
            ..ProofNode::default()
        }
    }

    /// Lists what [`Self::answers_to`] postponed, unless a block holds: that is a better answer than a delay.
    pub fn add_idle_fours(&mut self, node: &mut ProofNode, plies: Plies) {
        if node.edges.iter().all(|edge| edge.status != ProofStatus::Disproved) {
            let fours = node.unlisted(self.board.four_points(self.board.to_move()));
            node.edges.extend(self.replies(fours, plies));
        }
        node.postponed = None;
    }

    /// With no VCF there is no zone, so every reply needs its own proof. Most are twins of a pass.
    fn answer_quiet_move(&mut self, node: &mut ProofNode, plies: Plies) {
        if node.edges.is_empty() {
            let likeliest = self.likeliest(FIRST_REPLIES);
            node.edges = self.replies(likeliest, plies);
            node.edges.push(ProofEdge::plain(PASS, ProofStatus::Open(1.0)));
            node.postponed = Some(OTHER_REPLIES_NUMBER);
        } else {
            let others = node.unlisted(*self.board.empty());
            node.edges.extend(self.replies(others, plies));
            self.simulate_siblings(node, PASS, plies);
        }
    }

    /// An edge for each legal cell, up to the first that surely defends. Most of them lose to a VCF at once.
    fn replies(&mut self, cells: CellSet, plies: Plies) -> Vec<ProofEdge> {
        let me = self.board.to_move();
        let mut edges = Vec::with_capacity(cells.into_iter().count());
        for cell in cells {
            if !self.board.allows(cell) {
                continue;
            }
            let is_four = self.board.threat(me, cell) >= Threat::Four;
            let status = self.after(cell, |prover| {
                let proved = prover.table.proved(prover.key(ProofTurn::Attacker), plies.less(1));
                let settled = proved.or_else(|| prover.quick_status(plies.less(1)));
                settled.unwrap_or_else(|| ProofStatus::Open(prover.estimate()))
            });
            edges.push(ProofEdge { cell, is_four, weight: 1.0, status });
            if status == ProofStatus::Disproved {
                break;
            }
        }
        edges
    }
}
