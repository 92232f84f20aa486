//! The kernels of `plain.rs` for the board. On 32-bit ARM stable Rust has no NEON intrinsics, and the
//! compiler's own vector code takes up to four times the instructions.

#![expect(unsafe_code, reason = "docs/engine.md gives the gain")]

use std::arch::asm;
use std::array::from_fn;

use super::{Description, LANES, Lanes, POINT_CEILING};

/// By columns, since NEON adds a scaled vector in one instruction.
pub struct Matrix([Lanes; LANES]);

impl Matrix {
    pub fn new(rows: &[Lanes]) -> Self {
        Self(from_fn(|column| Lanes(from_fn(|row| rows[row].0[column]))))
    }

    pub fn times(&self, input: &Lanes) -> [i32; LANES] {
        let mut sums = [0; LANES];
        // SAFETY: it reads the 32 columns and `input`, writes the 32 `sums`, and names every register that
        // it changes. `Lanes` has the alignment that the loads claim.
        unsafe {
            asm!(
                "vldm {input}, {{d0-d7}}",
                ".irp sum, q8, q9, q10, q11, q12, q13, q14, q15",
                r"  vmov.i32 \sum, #0",
                ".endr",
                ".irp four_inputs, d0, d1, d2, d3, d4, d5, d6, d7",
                ".irp place, 0, 1, 2, 3",
                "  vld1.16 {{d8-d11}}, [r0:256]!",
                "  vld1.16 {{d12-d15}}, [r0:256]!",
                "  .irp quarter, 8, 9, 10, 11, 12, 13, 14, 15",
                r"    vmlal.s16 q\quarter, d\quarter, \four_inputs[\place]",
                "  .endr",
                ".endr",
                ".endr",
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
            ".irp lanes, q8, q9, q10, q11",
            r"  vmax.s16 \lanes, \lanes, q0",
            r"  vmin.s16 \lanes, \lanes, q1",
            ".endr",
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
            // Adds four registers to q12 to q15, or subtracts them.
            ".macro combine how, first, second, third, fourth",
            r"  \how q12, q12, \first",
            r"  \how q13, q13, \second",
            r"  \how q14, q14, \third",
            r"  \how q15, q15, \fourth",
            ".endm",
            "vldm {old}, {{d16-d23}}",
            "vldm {won_black}, {{d24-d31}}",
            "combine vadd.i16, q8, q9, q10, q11",
            "vldm {won_white}, {{d0-d7}}",
            "combine vadd.i16, q2, q3, q0, q1",
            "vldm {lost_black}, {{d0-d7}}",
            "combine vsub.i16, q0, q1, q2, q3",
            "vldm {lost_white}, {{d0-d7}}",
            "combine vsub.i16, q2, q3, q0, q1",
            "vstm {new}, {{d24-d31}}",
            "vmov.i16 q0, #0",
            "vmvn.i16 q1, #{above_ceiling}",
            ".irp lanes, q8, q9, q10, q11, q12, q13, q14, q15",
            r"  vmax.s16 \lanes, \lanes, q0",
            r"  vmin.s16 \lanes, \lanes, q1",
            ".endr",
            "vldm {gain}, {{d0-d7}}",
            "combine vsub.i16, q8, q9, q10, q11",
            "combine vadd.i16, q0, q1, q2, q3",
            "vstm {gain}, {{d24-d31}}",
            ".purgem combine",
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
