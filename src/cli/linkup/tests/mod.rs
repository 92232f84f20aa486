//! The reader and the player are tried on pictures of our own tiles, which only a layer above `ui` can draw.

#[cfg(target_os = "linux")]
mod autoplay;
mod stage;
mod vision;

use super::lattice;
use crate::extras::linkup::vision::Lattice;

#[test]
fn a_grid_may_have_fractions_of_a_pixel() {
    let expected = Lattice { origin: [-0.5, 0.0], pitch: [52.25, 65.0], cols: 16, rows: 9 };
    assert_eq!(lattice("-0.5, 0,52.25,65,16,9"), Some(expected));
    for wrong in [
        "0,0,52,65,16",
        "0,0,5,65,16,9",
        "0,0,52,65,0,9",
        "0,0,52,65,63,9",
        "0,0,52.x,65,16,9",
        "NaN,0,52,65,16,9",
        "0,0,inf,65,16,9",
        "0,-1e30,52,65,16,9",
    ] {
        assert_eq!(lattice(wrong), None, "{wrong}");
    }
}
