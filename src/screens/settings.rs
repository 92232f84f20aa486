//! Preferences. Each takes effect as it is tapped.

use super::{Action, Context, Input, Model, Route, Screen};
use crate::device::sound::{Sound, Volume};
use crate::game::{Command, Player};
use crate::i18n::{Heading, Label, Lang, Sentence};
use crate::store::settings::Placement;
use crate::ui::{Button, Segment, Tone, View, place, theme};

const LANGUAGES: [(Button, Lang); 2] = [(Button("lang_zh"), Lang::Zh), (Button("lang_en"), Lang::En)];
const TEXT_SIZES: [(Button, bool); 2] = [(Button("text_normal"), false), (Button("text_large"), true)];
const PLACEMENTS: [(Button, Placement); 3] = [
    (Button("place_auto"), Placement::Auto),
    (Button("place_direct"), Placement::Direct),
    (Button("place_confirm"), Placement::Confirm),
];
const WARNINGS: [(Button, bool); 2] = [(Button("warnings_off"), false), (Button("warnings_on"), true)];
const VOLUMES: [(Button, Volume); 3] = [
    (Button("sound_off"), Volume::Off),
    (Button("sound_quiet"), Volume::Quiet),
    (Button("sound_loud"), Volume::Loud),
];
const SCREENSAVER_MINUTES: [(Button, Option<u8>); 4] = [
    (Button("screensaver_off"), None),
    (Button("screensaver_1"), Some(1)),
    (Button("screensaver_5"), Some(5)),
    (Button("screensaver_15"), Some(15)),
];
const RESET_SCORE: Button = Button("reset_score");
const CALIBRATE: Button = Button("calibrate");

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
        let volumes = Segment::among(&VOLUMES, settings.volume, |volume| match volume {
            Volume::Off => lang.say(Label::Off),
            Volume::Quiet => lang.say(Label::Quiet),
            Volume::Loud => lang.say(Label::Loud),
        });
        let placements = Segment::among(&PLACEMENTS, settings.placement, |placement| {
            lang.say(match placement {
                Placement::Auto => Label::PlaceAuto,
                Placement::Direct => Label::PlaceDirect,
                Placement::Confirm => Label::PlaceConfirm,
            })
        });
        let warnings = Segment::among(&WARNINGS, settings.warnings, |on| {
            lang.say(if on { Label::On } else { Label::Off })
        });
        let screensavers = Segment::among(&SCREENSAVER_MINUTES, settings.screensaver_minutes, |minutes| {
            minutes.map_or(lang.say(Label::Off).into(), |minutes| lang.fill(Label::Minutes, &[&minutes]))
        });
        let may_reset =
            model.sessions.current().is_none_or(|it| it.check(Player::One, Command::ResetScore).is_ok());
        let mut more =
            Vec::from_iter(may_reset.then(|| Segment::new(RESET_SCORE, lang.say(Label::ResetScore), false)));
        more.extend(model.has_panel.then(|| Segment::new(CALIBRATE, lang.say(Label::Calibrate), false)));
        view.choices(&[
            (Label::Sound, volumes),
            (Label::Placement, placements),
            (Label::Warnings, warnings),
            (Label::Screensaver, screensavers),
            (Label::More, more),
        ]);

        let about = match (self.touched, settings.placement) {
            (Some(RESET_SCORE), _) => {
                return view.question(
                    Heading::AskReset,
                    lang.say(Sentence::AskReset),
                    [Label::Yes, Label::No],
                );
            }
            (Some(button), _) if button.pick(&WARNINGS).is_some() => lang.say(Sentence::AboutWarnings),
            (Some(button), _) if button.pick(&TEXT_SIZES).is_some() => lang.say(Sentence::AboutLargeText),
            (Some(button), _) if button.pick(&VOLUMES).is_some() => lang.say(Sentence::AboutSound),
            (Some(button), _) if button.pick(&SCREENSAVER_MINUTES).is_some() => {
                lang.say(Sentence::AboutScreensaver)
            }
            (_, Placement::Auto | Placement::Direct) if model.uses_mouse => {
                lang.say(Sentence::AboutPlaceMouse)
            }
            (_, Placement::Auto) => lang.say(Sentence::AboutPlaceAuto),
            (_, Placement::Direct) => lang.say(Sentence::AboutPlaceDirect),
            (_, Placement::Confirm) => lang.say(Sentence::TapToAim),
        };
        view.text(place::panel(104, 28), concat!("gomoku ", env!("CARGO_PKG_VERSION")), theme::CAPTION);
        let text_sizes = TEXT_SIZES.map(|(button, is_large)| {
            let name = if is_large { Label::LargeText } else { Label::NormalText };
            (button, name, if is_large == settings.large_text { Tone::Accent } else { Tone::Plain })
        });
        view.button_row(place::panel(152, 60), &text_sizes);
        view.sentence(about, theme::TEXT);
        let languages = LANGUAGES.map(|(button, language)| {
            let name = if language == Lang::Zh { Label::Chinese } else { Label::English };
            (button, name, if language.code() == lang.code() { Tone::Accent } else { Tone::Plain })
        });
        view.button_row(place::UPPER_BUTTONS, &languages);
        view.button(Button::BACK, place::LOWER_BUTTONS, lang.say(Label::Back), Tone::Plain);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        let model = &mut *context.model;
        self.touched = Some(button);
        if let Some(lang) = button.pick(&LANGUAGES) {
            model.lang = lang;
            model.settings.lang = Some(lang);
        }
        if let Some(volume) = button.pick(&VOLUMES) {
            model.settings.volume = volume;
            // So that the choice can be heard.
            model.sounds.push(Sound::Solved);
        }
        let settings = &mut model.settings;
        settings.large_text = button.pick(&TEXT_SIZES).unwrap_or(settings.large_text);
        settings.placement = button.pick(&PLACEMENTS).unwrap_or(settings.placement);
        settings.warnings = button.pick(&WARNINGS).unwrap_or(settings.warnings);
        settings.screensaver_minutes =
            button.pick(&SCREENSAVER_MINUTES).unwrap_or(settings.screensaver_minutes);
        match button {
            Button::YES => drop(model.sessions.apply(Player::One, Command::ResetScore)),
            CALIBRATE => return Action::Open(Route::Calibrate),
            Button::BACK => return Action::Close,
            _ => {}
        }
        Action::Stay
    }
}
