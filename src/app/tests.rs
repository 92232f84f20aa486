//! A monkey at the screen.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::device::Mock;
use crate::device::input::{Keystroke, Mouse};
use crate::i18n::Lang;
use crate::ui::Button;
use crate::ui::gfx::Xy;

fn pass(app: &mut App, mock: &mut Mock, ms: u64) {
    mock.let_pass(Duration::from_millis(ms));
    while !mock.is_spent() {
        app.turn(mock);
    }
}

/// One touch: on a button or anywhere, quick or held, perhaps sliding, perhaps lost.
fn touch(app: &mut App, mock: &mut Mock, rng: &mut fastrand::Rng) {
    let size = mock.size();
    let anywhere = |rng: &mut fastrand::Rng| Xy::new(rng.i32(-20..size.x + 20), rng.i32(-20..size.y + 20));
    let buttons: Vec<Xy> = app
        .pointer
        .enabled()
        .filter(|hit_box| hit_box.button != Button("exit"))
        .map(|hit_box| hit_box.area.centre())
        .collect();
    let at = rng.choice(buttons).filter(|_| rng.u8(..3) == 0).unwrap_or_else(|| anywhere(rng));
    mock.finger(Phase::Down(at));
    pass(app, mock, rng.u64(..400));
    if rng.u8(..5) == 0 {
        mock.finger(Phase::Move(anywhere(rng)));
        pass(app, mock, rng.u64(..200));
    }
    if rng.u8(..10) > 0 {
        mock.finger(if rng.u8(..20) == 0 { Phase::Cancel } else { Phase::Up });
    }
    if rng.u8(..3) == 0 {
        app.take_answers(
            app.screen.name() == "play"
                && crate::game::Skill::ALL[..4].contains(&app.model.sessions.last_opponent().skill),
        );
        app.draw(mock);
    }
    pass(app, mock, rng.u64(..1500));
}

/// A burst from a mouse and a keyboard, in no sensible order.
fn fidget(mock: &mut Mock, rng: &mut fastrand::Rng) {
    let keys = [
        "left",
        "right",
        "home",
        "end",
        "escape",
        "enter",
        "backspace",
        "ctrl-z",
        "ctrl-y",
        "ctrl-c",
        "ctrl-v",
        "space",
        "a",
        "B",
        "1",
    ];
    for _ in 0..rng.u8(..5) {
        let anywhere = Xy::new(rng.i32(0..mock.size().x), rng.i32(0..mock.size().y));
        let changes = [Mouse::Moved(anywhere), Mouse::Pressed, Mouse::Released, Mouse::WheelUp, Mouse::Gone];
        mock.send(if rng.u8(..4) == 0 {
            Event::Key(Keystroke::named(rng.choice(keys).unwrap()).unwrap())
        } else {
            Event::Mouse(rng.choice(changes).unwrap())
        });
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8,
        rng_seed: RngSeed::Fixed(6818),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_touches_leave_the_picture_of_a_full_redraw(seed: u64, width in 480..900, height in 272..520) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut mock = Mock::new(Xy::new(width, height));
        let mut app = App::start(Launch::new(Model::new(Lang::ALL[rng.usize(..2)], seed)), &mut mock).unwrap();
        let mut fresh = Painter::new(mock.size());
        for step in 0..300 {
            touch(&mut app, &mut mock, &mut rng);
            if step % 3 == 0 {
                fidget(&mut mock, &mut rng);
                pass(&mut app, &mut mock, 1);
            }
            if step % 4 == 0 {
                // Anything that the screen fails to cover stays this colour.
                let shape = crate::ui::Shape::Fill(crate::ui::gfx::Color::hex(0xff00ff));
                let mut items = vec![crate::ui::Item { area: app.layout.screen, shape }];
                items.extend(app.view().items);
                prop_assert!(mock.picture() == fresh.picture(items), "step {step}, on {}", app.screen.name());
            }
        }
    }
}

/// A screen that fails as soon as anything more is drawn on it.
struct Failing(Mock);

impl Platform for Failing {
    fn sound(&mut self, _: crate::device::sound::Sound, _: Volume) {}

    fn size(&self) -> Xy {
        self.0.size()
    }

    fn now(&self) -> Duration {
        self.0.now()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Vec<Event> {
        self.0.wait(deadline)
    }

    fn present(&mut self, _part: &crate::ui::gfx::Canvas) {
        panic!("a fault in drawing");
    }
}

#[test]
fn a_panic_saves_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = std::panic::catch_unwind(|| {
        let (store, loaded) = crate::store::Store::open(Some(folder.path()));
        let (mut mock, mut launch) = (Mock::new(Xy::new(800, 480)), Launch::new(Model::new(Lang::En, 1)));
        launch.model.sessions.start(crate::game::Setup::default());
        launch.saver = Some(Saver::start(store, &loaded, mock.waker()));
        let mut app = App::start(launch, &mut mock).unwrap();
        mock.finger(Phase::Down(Xy::new(256, 240)));
        mock.finger(Phase::Up);
        app.turn(&mut Failing(mock));
    });
    let saved = crate::store::Store::inspect(folder.path()).0.sessions;
    assert!(outcome.is_err());
    assert_eq!(saved.current().unwrap().position().moves(), crate::rules::moves("e5"));
}

#[test]
fn a_mouse_stands_in_for_a_lost_touchscreen_and_has_a_pointer_only_off_the_desktop() {
    for has_panel in [true, false] {
        let mut mock = Mock::new(Xy::new(800, 480));
        let model = Model { has_panel, ..Model::new(Lang::En, 1) };
        let mut app = App::start(Launch::new(model), &mut mock).unwrap();
        let mut after = |event| {
            mock.send(event);
            app.turn(&mut mock);
            let has_pointer = mock.picture().span(505, 22, 1) == [crate::ui::gfx::Color::WHITE];
            (app.state()["text"].to_string().contains("disconnected"), has_pointer)
        };
        assert_eq!(after(Event::TouchPresent(false)), (true, false));
        assert_eq!(after(Event::Mouse(Mouse::Moved(Xy::new(500, 10)))), (false, has_panel));
        assert_eq!(after(Event::Mouse(Mouse::Gone)), (true, false));
    }
}
