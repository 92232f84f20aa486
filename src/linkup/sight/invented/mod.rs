//! Tries the reader on games that a seed invents, with nobody's art.

mod art;
mod game;
mod paint;
mod scenery;

use std::ops::Range;

use super::find;
use crate::gfx::Fonts;

#[derive(Debug, Default)]
struct Tally {
    exact: usize,
    refused: usize,
    /// Pictures that show no game, and were refused.
    no_game: usize,
    wrong: Vec<String>,
}

fn tally(seeds: Range<u64>) -> Tally {
    let (mut tally, mut fonts) = (Tally::default(), Fonts::new());
    for seed in seeds {
        let shot = game::invent(seed, &mut fonts);
        match find(&shot.picture).ok().filter(|reading| reading.doubt.is_none()) {
            None if shot.kinds.is_empty() => tally.no_game += 1,
            None => tally.refused += 1,
            Some(reading) if reading.field.groups() == shot.kinds => tally.exact += 1,
            Some(_) => {
                let path = std::env::temp_dir().join(format!("linkup-{seed}.png"));
                std::fs::write(&path, shot.picture.to_png().unwrap()).unwrap();
                tally.wrong.push(format!("{}: {}", path.display(), shot.about));
            }
        }
    }
    tally
}

#[test]
fn most_games_are_read_and_none_wrongly() {
    let tally = tally(0..14);
    assert!(tally.wrong.is_empty() && tally.exact > 2 * tally.refused, "{tally:#?}");
}

#[test]
fn games_that_keep_a_mistakes_counts_even_are_not_misread() {
    // Plain photographs, lookalikes, half a pitch, gaps like blank tiles, dice like slots, and text.
    for seed in [72, 15, 842, 267, 324, 373, 329] {
        assert_eq!(tally(seed..seed + 1).wrong, [""; 0]);
    }
}

#[test]
#[ignore = "takes minutes; GOMOKU_SEEDS names the seeds, such as 0..1000"]
fn many_games_are_never_misread() {
    let seeds = std::env::var("GOMOKU_SEEDS").unwrap_or("0..1000".into());
    let (first, end) = seeds.split_once("..").unwrap();
    let tally = tally(first.parse().unwrap()..end.parse().unwrap());
    println!("{tally:#?}");
    assert!(tally.wrong.is_empty());
}
