//! Takes players to a USB stick, and from one.

use std::path::PathBuf;

use crate::club::{Club, shortened};
use crate::game::ProfileId;
use crate::i18n::{Explain, Heading, Label, Lang, MemberLabel, MemberSentence, PlayersText, Sentence};
use crate::screens::{Action, Context, Input, Job, Model, Screen, Task, portrait, stick};
use crate::store::{
    Admit, Import, SaveError, StickError, StickKind, check_stick, export_players, import_players,
    merge_with_club_stick,
};
use crate::ui::gfx::Rect;
use crate::ui::{Button, Tone, View, place, theme};

const EXPORT_ONE: Button = Button("export_one");
const EXPORT: Button = Button("export");
const IMPORT: Button = Button("import");

/// The question names this many of the players who are new here.
const NAMES_SHOWN: usize = 3;

/// What taking from a stick has come to.
enum Found {
    Players(Import),
    /// It is a club's, and its pupils have gone both ways.
    Pupils(Import),
    NewClub(String),
}

#[derive(Default)]
pub struct Usb {
    searching: Task<Option<PathBuf>>,
    /// The button that waits for a stick.
    pressed: Option<Button>,
    /// Where the last search led. The answer to an import's question is about the same place.
    stick: PathBuf,
    exporting: Task<Result<usize, StickError>>,
    importing: Task<Result<Found, StickError>>,
    /// The name of the stick's club, while this board is asked whether to join it.
    new_club: Option<String>,
    /// An import that has found players who are new here, and waits to hear whether they may come in.
    first_pass: Option<Import>,
    message: Option<String>,
}

impl Usb {
    fn question(&self) -> Option<&Import> {
        self.first_pass.as_ref().filter(|_| !self.importing.is_pending())
    }

    fn start(&mut self, button: Button, model: &Model) {
        let (store, roster, stick) = (model.store.clone(), &model.roster, self.stick.clone());
        let players: Vec<ProfileId> = match (button, &self.first_pass) {
            (EXPORT_ONE, _) => vec![roster.current().id()],
            (EXPORT, _) => roster.named().iter().map(|player| player.id()).collect(),
            (_, Some(first_pass)) => first_pass.strangers.iter().map(|&(player, _)| player).collect(),
            (_, None) => Vec::new(),
        };
        if matches!(button, EXPORT_ONE | EXPORT) {
            self.exporting = Task::new(move |_| {
                let mut players = players.clone();
                // One tap must not take a whole school home.
                if check_stick(&store, &stick)? == StickKind::Plain && button == EXPORT {
                    players = store.ask(move |store| store.regulars(&players))?;
                }
                Ok(export_players(&store, &players, &stick)?)
            });
        } else {
            let (admit, may_join) =
                (Admit::Only(players.into_iter().collect()), self.new_club.take().is_some());
            self.importing = Task::new(move |_| match check_stick(&store, &stick)? {
                StickKind::Plain => Ok(Found::Players(import_players(&store, &stick, &admit)?)),
                StickKind::NewClubs(club) if !may_join => Ok(Found::NewClub(club.name)),
                _ => merge_with_club_stick(&store, &stick).map(Found::Pupils),
            });
        }
    }

    fn take_import(&mut self, import: Import, lang: Lang) {
        match self.first_pass.take() {
            Some(first) => self.message = Some(summary(&Import { updated: first.updated, ..import }, lang)),
            None if import.strangers.is_empty() => self.message = Some(summary(&import, lang)),
            None => self.first_pass = Some(import),
        }
    }
}

fn summary(import: &Import, lang: Lang) -> String {
    if *import == Import::default() {
        return lang.say(PlayersText::NoneOnStick).into();
    }
    with_problems(lang.fill(PlayersText::TakenIn, &[&import.new, &import.updated]), import, lang)
}

fn failure(why: &StickError, lang: Lang) -> String {
    match why {
        StickError::Save(SaveError::Full) => lang.say(Sentence::StickFull).into(),
        StickError::Save(SaveError::Newer) => lang.say(PlayersText::NewerOnStick).into(),
        StickError::Save(_) => lang.say(Sentence::NotCopied).into(),
        other => other.explain(lang),
    }
}

fn with_problems(outcome: String, import: &Import, lang: Lang) -> String {
    let mut lines = vec![outcome];
    for (problem, times) in
        [(PlayersText::NoRoom, import.no_room), (PlayersText::Unreadable, import.unreadable)]
    {
        if times > 0 {
            lines.push(lang.fill(problem, &[&times]));
        }
    }
    lines.join("\n")
}

fn draw_question(import: &Import, view: &mut View) {
    let mut names: Vec<String> =
        import.strangers.iter().take(NAMES_SHOWN).map(|(_, name)| shortened(name)).collect();
    names.extend((import.strangers.len() > NAMES_SHOWN).then(|| "…".to_owned()));
    let count = view.lang.fill(PlayersText::NewOnStick, &[&import.strangers.len()]);
    view.text(place::panel(44, 140), names.join("\n"), theme::BUTTON.colored(theme::TEXT).user_text());
    view.question(Heading::AskTakeIn, count, [Label::TakeIn, Label::No]);
}

impl Screen for Usb {
    fn name(&self) -> &'static str {
        "usb"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, roster) = (view.lang, &model.roster);
        view.backdrop(None);
        let is_free = self.task().is_none() && self.first_pass.is_none() && self.new_club.is_none();
        let take_in = if roster.club.is_some() {
            lang.say(MemberLabel::MergeWithStick)
        } else {
            lang.say(PlayersText::TakeIn)
        };
        let choices = [
            (EXPORT_ONE, lang.say(PlayersText::CopyOne), roster.current().name().is_some()),
            (EXPORT, lang.say(PlayersText::CopyAll), !roster.named().is_empty()),
            (IMPORT, take_in, true),
        ];
        for (y, (button, label, has_use)) in (92..).step_by(104).zip(choices) {
            view.button(button, Rect::new(40, y, 416, 88), label, Tone::on_wood(has_use && is_free));
        }
        if let Some(import) = self.question() {
            return draw_question(import, view);
        }
        if let Some(name) = &self.new_club {
            view.text(place::panel(44, 140), Club::title(name, lang).to_owned(), theme::BUTTON.user_text());
            return view.question(
                Heading::AskJoinClub,
                lang.say(MemberSentence::AskJoin),
                [Label::Yes, Label::No],
            );
        }

        portrait::in_panel(roster.current(), view);
        let (status, color) = match (&self.message, self.task()) {
            (Some(message), _) => (message.clone(), theme::GOLD),
            (None, Some(_)) => (lang.say(Sentence::Copying).into(), theme::GOLD),
            (None, None) => (lang.say(PlayersText::AboutUsb).into(), theme::MUTED),
        };
        view.text(place::panel(212, 180), status, theme::BODY.colored(color).user_text());
        view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let (Input::Press(button), model) = (input, &*context.model) else { return Action::Stay };
        self.message = None;
        match button {
            Button::BACK => return Action::Close,
            Button::NO if self.new_club.take().is_some() => {}
            Button::NO => self.message = self.first_pass.take().map(|import| summary(&import, model.lang)),
            Button::YES => self.start(IMPORT, model),
            _ => {
                (self.searching, self.pressed) = (stick::search(model), Some(button));
                self.message = stick::prompt(model);
            }
        }
        Action::Stay
    }

    fn task(&self) -> Option<&Job> {
        self.searching.job().or(self.exporting.job()).or(self.importing.job())
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        let lang = context.model.lang;
        match self.searching.take_answer().zip(self.pressed) {
            Some((Some(stick), button)) => {
                (self.stick, self.message) = (stick, None);
                self.start(button, context.model);
            }
            Some((None, _)) => self.message = Some(stick::absence(context.model)),
            None => {}
        }
        match self.importing.take_answer() {
            Some(Ok(Found::Players(import))) => self.take_import(import, lang),
            Some(Ok(Found::NewClub(name))) => self.new_club = Some(name),
            Some(Ok(Found::Pupils(import))) => {
                self.message =
                    Some(with_problems(lang.fill(MemberLabel::Merged, &[&import.updated]), &import, lang));
            }
            Some(Err(why)) => {
                // On a club's stick, it may be either side that fails.
                let is_ours = matches!(why, StickError::Save(_)) && context.model.store.unsaved().is_some();
                let message =
                    if is_ours { lang.say(PlayersText::NotTakenIn).into() } else { failure(&why, lang) };
                (self.first_pass, self.message) = (None, Some(message));
            }
            None => {}
        }
        if let Some(exported) = self.exporting.take_answer() {
            let copied = |count| lang.fill(PlayersText::Copied, &[&count]);
            self.message = Some(exported.map_or_else(|why| failure(&why, lang), copied));
        }
    }
}
