//! Something to tell the teacher, kept in both languages until a page shows it.

use crate::i18n::{Explain, Lang, Phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    chinese: String,
    english: String,
}

impl Message {
    pub fn new(word: impl Fn(Lang) -> String) -> Self {
        Self { chinese: word(Lang::Zh), english: word(Lang::En) }
    }

    pub fn fill(phrase: impl Phrase, values: &[&dyn std::fmt::Display]) -> Self {
        Self::new(|lang| lang.fill(phrase, values))
    }

    /// Sentences, one after another.
    pub fn joined(parts: &[Self]) -> Self {
        let gap = |lang| if lang == Lang::Zh { "" } else { " " };
        Self::new(|lang| Vec::from_iter(parts.iter().map(|part| part.text(lang))).join(gap(lang)))
    }

    pub fn text(&self, lang: Lang) -> &str {
        if lang == Lang::Zh { &self.chinese } else { &self.english }
    }
}

/// For a terminal and the log.
impl std::fmt::Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.english)
    }
}

impl std::error::Error for Message {}

impl<E: Explain> From<E> for Message {
    fn from(cause: E) -> Self {
        Self::new(|lang| cause.explain(lang))
    }
}
