//! Which games count.

use crate::rules::{Rule, Stone};

/// Hanzi, kana and hangul begin here.
const FIRST_UNSPACED_LETTER: char = '\u{2e80}';

/// The default lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Whole words of one player's name, in any order.
    pub player: String,
    /// That player's.
    pub colour: Option<Stone>,
    pub rule: Option<Rule>,
    /// With either, a game that has no date is left out.
    pub first_year: Option<u16>,
    pub last_year: Option<u16>,
    pub among: Among,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Among {
    #[default]
    All,
    /// Those that were played here.
    Own,
    Collections,
}

impl Filter {
    pub(super) fn takes_year(&self, year: Option<u16>) -> bool {
        let Some(year) = year else { return self.first_year.or(self.last_year).is_none() };
        self.first_year.is_none_or(|first| first <= year) && self.last_year.is_none_or(|last| year <= last)
    }

    /// A name must contain them all, once it is [`folded`] too.
    pub(super) fn player_words(&self) -> Vec<String> {
        let words = self.player.split([' ', ',', '，', '\u{3000}']).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words.map(folded));
        // Signs alone fold to a space, which every name has.
        let has_only_signs = !words.is_empty() && words.iter().all(|word| word == " ");
        if has_only_signs { vec![self.player.clone()] } else { words }
    }
}

/// In small Latin letters, as the board's keyboard has no others, and with a space on each side of every word,
/// so that Li is not found in Lin. Each hanzi is a word.
pub(super) fn folded(name: &str) -> String {
    let mut folded = String::from(" ");
    let end_word = |folded: &mut String| folded.extend((!folded.ends_with(' ')).then_some(' '));
    for letter in name.chars() {
        let is_full_width_latin = ('！'..='～').contains(&letter);
        if letter >= FIRST_UNSPACED_LETTER && letter.is_alphanumeric() && !is_full_width_latin {
            end_word(&mut folded);
            folded.extend([letter, ' ']);
            continue;
        }
        for latin in deunicode::deunicode_char(letter).unwrap_or(" ").chars().filter(|&it| it != '\'') {
            if latin.is_ascii_alphanumeric() {
                folded.push(latin.to_ascii_lowercase());
            } else {
                end_word(&mut folded);
            }
        }
    }
    end_word(&mut folded);
    folded
}
