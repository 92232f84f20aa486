use std::io::Read;

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251};

use super::*;
use crate::record::encoding::{Guess, decode_as, detect, region_of};
use crate::record::source::{BLOCK, TextSource};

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

#[test]
fn blocks_join_up_to_the_whole_text_even_if_it_starts_in_ascii() {
    // Some line break, and some hanzi, falls across the end of a block.
    let text = format!("a{}{}", "\r\n".repeat(BLOCK / 2), "张三\r\n".repeat(BLOCK / 4));
    let labelled = format!("CA[GBK] {text}");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (file, text) in [(text.as_bytes(), &text), (&GBK.encode(&labelled).0, &labelled), (&utf16, &text)] {
        let mut joined = String::new();
        TextSource::new(Box::new(file), None).unwrap().read_to_string(&mut joined).unwrap();
        assert!(joined == text.replace('\r', ""));
    }
}

#[test]
fn two_short_names_are_read_in_their_own_locale() {
    for (locales, encoding, black, white) in [
        ("", GBK, "张三", "李四"),
        ("C", GBK, "张婷", "王昊"),
        ("en-US zh-TW", GBK, "陶喆", "張偉"),
        ("de-DE", GBK, "张三", "李四"),
        ("zh-Hant-TW", BIG5, "林書豪", "陳大文"),
        ("ja-JP", SHIFT_JIS, "中村茂", "山口さん"),
        ("ko en ko-KR", EUC_KR, "김민수", "이서연"),
        ("ru-RU", WINDOWS_1251, "Иван", "Пётр"),
    ] {
        let region = region_of(&locales.split_whitespace().map(String::from).collect::<Vec<_>>());
        let text = format!("(;GM[4]PB[{black}]PW[{white}];B[hh])");
        assert_eq!(detect(&encoding.encode(&text).0, true, &region), encoding, "{text}");
        assert_eq!(detect(text.as_bytes(), true, &region), UTF_8, "{text}");
    }
}

#[test]
fn only_an_encoding_that_nothing_names_is_a_guess() {
    let text = "(;CA[UTF-8]PB[张三]PW[李四]C[黑棋先手，白棋防守])";
    let (gbk, wide) =
        (GBK.encode(text).0, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(decode_as(&gbk, None).unwrap(), (text.into(), Some(Guess(GBK))));
    for (file, named) in
        [(&gbk[..], Some(GBK)), (text.as_bytes(), None), (&wide, Some(encoding_rs::UTF_16LE))]
    {
        assert_eq!(decode_as(file, named).unwrap(), (text.into(), None));
    }
}
