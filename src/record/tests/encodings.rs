use super::*;

fn with_name(label: &str, name: &[u8]) -> Vec<u8> {
    [b"(;GM[4]", label.as_bytes(), b"PB[", name, b"]PW[Bob];B[hh]C[", name, b"];W[ig]C[", name, b"])"]
        .concat()
}

#[test]
fn names_come_through_and_never_swallow_a_bracket() {
    for (label, bytes, name) in [
        ("CA[gb2312]", &b"\xd5\xc5\xc8\xfd"[..], "张三"),
        ("CA[gb2312]", "张三".as_bytes(), "张三"),
        // The second byte of these letters is `\` or `]`.
        ("CA[gb2312]", b"\x81\\", "乗"),
        ("CA[GBK]", b"\x81]", "乚"),
        ("CA[Big5]", b"\xb3\\", "許"),
        ("CA[Shift_JIS]", b"\x8f\\\xb1\x95\\", "十ｱ表"),
        ("CA[GB18030]", b"\x95\x32\x82\x36", "𠀀"),
        ("CA[ISO-8859-1]", b"Ren\xe9", "René"),
        ("CA[windows-1251]", b"\xcf\xb8\xf2\xf0", "Пётр"),
        ("CA[EUC-KR]", b"\xb1\xe8", "김"),
        ("", b"a\\]\\\\\x1b\x07 \r\n b", "a]\\ b"),
    ] {
        let game = game(with_name(label, bytes));
        assert_eq!(names(&game), [name, "Bob"], "{bytes:x?}");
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
        let files: [Vec<u8>; 3] =
            [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into_bytes()];
        for file in files {
            assert_eq!(game(file), original, "{text}");
        }
        for file in [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)] {
            let said = read(&file, Defaults::default()).unwrap_err().to_string();
            assert!(said.contains("UTF-16 with no byte-order mark"), "{said}");
        }
    }
}
