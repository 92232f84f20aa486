//! People of every age, put together from a hair style, colours and a detail or two.

use super::{DARK, PINK, Pen, WHITE, eyes};
use crate::ui::gfx::Color;

const FAIR: u32 = 0xffdcbc;
const TAN: u32 = 0xf2c296;
const BROWN: u32 = 0xb97d52;
const BLACK: u32 = 0x2e2830;
const CHESTNUT: u32 = 0x6e4128;
const SILVER: u32 = 0xdedee4;
const LIPS: Color = Color::hex(0x96362e);
const RIBBON: Color = Color::hex(0xe2443c);

#[derive(Clone, Copy, PartialEq)]
enum Hair {
    Short,
    Spiky,
    Parted,
    Curly,
    Bald,
    Cap,
    Bob,
    Long,
    Pigtails,
    Buns,
    Knot,
    Ponytail,
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Grin,
    Blush,
    Glasses,
    Moustache,
    Beard,
    Earrings,
    Wink,
}

pub struct Portrait {
    hair: Hair,
    /// Of the hair, the skin, the shirt and the background.
    colors: [u32; 4],
    details: &'static [Detail],
}

const fn portrait(hair: Hair, colors: [u32; 4], details: &'static [Detail]) -> Portrait {
    Portrait { hair, colors, details }
}

pub const ALL: [Portrait; 15] = {
    use Detail::*;
    [
        portrait(Hair::Pigtails, [BLACK, FAIR, 0xe2556b, 0xffd0d6], &[Blush, Grin]),
        portrait(Hair::Spiky, [BLACK, TAN, 0x2f7fd0, 0xb4dcf6], &[Grin]),
        portrait(Hair::Buns, [BLACK, FAIR, 0xd8402f, 0xffd978], &[Blush]),
        portrait(Hair::Cap, [CHESTNUT, FAIR, 0x2c9463, 0xc4e8b4], &[Blush, Wink]),
        portrait(Hair::Bob, [CHESTNUT, FAIR, 0xf2a52e, 0xa8e0d6], &[Blush]),
        portrait(Hair::Short, [BLACK, FAIR, 0xee7d32, 0xd4c6f2], &[Glasses, Grin]),
        portrait(Hair::Ponytail, [BLACK, TAN, 0x7a58c4, 0xffc8a0], &[Wink, Grin]),
        portrait(Hair::Curly, [BLACK, BROWN, 0xf4c531, 0x9ed8c0], &[Grin]),
        portrait(Hair::Bob, [BLACK, TAN, 0x23928e, 0xf6c4dc], &[Glasses]),
        portrait(Hair::Short, [0xd9952f, FAIR, 0x3c4a66, 0xa9cdf0], &[]),
        portrait(Hair::Parted, [BLACK, TAN, 0x35507c, 0xc3d8c0], &[Glasses]),
        portrait(Hair::Long, [BLACK, FAIR, 0xb8405c, 0xf4c6b4], &[Earrings]),
        portrait(Hair::Parted, [CHESTNUT, TAN, 0x4f6b4a, 0xf0cf90], &[Beard]),
        portrait(Hair::Bald, [SILVER, TAN, 0x70543c, 0x94bcc8], &[Moustache]),
        portrait(Hair::Knot, [SILVER, FAIR, 0x8a4a86, 0xb8a8dc], &[Glasses, Blush]),
    ]
};

impl Portrait {
    pub fn draw(&self, pen: &mut Pen) {
        let [hair, skin, shirt, background] = self.colors.map(Color::hex);
        pen.fill(background);
        self.hair_behind(pen, hair);
        pen.disc([0, 138], 72, shirt);
        pen.disc([0, 62], 19, skin.mix(LIPS, 40));
        pen.mirrored(|pen| pen.disc([52, 14], 11, skin));
        pen.block([0, 4], [104, 116], 50, skin);
        self.hair_in_front(pen, hair, shirt);
        self.features(pen, hair, skin);
    }

    fn hair_behind(&self, pen: &mut Pen, hair: Color) {
        match self.hair {
            Hair::Bob => pen.block([0, -4], [134, 126], 52, hair),
            Hair::Long => pen.block([0, 24], [132, 186], 62, hair),
            Hair::Pigtails => pen.mirrored(|pen| {
                pen.line([70, -4], [76, 28], 32, hair);
                pen.disc([62, -20], 11, RIBBON);
            }),
            Hair::Buns => pen.mirrored(|pen| {
                pen.disc([48, -58], 22, hair);
                pen.disc([38, -46], 19, RIBBON);
            }),
            Hair::Knot => pen.disc([0, -70], 22, hair.mix(DARK, 24)),
            Hair::Ponytail => {
                pen.curve([[48, -54], [84, -44], [72, 26]], 28, hair);
                pen.disc([43, -47], 14, RIBBON);
            }
            Hair::Bald => pen.mirrored(|pen| pen.line([48, -24], [54, -2], 22, hair)),
            Hair::Short | Hair::Spiky | Hair::Parted | Hair::Curly | Hair::Cap => {}
        }
    }

    fn hair_in_front(&self, pen: &mut Pen, hair: Color, shirt: Color) {
        let crown = |pen: &mut Pen, down_to: i32| pen.slice([0, -10], 59, [-70, down_to], hair);
        let temples = |pen: &mut Pen| pen.mirrored(|pen| pen.line([50, -28], [53, -2], 11, hair));
        match self.hair {
            Hair::Bald => pen.mirrored(|pen| pen.line([14, -8], [33, -5], 9, WHITE)),
            Hair::Bob | Hair::Pigtails => {
                crown(pen, -16);
                temples(pen);
            }
            Hair::Short => {
                crown(pen, -30);
                temples(pen);
                [-28, -4, 20].into_iter().for_each(|x| pen.disc([x, -34], 16, hair));
            }
            Hair::Spiky => {
                crown(pen, -26);
                temples(pen);
                for x in [-36, -12, 12, 36] {
                    pen.triangle([[x - 18, -44], [x + 18, -44], [x + 10, -88 + x.abs() / 3]], hair);
                }
            }
            Hair::Parted | Hair::Ponytail => {
                crown(pen, -38);
                temples(pen);
                pen.curve([[24, -52], [0, -32], [-44, -28]], 24, hair);
            }
            Hair::Long | Hair::Buns | Hair::Knot => {
                crown(pen, -44);
                pen.mirrored(|pen| pen.curve([[6, -54], [22, -28], [50, -14]], 18, hair));
                pen.mirrored(|pen| pen.disc([36, -36], 15, hair));
            }
            Hair::Curly => pen.mirrored(|pen| {
                for curl in [[0, -58], [24, -56], [44, -42], [54, -20], [14, -42]] {
                    pen.disc(curl, 19, hair);
                }
            }),
            Hair::Cap => {
                temples(pen);
                pen.slice([0, -16], 58, [-76, -22], shirt);
                pen.line([-52, -23], [76, -23], 13, shirt.mix(DARK, 80));
                pen.disc([0, -50], 9, WHITE);
            }
        }
    }

    fn features(&self, pen: &mut Pen, hair: Color, skin: Color) {
        let has = |detail| self.details.contains(&detail);
        if has(Detail::Beard) {
            pen.slice([0, 14], 53, [28, 70], hair);
            pen.block([0, 40], [42, 18], 9, skin);
        }
        if has(Detail::Blush) {
            pen.mirrored(|pen| pen.disc([35, 30], 10, skin.mix(PINK, 170)));
        }
        eyes(pen, [22, 10], 7);
        if has(Detail::Wink) {
            pen.disc([22, 10], 9, skin);
            pen.curve([[13, 12], [22, 2], [31, 12]], 5, DARK);
        }
        if has(Detail::Grin) {
            pen.slice([0, 32], 17, [33, 50], LIPS);
            pen.slice([0, 32], 16, [33, 38], WHITE);
        } else {
            pen.curve([[-13, 37], [0, 48], [13, 37]], 5, LIPS);
        }
        if has(Detail::Moustache) {
            pen.mirrored(|pen| pen.line([5, 28], [22, 34], 12, WHITE));
        }
        if has(Detail::Glasses) {
            pen.mirrored(|pen| pen.ring([23, 10], 17, 4, DARK));
            pen.line([-6, 8], [6, 8], 4, DARK);
        }
        if has(Detail::Earrings) {
            pen.mirrored(|pen| pen.disc([55, 30], 6, Color::hex(0xf4c531)));
        }
    }
}

/// Nobody in particular.
pub fn guest(pen: &mut Pen) {
    let skin = Color::hex(0xffdf80);
    pen.fill(Color::hex(0x7fa6c4));
    pen.disc([0, 0], 72, skin);
    pen.mirrored(|pen| pen.disc([42, 18], 12, skin.mix(PINK, 200)));
    eyes(pen, [24, -6], 8);
    pen.curve([[-17, 22], [0, 40], [17, 22]], 6, DARK);
}
