//! The kernels of `plain.rs` for the board. On 32-bit ARM stable Rust has no NEON intrinsics, and the
//! compiler's own vector code takes up to four times the instructions.

#![expect(unsafe_code, reason = "docs/engine.md gives the gain")]

use std::arch::asm;
use std::array::from_fn;

use super::{Description, LANES, Lanes, POINT_CEILING};

// These repeat instructions in Rust, not with the assembler's `.irp`: the compiler counts lines to know
// how long the code is, and would put constants out of reach.

/// Adds a column for each input to the sums in q8 to q15.
macro_rules! add_columns {
    ($($input:literal)*) => {
        concat!($(
            "vld1.16 {{d8-d11}}, [r0:256]!\n",
            "vld1.16 {{d12-d15}}, [r0:256]!\n",
            add_columns!($input times 8 9 10 11 12 13 14 15),
        )*)
    };
    ($input:literal times $($part:literal)*) => {
        concat!($("vmlal.s16 q", $part, ", d", $part, ", ", $input, "\n",)*)
    };
}

/// Clamps registers between q0 and q1.
macro_rules! activate {
    ($($q:literal)*) => {
        concat!($("vmax.s16 q", $q, ", q", $q, ", q0\n", "vmin.s16 q", $q, ", q", $q, ", q1\n",)*)
    };
}

/// Applies an instruction to q12 to q15, with these four registers.
macro_rules! combine {
    ($how:literal with $a:literal $b:literal $c:literal $d:literal) => {
        concat!(combine!($how 12 $a), combine!($how 13 $b), combine!($how 14 $c), combine!($how 15 $d))
    };
    ($how:literal $q:literal $other:literal) => {
        concat!($how, " q", $q, ", q", $q, ", q", $other, "\n")
    };
}

/// By columns, since NEON adds a scaled vector in one instruction.
pub struct Matrix([Lanes; LANES]);

impl Matrix {
    pub fn new(rows: &[Lanes]) -> Self {
        Self(from_fn(|column| Lanes(from_fn(|row| rows[row].0[column]))))
    }

    pub fn times(&self, input: &Lanes) -> [i32; LANES] {
        let mut sums = [0; LANES];
        // SAFETY: it reads the 32 columns and `input`, adds to the 32 `sums`, and names every register that
        // it changes. `Lanes` has the alignment that the loads claim.
        unsafe {
            asm!(
                "vldm {input}, {{d0-d7}}",
                "vldm {sums}, {{d16-d31}}",
                add_columns!("d0[0]" "d0[1]" "d0[2]" "d0[3]" "d1[0]" "d1[1]" "d1[2]" "d1[3]"),
                add_columns!("d2[0]" "d2[1]" "d2[2]" "d2[3]" "d3[0]" "d3[1]" "d3[2]" "d3[3]"),
                add_columns!("d4[0]" "d4[1]" "d4[2]" "d4[3]" "d5[0]" "d5[1]" "d5[2]" "d5[3]"),
                add_columns!("d6[0]" "d6[1]" "d6[2]" "d6[3]" "d7[0]" "d7[1]" "d7[2]" "d7[3]"),
                "vstm {sums}, {{d16-d31}}",
                input = in(reg) input,
                sums = in(reg) sums.as_mut_ptr(),
                inout("r0") self.0.as_ptr() => _,
                out("q4") _, out("q5") _, out("q6") _, out("q7") _,
                clobber_abi("C"),
                options(nostack, preserves_flags),
            );
        }
        sums
    }
}

#[inline(always)]
pub fn active_dot(point: &Lanes, factors: &Lanes) -> i32 {
    let sum;
    // SAFETY: it reads its two arguments, and names every register that it changes.
    unsafe {
        asm!(
            "vldm {point}, {{d16-d23}}",
            "vldm {factors}, {{d24-d31}}",
            "vmov.i16 q0, #0",
            "vmvn.i16 q1, #{above_ceiling}",
            activate!(8 9 10 11),
            "vmlal.s16 q0, d16, d24",
            "vmull.s16 q1, d17, d25",
            "vmlal.s16 q0, d18, d26",
            "vmlal.s16 q1, d19, d27",
            "vmlal.s16 q0, d20, d28",
            "vmlal.s16 q1, d21, d29",
            "vmlal.s16 q0, d22, d30",
            "vmlal.s16 q1, d23, d31",
            "vadd.i32 q0, q0, q1",
            "vadd.i32 d0, d0, d1",
            "vpadd.i32 d0, d0, d0",
            "vmov.32 {sum}, d0[0]",
            point = in(reg) point,
            factors = in(reg) factors,
            above_ceiling = const !POINT_CEILING as u16,
            sum = lateout(reg) sum,
            out("q0") _, out("q1") _,
            out("q8") _, out("q9") _, out("q10") _, out("q11") _,
            out("q12") _, out("q13") _, out("q14") _, out("q15") _,
            options(pure, readonly, nostack, preserves_flags),
        );
    }
    sum
}

#[inline(always)]
pub fn revise(old: &Lanes, lost: Description, won: Description, new: &mut Lanes, gain: &mut Lanes) {
    // SAFETY: it reads and writes whole `Lanes` as the references allow, and names every register that
    // it changes.
    unsafe {
        asm!(
            "vldm {old}, {{d16-d23}}",
            "vldm {won_black}, {{d24-d31}}",
            combine!("vadd.i16" with 8 9 10 11),
            "vldm {won_white}, {{d0-d7}}",
            combine!("vadd.i16" with 2 3 0 1),
            "vldm {lost_black}, {{d0-d7}}",
            combine!("vsub.i16" with 0 1 2 3),
            "vldm {lost_white}, {{d0-d7}}",
            combine!("vsub.i16" with 2 3 0 1),
            "vstm {new}, {{d24-d31}}",
            "vmov.i16 q0, #0",
            "vmvn.i16 q1, #{above_ceiling}",
            activate!(8 9 10 11 12 13 14 15),
            "vldm {gain}, {{d0-d7}}",
            combine!("vsub.i16" with 8 9 10 11),
            combine!("vadd.i16" with 0 1 2 3),
            "vstm {gain}, {{d24-d31}}",
            old = in(reg) old,
            won_black = in(reg) won.black,
            won_white = in(reg) won.white,
            lost_black = in(reg) lost.black,
            lost_white = in(reg) lost.white,
            new = in(reg) new,
            gain = in(reg) gain,
            above_ceiling = const !POINT_CEILING as u16,
            out("q0") _, out("q1") _, out("q2") _, out("q3") _,
            out("q8") _, out("q9") _, out("q10") _, out("q11") _,
            out("q12") _, out("q13") _, out("q14") _, out("q15") _,
            options(nostack, preserves_flags),
        );
    }
}
