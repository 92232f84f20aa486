use super::character::win_by_fours;
use super::ideas::symmetries;
use super::*;
use crate::engine::{MoveGlance, NEVER_STOP, Threat, glance};
use crate::learn::exercise::{after, passed};
use crate::learn::{Attempt, AttemptStage, Exercise, Goal, Progress, ProgressEvent, Theme, proof};
use crate::rules::{DIRECTIONS, Point, Position, Symmetry};

fn exercises(symmetry: Symmetry) -> impl Iterator<Item = (Chapter, Exercise)> {
    Chapter::all().flat_map(move |chapter| {
        let idea = chapter.plan().idea;
        idea.plain.into_iter().chain(idea.practice).map(move |it| (chapter, chapter.exercise(it, symmetry)))
    })
}

fn step(index: usize) -> Step {
    Step::all().nth(index).unwrap()
}

fn keep(event: Option<ProgressEvent>, progress: &mut Progress) {
    event.into_iter().for_each(|event| _ = progress.apply(&event));
}

#[test]
fn the_solver_confirms_every_exercise_and_its_theme() {
    use Theme::*;
    #[rustfmt::skip]
    let themes = [
        Five, BlockFour, Five, BlockFour, OpenFour, BlockThree, OpenFour, BlockThree, OpenFour, BlockThree,
        DoubleFour, DefendEarly, DoubleThree, DefendEarly, FourThree, DefendEarly, Vcf, DefendEarly,
    ];
    let mut faults = Vec::new();
    for (number, (chapter, exercise)) in exercises(symmetries()[0]).enumerate() {
        let theme = themes.get(usize::from(chapter.index())).unwrap_or(&FoulTrap);
        let proof = match exercise.goal {
            Goal::FindFoul if exercise.position.forbidden_points().contains(&exercise.line[0]) => Ok(()),
            _ if Theme::of(&exercise) != Some(*theme) => Err(format!("it is {:?}", Theme::of(&exercise))),
            _ => proof::of_exercise(&exercise),
        };
        faults.extend(proof.err().map(|why| format!("{:?} {}: {why}", chapter.title(), number % 5)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_exercise_plays_through_however_it_is_turned() {
    for (chapter, exercise) in symmetries().into_iter().flat_map(exercises) {
        let mut attempt = Attempt::new(exercise.clone());
        for &point in exercise.line.iter().step_by(2) {
            assert_eq!(attempt.play(point), None);
            attempt.show_next_stone();
        }
        assert_eq!(attempt.stage(), AttemptStage::Solved, "{:?}", chapter.title());
    }
}

#[test]
fn a_stray_move_is_answered_on_the_board() {
    for (chapter, exercise) in exercises(symmetries()[0]).filter(|(_, it)| it.goal != Goal::FindFoul) {
        let mut attempt = Attempt::new(exercise);
        let question = attempt.play("i9".parse().unwrap()).unwrap();
        attempt.on_verdict(question.judge(&NEVER_STOP));
        let is_refuted = matches!(attempt.stage(), AttemptStage::Refuted(_));
        assert!(is_refuted && attempt.has_stones_coming(), "{:?}: {:?}", chapter.title(), attempt.stage());
    }
}

#[test]
fn every_lesson_is_one_step_and_defence_has_as_many_chapters_as_attack() {
    let mut lessons = Vec::from_iter(Chapter::all().filter_map(|chapter| chapter.plan().lesson));
    lessons.sort_unstable();
    assert_eq!(lessons, Vec::from_iter(0..LESSONS.len()));
    let attacks = Chapter::all().filter(|chapter| matches!(chapter.role(), Role::Attack | Role::Trap));
    assert_eq!(2 * attacks.count(), Chapter::COUNT);
}

#[test]
fn the_first_chapters_have_fewer_than_ten_stones() {
    let (mut seen, mut rng) = (0, fastrand::Rng::with_seed(1));
    for step in Step::all().take(24).filter(|step| step.kind != StepKind::Game) {
        let mut round = Round::new(Activity::Step(step), &Progress::default(), &mut rng);
        loop {
            seen += 1;
            assert!(round.exercise().position.board().stones().count() < 10, "{step:?}");
            if !round.advance() {
                break;
            }
        }
    }
    assert!(seen >= 40, "{seen}");
}

/// `-` solves an exercise at once, `h` after a hint and `x` after a miss; `s` skips it.
fn work_through(activity: Activity, how: &str, progress: &mut Progress) -> Option<Activity> {
    let mut round = Round::new(activity, progress, &mut fastrand::Rng::with_seed(1));
    for (done, way) in (1..).zip(how.chars()) {
        match way {
            'h' => round.note_hint(),
            'x' => round.note_miss(),
            _ => {}
        }
        keep((way != 's').then(|| round.note_solved()).flatten(), progress);
        keep(round.note_leaving(), progress);
        assert_eq!(round.advance(), done < how.len(), "{how}");
    }
    round.following(progress)
}

#[test]
fn help_costs_little_and_a_bad_step_brings_easier_practice_once() {
    for (how, stars) in [("---", 3), ("h--", 3), ("hhh", 2), ("xhh", 2), ("--s", 2), ("xx-", 1), ("sss", 0)] {
        let mut progress = Progress::default();
        let following = work_through(Activity::Step(step(1)), how, &mut progress);
        assert_eq!(progress.stars(step(1)), stars, "{how}");
        if stars == 1 {
            assert_eq!([following, Some(progress.next_activity())], [Some(Activity::Easier(step(1))); 2]);
            assert_eq!(work_through(following.unwrap(), "-s", &mut progress), Some(Activity::Step(step(2))));
        } else {
            assert_eq!(following, Some(Activity::Step(step(2))));
        }
        assert_eq!(progress.next_activity(), Activity::Step(step(0)), "{how}");
    }
}

#[test]
fn the_old_idea_that_comes_back_is_the_one_that_went_worst() {
    let mut progress = Progress::default();
    for (step, stars) in [(1, 3), (4, 3), (7, 2), (10, 3)] {
        keep(Some(ProgressEvent::Path(PathEvent::StepDone { step, stars })), &mut progress);
    }
    let mut round = Round::new(Activity::Step(step(13)), &progress, &mut fastrand::Rng::with_seed(1));
    while round.advance() {}
    assert_eq!(round.chapter(), step(7).chapter);
}

#[test]
fn placement_ends_at_the_first_puzzle_that_is_not_solved_alone() {
    for (how, chapter) in [("x", 0), ("s", 0), ("-h", 4), ("---x", 10), ("------", 17)] {
        let mut progress = Progress::default();
        assert_eq!(work_through(Activity::Placement, how, &mut progress), None);
        assert_eq!(progress.next_activity(), Activity::Step(step(3 * chapter)), "{how}");
    }
}

#[test]
fn events_give_the_same_progress_in_any_order_whatever_they_name() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut events = Vec::from_iter((0..200).map(|_| match rng.u8(..8) {
        0 => PathEvent::Placed { chapter: rng.u8(..30) },
        1 => PathEvent::Eased { step: rng.u8(..70) },
        _ => PathEvent::StepDone { step: rng.u8(..70), stars: rng.u8(..6) },
    }));
    let fold = |events: &[PathEvent]| {
        let mut progress = Progress::default();
        events.iter().for_each(|&event| keep(Some(ProgressEvent::Path(event)), &mut progress));
        (progress.path_summary(), progress.next_activity(), progress)
    };
    let first = fold(&events);
    assert!((1..=3 * first.0.steps_done).contains(&first.0.stars));
    for _ in 0..10 {
        rng.shuffle(&mut events);
        assert_eq!(fold(&events), first);
    }
}

/// Plays by the ideas of the chapters up to its own, and otherwise adds to its rows, with little care which.
struct Learner {
    chapter: u8,
    rng: fastrand::Rng,
}

impl Learner {
    /// The chapter that teaches how to make this threat on this point. The next teaches how to stop it.
    fn taught_in(position: &Position, it: &MoveGlance, is_own: bool) -> Option<u8> {
        let (board, mover) = (position.board(), position.to_move());
        let (threat, stone) = if is_own { (it.makes, mover) } else { (it.prevents, mover.other()) };
        let holds =
            |along, steps| board.step(it.point, along, steps).is_some_and(|at| board.at(at) == Some(stone));
        let is_gap = || DIRECTIONS.into_iter().any(|along| holds(along, 1) && holds(along, -1));
        match threat {
            Threat::Five => Some(0),
            Threat::OpenFour if !position.rule().open_four_points(board, stone).contains(&it.point) => {
                Some(10)
            }
            Threat::OpenFour => Some(if is_gap() { 6 } else { 4 }),
            Threat::DoubleThree => Some(12),
            Threat::FourThree => Some(14),
            _ => None,
        }
    }

    fn choose(&mut self, position: &Position) -> Point {
        let (moves, chapter) = (glance(position), self.chapter);
        let known = |threat: Threat, is_own: bool| {
            let here = moves.iter().filter(|it| threat == if is_own { it.makes } else { it.prevents });
            let is_taught = |it: &&MoveGlance| {
                Self::taught_in(position, it, is_own)
                    .is_some_and(|first| first + u8::from(!is_own) <= chapter)
            };
            here.filter(is_taught).max_by_key(|it| it.building + it.blocking).map(|it| it.point)
        };
        let trap = || {
            let mut fours = moves.iter().filter(|it| it.makes >= Threat::Four).map(|it| it.point);
            fours.find(|&point| {
                let next = after(position, point).unwrap();
                let fives = next.rule().five_points(next.board(), position.to_move());
                fives.iter().any(|&block| next.check(block).is_err())
            })
        };
        let their_fours = || win_by_fours(&passed(position)?).filter(|&point| position.check(point).is_ok());
        (known(Threat::Five, true).or_else(|| known(Threat::Five, false)))
            .or_else(|| known(Threat::OpenFour, true))
            .or_else(|| (chapter >= 19).then(trap)?)
            .or_else(|| known(Threat::FourThree, true))
            .or_else(|| (chapter >= 16).then(|| win_by_fours(position))?)
            .or_else(|| known(Threat::OpenFour, false))
            .or_else(|| known(Threat::FourThree, false))
            .or_else(|| (chapter >= 17).then(their_fours)?)
            .or_else(|| known(Threat::DoubleThree, true))
            .or_else(|| known(Threat::DoubleThree, false))
            .unwrap_or_else(|| {
                moves.iter().max_by_key(|it| it.building + it.company + self.rng.u64(..96)).unwrap().point
            })
    }

    /// Returns the game as it ended, and whether the learner won it.
    fn play(&mut self, chapter: Chapter) -> (Position, bool) {
        let mut game = chapter.opening(&mut self.rng);
        let own = game.to_move();
        while game.finish().is_none() {
            let point = if game.to_move() == own {
                self.choose(&game)
            } else {
                chapter.reply(&game, self.rng.u64(..)).unwrap()
            };
            game.play(point).unwrap();
        }
        let is_won = game.winner() == Some(own);
        (game, is_won)
    }

    /// With no hint: it gives up an exercise at its first wrong move.
    fn solves(&mut self, exercise: Exercise) -> bool {
        let mut attempt = Attempt::new(exercise);
        while attempt.awaits_a_move() && attempt.shown().moves().len() < 20 {
            let point = match attempt.exercise().goal {
                Goal::FindFoul => attempt.shown().forbidden_points()[0],
                _ => self.choose(attempt.shown()),
            };
            if let Some(question) = attempt.play(point) {
                attempt.on_verdict(question.judge(&NEVER_STOP));
            }
            attempt.show_next_stone();
        }
        attempt.stage() == AttemptStage::Solved
    }
}

#[test]
fn a_learner_who_knows_only_what_was_taught_finishes_the_path() {
    let (mut progress, mut rng) = (Progress::default(), fastrand::Rng::with_seed(1));
    let mut learner = Learner { chapter: 0, rng: rng.fork() };
    for _ in 0..2 * Step::COUNT {
        let activity = progress.next_activity();
        let (Activity::Step(step) | Activity::Easier(step)) = activity else { unreachable!() };
        learner.chapter = step.chapter.index();
        if progress.path_summary().chapter.is_none() {
            break;
        } else if activity == Activity::Step(step) && step.kind == StepKind::Game {
            let (_, is_won) = learner.play(step.chapter);
            let stars = stars_for_game(is_won, !is_won, false);
            keep(Some(ProgressEvent::Path(PathEvent::StepDone { step: step.index(), stars })), &mut progress);
            continue;
        }
        let mut round = Round::new(activity, &progress, &mut rng);
        loop {
            // Where an idea is shown, the hand gives every move.
            if step.kind == StepKind::Show || learner.solves(round.exercise().clone()) {
                keep(round.note_solved(), &mut progress);
            }
            keep(round.note_leaving(), &mut progress);
            if !round.advance() {
                break;
            }
        }
    }
    let summary = progress.path_summary();
    assert_eq!((summary.steps_done, summary.stickers), (Step::COUNT, Chapter::COUNT));
    let practice = Step::all().filter(|step| step.kind == StepKind::Practice);
    let hard = Vec::from_iter(practice.filter(|&step| progress.stars(step) < 2));
    assert!(hard.is_empty(), "these ask for what was not taught: {hard:?}");
}

/// In percent, and the learner's moves in the average game.
fn wins(chapter: Chapter, games: usize) -> (usize, usize) {
    let mut learner =
        Learner { chapter: chapter.index(), rng: fastrand::Rng::with_seed(chapter.index().into()) };
    let played = Vec::from_iter((0..games).map(|_| learner.play(chapter)));
    let moves: usize = played.iter().map(|(game, _)| game.moves().len().div_ceil(2)).sum();
    (100 * played.iter().filter(|(_, is_won)| *is_won).count() / games, moves / games)
}

fn check_wins(games: usize, least: usize) {
    let figures = Vec::from_iter(Chapter::all().map(|chapter| wins(chapter, games)));
    let overall = figures.iter().map(|(percent, _)| percent).sum::<usize>() / Chapter::COUNT;
    println!("{overall}% in all; percent and moves, by chapter: {figures:?}");
    assert!((60..=75).contains(&overall));
    assert!(figures.iter().all(|&(percent, moves)| percent >= least && moves <= 16));
}

#[test]
fn the_learner_wins_about_two_games_in_three() {
    check_wins(25, 40);
}

#[test]
#[ignore = "it gives the figures in docs/figures.md; .ci/run asks for it"]
fn the_learner_wins_about_two_games_in_three_of_many() {
    check_wins(300, 50);
}

#[test]
fn the_hand_wins_the_first_game_in_five_moves_or_six() {
    for seed in 0..50 {
        let mut game = Chapter::FIRST.opening(&mut fastrand::Rng::with_seed(seed));
        while let Some(led) = leading_move(&game) {
            game.play(led.point).unwrap();
            let reply = Chapter::FIRST.reply(&game, seed + game.moves().len() as u64);
            reply.into_iter().for_each(|point| game.play(point).unwrap());
        }
        assert!([9, 11].contains(&game.moves().len()), "{:?}", game.moves());
    }
}

#[test]
fn a_character_punishes_the_danger_that_its_game_begins_with() {
    for chapter in Chapter::all().filter(|chapter| chapter.role() == Role::Defend) {
        for seed in 0..6 {
            let mut game = chapter.opening(&mut fastrand::Rng::with_seed(seed));
            game.play(crate::rules::Move::Pass).unwrap();
            let reply = chapter.reply(&game, seed).unwrap();
            let made = glance(&game).into_iter().find(|it| it.point == reply).unwrap().makes;
            assert!(made >= Threat::DoubleThree, "{:?} made {made:?}", chapter.title());
        }
    }
}
