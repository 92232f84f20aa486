//! `gomoku club`: the teacher's program.

use std::io::{self, Write};
use std::path::PathBuf;

use super::options::{DataDir, Language};
use super::{Result, terminal};
use crate::i18n::Lang;
use crate::i18n::pages::PageText;
use crate::net::Reach;
use crate::teacher::{School, Server};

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
    let school = open(&arguments.data_dir, arguments.language)?;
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

pub(super) fn open(data_dir: &DataDir, language: Language) -> Result<School> {
    let folder: PathBuf = data_dir.named.clone().unwrap_or_else(crate::store::default_club_folder);
    let cannot = |why| format!("cannot keep a club in {}: {}", folder.display(), why);
    Ok(School::open(&folder, |saved| language.or(saved))
        .map_err(|why| cannot(why.text(Lang::En).to_owned()))?)
}
