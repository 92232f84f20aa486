//! A spreadsheet's rows below its row of titles: a move a row, or a game a row.

use super::line::{Head, Line};
use super::section::SHORTEST_LIST;
use super::tokens::{Token, count, has_point, is_moves, tokens};
use crate::record::fields::Field;
use crate::record::words;

const MOVE_TITLES: &str = "move|moves|move list|point|position|coordinate|棋谱|棋譜|着法|坐标|落子|位置|题目";

pub struct Table {
    delimiter: u8,
    titles: Vec<String>,
    moves_column: usize,
    has_games: bool,
}

impl Table {
    pub fn titled(line: &str) -> Option<Self> {
        let delimiter = b"\t|;,".iter().copied().find(|&sign| line.contains(char::from(sign)))?;
        let line = Some(line).filter(|line| !has_point(line) && !line.contains([':', '：', '#', '{']))?;
        let titles = cells(line, delimiter);
        let moves_column = titles.iter().rposition(|title| words::is_any(title, MOVE_TITLES))?;
        Some(Self { delimiter, titles, moves_column, has_games: false })
    }

    /// Whether a quoted cell goes on in the next line.
    pub fn is_unfinished(&self, row: &str) -> bool {
        let has_quoted_cell = row.split(char::from(self.delimiter)).any(|cell| cell.starts_with('"'));
        has_quoted_cell && row.matches('"').count() % 2 == 1
    }

    /// `None` unless the moves are in their column, and in no other.
    pub fn row(&mut self, text: &str, number: u32) -> Option<Line> {
        let cells = cells(text, self.delimiter);
        let fits = (2..=self.titles.len()).contains(&cells.len());
        let moves = cells.get(self.moves_column).filter(|cell| fits && is_moves(cell))?;
        let (mut heads, mut found, mut remarks) = (Vec::new(), Vec::new(), Vec::new());
        self.has_games |= count(moves).0 >= SHORTEST_LIST;
        heads.extend(self.has_games.then(|| (Head::List(None), String::new())));
        for (column, (title, cell)) in self.titles.iter().zip(&cells).enumerate() {
            match (Field::named(title), &tokens(cell)[..]) {
                _ if column == self.moves_column || cell.is_empty() => {}
                (None | Some(Field::Name(_)), _) if is_moves(cell) => return None,
                (Some(field), _) if self.has_games => heads.push((Head::Field(field), cell.clone())),
                (None, _) if self.has_games => heads.push((Head::Tag, format!("{title}: {cell}"))),
                (_, [token @ Token::Colour(_)]) => found.push(token.clone()),
                (_, [token @ Token::Number(_)]) if column < self.moves_column => found.push(token.clone()),
                _ => remarks.push(Token::Field(Field::Remark, cell.clone())),
            }
        }
        let items = [found, tokens(moves), remarks].into_iter().flatten().map(|token| (token, number));
        Some(Line { number, heads, items: items.collect(), ..Line::default() })
    }
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(line.as_bytes());
    reader.headers().into_iter().flatten().map(|cell| cell.trim().to_owned()).collect()
}
