//! One sentence for a device that cannot be used: its path, the cause and the cure.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("cannot use {} as the {role}: {cause}; {cure}", path.display())]
pub struct DeviceError {
    path: PathBuf,
    role: &'static str,
    pub cause: String,
    cure: String,
}

impl DeviceError {
    pub(super) fn or_a_mouse(self) -> Self {
        Self { cure: format!("{}; or plug in a USB mouse", self.cure), ..self }
    }
}

/// A kind of device, and what to tell someone who named the wrong one.
pub(super) struct Role {
    pub name: &'static str,
    pub group: &'static str,
    pub how_to_choose: &'static str,
}

impl Role {
    pub fn error(&self, path: &Path, cause: impl ToString, cure: impl ToString) -> DeviceError {
        DeviceError {
            path: path.to_owned(),
            role: self.name,
            cause: cause.to_string(),
            cure: cure.to_string(),
        }
    }

    pub fn wrong(&self, path: &Path, cause: impl ToString) -> DeviceError {
        self.error(path, cause, self.how_to_choose)
    }

    pub fn unopened(&self, path: &Path, error: &io::Error) -> DeviceError {
        match error.kind() {
            ErrorKind::NotFound => self.wrong(path, "it does not exist"),
            ErrorKind::PermissionDenied => self.error(
                path,
                "permission denied",
                format!("run as root, or join the `{}` group", self.group),
            ),
            _ => self.wrong(path, error),
        }
    }
}
