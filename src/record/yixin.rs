//! Yixin-Board's `.sav`, and the `.pos` that it shares with RenLib. Both count from 0 at the top left.

use super::draft::{Draft, from_top};
use super::error::{NO_LINE, quote};
use super::format::NextGame;
use super::source::TextSource;
use super::{text, words};
use crate::rules::Move;

const POS_SIZE: u8 = 15;

/// A count, then that many different points, a byte each. Nothing else marks the format.
pub fn read_pos(file: &[u8]) -> Option<Draft> {
    let (&count, cells) = file.split_first()?;
    let is_new_point = |(index, &cell)| cell < POS_SIZE * POS_SIZE && !cells[..index].contains(&cell);
    let fits = count > 0 && cells.len() == usize::from(count) && cells.iter().enumerate().all(is_new_point);
    // A short list after a blank line can fit by chance.
    let is_typed = || count.is_ascii_whitespace() && str::from_utf8(cells).is_ok_and(text::is_list);
    if !fits || is_typed() {
        return None;
    }
    let mut draft = Draft::default();
    draft.size = Some(POS_SIZE);
    for cell in cells {
        draft.push(from_top(cell % POS_SIZE, cell / POS_SIZE, POS_SIZE), None, NO_LINE);
    }
    Some(draft)
}

/// The height, the width and the count of moves, a line each.
pub fn opens_sav(text: &str) -> bool {
    let mut lines = text.lines().take(8).map(words::numbers).filter(|line| line.as_deref() != Some(&[]));
    let mut next = || lines.next().flatten().unwrap_or_default();
    matches!((&next()[..], &next()[..], &next()[..]), ([5..=26], [5..=26], [0..=i32::MAX]))
}

pub fn next_sav(source: &mut TextSource<'_>) -> NextGame {
    let first_line = source.line();
    let (mut draft, mut header) = (Draft::default(), Vec::new());
    while let Some((text, line)) = source.next_line()? {
        match (words::numbers(text).as_deref(), &header[..]) {
            (Some([]), _) => {}
            (Some(&[number]), [] | [_] | [_, _]) => header.push(number),
            (Some([-1, -1]), _) => draft.push(Move::Pass, None, line),
            (Some(&[row, col]), &[size, _, _]) => draft.push(from_top(col, row, size as u8), None, line),
            _ => draft.fail(line, format!("{} is not a move; write a row and a column", quote(text))),
        }
    }
    let [height, width, count] = header[..] else { return Ok(None) };
    draft.set_size(&format!("{width}x{height}"), first_line);
    let found = draft.main_line.len();
    if usize::try_from(count) != Ok(found) {
        let cure = "if the file was cut short, copy it again";
        draft.fail(first_line, format!("the header counts {count} moves, but {found} follow; {cure}"));
    }
    Ok(Some(draft))
}
