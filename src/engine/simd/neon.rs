//! The kernels for the board. On 32-bit ARM stable Rust has no NEON intrinsics, and the
//! compiler's own vector code takes up to four times the instructions.

#![expect(unsafe_code, reason = "docs/engine.md gives the gain")]

use std::arch::asm;
use std::array::from_fn;

use super::kernels::{Kernels, Matrix};
use super::vector::{LANES, Vector};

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

/// Applies an instruction to q12 to q15, with these four registers.
macro_rules! combine {
    ($how:literal with $a:literal $b:literal $c:literal $d:literal) => {
        concat!(combine!($how 12 $a), combine!($how 13 $b), combine!($how 14 $c), combine!($how 15 $d))
    };
    ($how:literal $q:literal $other:literal) => {
        concat!($how, " q", $q, ", q", $q, ", q", $other, "\n")
    };
}

/// With a point's old lanes in q8 to q11 and its new ones in q12 to q15: stores both, and updates the sum.
macro_rules! store_and_count {
    () => {
        concat!(
            "vstm {saved}, {{d16-d23}}\n",
            "vstm {point}, {{d24-d31}}\n",
            "vmov.i16 q0, #0\n",
            store_and_count!(active 8 9 10 11 12 13 14 15),
            "vldm {sum}, {{d0-d7}}\n",
            combine!("vsub.i16" with 8 9 10 11),
            combine!("vadd.i16" with 0 1 2 3),
            "vstm {sum}, {{d24-d31}}",
        )
    };
    (active $($q:literal)*) => {
        concat!($(combine!("vmax.s16" $q 0),)* $(combine!("vqrdmulh.s16" $q $q),)*)
    };
}

#[derive(Clone, Copy)]
pub struct Neon;

impl Kernels for Neon {
    const SKIPS_IDLE_POINTS: bool = true;

    /// By columns, since NEON adds a scaled vector in one instruction.
    fn arrange(self, rows: &[Vector]) -> Matrix {
        Matrix(from_fn(|column| Vector(from_fn(|row| rows[row].0[column]))))
    }

    fn times(self, matrix: &Matrix, input: &Vector) -> [i32; LANES] {
        let mut sums = [0; LANES];
        // SAFETY: it reads the 32 columns and `input`, adds to the 32 `sums`, and names every register that
        // it changes. `Vector` has the alignment that the loads claim.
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
                inout("r0") matrix.0.as_ptr() => _,
                out("q4") _, out("q5") _, out("q6") _, out("q7") _,
                clobber_abi("C"),
                options(nostack, preserves_flags),
            );
        }
        sums
    }

    #[inline(always)]
    fn floored_dot(self, point: &Vector, floor: &Vector, factors: &Vector) -> i32 {
        let sum;
        // SAFETY: it reads its three arguments, and names every register that it changes.
        unsafe {
            asm!(
                "vldm {point}, {{d24-d31}}",
                "vldm {floor}, {{d16-d23}}",
                combine!("vmax.s16" with 8 9 10 11),
                "vldm {factors}, {{d16-d23}}",
                "vmull.s16 q0, d16, d24",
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
                floor = in(reg) floor,
                factors = in(reg) factors,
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
    fn raise(self, point: &mut Vector, by: &Vector, saved: &mut Vector, sum: &mut Vector) {
        // SAFETY: it reads and writes whole vectors as the references allow, and names every register that
        // it changes.
        unsafe {
            asm!(
                "vldm {point}, {{d16-d23}}",
                "vldm {by}, {{d24-d31}}",
                combine!("vadd.i16" with 8 9 10 11),
                store_and_count!(),
                point = in(reg) point,
                by = in(reg) by,
                saved = in(reg) saved,
                sum = in(reg) sum,
                out("q0") _, out("q1") _, out("q2") _, out("q3") _,
                out("q8") _, out("q9") _, out("q10") _, out("q11") _,
                out("q12") _, out("q13") _, out("q14") _, out("q15") _,
                options(nostack, preserves_flags),
            );
        }
    }

    #[inline(always)]
    fn revise(self, point: &mut Vector, [lost, won]: [&Vector; 2], saved: &mut Vector, sum: &mut Vector) {
        // SAFETY: as for `raise`.
        unsafe {
            asm!(
                "vldm {point}, {{d16-d23}}",
                "vldm {won}, {{d24-d31}}",
                "vldm {lost}, {{d0-d7}}",
                combine!("vadd.i16" with 8 9 10 11),
                combine!("vsub.i16" with 0 1 2 3),
                store_and_count!(),
                point = in(reg) point,
                won = in(reg) won,
                lost = in(reg) lost,
                saved = in(reg) saved,
                sum = in(reg) sum,
                out("q0") _, out("q1") _, out("q2") _, out("q3") _,
                out("q8") _, out("q9") _, out("q10") _, out("q11") _,
                out("q12") _, out("q13") _, out("q14") _, out("q15") _,
                options(nostack, preserves_flags),
            );
        }
    }

    #[inline(always)]
    fn restore(self, point: &mut Vector, saved: &Vector) {
        // SAFETY: as for `raise`.
        unsafe {
            asm!(
                "vldm {saved}, {{d16-d23}}",
                "vstm {point}, {{d16-d23}}",
                point = in(reg) point,
                saved = in(reg) saved,
                out("q8") _, out("q9") _, out("q10") _, out("q11") _,
                options(nostack, preserves_flags),
            );
        }
    }
}
