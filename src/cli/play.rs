//! `gomoku`: plays, or opens a record.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::options::{Joining, Options};
use super::record::Reading;
use super::{Result, launch};

#[derive(clap::Args)]
pub struct Arguments {
    /// A record to open
    #[arg(value_parser = PathBufValueParser::new().try_map(record_path), conflicts_with = "join")]
    file: Option<PathBuf>,
    #[command(flatten)]
    joining: Joining,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    options: Options,
}

/// A bare word that names no file is more likely a mistyped command.
fn record_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_a_path = path.is_file() || path.extension().is_some() || path.components().count() > 1;
    if is_a_path { Ok(path) } else { Err("there is no such command or file") }
}

pub fn run(Arguments { file, joining, reading, options }: &Arguments) -> Result {
    // Read first, so that a bad file opens no window.
    let record = file.as_deref().map(|file| launch::route_to_record(file, *reading)).transpose()?;
    let (mut platform, mut app) = launch::start(options, None, record.or(joining.route()))?;
    app.run(&mut *platform);
    Ok(())
}
