//! The chapters in their order. Each attack is followed by the defence against it.

use super::ideas::{self, Idea, Pattern};
use super::{Step, StepKind};
use crate::i18n::PathText as Text;
use crate::learn::exercise::Marking;
use crate::learn::{Exercise, Goal};
use crate::rules::{Position, Rule, Stone, Symmetry};

/// What the player does with a chapter's idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Attack,
    Defend,
    /// As Black, under Renju.
    AvoidFouls,
    /// As White, under Renju.
    Trap,
}

pub(super) struct Plan {
    title: Text,
    advice: Text,
    pub idea: &'static Idea,
    role: Role,
    /// The lesson that shows the idea. With none, its plain patterns do.
    pub lesson: Option<usize>,
    /// The game begins from a pattern without so many of the attacker's stones; with `None`, from nothing.
    left_out: Option<usize>,
    /// In how many moves of a hundred the character does its best. `docs/figures.md` has the results.
    pub care: u8,
}

const fn plan(
    [title, advice]: [Text; 2],
    idea: &'static Idea,
    role: Role,
    lesson: Option<usize>,
    left_out: Option<usize>,
    care: u8,
) -> Plan {
    Plan { title, advice, idea, role, lesson, left_out, care }
}

/// Facts name a chapter by its place here, so new ones go last.
#[rustfmt::skip]
const PLANS: [Plan; 20] = {
    use Role::{Attack, AvoidFouls, Defend, Trap};
    use ideas::*;
    [
        plan([Text::Five, Text::HowFive], &FOUR, Attack, Some(0), None, 0),
        plan([Text::BlockFour, Text::HowBlockFour], &FOUR, Defend, Some(1), Some(0), 46),
        plan([Text::Gap, Text::HowGap], &SPLIT_FOUR, Attack, None, Some(2), 32),
        plan([Text::BlockGap, Text::HowBlockGap], &SPLIT_FOUR, Defend, None, Some(0), 70),
        plan([Text::OpenFour, Text::HowOpenFour], &OPEN_THREE, Attack, Some(2), Some(2), 66),
        plan([Text::BlockThree, Text::HowBlockThree], &OPEN_THREE, Defend, Some(3), Some(0), 68),
        plan([Text::SplitThree, Text::HowSplitThree], &SPLIT_THREE, Attack, Some(5), Some(3), 80),
        plan([Text::BlockSplit, Text::HowBlockSplit], &SPLIT_THREE, Defend, None, Some(0), 100),
        plan([Text::WhichThree, Text::HowWhichThree], &TWO_THREES, Attack, None, Some(3), 66),
        plan([Text::WhichDanger, Text::HowWhichDanger], &TWO_THREES, Defend, Some(4), Some(0), 100),
        plan([Text::DoubleFour, Text::HowDoubleFour], &DOUBLE_FOUR, Attack, None, Some(2), 90),
        plan([Text::StopDoubleFour, Text::HowStopDoubleFour], &DOUBLE_FOUR, Defend, None, Some(0), 80),
        plan([Text::DoubleThree, Text::HowDoubleThree], &DOUBLE_THREE, Attack, Some(6), Some(2), 60),
        plan([Text::StopDoubleThree, Text::HowStopDoubleThree], &DOUBLE_THREE, Defend, None, Some(0), 92),
        plan([Text::FourThree, Text::HowFourThree], &FOUR_THREE, Attack, Some(7), Some(2), 100),
        plan([Text::StopFourThree, Text::HowStopFourThree], &FOUR_THREE, Defend, Some(9), Some(0), 100),
        plan([Text::Fours, Text::HowFours], &FOURS, Attack, Some(8), Some(2), 100),
        plan([Text::StopFours, Text::HowStopFours], &FOURS, Defend, None, Some(0), 100),
        plan([Text::Fouls, Text::HowFouls], &FOUL, AvoidFouls, Some(10), Some(2), 100),
        plan([Text::Trap, Text::HowTrap], &FOUL_TRAP, Trap, Some(11), Some(2), 100),
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chapter(u8);

impl Chapter {
    pub const COUNT: usize = PLANS.len();
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn at(index: u8) -> Option<Self> {
        (usize::from(index) < Self::COUNT).then_some(Self(index))
    }

    pub fn index(self) -> u8 {
        self.0
    }

    pub(super) fn plan(self) -> &'static Plan {
        &PLANS[usize::from(self.0)]
    }

    pub fn steps(self) -> [Step; 3] {
        [StepKind::Show, StepKind::Practice, StepKind::Game].map(|kind| Step { chapter: self, kind })
    }

    pub fn title(self) -> Text {
        self.plan().title
    }

    /// The idea, in a sentence or two.
    pub fn advice(self) -> Text {
        self.plan().advice
    }

    pub fn role(self) -> Role {
        self.plan().role
    }

    /// Row by row: `X` is the attacker, `O` the defender, `.` a point to play and `#` a foul.
    pub fn motif(self) -> &'static [&'static str] {
        self.plan().idea.motif
    }

    /// Whose stones make the idea.
    fn attacker(self) -> Stone {
        if matches!(self.role(), Role::Defend | Role::Trap) { Stone::White } else { Stone::Black }
    }

    /// Its one-move puzzles leave nothing to work out from a clue, so a hint shows the move at once.
    pub fn is_for_first_timers(self) -> bool {
        self.plan().idea.overlooked == ideas::Overlooked::Four
    }

    fn position(self, pattern: Pattern, left_out: Option<usize>, symmetry: Symmetry) -> Position {
        let (player, rule) = match self.role() {
            Role::Attack | Role::Defend => (Stone::Black, Rule::Freestyle),
            Role::AvoidFouls => (Stone::Black, Rule::Renju),
            Role::Trap => (Stone::White, Rule::Renju),
        };
        let board = left_out.map(|left_out| pattern.board(self.attacker(), left_out, symmetry));
        ideas::position(board, player, rule)
    }

    pub(super) fn exercise(self, pattern: Pattern, symmetry: Symmetry) -> Exercise {
        let goal = match self.role() {
            Role::Attack | Role::Trap => Goal::Win,
            Role::Defend => Goal::Defend,
            Role::AvoidFouls => Goal::FindFoul,
        };
        let mut line = pattern.line(symmetry);
        if goal != Goal::Win {
            line.truncate(1);
        }
        let position = self.position(pattern, Some(0), symmetry);
        Exercise { marking: Marking::Practical, ..Exercise::proved(position, goal, line) }
    }

    /// Where its game begins, with the player to move: an attack is still to be built, or a danger is at hand.
    pub fn opening(self, rng: &mut fastrand::Rng) -> Position {
        self.position(self.any_pattern(rng), self.plan().left_out, ideas::any_symmetry(rng))
    }

    pub(super) fn any_pattern(self, rng: &mut fastrand::Rng) -> Pattern {
        let patterns = self.plan().idea.practice;
        patterns[rng.usize(..patterns.len())]
    }
}
