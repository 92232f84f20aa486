//! Takes players to a USB stick, and from one.

use crate::club::{Arrival, Roster};
use crate::i18n::{Label, Lang, PlayersText, Sentence};
use crate::screens::{Action, Answer, Context, Input, Model, Screen, Task, portrait};
use crate::store::{SaveError, Travellers, find_stick};
use crate::ui::gfx::Rect;
use crate::ui::{Button, Tone, View, place, theme};

const EXPORT_ONE: Button = Button("export_one");
const EXPORT: Button = Button("export");
const IMPORT: Button = Button("import");

#[derive(Default)]
pub struct Usb {
    task: Option<Task>,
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
        let is_free = self.task.is_none();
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
        let (status, color) = match (&self.message, &self.task) {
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
        self.task = find_stick().map(|stick| match button {
            EXPORT_ONE => Task::ExportPlayers { players: vec![model.roster.current().clone()], stick },
            EXPORT => Task::ExportPlayers { players: model.roster.named().to_vec(), stick },
            _ => Task::ImportPlayers(stick),
        });
        self.message = self.task.is_none().then(|| model.lang.say(Sentence::NoStick).into());
        Action::Stay
    }

    fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    fn on_answer(&mut self, answer: Answer, context: &mut Context<'_>) {
        let lang = context.model.lang;
        self.task = None;
        self.message = Some(match answer {
            Answer::Players(found) => take_in(&found, &mut context.model.roster, lang),
            Answer::Exported(Ok(count)) => lang.fill(PlayersText::Copied, &[&count]),
            Answer::Exported(Err(SaveError::Full)) => lang.say(Sentence::StickFull).into(),
            Answer::Exported(Err(SaveError::Newer)) => lang.say(PlayersText::NewerOnStick).into(),
            _ => lang.say(Sentence::NotCopied).into(),
        });
    }
}
