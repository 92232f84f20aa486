use super::*;
use crate::record::{Games, Warnings};
use crate::rules::Rule;

const FIVE: &str = ";B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae]";

#[test]
fn every_dialect_of_sgf_gives_the_main_line() {
    for file in [
        "(;GM[4]SZ[15];B[hh];W[ig];B[ao])",
        "(;B[hh];W[ig];B[ao])",
        "(;GM[4]B[hh]W[ig]B[ao])",
        "(GM[4] SZ [15:15]\n;\nB [hh] ; W[ ig ];B[ao]\n)\n\x1a",
        "(;GaMe[4]SiZe[15];Black[hh];White[ig];Black[ao])",
        "(;gm[4];b[HH];w[IG];b[AO])",
        "(;GM[4];B[h8];W[i9];B[a1])",
        "(;GM[4];B[hh](;W[ig](;B[ao])(;B[bb]))(;W[hh];AE[hh]))",
        "(;GM[4]C[(;B[aa\\]) \\\\];B[hh];W[ig]LB[aa:1][bb:2];B[ao])",
        "My game (the best)\n\n(;GM[4];B[hh];W[ig];B[ao])\nSent from my phone",
        "Look: (;GM[4];B[hh];W[ig];B[ao])",
    ] {
        let Reading { games, warnings } = reading(file);
        assert_eq!((games.len(), moves(&games[0]), warnings), (1, "h8 i9 a1".into(), vec![]), "{file}");
    }
}

#[test]
fn sgf_rules_are_spelt_in_many_ways() {
    for (rule, names) in [
        (Rule::Freestyle, "0|Freestyle|free-style gomoku|无禁手|Gomoku|"),
        (Rule::Standard, "1|Standard|Gomoku Swap2|exactly five"),
        (Rule::Renju, "4|renju|RIF|Soosyrv-8|Taraguchi-10|Free Renju|有禁手|山口规则"),
    ] {
        for name in names.split('|') {
            let Reading { games, warnings } = reading(format!("(;GM[4]RU[{name}];B[hh])"));
            assert_eq!((games[0].position.rule(), warnings), (rule, vec![]), "{name}");
        }
    }
    assert_warned("(;GM[4]RU[Japanese];B[hh])", "the rule `Japanese` is unknown");
}

#[test]
fn the_file_outranks_the_defaults() {
    let defaults = Defaults { size: Some(9), rule: Some(Rule::Standard), ..Defaults::default() };
    let setup = |file: &str| {
        let position = read(file.as_bytes(), defaults).unwrap().games.remove(0).position;
        (position.size(), position.rule(), position.moves()[0].to_string())
    };
    assert_eq!(setup("(;GM[4];B[aa])"), (9, Rule::Standard, "a9".into()));
    assert_eq!(setup("(;GM[4];B[tt]SZ[20]RU[Renju])"), (20, Rule::Renju, "t1".into()));
    assert_eq!(setup("(;GM[4]AB[bb]TR[bb]PL[B]SZ[13];B[aa])"), (13, Rule::Standard, "a13".into()));
    assert_eq!(setup("<game><move>e5</move></game>"), (9, Rule::Standard, "e5".into()));
}

#[test]
fn the_stones_outrank_the_result_tag() {
    for (tag, expected) in [
        ("RE[B+Resign]", "black wins by surrender"),
        ("RE[W+]", "white wins by surrender"),
        ("RE[W+T]", "white wins by time"),
        ("RE[W+1]TE[White win by time forfeit]", "white wins by time"),
        ("RE[Draw]", "draw by agreement"),
        ("RE[B+Draw]", "draw by agreement"),
        ("RE[W+和棋]", "draw by agreement"),
        ("RE[B+Void]", "unfinished"),
        ("RE[B+0]", "unfinished"),
        ("RE[?]", "unfinished"),
    ] {
        assert_eq!(result(&format!("(;GM[4]{tag};B[hh])")), expected);
    }
    for tag in ["W+R", "0"] {
        let file = format!("(;GM[4]\nRE[{tag}]{FIVE})");
        assert_eq!(result(&file), "black wins by five");
        assert_warned(&file, "line 2: the result tag");
    }
    assert_eq!(reading(format!("(;GM[4]RE[B+R]{FIVE})")).warnings, [""; 0]);
    let no_five = r#"{"moves":["h8"],"result":{"winner":"black","by":"five"}}"#;
    assert_eq!(result(no_five), "unfinished");
    assert_warned(no_five, "contradicts");
}

#[test]
fn a_forbidden_last_move_is_read_only_as_a_stated_loss() {
    let list = "b10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 o5 f9";
    let lost = format!("<game bresult=\"0\"><move>{list}</move></game>");
    assert_eq!((result(&lost), game(&lost).position.moves().len()), ("white wins by foul".into(), 12));
    assert_warned(&lost, "an overline at f9");
    assert_warned(&lost.replace("\"0\"", "\"1\""), "Renju forbids Black an overline");
    assert_refused(&lost.replace("f9", "f9 a1"), "move 13");
    let psq = game(list).to_psq().unwrap();
    let psq = psq.split("0\nrule").next().unwrap();
    assert_eq!(result(&format!("{psq}-1\n1,Renju")), "white wins by foul");
}

#[test]
fn last_passes_are_left_out_with_a_warning() {
    let passes = "(;GM[4];B[hh];W[];B[tt])";
    assert_eq!(moves(&game(passes)), "h8");
    assert_warned(passes, "passes");
}

#[test]
fn sgf_without_a_game_type_is_ours_unless_it_looks_like_go() {
    assert_refused("(;SZ[19];B[pd];W[dp])", "looks like a game of Go");
    assert_refused("(;SZ[9]KM[6.5];B[ee])", "looks like a game of Go");
    assert_refused("(;RU[Chinese];B[pd];W[dp])", "looks like a game of Go");
    assert_warned("(;SZ[9];B[ee])", "could be Go");
    assert_refused(&format!("(;SZ[9]{FIVE};W[ee])"), "comes after the game is over");
    assert_refused(&format!("(;SZ[19]{FIVE};W[ee])"), "looks like a game of Go");
    assert_eq!(result(&format!("(;SZ[19]{FIVE})")), "black wins by five");
    assert!(
        read(b"(;SZ[19];B[pd])", Defaults { size: None, rule: Some(Rule::Freestyle), ..Defaults::default() })
            .is_ok()
    );
}

#[test]
fn comments_stay_with_their_moves() {
    for file in [
        "(;GM[4]C[root];C[one]B[hh];W[ig]C[two\\]];C[li\\\nnes])",
        "(;GM[4]C[root]B[hh]C[one]W[ig]C[two\\]\r\nlines])",
    ] {
        let tree = game(file).tree;
        let comments: Vec<_> =
            tree.line_from(Tree::ROOT).map(|node| &tree.notes(node).unwrap().comment).collect();
        assert_eq!(comments, ["root", "one", "two]\nlines"]);
    }
}

#[test]
fn psq_counts_from_one_at_the_top_left() {
    for file in [
        "Piskvorky 20x20, 7:7, 0\n1,1,0\n20,19,45\nAnn\nBob\n0\n",
        "Title\n\nPISKVORKY 20X20, 0:0, 1\r\n1，1\r\n\r\n20, 19, 45 \r\nBob\r\nAnn\r\n-1\r\n2,Fastgame",
        "Piskvorky 20x20; 7:7; 0\n1;1;0\n;;\n20;19;45\nAnn;;\nBob;;\n0;;",
    ] {
        let Reading { games, warnings } = reading(file);
        assert_eq!((moves(&games[0]), warnings), ("a20 t2".into(), vec![]), "{file}");
        assert_eq!(names(&games[0]), ["Ann", "Bob"]);
    }
    let league = game("Piskvorky 15x15, 11:11, 0\n8,8,0\na.zip\nb.zip\n-1\n1,Standard2");
    assert_eq!((league.position.rule(), league.header.outcome), (Rule::Standard, None));
    assert_eq!(game("Piskvorky 15x15, 0:0, 0\n8,8,0\n0").header.names.black, None);
}

#[test]
fn the_renju_net_database_gives_names_and_rules() {
    let file = r#"<?xml version="1.0"?><database><!-- <game> -->
        <rules><rule id="1" name="RIF"/><rule id="7" name="Gomoku - Pro"/></rules>
        <players><player id="5" name="Ann" surname='O&apos;Hara &#x4e09;'/></players><games>
        <game id="1" rule="1" black="5" white="6" bresult="0.5"><move>h8 h9</move><info>a1</info></game>
        <game id="2" rule="7" bresult="0"><move>h8
        i9</move></game></games></database>"#;
    let games = reading(file).games;
    let facts = |game: &Record| (moves(game), game.position.rule(), words::describe(game.header.outcome));
    assert_eq!(facts(&games[0]), ("h8 h9".into(), Rule::Renju, "draw by agreement".into()));
    assert_eq!(facts(&games[1]), ("h8 i9".into(), Rule::Standard, "white wins by surrender".into()));
    assert_eq!(names(&games[0]), ["Ann O'Hara 三", ""]);
}

#[test]
fn json_may_be_a_list_and_may_be_indented() {
    let games =
        reading("[\n {\n  \"moves\": [\"H8\"]\n },\n {\"size\": 9.0, \"moves\": [], \"extra\": 1}\n]").games;
    assert_eq!((moves(&games[0]), games[1].position.size()), ("h8".into(), 9));
}

#[test]
fn json_strings_lose_their_escapes() {
    let file = r#"{"x":[true,-1.5e+3,{}],"moves":[],"black":"\u5f20三\ud83d\uDC3C\"\\\/\ta"}"#;
    assert_eq!(names(&game(file)), [r#"张三🐼"\/ a"#, ""]);
}

#[test]
fn our_own_names_are_understood_and_keep_their_spelling() {
    let file = "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[Computer 3]PW[Computer 03];B[hh])";
    let game = game(file);
    assert!(matches!(game.header.names.black, Some(Name::Computer(skill)) if skill.to_string() == "3"));
    assert_eq!(game.header.names.white, Some(Name::Given("Computer 03".into())));
    assert!(game.to_sgf().contains("PB[Computer 3]PW[Computer 03]"));
}

#[test]
fn broken_json_is_refused_with_its_place() {
    for (file, part) in [
        ("{\"moves\":\n[\"h8\",]}", "line 2: the JSON is broken at `]}`: trailing comma"),
        (r#"{"moves":[h8]}"#, "line 1: the JSON is broken at `h8]}`: expected value"),
        (r#"{"moves":["h8" "i9"]}"#, "expected `,` or `]`"),
        ("{\"moves\":[],\n\"black\":\"Ann,\n\"white\":\"Bob\"}", "line 2: the JSON is broken"),
        ("[{\"moves\":[]},\n]", "line 2: the JSON is broken at `]`"),
        ("[{\"moves\":[]}\n{\"moves\":[]}]", "line 2: the JSON is broken"),
        (r#"{"black":"\x","moves":[]}"#, "invalid escape"),
        (r#"{"moves":["h8"#, "the game's JSON is never closed"),
    ] {
        assert_refused(file, part);
    }
    assert_eq!(moves(&game("```json\n{\"moves\":[\"h8\"]}\n```")), "h8");
}

#[test]
fn xml_may_use_all_of_its_syntax() {
    for list in ["<![CDATA[h8 i9]]>", "h&#56;&#x20;i9", "h8<br/>i9", "h8<!-- a1 -->i9"] {
        let game =
            game(format!(r#"<player id='1' name="a>b &amp; c"/><game black="1"><move>{list}</move></game>"#));
        assert_eq!(
            (moves(&game).as_str(), game.spelt_name(Stone::Black).as_deref()),
            ("h8 i9", Some("a>b & c"))
        );
    }
}

#[test]
fn broken_xml_is_refused_with_its_line() {
    for list in ["h8 <!-- i9", "<![CDATA[h8 i9", "h8 <i9 j10", "h1&#0;0", "h8&nbsp;i9", "h8<br>i9", "h8 & i9"]
    {
        assert_refused(&format!("<game>\n<move>{list}</move></game>"), "line 2: the XML is broken");
    }
    assert_refused("<game black=1><move>h8</move></game>", "line 1: the XML is broken");
    assert_refused("<games><game><move>h8</move></game>\n", "game 2, line 2: an element is never closed");
}

#[test]
fn a_player_without_an_id_plays_no_game() {
    let game = game(r#"<player name="Ann"/><game><move>h8</move></game>"#);
    assert_eq!((moves(&game).as_str(), game.header.names), ("h8", Default::default()));
}

#[test]
fn a_bad_file_gets_its_place_and_its_cause() {
    let psq = |lines| format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{lines}");
    for (file, part) in [
        ("(;GM[1]SZ[19];B[pd])", "`GM[1]` marks a record of Go"),
        ("(;GM[4]RU[Caro];B[hh])", "another game's"),
        ("(;GM[4]SZ[15:13])", "the size is `15:13`"),
        ("(;GM[4]SZ[4])", "from 5 to 20"),
        ("(;GM[4];B[hh])\n(;GM[4];B[hh]\n;W[hh];B[aa])", "game 2, line 3: move 2, h8, is illegal"),
        ("(;GM[4]SZ[9];B[aj])", "move 1 is off the 9×9 board"),
        ("(;GM[4];W[hh])", "white's on black's turn"),
        ("(;GM[4];1B[hh])", "is not SGF"),
        ("(;GM[4];B[h])", "`h` is not a point"),
        ("(;GM[4];B[hh]", "never closed"),
        ("(;GM[4];B[hh]\nC[cut", "line 2: a `[` is never closed"),
        ("(;GM[4]C[a [b] c];B[hh])", "is not SGF"),
        ("(;GM[4];B[hh]);W[ig])", "outside any game"),
        (";GM[4];B[hh])\n(;GM[4];B[hh])", "line 1: a move stands outside"),
        ("Piskvorky 20x15, 0:0, 0", "square board"),
        (&psq("0,1,0\n1,1,0"), "line 3: move 2 is off"),
        (&psq("264,1,0\n1,1,0"), "line 3: move 2 is off"),
        (&psq("9,"), "line 3: `9,` is not a move"),
        (&psq("x,9,0\nAnn\nBob\n0"), "line 3: `x,9,0` is not a move"),
        (&psq("oops\n9,9,0"), "line 3: `oops` is not a move"),
        (&psq("a\nb\n-1\n1,Caro"), "another game's"),
        ("<game>\n<move>h8 h8 i9</move></game>", "line 2: move 2"),
        ("<game><move>h8 i9", "never closed"),
        ("<game id=\"1\"></game>", "no <move> list"),
        ("<html><p>h8 i9</p></html>", "no <game>"),
        ("{\"moves\":[]}\n{\"moves\":[\"h8\" 1]}", "line 2: the JSON is broken"),
        ("{\"moves\":[]}\n{\"moves\":[7]}", "game 2, line 2: move 1, `7`, is not a point"),
        ("[{\"moves\":[]},", "never closed"),
        ("{\"name\":\"x\"}", "not a game"),
    ] {
        assert_refused(file, part);
    }
}

#[test]
fn one_game_can_be_read_beside_a_bad_one() {
    let file = b"(;GM[1];B[pd])(;GM[4];B[hh])";
    let chosen =
        |number| Games::open(&file[..], Defaults::default())?.pick(number)?.replay(&mut Warnings::default());
    assert_eq!(moves(&chosen(2).unwrap()), "h8");
    assert!(chosen(1).unwrap_err().to_string().starts_with("game 1, line 1"));
    assert!(chosen(3).unwrap_err().to_string().contains("from 1 to 2"));
}

#[test]
fn a_long_title_is_kept_whole() {
    let title = "long ".repeat(100) + "title";
    assert_eq!(game(game(format!("(;GM[4]GN[{title}])")).to_sgf()).header.title, Some(title));
}

#[test]
fn each_limit_holds() {
    let nested = |depth| format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(moves(&game(nested(2000))), "h8");
    assert_refused(&nested(2001), "limit of 2,000");
    assert_refused(&format!("{{\"a\":{}", "[".repeat(200)), "recursion limit");
    assert_refused(&format!("{{\"a\":[{}]}}", "1,".repeat(600_000)), "limit of 1 MiB");
    assert_refused(&format!("(;GM[4];B[hh]{};W[aa])", ";W[];B[]".repeat(400)), "limit of 800 moves");
    assert_refused(&"a1".repeat(40_000), "line 1: it is longer than the limit of 64 KiB");
    let endless = Games::open(std::io::repeat(b'x'), Defaults::default()).err().unwrap();
    assert!(endless.to_string().contains("limit of 16 MiB"), "{endless}");
    let endless =
        Games::open(std::io::Read::chain(&b"<game>"[..], std::io::repeat(b'x')), Defaults::default())
            .err()
            .unwrap();
    assert!(endless.to_string().starts_with("no game ends within the limit"), "{endless}");
    for file in ["(;GM[4]RE[soon])".repeat(30), format!("(;GM[4](;B[hh]){})", "\n(;B[zz])".repeat(30))] {
        let warnings = reading(file).warnings;
        assert_eq!((warnings.len(), warnings[20].as_str()), (21, "10 more warnings are not shown"));
    }
}
