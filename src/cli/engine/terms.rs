//! What a manager's `INFO` lines have said, and the limits for one move that follow from it.

use std::time::Duration;

use super::{ProtocolResult, first_word};
use crate::engine::Limits;
use crate::rules::Rule;

/// For a move when the manager sets no limit at all.
const DEFAULT_TURN: Duration = Duration::from_secs(3);
/// The shares of the match's remaining time that one move aims at, and that it may take.
const SOFT_SHARE: u32 = 24;
const HARD_SHARE: u32 = 8;
/// Yixin-Board says "no limit" with a time and a depth beyond these.
const ENDLESS_TIME: Duration = Duration::from_secs(1000);
const ENDLESS_DEPTH: u32 = 60;
const USUAL_TABLE: u64 = 32 << 20;
pub const LARGEST_TABLE: u64 = 256 << 20;
/// Generous figures for the program without its table, and for each searching thread.
const BASE_MEMORY: u64 = 7 << 20;
const THREAD_MEMORY: u64 = 2 << 20;
pub const MOST_THREADS: u64 = 16;
/// The rule under which a game goes on after a five.
const CONTINUOUS: u64 = 2;

/// Zero means no limit, except in the times.
#[derive(Clone, Default)]
pub struct Terms {
    /// The manager has greeted us as Yixin-Board does.
    pub is_yixin: bool,
    pub shows_detail: bool,
    pub allows_pondering: bool,
    turn: Option<Duration>,
    left: Option<Duration>,
    whole_match: Option<Duration>,
    /// `left` is the manager's word since our last move, not our own count.
    is_left_fresh: bool,
    increment: Duration,
    memory: u64,
    table: u64,
    nodes: u64,
    depth: u64,
    threads: u64,
    rule: u64,
}

impl Terms {
    /// The protocol allows no answer, so an unknown key or a value that is no number is passed over.
    pub fn note(&mut self, info: &str) {
        let (key, value) = first_word(info);
        let Ok(number) = value.parse::<i128>() else { return };
        let number = number.clamp(0, u64::MAX.into()) as u64;
        let time = Some(Duration::from_millis(number));
        match key {
            "TIMEOUT_TURN" => self.turn = time,
            "TIMEOUT_MATCH" => (self.whole_match, self.left) = (time, time),
            "TIME_LEFT" => (self.left, self.is_left_fresh) = (time, true),
            "TIME_INCREMENT" => self.increment = Duration::from_millis(number),
            "HASH_SIZE" => self.table = number.saturating_mul(1024),
            "SHOW_DETAIL" => self.shows_detail = number > 0,
            "PONDERING" => self.allows_pondering = number > 0,
            "MAX_MEMORY" => self.memory = number,
            "MAX_NODE" => self.nodes = number,
            "MAX_DEPTH" => self.depth = number,
            "THREAD_NUM" => self.threads = number,
            "RULE" => self.rule = number,
            _ => {}
        }
    }

    pub fn rule(&self) -> ProtocolResult<Rule> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            4 | 5 => Ok(Rule::Renju),
            2 if self.is_yixin => Ok(Rule::Renju),
            // To Gomocup it is a set of bits.
            bits if bits & CONTINUOUS != 0 => {
                Err("continuous play is not supported; send INFO rule 0, 1 or 4")
            }
            _ => Err("this rule is not supported; send INFO rule 0, 1 or 4"),
        }
    }

    /// Keeps the clock for a manager that never sends `time_left`.
    pub fn charge(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
        self.is_left_fresh = false;
    }

    /// For a new game. A `time_left` that came just before its `START` still holds.
    pub fn rewind_clock(&mut self) {
        if !self.is_left_fresh {
            self.left = self.whole_match;
        }
    }

    /// Whether a search would run until it is stopped.
    pub fn is_endless(&self) -> bool {
        let Limits { nodes, time, depth, .. } = self.limits();
        nodes.is_none()
            && time.is_none_or(|time| time > ENDLESS_TIME)
            && depth.is_none_or(|depth| depth > ENDLESS_DEPTH)
    }

    /// `None` without a match clock.
    fn share_of_match(&self, parts: u32) -> Option<Duration> {
        let left = self.left.filter(|_| self.whole_match != Some(Duration::ZERO))?;
        Some((left / parts + self.increment / 2).min(left / 2))
    }

    pub fn limits(&self) -> Limits {
        let hard = self.turn.into_iter().chain(self.share_of_match(HARD_SHARE)).min();
        let time = hard.or((self.nodes == 0 && self.depth == 0).then_some(DEFAULT_TURN));
        let table = if self.table == 0 { USUAL_TABLE } else { self.table.min(LARGEST_TABLE) };
        // The manager's clock also runs while the answer travels, and while other programs have the processor.
        let margin = |time: Duration| (time / 12 + Duration::from_millis(2)).min(Duration::from_millis(250));
        let spare = if self.memory == 0 { u64::MAX } else { self.memory.saturating_sub(BASE_MEMORY) };
        let threads = self.threads.min(MOST_THREADS).min(spare / 2 / THREAD_MEMORY).max(1);
        Limits {
            nodes: (self.nodes > 0).then_some(self.nodes),
            time: time.map(|time| time.saturating_sub(margin(time))),
            // Time that a move saves is of use only if the match has a clock.
            soft_time: self.share_of_match(SOFT_SHARE),
            depth: (self.depth > 0).then_some(self.depth.try_into().unwrap_or(u32::MAX)),
            threads: threads as usize,
            memory: spare.saturating_sub(threads * THREAD_MEMORY).min(table) as usize,
            hurry: true,
            ..Limits::NONE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(info: &str) -> Limits {
        let mut terms = Terms::default();
        info.split(", ").for_each(|line| terms.note(line));
        terms.limits()
    }

    #[test]
    fn a_move_gets_less_than_the_tightest_clock_allows() {
        for (info, millis) in [
            ("", Some(2750)),
            ("TIMEOUT_TURN 100", Some(89)),
            ("TIMEOUT_TURN 0", Some(0)),
            ("TIMEOUT_TURN soon", Some(2750)),
            ("TIMEOUT_TURN 30000, TIMEOUT_MATCH 180000", Some(22250)),
            ("TIMEOUT_TURN 30000, TIMEOUT_MATCH 180000, TIME_LEFT 800", Some(89)),
            ("TIMEOUT_TURN 30000, TIME_LEFT -20", Some(0)),
            ("TIMEOUT_TURN 100, TIMEOUT_MATCH 0, TIME_LEFT 0", Some(89)),
            ("TIME_LEFT 200, TIME_INCREMENT 5000", Some(89)),
            ("MAX_NODE 5000", None),
        ] {
            assert_eq!(limits(info).time.map(|time| time.as_millis()), millis, "{info}");
        }
    }

    #[test]
    fn only_a_match_clock_gives_a_soft_limit() {
        assert_eq!(limits("TIMEOUT_TURN 5000").soft_time, None);
        assert_eq!(limits("TIMEOUT_MATCH 24000").soft_time, Some(Duration::from_secs(1)));
    }

    #[test]
    fn a_new_game_rewinds_the_clock_unless_it_has_just_been_set() {
        let mut terms = Terms::default();
        terms.note("TIMEOUT_MATCH 24000");
        terms.note("TIME_LEFT 2400");
        terms.rewind_clock();
        assert_eq!(terms.left, Some(Duration::from_millis(2400)));
        terms.charge(Duration::from_millis(100));
        terms.rewind_clock();
        assert_eq!(terms.left, Some(Duration::from_secs(24)));
    }

    #[test]
    fn threads_and_table_fit_the_memory() {
        for (info, threads, mebibytes) in [
            ("", 1, 32),
            ("THREAD_NUM 8, MAX_MEMORY 0", 8, 32),
            ("THREAD_NUM 999999999999999999999", 16, 32),
            ("THREAD_NUM 8, MAX_MEMORY 19922944", 3, 6),
            ("THREAD_NUM 8, MAX_MEMORY 1", 1, 0),
            ("HASH_SIZE 8192", 1, 8),
            ("HASH_SIZE 99999999", 1, 256),
        ] {
            let limits = limits(info);
            assert_eq!((limits.threads, limits.memory >> 20), (threads, mebibytes), "{info}");
        }
    }
}
