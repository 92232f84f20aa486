//! A board's side of a merge: it copies the register, hands its pupils' facts in, and takes those it lacks.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{FACTS_A_BATCH, WANTS_A_BATCH, facts_in};
use crate::club::{Club, EncodedEntry, EncodedFact, Entry, ONLY, SetDigest, ShortId};
use crate::game::ProfileId;
use crate::net::club::{EntryKey, FactBatch, MergeAnswer, MergeRequest, Want, Wanted, Welcome};
use crate::sorting::Sorting;
use crate::store::{Change, SaveError, Store, StoreHandle};

/// Whatever was merged before it stays.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Interruption {
    #[error("the connection has gone")]
    Lost,
    #[error("the club gave no proper answer")]
    NoAnswer,
    #[error(transparent)]
    Store(#[from] SaveError),
}

type Result<T = ()> = std::result::Result<T, Interruption>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those who have new facts here, and those who are seated here and have some at the club.
    News,
    Everyone,
}

/// It lasts as long as one connection.
pub struct Mirror<Ask> {
    store: StoreHandle,
    /// Sends a request, and waits for its answer; `None` if the connection has gone.
    club: Ask,
    /// What this store had of each pupil when the two were last compared.
    compared: HashMap<ProfileId, SetDigest>,
    has_copied_register: bool,
    /// Facts have come that the roster has not been told of.
    has_taken: bool,
}

impl<Ask: FnMut(MergeRequest) -> Option<MergeAnswer>> Mirror<Ask> {
    pub fn new(store: StoreHandle, club: Ask) -> Self {
        Self { store, club, compared: HashMap::new(), has_copied_register: false, has_taken: false }
    }

    /// It writes nothing unless there is a difference.
    pub fn catch_up(&mut self, welcome: &Welcome, scope: Scope) -> Result {
        let outcome = self.copy_register(&welcome.club).and_then(|()| self.merge_facts(welcome, scope));
        // Once, and not for each batch: the roster is read whole.
        if std::mem::take(&mut self.has_taken) {
            self.store.ask(|store| store.take_in(Vec::new()))?;
        }
        outcome
    }

    fn ask(&mut self, request: MergeRequest) -> Result<MergeAnswer> {
        (self.club)(request).ok_or(Interruption::Lost)
    }

    fn copy_register(&mut self, club: &Club) -> Result {
        let is_current = self.store.ask(|store| store.entry(ONLY))?.as_ref() == Some(club);
        if is_current && self.has_copied_register {
            return Ok(());
        }
        let MergeAnswer::Index(theirs) = self.ask(MergeRequest::Index)? else {
            return Err(Interruption::NoAnswer);
        };
        let mut ours: HashMap<EntryKey, u32> = self.store.ask(Store::shared_index)?.into_iter().collect();
        let differing = theirs.into_iter().filter(|(key, checksum)| ours.remove(key) != Some(*checksum));
        let mut wanted = Vec::from_iter(differing.map(|(key, _)| key).filter(|key| key.0 != Club::KIND));
        while !wanted.is_empty() {
            match self.ask(MergeRequest::Entries(wanted.clone()))? {
                MergeAnswer::Entries(entries) if (1..=wanted.len()).contains(&entries.len()) => {
                    wanted.drain(..entries.len());
                    self.enter(club.id, entries)?;
                }
                _ => return Err(Interruption::NoAnswer),
            }
        }
        let gone = ours.into_keys().map(|(kind, id)| EncodedEntry { kind, id, value: None });
        // The revision comes last, and is one from before the index: so it never claims too much.
        let last = gone.filter(|it| it.kind != Club::KIND).chain([EncodedEntry::new(ONLY, Some(club))]);
        self.enter(club.id, last.collect())?;
        self.has_copied_register = true;
        Ok(())
    }

    fn enter(&self, club: u64, entries: Vec<EncodedEntry>) -> Result {
        Ok(self.store.ask(move |store| store.mirror(club, entries))?)
    }

    fn merge_facts(&mut self, welcome: &Welcome, scope: Scope) -> Result {
        let mut ours = self.store.ask(Store::pupils_digests)?;
        ours.retain(|player, digest| {
            let differs_at_the_club = welcome.seated.iter().any(|it| it.0 == *player && it.1 != *digest);
            scope == Scope::Everyone || differs_at_the_club || self.compared.get(player) != Some(digest)
        });
        if ours.is_empty() {
            return Ok(());
        }
        let request = MergeRequest::Digests(ours.keys().copied().collect());
        let MergeAnswer::Digests(mut theirs) = self.ask(request)? else { return Err(Interruption::NoAnswer) };
        theirs.order_by_key(|(player, _)| welcome.seated.iter().all(|(seated, _)| seated != player));

        // Most often one side has only the later facts, and their digests are enough to find those.
        let (mut to_give, mut to_take) = (VecDeque::new(), VecDeque::new());
        for (player, theirs) in theirs {
            match ours.get(&player).filter(|&&ours| ours != theirs) {
                Some(&ours) if ours.count < theirs.count => {
                    to_take.push_back(Want { player, facts: Wanted::After(ours) })
                }
                Some(_) => to_give.push_back(Want { player, facts: Wanted::After(theirs) }),
                None => {}
            }
        }
        let diverged = [self.give(to_give)?, self.take(to_take)?].concat();
        diverged.chunks(WANTS_A_BATCH).try_for_each(|players| self.compare_ids(players))?;
        self.compared.extend(ours);
        Ok(())
    }

    fn compare_ids(&mut self, players: &[ProfileId]) -> Result {
        let (mut to_give, mut to_take) = (VecDeque::new(), VecDeque::new());
        for &player in players {
            let MergeAnswer::Ids(theirs) = self.ask(MergeRequest::Ids(player))? else {
                return Err(Interruption::NoAnswer);
            };
            let ours = self.store.ask(move |store| store.ids(player))?;
            to_give.extend(wants_for(player, &ours, &theirs));
            to_take.extend(wants_for(player, &theirs, &ours));
        }
        self.give(to_give)?;
        self.take(to_take).map(drop)
    }

    fn give(&mut self, wants: VecDeque<Want>) -> Result<Vec<ProfileId>> {
        serve(wants, |wants| {
            let mut batch = self.store.ask(move |store| store.batch(&wants))?;
            let facts = facts_in(&batch.lines);
            if !facts.is_empty() {
                let MergeAnswer::Given = self.ask(MergeRequest::Give(std::mem::take(&mut batch.lines)))?
                else {
                    return Err(Interruption::NoAnswer);
                };
            }
            Ok((batch, facts))
        })
    }

    fn take(&mut self, wants: VecDeque<Want>) -> Result<Vec<ProfileId>> {
        serve(wants, |wants| {
            let MergeAnswer::Facts(batch) = self.ask(MergeRequest::Take(wants))? else {
                return Err(Interruption::NoAnswer);
            };
            let facts = facts_in(&batch.lines);
            let taken = facts.clone();
            self.has_taken |= self.store.ask(move |store| store.take_batch(taken))?;
            Ok((batch, facts))
        })
    }
}

/// For the facts that one side `has`, and that the other side's lack.
fn wants_for(player: ProfileId, has: &[ShortId], others: &[ShortId]) -> Vec<Want> {
    let others: HashSet<&ShortId> = others.iter().collect();
    let lacking = Vec::from_iter(has.iter().filter(|id| !others.contains(id)).copied());
    lacking.chunks(FACTS_A_BATCH).map(|ids| Want { player, facts: Wanted::These(ids.into()) }).collect()
}

/// Has `carry` move batch after batch, until nothing is wanted. Returns those who have diverged.
fn serve(
    mut wants: VecDeque<Want>,
    mut carry: impl FnMut(Vec<Want>) -> Result<(FactBatch, Vec<EncodedFact>)>,
) -> Result<Vec<ProfileId>> {
    let mut diverged = Vec::new();
    while !wants.is_empty() {
        let (batch, facts) = carry(wants.iter().take(WANTS_A_BATCH).cloned().collect())?;
        diverged.extend(batch.diverged);
        wants.drain(..batch.done.min(wants.len()));
        let Some(begun) = wants.front_mut() else { break };
        let carried = facts.iter().filter(|fact| fact.player == begun.player).map(|it| ShortId::of(&it.id));
        let carried: HashSet<ShortId> = carried.collect();
        if batch.done == 0 && carried.is_empty() {
            return Err(Interruption::NoAnswer);
        }
        match &mut begun.facts {
            Wanted::After(digest) => *digest = digest.with(carried),
            Wanted::These(ids) => ids.retain(|id| !carried.contains(id)),
        }
    }
    Ok(diverged)
}

impl Store {
    /// Returns whether it took any. The club keeps them, so none is made to wait for a disk that fails.
    fn take_batch(&mut self, facts: Vec<EncodedFact>) -> std::result::Result<bool, SaveError> {
        self.recover()?;
        let facts = self.acceptable(facts)?;
        let has_any = !facts.is_empty();
        if has_any {
            self.is_merging = true;
            self.save(vec![Change::Facts(facts)]);
        }
        Ok(has_any)
    }
}
