//! The words of the teacher's pages. They are in a folder so that the fonts leave their characters out.

mod common;

pub use common::PageText;

#[cfg(test)]
pub(super) fn wordings() -> Vec<[&'static str; 3]> {
    use super::tests::of;
    [
        // A table to a line, as a test counts them.
        of::<PageText>(),
    ]
    .concat()
}
