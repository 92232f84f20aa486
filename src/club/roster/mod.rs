//! Everyone who plays on this board, and whose turn it is to use it.
//!
//! It holds figures and no facts. A new fact changes the figures at once, and is handed on to be stored.

mod endings;

use std::collections::BTreeMap;

pub use endings::Earned;
use endings::Undo;
use serde::{Deserialize, Serialize};

use super::{Club, Fact, FactKind, Figures, Profile, Pupil, Sheet, Stranger, figures, name_order};
use crate::game::{ByPlayer, Player, ProfileId, random_id};
use crate::learn::{Progress, ProgressEvent};
use crate::sorting::Sorting;

/// What the roster keeps that is this board's own, and no fact.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    /// The current player, and whom they last played.
    pub seats: ByPlayer<ProfileId>,
    /// By the latest game to end.
    pub earned: Vec<Earned>,
    /// Who has the other seat in a game on two screens, or had it last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stranger: Option<Stranger>,
}

/// What the store must do to keep up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterChange {
    Fact(Fact),
    /// The guest's facts become this new player's.
    GuestNamed(ProfileId),
    Deleted(ProfileId),
    Seating(Seating),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// The one whose register the store has.
    pub club: Option<Club>,
    seating: Seating,
    guest: Profile,
    /// In the order in which they came, and a club's pupils by group and name.
    named: Vec<Profile>,
    /// For whom each merged pupil counts now. They may have a seat, or a game in play.
    heirs: Vec<(ProfileId, ProfileId)>,
    /// The guest's, and that of everyone who has had a seat since the start.
    progress: BTreeMap<ProfileId, Progress>,
    /// The club's open homework, for anybody here.
    sheets: Vec<Sheet>,
    undo: Vec<Undo>,
    /// Since they were last taken.
    changes: Vec<RosterChange>,
    changes_made: u64,
    /// Some figures are wrong until the store has folded their facts again.
    needs_reading: bool,
}

impl Default for Roster {
    fn default() -> Self {
        Self::new(Seating::default(), Vec::new(), Vec::new())
    }
}

impl Roster {
    /// A large school.
    pub const MOST_NAMED: usize = 9_999;

    /// Only somebody whose `figures` are given can have a seat.
    pub fn new(seating: Seating, mut summaries: Vec<Profile>, figures: Vec<Figures>) -> Self {
        let heirs = summaries.iter().filter_map(|profile| Some((profile.id, profile.heir()?))).collect();
        summaries.retain(|profile| profile.id != ProfileId::GUEST && profile.is_listed());
        let place = |it: &Pupil| (name_order(&it.group), name_order(&it.name), name_order(&it.number));
        summaries.order_by_key(|profile| profile.pupil().map(place));
        let mut roster = Self {
            club: None,
            seating,
            guest: Profile::default(),
            named: summaries,
            heirs,
            progress: BTreeMap::new(),
            sheets: Vec::new(),
            undo: Vec::new(),
            changes: Vec::new(),
            changes_made: 0,
            needs_reading: false,
        };
        figures.into_iter().filter(|it| it.profile.is_listed()).for_each(|figures| roster.load(figures));
        roster.progress.entry(ProfileId::GUEST).or_default();
        let seated = |id| if roster.is_loaded(id) { roster.counted_as(id) } else { ProfileId::GUEST };
        let [one, two] = roster.seats().0.map(seated);
        roster.seating.seats.0 = [one, if two == one { ProfileId::GUEST } else { two }];
        roster
    }

    fn counted_as(&self, id: ProfileId) -> ProfileId {
        self.heirs.iter().find(|&&(merged, _)| merged == id).map_or(id, |&(_, heir)| heir)
    }

    pub fn with_sheets(self, sheets: Vec<Sheet>) -> Self {
        Self { sheets, ..self }
    }

    /// The current player's, the newest first.
    pub fn open_sheets(&self) -> Vec<&Sheet> {
        let player = self.current();
        player.pupil().map(|pupil| Sheet::open_for(&self.sheets, player.id, pupil)).unwrap_or_default()
    }

    /// The guest first.
    pub fn all(&self) -> impl Iterator<Item = &Profile> {
        std::iter::once(&self.guest).chain(&self.named)
    }

    pub fn named(&self) -> &[Profile] {
        &self.named
    }

    pub fn is_full(&self) -> bool {
        self.named.len() >= Self::MOST_NAMED
    }

    /// The guest stands in for a player who was deleted.
    pub fn get_or_guest(&self, id: ProfileId) -> &Profile {
        let id = self.counted_as(id);
        self.all().find(|profile| profile.id == id).unwrap_or(&self.guest)
    }

    pub fn current(&self) -> &Profile {
        self.get_or_guest(self.seats()[Player::One])
    }

    /// The current player's.
    pub fn progress(&self) -> &Progress {
        &self.progress[&self.seats()[Player::One]]
    }

    /// Everyone whose progress is at hand.
    pub fn loaded(&self) -> impl Iterator<Item = (ProfileId, &Progress)> {
        self.progress.iter().map(|(&id, progress)| (id, progress))
    }

    pub fn is_loaded(&self, id: ProfileId) -> bool {
        self.progress.contains_key(&self.counted_as(id))
    }

    /// Takes what the store has, so that the player can be seated.
    pub fn load(&mut self, Figures { profile, progress }: Figures) {
        let id = profile.id;
        if !self.is_loaded(id) {
            self.progress.insert(id, progress);
            self.figures_mut(id).into_iter().for_each(|(summary, _)| *summary = profile.clone());
        }
    }

    pub fn seats(&self) -> ByPlayer<ProfileId> {
        self.seating.seats
    }

    /// The first seat is the current player's. Someone who has the other seat changes places.
    /// It does nothing unless the player [is loaded](Self::is_loaded).
    pub fn seat(&mut self, player: Player, id: ProfileId) {
        let id = self.counted_as(id);
        if !self.is_loaded(id) {
            return;
        }
        let seats = &mut self.seating.seats;
        if id != ProfileId::GUEST && seats[player.other()] == id {
            seats[player.other()] = seats[player];
        }
        seats[player] = id;
        self.note_seating();
    }

    pub fn stranger(&self) -> Option<&Stranger> {
        self.seating.stranger.as_ref()
    }

    /// Returns whether this is news.
    pub fn meet(&mut self, stranger: Stranger) -> bool {
        let is_news = self.stranger() != Some(&stranger);
        if is_news {
            self.seating.stranger = Some(stranger);
            self.note_seating();
        }
        is_news
    }

    /// `None` when there is no room.
    pub fn add(&mut self, name: &str, face: u8) -> Option<ProfileId> {
        let id = self.new_id()?;
        self.named.push(Profile { id, ..Profile::default() });
        self.progress.insert(id, Progress::default());
        self.issue(id, FactKind::Named { name: name.into(), face });
        Some(id)
    }

    /// Naming the guest makes a new player, who keeps the progress. `None` when there is no room for that.
    pub fn edit_current(&mut self, name: &str, face: u8) -> Option<ProfileId> {
        if self.current().id == ProfileId::GUEST {
            let id = self.new_id()?;
            self.named.push(Profile { id, ..std::mem::take(&mut self.guest) });
            let progress = self.progress.insert(ProfileId::GUEST, Progress::default());
            self.progress.insert(id, progress.unwrap_or_default());
            self.note(RosterChange::GuestNamed(id));
            self.hand_over_ending(id);
            self.seat(Player::One, id);
        }
        let id = self.current().id;
        self.issue(id, FactKind::Named { name: name.into(), face });
        Some(id)
    }

    fn new_id(&self) -> Option<ProfileId> {
        (!self.is_full()).then(|| ProfileId(random_id()))
    }

    /// From this board only: a stick that has them brings them back.
    pub fn delete(&mut self, id: ProfileId) {
        if id == ProfileId::GUEST {
            return;
        }
        self.named.retain(|profile| profile.id != id);
        self.progress.remove(&id);
        self.seating.seats.0 =
            self.seats().0.map(|seated| if seated == id { ProfileId::GUEST } else { seated });
        self.note(RosterChange::Deleted(id));
        self.note_seating();
    }

    pub fn practise(&mut self, player: ProfileId, event: ProgressEvent) {
        self.issue(player, FactKind::Practised { attempt: random_id(), event });
    }

    /// The loop takes these after each input, for the store.
    pub fn take_changes(&mut self) -> Vec<RosterChange> {
        std::mem::take(&mut self.changes)
    }

    /// True once, after a change that only the store can work out.
    pub fn take_need_of_reading(&mut self) -> bool {
        std::mem::take(&mut self.needs_reading)
    }

    /// Rises with each change, so that what the store said before one is known to be out of date.
    pub fn changes_made(&self) -> u64 {
        self.changes_made
    }

    /// It does nothing for a player who was deleted.
    fn issue(&mut self, player: ProfileId, kind: FactKind) {
        let Some((profile, progress)) = self.figures_mut(player) else { return };
        let fact = figures::issue(kind, profile, progress);
        self.note(RosterChange::Fact(fact));
    }

    fn figures_mut(&mut self, id: ProfileId) -> Option<(&mut Profile, &mut Progress)> {
        let id = self.counted_as(id);
        let profile =
            std::iter::once(&mut self.guest).chain(&mut self.named).find(|profile| profile.id == id);
        profile.zip(self.progress.get_mut(&id))
    }

    fn note_seating(&mut self) {
        self.note(RosterChange::Seating(self.seating.clone()));
    }

    fn note(&mut self, change: RosterChange) {
        self.changes.push(change);
        self.changes_made += 1;
    }
}
