//! A name as it is being typed.

use super::PinyinInput;

/// In Latin letters, of which a hanzi counts as two. It is what a card has room for.
const WIDEST_NAME: usize = 12;
/// What the keyboard's screen has room for.
const WIDEST_SHOWN: usize = 22;

#[derive(Clone, Debug, Default)]
pub struct NameField {
    text: String,
    pinyin: PinyinInput,
    /// The name is not for a card, and may fill the field.
    pub is_wide: bool,
}

fn width(text: &str) -> usize {
    text.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum()
}

/// A name from a class list may be too wide for a card or a sentence, and then ends in an ellipsis.
pub fn shortened(name: &str) -> String {
    if width(name) <= WIDEST_NAME {
        return name.to_owned();
    }
    let starts = name.char_indices().map(|(end, _)| format!("{}…", name[..end].trim_end()));
    starts.take_while(|start| width(start) <= WIDEST_NAME).last().unwrap_or_default()
}

impl NameField {
    /// It keeps a name that is wider than can be typed, so that choosing a new face does not cut it.
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// As much of the text as could be typed.
    pub fn typed(text: &str) -> Self {
        let mut field = Self::default();
        text.chars().for_each(|letter| field.push(letter));
        field
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Of a long name this is the end, where erasing shows.
    pub fn shown(&self) -> String {
        let ends = self.text.char_indices().map(|(start, _)| &self.text[start..]);
        let end = ends.rev().take_while(|end| width(end) <= WIDEST_SHOWN).last().unwrap_or_default();
        format!("{}{end}", if end == self.text { "" } else { "…" })
    }

    pub fn pinyin(&self) -> &str {
        self.pinyin.letters()
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.pinyin().is_empty()
    }

    pub fn candidates(&self) -> impl ExactSizeIterator<Item = char> {
        self.pinyin.candidates()
    }

    pub fn is_at_start_of_word(&self) -> bool {
        self.text.is_empty() || self.text.ends_with(' ')
    }

    fn has_room_for(&self, letter: char) -> bool {
        width(&format!("{}{letter}", self.text)) <= if self.is_wide { WIDEST_SHOWN } else { WIDEST_NAME }
    }

    pub fn push(&mut self, letter: char) {
        if self.has_room_for(letter) && !(letter == ' ' && self.is_at_start_of_word()) {
            self.text.push(letter);
        }
    }

    pub fn push_pinyin(&mut self, letter: char) {
        if self.has_room_for('字') {
            self.pinyin.push(letter);
        }
    }

    pub fn pick(&mut self, candidate: usize) {
        if let Some(hanzi) = self.pinyin.pick(candidate) {
            self.push(hanzi);
        }
    }

    /// Keeps the pinyin as the letters that it is.
    pub fn spell_out(&mut self) {
        for letter in self.pinyin.take().chars() {
            self.push(if self.is_at_start_of_word() { letter.to_ascii_uppercase() } else { letter });
        }
    }

    pub fn drop_pinyin(&mut self) {
        self.pinyin.take();
    }

    pub fn erase(&mut self) {
        if !self.pinyin.erase() {
            self.text.pop();
        }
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
        assert_eq!(NameField::typed("一二三四五六七").text(), "一二三四五六");
        assert_eq!(NameField::typed("  Mary  Elizabeth").text(), "Mary Elizabe");
    }

    #[test]
    fn a_longer_name_from_a_class_list_is_kept_whole_and_shown_in_part() {
        let name = "一二三四五六七八九十百千";
        let mut field = NameField::new(name);
        field.push('a');
        assert_eq!((field.text(), &*field.shown()), (name, "…二三四五六七八九十百千"));
        field.erase();
        assert_eq!(field.shown(), "一二三四五六七八九十百");
        assert_eq!(
            [name, "Mary Elizabeth", "Mary Elizabe"].map(shortened),
            ["一二三四五…", "Mary Eliza…", "Mary Elizabe"]
        );
    }
}
