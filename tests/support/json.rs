//! JSON that the binary printed.

use std::ops::{Deref, Index};

use serde_json::Value;

/// An object whose missing field fails the test. A plain [`Value`] gives null for one, which passes for
/// "no result", and equals another missing field.
#[derive(Clone, Debug, PartialEq)]
pub struct Printed(Value);

impl Printed {
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text).map(Self)
    }

    /// A field within a field, such as `/puzzle/id`.
    #[track_caller]
    pub fn at(&self, path: &str) -> &Value {
        self.0.pointer(path).unwrap_or_else(|| panic!("there is no `{path}` in {}", self.0))
    }
}

impl Index<&str> for Printed {
    type Output = Value;

    #[track_caller]
    fn index(&self, name: &str) -> &Value {
        self.at(&format!("/{name}"))
    }
}

impl Deref for Printed {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl PartialEq<Value> for Printed {
    fn eq(&self, other: &Value) -> bool {
        self.0 == *other
    }
}
