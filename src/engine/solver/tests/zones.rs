//! Zones alone, since whole proofs reach their rarer cases too seldom.

use std::ops::Range;

use super::checker::wins_by_these_fours;
use super::positions::{described, seeded_position};
use super::*;
use crate::engine::grid::Cell;
use crate::engine::solver::fours::FourLine;
use crate::engine::solver::zone::zone;

/// Gives the defender one more stone at each point outside the zone of a VCF, which must still win.
/// Returns how many zones it has checked.
fn check_zones(seeds: impl IntoIterator<Item = u64>) -> usize {
    let (mut checked, mut solver) = (0, Solver::new());
    for seed in seeds {
        let mut position = seeded_position(seed);
        let effort = Effort { hurry: true, ..Effort::nodes(1000) };
        let Some(line) = solver.solve(&position, Goal::FOURS, effort, &NEVER_STOP).line() else { continue };
        let fours = FourLine(line[..line.len() - 2].iter().copied().map(Cell::of).collect());
        let mut board = SearchBoard::new(&Query::of(&position).unwrap());
        let replies = zone(&mut board, &fours) | board.four_points(position.to_move().other());
        position.play(Move::Pass).unwrap();
        for point in position.board().points().filter(|&point| !replies.contains(Cell::of(point))) {
            if position.play(point).is_ok() {
                let wins = wins_by_these_fours(&mut position, &line, line.len());
                assert!(wins, "seed {seed}, after {point}: {}", described(&position, &line));
                position.undo();
            }
        }
        checked += 1;
    }
    checked
}

#[test]
fn a_stone_outside_the_zone_changes_nothing() {
    const SEEDS: Range<u64> = 0..256;
    assert!(check_zones(SEEDS) >= 60);
}

#[test]
#[ignore = "takes a minute"]
fn thousands_of_zones_hold() {
    let checked = check_zones(1000..65_000);
    println!("{checked} zones");
    assert!(checked >= 10_000);
}
