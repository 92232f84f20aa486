//! The sounds, computed rather than stored. `device::speaker` plays them.

mod synth;

pub use synth::{CHANNELS, RATE, render};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Sound {
    Stone,
    Refusal,
    Win,
    Solved,
    LowTime,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Volume {
    Off,
    /// The board has no mixer and starts at full level, perhaps into earphones.
    #[default]
    Quiet,
    Loud,
}

impl Volume {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
