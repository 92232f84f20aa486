//! Somebody at another screen. They are a name in one game, and no player on this board.

use serde::{Deserialize, Deserializer, Serialize};

use super::{NameField, Profile, Rating, shortened};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stranger {
    /// `None` for a guest.
    #[serde(deserialize_with = "read_name")]
    name: Option<String>,
    /// These two are known only of a board's named player.
    pub face: Option<u8>,
    pub rating: Option<Rating>,
}

impl Stranger {
    pub fn of(player: &Profile) -> Self {
        let Some(name) = player.name() else { return Self::default() };
        Self { face: Some(player.face()), rating: Some(player.playing().now()), ..Self::called(name) }
    }

    /// By a player's name, which may be longer than can be typed.
    pub fn called(name: &str) -> Self {
        Self::named(&shortened(name))
    }

    /// By whatever they typed.
    pub fn named(name: &str) -> Self {
        Self { name: tidy(name), ..Self::default() }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}

/// One line that fits a card, with no marks that would turn the writing round it.
fn tidy(name: &str) -> Option<String> {
    let is_layout = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let field = NameField::typed(&name.replace(is_layout, " "));
    Some(field.text().trim().to_owned()).filter(|name| !name.is_empty())
}

fn read_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.as_deref().and_then(tidy))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_from_outside_is_one_short_line() {
        for (sent, kept) in [
            ("a\n\u{1b}[2Jb\u{202e}", Some("a [2Jb")),
            ("<b>x</b>];", Some("<b>x</b>];")),
            ("一二三四五六七", Some("一二三四五六")),
            (" \t", None),
        ] {
            let read: Stranger = serde_json::from_value(serde_json::json!({"name": sent})).unwrap();
            assert_eq!([read.name(), Stranger::named(sent).name()], [kept; 2]);
        }
    }
}
