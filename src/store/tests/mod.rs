mod club;
mod damage;
pub mod failing_disk;
mod merging;
mod records;
mod studies;

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::club::{Figures, Roster, Tally};
use crate::engine::Level;
use crate::game::{Command, Opponent, Player, ProfileId, Sessions, Setup, Skill};
use crate::learn::ProgressEvent;

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
const WHITE_WINS: &str = "i9 a2 a1 b2 b1 c2 c1 d2 d1 e2";

/// A running game with no screen, which saves after each step as the loop does.
struct Board {
    saver: Saver,
    sessions: Sessions,
    roster: Roster,
    remarks: Vec<Remark>,
    folder: Arc<TempDir>,
}

impl Board {
    fn new() -> Self {
        Self::on(Arc::new(tempfile::tempdir().unwrap()))
    }

    fn on(folder: Arc<TempDir>) -> Self {
        let (store, loaded) = Store::open(Some(folder.path()));
        let saver = Saver::start(store, &loaded, Arc::new(|| {}));
        Self { saver, sessions: loaded.sessions, roster: loaded.roster, remarks: loaded.remarks, folder }
    }

    fn with(name: &str) -> Self {
        let mut board = Self::new();
        board.adds(name);
        board
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A clean exit.
    fn switched_off(self) -> Arc<TempDir> {
        self.folder
    }

    /// The folder as a power cut would leave it now, or as it is copied to another board.
    fn copy(&self) -> Arc<TempDir> {
        let (copy, original) = (tempfile::tempdir().unwrap(), self.path().to_owned());
        let target = copy.path().to_owned();
        // On the saving thread, so that nothing is being written.
        self.saver.store.ask(move |_| Ok(copy_folder(&original, &target)?)).unwrap();
        Arc::new(copy)
    }

    fn save(&mut self) -> Option<Unsaved> {
        let mut events = self.sessions.take_events();
        events.iter_mut().for_each(|(_, event)| self.roster.follow(event));
        self.saver.note_games(&self.sessions, None, &events, self.roster.take_changes(), Duration::ZERO);
        self.saver.store.flush(Duration::from_secs(60));
        self.saver.store.unsaved()
    }

    fn adds(&mut self, name: &str) -> ProfileId {
        let id = self.roster.add(name, 0).unwrap();
        self.roster.seat(Player::One, id);
        self.save();
        id
    }

    fn chooses(&mut self, player: ProfileId) {
        self.roster.load(self.stored(player));
        self.roster.seat(Player::One, player);
    }

    fn player(&self) -> ProfileId {
        self.roster.current().id()
    }

    fn plays_pupil(&mut self, words: &str) -> Option<Unsaved> {
        let pupil = Opponent { skill: Skill::Fixed(Level::ALL[1]), opener: Player::One };
        self.sessions.start(Setup { people: self.roster.seats(), ..Setup::default() }.against(Some(pupil)));
        self.plays(words)
    }

    /// Each word is a turn, or `undo`.
    fn plays(&mut self, words: &str) -> Option<Unsaved> {
        for word in words.split_whitespace() {
            let command = if word == "undo" { Command::Undo } else { Command::Play(word.parse().unwrap()) };
            let actor = self.sessions.real().unwrap().game().actor();
            self.sessions.apply(actor, command).unwrap();
        }
        self.save()
    }

    fn practises(&mut self, event: ProgressEvent) {
        self.roster.practise(self.player(), event);
        self.save();
    }

    /// Both ways, as `gomoku sync` does. Then the roster is read again, as the loop does.
    fn syncs(&mut self, stick: &Path) -> Import {
        let store = &self.saver.store;
        let import = import_players(store, stick, &Admit::Everyone).unwrap();
        (self.roster, _) = store.ask(|store| store.players(&[])).unwrap();
        self.sessions.make_ending_final();
        export_players(store, &Vec::from_iter(self.roster.all().map(|player| player.id())), stick).unwrap();
        import
    }

    fn stored(&self, player: ProfileId) -> Figures {
        self.saver.store.ask(move |store| store.figures(player)).unwrap().unwrap_or_default()
    }

    /// The current player's wins and losses.
    fn score(&self) -> [u32; 2] {
        let Tally { wins, losses, .. } = self.roster.current().results().total();
        [wins, losses]
    }

    /// The result of each record, oldest first.
    fn records(&self) -> Vec<String> {
        let archive = Archive::new(self.path());
        let result = |text: String| text.split("RE[").nth(1).unwrap()[..2].to_owned();
        archive
            .names()
            .iter()
            .rev()
            .map(|name| result(fs::read_to_string(archive.path(name)).unwrap()))
            .collect()
    }
}

fn copy_folder(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let (path, target) = entry.map(|entry| (entry.path(), to.join(entry.file_name())))?;
        if path.is_dir() { copy_folder(&path, &target)? } else { _ = fs::copy(path, target)? }
    }
    Ok(())
}
