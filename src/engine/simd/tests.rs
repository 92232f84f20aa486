//! This processor's kernels against the plain loops.

use std::array::from_fn;

use fastrand::Rng;

use super::*;

fn random(rng: &mut Rng) -> Vector {
    Vector(from_fn(|_| rng.i16(..)))
}

fn sums_and_dots(kernels: impl Kernels, rng: &mut Rng) -> ([i32; LANES], i32) {
    let rows: [Vector; LANES] = from_fn(|_| random(rng));
    let [input, floor, factors] = from_fn(|_| random(rng));
    (kernels.times(&kernels.arrange(&rows), &input), kernels.floored_dot(&input, &floor, &factors))
}

fn updates(kernels: impl Kernels, rng: &mut Rng) -> [Vector; 5] {
    let [mut point, by, lost, won, mut sum] = from_fn(|_| random(rng));
    let [mut first, mut second, mut restored] = [Vector::ZERO; 3];
    kernels.raise(&mut point, &by, &mut first, &mut sum);
    kernels.revise(&mut point, [&lost, &won], &mut second, &mut sum);
    kernels.restore(&mut restored, &second);
    [point, sum, first, second, restored]
}

fn search(kernels: impl Kernels, rng: &mut Rng) -> u32 {
    let blocks: Vec<Block> = (0..rng.usize(..12)).map(|_| from_fn(|_| rng.i32(-999..999))).collect();
    kernels.largest_difference(&blocks, rng.i32(-1200..1200))
}

fn answers(kernels: impl Kernels, seed: u64) -> (([i32; LANES], i32), [Vector; 5], u32) {
    let rng = &mut Rng::with_seed(seed);
    (sums_and_dots(kernels, rng), updates(kernels, rng), search(kernels, rng))
}

/// The kernels are named, since `with_kernels` may choose the plain ones, which always agree with themselves.
#[test]
fn every_kernel_gives_the_plain_answer() {
    #[cfg(neon)]
    let kernels = neon::Neon;
    #[cfg(not(neon))]
    let Some(kernels) = avx2::Avx2::detect() else { return eprintln!("skipped: this processor has no AVX2") };
    for seed in 0..200 {
        assert_eq!(answers(kernels, seed), answers(Plain, seed), "seed {seed}");
    }
}

#[test]
fn the_sum_counts_the_square_of_what_is_above_zero() {
    let (mut point, mut saved, mut sum) =
        (Vector(from_fn(|lane| 1024 * (lane as i16 - 2))), Vector::ZERO, Vector::ZERO);
    with_kernels!(|kernels| kernels.raise(&mut point, &Vector([-1024; LANES]), &mut saved, &mut sum));
    assert_eq!((&point.0[..3], &saved.0[..3]), (&[-3072, -2048, -1024][..], &[-2048, -1024, 0][..]));
    assert_eq!(sum.0[..6], [0, 0, 0, -32, 32 - 128, 128 - 288]);
}
