//! The club's side of a merge. It remembers nothing from one request to the next.

use super::{BYTES_A_BATCH, facts_in};
use crate::club::{EncodedEntry, EncodedFact, SHARED_KINDS};
use crate::net::club::{EntryKey, MergeAnswer, MergeRequest};
use crate::store::{SaveError, Store, StoreHandle};

/// Moves wait behind each question to the store, so a long request is several. A late fact may mean
/// folding all of its pupil's again.
const DIGESTS_A_QUESTION: usize = 500;
const PUPILS_A_TRANSACTION: usize = 4;

/// Only for a board that is admitted.
pub fn answer_board(store: &StoreHandle, request: MergeRequest) -> MergeAnswer {
    try_to_answer(store, request).unwrap_or_else(|why| {
        log::warn!("a board cannot merge: {why}");
        MergeAnswer::Failed
    })
}

fn try_to_answer(store: &StoreHandle, request: MergeRequest) -> Result<MergeAnswer, SaveError> {
    Ok(match request {
        MergeRequest::Index => MergeAnswer::Index(store.ask(Store::shared_index)?),
        MergeRequest::Entries(keys) => MergeAnswer::Entries(store.ask(move |store| entries(store, keys))?),
        MergeRequest::Digests(players) => {
            let mut digests = Vec::new();
            for some in players.chunks(DIGESTS_A_QUESTION).map(<[_]>::to_vec) {
                digests.extend(store.ask(move |store| store.digests(&some))?);
            }
            MergeAnswer::Digests(digests)
        }
        MergeRequest::Ids(player) => MergeAnswer::Ids(store.ask(move |store| store.ids(player))?),
        MergeRequest::Take(wants) => MergeAnswer::Facts(store.ask(move |store| store.batch(&wants))?),
        MergeRequest::Give(lines) => {
            accept(store, &facts_in(&lines))?;
            MergeAnswer::Given
        }
    })
}

fn entries(store: &mut Store, keys: Vec<EntryKey>) -> Result<Vec<EncodedEntry>, SaveError> {
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for (kind, id) in keys.into_iter().take_while(|(kind, _)| SHARED_KINDS.contains(&kind.as_str())) {
        let entry = store.encoded_entry(&kind, id)?;
        bytes += crate::net::encode(&entry).len();
        entries.push(entry);
        if bytes >= BYTES_A_BATCH {
            break;
        }
    }
    Ok(entries)
}

fn accept(store: &StoreHandle, facts: &[EncodedFact]) -> Result<(), SaveError> {
    let by_pupil = Vec::from_iter(facts.chunk_by(|one, next| one.player == next.player));
    for facts in by_pupil.chunks(PUPILS_A_TRANSACTION).map(<[_]>::concat) {
        store.ask(move |store| {
            let facts = store.acceptable(facts)?;
            if facts.is_empty() { Ok(()) } else { store.merge(facts) }
        })?;
    }
    Ok(())
}
