//! Choices before a game. The panel explains the one last touched.

use super::{Action, Context, Input, Model, Route, Screen, menu, words};
use crate::engine::Level;
use crate::game::{Setup, TimeControl};
use crate::gfx::Xy;
use crate::i18n::{Heading, Label, Lang, Sentence};
use crate::rules::{Rule, Stone};
use crate::ui::{Art, Button, Tone, View, place, theme};

const SIZES: [u8; 3] = [9, 13, 15];
const MATCH_LENGTHS: [u8; 3] = [2, 3, 5];
const TIME_CONTROLS: [TimeControl; 4] = [
    TimeControl { minutes: 1, increment: 2 },
    TimeControl { minutes: 3, increment: 2 },
    TimeControl { minutes: 10, increment: 5 },
    TimeControl { minutes: 30, increment: 30 },
];

pub struct SetupScreen {
    setup: Setup,
    touched: Option<Button>,
    asking: bool,
}

/// Off, then each value in turn, then off again.
fn cycle<T: Copy + PartialEq>(values: &[T], current: Option<T>) -> Option<T> {
    let index = values.iter().position(|&value| Some(value) == current).map_or(0, |index| index + 1);
    values.get(index).copied()
}

impl SetupScreen {
    pub fn new(model: &Model, computer: bool) -> Self {
        Self { setup: Setup { computer, ..model.tables.last_setup() }, touched: None, asking: false }
    }

    fn draw_choices(&self, view: &mut View) {
        let (lang, setup) = (view.lang, self.setup);
        let mut rows = Vec::new();
        rows.push((
            Label::BoardSize,
            SIZES
                .map(|size| (Button::Size(size), lang.fill(Label::Size, &[&size]).into(), size == setup.size))
                .to_vec(),
        ));
        rows.push((
            Label::Rule,
            Rule::ALL
                .map(|rule| (Button::Rule(rule), lang.say(words::rule(rule)).into(), rule == setup.rule))
                .to_vec(),
        ));
        if setup.computer {
            let levels = Level::ALL.map(Level::number);
            rows.push((
                Label::Level,
                levels
                    .map(|level| {
                        (Button::Level(level), lang.say(words::level(level).0).into(), level == setup.level)
                    })
                    .to_vec(),
            ));
            let (caption, labels) = if setup.swap2 {
                (Label::WhoOpens, [Label::You, Label::Computer])
            } else {
                (Label::YourColour, [Label::BlackFirst, Label::WhiteSecond])
            };
            let colour = |stone: Stone| {
                (Button::Colour(stone), lang.say(labels[stone as usize]).into(), stone == setup.colour)
            };
            rows.push((caption, vec![colour(Stone::Black), colour(Stone::White)]));
        }
        let length = setup
            .match_to
            .map_or(lang.say(Label::NoMatch).into(), |wins| lang.fill(Label::FirstTo, &[&wins]));
        let clock = setup.time.map_or(lang.say(Label::NoClock).into(), |time| {
            lang.fill(Label::TimeControl, &[&time.minutes, &time.increment])
        });
        let club = vec![
            (Button::Match, length.into(), setup.match_to.is_some()),
            (Button::Clock, clock.into(), setup.time.is_some()),
            (
                Button::Swap2,
                lang.say(if setup.swap2 { Label::Swap2 } else { Label::NoSwap2 }).into(),
                setup.swap2,
            ),
        ];
        rows.push((Label::ClubOptions, club));
        view.choices(&rows);
    }

    fn explanation(&self, lang: Lang) -> String {
        let Setup { match_to, time, swap2, level, rule, .. } = self.setup;
        match (self.touched, match_to, time) {
            (Some(Button::Match), Some(wins), _) => lang.fill(Sentence::AboutMatch, &[&wins]),
            (Some(Button::Clock), _, Some(time)) => {
                lang.fill(Sentence::AboutClock, &[&time.minutes, &time.increment])
            }
            (Some(Button::Swap2), ..) if swap2 => lang.say(Sentence::AboutSwap2).into(),
            (Some(Button::Level(_)), ..) => lang.say(words::level(level).1).into(),
            _ => lang.say(words::about_rule(rule)).into(),
        }
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        let title = if self.setup.computer { Heading::Computer } else { Heading::TwoPlayers };
        if self.asking {
            menu::draw_board(model, view);
            view.title(title);
            return view.question(
                Heading::AskNewGame,
                lang.say(Sentence::AskNewGame),
                [Label::Yes, Label::No],
            );
        }
        view.backdrop(None);
        view.title(title);
        self.draw_choices(view);
        view.rounded(place::panel(124, 96).inset(40, 0), 48, theme::CONTROL);
        view.art(Xy::new(604, 172), 88, Art::Stone(Stone::Black));
        view.art(Xy::new(692, 172), 88, Art::Stone(Stone::White));
        view.sentence(self.explanation(lang), theme::TEXT);
        view.button(Button::Back, place::UPPER_BUTTONS, lang.say(Label::Back), Tone::Plain);
        view.button(Button::Start, place::LOWER_BUTTONS, lang.say(Label::Start), Tone::Accent);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        let setup = &mut self.setup;
        self.touched = Some(button);
        match button {
            Button::Size(size) => setup.size = size,
            Button::Rule(rule) => setup.rule = rule,
            Button::Level(level) => setup.level = level,
            Button::Colour(stone) => setup.colour = stone,
            Button::Match => setup.match_to = cycle(&MATCH_LENGTHS, setup.match_to),
            Button::Clock => setup.time = cycle(&TIME_CONTROLS, setup.time),
            Button::Swap2 => setup.swap2 = !setup.swap2,
            Button::Start if context.model.tables.has_game_in_progress() => self.asking = true,
            Button::Start | Button::Yes => {
                context.model.tables.start(*setup);
                return Action::Go(Route::Play);
            }
            Button::No => self.asking = false,
            _ => return Action::Close,
        }
        Action::Stay
    }
}
