//! Takes players to a USB stick, and from one.

use crate::club::{Arrival, Roster};
use crate::i18n::{Label, Lang, PlayersText, Sentence};
use crate::screens::{Action, Context, Input, Job, Model, Screen, Task, portrait};
use crate::store::{SaveError, Travellers, export_players, find_stick, import_players};
use crate::ui::gfx::Rect;
use crate::ui::{Button, Tone, View, place, theme};

const EXPORT_ONE: Button = Button("export_one");
const EXPORT: Button = Button("export");
const IMPORT: Button = Button("import");

#[derive(Default)]
pub struct Usb {
    exporting: Task<Result<usize, SaveError>>,
    importing: Task<Travellers>,
    message: Option<String>,
}

fn take_in(found: &Travellers, roster: &mut Roster, lang: Lang) -> String {
    if *found == Travellers::default() {
        return lang.say(PlayersText::NoneOnStick).into();
    }
    let arrivals: Vec<Arrival> = found.players.iter().map(|player| roster.take_in(player)).collect();
    let count = |kind| arrivals.iter().filter(|&&arrival| arrival == kind).count();
    let mut lines = vec![lang.fill(PlayersText::TakenIn, &[&count(Arrival::New), &count(Arrival::Updated)])];
    for (problem, times) in
        [(PlayersText::NoRoom, count(Arrival::NoRoom)), (PlayersText::Unreadable, found.unreadable)]
    {
        if times > 0 {
            lines.push(lang.fill(problem, &[&times]));
        }
    }
    lines.join("\n")
}

impl Screen for Usb {
    fn name(&self) -> &'static str {
        "usb"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, roster) = (view.lang, &model.roster);
        view.backdrop(None);
        let is_free = self.task().is_none();
        let choices = [
            (EXPORT_ONE, PlayersText::CopyOne, roster.current().name().is_some()),
            (EXPORT, PlayersText::CopyAll, !roster.named().is_empty()),
            (IMPORT, PlayersText::TakeIn, true),
        ];
        for (y, (button, label, has_use)) in (92..).step_by(104).zip(choices) {
            view.button(
                button,
                Rect::new(40, y, 416, 88),
                lang.say(label),
                Tone::Light.enabled_if(has_use && is_free),
            );
        }

        portrait::in_panel(roster.current(), view);
        let (status, color) = match (&self.message, self.task()) {
            (Some(message), _) => (message.clone(), theme::GOLD),
            (None, Some(_)) => (lang.say(Sentence::Copying).into(), theme::GOLD),
            (None, None) => (lang.say(PlayersText::AboutUsb).into(), theme::MUTED),
        };
        view.text(place::panel(212, 180), status, theme::BODY.colored(color));
        view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let (Input::Press(button), model) = (input, &*context.model) else { return Action::Stay };
        if button == Button::BACK {
            return Action::Close;
        }
        let Some(stick) = find_stick() else {
            self.message = Some(model.lang.say(Sentence::NoStick).into());
            return Action::Stay;
        };
        self.message = None;
        if button == IMPORT {
            self.importing = Task::new(move |_| import_players(&stick));
        } else {
            let players = if button == EXPORT {
                model.roster.named().to_vec()
            } else {
                vec![model.roster.current().clone()]
            };
            self.exporting = Task::new(move |_| export_players(&players, &stick));
        }
        Action::Stay
    }

    fn task(&self) -> Option<&Job> {
        self.exporting.job().or(self.importing.job())
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        let lang = context.model.lang;
        if let Some(found) = self.importing.take_answer() {
            self.message = Some(take_in(&found, &mut context.model.roster, lang));
        }
        if let Some(exported) = self.exporting.take_answer() {
            self.message = Some(match exported {
                Ok(count) => lang.fill(PlayersText::Copied, &[&count]),
                Err(SaveError::Full) => lang.say(Sentence::StickFull).into(),
                Err(SaveError::Newer) => lang.say(PlayersText::NewerOnStick).into(),
                Err(_) => lang.say(Sentence::NotCopied).into(),
            });
        }
    }
}
