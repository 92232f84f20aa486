// The example of `View::figure`, in a file of its own so that a test can run it.
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Triangle};

use crate::ui::gfx::Xy;
use crate::ui::{View, theme};

pub fn draw_badge(view: &mut View, centre: Xy) {
    let disc = Circle::with_center(centre, 61);
    view.figure(disc.into_styled(PrimitiveStyle::with_fill(theme::ACCENT)));

    let sign = Triangle::new(Xy::new(-9, -15), Xy::new(-9, 15), Xy::new(17, 0)).translate(centre);
    view.figure(sign.into_styled(PrimitiveStyle::with_fill(theme::TEXT)));
}
