use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::Ordering;

use fastrand::Rng;
use strum::VariantArray;
use tempfile::TempDir;

use super::*;
use crate::engine::NEVER_STOP;
use crate::game::{Name, Outcome, WinBy};
use crate::learn::explorer::{Among, Ending, Filter, Tally};
use crate::record::Record;
use crate::rules::{Board, Move, Point, Position, Start, Stone, moves};

const NAMES: [&str; 4] = ["Li", "Lin", "Ann Li", "Bob"];

struct Shelf {
    folder: TempDir,
    archive: Archive,
}

impl Shelf {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Self { archive: Archive::new(folder.path()), folder };
        fs::create_dir(shelf.archive.folder()).unwrap();
        files.iter().for_each(|(name, text)| shelf.put(name, text));
        shelf
    }

    fn put(&self, name: &str, text: &str) {
        fs::write(self.archive.path(name.as_ref()), text).unwrap();
    }

    fn database(&self) -> PathBuf {
        self.archive.index_path("test.db")
    }

    fn index(&self) -> Index {
        let mut index = Index::default();
        index.follow(Some(self.database()), self.archive.sources(Defaults::default()));
        index
    }

    fn look_up(&self, played: &str) -> Answer {
        look_up(&mut self.index(), &query(played))
    }

    /// Reading nothing.
    fn games_in_the_index(&self) -> usize {
        let answer = self.index().look_up(&query(""), &AtomicBool::new(true), &|_| ()).unwrap();
        answer.statistics.total.games
    }
}

fn query(played: &str) -> Query {
    let position = Position::after(15, Rule::Freestyle, &moves(played)).unwrap();
    Query { position, filter: Filter::default(), listed: 0..1000 }
}

fn look_up(index: &mut Index, query: &Query) -> Answer {
    index.look_up(query, &NEVER_STOP, &|_| ()).unwrap()
}

fn next(answer: &Answer) -> Vec<String> {
    answer.statistics.next.iter().map(|(played, tally)| format!("{played} {}", tally.games)).collect()
}

/// By quarter turns and a mirror, sharing no code with the search.
fn turned(point: Point, size: u8, symmetry: u8) -> Point {
    let mirrored = if symmetry < 4 { point } else { Point::new(point.row, point.col) };
    (0..symmetry % 4).fold(mirrored, |point, _| Point::new(size - 1 - point.row, point.col))
}

fn turned_board(board: &Board, symmetry: u8) -> Board {
    let mut image = Board::new(board.size());
    board.stones().for_each(|(point, stone)| image.set(turned(point, board.size(), symmetry), Some(stone)));
    image
}

/// Its points are the images of only two or three, so that games meet often, in every order and orientation.
fn random_game(rng: &mut Rng) -> (Record, Option<u16>) {
    let size = [5, 6, 20][rng.usize(..3)];
    let point = |rng: &mut Rng| {
        let seeds = [Point::new(size / 2, size / 2), Point::new(1, 1), Point::new(0, 2)];
        turned(seeds[rng.usize(..3)], size, rng.u8(..8))
    };
    let mut start = Start::empty(size);
    while rng.u8(..6) == 0 {
        start.board.set(point(rng), Some(Stone::BOTH[rng.usize(..2)]));
        start.to_move = Stone::BOTH[rng.usize(..2)];
    }
    let mut position = Position::from_start(start, Rule::VARIANTS[rng.usize(..3)]).unwrap();
    for _ in 0..rng.usize(..7) {
        let played = if rng.u8(..10) == 0 { Move::Pass } else { point(rng).into() };
        let _ = position.play(played);
    }
    while position.moves().last() == Some(&Move::Pass) {
        position.undo();
    }
    let loss = |stone| Some(Outcome::loss(stone, WinBy::Surrender));
    let outcomes = [None, loss(Stone::Black), loss(Stone::White), Some(Outcome::AGREED)];
    let mut game = Record::new(position, outcomes[rng.usize(..4)]);
    for stone in Stone::BOTH {
        game.header.names[stone] = Some(Name::Given(NAMES[rng.usize(..NAMES.len())].into()));
    }
    (game, rng.bool().then(|| rng.u16(2000..2004)))
}

fn random_filter(rng: &mut Rng) -> Filter {
    let mut is_on = [(); 5].map(|()| rng.u8(..4) == 0).into_iter();
    let mut next_is_on = || is_on.next().unwrap();
    Filter {
        player: if next_is_on() { NAMES[rng.usize(..NAMES.len())].into() } else { String::new() },
        colour: next_is_on().then(|| Stone::BOTH[rng.usize(..2)]),
        rule: next_is_on().then(|| Rule::VARIANTS[rng.usize(..3)]),
        first_year: next_is_on().then(|| rng.u16(2000..2004)),
        last_year: next_is_on().then(|| rng.u16(2000..2004)),
        among: Among::All,
    }
}

fn passes(filter: &Filter, game: &Record, year: Option<u16>) -> bool {
    let plays = |stone| {
        let name = game.header.names[stone].as_ref().unwrap().to_string();
        filter.colour.is_none_or(|colour| colour == stone)
            && filter.player.split(' ').all(|word| name.split(' ').any(|part| part == word))
    };
    (filter.player.is_empty() || Stone::BOTH.into_iter().any(plays))
        && filter.rule.is_none_or(|rule| rule == game.position().rule())
        && filter.first_year.is_none_or(|first| year.is_some_and(|year| year >= first))
        && filter.last_year.is_none_or(|last| year.is_some_and(|year| year <= last))
}

/// The first ply at which `game` looks like one of the position's `images`, and its next move as seen there.
fn plain_search(game: &Position, images: &[Board], to_move: Stone) -> Option<(usize, Option<Move>)> {
    let mut plies = (0..=game.moves().len()).filter(|&ply| game.mover(ply) == to_move);
    let ply = plies.find(|&ply| images.contains(game.first(ply).board()))?;
    let (board, size) = (game.first(ply).board().clone(), game.size());
    let next = game.moves().get(ply).map(|played| {
        let Some(point) = played.point() else { return Move::Pass };
        let fitting = (0..8).filter(|&symmetry| turned_board(&board, symmetry) == images[0]);
        let points = fitting.map(|symmetry| turned(point, size, symmetry));
        points.max_by_key(|point| (point.row, point.col)).unwrap().into()
    });
    Some((ply, next))
}

#[test]
fn the_explorer_agrees_with_a_plain_search_of_the_games() {
    let mut rng = Rng::with_seed(25);
    let games = Vec::from_iter((0..400).map(|_| random_game(&mut rng)));
    let as_sgf = |(game, year): &(Record, Option<u16>)| {
        let date = year.map(|year| format!("DT[{year}-05-01]")).unwrap_or_default();
        game.to_sgf().replacen("FF[4]", &format!("FF[4]{date}"), 1)
    };
    let shelf = Shelf::with(&[("games.sgf", &String::from_iter(games.iter().map(as_sgf)))]);
    let mut index = shelf.index();
    let (mut deep_meetings, mut empty_answers) = (0, 0);
    for _ in 0..300 {
        let game =
            if rng.bool() { games[rng.usize(..games.len())].0.clone() } else { random_game(&mut rng).0 };
        let position = game.position().first(rng.usize(..=game.position().moves().len()));
        let query = Query { position, filter: random_filter(&mut rng), listed: 0..games.len() };
        let images = Vec::from_iter((0..8).map(|symmetry| turned_board(query.position.board(), symmetry)));

        let (mut total, mut next, mut places) = (Tally::default(), BTreeMap::new(), Vec::new());
        for (number, (game, year)) in (1..).zip(&games) {
            if game.position().size() != query.position.size() || !passes(&query.filter, game, *year) {
                continue;
            }
            let Some((ply, played)) = plain_search(game.position(), &images, query.position.to_move()) else {
                continue;
            };
            total.add(Ending::of(game.header.outcome));
            if let Some(played) = played {
                next.entry(played.to_string())
                    .or_insert(Tally::default())
                    .add(Ending::of(game.header.outcome));
            }
            places.push((*year, number, ply));
        }
        places.sort_by(|earlier, later| later.cmp(earlier));

        let Answer { statistics, listed, .. } = look_up(&mut index, &query);
        assert_eq!(statistics.total, total, "{query:?}");
        assert!(statistics.next.is_sorted_by(|(_, above), (_, below)| above.games >= below.games));
        let found = statistics.next.iter().map(|(played, tally)| (played.to_string(), *tally));
        assert_eq!(BTreeMap::from_iter(found), next, "{query:?}");
        assert_eq!(Vec::from_iter(listed.iter().map(|it| (it.facts.year, it.number, it.ply))), places);
        if let Some(found) = listed.first() {
            assert_eq!(found.read().unwrap().position(), games[found.number as usize - 1].0.position());
        }
        deep_meetings += usize::from(images[0].stones().count() >= 3 && total.games > 1);
        empty_answers += usize::from(total.games == 0);
    }
    assert!(deep_meetings >= 5 && empty_answers >= 5, "{deep_meetings} and {empty_answers}");
}

#[test]
fn another_order_and_a_mirror_meet_and_equal_points_are_one() {
    let shelf = Shelf::with(&[("club.txt", "h8 h9 i9 g7 j10\n\ng9 i7 h8 h9 f10\n\nh8 g8 a1\n\nh8 i7\n")]);
    assert_eq!(next(&shelf.look_up("h8 h9 i9 g7")), ["j10 2"]);
    assert_eq!(next(&shelf.look_up("h8 h7 i7 g9")), ["j6 2"]);
    assert_eq!(next(&shelf.look_up("h8")), ["h9 2", "i9 1"]);
    assert_eq!(shelf.look_up("h9 h8").statistics.total.games, 0, "colours are not exchanged");
}

#[test]
fn a_name_is_found_by_its_whole_words_however_they_are_typed() {
    let game = |name: &str| format!("(;GM[4]PB[{name}];B[hh])");
    let names = ["Li Wei", "Lin Wei", "Üllar O'Neil-Öö", "王 芳", "王小芳", "Сушков"];
    let shelf = Shelf::with(&[("club.sgf", &names.map(game).concat())]);
    let mut index = shelf.index();
    for (typed, numbers) in [
        ("li", &[1][..]),
        ("WEI", &[2, 1]),
        ("Wei, Lin", &[2]),
        ("Ｌｉ", &[1]),
        ("ullar oneil", &[3]),
        ("王芳", &[4]),
        ("王", &[5, 4]),
        ("sushkov", &[6]),
        ("Li Lin", &[]),
        ("?", &[]),
    ] {
        let query = Query { filter: Filter { player: typed.into(), ..Filter::default() }, ..query("") };
        let found = Vec::from_iter(look_up(&mut index, &query).listed.iter().map(|game| game.number));
        assert_eq!(found, numbers, "{typed}");
    }
}

#[test]
fn own_games_come_first_and_a_saved_study_is_no_game() {
    let (game, study) = ("(;GM[4]PB[Player];B[hh])", "(;GM[4];B[hh])");
    let dated = "(;GM[4]DT[2020];B[hh])";
    let shelf =
        Shelf::with(&[("000001.sgf", game), ("000002.sgf", study), ("000003.sgf", game), ("a.sgf", dated)]);
    for (among, names) in [
        (Among::All, &["000003.sgf", "000001.sgf", "a.sgf"][..]),
        (Among::Own, &["000003.sgf", "000001.sgf"]),
        (Among::Collections, &["a.sgf"]),
    ] {
        let query = Query { filter: Filter { among, ..Filter::default() }, ..query("h8") };
        let listed = look_up(&mut shelf.index(), &query).listed;
        assert_eq!(Vec::from_iter(listed.iter().map(|game| game.path.file_name().unwrap())), names);
    }
    let mut index = Index::default();
    let named = GameSource::collection(shelf.archive.path("000002.sgf".as_ref()), Defaults::default());
    index.follow(Some(shelf.database()), vec![named]);
    assert_eq!(look_up(&mut index, &query("h8")).listed.len(), 1, "unless it is asked for by name");
}

#[test]
fn the_index_is_kept_until_a_file_changes_or_goes() {
    let shelf = Shelf::with(&[("a.txt", "h8 h9"), ("b.txt", "h8 i9")]);
    let before = shelf.look_up("h8 h9").listed.remove(0);
    assert_eq!(shelf.games_in_the_index(), 2);

    shelf.put("a.txt", "h8 h10");
    assert!(before.read().is_err(), "it is another game now");
    assert_eq!(shelf.games_in_the_index(), 1);
    assert_eq!(next(&shelf.look_up("h8")), ["h10 1", "i9 1"]);
    fs::remove_file(shelf.archive.path("b.txt".as_ref())).unwrap();
    assert_eq!(next(&shelf.look_up("h8")), ["h10 1"]);
}

#[test]
fn another_rule_reads_again_only_the_files_that_name_none() {
    let shelf = Shelf::with(&[("silent.txt", "h8 h9"), ("stated.txt", "rule: renju\nh8 i9")]);
    shelf.look_up("");
    let mut index = Index::default();
    let renju = Defaults { rule: Some(Rule::Renju), ..Defaults::default() };
    index.follow(Some(shelf.database()), shelf.archive.sources(renju));
    assert_eq!(next(&index.look_up(&query("h8"), &AtomicBool::new(true), &|_| ()).unwrap()), ["i9 1"]);
    assert!(look_up(&mut index, &query("h8")).listed.iter().all(|game| game.facts.rule == Rule::Renju));
}

fn many_games() -> Shelf {
    Shelf::with(&[("many.sgf", &"(;GM[4];B[hh];W[hg])(;GM[4];B[hh];W[ig])".repeat(700))])
}

#[test]
fn a_stop_keeps_what_was_read_and_the_next_run_goes_on_from_there() {
    let shelf = many_games();
    let (stop, seen) = (AtomicBool::new(false), Cell::new(IndexProgress::default()));
    let progress = |progress| {
        seen.set(progress);
        stop.store(true, Ordering::Relaxed);
    };
    let partial = shelf.index().look_up(&query(""), &stop, &progress).unwrap();
    assert_eq!(seen.get(), IndexProgress { games: 511, percent: 36 });
    assert_eq!((partial.is_complete, partial.statistics.total.games), (false, 512));
    assert_eq!(shelf.games_in_the_index(), 512);
    let whole = shelf.look_up("h8");
    assert!(whole.is_complete);
    assert_eq!(next(&whole), ["i9 700", "h9 700"]);
}

#[test]
fn a_damaged_index_is_made_again() {
    let shelf = many_games();
    let expected = shelf.look_up("h8").statistics;
    let sound = fs::read(shelf.database()).unwrap();
    let mut rng = Rng::with_seed(1);
    let used = Vec::from_iter((0..sound.len()).filter(|&at| sound[at] != 0));
    let mut damaged = vec![Vec::new(), sound[..sound.len() / 2].to_vec(), vec![7; 5000]];
    let places = [(); 12].map(|()| used[rng.usize(..used.len())]);
    for at in [0, 16, 110].into_iter().chain(places) {
        damaged.push(sound.clone());
        damaged.last_mut().unwrap()[at] ^= 1 << rng.u8(..8);
    }
    for bytes in damaged {
        fs::write(shelf.database(), bytes).unwrap();
        assert_eq!(shelf.look_up("h8").statistics, expected);
        assert_eq!(shelf.games_in_the_index(), 1400);
    }
}

#[test]
fn an_index_that_is_in_use_or_cannot_be_written_gives_way_to_a_temporary_one() {
    let shelf = Shelf::with(&[("a.txt", "h8 h9")]);
    let mut first = shelf.index();
    look_up(&mut first, &query(""));
    shelf.put("b.txt", "h8 i9");
    assert_eq!(next(&shelf.look_up("h8")), ["i9 1", "h9 1"]);
    drop(first);
    assert_eq!(shelf.games_in_the_index(), 1, "the first program's was left alone");

    remove_all(shelf.folder.path()).unwrap();
    fs::write(shelf.folder.path().join(FOLDER), "a file in the folder's place").unwrap();
    assert_eq!(next(&shelf.look_up("h8")), ["i9 1", "h9 1"]);
}

#[test]
fn a_game_of_a_database_opens_whole_with_its_tournaments_date() {
    let game = |tournament, more| {
        format!("<game tournament=\"{tournament}\" round=\"2\"><move>h8 {more}</move></game>\r\n")
    };
    let database = format!(
        "<database><tournament id=\"1\" name=\"Cüp\" year=\"2005\" start=\"2005-08-01\"/>\
         <tournament id=\"2\" name=\"Open\" year=\"1999\" start=\"0000-00-00\"/>{}{}{}\
         <tournament id=\"3\" name=\"Late\" year=\"1990\"/>{}{}</database>",
        game(1, "h9"),
        game(1, "h8 h9"),
        game(2, "i9"),
        game(2, "a1"),
        game(3, "a2"),
    );
    let shelf = Shelf::with(&[("base.rif", &database)]);
    let mut index = shelf.index();
    let listed = look_up(&mut index, &query("h8")).listed;
    let years = Vec::from_iter(listed.iter().map(|game| (game.number, game.facts.year.unwrap())));
    assert_eq!(years, [(1, 2005), (4, 1999), (3, 1999), (5, 1990)]);
    for found in listed {
        let mut games = crate::record::Games::open(database.as_bytes(), Defaults::default()).unwrap();
        let plain = games.pick(found.number as usize).unwrap().replay(&mut Default::default());
        assert_eq!(found.read(), plain);
    }
    assert_eq!(Vec::from_iter(index.files()[0].named_skips.iter().map(|&(number, _)| number)), [2]);
}
