//! Piskvork's format: a header, a line `x,y,milliseconds` a move, then the players and an error code.

use super::draft::{Draft, from_top};
use super::error::quote;
use super::fields::{Field, unquote};
use super::format::NextGame;
use super::source::TextSource;
use super::{Record, words};
use crate::rules::{Move, Start, Stone};

/// Piskvork takes a name that does not start so for the path of an engine.
const PERSON: &str = "homo-";
const UNNAMED: [&str; 2] = ["homo-1", "homo-2"];

/// What follows `Piskvorky` in a header: `15x15, 11:11, 0`.
fn header(line: &str) -> Option<String> {
    let rest = words::fold(line).strip_prefix("piskvorky")?.to_owned();
    rest.split_once('x').is_some_and(|(width, _)| words::number(width).is_some()).then_some(rest)
}

pub fn opens(line: &str) -> bool {
    header(line).is_some()
}

pub fn next_game(source: &mut TextSource<'_>) -> NextGame {
    let Some((line, number)) = source.next_line()? else { return Ok(None) };
    let (mut draft, header) = (Draft::default(), header(line).unwrap_or_default());
    let mut cells = header.split([',', ';']);
    draft.set_size(cells.next().unwrap_or_default(), number);
    let first = if cells.nth(1).and_then(words::number) == Some(1) { Stone::White } else { Stone::Black };
    // The colours of the names still to come, the next one last.
    let mut unnamed = vec![first.other(), first];
    // The first line that is not a move.
    let mut trailer: Option<(String, u32)> = None;
    while source.peek()?.lines().next().is_some_and(|line| !opens(line))
        && let Some((line, number)) = source.next_line()?
    {
        match (words::numbers(line).as_deref(), &trailer) {
            (Some([]), _) => continue,
            (Some(&[x, y, ..]), None) => {
                let [col, row] = [x, y].map(|from_one| from_one.saturating_sub(1));
                draft.push(from_top(col, row, draft.size.unwrap_or_default()), None, number);
                continue;
            }
            (Some([_, _, ..]), Some((line, number))) => draft.fail(*number, not_a_move(line)),
            (_, None) if is_broken_move(line.trim()) => draft.fail(number, not_a_move(line)),
            // The error code, which follows the names if there are any.
            (Some(_), _) => unnamed.clear(),
            (None, _) => read_trailer(line, number, unnamed.pop(), &mut draft),
        }
        trailer.get_or_insert_with(|| (line.to_owned(), number));
    }
    Ok(Some(draft))
}

fn read_trailer(line: &str, number: u32, unnamed: Option<Stone>, draft: &mut Draft) {
    let line = line.trim().trim_end_matches([',', ';']);
    if let Some(stone) = unnamed {
        if !UNNAMED.contains(&line) {
            draft.set(Field::Name(stone), line.strip_prefix(PERSON).unwrap_or(unquote(line)), number);
        }
    } else if let Some((field, value, _)) = Field::on(line) {
        draft.set(field, unquote(value), number);
    } else if let Some((digit, league)) = words::fold(line).split_once([',', ';'])
        && digit.len() == 1
    {
        // Gomocup's last line. Its digit is not a colour, so it does not say who won.
        draft.may_end_in_foul = true;
        draft.set_rule(league, number);
    } else {
        draft.warn(number, format!("{} follows the game, and is ignored", quote(line)));
    }
}

/// Such as `8,x,0` or `8,`. A spreadsheet pads the other lines with two commas.
fn is_broken_move(line: &str) -> bool {
    let line = words::fold(line.trim_end_matches(",,"));
    unquote(&line) == line && line.contains(',') && line.split(',').any(|cell| words::number(cell).is_some())
}

fn not_a_move(line: &str) -> String {
    format!("{} is not a move; write x,y,time, such as 8,8,0", quote(line))
}

#[derive(Debug, thiserror::Error)]
#[error("the game has {0}, which .psq cannot hold; use --to sgf, json or text")]
pub struct BeyondPsq(&'static str);

impl Record {
    /// The format has no rule, no result and no people's names, so the header follows the last line that Piskvork reads.
    pub fn to_psq(&self) -> Result<String, BeyondPsq> {
        let size = self.position.size();
        if self.position.start() != Start::empty(size) {
            return Err(BeyondPsq("a start other than the empty board"));
        }
        let mut psq = format!("Piskvorky {size}x{size}, 0:0, 0\n");
        for node in self.move_nodes() {
            let point = self.tree.played(node).and_then(Move::point).ok_or(BeyondPsq("a pass"))?;
            psq += &format!("{},{},0\n", point.col + 1, size - point.row);
        }
        Ok(format!("{psq}{}\n0\n{}", UNNAMED.join("\n"), self.fields()))
    }
}
