//! Two players at a board, game after game.

use std::time::Duration;

use super::{Choice, Clock, Game, Outcome, Player, Setup, Stage, Swap2, WinBy};
use crate::rules::{Illegal, Point, Position, Stone};

/// The results of earlier games. The current game's is added when asked for, so undo cannot miscount.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u32; 2],
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub setup: Setup,
    pub game: Game,
    /// Who places the first stone: Black, unless Swap2 changes that.
    pub opener: Player,
    pub swap2: Option<Swap2>,
    pub clock: Option<Clock>,
    /// Between two people, and against the computer.
    pub tallies: [Tally; 2],
    pub match_tally: Tally,
    /// Differs from one game to the next, which tells a new game from an undone one.
    pub serial: u32,
}

impl Table {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            game: Game::new(Position::new(setup.size, setup.rule)),
            opener: if setup.computer && setup.colour == Stone::White { Player::Two } else { Player::One },
            swap2: setup.swap2.then(Swap2::default),
            clock: setup.time.map(Clock::new),
            tallies: Default::default(),
            match_tally: Tally::default(),
            serial: 0,
        }
    }

    /// A game against the computer from `position`, the person to move.
    pub fn practice(position: Position, level: u8) -> Self {
        let (size, rule, colour) = (position.size(), position.rule(), position.to_move());
        Self {
            game: Game::new(position),
            ..Self::new(Setup { size, rule, computer: true, level, colour, ..Setup::default() })
        }
    }

    /// A game under a new setup. The running scores stay; a match starts from nothing.
    pub fn next(&self, setup: Setup) -> Self {
        let mut next =
            Self { tallies: self.tallies, serial: self.serial.wrapping_add(1), ..Self::new(setup) };
        let mode = usize::from(self.setup.computer);
        next.tallies[mode] = self.counting_this_game(self.tallies[mode]);
        if !setup.computer {
            let (opened, turns) = if self.setup.computer {
                (Player::One, next.tallies[0].games)
            } else {
                (self.opener, self.game.is_over().into())
            };
            next.opener = if turns % 2 == 1 { opened.other() } else { opened };
        }
        next
    }

    /// Another game as before. It continues a match that is undecided.
    pub fn again(&self) -> Self {
        let mut next = self.next(self.setup);
        if self.setup.match_to.is_some() && self.match_winner().is_none() {
            (next.match_tally, next.opener) =
                (self.counting_this_game(self.match_tally), self.opener.other());
        }
        next
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn player(&self, stone: Stone) -> Player {
        if stone == self.stone(self.opener) { self.opener } else { self.opener.other() }
    }

    pub fn stone(&self, player: Player) -> Stone {
        let openers = self.swap2.and_then(|swap2| swap2.opener_plays).unwrap_or(Stone::Black);
        if player == self.opener { openers } else { openers.other() }
    }

    /// Where the Swap2 opening stands, while it lasts.
    pub fn stage(&self) -> Option<Stage> {
        self.swap2?.stage(self.position().moves().len()).filter(|_| !self.game.is_over())
    }

    /// Who has to do something now.
    pub fn actor(&self) -> Player {
        match self.stage() {
            Some(Stage::Placing { by_opener: true, .. } | Stage::Choosing { by_opener: true }) => self.opener,
            Some(_) => self.opener.other(),
            None => self.player(self.position().to_move()),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.setup.computer && self.actor() == Player::Two && !self.game.is_over()
    }

    /// Whether a touch on the board can place a stone.
    pub fn awaits_a_touch(&self) -> bool {
        !self.game.is_over() && !self.is_computers_turn() && !self.is_choosing()
    }

    fn is_choosing(&self) -> bool {
        matches!(self.stage(), Some(Stage::Choosing { .. }))
    }

    fn tally(&self) -> Tally {
        if self.setup.match_to.is_some() {
            self.match_tally
        } else {
            self.tallies[usize::from(self.setup.computer)]
        }
    }

    fn counting_this_game(&self, mut tally: Tally) -> Tally {
        if let Some(outcome) = self.game.outcome() {
            tally.games = tally.games.saturating_add(1);
            if let Some(winner) = outcome.winner() {
                let wins = &mut tally.wins[self.player(winner) as usize];
                *wins = wins.saturating_add(1);
            }
        }
        tally
    }

    /// The match's score during a match, and else the running one.
    pub fn score(&self) -> [u32; 2] {
        self.counting_this_game(self.tally()).wins
    }

    pub fn game_number(&self) -> u32 {
        self.tally().games.saturating_add(1)
    }

    pub fn match_winner(&self) -> Option<Player> {
        let goal = u32::from(self.setup.match_to?);
        Player::BOTH.into_iter().find(|&player| self.score()[player as usize] >= goal)
    }

    /// Zeroes the score that is showing. A finished game is part of it, so that gives way to a new one.
    pub fn reset_score(&mut self) {
        let finished = self.game.is_over();
        if finished {
            *self = self.again();
        }
        match self.setup.match_to {
            Some(_) => self.match_tally = Tally::default(),
            None => self.tallies[usize::from(self.setup.computer)] = Tally::default(),
        }
        if finished {
            self.opener = Self::new(self.setup).opener;
        }
    }

    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        let actor = self.actor();
        self.game.play(point)?;
        self.clock.iter_mut().for_each(|clock| clock.moved(actor));
        Ok(())
    }

    pub fn choose(&mut self, choice: Choice) {
        if self.is_choosing() {
            self.swap2.iter_mut().for_each(|swap2| swap2.choose(choice));
        }
    }

    /// The table as it was before a person last did something; the computer's replies go too.
    pub fn undone(&self) -> Option<Self> {
        let mut table = self.clone();
        if !table.game.reopen() {
            table.step_back()?;
            while table.is_computers_turn() {
                table.step_back()?;
            }
        }
        let actor = table.actor();
        table.clock.iter_mut().for_each(|clock| clock.allow_grace(actor));
        Some(table)
    }

    fn step_back(&mut self) -> Option<()> {
        let plies = self.position().moves().len();
        if !self.swap2.as_mut().is_some_and(|swap2| swap2.undo(plies)) {
            self.game.take_back()?;
            let actor = self.actor();
            self.clock.iter_mut().for_each(|clock| clock.unmoved(actor));
        }
        Some(())
    }

    /// Who would give up: the player to move, but never the computer.
    pub fn surrenderer(&self) -> Player {
        if self.setup.computer { Player::One } else { self.actor() }
    }

    pub fn surrender(&mut self) {
        self.game.declare(Outcome::loss(self.stone(self.surrenderer()), WinBy::Surrender));
    }

    /// The time left on the clock that is running. None runs before the first stone.
    pub fn running_time(&self) -> Option<Duration> {
        let started = !self.position().moves().is_empty() && !self.game.is_over();
        self.clock.filter(|_| started).map(|clock| clock.left(self.actor()))
    }

    pub fn pass_time(&mut self, time: Duration) {
        let (Some(left), actor) = (self.running_time(), self.actor()) else { return };
        self.clock.iter_mut().for_each(|clock| clock.spend(actor, time));
        if time >= left {
            self.game.declare(Outcome::loss(self.stone(actor), WinBy::Time));
        }
    }
}

/// Every game that is open. Practice lies on top of the real game and leaves it untouched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tables {
    pub real: Option<Table>,
    pub practice: Option<Table>,
}

impl Tables {
    pub fn current(&self) -> Option<&Table> {
        self.practice.as_ref().or(self.real.as_ref())
    }

    pub fn current_mut(&mut self) -> Option<&mut Table> {
        self.practice.as_mut().or(self.real.as_mut())
    }

    /// Whether a new game would throw something away: moves, or an undecided match.
    pub fn has_game_in_progress(&self) -> bool {
        self.real.as_ref().is_some_and(|table| {
            let in_match =
                table.setup.match_to.is_some() && table.match_winner().is_none() && table.score() != [0, 0];
            in_match || !(table.game.is_over() || table.position().moves().is_empty())
        })
    }

    pub fn start(&mut self, setup: Setup) {
        self.real = Some(self.real.as_ref().map_or_else(|| Table::new(setup), |table| table.next(setup)));
    }

    pub fn last_setup(&self) -> Setup {
        self.real.as_ref().map(|table| table.setup).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests;
