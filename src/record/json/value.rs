//! Just enough JSON to read our own back: serde_json's parser would add 17 KB to the board's binary.

use crate::record::error::{ReadError, newlines, quote};

const DEEPEST: usize = 32;
/// A value takes far more memory than its text; a game has some 400.
const MOST_VALUES: usize = 100_000;

pub enum Value {
    Null,
    /// A string, or a number or a truth value as it is written.
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    /// Null if there is no such member.
    pub fn get(&self, key: &str) -> &Self {
        let Self::Object(members) = self else { return &Self::Null };
        members.iter().rfind(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    /// What a list or an object gives is only good for a message.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Null => None,
            Self::Text(text) => Some(text),
            Self::List(_) => Some("[…]"),
            Self::Object(_) => Some("{…}"),
        }
    }
}

pub struct Parser<'a> {
    pub rest: &'a str,
    pub line: u32,
    values: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, line: u32) -> Self {
        Self { rest: text, line, values: 0 }
    }

    /// Skips spaces, and then `mark` if that is next.
    pub fn take(&mut self, mark: char) -> bool {
        let trimmed = self.rest.trim_start();
        self.line += newlines(&self.rest[..self.rest.len() - trimmed.len()]);
        self.rest = trimmed.strip_prefix(mark).unwrap_or(trimmed);
        self.rest.len() < trimmed.len()
    }

    pub fn document(&mut self) -> Result<Value, ReadError> {
        self.values = 0;
        self.value(1)
    }

    fn value(&mut self, depth: usize) -> Result<Value, ReadError> {
        self.values += 1;
        if depth > DEEPEST || self.values > MOST_VALUES {
            let cause =
                "a game's JSON is past the limit of 32 levels or 100,000 values; remove its extra fields";
            return Err(ReadError::at(self.line, cause));
        }
        if self.take('[') {
            let mut items = Vec::new();
            while !self.ends(']', items.is_empty())? {
                items.push(self.value(depth + 1)?);
            }
            Ok(Value::List(items))
        } else if self.take('{') {
            let mut members = Vec::new();
            while !self.ends('}', members.is_empty())? {
                let key = self.string()?;
                self.expect(':')?;
                members.push((key, self.value(depth + 1)?));
            }
            Ok(Value::Object(members))
        } else if self.rest.starts_with('"') {
            self.string().map(Value::Text)
        } else {
            let is_bare = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
            let (word, rest) = self.rest.split_at(self.rest.bytes().take_while(is_bare).count());
            if word.is_empty() {
                return Err(self.broken("a value"));
            }
            self.rest = rest;
            Ok(if word == "null" { Value::Null } else { Value::Text(word.to_owned()) })
        }
    }

    /// Takes the comma between two items, or the end. People leave a comma before that too.
    fn ends(&mut self, close: char, is_first: bool) -> Result<bool, ReadError> {
        if !is_first && !self.take(',') {
            return self.expect(close).map(|()| true);
        }
        Ok(self.take(close))
    }

    fn expect(&mut self, mark: char) -> Result<(), ReadError> {
        if self.take(mark) { Ok(()) } else { Err(self.broken(&format!("`{mark}`"))) }
    }

    fn string(&mut self) -> Result<String, ReadError> {
        self.expect('"')?;
        let (mut units, mut letters) = (Vec::new(), self.rest.chars());
        // In UTF-16, since a `\u` escape can be half of a letter.
        loop {
            let letter = match letters.next() {
                Some('"') => break,
                Some('\\') => {
                    units.push(
                        escape(&mut letters).ok_or_else(|| self.broken("a string with valid escapes"))?,
                    );
                    continue;
                }
                Some('\n') | None => return Err(self.broken("a string that ends on its line")),
                Some(letter) => letter,
            };
            units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
        }
        self.rest = letters.as_str();
        Ok(String::from_utf16_lossy(&units))
    }

    fn broken(&self, due: &str) -> ReadError {
        let found = if self.rest.is_empty() { "its end".into() } else { quote(self.rest) };
        ReadError::at(self.line, format!("the JSON is broken at {found}; it needs {due} there"))
    }
}

/// What follows a backslash.
fn escape(letters: &mut std::str::Chars<'_>) -> Option<u16> {
    match letters.next()? {
        'u' => (0..4).try_fold(0, |unit, _| Some(unit << 4 | letters.next()?.to_digit(16)? as u16)),
        letter => br#""\/bfnrt"#
            .iter()
            .zip(b"\"\\/\x08\x0c\n\r\t")
            .find_map(|(&name, &meaning)| (char::from(name) == letter).then_some(meaning.into())),
    }
}
