use std::time::Instant;

use super::*;

/// The rules of `docs/tournaments.md`, stated again plainly, to judge a round by.
struct Arbiter {
    table: Vec<Vec<Cell>>,
    /// The best first.
    present: Vec<Entrant>,
    apart: Vec<(Entrant, Entrant)>,
}

/// Players past the limit of sides, the bye's height, score gaps, and players with a third side running.
type Marks = [usize; 4];

impl Arbiter {
    fn of(tournament: &Tournament) -> Self {
        let round = tournament.rounds().len();
        let is_present = |&it: &Entrant| !tournament.is_withdrawn(it) && !tournament.is_absent(it, round);
        let mut present: Vec<Entrant> = (0..tournament.entrants()).filter(is_present).collect();
        let mut arbiter = Self {
            table: tournament.crosstable(),
            present: vec![],
            apart: tournament.kept_apart().collect(),
        };
        present.sort_by_key(|&entrant| std::cmp::Reverse(arbiter.score(entrant)));
        arbiter.present = present;
        arbiter
    }

    fn score(&self, entrant: Entrant) -> usize {
        let points = |cell: &Cell| match cell {
            Cell::Bye | Cell::Game { score: Some(Score::Win | Score::ForfeitWin), .. } => 2,
            Cell::Game { score: Some(Score::Draw), .. } => 1,
            _ => 0,
        };
        self.table[entrant].iter().map(points).sum()
    }

    fn sides(&self, entrant: Entrant) -> Vec<Side> {
        let side = |cell: &Cell| match *cell {
            Cell::Game { side, score: Some(Score::Win | Score::Draw | Score::Loss), .. } => Some(side),
            _ => None,
        };
        self.table[entrant].iter().filter_map(side).collect()
    }

    /// None if it is not allowed.
    fn game(&self, first: Entrant, second: Entrant) -> Option<Marks> {
        let met = self.table[first]
            .iter()
            .any(|it| matches!(*it, Cell::Game { opponent, .. } if opponent == second));
        let mut marks = [0, 0, self.score(first).abs_diff(self.score(second)).pow(2), 0];
        for (sides, side) in [(self.sides(first), Side::First), (self.sides(second), Side::Second)] {
            let same = sides.iter().filter(|&&it| it == side).count();
            marks[0] += usize::from(same + 1 > sides.len() - same + 2);
            marks[3] += usize::from(sides.ends_with(&[side, side]));
        }
        (!met && !self.apart.contains(&pair(first, second))).then_some(marks)
    }

    fn bye(&self, entrant: Entrant) -> Option<Marks> {
        let height = self.present.iter().rev().position(|&it| it == entrant)?;
        (!self.table[entrant].contains(&Cell::Bye)).then_some([0, height, 0, 0])
    }

    fn round(&self, round: &Round) -> Option<Marks> {
        let games = round.games.iter().map(|game| self.game(game.first, game.second));
        games.chain(round.byes.iter().map(|&it| self.bye(it))).try_fold([0; 4], |sum, it| Some(add(sum, it?)))
    }

    /// By trying every round.
    fn best(&self, left: &[Entrant]) -> Option<Marks> {
        let without =
            |gone: &[Entrant]| left.iter().copied().filter(|it| !gone.contains(it)).collect::<Vec<_>>();
        if left.len() % 2 == 1 {
            return left.iter().filter_map(|&it| Some(add(self.bye(it)?, self.best(&without(&[it]))?))).min();
        }
        let Some((&one, others)) = left.split_first() else { return Some([0; 4]) };
        let with = |&other: &Entrant| {
            let game = self.game(one, other)?.min(self.game(other, one)?);
            Some(add(game, self.best(&without(&[one, other]))?))
        };
        others.iter().filter_map(with).min()
    }
}

fn add(one: Marks, other: Marks) -> Marks {
    std::array::from_fn(|index| one[index] + other[index])
}

#[test]
fn each_round_is_the_best_that_a_search_of_all_rounds_finds() {
    let (mut paired, mut stuck, mut stuck_while_apart) = (0, 0, 0);
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut tournament = new(System::Swiss, rng.usize(3..=8));
        loop {
            stir(&mut tournament, &mut rng);
            let arbiter = Arbiter::of(&tournament);
            let best = arbiter.best(&arbiter.present).filter(|_| arbiter.present.len() >= 2);
            if let Err(why) = tournament.pair_next_round() {
                assert_eq!(best, None, "seed {seed}");
                let without_apart = Arbiter { apart: vec![], ..arbiter };
                let expected = match without_apart.best(&without_apart.present) {
                    _ if without_apart.present.len() < 2 => Refusal::TooFewEntrants,
                    Some(_) => Refusal::NoRoundWhileApart,
                    None => Refusal::NoRound,
                };
                assert_eq!(why, expected, "seed {seed}");
                stuck += usize::from(why == Refusal::NoRound);
                stuck_while_apart += usize::from(why == Refusal::NoRoundWhileApart);
                break;
            }
            let round = tournament.rounds().last().unwrap();
            let seated =
                round.games.iter().flat_map(|game| [game.first, game.second]).chain(round.byes.clone());
            assert_eq!(
                seated.collect::<BTreeSet<_>>(),
                arbiter.present.iter().copied().collect(),
                "seed {seed}"
            );
            assert_eq!(2 * round.games.len() + round.byes.len(), arbiter.present.len(), "seed {seed}");
            assert_eq!(arbiter.round(round), Some(best.unwrap()), "seed {seed}");
            finish(&mut tournament, |_| any_result(&mut rng));
            paired += 1;
        }
    }
    assert!(paired > 500 && stuck > 20 && stuck_while_apart > 20, "{paired} {stuck} {stuck_while_apart}");
}

#[test]
fn a_class_keeps_the_rules_of_sides_and_repeats_nothing() {
    for seed in 0..10 {
        let mut rng = Rng::with_seed(seed);
        let mut tournament = new(System::Swiss, rng.usize(24..45));
        for _ in 0..9 {
            stir(&mut tournament, &mut rng);
            let arbiter = Arbiter::of(&tournament);
            tournament.pair_next_round().unwrap();
            let [past_limit, ..] =
                arbiter.round(tournament.rounds().last().unwrap()).expect("nothing repeats");
            assert_eq!(past_limit, 0, "seed {seed}");
            finish(&mut tournament, |_| any_result(&mut rng));
        }
    }
}

#[test]
fn the_upper_half_meets_the_lower_half_and_sides_alternate() {
    let mut tournament = new(System::Swiss, 8);
    for expected in ["1-5 6-2 3-7 8-4", "4-1 2-3 5-8 7-6", "1-2 3-5 6-4 8-7"] {
        tournament.pair_next_round().unwrap();
        assert_eq!(latest(&tournament), expected);
        finish(&mut tournament, better_seed_wins);
    }
}

#[test]
fn the_bye_goes_to_the_lowest_who_has_had_none_and_nobody_has_two() {
    let mut tournament = new(System::Swiss, 3);
    for expected in ["1-2 3", "3-1 2", "2-3 1"] {
        tournament.pair_next_round().unwrap();
        assert_eq!(latest(&tournament), expected);
        finish(&mut tournament, better_seed_wins);
    }
    assert_eq!(refusal(&tournament, Tournament::pair_next_round), Refusal::NoRound);
}

#[test]
fn the_last_of_an_odd_group_meets_the_first_of_the_next() {
    let mut tournament = new(System::Swiss, 6);
    tournament.pair_next_round().unwrap();
    assert_eq!(latest(&tournament), "1-4 5-2 3-6");
    finish(&mut tournament, better_seed_wins);
    assert_eq!(written(&tournament.next_round().unwrap()), "2-1 4-3 6-5");
}

#[test]
fn the_usual_number_of_rounds_can_be_paired_whatever_the_results() {
    assert_eq!([2, 3, 4, 5, 6, 7, 8, 9, 30].map(usual_swiss_rounds), [1, 3, 3, 3, 3, 4, 4, 5, 6]);
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut tournament = new(System::Swiss, rng.usize(2..=10));
        for _ in 0..usual_swiss_rounds(tournament.entrants()) {
            assert_eq!(tournament.pair_next_round(), Ok(()), "seed {seed}");
            finish(&mut tournament, |_| any_result(&mut rng));
        }
    }
}

/// `cargo test --release time_to_pair -- --ignored --nocapture`
#[test]
#[ignore = "it prints times"]
fn time_to_pair() {
    for entrants in [200, MOST_ENTRANTS] {
        let (mut tournament, mut rng) = (new(System::Swiss, entrants), Rng::with_seed(1));
        let mut times = Vec::new();
        for _ in 0..11 {
            let start = Instant::now();
            tournament.pair_next_round().unwrap();
            times.push(start.elapsed().as_millis());
            finish(&mut tournament, |_| played_result(&mut rng));
        }
        println!("{entrants} players, ms for each round: {times:?}");
        assert_eq!(tournament.games().map(Pairing::pair).collect::<BTreeSet<_>>().len(), 11 * entrants / 2);
    }
}
