//! Boards and desktops: who asks to join, who is connected, and their merges.

mod entries;

use std::collections::{BTreeMap, HashMap};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub use entries::{Device, LastSeen};

use super::errands::Errand;
use super::games::Games;
use crate::club::{Club, SetDigest};
use crate::game::ProfileId;
use crate::net::club::{Dismissal, FromClub, FromMember, MergeAnswer, Welcome};
use crate::net::{ConnectionId, Fault, Listing, Offer, Order, PublicKey, TableId, encode};
use crate::store::answer_board;
use crate::teacher::{Result, School};

/// Fewer than the connections, so that those who are admitted can always come in.
const MOST_ASKING: usize = 100;
/// In characters, so that the name fits a datagram.
const LONGEST_LISTED_NAME: usize = 40;
/// Of a device that stays connected. A club that is killed cannot note when it last saw one.
const BETWEEN_SIGHTINGS: Duration = Duration::from_secs(300);

/// A program's connection, from its handshake until it is known to be something other than a member's.
struct Caller {
    key: PublicKey,
    code: u32,
    said: Option<FromMember>,
    told: Option<FromClub>,
    /// To the request that is being worked on. It may have one at a time.
    answer: Option<Receiver<String>>,
    sighted_at: Option<Duration>,
}

impl Caller {
    fn device_id(&self) -> u64 {
        TableId::of(&self.key).bits()
    }

    fn is_welcome(&self) -> bool {
        matches!(self.told, Some(FromClub::Welcome(_)))
    }
}

pub struct Asker {
    pub connection: ConnectionId,
    pub key: PublicKey,
    pub code: u32,
}

/// A device that is admitted and connected.
pub struct Online {
    pub device: u64,
    pub seated: [Option<ProfileId>; 2],
}

#[derive(Default)]
pub struct Devices {
    club: Club,
    known: HashMap<u64, Device>,
    callers: BTreeMap<ConnectionId, Caller>,
    /// Of those who are seated anywhere, as they were at the store's revision `digests_read_at`.
    digests: HashMap<ProfileId, SetDigest>,
    digests_read_at: Option<u64>,
    pub errands: Vec<Errand>,
    /// That of the latest program which called with another version.
    pub mismatch: Option<Fault>,
}

impl Devices {
    /// In the order in which they came.
    pub fn askers(&self) -> impl Iterator<Item = Asker> {
        let asking = self.callers.iter().filter(|(_, it)| matches!(it.told, Some(FromClub::Asked { .. })));
        let unknown = asking.filter(|(_, it)| self.device(it).is_none());
        unknown.map(|(&connection, &Caller { key, code, .. })| Asker { connection, key, code })
    }

    /// A board that has just restarted is there twice for a few seconds; the later connection is the live one.
    pub fn online(&self) -> impl Iterator<Item = Online> {
        self.callers.values().filter(|caller| caller.is_welcome()).filter_map(|caller| {
            Some(Online { device: caller.device_id(), seated: caller.said.as_ref()?.seated })
        })
    }

    pub fn has(&self, id: ConnectionId) -> bool {
        self.callers.contains_key(&id)
    }

    pub fn is_admitted(&self, device: u64) -> bool {
        self.known.get(&device).is_some_and(|device| device.dismissal.is_none())
    }

    pub fn club_name(&self) -> &str {
        &self.club.name
    }

    fn device(&self, caller: &Caller) -> Option<&Device> {
        self.known.get(&caller.device_id()).filter(|device| device.key == caller.key)
    }

    pub fn follow_register(&mut self, id: TableId, school: &School, orders: &mut Vec<Order>) -> Result {
        (self.club, self.known) = (school.club()?, school.entries()?.into_iter().collect());
        let name = self.club.name.chars().take(LONGEST_LISTED_NAME).collect();
        orders.push(Order::Advertise(Some(Listing { id, offer: Offer::Club { name } })));
        Ok(())
    }

    pub fn connect(&mut self, id: ConnectionId, key: PublicKey, code: u32) {
        self.callers.insert(id, Caller { key, code, said: None, told: None, answer: None, sighted_at: None });
    }

    /// If what it says is no member's, the connection is given up, and its key is returned.
    pub fn hear(&mut self, id: ConnectionId, text: &str, school: &School) -> Option<PublicKey> {
        let Ok(message) = serde_json::from_str::<FromMember>(text) else { return self.forget(id, school) };
        let caller = self.callers.get_mut(&id)?;
        if caller.is_welcome() && caller.said.as_ref().is_none_or(|said| said.seated != message.seated) {
            self.digests_read_at = None;
            school.announce();
        }
        caller.said = Some(message);
        None
    }

    pub fn take_request(&mut self, id: ConnectionId, text: String, orders: &mut Vec<Order>) {
        let Some(caller) = self.callers.get_mut(&id).filter(|it| it.is_welcome() && it.answer.is_none())
        else {
            return orders.push(Order::HangUp(id));
        };
        let (sender, answer) = mpsc::channel();
        caller.answer = Some(answer);
        self.errands.push(Box::new(move |school| {
            let request = serde_json::from_str(&text);
            let answer = request.map_or(MergeAnswer::Failed, |it| answer_board(school.store(), it));
            if let MergeAnswer::Given = answer {
                school.announce();
            }
            let _ = sender.send(encode(&answer));
        }));
    }

    /// Returns its key.
    pub fn forget(&mut self, id: ConnectionId, school: &School) -> Option<PublicKey> {
        let caller = self.callers.remove(&id)?;
        self.errands.extend(caller.is_welcome().then(|| sighting(caller.device_id())));
        if caller.told.is_some() {
            school.announce();
        }
        Some(caller.key)
    }

    pub fn dismiss(&mut self, id: ConnectionId, why: Dismissal, school: &School, orders: &mut Vec<Order>) {
        orders.extend([Order::Say(id, encode(&FromClub::Dismissed(why))), Order::HangUp(id)]);
        self.forget(id, school);
    }

    pub fn speak(
        &mut self,
        school: &School,
        games: &Games,
        now: Duration,
        orders: &mut Vec<Order>,
    ) -> Result {
        self.read_digests(school)?;
        for id in Vec::from_iter(self.callers.keys().copied()) {
            self.follow_word(id, school)?;
            let caller = &self.callers[&id];
            let Some(said) = &caller.said else { continue };
            let message = match self.device(caller) {
                _ if said.club.is_some_and(|club| club != self.club.id) => Err(Dismissal::OtherClub),
                _ if said.has_left => Err(Dismissal::Declined),
                Some(Device { dismissal: Some(why), .. }) => Err(*why),
                Some(device) => Ok(FromClub::Welcome(self.welcome(device, said, games))),
                None if caller.told.is_none() && self.askers().count() >= MOST_ASKING => {
                    Err(Dismissal::Declined)
                }
                None => Ok(FromClub::Asked { name: self.club.name.clone() }),
            };
            match message {
                Ok(message) => self.tell(id, message, school, now, orders),
                Err(why) => self.dismiss(id, why, school, orders),
            }
        }
        Ok(())
    }

    fn read_digests(&mut self, school: &School) -> Result {
        let revision = school.store().revision();
        if self.digests_read_at.replace(revision) != Some(revision) {
            let seated = Vec::from_iter(self.online().flat_map(|online| online.seated).flatten());
            if !seated.is_empty() {
                self.digests = school.ask(move |store| store.digests(&seated))?.into_iter().collect();
            }
        }
        Ok(())
    }

    /// Changes the register if the caller has left, or has shown itself to be a clone.
    fn follow_word(&mut self, id: ConnectionId, school: &School) -> Result {
        let caller = &self.callers[&id];
        let admitted = self.device(caller).filter(|device| device.dismissal.is_none());
        let (Some(device), Some(said)) = (admitted, &caller.said) else { return Ok(()) };
        let (device_id, roll_call) = (caller.device_id(), self.roll_call(&caller.key));
        let answered = self.sharing(&caller.key).filter(|(_, said)| said.roll_call == roll_call);
        if answered.count() > 1 {
            let cloned = Device { dismissal: Some(Dismissal::Cloned), ..device.clone() };
            let mut edit = school.edit();
            edit.put(device_id, &cloned);
            self.known.insert(device_id, cloned);
            edit.commit_from_the_room()?;
        } else if said.has_left {
            let mut edit = school.edit();
            edit.delete::<Device>(device_id);
            edit.delete::<LastSeen>(device_id);
            self.known.remove(&device_id);
            edit.commit_from_the_room()?;
        }
        Ok(())
    }

    fn sharing(&self, key: &PublicKey) -> impl Iterator<Item = (ConnectionId, &FromMember)> {
        let with_it = self.callers.iter().filter(move |(_, caller)| caller.key == *key);
        with_it.filter_map(|(&id, caller)| Some((id, caller.said.as_ref()?)))
    }

    /// The latest connection with this key. No earlier one can have been told it before that was made.
    fn roll_call(&self, key: &PublicKey) -> u64 {
        self.sharing(key).map(|(id, _)| id).max().unwrap_or_default()
    }

    fn welcome(&self, device: &Device, said: &FromMember, games: &Games) -> Welcome {
        let seated =
            said.seated.iter().flatten().filter_map(|pupil| Some((*pupil, *self.digests.get(pupil)?)));
        Welcome {
            club: self.club.clone(),
            device: device.name.clone(),
            seated: seated.collect(),
            roll_call: self.roll_call(&device.key),
            call: said.seated[0].and_then(|pupil| games.ticket(pupil, TableId::of(&device.key).bits())),
        }
    }

    fn tell(
        &mut self,
        id: ConnectionId,
        message: FromClub,
        school: &School,
        now: Duration,
        orders: &mut Vec<Order>,
    ) {
        let Some(caller) = self.callers.get_mut(&id) else { return };
        if caller.told.as_ref() != Some(&message) {
            let is_welcome = matches!(message, FromClub::Welcome(_));
            if caller.is_welcome() && !is_welcome {
                // Its admission was undone. It calls again, on a connection that takes no parcels.
                orders.push(Order::HangUp(id));
                self.forget(id, school);
                return;
            }
            if !caller.is_welcome() {
                orders.extend(is_welcome.then_some(Order::Trust(id)));
                school.announce();
            }
            orders.push(Order::Say(id, encode(&message)));
            caller.told = Some(message);
        }
        if let Some(answer) = caller.answer.as_ref().and_then(|answer| answer.try_recv().ok()) {
            caller.answer = None;
            orders.push(Order::Send(id, answer));
        }
        if caller.is_welcome() && caller.sighted_at.is_none_or(|then| now >= then + BETWEEN_SIGHTINGS) {
            caller.sighted_at = Some(now);
            self.errands.push(sighting(caller.device_id()));
        }
    }
}

fn sighting(device: u64) -> Errand {
    let note = move |school: &School| {
        let (mut edit, now) = (school.edit(), LastSeen::now());
        if school.entry::<Device>(device)?.is_none() || school.entry(device)?.as_ref() == Some(&now) {
            return Ok(());
        }
        edit.put(device, &now);
        edit.commit_from_the_room()
    };
    Box::new(move |school| note(school).unwrap_or_else(|why| log::warn!("{why}")))
}
