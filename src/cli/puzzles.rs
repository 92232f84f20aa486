//! `gomoku puzzles`: lists the built-in puzzles.

use std::io::{self, BufWriter, Write};

use serde_json::json;
use strum::VariantArray;

use super::{Result, values};
use crate::learn::{Puzzle, PuzzleChoice, Theme};
use crate::record::{Record, StonesJson};
use crate::rules::Rule;
use crate::screens::report::names;
use crate::sorting::Sorting;

/// List the built-in puzzles
#[derive(clap::Args)]
pub struct Arguments {
    /// One JSON object a line; the same as --to json
    #[arg(long)]
    json: bool,
    /// The format; text if not given, and sgf is a collection with solutions
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<ListFormat>,
    /// Only those of this theme, such as four_three
    #[arg(long, value_name = "NAME", value_parser = theme)]
    theme: Option<Theme>,
    /// Only those of this difficulty
    #[arg(long, value_name = "1..5", value_parser = values::within(1..=5_usize))]
    difficulty: Option<usize>,
    /// Only those of this rule: freestyle or renju
    #[arg(long, value_name = "NAME", value_parser = values::rule)]
    rule: Option<Rule>,
}

fn theme(name: &str) -> std::result::Result<Theme, String> {
    let mut themes = Theme::VARIANTS.iter().copied();
    let names = Vec::from_iter(themes.clone().map(Theme::name)).join(", ");
    let name = name.replace(['-', ' '], "_");
    themes.find(|theme| theme.name().eq_ignore_ascii_case(&name)).ok_or(format!("write one of {names}"))
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ListFormat {
    Text,
    Json,
    Sgf,
}

pub fn run(arguments: &Arguments) -> Result {
    let implied = if arguments.json { ListFormat::Json } else { ListFormat::Text };
    let format = match arguments.to.unwrap_or(implied) {
        ListFormat::Text => to_text,
        ListFormat::Json => to_json,
        ListFormat::Sgf => to_sgf,
    };
    let mut output = BufWriter::new(io::stdout().lock());
    let &Arguments { theme, difficulty, rule, .. } = arguments;
    let mut puzzles = Vec::from_iter(PuzzleChoice { theme, difficulty, rule }.puzzles());
    puzzles.order_by_key(|puzzle| puzzle.rating);
    for puzzle in puzzles {
        writeln!(output, "{}", format(puzzle).trim_end())?;
    }
    Ok(output.flush()?)
}

fn to_text(puzzle: &Puzzle) -> String {
    let (Puzzle { id, theme, rating, .. }, position) = (puzzle, puzzle.exercise().position);
    let (size, rule, stone) = (position.size(), position.rule().name(), position.to_move().name());
    format!("{id:>4}  {:<12}  {rating:>4}  {size:>2}×{size:<2}  {rule:<9}  {stone} to move", theme.name())
}

fn to_json(puzzle: &Puzzle) -> String {
    let exercise = puzzle.exercise();
    let position = &exercise.position;
    let stones = json!(StonesJson::new(position.board(), position.to_move()));
    let fields = json!({
        "id": puzzle.id,
        "theme": puzzle.theme.name(),
        "goal": exercise.goal,
        "rating": puzzle.rating,
        "size": position.size(),
        "rule": position.rule().name(),
        "stones": stones["stones"],
        "to_move": stones["to_move"],
        "line": names(&exercise.line),
    });
    fields.to_string()
}

/// The position as setup stones, and the solution as the main line.
fn to_sgf(puzzle: &Puzzle) -> String {
    let exercise = puzzle.exercise();
    let mut solved = exercise.start();
    for &point in &exercise.line {
        solved.play(point).expect("a test replays each solution");
    }
    let about = format!("Puzzle {}: {}, rated {}", puzzle.id, puzzle.theme.name(), puzzle.rating);
    let mut record = Record::new(solved, None);
    record.header.title = Some(about);
    record.to_sgf()
}
