//! Reads the text that `evemu-record` writes.

use std::time::Duration;

use super::codes::EV_KEY;
use super::{Axis, Capabilities, RawEvent};

pub struct Recording {
    pub declared: Capabilities,
    /// Times count from the first event.
    pub events: Vec<RawEvent>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("its line {0} is not in evemu's format")]
pub struct BadEvemuLine(usize);

impl Recording {
    pub fn parse(text: &str) -> Result<Self, BadEvemuLine> {
        let mut recording = Self { declared: Capabilities::default(), events: Vec::new() };
        let mut key_bits = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let words: Vec<&str> = line.split('#').next().unwrap_or("").split_whitespace().collect();
            recording.read_line(&words, &mut key_bits).ok_or(BadEvemuLine(number))?;
        }
        let is_set =
            |key: &u16| key_bits.get(usize::from(key / 8)).is_some_and(|byte| byte >> (key % 8) & 1 == 1);
        recording.declared.keys = (0..0x300).filter(is_set).collect();
        let start = recording.events.first().map_or(Duration::ZERO, |first| first.time);
        for event in &mut recording.events {
            event.time = event.time.saturating_sub(start);
        }
        Ok(recording)
    }

    fn read_line(&mut self, words: &[&str], key_bits: &mut Vec<u16>) -> Option<()> {
        let hex = |word: &str| u16::from_str_radix(word, 16).ok();
        match *words {
            ["A:", code, min, max, ..] => {
                let (min, max) = (min.parse().ok()?, max.parse().ok()?);
                // A recording does not say where the axes stood.
                self.declared.axes.insert(hex(code)?, Axis { min, max, value: 0 });
            }
            ["B:", kind, ref bytes @ ..] if hex(kind) == Some(EV_KEY) => {
                key_bits.extend(bytes.iter().map(|byte| hex(byte)).collect::<Option<Vec<_>>>()?);
            }
            ["E:", time, kind, code, value] => {
                let (seconds, micros) = time.split_once('.')?;
                let time = Duration::from_secs(seconds.parse::<u32>().ok()?.into())
                    + Duration::from_micros(micros.parse::<u32>().ok()?.into());
                self.events.push(RawEvent {
                    time,
                    kind: hex(kind)?,
                    code: hex(code)?,
                    value: value.parse().ok()?,
                });
            }
            [] | ["N:" | "I:" | "P:" | "B:" | "L:" | "S:", ..] => {}
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_hexadecimal_and_values_decimal() {
        let text = "# c\nN: panel\nB: 01 00 02\nA: 35 0 0799 0 0\nE: 9.000001 0003 0035 0340 # x\nE: 9.250001 0003 0039 -001";
        let Recording { declared, events } = Recording::parse(text).unwrap();
        assert_eq!((declared.axes[&0x35].max, declared.keys), (799, vec![9]));
        assert_eq!((events[0].value, events[1].value, events[1].code), (340, -1, 0x39));
        assert_eq!(events[1].time, Duration::from_millis(250));
    }

    #[test]
    fn a_bad_line_is_named() {
        assert_eq!(Recording::parse("N: panel\nE: 1.0 3 zz 1").err(), Some(BadEvemuLine(2)));
    }
}
