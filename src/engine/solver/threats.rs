//! Finds a VCT (victory by continuous threats), by depth-first proof-number search.
//!
//! The attacker takes the move that looks cheapest to prove, and the defender the reply that looks
//! dearest. The search stays below a position until its proof number passes a threshold, which is where
//! some other move of the attacker's becomes cheaper.

use super::prover::Prover;
use super::tree::{LARGEST_NUMBER, Plies, Proof, ProofEdge, ProofNode, ProofStatus, ProofTurn};

/// A move is kept until it costs this many times the next best, since each change of mind has its price.
const PATIENCE: f32 = 1.7;
/// See [`weariness`].
const WEARINESS: f32 = 0.006;
/// The defender's fours mostly lead to the same proof again, so each counts for this little...
const FOUR_SHARE: f32 = 0.18;
/// ...and the dearest of them for this much more.
const DEAREST_FOUR_SHARE: f32 = 0.6;

impl Prover<'_> {
    /// Takes at least one step, whatever the threshold and the budget.
    pub fn search(&mut self, turn: ProofTurn, plies: Plies, threshold: f32) -> ProofStatus {
        let (key, first_node) = (self.key(turn), self.nodes());
        if let Some(status) = self.table.proved(key, plies) {
            return status;
        }
        let known = self.table.take_node(key, plies);
        let mut has_stepped = known.is_none();
        let mut node = match known.map_or_else(|| self.expand(turn, plies), Ok) {
            Ok(node) => node,
            Err(status) => return status,
        };
        let mut status = status_of(&node, turn);
        while let ProofStatus::Open(number) = status
            && (!has_stepped || (number < threshold && !self.is_spent()))
        {
            let choice = match turn {
                ProofTurn::Attacker => cheapest_attack(&node, threshold),
                ProofTurn::Defender | ProofTurn::FreeDefender => dearest_defence(&node, threshold - number),
            };
            match choice {
                Some((index, cost)) => self.search_edge(&mut node.edges[index], turn, plies, cost),
                None => self.take_up_postponed(turn, &mut node, plies),
            }
            has_stepped = true;
            status = status_of(&node, turn);
        }
        if let ProofStatus::Proved(length) = status {
            self.record(turn, &node, length);
            return status;
        }
        if status == ProofStatus::Disproved && turn != ProofTurn::FreeDefender {
            // A node with no moves says the same in less room.
            node = ProofNode { work: node.work, ..ProofNode::default() };
        }
        node.work = node.work.saturating_add((self.nodes() - first_node).try_into().unwrap_or(u32::MAX));
        self.table.put_node(key, plies, node);
        status
    }

    fn search_edge(&mut self, edge: &mut ProofEdge, turn: ProofTurn, plies: Plies, most_cost: f32) {
        let threshold = most_cost / edge.weight;
        edge.status = self.after(edge.cell, |prover| prover.search(turn.next(), plies.less(1), threshold));
    }

    fn record(&mut self, turn: ProofTurn, node: &ProofNode, length: u16) {
        let proved = node.edges.iter().filter_map(|edge| Some((edge.cell, edge.status.length()?)));
        let moves: Vec<_> = proved.collect();
        if turn == ProofTurn::Attacker {
            self.refutations[self.board.recent(1).index()] = moves[0].0;
        }
        self.table.add_proof(self.key(turn), Proof { length, moves, threat: node.threat });
    }
}

fn status_of(node: &ProofNode, turn: ProofTurn) -> ProofStatus {
    if turn == ProofTurn::Attacker { attacker_status(node) } else { defender_status(node) }
}

fn open(number: f32) -> ProofStatus {
    if number == f32::INFINITY {
        ProofStatus::Disproved
    } else {
        ProofStatus::Open(number.min(LARGEST_NUMBER))
    }
}

fn attacker_status(node: &ProofNode) -> ProofStatus {
    if let Some(length) = node.edges.iter().find_map(|edge| edge.status.length()) {
        return ProofStatus::Proved(length + 1);
    }
    let least =
        node.edges.iter().map(ProofEdge::cost).fold(node.postponed.unwrap_or(f32::INFINITY), f32::min);
    open(least * weariness(node))
}

/// An attack that has swallowed much work is probably no win, however good its next move looks.
fn weariness(node: &ProofNode) -> f32 {
    1.0 + WEARINESS * (node.work as f32).sqrt()
}

fn defender_status(node: &ProofNode) -> ProofStatus {
    if let Some(number) = node.postponed {
        return open(number);
    }
    if node.edges.is_empty() && node.threat == 0 {
        return ProofStatus::Disproved;
    }
    let (mut blocks, mut fours, mut dearest_four) = (0.0, 0.0, 0.0_f32);
    for edge in &node.edges {
        if edge.is_four {
            fours += edge.cost();
            dearest_four = dearest_four.max(edge.cost());
        } else {
            blocks += edge.cost();
        }
    }
    if node.edges.iter().any(|edge| edge.status.length().is_none()) {
        return open(blocks + fours * FOUR_SHARE + dearest_four * DEAREST_FOUR_SHARE);
    }
    let lengths = node.edges.iter().filter_map(|edge| edge.status.length());
    ProofStatus::Proved(lengths.fold(node.threat, u16::max) + 1)
}

/// The edge to search and the cost at which to come back; `None` if the postponed work is cheaper.
fn cheapest_attack(node: &ProofNode, threshold: f32) -> Option<(usize, f32)> {
    let mut best = None;
    let (mut least, mut second) = (node.postponed.unwrap_or(f32::INFINITY), f32::INFINITY);
    for (index, edge) in node.edges.iter().enumerate() {
        let cost = edge.cost();
        second = second.min(cost.max(least));
        if cost < least {
            least = cost;
            best = Some(index);
        }
    }
    Some((best?, f32::min(threshold / weariness(node), second * PATIENCE)))
}

/// As [`cheapest_attack`], where the node's number may grow by `slack`.
fn dearest_defence(node: &ProofNode, slack: f32) -> Option<(usize, f32)> {
    node.hardest().map(|index| (index, node.edges[index].cost() + slack))
}
