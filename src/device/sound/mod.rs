//! The sounds, computed rather than stored. `device::speaker` plays them.

mod synth;

pub use synth::{CHANNELS, RATE, render};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Refusal,
    Win,
    Solved,
    LowTime,
}

impl Sound {
    /// As the mock's `state` gives it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stone => "stone",
            Self::Refusal => "refusal",
            Self::Win => "win",
            Self::Solved => "solved",
            Self::LowTime => "low_time",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Volume {
    Off,
    /// The board has no mixer and starts at full level, perhaps into earphones.
    #[default]
    Quiet,
    Loud,
}

impl Volume {
    pub const ALL: [Self; 3] = [Self::Off, Self::Quiet, Self::Loud];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Quiet => "quiet",
            Self::Loud => "loud",
        }
    }
}
