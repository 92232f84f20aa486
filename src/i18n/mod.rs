//! Every string on the screen, in Chinese and English. After changing one, run `scripts/cut-font`.

use std::fmt::Display;

/// Declares a table of phrases, as an enum with an exhaustive match per language. English that speaks
/// of a finger has a third wording, for a mouse; Chinese has one verb for both.
macro_rules! phrases {
    ($(#[$doc:meta])* $table:ident { $($name:ident => $en:literal, $zh:literal $(, click $click:literal)?;)* }) => {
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
                    $crate::i18n::Lang::EnClick => match self { $(Self::$name => [$($click,)? $en][0],)* },
                    $crate::i18n::Lang::Zh => match self { $(Self::$name => $zh,)* },
                }
            }
        }
    };
}

mod analysis;
mod club;
mod coach;
mod coach_heading;
mod explorer;
mod files;
mod heading;
mod label;
mod learning;
mod learning_heading;
mod lessons;
mod link;
mod linkup;
mod member;
mod opening_name;
#[cfg(not(target_arch = "arm"))]
pub mod pages;
mod path;
mod path_heading;
mod players;
mod sentence;
mod study;
mod study_heading;
mod terminal;

pub use analysis::AnalysisText;
pub use club::{ClubLabel, ClubSentence};
pub use coach::CoachSentence;
pub use coach_heading::CoachHeading;
pub use explorer::ExplorerText;
pub use files::FileText;
pub use heading::Heading;
pub use label::Label;
pub use learning::{LearningLabel, LearningSentence};
pub use learning_heading::LearningHeading;
pub use lessons::LessonText;
pub use link::{LinkLabel, LinkSentence};
pub use linkup::LinkupText;
pub use member::{MemberLabel, MemberSentence};
pub use opening_name::OpeningName;
pub use path::PathText;
pub use path_heading::PathHeading;
pub use players::PlayersText;
pub use sentence::Sentence;
pub use study::StudyText;
pub use study_heading::StudyHeading;
#[cfg(not(target_arch = "arm"))]
pub use terminal::{ClassListText, TournamentText};
pub use terminal::{DeviceText, DoctorText, StoreText};

pub trait Phrase: Copy + 'static {
    const ALL: &[Self];

    fn text(self, lang: Lang) -> &'static str;
}

/// An error that can be put in either language. Its `Display`, for logs and failed commands, is the English.
pub trait Explain {
    fn explain(&self, lang: Lang) -> String;
}

impl<P: Phrase> Explain for P {
    fn explain(&self, lang: Lang) -> String {
        self.text(lang).to_owned()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Zh,
    En,
    /// English for someone with a mouse. Nobody chooses it; see [`Self::for_a_mouse`].
    EnClick,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Zh, Self::En];

    pub const fn code(self) -> &'static str {
        match self {
            Self::Zh => "zh",
            Self::En | Self::EnClick => "en",
        }
    }

    pub fn for_a_mouse(self) -> Self {
        if self == Self::En { Self::EnClick } else { self }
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

    /// Each phrase in Chinese, in English, and in English for a mouse.
    pub fn of<P: Phrase>() -> Vec<[&'static str; 3]> {
        P::ALL
            .iter()
            .map(|phrase| [Lang::Zh, Lang::En, Lang::EnClick].map(|lang| phrase.text(lang)))
            .collect()
    }

    fn wordings() -> Vec<[&'static str; 3]> {
        [
            of::<AnalysisText>(),
            #[cfg(not(target_arch = "arm"))]
            of::<ClassListText>(),
            of::<ClubLabel>(),
            of::<ClubSentence>(),
            of::<CoachHeading>(),
            of::<CoachSentence>(),
            of::<DeviceText>(),
            of::<DoctorText>(),
            of::<ExplorerText>(),
            of::<FileText>(),
            of::<Heading>(),
            of::<Label>(),
            of::<LearningHeading>(),
            of::<LearningLabel>(),
            of::<LearningSentence>(),
            of::<LessonText>(),
            of::<LinkLabel>(),
            of::<LinkSentence>(),
            of::<LinkupText>(),
            of::<MemberLabel>(),
            of::<MemberSentence>(),
            of::<OpeningName>(),
            #[cfg(not(target_arch = "arm"))]
            pages::wordings(),
            of::<PathHeading>(),
            of::<PathText>(),
            of::<PlayersText>(),
            of::<Sentence>(),
            of::<StoreText>(),
            of::<StudyHeading>(),
            of::<StudyText>(),
            #[cfg(not(target_arch = "arm"))]
            of::<TournamentText>(),
        ]
        .concat()
    }

    #[test]
    fn no_table_is_left_out_of_these_tests() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/i18n");
        let entries = [folder.join("terminal"), folder.join("pages"), folder]
            .into_iter()
            .flat_map(|it| it.read_dir().unwrap());
        let sources = entries.filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
        let count =
            |source: &str, start| source.lines().filter(|line| line.trim().starts_with(start)).count();
        let declared: usize = sources.map(|source| count(&source, "phrases! {")).sum();
        assert_eq!(
            count(concat!(include_str!("mod.rs"), include_str!("pages/mod.rs")), "of::<"),
            declared,
            "add the new table to `wordings`"
        );
    }

    #[test]
    fn every_wording_takes_the_same_values() {
        let blanks =
            |text: &str| ["{0}", "{1}", "{2}", "{3}", "{4}", "{5}"].map(|blank| text.contains(blank));
        for [chinese, english, clicking] in wordings() {
            assert_eq!([blanks(chinese), blanks(clicking)], [blanks(english); 2], "{english}");
        }
    }

    #[test]
    fn a_mouse_is_told_the_same_but_never_to_tap() {
        let for_a_mouse = |word: &str| match word {
            "tap" => "click".to_owned(),
            "taps" => "clicks".to_owned(),
            "lift" => "release".to_owned(),
            _ => word.to_owned(),
        };
        for [_, english, clicking] in wordings() {
            let [english, clicking] = [english, clicking].map(str::to_lowercase);
            let is_gap = |letter: char| !letter.is_alphanumeric();
            assert!(english.split(is_gap).map(for_a_mouse).eq(clicking.split(is_gap)), "{clicking}");
        }
    }
}
