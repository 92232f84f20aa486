use super::*;
use crate::engine::Level;
use crate::game::{Command, Handicap, Opponent, Player, ProfileId, Sessions, Setup, Skill};

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

#[derive(Default)]
struct Board {
    sessions: Sessions,
    roster: Roster,
}

impl Board {
    fn with(names: &[&str]) -> Self {
        let mut board = Self::default();
        for (seat, name) in Player::BOTH.into_iter().zip(names) {
            let id = board.roster.add(name, 0).unwrap();
            board.roster.seat(seat, id);
        }
        board
    }

    fn start(&mut self, setup: Setup) {
        self.sessions.start(Setup { people: self.roster.seats(), ..setup });
    }

    fn plays_pupil(&mut self, words: &str) {
        self.start(
            Setup::default()
                .against(Some(Opponent { skill: Skill::Fixed(Level::ALL[1]), opener: Player::One })),
        );
        self.play(words);
    }

    /// Each word is a turn, `undo` or `hint`.
    fn play(&mut self, words: &str) {
        for word in words.split_whitespace() {
            let command = match word {
                "undo" => Command::Undo,
                "hint" => Command::TakeHint,
                turn => Command::Play(turn.parse().unwrap()),
            };
            let actor = self.sessions.real().unwrap().game().actor();
            self.sessions.apply(actor, command).unwrap();
        }
        for (_, mut event) in self.sessions.take_events() {
            self.roster.follow(&mut event);
        }
    }

    fn player(&self) -> Profile {
        self.roster.current().clone()
    }

    /// Wins, losses and stars.
    fn against_pupil(&self) -> (u32, u32, usize) {
        let results = self.roster.current().results();
        (results.against(Rival::Pupil).wins, results.against(Rival::Pupil).losses, results.stars())
    }

    fn ratings(&self) -> Vec<i32> {
        self.roster.all().map(|player| player.playing().points()).collect()
    }
}

/// From Glickman's formulas: g = 0.982, E = 0.5, so the deviation is 249 and the gain 175.
#[test]
fn a_newcomers_first_result_is_glicko_2s() {
    let after = |score| Rating::NEWCOMER.after(Rating::fixed(600), score);
    assert_eq!([Score::Win, Score::Draw, Score::Loss].map(|score| after(score).points), [775, 600, 425]);
    assert_eq!(after(Score::Win).deviation, 249);
}

#[test]
fn undoing_a_win_takes_back_the_rating_the_result_and_the_star() {
    let mut board = Board::default();
    board.plays_pupil(BLACK_WINS);
    assert!(board.ratings()[0] > 600);
    assert_eq!(board.against_pupil(), (1, 0, 1));
    board.play("undo");
    assert_eq!(board.player().playing(), &RatingHistory::default());
    assert_eq!(board.against_pupil(), (0, 0, 0));
}

#[test]
fn a_helped_win_is_rated_but_earns_no_star() {
    let mut unaided = Board::default();
    unaided.plays_pupil(BLACK_WINS);
    assert!(unaided.ratings()[0] > 600);
    for help in ["hint", "e5 e6 undo"] {
        let mut board = Board::default();
        board.plays_pupil(&format!("{help} {BLACK_WINS}"));
        assert_eq!((board.ratings(), board.against_pupil()), (unaided.ratings(), (1, 0, 0)));
        board.plays_pupil(BLACK_WINS);
        assert_eq!(board.against_pupil(), (2, 0, 1), "help ends with its game");
    }
}

#[test]
fn people_are_rated_only_when_both_are_named_and_on_even_terms() {
    let handicap = Some(Handicap { player: Player::One, stones: 1 });
    for (names, handicap, moves, ratings) in [
        (&["An", "Bo"][..], None, BLACK_WINS, &[600, 762, 438][..]),
        (&["An", "Bo"], handicap, BLACK_WINS, &[600, 600, 600]),
        (&["An"], None, BLACK_WINS, &[600, 600]),
    ] {
        let mut board = Board::with(names);
        board.start(Setup { handicap, ..Setup::default() });
        board.play(moves);
        assert_eq!(board.ratings(), ratings);
        let Tally { wins, losses, .. } = board.player().results().against(Rival::People);
        assert_eq!(wins + losses, 1);
    }
}

#[test]
fn a_game_stays_with_whoever_began_it() {
    let mut board = Board::with(&["An"]);
    board.plays_pupil("a1 a2");
    board.roster.seat(Player::One, ProfileId::GUEST);
    board.sessions.seat(board.roster.seats());
    board.play("b1 b2 c1 c2 d1 d2 e1");
    assert!(matches!(board.ratings()[..], [600, (601..)]));
}

#[test]
fn a_guest_who_takes_a_name_keeps_the_progress_and_can_still_undo() {
    let mut board = Board::default();
    board.plays_pupil(BLACK_WINS);
    let id = board.roster.edit_current("An", 3).unwrap();
    board.sessions.name_guest(id);
    assert!(matches!(board.ratings()[..], [600, (601..)]));
    board.play("undo");
    assert_eq!(board.ratings(), [600, 600]);
    board.play("e1");
    assert_eq!((board.player().name(), board.against_pupil()), (Some("An"), (1, 0, 0)));
}

#[test]
fn a_full_roster_refuses_newcomers() {
    let mut roster = Roster::new(
        Seating::default(),
        vec![Board::with(&["An"]).player(); Roster::MOST_NAMED - 1],
        Default::default(),
    );
    assert_eq!([roster.add("Bo", 0).is_some(), roster.add("Cy", 0).is_some()], [true, false]);
    assert_eq!(roster.edit_current("Di", 0), None, "nor can the guest take a name");
}

#[test]
fn opening_balances_count_a_shared_game_once_and_come_before_all_else() {
    let balance = |shares: &[(BoardId, u32)]| {
        let mut balance = OpeningBalance::default();
        balance.name = "An".into();
        for &(board, wins) in shares {
            let share = balance.results.entry(board).or_default();
            share.revision = wins;
            share.tallies.add(Rival::Pupil, Tally { wins, ..Tally::default() });
        }
        FactKind::OpeningBalance(Box::new(balance))
    };
    let renamed = FactKind::Named { name: "Anna".into(), face: 1 };
    let kinds = [(1, renamed), (0, balance(&[(1, 3), (2, 1)])), (0, balance(&[(1, 2), (2, 4)]))];
    let facts = kinds.map(|(clock, kind)| Fact { player: ProfileId(5), clock, kind }.encode());
    let profile = Figures::of(ProfileId(5), facts.into()).profile;
    assert_eq!((profile.name(), profile.results().games()), (Some("Anna"), 7));
}

#[test]
fn the_curve_leaves_out_provisional_ratings() {
    let mut history = RatingHistory::default();
    for results in 1..60_usize {
        history.rate(Rating::fixed(300), Score::Draw);
        assert_eq!(history.curve().len(), results.saturating_sub(4).min(41));
        assert_eq!(history.curve().last().copied(), history.settled());
    }
}
