//! What must be said whichever screen is showing.

use crate::i18n::{Label, Lang, MemberLabel, Sentence};
use crate::store::{Remark, Restored, SaveError, Unsaved};
use crate::ui::{View, place, theme};

#[derive(Clone, Copy)]
pub struct Notices<'a> {
    pub unsaved: Option<&'a Unsaved>,
    pub remark: Option<&'a Remark>,
    pub file_warning: Option<&'a str>,
    /// A teacher must be able to compare it, even if the board asks by itself in the middle of a game.
    pub club_code: Option<&'a str>,
    pub is_touch_lost: bool,
}

impl Notices<'_> {
    /// The strip across the top of the panel.
    pub fn banner(self, lang: Lang) -> Option<String> {
        let unsaved = self.unsaved.map(|unsaved| match unsaved {
            Unsaved::Overflow(_) => Label::ResultsLost,
            Unsaved::Games(SaveError::Full) | Unsaved::Settings(SaveError::Full) => Label::NotSavedFull,
            Unsaved::Games(SaveError::ReadOnly) => Label::NotSavedReadOnly,
            Unsaved::Games(SaveError::Newer) => Label::NotSavedNewer,
            Unsaved::Games(SaveError::InUse) => Label::NotSavedInUse,
            Unsaved::Games(_) => Label::NotSaved,
            Unsaved::Settings(SaveError::Newer) => Label::SettingsNewer,
            Unsaved::Settings(_) => Label::SettingsNotSaved,
        });
        Some(match (unsaved, self.remark) {
            (Some(label), _) => lang.say(label).into(),
            (None, Some(Remark::Damaged { .. } | Remark::Restored(_))) => {
                lang.say(Label::SaveWasDamaged).into()
            }
            (None, Some(Remark::BadSetting { line, .. })) => lang.fill(Label::BadSetting, &[line]),
            (None, None) => match self.club_code {
                Some(code) => lang.fill(MemberLabel::AskingBanner, &[&code]),
                None => self.file_warning?.into(),
            },
        })
    }

    pub fn draw(self, view: &mut View) {
        if let Some(banner) = self.banner(view.lang) {
            view.banner(banner);
        }
        if let Some(Remark::Restored(restored)) = self.remark {
            let text = match restored {
                Restored::FromBackup { games_ago } => view.lang.fill(Sentence::BackupOpened, &[games_ago]),
                Restored::WithoutBackup => view.lang.say(Sentence::NoBackup).into(),
            };
            let area = place::panel(22, 164).inset(-16, 0);
            view.rounded(area, 0, theme::ACCENT);
            view.text(area.inset(16, 4), text, theme::BODY);
        }
        if self.is_touch_lost {
            // Over the buttons, which are of no use until it returns.
            let area = place::UPPER_BUTTONS.union(place::LOWER_BUTTONS).inset(-4, -4);
            view.rounded(area, theme::CORNER, theme::ACCENT);
            view.text(area.inset(14, 8), view.lang.say(Sentence::TouchLost), theme::BUTTON);
        }
    }
}
