//! Stands in for every screen that could tell a player what the engine thinks, while a strict game lasts,
//! or one on two screens in which hints were not agreed.

use super::{Action, Context, Input, Model, Route, Screen, menu};
use crate::i18n::{ClubSentence, Heading, Label, LinkLabel};
use crate::learn::Source;
use crate::ui::{Button, Tone, View, place, theme};

const RESUME: Button = Button("resume");

pub struct StrictGameFirst;

impl StrictGameFirst {
    pub fn stands_in_for(route: &Route, model: &Model) -> bool {
        let could_advise = match route {
            Route::Study(_) | Route::StoredStudy(_) | Route::BroughtIn(_) => true,
            Route::Studies | Route::Drill(_) => true,
            Route::Review(_) | Route::SecondChance(_) | Route::Explorer(_) | Route::MyMistakes => true,
            // Their positions are not the player's to choose.
            Route::Puzzle(Source::Puzzle(_)) => false,
            Route::Puzzle(_) => true,
            Route::Play | Route::Restored => model.sessions.practice().is_some(),
            _ => false,
        };
        could_advise && model.sessions.forbids_advice()
    }
}

impl Screen for StrictGameFirst {
    fn name(&self) -> &'static str {
        "strict_game"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        menu::draw_board(model, view);
        view.title(Heading::NotYet);
        let why = match model.sessions.linked() {
            Some(game) if game.setup().is_tournament() => lang.say(LinkLabel::TournamentFirst),
            _ if model.sessions.has_strict_game_under_way() => lang.say(ClubSentence::StrictGameFirst),
            _ => lang.say(LinkLabel::GameFirst),
        };
        view.text(place::panel(128, 160), why, theme::BODY);
        view.button(Button::BACK, place::UPPER_BUTTONS, lang.say(Label::Back), Tone::Plain);
        view.button(RESUME, place::LOWER_BUTTONS, lang.say(Label::Resume), Tone::Accent);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        // A restart may have come here in place of a study, or of practice.
        context.model.studies.close();
        if context.model.sessions.practice().is_some() {
            context.model.sessions.leave();
        }
        if button == RESUME { Action::Go(Route::Play) } else { Action::Close }
    }
}
