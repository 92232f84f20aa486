//! Shows the current table, and turns each input into a command for it. `panel` draws it.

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
use crate::device::input::Keystroke;
use crate::game::{Answer, Command, Event, Outcome, Player, Refusal, Session, Skill, Turn, WinBy};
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
enum PanelQuestion {
    Surrender,
    Draw,
    /// In a strict game, where it cannot be undone.
    Pass,
}

/// What lasts only until the next move or button.
#[derive(Default)]
struct Moment {
    question: Option<PanelQuestion>,
    remark: Option<Sentence>,
    hint: Option<Hint>,
    /// The board shows only this many of the moves.
    looking_at: Option<usize>,
}

#[derive(Default)]
pub struct Play {
    moment: Moment,
    /// What the computer does next.
    computer: Task<Answer>,
    hinting: Task<Option<Hint>>,
    /// Worked out once a move rather than once a frame.
    threat: Option<Threat>,
    is_dead: bool,
    celebration: Option<Celebration>,
}

impl Play {
    /// After a restart the clock waits for a touch, as a board that starts by itself may have nobody at it.
    pub fn new(context: &mut Context<'_>, restored: bool) -> Self {
        context.model.sit_down();
        if !restored {
            context.model.sessions.resume(context.now);
        }
        let mut play = Self::default();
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
        self.computer = model.table_task().unwrap_or_default();
    }

    /// Returns whether the flag fell, which makes whatever came with the time too late.
    fn tell_time(&mut self, context: &mut Context<'_>) -> bool {
        let events = context.model.sessions.handle_time(context.now);
        let has_flag_fallen = !events.is_empty();
        self.follow(Ok(events), context.model);
        has_flag_fallen
    }

    fn command(&mut self, player: Player, command: Command, model: &mut Model) {
        self.follow(model.sessions.apply(player, command), model);
    }

    /// Buttons and the board offer only what the table takes, so a refusal needs no words.
    fn follow(&mut self, reply: Result<Vec<Event>, Refusal>, model: &mut Model) {
        let events =
            reply.inspect_err(|refusal| log::warn!("the table refused: {refusal}")).unwrap_or_default();
        if events.contains(&Event::Began) {
            model.sit_down();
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
        self.command(session.person_at_hand(), command_at(session, point), model);
    }

    fn takes_a_move(&self, session: &Session) -> bool {
        self.moment.looking_at.is_none() && self.question(session).is_none() && session.awaits_a_touch()
    }

    fn question(&self, session: &Session) -> Option<PanelQuestion> {
        let is_put_to_a_person = session.draw_offer().is_some_and(|by| session.setup().is_here(by.other()));
        if is_put_to_a_person { Some(PanelQuestion::Draw) } else { self.moment.question }
    }

    fn press(&mut self, button: Button, model: &mut Model) {
        let Some(session) = model.sessions.current() else { return };
        let (person, question) = (session.person_at_hand(), self.question(session));
        let position = session.position().clone();
        let withdrawal = opening::withdrawable(session).pop().map(Command::WithdrawFifthMove);
        let raised = match button {
            SURRENDER => Some(PanelQuestion::Surrender),
            PASS if session.setup().strict => Some(PanelQuestion::Pass),
            _ => None,
        };
        if question.is_none() && session.draw_offer().is_some() {
            // The person does not wait for the computer's answer.
            self.command(person, Command::WithdrawOffer, model);
        }
        self.moment = Moment { question: raised, ..Moment::default() };
        self.hinting.cancel();
        if button == HINT {
            self.hinting = Task::new(move |run| coach::hint(&position, run.stop));
        }
        let (player, command) = match (button, question) {
            _ if raised.is_some() => return,
            (UNDO, _) => (person, withdrawal.unwrap_or(Command::Undo)),
            (AGAIN, _) => (person, Command::PlayAgain),
            (PASS, _) | (Button::YES, Some(PanelQuestion::Pass)) => (person, Command::Play(Turn::Pass)),
            (DRAW, _) if self.is_dead => (person, Command::ClaimDraw),
            (DRAW, _) => (person, Command::OfferDraw),
            (Button::YES, Some(PanelQuestion::Surrender)) => (person, Command::Surrender),
            (Button::YES, Some(PanelQuestion::Draw)) => (person.other(), Command::AcceptDraw),
            (Button::NO, Some(PanelQuestion::Draw)) => (person.other(), Command::DeclineDraw),
            _ => match opening::turn(button) {
                Some(turn) => (person, Command::Play(turn)),
                None => return,
            },
        };
        self.command(player, command, model);
    }
}

/// What choosing this point on the board asks for.
fn command_at(session: &Session, point: Point) -> Command {
    if opening::withdrawable(session).contains(&point) {
        Command::WithdrawFifthMove(point)
    } else {
        Command::Play(session.game().turn_at(point))
    }
}

fn marks_fouls(session: &Session) -> bool {
    !session.game().is_over() && !session.setup().strict
}

fn is_won(model: &Model) -> bool {
    model.sessions.current().and_then(result::winning_person).is_some()
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn board<'a>(&'a self, model: &'a Model) -> Option<Scene<'a>> {
        let session = model.sessions.current()?;
        let (game, position) = (session.game(), session.position());
        let check: Check<'_> =
            Box::new(|point| session.check(session.person_at_hand(), command_at(session, point)));
        Some(Scene {
            outcome: game.outcome(),
            look: self.moment.looking_at.map_or(Look::Plain, |moves| Look::preview(position.first(moves))),
            check: self.takes_a_move(session).then_some(check),
            withdrawable: opening::withdrawable(session),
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
        context.model.sessions.resume(context.now);
        let was_won = is_won(context.model);
        let has_flag_fallen = self.tell_time(context);
        match input {
            _ if has_flag_fallen => {}
            Input::Press(button) => self.press(button, context.model),
            Input::Point(point) => self.place(point, context.model),
            Input::Finger(_) => self.moment.looking_at = None,
            Input::Tick => {}
        }
        self.celebrate(was_won, context);
        let Model { sessions, roster, .. } = context.model;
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
                sessions.leave();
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
        let (answer, hint) = (self.computer.take_answer(), self.hinting.take_answer());
        if self.tell_time(context) {
            return self.celebrate(false, context);
        }
        if let Some(answer) = answer {
            self.follow(context.model.sessions.handle_answer(answer), context.model);
        }
        if let (Some(hint), Some(session)) = (hint.flatten(), context.model.sessions.current()) {
            self.command(session.person_at_hand(), Command::TakeHint, context.model);
            self.moment.hint = Some(hint);
        }
    }

    /// The next frame of a win, or the next change of the clock's display.
    fn deadline(&self, model: &Model) -> Option<Duration> {
        if let Some(celebration) = self.celebration {
            return Some(celebration.next_frame_due());
        }
        let table = model.sessions.table()?;
        let next_shown = panel::seconds_shown(table.session().running_time()?).saturating_sub(1);
        Some(table.deadline()? - Duration::from_secs(next_shown))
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
        let hint = self
            .moment
            .hint
            .map(|hint| json!({"point": hint.point.to_string(), "reason": hint.reason.name()}));
        let is_fair = session.setup().opponent().is_some_and(|opponent| opponent.skill == Skill::Auto);
        json!({
            "score": report::score(&model.sessions),
            "thinking": self.task().is_some(),
            "forbidden": report::names(&forbidden),
            "opening": opening::report(session),
            "looking_at": self.moment.looking_at,
            "dead": self.is_dead,
            "strength": is_fair.then(|| model.fair_strength(session).rating()),
            "hint": hint,
            "clock_ms": session.clock().map(|clock| clock.left.0.map(|left| left.as_millis() as u64)),
        })
    }
}
