//! The lessons that show some chapters' ideas: positions on 9×9, each with words of its own.

use crate::i18n::LessonText as Text;
use crate::learn::exercise::Marking;
use crate::learn::{Exercise, Goal};
use crate::rules::{Board, Position, Rule, Start, Stone};

pub struct LessonStep {
    pub text: Text,
    goal: Goal,
    rule: Rule,
    to_move: Stone,
    black: &'static str,
    white: &'static str,
    line: &'static str,
}

impl LessonStep {
    pub fn exercise(&self) -> Exercise {
        let build = || {
            let start =
                Start { board: Board::with_stones(9, self.black, self.white)?, to_move: self.to_move };
            let line = self.line.split(' ').map(|name| name.parse().ok()).collect::<Option<_>>()?;
            Some(Exercise::proved(Position::from_start(start, self.rule).ok()?, self.goal, line))
        };
        Exercise { marking: Marking::Practical, ..build().expect("a test plays every step") }
    }

    const fn in_renju(self, to_move: Stone) -> Self {
        Self { rule: Rule::Renju, to_move, ..self }
    }
}

const fn win(text: Text, black: &'static str, white: &'static str, line: &'static str) -> LessonStep {
    LessonStep { text, goal: Goal::Win, rule: Rule::Freestyle, to_move: Stone::Black, black, white, line }
}

const fn defend(text: Text, black: &'static str, white: &'static str, point: &'static str) -> LessonStep {
    LessonStep { goal: Goal::Defend, ..win(text, black, white, point) }
}

const fn find_foul(text: Text, black: &'static str, white: &'static str, point: &'static str) -> LessonStep {
    LessonStep { goal: Goal::FindFoul, ..win(text, black, white, point).in_renju(Stone::Black) }
}

/// Saved progress refers to a lesson by its place here, so new ones go last.
#[rustfmt::skip]
pub const LESSONS: &[&[LessonStep]] = &[
    &[
        win(Text::FiveAcross, "c5 d5 e5 f5", "b5 d4 e6 f3", "g5"),
        win(Text::FiveUpright, "e3 e4 e5 e6", "e2 d5 f4 c6", "e7"),
        win(Text::FiveRising, "c3 d4 e5 f6", "b2 d5 e4 g5", "g7"),
        win(Text::FiveFalling, "c7 d6 f4 g3", "d4 e7 f6 e3", "e5"),
    ],
    &[
        defend(Text::FourBlock, "b4 d5 e6 f3", "c4 d4 e4 f4", "g4"),
        defend(Text::FourWithGap, "d5 e3 f4 e7", "c3 d4 f6 g7", "e5"),
        win(Text::FourRace, "d3 d4 d5 d6", "d2 f6 f7 f8 f9", "d7"),
    ],
    &[
        win(Text::OpenFourMake, "d5 e5 f5", "d4 e6 g3", "g5 c5 h5"),
        win(Text::OpenFourRoom, "d4 e5 f6", "b2 e4 d6", "g7 c3 h8"),
    ],
    &[
        defend(Text::OpenThreeBlock, "e4 d6 g7", "d5 e5 f5", "g5"),
        defend(Text::OpenThreeSlanting, "d4 e6 g5", "d6 e5 f4", "g3"),
        win(Text::OpenThreeRace, "c4 c5 c6", "f4 f5 f6", "c7 c3 c8"),
    ],
    &[
        defend(Text::ClosedThreeWaits, "b7 d5 e5 e6 g6 c2", "c7 d7 e7 e3 f3 g3", "d3"),
        win(Text::ClosedThreeChoose, "b3 c3 d3 g5 g6 g7", "a3 c4 e4 f6 e7 h4", "g4 g3 g8"),
    ],
    &[
        win(Text::SplitThreeFill, "c5 d5 f5", "d4 e7 f6", "e5 b5 g5"),
        defend(Text::SplitThreeBlock, "d5 e3 f6", "d3 e4 g6", "f5"),
    ],
    &[
        win(Text::DoubleThreeMake, "c5 d5 e6 e7", "d6 f7 c4 g4", "e5 f5 e4 e3 e8"),
        win(Text::DoubleThreeSplit, "c3 d4 g5 h5", "e3 g4 g7 c6", "e5 f6 f5 d5 i5"),
        win(Text::DoubleFourMake, "b5 c5 d5 e6 e7 e8", "a5 e9 c6 d7 c4 f7", "e5 f5 e4"),
    ],
    &[
        win(Text::FourThreeMake, "c5 d5 e5 f4 f3", "b5 d6 e4 g7 c3", "f5 g5 f6 f7 f2"),
        win(Text::FourThreeUnderFire, "c3 d4 e5 g6 h6 c7", "b2 d5 e2 f2 g2 e7", "f6 g7 e6 d6 i6"),
    ],
    &[
        win(Text::VcfShort, "b3 c3 d3 e4 e5 c6 d6", "a3 e2 h4 h5 h6 d5 d4", "e3 f3 e6 e7 f6 g6 b6"),
        win(Text::VcfLong, "c3 d3 c4 e4 f4 c5 g5 d6 h8", "d4 d5 e5 f5 c6 f6 d7 e7 f7", "c1 c2 e3 d2 b3 a3 f3"),
    ],
    &[
        defend(Text::EarlyDoubleThree, "d6 f7 c4 g4", "c5 d5 e6 e7", "e5"),
        defend(Text::EarlyFourThree, "b5 d6 e4 g7 c3", "c5 d5 e5 f4 f3", "f5"),
    ],
    &[
        find_foul(Text::FoulDoubleThree, "c5 d5 e6 e7", "d6 f7 c4 g4", "e5"),
        find_foul(Text::FoulDoubleFour, "b4 c4 d4 e5 e6 e7", "a4 e8 c5 d6 c3 f6", "e4"),
        find_foul(Text::FoulOverline, "b5 c5 d5 f5 g5", "c6 d4 f6 g4 e7", "e5"),
        win(Text::FoulFourThree, "c5 d5 e5 f4 f3 g3", "b5 d6 e4 g7 c3 e3", "f5 g5 f6 f7 f2").in_renju(Stone::Black),
    ],
    &[
        win(Text::TrapDoubleThree, "c5 d5 e6 e7 i1 h4", "f4 g3 h2 c4 f7", "d6 c7 e5").in_renju(Stone::White),
        win(Text::TrapDoubleFour, "b4 c4 d4 e5 e6 e7 i8", "a4 e8 g6 h7 f5 c5", "d3 c2 e4").in_renju(Stone::White),
    ],
];
