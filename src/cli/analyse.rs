//! `gomoku analyse`: the review's verdict, as text or JSON.

use std::io::{self, IsTerminal, Write};

use super::Result;
use super::options::Language;
use super::record::{GamesInput, Progress};
use crate::engine::NEVER_STOP;
use crate::i18n::{CoachSentence, Label, Lang};
use crate::learn::coach::{self, Analysis, GameVerdict, Opening};
use crate::record::{GameJson, Record};
use crate::rules::{Point, spaced};
use crate::screens::{report, words};

/// Find where a game was lost, and mark missed wins and mistakes
#[derive(clap::Args)]
pub struct Arguments {
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: GamesInput,
    #[command(flatten)]
    language: Language,
}

pub fn run(arguments: &Arguments) -> Result {
    let lang = arguments.language.or(None);
    arguments.input.for_each_checked_game(|game, Progress { number, done, count }| {
        let show_progress = |text: &str| {
            if io::stderr().is_terminal() {
                let _ = write!(io::stderr(), "\r{text}\x1b[K");
            }
        };
        let mut progress =
            |so_far: &Analysis| show_progress(&format!("{done}/{count}: {}%", so_far.percent_done()));
        let (outcome, opening) = (game.header.outcome, Opening::of(game));
        let analysis = coach::analyse(game.position(), outcome, &opening, &NEVER_STOP, &mut progress);
        show_progress("");
        let text =
            if arguments.json { as_json(game, &analysis) } else { as_text(game, number, &analysis, lang) };
        Ok(writeln!(io::stdout(), "{text}")?)
    })
}

fn as_json(game: &Record, analysis: &Analysis) -> String {
    let mut fields = serde_json::json!(GameJson::new(game.position(), game.header.outcome));
    for (name, value) in report::analysis(analysis).as_object().into_iter().flatten() {
        fields[name] = value.clone();
    }
    fields.to_string()
}

fn as_text(game: &Record, number: usize, analysis: &Analysis, lang: Lang) -> String {
    let verdict = analysis.verdict.as_ref().unwrap_or(&GameVerdict::NoMistake);
    let (heading, sentences) = words::verdict(lang, verdict, analysis, game.position());
    let title = lang.fill(Label::GameNumber, &[&number]);
    let colon = if lang == Lang::Zh { "：" } else { ": " };
    let mut text = format!(
        "{title}{colon}{}\n{heading}\n{sentences}\n",
        words::summary(lang, game.position(), game.header.outcome)
    );
    if let Some(lost) = verdict.losing_move().filter(|lost| !lost.line.is_empty()) {
        text += &format!("{}{colon}{}\n", lang.say(words::line(lost)), labels(&lost.line));
    }
    if !analysis.notes.is_empty() {
        text += &format!("{}{}\n", lang.say(CoachSentence::AboutNotes), colon.trim_end());
    }
    for note in &analysis.notes {
        let (heading, _) = words::note(lang, note);
        let better = if note.line.is_empty() { words::turn(lang, note.better) } else { labels(&note.line) };
        text += &format!("  {heading}{colon}{better}\n");
    }
    text
}

fn labels(line: &[Point]) -> String {
    spaced(line.iter().copied().map(Point::label))
}
