//! Choices before a game. The panel explains the one last touched.

mod clock;
mod more;
mod opponents;

use clock::ClockPad;
use opponents::{SEATS, SKILLS};

use super::link::INVITE;
use super::{Action, Context, Input, Model, Route, Screen, menu, portrait, words};
use crate::club::Rival;
use crate::club::shortened;
use crate::device::input::Keystroke;
use crate::game::{OpeningRule, Opponent, Player, Session, Setup, TimeControl};
use crate::i18n::{ClubSentence, Heading, Label, Lang, LinkLabel, Sentence};
use crate::net::{Host, Link};
use crate::rules::{Rule, Stone};
use crate::ui::gfx::Xy;
use crate::ui::{Art, Button, Segment, Tone, View, place, theme};

const SIZES: [(Button, u8); 3] = [(Button("size_9"), 9), (Button("size_13"), 13), (Button("size_15"), 15)];
pub(super) const RULES: [(Button, Rule); 3] = [
    (Button("rule_freestyle"), Rule::Freestyle),
    (Button("rule_standard"), Rule::Standard),
    (Button("rule_renju"), Rule::Renju),
];
/// Who places the first stone, by the colour that this gives the person.
const OPENERS: [(Button, Player); 2] = [(Button("black"), Player::One), (Button("white"), Player::Two)];
const MATCH: Button = Button("match");
const CLOCK: Button = Button("clock");
const MORE: Button = Button("more");
const START: Button = Button("start");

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
    /// The button that waits for a yes, and what that would cost.
    asking: Option<(Button, String)>,
    page: Page,
}

/// Each is one tap further in than the last.
enum Page {
    First,
    More,
    Clock(ClockPad),
}

/// Off, then each value in turn, then off again.
fn cycle<T: Copy + PartialEq>(values: &[T], current: Option<T>) -> Option<T> {
    let index = values.iter().position(|&value| Some(value) == current).map_or(0, |index| index + 1);
    values.get(index).copied()
}

/// The last one chosen, unless someone else may have chosen it: a child must not inherit a parent's level.
fn suggested_opponent(model: &Model) -> Opponent {
    let (player, last) = (model.roster.current(), model.sessions.last_setup());
    let chose_last = last.opponent().is_some() && last.people[Player::One] == player.id();
    if chose_last || model.roster.named().is_empty() {
        model.sessions.last_opponent()
    } else {
        Opponent { skill: player.usual_skill(), ..Opponent::default() }
    }
}

/// The last game's options, for those who played it. A child must not inherit a club's clock and rules.
fn suggested_options(model: &Model) -> Setup {
    let (player, last) = (model.roster.current(), model.sessions.last_setup());
    if last.includes(player.id()) {
        last
    } else if player.results().games() > 0 {
        Setup { size: last.size, rule: last.rule, ..Setup::default() }
    } else {
        Setup::default()
    }
}

/// What starting a game would cost the one in progress.
fn cost_of_starting(model: &Model, lang: Lang) -> String {
    if let Some(session) = model.sessions.real().filter(|session| session.would_be_forfeited()) {
        let names = portrait::seat_names(session.setup(), model);
        lang.fill(ClubSentence::AskForfeit, &[&names[session.person_at_hand()]])
    } else if let Some(owner) = model.other_owner() {
        lang.fill(Sentence::AskNewGameOverOthers, &[&shortened(&portrait::name(owner, lang))])
    } else {
        lang.say(Sentence::AskNewGame).into()
    }
}

impl SetupScreen {
    pub fn new(model: &Model, computer: bool) -> Self {
        let opponent = computer.then(|| suggested_opponent(model));
        Self {
            setup: suggested_options(model).against(opponent),
            touched: None,
            asking: None,
            page: Page::First,
        }
    }

    /// With the people who have the seats just now: they are chosen on a screen of their own.
    fn seated(&self, model: &Model) -> Setup {
        Setup { people: model.roster.seats(), ..self.setup }
    }

    /// An invitation leaves the game at this screen where it is. Either ends a game on two screens.
    fn begin(&mut self, button: Button, Context { model, now, .. }: &mut Context<'_>) -> Action {
        let is_given_up = button == START && model.sessions.real().is_some_and(Session::is_in_progress);
        let cost =
            model.cost_of_leaving_link().or_else(|| is_given_up.then(|| cost_of_starting(model, model.lang)));
        self.asking = cost.map(|cost| (button, cost));
        if self.asking.is_some() {
            return Action::Stay;
        }
        model.leave_link(*now);
        if button == INVITE {
            model.link = Some(Link::Host(Box::new(Host::invite(self.setup, &mut model.orders))));
            return Action::Open(Route::Invite);
        }
        model.sessions.start(self.setup);
        Action::Go(Route::Play)
    }

    fn confirm(&mut self, context: &mut Context<'_>) -> Action {
        let Some((button, _)) = self.asking.take() else { return Action::Stay };
        if button == START && context.model.sessions.linked().is_none() {
            context.model.sessions.start(self.setup);
            return Action::Go(Route::Play);
        }
        context.model.leave_link(context.now);
        self.begin(button, context)
    }

    fn draw_choices(&self, model: &Model, view: &mut View) {
        let (lang, setup) = (view.lang, self.seated(model));
        let sizes = Segment::among(&SIZES, setup.size, |size| lang.fill(Label::Size, &[&size]));
        let rules = Segment::among(&RULES, setup.rule, |rule| lang.say(words::rule(rule)));
        let has_opening = setup.opening != OpeningRule::Free;
        if let Some(opponent) = setup.opponent() {
            view.header(lang.say(Label::PlayComputer));
            opponents::draw_rivals(Rival::of_skill(opponent.skill), model.roster.current(), view);
            view.segments(168, &sizes, Tone::Light);
            view.segments(236, &rules, Tone::Light);
            let (top, labels) = if has_opening {
                view.caption(298, lang.say(Label::WhoOpens));
                (328, [Label::You, Label::Computer])
            } else {
                (304, [Label::BlackFirst, Label::WhiteSecond])
            };
            let openers =
                Segment::among(&OPENERS, opponent.opener, |player| lang.say(labels[player as usize]));
            view.segments(top, &openers, Tone::Light);
        } else {
            view.title(Heading::TwoPlayers);
            view.rounded(place::panel(124, 96).inset(40, 0), 48, theme::CONTROL);
            view.art(Xy::new(604, 172), 88, Art::Stone(Stone::Black));
            view.art(Xy::new(692, 172), 88, Art::Stone(Stone::White));
            opponents::draw_seats(&setup, model, view);
            for (top, caption, segments) in [(150, Label::BoardSize, sizes), (262, Label::Rule, rules)] {
                view.caption(top, lang.say(caption));
                view.segments(top + 30, &segments, Tone::Light);
            }
        }
        let length = setup
            .match_to
            .map_or(lang.say(Label::NoMatch).into(), |wins| lang.fill(Label::FirstTo, &[&wins]));
        let clock = setup.time.map_or(lang.say(Label::NoClock).into(), |time| {
            lang.fill(Label::TimeControl, &[&time.minutes, &time.increment])
        });
        let club = [
            Segment::new(MATCH, length, setup.match_to.is_some()),
            Segment::new(CLOCK, clock, setup.time.is_some()),
            more::segment(MORE, &setup, lang),
        ];
        view.segments(404, &club, Tone::Faded);
    }

    fn draw_further_page(&self, model: &Model, view: &mut View) {
        if let Page::Clock(pad) = &self.page {
            return pad.draw(view);
        }
        let names = portrait::seat_names(&self.seated(model), model);
        more::draw(&self.setup, &names, view);
        clock::draw_fields(self.setup.time, view);
        view.sentence(more::explanation(&self.setup, &names, self.touched, view.lang), theme::TEXT);
    }

    /// Returns whether the button was the clock's.
    fn set_clock(&mut self, button: Button) -> bool {
        match (&mut self.page, button.pick(&clock::FIELDS)) {
            (Page::Clock(_), _) if button == Button::BACK => self.page = Page::More,
            (Page::Clock(pad), _) => {
                pad.press(button);
                self.setup.time = pad.time();
            }
            (_, Some(field)) => self.page = Page::Clock(ClockPad::new(self.setup.time, field)),
            _ => return false,
        }
        true
    }

    fn explanation(&self, lang: Lang) -> String {
        let Setup { match_to, time, opening, rule, .. } = self.setup;
        match (self.touched, match_to, time) {
            (Some(MATCH), Some(wins), _) => lang.fill(Sentence::AboutMatch, &[&wins]),
            (Some(CLOCK), _, Some(time)) => clock::about(time, lang),
            (Some(Button::BACK), ..) if opening != OpeningRule::Free => {
                more::about_opening(opening, lang).into()
            }
            _ => {
                let is_about_rule = self.touched.is_some_and(|button| button.pick(&RULES).is_some());
                let skill = self.setup.opponent().map(|opponent| opponent.skill).filter(|_| !is_about_rule);
                lang.say(skill.map_or(words::about_rule(rule), |skill| words::skill(skill).1)).into()
            }
        }
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        match self.page {
            Page::First => "setup",
            Page::More => "more",
            Page::Clock(_) => "clock",
        }
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let lang = view.lang;
        let title = if self.setup.opponent().is_some() { Heading::Computer } else { Heading::TwoPlayers };
        if let Some((_, cost)) = &self.asking {
            menu::draw_board(model, view);
            view.title(title);
            return view.question(Heading::AskNewGame, cost.clone(), [Label::Yes, Label::No]);
        }
        view.backdrop(None);
        if !matches!(self.page, Page::First) {
            view.title(Heading::MoreOptions);
            self.draw_further_page(model, view);
            return view.button(Button::BACK, place::UPPER_BUTTONS, lang.say(Label::Back), Tone::Accent);
        }
        self.draw_choices(model, view);
        view.sentence(self.explanation(lang), theme::TEXT);
        let mut back = place::UPPER_BUTTONS;
        if self.setup.opponent().is_none() {
            view.button(INVITE, place::half(back, 1), lang.say(LinkLabel::Invite), Tone::Plain);
            back = place::half(back, 0);
        }
        view.button(Button::BACK, back, lang.say(Label::Back), Tone::Plain);
        view.button(START, place::LOWER_BUTTONS, lang.say(Label::Start), Tone::Accent);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        let Input::Press(button) = input else { return Action::Stay };
        if let Some(seat) = button.pick(&SEATS) {
            return Action::Open(Route::Players { seat: Some(seat) });
        }
        if self.set_clock(button) {
            return Action::Stay;
        }
        self.setup = self.seated(context.model);
        let setup = &mut self.setup;
        self.touched = Some(button);
        more::press(setup, button);
        setup.size = button.pick(&SIZES).unwrap_or(setup.size);
        setup.rule = button.pick(&RULES).unwrap_or(setup.rule);
        *setup = setup.against(setup.opponent().map(|opponent| Opponent {
            skill: button.pick(&SKILLS).unwrap_or(opponent.skill),
            opener: button.pick(&OPENERS).unwrap_or(opponent.opener),
        }));
        match button {
            MATCH => setup.match_to = cycle(&MATCH_LENGTHS, setup.match_to),
            CLOCK => setup.time = cycle(&TIME_CONTROLS, setup.time),
            START | INVITE => return self.begin(button, context),
            Button::YES => return self.confirm(context),
            Button::NO => self.asking = None,
            MORE => self.page = Page::More,
            Button::BACK if matches!(self.page, Page::More) => self.page = Page::First,
            Button::BACK => return Action::Close,
            _ => {}
        }
        *setup = setup.consistent();
        Action::Stay
    }

    fn on_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        let button = ClockPad::button_for(key).filter(|_| matches!(self.page, Page::Clock(_)))?;
        Some(self.handle(Input::Press(button), context))
    }
}
