//! One pupil's page: their name and group, merging, removing and erasing, and their way along the path.

use maud::{Markup, html};

use super::pupils::{group_suggestions, remove};
use super::widgets::{group_name, groups, heading, step};
use super::{no_such_page, path};
use crate::class_list::LONGEST_NAME;
use crate::club::{Pupil, PupilStatus};
use crate::game::ProfileId;
use crate::i18n::pages::{PageText, PupilsText as Text};
use crate::teacher::report::Report;
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result, pupils};

pub fn page(request: &Request, id: ProfileId) -> Result<Reply> {
    let (pupil, present) = (pupils::get(request.school(), id)?, request.school().pupils()?);
    if let PupilStatus::MergedInto(heir) = pupil.status {
        return Ok(Reply::Go(format!("pupils/{heir}"), None));
    }
    let steps = path::steps(request, &Report::progress_of(request.school(), id, &pupil)?);
    let path = |action: &str| format!("pupils/{id}/{action}");
    let actions = html! {
        a.button.quiet href="pupils" { (request.say(PageText::Back)) }
        @if pupil.is_present() {
            a.button href={ "pupils/cards?pupil=" (id) } { (request.say(Text::PrintCard)) }
            a.button.accent href={ "reports/" (id) } { (request.say(Text::Report)) }
        } @else {
            (step(&path("restore"), "accent", request.say(Text::Restore)))
        }
    };
    let field = |name, label, value: &str| {
        html! {
            label.field {
                (request.say(label))
                input name=(name) value=(value) maxlength=(LONGEST_NAME) autocomplete="off"
                    required[name == "name"] list=[(name == "group").then_some("groups")];
            }
        }
    };
    let body = html! {
        (heading(&pupil.name, html! { bdi { (pupil.detail()) } }, actions))
        div.cards {
            form.card method="post" action=(path("save")) {
                (field("name", PageText::Name, &pupil.name))
                (field("group", PageText::Group, &pupil.group))
                (field("number", PageText::Number, &pupil.number))
                (group_suggestions(&present))
                button #save { (request.say(PageText::Save)) }
            }
            @if pupil.is_present() { (merging(request, id, &pupil, &present)) }
            div.card {
                @if pupil.is_present() {
                    h2 { (request.say(Text::LostCard)) }
                    p.note { (request.say(Text::AboutLostCard)) }
                    (step(&path("card"), "quiet", request.say(Text::NewCard)))
                }
                section {
                    h2 { (request.say(Text::Leaving)) }
                    p.note { (request.say(Text::AboutLeaving)) }
                    div.actions {
                        @if pupil.is_present() { (step(&path("remove"), "quiet", request.say(Text::Remove))) }
                        a.button.quiet href=(path("erase")) { (request.say(Text::EraseAsk)) }
                    }
                }
            }
        }
        div.card #path { (steps) }
    };
    Ok(Reply::page(&pupil.name, body))
}

fn merging(request: &Request, id: ProfileId, pupil: &Pupil, present: &[(ProfileId, Pupil)]) -> Markup {
    let merged = pupil.merged.iter().filter_map(|&id| Some((id, pupils::get(request.school(), id).ok()?)));
    html! {
        div.card {
            h2 { (request.say(Text::Twice)) }
            form method="post" action={ "pupils/" (id) "/merge" } {
                label.field {
                    (request.say(Text::AboutMerging))
                    select name="other" required {
                        option value="" {}
                        @for (group, members) in groups(present) {
                            optgroup label=(group_name(request, group)) {
                                @for (other_id, other) in members.iter().filter(|it| it.0 != id) {
                                    option value=(other_id) { (other.name) " " (other.number) }
                                }
                            }
                        }
                    }
                }
                button.quiet { (request.say(Text::Merge)) }
            }
            @for (other_id, other) in merged {
                p { (request.fill(Text::Includes, &[&other.name, &other.detail()])) }
                (step(&format!("pupils/{other_id}/separate"), "quiet", request.say(Text::Separate)))
            }
        }
    }
}

pub fn ask_to_erase(request: &Request, id: ProfileId) -> Result<Reply> {
    let title = request.fill(Text::EraseTitle, &[&pupils::get(request.school(), id)?.name]);
    let body = html! {
        (heading(&title, html! {}, html! {}))
        div.card.prose {
            p { (request.say(Text::EraseWhat)) }
            h2 { (request.say(Text::EraseCannotReach)) }
            ul {
                @for limit in [Text::EraseDevices, Text::EraseCopies, Text::EraseOwnFiles] {
                    li { (request.say(limit)) }
                }
            }
            div.actions {
                a.button href={ "pupils/" (id) } { (request.say(PageText::Back)) }
                (step(&format!("pupils/{id}/erase"), "accent", request.say(Text::EraseNow)))
            }
        }
    };
    Ok(Reply::page(title, body))
}

pub fn act(request: &Request, id: ProfileId, action: &str) -> Result<Reply> {
    let (school, here) = (request.school(), format!("pupils/{id}"));
    Ok(match action {
        "save" => {
            let [name, group, number] =
                ["name", "group", "number"].map(|it| request.form.line(it, LONGEST_NAME));
            let (name, group, number) = (name?, group?, number?);
            if name.is_empty() {
                return Err(Text::NoName.into());
            }
            let change = |pupil: &mut Pupil| {
                (pupil.name, pupil.group, pupil.number) = (name.clone(), group.clone(), number.clone());
            };
            Reply::done(here, pupils::change(school, &[id], Message::fill(Text::Saved, &[&name]), change)?)
        }
        "merge" => {
            Reply::done(here, pupils::merge(school, id, ProfileId(super::id(request.form.text("other"))?))?)
        }
        "separate" => Reply::done(here, pupils::separate(school, id)?),
        "card" => Reply::done(here, pupils::replace_card(school, id)?),
        "remove" => remove(request, &[id])?,
        "restore" => {
            let what = Message::fill(Text::Restored, &[&pupils::get(school, id)?.name]);
            Reply::done("pupils", pupils::change(school, &[id], what, |it| it.status = PupilStatus::Present)?)
        }
        "erase" => {
            pupils::erase(school, id)?;
            Reply::done("pupils", Message::from(Text::Erased))
        }
        _ => no_such_page()?,
    })
}
