//! A name as it is being typed.

use super::pinyin::{self, Candidate};

/// In Latin letters, of which a hanzi counts as two. It is what a card has room for.
const WIDEST_NAME: usize = 12;
const LONGEST_PINYIN: usize = 18;

#[derive(Clone, Debug, Default)]
pub struct NameField {
    text: String,
    /// Letters that are not hanzi yet.
    pinyin: String,
    candidates: Vec<Candidate>,
}

impl NameField {
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        text.chars().for_each(|letter| field.push(letter));
        field
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn pinyin(&self) -> &str {
        &self.pinyin
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.pinyin.is_empty()
    }

    pub fn candidates(&self) -> impl ExactSizeIterator<Item = char> {
        self.candidates.iter().map(|candidate| candidate.hanzi)
    }

    pub fn is_at_start_of_word(&self) -> bool {
        self.text.is_empty() || self.text.ends_with(' ')
    }

    fn has_room_for(&self, letter: char) -> bool {
        let width = |letter: char| if letter.is_ascii() { 1 } else { 2 };
        self.text.chars().chain([letter]).map(width).sum::<usize>() <= WIDEST_NAME
    }

    pub fn push(&mut self, letter: char) {
        if self.has_room_for(letter) && !(letter == ' ' && self.is_at_start_of_word()) {
            self.text.push(letter);
        }
    }

    /// A letter that could lead to no hanzi is ignored.
    pub fn push_pinyin(&mut self, letter: char) {
        let longer = format!("{}{letter}", self.pinyin);
        if self.has_room_for('字')
            && longer.len() <= LONGEST_PINYIN
            && !pinyin::candidates(&longer).is_empty()
        {
            self.set_pinyin(longer);
        }
    }

    pub fn pick(&mut self, candidate: usize) {
        if let Some(&Candidate { hanzi, letters }) = self.candidates.get(candidate) {
            self.push(hanzi);
            self.set_pinyin(self.pinyin[letters..].to_owned());
        }
    }

    /// Keeps the pinyin as the letters that it is.
    pub fn spell_out(&mut self) {
        for letter in std::mem::take(&mut self.pinyin).chars() {
            self.push(if self.is_at_start_of_word() { letter.to_ascii_uppercase() } else { letter });
        }
        self.candidates.clear();
    }

    pub fn erase(&mut self) {
        if self.pinyin.pop().is_none() {
            self.text.pop();
        }
        self.candidates = pinyin::candidates(&self.pinyin);
    }

    fn set_pinyin(&mut self, pinyin: String) {
        self.candidates = pinyin::candidates(&pinyin);
        self.pinyin = pinyin;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_name_is_typed_and_then_picked_hanzi_by_hanzi() {
        let mut field = NameField::default();
        "vxiaoyu".chars().for_each(|letter| field.push_pinyin(letter));
        for wanted in ['小', '雨'] {
            let place = field.candidates().position(|hanzi| hanzi == wanted).unwrap();
            field.pick(place);
        }
        assert_eq!((field.text(), field.pinyin()), ("小雨", ""));
    }

    #[test]
    fn a_name_stops_at_the_width_of_a_card() {
        assert_eq!(NameField::new("一二三四五六七").text(), "一二三四五六");
        assert_eq!(NameField::new("  Mary  Elizabeth").text(), "Mary Elizabe");
    }
}
