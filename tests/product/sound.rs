//! What is heard, and what is not.

use tempfile::tempdir;

use crate::player::{BLACK_WINS, Player, START, joined};

fn heard(player: &mut Player, script: &str) -> String {
    joined(&player.run(script)["sounds"], " ")
}

#[test]
fn a_stone_a_refusal_and_a_win_are_each_heard_once() {
    let mut player = Player::with(&[]);
    assert_eq!(heard(&mut player, START), "");
    assert_eq!(heard(&mut player, "play e5; play e5; wait 5000"), "stone refusal");
    assert_eq!(heard(&mut player, "press undo"), "");
    assert_eq!(heard(&mut player, BLACK_WINS), "stone ".repeat(9) + "win");
}

#[test]
fn the_computers_stone_is_heard_and_its_win_is_not_celebrated() {
    let mut player = Player::with(&[]);
    assert_eq!(heard(&mut player, "press computer; press start; play e5; settle"), "stone stone");
    assert_eq!(heard(&mut player, "press surrender; press yes"), "");
}

#[test]
fn low_time_is_heard_once_a_turn_and_only_by_the_player_who_has_it() {
    let mut player = Player::with(&[]);
    let opening = "press two_players; press clock; press start; play e5";
    assert_eq!(heard(&mut player, &format!("{opening}; wait 48000")), "stone");
    assert_eq!(heard(&mut player, "wait 1500"), "low_time");
    assert_eq!(heard(&mut player, "wait 3000; play d4; wait 3000"), "stone");
    assert_eq!(heard(&mut player, "play c3; wait 2000"), "stone low_time");
}

#[test]
fn sound_can_be_switched_off_and_stays_off() {
    let data = tempdir().unwrap();
    let mut player = Player::storing_in(data.path());
    assert_eq!(heard(&mut player, "press settings; press sound_loud"), "solved");
    assert_eq!(heard(&mut player, "press sound_off; settle"), "");
    drop(player);
    assert_eq!(heard(&mut Player::storing_in(data.path()), &format!("{START}; {BLACK_WINS}")), "");
}

/// The desktop's players are stand-ins that this test writes.
#[cfg(target_os = "linux")]
#[test]
fn the_doctor_names_the_player_that_works_or_says_why_none_does() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let report = || {
        let mut doctor = crate::player::gomoku();
        doctor.args(["doctor", "--window", "--data-dir"]).arg(folder.path()).env("PATH", folder.path());
        let output = doctor.current_dir(folder.path()).output().unwrap();
        assert!(output.status.success(), "silence is no problem");
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(report().contains("silent: no player was found; install paplay or aplay or pw-play"));
    symlink("/bin/false", folder.path().join("paplay")).unwrap();
    assert!(report().contains("silent: paplay ended with exit status: 1"));

    // It fails on a pipe, whose header the real one would play as a click.
    let pw_play = folder.path().join("pw-play");
    fs::write(&pw_play, "#!/bin/sh\ntest $# = 1 && test -f \"$1\" && /bin/cp \"$1\" played.wav\n").unwrap();
    fs::set_permissions(pw_play, fs::Permissions::from_mode(0o755)).unwrap();
    assert!(report().contains("set to quiet; pw-play works"));
    let wav = fs::read(folder.path().join("played.wav")).unwrap();
    let header =
        b"RIFF\xa4\x07\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x80\xbb\0\0\0\xee\x02\0\x04\0\x10\0data\x80\x07\0\0";
    assert_eq!(wav, [&header[..], &[0; 0x780]].concat());
}
