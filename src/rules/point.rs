//! A crossing of the board's lines, and its name.

use std::fmt;
use std::str::FromStr;

/// Counted from 0 at the bottom left, so that a point's name does not depend on the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub col: u8,
    pub row: u8,
}

impl Point {
    pub const fn new(col: u8, row: u8) -> Self {
        Self { col, row }
    }

    /// The name as the board's labels spell it: `H8`.
    pub fn label(self) -> String {
        self.to_string().to_ascii_uppercase()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a'.saturating_add(self.col));
        write!(f, "{letter}{}", u32::from(self.row) + 1)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a point; write a letter and a number, such as e5")]
pub struct NotAPoint(String);

impl FromStr for Point {
    type Err = NotAPoint;

    fn from_str(name: &str) -> Result<Self, NotAPoint> {
        let parse = || {
            let letter = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
            let digits = Some(&name[1..]).filter(|rest| !rest.starts_with('+'))?;
            let row = digits.parse::<u8>().ok()?.checked_sub(1)?;
            Some(Self::new(letter.to_ascii_lowercase() - b'a', row))
        };
        parse().ok_or_else(|| NotAPoint(name.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_start_bottom_left_and_use_i() {
        assert_eq!("a1".parse(), Ok(Point::new(0, 0)));
        assert_eq!("I15".parse(), Ok(Point::new(8, 14)));
        assert_eq!(Point::new(9, 9).to_string(), "j10");
    }

    #[test]
    fn other_words_are_not_points() {
        for word in ["", "e", "5e", "e0", "e+5", "e-1", "e999", "五5", "e5x"] {
            assert!(word.parse::<Point>().is_err(), "{word}");
        }
    }
}
