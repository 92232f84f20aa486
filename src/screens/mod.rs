//! One file a screen. Each takes an input and gives an action, and draws itself from the model.

mod aim;
mod exit;
mod menu;
mod model;
mod play;
mod report;
mod screen;
mod settings;
mod setup;
mod words;

pub use model::Model;
pub use screen::{Action, Context, Input, Route, Screen};

pub fn open(route: Route, context: &Context<'_>) -> Box<dyn Screen> {
    match route {
        Route::Menu => Box::new(menu::Menu),
        Route::Setup => Box::new(setup::SetupScreen::new(context.model)),
        Route::Play => Box::new(play::Play::default()),
        Route::Settings => Box::new(settings::SettingsScreen::default()),
        Route::Exit => Box::new(exit::Exit),
    }
}
