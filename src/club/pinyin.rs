//! From pinyin to hanzi, for typing a name, and back, for sorting names. The hanzi are those of the
//! 通用规范汉字表 and of GB2312.

use std::sync::LazyLock;

use crate::sorting::Sorting;

/// A line for each syllable: its letters (ü is v), a space, and its hanzi, the likeliest in a name first.
/// A hanzi's tone follows it on the line of its usual reading.
const TABLE: &str = include_str!("../../assets/pinyin.txt");

/// Surnames that are not read as their hanzi usually are, the longer first. A model listed them.
const SURNAMES: [(&str, &str); 39] = [
    ("尉迟", "yu4 chi2"),
    ("万俟", "mo4 qi2"),
    ("长孙", "zhang3 sun1"),
    ("澹台", "tan2 tai2"),
    ("单于", "chan2 yu2"),
    ("单", "shan4"),
    ("曾", "zeng1"),
    ("解", "xie4"),
    ("仇", "qiu2"),
    ("区", "ou1"),
    ("朴", "piao2"),
    ("查", "zha1"),
    ("乐", "yue4"),
    ("覃", "qin2"),
    ("翟", "zhai2"),
    ("缪", "miao4"),
    ("盖", "ge3"),
    ("种", "chong2"),
    ("都", "du1"),
    ("秘", "bi4"),
    ("繁", "po2"),
    ("折", "she2"),
    ("员", "yun4"),
    ("召", "shao4"),
    ("隗", "wei3"),
    ("句", "gou1"),
    ("薄", "bo2"),
    ("卜", "bu3"),
    ("任", "ren2"),
    ("华", "hua4"),
    ("纪", "ji3"),
    ("过", "guo1"),
    ("燕", "yan1"),
    ("那", "na1"),
    ("郇", "xun2"),
    ("乜", "nie4"),
    ("阚", "kan4"),
    ("宁", "ning4"),
    ("长", "chang2"),
];

/// Each hanzi with its tone and the line of its syllable, in the order of Unicode.
static USUAL_READINGS: LazyLock<Vec<(char, u8, u16)>> = LazyLock::new(|| {
    let mut readings = Vec::new();
    for (line, (_, all_hanzi)) in (0..).zip(syllables()) {
        let pairs = all_hanzi.chars().zip(all_hanzi.chars().skip(1));
        readings.extend(pairs.filter_map(|(hanzi, next)| Some((hanzi, next.to_digit(10)? as u8, line))));
    }
    readings.order();
    readings
});
static SYLLABLES: LazyLock<Vec<&str>> = LazyLock::new(|| syllables().map(|(letters, _)| letters).collect());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub hanzi: char,
    /// How many of the typed letters it uses up.
    pub letters: usize,
}

fn syllables() -> impl Iterator<Item = (&'static str, &'static str)> {
    TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
}

fn without_tones(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|letter| !letter.is_ascii_digit())
}

/// The hanzi that `typed` spells; then those that it begins; then those of its first syllable.
/// In each group the `favourites` come first, in their order.
pub fn candidates(typed: &str, favourites: &str) -> Vec<Candidate> {
    let mut ranked = Vec::new();
    for (syllable, all_hanzi) in syllables() {
        let letters = syllable.len().min(typed.len());
        let group = match typed.strip_prefix(syllable) {
            Some("") => 0,
            None if syllable.starts_with(typed) && !typed.is_empty() => 1,
            // `lina` is li-na before it is lin-a.
            Some(rest) if !rest.starts_with(['a', 'e', 'i', 'o', 'u', 'v']) && can_follow(rest) => 2,
            Some(_) => 3,
            None => continue,
        };
        for (rank, hanzi) in without_tones(all_hanzi).enumerate() {
            let favour = favourites.find(hanzi).unwrap_or(usize::MAX);
            ranked.push(((group, typed.len() - letters, favour, rank), Candidate { hanzi, letters }));
        }
    }
    ranked.order_by_key(|&(order, _)| order);
    let mut seen = std::collections::BTreeSet::new();
    ranked.into_iter().map(|(_, candidate)| candidate).filter(|it| seen.insert(it.hanzi)).collect()
}

/// Whether these letters can start more pinyin.
fn can_follow(rest: &str) -> bool {
    syllables().any(|(syllable, _)| syllable.starts_with(rest) || rest.starts_with(syllable))
}

/// A hanzi, a word or a number in a name. The fields are in the order in which they count.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sound {
    letters: String,
    /// A number is its value, so that 2 comes before 10.
    number: u64,
    tone: u8,
    /// It keeps a family together among others that sound the same.
    hanzi: Option<char>,
}

/// The key by which names are listed: pinyin and then tone, a hanzi at a time. Names in letters fall among
/// them, whatever their case and accents. It allocates, so sort with `sort_by_cached_key`.
pub fn name_order(name: &str) -> impl Ord + Clone + use<> {
    (sounds(name), name.to_owned())
}

/// The capital under which a name is listed, or `#`.
pub fn initial_of(name: &str) -> char {
    let first = sounds(name).first().and_then(|sound| sound.letters.chars().next());
    first.filter(char::is_ascii_alphabetic).map_or('#', |letter| letter.to_ascii_uppercase())
}

fn sounds(name: &str) -> Vec<Sound> {
    let mut rest = name.trim_start();
    let mut sounds = Vec::new();
    if let Some((surname, reading)) = SURNAMES.iter().find(|(surname, _)| rest.starts_with(surname)) {
        sounds.extend(surname.chars().zip(reading.split(' ')).map(|(hanzi, syllable)| {
            let (letters, tone) = syllable.split_at(syllable.len() - 1);
            Sound { letters: letters.into(), number: 0, tone: tone.as_bytes()[0] - b'0', hanzi: Some(hanzi) }
        }));
        rest = &rest[surname.len()..];
    }
    let is_hanzi = |letter: char| matches!(letter, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}');
    let joins = |&one: &char, &next: &char| {
        let is_in_word = |letter: char| !is_hanzi(letter) && !letter.is_whitespace();
        is_in_word(one) && is_in_word(next) && one.is_ascii_digit() == next.is_ascii_digit()
    };
    for run in rest.chars().collect::<Vec<_>>().chunk_by(joins).filter(|run| !run[0].is_whitespace()) {
        let text = String::from_iter(run);
        let hanzi = Some(run[0]).filter(|&first| is_hanzi(first));
        sounds.push(match (hanzi.and_then(usual_reading), text.parse()) {
            (Some((letters, tone)), _) => Sound { letters: letters.into(), number: 0, tone, hanzi },
            (None, Ok(number)) => Sound { number, ..Sound::default() },
            // deunicode also knows traditional hanzi, kana and Cyrillic.
            (None, Err(_)) => {
                let spelled = deunicode::deunicode(&text).to_lowercase();
                Sound { letters: spelled.matches(char::is_alphanumeric).collect(), hanzi, ..Sound::default() }
            }
        });
    }
    sounds
}

fn usual_reading(hanzi: char) -> Option<(&'static str, u8)> {
    let place = USUAL_READINGS.binary_search_by_key(&hanzi, |&(hanzi, ..)| hanzi).ok()?;
    let (_, tone, line) = USUAL_READINGS[place];
    Some((SYLLABLES[usize::from(line)], tone))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(typed: &str, count: usize) -> String {
        candidates(typed, "").iter().take(count).map(|candidate| candidate.hanzi).collect()
    }

    #[test]
    fn every_hanzi_of_both_standards_can_be_typed_and_sorted() {
        let typable: std::collections::BTreeSet<char> =
            syllables().flat_map(|(_, all)| without_tones(all)).collect();
        let codes = (0xb0..=0xf7).flat_map(|row| (0xa1..=0xfe).map(move |cell| [row, cell]));
        let text: Vec<u8> =
            codes.filter(|&code| !([0xd7, 0xfa]..=[0xd7, 0xfe]).contains(&code)).flatten().collect();
        let gb2312 = encoding_rs::GBK.decode(&text).0.chars().collect();
        assert!(typable.is_superset(&gb2312));
        // The 8,105, and 125 that only GB2312 has.
        assert_eq!(typable.len(), 8230);
        assert!(USUAL_READINGS.iter().map(|&(hanzi, ..)| hanzi).eq(typable));
    }

    #[test]
    fn names_are_listed_by_pinyin() {
        for listed in [
            "amy,Ben,陈晨,David,Émile,李娜,Lily,林一,汪洋,王芳,王小明,Zoe",
            "曹一,区一,潘一,朴一,钱一,仇一,单一,沈一,解一,杨一,尉迟一,乐一,曾一,查一,张一",
            "王单,王乐,王玥,王喆,王子",
            "李子,李子安,李自,丽安,连安",
            "柴一,陳一,程一",
            "Pupil 2,pupil 10,Pupil A",
        ] {
            let mut names: Vec<&str> = listed.rsplit(',').collect();
            names.sort_by_cached_key(|name| name_order(name));
            assert_eq!(names.join(","), listed);
        }
    }

    #[test]
    fn a_surname_can_be_typed_as_it_is_said() {
        for (surname, reading) in SURNAMES {
            for (hanzi, syllable) in surname.chars().zip(reading.split(' ')) {
                let typed = &syllable[..syllable.len() - 1];
                assert!(
                    candidates(typed, "").contains(&Candidate { hanzi, letters: typed.len() }),
                    "{hanzi} {typed}"
                );
            }
        }
    }

    #[test]
    fn the_characters_of_names_come_first() {
        for (typed, hanzi) in [
            ("wang", '王'),
            ("li", '李'),
            ("lv", '吕'),
            ("zeng", '曾'),
            ("yu", '雨'),
            ("zi", '梓'),
            ("xuan", '轩'),
            ("yue", '玥'),
            ("zhe", '喆'),
            ("jun", '珺'),
        ] {
            assert!(first(typed, 8).contains(hanzi), "{typed} gives {}", first(typed, 8));
        }
    }

    #[test]
    fn a_run_of_letters_is_split_where_a_speaker_would() {
        for (typed, letters) in
            [("xiaoyu", 4), ("lina", 2), ("xian", 4), ("zhangs", 5), ("zh", 2), ("wanggang", 4)]
        {
            assert_eq!(candidates(typed, "")[0].letters, letters, "{typed}");
        }
        assert_eq!((candidates("", ""), candidates("v", "")), (vec![], vec![]));
    }
}
