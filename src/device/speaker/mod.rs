//! Plays sounds on a thread of its own, so that no device can hold up the picture.
//!
//! The thread sleeps on its channel, and the device is open only while something sounds.

#[cfg(target_os = "linux")]
mod oss;
#[cfg(not(target_arch = "arm"))]
mod program;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
pub use oss::{DSP, play_on_dsp};
#[cfg(not(target_arch = "arm"))]
pub use program::play_by_program;

use crate::device::sound::{self, CHANNELS, Sound, Volume};
use crate::i18n::{DeviceText, Explain, Lang};

/// A sound that has waited longer than this would seem to belong to something else.
const LONGEST_WAIT: Duration = Duration::from_millis(400);
const TRIAL_PATIENCE: Duration = Duration::from_secs(3);

/// Plays one channel's samples to their end. It names what played them.
pub type Output = fn(&[i16]) -> Result<&'static str, Silence>;
/// Why nothing was played, and the cure.
pub type Silence = Box<dyn Explain + Send>;

struct QueuedSound {
    sound: Sound,
    volume: Volume,
    made: Instant,
}

pub struct Speaker(Sender<QueuedSound>);

impl Speaker {
    pub fn new(output: Output) -> Self {
        let (sender, requests) = mpsc::channel();
        // Without its thread the game is silent, and no worse.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || serve(&requests, output));
        Self(sender)
    }

    /// Returns at once.
    pub fn play(&self, sound: Sound, volume: Volume) {
        let _ = self.0.send(QueuedSound { sound, volume, made: Instant::now() });
    }
}

/// Each sound is tried afresh, so a device that comes back is heard again.
fn serve(requests: &Receiver<QueuedSound>, output: Output) {
    for first in requests {
        let samples = samples_for([first].into_iter().chain(requests.try_iter()).collect(), Instant::now());
        if !samples.is_empty()
            && let Err(why) = output(&samples)
        {
            log::info!("no sound: {}", why.explain(Lang::En));
        }
    }
}

/// One after another. A burst, such as an opening's stones, sounds once.
fn samples_for(mut waiting: Vec<QueuedSound>, now: Instant) -> Vec<i16> {
    waiting.retain(|request| now.duration_since(request.made) <= LONGEST_WAIT);
    waiting.dedup_by_key(|request| request.sound);
    waiting.iter().flat_map(|request| sound::render(request.sound, request.volume)).collect()
}

/// Plays a moment of silence, to learn whether a sound would be heard.
pub fn try_output(output: Output) -> Result<&'static str, Silence> {
    let (sender, answer) = mpsc::channel();
    thread::spawn(move || sender.send(output(&[0; 480])));
    answer.recv_timeout(TRIAL_PATIENCE).unwrap_or_else(|_| Err(Box::new(DeviceText::SoundStuck)))
}

/// Little-endian, and the same on every channel.
fn frames(samples: &[i16]) -> Vec<u8> {
    samples.iter().flat_map(|sample| [sample.to_le_bytes(); CHANNELS as usize]).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_and_repeated_sounds_are_left_out() {
        let start = Instant::now();
        let request = |sound, millis| QueuedSound {
            sound,
            volume: Volume::Quiet,
            made: start + Duration::from_millis(millis),
        };
        let waiting = [(Sound::Refusal, 0), (Sound::Stone, 900), (Sound::Stone, 900), (Sound::Win, 900)];
        let waiting = waiting.map(|(sound, millis)| request(sound, millis)).into();
        let heard = [Sound::Stone, Sound::Win].map(|sound| sound::render(sound, Volume::Quiet)).concat();
        assert!(samples_for(waiting, start + Duration::from_secs(1)) == heard);
    }
}
