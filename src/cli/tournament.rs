//! `gomoku tournament`: the standings and the next round, from a file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Result;
use super::options::{FileEncoding, Language};
use super::runner::text_from;
use super::terminal::complain;
use crate::i18n::{Explain, Lang, TournamentText as Text};
use crate::tournament::{MOST_FILE_BYTES, Points, Refusal, Round, Standing, TournamentFile};

/// Give a tournament's standings, and pair its next round
///
/// FILE is JSON, as the teacher's page exports it. It needs only this, with the players in seeding order:
///   {"players":["A","B","C"],
///    "rounds":[[{"first":"A","second":"B","result":"1-0"},{"first":"C","second":null}]]}
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Arguments {
    /// A tournament; - is standard input
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    text: FileEncoding,
    #[command(flatten)]
    language: Language,
}

#[derive(Serialize)]
struct Answer<'a> {
    standings: Vec<StandingRow<'a>>,
    next: Vec<GameRow<'a>>,
    why_no_next: Option<&'static str>,
}

#[derive(Serialize)]
struct StandingRow<'a> {
    rank: usize,
    name: &'a str,
    points: Points,
    buchholz: Points,
    median_buchholz: Points,
    wins: usize,
}

/// As in the file, so that it can be added there.
#[derive(Serialize)]
struct GameRow<'a> {
    first: &'a str,
    second: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
}

pub fn run(arguments: &Arguments) -> Result {
    let path = Some(arguments.file.as_path()).filter(|&path| path.as_os_str() != "-");
    let source = path.map_or("standard input".into(), Path::to_string_lossy);
    let file = read(path, &source, arguments.text).map_err(|why| format!("{source}: {why}"))?;
    for oddity in &file.oddities {
        complain(format!("warning: {source}: {}", oddity.explain(Lang::En)));
    }
    let next = file.tournament.next_round();
    let mut output = BufWriter::new(io::stdout().lock());
    if arguments.json {
        writeln!(output, "{}", serde_json::to_string(&answer(&file, &next))?)?;
    } else {
        let lang = arguments.language.or(None);
        write_standings(&mut output, &file, lang)?;
        match next {
            Ok(round) => write_round(&mut output, &file, &round, lang)?,
            Err(why) => writeln!(output, "\n{}", lang.fill(Text::NoNextRound, &[&why.explain(lang)]))?,
        }
    }
    Ok(output.flush()?)
}

fn read(
    path: Option<&Path>,
    source: &str,
    FileEncoding { encoding }: FileEncoding,
) -> Result<TournamentFile> {
    let text = match path {
        Some(path) => text_from(File::open(path)?, source, MOST_FILE_BYTES, encoding)?,
        None => text_from(io::stdin(), source, MOST_FILE_BYTES, encoding)?,
    };
    Ok(TournamentFile::read(&text)?)
}

fn answer<'a>(file: &'a TournamentFile, next: &Result<Round, Refusal>) -> Answer<'a> {
    let name = |entrant: usize| file.names[entrant].as_str();
    let row = |Standing { entrant, rank, points, buchholz, median_buchholz, wins }| StandingRow {
        rank,
        name: name(entrant),
        points,
        buchholz,
        median_buchholz,
        wins,
    };
    let games = next.iter().flat_map(|round| &round.games).map(|game| GameRow {
        first: name(game.first),
        second: Some(name(game.second)),
        result: game.result.map(|result| result.notation()),
    });
    let byes = next.iter().flat_map(|round| &round.byes);
    let byes = byes.map(|&entrant| GameRow { first: name(entrant), second: None, result: None });
    Answer {
        standings: file.tournament.standings().into_iter().map(row).collect(),
        next: games.chain(byes).collect(),
        why_no_next: next.as_ref().err().map(|why| match why {
            Refusal::Unfinished { .. } => "unfinished",
            Refusal::Over => "over",
            _ => "impossible",
        }),
    }
}

fn write_standings(output: &mut impl Write, file: &TournamentFile, lang: Lang) -> io::Result<()> {
    let rounds = file.tournament.rounds();
    let heading = match rounds.last() {
        None => Text::StartingList,
        Some(round) if round.is_finished() => Text::StandingsAfter,
        Some(_) => Text::StandingsDuring,
    };
    // The name comes last, so that wide letters upset no column.
    writeln!(output, "{}\n{}", lang.fill(heading, &[&rounds.len()]), lang.say(Text::Columns))?;
    let (median_width, wins_width) = if lang == Lang::Zh { (12, 8) } else { (8, 6) };
    for Standing { entrant, rank, points, buchholz, median_buchholz, wins } in file.tournament.standings() {
        let name = &file.names[entrant];
        let is_withdrawn = file.tournament.is_withdrawn(entrant);
        let name = if is_withdrawn { &lang.fill(Text::HasWithdrawn, &[name]) } else { name };
        writeln!(
            output,
            "{rank:>4}{points:>8}{buchholz:>10}{median_buchholz:>median_width$}{wins:>wins_width$}  {name}"
        )?;
    }
    Ok(())
}

fn write_round(output: &mut impl Write, file: &TournamentFile, round: &Round, lang: Lang) -> io::Result<()> {
    writeln!(output, "\n{}", lang.fill(Text::NextRound, &[&(file.tournament.rounds().len() + 1)]))?;
    for (table, game) in (1..).zip(&round.games) {
        let mut line = format!("{} – {}", file.names[game.first], file.names[game.second]);
        if let Some(forfeit) = game.result {
            line = lang.fill(Text::ByForfeit, &[&line, &forfeit.notation()]);
        }
        writeln!(output, "{table:>4}  {line}")?;
    }
    for &entrant in &round.byes {
        writeln!(output, "      {}", lang.fill(Text::HasBye, &[&file.names[entrant]]))?;
    }
    Ok(())
}
