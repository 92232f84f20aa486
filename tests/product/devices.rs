//! Boards and their club, on loopback and by stick. tests/network has discovery. The names are samples.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::commands::complaint;
use crate::json::Printed;
use crate::link::{join_by_typing, says, until};
use crate::player::{BLACK_WINS, Player, START, assert_says, copy_folder, gomoku, has_button, players};
use crate::teacher::{Teacher, after};

const MERGE_STICK: &str = "press players; press usb; press import; settle";

/// The folders of a club, its boards and its sticks.
struct School(TempDir);

impl School {
    fn of(list: &str) -> Self {
        let school = Self(tempdir().unwrap());
        school.enrols("club", list);
        school
    }

    fn enrols(&self, club: &str, list: &str) {
        let mut command = assert_cmd::Command::from_std(gomoku());
        command.args(["players", "import", "-", "--data-dir"]).arg(self.folder(club));
        command.write_stdin(list.to_owned()).assert().success();
    }

    fn folder(&self, name: &str) -> PathBuf {
        let folder = self.0.path().join(name);
        fs::create_dir_all(&folder).unwrap();
        folder
    }

    fn teacher(&self) -> Teacher {
        Teacher::start(&self.folder("club"))
    }

    fn board(&self, name: &str, stick: &str, options: &[&str]) -> Player {
        let mut command = gomoku();
        command.env("GOMOKU_USB", self.folder(stick));
        Player::from(command, &[&["--data-dir", self.folder(name).to_str().unwrap()], options].concat())
    }

    fn asking(&self, name: &str, teacher: &Teacher) -> Player {
        self.board(name, "stick", &["--join", after(&teacher.get("devices"), r#"id="address">"#)[0]])
    }

    /// It is left on the menu.
    fn admitted(&self, name: &str, teacher: &Teacher) -> Player {
        let mut board = self.asking(name, teacher);
        answer(teacher, &mut board, "admit");
        until(&mut board, stands("merged"));
        board.run("wait 500; press back");
        board
    }

    fn syncs(&self, name: &str, stick: &str) {
        let mut command = assert_cmd::Command::from_std(gomoku());
        command
            .arg("sync")
            .arg(self.folder(stick))
            .arg("--data-dir")
            .arg(self.folder(name))
            .assert()
            .success();
    }

    /// Each named player's name and wins.
    fn wins(&self, name: &str) -> Value {
        players(&self.folder(name)).iter().skip(1).map(|it| json!([it["name"], it["wins"]])).collect()
    }

    fn id_of(&self, name: &str) -> String {
        players(&self.folder("club")).iter().find(|it| it["name"] == name).unwrap()["id"]
            .as_str()
            .unwrap()
            .into()
    }
}

fn stands(standing: &'static str) -> impl Fn(&Value) -> bool {
    move |state| state["club"].get("standing") == Some(&json!(standing))
}

/// To the board whose digits the page shows.
fn answer(teacher: &Teacher, board: &mut Player, verdict: &str) {
    let asking = until(board, stands("asking"))["text"].to_string();
    let page = teacher.until("devices", "name=\"asker\"");
    let is_shown = |asker: &&str| {
        let code = format!("{:0>6}", asker.split_once('-').unwrap().1);
        asking.contains(&format!("{} {}", &code[..3], &code[3..]))
    };
    let asker =
        after(&page, r#"name="asker" value=""#).into_iter().find(is_shown).expect("the digits differ");
    teacher.post(&format!("devices/{verdict}"), &[("asker", asker)]);
}

fn wins_as(board: &mut Player, card: u8) -> Printed {
    board.run(&format!("press players; press player_{card}; press back; {START}; {BLACK_WINS}"))
}

fn eventually(mut holds: impl FnMut() -> bool) {
    assert!((0..500).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        holds()
    }));
}

fn text_in(folder: &Path) -> String {
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
        Err(_) => text_in(&path),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn work_reaches_the_club_and_the_pupils_other_board_and_leaves_undo_alone() {
    let school = School::of("Ann\nBo");
    let teacher = school.teacher();
    let [mut one, mut other] = ["one", "other"].map(|name| school.admitted(name, &teacher));
    other.run("press players; press player_2; press progress");
    assert!(teacher.until("devices", "<bdi>Ann</bdi>").contains("Online: 2 of 2"));

    wins_as(&mut one, 2);
    until(&mut other, says("won 1"));
    assert_eq!(school.wins("club"), json!([["Ann", 1], ["Bo", 0]]));

    let face = other.run("press rename");
    assert!(!has_button(&face, "next"), "a pupil's name is the teacher's to change");
    assert!(!has_button(&other.run("press face_3; press done"), "delete"));
    teacher.post("name", &[("name", "Sample club")]);
    until(&mut one, |state| state["club"] == json!({"name": "Sample club", "standing": "merged"}));
    assert_eq!(one.run("press undo")["result"], json!(null));
    until(&mut other, says("won 0"));
}

#[test]
fn a_board_works_alone_and_hands_in_after_both_have_restarted() {
    let school = School::of("Ann");
    let mut board = school.admitted("board", &school.teacher());
    wins_as(&mut board, 2);
    board.run("press menu; press players; press add; press next; press preset_1; press done; settle");
    board.run("press club");
    until(&mut board, says("out of reach"));
    board.pull_the_plug();

    let teacher = school.teacher();
    assert!(teacher.get("devices").contains("Last seen 20"));
    let mut board = school.board("board", "stick", &[]);
    until(&mut board, stands("merged"));
    assert_eq!(school.wins("club"), json!([["Ann", 1]]), "the board's own player stays there");

    let asleep = board.run("press menu; settle; wait 400000");
    assert_eq!(asleep["screen"], "meteors", "a club keeps no board awake");
}

#[test]
fn a_clone_and_its_original_must_both_be_admitted_again() {
    let school = School::of("Ann");
    let teacher = school.teacher();
    drop(school.admitted("original", &teacher));
    copy_folder(&school.folder("original"), &school.folder("clone"));
    let mut boards = ["original", "clone"].map(|name| school.board(name, "stick", &[]));
    boards.iter_mut().for_each(|board| assert_says(&until(board, stands("asking")), "Asking the club"));
    for board in &mut boards {
        answer(&teacher, board, "admit");
        until(board, stands("merged"));
    }
    teacher.until("devices", "Online: 2 of 2");
}

#[cfg(unix)]
#[test]
fn a_board_that_restarts_before_its_connection_has_timed_out_is_no_clone() {
    let school = School::of("Ann");
    let teacher = school.teacher();
    let mut frozen = school.admitted("before", &teacher);
    frozen.run("settle");
    frozen.freeze();
    copy_folder(&school.folder("before"), &school.folder("after"));
    let mut restarted = school.board("after", "stick", &[]);
    until(&mut restarted, stands("merged"));
    assert!(stands("merged")(&restarted.run("sleep 300")));
    assert!(teacher.get("devices").contains("Online: 1 of 1"));
    frozen.pull_the_plug();
}

#[test]
fn a_declined_board_learns_nothing_and_a_revoked_one_stops_calling() {
    let school = School::of("Annabel");
    let teacher = school.teacher();
    let mut board = school.asking("board", &teacher);
    answer(&teacher, &mut board, "decline");
    assert_says(&until(&mut board, stands("declined")), "did not let this board in");
    assert_eq!(school.wins("board"), json!([]));

    board.run("wait 500; press again");
    answer(&teacher, &mut board, "admit");
    until(&mut board, stands("merged"));
    let device = after(&teacher.get("devices"), r#"id="device-"#)[0].to_owned();
    teacher.post(&format!("devices/{device}/revoke"), &[]);
    assert_says(&until(&mut board, stands("revoked")), "has revoked this board");
    drop(board);

    let mut board = school.board("board", "stick", &[]);
    assert_says(&board.run("sleep 300"), "has revoked this board");
    wins_as(&mut board, 2);
    assert!(stands("revoked")(&board.run("sleep 300")) && !teacher.get("devices").contains("name=\"asker\""));
    assert_eq!(school.wins("club"), json!([["Annabel", 0]]));
}

#[test]
fn a_board_must_leave_one_club_for_another_and_keeps_those_who_played_on_it() {
    let school = School::of("Ann\nBo");
    let (teacher, rival) = (school.teacher(), Teacher::start(&school.folder("rival")));
    let mut board = school.admitted("board", &teacher);
    wins_as(&mut board, 3);
    board.run("press menu");
    join_by_typing(&mut board, after(&rival.get("devices"), r#"id="address">"#)[0]);
    until(&mut board, says("Leave that first"));

    let left = board.run("wait 500; press back; press players; press club; press leave; press yes; settle");
    assert_eq!((&left["club"], school.wins("board")), (&json!(null), json!([["Bo", 1]])));
    teacher.until("devices", "No device has joined");
}

#[test]
fn an_erased_pupil_goes_from_boards_and_from_the_stick() {
    let school = School::of("Annabel\nBo");
    let (pupil, teacher) = (school.id_of("Annabel"), school.teacher());
    let mut board = school.admitted("board", &teacher);
    wins_as(&mut board, 2);
    eventually(|| school.wins("club")[0][1] == 1);
    let stick = school.folder("stick");
    let merge = || teacher.post("devices/stick", &[("folder", &format!(" \"{}\"", stick.display()))]);
    merge();
    assert!(text_in(&stick).contains("Annabel") && stick.join("gomoku-players").join(&pupil).exists());

    teacher.post(&format!("pupils/{pupil}/erase"), &[]);
    board.run("press menu");
    until(&mut board, |state| state["player"]["name"] == "");
    drop(board);
    merge();
    assert!(!stick.join("gomoku-players").join(&pupil).exists());
    assert!(!(text_in(&stick) + &text_in(&school.folder("board"))).contains("Annabel"));
}

#[test]
fn a_stick_carries_the_club_to_a_board_and_the_work_back() {
    let school = School::of("Ann\nBo");
    school.syncs("club", "stick");
    let mut board = school.board("board", "stick", &[]);
    board.run("press players; press add; press next; press preset_1; press done; press back");
    assert_says(&board.run(MERGE_STICK), "Join the club?");
    assert_eq!(board.run("press no; settle")["club"], json!(null));
    assert_says(&board.run("press import; settle; press yes; settle"), "Merged with the club's stick");
    board.run("press back; press back");
    wins_as(&mut board, 3);
    assert_says(&board.run(&format!("press menu; {MERGE_STICK}")), "Merged with the club's stick");
    copy_folder(&school.folder("stick"), &school.folder("older stick"));
    school.enrols("club", "Cy");
    school.syncs("club", "stick");
    assert_eq!(school.wins("club"), json!([["Ann", 1], ["Bo", 0], ["Cy", 0]]));
    assert_eq!(fs::read_dir(school.folder("stick/gomoku-club")).unwrap().count(), 1);
    drop(board);

    ["stick", "older stick"].iter().for_each(|stick| school.syncs("board", stick));
    assert_eq!(school.wins("board"), json!([["Dad", 0], ["Ann", 1], ["Bo", 0], ["Cy", 0]]));
    school.syncs("club", "stick");
    assert_eq!(school.wins("club")[3], json!(["Dad", 0]), "sync takes in those who are no pupils");
}

#[test]
fn a_pupils_own_stick_carries_their_name_home() {
    let school = School::of("Ann\nBo");
    school.syncs("club", "stick");
    school.syncs("board", "stick");
    let copy = "press players; press player_3; press usb; press export_one; settle; press export_one; settle";
    school.board("board", "own stick", &[]).run(copy);
    school.syncs("home", "own stick");
    assert_eq!(school.wins("home"), json!([["Bo", 0]]));
    assert_eq!(text_in(&school.folder("own stick")).matches("\"Bo\"").count(), 1);
}

#[test]
fn a_stick_that_is_not_the_clubs_is_not_given_the_whole_class_unasked() {
    let school = School::of("Annabel\nBoris");
    school.syncs("club", "stick");
    school.syncs("board", "stick");
    let mut board = school.board("board", "own stick", &[]);
    wins_as(&mut board, 2);
    board.run("press menu; press players; press usb; press export; settle");
    let stick = school.folder("own stick");
    let names = || ["Annabel", "Boris"].map(|name| text_in(&stick).contains(name));
    assert_eq!(names(), [true, false], "only those who have played on this board");

    let teacher = school.teacher();
    let form = [("folder", stick.to_str().unwrap()), ("asked", ""), ("for_the_club", "on")];
    teacher.post("devices/stick", &form[..2]);
    assert_eq!((school.wins("club"), names()), (json!([["Annabel", 1], ["Boris", 0]]), [true, false]));
    teacher.post("devices/stick", &form);
    assert_eq!(names(), [true, true]);
}

#[test]
fn an_erased_pupil_goes_from_a_data_folder_that_has_served_as_a_stick() {
    let school = School::of("Annabel\nBo");
    school.syncs("board", "club");
    let pupil = school.id_of("Annabel");
    wins_as(&mut school.board("board", "stick", &[]), 2);
    school.syncs("board", "club");
    assert_eq!(school.wins("club")[0], json!(["Annabel", 1]));
    school.teacher().post(&format!("pupils/{pupil}/erase"), &[]);
    assert!(!text_in(&school.folder("club")).contains("Annabel"));
    assert!(!school.folder("club/gomoku-players").join(&pupil).exists());
}

#[test]
fn another_clubs_stick_and_a_damaged_register_are_refused_and_change_nothing() {
    let school = School::of("Ann");
    school.enrols("rival", "Zed");
    Teacher::start(&school.folder("rival")).post("name", &[("name", "Rivals")]);
    [("rival", "theirs"), ("club", "stick"), ("board", "stick")]
        .iter()
        .for_each(|it| school.syncs(it.0, it.1));
    let (theirs, before) = (school.folder("theirs"), text_in(&school.folder("theirs")));
    let refusal = |stick: &Path, name| {
        complaint(
            &["sync", stick.to_str().unwrap(), "--data-dir", school.folder(name).to_str().unwrap()],
            "",
            1,
        )
    };
    for (stick, name) in [(&theirs, "club"), (&theirs, "board"), (&school.folder("rival"), "board")] {
        assert!(refusal(stick, name).contains("another club, “Rivals”"));
    }
    let mut board = school.board("board", "theirs", &[]);
    assert_says(&board.run(MERGE_STICK), "“Rivals”");
    assert_says(&board.run("press export; settle"), "“Rivals”");
    drop(board);
    assert_eq!((text_in(&theirs), school.wins("board")), (before, json!([["Ann", 0]])));

    let register = fs::read_dir(school.folder("stick/gomoku-club")).unwrap().next().unwrap().unwrap().path();
    fs::write(&register, fs::read_to_string(&register).unwrap().replace("Ann", "Eve")).unwrap();
    assert!(refusal(&school.folder("stick"), "board").contains("damaged"));
    school.syncs("club", "stick");
    school.syncs("board", "stick");
    assert_eq!(school.wins("board"), json!([["Ann", 0]]));
}

#[test]
fn a_pupil_among_hundreds_is_three_taps_away() {
    let others = (0..300).map(|number| format!("Sample {number},{},{number}\n", number % 10 + 1));
    let school = School::of(&format!(
        "姓名,班级,学号\n单子涵,2,901\n石磊,2,902\n石磊,2,903\n{}",
        String::from_iter(others)
    ));
    school.syncs("club", "stick");
    school.syncs("board", "stick");
    for (lang, screen) in [("zh", "480x272"), ("en", "480x272"), ("en", "800x480")] {
        let mut board = school.board("board", "stick", &["--lang", lang, "--screen", screen]);
        assert!(!has_button(&board.run("press players; press group_2"), "initial_d"), "单 is read Shan");
        let last_page = board.run("press initial_s; press last");
        ["单子涵", "902", "903"].iter().for_each(|words| assert_says(&last_page, words));
        assert_eq!(board.run("press player_7")["player"]["name"], "单子涵");
        assert!(has_button(&board.run("press up; press up; press group_11"), "add"));
        board.run("press player_1; press up; press club; press leave; press no; press back; press usb");
    }
}
