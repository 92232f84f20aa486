//! The options that several commands share.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::values;
use crate::i18n::Lang;
use crate::net::read_address;
use crate::record::encoding::Encoding;
use crate::screens::Route;

/// For the commands that use a real screen.
#[derive(Args, Default)]
pub struct Options {
    /// The framebuffer; /dev/fb0 if not given
    #[arg(long, value_name = "PATH")]
    pub fb: Option<PathBuf>,
    /// The touch device; the first touchscreen if not given
    #[arg(long, value_name = "PATH")]
    pub touch: Option<PathBuf>,
    /// Turn the picture and the touches upside down
    #[arg(long, value_name = "DEGREES", default_value = "0")]
    pub rotate: Rotation,
    /// Use a desktop window
    #[arg(long, conflicts_with_all = ["fb", "touch"])]
    pub window: bool,
    #[command(flatten)]
    pub data_dir: DataDir,
    #[command(flatten)]
    pub language: Language,
    #[command(flatten)]
    pub seed: Seed,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Rotation {
    #[default]
    #[value(name = "0")]
    Upright,
    #[value(name = "180")]
    UpsideDown,
}

impl Options {
    pub fn is_upside_down(&self) -> bool {
        self.rotate == Rotation::UpsideDown
    }

    pub fn names_devices(&self) -> bool {
        self.fb.is_some() || self.touch.is_some() || self.is_upside_down()
    }
}

#[derive(Args, Clone, Default)]
pub struct DataDir {
    /// Where games and settings are kept
    #[arg(long = "data-dir", value_name = "DIR")]
    pub named: Option<PathBuf>,
}

impl DataDir {
    pub fn folder(&self) -> PathBuf {
        self.named.clone().unwrap_or_else(crate::store::default_folder)
    }
}

/// For every command that reads a user's file.
#[derive(Args, Clone, Copy, Default)]
pub struct FileEncoding {
    /// The file's encoding, such as gbk, big5 or latin1, if the guess is wrong
    #[arg(long, value_name = "NAME", value_parser = values::encoding)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Args, Clone, Copy, Default)]
pub struct Language {
    /// The language, for this run
    #[arg(long, value_name = "zh|en", value_parser = |code: &str| Lang::named(code).ok_or("write zh or en"))]
    pub lang: Option<Lang>,
}

impl Language {
    /// The option, else the saved setting, else the locale.
    pub fn or(self, saved: Option<Lang>) -> Lang {
        self.lang.or(saved).unwrap_or_else(|| Lang::of_locale(&locale().unwrap_or_default()))
    }
}

/// These variables come first, so that a script can choose on any system, whatever `LANGUAGE` says.
fn locale() -> Option<String> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale)
}

#[derive(Args, Clone, Copy, Default)]
pub struct Seed {
    /// A whole number that repeats the same random choices
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>)]
    seed: Option<u64>,
}

impl Seed {
    /// A fresh one is from the kernel's entropy, since a board's clock can be the same at every start.
    pub fn or_fresh(self) -> u64 {
        self.seed.unwrap_or_else(|| std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()))
    }
}

#[derive(Args, Clone, Default)]
pub struct Joining {
    /// Ask to join the table at this address, as its invitation shows it
    #[arg(long, value_name = "HOST:PORT")]
    #[arg(value_parser = |text: &str| read_address(text).ok_or("write an address such as 192.168.1.20:6818"))]
    join: Option<String>,
}

impl Joining {
    pub fn route(&self) -> Option<Route> {
        self.join.clone().map(|address| Route::Join(Some(address)))
    }
}
