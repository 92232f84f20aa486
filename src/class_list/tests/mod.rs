//! Every name here is a sample.

mod text;
mod workbook;

use super::*;
use crate::i18n::{Explain, Lang};

/// Each pupil as `name/group/number`, without the empty fields at the end.
fn pupils(list: &ClassList) -> String {
    let pupil = |entry: &Entry| {
        format!("{}/{}/{}", entry.name, entry.group, entry.number).trim_end_matches('/').to_owned()
    };
    list.entries.iter().map(pupil).collect::<Vec<_>>().join(" | ")
}

fn notes(list: &ClassList) -> Vec<String> {
    list.notes.iter().map(|note| note.explain(Lang::En)).collect()
}

fn refusal(result: Result<ClassList, Error>) -> (Option<usize>, Cause) {
    let error = result.expect_err("it should be refused");
    (error.place.map(|place| place.row), error.cause)
}
