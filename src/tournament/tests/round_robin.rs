use super::*;

fn played_out(mut tournament: Tournament) -> Tournament {
    while tournament.pair_next_round().is_ok() {
        finish(&mut tournament, better_seed_wins);
    }
    assert_eq!(tournament.next_round(), Err(Refusal::Over));
    tournament
}

fn table(system: System, entrants: usize) -> Vec<String> {
    played_out(new(system, entrants)).rounds().iter().map(written).collect()
}

#[test]
fn the_rounds_are_those_of_bergers_published_tables() {
    assert_eq!(table(System::RoundRobin, 4), ["1-4 2-3", "4-3 1-2", "2-4 3-1"]);
    assert_eq!(
        table(System::RoundRobin, 5),
        ["2-5 3-4 1", "5-3 1-2 4", "3-1 4-5 2", "1-4 2-3 5", "4-2 5-1 3"]
    );
    let of_eight = [
        "1-8 2-7 3-6 4-5",
        "8-5 6-4 7-3 1-2",
        "2-8 3-1 4-7 5-6",
        "8-6 7-5 1-4 2-3",
        "3-8 4-2 5-1 6-7",
        "8-7 1-6 2-5 3-4",
        "4-8 5-3 6-2 7-1",
    ];
    assert_eq!(table(System::RoundRobin, 8), of_eight);
    assert_eq!(table(System::RoundRobin, 12)[10], "6-12 7-5 8-4 9-3 10-2 11-1");
}

#[test]
fn two_cycles_give_each_pair_both_sides_and_nobody_one_side_three_times_running() {
    for entrants in 2..=16 {
        let tournament = played_out(new(System::DoubleRoundRobin, entrants));
        let games: Vec<_> = tournament.games().map(|game| (game.first, game.second)).collect();
        assert_eq!([games.len(), BTreeSet::from_iter(&games).len()], [entrants * (entrants - 1); 2]);
        for row in tournament.crosstable() {
            let side = |cell: &Cell| if let Cell::Game { side, .. } = *cell { Some(side) } else { None };
            let sides: Vec<_> = row.iter().map(side).collect();
            assert!(sides.windows(3).all(|run| run != [run[0]; 3]), "{entrants}: {sides:?}");
        }
    }
}

#[test]
fn sides_exchanged_by_hand_are_exchanged_in_the_return_game_too() {
    let mut tournament = new(System::DoubleRoundRobin, 2);
    tournament.pair_next_round().unwrap();
    tournament.exchange_sides(0).unwrap();
    finish(&mut tournament, better_seed_wins);
    assert_eq!(played_out(tournament).rounds().iter().map(written).collect::<Vec<_>>(), ["2-1", "1-2"]);
}

#[test]
fn whoever_is_away_forfeits_and_the_round_can_still_be_taken_back() {
    let mut tournament = new(System::RoundRobin, 5);
    tournament.set_withdrawn(0, true).unwrap();
    tournament.set_absent(4, 0, true).unwrap();
    let before = tournament.clone();
    tournament.pair_next_round().unwrap();
    assert_eq!(latest(&tournament), "2-5 3-4");
    assert_eq!(tournament.games().map(|game| game.result).collect::<Vec<_>>(), [Some(SecondForfeits), None]);
    tournament.unpair().unwrap();
    assert_eq!(tournament, before);
}

#[test]
fn a_latecomer_takes_the_place_of_the_bye_and_nothing_else_bends_the_table() {
    let mut tournament = new(System::RoundRobin, 3);
    tournament.pair_next_round().unwrap();
    assert_eq!(refusal(&tournament, |it| it.exchange(0, 1)), Refusal::AllMustMeet);
    assert_eq!(refusal(&tournament, |it| it.set_apart(0, 1, true)), Refusal::AllMustMeet);
    assert_eq!(tournament.enter(), Ok(3));
    assert_eq!(refusal(&tournament, Tournament::enter), Refusal::NoFreePlace);
    finish(&mut tournament, better_seed_wins);
    let rounds: Vec<_> = played_out(tournament).rounds().iter().map(written).collect();
    assert_eq!(rounds, ["2-3 1", "4-3 1-2", "2-4 3-1"]);
}
