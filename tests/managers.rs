//! `gomoku engine` in conversation: what Yixin-Board and match managers send, and when they send it.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const BINARY: &str = env!("CARGO_BIN_EXE_gomoku");
/// Far less than the searches here are given, and far more than obeying takes.
const PROMPTLY: Duration = Duration::from_secs(30);
const LONG_SEARCH: &str = "START 15;INFO timeout_turn 600000;TURN 7,7";
const YIXIN_GREETING: &str = "info show_detail 1;yxshowinfo;START 15 15;INFO max_node -1;\
    INFO timeout_match 100000000;INFO time_left 100000000;INFO timeout_turn 2000000;INFO max_depth 225;\
    INFO time_increment 0;INFO caution_factor 1;INFO thread_num 2;INFO hash_size 1024;INFO pondering 0";

struct Manager {
    child: Child,
    input: Option<ChildStdin>,
    output: Option<BufReader<ChildStdout>>,
    messages: Vec<String>,
}

impl Manager {
    fn start(command: &mut Command, lines: &str) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (child.stdin.take(), child.stdout.take().map(BufReader::new));
        let mut manager = Self { child, input, output, messages: Vec::new() };
        manager.send(lines);
        manager
    }

    fn new(lines: &str) -> Self {
        Self::start(Command::new(BINARY).arg("engine"), lines)
    }

    fn send(&mut self, lines: &str) {
        self.input.as_mut().unwrap().write_all((lines.replace(';', "\n") + "\n").as_bytes()).unwrap();
    }

    /// Empty at the end of the output.
    fn line(&mut self) -> String {
        let mut line = String::new();
        self.output.as_mut().unwrap().read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }

    fn answer(&mut self) -> String {
        let asked = Instant::now();
        loop {
            let line = self.line();
            assert!(asked.elapsed() < PROMPTLY);
            if !line.starts_with("MESSAGE") {
                return line;
            }
            self.messages.push(line);
        }
    }

    fn ask(&mut self, lines: &str) -> String {
        self.send(lines);
        self.answer()
    }

    /// Until the search is well under way.
    fn await_thinking(&mut self) {
        let mut lines = std::iter::repeat_with(|| self.line()).take_while(|line| !line.is_empty());
        assert!(lines.any(|line| line.contains(" depth ")), "it ended without thinking");
        sleep(Duration::from_millis(100));
    }

    fn exits(&mut self) -> bool {
        (0..PROMPTLY.as_millis() / 10).any(|_| {
            sleep(Duration::from_millis(10));
            self.child.try_wait().unwrap().is_some_and(|status| status.success())
        })
    }
}

impl Drop for Manager {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// How many different points an answer names, and nothing else.
fn points(answer: &str) -> usize {
    let is_point = |word: &&str| word.split(',').map(|line| line.parse::<u8>().is_ok()).eq([true; 2]);
    let words: std::collections::HashSet<&str> = answer.split(' ').collect();
    if words.iter().all(is_point) { words.len() } else { 0 }
}

#[test]
fn a_long_search_is_ended_by_a_stop_or_by_less_time() {
    for order in ["yxstop", "INFO timeout_turn 0", "INFO time_left 10"] {
        let mut manager = Manager::new(LONG_SEARCH);
        manager.await_thinking();
        assert_eq!(points(&manager.ask(order)), 1, "{order}");
        assert_eq!(manager.ask("yxstop;RESTART"), "OK", "an idle stop has no answer");
    }
}

#[test]
fn a_manager_that_quits_leaves_no_process() {
    let mut polite = Manager::new(LONG_SEARCH);
    polite.await_thinking();
    assert_eq!(polite.ask("END"), "");
    assert!(polite.exits());

    let mut silent = Manager::new(LONG_SEARCH);
    silent.await_thinking();
    silent.input = None;
    assert!(silent.exits());

    let mut hasty = Manager::new(&format!("{LONG_SEARCH};END"));
    assert_eq!(hasty.answer(), "OK");
    hasty.output = None;
    assert!(hasty.exits());
}

#[test]
fn a_script_gets_its_full_answer() {
    for ending in ["", ";END"] {
        let mut script =
            Manager::new(&format!("START 15;INFO max_depth 9;YXBOARD;7,7,2;DONE;YXNBEST 1{ending}"));
        script.input = None;
        assert_eq!((script.answer(), points(&script.answer())), ("OK".into(), 1));
        assert!(script.messages.last().unwrap().contains(" depth 9 "), "{:?}", script.messages);
    }
}

#[test]
fn yixin_board_plays_and_analyses_under_the_name_engine() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(BINARY, folder.path().join("engine")).unwrap();
    let mut gui =
        Manager::start(Command::new(folder.path().join("engine")).arg("--force-utf8"), YIXIN_GREETING);
    assert_eq!(gui.answer(), "OK");
    assert_eq!(gui.messages, ["MESSAGE INFO MAX_THREAD_NUM 16", "MESSAGE INFO MAX_HASH_SIZE 18"]);

    let double_three = "7,6,1;0,0,2;7,8,1;0,2,2;6,7,1;0,4,2;8,7,1;0,6,2";
    assert_eq!(gui.ask(&format!("INFO rule 2;start 15 15;yxboard;{double_three};done;yxshowforbid")), "OK");
    assert_eq!(gui.answer(), "FORBID 0707.");

    // Nothing answers these, since the GUI would take an unknown line for a move.
    gui.send("yxquerydatabaseallt;7,7;done;yxhashclear;yxblockreset;yxstop");
    assert_eq!(gui.ask("start 15 15;board;7,7,2;done"), "OK");
    gui.await_thinking();
    assert_eq!(points(&gui.ask("start 15 15")), 1, "a new game ends the search");
    assert_eq!(gui.answer(), "OK");

    gui.messages.clear();
    let best = gui.ask("INFO max_depth 4;yxboard;7,7,1;7,8,2;done;yxnbest 3");
    let last = &gui.messages[gui.messages.len() - 5..];
    assert_eq!(last[0], format!("MESSAGE REALTIME BEST {best}"));
    assert!(last[2].starts_with(&format!("MESSAGE (1) {best} depth 4 score ")), "{last:?}");
    let ranked: Vec<&str> = last[2..].iter().map(|line| line.split(' ').nth(2).unwrap()).collect();
    assert_eq!(points(&ranked.join(" ")), 3);

    gui.ask("yxboard;0,0,1;9,9,2;0,1,1;9,11,2;0,2,1;9,13,2;0,3,1;2,9,2;done;yxnbest 2");
    assert_eq!(gui.messages.last().unwrap(), "MESSAGE (1) 0,4 depth 1 score +M1 nodes 0 line E15");
    for bad in ["yxnbest 0", "yxnbest many", "start 15 20"] {
        assert!(gui.ask(bad).starts_with("ERROR"), "{bad}");
    }
}

#[test]
fn yixin_board_plays_swap2_in_messages() {
    let mut gui = Manager::new("START 15 15;INFO timeout_turn 300;yxswap2step1");
    assert_eq!(gui.answer(), "OK");
    let placed = [1, 2, 3].map(|number| {
        gui.line().strip_prefix(&format!("MESSAGE SWAP2 MOVE{number} ")).unwrap().replace(' ', ",")
    });
    for point in placed {
        assert_eq!(gui.ask(&format!("turn {point}")), "ERROR that point is taken; name an empty one");
    }
    gui.send("yxboard;7,7,2;0,0,1;7,8,2;done;yxswap2step2");
    assert_eq!(gui.line(), "MESSAGE SWAP2 SWAP1 YES");
    gui.send("yxboard;0,0,2;7,7,1;0,14,2;7,8,1;14,0,2;done;yxswap2step3");
    assert_eq!(gui.line(), "MESSAGE SWAP2 SWAP2 NO");
}

#[test]
fn each_turn_of_swap2_gets_one_answer_and_the_game_goes_on() {
    let mut manager = Manager::new("START 15;INFO timeout_turn 300");
    assert_eq!(manager.answer(), "OK");
    assert_eq!(points(&manager.ask("SWAP2BOARD;DONE")), 3);
    assert_eq!(points(&manager.ask("SWAP2BOARD;0,0;7,7;14,14;DONE")), 1, "White is better");
    assert_eq!(manager.ask("SWAP2BOARD;7,7;0,0;8,7;DONE"), "SWAP");
    assert_eq!(manager.ask("SWAP2BOARD;7,7;0,0;8,7;0,14;9,7;DONE"), "SWAP");
    assert!(["6,7", "10,7"].contains(&&*manager.ask("TURN 14,0")), "as Black, it makes its open four");
    for bad in ["7,7", "7,7;7,7;8,8", "7,7;8,8;99,0"] {
        assert!(manager.ask(&format!("SWAP2BOARD;{bad};DONE")).starts_with("ERROR"), "{bad}");
    }
    assert_eq!(points(&manager.ask("INFO timeout_turn 0;SWAP2BOARD;DONE")), 3);
}

#[test]
fn a_level_opening_is_answered_with_two_more_stones() {
    let mut manager =
        Manager::start(Command::new(BINARY).args(["engine", "--seed", "1"]), "INFO max_depth 2");
    // Which openings are level is the network's taste, so it is asked about its own.
    let places_two = (0..20).any(|_| {
        assert_eq!(manager.ask("START 15"), "OK");
        let opening = manager.ask("SWAP2BOARD;DONE");
        let answer = manager.ask(&format!("SWAP2BOARD;{};DONE", opening.replace(' ', ";")));
        points(&answer) == 2 && points(&format!("{opening} {answer}")) == 5
    });
    assert!(places_two);
}

#[cfg(target_os = "linux")]
#[test]
fn it_plays_on_fewer_threads_when_address_space_is_short() {
    for kibibytes in ["65536", "262144", "400000"] {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -v $1 && exec \"$0\" engine", BINARY, kibibytes]);
        let mut manager = Manager::start(&mut shell, "INFO thread_num 16;INFO hash_size 262144;START 15");
        assert_eq!(manager.answer(), "OK");
        let answer = manager.ask("INFO max_depth 8;BOARD;7,7,1;8,8,2;7,9,1;6,8,2;DONE");
        assert_eq!(points(&answer), 1, "{kibibytes}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_ponders_only_if_allowed_and_only_at_full_strength() {
    // The processor's ticks, as the 14th field of `stat` counts them.
    let ticks = |manager: &Manager| -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", manager.child.id())).unwrap();
        stat.split(' ').nth(13).unwrap().parse().unwrap()
    };
    let after_a_move = |options: &[&str], pondering: u8| {
        let mut manager = Manager::start(Command::new(BINARY).arg("engine").args(options), "START 15");
        assert_eq!(manager.answer(), "OK");
        assert!(
            manager.ask(&format!("INFO max_node 2000;INFO pondering {pondering};TURN 7,7")).contains(',')
        );
        let spent = ticks(&manager);
        (manager, spent)
    };
    let idle = [after_a_move(&[], 0), after_a_move(&["--level", "4"], 1)];
    let (mut pondering, spent) = after_a_move(&[], 1);
    let asked = Instant::now();
    while ticks(&pondering) < spent + 30 {
        assert!(asked.elapsed() < PROMPTLY, "it is idle");
        sleep(Duration::from_millis(20));
    }
    for (manager, spent) in &idle {
        assert!(ticks(manager) <= spent + 1);
    }
    assert!(pondering.ask("TURN 0,0").contains(','));
    pondering.send("END");
    assert!(pondering.exits());
}
