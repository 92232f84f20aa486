//! A meteor shower of letters that wears away the ground.

mod shower;
mod terminal;

pub use shower::{COLUMNS, GROUND_ROWS, Meteor, ROWS, Shower, TICK, TICKS_A_STEP};
pub use terminal::Terminal;
