//! Colours and type sizes. Sizes are for 800×480; the view scales them.

use crate::ui::gfx::{Color, TextStyle};

pub const PANEL: Color = Color::hex(0x1e2126);
pub const CARD: Color = Color::hex(0x2b2f37);
pub const CONTROL: Color = Color::hex(0x3e4450);
pub const ACCENT: Color = Color::hex(0xa42d00);
pub const ALARM: Color = Color::hex(0xd81e12);
pub const GOLD: Color = Color::hex(0xf2ba52);
pub const TEXT: Color = Color::hex(0xf7f3ea);
pub const MUTED: Color = Color::hex(0xa3a9b3);
pub const FAINT: Color = Color::hex(0x666c77);
pub const WARNING: Color = Color::hex(0xff9a76);
pub const GOOD_TEXT: Color = Color::hex(0x7fe0a8);

pub const WOOD: Color = Color::hex(0xe0b26c);
/// Lines and lettering on wood.
pub const INK: Color = Color::hex(0x4a3213);
pub const CREAM: Color = Color::hex(0xf8e9c8);
/// Gold that is dark enough to see there.
pub const STAR_ON_CREAM: Color = Color::hex(0xe58a00);
pub const MARK: Color = Color::hex(0xee5426);
pub const NOTED: Color = Color::hex(0x14a85c);
pub const GOOD: Color = Color::hex(0x0b7a43);

pub const TITLE: TextStyle = TextStyle::new(56, TEXT).bold();
pub const HEADING: TextStyle = TextStyle::new(30, TEXT).bold();
pub const BODY: TextStyle = TextStyle::new(19, TEXT);
pub const CAPTION: TextStyle = TextStyle::new(17, MUTED);
pub const NOTE_ON_CREAM: TextStyle = TextStyle::new(17, INK.mix(CREAM, 40));
pub const BUTTON: TextStyle = TextStyle::new(22, TEXT);

pub const CORNER: i32 = 14;
