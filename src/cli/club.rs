//! `gomoku club`, the teacher's program, and `gomoku players import`, which works on its folder.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::options::{DataDir, FileEncoding, Language};
use super::runner::{file_or_stdin, read_at_most};
use super::{Result, terminal};
use crate::class_list;
use crate::i18n::pages::PageText;
use crate::i18n::{Explain, Lang};
use crate::net::Reach;
use crate::teacher::{School, Server, enrol};

/// Serve the teacher's page: a class, its homework and its tournaments
#[derive(clap::Args)]
pub struct Arguments {
    /// Only print the page's address
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    data_dir: DataDir,
    #[command(flatten)]
    language: Language,
}

pub fn run(arguments: &Arguments) -> Result {
    let school = open(&folder(&arguments.data_dir), arguments.language)?;
    let lang = school.lang();
    let server = Server::start(school, Reach::of_environment(true))?;
    writeln!(io::stdout(), "{}", server.address())?;
    // Whoever reads only the address must not stop the club.
    let _ = writeln!(io::stdout(), "{}", lang.say(PageText::KeepThisOpen));
    if !arguments.no_open
        && let Err(why) = open::that_detached(server.address())
    {
        terminal::complain(format!("cannot open a browser ({why}); open the address above in one"));
    }
    Ok(server.run()?)
}

#[derive(clap::Subcommand)]
pub enum PlayersCommand {
    /// Add a class list to a club. Importing it again adds nobody
    Import {
        /// An Excel, CSV or text file; - is standard input
        file: PathBuf,
        /// The group of those whom the list gives none
        #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true)]
        group: String,
        #[command(flatten)]
        encoding: FileEncoding,
        #[command(flatten)]
        data_dir: DataDir,
    },
}

impl PlayersCommand {
    /// `outer` is the option as it may stand before `import`.
    pub fn run(&self, outer: &DataDir) -> Result {
        let Self::Import { file, group, encoding, data_dir } = self;
        let cannot = |why: &dyn Display| format!("cannot import {}: {why}", file.display());
        let source = file_or_stdin(file).map_err(|why| cannot(&why))?;
        let bytes = read_at_most(source, class_list::MOST_BYTES as u64).map_err(|why| cannot(&why))?;
        let mut list = class_list::read(&bytes, encoding.encoding).map_err(|why| cannot(&why))?;
        list.notes.iter().for_each(|note| terminal::complain(note.explain(Lang::En)));
        list.fill_group(group).map_err(|why| format!("--group: {why}"))?;
        let folder = folder(if data_dir.named.is_some() { data_dir } else { outer });
        let school = open(&folder, Language::default())?;
        let (fates, _) = enrol(&school, &list.entries).map_err(|why| cannot(&why))?;
        let added = fates.iter().filter(|fate| fate.is_new()).count();
        let folder = terminal::escaped(folder.display());
        Ok(writeln!(io::stdout(), "Added: {added}. Already there: {}. In {folder}.", fates.len() - added)?)
    }
}

fn folder(data_dir: &DataDir) -> PathBuf {
    data_dir.named.clone().unwrap_or_else(crate::store::default_club_folder)
}

fn open(folder: &Path, language: Language) -> Result<School> {
    let cannot = |why| format!("cannot keep a club in {}: {why}", folder.display());
    Ok(School::open(folder, |saved| language.or(saved)).map_err(cannot)?)
}
