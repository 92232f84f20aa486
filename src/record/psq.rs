//! Piskvork's format: a header, a line `x,y,milliseconds` a move, then the players and an error code.

use super::draft::{Draft, FoulEnding, from_top};
use super::error::quote;
use super::fields::{Field, unquote};
use super::format::NextGame;
use super::source::TextSource;
use super::{Record, words};
use crate::rules::{Start, Stone};

/// Piskvork takes a name that does not start so for the path of an engine.
const PERSON: &str = "homo-";
const UNNAMED: [&str; 2] = ["homo-1", "homo-2"];

/// What follows `Piskvorky` in a header: `15x15, 11:11, 0`.
fn header(line: &str) -> Option<String> {
    let line = line.trim_start();
    let rest = line.get(..9).filter(|word| word.eq_ignore_ascii_case("piskvorky")).map(|_| &line[9..])?;
    let rest = words::fold(rest);
    rest.split_once('x').is_some_and(|(width, _)| words::number(width).is_some()).then_some(rest)
}

pub fn opens(line: &str) -> bool {
    header(line).is_some()
}

pub fn next_game(source: &mut TextSource<'_>) -> NextGame {
    let Some((line, number)) = source.next_line()? else { return Ok(None) };
    let mut game = PsqGame::new(&header(line).unwrap_or_default(), number);
    while source.peek()?.lines().next().is_some_and(|line| !opens(line)) {
        if let Some((line, number)) = source.next_line()?.filter(|(line, _)| !cells(line).is_empty()) {
            game.line(line.trim(), number);
        }
    }
    Ok(Some(game.draft))
}

/// A line as plain comma-separated cells, even after a spreadsheet has saved it.
fn cells(line: &str) -> String {
    words::fold(line).replace(';', ",").trim_matches([',', ' ']).to_owned()
}

struct PsqGame {
    draft: Draft,
    /// The colours of the names still to come, the next one last.
    unnamed: Vec<Stone>,
    /// The first line that is not a move.
    trailer: Option<(u32, String)>,
}

impl PsqGame {
    fn new(header: &str, line: u32) -> Self {
        let mut draft = Draft::default();
        let header = cells(header);
        draft.set_size(header.split(',').next().unwrap_or_default(), line);
        let second_began = header.split(',').nth(2).is_some_and(|starter| words::number(starter) == Some(1));
        let first = if second_began { Stone::White } else { Stone::Black };
        Self { draft, unnamed: vec![first.other(), first], trailer: None }
    }

    fn line(&mut self, line: &str, number: u32) {
        let cells = cells(line);
        let cells = cells.split([',', ' ']).filter(|cell| !cell.is_empty());
        let numbers: Option<Vec<i32>> = cells.map(words::number).collect();
        match (numbers.as_deref(), &self.trailer) {
            _ if unquote(line) != line => self.trailing(line, number),
            (Some(&[x, y, ..]), None) => {
                let index = |from_one: i32| u8::try_from(from_one).map_or(u8::MAX, |n| n.wrapping_sub(1));
                let point = from_top(index(x), index(y), self.draft.size.unwrap_or_default());
                return self.draft.push(point, None, number);
            }
            (Some([_, _, ..]), Some((number, line))) => self.draft.fail(*number, not_a_move(line)),
            (_, None) if is_broken_move(line) => self.draft.fail(number, not_a_move(line)),
            // The error code, which follows the names if there are any.
            (Some(_), _) => self.unnamed.clear(),
            (None, _) => self.trailing(line, number),
        }
        self.trailer.get_or_insert_with(|| (number, line.to_owned()));
    }

    fn trailing(&mut self, line: &str, number: u32) {
        let line = line.trim_end_matches([',', ';']);
        if let Some(stone) = self.unnamed.pop() {
            if !UNNAMED.contains(&line) {
                self.draft.set_name(stone, line.strip_prefix(PERSON).unwrap_or(unquote(line)));
            }
        } else if let Some((field, value, _)) = Field::on(line) {
            field.set(&mut self.draft, value, number);
        } else if let Some((_, league)) = cells(line).split_once(',').filter(|(digit, _)| digit.len() == 1) {
            // Gomocup's last line. Its digit is not a colour, so it does not say who won.
            self.draft.foul_ending = FoulEnding::Likely;
            self.draft.set_rule(league, number);
        } else {
            self.draft.warn(number, format!("{} follows the game, and is ignored", quote(line)));
        }
    }
}

/// Such as `8,x,0` or `8,`. A spreadsheet pads the other lines with two commas.
fn is_broken_move(line: &str) -> bool {
    let line = words::fold(line.trim_end_matches(",,"));
    line.contains(',') && line.split(',').any(|cell| words::number(cell).is_some())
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
        for played in self.written_moves() {
            let point = played.point().ok_or(BeyondPsq("a pass"))?;
            psq += &format!("{},{},0\n", point.col + 1, size - point.row);
        }
        Ok(format!("{psq}{}\n0\n{}", UNNAMED.join("\n"), self.fields()))
    }
}
