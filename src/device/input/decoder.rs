//! Turns the kernel's events into one finger, whichever dialect the panel's driver speaks.
//!
//! Drivers declare axes and buttons that they never use, so the dialect is told from what
//! arrives, not from what is declared.

use std::collections::BTreeMap;
use std::time::Duration;

use super::codes::*;
use super::contacts::{Contact, FirstFinger};
use super::{Panel, Phase, Touch, Xy};
use crate::i18n::{DeviceText, Explain, Lang};

/// Position axes, most trusted first. Some eGalax controllers report on the last pair.
const AXIS_PAIRS: [[u16; 2]; 3] = [MULTITOUCH, [ABS_X, ABS_Y], [ABS_Z, ABS_RX]];
const MULTITOUCH: [u16; 2] = [ABS_MT_POSITION_X, ABS_MT_POSITION_Y];
const MOST_CONTACTS: usize = 32;
/// On a panel that never announces a landing, a contact this soon after an overflow is the old one.
const OVERFLOW_SHADOW: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub struct RawEvent {
    pub time: Duration,
    pub kind: u16,
    pub code: u16,
    pub value: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub min: i32,
    pub max: i32,
    /// The device's current value: an axis that has not changed is never sent.
    pub value: i32,
}

/// What a device declares.
#[derive(Clone, Debug, Default)]
pub struct Capabilities {
    pub axes: BTreeMap<u16, Axis>,
    pub keys: Vec<u16>,
}

impl Capabilities {
    fn panel(&self, [x, y]: [u16; 2]) -> Option<Panel> {
        let range =
            |code| self.axes.get(&code).filter(|axis| axis.max > axis.min).map(|axis| (axis.min, axis.max));
        Some(Panel { x: range(x)?, y: range(y)? })
    }
}

/// Why a device gives no touches.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub enum Unusable {
    NoPosition,
    NoContact,
}

impl Explain for Unusable {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::NoPosition => DeviceText::NoPosition.explain(lang),
            Self::NoContact => DeviceText::NoContact.explain(lang),
        }
    }
}

/// One finger's values: a slot of protocol B, or the packet being read in protocol A.
#[derive(Clone, Copy, Debug, Default)]
struct ContactSlot {
    id: Option<i32>,
    x: Option<i32>,
    y: Option<i32>,
    lifted: bool,
}

pub struct Decoder {
    declared: Capabilities,
    pair: [u16; 2],
    panel: Panel,
    values: [i32; ABS_COUNT],
    heard: [bool; ABS_COUNT],
    /// `BTN_TOUCH` and `BTN_LEFT`; `None` until either is sent.
    buttons: Option<[bool; 2]>,
    slots: [ContactSlot; MOST_CONTACTS],
    /// The frame's packets; `None` until the device shows that it speaks protocol A.
    packets: Option<Vec<Contact>>,
    finger: FirstFinger,
    skipping: bool,
    stale: bool,
    shadow_until: Duration,
}

impl Decoder {
    pub fn new(declared: Capabilities) -> Result<Self, Unusable> {
        let (pair, panel) = AXIS_PAIRS[..2]
            .iter()
            .find_map(|&pair| Some((pair, declared.panel(pair)?)))
            .ok_or(Unusable::NoPosition)?;
        let has_button = declared.keys.iter().any(|key| [BTN_TOUCH, BTN_LEFT].contains(key));
        if !has_button && pair != MULTITOUCH && !declared.axes.contains_key(&ABS_PRESSURE) {
            return Err(Unusable::NoContact);
        }
        let mut decoder = Self {
            declared: declared.clone(),
            pair,
            panel,
            values: [0; ABS_COUNT],
            heard: [false; ABS_COUNT],
            buttons: None,
            slots: [ContactSlot::default(); MOST_CONTACTS],
            packets: None,
            finger: FirstFinger::default(),
            skipping: false,
            stale: false,
            shadow_until: Duration::ZERO,
        };
        decoder.refresh(&declared);
        Ok(decoder)
    }

    pub fn panel(&self) -> Panel {
        self.panel
    }

    /// True after an overflow: read the device's axes again and pass them to [`Self::refresh`].
    pub fn is_stale(&self) -> bool {
        self.stale
    }

    pub fn refresh(&mut self, current: &Capabilities) {
        for (&code, axis) in current.axes.range(..ABS_COUNT as u16) {
            self.values[usize::from(code)] = axis.value;
        }
        self.stale = false;
    }

    pub fn feed(&mut self, event: RawEvent) -> Option<Touch> {
        let phase = match (event.kind, event.code) {
            (EV_SYN, SYN_DROPPED) => {
                self.forget_contacts();
                Some(Phase::Cancel)
            }
            (EV_SYN, SYN_REPORT) if self.skipping => {
                (self.skipping, self.stale) = (false, true);
                self.shadow_until = event.time + OVERFLOW_SHADOW;
                None
            }
            _ if self.skipping => None,
            (EV_SYN, SYN_REPORT) => self.end_frame(event.time),
            _ => {
                self.note(event);
                None
            }
        };
        phase.map(|phase| Touch { time: event.time, phase, panel: Some(self.panel) })
    }

    fn forget_contacts(&mut self) {
        self.skipping = true;
        self.finger = FirstFinger::default();
        self.buttons = self.buttons.map(|_| [false; 2]);
        self.values[usize::from(ABS_PRESSURE)] = 0;
        self.slots = [ContactSlot::default(); MOST_CONTACTS];
        self.packets.iter_mut().for_each(Vec::clear);
    }

    fn note(&mut self, RawEvent { kind, code, value, .. }: RawEvent) {
        match (kind, code) {
            (EV_KEY, BTN_TOUCH | BTN_LEFT) => {
                self.buttons.get_or_insert_default()[usize::from(code == BTN_LEFT)] = value != 0;
            }
            (EV_SYN, SYN_MT_REPORT) => {
                let packet = std::mem::take(&mut self.slots[0]);
                let packets = self.packets.get_or_insert_default();
                // Its id is passed over: some drivers send a place in the list, which shifts.
                if let ContactSlot { x: Some(x), y: Some(y), lifted: false, .. } = packet
                    && packets.len() < MOST_CONTACTS
                {
                    packets.push(Contact { id: None, at: Xy::new(x, y) });
                }
            }
            (EV_ABS, _) if usize::from(code) < ABS_COUNT => {
                self.values[usize::from(code)] = value;
                self.heard[usize::from(code)] = true;
                let Some(slot) = self.slots.get_mut(self.values[usize::from(ABS_MT_SLOT)] as usize) else {
                    return;
                };
                match code {
                    ABS_MT_POSITION_X => slot.x = Some(value),
                    ABS_MT_POSITION_Y => slot.y = Some(value),
                    ABS_MT_TRACKING_ID => {
                        (slot.id, slot.lifted) = (Some(value).filter(|&id| id >= 0), value < 0)
                    }
                    ABS_MT_TOUCH_MAJOR => slot.lifted = value == 0,
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn end_frame(&mut self, time: Duration) -> Option<Phase> {
        self.choose_axes();
        let tracked = self.heard[usize::from(ABS_MT_TRACKING_ID)];
        let announces_landings = self.packets.is_none() && (tracked || self.buttons.is_some());
        let contacts = match &mut self.packets {
            Some(packets) => std::mem::take(packets),
            // After an overflow, a contact that comes without BTN_TOUCH is not the first.
            None if self.buttons == Some([false; 2]) && self.declared.keys.contains(&BTN_TOUCH) => Vec::new(),
            None if tracked && self.pair == MULTITOUCH => {
                self.slots.iter().filter_map(|slot| self.contact_in(slot)).collect()
            }
            None => Vec::from_iter(self.single_contact()),
        };
        if time < self.shadow_until && !announces_landings {
            self.finger.ignore(contacts);
            return None;
        }
        self.finger.update(contacts)
    }

    fn choose_axes(&mut self) {
        let heard = |code: &u16| self.heard[usize::from(*code)];
        let in_use = |pair: &[u16; 2]| match *pair {
            MULTITOUCH => pair.iter().any(heard) || heard(&ABS_MT_TRACKING_ID),
            // Z alone is pressure on some tablets.
            [ABS_Z, _] => pair.iter().all(heard),
            _ => pair.iter().any(heard),
        };
        let chosen =
            AXIS_PAIRS.into_iter().filter(in_use).find_map(|pair| Some((pair, self.declared.panel(pair)?)));
        (self.pair, self.panel) = chosen.unwrap_or((self.pair, self.panel));
    }

    fn position(&self, [x, y]: [u16; 2]) -> Xy {
        Xy::new(self.values[usize::from(x)], self.values[usize::from(y)])
    }

    fn contact_in(&self, slot: &ContactSlot) -> Option<Contact> {
        // A slot's value from before we listened is not sent; the single-touch axes mirror it.
        let mirrored = self.declared.panel([ABS_X, ABS_Y]) == Some(self.panel);
        let last = self.position(if mirrored { [ABS_X, ABS_Y] } else { MULTITOUCH });
        Some(Contact { id: Some(slot.id?), at: Xy::new(slot.x.unwrap_or(last.x), slot.y.unwrap_or(last.y)) })
    }

    fn single_contact(&self) -> Option<Contact> {
        let pressed = [ABS_PRESSURE, ABS_MT_TOUCH_MAJOR]
            .map(usize::from)
            .iter()
            .any(|&code| self.heard[code] && self.values[code] > 0);
        let down = self.buttons.map_or(pressed, |buttons| buttons.contains(&true));
        down.then(|| Contact { id: None, at: self.position(self.pair) })
    }
}

#[cfg(test)]
mod tests;
