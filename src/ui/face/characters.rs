//! The computer's opponents, from a chick to an owl, and the robot that keeps pace with its player.

use super::{DARK, PINK, Pen, WHITE, eyes, snout};
use crate::ui::gfx::Color;

const BEAK: Color = Color::hex(0xf08a1e);

pub fn robot(pen: &mut Pen) {
    let (joint, glow) = (Color::hex(0x8ca2b4), Color::hex(0x86f4dc));
    pen.fill(Color::hex(0x4fb8a4));
    pen.block([0, 100], [96, 68], 24, joint);
    pen.line([0, -70], [0, -44], 7, WHITE);
    pen.disc([0, -72], 11, Color::hex(0xffc93c));
    pen.block([0, 8], [156, 42], 14, joint.mix(DARK, 70));
    pen.block([0, 8], [130, 110], 38, WHITE);
    pen.block([0, 8], [104, 76], 28, Color::hex(0x263444));
    pen.mirrored(|pen| pen.block([24, -2], [15, 24], 7, glow));
    pen.curve([[-14, 23], [0, 35], [14, 23]], 6, glow);
}

pub fn chick(pen: &mut Pen) {
    let down = Color::hex(0xffd83e);
    pen.fill(Color::hex(0x9ed4f4));
    pen.line([0, -48], [2, -74], 11, down);
    pen.mirrored(|pen| pen.line([4, -48], [19, -66], 10, down));
    pen.disc([0, 12], 66, down);
    pen.mirrored(|pen| pen.disc([42, 20], 11, down.mix(PINK, 200)));
    eyes(pen, [26, -2], 8);
    pen.triangle([[-15, 14], [15, 14], [0, 3]], BEAK);
    pen.triangle([[-15, 14], [15, 14], [0, 29]], BEAK.mix(DARK, 30));
    // It is still in its shell.
    pen.slice([0, 40], 72, [62, 100], WHITE);
    for x in [-51, -17, 17, 51] {
        pen.triangle([[x - 18, 63], [x + 18, 63], [x, 42]], WHITE);
    }
}

pub fn rabbit(pen: &mut Pen) {
    pen.fill(Color::hex(0xf5a8b8));
    pen.disc([0, 146], 70, Color::hex(0x4f86cc));
    pen.mirrored(|pen| {
        pen.line([22, -20], [31, -72], 32, WHITE);
        pen.line([24, -32], [31, -71], 14, PINK);
    });
    pen.block([0, 28], [124, 106], 52, WHITE);
    pen.mirrored(|pen| pen.disc([41, 42], 10, WHITE.mix(PINK, 150)));
    eyes(pen, [26, 20], 8);
    snout(pen, 38, PINK);
}

pub fn fox(pen: &mut Pen) {
    let fur = Color::hex(0xe9722a);
    pen.fill(Color::hex(0x9fd09a));
    pen.disc([0, 138], 68, fur.mix(DARK, 40));
    pen.mirrored(|pen| {
        pen.triangle([[8, -38], [56, -80], [64, -4]], fur);
        pen.triangle([[28, -40], [50, -60], [54, -24]], DARK);
    });
    pen.slice([0, 16], 66, [-52, 18], fur);
    pen.triangle([[-82, 16], [82, 16], [0, 74]], WHITE);
    pen.mirrored(|pen| pen.triangle([[58, -14], [82, 16], [40, 16]], fur));
    pen.triangle([[-28, 15], [28, 15], [0, 58]], fur);
    pen.disc([0, 56], 10, DARK);
    eyes(pen, [29, 4], 8);
    pen.mirrored(|pen| pen.line([20, -12], [38, -15], 4, DARK));
}

pub fn tiger(pen: &mut Pen) {
    let fur = Color::hex(0xf6a52a);
    pen.fill(Color::hex(0xc4503e));
    pen.disc([0, 138], 78, fur.mix(DARK, 40));
    pen.mirrored(|pen| {
        pen.disc([50, -48], 21, fur);
        pen.disc([50, -48], 11, DARK);
    });
    pen.block([0, 8], [144, 128], 60, fur);
    // The stripes on its brow spell 王, "king".
    for (y, reach) in [(-44, 15), (-33, 11), (-22, 17)] {
        pen.line([-reach, y], [reach, y], 5, DARK);
    }
    pen.line([0, -44], [0, -22], 5, DARK);
    pen.mirrored(|pen| {
        pen.triangle([[72, 0], [72, 13], [48, 9]], DARK);
        pen.triangle([[71, 21], [66, 34], [48, 24]], DARK);
        pen.disc([15, 42], 22, WHITE);
        pen.line([20, -6], [40, -12], 5, DARK);
    });
    eyes(pen, [29, 6], 8);
    snout(pen, 28, DARK);
}

pub fn owl(pen: &mut Pen) {
    let (feathers, disc) = (Color::hex(0x8c6a52), Color::hex(0xf0e0c4));
    pen.fill(Color::hex(0x3c3c78));
    pen.mirrored(|pen| pen.triangle([[16, -46], [64, -70], [64, -10]], feathers));
    pen.block([0, 44], [140, 200], 62, feathers);
    pen.disc([0, 106], 52, disc);
    pen.mirrored(|pen| pen.disc([30, 2], 34, disc));
    pen.mirrored(|pen| {
        pen.disc([29, 3], 20, Color::hex(0xf6bc34));
        pen.curve([[8, -16], [32, -36], [68, -30]], 10, WHITE);
        pen.curve([[4, 74], [14, 86], [24, 74]], 4, feathers);
    });
    eyes(pen, [29, 3], 12);
    pen.triangle([[-11, 20], [11, 20], [0, 46]], BEAK);
}
