//! `gomoku tune club`: how the computer's opening decisions score, with equal play after them.

use std::io::{self, Write};

use fastrand::Rng;

use super::{Arguments, DEFAULT_NODES, Result};
use crate::engine::{Engine, Limits, NEVER_STOP};
use crate::game::{ByPlayer, Choice, Game, OFFER_COUNTS, OpeningRule, Player, Turn};
use crate::learn::coach;
use crate::rules::{Position, Rule, Stone};

/// A game this long counts as a draw.
const LONGEST_GAME: usize = 100;

type Chooser = fn(&Game, &mut Rng) -> Vec<Turn>;

pub fn run(arguments: &Arguments) -> Result {
    let (count, nodes) = (arguments.count, arguments.nodes.unwrap_or(DEFAULT_NODES));
    let mut rng = Rng::with_seed(arguments.seed);
    for rule in OpeningRule::ALL.into_iter().filter(|&rule| rule != OpeningRule::Free) {
        let mut openers_score = |choosers: [Chooser; 2], games: u32| {
            let points: f32 = (0..games).map(|_| play(rule, ByPlayer(choosers), nodes, &mut rng)).sum();
            100.0 * points / games as f32
        };
        let level = openers_score([planned, planned], count);
        let opening = openers_score([planned, random], count / 4);
        let answering = 100.0 - openers_score([random, planned], count / 4);
        writeln!(
            io::stdout(),
            "{:<10} the opener against itself {level:.0}%; against random choices {opening:.0}% as opener, {answering:.0}% as the other",
            rule.name()
        )?;
    }
    Ok(())
}

fn planned(game: &Game, rng: &mut Rng) -> Vec<Turn> {
    coach::opening_turns(game, rng.u64(..), None, &NEVER_STOP)
}

/// Any lawful turn; stones stay within the central 7×7, or this would be no contest.
fn random(game: &Game, rng: &mut Rng) -> Vec<Turn> {
    let central = game
        .position()
        .board()
        .points()
        .filter(|point| point.col.abs_diff(7).max(point.row.abs_diff(7)) <= 3);
    let choices =
        [Choice::Take(Stone::Black), Choice::Take(Stone::White), Choice::PlaceTwo, Choice::OfferTen];
    let turns = central
        .map(|point| game.turn_at(point))
        .chain(choices.map(Turn::Choose))
        .chain(OFFER_COUNTS.map(Turn::Declare));
    let mut lawful: Vec<Turn> = turns.filter(|&turn| game.check(turn).is_ok()).collect();
    if lawful.is_empty() {
        lawful.extend(game.offers().into_iter().map(Turn::Place));
    }
    Vec::from_iter(rng.choice(lawful))
}

/// The opener's points.
fn play(opening: OpeningRule, choosers: ByPlayer<Chooser>, nodes: u64, rng: &mut Rng) -> f32 {
    let rule = if opening.needs_renju() { Rule::Renju } else { Rule::Standard };
    let mut game = Game::new(Position::new(15, rule), Player::One, opening);
    let mut engines = ByPlayer([Engine::new(), Engine::new()]);
    while !game.is_over() && game.position().moves().len() < LONGEST_GAME {
        let turns = if game.is_free_to_move() {
            // With one budget, an opening would lead to the same few games however often it was played.
            let nodes = rng.u64(nodes.div_ceil(2)..=nodes + nodes / 2);
            let limits = Limits { hurry: true, noise: 10, seed: rng.u64(..), ..Limits::nodes(nodes) };
            let best = engines[game.actor()].search(game.position(), limits, &NEVER_STOP);
            Vec::from_iter(best.map(|best| Turn::Place(best.point)))
        } else {
            choosers[game.actor()](&game, rng)
        };
        for turn in turns {
            game.play(turn).expect("both choosers keep to the rule");
        }
    }
    match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(stone) if game.player(stone) == Player::One => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    }
}
