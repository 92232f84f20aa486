//! What must be said whichever screen is showing.

use crate::i18n::{Label, Sentence};
use crate::storage::{Remark, Trouble};
use crate::ui::{View, place, theme};

#[derive(Default)]
pub struct Notices {
    pub touch_lost: bool,
    pub trouble: Option<Trouble>,
    /// From loading; it goes with the first touch.
    pub remark: Option<Remark>,
}

impl Notices {
    /// The strip across the top of the panel.
    pub fn banner(&self) -> Option<Label> {
        let trouble = self.trouble.as_ref().map(|trouble| match trouble {
            Trouble::Full => Label::NotSavedFull,
            Trouble::ReadOnly => Label::NotSavedReadOnly,
            Trouble::Newer => Label::NotSavedNewer,
            Trouble::InUse => Label::NotSavedInUse,
            Trouble::Other(_) => Label::NotSaved,
        });
        trouble.or(self.remark.as_ref().map(|remark| match remark {
            Remark::Damaged { .. } => Label::SaveWasDamaged,
            Remark::BadSetting { .. } => Label::BadSetting,
        }))
    }

    pub fn draw(&self, view: &mut View) {
        if let Some(banner) = self.banner() {
            view.banner(banner);
        }
        if self.touch_lost {
            // Over the buttons, which are of no use until it returns.
            let area = place::UPPER_BUTTONS.union(place::LOWER_BUTTONS).inset(-4, -4);
            view.rounded(area, theme::CORNER, theme::ACCENT);
            view.text(area.inset(14, 8), view.lang.say(Sentence::TouchLost), theme::BUTTON);
        }
    }
}
