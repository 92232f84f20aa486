//! Shows the current table, and turns each input into a command for it. `panel` draws it.

mod buttons;
mod chapter;
mod looking_back;
mod opening;
pub mod page;
mod panel;
mod question;
mod result;
mod situation;

use std::time::Duration;

use question::PanelQuestion;
use serde_json::{Value, json};
use situation::Situation;

use super::board::{Check, Look, Scene};
use super::celebration::{self, Celebration};
use super::link::{INVITE, Linkage};
use super::path::{self, hand::Hand};
use super::{Action, Context, Input, Job, Model, Route, Screen, Task, portrait, report};
use crate::device::input::Keystroke;
use crate::game::{Answer, Command, Event, Outcome, Player, Refusal, Session, Skill};
use crate::i18n::{Lang, Sentence};
use crate::learn::PlayedGame;
use crate::learn::coach::{self, Hint, Threat};
use crate::net::{Host, Link};
use crate::record::Record;
use crate::rules::{Point, Stone};
use crate::ui::{Button, Layout, Mark, View};

pub(super) const UNDO: Button = Button("undo");
const AGAIN: Button = Button("again");
const PASS: Button = Button("pass");
const HINT: Button = Button("hint");
const ALLOW_HINTS: Button = Button("allow_hints");
const LEAVE: Button = Button("leave");
const DONE: Button = Button("done");
const DRAW: Button = Button("draw");
const SURRENDER: Button = Button("surrender");
const REVIEW: Button = Button("review");
const LEARN: Button = Button("learn");
pub(super) const MENU: Button = Button("menu");

/// What lasts only until the next move or button.
#[derive(Default)]
struct Moment {
    question: Option<PanelQuestion>,
    remark: Option<Sentence>,
    hint: Option<Hint>,
    /// The move that the path's hand shows unasked.
    lead: Option<Hint>,
    /// The board shows only this many of the moves.
    looking_at: Option<usize>,
}

#[derive(Default)]
pub struct Play {
    moment: Moment,
    /// What the computer does next.
    computer: Task<Answer>,
    hinting: Task<Option<Hint>>,
    pondering: Task<()>,
    /// Worked out once a move rather than once a frame.
    threat: Option<Threat>,
    is_dead: bool,
    celebration: Option<Celebration>,
    hand: Hand,
}

impl Play {
    /// After a restart the clock waits for a touch, as a board that starts by itself may have nobody at it.
    pub fn new(context: &mut Context<'_>, restored: bool) -> Self {
        context.model.sit_down();
        context.model.leaves_when_told = false;
        if !restored {
            context.model.sessions.resume(context.now);
        }
        let mut play = Self::default();
        play.begin_turn(context.model);
        play.move_hand(context);
        play
    }

    fn begin_turn(&mut self, model: &Model) {
        let Some(session) = model.sessions.current() else { return };
        // The opponent may move while the person is asked whether to give up; the question stands.
        let question = self.moment.question.filter(|_| !session.game().is_over());
        self.moment = Moment { question, lead: chapter::leading_hint(model), ..Moment::default() };
        (self.is_dead, self.threat) = (is_dead(session), threat(session, model.settings.warnings));
        self.hinting.cancel();
        self.computer = model.table_task().unwrap_or_default();
        self.pondering = model.pondering_task().unwrap_or_default();
    }

    fn situation<'a>(&'a self, model: &'a Model, lang: Lang) -> Option<Situation<'a>> {
        let session = model.sessions.current()?;
        Some(Situation {
            session,
            lang,
            names: portrait::seat_names(session.setup(), model),
            given_names: portrait::given_names(session.setup(), &model.roster),
            linkage: model.linkage(),
            is_practice: model.sessions.practice().is_some(),
            is_dead: self.is_dead,
            threat: self.threat.as_ref(),
        })
    }

    /// Returns whether the flag fell, which makes whatever came with the time too late.
    fn tell_time(&mut self, context: &mut Context<'_>) -> bool {
        let events = context.model.sessions.handle_time(context.now);
        let has_flag_fallen = !events.is_empty();
        self.follow(Ok(events), context.model);
        has_flag_fallen
    }

    fn command(&mut self, player: Player, command: Command, context: &mut Context<'_>) {
        self.follow(context.model.command(player, command, context.now), context.model);
    }

    /// Buttons and the board offer only what the table takes, so a refusal needs no words.
    fn follow(&mut self, reply: Result<Vec<Event>, Refusal>, model: &mut Model) {
        let events =
            reply.inspect_err(|refusal| log::info!("the table refused: {refusal}")).unwrap_or_default();
        if events.contains(&Event::Began) {
            model.sit_down();
        }
        if events.iter().any(|event| matches!(event, Event::Ended(_))) {
            chapter::count_step(model);
        }
        if events.iter().any(|event| *event != Event::HintTaken) {
            self.begin_turn(model);
        }
        if events.contains(&Event::Declined) && model.linkage().is_none() {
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

    fn place(&mut self, point: Point, context: &mut Context<'_>) {
        let Some(session) = context.model.sessions.current() else { return };
        self.command(session.person_at_hand(), command_at(session, point), context);
    }

    fn takes_a_move(&self, session: &Session, model: &Model) -> bool {
        self.moment.looking_at.is_none()
            && self.question(model).is_none()
            && session.awaits_a_touch()
            && Linkage::allows_play(model.linkage())
    }

    /// One that is being answered is never replaced, or a yes could land on another.
    fn question(&self, model: &Model) -> Option<PanelQuestion> {
        self.moment
            .question
            .or_else(|| PanelQuestion::of_proposal(model.sessions.current()?, model.linkage()))
    }

    /// After a tournament's game, the player is back at whatever it interrupted.
    fn leave_table(&mut self, context: &mut Context<'_>) -> Action {
        let model = &mut *context.model;
        let was_called = model.sessions.linked().is_some_and(|session| session.setup().is_tournament());
        model.leave_link(context.now);
        if model.sessions.practice().is_some() {
            *self = Self::new(context, true);
            return Action::Stay;
        }
        if was_called { Action::Close } else { Action::Go(Route::Menu) }
    }

    fn press(&mut self, button: Button, context: &mut Context<'_>) {
        let Some(situation) = self.situation(context.model, context.model.lang) else { return };
        let (session, question) = (situation.session, self.question(context.model));
        let (person, position) = (session.person_at_hand(), session.position().clone());
        let raised = PanelQuestion::raised_by(button, session);
        let command = match question {
            Some(question) => question.answer(button, session),
            // A hint is taken once it has been found.
            None if raised.is_some() || button == HINT => None,
            None => situation.command_of(button).map(|command| (person, command)),
        };
        if question.is_none() && session.proposal().is_some() && situation.linkage.is_none() {
            // The person does not wait for the computer's answer.
            self.command(person, Command::Withdraw, context);
        }
        self.moment = Moment { question: raised, ..Moment::default() };
        self.hinting.cancel();
        if button == HINT
            && let Some(lead) = chapter::leading_hint(context.model)
        {
            self.moment.hint = Some(lead);
        } else if button == HINT {
            self.hinting = Task::new(move |run| coach::hint(&position, run.stop));
        }
        if let Some((player, command)) = command {
            self.command(player, command, context);
        }
    }
}

fn is_dead(session: &Session) -> bool {
    session.position().finish().is_none() && session.position().is_dead()
}

/// What the person at hand is warned of.
fn threat(session: &Session, is_wanted: bool) -> Option<Threat> {
    let warns = session.setup().gives_warnings(session.game().actor(), is_wanted);
    (warns && session.awaits_a_touch()).then(|| Threat::against_mover(session.position())).flatten()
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

/// By a person at this screen.
fn is_won(model: &Model) -> bool {
    model
        .sessions
        .current()
        .is_some_and(|it| result::winning_person(it).is_some_and(|winner| it.setup().is_here(winner)))
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn shows_a_table(&self) -> bool {
        true
    }

    fn board<'a>(&'a self, model: &'a Model) -> Option<Scene<'a>> {
        let session = model.sessions.current()?;
        let (game, position) = (session.game(), session.position());
        let check: Check<'_> =
            Box::new(|point| session.check(session.person_at_hand(), command_at(session, point)));
        Some(Scene {
            outcome: game.outcome(),
            look: self.moment.looking_at.map_or(Look::Plain, |moves| Look::preview(position.first(moves))),
            check: self.takes_a_move(session, model).then_some(check),
            waiting: match model.link.as_ref().and_then(Link::pending) {
                Some(Command::Play(turn)) if model.linkage().is_some() => turn.point(),
                _ => None,
            },
            withdrawable: opening::withdrawable(session),
            marks_fouls: marks_fouls(session),
            ..Scene::of(position)
        })
    }

    fn draw(&self, model: &Model, view: &mut View) {
        let Some(situation) = self.situation(model, view.lang) else { return };
        let session = situation.session;
        if self.moment.looking_at.is_some() {
            return self.draw_panel(&situation, model, view);
        }
        let grid = view.layout.grid(session.position().size());
        self.threat.iter().flat_map(Threat::points).for_each(|&point| view.mark(grid, point, Mark::Danger));
        opening::draw_on_board(session, view);
        if let Some(point) = session.game().outcome().and_then(Outcome::foul_point) {
            view.mark(grid, point, Mark::Stone(Stone::Black));
            view.mark(grid, point, Mark::Winning);
            view.mark(grid, point, Mark::Forbidden);
        }
        if result::winning_person(session).is_some() {
            celebration::draw(session.position(), self.celebration, view);
        }
        self.moment.hint.or(self.moment.lead).iter().for_each(|hint| view.mark(grid, hint.point, Mark::Good));
        self.draw_panel(&situation, model, view);
    }

    fn handle(&mut self, input: Input, context: &mut Context<'_>) -> Action {
        context.model.sessions.resume(context.now);
        if input == Input::Press(Button::YES) && self.moment.question == Some(PanelQuestion::Leave) {
            return self.leave_table(context);
        }
        if input == Input::Press(DONE) {
            return self.leave_table(context);
        }
        if let (Input::Press(button), Some(step)) = (input, context.model.game_step())
            && let Some(action) = chapter::leave(button, step, context.model)
        {
            return action;
        }
        let was_won = is_won(context.model);
        let has_flag_fallen = self.tell_time(context);
        match input {
            _ if has_flag_fallen => {}
            Input::Press(button) => self.press(button, context),
            Input::Point(point) => self.place(point, context),
            Input::Finger(_) => self.moment.looking_at = None,
            Input::Tick => {}
        }
        self.celebrate(was_won, context);
        self.move_hand(context);
        let Model { sessions, roster, .. } = context.model;
        match input {
            Input::Press(LEARN) => sessions.current().map_or(Action::Stay, |session| {
                let game = PlayedGame::new(session.position(), session.game().stone(Player::One));
                Action::Open(Route::SecondChance(Box::new(game)))
            }),
            Input::Press(REVIEW) => {
                let Some(mut game) = sessions.current().and_then(Session::finished) else {
                    return Action::Stay;
                };
                roster.sign(&mut game);
                let record = Box::new(Record::of(&game));
                self.celebration = None;
                Action::Open(Route::Review(record))
            }
            Input::Press(INVITE) => Action::Open(Route::Invite),
            Input::Press(button @ (MENU | Button::BACK)) => {
                sessions.leave();
                if button == MENU {
                    context.model.get_up_from_linked_table(context.now);
                }
                if button == Button::BACK { Action::Close } else { Action::Go(Route::Menu) }
            }
            _ => Action::Stay,
        }
    }

    fn on_key(&mut self, key: Keystroke, context: &mut Context<'_>) -> Option<Action> {
        self.look_back(key, context.model).then_some(Action::Stay)
    }

    fn on_link(&mut self, context: &mut Context<'_>) -> Action {
        let Some(linkage) = context.model.linkage() else { return Action::Stay };
        let events = Vec::from_iter(context.model.sessions.fresh_events().cloned());
        let has_ended = events.iter().any(|event| matches!(event, Event::Ended(_)));
        self.follow(Ok(events), context.model);
        self.celebrate(!has_ended, context);
        // Leaving is asked about only while the link is down, and all else only while it is up.
        let expected =
            |question| if question == PanelQuestion::Leave { Linkage::Waiting } else { Linkage::Connected };
        self.moment.question.take_if(|question| expected(*question) != linkage);
        Action::Stay
    }

    fn on_return(&mut self, model: &Model) {
        if model.linkage().is_some() {
            self.begin_turn(model);
        }
    }

    fn on_answer(&mut self, context: &mut Context<'_>) {
        let (answer, hint) = (self.computer.take_answer(), self.hinting.take_answer());
        self.pondering.take_answer();
        if self.tell_time(context) {
            return self.celebrate(false, context);
        }
        if let Some(answer) = answer {
            self.follow(context.model.sessions.handle_answer(answer), context.model);
        }
        if let (Some(hint), Some(session)) = (hint.flatten(), context.model.sessions.current()) {
            self.command(session.person_at_hand(), Command::TakeHint, context);
            self.moment.hint = Some(hint);
        }
        self.move_hand(context);
    }

    /// The next frame of a win or of the hand, or the next change of the clock's display.
    fn deadline(&self, model: &Model) -> Option<Duration> {
        if let Some(due) = self.celebration.map(Celebration::next_frame_due).or(self.hand.deadline()) {
            return Some(due);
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

    fn idle_task(&self) -> Option<&Job> {
        self.pondering.job()
    }

    fn report(&self, model: &Model, _layout: &Layout) -> Value {
        let Some(session) = model.sessions.current() else { return json!({}) };
        let forbidden = if marks_fouls(session) { session.position().forbidden_points() } else { Vec::new() };
        let hint = self
            .moment
            .hint
            .map(|hint| json!({"point": hint.point.to_string(), "reason": hint.reason.name()}));
        let is_fair = session.setup().opponent().is_some_and(|opponent| opponent.skill == Skill::Auto)
            && model.game_step().is_none();
        json!({
            "score": report::score(&model.sessions),
            "thinking": self.task().is_some(),
            "forbidden": report::names(&forbidden),
            "opening": opening::report(session),
            "looking_at": self.moment.looking_at,
            "dead": self.is_dead,
            "strength": is_fair.then(|| model.fair_strength(session).rating()),
            "hint": hint,
            "hand": self.hand.report(),
            "path": model.game_step().map(|step| path::report(model.learning(), Some(step))),
            "link": match model.linkage() {
                Some(Linkage::Connected) => Some("connected"),
                Some(Linkage::Waiting) => Some("waiting"),
                Some(Linkage::Parted) | None => None,
            },
            "seat": model.linkage().map(|_| session.game().stone(session.person_at_hand()).name()),
            "round": session.setup().round,
            "url": model.host().and_then(Host::url),
            "clock_ms": session.clock().map(|clock| clock.left.0.map(|left| left.as_millis() as u64)),
        })
    }
}
