//! What a stone on a point would make, all four lines together.

use std::sync::OnceLock;

use super::shape::{ColourRole, RowKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    Three,
    DoubleThree,
    Four,
    FourThree,
    /// Two ways to five.
    OpenFour,
    Five,
}

/// Indexed by four rows of three bits.
pub type ThreatTable = [Threat; 4096];

impl Threat {
    pub const COUNT: usize = 7;

    /// A certain foul is no threat. One that depends on other points is left to `SearchBoard::is_foul`.
    fn of(rows: [RowKind; 4], restricted: bool) -> Self {
        let count = |row| rows.iter().filter(|&&other| other == row).count();
        let (threes, open) = (count(RowKind::Three), count(RowKind::OpenFour));
        match count(RowKind::Four) + open + 2 * count(RowKind::TwoFours) {
            _ if count(RowKind::Five) > 0 => Self::Five,
            fours if restricted && (fours > 1 || count(RowKind::Overline) > 0) => Self::None,
            0 => [Self::None, Self::Three, Self::DoubleThree][threes.min(2)],
            1 if open == 0 => [Self::Four, Self::FourThree][threes.min(1)],
            _ => Self::OpenFour,
        }
    }

    pub fn table(role: ColourRole) -> &'static ThreatTable {
        static BUILT: [OnceLock<Box<ThreatTable>>; 2] = [const { OnceLock::new() }; 2];
        let restricted = role == ColourRole::Restricted;
        BUILT[usize::from(restricted)].get_or_init(|| {
            let mut table = super::boxed(Self::None);
            for (rows, threat) in table.iter_mut().enumerate() {
                *threat = Self::of([0, 3, 6, 9].map(|shift| RowKind::from_bits(rows >> shift)), restricted);
            }
            table
        })
    }
}

/// How many points have each threat above `Threat::None`, in one word that can stay in a register.
#[derive(Clone, Copy, Default)]
pub struct Counts(u64);

impl Counts {
    /// Enough for every point of the largest board.
    const BITS: u32 = 10;
    const ONE: [u64; Threat::COUNT] = [0, 1, 1 << 10, 1 << 20, 1 << 30, 1 << 40, 1 << 50];

    #[inline(always)]
    pub fn replace(&mut self, old: Threat, new: Threat) {
        self.0 = self.0 + Self::ONE[new as usize] - Self::ONE[old as usize];
    }

    /// Not for `Threat::None`, which has no count.
    #[inline(always)]
    pub fn of(self, threat: Threat) -> u16 {
        (self.0 >> Self::ONE[threat as usize].ilog2()) as u16 % (1 << Self::BITS)
    }

    /// The strongest threat that any point has, as a number.
    pub fn strongest(self) -> usize {
        (u64::BITS - self.0.leading_zeros()).div_ceil(Self::BITS) as usize
    }
}
