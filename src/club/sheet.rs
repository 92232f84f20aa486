//! A sheet of homework, as the teacher has set it.

use serde::{Deserialize, Serialize};

use super::Entry;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub title: String,
}

impl Entry for Sheet {
    const KIND: &str = "sheet";
}
