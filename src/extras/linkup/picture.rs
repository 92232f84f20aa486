//! Decodes screenshots.

use super::room::{self, NoRoom};
use crate::ui::gfx::{Canvas, Color};

/// An 8K screen has 33 million.
const MOST_PIXELS: u64 = 36_000_000;
/// The most that is held at once, which is when an overlay is written: three canvases and a PNG.
const BYTES_A_PIXEL: u64 = 18;
/// For the search for a lattice, whose work on a large picture is bounded.
const BYTES_BESIDES: u64 = 32 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPicture {
    #[error("it is a damaged {0} ({1}); save the screenshot again")]
    Damaged(&'static str, String),
    #[error("its {0}×{1} pixels are over the limit of 36 million; crop it to the field")]
    Oversized(u32, u32),
    #[error("it is {0}; save the screenshot as a PNG")]
    Unsupported(&'static str),
    #[error(transparent)]
    NoRoom(#[from] NoRoom),
}

/// `None` if the file is no picture at all. Its contents decide, not its name.
pub fn decode(file: &[u8]) -> Option<Result<Canvas, BadPicture>> {
    Some(match file {
        [0x89, b'P', b'N', b'G', ..] => png(file),
        [0xff, 0xd8, 0xff, ..] => jpeg(file),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Err(BadPicture::Unsupported("a GIF")),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Err(BadPicture::Unsupported("a BMP")),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            Err(BadPicture::Unsupported("a WebP"))
        }
        _ => return None,
    })
}

fn check_size(width: u32, height: u32) -> Result<(), BadPicture> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS {
        return Err(BadPicture::Oversized(width, height));
    }
    Ok(room::check(pixels * BYTES_A_PIXEL + BYTES_BESIDES)?)
}

fn png(file: &[u8]) -> Result<Canvas, BadPicture> {
    let damaged = |why: png::DecodingError| BadPicture::Damaged("PNG", why.to_string());
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    Ok(canvas(frame.width, frame.height, frame.color_type.samples(), &samples))
}

#[cfg(not(target_arch = "arm"))]
fn jpeg(file: &[u8]) -> Result<Canvas, BadPicture> {
    use zune_jpeg::zune_core::options::DecoderOptions;

    let damaged = |why: zune_jpeg::errors::DecodeErrors| {
        BadPicture::Damaged("JPEG", why.to_string().trim().trim_matches('"').into())
    };
    let any_size = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(file, any_size);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    check_size(width, height)?;
    let samples = decoder.decode().map_err(damaged)?;
    match samples.len().checked_div(width as usize * height as usize) {
        Some(channels @ 1..) => Ok(canvas(width, height, channels, &samples)),
        _ => Err(BadPicture::Damaged("JPEG", "it has no pixels".into())),
    }
}

#[cfg(target_arch = "arm")]
fn jpeg(_file: &[u8]) -> Result<Canvas, BadPicture> {
    Err(BadPicture::Unsupported("a JPEG, which the board's build has no room to decode"))
}

/// From grey or RGB samples, with or without alpha. What is transparent becomes white.
fn canvas(width: u32, height: u32, channels: usize, samples: &[u8]) -> Canvas {
    let mut canvas = Canvas::new(width as i32, height as i32);
    for (y, row) in (0..height as i32).zip(samples.chunks(width as usize * channels)) {
        for (pixel, sample) in canvas.span_mut(0, y, width as i32).iter_mut().zip(row.chunks(channels)) {
            *pixel = match *sample {
                [grey] => Color::rgb(grey, grey, grey),
                [grey, alpha] => Color::WHITE.mix(Color::rgb(grey, grey, grey), alpha),
                [red, green, blue] => Color::rgb(red, green, blue),
                [red, green, blue, alpha, ..] => Color::WHITE.mix(Color::rgb(red, green, blue), alpha),
                [] => Color::WHITE,
            };
        }
    }
    canvas
}
