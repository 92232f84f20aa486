//! One file a screen. Each takes an input and gives an action, and draws itself from the model.

mod aim;
mod exit;
mod extras;
mod linkup;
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

pub fn open(route: Route, context: &mut Context<'_>) -> Box<dyn Screen> {
    match route {
        Route::Menu => Box::new(menu::Menu),
        Route::Setup => Box::new(setup::SetupScreen::new(context.model)),
        Route::Play => Box::new(play::Play::default()),
        Route::Settings => Box::new(settings::SettingsScreen::default()),
        Route::Extras => Box::new(extras::Extras),
        Route::Linkup => Box::new(linkup::Linkup::new(context)),
        Route::Exit => Box::new(exit::Exit),
    }
}
