//! One saved file, with the write before it as a spare.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::durable::{self, sibling};
use super::fields::Unreadable;
use super::{Remark, Trouble};
use crate::encoding;

/// Fifty times the largest file that we write.
const LARGEST_FILE: u64 = 256 << 10;

pub struct Slot {
    path: PathBuf,
    /// Why it must not be written: that would destroy something that we could not read.
    pub barred: Option<Trouble>,
    /// Found damaged, and to be set aside before anything is written.
    damaged: Vec<PathBuf>,
    written: String,
}

impl Slot {
    pub fn new(path: PathBuf) -> Self {
        Self { path, barred: None, damaged: Vec::new(), written: String::new() }
    }

    /// The newest copy that `parse` accepts. It changes nothing on the disk.
    pub fn load<T>(
        &mut self,
        remarks: &mut Vec<Remark>,
        parse: impl Fn(&str, &Path) -> Result<T, Unreadable>,
    ) -> Option<T> {
        for path in [self.path.clone(), sibling(&self.path, "prev")] {
            let parsed = match durable::read(&path, LARGEST_FILE) {
                Ok(bytes) => encoding::decode(&bytes)
                    .map_or(Err(Unreadable::Damaged("it is not text".into())), |text| parse(&text, &path)),
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                    continue;
                }
                Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                    self.barred = Some(error.into());
                    continue;
                }
                Err(error) => Err(Unreadable::Damaged(error.to_string())),
            };
            match parsed {
                Ok(value) => return Some(value),
                Err(Unreadable::Newer) => {
                    self.barred = Some(Trouble::Newer);
                    return None;
                }
                Err(Unreadable::Damaged(cause)) => {
                    self.damaged.push(path.clone());
                    remarks.push(Remark::Damaged { path, cause });
                }
            }
        }
        None
    }

    pub fn set_damaged_aside(&mut self) -> Result<(), Trouble> {
        while let Some(path) = self.damaged.last() {
            let mut names = (1_u32..).map(|number| sibling(path, &format!("damaged-{number}")));
            fs::rename(path, names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default())?;
            self.damaged.pop();
        }
        Ok(())
    }

    pub fn save(&mut self, text: String) -> Result<(), Trouble> {
        if let Some(why) = &self.barred {
            return Err(why.clone());
        }
        if text != self.written {
            self.set_damaged_aside()?;
            self.path.parent().map_or(Ok(()), durable::create_folder)?;
            durable::replace(&self.path, text.as_bytes(), Some(&sibling(&self.path, "prev")))?;
            self.written = text;
        }
        Ok(())
    }
}
