//! Where the picture lies in a window, which a desktop may make any size.

use crate::ui::gfx::{LARGEST_SCREEN, Rect, SMALLEST_SCREEN, Xy};

/// It fills the window, but is centred in one that is too large and cut off by one that is too small.
pub fn picture_in(window: Xy) -> Rect {
    let size = window.component_max(SMALLEST_SCREEN).component_min(LARGEST_SCREEN);
    let corner = (window - size).component_max(Xy::zero()) / 2;
    Rect::new(corner.x, corner.y, size.x, size.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_keeps_to_sizes_that_can_be_laid_out() {
        assert_eq!(picture_in(Xy::new(1000, 700)), Rect::new(0, 0, 1000, 700));
        assert_eq!(picture_in(Xy::new(300, 700)), Rect::new(0, 0, 480, 700));
        assert_eq!(picture_in(Xy::new(5120, 2880)), Rect::new(512, 0, 4096, 2880));
    }
}
