//! A tour of every screen. [`Player`] itself fails on text that does not fit.

use crate::player::{BLACK_WINS, Player, assert_says};

const TOUR: &[&str] = &[
    "press path",
    "press album",
    "press back; press placement",
    "press back; press start",
    "press back; press step_3",
    "press back",
    "press back; press my_mistakes",
    "press back; press puzzles",
    "press hint; press hint; press answer; wait 3000",
    "press choose",
    "press theme_vct; press difficulty_5; press rule_renju",
    "press start",
    "press back; press study; press edit; press size_9; press rule_standard; play d5 e5 f5",
    "press edit; settle; press line_1",
    "press solve; settle; press first",
    "press more",
    "press write_comment; type Sample",
    "press pinyin; press key_y",
    "press done; press comment",
    "press comment; press more; press marks; play a1",
    "press back; press more; press header",
    "press back; press more; press tree",
    "press next_comment",
    "press comment",
    "press comment; press back; press more; press review",
    "press back; paste https://example.org/1",
    "press copy; press more",
    "press back; press next; press delete",
    "press no; press studies",
    "press delete_1",
    "press no; press new; settle",
    "play h8 h9 i9 j10; press more; press fifth_moves; settle; press more_lines; press line_8",
    "press previous; play a1",
    "play g7; press more; press defences",
    "settle; press threat",
    "press best_moves; press more; press unlimited",
    "press unlimited; press previous; press more; press drill",
    "press from_here; press black",
    "press answer",
    "play g7",
    "press next; play g7",
    "press back",
    "press back; press records",
    "press back; press settings; press place_direct; press place_confirm; press place_auto; press warnings_on; press sound_loud; press screensaver_15",
    "press reset_score",
    "press no; press calibrate; tap 1 1; wait 20000; press back; press exit",
    "press no; press extras",
    "press meteors; tap 1 1; press back; press two_players; press size_15; press rule_standard",
    "press start; play h8 h8",
    "press draw",
    "press no; press surrender",
    "press yes; press again",
    BLACK_WINS,
    "press review; press previous; play h8",
    "press study; press first; press explore",
    "settle",
    "press filter; press rule_renju; press from_any; press player",
    "type Sample; press done; press black",
    "press back",
    "press back; press comment",
    "press back",
    "press play_from_here; play h9",
    "press menu; press records; press export",
    "press delete_1",
    "press no; press back; press resume; press undo; press menu",
    "press computer; press level_auto; press level_4; press match; press clock; press clock; press clock; press clock; press more; press opening_swap2; press back",
    "press start",
    "press yes; press surrender; press yes; press again; settle",
    "press black; press surrender; press yes",
    "press menu; press players",
    "press add; press face_20",
    "press next",
    "press pinyin; press key_y; press next",
    "press letters; press digits",
    "press done; press usb; press import",
    "press back; press progress",
    "press delete",
    "press no; press back; press back; press two_players",
    "press more; press minutes; type 255; press increment; type 255",
    "press back",
    "press back; press seat_2",
    "press back; press invite",
    "press back; press back; press join; wait 5000",
    "press address",
];

fn take_the_tour(screens: &[(&str, i64)], settings: &str) {
    for &(screen, least_side) in screens {
        for lang in ["zh", "en"] {
            let data = tempfile::tempdir().unwrap();
            std::fs::write(data.path().join("settings.txt"), settings).unwrap();
            let mut player = Player::with(&[
                "--screen",
                screen,
                "--lang",
                lang,
                "--data-dir",
                data.path().to_str().unwrap(),
            ]);
            for step in TOUR {
                for (id, area) in player.run(step)["buttons"].as_object().unwrap() {
                    let side = area[2].as_i64().min(area[3].as_i64()).unwrap();
                    assert!(side >= least_side, "{id} is {side} px on {screen}");
                }
            }
        }
    }
}

#[test]
fn every_screen_fits_in_both_languages_at_every_size() {
    take_the_tour(
        &[("480x272", 31), ("800x480", 56), ("1024x768", 71), ("1920x1080", 126)],
        "large_text = off",
    );
}

#[test]
fn every_screen_fits_in_large_text_and_no_text_touches_another() {
    take_the_tour(&[("480x272", 31), ("800x480", 56)], "large_text = on");
}

#[test]
fn a_long_point_and_its_verdict_both_fit_in_a_line_of_analysis() {
    for (lang, verdict) in [("en", "Loss in"), ("zh", "步必败")] {
        let mut player = Player::with(&["--screen", "480x272", "--lang", lang]);
        player.run("press settings; press text_large; press back; press study");
        player.run("play k11 a1 l11 a3 m12 a5; settle");
        assert_says(&player.run("play n13; settle"), verdict);
    }
}

#[test]
fn large_text_shows_at_once_and_is_kept() {
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    let usual = player.picture();
    player.run("press settings; press text_large; press back");
    let large = player.picture();
    drop(player);

    let mut player = Player::storing_in(data.path());
    assert!(large != usual && player.picture() == large);
    player.run("press settings; press text_normal; press back");
    assert!(player.picture() == usual);
}

#[test]
fn the_setup_names_every_further_option_that_is_on() {
    for (presses, english, chinese) in [
        ("", "More...", "更多…"),
        ("press strict", "Strict", "正式对局"),
        ("press strict; press opening_taraguchi", "Taraguchi-10\nStrict", "塔拉山口-10\n正式对局"),
        ("press strict; press handicap", "Handicap 1\nStrict", "让 1 子\n正式对局"),
        ("press hints_for; press opening_swap2", "Swap2\nHints: one", "Swap2\n提示：一方"),
    ] {
        for screen in ["480x272", "800x480"] {
            for (lang, label) in [("en", english), ("zh", chinese)] {
                let mut player = Player::with(&["--screen", screen, "--lang", lang]);
                let state = player.run(&format!("press two_players; press more; {presses}; press back"));
                assert_says(&state, &format!("| {label} |"));
            }
        }
    }
}
