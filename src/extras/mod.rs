//! Two diversions that share the board with Gomoku and none of its rules.

pub mod linkup;
pub mod meteors;
