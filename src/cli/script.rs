//! The lines of a mock script.

use std::path::PathBuf;
use std::time::Duration;

use crate::device::Incoming;
use crate::device::input::{Keystroke, Mouse};
use crate::rules::Point;
use crate::ui::gfx::Xy;

const LONGEST_WAIT_MS: u32 = 24 * 60 * 60 * 1000;
const LONGEST_SLEEP_MS: u32 = 60 * 1000;
const KEY_NAMES: &str = ", with one character or left, right, up, down, home, end, escape, enter, backspace, delete, space, or ctrl-z and the like";

#[derive(Debug, PartialEq, Eq)]
pub enum ScriptLine {
    Down(Xy),
    Move(Xy),
    Up,
    Wait(Duration),
    Sleep(Duration),
    Incoming(Incoming),
    Tap(Xy),
    Play(Vec<Point>),
    Press(String),
    Mouse(Mouse),
    Click(Xy),
    Key(Keystroke),
    Resize(Xy),
    Replay(PathBuf),
    Settle,
    Shot(PathBuf),
    State,
}

impl ScriptLine {
    /// `None` for a blank line or a comment.
    pub fn parse(text: &str) -> Result<Option<Self>, String> {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        // A `#` begins no comment here: links have one.
        match text.trim_end_matches(['\r', '\n']).split_once(' ') {
            Some(("type", typed)) => return Ok(Some(Self::Incoming(Incoming::Typed(typed.into())))),
            Some(("paste", pasted)) => return Ok(Some(Self::Incoming(Incoming::Pasted(pasted.into())))),
            _ => {}
        }
        let text = text.split('#').next().unwrap_or_default().trim();
        let (command, rest) =
            text.split_once(char::is_whitespace).map_or((text, ""), |(command, rest)| (command, rest.trim()));
        let words: Vec<&str> = rest.split_whitespace().collect();
        let usage = |arguments: &str| {
            format!("`{text}` is not understood; write `{}`", format!("{command} {arguments}").trim())
        };
        let place = || match words.iter().map(|word| word.parse::<i16>()).collect::<Vec<_>>()[..] {
            [Ok(x), Ok(y)] => Ok(Xy::new(x.into(), y.into())),
            _ => Err(usage("X Y") + ", in whole pixels"),
        };
        let time = |most| {
            rest.parse().ok().filter(|&ms: &u32| ms <= most).map(|ms| Duration::from_millis(ms.into()))
        };
        Ok(Some(match (command, &words[..]) {
            ("", _) => return Ok(None),
            ("down", _) => Self::Down(place()?),
            ("move", _) => Self::Move(place()?),
            ("tap", _) => Self::Tap(place()?),
            ("resize", _) => Self::Resize(place()?),
            ("click", _) => Self::Click(place()?),
            ("hover", _) => Self::Mouse(Mouse::Moved(place()?)),
            ("mouse", ["down"]) => Self::Mouse(Mouse::Pressed),
            ("mouse", ["up"]) => Self::Mouse(Mouse::Released),
            ("mouse", ["away"]) => Self::Mouse(Mouse::Gone),
            ("wheel", ["up"]) => Self::Mouse(Mouse::WheelUp),
            ("wheel", ["down"]) => Self::Mouse(Mouse::WheelDown),
            ("key", _) => Self::Key(Keystroke::named(rest).ok_or_else(|| usage("NAME") + KEY_NAMES)?),
            ("up", []) => Self::Up,
            ("settle", []) => Self::Settle,
            ("state", []) => Self::State,
            ("wait", _) => Self::Wait(time(LONGEST_WAIT_MS).ok_or_else(|| usage("MS") + ", up to a day")?),
            ("sleep", _) => {
                Self::Sleep(time(LONGEST_SLEEP_MS).ok_or_else(|| usage("MS") + ", up to a minute")?)
            }
            ("play", [_, ..]) => Self::Play(
                words
                    .iter()
                    .map(|word| word.parse::<Point>().map_err(|why| why.to_string()))
                    .collect::<Result<_, _>>()?,
            ),
            ("press", [id]) => Self::Press((*id).to_owned()),
            ("replay", [_, ..]) => Self::Replay(rest.into()),
            ("drop", [_, ..]) => Self::Incoming(Incoming::Dropped(rest.into())),
            ("shot", [_, ..]) => Self::Shot(rest.into()),
            ("up" | "settle" | "state", _) => return Err(usage("")),
            ("play", _) => return Err(usage("e5 d4")),
            ("mouse", _) => return Err(usage("down|up|away")),
            ("wheel", _) => return Err(usage("up|down")),
            ("type" | "paste", _) => return Err(usage("TEXT")),
            ("press", _) => return Err(usage("ID")),
            ("replay" | "drop" | "shot", _) => return Err(usage("FILE")),
            _ => {
                return Err(format!(
                    "`{command}` is not a command; use down, move, up, wait, sleep, tap, play, press, hover, click, mouse, wheel, key, type, paste, drop, resize, replay, settle, shot or state"
                ));
            }
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_marks_and_spaces_are_passed_over() {
        assert_eq!(
            ScriptLine::parse("\u{feff}  tap\t3  -4 # here\r"),
            Ok(Some(ScriptLine::Tap(Xy::new(3, -4))))
        );
        assert_eq!(ScriptLine::parse("# only this"), Ok(None));
        assert_eq!(ScriptLine::parse("shot my file.png"), Ok(Some(ScriptLine::Shot("my file.png".into()))));
    }

    #[test]
    fn a_bad_line_says_what_to_write() {
        for (line, cure) in [
            ("tap 1", "tap X Y"),
            ("wait -1", "wait MS"),
            ("up 3", "`up`"),
            ("play 55", "such as e5"),
            ("key f13", "ctrl-z"),
            ("wheel 3", "up|down"),
            ("jump", "use down"),
        ] {
            assert!(ScriptLine::parse(line).unwrap_err().contains(cure), "{line}");
        }
    }
}
