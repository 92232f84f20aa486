//! `gomoku mock`: reads a script line by line, and runs it on an in-memory framebuffer.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use super::options::{DataDir, Joining, Language, Options, Seed};
use super::record::Reading;
use super::runner::{Runner, read_text};
use super::{Result, launch};
use crate::app::Launch;
use crate::device::{Mock, Platform, Waker};
use crate::record::encoding::Encoding;
use crate::ui::Layout;
use crate::ui::gfx::Xy;

const LONGEST_LINE: u64 = 64 << 10;

/// Run a script of touches on an in-memory framebuffer
#[derive(clap::Args)]
pub struct Arguments {
    /// The script; - is standard input
    script: PathBuf,
    /// The screen's size
    #[arg(long, value_name = "WxH", default_value = "800x480")]
    #[arg(value_parser = |text: &str| parse_size(text).ok_or("write a width and a height, such as 800x480"))]
    screen: Xy,
    /// Begin in this record, as `gomoku FILE` does
    #[arg(long, value_name = "FILE", conflicts_with = "join")]
    open: Option<PathBuf>,
    #[command(flatten)]
    joining: Joining,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    data_dir: DataDir,
    #[command(flatten)]
    language: Language,
    #[command(flatten)]
    seed: Seed,
}

fn parse_size(text: &str) -> Option<Xy> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some(Xy::new(width.parse().ok()?, height.parse().ok()?))
}

/// A pipe is obeyed as it comes; a file is decoded first, whichever editor saved it.
fn open(path: &Path, named: Option<&'static Encoding>) -> Result<Box<dyn BufRead + Send>> {
    Ok(if path == Path::new("-") {
        Box::new(BufReader::new(io::stdin()))
    } else if path.is_file() {
        Box::new(io::Cursor::new(read_text(path, named)?))
    } else {
        Box::new(BufReader::new(File::open(path)?))
    })
}

/// On a thread, so that the other screen is served while a pipe has nothing to say.
fn read_ahead(mut script: Box<dyn BufRead + Send>, wake: Waker) -> Receiver<io::Result<Vec<u8>>> {
    let (sender, lines) = mpsc::sync_channel(16);
    std::thread::spawn(move || {
        loop {
            let mut line = Vec::new();
            let read = (&mut script).take(LONGEST_LINE).read_until(b'\n', &mut line);
            if matches!(read, Ok(0)) || sender.send(read.map(|_| line)).is_err() {
                break;
            }
            wake();
        }
        drop(sender);
        wake();
    });
    lines
}

fn next_line<T>(lines: &Receiver<T>, runner: &mut Runner) -> Option<T> {
    while runner.app.is_on_the_network() {
        match lines.try_recv() {
            Err(TryRecvError::Empty) => runner.serve_link(Duration::from_secs(60)),
            line => return line.ok(),
        }
    }
    lines.recv().ok()
}

pub fn run(arguments: &Arguments) -> Result {
    let options = Options { language: arguments.language, seed: arguments.seed, ..Options::default() };
    let (path, size) = (&arguments.script, arguments.screen);
    let name = path.display();
    // With `--open`, the encoding is the record's.
    let named = arguments.reading.defaults().encoding.filter(|_| arguments.open.is_none());
    let script =
        open(path, named).map_err(|why| format!("cannot read the script {name}: {why}; check its path"))?;
    Layout::new(size)?;
    let mock = Mock::new(size);
    let record = arguments.open.as_deref().map(|file| launch::route_to_record(file, arguments.reading));
    let first = record.transpose()?.or(arguments.joining.route());
    let lines = read_ahead(script, mock.waker());
    let loaded = launch::load(&options, arguments.data_dir.named.as_deref(), &mock);
    let mut runner = Runner::start(Launch { first, ..loaded }, mock)?;
    for number in 1_u64.. {
        let outcome = match next_line(&lines, &mut runner) {
            None => break,
            Some(Ok(line)) if line.len() as u64 == LONGEST_LINE => {
                Err("it is longer than 64 KiB; split it".into())
            }
            Some(Ok(line)) => runner.obey(&String::from_utf8_lossy(&line)),
            Some(Err(why)) => Err(format!("cannot read it: {why}; name a text file").into()),
        };
        match outcome {
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(why) => return Err(format!("{name}, line {number}: {why}").into()),
            Ok(()) if !runner.app.is_running() => break,
            Ok(()) => {}
        }
    }
    runner.pass(Duration::ZERO);
    Ok(())
}
