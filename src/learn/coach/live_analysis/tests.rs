use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::atomic::Ordering;

use super::*;
use crate::engine::NEVER_STOP;
use crate::rules::{Point, Rule, points, spaced};

fn request(inquiry: Inquiry, rule: Rule, moves: &str) -> Request {
    let position = Position::after(15, rule, &points(moves)).unwrap();
    Request { position, inquiry, limit: Thought::Scripted, known: PositionAnalysis::default() }
}

fn answer(request: &Request) -> PositionAnalysis {
    analyse_position(&mut Engine::new(), request, &NEVER_STOP, &|_| {})
}

fn analysis_after(moves: &str) -> (Position, PositionAnalysis) {
    let request = request(Inquiry::Best, Rule::Freestyle, moves);
    (request.position.clone(), answer(&request))
}

fn winner_of(mut position: Position, line: &[Point]) -> Option<Stone> {
    line.iter().for_each(|&point| position.play(point).unwrap());
    position.winner()
}

fn points_of(analysis: &PositionAnalysis) -> BTreeSet<Point> {
    analysis.variations.iter().flat_map(PrincipalVariation::points).collect()
}

#[test]
fn an_open_three_is_a_proved_win_by_its_shortest_line() {
    let (position, analysis) = analysis_after("g8 a1 h8 a15 i8 o1");
    let best = &analysis.variations[0];
    assert_eq!((analysis.proved, best.chance, best.line.len()), (Some(Proved::Win), 100, 3));
    assert_eq!(winner_of(position, &best.line), Some(Stone::Black));
}

#[test]
fn a_double_three_is_a_proved_loss_whatever_is_played() {
    let (position, analysis) = analysis_after("g8 a1 i8 a15 h7 o1 h9 o15 h8");
    assert_eq!((analysis.proved, analysis.variations.is_empty()), (Some(Proved::Loss), false));
    for variation in analysis.variations {
        assert_eq!((variation.chance, winner_of(position.clone(), &variation.line)), (0, Some(Stone::Black)));
    }
}

#[test]
fn the_centre_leads_on_an_empty_board() {
    assert_eq!(analysis_after("").1.variations[0].point.to_string(), "h8");
}

#[test]
fn a_quiet_position_has_only_estimates_and_its_twins_are_one_line() {
    let (_, analysis) = analysis_after("h8 h9");
    assert_eq!((analysis.proved, analysis.variations.len()), (None, 5));
    assert!(analysis.variations.is_sorted_by_key(|variation| std::cmp::Reverse(variation.chance)));
    for variation in &analysis.variations {
        let mirrored = Point::new(14 - variation.point.col, variation.point.row);
        assert!((1..100).contains(&variation.chance));
        assert_eq!(variation.twins, Vec::from_iter((mirrored != variation.point).then_some(mirrored)));
        assert!(variation.twins.iter().all(|&twin| analysis.variations.iter().all(|it| it.point != twin)));
    }
}

#[test]
fn either_end_of_an_open_four_is_the_one_winning_line() {
    let request = request(Inquiry::Defences, Rule::Freestyle, "g8 a1 h8 a15 i8 o1 f8 o15");
    assert_eq!(answer(&request).proved, Some(Proved::Win));
    let position = Position::after(14, Rule::Freestyle, &points("f7 a1 g7 n1 h7 a14 i7 n14")).unwrap();
    let analysis = answer(&Request { position, ..request });
    assert_eq!((analysis.variations.len(), points_of(&analysis)), (1, points("e7 j7").into_iter().collect()));
}

#[test]
fn every_reply_to_a_threat_is_either_proved_lost_or_listed() {
    for (rule, moves, left) in [
        (Rule::Freestyle, "e8 d8 f8 f9 g8 g9 h8", "i8"),
        // A broken three has three defences.
        (Rule::Standard, "f8 f9 g8 g10 i8", "e8 h8 j8"),
        (Rule::Freestyle, "g8 a1 i8 a15 h7 o1 h9 o15 h8", ""),
        // Black's only block is a double three.
        (Rule::Renju, "h8 h9 j10 g9 i9 g7 k11 l12 i10 g10 g11 g6 g8 f11 e12 j7", ""),
    ] {
        let request = request(Inquiry::Defences, rule, moves);
        let (position, analysis) = (&request.position, answer(&request));
        assert_eq!(spaced(points_of(&analysis)), left, "{moves}");
        assert_eq!(analysis.proved, left.is_empty().then_some(Proved::Loss));
        let legal = BTreeSet::from_iter(position.board().points().filter(|&it| position.check(it).is_ok()));
        assert_eq!(&legal - &points_of(&analysis), analysis.defences.lost);
        let mut passed = position.clone();
        passed.play(crate::rules::Move::Pass).unwrap();
        assert_eq!(winner_of(passed, &analysis.defences.threat), Some(position.to_move().other()));
    }
}

#[test]
fn with_no_threat_nothing_is_claimed() {
    let analysis = answer(&request(Inquiry::Defences, Rule::Renju, "h8 h9"));
    assert_eq!(analysis, PositionAnalysis { thought: Thought::Scripted, ..PositionAnalysis::default() });
}

#[test]
fn no_two_fifth_moves_are_symmetrical_as_the_opening_rules_see_it() {
    // The square is symmetrical about its own middle, and not about the board's.
    let request = request(Inquiry::FifthMoves, Rule::Renju, "h8 h9 i8 i9");
    let (board, listed) = (request.position.board(), answer(&request).variations);
    assert_eq!(listed.len(), 16);
    for (rank, variation) in listed.iter().enumerate() {
        assert!(matches!(variation.twins[..], [twin] if board.are_symmetrical(variation.point, twin)));
        assert!(listed[..rank].iter().all(|better| {
            better.chance >= variation.chance && !board.are_symmetrical(better.point, variation.point)
        }));
    }
}

#[test]
fn what_is_deeper_or_proved_is_never_replaced() {
    let analysis = |depth, lines: &[(&str, u8)]| {
        let variations = lines.iter().map(|&(point, chance)| PrincipalVariation {
            point: point.parse().unwrap(),
            twins: Vec::new(),
            chance,
            line: points(point),
            proved: (chance == 0).then_some(Proved::Loss),
        });
        PositionAnalysis { variations: variations.collect(), depth, ..PositionAnalysis::default() }
    };
    let mut known = analysis(9, &[("a1", 60), ("b1", 50), ("c1", 0)]);
    known.absorb(analysis(5, &[("d1", 70), ("c1", 65), ("b1", 0)]));
    assert_eq!(known, analysis(9, &[("a1", 60), ("c1", 0), ("b1", 0)]));
    known.absorb(analysis(10, &[("c1", 80), ("e1", 55)]));
    assert_eq!(known, analysis(10, &[("e1", 55), ("c1", 0), ("b1", 0)]));
    known.absorb(analysis(11, &[("c1", 80), ("b1", 70)]));
    assert_eq!(known, analysis(10, &[("e1", 55), ("c1", 0), ("b1", 0)]));

    // An interrupted run starts again, and may prove the loss without ever liking e1.
    let lost = |analysis| PositionAnalysis { proved: Some(Proved::Loss), ..analysis };
    known.absorb(lost(analysis(3, &[("d1", 0)])));
    known.absorb(analysis(12, &[("f1", 40)]));
    assert_eq!(known, lost(analysis(10, &[("c1", 0), ("b1", 0), ("d1", 0)])));
}

#[test]
fn with_no_limit_it_reports_ever_deeper_until_it_is_stopped() {
    let known = PositionAnalysis { thought: Thought::Unlimited, ..PositionAnalysis::default() };
    assert!(known.is_enough_for(Thought::Timed) && !known.is_enough_for(Thought::Unlimited));

    let request = Request { limit: Thought::Unlimited, ..request(Inquiry::Best, Rule::Renju, "h8 i9") };
    let (stop, depths) = (AtomicBool::new(false), RefCell::new(Vec::new()));
    let last = analyse_position(&mut Engine::new(), &request, &stop, &|analysis| {
        depths.borrow_mut().push(analysis.depth);
        stop.store(analysis.depth >= 4, Ordering::Relaxed);
    });
    assert!(depths.borrow().is_sorted() && last.depth >= 4);
    assert!(!last.is_enough_for(Thought::Timed), "an interrupted run must be made again");
}
