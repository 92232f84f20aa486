use super::*;
use crate::engine::NEVER_STOP;
use crate::rules::{Rule, points};

/// For how many of 300 seeds White plays none of `blocks`.
fn lapses(rating: i32, moves: &str, blocks: &str) -> usize {
    let position = Position::after(15, Rule::Freestyle, &points(moves)).unwrap();
    let answer = |seed| Strength::new(rating).play(&position, seed, None, &NEVER_STOP).unwrap().to_string();
    (0..300).filter(|&seed| !blocks.split(' ').any(|block| block == answer(seed))).count()
}

#[test]
fn a_three_is_overlooked_more_if_diagonal_or_split_or_if_it_has_an_attack_of_its_own() {
    let straight = lapses(600, "g8 b2 h8 n2 i8", "f8 j8");
    let diagonal = lapses(600, "g7 b2 h8 n2 i9", "f6 j10");
    let split = lapses(600, "f8 b2 h8 n2 i8", "g8");
    let both = lapses(600, "f6 b2 h8 n2 i9", "g7");
    let absorbed = lapses(600, "a2 b2 g8 c2 h8 d2 i8", "f8 j8");
    assert!((50..120).contains(&straight), "{straight}");
    for disguised in [diagonal, split, absorbed] {
        assert!((straight + 20..both).contains(&disguised), "{straight} {disguised} {both}");
    }
}

#[test]
fn only_the_weakest_overlook_a_four() {
    let four = "g8 f8 h8 b2 i8 n2 j8";
    let by_rating = [0, 300, 600, 1000].map(|rating| lapses(rating, four, "k8"));
    assert!(by_rating.is_sorted_by(|weaker, stronger| weaker > stronger), "{by_rating:?}");
    assert_eq!(by_rating[3], 0);
}

#[test]
fn at_any_strength_its_moves_are_legal_near_the_stones_and_the_same_for_a_seed() {
    for (rating, rule) in
        [(0, Rule::Renju), (450, Rule::Standard), (650, Rule::Renju), (850, Rule::Freestyle)]
    {
        let (strength, mut position) = (Strength::new(rating), Position::new(13, rule));
        while let Some(point) =
            strength.play(&position, 5, None, &NEVER_STOP).filter(|_| position.moves().len() < 30)
        {
            assert_eq!(strength.play(&position, 5, None, &NEVER_STOP), Some(point));
            let distance = |stone: Point| stone.col.abs_diff(point.col).max(stone.row.abs_diff(point.row));
            let nearest = position.played_points().map(distance).min();
            assert!(nearest.is_none_or(|nearest| nearest <= 3), "{point} at {rating}");
            position.play(point).unwrap();
        }
        assert!(position.moves().len() >= 9);
    }
}

#[test]
fn no_habit_gets_worse_as_the_rating_rises() {
    let habits: Vec<Habits> = (-1..=2001).map(|rating| Habits::at(Strength::new(rating))).collect();
    assert!(habits.is_sorted_by(|weaker, stronger| {
        weaker.aimless >= stronger.aimless
            && weaker.misses_four >= stronger.misses_four
            && weaker.misses_three >= stronger.misses_three
            && weaker.absorbed >= stronger.absorbed
            && weaker.sees_forks <= stronger.sees_forks
            && weaker.reads <= stronger.reads
            && weaker.nodes <= stronger.nodes
    }));
}

/// The staircase after so many games of a player whose results follow the rating curve.
fn career(mut staircase: Staircase, rating: i32, games: usize, rng: &mut fastrand::Rng) -> Staircase {
    for _ in 0..games {
        let lead = f64::from(rating - i32::from(staircase.strength().rating()));
        let wins = rng.f64() < 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        staircase.follow(2 * u8::from(wins));
    }
    staircase
}

#[test]
fn the_pace_starts_gently_finds_a_player_in_ten_games_and_follows_one_who_improves() {
    assert!(Staircase::default().strength().rating() + 200 < crate::engine::Level::ALL[0].rating());
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut median_miss = |rating: i32, start: &dyn Fn(&mut fastrand::Rng) -> Staircase| {
        let mut miss = |_| rating.abs_diff(career(start(rng), rating, 10, rng).strength().rating().into());
        let mut misses: Vec<u32> = (0..101).map(&mut miss).collect();
        misses.sort_unstable();
        misses[50]
    };
    for rating in [100, 600, 1200, 1900] {
        let miss = median_miss(rating, &|_| Staircase::default());
        assert!(miss < 130, "{miss} at {rating}");
    }
    let miss = median_miss(1100, &|rng| career(Staircase::default(), 600, 40, rng));
    assert!(miss < 150, "{miss}");
}

#[test]
fn a_turn_halves_the_step_a_run_lengthens_it_and_a_draw_eases_a_little() {
    let mut staircase = Staircase::default();
    let ratings = [2, 2, 0, 2, 1, 2, 2, 2].map(|half_points| {
        staircase.follow(half_points);
        staircase.strength().rating()
    });
    assert_eq!(ratings, [620, 940, 780, 860, 850, 930, 1050, 1230]);
}

#[test]
fn any_numbers_in_a_file_are_safe() {
    for (wild, strength) in [(i32::MIN, Strength::WEAKEST), (i32::MAX, Strength::STRONGEST)] {
        for half_points in 0..=2 {
            let text = format!(r#"{{"rating":{wild},"step":{wild},"run":{wild}}}"#);
            let mut staircase: Staircase = serde_json::from_str(&text).unwrap();
            staircase.follow(half_points);
            assert!(staircase.strength().rating().abs_diff(strength.rating()) <= 320);
        }
    }
}
