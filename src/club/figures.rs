//! A player's figures are a fold over their own facts, and nobody else's.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{EncodedFact, Fact, FactId, FactKind, OpeningBalance, Profile, Pupil, Rating, Score};
use crate::game::ProfileId;
use crate::learn::{Progress, ProgressEvent};
use crate::sorting::Sorting;

/// They are loaded only for those who play. Of the others, a [summary](Profile::summary) is at hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub profile: Profile,
    pub progress: Progress,
}

impl Figures {
    /// The same facts give the same figures, in whatever order they are given.
    pub fn of(player: ProfileId, facts: Vec<EncodedFact>) -> Self {
        Self::traced(player, facts, &mut |_, _, _| {})
    }

    /// As [`Self::of`]. `watch` sees each fact that counts, and the profile just after it.
    pub fn traced(
        player: ProfileId,
        mut facts: Vec<EncodedFact>,
        watch: &mut dyn FnMut(FactId, &FactKind, &Profile),
    ) -> Self {
        facts.order();
        let clock = facts.last().map_or(0, |fact| fact.clock);
        let kinds = Vec::from_iter(facts.into_iter().filter_map(|fact| Some((fact.id, fact.kind()?))));

        let (mut balance, mut withdrawn) = (None::<OpeningBalance>, BTreeSet::new());
        for (_, kind) in &kinds {
            match (kind, &mut balance) {
                (FactKind::OpeningBalance(first), None) => balance = Some((**first).clone()),
                (FactKind::OpeningBalance(other), Some(balance)) => balance.combine(other),
                (FactKind::Withdrawn(ending), _) => _ = withdrawn.insert(*ending),
                _ => {}
            }
        }

        let Self { mut profile, mut progress } = balance.unwrap_or_default().into_figures(player);
        // Two boards may each have reviewed a game. The second review must not reopen what was solved.
        let mut reviewed = BTreeSet::new();
        for (id, kind) in &kinds {
            let counts = match kind {
                FactKind::GameEnded { ending, .. } => !withdrawn.contains(ending),
                FactKind::Practised { event: ProgressEvent::GameReviewed { game, .. }, .. } => {
                    !game.ending.is_some_and(|ending| withdrawn.contains(&ending)) && reviewed.insert(*game)
                }
                _ => true,
            };
            if counts {
                apply(kind, &mut profile, &mut progress);
                watch(*id, kind, &profile);
            }
        }
        profile.clock = clock;
        Self { profile, progress }
    }

    /// `facts` are the pupil's own, and those of all who were merged into them.
    pub fn of_pupil(player: ProfileId, pupil: Pupil, facts: Vec<EncodedFact>) -> Self {
        let as_own =
            |fact: EncodedFact| if fact.player == player { Some(fact) } else { fact.reissued(player) };
        let mut figures = Self::of(player, facts.into_iter().filter_map(as_own).collect());
        figures.profile.pupil = Some(pupil);
        figures
    }

    /// The name that [`Self::of`] would give.
    pub fn name_in(player: ProfileId, mut facts: Vec<EncodedFact>) -> String {
        facts.retain(EncodedFact::gives_a_name);
        Self::of(player, facts).profile.name().unwrap_or_default().into()
    }

    /// Takes in one more fact, at a cost that does not grow with the earlier ones. It refuses a fact that
    /// bears on those, or comes before them; only [`Self::of`] can place that.
    #[must_use]
    pub fn extend(&mut self, fact: &EncodedFact) -> bool {
        let kind = fact.kind();
        let stands_alone = match &kind {
            Some(FactKind::OpeningBalance(_) | FactKind::Withdrawn(_)) => false,
            Some(FactKind::Practised { event: ProgressEvent::GameReviewed { game, .. }, .. }) => {
                self.progress.mistakes.awaits_review_of(*game)
            }
            _ => true,
        };
        let comes_last = fact.clock > self.profile.clock;
        if stands_alone && comes_last {
            kind.inspect(|kind| apply(kind, &mut self.profile, &mut self.progress));
            self.profile.clock = fact.clock;
        }
        stands_alone && comes_last
    }
}

/// A new fact about the player, which counts at once. It must not bear on earlier ones.
pub fn issue(kind: FactKind, profile: &mut Profile, progress: &mut Progress) -> Fact {
    apply(&kind, profile, progress);
    profile.clock = profile.clock.saturating_add(1);
    Fact { player: profile.id, clock: profile.clock, kind }
}

/// One step of the fold.
pub(super) fn apply(kind: &FactKind, profile: &mut Profile, progress: &mut Progress) {
    match kind {
        FactKind::Named { name, face } => (profile.name, profile.face) = (name.clone(), *face),
        FactKind::GameEnded { ending, result } => {
            profile.results.add(result.rival, result.tally());
            profile.form.follow(result);
            progress.mistakes.add_game(Some(*ending), result.game.clone());
        }
        FactKind::Practised { event, .. } => {
            if let Some(tried) = progress.apply(event) {
                let score = if tried.is_solved { Score::Win } else { Score::Loss };
                profile.puzzle_rating.rate(Rating::fixed(tried.puzzle_rating.into()), score);
            }
        }
        // These decide where the fold starts, and what it leaves out.
        FactKind::OpeningBalance(_) | FactKind::Withdrawn(_) => {}
    }
}
