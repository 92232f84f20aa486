//! Lianliankan through the binary: the game in the mock, and `gomoku linkup`.

#[path = "support/json.rs"]
mod json;

use std::path::{Path, PathBuf};
use std::process::Output;

use assert_cmd::Command;
use json::Printed;
use serde_json::{Value, json};

const OPEN: &str = "press extras; press linkup";

fn gomoku(words: &[&str], input: impl Into<Vec<u8>>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    command.args(words).env("RUST_LOG", "warn,gomoku::ui=debug").write_stdin(input).output().unwrap()
}

/// Standard output, of a run that must succeed and warn of nothing, such as text that does not fit.
#[track_caller]
fn printed(output: Output) -> String {
    let complaints = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && complaints.is_empty(), "{}: {complaints}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

/// The state after a script whose lines `;` separates. The deal is the same every time.
#[track_caller]
fn mock(options: &[&str], script: &str) -> Printed {
    let words = [&["mock", "-", "--seed", "7", "--lang", "en"], options].concat();
    let output = printed(gomoku(&words, format!("{OPEN}; {script}; state\n").replace(';', "\n")));
    Printed::parse(&output).unwrap()
}

#[track_caller]
fn solve(options: &[&str], file: impl Into<Vec<u8>>) -> Printed {
    Printed::parse(&printed(gomoku(&[&["linkup", "-", "--json"], options].concat(), file))).unwrap()
}

#[track_caller]
fn assert_refused(words: &[&str], file: impl Into<Vec<u8>>, status: i32, cause: &str) {
    let output = gomoku(&[&["linkup"], words].concat(), file);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{message}");
    assert!(status == 2 || message.lines().count() == 1, "only wrong usage takes more lines: {message}");
    assert!(message.contains(cause), "{message}");
}

fn rows(grid: &Value) -> Vec<Vec<u64>> {
    serde_json::from_value(grid.clone()).unwrap()
}

fn as_text(grid: &Value) -> String {
    let line = |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    rows(grid).iter().map(line).collect()
}

/// With its kinds numbered as they first appear, as a reading has them.
fn renumbered(grid: &Value) -> Value {
    let mut seen = vec![0];
    let mut number = |kind: u64| {
        seen.extend((!seen.contains(&kind)).then_some(kind));
        seen.iter().position(|&known| known == kind)
    };
    rows(grid).into_iter().map(|row| row.into_iter().map(&mut number).collect::<Value>()).collect()
}

/// What a picture shows, from a file of numbers that the product has no part in reading.
fn labelled(file: &[u8]) -> Value {
    let row =
        |line: &str| line.split_whitespace().map(|kind| kind.parse::<u64>().unwrap()).collect::<Value>();
    renumbered(&std::str::from_utf8(file).unwrap().lines().map(row).collect())
}

/// The script that taps these `[row, column]` cells.
fn taps<'a>(state: &Printed, cells: impl IntoIterator<Item = &'a Value>) -> String {
    let [x, y, pitch] = ["x", "y", "pitch"].map(|name| state["board"][name].as_i64().unwrap());
    let tap = |cell: &Value| {
        format!("tap {} {};", x + cell[1].as_i64().unwrap() * pitch, y + cell[0].as_i64().unwrap() * pitch)
    };
    cells.into_iter().map(tap).collect()
}

/// The script that takes the first `count` pairs of a solution.
fn first_pairs(state: &Printed, count: usize) -> String {
    let solution = solve(&[], as_text(&state["grid"]));
    taps(
        state,
        solution["pairs"].as_array().unwrap()[..count].iter().flat_map(|pair| pair.as_array().unwrap()),
    )
}

fn says(state: &Printed, words: &str) -> bool {
    state["text"].to_string().contains(words)
}

fn screenshot(options: &[&str], script: &str) -> (Printed, Vec<u8>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let state = mock(options, &format!("{script}; shot {}", file.path().display()));
    (state, std::fs::read(file.path()).unwrap())
}

#[test]
fn the_solvers_pairs_clear_the_game() {
    let start = mock(&[], "");
    assert_eq!((&start["screen"], &start["pairs_left"]), (&json!("linkup"), &json!(32)));
    let all = first_pairs(&start, 32);
    assert!(says(&mock(&[], &all), "no help at all"));
    let again = mock(&[], &format!("{all} press again"));
    assert!(again["pairs_left"] == 32 && again["grid"] != start["grid"]);
}

#[test]
fn equal_tiles_that_no_path_joins_stay_and_the_status_says_why() {
    let start = mock(&[], "");
    let grid = rows(&start["grid"]);
    // A tile with four neighbours, none of its kind, can be joined to nothing.
    let cells = || (0..64).map(|index| (index / 8, index % 8));
    let is_walled_in = |&(row, col): &(usize, usize)| {
        (1..7).contains(&row.min(col))
            && row.max(col) < 7
            && [grid[row - 1][col], grid[row + 1][col], grid[row][col - 1], grid[row][col + 1]]
                .iter()
                .all(|&kind| kind != grid[row][col])
    };
    let first = cells().find(is_walled_in).unwrap();
    let twin = cells().find(|&(row, col)| (row, col) != first && grid[row][col] == grid[first.0][first.1]);
    let [first, twin] = [json!(first), json!(twin)];
    assert_eq!(mock(&[], &taps(&start, [&first, &first]))["selected"], Value::Null);
    let refused = mock(&[], &taps(&start, [&first, &twin]));
    assert!(says(&refused, "No path") && refused["grid"] == start["grid"] && refused["selected"] == twin);
}

#[test]
fn a_hint_can_be_taken_and_a_reshuffle_keeps_the_gaps() {
    let hinted = mock(&[], "press hint");
    let take = format!("press hint; {}", taps(&hinted, hinted["hint"].as_array().unwrap()));
    let (before, after) = (mock(&[], &take), mock(&[], &format!("{take} press reshuffle")));
    assert!(before["pairs_left"] == 31 && before["hint"].is_null() && before["grid"] != after["grid"]);
    let gaps =
        |state: &Printed| rows(&state["grid"]).concat().iter().map(|&kind| kind == 0).collect::<Vec<_>>();
    assert_eq!(gaps(&before), gaps(&after));
}

#[test]
fn solving_can_be_stopped_and_nothing_is_drawn_at_rest() {
    let stop = "press solve; press solve";
    let (stopped, later) = (mock(&[], stop), mock(&[], &format!("{stop}; wait 9000")));
    assert!((20..32).contains(&stopped["pairs_left"].as_i64().unwrap()));
    assert_eq!(stopped, later);
}

#[test]
fn every_text_fits_in_both_languages_at_every_size() {
    for screen in ["480x272", "800x480", "1920x1080"] {
        for lang in ["zh", "en"] {
            let options = ["--screen", screen, "--lang", lang];
            let select = taps(&mock(&options, ""), [&json!([0, 0])]);
            let tour = format!("press hint; {select} press reshuffle; press solve; wait 9000");
            assert_eq!(mock(&options, &tour)["pairs_left"], 0);
        }
    }
}

#[test]
fn our_own_game_is_read_from_its_pixels() {
    for screen in ["480x272", "800x480", "1920x1080"] {
        let options = ["--screen", screen];
        let start = mock(&options, "");
        let mid_game = format!("{} press hint; {}", first_pairs(&start, 9), taps(&start, [&json!([4, 4])]));
        for script in ["", &mid_game] {
            let (state, picture) = screenshot(&options, script);
            assert_eq!(solve(&[], picture)["grid"], renumbered(&state["grid"]), "{screen} {script}");
        }
    }
}

#[test]
fn a_given_grid_reads_the_last_pair_and_an_overlay_is_written() {
    let (state, picture) = screenshot(&[], &first_pairs(&mock(&[], ""), 31));
    assert_refused(&["-"], picture.clone(), 1, "no grid");
    assert_refused(&["-", "--grid", "24,16,56,56,8,9"], picture.clone(), 1, "outside its 800×480 pixels");
    let overlay = tempfile::NamedTempFile::new().unwrap();
    let answer =
        solve(&["--grid", "24,16,56,56,8,8", "--overlay", overlay.path().to_str().unwrap()], picture);
    assert_eq!(answer["grid"], renumbered(&state["grid"]));
    let drawn = Picture::load(overlay.path());
    assert_eq!((drawn.width, drawn.pixel(24 + 56, 100)), (800, [255, 0, 255]));
}

#[test]
fn an_overlay_does_not_replace_its_screenshot() {
    let (file, picture) = (tempfile::NamedTempFile::new().unwrap(), fault("linkup-borders.png"));
    std::fs::write(&file, &picture).unwrap();
    let path = file.path().to_str().unwrap();
    assert_refused(&[path, "--overlay", path], "", 2, "would replace the picture");
    assert_eq!(std::fs::read(path).unwrap(), picture);
}

#[cfg(not(target_arch = "arm"))]
#[test]
fn a_rough_jpeg_is_read() {
    let expected = labelled(include_bytes!("data/linkup.txt"));
    assert_eq!(solve(&[], include_bytes!("data/linkup.jpg"))["grid"], expected);
    assert_refused(&["-"], &include_bytes!("data/linkup.jpg")[..200], 1, "damaged JPEG");
}

#[test]
fn a_text_grid_is_answered_in_text_or_json() {
    let expected = "# 1 row by 4 columns, 4 tiles of 2 kinds\n1 2 2 1\n\n(0,1) (0,2)\n(0,0) (0,3)\n\
                    solved: 2 pairs, each as (row,column) counted from 0\n";
    assert_eq!(printed(gomoku(&["linkup", "-"], "ABBA")), expected);
    assert_eq!(
        solve(&[], "7 0 7"),
        json!({"grid": [[7, 0, 7]], "pairs": [[[0, 0], [0, 2]]], "outcome": "solved"})
    );
    assert_eq!(solve(&[], "ABAB")["outcome"], "solved");
    assert_eq!(solve(&["--inside-only"], "ABAB")["outcome"], "unsolvable");
}

#[test]
fn bad_files_and_flags_get_one_sentence() {
    let mut huge = Vec::new();
    drop(png::Encoder::new(&mut huge, 50_000, 50_000).write_header());
    assert_refused(&["-"], huge, 1, "50000×50000 pixels are over the limit");
    assert_refused(&["-"], &screenshot(&[], "").1[..5000], 1, "damaged PNG");
    assert_refused(&["-"], screenshot(&[], "press back").1, 1, "the reading is doubtful");
    assert_refused(&["-"], "GIF89a", 1, "it is a GIF");
    assert_refused(&["-"], "1 1\n2", 1, "line 2 has 1");
    assert_refused(&["absent.png"], "", 1, "absent.png");
    assert_refused(&[], "", 2, "either FILE or --fb");
    assert_refused(&["-", "--play"], "", 2, "not provided:\n  --fb");
    assert_refused(&["-", "--grid", "1,2,3"], "", 2, "write six numbers");
}

#[test]
fn a_spreadsheets_floats_are_read_and_its_errors_named() {
    assert_eq!(solve(&[], fault("grid-float-zero.csv"))["grid"], json!([[1, 2, 0], [0, 2, 1]]));
    let cause = "line 2 has the spreadsheet error `#N/A` in cell 1";
    assert_refused(&["-"], fault("grid-error-cell-drops-row.csv"), 1, cause);
}

/// The JSON, and the warnings.
fn solve_with_notes(options: &[&str], file: impl Into<Vec<u8>>) -> (Printed, String) {
    let output = gomoku(&[&["linkup", "-", "--json"], options].concat(), file);
    assert!(output.status.success());
    (
        Printed::parse(&String::from_utf8(output.stdout).unwrap()).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn titles_labels_and_case_make_no_tiles() {
    let rows = json!([[1, 2, 2, 1], [3, 4, 4, 3]]);
    for (file, grid, note) in [
        (fault("grid-title.csv"), &rows, "line 1 is taken for a title"),
        ("1,A,B,B,A\n2,C,D,D,C".into(), &rows, "the first column is taken for the rows' labels"),
        (fault("grid-case.txt"), &json!([[1, 2], [2, 1]]), "`A` and `a` are one kind"),
    ] {
        let (answer, notes) = solve_with_notes(&[], file);
        assert_eq!(&answer["grid"], grid);
        assert!(notes.contains(note), "{notes}");
    }
}

#[test]
fn odd_kinds_are_named_in_the_files_own_words() {
    let big5 = b"\xbf\xdf \xaa\xaf\n\xb0\xa8 \xbf\xdf";
    let (answer, notes) = solve_with_notes(&["--encoding", "big5"], big5);
    assert_eq!((&answer["outcome"], &answer["odd_kinds"]), (&json!("unsolvable"), &json!([2, 3])));
    assert!(notes.contains("`狗`, first in line 1") && notes.contains("`馬`, first in line 2"), "{notes}");
    let text = String::from_utf8(gomoku(&["linkup", "-"], "1 1 2/3 0 0").stdout).unwrap();
    assert!(
        text.ends_with("unsolvable: an odd count of kind 2 at (0,2), kind 3 at (1,0); 1 pair can go\n"),
        "{text}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn what_does_not_fit_in_memory_is_refused() {
    let in_256_mib = |file: Vec<u8>| {
        let script = "ulimit -v 262144 && exec \"$0\" linkup -";
        Command::new("sh")
            .args(["-c", script, env!("CARGO_BIN_EXE_gomoku")])
            .write_stdin(file)
            .output()
            .unwrap()
    };
    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, 6000, 6000);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().unwrap().write_image_data(&vec![0; 6000 * 6000 / 8]).unwrap();
    for (file, cause) in [(picture, "memory"), (b"1/".repeat(32 << 20), "over 1 MiB")] {
        let output = in_256_mib(file);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(cause), "{message}");
    }
    assert!(printed(in_256_mib(screenshot(&[], "").1)).contains("solved: 32 pairs"));
}

#[test]
fn the_mock_draws_only_the_end_of_a_long_screensaver() {
    let drawn = |state: &Printed| state["presented_pixels"].as_u64().unwrap();
    let day = mock(&[], "wait 86400000");
    let jump = mock(&[], &format!("replay {}", fault_path("replay-clock-jump.evemu").display()));
    assert_eq!((&day["screen"], &jump["screen"]), (&json!("meteors"), &json!("linkup")));
    assert!(drawn(&day).max(drawn(&jump)) < 200 * 800 * 480, "{} and {}", drawn(&day), drawn(&jump));
}

#[test]
fn a_backdrop_a_terminal_and_a_pointer_do_not_mislead() {
    for name in ["backdrop", "backdrop-unsolvable", "terminal", "pointer"] {
        let answer = solve(&[], fault(&format!("linkup-{name}.png")));
        assert_eq!(answer["grid"], labelled(&fault(&format!("linkup-{name}.txt"))), "{name}");
        assert_eq!(answer["outcome"], "solved", "{name}");
    }
}

#[test]
fn a_heap_of_equal_sprites_is_no_field() {
    assert_refused(&["-"], fault("linkup-bursts.png"), 1, "no grid");
}

#[test]
fn pictures_that_invite_a_mistake_are_read_exactly() {
    for (name, trap) in [
        ("badges", "the marks that tell kinds apart are below the pictures' common base"),
        ("hint", "the lit pair has the outline of several kinds, and the ink of one"),
        ("holes", "tiles that touch enclose pieces of a busy backdrop"),
        ("borders", "kinds differ only in their border"),
        ("discs", "solid shapes are as blank as slots, and stars reach behind the tiles"),
        ("chequered", "two pieces of a chequered backdrop are twins"),
        ("chequered-mat", "the only two holes show the same piece of a mat"),
        ("chequered-backdrop", "the backdrop repeats more than the tiles do"),
    ] {
        let expected = labelled(&fault(&format!("linkup-{name}.txt")));
        assert_eq!(solve(&[], fault(&format!("linkup-{name}.png")))["grid"], expected, "{trap}");
    }
}

fn fault_path(name: &str) -> PathBuf {
    Path::new("tests/data/linkup").join(name)
}

fn fault(name: &str) -> Vec<u8> {
    std::fs::read(fault_path(name)).unwrap()
}

struct Picture {
    width: usize,
    height: usize,
    channels: usize,
    samples: Vec<u8>,
}

impl Picture {
    fn load(path: &Path) -> Self {
        let mut decoder = png::Decoder::new(std::fs::File::open(path).unwrap());
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut samples).unwrap();
        Self {
            width: frame.width as usize,
            height: frame.height as usize,
            channels: frame.color_type.samples(),
            samples,
        }
    }

    fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let start = (y.min(self.height - 1) * self.width + x.min(self.width - 1)) * self.channels;
        [0, 1, 2].map(|channel| self.samples[start + channel])
    }

    /// As a PNG, at `percent` of its size and with some noise.
    fn degraded(&self, percent: usize) -> Vec<u8> {
        let (width, height) = (self.width * percent / 100, self.height * percent / 100);
        let (mut samples, mut rng) = (Vec::new(), fastrand::Rng::with_seed(1));
        for (x, y) in (0..width * height).map(|index| (index % width, index / width)) {
            let near = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|n| {
                self.pixel((3 * x + n % 3) * 100 / (3 * percent), (3 * y + n / 3) * 100 / (3 * percent))
            });
            let mean = |channel: usize| near.iter().map(|pixel| u32::from(pixel[channel])).sum::<u32>() / 9;
            samples
                .extend([0, 1, 2].map(|channel| (mean(channel) as u8).saturating_add_signed(rng.i8(-6..=6))));
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        file
    }
}

fn outside(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("GOMOKU_OUTSIDE_DATA").unwrap()).join("linkup").join(name)
}

#[test]
#[ignore = "needs GOMOKU_OUTSIDE_DATA"]
fn outside_screenshots_are_read_exactly_at_any_size() {
    for name in ["deepin", "dithered", "kshisen", "pikachu"] {
        let expected = labelled(&std::fs::read(outside(&format!("{name}.txt"))).unwrap());
        let path = outside(&format!("{name}.png"));
        assert_eq!(solve(&[], std::fs::read(&path).unwrap())["grid"], expected, "{name}");
        for percent in [65, 83, 140] {
            assert_eq!(
                solve(&[], Picture::load(&path).degraded(percent))["grid"],
                expected,
                "{name} at {percent}%"
            );
        }
    }
}

#[test]
#[ignore = "needs GOMOKU_OUTSIDE_DATA"]
fn outside_greedy_trap_is_cleared() {
    let answer = solve(&[], std::fs::read(outside("greedy-trap.txt")).unwrap());
    assert_eq!((&answer["outcome"], answer["pairs"].as_array().unwrap().len()), (&json!("solved"), 72));
}
