//! The tree view and an edit, in a library beside a small study.

use super::{SCREEN, Stopwatch};
use crate::app::Launch;
use crate::cli::Result;
use crate::cli::runner::Runner;
use crate::device::Mock;
use crate::i18n::Lang;
use crate::learn::study::Study;
use crate::record::{Record, Tree};
use crate::rules::{Point, Position, Rule};
use crate::screens::{Model, Route};

const LINE_LENGTH: u8 = 20;

/// Lines that share their first moves, as an opening book's do. Each move has points of its own, so all are legal.
fn library(nodes: usize) -> Record {
    let (mut tree, mut rng) = (Tree::of(&Position::new(15, Rule::Freestyle)), fastrand::Rng::with_seed(1));
    let mut known = std::collections::BTreeSet::new();
    while known.len() < nodes {
        let mut node = Tree::ROOT;
        for ply in 0..LINE_LENGTH {
            let point = Point::new(ply % 5 * 3 + rng.u8(..2), ply / 5 * 3 + rng.u8(..3));
            node = tree.add(node, point.into());
            if known.insert(node) && known.len() % 10 == 0 {
                tree.notes_mut(node).add_comment("A sample comment");
            }
        }
    }
    Record::of_tree(tree)
}

/// With the tree view open, from the key to the pixels: a step, an undo or a redo of a deletion, in turn.
pub fn tree_view(stopwatch: &mut Stopwatch, nodes: usize) -> Result<String> {
    let record = library(nodes);
    let study = Study::of_record(&record, &record.position().first(3));
    let launch = Launch { first: Some(Route::study(study)), ..Launch::new(Model::new(Lang::Zh, 1)) };
    let mut runner = Runner::start(launch, Mock::new(SCREEN))?;
    for line in ["press more", "press tree", "press delete", "press yes"] {
        runner.obey(line)?;
    }
    let mut keys = ["key ctrl-z", "key right", "key left", "key ctrl-y"].into_iter().cycle();
    stopwatch.measure(100, &mut || runner.obey(keys.next().unwrap_or_default()))
}
