//! Preferences. Each takes effect as it is tapped.

use super::{Action, Context, Input, Model, Route, Screen};
use crate::game::{Placement, Table};
use crate::i18n::{Heading, Label, Lang, Sentence};
use crate::ui::{Button, Tone, View, place, theme};

#[derive(Default)]
pub struct SettingsScreen {
    asking_reset: bool,
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, settings) = (view.lang, &model.settings);
        view.backdrop(None);
        view.title(Heading::Settings);
        if self.asking_reset {
            return view.question(Heading::AskReset, lang.say(Sentence::AskReset), [Label::Yes, Label::No]);
        }
        let languages = [(Lang::Zh, Label::Chinese), (Lang::En, Label::English)];
        view.choices(
            0,
            Label::Language,
            &languages.map(|(it, label)| (Button::Lang(it), lang.say(label).into(), it == lang)),
        );
        let placements = [
            (Placement::Auto, Label::PlaceAuto),
            (Placement::Direct, Label::PlaceDirect),
            (Placement::Confirm, Label::PlaceConfirm),
        ];
        view.choices(
            1,
            Label::Placement,
            &placements
                .map(|(it, label)| (Button::Placement(it), lang.say(label).into(), it == settings.placement)),
        );
        view.choices(2, Label::Score, &[(Button::ResetScore, lang.say(Label::ResetScore).into(), false)]);

        let about = match settings.placement {
            Placement::Auto => Sentence::AboutPlaceAuto,
            Placement::Direct => Sentence::AboutPlaceDirect,
            Placement::Confirm => Sentence::TapToAim,
        };
        view.sentence(lang.say(about), theme::MUTED);
        view.button(Button::Back, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        let model = &mut *context.model;
        self.asking_reset = button == Button::ResetScore;
        match button {
            Button::Lang(lang) => (model.lang, model.settings.lang) = (lang, Some(lang)),
            Button::Placement(placement) => model.settings.placement = placement,
            Button::Yes => model.table.iter_mut().for_each(Table::reset_score),
            Button::Back => return Action::Go(Route::Menu),
            _ => {}
        }
        Action::Stay
    }
}
