//! winit's window, and the picture in it.

use std::num::NonZeroU32;
use std::rc::Rc;

use softbuffer::{Context, Surface};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use super::{Result, SIZE};
use crate::ui::gfx::{Canvas, Color, LARGEST_SCREEN, Rect, SMALLEST_SCREEN, Xy};

pub struct Pane {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    /// In the display's real pixels, which is what keeps a dense one sharp.
    size: Xy,
    /// A copy, since the desktop says when it wants a frame.
    picture: Canvas,
    caret: Option<Rect>,
}

impl Pane {
    pub fn open(event_loop: &ActiveEventLoop) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title("Gomoku")
            .with_inner_size(LogicalSize::new(SIZE.x, SIZE.y))
            .with_min_inner_size(LogicalSize::new(SMALLEST_SCREEN.x, SMALLEST_SCREEN.y))
            .with_window_icon(Some(icon()?));
        // The name is also X11's class, and that of `assets/gomoku.desktop`. Transparency gets X11's 32-bit
        // visual, which softbuffer can draw in even where the screen has 16 or 30 bits.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "gomoku", "gomoku")
                .with_transparent(true);
        let window = Rc::new(event_loop.create_window(attributes)?);
        let surface = Surface::new(&Context::new(Rc::clone(&window))?, Rc::clone(&window))?;
        let size = window.inner_size();
        let mut pane = Self { window, surface, size: SIZE, picture: Canvas::new(0, 0), caret: None };
        pane.resize(size);
        Ok(pane)
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    pub fn picture_area(&self) -> Rect {
        picture_in(self.size)
    }

    pub fn pixel_at(&self, position: PhysicalPosition<f64>) -> Xy {
        Xy::new(position.x.floor() as i32, position.y.floor() as i32) - self.picture_area().top_left()
    }

    pub fn density(&self) -> f64 {
        self.window.scale_factor()
    }

    /// Returns whether the size changed. A minimised window has none, and keeps its old one.
    pub fn resize(&mut self, size: PhysicalSize<u32>) -> bool {
        let size = Xy::new(size.width as i32, size.height as i32);
        let is_new = size.x > 0 && size.y > 0 && size != self.size;
        if is_new {
            self.size = size;
        }
        is_new
    }

    pub fn place_caret(&mut self, caret: Option<Rect>) {
        let old = std::mem::replace(&mut self.caret, caret);
        if old.is_some() != caret.is_some() {
            self.window.set_ime_allowed(caret.is_some());
        }
        if let Some(area) = caret.filter(|_| caret != old) {
            let at = area.top_left() + self.picture_area().top_left();
            self.window
                .set_ime_cursor_area(PhysicalPosition::new(at.x, at.y), PhysicalSize::new(area.w, area.h));
        }
    }

    pub fn toggle_full_screen(&self) {
        let is_full = self.window.fullscreen().is_some();
        self.window.set_fullscreen(if is_full { None } else { Some(Fullscreen::Borderless(None)) });
    }

    /// After a resize every part is sent again.
    pub fn update(&mut self, part: &Canvas) {
        let size = self.picture_area().size();
        if self.picture.bounds().size() != size {
            self.picture = Canvas::new(size.x, size.y);
        }
        self.picture.copy(part, Xy::zero());
        self.window.request_redraw();
    }

    /// During a resize the picture may still be the old one, and is then cut off or has margins.
    pub fn redraw(&mut self) -> Result<()> {
        if self.picture.bounds().is_empty() {
            return Ok(());
        }
        let side = |pixels: i32| NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN);
        self.surface.resize(side(self.size.x), side(self.size.y))?;
        let whole = Rect::new(0, 0, self.size.x, self.size.y);
        let corner = self.picture_area().top_left();
        let shown = Rect { x: corner.x, y: corner.y, ..self.picture.bounds() }.intersect(whole);
        let mut buffer = self.surface.buffer_mut()?;
        if shown != whole {
            buffer.fill(pixel_of(Color::BLACK));
        }
        for y in 0..shown.h {
            let row = &mut buffer[((shown.y + y) * whole.w + shown.x) as usize..];
            for (pixel, color) in row.iter_mut().zip(self.picture.span(0, y, shown.w)) {
                *pixel = pixel_of(*color);
            }
        }
        self.window.pre_present_notify();
        Ok(buffer.present()?)
    }
}

fn icon() -> Result<Icon> {
    let mut file = png::Decoder::new(&include_bytes!("../../../assets/gomoku.png")[..]).read_info()?;
    let mut rgba = vec![0; file.output_buffer_size()];
    let frame = file.next_frame(&mut rgba)?;
    Ok(Icon::from_rgba(rgba, frame.width, frame.height)?)
}

/// The picture fills the window, but is centred in one that is too large and cut off by one that is too small.
fn picture_in(window: Xy) -> Rect {
    let size = window.component_max(SMALLEST_SCREEN).component_min(LARGEST_SCREEN);
    let corner = (window - size).component_max(Xy::zero()) / 2;
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// softbuffer asks for no alpha, but a Linux desktop may honour it.
fn pixel_of(color: Color) -> u32 {
    let opaque = u32::from_le_bytes(color.bgra());
    if cfg!(target_os = "linux") { opaque } else { opaque & 0xff_ffff }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_keeps_to_sizes_that_can_be_laid_out() {
        assert_eq!(picture_in(Xy::new(1000, 700)), Rect::new(0, 0, 1000, 700));
        assert_eq!(picture_in(Xy::new(300, 700)), Rect::new(0, 0, 480, 700));
        assert_eq!(picture_in(Xy::new(5120, 2880)), Rect::new(512, 0, 4096, 2880));
    }
}
