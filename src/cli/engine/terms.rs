//! What a manager's `INFO` lines have said, and the limits for one move that follow from it.

use std::time::Duration;

use crate::engine::Limits;
use crate::rules::Rule;

/// For a move when the manager sets no limit at all.
const DEFAULT_TURN: Duration = Duration::from_secs(3);
/// The share of the match's remaining time that one move may take.
const MOVES_AHEAD: u32 = 16;
const LARGEST_TABLE: u64 = 32 << 20;
/// Generous figures for the program without its table, and for each searching thread.
const BASE_MEMORY: u64 = 5 << 20;
const THREAD_MEMORY: u64 = 1 << 20;
const MOST_THREADS: u64 = 16;

/// Zero means no limit, except in the times.
#[derive(Default)]
pub struct Terms {
    turn: Option<Duration>,
    left: Option<Duration>,
    whole_match: Option<Duration>,
    memory: u64,
    nodes: u64,
    depth: u64,
    threads: u64,
    rule: u64,
}

impl Terms {
    /// The protocol allows no answer, so an unknown key or a value that is no number is passed over.
    pub fn note(&mut self, key: &str, value: &str) {
        let Ok(number) = value.parse::<i128>() else { return };
        let number = number.clamp(0, u64::MAX.into()) as u64;
        let time = Some(Duration::from_millis(number));
        match key {
            "TIMEOUT_TURN" => self.turn = time,
            "TIMEOUT_MATCH" => (self.whole_match, self.left) = (time, time),
            "TIME_LEFT" => self.left = time,
            "MAX_MEMORY" => self.memory = number,
            "MAX_NODE" => self.nodes = number,
            "MAX_DEPTH" => self.depth = number,
            "THREAD_NUM" => self.threads = number,
            "RULE" => self.rule = number,
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule, &'static str> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            4 | 5 => Ok(Rule::Renju),
            _ => Err("this rule is not supported; send INFO rule 0, 1 or 4"),
        }
    }

    /// Keeps the clock for a manager that never sends `time_left`.
    pub fn charge(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// A `time_left` sent before the first game's `START` still holds, so this is for later games only.
    pub fn rewind_clock(&mut self) {
        self.left = self.whole_match;
    }

    pub fn limits(&self) -> Limits {
        let left = self.left.filter(|_| self.whole_match != Some(Duration::ZERO));
        let shares = self.turn.into_iter().chain(left.map(|left| left / MOVES_AHEAD));
        let time = shares.min().or((self.nodes == 0 && self.depth == 0).then_some(DEFAULT_TURN));
        // The manager's clock also runs while the answer travels, and while other programs have the processor.
        let margin = |time: Duration| (time / 12 + Duration::from_millis(2)).min(Duration::from_millis(250));
        let spare = if self.memory == 0 { u64::MAX } else { self.memory.saturating_sub(BASE_MEMORY) };
        let threads = self.threads.min(MOST_THREADS).min(spare / 2 / THREAD_MEMORY).max(1);
        Limits {
            nodes: (self.nodes > 0).then_some(self.nodes),
            time: time.map(|time| time.saturating_sub(margin(time))),
            depth: (self.depth > 0).then_some(self.depth.try_into().unwrap_or(u32::MAX)),
            threads: threads as usize,
            memory: spare.saturating_sub(threads * THREAD_MEMORY).min(LARGEST_TABLE) as usize,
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
        info.split(", ")
            .filter_map(|line| line.split_once(' '))
            .for_each(|(key, value)| terms.note(key, value));
        terms.limits()
    }

    #[test]
    fn a_move_gets_less_than_the_tightest_clock_allows() {
        for (info, millis) in [
            ("", Some(2750)),
            ("TIMEOUT_TURN 100", Some(89)),
            ("TIMEOUT_TURN 0", Some(0)),
            ("TIMEOUT_TURN soon", Some(2750)),
            ("TIMEOUT_TURN 30000, TIMEOUT_MATCH 180000", Some(11000)),
            ("TIMEOUT_TURN 30000, TIMEOUT_MATCH 180000, TIME_LEFT 1600", Some(89)),
            ("TIMEOUT_TURN 30000, TIME_LEFT -20", Some(0)),
            ("TIMEOUT_TURN 100, TIMEOUT_MATCH 0, TIME_LEFT 0", Some(89)),
            ("MAX_NODE 5000", None),
        ] {
            assert_eq!(limits(info).time.map(|time| time.as_millis()), millis, "{info}");
        }
    }

    #[test]
    fn threads_and_table_fit_the_memory() {
        for (info, threads, mebibytes) in [
            ("", 1, 32),
            ("THREAD_NUM 8, MAX_MEMORY 0", 8, 32),
            ("THREAD_NUM 999999999999999999999", 16, 32),
            ("THREAD_NUM 8, MAX_MEMORY 11534336", 3, 3),
            ("THREAD_NUM 8, MAX_MEMORY 1", 1, 0),
        ] {
            let limits = limits(info);
            assert_eq!((limits.threads, limits.memory >> 20), (threads, mebibytes), "{info}");
        }
    }
}
