//! Who did what on a sheet. The grid reads only cached figures; facts are read for one cell at a time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::club::{FactKind, Pupil, Sheet};
use crate::game::ProfileId;
use crate::learn::{HomeworkTry, ProblemKey, ProgressEvent, Standing, Theme, Work};
use crate::rules::Point;
use crate::sorting::Sorting;
use crate::teacher::{Result, School};

/// Moves wait behind each question to the store.
const PUPILS_A_QUESTION: usize = 16;

pub struct Results<'a> {
    pub sheet: &'a Sheet,
    /// In the order of the pupils that were given.
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub id: ProfileId,
    pub pupil: &'a Pupil,
    /// On each problem.
    pub work: Vec<Work>,
}

impl Row<'_> {
    pub fn count(&self, counts: impl Fn(Work) -> bool) -> usize {
        self.work.iter().filter(|&&work| counts(work)).count()
    }
}

/// How a problem or a theme went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// Without those who have only begun.
    pub tried: usize,
    /// Those of them who went wrong, or had help.
    pub stumbled: usize,
}

impl Difficulty {
    fn add(&mut self, work: Work) {
        let has_tried = work.standing > Standing::Begun;
        self.tried += usize::from(has_tried);
        self.stumbled += usize::from(has_tried && !work.is_right_at_once());
    }

    /// The share who stumbled, in thousandths. It counts one more who did not, so that one pupil who is ahead
    /// of the others does not make a problem the hardest.
    fn rank(self) -> usize {
        1000 * self.stumbled / (self.tried + 1)
    }
}

/// The hardest first, and none at which nobody stumbled.
fn hardest<K>(all: impl IntoIterator<Item = (K, Difficulty)>) -> Vec<(K, Difficulty)> {
    let mut hard = Vec::from_iter(all.into_iter().filter(|(_, difficulty)| difficulty.stumbled > 0));
    hard.order_by_key(|(_, difficulty)| Reverse(difficulty.rank()));
    hard
}

impl<'a> Results<'a> {
    /// For each of the `sheets`, among these `pupils`. Each pupil is read once.
    pub fn of(school: &School, sheets: &'a [Sheet], pupils: &'a [(ProfileId, Pupil)]) -> Result<Vec<Self>> {
        let mut all = Vec::from_iter(sheets.iter().map(|sheet| Self { sheet, rows: Vec::new() }));
        let has_any = |(id, pupil): &&(ProfileId, Pupil)| sheets.iter().any(|sheet| sheet.is_for(*id, pupil));
        for some in Vec::from_iter(pupils.iter().filter(has_any)).chunks(PUPILS_A_QUESTION) {
            let ids = Vec::from_iter(some.iter().map(|(id, _)| *id));
            let logs: Vec<_> =
                school.ask(|store| ids.into_iter().map(|id| store.homework_log(id)).collect())?;
            for (&&(id, ref pupil), log) in some.iter().zip(&logs) {
                for results in all.iter_mut().filter(|results| results.sheet.is_for(id, pupil)) {
                    results.rows.push(Row { id, pupil, work: results.sheet.work(log).collect() });
                }
            }
        }
        Ok(all)
    }

    pub fn of_one(school: &School, sheet: &'a Sheet, pupils: &'a [(ProfileId, Pupil)]) -> Result<Self> {
        Ok(Self::of(school, std::slice::from_ref(sheet), pupils)?.remove(0))
    }

    /// How many pupils have finished, are at work, and have not begun.
    pub fn counts(&self) -> [usize; 3] {
        let all = |is: fn(Standing) -> bool| {
            self.rows.iter().filter(|row| row.work.iter().all(|work| is(work.standing))).count()
        };
        let (finished, idle) = (all(Standing::is_done), all(|standing| standing == Standing::NotTried));
        [finished, self.rows.len() - finished - idle, idle]
    }

    pub fn column(&self, index: usize) -> impl Iterator<Item = Work> {
        self.rows.iter().map(move |row| row.work[index])
    }

    /// By index.
    pub fn hard_problems(&self) -> Vec<(usize, Difficulty)> {
        hardest((0..self.sheet.problems.len()).map(|index| {
            let mut difficulty = Difficulty::default();
            self.column(index).for_each(|work| difficulty.add(work));
            (index, difficulty)
        }))
    }

    pub fn hard_themes(&self) -> Vec<(Theme, Difficulty)> {
        let mut themes = BTreeMap::<Theme, Difficulty>::new();
        for (index, problem) in self.sheet.problems.iter().enumerate() {
            let Some(theme) = problem.theme else { continue };
            self.column(index).for_each(|work| themes.entry(theme).or_default().add(work));
        }
        hardest(themes)
    }

    /// With how many pupils began so.
    pub fn commonest_wrong_start(&self, index: usize) -> Option<(Point, usize)> {
        let mut counts = BTreeMap::<Point, usize>::new();
        self.column(index)
            .filter_map(|work| work.wrong_start)
            .for_each(|point| *counts.entry(point).or_default() += 1);
        counts.into_iter().max_by_key(|&(_, count)| count)
    }
}

/// The earliest first, and then those of any who were merged into the pupil.
pub fn tries(school: &School, id: ProfileId, pupil: &Pupil, problem: ProblemKey) -> Result<Vec<HomeworkTry>> {
    let (mut tries, mut places) = (Vec::new(), HashMap::new());
    for &player in [id].iter().chain(&pupil.merged) {
        for fact in school.ask(move |store| store.facts(player))? {
            if let Some(FactKind::Practised { event: ProgressEvent::HomeworkTried(tried), .. }) = fact.kind()
                && tried.problem == problem
            {
                let place = *places.entry(tried.id).or_insert(tries.len());
                if place == tries.len() { tries.push(tried) } else { tries[place] = tried }
            }
        }
    }
    Ok(tries)
}
