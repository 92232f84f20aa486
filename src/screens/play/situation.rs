//! A game as one seat sees it, in words. The panel draws these, and a phone's page is sent them.

use std::borrow::Cow;

use super::opening;
use crate::game::{ByPlayer, Choice, Outcome, Player, Seat, Session, Turn};
use crate::i18n::{ClubLabel, ClubSentence, Heading, Label, Lang, LinkLabel, LinkSentence, Sentence};
use crate::learn::coach::Threat;
use crate::rules::Stone;
use crate::screens::link::Linkage;
use crate::screens::portrait::SeatNames;
use crate::screens::words;
use crate::ui::gfx::Color;
use crate::ui::theme;

pub struct Situation<'a> {
    pub session: &'a Session,
    pub lang: Lang,
    pub names: SeatNames,
    /// Those of the names that people chose.
    pub given_names: ByPlayer<Option<&'a str>>,
    pub linkage: Option<Linkage>,
    pub is_practice: bool,
    pub is_dead: bool,
    pub threat: Option<&'a Threat>,
}

impl Situation<'_> {
    pub fn occasion(&self) -> String {
        let (lang, setup) = (self.lang, self.session.setup());
        if let Some(round) = setup.round {
            return lang.fill(LinkLabel::Round, &[&round]);
        }
        match setup.match_to {
            _ if self.is_practice => lang.say(Label::Practice).into(),
            Some(wins) if setup.strict => lang.fill(ClubLabel::StrictMatch, &[&wins]),
            Some(wins) => lang.fill(Label::FirstTo, &[&wins]),
            None if setup.strict => lang.say(ClubLabel::Strict).into(),
            None => lang.fill(Label::GameNumber, &[&self.session.game_number()]),
        }
    }

    pub fn heading(&self) -> String {
        let (lang, session) = (self.lang, self.session);
        let (game, setup) = (session.game(), session.setup());
        let Some(outcome) = game.outcome() else {
            return lang
                .say(match self.linkage {
                    Some(Linkage::Waiting) => Heading::Paused,
                    Some(Linkage::Parted) => Heading::GameOver,
                    Some(Linkage::Connected) | None => opening::heading(session),
                })
                .into();
        };
        let phrase = match outcome.winner().map(|stone| game.player(stone)) {
            _ if session.match_winner().is_some() => Heading::MatchOver,
            Some(winner) if !setup.is_person(winner) => Heading::GoodTry,
            Some(winner) if setup.is_here(winner) && !setup.is_here(winner.other()) => Heading::YouWin,
            winner => match winner.filter(|&winner| self.given_names[winner].is_some()) {
                Some(winner) => return lang.fill(Heading::NamedWins, &[&self.names[winner]]),
                None => words::winner(outcome),
            },
        };
        lang.say(phrase).into()
    }

    /// What there is to say of the other screen. It comes before all else.
    pub fn link_news(&self) -> Option<(String, Color)> {
        let (session, setup) = (self.session, self.session.setup());
        // To one who only watches, it is the second seat that comes and goes.
        let other = &self.names[if setup.is_here(Player::Two) { Player::One } else { Player::Two }];
        let (sentence, color) = match self.linkage? {
            _ if setup.is_tournament() && session.game().is_over() => return None,
            Linkage::Parted if setup.is_tournament() => (LinkSentence::EndedByTeacher, theme::WARNING),
            Linkage::Waiting => (LinkSentence::LinkDown, theme::WARNING),
            Linkage::Parted => (LinkSentence::HasLeft, theme::WARNING),
            _ if session.proposal().is_some_and(|it| setup.is_here(it.by)) => {
                (LinkSentence::AwaitingAnswer, theme::TEXT)
            }
            _ if session.declined().is_some_and(|it| setup.is_here(it.by)) => {
                (LinkSentence::Declined, theme::TEXT)
            }
            Linkage::Connected => return None,
        };
        Some((self.lang.fill(sentence, &[&other]), color))
    }

    /// The most pressing thing that the game itself has to say, or else `how_to_play`.
    pub fn status(&self, how_to_play: &str) -> (String, Color) {
        let &Self { session, lang, .. } = self;
        let (game, position) = (session.game(), session.position());
        let opponent = lang.say(words::colour(position.to_move().other()));
        let latest_turns = || game.turns().rev();
        let [black, white] = Stone::BOTH.map(|stone| &self.names[game.player(stone)]);
        let next_step = match session.awaits_opponent() && self.linkage.is_some() {
            true => lang.fill(LinkSentence::WaitingFor, &[&self.names[game.actor()]]),
            false => how_to_play.into(),
        };
        if let Some(instruction) = opening::instruction(session, &self.names, lang) {
            (instruction, theme::TEXT)
        } else if let Some(threat) = self.threat {
            (words::warning(lang, threat.danger, position.to_move().other()), theme::WARNING)
        } else if self.is_dead {
            (lang.say(ClubSentence::Dead).into(), theme::TEXT)
        } else if latest_turns().next() == Some(Turn::Pass) && session.awaits_a_touch() {
            (lang.fill(ClubSentence::Passed, &[&opponent]), theme::TEXT)
        } else if latest_turns().take(2).any(|turn| matches!(turn, Turn::Choose(Choice::Take(_)))) {
            (lang.fill(Sentence::ColoursSettled, &[&black, &white]), theme::TEXT)
        } else if latest_turns().next().is_none() && session.setup().opponent().is_none() {
            (lang.fill(ClubSentence::HasBlack, &[&black, &next_step]), theme::TEXT)
        } else {
            (next_step, theme::MUTED)
        }
    }

    /// How the game ended.
    pub fn ending(&self, outcome: Outcome) -> String {
        let &Self { session, lang, .. } = self;
        if let Some(winner) = session.match_winner() {
            let [won, lost] = [winner, winner.other()].map(|player| session.score()[player]);
            return lang.fill(Sentence::MatchWon, &[&self.names[winner], &won, &lost]);
        }
        let both_passed = session.game().turns().rev().take(2).eq([Turn::Pass; 2]);
        match outcome {
            _ if session.has_outgrown_9x9() => lang.say(ClubSentence::TryLarger).into(),
            Outcome::AGREED if both_passed => lang.say(ClubSentence::BothPassed).into(),
            Outcome::AGREED if self.is_dead => lang.say(ClubSentence::EndedDead).into(),
            _ => words::ending(lang, outcome, session.position().moves().len()),
        }
    }

    /// Whether it is this player's turn, or they have won.
    pub fn is_lit(&self, player: Player) -> bool {
        let game = self.session.game();
        let is_to_move = game.actor() == player && Linkage::allows_play(self.linkage);
        game.outcome().map_or(is_to_move, |outcome| outcome.winner() == Some(game.stone(player)))
    }

    /// The words under a name.
    pub fn card_note(&self, player: Player) -> Cow<'static, str> {
        let (lang, game) = (self.lang, self.session.game());
        Cow::from(match (self.is_lit(player), self.session.setup().seats[player]) {
            (true, _) if game.is_over() => lang.say(Label::Winner),
            (true, Seat::Engine(_) | Seat::Remote) => lang.say(Label::Thinking),
            (true, Seat::Person) => lang.say(Label::YourTurn),
            (false, Seat::Engine(skill)) => lang.say(words::skill(skill).0),
            (false, Seat::Remote) if !Linkage::allows_play(self.linkage) => lang.say(LinkLabel::Offline),
            (false, Seat::Person | Seat::Remote) => lang.say(words::colour(game.stone(player))),
        })
    }

    pub fn is_clock_running(&self, player: Player) -> bool {
        self.session.running_time().is_some() && self.is_lit(player)
    }
}
