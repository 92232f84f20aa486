//! A pupil's card: the secret address at which their own page is.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Result, School};
use crate::club::{Entry, PupilStatus};
use crate::game::ProfileId;

/// 70 bits, as any of a school's cards would do for somebody who guesses.
const LETTERS: usize = 14;

/// How many cards a pupil has lost. Its id is the pupil's, and most have none.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct LostCards(pub u32);

impl Entry for LostCards {
    const KIND: &str = "lost_cards";
}

/// This computer's, when cards were last made. A network may give it another at any time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintedAddress(pub String);

impl Entry for PrintedAddress {
    const KIND: &str = "printed_address";
}

pub struct Card {
    pub token: String,
    /// Whom it was printed for.
    pub printed_for: ProfileId,
    /// Whose page it opens, which differs after a merge.
    pub opens: ProfileId,
}

/// Those that work.
pub fn all(school: &School) -> Result<Vec<Card>> {
    let (identity, pupils) = (school.identity()?, school.all_pupils()?);
    let lost: HashMap<u64, LostCards> = school.entries()?.into_iter().collect();
    let status: HashMap<ProfileId, PupilStatus> =
        pupils.iter().map(|(id, pupil)| (*id, pupil.status)).collect();
    let card = |&(printed_for, _): &(ProfileId, _)| {
        let opens = if let PupilStatus::MergedInto(heir) = status[&printed_for] { heir } else { printed_for };
        let LostCards(number) = lost.get(&printed_for.0).copied().unwrap_or_default();
        let token = identity.password(&format!("card {number} of {printed_for}"), LETTERS);
        (status.get(&opens) == Some(&PupilStatus::Present)).then_some(Card { token, printed_for, opens })
    };
    Ok(pupils.iter().filter_map(card).collect())
}
