//! One saved file, with the write before it as a spare.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::durable::{self, sibling};
use super::error::Corruption;
use super::fields::{self, Unreadable, VERSION};
use super::{Remark, SaveError};
use crate::record::encoding;

pub struct Slot {
    path: PathBuf,
    /// In bytes; a larger file is damaged.
    largest: u64,
    /// Why it must not be written: that would destroy something that we could not read.
    pub barred: Option<SaveError>,
    /// Found damaged, and to be set aside before anything is written.
    damaged: Vec<PathBuf>,
    /// The version and bytes of a file in an older format, until a copy of it is kept.
    outdated: Option<(u64, Vec<u8>)>,
    written: String,
}

impl Slot {
    pub fn new(path: PathBuf, largest: u64) -> Self {
        Self { path, largest, barred: None, damaged: Vec::new(), outdated: None, written: String::new() }
    }

    /// The newest copy that `parse` accepts. It changes nothing on the disk.
    pub fn load<T>(
        &mut self,
        remarks: &mut Vec<Remark>,
        parse: impl Fn(&str, &Path) -> Result<T, Unreadable>,
    ) -> Option<T> {
        for path in [self.path.clone(), sibling(&self.path, "prev")] {
            let parsed = match durable::read(&path, self.largest) {
                Ok(bytes) => self.parse(&bytes, |text| parse(text, &path)),
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                    continue;
                }
                Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                    self.barred = Some(error.into());
                    continue;
                }
                Err(error) => Err(Unreadable::Damaged(Corruption::of_reading(&error, self.largest))),
            };
            match parsed {
                Ok(value) => return Some(value),
                Err(Unreadable::Newer) => {
                    self.barred = Some(SaveError::Newer);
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

    fn parse<T>(
        &mut self,
        bytes: &[u8],
        parse: impl Fn(&str) -> Result<T, Unreadable>,
    ) -> Result<T, Unreadable> {
        let text = encoding::decode(bytes).map_err(|why| Unreadable::Damaged(why.into()))?;
        let value = parse(&text)?;
        let older = fields::version(&text).ok().filter(|&version| version < VERSION);
        self.outdated = older.map(|version| (version, bytes.to_vec()));
        Ok(value)
    }

    /// Sets damaged files aside, and copies one in an older format to `version-N`, for going back.
    pub fn preserve(&mut self) -> Result<(), SaveError> {
        if let Some(why) = &self.barred {
            return Err(why.clone());
        }
        if let Some((version, bytes)) = &self.outdated {
            let folder = self.path.with_file_name(format!("version-{version}"));
            let copy = folder.join(self.path.file_name().unwrap_or_default());
            let copied = durable::create_folder(&folder).and_then(|()| durable::replace(&copy, bytes, None));
            copied.map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", copy.display())))?;
            self.outdated = None;
        }
        while let Some(path) = self.damaged.last() {
            durable::set_aside(path)?;
            self.damaged.pop();
        }
        Ok(())
    }

    pub fn save(&mut self, text: String) -> Result<(), SaveError> {
        if let Some(why) = &self.barred {
            return Err(why.clone());
        }
        if text != self.written {
            self.preserve()?;
            self.path.parent().map_or(Ok(()), durable::create_folder)?;
            durable::replace(&self.path, text.as_bytes(), Some(&sibling(&self.path, "prev")))?;
            self.written = text;
        }
        Ok(())
    }
}
