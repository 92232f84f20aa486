//! A desktop's sound: a WAV file handed to the player that the system has, so that nothing is linked.

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};

use super::Silence;
use crate::device::sound::{CHANNELS, RATE};
use crate::i18n::{DeviceText, Explain, Lang};

/// Stands for a file with the sound in it, for a player that cannot read a pipe.
const FILE: &str = "FILE";
const POWERSHELL: &str = "$wav = New-Object IO.MemoryStream; [Console]::OpenStandardInput().CopyTo($wav); \
    $wav.Position = 0; (New-Object Media.SoundPlayer $wav).PlaySync()";

/// Each with its arguments, in the order in which they are tried.
const PLAYERS: &[(&str, &[&str])] = if cfg!(windows) {
    &[("powershell", &["-NoProfile", "-NonInteractive", "-Command", POWERSHELL])]
} else if cfg!(target_os = "macos") {
    &[("afplay", &[FILE])]
} else {
    // Before version 1.4, pw-play takes a pipe for bare samples, and plays the header as a click.
    &[("paplay", &[]), ("aplay", &["--quiet"]), ("pw-play", &[FILE])]
};

/// How each player that is installed failed.
struct Failures(Vec<(&'static str, io::Result<ExitStatus>)>);

impl Explain for Failures {
    fn explain(&self, lang: Lang) -> String {
        if self.0.is_empty() {
            let names: Vec<&str> = PLAYERS.iter().map(|player| player.0).collect();
            return lang.fill(DeviceText::NoPlayer, &[&names.join(lang.say(DeviceText::Or))]);
        }
        let each = self.0.iter().map(|(player, ending)| match ending {
            Ok(status) => lang.fill(DeviceText::PlayerEnded, &[player, status]),
            Err(why) => lang.fill(DeviceText::PlayerDidNotStart, &[player, why]),
        });
        lang.fill(DeviceText::PlayersFailed, &[&each.collect::<Vec<_>>().join(lang.say(DeviceText::And))])
    }
}

pub fn play_by_program(samples: &[i16]) -> Result<&'static str, Silence> {
    let wav = wav(samples);
    let mut failures = Vec::new();
    for &(player, arguments) in PLAYERS {
        let ending = if arguments == [FILE] {
            through_a_file(player, &wav)
        } else {
            through_a_pipe(player, arguments, &wav)
        };
        match ending {
            Ok(status) if status.success() => return Ok(player),
            Err(why) if why.kind() == io::ErrorKind::NotFound => {}
            failure => failures.push((player, failure)),
        }
    }
    Err(Box::new(Failures(failures)))
}

fn quiet(player: &str) -> Command {
    let mut command = Command::new(player);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn through_a_pipe(player: &str, arguments: &[&str], wav: &[u8]) -> io::Result<ExitStatus> {
    let mut child = quiet(player).args(arguments).stdin(Stdio::piped()).spawn()?;
    // A player that stops reading has failed, and its status says so.
    let _ = child.stdin.take().map(|mut input| input.write_all(wav));
    child.wait()
}

fn through_a_file(player: &str, wav: &[u8]) -> io::Result<ExitStatus> {
    let mut file = tempfile::Builder::new().prefix("gomoku-").suffix(".wav").tempfile()?;
    file.write_all(wav)?;
    quiet(player).arg(file.path()).status()
}

fn wav(samples: &[i16]) -> Vec<u8> {
    const PCM: u16 = 1;
    const BITS: u16 = 16;
    const FRAME_BYTES: u16 = CHANNELS * BITS / 8;
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let format = [
        &PCM.to_le_bytes()[..],
        &CHANNELS.to_le_bytes(),
        &RATE.to_le_bytes(),
        &(RATE * u32::from(FRAME_BYTES)).to_le_bytes(),
        &FRAME_BYTES.to_le_bytes(),
        &BITS.to_le_bytes(),
    ];
    let chunks =
        [b"WAVE".to_vec(), chunk(b"fmt ", &format.concat()), chunk(b"data", &super::frames(samples))];
    chunk(b"RIFF", &chunks.concat())
}
