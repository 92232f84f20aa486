//! The framebuffer. Its mode and page offset are taken as found: setting them can turn on blending.

use std::fs::File;
use std::path::{Path, PathBuf};

use framebuffer::{FixScreeninfo, Framebuffer, KdMode, VarScreeninfo};
use rustix::fs::{FlockOperation, Mode, OFlags, flock};

use super::error::{Cause, DeviceError, Role};
use crate::device::Surface;
use crate::ui::Layout;
use crate::ui::gfx::{Canvas, Xy};

pub const DEFAULT_SCREEN: &str = "/dev/fb0";
const CONSOLE: &str = "/dev/tty0";
const ROLE: Role = Role::Screen;

/// Open for reading, which disturbs nobody.
pub struct Screen {
    path: PathBuf,
    device: Framebuffer,
    surface: Surface,
}

impl Screen {
    pub fn open(path: &Path, upside_down: bool) -> Result<Self, DeviceError> {
        // The crate's errors have lost their kind, so find that out first.
        let file = rustix::fs::open(path, OFlags::RDWR | OFlags::NONBLOCK | OFlags::NOCTTY, Mode::empty())
            .map_err(|error| ROLE.unopened(path, &error.into()))?;
        Framebuffer::get_var_screeninfo(&File::from(file))
            .map_err(|_| ROLE.error(path, Cause::NotAFramebuffer))?;
        let device = Framebuffer::new(path).map_err(|error| ROLE.failed(path, error))?;
        let surface = describe(&device.var_screen_info, &device.fix_screen_info, device.frame.len())
            .map_err(|cause| ROLE.error(path, cause))?;
        Ok(Self { path: path.to_owned(), device, surface: Surface { upside_down, ..surface } })
    }

    /// Itself, if the game can be laid out on it.
    pub fn fit_for_the_game(self) -> Result<Self, DeviceError> {
        Layout::new(self.surface.size).map_err(|unfit| ROLE.error(&self.path, Cause::Unfit(unfit)))?;
        Ok(self)
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// What is showing now. Another program may have flipped pages since we last looked.
    pub fn picture(&self) -> Result<Canvas, DeviceError> {
        let var = Framebuffer::get_var_screeninfo(&self.device.device)
            .map_err(|error| ROLE.failed(&self.path, error))?;
        let surface = describe(&var, &self.device.fix_screen_info, self.device.frame.len())
            .map_err(|cause| ROLE.error(&self.path, cause))?;
        Ok(Surface { upside_down: self.surface.upside_down, ..surface }.read(&self.device.frame))
    }

    /// Takes the screen for drawing. The lock is advisory, so it stops only another game.
    pub(super) fn claim(self) -> Result<Claimed, DeviceError> {
        if flock(&self.device.device, FlockOperation::NonBlockingLockExclusive)
            == Err(rustix::io::Errno::WOULDBLOCK)
        {
            return Err(ROLE.error(&self.path, Cause::Taken));
        }
        // Stops a console's cursor and blanking. The GEC6818 has no console to stop.
        let console_hidden = Framebuffer::set_kd_mode_ex(CONSOLE, KdMode::Graphics).is_ok();
        Ok(Claimed { screen: self, console_hidden })
    }
}

fn describe(var: &VarScreeninfo, fix: &FixScreeninfo, memory: usize) -> Result<Surface, Cause> {
    let depth = var.bits_per_pixel;
    let channels = [&var.red, &var.green, &var.blue].map(|field| (field.offset, field.length));
    let fits = |&(shift, bits): &(u32, u32)| (1..=16).contains(&bits) && shift.saturating_add(bits) <= depth;
    if ![16, 24, 32].contains(&depth) || !channels.iter().all(fits) {
        return Err(Cause::NotRgb { depth });
    }
    let (stride, pixel_bytes) = (fix.line_length as usize, depth as usize / 8);
    let start = var.yoffset as usize * stride + var.xoffset as usize * pixel_bytes;
    let size = Xy::new(var.xres as i32, var.yres as i32);
    let surface = Surface { size, start, stride, pixel_bytes, channels, upside_down: false };
    if size.x <= 0 || size.y <= 0 || stride < size.x as usize * pixel_bytes || surface.end() > memory {
        return Err(Cause::PageOutsideMemory);
    }
    Ok(surface)
}

/// Clears the screen and gives the console back when dropped, so a panic does too.
pub(super) struct Claimed {
    screen: Screen,
    console_hidden: bool,
}

impl Claimed {
    pub fn size(&self) -> Xy {
        self.screen.surface.size
    }

    pub fn show(&mut self, part: &Canvas) {
        self.screen.surface.write(&mut self.screen.device.frame, part);
    }
}

impl Drop for Claimed {
    fn drop(&mut self) {
        self.show(&Canvas::new(self.size().x, self.size().y));
        if self.console_hidden {
            let _ = Framebuffer::set_kd_mode_ex(CONSOLE, KdMode::Text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stock(change: impl Fn(&mut VarScreeninfo)) -> Result<Surface, Cause> {
        let mut var = VarScreeninfo { xres: 800, yres: 480, bits_per_pixel: 32, ..Default::default() };
        for (field, offset) in [(&mut var.red, 16), (&mut var.green, 8), (&mut var.blue, 0)] {
            (field.offset, field.length) = (offset, 8);
        }
        change(&mut var);
        describe(&var, &FixScreeninfo { line_length: 3200, ..Default::default() }, 3200 * 1440)
    }

    #[test]
    fn drawing_goes_to_the_visible_page() {
        let second_page = Surface { start: 3200 * 480, ..Surface::stock(Xy::new(800, 480)) };
        assert_eq!(stock(|var| var.yoffset = 480), Ok(second_page));
        assert!(stock(|var| var.yoffset = 960).is_ok());
    }

    #[test]
    fn impossible_modes_are_refused() {
        assert!(stock(|var| var.yoffset = 961).is_err());
        assert!(stock(|var| var.bits_per_pixel = 8).is_err());
        assert!(stock(|var| var.red.length = 0).is_err());
    }
}
