//! Obeys a script's lines on the real loop. Everything enters as a device's events.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::Result;
use super::script::ScriptLine;
use crate::app::{App, Launch};
use crate::device::input::{Decoder, Mouse, Phase, RawEvent, Recording};
use crate::device::{Event, Mock, Platform};
use crate::record::encoding::{self, Encoding};
use crate::rules::Point;
use crate::ui::Layout;
use crate::ui::gfx::Xy;

const TAP: Duration = Duration::from_millis(50);
const PAUSE: Duration = Duration::from_secs(1);
/// What the computer's answer takes in simulated time, so that its new buttons can be pressed.
const THOUGHT: Duration = Duration::from_millis(300);
/// Real time. A write that fails does so at once; a slow one must not hold up the script.
const SAVE_PATIENCE: Duration = Duration::from_millis(40);
/// The screensaver never ends and changes nothing, so only the end of a long wait is drawn.
const SCREENSAVER_DRAWN: Duration = Duration::from_secs(5);
/// Real time. A joiner's next tap would be lost while its last command is on the way.
const REFEREE_PATIENCE: Duration = Duration::from_secs(2);
const LARGEST_FILE: u64 = 32 << 20;

/// A script or a recording.
pub fn read_text(path: &Path, named: Option<&'static Encoding>) -> Result<String> {
    text_from(File::open(path)?, &path.to_string_lossy(), LARGEST_FILE, named)
}

/// A guess at the encoding is reported under the source's `name`.
pub fn text_from(
    source: impl Read,
    name: &str,
    most_bytes: u64,
    named: Option<&'static Encoding>,
) -> Result<String> {
    let (text, guess) = encoding::decode_as(&read_at_most(source, most_bytes)?, named)?;
    guess.iter().for_each(|guess| log::warn!("{name}: {guess}"));
    Ok(text)
}

pub fn read_at_most(source: impl Read, most_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
        return Err(format!("it is larger than the limit of {} MiB", most_bytes >> 20).into());
    }
    Ok(bytes)
}

/// `-` is standard input.
pub fn file_or_stdin(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub struct Runner {
    pub app: App,
    pub mock: Mock,
}

impl Runner {
    pub fn start(launch: Launch, mut mock: Mock) -> Result<Self> {
        Ok(Self { app: App::start(launch, &mut mock)?, mock })
    }

    pub fn obey(&mut self, text: &str) -> Result {
        match ScriptLine::parse(text)? {
            None => {}
            Some(ScriptLine::Down(at)) => self.mock.finger(Phase::Down(at)),
            Some(ScriptLine::Move(at)) => self.mock.finger(Phase::Move(at)),
            Some(ScriptLine::Up) => self.mock.finger(Phase::Up),
            Some(ScriptLine::Wait(time)) => self.pass(time),
            Some(ScriptLine::Sleep(time)) => self.sleep(time),
            Some(ScriptLine::Incoming(incoming)) => {
                self.mock.send(Event::Incoming(incoming));
                self.pass(PAUSE);
            }
            Some(ScriptLine::Tap(at)) => self.tap(at),
            Some(ScriptLine::Play(points)) => points.into_iter().try_for_each(|point| self.play(point))?,
            Some(ScriptLine::Press(id)) => self.press(&id)?,
            Some(ScriptLine::Mouse(change)) => self.mock.send(Event::Mouse(change)),
            Some(ScriptLine::Click(at)) => self.click(at),
            Some(ScriptLine::Key(key)) => {
                self.mock.send(Event::Key(key));
                self.pass(PAUSE);
            }
            Some(ScriptLine::Resize(size)) => {
                self.pass(Duration::ZERO);
                self.mock.resize(Layout::new(size)?.size());
                self.pass(PAUSE);
            }
            Some(ScriptLine::Replay(path)) => {
                self.replay(&path).map_err(|why| format!("cannot replay {}: {why}", path.display()))?
            }
            Some(ScriptLine::Settle) => self.settle(),
            Some(ScriptLine::Shot(path)) => self.shot(&path).map_err(|why| {
                format!("cannot write {}: {why}; name a place that you can write to", path.display())
            })?,
            Some(ScriptLine::State) => {
                self.catch_up(SAVE_PATIENCE);
                let mut state = self.state();
                state["sounds"] = self.mock.take_sounds().into_iter().map(<&str>::from).collect();
                let mut output = io::stdout().lock();
                writeln!(output, "{state}")?;
                output.flush()?;
            }
        }
        self.await_referee();
        Ok(())
    }

    /// Runs the loop until it has taken every event and `time` has gone by.
    pub fn pass(&mut self, time: Duration) {
        self.mock.let_pass(time);
        while self.app.is_running() && !self.mock.is_spent() {
            self.app.turn(&mut self.mock);
            if self.app.shows_screensaver() {
                self.mock.skip_all_but(SCREENSAVER_DRAWN);
            }
        }
    }

    /// Takes the network's news, once there is some or `patience` is over. The clock stands still.
    pub fn serve_link(&mut self, patience: Duration) {
        self.mock.await_wake_up(patience);
        self.app.serve_link(&self.mock);
        self.app.take_link_answers();
        self.app.draw(&mut self.mock);
    }

    fn await_referee(&mut self) {
        let until = Instant::now() + REFEREE_PATIENCE;
        while self.app.awaits_referee() && Instant::now() < until {
            self.serve_link(until - Instant::now());
        }
    }

    fn sleep(&mut self, time: Duration) {
        let (began, mut passed) = (Instant::now(), Duration::ZERO);
        while passed < time {
            self.mock.await_wake_up(time - passed);
            let now = began.elapsed().min(time);
            self.pass(now - std::mem::replace(&mut passed, now));
            self.app.take_link_answers();
        }
    }

    fn catch_up(&mut self, patience: Duration) {
        self.pass(Duration::ZERO);
        self.app.serve_link(&self.mock);
        self.app.await_saves(patience);
        self.app.draw(&mut self.mock);
    }

    fn settle(&mut self) {
        self.pass(Duration::ZERO);
        if self.app.take_answers(true) {
            self.app.draw(&mut self.mock);
            self.pass(THOUGHT);
        }
        self.catch_up(Duration::from_secs(60));
    }

    fn state(&mut self) -> Value {
        self.pass(Duration::ZERO);
        let mut state = self.app.state();
        state["presented_pixels"] = self.mock.presented_pixels().into();
        state
    }

    pub fn tap(&mut self, at: Xy) {
        self.pass(self.app.reading_time());
        self.mock.finger(Phase::Down(at));
        self.pass(TAP);
        self.mock.finger(Phase::Up);
        self.pass(PAUSE);
    }

    fn click(&mut self, at: Xy) {
        self.pass(self.app.reading_time());
        for change in [Mouse::Moved(at), Mouse::Pressed, Mouse::Released] {
            self.mock.send(Event::Mouse(change));
        }
        self.pass(PAUSE);
    }

    fn play(&mut self, point: Point) -> Result {
        let before = self.state();
        let size = before["size"].as_u64().ok_or_else(|| {
            format!("the {} screen has no board to play {point} on; start a game first", before["screen"])
        })? as u8;
        if point.col >= size || point.row >= size {
            return Err(format!("{point} is not on this {size}×{size} board").into());
        }
        let at = Layout::new(self.mock.size())?.grid(size).centre(point);
        self.tap(at);
        if self.state()["aim"] == point.to_string() {
            self.tap(at);
        }
        self.await_referee();
        Ok(())
    }

    fn press(&mut self, id: &str) -> Result {
        let state = self.state();
        let number = |index: usize| state["buttons"][id][index].as_i64().map(|number| number as i32);
        let [Some(x), Some(y), Some(w), Some(h)] = [0, 1, 2, 3].map(number) else {
            let ids: Vec<&str> = state["buttons"]
                .as_object()
                .into_iter()
                .flat_map(|buttons| buttons.keys())
                .map(String::as_str)
                .collect();
            return Err(format!(
                "the {} screen has no enabled button `{id}`; it has: {}",
                state["screen"],
                ids.join(", ")
            )
            .into());
        };
        self.tap(Xy::new(x + w / 2, y + h / 2));
        Ok(())
    }

    fn replay(&mut self, path: &Path) -> Result {
        let recording = Recording::parse(&read_text(path, None)?)
            .map_err(|why| format!("{why}; make it with evemu-record"))?;
        let mut decoder = Decoder::new(recording.declared)
            .map_err(|why| format!("{why}; record a touchscreen, with its description"))?;
        let start = self.mock.now();
        for event in recording.events {
            let gap = (start + event.time).saturating_sub(self.mock.now());
            if !gap.is_zero() {
                self.pass(gap);
            }
            if let Some(touch) = decoder.feed(RawEvent { time: self.mock.now(), ..event }) {
                self.mock.send(Event::Touch(touch));
            }
        }
        self.pass(PAUSE);
        Ok(())
    }

    fn shot(&mut self, path: &Path) -> Result {
        self.catch_up(SAVE_PATIENCE);
        #[cfg(debug_assertions)]
        assert!(self.mock.picture() == self.app.paint_afresh(), "a full redraw looks different");
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        Ok(fs::write(path, self.mock.picture().to_png()?)?)
    }
}
