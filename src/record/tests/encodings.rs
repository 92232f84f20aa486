use super::*;

fn with_name(label: &str, name: &[u8]) -> Vec<u8> {
    [b"(;GM[4]", label.as_bytes(), b"PB[", name, b"]PW[Bob];B[hh]C[", name, b"];W[ig]C[", name, b"])"]
        .concat()
}

#[test]
fn names_come_through_and_never_swallow_a_bracket() {
    for (label, bytes, name) in [
        ("", &b"\xd5\xc5\xc8\xfd"[..], "张三"),
        ("CA[UTF-8]", b"\xd5\xc5\xc8\xfd", "张三"),
        ("CA[gb2312]", "张三".as_bytes(), "张三"),
        // Valid UTF-8 too, as `л`.
        ("CA[gb2312]", b"\xd0\xbb", "谢"),
        // Trail bytes `\` and `]`, as they are and escaped.
        ("CA[gb2312]", b"\x81\\", "乗"),
        ("", b"\x81\\", "乗"),
        ("CA[GBK]", b"\x81\\\\", "乗"),
        ("CA[GBK]", b"\x81]", "乚"),
        ("", b"\x81]\xc8\xfd", "乚三"),
        ("CA[GBK]", b"\x81\\]", "乚"),
        ("CA[GBK]", b"\x81\\]\xc8\xfd", "乚三"),
        ("CA[GBK]", b"\x81\\\\]x", "乗]x"),
        ("CA[GBK]", b"\xd5\xc5\xc8", "张\u{fffd}"),
        ("CA[GB18030]", b"\x95\x32\x82\x36", "𠀀"),
        ("", b"Milo\x9a O\x92Hara", "Miloš O'Hara"),
        ("", b"Ren\xe9", "René"),
        ("", b"\xc9mile M\xfcller", "Émile Müller"),
        ("CA[windows-1251]", b"\xcf\xb8\xf2\xf0", "Пётр"),
        ("CA[Big5]", b"\xb3\\", "許"),
        ("CA[Big5]", b"\xb3\\\\\xa4]", "許也"),
        ("", b"\xb3\\\xa5\\\xa4]", "許功也"),
        ("CA[Shift_JIS]", b"\x8f\\\xb1\x95\\", "十ｱ表"),
        ("", b"\x8eR\x93c\x95\\", "山田表"),
        ("CA[EUC-KR]", b"\xb1\xe8", "김"),
        ("CA[UTF-8]", b"\xd0\x98\xd0\xb2\xd0\xb0\xd0\xbd\xff", "Иван\u{fffd}"),
        ("CA[UTF-8]", b"Jos\xc3\xa9 \xe5\xbc\xa0\xd0", "José 张\u{fffd}"),
        ("CA[UTF-8]", b"\xd0\xbb\xd5\xc5", "谢张"),
        ("", b"a\\]\\\\\x1b\x07 \r\n b", "a]\\ b"),
    ] {
        let game = game(with_name(label, bytes));
        assert_eq!(
            (game.spelt_name(Stone::Black).as_deref(), game.spelt_name(Stone::White).as_deref()),
            (Some(name), Some("Bob")),
            "{bytes:x?}"
        );
        assert_eq!(moves(&game), "h8 i9", "{bytes:x?}");
    }
}

#[test]
fn notepad_can_save_any_format_in_any_of_its_encodings() {
    let mut original = game("black: 张三\nh8 i9");
    original.header.names.white = Some(Name::Given("Zoë 🐼".into()));
    for text in [original.to_sgf(), original.to_psq().unwrap(), original.to_text(), original.to_json()] {
        let text = text.replace('\n', "\r\n");
        let marked = format!("\u{feff}{text}");
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 5] = [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            marked.into_bytes(),
        ];
        for file in files {
            assert_eq!(game(file), original, "{text}");
        }
    }
}

#[test]
fn a_typed_list_in_gbk() {
    assert_eq!(moves(&game(b"\xc6\xe5\xc6\xd7\r\nh8\xa3\xaci9\xa1\xa2\xa3\xca\xa3\xb1")), "h8 i9 j1");
}

#[test]
fn typed_names_show_their_encoding() {
    for (encoding, names) in [
        (encoding_rs::GBK, ["张婷", "王昊"]),
        (encoding_rs::GBK, ["陶喆", "張偉"]),
        (encoding_rs::BIG5, ["林書豪", "陳大文"]),
        (encoding_rs::SHIFT_JIS, ["中村茂", "山口さん"]),
    ] {
        let text = format!("black: {}\nwhite: {}\nh8", names[0], names[1]);
        let game = game(encoding.encode(&text).0);
        assert_eq!(Stone::BOTH.map(|stone| game.spelt_name(stone).unwrap()), names);
    }
}

#[test]
fn a_picture_is_not_text() {
    let said = read(&crate::ui::gfx::Canvas::new(40, 40).to_png().unwrap(), Defaults::default()).unwrap_err();
    assert!(said.to_string().contains("not a text file"), "{said}");
}
