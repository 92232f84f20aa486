//! A tour of every screen. [`Player`] itself fails on text that does not fit.

use crate::player::{BLACK_WINS, Player};

const TOUR: &[&str] = &[
    "press settings; press place_direct; press place_confirm; press place_auto",
    "press reset_score",
    "press no; press back; press exit",
    "press no; press two_players; press size_15",
    "press start; play h8 h8",
    "press draw",
    "press no; press surrender",
    "press yes; press again",
    BLACK_WINS,
    "press reset_score",
    "press no; press undo; press menu",
    "press two_players; press start",
];

#[test]
fn every_screen_fits_in_both_languages_at_every_size() {
    for (screen, least_side) in [("480x272", 31), ("800x480", 56), ("1024x768", 71), ("1920x1080", 126)] {
        for lang in ["zh", "en"] {
            let mut player = Player::with(&["--screen", screen, "--lang", lang]);
            for step in TOUR {
                for (id, area) in player.run(step)["buttons"].as_object().unwrap() {
                    let side = area[2].as_i64().min(area[3].as_i64()).unwrap();
                    assert!(side >= least_side, "{id} is {side} px on {screen}");
                }
            }
        }
    }
}
