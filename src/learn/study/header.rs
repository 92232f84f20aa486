//! The lines of a record's header that can be typed.

use serde::{Deserialize, Serialize};

use crate::game::Name;
use crate::record::{Header, Notes, one_line};
use crate::rules::Stone;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HeaderField {
    Title,
    Name(Stone),
    Event,
    Round,
    Date,
    Place,
}

impl HeaderField {
    /// SGF's name for one that is kept among the root's notes.
    fn property(self) -> Option<&'static str> {
        match self {
            Self::Title | Self::Name(_) => None,
            Self::Event => Some("EV"),
            Self::Round => Some("RO"),
            Self::Date => Some("DT"),
            Self::Place => Some("PC"),
        }
    }

    pub(super) fn get(self, header: &Header, root: Option<&Notes>) -> Option<String> {
        match self {
            Self::Title => header.title.clone(),
            Self::Name(stone) => header.names[stone].as_ref().map(Name::to_string),
            _ => root?.property(self.property()?),
        }
    }

    pub(super) fn set(self, text: &str, header: &mut Header, root: &mut Notes) {
        match (self, self.property()) {
            (_, Some(property)) => root.set_property(property, one_line(text)),
            (Self::Name(stone), _) => header.names[stone] = one_line(text).map(Name::from),
            _ => header.title = one_line(text),
        }
    }
}
