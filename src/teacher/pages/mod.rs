//! The teacher's pages, a file or a folder for each section of the menu. They are plain forms and links;
//! `maud` escapes all that goes into them.

mod cards;
mod devices;
mod diagram;
mod homework;
mod import;
mod layout;
mod path;
mod plot;
mod pupil;
mod pupils;
mod reports;
mod today;
mod tournaments;
mod widgets;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};

use super::school::lock;
use super::web::{Notice, Reply, Request};
use super::{Message, Result};
use crate::i18n::Lang;
use crate::i18n::pages::PageText;

/// A request's method, and the parts of its path after the section's name.
#[derive(Clone, Copy)]
enum Route<'a> {
    Get(&'a [&'a str]),
    Post(&'a [&'a str]),
}

/// The text of each of these files of `assets/teacher`, one after another.
macro_rules! teacher_files {
    ($($name:literal),*) => {
        concat!($(include_str!(concat!("../../../assets/teacher/", $name))),*)
    };
}

fn route(request: &Request) -> Result<Reply> {
    let parts = Vec::from_iter(request.path.split('/'));
    let route = if request.is_post { Route::Post(&parts[1..]) } else { Route::Get(&parts[1..]) };
    let style = |text| Ok(Reply::Asset { kind: "text/css; charset=utf-8", text });
    let script = |text| Ok(Reply::Asset { kind: "text/javascript; charset=utf-8", text });
    match (parts[0], route) {
        ("teacher.css", Route::Get([])) => style(teacher_files!(
            "teacher.css",
            "diagram.css",
            "devices.css",
            "homework.css",
            "pupils.css",
            "reports.css",
            "tournaments.css"
        )),
        ("teacher.js", Route::Get([])) => script(teacher_files!("teacher.js", "projector.js", "set-up.js")),

        ("", Route::Get([])) => today::page(request),
        ("name", Route::Post([])) => today::name_the_club(request),
        ("backup", Route::Get([])) => today::back_up(request),
        ("restore", Route::Post([])) => today::restore(request),
        ("stop", Route::Post([])) => today::stop(request),
        ("pupils", _) => pupils::route(request, route),
        ("homework", _) => homework::route(request, route),
        ("tournaments", _) => tournaments::route(request, route),
        ("reports", _) => reports::route(request, route),

        ("devices", _) => devices::route(request, route),

        ("undo", Route::Post([])) => {
            let undone = request.school().edit().undo(request.form.parse("step")?)?;
            Ok(Reply::done(way_back(request), undone))
        }
        ("language", Route::Post([])) => {
            request.school().set_lang(if request.lang == Lang::Zh { Lang::En } else { Lang::Zh })?;
            Ok(Reply::Go(way_back(request), None))
        }
        _ => no_such_page(),
    }
}

fn no_such_page() -> Result<Reply> {
    Err(PageText::Gone.into())
}

/// An id, as an address has it.
fn id(hex: &str) -> Result<u64> {
    u64::from_str_radix(hex, 16).or(Err(PageText::Gone.into()))
}

/// The page that a form of the layout's was on.
fn way_back(request: &Request) -> String {
    request.form.text("back").replace(|letter: char| !letter.is_ascii_graphic(), "")
}

pub fn answer(request: &Request) -> Response {
    let reply = request.fault.clone().map_or_else(|| route(request), Err);
    if request.is_post {
        request.room().wake();
    }
    let html = |status, markup: maud::Markup| {
        (status, [(header::CONTENT_TYPE, "text/html; charset=utf-8")], markup.into_string()).into_response()
    };
    match reply {
        Ok(Reply::Page(page)) => {
            html(StatusCode::OK, layout::with_menu(request, &page, take_notice(request)))
        }
        Ok(Reply::Bare(page)) => html(StatusCode::OK, layout::bare(request, &page)),
        Ok(Reply::Go(path, receipt)) => {
            *lock(&request.site.notice) = receipt.map(Notice::Done);
            let address = format!("{}{path}", request.site.base);
            // The script's `fetch` would follow a redirection itself, and use the notice up.
            if request.is_by_script {
                [("x-go", address)].into_response()
            } else {
                Redirect::to(&address).into_response()
            }
        }
        Ok(Reply::File { name, bytes }) => {
            let name =
                String::from_iter(form_urlencoded::byte_serialize(name.as_bytes())).replace('+', "%20");
            let disposition = format!("attachment; filename*=UTF-8''{}", name.replace('*', "%2A"));
            ([(header::CONTENT_DISPOSITION, disposition)], bytes).into_response()
        }
        Ok(Reply::Asset { kind, text }) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
        Err(why) => {
            let is_gone = why == Message::from(PageText::Gone);
            let status = if is_gone { StatusCode::NOT_FOUND } else { StatusCode::UNPROCESSABLE_ENTITY };
            html(status, layout::failure(request, why))
        }
    }
}

/// A live page that is only being read again must not take it from the page that it is meant for.
fn take_notice(request: &Request) -> Option<Notice> {
    lock(&request.site.notice).take_if(|_| !request.form.has("live"))
}
