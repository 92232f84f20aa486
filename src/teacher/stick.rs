//! The club's side of a stick, for a room with no network.

use std::collections::BTreeSet;
use std::path::Path;

use super::school::today;
use super::{Message, Result, School, diary};
use crate::club::{Club, ONLY, Pupil};
use crate::i18n::pages::DevicesText;
use crate::i18n::{Explain, Lang};
use crate::store::{self, Admit, Import, SaveError, StickError, StickKind};

impl School {
    /// Takes the pupils' facts in. Of the players there who are no pupils, those whom `admit` names become
    /// pupils. Returns what came in, and whether the stick is somebody's own: it has players, and no register.
    pub fn take_from_stick(&self, stick: &Path, admit: &Admit) -> Result<(Import, bool)> {
        if !stick.is_dir() {
            return Err(Message::fill(DevicesText::NotAFolder, &[&stick.display()]));
        }
        let kind = store::check_stick(self.store(), stick);
        match &kind {
            Ok(StickKind::OurClubs(there)) => self.outrank(there)?,
            Ok(_) | Err(StickError::DamagedRegister) => {}
            Err(StickError::Save(why)) => return Err(cannot_write(why)),
            Err(why) => return Err(why.clone().into()),
        }
        let nobody = Admit::Only(BTreeSet::new());
        let mut import = store::import_players(self.store(), stick, &nobody)?;
        let newcomers =
            Vec::from_iter(import.strangers.extract_if(.., |(player, _)| admit.includes(*player)));
        if !newcomers.is_empty() {
            let mut edit = self.edit();
            for (player, name) in &newcomers {
                edit.put(player.0, &Pupil { name: name.clone(), ..Pupil::default() });
            }
            edit.commit_for_good()?;
            store::import_players(self.store(), stick, &nobody)?;
            import.new = newcomers.len();
        }
        // `gomoku sync` has no thread that keeps it.
        diary::bring_up_to_date(self, &today())?;
        let is_private = kind == Ok(StickKind::Plain) && store::has_players(stick);
        Ok((import, is_private))
    }

    /// After [`Self::take_from_stick`]: the register, and every pupil's facts. Returns how many pupils.
    pub fn write_to_stick(&self, stick: &Path) -> Result<usize> {
        store::write_register(self.store(), stick).map_err(|why| cannot_write(&why))?;
        store::export_pupils(self.store(), stick).map_err(|why| cannot_write(&why))
    }

    /// A club whose folder was put back from a copy is older than its stick, and boards would not heed it.
    fn outrank(&self, there: &Club) -> Result {
        let (mut edit, ours) = (self.edit(), self.club()?);
        if there.revision <= ours.revision {
            return Ok(());
        }
        edit.put(ONLY, &Club { revision: there.revision, ..ours });
        edit.commit_for_good()
    }
}

fn cannot_write(why: &SaveError) -> Message {
    let cause = |lang: Lang| match why {
        SaveError::Full => lang.say(DevicesText::StickFull).into(),
        SaveError::ReadOnly => lang.say(DevicesText::StickReadOnly).into(),
        SaveError::Newer => lang.say(DevicesText::StickNewer).into(),
        other => other.explain(lang),
    };
    Message::new(|lang| lang.fill(DevicesText::CannotWrite, &[&cause(lang)]))
}
