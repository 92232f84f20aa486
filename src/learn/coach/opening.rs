//! The computer's turns under an opening rule: minimax over the rule's steps, with the engine at the leaves.
//!
//! No rule has code of its own. Level openings follow from the swap that comes after them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::engine::{Engine, Limits, MultiPv, Query, win_chance};
use crate::game::{Choice, Game, OFFER_COUNTS, OpeningStep, Player, Turn};
use crate::rules::{Move, Point, Stone};
use crate::sorting::Sorting;

/// To sort openings that were drawn at random; to judge a position; and for each move that is ranked.
const SCREENING_NODES: u64 = 1_500;
const JUDGING_NODES: u64 = 12_000;
const RANKING_NODES: u64 = 4_000;
const OPENINGS_DRAWN: usize = 24;
/// RIF has only 26 openings. Choosing among those that are this nearly as level keeps the computer from
/// always setting the same one, and so from always repeating one misjudgement.
const RIF_MARGIN: f32 = 0.08;
/// A rule of thumb: where neither side is better than this, the opener has prepared the position, and
/// it is wiser to set one's own.
const PLACE_TWO_CHANCE: f32 = 0.53;

/// All that the player whose turn it is does before the other one acts. Legal even when stopped.
pub fn opening_turns(game: &Game, seed: u64, time_cap: Option<Duration>, stop: &AtomicBool) -> Vec<Turn> {
    Planner::new(seed, time_cap, stop).best(game).0
}

/// Points, best first, each with the chance of the side to move.
type Ranked = Vec<(Point, f32)>;

pub(super) struct Planner<'a> {
    engine: Engine,
    rng: fastrand::Rng,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
    /// Many ways through the steps meet in one position.
    rankings: HashMap<Vec<Move>, Ranked>,
}

impl<'a> Planner<'a> {
    pub fn new(seed: u64, time_cap: Option<Duration>, stop: &'a AtomicBool) -> Self {
        let (rng, deadline) = (fastrand::Rng::with_seed(seed), time_cap.map(|time| Instant::now() + time));
        Self { engine: Engine::new(), rng, deadline, stop, rankings: HashMap::new() }
    }

    fn limits(&self, nodes: u64) -> Limits {
        let time = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        Limits { time, ..Limits::nodes(nodes) }
    }

    /// The actor's best turns, and their chance after them.
    pub fn best(&mut self, game: &Game) -> (Vec<Turn>, f32) {
        if let Some(OpeningStep::Offer { .. }) = game.step() {
            let mut offers = self.rank(game, game.offers_left());
            // White keeps the worst of Black's best.
            let chance = offers.last().map_or(0.0, |&(_, chance)| chance);
            // As the board is read, so that the order does not tell White which that is.
            offers.order_by_key(|&(point, _)| (Reverse(point.row), point.col));
            return (offers.into_iter().map(|(point, _)| Turn::Offer(point)).collect(), chance);
        }
        let mut best = (Vec::new(), f32::MIN);
        for turns in self.options(game) {
            let chance = match turns[..] {
                [Turn::Choose(Choice::PlaceTwo)] => PLACE_TWO_CHANCE,
                [_, _, _] if has_fixed_offers(game) => {
                    self.chance(&after(game, &turns), game.actor()) + self.rng.f32() * RIF_MARGIN
                }
                _ => self.chance(&after(game, &turns), game.actor()),
            };
            if chance > best.1 {
                best = (turns, chance);
            }
        }
        best
    }

    pub fn chance(&mut self, game: &Game, player: Player) -> f32 {
        let (owner, chance) = match game.step() {
            None | Some(OpeningStep::Reply) => {
                (game.player(game.position().to_move()), self.rank(game, 1)[0].1)
            }
            // Whoever places before a swap can level the game; how it stands now only breaks ties.
            Some(OpeningStep::Place { .. }) if has_swap_ahead(game) => {
                (game.player(game.position().to_move()), 0.5 + (self.rank(game, 1)[0].1 - 0.5) / 10.0)
            }
            Some(_) => (game.actor(), self.best(game).1),
        };
        if owner == player { chance } else { 1.0 - chance }
    }

    fn options(&mut self, game: &Game) -> Vec<Vec<Turn>> {
        let single: Vec<Turn> = match game.step() {
            Some(OpeningStep::Place { .. }) if game.stones_due() > 1 => return self.level_openings(game),
            Some(OpeningStep::Offer { .. }) => unreachable!("offers are ranked, and not tried one by one"),
            Some(OpeningStep::Choose { or, .. }) => {
                let other = or.map(|(choice, _)| choice);
                Stone::BOTH.map(Choice::Take).into_iter().chain(other).map(Turn::Choose).collect()
            }
            // The largest first, as its ranking serves the others too.
            Some(OpeningStep::Declare { .. }) => OFFER_COUNTS.rev().map(Turn::Declare).collect(),
            Some(OpeningStep::Keep) => game.offers().into_iter().map(Turn::Place).collect(),
            Some(OpeningStep::Place { .. } | OpeningStep::Reply) | None => {
                self.points_to_try(game).into_iter().map(Turn::Place).collect()
            }
        };
        single.into_iter().map(|turn| vec![turn]).collect()
    }

    /// The engine's choices; before a swap, where the best move is a gift, weaker ones too.
    fn points_to_try(&mut self, game: &Game) -> Vec<Point> {
        let has_offers_ahead = game
            .steps()
            .iter()
            .any(|step| matches!(step, OpeningStep::Offer { .. } | OpeningStep::Choose { or: Some(_), .. }));
        // Without offers to look into, each try is cheap.
        let strong = if has_offers_ahead { 3 } else { 10 };
        let random = if has_swap_ahead(game) { strong / 3 + 1 } else { 0 };
        let mut points: Vec<Point> = self.rank(game, strong).into_iter().map(|(point, _)| point).collect();
        points.extend(self.rng.choose_multiple(distinct_points(game), random));
        points
    }

    /// Several stones at once: many are drawn at random, and the most nearly level are looked into.
    fn level_openings(&mut self, game: &Game) -> Vec<Vec<Turn>> {
        let mut drawn = Vec::new();
        for _ in 0..OPENINGS_DRAWN {
            let mut turns = Vec::new();
            for _ in 0..game.stones_due() {
                turns.extend(self.rng.choice(distinct_points(&after(game, &turns))).map(Turn::Place));
            }
            let best =
                self.engine.search(after(game, &turns).position(), self.limits(SCREENING_NODES), self.stop);
            drawn.push((best.map_or(i32::MAX, |best| best.score.abs()), turns));
        }
        drawn.order_by_key(|&(unevenness, _)| unevenness);
        // A number of offers can level most openings, and costs more to look into. Always taking the most
        // level would repeat the same few games, and the same misjudgements.
        let declares = game.steps().iter().any(|step| matches!(step, OpeningStep::Declare { .. }));
        let (fit, looked_into) = if declares { (OPENINGS_DRAWN / 2, 2) } else { (6, 6) };
        self.rng.choose_multiple(drawn.into_iter().take(fit).map(|(_, turns)| turns), looked_into)
    }

    /// The best `count` points that the step allows, no two of them symmetrical.
    fn rank(&mut self, game: &Game, count: usize) -> Ranked {
        let key = game.position().moves().to_vec();
        if self.rankings.get(&key).is_none_or(|known| known.len() < count) {
            let wanted = MultiPv::among(count, distinct_points(game));
            let limits = self.limits(JUDGING_NODES.max(RANKING_NODES * count as u64));
            let query = Query::of(game.position()).expect("no opening has room for a five");
            let ranking = self.engine.rank(&query, &wanted, limits, self.stop, &mut |_| {});
            let candidates = ranking.into_iter().flat_map(|ranking| ranking.candidates);
            self.rankings
                .insert(key.clone(), candidates.map(|it| (it.point, win_chance(it.score))).collect());
        }
        self.rankings[&key].iter().copied().take(count).collect()
    }
}

pub(super) fn after(game: &Game, turns: &[Turn]) -> Game {
    let mut game = game.clone();
    for &turn in turns {
        game.play(turn).expect("only legal turns are planned");
    }
    game
}

pub(super) fn has_swap_ahead(game: &Game) -> bool {
    game.steps().iter().any(|step| matches!(step, OpeningStep::Choose { .. }))
}

/// One point of each symmetrical set that the step allows. Stones near each other make a fight, so
/// others are left out, and so is the edge for a first stone.
fn distinct_points(game: &Game) -> Vec<Point> {
    let board = game.position().board();
    let stones: Vec<Point> = board.stones().map(|(point, _)| point).collect();
    let is_near = |point: Point| match stones[..] {
        [] => [point.col, point.row].iter().all(|line| (1..board.size() - 1).contains(line)),
        _ => stones.iter().any(|stone| stone.col.abs_diff(point.col).max(stone.row.abs_diff(point.row)) <= 3),
    };
    let is_allowed = |&point: &Point| is_near(point) && game.check(game.turn_at(point)).is_ok();
    let mut allowed: Vec<Point> = board.points().filter(is_allowed).collect();
    // Of two that are symmetrical, the one with more room is kept.
    allowed.order_by_key(|point| point.col.abs_diff(board.size() / 2) + point.row.abs_diff(board.size() / 2));
    let mut points = Vec::new();
    for point in allowed {
        if stones.is_empty() || !points.iter().any(|&kept| board.are_symmetrical(kept, point)) {
            points.push(point);
        }
    }
    points
}

/// As under RIF: fifth moves will be offered, and nobody can declare or decline them.
fn has_fixed_offers(game: &Game) -> bool {
    let has = |wanted: fn(&OpeningStep) -> bool| game.steps().iter().any(wanted);
    has(|step| matches!(step, OpeningStep::Offer { .. }))
        && !has(|step| matches!(step, OpeningStep::Declare { .. }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::OpeningRule;
    use crate::rules::{Position, Rule};

    fn game(rule: OpeningRule, turns: &str) -> Game {
        let start = Game::new(Position::new(15, Rule::Renju), Player::One, rule);
        after(&start, &turns.split_whitespace().map(|turn| turn.parse().unwrap()).collect::<Vec<_>>())
    }

    fn plan(rule: OpeningRule, turns: &str) -> String {
        let turns = opening_turns(&game(rule, turns), 1, None, &AtomicBool::new(false));
        turns.iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_better_side_is_taken() {
        assert_eq!(plan(OpeningRule::Swap2, "h8 a1 i8"), "black");
        assert_eq!(plan(OpeningRule::Swap2, "a1 h8 o15"), "white");
        assert_eq!(plan(OpeningRule::Rif, "h8 h9 i9"), "black", "Kagetsu wins for Black");
        assert_eq!(plan(OpeningRule::Rif, "h8 i9 f6"), "white", "Suisei wins for White");
    }

    #[test]
    fn two_more_stones_are_placed_when_neither_side_is_better() {
        let plans = (0..4).map(|seed| {
            let start = game(OpeningRule::Swap2, "");
            let stop = AtomicBool::new(false);
            opening_turns(&after(&start, &opening_turns(&start, seed, None, &stop)), seed, None, &stop)
        });
        assert!(plans.into_iter().any(|turns| turns == [Turn::Choose(Choice::PlaceTwo)]));
    }

    #[test]
    fn rif_openings_vary() {
        let (start, stop) = (game(OpeningRule::Rif, ""), AtomicBool::new(false));
        let mut openings: Vec<Vec<Turn>> = Vec::new();
        for turns in (0..16).map(|seed| opening_turns(&start, seed, None, &stop)) {
            openings.extend((!openings.contains(&turns)).then_some(turns));
        }
        assert!(openings.len() >= 3, "{openings:?}");
    }

    #[test]
    fn ten_offers_are_made_only_when_all_ten_are_good() {
        let until_the_fourth = "h8 white h9 black i9 white";
        assert_eq!(plan(OpeningRule::Taraguchi, &format!("{until_the_fourth} e5")), "offer_ten");
        let swap = plan(OpeningRule::Taraguchi, "h8 white i9 black f6 white i7");
        assert!(matches!(swap.parse(), Ok(Turn::Choose(Choice::Take(_)))), "{swap}");
    }

    #[test]
    fn offers_come_in_the_order_of_the_board() {
        let offers = plan(OpeningRule::Yamaguchi, "h8 h9 i9 offers_8 white g7");
        let points: Vec<Point> =
            offers.split(' ').map(|turn| turn["offer_".len()..].parse().unwrap()).collect();
        assert_eq!(points.len(), 8);
        assert!(points.is_sorted_by_key(|point| (15 - point.row, point.col)), "{offers}");
    }

    #[test]
    fn the_weakest_offer_is_kept() {
        assert_eq!(plan(OpeningRule::Rif, "h8 h9 i9 white g7 offer_i8 offer_a15"), "a15");
    }

    #[test]
    fn every_rule_is_played_to_its_end_when_stopped_or_out_of_time() {
        let hurries = [(None, true), (Some(Duration::ZERO), false)];
        for (rule, (time_cap, stop)) in
            OpeningRule::ALL.into_iter().flat_map(|rule| hurries.map(|it| (rule, it)))
        {
            let mut game = game(rule, "");
            while !game.is_free_to_move() {
                let turns = opening_turns(&game, 7, time_cap, &AtomicBool::new(stop));
                assert!(!turns.is_empty(), "{game:?}");
                game = after(&game, &turns);
            }
        }
    }
}
