//! Pieces that several pages have.

use std::collections::{HashMap, HashSet};

use maud::{Markup, html};

use crate::club::Pupil;
use crate::game::ProfileId;
use crate::i18n::pages::PageText;
use crate::teacher::Result;
use crate::teacher::web::Request;

/// A page's title, a line about it, and its buttons.
pub fn heading(title: &str, note: Markup, actions: Markup) -> Markup {
    html! {
        header {
            div { h1 { bdi { (title) } } div.note { (note) } }
            div.actions { (actions) }
        }
    }
}

/// A button that is a whole form.
pub fn step(action: &str, class: &str, label: &str) -> Markup {
    html! { form method="post" action=(action) { button class=(class) { (label) } } }
}

/// At the top of a page for paper, and not on the paper.
pub fn print_bar(request: &Request, back: &str, more: Markup) -> Markup {
    html! {
        div.actions.print-bar {
            a.button href=(back) { (request.say(PageText::Back)) }
            (more)
            button.accent type="button" data-print { (request.say(PageText::Print)) }
        }
    }
}

pub fn group_name<'a>(request: &Request, group: &'a str) -> &'a str {
    if group.is_empty() { request.say(PageText::NoGroup) } else { group }
}

/// Each group with its pupils, who must be in the school's order.
pub fn groups(pupils: &[(ProfileId, Pupil)]) -> impl Iterator<Item = (&str, &[(ProfileId, Pupil)])> {
    pupils.chunk_by(|one, next| one.1.group == next.1.group).map(|group| (group[0].1.group.as_str(), group))
}

/// Names for a list, each with its number or group if that tells it from a namesake there.
pub struct Names(HashSet<String>);

impl Names {
    pub fn among<'a>(pupils: impl IntoIterator<Item = &'a Pupil>) -> Self {
        let (mut first_details, mut names) = (HashMap::new(), HashSet::new());
        for pupil in pupils {
            if *first_details.entry(&pupil.name).or_insert_with(|| pupil.detail()) != pupil.detail() {
                names.insert(pupil.name.clone());
            }
        }
        Self(names)
    }

    pub fn of(&self, request: &Request, pupil: &Pupil) -> String {
        match pupil.detail() {
            _ if pupil.is_erased() => request.say(PageText::ErasedPupil).into(),
            detail if self.0.contains(&pupil.name) && !detail.is_empty() => {
                format!("{} ({detail})", pupil.name)
            }
            _ => pupil.name.clone(),
        }
    }
}

/// Checkboxes named `pupil`, by group. Each group has one named `group`, which ticks all of it.
pub fn pupil_picker(
    request: &Request,
    pupils: &[(ProfileId, Pupil)],
    ticked: &dyn Fn(ProfileId) -> bool,
) -> Markup {
    let is_short = pupils.len() <= 60;
    html! {
        @for (group, members) in groups(pupils) {
            @let names = Names::among(members.iter().map(|(_, pupil)| pupil));
            div.picker data-all {
                label.tick {
                    input type="checkbox" name="group" value=(group) data-ticks-all
                        checked[members.iter().all(|&(id, _)| ticked(id))];
                    b { bdi { (group_name(request, group)) } }
                }
                details open[is_short] {
                    summary { (request.fill(PageText::CountOfPupils, &[&members.len()])) }
                    @for (id, pupil) in members {
                        label.tick {
                            input type="checkbox" name="pupil" value=(id) checked[ticked(*id)];
                            bdi { (names.of(request, pupil)) }
                        }
                    }
                }
            }
        }
    }
}

/// Those whose boxes were ticked.
pub fn picked_pupils(request: &Request) -> Result<Vec<ProfileId>> {
    request.form.all("pupil").map(|hex| super::id(hex).map(ProfileId)).collect()
}
