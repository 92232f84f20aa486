//! Whether two cells can be joined, and by which path.
//!
//! A path of at most two turns leaves both ends along parallel lines and crosses between those lines
//! once. With a bit a cell, every place to cross is tried at the same time.

use super::{FieldCell, Pair, Playfield};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paths {
    RoundTheOutside,
    InsideOnly,
}

/// What is in the way of a path. Lines and bits count from the lane outside the field.
#[derive(Clone)]
pub struct Links {
    rows: Vec<u64>,
    cols: Vec<u64>,
}

impl Links {
    pub fn new(field: &Playfield, paths: Paths) -> Self {
        let lines = |count: i32, length: i32| {
            let open = match paths {
                Paths::RoundTheOutside => u64::MAX >> (62 - length),
                Paths::InsideOnly => u64::MAX >> (64 - length) << 1,
            };
            vec![!open; count as usize + 2]
        };
        let mut links =
            Self { rows: lines(field.rows(), field.cols()), cols: lines(field.cols(), field.rows()) };
        field.tiles().into_iter().for_each(|cell| links.toggle(cell));
        links
    }

    /// Takes a tile away, or puts it back.
    pub fn toggle(&mut self, cell: FieldCell) {
        self.rows[cell.row as usize + 1] ^= 2 << cell.col;
        self.cols[cell.col as usize + 1] ^= 2 << cell.row;
    }

    pub fn holds(&self, cell: FieldCell) -> bool {
        self.rows[cell.row as usize + 1] & (2 << cell.col) != 0
    }

    pub fn joins(&self, pair: Pair) -> bool {
        crossings(&self.rows, pair) != 0 || crossings(&self.cols, pair.map(transposed)) != 0
    }

    /// The ends and corners of a shortest path; a corner that is not needed repeats its neighbour.
    pub fn path(&self, pair @ [from, to]: Pair) -> Option<[FieldCell; 4]> {
        let set_bits = |bits: u64| (-1..63).filter(move |place| bits >> (place + 1) & 1 == 1);
        let down = set_bits(crossings(&self.rows, pair))
            .map(|col| [from, FieldCell { col, ..from }, FieldCell { col, ..to }, to]);
        let across = set_bits(crossings(&self.cols, pair.map(transposed)))
            .map(|row| [from, FieldCell { row, ..from }, FieldCell { row, ..to }, to]);
        down.chain(across).min_by_key(|&[a, b, c, d]| {
            let legs = [a.distance(b), b.distance(c), c.distance(d)];
            (legs.iter().sum::<i32>(), legs.iter().filter(|&&leg| leg > 0).count())
        })
    }

    /// Any pair that can go now.
    pub fn any_pair(&self, field: &Playfield) -> Option<Pair> {
        field.groups().iter().find_map(|group| pairs_of(group).find(|&pair| self.joins(pair)))
    }
}

pub fn pairs_of(cells: &[FieldCell]) -> impl Iterator<Item = Pair> {
    (0..cells.len()).flat_map(move |first| cells[first + 1..].iter().map(move |&other| [cells[first], other]))
}

fn transposed(cell: FieldCell) -> FieldCell {
    FieldCell::new(cell.col, cell.row)
}

/// The columns that both ends reach along their rows, and that are clear between those rows.
fn crossings(rows: &[u64], [a, b]: Pair) -> u64 {
    let reach = |end: FieldCell, other: FieldCell| {
        let own = 2 << end.col;
        let goal = if end.row == other.row { 2 << other.col } else { 0 };
        let blocked: u64 = rows[end.row as usize + 1] & !(own | goal);
        let (below, above) = (blocked & (own - 1), blocked & !(own - 1));
        let past_lower_wall = !u64::MAX.checked_shr(below.leading_zeros()).unwrap_or(0);
        let before_upper_wall = above.wrapping_sub(1) & !above;
        past_lower_wall & before_upper_wall
    };
    let mut open = reach(a, b) & reach(b, a);
    for row in a.row.min(b.row) + 1..a.row.max(b.row) {
        if open == 0 {
            break;
        }
        open &= !rows[row as usize + 1];
    }
    open
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// The rule as it is told: walk, and turn at most twice.
    pub fn walks(field: &Playfield, paths: Paths, [from, to]: Pair) -> bool {
        let lane = i32::from(paths == Paths::RoundTheOutside);
        let open = |cell: FieldCell| {
            (-lane..field.rows() + lane).contains(&cell.row)
                && (-lane..field.cols() + lane).contains(&cell.col)
                && field.kind(cell) == 0
        };
        let mut reached = vec![from];
        for _leg in 0..3 {
            for start in reached.clone() {
                for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                    let mut ray = (1..).map(|n| FieldCell::new(start.row + n * down, start.col + n * right));
                    reached.extend(ray.clone().take_while(|&cell| open(cell)));
                    if ray.find(|&cell| !open(cell)) == Some(to) {
                        return true;
                    }
                }
            }
        }
        false
    }

    #[test]
    fn the_bits_agree_with_walking() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (rows, cols) in [(1, 6), (5, 1), (4, 5), (6, 6), (2, 62), (62, 2)].repeat(4) {
            let field = Playfield::new(cols, (0..rows * cols).map(|_| rng.u32(0..3)).collect());
            for paths in [Paths::RoundTheOutside, Paths::InsideOnly] {
                let links = Links::new(&field, paths);
                for pair in pairs_of(&field.tiles()).step_by(1 + rows * cols / 12) {
                    assert_eq!(links.joins(pair), walks(&field, paths, pair), "{field:?} {pair:?}");
                    assert_eq!(links.joins(pair), links.path(pair).is_some());
                }
            }
        }
    }

    #[test]
    fn a_path_goes_outside_only_when_it_may() {
        let (field, pair) = (Playfield::sketch("ABA/CCB"), [FieldCell::new(0, 0), FieldCell::new(0, 2)]);
        let over_the_top = [pair[0], FieldCell::new(-1, 0), FieldCell::new(-1, 2), pair[1]];
        assert_eq!(Links::new(&field, Paths::RoundTheOutside).path(pair), Some(over_the_top));
        assert_eq!(Links::new(&field, Paths::InsideOnly).path(pair), None);
    }
}
