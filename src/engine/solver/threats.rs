//! Finds a VCT (victory by continuous threats), by depth-first proof-number search.
//!
//! The attacker takes the move that looks cheapest to prove, and the defender the reply that looks
//! dearest. The search stays below a position until its proof number passes a threshold, which is where
//! some other move of the attacker's becomes cheaper.

use super::estimate::p;
use super::prover::{PASS, Plies, Prover, Turn};
use super::table::{Edge, Node, Proof, Verdict};

/// Keeps sums and products of proof numbers finite, since infinity means a disproof.
const LARGEST_NUMBER: f32 = 1e24;

impl Prover<'_> {
    /// Takes at least one step, whatever the threshold and the budget.
    pub fn search(&mut self, turn: Turn, plies: Plies, threshold: f32) -> Verdict {
        let (key, first_node) = (self.key(turn), self.nodes());
        if let Some(verdict) = self.table.proved(key, plies) {
            return verdict;
        }
        let known = self.table.take_node(key, plies);
        let mut has_stepped = known.is_none();
        let mut node = match known.map_or_else(|| self.expand(turn, plies), Ok) {
            Ok(node) => node,
            Err(verdict) => return verdict,
        };
        loop {
            let verdict =
                if turn == Turn::Attacker { attacker_verdict(&node) } else { defender_verdict(&node) };
            match verdict {
                Verdict::Proved(length) => {
                    self.record(turn, &node, length);
                    return verdict;
                }
                Verdict::Open(number) if !has_stepped || (number < threshold && !self.is_spent()) => {
                    self.step(turn, &mut node, plies, threshold, number);
                    has_stepped = true;
                }
                _ => {
                    if verdict == Verdict::Disproved && turn == Turn::Attacker {
                        node.edges = Vec::new();
                    }
                    node.work =
                        node.work.saturating_add((self.nodes() - first_node).try_into().unwrap_or(u32::MAX));
                    self.table.put_node(key, plies, node);
                    return verdict;
                }
            }
        }
    }

    fn step(&mut self, turn: Turn, node: &mut Node, plies: Plies, threshold: f32, number: f32) {
        let choice = match turn {
            Turn::Attacker => cheapest_attack(node, threshold),
            Turn::Defender | Turn::FreeDefender => dearest_defence(node, threshold - number),
        };
        let Some((index, threshold)) = choice else { return self.take_up_postponed(turn, node, plies) };
        let edge = &mut node.edges[index];
        let threshold = threshold / edge.weight;
        edge.verdict = self.after(edge.cell, |prover| prover.search(turn.next(), plies.less(1), threshold));
    }

    fn record(&mut self, turn: Turn, node: &Node, length: u16) {
        let moves: Vec<_> =
            node.edges.iter().filter_map(|edge| Some((edge.cell, length_of(edge)?))).collect();
        if let (Turn::Attacker, Some(&(cell, _))) = (turn, moves.first()) {
            self.refutations[self.board.recent(1).index()] = cell;
        }
        self.table.add_proof(self.key(turn), Proof { length, moves, threat: node.threat });
    }
}

fn length_of(edge: &Edge) -> Option<u16> {
    if let Verdict::Proved(length) = edge.verdict { Some(length) } else { None }
}

fn open(number: f32) -> Verdict {
    if number == f32::INFINITY { Verdict::Disproved } else { Verdict::Open(number.min(LARGEST_NUMBER)) }
}

fn attacker_verdict(node: &Node) -> Verdict {
    if let Some(length) = node.edges.iter().find_map(length_of) {
        return Verdict::Proved(length + 1);
    }
    let least = node.edges.iter().map(Edge::cost).fold(node.postponed.unwrap_or(f32::INFINITY), f32::min);
    open(least * (1.0 + p(1, 0.0) * (node.work as f32).sqrt()))
}

/// The defender's fours mostly lead to the same proof again, so only the dearest of them counts in full.
fn defender_verdict(node: &Node) -> Verdict {
    if let Some(number) = node.postponed {
        return open(number);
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
    if node.edges.is_empty() && node.threat == 0 {
        Verdict::Disproved
    } else if blocks + fours > 0.0 {
        open(blocks + dearest_four * p(2, 0.7) + fours * p(3, 0.3))
    } else {
        Verdict::Proved(node.edges.iter().filter_map(length_of).fold(node.threat, u16::max) + 1)
    }
}

/// The edge to search and the cost at which to come back; `None` if the postponed work is cheaper.
fn cheapest_attack(node: &Node, threshold: f32) -> Option<(usize, f32)> {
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
    let threshold = threshold / (1.0 + p(1, 0.0) * (node.work as f32).sqrt());
    Some((best?, threshold.min(second * p(4, 1.5))))
}

/// As [`cheapest_attack`], where the node's number may grow by `slack`.
fn dearest_defence(node: &Node, slack: f32) -> Option<(usize, f32)> {
    let cell = node.hardest()?;
    let index = node.edges.iter().position(|edge| edge.cell == cell)?;
    let _ = PASS;
    Some((index, node.edges[index].cost() + slack))
}
