//! The opponent in a chapter's game. It answers what earlier chapters taught, and allows this one's idea.

use super::ideas::Overlooked;
use super::{Chapter, Role};
use crate::engine::{Effort, Goal, MoveGlance, NEVER_STOP, Solver, Threat, glance};
use crate::rules::{Point, Position};

/// After so many moves of its own it no longer sees threes, and then not even fours, so that games are short.
const TIRED: usize = 12;
const ASLEEP: usize = 18;
const FOURS_NODES: u64 = 300;
/// How much chance adds to a move's appeal.
const WHIM: u64 = 32;

/// The first move of a short win by fours.
pub(super) fn win_by_fours(position: &Position) -> Option<Point> {
    let effort = Effort { hurry: true, ..Effort::nodes(FOURS_NODES) };
    let solution = Solver::with_memory(1 << 16).solve(position, Goal::FOURS.within(4), effort, &NEVER_STOP);
    solution.line()?.first().copied()
}

impl Chapter {
    /// The character's move; `None` once the game is over.
    pub fn reply(self, position: &Position, seed: u64) -> Option<Point> {
        let (overlooked, moves) = (self.plan().idea.overlooked, glance(position));
        // Seeds that follow one another begin too much alike.
        let mut rng = fastrand::Rng::with_seed(seed).fork();
        let moves_made = position.moves().len() / 2;
        let is_attacker = self.role() == Role::Defend;
        // The danger that a game of defence begins with is real.
        let is_careful =
            (is_attacker && moves_made == 0) || (rng.u8(..100) < self.plan().care && moves_made < TIRED);
        // Where the lesson is defence, it need not always let the player's own attack through.
        let overlooked_now = if is_attacker && is_careful { overlooked.next() } else { overlooked };
        let sees_fours = overlooked_now > Overlooked::Four && moves_made < ASLEEP;
        let sees_threes = overlooked_now > Overlooked::OpenThree && moves_made < TIRED;

        let appeal = |it: &MoveGlance| match (is_careful, sees_threes) {
            (true, true) => (it.company + it.building + it.blocking) as i64,
            (true, false) => (it.company + it.building) as i64,
            (false, _) => it.company as i64 - it.blocking as i64 / 4,
        };
        let mut best = |suits: &dyn Fn(&MoveGlance) -> bool| {
            let suitable = moves.iter().filter(|it| suits(it));
            suitable.max_by_key(|it| appeal(it) + rng.u64(..WHIM) as i64).map(|it| it.point)
        };
        let has_open_three = |stone| position.rule().open_four_points(position.board(), stone);
        let must_block = if sees_threes && moves.iter().any(|it| it.prevents == Threat::OpenFour) {
            has_open_three(position.to_move().other())
        } else {
            Vec::new()
        };
        // It keeps making the threat that the player is to learn to stop.
        let teases = |it: &MoveGlance| match overlooked {
            Overlooked::Four => it.makes == Threat::Four,
            Overlooked::OpenThree => it.makes == Threat::Three,
            Overlooked::Fork | Overlooked::WinByFours => false,
        };
        let leaves_the_idea = |it: &MoveGlance| match overlooked {
            _ if is_attacker && is_careful => true,
            Overlooked::Four | Overlooked::OpenThree => it.prevents == Threat::None,
            Overlooked::Fork | Overlooked::WinByFours => !is_fork(it.prevents),
        };
        best(&|it| it.makes == Threat::Five)
            .or_else(|| best(&|it| sees_fours && it.prevents == Threat::Five))
            .or_else(|| best(&|it| is_careful && it.makes == Threat::OpenFour))
            .or_else(|| {
                (is_careful && overlooked == Overlooked::WinByFours).then(|| win_by_fours(position))?
            })
            .or_else(|| best(&|it| must_block.contains(&it.point)))
            .or_else(|| best(&|it| is_careful && overlooked >= Overlooked::Fork && is_fork(it.makes)))
            .or_else(|| best(&|it| is_attacker && teases(it) && leaves_the_idea(it)))
            .or_else(|| best(&|it| leaves_the_idea(it) && (is_careful || !is_fork(it.makes))))
            .or_else(|| best(&|_| true))
    }
}

/// Whether it wins by two threats at once, or by a four with two ends.
fn is_fork(threat: Threat) -> bool {
    threat == Threat::DoubleThree || threat >= Threat::FourThree
}

/// Where the hand points in the very first game: it makes one row, with no gaps.
pub fn leading_move(position: &Position) -> Option<MoveGlance> {
    let middle = position.size() / 2;
    let nearness = |point: Point| u8::MAX - point.col.abs_diff(middle) - point.row.abs_diff(middle);
    let own: Vec<Point> = position.board().points_of(position.to_move()).collect();
    let touches = |at: Point| own.iter().any(|it| it.col.abs_diff(at.col).max(it.row.abs_diff(at.row)) == 1);
    glance(position).into_iter().max_by_key(|it| {
        let urgency = (it.makes == Threat::Five, it.prevents == Threat::Five);
        (urgency, it.makes, touches(it.point), it.building, nearness(it.point))
    })
}
