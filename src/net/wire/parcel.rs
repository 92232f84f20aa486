//! A message that is too large for one frame, and is sent once. It goes in pieces, so that a move or a
//! heartbeat can pass between them.

/// In bytes, of a piece with its tag and encryption.
pub const LARGEST_FRAME: usize = 16 << 10;
const PIECE: usize = LARGEST_FRAME - 64;
const LARGEST_PARCEL: usize = 8 << 20;

/// A piece begins with one of these, as no JSON does.
const MORE: u8 = 0;
const LAST: u8 = 1;

pub fn pieces(parcel: &str) -> impl Iterator<Item = Vec<u8>> {
    let count = parcel.len().div_ceil(PIECE);
    let tagged =
        move |(piece, number): (&[u8], _)| [&[if number == count { LAST } else { MORE }], piece].concat();
    parcel.as_bytes().chunks(PIECE).zip(1..).map(tagged)
}

pub fn is_piece(frame: &[u8]) -> bool {
    matches!(frame.first(), Some(&(MORE | LAST)))
}

#[derive(Debug, PartialEq, Eq)]
pub enum Assembled {
    NotYet,
    Whole(String),
    /// It is too large, or is no text.
    Refused,
}

#[derive(Default)]
pub struct Assembler(Vec<u8>);

impl Assembler {
    pub fn add(&mut self, piece: &[u8]) -> Assembled {
        self.0.extend(&piece[1..]);
        match piece[0] {
            _ if self.0.len() > LARGEST_PARCEL => Assembled::Refused,
            MORE => Assembled::NotYet,
            _ => String::from_utf8(std::mem::take(&mut self.0)).map_or(Assembled::Refused, Assembled::Whole),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn carry(parcel: &str) -> Option<Assembled> {
        let mut assembler = Assembler::default();
        pieces(parcel).map(|piece| assembler.add(&piece)).find(|it| *it != Assembled::NotYet)
    }

    #[test]
    fn a_parcel_arrives_whole_up_to_its_limit() {
        for parcel in ["x".into(), "x".repeat(PIECE), format!("x{}", "棋".repeat(PIECE))] {
            assert_eq!(carry(&parcel), Some(Assembled::Whole(parcel)));
        }
        assert_eq!(carry(&"x".repeat(LARGEST_PARCEL + 1)), Some(Assembled::Refused));
    }
}
