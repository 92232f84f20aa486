//! Pictures that stand in for words on the path, and its stickers.

mod stickers;

use super::face::Pen;
use super::theme;
use crate::ui::gfx::{Color, Sprite};

const DARK: Color = Color::hex(0x2a2228);
const WHITE: Color = Color::hex(0xfffcf4);
const RED: Color = Color::hex(0xe2443c);
const YELLOW: Color = Color::hex(0xffd23e);
const BLUE: Color = Color::hex(0x2f7fd0);
const GREEN: Color = Color::hex(0x3fa856);
const BROWN: Color = Color::hex(0x8a5524);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// It points up, from [`Self::FINGERTIP`].
    Hand,
    /// The same with x and y exchanged, so that it points left.
    SideHand,
    Eye,
    Sword,
    Shield,
    Bulb,
    Gift,
    Tick,
    Play,
    Back,
    /// A higher number than there are stickers starts again from the first.
    Sticker(u8),
}

impl Picture {
    /// From the middle of the hand's picture, in hundredths of its side.
    pub const FINGERTIP: (i32, i32) = (-9, -46);

    pub(super) fn sprite(self, side: i32) -> Sprite {
        let mut sheet = Pen::new(side);
        let pen = &mut sheet;
        match self {
            Self::Hand => hand(pen, |upright| upright),
            Self::SideHand => hand(pen, |[x, y]| [y, x]),
            Self::Eye => eye(pen),
            Self::Sword => sword(pen),
            Self::Shield => shield(pen),
            Self::Bulb => bulb(pen),
            Self::Gift => gift(pen),
            Self::Tick => {
                pen.fill(theme::NOTED);
                pen.line([-44, 4], [-14, 36], 24, WHITE);
                pen.line([-14, 36], [44, -32], 24, WHITE);
            }
            Self::Play => pen.triangle([[-52, -76], [-52, 76], [80, 0]], theme::TEXT),
            Self::Back => {
                for end in [[-8, -56], [68, 0], [-8, 56]] {
                    pen.line([-64, 0], end, 22, theme::TEXT);
                }
            }
            Self::Sticker(number) => stickers::draw(number, pen),
        }
        sheet.finish()
    }
}

/// White with a dark edge, so that it shows on wood, stones and buttons alike.
fn hand(pen: &mut Pen, turn: fn([i32; 2]) -> [i32; 2]) {
    for (edge, color) in [(12, DARK), (0, WHITE)] {
        pen.line(turn([-18, -74]), turn([-18, 20]), 28 + edge, color);
        pen.line(turn([-58, 8]), turn([-26, 52]), 27 + edge, color);
        for knuckle in [[9, -14], [34, -7], [57, 4]] {
            pen.line(turn(knuckle), turn([knuckle[0] - 4, 34]), 26 + edge, color);
        }
        pen.block(turn([14, 42]), turn([100 + edge, 72 + edge]), 32 + edge / 2, color);
    }
    for [x, y] in [[-4, -18], [22, -14], [46, -4]] {
        pen.line(turn([x, y]), turn([x, y + 22]), 4, DARK);
    }
}

fn eye(pen: &mut Pen) {
    for (radius, color) in [(104, DARK), (92, WHITE)] {
        pen.slice([0, 50], radius, [-60, 1], color);
        pen.slice([0, -50], radius, [0, 60], color);
    }
    pen.disc([0, 0], 36, BLUE);
    pen.disc([0, 0], 18, DARK);
    pen.disc([12, -12], 9, WHITE);
}

fn sword(pen: &mut Pen) {
    let steel = Color::hex(0x7c8ea6);
    pen.line([-54, 54], [-24, 24], 20, BROWN);
    pen.line([-20, 20], [38, -38], 36, steel);
    pen.triangle([[26, -51], [51, -26], [64, -64]], steel);
    pen.line([-20, 20], [42, -42], 7, WHITE);
    pen.line([-52, -4], [4, 52], 18, RED);
    pen.disc([-57, 57], 15, RED);
}

fn shield(pen: &mut Pen) {
    for (reach, color) in [(66, Color::hex(0x1c4f8c)), (53, BLUE)] {
        pen.slice([0, 10], reach, [10, 90], color);
        pen.triangle(
            [[-reach * 7 / 10, 10 + reach * 7 / 10], [reach * 7 / 10, 10 + reach * 7 / 10], [0, reach + 26]],
            color,
        );
        pen.block([0, 11 - reach / 2], [2 * reach, reach + 4], 4, color);
        pen.triangle([[-reach, 10 - reach], [reach, 10 - reach], [0, -reach - 16]], color);
    }
    for y in [-22, 14] {
        pen.line([-28, y], [0, y + 22], 14, WHITE);
        pen.line([28, y], [0, y + 22], 14, WHITE);
    }
}

fn bulb(pen: &mut Pen) {
    pen.block([0, 62], [50, 52], 16, theme::MUTED);
    pen.disc([0, -28], 62, YELLOW);
    pen.block([0, 26], [58, 48], 10, YELLOW);
    pen.curve([[-36, -30], [-34, -60], [-6, -66]], 11, WHITE);
}

fn gift(pen: &mut Pen) {
    pen.mirrored(|pen| pen.ring([24, -58], 19, 13, YELLOW));
    pen.block([0, 28], [116, 92], 10, RED);
    pen.block([0, -24], [138, 36], 8, RED.mix(WHITE, 50));
    pen.block([0, 16], [26, 116], 0, YELLOW);
}
