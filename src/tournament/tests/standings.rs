use super::*;

/// Each row is the rank, the name, and the four figures.
fn standings(file: &str) -> Vec<String> {
    let TournamentFile { tournament, names, .. } = TournamentFile::read(file).unwrap();
    let row = |Standing { entrant, rank, points, buchholz, median_buchholz, wins }| {
        format!("{rank} {} {points} {buchholz} {median_buchholz} {wins}", names[entrant])
    };
    tournament.standings().into_iter().map(row).collect()
}

fn file(fields: &str, rounds: &[&str]) -> String {
    let line = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [first, result, second] => serde_json::json!({"first": first, "second": second, "result": result}),
        _ => serde_json::json!({"first": line}),
    };
    let rounds: Vec<Vec<_>> = rounds.iter().map(|round| round.split(", ").map(line).collect()).collect();
    format!(r#"{{{fields},"rounds":{}}}"#, serde_json::json!(rounds))
}

const FIVE: &str = r#""players":["A","B","C","D","E"]"#;
const THREE_ROUNDS: [&str; 3] = ["A 1-0 C, D 1/2-1/2 B, E", "E 0-1 A, B 1-0 C, D", "A 1/2-1/2 B, D -/+ E, C"];

#[test]
fn tiebreaks_are_as_worked_by_hand() {
    // A has 2.5, B 2, E 2, D 1.5 and C 1. B met D, C and A: 1.5 + 1 + 2.5. E met A and, by forfeit, D.
    let expected = ["1 A 2.5 5 2 2", "2 B 2 5 1.5 1", "3 E 2 4 0 2", "4 D 1.5 4 0 1", "5 C 1 4.5 0 1"];
    assert_eq!(standings(&file(FIVE, &THREE_ROUNDS)), expected);
    let doubled = standings(&file(&format!(r#"{FIVE},"points_for_win":2"#), &THREE_ROUNDS));
    assert_eq!(doubled[..2], ["1 A 5 10 4 2", "2 B 4 10 3 1"]);
}

#[test]
fn wins_part_those_who_are_level_on_the_rest_and_a_full_tie_shares_its_rank() {
    let rounds = ["A 1/2-1/2 D, B 1-0 C", "D 1-0 B, A 1/2-1/2 C", "B 1/2-1/2 A, C 1-0 D"];
    let expected = ["1 B 1.5 4.5 1.5 1", "1 C 1.5 4.5 1.5 1", "1 D 1.5 4.5 1.5 1", "4 A 1.5 4.5 1.5 0"];
    assert_eq!(standings(&file(r#""players":["A","B","C","D"]"#, &rounds)), expected);
}

#[test]
fn the_median_comes_before_wins() {
    // A met 3, 1 and 0.5, and B met 2, 1.5 and 1; the others' other points are byes and draws.
    let players = r#""players":["A","B","C","D","E","F","G","H"]"#;
    let rounds =
        ["A 0-1 C, B 1/2-1/2 F, G, D", "A 1-0 D, B 1/2-1/2 G, C, E 1/2-1/2 F", "A 1-0 E, B 1-0 H, C, F"];
    let with_bye = [&rounds[..], &["H"]].concat();
    let table = standings(&file(players, &with_bye));
    assert_eq!(table[1..3], ["2 B 2 4.5 1.5 1", "3 A 2 4.5 1 2"]);
}

#[test]
fn a_game_counts_for_nothing_until_it_has_a_result() {
    let paired = [&THREE_ROUNDS[..], &["A * D, B * E"]].concat();
    assert_eq!(standings(&file(FIVE, &paired)), standings(&file(FIVE, &THREE_ROUNDS)));
}

#[test]
fn the_crosstable_has_each_opponent_side_and_score() {
    let rounds = ["A 1-0 B, C", "C -/- A, B * D"];
    let table = TournamentFile::read(&file(FIVE, &rounds)).unwrap().tournament.crosstable();
    let game = |opponent, side, score| Cell::Game { opponent, side, score };
    assert_eq!(
        table[0],
        [game(1, Side::First, Some(Score::Win)), game(2, Side::Second, Some(Score::ForfeitLoss))]
    );
    assert_eq!(table[2], [Cell::Bye, game(0, Side::First, Some(Score::ForfeitLoss))]);
    assert_eq!(table[3], [Cell::Missed, game(1, Side::Second, None)]);
}
