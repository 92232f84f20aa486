//! The words of the teacher's pages. They are in a folder so that the fonts leave their characters out.

mod common;
mod devices;
mod homework;
mod pupil_page;
mod pupils;
mod reports;
mod today;
mod tournaments;

pub use common::PageText;
pub use devices::DevicesText;
pub use homework::HomeworkText;
pub use pupil_page::PupilPageText;
pub use pupils::PupilsText;
pub use reports::ReportText;
pub use today::TodayText;
pub use tournaments::MatchText;

#[cfg(test)]
pub(super) fn wordings() -> Vec<[&'static str; 3]> {
    use super::tests::of;
    [
        // A table to a line, as a test counts them.
        of::<DevicesText>(),
        of::<MatchText>(),
        of::<PageText>(),
        of::<HomeworkText>(),
        of::<PupilsText>(),
        of::<ReportText>(),
        of::<TodayText>(),
        of::<PupilPageText>(),
    ]
    .concat()
}
