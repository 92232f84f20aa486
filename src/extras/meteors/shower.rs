//! The shower's rules. It knows nothing of pixels or terminals.

use std::time::Duration;

pub const ROWS: u8 = 24;
pub const COLUMNS: u8 = 80;
pub const GROUND_ROWS: u8 = 5;
const GROUP: usize = 10;

/// A step is cut into ticks, so that the screen can show a meteor between two rows.
pub const TICKS_A_STEP: u8 = 6;
pub const TICK: Duration = Duration::from_millis(28);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meteor {
    pub letter: char,
    pub column: u8,
    /// 0, 1 or 2.
    pub colour: u8,
    /// Rows a step, 1 to 3.
    pub speed: u8,
    /// From the top, in sixths of a row.
    pub depth: u8,
}

impl Meteor {
    pub fn row(&self) -> u8 {
        self.depth / TICKS_A_STEP
    }
}

pub struct Shower {
    rng: fastrand::Rng,
    /// How many `#` each column has left.
    ground: [u8; COLUMNS as usize],
    meteors: Vec<Meteor>,
    ticks_into_step: u8,
}

impl Shower {
    pub fn new(seed: u64) -> Self {
        let mut shower = Self {
            rng: fastrand::Rng::with_seed(seed),
            ground: [GROUND_ROWS; _],
            meteors: Vec::new(),
            ticks_into_step: 0,
        };
        shower.launch_group();
        shower
    }

    pub fn meteors(&self) -> &[Meteor] {
        &self.meteors
    }

    pub fn ground(&self, column: u8) -> u8 {
        self.ground[usize::from(column)]
    }

    pub fn is_over(&self) -> bool {
        self.ground.contains(&0)
    }

    /// Returns the meteors that landed, each on the row of the `#` that it removed.
    pub fn tick(&mut self) -> Vec<Meteor> {
        let mut landed = Vec::new();
        let mut over = self.is_over();
        self.meteors.retain_mut(|meteor| {
            let height = &mut self.ground[usize::from(meteor.column)];
            if !over {
                // At most half a row a tick, so no meteor can pass through a `#`.
                meteor.depth += meteor.speed;
                if meteor.row() >= ROWS - *height {
                    *height -= 1;
                    over = *height == 0;
                    landed.push(*meteor);
                    return false;
                }
            }
            true
        });
        self.ticks_into_step = (self.ticks_into_step + 1) % TICKS_A_STEP;
        if self.meteors.is_empty() && self.ticks_into_step == 0 && !over {
            self.launch_group();
        }
        landed
    }

    fn launch_group(&mut self) {
        while self.meteors.len() < GROUP {
            let rng = &mut self.rng;
            let meteor = Meteor {
                letter: rng.u8(b'A'..=b'Z').into(),
                column: rng.u8(..COLUMNS),
                colour: rng.u8(..3),
                speed: rng.u8(1..=3),
                depth: 0,
            };
            if self.meteors.iter().all(|other| other.column != meteor.column) {
                self.meteors.push(meteor);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_shower_keeps_the_rules() {
        let mut kinds = HashSet::new();
        for seed in 0..50 {
            let mut shower = Shower::new(seed);
            let mut group_may_start = true;
            while !shower.is_over() {
                let (before, ground) = (shower.meteors.clone(), shower.ground);
                if before.iter().any(|meteor| meteor.depth == 0) {
                    let columns: HashSet<u8> = before.iter().map(|meteor| meteor.column).collect();
                    assert!(group_may_start && columns.len() == 10 && before.len() == 10);
                    assert!(before.iter().all(|meteor| meteor.letter.is_ascii_uppercase()));
                    kinds.extend(before.iter().map(|meteor| (meteor.colour, meteor.speed)));
                }
                let landed = shower.tick();
                group_may_start = landed.len() == before.len();
                for column in 0..COLUMNS {
                    let hit = landed.iter().find(|meteor| meteor.column == column);
                    assert_eq!(shower.ground(column), ground[usize::from(column)] - u8::from(hit.is_some()));
                    assert!(hit.is_none_or(|meteor| meteor.row() == ROWS - ground[usize::from(column)]));
                }
            }
            assert_eq!(shower.ground.iter().filter(|&&height| height == 0).count(), 1);
        }
        assert_eq!(kinds, (0..3).flat_map(|colour| (1..=3).map(move |speed| (colour, speed))).collect());
    }
}
