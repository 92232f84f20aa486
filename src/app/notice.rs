//! What must be said whichever screen is showing.

use crate::i18n::{Label, Lang, Sentence};
use crate::store::{Remark, SaveError, Unsaved};
use crate::ui::{View, place, theme};

#[derive(Default)]
pub struct Notices {
    pub unsaved: Option<Unsaved>,
    /// From loading; it goes with the first touch.
    pub remark: Option<Remark>,
}

impl Notices {
    /// The strip across the top of the panel.
    pub fn banner(&self, lang: Lang) -> Option<String> {
        let unsaved = self.unsaved.as_ref().map(|unsaved| match unsaved {
            Unsaved::Games(SaveError::Full)
            | Unsaved::Study(SaveError::Full)
            | Unsaved::Settings(SaveError::Full) => Label::NotSavedFull,
            Unsaved::Games(SaveError::ReadOnly) => Label::NotSavedReadOnly,
            Unsaved::Games(SaveError::Newer) => Label::NotSavedNewer,
            Unsaved::Games(SaveError::InUse) => Label::NotSavedInUse,
            Unsaved::Games(_) => Label::NotSaved,
            Unsaved::Study(_) => Label::StudyNotSaved,
            Unsaved::Players(_) => Label::PlayersNotSaved,
            Unsaved::Settings(SaveError::Newer) => Label::SettingsNewer,
            Unsaved::Settings(_) => Label::SettingsNotSaved,
        });
        Some(match (unsaved, &self.remark) {
            (Some(label), _) => lang.say(label).into(),
            (None, Some(Remark::Damaged { .. })) => lang.say(Label::SaveWasDamaged).into(),
            (None, Some(Remark::BadSetting { line, .. })) => lang.fill(Label::BadSetting, &[line]),
            (None, None) => return None,
        })
    }

    pub fn draw(&self, view: &mut View, is_touch_lost: bool) {
        if let Some(banner) = self.banner(view.lang) {
            view.banner(banner);
        }
        if is_touch_lost {
            // Over the buttons, which are of no use until it returns.
            let area = place::UPPER_BUTTONS.union(place::LOWER_BUTTONS).inset(-4, -4);
            view.rounded(area, theme::CORNER, theme::ACCENT);
            view.text(area.inset(14, 8), view.lang.say(Sentence::TouchLost), theme::BUTTON);
        }
    }
}
