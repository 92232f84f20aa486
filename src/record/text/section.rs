//! A header and the lines of moves below it: one game, unless the lines are a game each.

use std::collections::HashSet;

use super::line::{Head, Item, stated_size, stated_turn};
use super::link;
use super::list::MoveList;
use super::tokens::{Token, has_point};
use crate::record::draft::Draft;
use crate::record::error::{Fault, ReadError, quote};
use crate::record::fields::Field;
use crate::record::{Defaults, Lines, words};
use crate::rules::{Illegal, Move, Position, Rule, SIZES, Stone};

/// A line with fewer moves is taken for a part of a game, unless it clearly begins one.
pub const SHORTEST_LIST: usize = 3;
/// More repeated points than this are no slips of the pen.
const MOST_SLIPS: usize = 2;

pub struct MoveLine {
    pub items: Vec<Item>,
    pub moves: Vec<Move>,
    pub follows_gap: bool,
    /// The number before its first move.
    pub lead: Option<usize>,
    /// It could begin a game: it has no numbers, and does not begin with White.
    pub is_bare: bool,
    /// Its one number may count the games of a list.
    pub is_entry: bool,
}

impl MoveLine {
    pub fn new(items: Vec<Item>, follows_gap: bool) -> Self {
        let (mut moves, mut numbers, mut is_whites) = (Vec::new(), Vec::new(), false);
        for (token, _) in &items {
            match *token {
                Token::Point(point) => moves.push(point.into()),
                Token::Pass => moves.push(Move::Pass),
                Token::Number(number) => numbers.push((number, moves.len())),
                Token::Colour(Stone::White) => is_whites |= moves.is_empty(),
                _ => {}
            }
        }
        let lead = numbers.first().and_then(|&(number, ply)| (ply == 0).then_some(number));
        let is_entry = lead.is_some() && numbers.len() == 1 && moves.len() >= SHORTEST_LIST;
        Self { items, moves, follows_gap, lead, is_bare: numbers.is_empty() && !is_whites, is_entry }
    }

    pub fn is_long(&self) -> bool {
        self.moves.len() >= SHORTEST_LIST
    }
}

#[derive(Default)]
pub struct Section {
    /// The first game's, with the header in it.
    pub draft: Draft,
    /// That of its header.
    pub first_line: Option<u32>,
    heads: HashSet<Head>,
    lines: Vec<MoveLine>,
    pub move_count: usize,
    /// It is part of more lines than one game can have.
    pub is_overlong: bool,
    /// A result or a field has followed the moves.
    is_closed: bool,
    /// The line of an `answer:` that has nothing after it.
    pub empty_remark: Option<u32>,
    /// Its link and that one's line. It gives the moves unless a list follows, of which it is only the source.
    link: Option<(String, u32)>,
    /// Who moves, by a title. It counts only for a start: above a list alone, it describes the end.
    titled_turn: Option<(Stone, u32)>,
    list: MoveList,
}

impl Section {
    pub fn has(&self, head: Head) -> bool {
        self.heads.contains(&head)
    }

    /// A game with neither moves nor stones is one that we wrote, with all its fields.
    pub fn is_game(&self) -> bool {
        let fields = [Field::Size, Field::Rule, Field::Result];
        self.has_board() || fields.into_iter().all(|field| self.has(Head::Field(field)))
    }

    fn has_board(&self) -> bool {
        self.move_count > 0
            || self.draft.has_setup_stones()
            || self.link.as_ref().is_some_and(|(link, _)| link::carries_moves(link))
    }

    /// Whether its header or its result speaks of a single game.
    fn is_one_game(&self) -> bool {
        self.heads.iter().any(|head| match head {
            Head::Field(field) => matches!(field, Field::Name(_) | Field::Result | Field::Stones(_)),
            Head::Heading { is_one_game } => *is_one_game,
            head => matches!(head, Head::List(_)),
        })
    }

    pub fn is_result(&self, text: &str) -> bool {
        words::is_result(text, &self.draft.header.names)
    }

    /// Whether this belongs to the next game.
    pub fn ends_before(&self, head: Head, value: &str, follows_gap: bool) -> bool {
        let (has_moves, is_repeated) = (self.move_count > 0, self.has(head));
        let is_next = match head {
            Head::Field(Field::Remark) => false,
            Head::Heading { .. } => true,
            Head::Label if is_repeated => true,
            Head::Title | Head::Label if has_moves => follows_gap || self.is_closed,
            // Right below the moves, a result is still theirs.
            Head::Title | Head::Label | Head::Field(Field::Result) => is_repeated && follows_gap,
            Head::Field(Field::Stones(_)) | Head::List(_) => is_repeated || has_moves,
            Head::Link if link::carries_moves(value) => true,
            Head::Tag | Head::Field(Field::Fact(_)) => has_moves && (is_repeated || follows_gap),
            Head::Field(_) | Head::Link => is_repeated || has_moves && follows_gap,
        };
        is_next && self.has_board()
    }

    /// Whether the line certainly does not go on with this game.
    pub fn ends_above(&self, line: &MoveLine) -> bool {
        let Some(first) = self.lines.first() else { return false };
        let is_under_way = self.move_count >= SHORTEST_LIST || self.move_count > 1 && line.follows_gap;
        let starts_again = line.lead.is_some_and(|lead| lead <= 1) && is_under_way;
        let is_next_entry = first.is_entry
            && (first.lead > Some(1) && line.lead.is_some() || line.is_entry && line.lead == Some(2));
        self.is_closed || starts_again || is_next_entry
    }

    /// In a file's first games, a bare colour before the moves may also say whose stones they are.
    pub fn check_winner(&mut self, winner: Stone, items: &[Item], line: u32) {
        let moves = MoveLine::new(items.to_vec(), false).moves;
        let mut earlier = self.lines.iter().flat_map(|line| &line.moves);
        if self.has(Head::List(Some(winner.other()))) && !earlier.any(|played| moves.contains(played)) {
            let cause = "the lines may be each side's stones, or games after their winners; \
                write `black stones:` and `white stones:`, or `black wins` and `white wins`";
            self.draft.fail(line, cause);
        } else if winner == Stone::Black && self.lines.is_empty() {
            let cause = "`black` before the moves is read as the winner; if it is not, remove it";
            self.draft.warn(line, cause);
        }
    }

    pub fn push(&mut self, mut line: MoveLine) {
        if line.is_entry && line.lead > Some(1) && self.lines.is_empty() {
            line.items.retain(|(token, _)| !matches!(token, Token::Number(_)));
        }
        let items = std::mem::take(&mut line.items);
        self.move_count += line.moves.len();
        self.lines.push(line);
        self.extend(items);
    }

    /// Adds to the last line.
    pub fn extend(&mut self, items: Vec<Item>) {
        for (token, line) in &items {
            let Token::Field(field, value) = token else { continue };
            self.empty_remark =
                (*field == Field::Remark && value.is_empty() && self.has_board()).then_some(*line);
            self.is_closed |= *field != Field::Remark && self.move_count > 0;
            if *field == Field::Result && self.is_result(value) {
                self.heads.insert(Head::Field(Field::Result));
            }
        }
        match self.lines.last_mut() {
            Some(last) => last.items.extend(items),
            None => self.list.read_line(&items, &mut self.draft),
        }
    }

    pub fn set(&mut self, head: Head, value: String, line: u32) {
        self.heads.insert(head);
        self.first_line.get_or_insert(line);
        match head {
            Head::Title | Head::Label if self.move_count > 0 => {
                let cure = "put a remark after a #, and an empty line above a title";
                self.draft.fail(line, format!("{} is not a move; {cure}", quote(&value)));
            }
            Head::Field(field) => self.extend(vec![(Token::Field(field, value), line)]),
            Head::Title | Head::Label if has_point(&value) => {
                self.draft.warn(line, format!("{} is read as a title, and not as moves", quote(&value)));
                self.set_title(&value, line);
            }
            Head::Title | Head::Label | Head::Heading { .. } => self.set_title(&value, line),
            Head::Link if self.move_count == 0 => {
                if let Some((earlier, line)) = self.link.replace((value, line)) {
                    self.draft.warn(line, "the link carries no moves, and is taken for a source");
                    self.draft.keep("SO", &earlier);
                }
            }
            // PlayOK's number for the game, then the size.
            Head::Tag if value.starts_with("GameType: 61,") => {
                self.draft.set_size(value.split(',').nth(1).unwrap_or_default(), line);
                (self.draft.likely_rule, self.list.has_seats) = (Some(Rule::Standard), true);
            }
            Head::Tag | Head::Link | Head::List(_) => self.draft.remark(&value),
        }
    }

    /// A rule counts only beside a size, alone, or as a word on fouls: `Renju club` is just a name.
    fn set_title(&mut self, title: &str, line: u32) {
        let folded = words::fold(title);
        let mut rule = Rule::named(folded.strip_prefix("rule ").unwrap_or(&folded));
        if let Some(size) = stated_size(&folded) {
            self.draft.set_size(size, line);
            rule = folded.split(|letter| !words::is_latin(letter)).find_map(Rule::named);
        }
        if words::has_any(title, "有禁|无禁|無禁|连珠规则|renju rules") {
            self.draft.set_rule(title, line);
        }
        self.draft.rule = self.draft.rule.or(rule);
        self.titled_turn = stated_turn(title).map(|stone| (stone, line)).or(self.titled_turn);
        if words::has_any(title, " vs |vs.|对阵|(黑)") {
            self.heads.insert(Head::Heading { is_one_game: true });
        }
        self.draft.set(Field::Title, title, line);
    }

    fn repeats_first_move(&self, line: &MoveLine) -> bool {
        let first_point = |line: &MoveLine| line.moves.first()?.point();
        first_point(line).is_some() && first_point(line) == first_point(&self.lines[0])
    }

    /// The lines that could begin a game of their own.
    fn cuts(&self) -> Vec<usize> {
        let (mut cuts, mut start, mut follows_list) = (Vec::new(), 0, false);
        for paragraph in self.lines.chunk_by(|_, next| !next.follows_gap) {
            let is_list = paragraph.iter().map(|line| line.moves.len()).sum::<usize>() >= SHORTEST_LIST;
            let begins_again =
                start > 0 && (is_list || follows_list) && self.repeats_first_move(&paragraph[0]);
            if (is_list && follows_list || begins_again) && paragraph[0].is_bare {
                cuts.push(start);
            }
            let long_lines = paragraph.iter().filter(|line| line.is_long()).count();
            if long_lines > 1 && paragraph.iter().all(|line| line.is_bare) {
                cuts.extend(start + 1..start + paragraph.len());
            }
            (start, follows_list) = (start + paragraph.len(), is_list || begins_again);
        }
        cuts
    }

    /// Where its later games begin.
    fn game_starts(&mut self, defaults: Defaults) -> Result<Vec<usize>, ReadError> {
        let (cuts, is_one_game) = (self.cuts(), self.is_one_game());
        let is_bare = !is_one_game && self.lines.iter().all(|line| line.is_bare);
        match defaults.lines.or(self.is_overlong.then_some(Lines::Games)) {
            Some(Lines::Games) if is_bare => {
                let begins_game = |line: &usize| {
                    cuts.is_empty() || self.lines[*line].follows_gap || cuts.binary_search(line).is_ok()
                };
                return Ok((1..self.lines.len()).filter(begins_game).collect());
            }
            Some(Lines::Games) => return Ok(cuts),
            None if !cuts.is_empty() && !self.draft.is_refused() => {}
            Some(Lines::One) | None => return Ok(Vec::new()),
        }
        let moves: Vec<Move> = self.lines.iter().flat_map(|line| line.moves.iter().copied()).collect();
        let repeats_start = |line: &MoveLine| line.is_long() && self.repeats_first_move(line);
        let stands_apart =
            |line: &MoveLine| line.follows_gap && (line.is_long() || self.repeats_first_move(line));
        let firsts = || cuts.iter().map(|&cut| &self.lines[cut]);
        if is_one_game && !firsts().any(|line| line.follows_gap || repeats_start(line)) {
            return Ok(Vec::new());
        } else if !is_one_game && firsts().all(stands_apart) {
            return Ok(cuts);
        }
        let (line, count) = (self.lines[0].items[0].1, cuts.len() + 1);
        let ask = |readings| format!("the lines from here {readings}; give --lines games or --lines one");
        match Position::after(*SIZES.end(), self.draft.rule.or(defaults.rule).unwrap_or_default(), &moves) {
            Ok(_) | Err((_, Illegal::OffBoard)) => {
                let readings = format!("can be {count} games, or one game of {} moves", moves.len());
                return Err(Fault::TwoReadings.at(line, ask(readings)));
            }
            Err(_) if firsts().all(repeats_start) || repeats(&moves) > MOST_SLIPS => {}
            Err((ply, _)) => {
                let why = format!("since as one, move {} would be illegal", ply + 1);
                self.draft.warn(line, ask(format!("are read as {count} games, {why}")));
            }
        }
        Ok(cuts)
    }

    /// Its size and its rule hold for all of them.
    pub fn into_games(mut self, defaults: Defaults) -> Result<Vec<Draft>, ReadError> {
        let mut games = Vec::new();
        for start in self.game_starts(defaults)?.into_iter().rev() {
            let mut draft = Draft::default();
            (draft.size, draft.rule) = (self.draft.size, self.draft.rule);
            games.push(play(&self.lines.split_off(start), MoveList::default(), draft));
        }
        let needs_turn = self.draft.has_setup_stones() && !self.has(Head::Field(Field::ToMove));
        if let Some((stone, line)) = self.titled_turn.filter(|_| needs_turn) {
            self.draft.give_turn(stone, line);
        }
        match &self.link {
            Some((link, line)) if self.lines.is_empty() && !self.draft.has_setup_stones() => {
                link::read(link, *line, defaults.board(), &mut self.draft);
            }
            Some((link, _)) => self.draft.keep("SO", link),
            None => {}
        }
        games.push(play(&self.lines, self.list, self.draft));
        games.reverse();
        Ok(games)
    }
}

fn repeats(moves: &[Move]) -> usize {
    let points: Vec<_> = moves.iter().filter_map(|played| played.point()).collect();
    points.len() - HashSet::<_>::from_iter(&points).len()
}

fn play(lines: &[MoveLine], mut list: MoveList, mut draft: Draft) -> Draft {
    lines.iter().for_each(|line| list.read_line(&line.items, &mut draft));
    list.finish(&mut draft);
    draft
}
