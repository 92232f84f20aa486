use fastrand::Rng;
use strum::VariantArray;

use super::model::{Chance, DOUBT_SHARE, FloatNetwork, POLICY_SHARE, Targets};
use super::real::RealVector;
use super::*;
use crate::engine::board::SearchBoard;
use crate::engine::grid::Cell;
use crate::engine::network::{Network, SCORE_UNIT};
use crate::engine::weights::{ONE, RANK_UNIT, Situation, WeightPart, Weights};
use crate::engine::{Query, win_chance};
use crate::rules::{Position, Rule, points};

fn games(pairs: usize) -> Vec<LabelledGame> {
    let (mut rng, player) = (Rng::with_seed(1), Searcher::new(200));
    let pair = |pair: usize| {
        let opening = balanced_opening(player, 11, Rule::VARIANTS[pair % 3], &mut rng);
        play_pair([player; 2], &opening, true, &mut rng)
    };
    (0..pairs).flat_map(pair).collect()
}

#[test]
fn games_survive_their_file_and_damage_is_noticed() {
    let write = |games: &[LabelledGame]| games.iter().flat_map(LabelledGame::to_bytes).collect::<Vec<u8>>();
    let (mut played, mut bytes) = (games(3), write(&games(3)));
    // The file keeps a chance to the nearest 125th.
    for turn in played.iter_mut().flat_map(|game| &mut game.turns) {
        for chance in turn.chance.iter_mut().chain(turn.aside.iter_mut().map(|(_, (_, chance))| chance)) {
            *chance = (*chance * 125.0).round() / 125.0;
        }
    }
    assert_eq!(LabelledGame::read_all(&bytes), Ok(played));
    assert_eq!(LabelledGame::read_all(&bytes[..bytes.len() - 1]), Err(6));
    bytes.copy_within(4..6, 6);
    assert_eq!(LabelledGame::read_all(&bytes), Err(1), "the second move is on the first");
}

fn shipped_rows() -> Vec<RealVector> {
    Weights::shipped().rows.iter().map(|row| row.0.map(|weight| f32::from(weight) / ONE as f32)).collect()
}

#[test]
fn the_fitted_network_is_the_one_that_plays() {
    let (mut rng, mut model, weights) = (Rng::with_seed(2), FloatNetwork::new(), Weights::shipped());
    model.load(&shipped_rows());
    for round in 0..30 {
        let opening = balanced_opening(Searcher::new(100), 15, Rule::VARIANTS[round % 3], &mut rng);
        let board = SearchBoard::new(&Query::of(&opening).unwrap());
        let mut network = Network::new(weights, &board);
        let (evaluation, near) = (network.evaluate(&board), network.near(&board));
        let ranks = network.ranks(&board, &evaluation, near);
        let &(top, best) = ranks.iter().max_by_key(|&&(rank, _)| rank).unwrap();
        let odds: f32 = ranks.iter().map(|(rank, _)| ((rank - top) as f32 / RANK_UNIT as f32).exp()).sum();
        // Against a certainty, a loss is minus the logarithm of the chance.
        let chance = Chance { searched: win_chance(evaluation.score), target: 1.0 };
        model.study(&board, &Targets { chance: Some(chance), choice: Some((best, near)) });
        let loss = std::mem::take(&mut model.loss);
        assert!(((-loss.value.0).exp() as f32 - win_chance(evaluation.score)).abs() < 0.01, "{opening:?}");
        assert!((loss.policy.0 as f32 - odds.ln()).abs() < 0.05, "{opening:?}");
        // Where the search agrees with the score, all of the doubt is too much.
        let doubt = model.take_gradient()[WeightPart::DoubtBias.start()][0] / DOUBT_SHARE * SCORE_UNIT as f32;
        assert!((doubt.max(0.0) - evaluation.doubt as f32).abs() < 10.0, "{doubt} {opening:?}");
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let position = Position::after(15, Rule::Renju, &points("h8 i9 g9 i7 j6 k9 f6")).unwrap();
    let board = SearchBoard::new(&Query::of(&position).unwrap());
    let choice = Some((Cell::of(points("i8")[0]), *board.empty()));
    let targets = Targets { chance: Some(Chance { searched: 0.9, target: 0.9 }), choice };
    let study = |rows: &[RealVector]| {
        let mut model = FloatNetwork::new();
        model.load(rows);
        model.study(&board, &targets);
        (model.loss.value.0 + f64::from(POLICY_SHARE) * model.loss.policy.0, model.take_gradient())
    };
    let mut rows = shipped_rows();
    // The doubt has no part in the reported loss.
    rows[WeightPart::Doubt.start()].fill(0.0);
    rows[WeightPart::Doubt.in_head(Situation::of(&board).head)].fill(0.0);
    let gradient = study(&rows).1;
    use WeightPart::{Doubt, DoubtBias};
    let parts = WeightPart::VARIANTS;
    let ends = parts[1..].iter().map(|part| part.start()).chain([WeightPart::TOTAL]);
    for (part, end) in parts.iter().zip(ends).filter(|(part, _)| !matches!(part, Doubt | DoubtBias)) {
        let doubt = Doubt.in_head(Situation::of(&board).head);
        let weights = (part.start()..end)
            .filter(|&row| row != doubt)
            .flat_map(|row| (0..rows[row].len()).map(move |lane| (row, lane)));
        let steepness = |&(row, lane): &(usize, usize)| gradient[row][lane].abs();
        let (row, lane) = weights.max_by(|a, b| steepness(a).total_cmp(&steepness(b))).unwrap();
        // A step in the first layer must be large beside the rounding of its squares.
        let step = if row < WeightPart::SideBias.start() { 32.0 } else { 1.0 } / ONE as f32;
        let [less, more] = [-1.0, 1.0].map(|steps| {
            let mut rows = rows.clone();
            rows[row][lane] += steps * step;
            study(&rows).0
        });
        let slope = (more - less) as f32 / (2.0 * step);
        assert!(
            (slope / gradient[row][lane] - 1.0).abs() < 0.25,
            "row {row}: {slope}, {}",
            gradient[row][lane]
        );
    }
}

#[test]
fn fitting_repeats_exactly_and_lowers_both_losses() {
    let (games, mut losses) = (games(8), Vec::new());
    let weights = fit(&games, 80, &mut |line| {
        let numbers = line.split([' ', ',', ';']).filter(|word| word.contains('.'));
        losses.push(numbers.map(|number| number.parse().unwrap()).collect::<Vec<f32>>());
    });
    assert!(losses[80][0] < losses[1][0] && losses[80][1] < losses[1][1] - 0.2, "{losses:?}");
    assert_eq!(weights, fit(&games, 80, &mut |_| {}));
    assert!(Searcher::new(1).with_weights(&weights).is_some());
}
