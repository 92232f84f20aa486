//! `gomoku players`: everyone in a data folder, with their figures. And `players import`, which adds a class.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::options::DataDir;
use super::{Result, terminal};
use crate::club::{Profile, Tally};
use crate::store::{Store, Unsaved};

/// List the players, with their ratings and results
#[derive(clap::Args)]
pub struct Arguments {
    #[cfg(not(target_arch = "arm"))]
    #[command(subcommand)]
    command: Option<super::club::PlayersCommand>,
    /// A line of JSON for each player
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(Serialize)]
struct PlayerRow<'a> {
    /// In hex, since many readers of JSON would round so large a number.
    id: String,
    /// Empty for the guest.
    name: &'a str,
    group: Option<&'a str>,
    rating: i32,
    puzzle_rating: i32,
    wins: u32,
    draws: u32,
    losses: u32,
    stars: usize,
}

impl<'a> PlayerRow<'a> {
    fn of(player: &'a Profile) -> Self {
        let Tally { wins, draws, losses, .. } = player.results().total();
        Self {
            id: player.id().to_string(),
            name: player.name().unwrap_or_default(),
            group: player.pupil().map(|pupil| pupil.group.as_str()).filter(|group| !group.is_empty()),
            rating: player.playing().points(),
            puzzle_rating: player.puzzle_rating().points(),
            wins,
            draws,
            losses,
            stars: player.results().stars(),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result {
    #[cfg(not(target_arch = "arm"))]
    if let Some(command) = &arguments.command {
        return command.run(&arguments.data_dir);
    }
    let folder = arguments.data_dir.folder();
    if folder.is_file() {
        return Err(
            format!("{} is a file; give --data-dir the folder that it is in", folder.display()).into()
        );
    }
    let (loaded, barred) = Store::inspect(&folder);
    if let Some(Unsaved::Games(why)) = barred {
        return Err(format!("cannot read the players in {}: {why}", folder.display()).into());
    }
    loaded.remarks.iter().for_each(|remark| log::warn!("{remark}"));

    let mut output = BufWriter::new(io::stdout().lock());
    if !arguments.json {
        // The name comes last, so that wide letters upset no column.
        writeln!(output, "rating  puzzles   wins  draws  losses  stars  name")?;
    }
    for row in loaded.roster.all().map(PlayerRow::of) {
        if arguments.json {
            writeln!(output, "{}", serde_json::to_string(&row)?)?;
        } else {
            let PlayerRow { rating, puzzle_rating, wins, draws, losses, stars, name, group, .. } = row;
            let name = terminal::escaped(match group {
                Some(group) => format!("{name} ({group})"),
                None if name.is_empty() => "(guest)".into(),
                None => name.into(),
            });
            writeln!(
                output,
                "{rating:>6}{puzzle_rating:>9}{wins:>7}{draws:>7}{losses:>8}{stars:>7}  {name}"
            )?;
        }
    }
    Ok(output.flush()?)
}
