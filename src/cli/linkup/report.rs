//! What `gomoku linkup` prints. As text it comes step by step, so that `--play` shows its progress.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::extras::linkup::vision::Lattice;
use crate::extras::linkup::{ClearingOrder, FieldCell, Pair, Playfield, Solvability, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReportFormat {
    Text,
    Json,
}

impl ReportFormat {
    pub fn field(self, field: &Playfield, lattice: Option<&Lattice>) -> io::Result<()> {
        let (tiles, kinds) = (field.tiles().len(), field.groups().len());
        let place = lattice.map_or_else(String::new, |Lattice { origin, pitch, cols, rows }| {
            let ([x, y], [pitch_x, pitch_y]) = (origin, pitch);
            format!(", at --grid {x:.2},{y:.2},{pitch_x:.2},{pitch_y:.2},{cols},{rows}")
        });
        let size = format!(
            "{} by {}",
            counted(field.rows() as usize, "row"),
            counted(field.cols() as usize, "column")
        );
        let (tiles, kinds) = (counted(tiles, "tile"), counted(kinds, "kind"));
        self.say(&format!("# {size}, {tiles} of {kinds}{place}\n{}", text::write(field)))
    }

    /// A pair, or a reshuffle.
    pub fn step(self, pair: Option<Pair>) -> io::Result<()> {
        self.say(&pair.map_or_else(|| "reshuffle".into(), |[a, b]| format!("{a} {b}")))
    }

    pub fn outcome(self, field: &Playfield, solution: &ClearingOrder) -> io::Result<()> {
        let name = match solution.solvability {
            Solvability::Solved => "solved",
            Solvability::Unsolvable => "unsolvable",
            Solvability::GaveUp => "gave_up",
        };
        let odd: Vec<u32> = field.odd_kinds().iter().map(|tiles| field.kind(tiles[0])).collect();
        if self == Self::Json {
            let pair = |pair: &Pair| pair.iter().map(|cell| json!([cell.row, cell.col])).collect::<Value>();
            let (grid, pairs): (Value, Value) =
                (field.lines().collect(), solution.pairs.iter().map(pair).collect());
            let mut line = json!({"grid": grid, "pairs": pairs, "outcome": name});
            if !odd.is_empty() {
                line["odd_kinds"] = json!(odd);
            }
            return writeln!(io::stdout(), "{line}");
        }
        let pairs = counted(solution.pairs.len(), "pair");
        let named = |tiles: &Vec<FieldCell>| format!("kind {} at {}", field.kind(tiles[0]), tiles[0]);
        let odd = field.odd_kinds().iter().map(named).reduce(|all, next| format!("{all}, {next}"));
        self.say(&match (solution.solvability, odd) {
            (Solvability::Solved, _) => format!("solved: {pairs}, each as (row,column) counted from 0"),
            (Solvability::Unsolvable, Some(odd)) => {
                format!("unsolvable: an odd count of {odd}; {pairs} can go")
            }
            (Solvability::Unsolvable, None) => {
                format!("unsolvable: no order clears the field; {pairs} can go")
            }
            (Solvability::GaveUp, _) => {
                format!("gave up: an order may exist, but the best found has {pairs}")
            }
        })
    }

    fn say(self, lines: &str) -> io::Result<()> {
        if self == Self::Text { writeln!(io::stdout(), "{lines}") } else { Ok(()) }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
