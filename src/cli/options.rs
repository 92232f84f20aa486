//! The flags that commands with a screen share.

use std::path::PathBuf;

use super::{Arguments, Flag, Usage};
use crate::i18n::Lang;

pub const FB: Flag = Flag("fb", "PATH", "The framebuffer; /dev/fb0 if not given");
pub const TOUCH: Flag = Flag("touch", "PATH", "The touch device; the first touchscreen if not given");
pub const WINDOW: Flag = Flag("window", "", "Use a desktop window");
pub const DATA_DIR: Flag = Flag("data-dir", "DIR", "Where games and settings are kept");
pub const LANG: Flag = Flag("lang", "zh|en", "The language, for this run");
pub const ROTATE: Flag = Flag("rotate", "0|180", "Turn the picture and the touches upside down");
pub const SEED: Flag = Flag("seed", "N", "A whole number that repeats the same random choices");
pub const ALL: [Flag; 7] = [FB, TOUCH, WINDOW, DATA_DIR, LANG, ROTATE, SEED];

pub struct Options {
    pub fb: Option<PathBuf>,
    pub touch: Option<PathBuf>,
    pub window: bool,
    pub data_dir: Option<PathBuf>,
    pub upside_down: bool,
    pub seed: u64,
    pub asked_lang: Option<Lang>,
}

impl Options {
    pub fn read(arguments: &Arguments) -> Result<Self, Usage> {
        let path = |flag: Flag| arguments.path(flag.0).map(PathBuf::from);
        let rotation =
            arguments.value(ROTATE.0, |degrees| ["0", "180"].iter().position(|&known| known == degrees))?;
        let options = Self {
            fb: path(FB),
            touch: path(TOUCH),
            window: arguments.has(WINDOW.0),
            data_dir: path(DATA_DIR),
            upside_down: rotation == Some(1),
            seed: arguments.number(SEED.0)?.unwrap_or_else(fresh_seed),
            asked_lang: arguments.value(LANG.0, Lang::named)?,
        };
        if options.window && options.names_devices() {
            return Err(Usage("--window does not go with --fb, --touch or --rotate; leave one out".into()));
        }
        Ok(options)
    }

    pub fn data_folder(&self) -> PathBuf {
        self.data_dir.clone().unwrap_or_else(crate::store::default_folder)
    }

    pub fn names_devices(&self) -> bool {
        self.fb.is_some() || self.touch.is_some() || self.upside_down
    }

    /// The flag, else the saved setting, else the locale.
    pub fn lang(&self, saved: Option<Lang>) -> Lang {
        self.asked_lang.or(saved).unwrap_or_else(|| {
            let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
            Lang::of_locale(&["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default())
        })
    }
}

/// From the kernel's entropy, since a board's clock can be the same at every start.
fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}
