//! Merging with a stick, and taking in the players on it who are no pupils.

use std::path::{Path, PathBuf};

use maud::{Markup, html};

use super::HOME;
use crate::i18n::pages::{DevicesText, PageText};
use crate::store::{Admit, Import, find_stick, stick_around};
use crate::teacher::pages::widgets::{heading, picked_pupils};
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result};

pub fn card(request: &Request) -> Markup {
    let mounted = find_stick().map(|stick| stick.display().to_string());
    html! {
        form.card method="post" action="devices/stick" {
            h2 { (request.say(DevicesText::NoNetwork)) }
            p.note { (request.say(DevicesText::AboutStick)) }
            label.field {
                (request.say(DevicesText::Folder))
                input name="folder" value=[mounted] placeholder=(request.say(DevicesText::FolderExample));
            }
            button { (request.say(DevicesText::MergeWithStick)) }
        }
    }
}

/// Windows puts quotes round a path that is copied.
fn folder(typed: &str) -> Option<PathBuf> {
    match typed.trim().trim_matches(['"', '\'', '“', '”']) {
        "" => find_stick(),
        path => Some(stick_around(path.into())),
    }
}

pub fn merge(request: &Request) -> Result<Reply> {
    let stick = folder(request.form.text("folder")).ok_or(DevicesText::NoStick)?;
    let admit = Admit::Only(picked_pupils(request)?.into_iter().collect());
    let (import, _) = request.school().merge_with_stick(&stick, &admit)?;
    let outcome = Message::new(|lang| {
        let left_out =
            (import.unreadable > 0).then(|| lang.fill(DevicesText::Unreadable, &[&import.unreadable]));
        let merged = lang.fill(DevicesText::Merged, &[&import.updated, &import.new]);
        Vec::from_iter([merged].into_iter().chain(left_out)).join(" ")
    });
    if import.strangers.is_empty() || request.form.has("offered") {
        return Ok(Reply::done(HOME, outcome));
    }
    Ok(Reply::page(request.say(DevicesText::Strangers), offer(request, &stick, &import, &outcome)))
}

fn offer(request: &Request, stick: &Path, import: &Import, outcome: &Message) -> Markup {
    html! {
        (heading(request.say(DevicesText::Strangers), html! { (outcome.text(request.lang)) }, html! {}))
        form.card method="post" action="devices/stick" {
            input type="hidden" name="folder" value=(stick.display());
            input type="hidden" name="offered";
            p { (request.say(DevicesText::AboutStrangers)) }
            @for (player, name) in &import.strangers {
                label.tick { input type="checkbox" name="pupil" value=(player) checked; bdi { (name) } }
            }
            div.actions {
                button.accent { (request.say(DevicesText::TakeIn)) }
                a.button.quiet href=(HOME) { (request.say(PageText::Back)) }
            }
        }
    }
}
