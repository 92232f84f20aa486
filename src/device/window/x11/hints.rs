//! What the window and the desktop tell each other (ICCCM and EWMH).

use x11rb::connection::Connection;
use x11rb::properties::{WmHints, WmSizeHints};
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, Screen,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::device::window::{CLASS, Result, SIZE, TITLE, icon};
use crate::ui::gfx::{SMALLEST_SCREEN, Xy};

const ORDINARY_DPI: f32 = 96.0;
/// In units of four bytes.
const LONGEST_RESOURCES: u32 = 1 << 18;

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        WM_PROTOCOLS,
        WM_DELETE_WINDOW,
        _NET_WM_ICON,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

/// X11 counts real pixels, so on a dense display the window must ask for more of them.
pub fn first_size(server: &RustConnection, screen: &Screen) -> Result<Xy> {
    let resources = server
        .get_property(false, screen.root, AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING, 0, LONGEST_RESOURCES)?
        .reply()?;
    let room = Xy::new(screen.width_in_pixels.into(), screen.height_in_pixels.into());
    Ok(scaled_size(&String::from_utf8_lossy(&resources.value), room))
}

fn scaled_size(resources: &str, room: Xy) -> Xy {
    let dpi = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:")?.trim().parse().ok());
    let fitting = (room.x as f32 / SIZE.x as f32).min(room.y as f32 / SIZE.y as f32);
    let scale = (dpi.unwrap_or(ORDINARY_DPI) / ORDINARY_DPI).max(1.0).min(fitting);
    Xy::new((SIZE.x as f32 * scale).round() as i32, (SIZE.y as f32 * scale).round() as i32)
}

/// Sets the title, the class, the icon and the least size, and asks for keys and for word of closing.
pub fn describe(server: &RustConnection, window: u32) -> Result<Atoms> {
    let (atoms, mode) = (Atoms::new(server)?.reply()?, PropMode::REPLACE);
    let instance_and_class = format!("{CLASS}\0{CLASS}\0");
    server.change_property8(mode, window, AtomEnum::WM_NAME, AtomEnum::STRING, TITLE.as_bytes())?;
    server.change_property8(
        mode,
        window,
        AtomEnum::WM_CLASS,
        AtomEnum::STRING,
        instance_and_class.as_bytes(),
    )?;
    server.change_property32(mode, window, atoms.WM_PROTOCOLS, AtomEnum::ATOM, &[atoms.WM_DELETE_WINDOW])?;
    server.change_property32(mode, window, atoms._NET_WM_ICON, AtomEnum::CARDINAL, &icon_property()?)?;
    WmHints { input: Some(true), ..WmHints::new() }.set(server, window)?;
    WmSizeHints { min_size: Some(SMALLEST_SCREEN.into()), ..WmSizeHints::new() }
        .set_normal_hints(server, window)?;
    Ok(atoms)
}

/// The width, the height, and then each pixel as ARGB.
fn icon_property() -> Result<Vec<u32>> {
    let mut property = vec![icon::SIDE, icon::SIDE];
    for &[red, green, blue, alpha] in icon::rgba()?.as_chunks().0 {
        property.push(u32::from_be_bytes([alpha, red, green, blue]));
    }
    Ok(property)
}

pub fn toggle_full_screen(server: &RustConnection, atoms: &Atoms, root: u32, window: u32) -> Result<()> {
    const TOGGLE: u32 = 2;
    const FROM_AN_APPLICATION: u32 = 1;
    let words = [TOGGLE, atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
    let request = ClientMessageEvent::new(32, window, atoms._NET_WM_STATE, words);
    server.send_event(
        false,
        root,
        EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY,
        request,
    )?;
    Ok(server.flush()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_grows_with_the_density_as_far_as_the_screen_allows() {
        let dense = "Xft.antialias:\t1\nXft.dpi:\t192\n";
        assert_eq!(scaled_size("", Xy::new(3840, 2160)), SIZE);
        assert_eq!(scaled_size(dense, Xy::new(3840, 2160)), SIZE * 2);
        assert_eq!(scaled_size(dense, Xy::new(1200, 900)), Xy::new(1200, 720));
    }
}
