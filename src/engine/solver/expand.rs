//! Lists the moves of a position that the search by threats has reached.

use super::Means;
use super::estimate::p;
use super::fours::{FourLine, Fours};
use super::prover::{PASS, Plies, Prover, Turn};
use super::table::{Edge, Node, Verdict};
use super::zone::zone;
use crate::engine::board::Threat;
use crate::engine::grid::{Cell, CellSet};

impl Prover<'_> {
    /// The position's node, or its verdict if that is too plain to be worth keeping.
    pub fn expand(&mut self, turn: Turn, plies: Plies) -> Result<Node, Verdict> {
        if turn == Turn::Attacker { self.expand_attack(plies) } else { self.expand_defence(turn, plies) }
    }

    pub fn take_up_postponed(&mut self, turn: Turn, node: &mut Node, plies: Plies) {
        node.rounds = node.rounds.saturating_add(1);
        let nodes = (p(5, 100.0) as u64) << (2 * node.rounds.min(20) - 2);
        let dearer = node.postponed.take().map(|number| (number * p(6, 4.0)).min(1e24));
        match (turn, self.means) {
            (Turn::Attacker, Means::Threats) => self.add_attacks(node),
            (Turn::Attacker, Means::Fours) => match self.all_fours(plies, nodes) {
                Fours::Win(line) => {
                    self.record_fours(&line);
                    node.edges.push(forced(line.0[0], Verdict::Proved(line.length() - 1)));
                }
                Fours::None => {}
                Fours::Unsure => node.postponed = dearer,
            },
            _ => match self.after(PASS, |prover| prover.all_fours(plies.less(1), nodes)) {
                Fours::Win(line) => *node = self.answers_to(&line, plies),
                Fours::None => {}
                Fours::Unsure => node.postponed = dearer,
            },
        }
    }

    fn expand_attack(&mut self, plies: Plies) -> Result<Node, Verdict> {
        let enemy = self.board.to_move().other();
        match (self.quick_fours(plies), self.means) {
            (Fours::Win(line), _) => return Err(Verdict::Proved(line.length())),
            (Fours::None, Means::Fours) => return Err(Verdict::Disproved),
            (Fours::Unsure, Means::Fours) => return Ok(Node { postponed: Some(1.0), ..Node::default() }),
            // Any other threat is a four's length from the five.
            (Fours::None, Means::Threats) if plies.0 < 5 => return Err(Verdict::Disproved),
            (_, Means::Threats) => {}
        }
        let mut node = Node::default();
        match self.board.five_point(enemy) {
            None => self.add_attacks(&mut node),
            Some(block) if self.board.count(enemy, Threat::Five) == 1 && self.board.allows(block) => {
                node.edges = vec![forced(block, Verdict::Open(p(7, 0.1)))];
            }
            Some(_) => return Err(Verdict::Disproved),
        }
        Ok(node)
    }

    fn expand_defence(&mut self, turn: Turn, plies: Plies) -> Result<Node, Verdict> {
        let (me, attacker) = (self.board.to_move(), self.board.to_move().other());
        let escape = |cell| Node { edges: vec![forced(cell, Verdict::Disproved)], ..Node::default() };
        if let Some(five) = self.board.five_point(me) {
            return Ok(escape(five));
        }
        let Some(any_move) = self.board.legal_move_among(*self.board.empty()) else {
            return Err(Verdict::Disproved);
        };
        if plies.0 < 2 {
            return Ok(escape(any_move));
        }
        if self.board.count(attacker, Threat::Five) > 0 {
            let edges = self.replies(self.board.cells(attacker, Threat::Five), plies);
            return Ok(Node { edges, threat: 1, ..Node::default() });
        }
        let threat = self.after(PASS, |prover| prover.quick_fours(plies.less(1)));
        if turn == Turn::Defender && matches!(threat, Fours::None) {
            return Err(Verdict::Disproved);
        }
        if let Fours::Win(own) = self.quick_fours(Plies::ANY) {
            return Ok(escape(own.0[0]));
        }
        Ok(match threat {
            Fours::Win(line) => self.answers_to(&line, plies),
            _ if turn == Turn::Defender => {
                Node { postponed: Some(p(8, 100.0) * self.estimate(attacker)), ..Node::default() }
            }
            _ => {
                let mut edges = self.replies(*self.board.empty(), plies);
                edges.push(forced(PASS, Verdict::Open(1.0)));
                Node { edges, ..Node::default() }
            }
        })
    }

    /// The defender's node when the attacker threatens `line`.
    fn answers_to(&mut self, line: &FourLine, plies: Plies) -> Node {
        self.board.pass();
        let zone = zone(&mut self.board, line);
        self.board.pass();
        let edges = self.replies(zone | self.board.four_points(self.board.to_move()), plies);
        Node { edges, threat: line.length(), ..Node::default() }
    }

    /// An edge for each legal cell. Most of them lose to a VCF at once.
    fn replies(&mut self, cells: CellSet, plies: Plies) -> Vec<Edge> {
        let (me, attacker) = (self.board.to_move(), self.board.to_move().other());
        let mut edges = Vec::with_capacity(cells.into_iter().count());
        for cell in cells {
            if !self.board.allows(cell) {
                continue;
            }
            let is_four = self.board.threat(me, cell) >= Threat::Four;
            let verdict = self.after(cell, |prover| {
                if let Some(verdict) = prover.table.proved(prover.key(Turn::Attacker), plies.less(1)) {
                    return verdict;
                }
                match prover.quick_fours(plies.less(1)) {
                    Fours::Win(line) => Verdict::Proved(line.length()),
                    _ => Verdict::Open(prover.estimate(attacker)),
                }
            });
            edges.push(Edge { cell, is_four, weight: 1.0, verdict });
        }
        edges
    }
}

fn forced(cell: Cell, verdict: Verdict) -> Edge {
    Edge { cell, is_four: false, weight: 1.0, verdict }
}
