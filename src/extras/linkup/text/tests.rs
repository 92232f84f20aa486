use super::*;

fn parse(file: &[u8]) -> Result<Playfield, BadGrid> {
    super::parse(file, None).map(|grid| grid.field)
}

/// The rows, and then what was said of them.
fn read(text: &str) -> (String, Vec<GridNote>) {
    let TypedGrid { field, notes } = super::parse(text.as_bytes(), None).unwrap();
    (write(&field).trim().replace('\n', "/"), notes)
}

#[test]
fn one_grid_in_many_spellings() {
    let utf16: Vec<u8> = "\u{feff}1 2 0\r\n0 2 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings = [
        "1 2 0\n0 2 1",
        "\u{feff}# a remark\r\n\r\n 1\t2\t0 \r\n0 02 1 # another\r\n\x1a\x1a",
        "1,2,\n,\"2\",1\n,,\n",
        "1;2;0\r0;2;1\r",
        "120\n021",
        "\u{200b}12\u{200b}0\n021",
        "\t1\u{3000}2\u{a0}0\n0 2 1",
        "```text\n120\n021\n```",
        "1.0,2.0,0.0\n0.0,2.0,1.0",
        "1.000e+00 2.000e+00 -0.0\n0 2.00 1",
        "#1, or #N/A\n1 2 0 #ok!\n0 2 1",
        "AB./.BA",
        "猫狗.\n.狗猫",
        "1\t2\t\n\t2\t1\n\t\t\n",
        "\"1\"\t\"2\"\t\"\"\n\"\"\t2\t1",
        "\t1 2 0\n\t\n\t0 2 1",
        "1\t2\t0\t\n0\t2\t1\n",
        "1\t2\t\t# a remark, with | and [\n\t2\t1",
        "\"a,b\",\"a\"\"b\",\n,\"a\"\"b\",\"a,b\"",
        "1,2,0,\n0,2,1",
        "1、2、0\n0；2；1",
        "１，２，０\n０，2，1",
        "ＡＢ.／.ＢＡ",
        "1E+00,2E+00,0\n0,2,1",
        "1,2,0/\n0,2,1/",
        "1,2,0/0,2,1\n# two rows in one line",
        "❤\u{fe0f}⭐\u{fe0f}.\n.⭐❤\u{fe0f}",
        "👍🏻👍🏿.\n.👍🏿👍🏻",
        "🇨🇳🇨🇦.\n.🇨🇦🇨🇳",
        "👩\u{200d}🚀👩.\n.👩👩\u{200d}🚀",
        "dong nan -\n- nan dong",
        "cat dog -\n- dog cat",
        "red cat;dog;\n;dog;red cat",
        "किकी.\n.कीकि",
    ];
    let gbk = b"\xc3\xa8\xb9\xb7.\n.\xb9\xb7\xc3\xa8";
    for file in spellings.map(str::as_bytes).into_iter().chain([&utf16[..], gbk]) {
        assert_eq!(parse(file), Ok(Playfield::new(3, vec![1, 2, 0, 0, 2, 1])), "{}", file.escape_ascii());
    }
}

#[test]
fn what_is_written_is_read() {
    let field = Playfield::new(2, vec![7, 120, 0, 7]);
    assert_eq!(write(&field), "  7 120\n  0   7\n");
    assert_eq!(parse(write(&field).as_bytes()), Ok(field));
}

#[test]
fn bare_commas_are_an_empty_row_or_column() {
    assert_eq!(read("1,\n1,"), ("1 0/1 0".into(), vec![GridNote::EmptyColumn]));
    assert_eq!(parse(b",\n1,2\n,\n2,1\n,"), Ok(Playfield::new(2, vec![1, 2, 0, 0, 2, 1])));
}

#[test]
fn every_tab_ends_a_cell_which_may_be_blank() {
    assert_eq!(parse(b"1\t\t2\n2\t\t1"), Ok(Playfield::new(3, vec![1, 0, 2, 2, 0, 1])));
    assert_eq!(parse(b"\t1\t2\n\t2\t1"), Ok(Playfield::new(3, vec![0, 1, 2, 0, 2, 1])));
    let ragged = BadGrid::Ragged { line: 2, found: 2, first: 1, expected: 3 };
    assert_eq!(parse(b"cat\t\tbison\nbison\tcat"), Err(ragged));
    assert_eq!(parse(b"1\t\t2\n\t2\t1\n1\t1\t\n"), Ok(Playfield::new(3, vec![1, 0, 2, 0, 2, 1, 1, 1, 0])));
    assert_eq!(parse(b"1\t\n\t\n\t1"), Ok(Playfield::new(2, vec![1, 0, 0, 0, 0, 1])));
    let ragged = BadGrid::Ragged { line: 2, found: 2, first: 1, expected: 3 };
    assert_eq!(parse(b"\t1\t2\n2\t1"), Err(ragged));
}

#[test]
fn signs_and_the_letters_n_and_a_may_name_tiles() {
    for text in ["A N/A N", "NA\nNA", "AN/AN"] {
        assert_eq!(parse(text.as_bytes()), Ok(Playfield::new(2, vec![1, 2, 1, 2])), "{text}");
    }
    for text in ["＃＊\n＊＃", "－＋\n＋－", "(a) (b)\n(b) (a)", "[A] [B]/[B] [A]"] {
        assert_eq!(parse(text.as_bytes()), Ok(Playfield::new(2, vec![1, 2, 2, 1])), "{text}");
    }
}

#[test]
fn bars_and_open_brackets_are_not_tiles() {
    for (text, mark) in
        [("1|1", '|'), ("| A | A |", '|'), ("[[1,2],[2,1]]", '['), ("{1, 1},", '{'), ("[11]\n[22]", '[')]
    {
        assert_eq!(parse(text.as_bytes()), Err(BadGrid::Markup(1, mark)));
    }
}

#[test]
fn a_spreadsheets_error_is_neither_a_remark_nor_a_tile() {
    for (text, cell, error) in [
        ("1,1\n#N/A,2\n3,3", 1, "#N/A"),
        ("1;1\n2;\"#DIV/0!\"", 2, "#DIV/0!"),
        ("1\t1\n#NAME?\t#REF!", 1, "#NAME?"),
        ("# N/A\n1,N/A,1", 2, "N/A"),
        ("A A\nn/a n/a", 1, "n/a"),
        ("1,1\nnan,NaN", 1, "nan"),
    ] {
        assert_eq!(parse(text.as_bytes()), Err(BadGrid::ErrorCell { line: 2, cell, error: error.into() }));
    }
}

#[test]
fn faults_are_named() {
    for text in [
        "1,2;2,1",
        "1 2; 1 2",
        "A B, A B",
        "1,0;2,0\n2,0;1,0",
        "1,0\t2,0\n2,0\t1,0",
        "1\u{3000}2；2\u{3000}1",
    ] {
        assert_eq!(parse(text.as_bytes()), Err(BadGrid::MixedSeparators(1)), "{text}");
    }
    let ragged = BadGrid::Ragged { line: 3, found: 2, first: 1, expected: 4 };
    assert_eq!(parse(b"A B B A\nC D D C\nGood luck"), Err(ragged));
    assert_eq!(parse(b"1O 2 2 1\n3 4 4 3"), Err(BadGrid::NotANumber(1, "1O".into())));
    assert_eq!(parse(b"A,B,B,A\nC,D,D,C\nTotal,,,"), Err(BadGrid::Caption(3)));
    assert_eq!(parse(b"1.0 1.0\n2.0 2.5"), Err(BadGrid::NotANumber(2, "2.5".into())));
    assert_eq!(parse(b" \n# nothing"), Err(BadGrid::Empty));
    assert_eq!(parse(b"\n1 1\n2"), Err(BadGrid::Ragged { line: 3, found: 1, first: 2, expected: 2 }));
    assert_eq!(parse(b"1 1\n2 -2"), Err(BadGrid::NotANumber(2, "-2".into())));
    assert_eq!(parse(b"1 -1\n-1 1"), Err(BadGrid::NotANumber(1, "-1".into())));
    assert!(matches!(parse(b"\x7fELF\x02\x01\x01\0\0\0\x03"), Err(BadGrid::NotText(_))));
    assert_eq!(parse(",\n".repeat(5000).as_bytes()), Err(BadGrid::TooLong));
    assert_eq!(parse("1/".repeat(1 << 20).as_bytes()), Err(BadGrid::TooLong));
    assert_eq!(parse("A".repeat(63).as_bytes()), Err(BadGrid::Oversized));
    assert_eq!(parse("1 1\n".repeat(63).as_bytes()), Err(BadGrid::Oversized));
}

#[test]
fn titles_and_labels_are_left_out_and_named() {
    use GridNote::*;
    for (text, notes) in [
        ("Level 1,,,\nA,B,B,A\nC,D,D,C", vec![Title(1)]),
        ("第一关,,,\n,,,\nBy Mei,2024,,\n1,2,2,1\n3,4,4,3", vec![Title(1), Title(3)]),
        ("Level 1\n\n1 2 2 1\n3 4 4 3", vec![Title(1)]),
        ("Level 1\nABBA\nCDDC", vec![Title(1)]),
        ("1,A,B,B,A\n2,C,D,D,C", vec![RowLabels]),
        ("row 1,1,2,2,1\nrow 2,3,4,4,3", vec![RowLabels]),
        ("1: ABBA\n2: CDDC", vec![RowLabels]),
        ("top\tA\tB\tB\tA\nbottom\tC\tD\tD\tC", vec![RowLabels]),
        ("0,1,2,3\n1,2,2,1\n3,4,4,3", vec![ColumnLabels(1)]),
        ("第1列,第2列,第3列,第4列\nA,B,B,A\nC,D,D,C", vec![ColumnLabels(1)]),
        (",0,1,2,3\n0,1,2,2,1\n1,3,4,4,3", vec![ColumnLabels(1), RowLabels]),
        ("  A B C D\n2 A B B A\n1 C D D C", vec![ColumnLabels(1), RowLabels]),
        ("Level 1,,,,\nrow,a,b,c,d\n1,1,2,2,1\n2,3,4,4,3", vec![Title(1), ColumnLabels(2), RowLabels]),
    ] {
        assert_eq!(read(text), ("1 2 2 1/3 4 4 3".into(), notes), "{text}");
    }
    // These labels would pair up as tiles, too.
    assert_eq!(read(",1,2\n1,7,7\n2,8,8").0, "7 7/8 8");
}

#[test]
fn tiles_that_count_up_are_still_tiles() {
    for text in ["1 2 3 4/4 3 2 1", "1 1/2 2/3 3", "0 1 2/1 7 7/2 8 8"] {
        assert_eq!(read(text), (text.into(), Vec::new()));
    }
    assert_eq!(read("cat,,\n,dog,\ndog,,cat"), ("1 0 0/0 2 0/2 0 1".into(), Vec::new()));
}

#[test]
fn case_counts_only_if_the_tiles_pair_up_that_way() {
    assert_eq!(read("A b\nB a"), ("1 2/2 1".into(), vec![GridNote::OneKind("A".into(), "a".into())]));
    assert_eq!(read("Cat ｄｏｇ\ndog cat").0, "1 2/2 1");
    assert_eq!(read("A a\na A"), ("1 2/2 1".into(), vec![GridNote::TwoKinds("A".into(), "a".into())]));
}

#[test]
fn every_kind_with_an_odd_count_is_named() {
    let odd = |name: &str, line, count| GridNote::OddCount { name: name.into(), line, count };
    assert_eq!(read("cat dog\ndgo cat"), ("1 2/3 1".into(), vec![odd("dog", 1, 1), odd("dgo", 2, 1)]));
    assert_eq!(read("5 5\n0 5").1, [odd("5", 1, 3)]);
    assert_eq!(read("1 2\n3 3").1, [odd("1", 1, 1), odd("2", 1, 1)]);
}
