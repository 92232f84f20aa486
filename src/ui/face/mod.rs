//! Round portraits: those that players choose from, and the computer's six characters.

mod animals;
mod characters;
mod pen;
mod people;

pub(super) use pen::Pen;

use crate::ui::gfx::{Color, Sprite};

/// Eyes, mouths and black fur.
const DARK: Color = Color::hex(0x2a2228);
const WHITE: Color = Color::hex(0xfffcf4);
const PINK: Color = Color::hex(0xf59a9a);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Of whoever plays without a name.
    Guest,
    /// One of [`Self::CHOICES`]; a higher number starts again from the first.
    Chosen(u8),
    Robot,
    Chick,
    Rabbit,
    Fox,
    Tiger,
    Owl,
}

impl Face {
    /// Saves hold a face's number, so new ones go at the end.
    pub const CHOICES: usize = people::ALL.len() + animals::ALL.len();

    pub(super) fn sprite(self, side: i32) -> Sprite {
        let mut sheet = Pen::new(side);
        let pen = &mut sheet;
        match self {
            Self::Guest => people::guest(pen),
            Self::Chosen(number) => match usize::from(number) % Self::CHOICES {
                person if person < people::ALL.len() => people::ALL[person].draw(pen),
                animal => animals::ALL[animal - people::ALL.len()](pen),
            },
            Self::Robot => characters::robot(pen),
            Self::Chick => characters::chick(pen),
            Self::Rabbit => characters::rabbit(pen),
            Self::Fox => characters::fox(pen),
            Self::Tiger => characters::tiger(pen),
            Self::Owl => characters::owl(pen),
        }
        sheet.finish()
    }
}

/// Two eyes, each with a glint on the same side.
fn eyes(pen: &mut Pen, [x, y]: [i32; 2], radius: i32) {
    for x in [-x, x] {
        pen.disc([x, y], radius, DARK);
        pen.disc([x + radius / 3, y - radius / 3], radius / 3, WHITE);
    }
}

/// An animal's nose, and the two lips below it.
fn snout(pen: &mut Pen, y: i32, nose: Color) {
    pen.mirrored(|pen| pen.curve([[0, y + 6], [6, y + 24], [18, y + 13]], 4, DARK));
    pen.block([0, y], [20, 14], 7, nose);
}
