//! A game in progress, and its result: what each input does. `panel` draws it.

mod buttons;
mod looking_back;
mod opening;
mod panel;
mod result;

use std::time::Duration;

use serde_json::{Value, json};

use super::board::{Check, Look, Scene};
use super::celebration::{self, Celebration};
use super::{Action, Context, Input, Job, Model, Route, Screen, Task, report};
use crate::club::Roster;
use crate::device::input::Keystroke;
use crate::engine::Strength;
use crate::game::{Command, Event, Outcome, Player, Seat, Session, Skill, Turn, WinBy};
use crate::i18n::Sentence;
use crate::learn::coach::{self, Hint, Threat};
use crate::record::Record;
use crate::rules::{Point, Stone};
use crate::ui::{Button, Layout, Mark, View};

pub(super) const UNDO: Button = Button("undo");
const AGAIN: Button = Button("again");
const PASS: Button = Button("pass");
const HINT: Button = Button("hint");
const DRAW: Button = Button("draw");
const SURRENDER: Button = Button("surrender");
const REVIEW: Button = Button("review");
const LEARN: Button = Button("learn");
pub(super) const MENU: Button = Button("menu");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    Surrender,
    Draw,
}

/// What lasts only until the next move or button.
#[derive(Default)]
struct Moment {
    question: Option<Question>,
    remark: Option<Sentence>,
    hint: Option<Hint>,
    /// The board shows only this many of the moves.
    looking_at: Option<usize>,
}

#[derive(Default)]
pub struct Play {
    moment: Moment,
    /// What the computer does next.
    computer: Task<Vec<Command>>,
    hinting: Task<Option<Hint>>,
    /// Worked out once a move rather than once a frame.
    threat: Option<Threat>,
    is_dead: bool,
    celebration: Option<Celebration>,
    /// New for each game, so that the computer varies.
    seed: u64,
    /// The running clock has been charged up to here. After a restart it waits for a touch,
    /// as a board that starts by itself may have nobody at it.
    charged_until: Option<Duration>,
}

impl Play {
    pub fn new(context: &mut Context<'_>, restored: bool) -> Self {
        let is_strict = context.model.sessions.current().is_some_and(|session| session.setup().strict);
        let away_since = context.model.left_play_at.take_if(|_| is_strict);
        let mut play = Self {
            seed: context.model.rng.u64(..),
            charged_until: (!restored).then_some(away_since.unwrap_or(context.now)),
            ..Self::default()
        };
        context.model.seat_players();
        play.begin_turn(context.model);
        play
    }

    fn begin_turn(&mut self, model: &Model) {
        let Some(session) = model.sessions.current() else { return };
        let (position, is_over) = (session.position(), session.game().is_over());
        // The computer may move while the person is asked whether to give up; the question stands.
        let question = self.moment.question.filter(|_| !is_over);
        self.moment = Moment { question, ..Moment::default() };
        let setup = session.setup();
        self.is_dead = position.finish().is_none() && position.is_dead();
        let warns =
            session.awaits_a_touch() && setup.gives_warnings(session.game().actor(), model.settings.warnings);
        self.threat = warns.then(|| Threat::against_mover(position)).flatten();
        self.hinting.cancel();
        self.computer = computers_task(session, &model.roster, self.seed).unwrap_or_default();
    }

    /// Returns whether the flag fell, which makes whatever came with the time too late.
    fn charge_clock(&mut self, context: &mut Context<'_>) -> bool {
        let Some(charged_until) = &mut self.charged_until else { return false };
        let elapsed = context.now.saturating_sub(std::mem::replace(charged_until, context.now));
        let events = context.model.sessions.pass_time(elapsed);
        self.follow(&events, context.model);
        !events.is_empty()
    }

    /// Buttons and the board offer only what the session takes, so a refusal needs no words.
    fn command(&mut self, player: Player, command: Command, model: &mut Model) {
        match model.sessions.apply(player, command) {
            Ok(events) => self.follow(&events, model),
            Err(refusal) => log::warn!("{command:?} was refused: {refusal}"),
        }
    }

    fn follow(&mut self, events: &[Event], model: &mut Model) {
        if events.contains(&Event::Began) {
            self.seed = model.rng.u64(..);
            model.seat_players();
        }
        if events.iter().any(|event| *event != Event::HintTaken) {
            self.begin_turn(model);
        }
        if events.contains(&Event::DrawDeclined) {
            self.moment.remark = Some(Sentence::DrawDeclined);
        }
    }

    /// Starts the motion at the moment of a win, moves it on, and drops it with the win.
    fn celebrate(&mut self, was_won: bool, context: &Context<'_>) {
        self.celebration = match (was_won, is_won(context.model)) {
            (_, false) => None,
            (false, true) => Some(Celebration::new(context.now)),
            (true, true) => self.celebration.and_then(|celebration| celebration.at(context.now)),
        };
    }

    fn place(&mut self, point: Point, model: &mut Model) {
        let Some(session) = model.sessions.current() else { return };
        self.command(session.person_at_hand(), Command::Play(session.game().turn_at(point)), model);
    }

    fn takes_a_move(&self, session: &Session) -> bool {
        self.moment.looking_at.is_none() && self.question(session).is_none() && session.awaits_a_touch()
    }

    fn question(&self, session: &Session) -> Option<Question> {
        let is_put_to_a_person = session.draw_offer().is_some_and(|by| session.setup().is_person(by.other()));
        if is_put_to_a_person { Some(Question::Draw) } else { self.moment.question }
    }

    fn press(&mut self, button: Button, model: &mut Model) {
        let Some(session) = model.sessions.current() else { return };
        let (person, question) = (session.person_at_hand(), self.question(session));
        let position = session.position().clone();
        if question.is_none() && session.draw_offer().is_some() {
            // The person does not wait for the computer's answer.
            self.command(person, Command::WithdrawOffer, model);
        }
        self.moment = Moment::default();
        self.hinting.cancel();
        self.moment.question = (button == SURRENDER).then_some(Question::Surrender);
        if button == HINT {
            self.hinting = Task::new(move |run| coach::hint(&position, run.stop));
        }
        let (player, command) = match (button, question) {
            (UNDO, _) => (person, Command::Undo),
            (AGAIN, _) => (person, Command::PlayAgain),
            (PASS, _) => (person, Command::Play(Turn::Pass)),
            (DRAW, _) if self.is_dead => (person, Command::ClaimDraw),
            (DRAW, _) => (person, Command::OfferDraw),
            (Button::YES, Some(Question::Surrender)) => (person, Command::Surrender),
            (Button::YES, Some(Question::Draw)) => (person.other(), Command::AcceptDraw),
            (Button::NO, Some(Question::Draw)) => (person.other(), Command::DeclineDraw),
            _ => match opening::turn(button) {
                Some(turn) => (person, Command::Play(turn)),
                None => return,
            },
        };
        self.command(player, command, model);
    }
}

fn marks_fouls(session: &Session) -> bool {
    !session.game().is_over() && !session.setup().strict
}

fn is_won(model: &Model) -> bool {
    model.sessions.current().and_then(result::winning_person).is_some()
}

/// `None` unless the computer is the fair opponent.
fn fair_strength(session: &Session, roster: &Roster) -> Option<Strength> {
    let person = roster.get_or_guest(session.setup().people[Player::One]);
    (session.setup().opponent()?.skill == Skill::Auto).then(|| person.fair_strength())
}

/// What the computer has to think about, if anything.
fn computers_task(session: &Session, roster: &Roster, seed: u64) -> Option<Task<Vec<Command>>> {
    let game = session.game();
    let player = session.draw_offer().map_or(game.actor(), Player::other);
    let Seat::Engine(skill) = session.setup().seats[player] else { return None };
    let position = game.position().clone();
    let seed = seed.wrapping_add(position.moves().len() as u64);
    let time_cap = session.clock().map(|clock| clock.allowance(player));
    if session.draw_offer().is_some() {
        Some(Task::new(move |run| {
            let accepts = coach::accepts_draw(&position, run.stop);
            vec![if accepts { Command::AcceptDraw } else { Command::DeclineDraw }]
        }))
    } else if game.is_free_to_move() {
        Some(match skill {
            Skill::Fixed(level) => Task::new(move |run| {
                placing(run.kept_engine().play(&position, level, seed, time_cap, run.stop))
            }),
            Skill::Auto => {
                let strength = fair_strength(session, roster)?;
                Task::new(move |run| placing(strength.play(&position, seed, time_cap, run.stop)))
            }
        })
    } else {
        let game = game.step().map(|_| game.clone())?;
        Some(Task::new(move |run| {
            coach::opening_turns(&game, seed, time_cap, run.stop).into_iter().map(Command::Play).collect()
        }))
    }
}

fn placing(points: impl IntoIterator<Item = Point>) -> Vec<Command> {
    points.into_iter().map(|point| Command::Play(Turn::Place(point))).collect()
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn board<'a>(&'a self, model: &'a Model) -> Option<Scene<'a>> {
        let session = model.sessions.current()?;
        let (game, position) = (session.game(), session.position());
        let check: Check<'_> =
            Box::new(|point| session.check(session.person_at_hand(), Command::Play(game.turn_at(point))));
        Some(Scene {
            outcome: game.outcome(),
            look: self.moment.looking_at.map_or(Look::Plain, |moves| Look::preview(position.first(moves))),
            check: self.takes_a_move(session).then_some(check),
            marks_fouls: marks_fouls(session),
            ..Scene::of(position)
        })
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let Some(session) = model.sessions.current() else { return };
        if self.moment.looking_at.is_some() {
            return self.draw_panel(session, model, view);
        }
        let grid = view.layout.grid(session.position().size());
        self.threat.iter().flat_map(Threat::points).for_each(|&point| view.mark(grid, point, Mark::Danger));
        opening::draw_on_board(session, view);
        if let Some(Outcome::Win { by: WinBy::Foul { at: Some(point) }, .. }) = session.game().outcome() {
            view.mark(grid, point, Mark::Stone(Stone::Black));
            view.mark(grid, point, Mark::Winning);
            view.mark(grid, point, Mark::Forbidden);
        }
        if result::winning_person(session).is_some() {
            celebration::draw(session.position(), self.celebration, view);
        }
        self.moment.hint.iter().for_each(|hint| view.mark(grid, hint.point, Mark::Good));
        self.draw_panel(session, model, view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        self.charged_until.get_or_insert(context.now);
        let was_won = is_won(context.model);
        let has_flag_fallen = self.charge_clock(context);
        match input {
            _ if has_flag_fallen => {}
            Input::Press(button) => self.press(button, context.model),
            Input::Point(point) => self.place(point, context.model),
            Input::Finger(_) => self.moment.looking_at = None,
            Input::Tick => {}
        }
        self.celebrate(was_won, context);
        let Model { sessions, roster, left_play_at, .. } = context.model;
        match input {
            Input::Press(button @ (REVIEW | LEARN)) => {
                let Some(mut game) = sessions.current().and_then(Session::finished) else {
                    return Action::Stay;
                };
                roster.sign(&mut game);
                let record = Box::new(Record::of(&game));
                self.celebration = None;
                Action::Open(if button == LEARN { Route::Learn(record) } else { Route::Review(record) })
            }
            Input::Press(button @ (MENU | Button::BACK)) => {
                if sessions.practice().is_none() {
                    *left_play_at = Some(context.now);
                }
                sessions.leave_practice();
                if button == Button::BACK { Action::Close } else { Action::Go(Route::Menu) }
            }
            _ => Action::Stay,
        }
    }

    fn on_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        let session = context.model.sessions.current()?;
        self.look_back(key, session).then_some(Action::Stay)
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        let (commands, hint) = (self.computer.take_answer(), self.hinting.take_answer());
        if self.charge_clock(context) {
            return self.celebrate(false, context);
        }
        let Some(computer) = context.model.sessions.current().map(|session| session.person_at_hand().other())
        else {
            return;
        };
        for command in commands.unwrap_or_default() {
            self.command(computer, command, context.model);
        }
        if let Some(hint) = hint.flatten() {
            self.command(computer.other(), Command::TakeHint, context.model);
            self.moment.hint = Some(hint);
        }
    }

    /// The next frame of a win, or the next change of the clock's display.
    fn deadline(&self, model: &Model) -> Option<Duration> {
        if let Some(celebration) = self.celebration {
            return Some(celebration.next_frame_due());
        }
        let left = model.sessions.current()?.running_time()?;
        let into_second = Duration::from_nanos(left.subsec_nanos().into());
        Some(
            self.charged_until?
                + if into_second.is_zero() { left.min(Duration::from_secs(1)) } else { into_second },
        )
    }

    fn yields_to_calibration(&self, model: &Model) -> bool {
        self.deadline(model).is_none()
    }

    fn task(&self) -> Option<&Job> {
        self.hinting.job().or(self.computer.job())
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        let Some(session) = model.sessions.current() else { return json!({}) };
        let forbidden = if marks_fouls(session) { session.position().forbidden_points() } else { Vec::new() };
        let mut fields = json!({});
        let hint = self
            .moment
            .hint
            .map(|hint| json!({"point": hint.point.to_string(), "reason": hint.reason.name()}));
        fields["score"] = report::score(&model.sessions);
        fields["thinking"] = json!(self.task().is_some());
        fields["forbidden"] = report::names(&forbidden);
        fields["opening"] = opening::report(session);
        fields["looking_at"] = json!(self.moment.looking_at);
        fields["dead"] = json!(self.is_dead);
        fields["strength"] = json!(fair_strength(session, &model.roster).map(Strength::rating));
        fields["hint"] = json!(hint);
        fields["clock_ms"] =
            json!(session.clock().map(|clock| clock.left.0.map(|left| left.as_millis() as u64)));
        fields
    }
}
