//! The play screen's panel: the players, and one sentence of status.

use std::time::Duration;

use super::{Play, Question, opening};
use crate::coach::Threat;
use crate::game::{Choice, Outcome, Player, Seat, Session, Turn};
use crate::gfx::Color;
use crate::i18n::{ClubLabel, ClubSentence, Heading, Label, Lang, Sentence};
use crate::rules::Stone;
use crate::screens::{Model, Task, words};
use crate::ui::{Card, ClockFace, View, theme};

/// In Latin letters; a hanzi is as wide as two.
const WIDEST_HEADER: usize = 31;
const LAST_SECONDS: Duration = Duration::from_secs(10);

impl Play {
    pub(super) fn draw_panel(&self, session: &Session, model: &Model, view: &mut View) {
        let (lang, setup) = (view.lang, session.setup());
        let is_practice = model.sessions.practice().is_some();
        let occasion = match setup.match_to {
            _ if is_practice => lang.say(Label::Practice).into(),
            Some(wins) if setup.strict => lang.fill(ClubLabel::StrictMatch, &[&wins]),
            Some(wins) => lang.fill(Label::FirstTo, &[&wins]),
            None if setup.strict => lang.say(ClubLabel::Strict).into(),
            None => lang.fill(Label::GameNumber, &[&session.game_number()]),
        };
        let header = words::game_line_under(lang, session.position(), setup.opening, &occasion);
        let width: usize = header.chars().map(|letter| if letter.len_utf8() > 2 { 2 } else { 1 }).sum();
        // When all three parts do not fit, the first is the one that the players know best.
        let shortened = header.split_once(" · ").filter(|_| width > WIDEST_HEADER);
        view.header(shortened.map_or(&*header, |(_, rest)| rest).to_owned());
        draw_cards(session, !is_practice, view);
        if let Some(question) = self.question(session) {
            return ask(question, session, view);
        }
        if let Some(outcome) = session.game().outcome() {
            self.draw_result(session, outcome, view);
        } else {
            let (sentence, color) = self.status(session, model.settings.placement.confirms(setup.size), lang);
            view.heading(lang.say(opening::heading(session)), theme::TEXT);
            view.sentence(sentence, color);
        }
        self.draw_buttons(session, is_practice, view);
    }

    fn draw_result(&self, session: &Session, outcome: Outcome, view: &mut View) {
        let lang = view.lang;
        if let Some(winner) = session.match_winner() {
            let [won, lost] = [winner, winner.other()].map(|player| session.score()[player]);
            view.heading(lang.say(Heading::MatchOver), theme::GOLD);
            return view.sentence(
                lang.fill(Sentence::MatchWon, &[&name(session, winner, lang), &won, &lost]),
                theme::TEXT,
            );
        }
        let both_passed = session.game().turns().rev().take(2).eq([Turn::Pass; 2]);
        let sentence = match outcome {
            _ if session.has_outgrown_9x9() => lang.say(ClubSentence::TryLarger).into(),
            Outcome::AGREED if both_passed => lang.say(ClubSentence::BothPassed).into(),
            Outcome::AGREED if self.is_dead => lang.say(ClubSentence::EndedDead).into(),
            _ => words::ending(lang, outcome, session.position().moves().len()),
        };
        view.heading(lang.say(words::winner(outcome)), theme::GOLD);
        view.sentence(sentence, theme::MUTED);
    }

    /// The most pressing thing that there is to say.
    fn status(&self, session: &Session, confirm: bool, lang: Lang) -> (String, Color) {
        let (moment, position) = (&self.moment, session.position());
        let opponent = lang.say(words::colour(position.to_move().other()));
        let latest_turns = || session.game().turns().rev();
        if let Some(status) = moment.aim.status(lang, session, confirm) {
            status
        } else if let Some(hint) = moment.hint {
            (words::hint(lang, hint), theme::GOOD_TEXT)
        } else if let Some(remark) =
            moment.remark.or(position.idle_overline().then_some(Sentence::IdleOverline))
        {
            (lang.say(remark).into(), theme::TEXT)
        } else if let Some(task) = &self.task {
            let is_hint = matches!(task, Task::Hint(_));
            (lang.say(if is_hint { Sentence::SeekingHint } else { Sentence::Thinking }).into(), theme::MUTED)
        } else if self.charged_until.is_none() && session.running_time().is_some() {
            (lang.say(Sentence::ClockWaits).into(), theme::TEXT)
        } else if let Some(instruction) = opening::instruction(session, lang) {
            (instruction, theme::TEXT)
        } else if let Some(threat) = &self.threat {
            let warning = match threat {
                Threat::Four(_) => Sentence::WarnFour,
                Threat::OpenThree(_) => Sentence::WarnThree,
            };
            (lang.fill(warning, &[&opponent]), theme::WARNING)
        } else if self.is_dead {
            (lang.say(ClubSentence::Dead).into(), theme::TEXT)
        } else if latest_turns().next() == Some(Turn::Pass) {
            (lang.fill(ClubSentence::Passed, &[&opponent]), theme::TEXT)
        } else if latest_turns().take(2).any(|turn| matches!(turn, Turn::Choose(Choice::Take(_)))) {
            let [black, white] = Stone::BOTH.map(|stone| name(session, session.game().player(stone), lang));
            (lang.fill(Sentence::ColoursSettled, &[&black, &white]), theme::TEXT)
        } else {
            (lang.say(if confirm { Sentence::TapToAim } else { Sentence::TapToPlay }).into(), theme::MUTED)
        }
    }
}

fn name(session: &Session, player: Player, lang: Lang) -> &'static str {
    words::player(lang, session.setup(), player)
}

fn clock_face(session: &Session, player: Player) -> Option<ClockFace> {
    let left = session.clock()?.left[player];
    // Rounded up, so that `0:00` means that the time is gone.
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    let is_running = session.running_time().is_some() && session.game().actor() == player;
    Some(ClockFace {
        time: format!("{}:{:02}", seconds / 60, seconds % 60),
        is_urgent: is_running && left <= LAST_SECONDS,
    })
}

fn draw_cards(session: &Session, scored: bool, view: &mut View) {
    let (lang, game) = (view.lang, session.game());
    for player in Player::BOTH {
        let (stone, clock) = (game.stone(player), clock_face(session, player));
        let lit = game.outcome().map_or(game.actor() == player, |outcome| outcome.winner() == Some(stone));
        let wins = session.score()[player];
        let note = match (lit, session.setup().seats[player]) {
            _ if clock.is_some() => lang.fill(ClubLabel::Wins, &[&wins]).into(),
            (true, _) if game.is_over() => lang.say(Label::Winner).into(),
            (true, Seat::Engine(_)) => lang.say(Label::Thinking).into(),
            (true, Seat::Person) => lang.say(Label::YourTurn).into(),
            (false, Seat::Engine(level)) => lang.say(words::level(level).0).into(),
            (false, Seat::Person) => lang.say(words::colour(stone)).into(),
        };
        if clock.as_ref().is_some_and(|clock| clock.is_urgent) {
            view.alarm_frame();
        }
        let score = (scored && clock.is_none()).then_some(wins);
        view.card(player as i32, Card { name: name(session, player, lang), note, clock, stone, score, lit });
    }
}

fn ask(question: Question, session: &Session, view: &mut View) {
    let (lang, player) = (view.lang, session.person_at_hand());
    let [asker, other] = [player, player.other()].map(|player| name(session, player, lang));
    match question {
        Question::Surrender => {
            let detail = lang.fill(
                Sentence::AskSurrender,
                &[&asker, &lang.say(words::colour(session.game().stone(player))), &other],
            );
            view.question(Heading::AskSurrender, detail, [Label::Surrender, Label::No]);
        }
        Question::Draw => view.question(
            Heading::AskDraw,
            lang.fill(Sentence::AskDraw, &[&asker, &other]),
            [Label::Accept, Label::Decline],
        ),
        Question::ResetScore => {
            view.question(Heading::AskReset, lang.say(Sentence::AskReset), [Label::Yes, Label::No])
        }
    }
}
