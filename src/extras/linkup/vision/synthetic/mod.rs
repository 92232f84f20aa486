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

const CHEQUERED: &str = "of all games, chequered";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// For each sort of picture, how many are exact, refused and wrong. It fails if one is wrong.
fn tally(seeds: Range<u64>) -> BTreeMap<&'static str, [usize; 3]> {
    let (mut counts, mut fonts) = (BTreeMap::<_, [usize; 3]>::new(), Fonts::new());
    for seed in seeds {
        let shot = invent(seed, &mut fonts);
        let outcome = outcome(seed, &shot) as usize;
        let mut sorts = ["no game", "bare", "Photographs", "Borders"].into_iter();
        let sort = sorts.find(|sort| shot.about.contains(sort)).unwrap_or("drawn");
        counts.entry(sort).or_default()[outcome] += 1;
        if sort != "no game" && shot.about.contains("Chequered") {
            counts.entry(CHEQUERED).or_default()[outcome] += 1;
        }
    }
    println!("exact, refused, wrong: {counts:?}");
    assert!(counts.values().all(|&[_, _, wrong]| wrong == 0));
    counts
}

#[test]
fn the_first_games_are_read() {
    let expected = [("Photographs", [1, 0, 0]), ("drawn", [3, 0, 0]), (CHEQUERED, [1, 0, 0])];
    assert_eq!(tally(0..4), expected.into());
}

/// Each keeps the counts even. The description shows that the seed still invents that picture.
#[test]
fn games_that_invite_a_mistake_are_not_misread() {
    use ReadResult::*;
    for (seed, about, expected) in [
        // Kinds differ only in a border, on a backdrop that differs as much.
        (18, "Borders on Clouds", Exact),
        // Twins are drawn a pixel apart.
        (2587, "Stars on Clouds", Exact),
        // The mat has one dot to a cell.
        (2831, "Stars on Patterned", Refused),
        // Squares as large as the cells are like borders.
        (2857, "Hanzi on Picture", Exact),
        // The only two holes show the same piece of a fine chequer.
        (802435, "Stars on Clouds", Exact),
        // Bare pictures have the colour of half the squares.
        (811387, "Stars on Plain", Exact),
        // The first lattice cuts through the pictures, which then pass for backdrop.
        (700077, "Stars on Picture", Refused),
        (810343, "Photographs on Bands", Refused),
        // Four photographs have nearly the backdrop's colour.
        (810061, "Photographs on Plain", Refused),
        // Two borders differ as their backdrops do.
        (901208, "Borders on Picture", Refused),
        // A selected die and its twin are like a hinted pair of another ink.
        (901391, "Dice on Plain", Exact),
        // Two discs in the backdrop are like a tile and its selected twin.
        (1001454, "Stars on Picture", Refused),
        // The mat's squares are the cells, and pass for two faces.
        (1100322, "Stars on Gradient", Refused),
        // The pointer and the selection hide the borders of two tiles with one letter.
        (1101478, "Borders on Plain", Refused),
        // Two bare pictures differ in the chequer's own colours.
        (1200622, "Stars on Chequered", Refused),
        // The mat's dots show in the corners of twins, and differ.
        (1201952, "Photographs on Chequered", Refused),
        // The only two threes are selected and under the pointer, and look like twos.
        (1304622, "Dice on Bands", Refused),
        // At the mesh's pitch, counts are even only if five cells are mostly hidden.
        (1305124, "Stars on Patterned", Refused),
        // Tiles touch, and show no edges.
        (1301683, "Dice on Chequered", Exact),
        // So do bare pictures on a plain mat, whose dots show in the holes.
        (1201406, "Stars on Bubbles", Refused),
        // A mesh passes for the tiles' edges, and its holes for a kind.
        (1400546, "Stars on Bands", Refused),
        (1401625, "Stars on Patterned", Refused),
        // Small twins lie too far apart in their cells to be lined up.
        (1401742, "Stars on Bubbles", Refused),
        // Two bare pictures have a colour of the backdrop, and pass for holes.
        (1501296, "Stars on Bubbles", Refused),
        // Twins lie a pixel apart both ways, and fail the first quick comparison.
        (1602016, "Hanzi on Chequered", Refused),
    ] {
        let shot = invent(seed, &mut Fonts::new());
        assert!(shot.about.starts_with(about), "seed {seed} now invents {}", shot.about);
        assert_eq!(outcome(seed, &shot), expected, "seed {seed}");
    }
}

#[test]
#[ignore = "takes minutes; GOMOKU_SEEDS names the seeds, such as 0..1000"]
fn many_games_are_never_misread() {
    let seeds = std::env::var("GOMOKU_SEEDS").unwrap_or("0..1000".into());
    let (first, end) = seeds.split_once("..").unwrap();
    tally(first.parse().unwrap()..end.parse().unwrap());
}
