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
const OPENINGS_JUDGED: usize = 6;
/// Chances this close are the same for all that the engine can tell. Choosing among them at random keeps
/// the computer from repeating a few games, and with them its misjudgements.
const MARGIN: f32 = 0.03;
/// A stone that a swap follows, with offers still to come, is drawn from this many of the best.
const LEVELLING_MOVES: usize = 12;
/// A rule of thumb: where neither side is better than this, the opener has prepared the position, and
/// it is wiser to set one's own.
const PLACE_TWO_CHANCE: f32 = 0.53;
/// What Black's chance loses by each offer after the first, and by all of them. One of several moves is
/// often misjudged, and White looks for that one. These make the chance agree with `gomoku tune club`'s games.
const OFFER_RISK: f32 = 0.02;
const MOST_OFFER_RISK: f32 = 0.04;

/// All that the player whose turn it is does before the other one acts. Legal even when stopped.
pub fn opening_turns(game: &Game, seed: u64, time_cap: Option<Duration>, stop: &AtomicBool) -> Vec<Turn> {
    let mut planner = Planner::new(seed, time_cap, stop);
    // Only stones vary. A colour, a number and the offers are simply the best, and so is Soosyrv's
    // fourth stone, as the other player would take whatever the margin gave away.
    let is_stone = matches!(game.step(), Some(OpeningStep::Place { .. } | OpeningStep::Keep));
    if !is_stone || (game.stones_due() == 1 && has_declaration_ahead(game)) {
        return planner.best(game).0;
    }
    let mut plans = planner.plans(game);
    let best = plans.iter().map(|&(_, chance)| chance).fold(0.0, f32::max);
    plans.retain(|&(_, chance)| chance >= best - MARGIN);
    planner.rng.choice(plans).map_or(Vec::new(), |(turns, _)| turns)
}

/// The actor's turns, and their chance after them.
type Plan = (Vec<Turn>, f32);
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

    pub fn best(&mut self, game: &Game) -> Plan {
        if let Some(OpeningStep::Offer { .. }) = game.step() {
            // One ranking serves every number, so the declarer judges as the other player will.
            let is_declared = game.turns().any(|turn| matches!(turn, Turn::Declare(_)));
            let ranked = if is_declared { usize::from(*OFFER_COUNTS.end()) } else { game.offers_left() };
            let mut offers = self.rank(game, ranked);
            offers.truncate(game.offers_left());
            // White keeps the worst of Black's best.
            let risk = MOST_OFFER_RISK.min(OFFER_RISK * (offers.len() as f32 - 1.0));
            let chance = offers.last().map_or(0.0, |&(_, chance)| (chance - risk).max(0.0));
            // As the board is read, so that the order does not tell White which that is.
            offers.order_by_key(|&(point, _)| (Reverse(point.row), point.col));
            return (offers.into_iter().map(|(point, _)| Turn::Offer(point)).collect(), chance);
        }
        let better = |best: Plan, plan: Plan| if plan.1 > best.1 { plan } else { best };
        self.plans(game).into_iter().fold((Vec::new(), f32::MIN), better)
    }

    fn plans(&mut self, game: &Game) -> Vec<Plan> {
        let mut plans = Vec::new();
        for turns in self.options(game) {
            let chance = match turns[..] {
                [Turn::Choose(Choice::PlaceTwo)] => PLACE_TWO_CHANCE,
                _ => self.chance(&after(game, &turns), game.actor()),
            };
            plans.push((turns, chance));
        }
        plans
    }

    pub fn chance(&mut self, game: &Game, player: Player) -> f32 {
        let (owner, chance) = match game.step() {
            None | Some(OpeningStep::Reply) => {
                (game.player(game.position().to_move()), self.rank(game, 1)[0].1)
            }
            // Whoever places before a swap can level the game; how it stands now counts for so little
            // that only a nearly decided one falls outside the margin.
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
            Some(OpeningStep::Declare { .. }) => OFFER_COUNTS.map(Turn::Declare).collect(),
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
        // Where there are offers to look into, each try is dear.
        let (strong, others) = match (has_offers_ahead, has_swap_ahead(game)) {
            (true, false) => return self.best_points(game, 3),
            (false, false) => return self.best_points(game, 10),
            (false, true) => (self.best_points(game, 10), distinct_points(game)),
            (true, true) => {
                let mut strong = self.best_points(game, LEVELLING_MOVES);
                let others = strong.split_off(1);
                (strong, others)
            }
        };
        // Soosyrv's fourth stone must come as near to level as can be, and each try costs only one ranking.
        let tries = if has_declaration_ahead(game) { 7 } else { 4 };
        [strong, self.rng.choose_multiple(others, tries)].concat()
    }

    fn best_points(&mut self, game: &Game, count: usize) -> Vec<Point> {
        self.rank(game, count).into_iter().map(|(point, _)| point).collect()
    }

    /// Several stones at once: many are drawn at random, and the most nearly level are looked into.
    fn level_openings(&mut self, game: &Game) -> Vec<Vec<Turn>> {
        if has_declaration_ahead(game) {
            // Some number of offers levels nearly any opening, and finding it is dear.
            return vec![self.random_opening(game), self.random_opening(game)];
        }
        let mut drawn = Vec::new();
        for _ in 0..OPENINGS_DRAWN {
            let turns = self.random_opening(game);
            if drawn.iter().any(|(_, known)| *known == turns) {
                continue;
            }
            let best =
                self.engine.search(after(game, &turns).position(), self.limits(SCREENING_NODES), self.stop);
            drawn.push((best.map_or(i32::MAX, |best| best.score.abs()), turns));
        }
        drawn.order_by_key(|&(unevenness, _)| unevenness);
        drawn.into_iter().take(OPENINGS_JUDGED).map(|(_, turns)| turns).collect()
    }

    fn random_opening(&mut self, game: &Game) -> Vec<Turn> {
        let mut turns = Vec::new();
        for _ in 0..game.stones_due() {
            turns.extend(self.rng.choice(distinct_points(&after(game, &turns))).map(Turn::Place));
        }
        turns
    }

    /// The best `count` points that the step allows, no two of them symmetrical.
    fn rank(&mut self, game: &Game, count: usize) -> Ranked {
        let key = game.position().moves().to_vec();
        if self.rankings.get(&key).is_none_or(|known| known.len() < count) {
            let wanted = MultiPv::among(count, distinct_points(game));
            let limits = self.limits(JUDGING_NODES.max(RANKING_NODES * count as u64));
            let query = Query::of(game.position()).expect("no opening has room for a five");
            // So that no judgement depends on those before it.
            self.engine.forget();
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

fn has_declaration_ahead(game: &Game) -> bool {
    game.steps().iter().any(|step| matches!(step, OpeningStep::Declare { .. }))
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
    fn a_declared_number_leaves_the_other_player_little_to_choose() {
        let stop = AtomicBool::new(false);
        let opening = game(OpeningRule::Yamaguchi, "h8 h9 h6");
        let (turns, own) = Planner::new(0, None, &stop).best(&opening);
        let (_, others) = Planner::new(1, None, &stop).best(&after(&opening, &turns));
        assert!((own + others - 1.0).abs() < 1e-6 && others < 0.6, "{own} and {others}");
    }

    /// With four offers, Black lost each of 33 games against itself.
    #[test]
    fn further_offers_count_as_a_risk() {
        assert_eq!(plan(OpeningRule::Yamaguchi, "h8 h7 f9"), "offers_2");
    }

    #[test]
    fn soosyrvs_fourth_stone_is_the_best_of_those_tried() {
        let (opening, stop) = (game(OpeningRule::Soosyrv, "h8 g7 g6 black"), AtomicBool::new(false));
        for seed in 0..3 {
            let best = Planner::new(seed, None, &stop).best(&opening).0;
            assert_eq!(opening_turns(&opening, seed, None, &stop), best);
        }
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
