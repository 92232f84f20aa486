//! What must be said whichever screen is showing.

use crate::i18n::{Label, Lang, Sentence};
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
    pub fn banner(&self, lang: Lang) -> Option<String> {
        let trouble = self.trouble.as_ref().map(|trouble| match trouble {
            Trouble::Full => Label::NotSavedFull,
            Trouble::ReadOnly => Label::NotSavedReadOnly,
            Trouble::Newer => Label::NotSavedNewer,
            Trouble::InUse => Label::NotSavedInUse,
            Trouble::Other(_) => Label::NotSaved,
        });
        Some(match (trouble, &self.remark) {
            (Some(label), _) => lang.say(label).into(),
            (None, Some(Remark::Damaged { .. })) => lang.say(Label::SaveWasDamaged).into(),
            (None, Some(Remark::BadSetting { line, .. })) => lang.fill(Label::BadSetting, &[line]),
            (None, None) => return None,
        })
    }

    pub fn draw(&self, view: &mut View) {
        if let Some(banner) = self.banner(view.lang) {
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
