//! A few exercises in a row: any activity on the path but a game.

use super::ideas::{self, Pattern};
use super::lessons::LESSONS;
use super::{Activity, Chapter, MOST_STARS, PathEvent, Step, StepKind};
use crate::i18n::Lang;
use crate::learn::{Exercise, Progress, ProgressEvent};

/// The chapters that placement asks a puzzle from, until one is missed.
const PLACEMENT: [u8; 6] = [3, 5, 9, 12, 15, 16];
/// An old idea comes from so many chapters before the present pair.
const RECALLED: usize = 6;

pub struct Round {
    activity: Activity,
    items: Vec<RoundItem>,
    at: usize,
}

/// One exercise, and what has become of it.
struct RoundItem {
    chapter: Chapter,
    exercise: Exercise,
    /// If it is a lesson's: that lesson, and its place there.
    in_lesson: Option<(usize, usize)>,
    is_solved: bool,
    /// A wrong move, the answer, or a skip.
    is_missed: bool,
    is_hinted: bool,
}

impl RoundItem {
    fn new(chapter: Chapter, exercise: Exercise) -> Self {
        Self { chapter, exercise, in_lesson: None, is_solved: false, is_missed: false, is_hinted: false }
    }

    fn turned(chapter: Chapter, pattern: Pattern, rng: &mut fastrand::Rng) -> Self {
        Self::new(chapter, chapter.exercise(pattern, ideas::any_symmetry(rng)))
    }

    fn any_of(chapter: Chapter, rng: &mut fastrand::Rng) -> Self {
        Self::turned(chapter, chapter.any_pattern(rng), rng)
    }

    fn is_unaided(&self) -> bool {
        !self.is_missed && !self.is_hinted
    }
}

/// A lesson goes on where the player left off, and one that is done begins afresh.
fn lesson_items(chapter: Chapter, lesson: usize, progress: &Progress) -> Vec<RoundItem> {
    let is_repeat = progress.is_lesson_done(lesson);
    let item = |step: usize| RoundItem {
        in_lesson: Some((lesson, step)),
        is_solved: !is_repeat && progress.is_lesson_step_done(lesson, step),
        ..RoundItem::new(chapter, LESSONS[lesson][step].exercise())
    };
    (0..LESSONS[lesson].len()).map(item).collect()
}

fn items(activity: Activity, progress: &Progress, rng: &mut fastrand::Rng) -> Vec<RoundItem> {
    match activity {
        Activity::Step(Step { chapter, kind: StepKind::Show }) | Activity::Easier(Step { chapter, .. }) => {
            match chapter.plan().lesson.filter(|_| matches!(activity, Activity::Step(_))) {
                Some(lesson) => lesson_items(chapter, lesson, progress),
                None => chapter.plan().idea.plain.map(|it| RoundItem::turned(chapter, it, rng)).into(),
            }
        }
        Activity::Step(Step { chapter, .. }) => {
            let own = chapter.plan().idea.practice.map(|it| RoundItem::turned(chapter, it, rng));
            let old = old_idea(chapter, progress).map(|old| RoundItem::any_of(old, rng));
            own.into_iter().chain(old).collect()
        }
        Activity::Placement => {
            PLACEMENT.into_iter().filter_map(Chapter::at).map(|it| RoundItem::any_of(it, rng)).collect()
        }
    }
}

impl Round {
    pub fn new(activity: Activity, progress: &Progress, rng: &mut fastrand::Rng) -> Self {
        let items = items(activity, progress, rng);
        let at = items.iter().position(|item| !item.is_solved).unwrap_or(0);
        Self { activity, items, at }
    }

    fn item(&self) -> &RoundItem {
        &self.items[self.at]
    }

    pub fn activity(&self) -> Activity {
        self.activity
    }

    /// That of the exercise at hand.
    pub fn chapter(&self) -> Chapter {
        self.item().chapter
    }

    pub fn exercise(&self) -> &Exercise {
        &self.item().exercise
    }

    /// What to do, for those who read.
    pub fn task(&self, lang: Lang) -> &'static str {
        match self.item().in_lesson {
            Some((lesson, step)) => lang.say(LESSONS[lesson][step].text),
            None => lang.say(self.chapter().advice()),
        }
    }

    /// As the mock's `state` gives it.
    pub fn exercise_id(&self) -> String {
        let number = self.at + 1;
        match (self.item().in_lesson, self.activity) {
            (Some((lesson, _)), _) => format!("lesson-{}-{number}", lesson + 1),
            (None, Activity::Step(step)) => format!("step-{}-{number}", step.index() + 1),
            (None, Activity::Easier(step)) => format!("easier-{}-{number}", step.index() + 1),
            (None, Activity::Placement) => format!("placement-{number}"),
        }
    }

    /// The exercise at hand, from 0.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn solved(&self) -> impl ExactSizeIterator<Item = bool> {
        self.items.iter().map(|item| item.is_solved)
    }

    pub fn is_at_the_last(&self) -> bool {
        self.at + 1 == self.items.len() || (self.activity == Activity::Placement && !self.item().is_unaided())
    }

    /// What was solved once is not spoilt by playing about with it.
    pub fn note_miss(&mut self) {
        let item = &mut self.items[self.at];
        item.is_missed |= !item.is_solved;
    }

    pub fn note_hint(&mut self) {
        let item = &mut self.items[self.at];
        item.is_hinted |= !item.is_solved;
    }

    pub fn note_solved(&mut self) -> Option<ProgressEvent> {
        if std::mem::replace(&mut self.items[self.at].is_solved, true) {
            return None;
        }
        match self.item().in_lesson {
            Some((lesson, step)) => {
                Some(ProgressEvent::LessonStepDone { lesson: lesson as u16, step: step as u16 })
            }
            None => self.event().map(ProgressEvent::Path),
        }
    }

    /// Before the player goes on, whether or not the exercise was solved.
    pub fn note_leaving(&mut self) -> Option<ProgressEvent> {
        self.note_miss();
        self.event().filter(|_| !self.item().is_solved).map(ProgressEvent::Path)
    }

    /// Returns false, and stays, at the last.
    pub fn advance(&mut self) -> bool {
        let goes_on = !self.is_at_the_last();
        self.at += usize::from(goes_on);
        goes_on
    }

    /// What the round has earned, if it ended here. One hint is free, and any more cost one star between them.
    pub fn stars(&self) -> u8 {
        let count = |has: fn(&RoundItem) -> bool| self.items.iter().filter(|item| has(item)).count();
        match (self.activity, count(|it| it.is_missed), count(|it| it.is_hinted)) {
            (Activity::Step(Step { kind: StepKind::Show, .. }), ..) => {
                MOST_STARS * u8::from(self.solved().all(|is_solved| is_solved))
            }
            _ if count(|it| it.is_solved) == 0 => 0,
            (_, 0, 0 | 1) => MOST_STARS,
            (_, 0 | 1, _) => 2,
            _ => 1,
        }
    }

    fn event(&self) -> Option<PathEvent> {
        match self.activity {
            Activity::Placement => {
                self.item().is_unaided().then(|| PathEvent::Placed { chapter: self.chapter().index() + 1 })
            }
            _ if !self.is_at_the_last() => None,
            Activity::Easier(step) => Some(PathEvent::Eased { step: step.index() }),
            Activity::Step(step) => {
                (self.stars() > 0).then(|| PathEvent::StepDone { step: step.index(), stars: self.stars() })
            }
        }
    }

    /// What comes after the round; with `None`, the map does.
    pub fn following(&self, progress: &Progress) -> Option<Activity> {
        match self.activity {
            Activity::Step(step) if progress.needs_easing(step) => Some(Activity::Easier(step)),
            Activity::Step(step) | Activity::Easier(step) => step.following().map(Activity::Step),
            Activity::Placement => None,
        }
    }
}

/// Of the ideas just before this one's attack and defence, the oldest of those whose practice went worst.
fn old_idea(chapter: Chapter, progress: &Progress) -> Option<Chapter> {
    let pair = usize::from(chapter.index() / 2 * 2);
    let first = (pair + usize::from(chapter.index() % 2)).saturating_sub(RECALLED);
    let earlier = Chapter::all().take(pair).skip(first);
    earlier.min_by_key(|&chapter| progress.stars(Step { chapter, kind: StepKind::Practice }))
}
