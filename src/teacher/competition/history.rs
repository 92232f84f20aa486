//! Each pupil's tournaments, for their report.

use std::collections::HashMap;

use super::{Competition, Results, Roll};
use crate::game::{EndingId, ProfileId};
use crate::teacher::{Result, School};
use crate::tournament::{Cell, Points};

pub struct Appearance {
    pub title: String,
    pub date: String,
    pub rank: usize,
    pub entrants: usize,
    pub points: Points,
    pub is_over: bool,
    /// One for each round in which the pupil had an opponent.
    pub games: Vec<Encounter>,
}

pub struct Encounter {
    /// Empty if they have been erased.
    pub opponent: String,
    /// That of the pupil's fact, if the game was played on screens and counts.
    pub ending: Option<EndingId>,
}

/// It is read once, however many reports are made from it.
pub struct Histories(HashMap<ProfileId, Vec<Appearance>>);

impl Histories {
    pub fn read(school: &School) -> Result<Self> {
        let (results, roll) = (Results::read(school)?, Roll::read(school)?);
        let mut histories: HashMap<ProfileId, Vec<Appearance>> = HashMap::new();
        for (_, it) in
            Competition::all(school, &results)?.iter().rev().filter(|(_, it)| !it.rounds.is_empty())
        {
            let mut endings = HashMap::new();
            for fixture in it.fixtures() {
                let counted = results.on_screens.get(&fixture.id).filter(|played| played.is_counted);
                endings.extend(fixture.people.0.map(|id| ((id, fixture.round), counted.map(|it| it.ending))));
            }
            let crosstable = it.tournament.crosstable();
            for standing in it.tournament.standings() {
                let id = it.entrants[standing.entrant];
                let encounter = |(round, &cell): (usize, &Cell)| {
                    let Cell::Game { opponent, .. } = cell else { return None };
                    let opponent = roll.get(it.entrants[opponent]).1.name.clone();
                    Some(Encounter { opponent, ending: endings[&(id, round)] })
                };
                histories.entry(roll.id(id)).or_default().push(Appearance {
                    title: it.title.clone(),
                    date: it.date.clone(),
                    rank: standing.rank,
                    entrants: it.entrants.len(),
                    points: standing.points,
                    is_over: it.is_over(),
                    games: crosstable[standing.entrant].iter().enumerate().filter_map(encounter).collect(),
                });
            }
        }
        Ok(Self(histories))
    }

    /// The oldest first.
    pub fn of_pupil(&self, pupil: ProfileId) -> &[Appearance] {
        self.0.get(&pupil).map_or(&[], Vec::as_slice)
    }
}
