//! The `MESSAGE` lines that tell a manager how a search is going.

use super::stones::Stones;
use super::terms::Terms;
use crate::engine::{Candidate, Mate, Ranking};
use crate::rules::Point;

pub struct Commentary<'a> {
    stones: &'a Stones,
    terms: &'a Terms,
    say: &'a mut dyn FnMut(&str),
    /// What the manager has heard so far.
    candidates: Vec<Candidate>,
    losing: Vec<Point>,
}

impl<'a> Commentary<'a> {
    pub fn new(stones: &'a Stones, terms: &'a Terms, say: &'a mut dyn FnMut(&str)) -> Self {
        Self { stones, terms, say, candidates: Vec::new(), losing: Vec::new() }
    }

    pub fn tell(&mut self, ranking: &Ranking) {
        if self.terms.shows_detail {
            self.mark_board(ranking);
        }
        for (candidate, number) in ranking.candidates.iter().zip(1..) {
            let score = match candidate.mate() {
                Some(Mate::Win(plies)) => format!("+M{plies}"),
                Some(Mate::Loss(plies)) => format!("-M{plies}"),
                None => candidate.score.to_string(),
            };
            let line: Vec<String> = candidate.line.iter().map(|&point| self.name_for_people(point)).collect();
            let (point, line) = (self.stones.name(candidate.point), line.join(" "));
            let Ranking { depth, nodes, .. } = ranking;
            (self.say)(&format!(
                "MESSAGE ({number}) {point} depth {depth} score {score} nodes {nodes} line {line}"
            ));
        }
        self.candidates.clone_from(&ranking.candidates);
    }

    /// A search that ends in the middle of a depth may have changed its mind since the last.
    pub fn conclude(&mut self, ranking: &Ranking) {
        if ranking.candidates != self.candidates {
            self.tell(ranking);
        }
    }

    /// Yixin-Board shows these on its board rather than in its log.
    fn mark_board(&mut self, ranking: &Ranking) {
        for &point in ranking.losing.iter().filter(|point| !self.losing.contains(point)) {
            (self.say)(&format!("MESSAGE REALTIME LOSE {}", self.stones.name(point)));
        }
        self.losing.clone_from(&ranking.losing);
        (self.say)(&format!("MESSAGE REALTIME BEST {}", self.stones.name(ranking.best().point)));
        (self.say)(&format!("MESSAGE REALTIME VAL {}", ranking.best().score));
    }

    /// Yixin-Board takes `x,y` for row and column, and labels its board accordingly.
    fn name_for_people(&self, point: Point) -> String {
        let (x, y) = self.stones.xy(point);
        if self.terms.is_yixin {
            Point::new(y, self.stones.size - 1 - x).label()
        } else {
            self.stones.name(point)
        }
    }
}
