use fastrand::Rng;

use super::model::{Lesson, Model, Vector, scale};
use super::*;
use crate::engine::board::SearchBoard;
use crate::engine::lanes::Lanes;
use crate::engine::network::Network;
use crate::engine::weights::Weights;
use crate::engine::{Query, win_chance};
use crate::rules::Rule;

fn games(pairs: usize) -> Vec<LabelledGame> {
    let (mut rng, player) = (Rng::with_seed(1), Searcher::new(200));
    let pair = |pair: usize| {
        let opening = balanced_opening(player, 11, Rule::ALL[pair % 3], &mut rng);
        play_pair([player; 2], &opening, true, &mut rng)
    };
    (0..pairs).flat_map(pair).collect()
}

#[test]
fn games_survive_their_file_and_damage_is_noticed() {
    let write = |games: &[LabelledGame]| games.iter().flat_map(LabelledGame::to_bytes).collect::<Vec<u8>>();
    let mut bytes = write(&games(3));
    assert_eq!(write(&LabelledGame::read_all(&bytes).unwrap()), bytes);
    assert_eq!(LabelledGame::read_all(&bytes[..bytes.len() - 1]), Err(6));
    bytes.copy_within(4..6, 6);
    assert_eq!(LabelledGame::read_all(&bytes), Err(1), "the second move is on the first");
}

#[test]
fn the_fitted_network_is_the_one_that_plays() {
    let (mut rng, mut model, weights) = (Rng::with_seed(2), Model::new(), Weights::shipped());
    let real = |(index, row): (usize, &Lanes)| row.0.map(|weight| f32::from(weight) / scale(index));
    model.load(&weights.rows.iter().enumerate().map(real).collect::<Vec<Vector>>());
    for round in 0..30 {
        let opening = balanced_opening(Searcher::new(100), 15, Rule::ALL[round % 3], &mut rng);
        let board = SearchBoard::new(&Query::of(&opening).unwrap());
        let mut network = Network::new(weights, &board);
        let hidden = network.hidden_layer(&board);
        // Against a certain win, the loss is minus the logarithm of the chance.
        model.study(&board, &Lesson { chance: Some(1.0), choice: None });
        let fitted = (-std::mem::take(&mut model.loss).value.0).exp() as f32;
        assert!((fitted - win_chance(network.score(&hidden))).abs() < 0.01, "{opening:?}");
    }
}

#[test]
fn fitting_repeats_exactly_and_lowers_both_losses() {
    let (games, mut losses) = (games(8), Vec::new());
    let weights = fit(&games, 20, &mut |line| {
        let numbers = line.split([' ', ',', ';']).filter(|word| word.contains('.'));
        losses.push(numbers.map(|number| number.parse().unwrap()).collect::<Vec<f32>>());
    });
    assert!(losses[20][0] < losses[1][0] && losses[20][1] < losses[1][1] - 0.2, "{losses:?}");
    assert_eq!(weights, fit(&games, 20, &mut |_| {}));
    assert!(Searcher::new(1).with_weights(&weights).is_some());
}
