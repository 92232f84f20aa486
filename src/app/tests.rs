//! What a script cannot bring about. `tests/endure steps` has the monkey.

use super::*;
use crate::device::Mock;
use crate::device::input::Mouse;
use crate::i18n::Lang;
use crate::ui::gfx::Xy;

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
