//! Every string on the screen, in Chinese and English. After changing one, run `scripts/cut-font`.

use std::fmt::Display;

/// Declares a table of phrases, as an enum with an exhaustive match per language.
macro_rules! phrases {
    ($(#[$doc:meta])* $table:ident { $($name:ident => $en:literal, $zh:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $table {
            $($name,)*
        }

        impl $crate::i18n::Phrase for $table {
            const ALL: &[Self] = &[$(Self::$name,)*];

            fn text(self, lang: $crate::i18n::Lang) -> &'static str {
                match lang {
                    $crate::i18n::Lang::En => match self { $(Self::$name => $en,)* },
                    $crate::i18n::Lang::Zh => match self { $(Self::$name => $zh,)* },
                }
            }
        }
    };
}

mod clicking;
mod club;
mod coach;
mod coach_heading;
mod files;
mod heading;
mod label;
mod learning;
mod learning_heading;
mod lessons;
mod linkup;
mod opening_name;
mod players;
mod sentence;
mod sound;
mod study;
mod study_heading;

pub use clicking::for_a_mouse;
pub use club::{ClubLabel, ClubSentence};
pub use coach::CoachSentence;
pub use coach_heading::CoachHeading;
pub use files::FileText;
pub use heading::Heading;
pub use label::Label;
pub use learning::{LearningLabel, LearningSentence};
pub use learning_heading::LearningHeading;
pub use lessons::LessonText;
pub use linkup::LinkupText;
pub use opening_name::OpeningName;
pub use players::PlayersText;
pub use sentence::Sentence;
pub use sound::SoundText;
pub use study::StudyText;
pub use study_heading::StudyHeading;

pub trait Phrase: Copy + 'static {
    const ALL: &[Self];

    fn text(self, lang: Lang) -> &'static str;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Zh,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Zh, Self::En];

    pub const fn code(self) -> &'static str {
        match self {
            Self::Zh => "zh",
            Self::En => "en",
        }
    }

    pub fn named(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// Chinese, unless the locale names another language. A board has none, or `C`.
    pub fn of_locale(locale: &str) -> Self {
        match locale.split(['_', '-', '.', '@']).next() {
            Some("" | "C" | "POSIX" | "zh") | None => Self::Zh,
            Some(_) => Self::En,
        }
    }

    pub fn say(self, phrase: impl Phrase) -> &'static str {
        phrase.text(self)
    }

    /// The phrase with `{0}`, `{1}` and so on replaced by `values`.
    pub fn fill(self, phrase: impl Phrase, values: &[&dyn Display]) -> String {
        fill(phrase.text(self), values)
    }
}

fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (index, rest) = piece.split_once('}').unwrap_or(("", piece));
        if let Some(value) = index.parse().ok().and_then(|index: usize| values.get(index)) {
            text += &value.to_string();
        }
        text += rest;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_chooses_english_only_when_it_names_another_language() {
        for locale in ["", "C", "C.UTF-8", "POSIX", "zh_CN.UTF-8", "zh_TW"] {
            assert_eq!(Lang::of_locale(locale), Lang::Zh, "{locale}");
        }
        assert_eq!(Lang::of_locale("de_DE.UTF-8"), Lang::En);
    }

    #[test]
    fn values_go_in_by_number_and_are_not_read_again() {
        assert_eq!(fill("{1} then {0}", &[&"{1}", &2]), "2 then {1}");
    }

    fn same_blanks<P: Phrase + std::fmt::Debug>() {
        for &phrase in P::ALL {
            let blanks = |lang| ["{0}", "{1}", "{2}", "{3}"].map(|blank| phrase.text(lang).contains(blank));
            assert_eq!(blanks(Lang::Zh), blanks(Lang::En), "{phrase:?}");
        }
    }

    #[test]
    fn both_languages_take_the_same_values() {
        same_blanks::<ClubLabel>();
        same_blanks::<ClubSentence>();
        same_blanks::<FileText>();
        same_blanks::<CoachHeading>();
        same_blanks::<CoachSentence>();
        same_blanks::<Heading>();
        same_blanks::<Label>();
        same_blanks::<LearningLabel>();
        same_blanks::<LearningSentence>();
        same_blanks::<LinkupText>();
        same_blanks::<PlayersText>();
        same_blanks::<Sentence>();
        same_blanks::<SoundText>();
        same_blanks::<StudyText>();
    }
}
