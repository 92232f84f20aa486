use super::*;
use crate::learn::Progress;
use crate::record::Record;
use crate::rules::{Rule, spaced};

/// White has three replies to h8, and Black one answer to each.
const BOOK: &str = "(;GM[4]SZ[15];B[hh](;W[hg];B[ig])(;W[ig];B[ii])(;W[aa];B[bb]))";

struct Sitting {
    drill: Drill,
    progress: Progress,
}

impl Sitting {
    fn new(sgf: &str, side: Stone, progress: Progress, seed: u64) -> Self {
        Self::of_tree(Record::from_sgf(sgf).unwrap().tree().clone(), side, progress, seed)
    }

    fn of_tree(tree: Tree, side: Stone, progress: Progress, seed: u64) -> Self {
        let drill = Drill::new(tree, Tree::ROOT, side, &progress.drills, fastrand::Rng::with_seed(seed));
        Self { drill: drill.unwrap(), progress }
    }

    fn play(&mut self, point: Point) {
        self.drill.play(point, &self.progress.drills).inspect(|event| _ = self.progress.apply(event));
    }

    /// Plays every line, missing once the move after `slip`.
    fn lines(&mut self, mut slip: Option<&str>) -> Vec<String> {
        let mut lines = Vec::new();
        loop {
            let played = spaced(self.drill.position().moves());
            match self.drill.stage() {
                DrillStage::Replying => self.drill.reply(),
                DrillStage::Asking if slip.take_if(|slip| *slip == played).is_some() => {
                    self.play(Point::new(14, 3))
                }
                DrillStage::Asking | DrillStage::Correcting => {
                    let answer = self.drill.answers().next().unwrap();
                    self.play(answer);
                }
                DrillStage::LineOver => {
                    lines.push(played);
                    self.drill.next_line();
                }
                DrillStage::Finished => return [lines, vec![played]].concat(),
            }
        }
    }
}

#[test]
fn the_computer_takes_each_of_the_other_sides_branches_once() {
    let mut lines = Sitting::new(BOOK, Stone::Black, Progress::default(), 1).lines(None);
    lines.sort();
    assert_eq!(lines, ["h8 a15 b14", "h8 h9 i9", "h8 i9 i7"]);
    assert_eq!(Sitting::new(BOOK, Stone::White, Progress::default(), 1).lines(None), ["h8 h9 i9"]);
}

#[test]
fn a_missed_move_comes_back_at_once_and_leads_later_drills_until_it_is_known() {
    for seed in 0..8 {
        let mut sitting = Sitting::new(BOOK, Stone::Black, Progress::default(), seed);
        let lines = sitting.lines(Some("h8 i9"));
        assert!(lines.len() == 4 && lines.windows(2).any(|pair| pair == ["h8 i9 i7"; 2]), "{lines:?}");
        for _ in 0..2 {
            // Another study, and mirrored.
            let mirrored = "(;GM[4]SZ[15];B[hh](;W[hg];B[ig])(;W[aa];B[bb])(;W[gg];B[gi]))";
            sitting = Sitting::new(mirrored, Stone::Black, sitting.progress, seed);
            assert!(!sitting.progress.drills.is_empty());
            assert_eq!(sitting.lines(None)[0], "h8 g9 g7");
        }
        assert!(sitting.progress.drills.is_empty());
    }
}

#[test]
fn a_twin_of_the_answer_is_right() {
    let mut sitting = Sitting::new("(;GM[4]SZ[15];B[hh];W[ig])", Stone::White, Progress::default(), 1);
    sitting.drill.reply();
    sitting.play("g7".parse().unwrap());
    assert_eq!((spaced(sitting.drill.position().moves()), sitting.drill.missed), ("h8 i9".into(), 0));
}

#[test]
fn setups_and_passes_are_the_computers_and_illegal_moves_are_left_out() {
    let sgf = "(;GM[4]SZ[15](;B[hh](;W[];B[ii])(;W[hh]))(;AB[aa]PL[B];B[bb];W[cc];B[]))";
    let mut lines = Sitting::new(sgf, Stone::Black, Progress::default(), 1).lines(None);
    lines.sort();
    assert_eq!(lines, ["b14 c13 pass", "h8 pass i7"]);
}

#[test]
fn any_tree_is_drilled_to_its_end_in_no_more_lines_than_it_has() {
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut tree, mut nodes) = (Tree::of(&Position::new(15, Rule::Renju)), vec![Tree::ROOT]);
        for _ in 0..40 {
            let parent = nodes[rng.usize(..nodes.len())];
            nodes.push(tree.add(parent, Point::new(rng.u8(5..9), rng.u8(5..9)).into()));
        }
        let side = Stone::BOTH[seed as usize % 2];
        let lines = Sitting::of_tree(tree, side, Progress::default(), seed).lines(None);
        assert_eq!(BTreeSet::from_iter(&lines).len(), lines.len(), "seed {seed}");
    }
}
