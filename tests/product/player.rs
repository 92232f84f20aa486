//! A running `gomoku mock -`, to talk to line by line.

use std::fs;
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

use crate::json::Printed;

pub const START: &str = "press two_players; press start";
/// Black wins on the ninth move, on any board.
pub const BLACK_WINS: &str = "play a1 a2 b1 b2 c1 c2 d1 d2 e1";

pub fn gomoku() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("RUST_LOG")
        .env("GOMOKU_NET", "loopback")
        // Not a stick that happens to be plugged into this machine.
        .env("GOMOKU_USB", "/no/such/stick")
        .env("LC_ALL", "en_US.UTF-8");
    command
}

pub struct Player {
    child: Child,
    output: BufReader<ChildStdout>,
    log: std::fs::File,
    killed: bool,
}

impl Player {
    pub fn with(options: &[&str]) -> Self {
        Self::from(gomoku(), options)
    }

    pub fn storing_in(folder: &Path) -> Self {
        Self::with(&["--data-dir", folder.to_str().unwrap()])
    }

    pub fn from(mut command: Command, options: &[&str]) -> Self {
        let log = tempfile::tempfile().unwrap();
        command.args(["mock", "-"]).args(options).env("RUST_LOG", "warn,gomoku::ui=debug");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(log.try_clone().unwrap())
            .spawn()
            .unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child, log, killed: false }
    }

    /// In a new two-player game of this size.
    pub fn in_game(size: u8) -> Self {
        let mut player = Self::with(&[]);
        player.run(&format!("press two_players; press size_{size}; press start"));
        player
    }

    pub fn send(&mut self, script: &str) {
        self.send_line(&script.replace(';', "\n"));
    }

    /// With its `;`, as SGF has them.
    pub fn send_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    pub fn pull_the_plug(mut self) {
        self.child.kill().unwrap();
        self.killed = true;
    }

    /// Its sockets stay open and silent, as the other side sees them after a power cut.
    #[cfg(all(unix, not(target_arch = "arm")))]
    pub fn freeze(&self) {
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill -STOP {}", self.child.id()))
                .status()
                .unwrap()
                .success()
        );
    }

    /// Obeys lines that `;` separates, and returns the state after them.
    pub fn run(&mut self, script: &str) -> Printed {
        self.send(&format!("{script}; state"));
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        Printed::parse(&line).unwrap_or_else(|_| panic!("`{script}` gave no state: {}", self.log()))
    }

    pub fn picture(&mut self) -> Vec<u8> {
        let file = tempfile::NamedTempFile::new().unwrap();
        self.run(&format!("shot {}", file.path().display()));
        std::fs::read(file.path()).unwrap()
    }

    /// Standard error so far.
    pub fn log(&mut self) -> String {
        let mut log = String::new();
        self.log.rewind().unwrap();
        self.log.read_to_string(&mut log).unwrap();
        log
    }
}

/// Every test also checks that the program ends well, and that all the text it drew fitted.
impl Drop for Player {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let (status, log) = (self.child.wait().unwrap(), self.log());
        if !std::thread::panicking() {
            assert!((status.success() || self.killed) && !log.contains("does not fit"), "{status}: {log}");
        }
    }
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// What `gomoku players --json` says.
pub fn players(data: &Path) -> Vec<Printed> {
    let output = gomoku().args(["players", "--json", "--data-dir"]).arg(data).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(|line| Printed::parse(line).unwrap()).collect()
}

pub fn moves(state: &Value) -> String {
    joined(&state["moves"], " ")
}

pub fn joined(strings: &Value, separator: &str) -> String {
    let strings = strings.as_array().unwrap().iter().map(|text| text.as_str().unwrap());
    strings.collect::<Vec<_>>().join(separator)
}

#[track_caller]
pub fn assert_says(state: &Value, words: &str) {
    let text = joined(&state["text"], " | ");
    assert!(text.contains(words), "`{words}` is not in: {text}");
}

/// Requires the words in `before`, so that rewording them cannot make the check pass.
#[track_caller]
pub fn assert_stops_saying(before: &Value, after: &Value, words: &str) {
    assert_says(before, words);
    let text = joined(&after["text"], " | ");
    assert!(!text.contains(words), "`{words}` is still in: {text}");
}

pub fn has_button(state: &Value, id: &str) -> bool {
    state["buttons"].as_object().expect("every state has buttons").contains_key(id)
}

/// The middle of a button, as `X Y`.
pub fn centre(state: &Value, id: &str) -> String {
    let [x, y, w, h] = [0, 1, 2, 3].map(|index| state["buttons"][id][index].as_i64().unwrap());
    format!("{} {}", x + w / 2, y + h / 2)
}
