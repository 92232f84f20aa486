//! The formats of other programs and sites: Yixin-Board, the contests, PlayOK, links and data sets.

use super::*;
use crate::record::Fault;
use crate::rules::Rule;

const CONTEST: &str =
    "{[C5][甲队][乙队][先手胜][2020.08.01 09:00 某地][2020 CCGC];B(H,8);W(I,9);B(G,8);W(J,9);B(F,8)}";
const PLAYOK_TAGS: &str = "[Black \"ann\"]\n[White \"bob\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n";

/// The moves, Black's name and the result.
fn facts(game: &Record) -> [String; 3] {
    [moves(game), game.spelt_name(Stone::Black).unwrap_or_default(), words::describe(game.header.outcome)]
}

#[test]
fn yixin_board_counts_from_the_top_left() {
    for file in [
        &b"15\r\n15\r\n3\r\n7 7\r\n6 8\r\n7 6\r\n"[..],
        b"My game\n\n15\n15\n3\n7\t7\n6,8\n\n7 6",
        b"\x03\x70\x62\x6f",
    ] {
        assert_eq!(moves(&game(file)), "h8 i9 g8");
    }
    assert_eq!(moves(&game("20\n20\n3\n19 19\n-1 -1\n0 0")), "t1 pass a20");
    assert_refused("15\n15\n3\n7 7\n6 8\n", "counts 3 moves, but 2 follow");
    assert_refused("15\n15\n1\n19 19", "line 4: move 1 is off");
    assert_refused("15\n15\n1\n7 x", "line 4: `7 x` is not a move");
    assert_refused("15\n19\n0", "square board");
}

#[test]
fn a_typed_list_that_fits_the_shape_of_pos_is_still_text() {
    assert_eq!(moves(&game("\nh8 i9,j10\n")), "h8 i9 j10");
}

#[test]
fn a_contest_gives_its_teams_and_its_result() {
    for file in [
        CONTEST.to_owned(),
        CONTEST.replace("(I,9)", "(I,9)MARK[-1]").replace(';', ";\n"),
        format!("决赛\n{}\n", CONTEST.replace("[先手胜]", "先手胜")),
    ] {
        let Reading { games, warnings } = reading(&file);
        assert_eq!(facts(&games[0]), ["h8 i9 g8 j9 f8", "甲队", "black wins by surrender"], "{file}");
        assert_eq!((games[0].spelt_name(Stone::White).unwrap().as_str(), warnings), ("乙队", vec![]));
        assert_eq!(
            (games[0].position.rule(), games[0].header.title.as_deref()),
            (Rule::Renju, Some("2020 CCGC"))
        );
    }
    assert_eq!(result(&CONTEST.replace("先手胜", "后手胜")), "white wins by surrender");
    assert_eq!(reading([CONTEST; 3].join("\n")).games.len(), 3);
    assert_refused(&CONTEST.replace("C5", "C6"), "Connect6");
    assert_refused(&CONTEST.replace("W(I,9);", ""), "black's on white's turn");
    assert_refused(&CONTEST.replace('}', ""), "never closed");
}

#[test]
fn playok_names_seats_and_the_seats_may_swap() {
    let kept = format!("{PLAYOK_TAGS}1. h8 i9 2. g8 white 3. -- j9 4. f8 k9 5. e8 a1 6. d8 1-0");
    assert_eq!(facts(&game(&kept)), ["h8 i9 g8 j9 f8 k9 e8 a1 d8", "ann", "black wins by five"]);
    let swapped = format!("{PLAYOK_TAGS}1. h8 i9 2. g8 black 3. j9 f8\n4. k9 1-0");
    assert_eq!(facts(&game(&swapped)), ["h8 i9 g8 j9 f8 k9", "bob", "white wins by surrender"]);
    let Reading { games, warnings } = reading(format!("{kept}\n\n{swapped}"));
    assert_eq!((games, warnings), (vec![game(&kept), game(&swapped)], vec![]));
    assert_eq!(moves(&game("1. h8 i9 2. g8 white 3. -- j9")), "h8 i9 g8 j9");
    assert_eq!(game(kept.replace("61,15", "61,19")).position.size(), 19);
    assert_refused(&kept.replace(" k9", ""), "that move's number");
}

#[test]
fn two_dashes_are_a_pass_unless_they_part_every_move() {
    for file in
        ["h8 i9 g8 j9 -- k9", "h8,i9,g8,j9,--,k9", "1. h8 i9\n2. g8 j9\n3. -- k9", "h8\ni9\ng8\nj9\n--\nk9"]
    {
        let position = game(file).position;
        assert_eq!(position.board().at("k9".parse().unwrap()), Some(Stone::White), "{file}");
        assert_eq!(moves(&game(file)), "h8 i9 g8 j9 pass k9");
    }
    for file in [
        "h8 -- i9 -- g8",
        "h8--i9--g8",
        "-- h8\n-- i9\n-- g8",
        "1 -- h8\n2 -- i9\n3 -- g8",
        "h8 --> i9 --> g8",
        "h8 —— i9 —— g8",
    ] {
        assert_eq!((moves(&game(file)).as_str(), reading(file).warnings), ("h8 i9 g8", vec![]), "{file}");
    }
    assert_warned("h8 -- i9", "read as a dash");
}

#[test]
fn a_line_may_start_with_its_winner() {
    let games = reading("white h8 i9 g7 j9\nblack h8 h9 i8\ndraw a1 a2").games;
    let found: Vec<_> = games.iter().map(facts).map(|facts| facts.join("/")).collect();
    assert_eq!(
        found,
        [
            "h8 i9 g7 j9//white wins by surrender",
            "h8 h9 i8//black wins by surrender",
            "a1 a2//draw by agreement"
        ]
    );
    assert_warned("black h8 h9 i8", "read as the winner");
    assert_refused("black h8 h9 i8\nwhite a1 a2", "each side's stones");
    assert_eq!(reading("black wins h8 h9 i8\nwhite wins a1 a2").games.len(), 2);
    assert_eq!(game("black h8 white i9 black j10").header.outcome, None);
}

#[test]
fn only_the_moves_of_a_link_are_moves() {
    for file in [
        "https://example.org/board/#/h8i9g8j9",
        "https://a1.example.org/b2/c3.html#h8_i9_g8_j9",
        "http://example.org/?id=a1b2&moves=H8%2CI9%2Cg8,j9&v=e5#p2",
        "www.example.org/p/?g=gm+h8i9g8j9#4",
        "Look at this (https://example.org/?mv=h8-i9-g8-j9).",
        "https://example.org/#a1a2\nh8 i9 g8 j9",
        "From https://example.org/games/12\nh8 i9 g8 j9 // https://example.org/#a1a2",
    ] {
        let Reading { games, warnings } = reading(file);
        assert_eq!((games.len(), moves(&games[0]), warnings), (1, "h8 i9 g8 j9".into(), vec![]), "{file}");
    }
    let position = game("https://example.org/?size=19&rule=renju#s19h8").position;
    assert_eq!((position.size(), position.rule()), (19, Rule::Renju));
    assert_eq!(reading("https://example.org/#h8i9\nhttps://example.org/#h8h9").games.len(), 2);
    assert_refused("https://example.org/h8i9/game?id=12", "the link carries no moves");
    assert_warned("https://example.org/#h8i9\nhttps://example.org/#h8i9g", "line 2: no moves follow");
    assert_refused("https://example.org/?black=h8h9&white=i9", "each side's stones");
    assert_eq!(moves(&game("https://example.org/?white=p2&moves=h8i9")), "h8 i9");
    // These hex digits could also be read as points.
    assert_eq!(moves(&game("https://example.org/?mvs=a7b8c9")), "k8 l7 m6");
    assert_eq!(moves(&game("https://example.org/#g:h8,i9,c:1,o:x")), "h8 i9");
    assert_refused("https://example.org/?mvs=778", "are not points");
    assert_refused("https://example.org/#g:h8i9,b:a1a2", "each side's stones");
    assert_refused("https://example.org/?moves=h8ii9", "are not points");
    assert_refused("https://example.org/?a=h8i9&b=h8h9", "may be `h8i9` or `h8h9`");
}

#[test]
fn renju_tools_borrow_the_game_types_of_go_and_of_morris() {
    let five = ";B[hh];W[hg];B[gh];W[gg];B[fh];W[fg];B[eh];W[eg];B[dh]";
    for file in [
        format!("(;GM[1]CA[UTF-8]SZ[15]{five})"),
        format!("(;GM[1]SZ[15]KM[6.5]{five})"),
        format!("(;GM[1]SZ[19]{five})"),
        "(;GM[5]FF[4]SZ[15];B[hh];W[ih];B[ii];)".into(),
    ] {
        assert_warned(&file, "read as five in a row");
    }
    for file in [
        "(;GM[1];B[pd];W[dp])",
        "(;GM[1]SZ[9];B[ee])",
        &format!("(;GM[1]SZ[19]{five};W[aa])"),
        "(;GM[1]SZ[15]KM[6.5];B[hh])",
        &format!("(;GM[1]SZ[19]KM[7.5]{five})"),
    ] {
        assert_refused(file, "marks a record of Go");
    }
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (file, name) in [
        (&b"PK\x03\x04\x14\0"[..], "ZIP"),
        (b"\x89PNG\r\n\x1a\n", "PNG"),
        (b"%PDF-1.4\nh8 i9", "PDF"),
        (b"{\\rtf1 h8 i9}", "RTF"),
        (b"\x04\x22\x4d\x18", "Rapfi"),
    ] {
        let error = read(file, Defaults::default()).unwrap_err();
        assert!(matches!(error.fault(), Fault::OtherFormat(short) if short.contains(name)), "{error}");
        assert!(error.to_string().contains(name), "{error}");
    }
}

#[test]
fn psq_keeps_people_as_people() {
    let original = game("black: Ann\nwhite: Computer 3\nh8");
    let psq = original.to_psq().unwrap();
    assert!(psq.contains("8,8,0\nhomo-1\nhomo-2\n0\n"), "{psq}");
    assert_eq!(game(psq), original);
}
