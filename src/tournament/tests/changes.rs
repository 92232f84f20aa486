use super::*;
use crate::i18n::{Explain, Lang};

/// The first round was `1-3 4-2 5`, and the second is out.
fn second_round() -> Tournament {
    let mut tournament = new(System::Swiss, 5);
    tournament.pair_next_round().unwrap();
    finish(&mut tournament, better_seed_wins);
    tournament.pair_next_round().unwrap();
    assert_eq!(tournament.rounds().iter().map(written).collect::<Vec<_>>(), ["1-3 4-2 5", "2-1 3-5 4"]);
    tournament
}

#[test]
fn a_result_is_corrected_after_the_next_round_is_out_which_stands() {
    let mut tournament = second_round();
    tournament.set_result(0, 2, Some(SecondWins)).unwrap();
    assert_eq!(tournament.scores(), [0, 2, 2, 2, 2]);
    assert_eq!(latest(&tournament), "2-1 3-5 4");
    finish(&mut tournament, better_seed_wins);
    tournament.set_result(0, 0, None).unwrap();
    assert_eq!(refusal(&tournament, Tournament::pair_next_round), Refusal::Unfinished { round: 0 });
    assert_eq!(refusal(&tournament, |it| it.set_result(0, 4, Some(Draw))), Refusal::NoGame { round: 0 });
    assert_eq!(refusal(&tournament, |it| it.set_result(2, 0, Some(Draw))), Refusal::NoSuchRound);
    assert_eq!(refusal(&tournament, |it| it.set_result(0, 5, Some(Draw))), Refusal::NoSuchEntrant);
}

#[test]
fn a_round_is_taken_back_only_while_it_has_no_result() {
    let mut tournament = second_round();
    tournament.set_result(1, 0, Some(BothForfeit)).unwrap();
    assert_eq!(refusal(&tournament, Tournament::unpair), Refusal::HasResult);
    tournament.set_result(1, 0, None).unwrap();
    tournament.unpair().unwrap();
    assert_eq!(tournament.rounds().len(), 1);
    tournament.pair_next_round().unwrap();
    assert_eq!(tournament, second_round());
    assert_eq!(refusal(&new(System::Swiss, 2), Tournament::unpair), Refusal::NoSuchRound);
}

#[test]
fn an_exchange_makes_no_repeat_and_loses_no_result() {
    let mut tournament = second_round();
    assert_eq!(refusal(&tournament, |it| it.exchange(1, 2)), Refusal::Repeat { round: 0 });
    assert_eq!(refusal(&tournament, |it| it.exchange(3, 4)), Refusal::SecondBye { round: 0 });
    assert_eq!(refusal(&tournament, |it| it.exchange(3, 3)), Refusal::SameEntrant);
    tournament.set_apart(0, 3, true).unwrap();
    assert_eq!(refusal(&tournament, |it| it.exchange(1, 3)), Refusal::KeptApart);
    tournament.exchange(2, 3).unwrap();
    tournament.exchange_sides(0).unwrap();
    assert_eq!(latest(&tournament), "1-2 4-5 3");
    tournament.set_result(1, 3, Some(Draw)).unwrap();
    assert_eq!(refusal(&tournament, |it| it.exchange(2, 3)), Refusal::HasResult);
    assert_eq!(refusal(&tournament, |it| it.exchange_sides(4)), Refusal::HasResult);
}

#[test]
fn a_latecomer_plays_the_bye_or_takes_a_place() {
    let mut tournament = second_round();
    let [late, later] = [(); 2].map(|()| tournament.enter().unwrap());
    assert_eq!(refusal(&tournament, |it| it.exchange(late, later)), Refusal::NoGame { round: 1 });
    assert_eq!(refusal(&tournament, |it| it.add_game(late, 0)), Refusal::HasGame);
    tournament.add_game(late, 3).unwrap();
    tournament.set_withdrawn(0, true).unwrap();
    tournament.exchange(0, later).unwrap();
    assert_eq!(latest(&tournament), "2-7 3-5 6-4");
    assert_eq!(refusal(&tournament, |it| it.exchange(0, later)), Refusal::Withdrawn);
}

#[test]
fn no_run_of_changes_by_hand_repeats_a_pair_or_a_bye() {
    let mut changes = 0;
    for seed in 0..30 {
        let (mut tournament, mut rng) = (new(System::Swiss, 7), Rng::with_seed(seed));
        while tournament.pair_next_round().is_ok() {
            for _ in 0..10 {
                let [one, other] = [(); 2].map(|()| rng.usize(..tournament.entrants()));
                let change = if rng.bool() { Tournament::exchange } else { Tournament::add_game };
                changes += usize::from(change(&mut tournament, one, other).is_ok());
            }
            finish(&mut tournament, |_| any_result(&mut rng));
            stir(&mut tournament, &mut rng);
        }
        // The reader refuses a player who is seated twice, and remarks on a repeat or a second bye.
        assert_eq!(TournamentFile::read(&tournament.to_file(&[""])).unwrap().oddities, [], "seed {seed}");
    }
    assert!(changes > 200, "{changes}");
}

#[test]
fn the_absent_and_the_withdrawn_come_back() {
    let mut tournament = new(System::Swiss, 4);
    tournament.set_absent(0, 0, true).unwrap();
    tournament.set_withdrawn(3, true).unwrap();
    tournament.pair_next_round().unwrap();
    assert_eq!(latest(&tournament), "2-3");
    assert_eq!(refusal(&tournament, |it| it.set_absent(1, 0, true)), Refusal::AlreadyPaired { round: 0 });
    finish(&mut tournament, better_seed_wins);
    tournament.set_withdrawn(3, false).unwrap();
    assert_eq!(written(&tournament.next_round().unwrap()), "1-2 3-4");
}

#[test]
fn the_plan_and_the_limits_hold() {
    let mut tournament = second_round();
    let plan = |rounds| Format { planned_rounds: Some(rounds), ..Format::default() };
    assert_eq!(refusal(&tournament, |it| it.set_format(plan(1))), Refusal::AlreadyPaired { round: 1 });
    assert_eq!(refusal(&tournament, |it| it.set_format(plan(MOST_ROUNDS + 1))), Refusal::RoundsOutOfRange);
    let all_play_all = Format { system: System::RoundRobin, ..Format::default() };
    assert_eq!(refusal(&tournament, |it| it.set_format(all_play_all)), Refusal::Begun);
    tournament.set_format(plan(2)).unwrap();
    finish(&mut tournament, better_seed_wins);
    assert_eq!(refusal(&tournament, Tournament::pair_next_round), Refusal::Over);
    assert_eq!(refusal(&new(System::Swiss, MOST_ENTRANTS), Tournament::enter), Refusal::TooManyEntrants);
    assert_eq!(Tournament::new(all_play_all, 101), Err(Refusal::RoundRobinTooLong));
    for entrants in [0, 1] {
        assert_eq!(new(System::RoundRobin, entrants).next_round(), Err(Refusal::TooFewEntrants));
    }
}

#[test]
fn a_refusal_counts_rounds_from_one() {
    let refusal = Refusal::Unfinished { round: 0 };
    assert!(refusal.to_string().starts_with("round 1 ") && refusal.explain(Lang::Zh).starts_with("第 1 轮"));
}
