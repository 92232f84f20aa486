//! What a request is answered with.

use maud::Markup;

use crate::teacher::Message;
use crate::teacher::edit::Receipt;

pub enum Reply {
    /// Beside the menu.
    Page(Page),
    /// With no menu: for paper, or for a projector.
    Bare(Page),
    /// After a step, the browser goes to this path, so that reloading repeats nothing.
    Go(String, Option<Receipt>),
    /// To be saved.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    Asset {
        kind: &'static str,
        text: &'static str,
    },
}

impl Reply {
    pub fn page(title: impl Into<String>, body: Markup) -> Self {
        Self::Page(Page { title: title.into(), body })
    }

    pub fn bare(title: impl Into<String>, body: Markup) -> Self {
        Self::Bare(Page { title: title.into(), body })
    }

    pub fn done(path: impl Into<String>, receipt: impl Into<Receipt>) -> Self {
        Self::Go(path.into(), Some(receipt.into()))
    }
}

pub struct Page {
    pub title: String,
    /// An element with an `id` and `data-live` is read again whenever the school has news.
    pub body: Markup,
}

#[derive(Clone, Debug)]
pub enum Notice {
    Done(Receipt),
    Failed(Message),
}
