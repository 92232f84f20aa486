//! What players choose once and keep.

use crate::device::input::Calibration;
use crate::device::sound::Volume;
use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    /// Direct where the points are a fingertip apart or there is a mouse, else confirm.
    #[default]
    Auto,
    /// A tap plays.
    Direct,
    /// A tap aims, and a second one plays.
    Confirm,
}

impl Placement {
    pub const ALL: [Self; 3] = [Self::Auto, Self::Direct, Self::Confirm];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Direct => "direct",
            Self::Confirm => "confirm",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` follows the locale.
    pub lang: Option<Lang>,
    pub large_text: bool,
    pub placement: Placement,
    /// Point out the opponent's fours and open threes.
    pub warnings: bool,
    pub volume: Volume,
    pub screensaver_minutes: Option<u8>,
    pub calibration: Option<Calibration>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            large_text: false,
            placement: Placement::Auto,
            warnings: false,
            volume: Volume::default(),
            screensaver_minutes: Some(5),
            calibration: None,
        }
    }
}
