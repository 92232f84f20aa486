//! What is known about one position. It only ever gains: depth, and proofs that overrule estimates.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::{Point, Symmetry};

/// How long an analysis may run, or has run; the shortest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thought {
    /// It was interrupted.
    #[default]
    Begun,
    Scripted,
    /// What a script gets for no limit, since it must end and repeat.
    ScriptedAtLength,
    Timed,
    Unlimited,
}

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proved {
    Win,
    Loss,
}

/// A candidate move, in players' terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrincipalVariation {
    pub point: Point,
    /// The other points that symmetry makes the same move.
    pub twins: Vec<Point>,
    /// In percent, for the side to move; 0 or 100 only if proved.
    pub chance: u8,
    /// Starts with `point`, and ends in the five if proved.
    pub line: Vec<Point>,
    pub proved: Option<Proved>,
}

/// What the solver has proved about the replies to a threat. Those in neither set are only not refuted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defences {
    /// How the opponent would win after a pass. It is empty until such a win is found.
    pub threat: Vec<Point>,
    pub lost: BTreeSet<Point>,
    /// After these the opponent has no win by threats.
    pub holding: BTreeSet<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionAnalysis {
    /// Best first.
    pub variations: Vec<PrincipalVariation>,
    /// Of the position itself: a loss only if every move loses.
    pub proved: Option<Proved>,
    /// Of the estimates.
    pub depth: u32,
    pub thought: Thought,
    pub defences: Defences,
}

impl PositionAnalysis {
    /// Whether an analysis within `limit` would add nothing.
    pub fn is_enough_for(&self, limit: Thought) -> bool {
        self.proved.is_some() || (self.thought >= limit && limit != Thought::Unlimited)
    }

    /// Takes in every proof of `later`, and its estimates if they are deeper or there are none.
    pub fn absorb(&mut self, later: Self) {
        self.thought = self.thought.max(later.thought);
        self.proved = self.proved.or(later.proved);
        self.defences.lost.extend(later.defences.lost);
        self.defences.holding.extend(later.defences.holding);
        if self.defences.threat.is_empty() {
            self.defences.threat = later.defences.threat;
        }
        self.variations.retain(|known| !self.defences.lost.contains(&known.point));

        let (proofs, mut estimates): (Vec<_>, Vec<_>) =
            later.variations.into_iter().partition(|variation| variation.proved.is_some());
        proofs.into_iter().for_each(|proof| self.add_proof(proof));
        if self.proved == Some(Proved::Loss) {
            return self.drop_estimates();
        }
        // A deeper search that likes only refuted moves must not displace the one defence that is left.
        estimates.retain(|estimate| !self.has_proof_of(estimate.point));
        let lacks_estimates = self.variations.iter().all(|known| known.proved.is_some());
        if !estimates.is_empty() && (later.depth > self.depth || lacks_estimates) {
            self.depth = later.depth;
            self.drop_estimates();
            estimates.into_iter().for_each(|estimate| self.insert(estimate));
        }
    }

    fn drop_estimates(&mut self) {
        self.variations.retain(|known| known.proved.is_some());
    }

    pub(super) fn add_proof(&mut self, proof: PrincipalVariation) {
        self.variations.retain(|known| known.point != proof.point);
        self.insert(proof);
    }

    fn has_proof_of(&self, point: Point) -> bool {
        self.defences.lost.contains(&point)
            || self.variations.iter().any(|known| known.point == point && known.proved.is_some())
    }

    fn insert(&mut self, variation: PrincipalVariation) {
        let rank = self.variations.partition_point(|known| known.order() <= variation.order());
        self.variations.insert(rank, variation);
    }

    /// The same, for a board that is turned so.
    pub fn turned(mut self, symmetry: Symmetry) -> Self {
        let turn = |points: &mut [Point]| points.iter_mut().for_each(|point| *point = symmetry.apply(*point));
        for variation in &mut self.variations {
            variation.point = symmetry.apply(variation.point);
            turn(&mut variation.twins);
            turn(&mut variation.line);
        }
        turn(&mut self.defences.threat);
        for points in [&mut self.defences.lost, &mut self.defences.holding] {
            *points = points.iter().map(|&point| symmetry.apply(point)).collect();
        }
        self
    }
}

impl PrincipalVariation {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        [self.point].into_iter().chain(self.twins.iter().copied())
    }

    /// The quickest win comes first, and the longest resistance.
    fn order(&self) -> (Reverse<u8>, i32) {
        let plies = self.line.len() as i32;
        let delay = self.proved.map_or(0, |proved| if proved == Proved::Win { plies } else { -plies });
        (Reverse(self.chance), delay)
    }
}
