//! A club has hundreds of pupils, so its list has steps: the group, in a large one the initial, and the name.

use crate::club::{Profile, Roster, initial_of};

pub const CARDS_A_PAGE: usize = 12;
/// A larger group is divided by initials.
const MOST_TO_PAGE_THROUGH: usize = 2 * CARDS_A_PAGE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// A family's board has no other.
    Everyone,
    Groups,
    /// The guest, and those who are no pupils.
    Own,
    Initials(String),
    Group(String),
    Initial(String, char),
}

pub enum Card<'a> {
    Player(&'a Profile),
    /// With how many are on it.
    Shelf(Shelf, usize),
    Add,
}

fn group_of(player: &Profile) -> Option<&str> {
    player.pupil().map(|pupil| pupil.group.as_str())
}

impl Shelf {
    pub fn first(roster: &Roster) -> Self {
        let has_pupils = roster.named().iter().any(|player| player.pupil().is_some());
        if has_pupils && roster.all().count() > CARDS_A_PAGE { Self::Groups } else { Self::Everyone }
    }

    /// The one from which this is opened.
    pub fn above(&self) -> Option<Self> {
        match self {
            Self::Everyone | Self::Groups => None,
            Self::Initial(group, _) => Some(Self::Initials(group.clone())),
            _ => Some(Self::Groups),
        }
    }

    /// On it, or on those that it leads to.
    pub fn players<'a>(&self, roster: &'a Roster) -> Vec<&'a Profile> {
        let is_here = |player: &&Profile| match self {
            Self::Everyone | Self::Groups => true,
            Self::Own => player.pupil().is_none(),
            Self::Initials(group) | Self::Group(group) => group_of(player) == Some(group),
            Self::Initial(group, initial) => {
                group_of(player) == Some(group) && player.name().map(initial_of) == Some(*initial)
            }
        };
        roster.all().filter(is_here).collect()
    }

    pub fn cards<'a>(&self, roster: &'a Roster) -> Vec<Card<'a>> {
        let players = self.players(roster).into_iter().map(Card::Player);
        match self {
            Self::Groups => groups(roster),
            Self::Initials(_) => Vec::new(),
            Self::Everyone | Self::Own => players.chain((!roster.is_full()).then_some(Card::Add)).collect(),
            Self::Group(_) | Self::Initial(..) => players.collect(),
        }
    }
}

/// The roster has each group's pupils together.
fn groups(roster: &Roster) -> Vec<Card<'_>> {
    let card = |members: &[Profile]| {
        let open = if members.len() > MOST_TO_PAGE_THROUGH { Shelf::Initials } else { Shelf::Group };
        Some(Card::Shelf(open(group_of(&members[0])?.into()), members.len()))
    };
    let groups = roster.named().chunk_by(|one, next| group_of(one) == group_of(next)).filter_map(card);
    groups.chain([Card::Shelf(Shelf::Own, Shelf::Own.players(roster).len())]).collect()
}
