//! Each sound is a few struck notes, and each note a few sine waves that die away.

use std::f32::consts::TAU;

use super::{Sound, Volume};

/// The board's codec takes this, in 16-bit stereo, without conversion.
pub const RATE: u32 = 48_000;
pub const CHANNELS: u16 = 2;

/// In seconds. A wave that began at once would click.
const ATTACK: f32 = 0.001;
/// A note ends when it has fallen to this part of its level, which is 60 dB down.
const INAUDIBLE: f32 = 0.001;

struct Instrument {
    /// Each as a multiple of the note's pitch, and its level. Higher ones die sooner.
    partials: &'static [(f32, f32)],
    /// The seconds that a note lasts.
    ring: f32,
}

/// A stone on wood: partials that are no harmonics, and hardly any ring.
const WOOD: Instrument =
    Instrument { partials: &[(1.0, 1.0), (1.6, 0.7), (2.7, 0.6), (4.3, 0.4)], ring: 0.09 };
const MARIMBA: Instrument = Instrument { partials: &[(1.0, 1.0), (4.0, 0.2)], ring: 0.22 };
const CHIME: Instrument = Instrument { partials: &[(1.0, 1.0), (2.0, 0.3), (3.0, 0.1)], ring: 0.8 };

struct Tune {
    instrument: Instrument,
    /// In hertz.
    pitches: &'static [f32],
    /// The seconds from one note to the next.
    beat: f32,
    /// Its loudest sample, as a part of what the volume allows.
    level: f32,
}

const fn tune(sound: Sound) -> Tune {
    match sound {
        Sound::Stone => Tune { instrument: WOOD, pitches: &[700.0], beat: 0.0, level: 0.9 },
        // A falling third, low and soft: it says "not there", and does not scold.
        Sound::Refusal => Tune { instrument: MARIMBA, pitches: &[311.0, 262.0], beat: 0.11, level: 0.7 },
        // Five notes for five stones, up the pentatonic scale.
        Sound::Win => {
            Tune { instrument: CHIME, pitches: &[523.0, 587.0, 659.0, 784.0, 1047.0], beat: 0.11, level: 1.0 }
        }
        Sound::Solved => Tune { instrument: CHIME, pitches: &[880.0, 1319.0], beat: 0.12, level: 0.8 },
        Sound::LowTime => Tune { instrument: MARIMBA, pitches: &[1480.0; 3], beat: 0.16, level: 0.6 },
    }
}

/// One channel's samples.
pub fn render(sound: Sound, volume: Volume) -> Vec<i16> {
    let Tune { instrument, pitches, beat, level } = tune(sound);
    let (beat, ring) = (samples_in(beat), samples_in(instrument.ring));
    let mut wave = vec![0.0; beat * (pitches.len() - 1) + ring];
    for (note, pitch) in pitches.iter().enumerate() {
        for &(multiple, level) in instrument.partials {
            let length = (ring as f32 / multiple.sqrt()) as usize;
            strike(&mut wave[note * beat..][..length], pitch * multiple, level);
        }
    }
    let allowed = match volume {
        Volume::Off => 0.0,
        Volume::Quiet => 0.125,
        Volume::Loud => 0.7,
    };
    let peak = wave.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    let gain = f32::from(i16::MAX) * allowed * level / peak;
    wave.iter().map(|sample| (sample * gain) as i16).collect()
}

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// Adds a sine wave that dies away over the whole of `wave`. It is one coordinate of a point that spirals
/// inwards, which spares the board a sine and an exponential for each sample.
fn strike(wave: &mut [f32], hertz: f32, level: f32) {
    let decay = INAUDIBLE.powf(1.0 / wave.len() as f32);
    let (sine, cosine) = (TAU * hertz / RATE as f32).sin_cos();
    let attack = samples_in(ATTACK) as f32;
    let (mut x, mut y) = (level, 0.0);
    for (age, sample) in wave.iter_mut().enumerate() {
        *sample += y * (age as f32 / attack).min(1.0);
        (x, y) = (decay * (x * cosine - y * sine), decay * (x * sine + y * cosine));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOUNDS: [Sound; 5] = [Sound::Stone, Sound::Refusal, Sound::Win, Sound::Solved, Sound::LowTime];

    fn peak(samples: &[i16]) -> u16 {
        samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()
    }

    #[test]
    fn every_sound_is_short_starts_and_ends_without_a_click_and_never_clips() {
        for sound in SOUNDS {
            let loud = render(sound, Volume::Loud);
            assert!(loud.len() < samples_in(1.5), "{sound:?}");
            assert!((10_000..24_000).contains(&peak(&loud)), "{sound:?}");
            assert!(peak(&loud[..2]) < 200 && peak(&loud[loud.len() - 50..]) < 50, "{sound:?}");
            assert!(peak(&render(sound, Volume::Quiet)) < peak(&loud) / 5, "{sound:?}");
        }
    }

    #[test]
    fn a_struck_note_has_its_pitch() {
        let mut second = vec![0.0; RATE as usize];
        strike(&mut second, 440.5, 1.0);
        assert_eq!(second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count(), 440);
    }
}
