//! The row of numbers in which the network does all its work.

/// Numbers that describe a point: half from one colour's side, half from the other's.
pub const LANES: usize = 32;
pub const HALF: usize = LANES / 2;

/// Aligned so that it is one cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Vector(pub [i16; LANES]);

impl Vector {
    pub const ZERO: Self = Self([0; LANES]);

    /// Wide sums, shifted down and cut to fit.
    #[inline(always)]
    pub fn narrowed(sums: &[i32; LANES], shift: u32) -> Self {
        let mut lanes = Self::ZERO;
        for (lane, sum) in lanes.0.iter_mut().zip(sums) {
            *lane = (sum >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        lanes
    }

    #[inline(always)]
    pub fn zip(&self, other: &Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        let mut lanes = *self;
        for (lane, &other) in lanes.0.iter_mut().zip(&other.0) {
            *lane = combine(*lane, other);
        }
        lanes
    }

    #[inline(always)]
    pub fn plus(&self, other: &Self) -> Self {
        self.zip(other, i16::wrapping_add)
    }

    #[inline(always)]
    pub fn swap_halves(&self) -> Self {
        Self(swap_halves(&self.0))
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> i32 {
        self.0.iter().zip(&other.0).map(|(&a, &b)| i32::from(a) * i32::from(b)).fold(0, i32::wrapping_add)
    }
}

/// From one colour's half first to the other's.
#[inline(always)]
pub fn swap_halves<T: Copy>(lanes: &[T; LANES]) -> [T; LANES] {
    let mut swapped = *lanes;
    swapped[..HALF].copy_from_slice(&lanes[HALF..]);
    swapped[HALF..].copy_from_slice(&lanes[..HALF]);
    swapped
}

/// What a square is divided by, as by the processors' rounding multiplications.
pub const SQUARE_DIVISOR: i32 = 1 << 15;

/// A squared ReLU, so that two lines which cross count for more than the two apart.
#[inline(always)]
pub fn active(lane: i16) -> i16 {
    ((i32::from(lane.max(0)).pow(2) + SQUARE_DIVISOR / 2) >> SQUARE_DIVISOR.ilog2()) as i16
}
