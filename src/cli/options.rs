//! The options that every command with a screen shares.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::i18n::Lang;

#[derive(clap::Args)]
#[command(next_help_heading = "Screen and storage")]
pub struct Options {
    /// The framebuffer [default: /dev/fb0]
    #[arg(long, global = true, value_name = "PATH")]
    pub fb: Option<PathBuf>,
    /// The touch device [default: the first touchscreen in /dev/input]
    #[arg(long, global = true, value_name = "PATH")]
    pub touch: Option<PathBuf>,
    /// Play in a desktop window
    #[arg(long, global = true, conflicts_with_all = ["fb", "touch", "rotate"])]
    pub window: bool,
    /// Where games and settings are kept
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The language, for this run
    #[arg(long, global = true, value_parser = PossibleValuesParser::new(Lang::ALL.map(Lang::code)).try_map(|code| Lang::named(&code).ok_or("unknown language")))]
    pub lang: Option<Lang>,
    /// Turn the picture and the touches, for a screen mounted upside down
    #[arg(long, global = true, value_name = "DEGREES", value_parser = ["0", "180"])]
    rotate: Option<String>,
    /// Repeat the same random choices
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
}

impl Options {
    pub fn upside_down(&self) -> bool {
        self.rotate.as_deref() == Some("180")
    }

    /// The flag, else the saved setting, else the locale.
    pub fn lang(&self, saved: Option<Lang>) -> Lang {
        self.lang.or(saved).unwrap_or_else(|| {
            let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
            Lang::of_locale(&["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default())
        })
    }
}
