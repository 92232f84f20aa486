//! The picture in the server's own pixel format, and sending it there.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ConnectionExt as _, CreateGCAux, ImageFormat, ImageOrder, Screen, Setup, VisualClass,
};
use x11rb::rust_connection::RustConnection;

use crate::device::Surface;
use crate::device::window::Result;
use crate::ui::gfx::{Canvas, Rect, Xy};

/// Keeps a request within the 256 KiB that every server takes.
const BYTES_A_REQUEST: usize = 250_000;

pub struct Pixels {
    window: u32,
    pen: u32,
    depth: u8,
    /// A row that is sent is a multiple of this many bytes.
    row_unit: usize,
    /// Within the window.
    area: Rect,
    surface: Surface,
    /// Kept for when the window is uncovered. Empty until there is a picture of this size.
    memory: Vec<u8>,
}

impl Pixels {
    pub fn new(server: &RustConnection, screen: &Screen, window: u32, area: Rect) -> Result<Self> {
        let depth = screen.root_depth;
        let (surface, row_unit) = format(server.setup(), screen).ok_or_else(|| {
            format!("the desktop's {depth}-bit colours are not true colour in the usual byte order")
        })?;
        let pen = server.generate_id()?;
        server.create_gc(pen, window, &CreateGCAux::new())?;
        Ok(Self { window, pen, depth, row_unit, area, surface: resized(surface, area), memory: Vec::new() })
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn move_to(&mut self, server: &RustConnection, area: Rect) -> Result<()> {
        if area.top_left() != self.area.top_left() {
            // The old picture would stay in the margins.
            server.clear_area(false, self.window, 0, 0, 0, 0)?;
        }
        self.area = area;
        self.surface = resized(self.surface, area);
        self.memory = Vec::new();
        Ok(())
    }

    pub fn show(&mut self, server: &RustConnection, canvas: &Canvas, areas: &[Rect]) -> Result<()> {
        self.memory.resize(self.surface.end(), 0);
        for &area in areas {
            self.surface.write(&mut self.memory, canvas, area);
            self.send(server, area)?;
        }
        Ok(server.flush()?)
    }

    pub fn show_again(&self, server: &RustConnection) -> Result<()> {
        if !self.memory.is_empty() {
            self.send(server, Rect { x: 0, y: 0, ..self.area })?;
        }
        Ok(server.flush()?)
    }

    fn send(&self, server: &RustConnection, area: Rect) -> Result<()> {
        let length = area.w as usize * self.surface.pixel_bytes;
        let padded = length.next_multiple_of(self.row_unit);
        let rows_a_request = BYTES_A_REQUEST / padded;
        for top in (area.y..area.bottom()).step_by(rows_a_request) {
            let rows = (area.bottom() - top).min(rows_a_request as i32);
            let mut band = vec![0; padded * rows as usize];
            for (y, row) in (top..).zip(band.chunks_mut(padded)) {
                row[..length].copy_from_slice(&self.memory[self.surface.offset(area.x, y)..][..length]);
            }
            let at = self.area.top_left() + Xy::new(area.x, top);
            let (width, height, x, y) = (area.w as u16, rows as u16, at.x as i16, at.y as i16);
            server.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.pen,
                width,
                height,
                x,
                y,
                0,
                self.depth,
                &band,
            )?;
        }
        Ok(())
    }
}

fn resized(surface: Surface, area: Rect) -> Surface {
    Surface { size: area.size(), stride: area.w as usize * surface.pixel_bytes, ..surface }
}

/// The screen's pixels, as a surface of no size yet, and the unit of its rows in bytes.
fn format(setup: &Setup, screen: &Screen) -> Option<(Surface, usize)> {
    let layout = setup.pixmap_formats.iter().find(|format| format.depth == screen.root_depth)?;
    let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
    let visual = visuals.find(|visual| visual.visual_id == screen.root_visual)?;
    let is_usable = visual.class == VisualClass::TRUE_COLOR
        && setup.image_byte_order == ImageOrder::LSB_FIRST
        && matches!(layout.bits_per_pixel, 16 | 24 | 32);
    let masks = [visual.red_mask, visual.green_mask, visual.blue_mask];
    let surface = Surface {
        pixel_bytes: usize::from(layout.bits_per_pixel / 8),
        channels: masks.map(|mask| (mask.trailing_zeros(), mask.count_ones())),
        ..Surface::stock(Xy::zero())
    };
    is_usable.then_some((surface, usize::from(layout.scanline_pad / 8)))
}
