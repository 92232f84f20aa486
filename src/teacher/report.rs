//! What one pupil did in a term, worked out from their facts, sheets and tournaments.

use std::collections::{BTreeSet, HashMap};

use super::competition::{Appearance, Histories};
use super::diary::Diary;
use super::school::today;
use super::{Result, School};
use crate::club::{FactId, FactKind, Figures, GameResult, Pupil, RatingHistory, Results, Sheet, Tally};
use crate::game::{EndingId, ProfileId};
use crate::learn::{Progress, ProgressEvent, Standing};
use crate::sorting::Sorting;

/// Its first and last days, such as `2026-09-01`. An empty one is no limit.
#[derive(Clone, Debug, Default)]
pub struct Term {
    pub from: String,
    pub to: String,
}

impl Term {
    pub fn has(&self, day: &str) -> bool {
        *self.from <= *day && !self.is_over_by(day)
    }

    fn is_over_by(&self, day: &str) -> bool {
        !self.to.is_empty() && *day > *self.to
    }
}

/// A rating through the term, once it is no longer provisional.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve {
    /// Where it stood before the term's first result.
    before: Option<i32>,
    /// After each result, with its day.
    pub steps: Vec<(String, i32)>,
    results: u32,
}

impl Curve {
    fn follow(&mut self, rating: &RatingHistory, day: &str, term: &Term) {
        let is_news = std::mem::replace(&mut self.results, rating.count()) != rating.count();
        match rating.settled().filter(|_| is_news) {
            Some(points) if term.has(day) => self.steps.push((day.into(), points)),
            Some(points) => self.before = Some(points),
            None => {}
        }
    }

    pub fn points(&self) -> Vec<i32> {
        self.before.into_iter().chain(self.steps.iter().map(|&(_, points)| points)).collect()
    }

    pub fn last(&self) -> Option<i32> {
        self.steps.last().map(|&(_, points)| points).or(self.before)
    }

    pub fn gain(&self) -> Option<i32> {
        Some(self.last()? - self.points().first()?)
    }
}

pub struct DatedGame {
    pub day: String,
    pub result: GameResult,
    /// Known only for a tournament's game.
    pub opponent: Option<String>,
}

/// How many problems of one sheet, or of several, went each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub set: usize,
    pub solved: usize,
    pub solved_with_help: usize,
}

impl Marks {
    fn of(standings: impl Iterator<Item = Standing>) -> Self {
        let mut marks = Self::default();
        for standing in standings {
            marks.set += 1;
            marks.solved += usize::from(standing == Standing::Solved);
            marks.solved_with_help += usize::from(standing == Standing::SolvedWithHelp);
        }
        marks
    }
}

#[derive(Default)]
pub struct Report<'a> {
    pub rating: Curve,
    pub puzzle_rating: Curve,
    /// The oldest first.
    pub games: Vec<DatedGame>,
    /// With no help.
    pub puzzles_solved: usize,
    /// On which anything came in.
    pub days: usize,
    /// Those that were set in the term, the oldest first, as they stand today.
    pub sheets: Vec<(&'a Sheet, Marks)>,
    pub tournaments: Vec<&'a Appearance>,
    /// As it stands today.
    pub progress: Progress,
}

/// What all the reports of a term share, read once.
pub struct Reporter<'a> {
    school: &'a School,
    pub term: Term,
    sheets: Vec<Sheet>,
    histories: Histories,
}

impl<'a> Reporter<'a> {
    pub fn new(school: &'a School, term: Term) -> Result<Self> {
        let sheets = school.entries::<Sheet>()?.into_iter().map(|(_, sheet)| sheet);
        let sheets = sheets.filter(|sheet| term.has(&sheet.date)).collect();
        Ok(Self { school, term, sheets, histories: Histories::read(school)? })
    }

    pub fn report(&self, id: ProfileId, pupil: &Pupil) -> Result<Report<'_>> {
        let appearances = self.histories.of_pupil(id);
        let encounters = appearances.iter().flat_map(|appearance| &appearance.games);
        let opponents = encounters.filter_map(|game| Some((game.ending?, game.opponent.as_str()))).collect();
        let mut report = Report::from_facts(self.school, id, pupil, &self.term, &opponents)?;
        report.tournaments.extend(appearances.iter().filter(|appearance| self.term.has(&appearance.date)));
        for sheet in self.sheets.iter().filter(|sheet| sheet.is_for(id, pupil)) {
            report.sheets.push((sheet, Marks::of(sheet.standings(&report.progress))));
        }
        Ok(report)
    }
}

impl Report<'_> {
    pub fn progress_of(school: &School, id: ProfileId, pupil: &Pupil) -> Result<Progress> {
        Ok(Self::from_facts(school, id, pupil, &Term::default(), &HashMap::new())?.progress)
    }

    fn from_facts(
        school: &School,
        id: ProfileId,
        pupil: &Pupil,
        term: &Term,
        opponents: &HashMap<EndingId, &str>,
    ) -> Result<Self> {
        let (mut facts, mut days, today) = (Vec::new(), HashMap::<FactId, String>::new(), today());
        for &source in [id].iter().chain(&pupil.merged) {
            let diary: Diary = school.entry(source.0)?.unwrap_or_default();
            let own = school.ask(move |store| store.facts_as_they_came(source))?;
            for (place, fact) in own.into_iter().enumerate() {
                let Some(fact) = (if source == id { Some(fact) } else { fact.reissued(id) }) else {
                    continue;
                };
                days.insert(fact.id, diary.day_of(place).unwrap_or(&today).into());
                facts.push(fact);
            }
        }

        let (mut report, mut solved, mut active_days) = (Self::default(), BTreeSet::new(), BTreeSet::new());
        // Late facts are folded among earlier ones, and a rating is as new as the latest that it rests on.
        let mut latest_day = "";
        let figures = Figures::traced(id, facts, &mut |fact, kind, profile| {
            let day = &days[&fact];
            if term.is_over_by(day) {
                return;
            }
            latest_day = latest_day.max(day);
            report.rating.follow(profile.playing(), latest_day, term);
            report.puzzle_rating.follow(profile.puzzle_rating(), latest_day, term);
            match kind {
                _ if !term.has(day) => return,
                FactKind::GameEnded { ending, result } => {
                    report.games.push(DatedGame {
                        day: day.clone(),
                        opponent: opponents
                            .get(ending)
                            .filter(|name| !name.is_empty())
                            .map(|&name| name.into()),
                        result: (**result).clone(),
                    });
                }
                FactKind::Practised {
                    event: ProgressEvent::PuzzleSolved { id, with_help: false, .. },
                    ..
                } => {
                    solved.insert(*id);
                }
                FactKind::Practised { .. } => {}
                _ => return,
            }
            active_days.insert(day);
        });
        report.games.order_by(|one, other| one.day.cmp(&other.day));
        Ok(Self {
            puzzles_solved: solved.len(),
            days: active_days.len(),
            progress: figures.progress,
            ..report
        })
    }

    pub fn homework(&self) -> Marks {
        Marks::of(self.sheets.iter().flat_map(|(sheet, _)| sheet.standings(&self.progress)))
    }

    pub fn tally(&self) -> Tally {
        let mut results = Results::default();
        self.games.iter().for_each(|game| results.add(game.result.rival, game.result.tally()));
        results.total()
    }
}
