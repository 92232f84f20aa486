//! The words for a mouse. Phrases are written for a finger, and Chinese has one verb for both.

const WORDS: [(&str, &str); 4] =
    [("Tap", "Click"), ("tap", "click"), ("taps", "clicks"), ("Lift", "Release")];

/// `None` if the text suits a mouse as it is.
pub fn for_a_mouse(text: &str) -> Option<String> {
    if !WORDS.iter().any(|(finger, _)| text.contains(finger)) {
        return None;
    }
    let is_separator = |letter: char| !letter.is_alphanumeric();
    let mut reworded = String::new();
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        reworded += WORDS.iter().find(|(finger, _)| *finger == word).map_or(word, |(_, mouse)| mouse);
        reworded += &piece[word.len()..];
    }
    Some(reworded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_change() {
        assert_eq!(for_a_mouse("Tap a tape (tap it)").unwrap(), "Click a tape (click it)");
        assert_eq!(for_a_mouse("Black to play"), None);
    }
}
