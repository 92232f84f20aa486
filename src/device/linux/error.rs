//! A device that cannot be used: its path, the cause and the cure.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::device::input::Unusable;
use crate::i18n::{DeviceText, Explain, Lang};
use crate::ui::UnfitScreen;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.explain(Lang::En))]
pub struct DeviceError {
    path: PathBuf,
    role: Role,
    pub cause: Cause,
    a_mouse_would_do: bool,
}

/// What the device was wanted for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Role {
    Screen,
    Touchscreen,
    /// Another program's, which we write taps to.
    PressedTouchscreen,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    Missing,
    Denied,
    NotAFramebuffer,
    NotRgb {
        depth: u32,
    },
    PageOutsideMemory,
    Unfit(UnfitScreen),
    Taken,
    NotAnInputDevice,
    NoTouches {
        name: String,
        why: Unusable,
    },
    /// In the system's own words.
    Other(String),
}

impl Role {
    pub fn error(self, path: &Path, cause: Cause) -> DeviceError {
        DeviceError { path: path.to_owned(), role: self, cause, a_mouse_would_do: false }
    }

    pub fn failed(self, path: &Path, error: impl ToString) -> DeviceError {
        self.error(path, Cause::Other(error.to_string()))
    }

    pub fn unopened(self, path: &Path, error: &io::Error) -> DeviceError {
        match error.kind() {
            ErrorKind::NotFound => self.error(path, Cause::Missing),
            ErrorKind::PermissionDenied => self.error(path, Cause::Denied),
            _ => self.failed(path, error),
        }
    }
}

impl DeviceError {
    pub(super) fn or_a_mouse(self) -> Self {
        Self { a_mouse_would_do: true, ..self }
    }
}

impl Explain for DeviceError {
    fn explain(&self, lang: Lang) -> String {
        let (role, group, how_to_choose) = match self.role {
            Role::Screen => (DeviceText::Screen, "video", DeviceText::ChooseScreen),
            Role::Touchscreen => (DeviceText::Touchscreen, "input", DeviceText::ChooseTouchscreen),
            Role::PressedTouchscreen => {
                (DeviceText::PressedTouchscreen, "input", DeviceText::ChoosePressedTouchscreen)
            }
        };
        let cure = match self.cause {
            Cause::Denied => Some(lang.fill(DeviceText::JoinGroup, &[&group])),
            Cause::NotRgb { .. } | Cause::PageOutsideMemory => {
                Some(DeviceText::BootInTrueColour.explain(lang))
            }
            Cause::Taken => Some(DeviceText::EndTheOther.explain(lang)),
            // It names the sizes that would do.
            Cause::Unfit(_) => None,
            _ => Some(how_to_choose.explain(lang)),
        };
        let mut why = self.cause.explain(lang);
        if let Some(cure) = cure {
            why = lang.fill(DeviceText::CauseAndCure, &[&why, &cure]);
        }
        if self.a_mouse_would_do {
            why = lang.fill(DeviceText::OrAMouse, &[&why]);
        }
        lang.fill(DeviceText::CannotUse, &[&self.path.display(), &lang.say(role), &why])
    }
}

impl Explain for Cause {
    fn explain(&self, lang: Lang) -> String {
        match self {
            Self::Missing => DeviceText::Missing.explain(lang),
            Self::Denied => DeviceText::Denied.explain(lang),
            Self::NotAFramebuffer => DeviceText::NotAFramebuffer.explain(lang),
            Self::NotRgb { depth } => lang.fill(DeviceText::NotRgb, &[depth]),
            Self::PageOutsideMemory => DeviceText::PageOutsideMemory.explain(lang),
            Self::Unfit(screen) => screen.explain(lang),
            Self::Taken => DeviceText::Taken.explain(lang),
            Self::NotAnInputDevice => DeviceText::NotAnInputDevice.explain(lang),
            Self::NoTouches { name, why } => lang.fill(DeviceText::NoTouches, &[name, &why.explain(lang)]),
            Self::Other(words) => words.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cure_fits_the_cause_and_the_role_in_both_languages() {
        let error =
            Role::Touchscreen.unopened(Path::new("/a"), &ErrorKind::PermissionDenied.into()).or_a_mouse();
        assert_eq!(
            error.to_string(),
            "cannot use /a as the touchscreen: permission denied; run as root, or join the `input` group; or plug in a USB mouse"
        );
        assert_eq!(
            error.explain(Lang::Zh),
            "/a 不能用作触摸屏：没有权限；请用 root 运行，或加入 `input` 组；也可以插上 USB 鼠标来下棋"
        );
    }
}
