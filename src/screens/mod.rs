//! One file a screen. Each takes an input and gives an action, and draws itself from the model.

mod board;
mod calibrate;
pub mod celebration;
mod choose_puzzles;
mod drill;
mod exit;
mod explorer;
mod extras;
mod link;
mod linkup;
mod list;
mod menu;
mod meteors;
mod model;
mod no_mistakes;
mod path;
mod pattern;
mod play;
mod players;
mod portrait;
mod progress;
pub mod puzzle;
mod records;
pub mod report;
mod screen;
mod second_chance;
mod settings;
mod setup;
mod sheets;
mod shortcuts;
mod stick;
mod strict_game;
mod studies;
mod study;
mod table;
mod task;
pub mod words;

pub use board::BoardWidget;
#[cfg(not(target_arch = "arm"))]
pub use link::Linkage;
pub use model::Model;
#[cfg(not(target_arch = "arm"))]
pub use play::page;
pub use records::{GamesFile, why_unreadable};
pub use screen::{Action, Context, Input, Route, Screen};
pub use shortcuts::shortcut;
pub use task::{BackgroundTask, Delivery, Job, Task};

use crate::learn::Source;

pub fn open(route: Route, context: &mut Context<'_>) -> Box<dyn Screen> {
    match route {
        _ if strict_game::StrictGameFirst::stands_in_for(&route, context.model) => {
            Box::new(strict_game::StrictGameFirst)
        }
        Route::Menu => Box::new(menu::Menu),
        Route::Setup { computer } => Box::new(setup::SetupScreen::new(context.model, computer)),
        Route::Invite => Box::new(link::Invite::new(context.model)),
        Route::Join(address) => Box::new(link::Join::new(address, context)),
        Route::Club => Box::new(link::ClubScreen::default()),
        Route::Play => Box::new(play::Play::new(context, false)),
        Route::Restored => Box::new(play::Play::new(context, true)),
        Route::Review(record) => Box::new(study::StudyScreen::review(*record)),
        Route::Study(study) => Box::new(study::StudyScreen::new(*study, context)),
        Route::StoredStudy(id) => Box::new(study::StudyScreen::stored(id, context.model)),
        Route::Drill(study) => Box::new(drill::DrillScreen::new(*study)),
        Route::BroughtIn(incoming) => Box::new(study::StudyScreen::brought_in(&incoming, context)),
        Route::Studies => Box::new(studies::StudyList::new(context.model)),
        Route::SecondChance(game) => Box::new(second_chance::SecondChance::new(*game)),
        Route::Explorer(position) => Box::new(explorer::Explorer::new(*position, context.model)),
        Route::Records => Box::new(records::Records::of_archive(context.model)),
        Route::File(record, doubts) => {
            context.model.file_warning = doubts.banner(context.model.lang);
            open(Route::Review(record), context)
        }
        Route::Collection(collection) => {
            context.model.exploring.include(&collection.file);
            Box::new(records::Records::of_collection(collection, context.model))
        }
        Route::Players { seat } => Box::new(players::List::new(seat)),
        Route::Progress => Box::new(players::Progress::default()),
        Route::Naming(purpose) => Box::new(players::Naming::new(purpose, context.model)),
        Route::PlayersOnUsb => Box::new(players::Usb::default()),
        Route::Path(chapter) => Box::new(path::PathScreen::new(chapter, context)),
        Route::OnPath(activity) => path::open(activity, context),
        Route::Album => Box::new(path::Album),
        Route::MyMistakes => match Source::next_mistake(context.model.learning()) {
            Some(source) => open(Route::Puzzle(source), context),
            None => Box::new(no_mistakes::NoMistakes),
        },
        Route::Puzzle(source) => Box::new(puzzle::PuzzleScreen::new(source, context.model)),
        Route::ChoosePuzzles(choice) => Box::new(choose_puzzles::ChoosePuzzles(choice)),
        Route::ChosenPuzzles(choice) => Box::new(puzzle::PuzzleScreen::within(choice, context.model)),
        Route::Sheets => Box::new(sheets::SheetList::default()),
        Route::Settings => Box::new(settings::SettingsScreen::default()),
        Route::Calibrate => Box::new(calibrate::Calibrate::new(context.now)),
        Route::Pattern => Box::new(pattern::Pattern::new(context.now)),
        Route::Extras => Box::new(extras::Extras),
        Route::Meteors { repeats } => Box::new(meteors::Meteors::new(context, repeats)),
        Route::Linkup => Box::new(linkup::Linkup::new(context)),
        Route::Exit => Box::new(exit::Exit),
    }
}
