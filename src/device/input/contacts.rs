//! Picks, from all the contacts on a panel, the one finger that counts.

use super::{Phase, Xy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    /// Absent on panels that list their contacts anonymously.
    pub id: Option<i32>,
    pub at: Xy,
}

/// Follows the first contact to land. Any other is ignored until the panel is clear again.
#[derive(Debug, Default)]
pub struct FirstFinger {
    following: Option<Contact>,
    others: Vec<Contact>,
}

impl FirstFinger {
    /// Takes everything that is on the panel now.
    pub fn update(&mut self, mut contacts: Vec<Contact>) -> Option<Phase> {
        let before = self.following;
        let index = match before {
            Some(finger) => self.find_again(finger, &contacts),
            None => (self.others.is_empty() && !contacts.is_empty()).then_some(0),
        };
        self.following = index.map(|index| contacts.remove(index));
        self.others = contacts;
        match (before, self.following) {
            (None, Some(now)) => Some(Phase::Down(now.at)),
            (Some(then), Some(now)) if then.at != now.at => Some(Phase::Move(now.at)),
            (Some(_), None) => Some(Phase::Up),
            _ => None,
        }
    }

    /// Takes everything that is on the panel now, and follows none of it.
    pub fn ignore(&mut self, contacts: Vec<Contact>) {
        *self = Self { following: None, others: contacts };
    }

    fn find_again(&self, finger: Contact, contacts: &[Contact]) -> Option<usize> {
        let distance = |a: &Contact, b: &Contact| {
            u64::from(a.at.x.abs_diff(b.at.x)) + u64::from(a.at.y.abs_diff(b.at.y))
        };
        let same_id = contacts.iter().enumerate().filter(|(_, contact)| contact.id == finger.id);
        let (index, nearest) = same_id.min_by_key(|(_, contact)| distance(contact, &finger))?;
        // Without ids, a contact that is nearer to where another one was is that other one.
        let is_another =
            |other: &Contact| other.id == finger.id && distance(nearest, other) < distance(nearest, &finger);
        (!self.others.iter().any(is_another)).then_some(index)
    }
}
