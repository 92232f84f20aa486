//! Bringing a class in: a list, its preview, and then the pupils.

use std::collections::HashSet;

use maud::{Markup, html};

use super::pupils::group_suggestions;
use super::widgets::heading;
use crate::class_list::{self, Entry, LONGEST_NAME};
use crate::club::PupilStatus;
use crate::i18n::Explain;
use crate::i18n::pages::{PageText, PupilsText as Text};
use crate::record::encoding::Encoding;
use crate::teacher::Result;
use crate::teacher::enrolment::{self, Choice, Fate};
use crate::teacher::web::{Reply, Request};

pub fn form(request: &Request) -> Result<Reply> {
    let title = request.say(Text::AddPupils);
    let limit = class_list::MOST_BYTES >> 20;
    let body = html! {
        (heading(title, html! { (request.say(Text::WhatIsKept)) }, html! {}))
        form.card.prose method="post" action="pupils/preview" enctype="multipart/form-data" {
            label.field { (request.say(Text::Paste)) textarea name="pasted" rows="9" autofocus {} }
            label.field { (request.fill(Text::OrAFile, &[&limit])) input type="file" name="file"; }
            label.field {
                (request.say(Text::GroupIfNone))
                input name="group" list="groups" maxlength=(LONGEST_NAME) autocomplete="off";
            }
            (group_suggestions(&request.school().pupils()?))
            details {
                summary { (request.say(Text::Garbled)) }
                label.field {
                    (request.say(Text::Encoding))
                    select name="encoding" {
                        option value="" { (request.say(Text::Automatic)) }
                        @for name in ["GBK", "Big5", "UTF-8", "Shift_JIS", "Windows-1252"] { option { (name) } }
                    }
                }
            }
            button.accent { (request.say(Text::Preview)) }
        }
    };
    Ok(Reply::page(title, body))
}

pub fn preview(request: &Request) -> Result<Reply> {
    let (form, pasted) = (&request.form, request.form.text("pasted"));
    let mut list = match (form.file("file"), pasted.trim().is_empty()) {
        (Some((_, bytes)), true) => {
            class_list::read(bytes, Encoding::for_label(form.text("encoding").as_bytes()))?
        }
        (None, false) => class_list::read_text(pasted)?,
        _ => return Err(Text::OneOrTheOther.into()),
    };
    list.fill_group(form.text("group"))?;

    let pupils = request.school().all_pupils()?;
    let mut names: HashSet<String> = pupils.iter().map(|(_, pupil)| pupil.name.clone()).collect();
    let fates = enrolment::plan(pupils, &list.entries);
    let rows = list.entries.iter().zip(&fates).enumerate().map(|(index, (entry, fate))| {
        let has_a_namesake = !names.insert(entry.name.clone());
        row(index, entry, remark(request, index, entry, fate, has_a_namesake))
    });
    let added = fates.iter().filter(|fate| fate.is_new()).count();
    let title = request.say(Text::Preview);
    let actions = html! {
        a.button.quiet href="pupils/import" { (request.say(PageText::Back)) }
        button.accent autofocus { (request.say(Text::AddTicked)) }
    };
    let body = html! {
        form method="post" action="pupils/import" {
            (heading(title, html! { (request.fill(Text::Counts, &[&added, &(fates.len() - added)])) }, actions))
            @for note in &list.notes { p.warning { (note.explain(request.lang)) } }
            div.card.scrolls { table data-all {
                thead { tr {
                    th { label.tick { input type="checkbox" checked; (request.say(Text::Row)) } }
                    @for title in [PageText::Name, PageText::Group, PageText::Number] { th { (request.say(title)) } }
                    td {}
                } }
                tbody { @for it in rows { (it) } }
            } }
        }
    };
    Ok(Reply::page(title, body))
}

fn row(index: usize, Entry { row, name, group, number }: &Entry, remark: Markup) -> Markup {
    html! {
        tr {
            td {
                // No cell has a tab in it.
                input type="hidden" name="row" value={ (name) "\t" (group) "\t" (number) };
                label.tick { input type="checkbox" name="ticked" value=(index) checked; (row) }
            }
            th { bdi { (name) } }
            td { bdi { (group) } }
            td { bdi { (number) } }
            td.note { (remark) }
        }
    }
}

fn remark(request: &Request, index: usize, entry: &Entry, fate: &Fate, has_a_namesake: bool) -> Markup {
    let Fate::Known { before, after, .. } = fate else {
        return html! { (request.say(if has_a_namesake { Text::NewNamesake } else { Text::New })) };
    };
    let who = format!("{} {}", before.name, before.detail());
    let known = match before.status {
        PupilStatus::Removed => request.say(Text::WasRemoved).into(),
        _ => request.fill(if before == after { Text::Known } else { Text::Updated }, &[&who.trim_end()]),
    };
    html! {
        @if !entry.number.is_empty() && entry.number == before.number {
            (known)
        } @else {
            // Without a number, only the teacher can tell.
            select name="namesake" aria-label=(entry.name) {
                option value="" { (known) }
                option value=(index) { (request.say(Text::NewNamesake)) }
            }
        }
    }
}

pub fn add(request: &Request) -> Result<Reply> {
    let indexes = |name| HashSet::<usize>::from_iter(request.form.all(name).flat_map(str::parse));
    let (ticked, namesakes) = (indexes("ticked"), indexes("namesake"));
    if ticked.is_empty() {
        return Err(Text::TickSomebody.into());
    }
    let (mut entries, mut choices) = (Vec::new(), Vec::new());
    for (row, cells) in request.form.all("row").enumerate() {
        let [name, group, number] = Vec::from_iter(cells.split('\t'))[..] else {
            return Err(PageText::Gone.into());
        };
        entries.push(Entry { row, name: name.into(), group: group.into(), number: number.into() });
        choices.push(match (ticked.contains(&row), namesakes.contains(&row)) {
            (false, _) => Choice::LeftOut,
            (true, false) => Choice::AsPlanned,
            (true, true) => Choice::Namesake,
        });
    }
    let (_, receipt) = enrolment::enrol_as_chosen(request.school(), &entries, &choices)?;
    Ok(Reply::done("pupils", receipt))
}
