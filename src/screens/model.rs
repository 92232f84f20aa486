//! What outlives a screen.

use std::sync::Arc;

use super::explorer::Exploring;
use crate::club::{Profile, Roster};
use crate::device::sound::Sound;
use crate::device::{Clipboard, Dialogs};
use crate::game::{Player, Sessions};
use crate::i18n::Lang;
use crate::learn::coach::SearchBudget;
use crate::learn::study::{Studies, Study};
use crate::net::club::Member;
use crate::net::{Link, Order};
use crate::store::settings::{Placement, Settings};
use crate::store::{Archive, Remark, StoreHandle};
use crate::ui::gfx::Xy;

#[derive(Clone, Debug)]
pub struct Model {
    pub settings: Settings,
    /// The language of this run, which a flag can make differ from the saved one.
    pub lang: Lang,
    pub sessions: Sessions,
    /// With none, no socket is open.
    pub link: Option<Link>,
    /// For the network, since they were last taken.
    pub orders: Vec<Order>,
    /// The link is to be left as soon as the other board has the ending.
    pub leaves_when_told: bool,
    /// With one, this board calls a club.
    pub member: Option<Member>,
    pub club_orders: Vec<Order>,
    pub is_merged_with_club: bool,
    pub roster: Roster,
    /// The store's revision when the roster was read from it; `None` if it must be read again anyway.
    pub roster_revision: Option<u64>,
    pub store: StoreHandle,
    /// What loading had to work around. It goes with the next touch.
    pub remark: Option<Remark>,
    /// About the file that was just opened, or from the club. It shows until the next touch.
    pub file_warning: Option<String>,
    pub studies: Studies,
    pub exploring: Exploring,
    /// For live analysis.
    pub search_budget: SearchBudget,
    /// `None` when nothing is stored.
    pub archive: Option<Archive>,
    /// The source of every random choice, so that a seed repeats a run.
    pub rng: fastrand::Rng,
    /// Push one to have it played, once the picture has been shown.
    pub sounds: Vec<Sound>,
    /// False in a window, where there is nothing to calibrate.
    pub has_panel: bool,
    pub dialogs: Option<Dialogs>,
    pub clipboard: Option<Arc<dyn Clipboard>>,
    /// The last thing to point was a mouse, not a finger.
    pub uses_mouse: bool,
    pub upside_down: bool,
}

impl Model {
    pub fn new(lang: Lang, seed: u64) -> Self {
        let (settings, sessions) = Default::default();
        Self {
            settings,
            lang,
            sessions,
            link: None,
            orders: Vec::new(),
            leaves_when_told: false,
            member: None,
            club_orders: Vec::new(),
            is_merged_with_club: false,
            roster: Roster::default(),
            roster_revision: Some(0),
            store: StoreHandle::default(),
            remark: None,
            file_warning: None,
            studies: Studies::default(),
            exploring: Exploring::default(),
            search_budget: SearchBudget::Timed,
            archive: None,
            rng: fastrand::Rng::with_seed(seed),
            sounds: Vec::new(),
            has_panel: true,
            dialogs: None,
            clipboard: None,
            uses_mouse: false,
            upside_down: false,
        }
    }

    /// Whose the kept game is, unless it is the current player's. One that has not begun is nobody's yet.
    pub fn other_owner(&self) -> Option<&Profile> {
        let session = self.sessions.real().filter(|it| it.is_in_progress() || it.game().is_over())?;
        let (setup, current) = (session.setup(), self.roster.current().id());
        let owner = self.roster.get_or_guest(setup.people[Player::One]);
        (owner.id() != current && !setup.includes(current)).then_some(owner)
    }

    /// Under the last game's rule, since a Renju player would be misled by an analysis with no fouls.
    pub fn new_study(&self) -> Study {
        Study::blank_under(self.sessions.last_setup().rule)
    }

    /// Whether a move takes two taps. A mouse is exact, so it needs two only if the player asks for that.
    pub fn confirms(&self, board_size: u8) -> bool {
        match self.settings.placement {
            Placement::Auto => board_size > 9 && !self.uses_mouse,
            Placement::Direct => false,
            Placement::Confirm => true,
        }
    }

    /// Between a pixel of the picture and the same pixel on the glass, either way.
    pub fn turned(&self, at: Xy, screen: Xy) -> Xy {
        if self.upside_down { screen - Xy::new(1, 1) - at } else { at }
    }
}
