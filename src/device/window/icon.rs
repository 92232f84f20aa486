//! The window's icon, which is also the one for `assets/gomoku.desktop`.

const FILE: &[u8] = include_bytes!("../../../assets/gomoku.png");
pub const SIDE: u32 = 128;

/// Red, green, blue and alpha, row by row.
pub fn rgba() -> Result<Vec<u8>, png::DecodingError> {
    let mut pixels = vec![0; (SIDE * SIDE * 4) as usize];
    png::Decoder::new(FILE).read_info()?.next_frame(&mut pixels)?;
    Ok(pixels)
}
