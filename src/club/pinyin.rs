//! From pinyin to the hanzi of GB2312.

/// A line for each syllable: its letters (ü is v), a space, and its hanzi, the likeliest in a name first.
const TABLE: &str = include_str!("../../assets/pinyin.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub hanzi: char,
    /// How many of the typed letters it uses up.
    pub letters: usize,
}

fn syllables() -> impl Iterator<Item = (&'static str, &'static str)> {
    TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
}

/// The hanzi that `typed` spells; then those that it begins; then those of its first syllable.
pub fn candidates(typed: &str) -> Vec<Candidate> {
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
        for (rank, hanzi) in all_hanzi.chars().enumerate() {
            ranked.push(((group, typed.len() - letters, rank), Candidate { hanzi, letters }));
        }
    }
    ranked.sort_by_key(|&(order, _)| order);
    let mut seen = std::collections::BTreeSet::new();
    ranked.into_iter().map(|(_, candidate)| candidate).filter(|it| seen.insert(it.hanzi)).collect()
}

/// Whether these letters can start more pinyin.
fn can_follow(rest: &str) -> bool {
    syllables().any(|(syllable, _)| syllable.starts_with(rest) || rest.starts_with(syllable))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(typed: &str, count: usize) -> String {
        candidates(typed).iter().take(count).map(|candidate| candidate.hanzi).collect()
    }

    #[test]
    fn every_hanzi_of_gb2312_can_be_typed() {
        let typable: std::collections::BTreeSet<char> =
            syllables().flat_map(|(_, all)| all.chars()).collect();
        let codes = (0xb0..=0xf7).flat_map(|row| (0xa1..=0xfe).map(move |cell| [row, cell]));
        let text: Vec<u8> =
            codes.filter(|&code| !([0xd7, 0xfa]..=[0xd7, 0xfe]).contains(&code)).flatten().collect();
        let gb2312 = encoding_rs::GBK.decode(&text).0.chars().collect();
        assert_eq!((typable.len(), typable), (6763, gb2312));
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
        ] {
            assert!(first(typed, 8).contains(hanzi), "{typed} gives {}", first(typed, 8));
        }
    }

    #[test]
    fn a_run_of_letters_is_split_where_a_speaker_would() {
        for (typed, letters) in
            [("xiaoyu", 4), ("lina", 2), ("xian", 4), ("zhangs", 5), ("zh", 2), ("wanggang", 4)]
        {
            assert_eq!(candidates(typed)[0].letters, letters, "{typed}");
        }
        assert_eq!((candidates(""), candidates("v")), (vec![], vec![]));
    }
}
