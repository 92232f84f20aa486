//! The list of pupils, by group.

use maud::{Markup, html};

use super::widgets::{group_name, groups, heading, picked_pupils, step};
use super::{Route, cards, id, import, no_such_page, pupil};
use crate::class_list::LONGEST_NAME;
use crate::club::{Pupil, PupilStatus};
use crate::game::ProfileId;
use crate::i18n::pages::{PageText, PupilsText as Text};
use crate::teacher::web::{Reply, Request};
use crate::teacher::{Message, Result, pupils};

pub fn route(request: &Request, route: Route<'_>) -> Result<Reply> {
    match route {
        Route::Get([]) => list(request),
        Route::Get(["import"]) => import::form(request),
        Route::Post(["preview"]) => import::preview(request),
        Route::Post(["import"]) => import::add(request),
        Route::Get(["cards"]) => cards::page(request),
        Route::Post(["move"]) => move_to_group(request),
        Route::Post(["remove"]) => remove(request, &picked(request)?),
        Route::Get([who]) => pupil::page(request, ProfileId(id(who)?)),
        Route::Get([who, "erase"]) => pupil::ask_to_erase(request, ProfileId(id(who)?)),
        Route::Post([who, action]) => pupil::act(request, ProfileId(id(who)?), action),
        _ => no_such_page(),
    }
}

fn list(request: &Request) -> Result<Reply> {
    let (present, others): (Vec<_>, Vec<_>) =
        request.school().all_pupils()?.into_iter().partition(|(_, pupil)| pupil.is_present());
    let removed = Vec::from_iter(others.iter().filter(|(_, pupil)| pupil.status == PupilStatus::Removed));
    if present.is_empty() && removed.is_empty() {
        return import::form(request);
    }
    let actions = html! {
        a.button href="pupils/cards" { (request.say(Text::PrintCards)) }
        a.button.accent href="pupils/import" { (request.say(Text::AddPupils)) }
    };
    let title = request.say(PageText::Pupils);
    let body = html! {
        (heading(title, html! { (request.fill(PageText::CountOfPupils, &[&present.len()])) }, actions))
        form.roll method="post" action="pupils/move" {
            @for (group, members) in groups(&present) { (group_card(request, group, members)) }
            div.actions.for-the-ticked {
                label.field {
                    (request.say(Text::MoveTickedTo))
                    input name="to" list="groups" maxlength=(LONGEST_NAME) autocomplete="off";
                }
                button { (request.say(Text::Move)) }
                button.quiet formaction="pupils/remove" { (request.say(Text::Remove)) }
            }
        }
        (group_suggestions(&present))
        @if !removed.is_empty() {
            details {
                summary { (request.fill(Text::RemovedPupils, &[&removed.len()])) }
                table { @for (id, pupil) in removed { tr {
                    th { a href={ "pupils/" (id) } { bdi { (pupil.name) } } }
                    td { bdi { (pupil.detail()) } }
                    td.figure { (step(&format!("pupils/{id}/restore"), "quiet", request.say(Text::Restore))) }
                } } }
            }
        }
    };
    Ok(Reply::page(title, body))
}

fn group_card(request: &Request, group: &str, members: &[(ProfileId, Pupil)]) -> Markup {
    let query = form_urlencoded::Serializer::new(String::new()).append_pair("group", group).finish();
    html! {
        section.card data-all {
            div.group-title {
                label.tick {
                    input type="checkbox";
                    h2 { bdi { (group_name(request, group)) } }
                    span.note { (request.fill(PageText::CountOfPupils, &[&members.len()])) }
                }
                a.button.quiet href={ "pupils/cards?" (query) } { (request.say(Text::Cards)) }
            }
            ul {
                @for (id, pupil) in members {
                    li {
                        label.tick { input type="checkbox" name="pupil" value=(id) aria-label=(pupil.name); }
                        a href={ "pupils/" (id) } { bdi { (pupil.name) } " " span.note { (pupil.number) } }
                    }
                }
            }
        }
    }
}

/// For an `input` with `list="groups"`.
pub fn group_suggestions(pupils: &[(ProfileId, Pupil)]) -> Markup {
    html! { datalist #groups { @for (group, _) in groups(pupils) { option value=(group) {} } } }
}

fn picked(request: &Request) -> Result<Vec<ProfileId>> {
    Ok(Some(picked_pupils(request)?).filter(|ids| !ids.is_empty()).ok_or(Text::TickSomebody)?)
}

fn move_to_group(request: &Request) -> Result<Reply> {
    let (ids, group) = (picked(request)?, request.form.line("to", LONGEST_NAME)?);
    let what = Message::new(|lang| {
        lang.fill(
            Text::Moved,
            &[&ids.len(), &if group.is_empty() { lang.say(PageText::NoGroup) } else { &group }],
        )
    });
    let receipt = pupils::change(request.school(), &ids, what, |pupil| pupil.group.clone_from(&group))?;
    Ok(Reply::done("pupils", receipt))
}

pub fn remove(request: &Request, ids: &[ProfileId]) -> Result<Reply> {
    let what = match ids {
        [id] => Message::fill(Text::RemovedOne, &[&pupils::get(request.school(), *id)?.name]),
        _ => Message::fill(Text::RemovedSome, &[&ids.len()]),
    };
    let receipt = pupils::change(request.school(), ids, what, |pupil| pupil.status = PupilStatus::Removed)?;
    Ok(Reply::done("pupils", receipt))
}
