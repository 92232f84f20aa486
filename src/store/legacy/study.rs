//! Version 2's one study: `study/state.txt`, and the tree that it names.

use std::path::Path;

use serde::Deserialize;

use crate::i18n::StoreText;
use crate::learn::study::{self, Edit, Recent, Study, StudyChange, StudyId, Work};
use crate::record::{Defaults, Games, MOST_GAME_BYTES, Record, Warnings};
use crate::store::archive::Filed;
use crate::store::fields::{self, Unreadable};
use crate::store::{Change, durable, studies};

#[derive(Deserialize)]
struct State {
    /// The checksum of the tree that it began with, which is also in that file's name.
    origin: u32,
    edits: Vec<Edit>,
    place: study::Path,
    has_unsaved_work: bool,
    /// Given at its first save, so that later ones found the same file.
    ticket: Option<u32>,
    is_open: bool,
    last_filed: Option<LastFiled>,
}

#[derive(Deserialize)]
struct LastFiled {
    ticket: u32,
    number: u32,
    checksum: u32,
}

pub fn read(text: &str, folder: &Path) -> Result<Vec<Change>, Unreadable> {
    let body = fields::unseal(text)?;
    fields::version(body)?;
    let state: State = serde_json::from_str(fields::find(body, "state").unwrap_or_default())
        .map_err(|_| Unreadable::Damaged(StoreText::NoStudy.into()))?;
    let origin =
        read_tree(folder, state.origin).ok_or_else(|| Unreadable::Damaged(StoreText::NoTree.into()))?;

    // The same study has the same id, however often it is taken in.
    let id = StudyId(crc32fast::hash(body.as_bytes()).into());
    let work = if state.has_unsaved_work { Work::Unsaved } else { Work::Saved };
    let study = Study::restore(id, &origin, &state.edits, &state.place, work);
    let recent = Recent { open: state.is_open.then_some(id), last: Some((id, work)), unlisted: Vec::new() };
    let mut changes = vec![
        Change::Study(StudyChange::Begun(id, Box::new(study.record()), Box::new(study.bookmark()))),
        Change::Study(StudyChange::Recent(recent)),
    ];
    if let Some(LastFiled { ticket, number, checksum }) = state.last_filed
        && state.ticket == Some(ticket)
    {
        changes.push(Change::RecordAdopted(studies::owner(id), Filed { number, checksum }));
    }
    Ok(changes)
}

fn read_tree(folder: &Path, checksum: u32) -> Option<Record> {
    let path = folder.join(format!("tree-{checksum:08x}.sgf"));
    let sgf = durable::read(&path, MOST_GAME_BYTES as u64).ok();
    let sgf = sgf.filter(|sgf| crc32fast::hash(sgf) == checksum)?;
    let entry = Games::open(&sgf[..], Defaults::default()).ok()?.pick(1).ok()?;
    entry.replay(&mut Warnings::default()).ok()
}
