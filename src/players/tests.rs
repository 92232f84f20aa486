use super::*;
use crate::engine::Level;
use crate::game::{Command, Opponent, Player, Sessions, Setup};

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

#[derive(Default)]
struct Board {
    sessions: Sessions,
    roster: Roster,
}

impl Board {
    fn start(&mut self, level: u8) {
        let opponent = Opponent { level: Level::new(level).unwrap(), opener: Player::One };
        self.sessions.start(Setup::default().against(Some(opponent)));
    }

    /// Each word is a turn, or `undo`.
    fn play(&mut self, words: &str) {
        for word in words.split_whitespace() {
            let command = word.parse().map_or(Command::Undo, Command::Play);
            let actor = self.sessions.real().unwrap().game().actor();
            self.sessions.apply(actor, command).unwrap();
        }
        for (_, mut event) in self.sessions.take_events() {
            self.roster.follow(&mut event);
        }
    }
}

#[test]
fn undoing_a_win_takes_back_the_rating_the_result_and_the_star() {
    let mut board = Board::default();
    board.start(2);
    board.play(BLACK_WINS);
    let guest = board.roster.current();
    assert!(guest.playing().points() > Rating::NEWCOMER.points);
    assert!(guest.results().has_star(Rival::Pupil));
    board.play("undo");
    let guest = board.roster.current();
    assert_eq!(guest.playing(), &RatingHistory::default());
    assert_eq!(guest.results().against(Rival::Pupil), Tally::default());
}
