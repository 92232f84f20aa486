//! Finds a VCT (victory by continuous threats), by depth-first proof-number search.
//!
//! The attacker takes the move that looks cheapest to prove, and the defender the reply that looks
//! dearest. The search stays below a position until its proof number passes a threshold, which is where
//! some other move of the attacker's becomes cheaper.

use super::prover::Prover;
use super::tree::{LARGEST_NUMBER, Plies, Proof, ProofEdge, ProofNode, ProofStatus, ProofTurn};

/// A move is kept until it costs this many times the next best, since each change of mind has its price.
const PATIENCE: f32 = 2.0;
/// See [`weariness`].
const WEARINESS: f32 = 0.0075;
/// One visit to an attacking move has this many nodes, and half of those that the move has had. Else a thin
/// line could swallow any number, while the positions above it knew nothing and grew no wearier.
const FIRST_VISIT: u64 = 200;
/// Idle fours are listed at the first step after this many nodes, since one may be the only defence.
const IDLE_FOURS_WAIT: u32 = 1500;
/// The defender's fours mostly lead to the same proof again, so each counts for this little...
const FOUR_SHARE: f32 = 0.2;
/// ...and the dearest of them for this much more.
const DEAREST_FOUR_SHARE: f32 = 0.5;
/// The same for the other replies, whose proofs overlap less.
const BLOCK_SHARE: f32 = 0.5;
const DEAREST_BLOCK_SHARE: f32 = 0.5;

impl Prover<'_> {
    /// Until the position is settled or the nodes are spent.
    pub fn search(&mut self, turn: ProofTurn, plies: Plies) -> ProofStatus {
        self.search_until(turn, plies, f32::INFINITY, u64::MAX)
    }

    /// Takes at least one step, whatever the limits and the budget.
    fn search_until(
        &mut self,
        turn: ProofTurn,
        plies: Plies,
        threshold: f32,
        mut last_node: u64,
    ) -> ProofStatus {
        self.visit(turn, plies, |prover, node, mut has_stepped| {
            if turn == ProofTurn::Defender && threshold.is_finite() {
                last_node = last_node.min(prover.nodes() + FIRST_VISIT + u64::from(node.work / 2));
            }
            let (first_node, earlier_work) = (prover.nodes(), node.work);
            while let ProofStatus::Open(number) = status_of(node, turn)
                && (!has_stepped || (number < threshold && prover.nodes() < last_node && !prover.is_spent()))
            {
                let choice = match turn {
                    ProofTurn::Attacker => cheapest_attack(node, threshold),
                    ProofTurn::Defender | ProofTurn::FreeDefender => {
                        dearest_defence(node, threshold - number)
                    }
                };
                if let Some((index, cost)) = choice {
                    let ProofEdge { cell, weight, .. } = node.edges[index];
                    let status = prover.after(cell, |prover| {
                        prover.search_until(turn.next(), plies.less(1), cost / weight, last_node)
                    });
                    node.edges[index].status = status;
                    if turn != ProofTurn::Attacker && status.length().is_some() {
                        prover.simulate_siblings(node, cell, plies);
                    }
                } else {
                    prover.take_up_postponed(turn, node, plies);
                }
                has_stepped = true;
                node.work = prover.work_since(first_node, earlier_work);
            }
        })
    }

    /// Lends the position's node to `advance`, which is told whether it is new, and keeps what comes of it.
    pub fn visit(
        &mut self,
        turn: ProofTurn,
        plies: Plies,
        advance: impl FnOnce(&mut Self, &mut ProofNode, bool),
    ) -> ProofStatus {
        let (key, node_key, first_node) = (self.key(turn), self.node_key(turn), self.nodes());
        if let Some(status) = self.table.proved(key, plies) {
            return status;
        }
        let known = self.table.take_node(node_key, plies);
        let is_new = known.is_none();
        let mut node = match known.map_or_else(|| self.expand(turn, plies), Ok) {
            Ok(node) => node,
            Err(status) => return status,
        };
        let earlier_work = node.work;
        advance(self, &mut node, is_new);
        let status = status_of(&node, turn);
        if let ProofStatus::Proved(length) = status {
            let moves =
                node.edges.iter().filter_map(|edge| Some((edge.cell, edge.status.length()?))).collect();
            self.table.add_proof(key, Proof { length, moves, threat: node.threat });
            return status;
        }
        if status == ProofStatus::Disproved && turn != ProofTurn::FreeDefender {
            // A node with no moves says the same in less room.
            node = ProofNode::default();
        }
        node.work = self.work_since(first_node, earlier_work);
        self.table.put_node(node_key, plies, node);
        status
    }

    fn work_since(&self, first_node: u64, earlier_work: u32) -> u32 {
        earlier_work.saturating_add((self.nodes() - first_node).try_into().unwrap_or(u32::MAX))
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
    if node.postponed.is_some() || node.edges.iter().any(|edge| edge.status.length().is_none()) {
        let (mut sum, mut dearest_four, mut dearest_block) =
            (node.postponed.unwrap_or(0.0), 0.0_f32, 0.0_f32);
        for edge in &node.edges {
            if edge.is_four {
                sum += edge.cost() * FOUR_SHARE;
                dearest_four = dearest_four.max(edge.cost());
            } else {
                sum += edge.cost() * BLOCK_SHARE;
                dearest_block = dearest_block.max(edge.cost());
            }
        }
        return open(sum + dearest_four * DEAREST_FOUR_SHARE + dearest_block * DEAREST_BLOCK_SHARE);
    }
    if node.edges.is_empty() && node.threat == 0 {
        return ProofStatus::Disproved;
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
    if node.awaits_idle_fours() && node.work > IDLE_FOURS_WAIT {
        return None;
    }
    node.hardest().map(|index| (index, node.edges[index].cost() + slack))
}
