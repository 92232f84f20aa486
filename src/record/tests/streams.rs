//! Collections: a bad game hides no other, and a long file is never held whole.

use std::io::Read;

use super::*;
use crate::record::{Games, Warnings};

/// Each game's moves, or `!` for one that cannot be read.
fn each(file: impl Read) -> Vec<String> {
    let replayed = |entry: crate::record::Entry| entry.replay(&mut Warnings::default());
    let games = Games::open(file, Defaults::default()).unwrap().map(|entry| replayed(entry.unwrap()));
    games.map(|game| game.as_ref().map_or("!".into(), moves)).collect()
}

#[test]
fn the_games_beside_a_bad_one_are_read() {
    let xml = |list| format!("<game><move>{list}</move></game>\n");
    let formats: [(&str, &[&str]); 6] = [
        (
            "(;GM[4];B[hh])\n",
            &["(;GM[4];B[hh];W[hh];B[aa])", "(;GM[4]C[a [b] c];B[hh])", "(;GM[4];B[aa]\n", ";B[aa])"],
        ),
        ("{\"moves\":[\"h8\"]}\n", &["{\"moves\":[\"h8\" 1]}\n", "{\"moves\":[\"h8\n", "{\"moves\":[\n"]),
        ("h8\n---\n", &["h8 oops i9\n---\n", "hh\n---\n"]),
        (
            &xml("h8"),
            &[
                &xml("h8 oops"),
                &xml("h8 h8 i9"),
                &xml("h8 & i9"),
                &xml("h8<br>i9"),
                "<game black=1><move>a1</move></game>",
                "<game/>",
            ],
        ),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n", &["Piskvorky 15x15, 0:0, 0\n8,x,0\n"]),
        ("{[C5][a][b][];B(H,8)}", &["{[C5][a][b][];B(H,8)", "{[C5][a][b][];W(H,8)}", "[C5][a][b][];B(H,8)}"]),
    ];
    for (good, bads) in formats {
        for bad in bads {
            assert_eq!(each([good, bad, good].concat().as_bytes()), ["h8", "!", "h8"], "{bad}");
        }
    }
}

#[test]
fn a_game_may_be_longer_than_the_window() {
    let filler = "word word\n".repeat(70_000);
    for (file, count) in [
        (format!("(;GM[4];B[hh]C[{filler}];W[ig])").repeat(2), 2),
        (format!("{{\"moves\":[\"h8\",\"i9\"],\"x\":\"{}\"}}", filler.replace('\n', " ")).repeat(2), 2),
        (format!("<game><move>h8<!--{filler}<move>a1</move>--> i9</move></game>").repeat(2), 2),
        (format!("h8 {{{filler}}} i9"), 1),
    ] {
        assert_eq!(each(file.as_bytes()), vec!["h8 i9"; count]);
    }
}

/// Repeats its text for ever.
struct Endless<'a>(std::iter::Cycle<std::str::Bytes<'a>>);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn a_game_is_picked_without_reading_to_the_end() {
    let padding = " ".repeat(100);
    for game in [
        "(;GM[4];B[hh])",
        "<game><move>h8</move></game>",
        "{\"moves\":[\"h8\"]}",
        "h8\n---\n",
        "{[C5];B(H,8)}",
    ] {
        let text = format!("{game}{padding}");
        let picked =
            Games::open(Endless(text.bytes().cycle()), Defaults::default()).unwrap().pick(3000).unwrap();
        assert_eq!(moves(&picked.replay(&mut Warnings::default()).unwrap()), "h8");
    }
}
