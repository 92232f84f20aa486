//! One for each chapter of the path, in its order.

use super::{BLUE, BROWN, DARK, GREEN, Pen, RED, WHITE, YELLOW};
use crate::ui::gfx::Color;

const ORANGE: Color = Color::hex(0xf58a2a);
const PINK: Color = Color::hex(0xf582ae);
const PURPLE: Color = Color::hex(0x8a56cc);

const SKY: Color = Color::hex(0xb4e0f8);
const MINT: Color = Color::hex(0xc4ecc0);
const PEACH: Color = Color::hex(0xffe0c8);
const NIGHT: Color = Color::hex(0x343c78);

type Drawing = fn(&mut Pen);

/// Each with its background.
const ALL: [(Color, Drawing); 20] = [
    (SKY, sun),
    (MINT, flower),
    (PEACH, apple),
    (SKY, fish),
    (PEACH, balloons),
    (MINT, mushroom),
    (NIGHT, moon),
    (SKY, boat),
    (MINT, ladybird),
    (SKY, rainbow),
    (PURPLE, ice_cream),
    (PEACH, house),
    (YELLOW, watermelon),
    (SKY, kite),
    (BLUE, snowman),
    (MINT, butterfly),
    (NIGHT, rocket),
    (PEACH, lantern),
    (PURPLE, crown),
    (RED, trophy),
];

pub fn draw(number: u8, pen: &mut Pen) {
    let (background, drawing) = ALL[usize::from(number) % ALL.len()];
    pen.fill(background);
    drawing(pen);
}

fn smile(pen: &mut Pen, y: i32) {
    pen.mirrored(|pen| pen.disc([14, y - 6], 5, DARK));
    pen.curve([[-12, y + 9], [0, y + 21], [12, y + 9]], 5, DARK);
}

fn sun(pen: &mut Pen) {
    for [x, y] in [[0, 76], [54, 54], [76, 0], [54, -54]] {
        pen.line([x, y], [-x, -y], 14, ORANGE);
    }
    pen.disc([0, 0], 54, SKY);
    pen.disc([0, 0], 47, YELLOW);
    smile(pen, 0);
}

fn flower(pen: &mut Pen) {
    pen.line([0, 20], [0, 100], 10, GREEN);
    pen.mirrored(|pen| {
        pen.line([8, 80], [34, 64], 16, GREEN);
        for petal in [[0, -54], [38, -26], [24, 18]] {
            pen.disc(petal, 27, PINK);
        }
    });
    pen.disc([0, -14], 29, YELLOW);
    smile(pen, -16);
}

fn apple(pen: &mut Pen) {
    pen.line([0, -30], [-6, -66], 9, BROWN);
    pen.line([12, -56], [34, -66], 20, GREEN);
    pen.mirrored(|pen| pen.block([20, 14], [86, 112], 43, RED));
    smile(pen, 14);
}

fn fish(pen: &mut Pen) {
    pen.triangle([[24, 4], [78, -34], [78, 42]], RED);
    pen.triangle([[-30, -26], [8, -58], [20, -20]], RED);
    pen.block([-12, 4], [116, 82], 41, ORANGE);
    pen.curve([[0, -30], [16, 4], [0, 38]], 11, WHITE);
    pen.disc([-40, -4], 7, DARK);
    pen.ring([-50, -56], 8, 4, WHITE);
}

fn balloons(pen: &mut Pen) {
    for (centre, color) in [([-40, -10], BLUE), ([40, -10], GREEN), ([0, -42], RED)] {
        pen.line(centre, [0, 84], 4, BROWN);
        pen.block(centre, [62, 74], 31, color);
        pen.disc([centre[0] - 12, centre[1] - 16], 6, WHITE);
    }
}

fn mushroom(pen: &mut Pen) {
    pen.block([0, 36], [64, 76], 24, WHITE);
    pen.slice([0, 6], 74, [-70, 8], RED);
    for (spot, radius) in [([-40, -16], 12), ([0, -42], 14), ([38, -18], 11)] {
        pen.disc(spot, radius, WHITE);
    }
    smile(pen, 36);
}

fn moon(pen: &mut Pen) {
    pen.disc([-4, 2], 66, YELLOW);
    pen.disc([28, -18], 54, NIGHT);
    for (star, radius) in [([30, -22], 9), ([62, -2], 6), ([38, -58], 5)] {
        pen.disc(star, radius, WHITE);
    }
}

fn boat(pen: &mut Pen) {
    pen.triangle([[-4, -76], [-4, 18], [-60, 18]], WHITE);
    pen.triangle([[6, -56], [6, 18], [54, 18]], YELLOW);
    pen.slice([0, -6], 76, [26, 66], RED);
    for x in [-66, -22, 22, 66] {
        pen.disc([x, 88], 34, BLUE);
    }
}

fn ladybird(pen: &mut Pen) {
    pen.mirrored(|pen| pen.line([10, -56], [28, -78], 5, DARK));
    pen.disc([0, -38], 30, DARK);
    pen.disc([0, 16], 58, RED);
    pen.line([0, -40], [0, 71], 5, DARK);
    pen.mirrored(|pen| {
        pen.disc([12, -53], 5, WHITE);
        pen.disc([28, -4], 12, DARK);
        pen.disc([26, 36], 10, DARK);
    });
}

fn rainbow(pen: &mut Pen) {
    for (radius, color) in [(80, RED), (67, YELLOW), (54, GREEN), (41, BLUE), (28, SKY)] {
        pen.slice([0, 26], radius, [-60, 26], color);
    }
    pen.mirrored(|pen| {
        pen.line([32, 38], [70, 38], 28, WHITE);
        pen.disc([52, 26], 19, WHITE);
    });
}

fn ice_cream(pen: &mut Pen) {
    pen.triangle([[-36, 0], [36, 0], [0, 88]], Color::hex(0xe8b464));
    pen.disc([0, -26], 41, PINK);
    pen.line([-32, 0], [32, 0], 24, PINK);
    pen.disc([0, -72], 12, RED);
    smile(pen, -24);
}

fn house(pen: &mut Pen) {
    pen.block([0, 96], [200, 70], 0, GREEN);
    pen.block([36, -44], [18, 40], 2, BROWN);
    pen.block([0, 28], [104, 76], 2, WHITE);
    pen.triangle([[-74, -6], [74, -6], [0, -72]], RED);
    pen.block([-20, 42], [28, 48], 4, BROWN);
    pen.block([24, 24], [28, 28], 4, BLUE);
}

fn watermelon(pen: &mut Pen) {
    for (radius, color) in [(82, GREEN), (70, WHITE), (63, RED)] {
        pen.slice([0, -24], radius, [-24, 60], color);
    }
    for [x, y] in [[-36, -6], [-14, 14], [14, 14], [36, -6], [0, -10]] {
        pen.line([x, y], [x, y + 5], 8, DARK);
    }
}

fn kite(pen: &mut Pen) {
    pen.curve([[0, 40], [-4, 84], [50, 68]], 5, BROWN);
    for (corner, tip, color) in [(-52, -82, RED), (52, -82, YELLOW), (-52, 46, GREEN), (52, 46, BLUE)] {
        pen.triangle([[0, -30], [corner, -30], [0, tip]], color);
    }
    pen.disc([10, 68], 8, RED);
    pen.disc([38, 71], 8, PURPLE);
}

fn snowman(pen: &mut Pen) {
    pen.disc([0, 52], 50, WHITE);
    pen.disc([0, -20], 37, WHITE);
    pen.line([-30, 14], [30, 14], 14, RED);
    pen.line([22, 14], [28, 42], 13, RED);
    pen.block([0, -68], [44, 32], 4, DARK);
    pen.line([-34, -52], [34, -52], 9, DARK);
    pen.mirrored(|pen| pen.disc([14, -28], 5, DARK));
    pen.triangle([[-3, -20], [-3, -8], [28, -11]], ORANGE);
}

fn butterfly(pen: &mut Pen) {
    pen.mirrored(|pen| {
        pen.disc([32, 34], 28, PINK);
        pen.disc([40, -18], 37, PURPLE);
        pen.disc([44, -20], 14, YELLOW);
        pen.disc([34, 38], 9, WHITE);
        pen.line([2, -40], [16, -72], 4, DARK);
    });
    pen.line([0, -36], [0, 46], 16, DARK);
}

fn rocket(pen: &mut Pen) {
    pen.triangle([[-18, 46], [18, 46], [0, 92]], YELLOW);
    pen.mirrored(|pen| pen.triangle([[22, 0], [56, 58], [20, 42]], RED));
    pen.block([0, 2], [56, 96], 14, WHITE);
    pen.triangle([[-28, -36], [28, -36], [0, -86]], RED);
    pen.disc([0, -6], 15, BLUE);
    for star in [[-60, -34], [58, -46], [72, 8]] {
        pen.disc(star, 5, YELLOW);
    }
}

fn lantern(pen: &mut Pen) {
    pen.line([0, -100], [0, 60], 5, BROWN);
    pen.block([0, -8], [54, 116], 5, ORANGE);
    pen.block([0, -8], [130, 94], 47, RED);
    pen.mirrored(|pen| pen.curve([[16, -52], [56, -8], [16, 36]], 4, YELLOW));
    pen.line([0, -52], [0, 36], 4, YELLOW);
    pen.block([0, 74], [18, 30], 5, RED);
}

fn crown(pen: &mut Pen) {
    pen.mirrored(|pen| {
        pen.triangle([[64, -34], [52, 40], [0, 30]], YELLOW);
        pen.disc([64, -36], 10, WHITE);
    });
    pen.triangle([[0, -58], [-40, 36], [40, 36]], YELLOW);
    pen.disc([0, -58], 11, WHITE);
    pen.block([0, 42], [110, 24], 8, ORANGE);
    pen.disc([0, 8], 11, RED);
}

fn trophy(pen: &mut Pen) {
    pen.mirrored(|pen| pen.ring([48, -28], 20, 9, YELLOW));
    pen.block([0, -44], [92, 36], 4, YELLOW);
    pen.slice([0, -28], 46, [-28, 20], YELLOW);
    pen.block([0, 32], [18, 40], 0, YELLOW);
    pen.block([0, 58], [74, 22], 6, WHITE);
    smile(pen, -28);
}
