//! A request, read whole, with its query and its form as one list of fields.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::{Method, header};

use super::Site;
use crate::i18n::pages::PageText;
use crate::i18n::{Lang, Phrase};
use crate::teacher::room::SharedRoom;
use crate::teacher::{Message, Result, School};

/// In MiB. A backup is the whole store.
const LARGEST_FORM: usize = 17;
const LARGEST_BACKUP: usize = 2048;

pub struct Request {
    pub site: Arc<Site>,
    pub is_post: bool,
    pub is_by_script: bool,
    /// After the secret, such as `pupils/00ff`.
    pub path: String,
    /// Without its `?`.
    pub query: String,
    pub form: Form,
    pub lang: Lang,
    /// The school's count before anything was read, so that a live page misses nothing.
    pub news: u64,
    /// Why the form could not be read.
    pub fault: Option<Message>,
}

impl Request {
    pub(super) async fn read(http: axum::http::Request<Body>, path: String, site: Arc<Site>) -> Self {
        let (is_post, query) =
            (http.method() == Method::POST, http.uri().query().unwrap_or_default().to_owned());
        let is_by_script = http.headers().contains_key("x-script");
        let mut form = Form::of_query(query.as_bytes());
        let limit = if path == "restore" { LARGEST_BACKUP } else { LARGEST_FORM };
        let is_read = form.add_body(http, limit << 20).await.is_some();
        let fault = (!is_read).then(|| Message::fill(PageText::TooLarge, &[&limit]));
        let (lang, news) = (site.school.lang(), site.school.news().borrow().any);
        Self { site, is_post, is_by_script, path, query, form, lang, news, fault }
    }

    pub fn school(&self) -> &School {
        &self.site.school
    }

    pub fn room(&self) -> &SharedRoom {
        &self.site.room
    }

    pub fn say(&self, phrase: impl Phrase) -> &'static str {
        self.lang.say(phrase)
    }

    pub fn fill(&self, phrase: impl Phrase, values: &[&dyn Display]) -> String {
        self.lang.fill(phrase, values)
    }
}

#[derive(Debug, Default)]
pub struct Form(Vec<Field>);

#[derive(Debug)]
struct Field {
    name: String,
    value: Bytes,
    file_name: Option<String>,
}

impl Form {
    pub fn of_query(query: &[u8]) -> Self {
        let field = |(name, value): (String, String)| Field { name, value: value.into(), file_name: None };
        Self(form_urlencoded::parse(query).into_owned().map(field).collect())
    }

    async fn add_body(&mut self, http: axum::http::Request<Body>, limit: usize) -> Option<()> {
        let kind = http.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
        let Some(boundary) = kind.and_then(|kind| multer::parse_boundary(kind).ok()) else {
            self.0.extend(Self::of_query(&axum::body::to_bytes(http.into_body(), limit).await.ok()?).0);
            return Some(());
        };
        let limits =
            multer::Constraints::new().size_limit(multer::SizeLimit::new().whole_stream(limit as u64));
        let mut parts =
            multer::Multipart::with_constraints(http.into_body().into_data_stream(), boundary, limits);
        while let Some(part) = parts.next_field().await.ok()? {
            let (name, file_name) =
                (part.name().unwrap_or_default().into(), part.file_name().map(str::to_owned));
            self.0.push(Field { name, value: part.bytes().await.ok()?, file_name });
        }
        Some(())
    }

    /// Every value of that name, as checkboxes give them.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |field| field.name == name).filter_map(|it| str::from_utf8(&it.value).ok())
    }

    /// Empty if there is none.
    pub fn text(&self, name: &str) -> &str {
        self.all(name).last().unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    /// One line with single spaces, of at most `longest` characters.
    pub fn line(&self, name: &str, longest: usize) -> Result<String> {
        let words = self.text(name).split(|letter: char| letter.is_whitespace() || letter.is_control());
        let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        if line.chars().count() > longest {
            Err(Message::fill(PageText::TooLong, &[&longest]))
        } else {
            Ok(line)
        }
    }

    /// For a value that our own page offers, so that only a page which is out of date sends another.
    pub fn parse<T: FromStr>(&self, name: &str) -> Result<T> {
        self.text(name).trim().parse().or(Err(PageText::Gone.into()))
    }

    /// Its name and its bytes; `None` if none was chosen.
    pub fn file(&self, name: &str) -> Option<(&str, &[u8])> {
        let field = self.0.iter().find(|field| field.name == name)?;
        Some((field.file_name.as_deref().filter(|name| !name.is_empty())?, &field.value))
    }
}
