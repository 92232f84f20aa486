//! What is round every page: the menu, the last step's notice, and Undo.

use maud::{DOCTYPE, Markup, html};

use crate::i18n::pages::PageText;
use crate::i18n::{Explain, Lang};
use crate::teacher::Message;
use crate::teacher::edit::Receipt;
use crate::teacher::web::{Notice, Page, Request};

const SECTIONS: [(&str, PageText); 6] = [
    ("", PageText::Today),
    ("pupils", PageText::Pupils),
    ("devices", PageText::Devices),
    ("homework", PageText::Homework),
    ("tournaments", PageText::Tournaments),
    ("reports", PageText::Reports),
];

fn document(request: &Request, title: &str, class: &str, body: &Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(if request.lang == Lang::Zh { "zh-Hans" } else { "en" }) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                base href=(request.site.base);
                title { (title) " · " (request.say(PageText::Program)) }
                link rel="icon" href="data:,";
                link rel="stylesheet" href="teacher.css";
                script type="module" src="teacher.js" {}
            }
            body class=(class) data-news=(request.news) {
                p #stopped .notice.failed role="alert" hidden { (request.say(PageText::Stopped)) }
                (body)
            }
        }
    }
}

pub fn bare(request: &Request, page: &Page) -> Markup {
    document(request, &page.title, "bare", &html! { main { (page.body) } })
}

pub fn with_menu(request: &Request, page: &Page, notice: Option<Notice>) -> Markup {
    let body = html! {
        (menu(request))
        main {
            div #notices { (notices(request, notice)) }
            (page.body)
        }
    };
    document(request, &page.title, "with-menu", &body)
}

/// The script shows only its notice, on the page that has the form, so that what was typed stays.
pub fn failure(request: &Request, why: Message) -> Markup {
    let body = html! { p { a.button href=(section(request)) { (request.say(PageText::Back)) } } };
    with_menu(request, &Page { title: why.text(request.lang).into(), body }, Some(Notice::Failed(why)))
}

fn section(request: &Request) -> &'static str {
    let first = request.path.split('/').next();
    SECTIONS.map(|(path, _)| path).into_iter().find(|&path| first == Some(path)).unwrap_or_default()
}

fn menu(request: &Request) -> Markup {
    let name = request.school().club().map(|club| club.name).unwrap_or_default();
    let latest = request.school().edit().latest();
    html! {
        nav {
            p.club { @if name.is_empty() { (request.say(PageText::Program)) } @else { bdi { (name) } } }
            @for (path, label) in SECTIONS {
                a href=(path) aria-current=[(path == section(request)).then_some("page")] { (request.say(label)) }
            }
            div.foot {
                @if let Some(receipt) = &latest {
                    (undo(request, receipt, request.fill(PageText::UndoWhat, &[&receipt.what.text(request.lang)])))
                }
                form method="post" action="language" {
                    (way_back(request))
                    button { (request.say(PageText::OtherLanguage)) }
                }
            }
        }
    }
}

fn notices(request: &Request, notice: Option<Notice>) -> Markup {
    html! {
        div #disk data-live {
            @if let Some(unsaved) = request.school().store().unsaved() {
                p.notice.failed role="alert" { (unsaved.explain(request.lang)) }
            }
        }
        @match notice {
            Some(Notice::Done(receipt)) => div.notice role="status" {
                span { (receipt.what.text(request.lang)) }
                (undo(request, &receipt, request.say(PageText::Undo).into()))
            },
            Some(Notice::Failed(why)) => p.notice.failed role="alert" tabindex="-1" { (why.text(request.lang)) },
            None => {}
        }
    }
}

fn undo(request: &Request, receipt: &Receipt, label: String) -> Markup {
    html! {
        @if let Some(step) = receipt.undo {
            form method="post" action="undo" {
                (way_back(request))
                button.undo name="step" value=(step) { (label) }
            }
        }
    }
}

/// A page that answers a form cannot be opened again, so its section stands in for it.
fn way_back(request: &Request) -> Markup {
    let path = match request.query.as_str() {
        _ if request.is_post => section(request).to_owned(),
        "" => request.path.clone(),
        query => format!("{}?{query}", request.path),
    };
    html! { input type="hidden" name="back" value=(path); }
}
