//! Tries the reader on games that a seed invents, with nobody's art.

mod art;
mod game;
mod paint;
mod scenery;

use std::collections::BTreeMap;
use std::ops::Range;

use game::{Screenshot, invent};

use super::find;
use crate::ui::gfx::Fonts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum ReadResult {
    Exact,
    Refused,
    Wrong,
}

/// A picture that is misread is saved.
fn outcome(seed: u64, shot: &Screenshot) -> ReadResult {
    match find(&shot.picture).ok().filter(|reading| reading.doubt.is_none()) {
        None => ReadResult::Refused,
        Some(reading) if reading.field.groups() == shot.kinds => ReadResult::Exact,
        Some(_) => {
            let path = std::env::temp_dir().join(format!("linkup-{seed}.png"));
            std::fs::write(&path, shot.picture.to_png().unwrap()).unwrap();
            println!("misread {}: {}", path.display(), shot.about);
            ReadResult::Wrong
        }
    }
}

/// How often each sort of picture has each outcome. It fails if one is misread.
fn tally(seeds: Range<u64>) -> BTreeMap<(&'static str, ReadResult), usize> {
    let (mut counts, mut fonts) = (BTreeMap::new(), Fonts::new());
    for seed in seeds {
        let shot = invent(seed, &mut fonts);
        let mut sorts = ["no game", "bare", "Photographs", "Borders"].into_iter();
        let sort = sorts.find(|sort| shot.about.contains(sort)).unwrap_or("drawn");
        *counts.entry((sort, outcome(seed, &shot))).or_default() += 1;
    }
    println!("{counts:?}");
    assert!(counts.keys().all(|&(_, outcome)| outcome != ReadResult::Wrong));
    counts
}

/// The description shows that the seed still invents the picture that it was chosen for.
fn outcome_of_known(seed: u64, about: &str) -> ReadResult {
    let shot = invent(seed, &mut Fonts::new());
    assert_eq!(shot.about, about, "seed {seed} now invents another picture");
    outcome(seed, &shot)
}

#[test]
fn most_games_are_read_and_none_wrongly() {
    let counts = tally(0..14);
    assert!(
        counts[&("drawn", ReadResult::Exact)] > 2 * counts.get(&("drawn", ReadResult::Refused)).unwrap_or(&0)
    );
}

#[test]
fn games_that_invite_a_mistake_are_read_exactly() {
    for (seed, about) in [
        // Gaps are like blank tiles.
        (324, "Stars on Plain, pitch 56.1×50.9, face 0.80, bare, a selection"),
        // Dice are like slots.
        (373, "Dice on Bubbles, pitch 56.2×58.7, face 0.95, a pointer, noisy"),
        // Two sixes of another ink are like a hint.
        (20402, "Dice on Gradient, pitch 48.9×48.5, face 0.82, a selection"),
    ] {
        assert_eq!(outcome_of_known(seed, about), ReadResult::Exact, "seed {seed}");
    }
}

#[test]
fn games_that_keep_a_mistakes_counts_even_are_not_misread() {
    for (seed, about) in [
        // Plain photographs are like empty cells, above all where two touch.
        (72, "Photographs on Clouds, pitch 36.7×36.7, face 0.85, resized"),
        (21021, "Photographs on Clouds, pitch 56.6×56.6, face 0.99, resized"),
        (72041, "Photographs on Clouds, pitch 38.7×38.7, face 0.98, a terminal"),
        (73172, "Photographs on Clouds, pitch 60.6×60.6, face 0.99, a selection, resized"),
        (84175, "Photographs on Gradient, pitch 46.4×46.4, face 0.98, a terminal, a pointer"),
        (202841, "Photographs on Gradient, pitch 71.2×71.2, face 0.95, noisy"),
        (202940, "Photographs on Bubbles, pitch 39.5×39.5, face 0.82, resized, noisy"),
        // Dice are like slots, and holes like blank tiles.
        (81323, "Dice on Bubbles, pitch 42.0×39.1, face 0.82, a pointer, noisy"),
        (84146, "Dice on Bubbles, pitch 50.6×49.1, face 1.00, a terminal, resized"),
        (82507, "Suits on Bands, pitch 46.0×59.6, face 0.72, noisy"),
        // A selected tile and its twin are the whole top row.
        (72112, "Stars on Gradient, pitch 67.1×67.1, face 0.85, a selection, a pointer, resized, noisy"),
        // Tiles of one outline and two colours can be swapped.
        (73667, "Suits on Bubbles, pitch 67.3×72.1, face 0.92, a selection, a pointer, noisy"),
        (74840, "Dice on Clouds, pitch 52.7×53.7, face 0.73, a pointer, noisy"),
        (75953, "Dice on Bands, pitch 36.5×36.5, face 0.96, a selection, noisy"),
        // Kinds are a stroke apart.
        (15, "Hanzi on Gradient, pitch 35.0×35.0, face 0.87, a selection"),
        (842, "Letters on Bands, pitch 30.6×30.6, face 0.84, a selection, resized"),
        (20045, "Hanzi on Bubbles, pitch 30.8×30.8, face 0.85, a selection, resized, noisy"),
        (81040, "Hanzi on Plain, pitch 30.2×28.0, face 0.78, resized, noisy"),
        (101501, "Hanzi on Gradient, pitch 32.7×32.7, face 0.76, resized"),
        // Borders are thin, or make three pairs of every letter.
        (20018, "Borders on Gradient, pitch 46.0×56.1, face 0.83, a pointer, resized, noisy"),
        (20488, "Borders on Plain, pitch 71.7×88.1, face 0.98, a selection, resized, noisy"),
        // One pair with another border can go, as a hint can.
        (22898, "Borders on Gradient, pitch 67.4×80.9, face 0.77"),
        // The only pair with no border can go too, but the other kinds' borders differ.
        (60398, "Borders on Bands, pitch 65.2×65.2, face 0.84, a terminal, resized"),
        // Borders are one pixel wide.
        (70278, "Borders on Clouds, pitch 30.2×30.2, face 0.74, noisy"),
        // Twins are drawn a pixel apart, and other kinds are a stroke apart.
        (71587, "Hanzi on Bands, pitch 31.6×35.3, face 0.95, a terminal"),
        // A selected die and one under the pointer are as like each other as like their kind.
        (60337, "Dice on Bubbles, pitch 62.6×62.6, face 0.73, a terminal, a selection, a pointer"),
        (200367, "Hanzi on Plain, pitch 47.0×44.5, face 0.79, a terminal, a selection, a pointer, noisy"),
        // Two sixes of another ink tint their corners.
        (81895, "Dice on Bubbles, pitch 53.6×63.0, face 0.97, a terminal"),
        // One pointer covers two twins.
        (85485, "Suits on Clouds, pitch 36.8×36.8, face 0.78, a pointer, noisy"),
        // The backdrop splits a bare kind.
        (86635, "Stars on Gradient, pitch 63.7×63.7, face 0.76, bare, resized, noisy"),
        (89580, "Stars on Bands, pitch 42.0×42.0, face 0.94, bare"),
        // A pitch that is a little off splits one too.
        (101291, "Stars on Gradient, pitch 52.9×52.9, face 0.85, a terminal, bare"),
        // The status bar's dots lie on the lattice.
        (89747, "Stars on Bands, pitch 32.9×34.3, face 0.96"),
        // Only some of the bare pictures find their twins.
        (24362, "Stars on Clouds, pitch 54.4×54.4, face 0.82, bare, noisy"),
        (73026, "Stars on Bands, pitch 39.4×42.9, face 0.98, bare, a selection"),
        (103672, "Stars on Bands, pitch 59.0×59.0, face 0.75, bare, a selection"),
        // A heap has too few tiles at twice its pitch to show their order.
        (24459, "no game on Bands"),
        (83969, "no game on Gradient"),
        // A die whose twin is under the pointer is like a selected one of another ink.
        (50040, "Dice on Gradient, pitch 51.5×62.1, face 0.86, a pointer, resized"),
        // Half the pitch fits too.
        (267, "Stars on Clouds, pitch 37.8×43.8, face 0.74, bare, a selection, noisy"),
        // Lines of text repeat.
        (329, "no game on Bands, noisy"),
        (21059, "no game on Gradient, noisy"),
    ] {
        assert_ne!(outcome_of_known(seed, about), ReadResult::Wrong, "seed {seed}");
    }
}

#[test]
#[ignore = "takes minutes; GOMOKU_SEEDS names the seeds, such as 0..1000"]
fn many_games_are_never_misread() {
    let seeds = std::env::var("GOMOKU_SEEDS").unwrap_or("0..1000".into());
    let (first, end) = seeds.split_once("..").unwrap();
    tally(first.parse().unwrap()..end.parse().unwrap());
}
