//! Preferences. Each takes effect as it is tapped.

use super::{Action, Context, Input, Model, Route, Screen};
use crate::game::{Placement, Table};
use crate::i18n::{Heading, Label, Lang, Sentence};
use crate::ui::{Button, Tone, View, place, theme};

const SCREENSAVER_MINUTES: [Option<u8>; 4] = [None, Some(1), Some(5), Some(15)];

#[derive(Default)]
pub struct SettingsScreen {
    touched: Option<Button>,
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let (lang, settings) = (view.lang, &model.settings);
        view.backdrop(None);
        view.title(Heading::Settings);
        let option = |button, label: Label, chosen| (button, lang.say(label).into(), chosen);
        let language = |it, label| option(Button::Lang(it), label, it == lang);
        let placement = |it, label| option(Button::Placement(it), label, it == settings.placement);
        let warnings = |on, label| option(Button::Warnings(on), label, on == settings.warnings);
        let screensaver = |minutes: Option<u8>| {
            let label =
                minutes.map_or(lang.say(Label::Off).into(), |minutes| lang.fill(Label::Minutes, &[&minutes]));
            (Button::Screensaver(minutes), label.into(), minutes == settings.screensaver_minutes)
        };
        let mut more = vec![option(Button::ResetScore, Label::ResetScore, false)];
        more.extend(model.has_panel.then(|| option(Button::Calibrate, Label::Calibrate, false)));
        view.choices(&[
            (Label::Language, vec![language(Lang::Zh, Label::Chinese), language(Lang::En, Label::English)]),
            (
                Label::Placement,
                vec![
                    placement(Placement::Auto, Label::PlaceAuto),
                    placement(Placement::Direct, Label::PlaceDirect),
                    placement(Placement::Confirm, Label::PlaceConfirm),
                ],
            ),
            (Label::Warnings, vec![warnings(false, Label::Off), warnings(true, Label::On)]),
            (Label::Screensaver, SCREENSAVER_MINUTES.map(screensaver).to_vec()),
            (Label::More, more),
        ]);

        let about = match (self.touched, settings.placement) {
            (Some(Button::ResetScore), _) => {
                return view.question(
                    Heading::AskReset,
                    lang.say(Sentence::AskReset),
                    [Label::Yes, Label::No],
                );
            }
            (Some(Button::Warnings(_)), _) => Sentence::AboutWarnings,
            (Some(Button::Screensaver(_)), _) => Sentence::AboutScreensaver,
            (_, Placement::Auto) => Sentence::AboutPlaceAuto,
            (_, Placement::Direct) => Sentence::AboutPlaceDirect,
            (_, Placement::Confirm) => Sentence::TapToAim,
        };
        view.text(place::panel(104, 28), concat!("gomoku ", env!("CARGO_PKG_VERSION")), theme::CAPTION);
        view.sentence(lang.say(about), theme::TEXT);
        view.button(Button::Back, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        let model = &mut *context.model;
        self.touched = Some(button);
        match button {
            Button::Lang(lang) => (model.lang, model.settings.lang) = (lang, Some(lang)),
            Button::Placement(placement) => model.settings.placement = placement,
            Button::Warnings(on) => model.settings.warnings = on,
            Button::Screensaver(minutes) => model.settings.screensaver_minutes = minutes,
            Button::Yes => model.tables.real.iter_mut().for_each(Table::reset_score),
            Button::Calibrate => return Action::Open(Route::Calibrate),
            Button::Back => return Action::Close,
            _ => {}
        }
        Action::Stay
    }
}
