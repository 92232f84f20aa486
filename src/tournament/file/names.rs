//! In a file, a name is all that tells one entrant from another.

use std::collections::{HashMap, HashSet};

use crate::tournament::Entrant;

/// The names with a number after those that are alike, as in `Ann (1)` and `Ann (2)`, or empty.
pub fn distinct_names(names: &[impl AsRef<str>]) -> Vec<String> {
    let names: Vec<String> = names.iter().map(|name| visible(name.as_ref())).collect();
    let mut taken: HashSet<String> = names.iter().cloned().collect();
    let distinct = |name: &String| {
        if !name.is_empty() && names.iter().filter(|&other| other == name).count() == 1 {
            return name.clone();
        }
        let mut numbered = (1..).map(|number| format!("{name} ({number})").trim_start().to_owned());
        numbered.find(|numbered| taken.insert(numbered.clone())).expect("the numbers do not end")
    };
    names.iter().map(distinct).collect()
}

/// Without what nobody can see, and so would not tell two names apart.
pub fn visible(name: &str) -> String {
    let is_invisible = |letter: char| letter.is_control() || matches!(letter, '\u{feff}' | '\u{200b}');
    name.replace(is_invisible, "").trim().to_owned()
}

/// Finds an entrant by name: as it is spelt, or else in another case or spacing, if only one fits.
#[derive(Default)]
pub struct NameIndex {
    exact: HashMap<String, Entrant>,
    loose: HashMap<String, Option<Entrant>>,
}

impl NameIndex {
    /// False if the name is there already.
    pub fn add(&mut self, name: &str, entrant: Entrant) -> bool {
        self.loose.entry(loosely(name)).and_modify(|only| *only = None).or_insert(Some(entrant));
        self.exact.insert(name.to_owned(), entrant).is_none()
    }

    pub fn find(&self, name: &str) -> Option<Entrant> {
        self.exact.get(name).copied().or_else(|| *self.loose.get(&loosely(name))?)
    }
}

/// Without its case and its spaces, and with no full-width letters, which a Chinese keyboard may type.
pub fn loosely(name: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from((letter as u32 - 0xfee0) as u8),
        _ => letter,
    };
    String::from_iter(name.chars().filter(|letter| !letter.is_whitespace()).map(narrow)).to_lowercase()
}
