//! The board's sound: the Open Sound System's `/dev/dsp`, which needs no library.

use std::ffi::c_int;
use std::fs::File;
use std::io::{self, Write};

use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::ioctl::{Opcode, Updater, opcode};

use super::Silence;
use crate::device::sound::{CHANNELS, RATE};
use crate::i18n::{DeviceText, Explain, Lang};

pub const DSP: &str = "/dev/dsp";

/// `SNDCTL_DSP_SPEED`, `SETFMT` and `CHANNELS`, and `AFMT_S16_LE`, in `linux/soundcard.h`.
const SET_RATE: Opcode = opcode::read_write::<c_int>(b'P', 2);
const SET_FORMAT: Opcode = opcode::read_write::<c_int>(b'P', 5);
const SET_CHANNELS: Opcode = opcode::read_write::<c_int>(b'P', 6);
const SIGNED_16_LITTLE_ENDIAN: c_int = 0x10;

enum DspError {
    System(io::Error),
    WrongFormat,
}

impl<E: Into<io::Error>> From<E> for DspError {
    fn from(error: E) -> Self {
        Self::System(error.into())
    }
}

impl Explain for DspError {
    fn explain(&self, lang: Lang) -> String {
        let Self::System(error) = self else {
            return lang.fill(DeviceText::DspBroken, &[&DSP, &lang.say(DeviceText::DspFormat)]);
        };
        let phrase = match Errno::from_io_error(error) {
            Some(Errno::NOENT | Errno::NODEV | Errno::NXIO) => DeviceText::NoDsp,
            Some(Errno::BUSY | Errno::AGAIN) => DeviceText::DspBusy,
            Some(Errno::ACCESS) => DeviceText::DspDenied,
            _ => DeviceText::DspBroken,
        };
        lang.fill(phrase, &[&DSP, error])
    }
}

pub fn play_on_dsp(samples: &[i16]) -> Result<&'static str, Silence> {
    play(samples).map(|()| DSP).map_err(|error| Box::new(error) as Silence)
}

/// Closing the device waits for the last sample to sound.
fn play(samples: &[i16]) -> Result<(), DspError> {
    // Opened without waiting, as some kernels would wait for as long as another program has it.
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let mut device = File::from(rustix::fs::open(DSP, flags, Mode::empty())?);
    rustix::fs::fcntl_setfl(&device, OFlags::empty())?;
    let format = negotiate::<SET_FORMAT>(&device, SIGNED_16_LITTLE_ENDIAN)?;
    let channels = negotiate::<SET_CHANNELS>(&device, CHANNELS.into())?;
    let rate = negotiate::<SET_RATE>(&device, RATE as c_int)?;
    // A near rate only shifts the pitch, but any other format would be loud noise.
    if format != SIGNED_16_LITTLE_ENDIAN
        || channels != c_int::from(CHANNELS)
        || rate.abs_diff(RATE as c_int) > RATE / 10
    {
        return Err(DspError::WrongFormat);
    }
    Ok(device.write_all(&super::frames(samples))?)
}

/// Asks for a setting, and returns what the driver chose.
#[expect(unsafe_code, reason = "OSS is set up by ioctl alone")]
fn negotiate<const SETTING: Opcode>(device: &File, wanted: c_int) -> io::Result<c_int> {
    let mut value = wanted;
    // SAFETY: each of these requests reads and writes one `int`, and `value` outlives the call.
    unsafe { rustix::ioctl::ioctl(device, Updater::<SETTING, c_int>::new(&mut value)) }?;
    Ok(value)
}
