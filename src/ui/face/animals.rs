//! For players who would rather be an animal.

use super::{DARK, PINK, Pen, WHITE, eyes, snout};
use crate::ui::gfx::Color;

pub const ALL: [fn(&mut Pen); 5] = [panda, cat, bear, frog, penguin];

fn panda(pen: &mut Pen) {
    pen.fill(Color::hex(0x8ccf8a));
    pen.disc([0, 136], 76, DARK);
    pen.mirrored(|pen| pen.disc([48, -46], 23, DARK));
    pen.block([0, 8], [140, 124], 60, WHITE);
    pen.mirrored(|pen| {
        pen.line([26, -2], [33, 9], 32, DARK);
        pen.disc([26, 0], 6, WHITE);
    });
    snout(pen, 28, DARK);
}

fn cat(pen: &mut Pen) {
    let fur = Color::hex(0x9aa0ae);
    pen.fill(Color::hex(0xffd9a8));
    pen.disc([0, 136], 70, fur.mix(DARK, 40));
    pen.mirrored(|pen| {
        pen.triangle([[12, -40], [58, -76], [66, -6]], fur);
        pen.triangle([[30, -40], [52, -58], [56, -24]], PINK);
    });
    pen.block([0, 12], [138, 114], 55, fur);
    pen.mirrored(|pen| {
        pen.disc([13, 37], 19, WHITE);
        pen.line([44, 26], [80, 20], 3, DARK);
        pen.line([44, 36], [78, 42], 3, DARK);
    });
    eyes(pen, [29, 4], 9);
    snout(pen, 24, PINK);
}

fn bear(pen: &mut Pen) {
    let (fur, muzzle) = (Color::hex(0xa86c40), Color::hex(0xf0d0a4));
    pen.fill(Color::hex(0xb4dcf6));
    pen.disc([0, 136], 76, fur.mix(DARK, 40));
    pen.mirrored(|pen| {
        pen.disc([48, -46], 23, fur);
        pen.disc([48, -46], 12, muzzle);
    });
    pen.block([0, 8], [136, 124], 60, fur);
    pen.block([0, 34], [62, 50], 24, muzzle);
    eyes(pen, [29, -2], 8);
    snout(pen, 24, DARK);
}

fn frog(pen: &mut Pen) {
    let skin = Color::hex(0x62b456);
    pen.fill(Color::hex(0xfff0a0));
    pen.disc([0, 136], 72, skin.mix(DARK, 40));
    pen.block([0, 20], [150, 100], 49, skin);
    pen.mirrored(|pen| {
        pen.disc([36, -32], 29, skin);
        pen.disc([36, -32], 19, WHITE);
        pen.disc([54, 20], 10, PINK);
    });
    eyes(pen, [34, -31], 10);
    pen.curve([[-34, 24], [0, 56], [34, 24]], 6, DARK);
}

fn penguin(pen: &mut Pen) {
    let back = Color::hex(0x323c58);
    pen.fill(Color::hex(0xf6c4dc));
    pen.block([0, 40], [138, 216], 68, back);
    pen.mirrored(|pen| {
        pen.line([24, -10], [22, 100], 62, WHITE);
    });
    pen.mirrored(|pen| pen.disc([38, 22], 9, PINK));
    eyes(pen, [24, -2], 8);
    pen.triangle([[-15, 14], [15, 14], [0, 34]], Color::hex(0xf59a23));
    pen.curve([[-64, 56], [0, 76], [64, 56]], 22, Color::hex(0xe2443c));
}
