//! Players on a USB stick, or in any folder. Each has a folder of files of facts, so that one child's
//! stick carries one child. A file is written once, under a new name, so a half-written one spoils nothing.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::error::Corruption;
use super::fields::{self, Unreadable};
use super::{SaveError, StoreHandle, club_stick, durable, legacy};
use crate::club::{EncodedFact, Fact, FactId, FactKind, Figures, Pupil, Roster};
use crate::game::ProfileId;
use crate::i18n::StoreText;
use crate::sorting::Sorting;

pub const STICK_FOLDER: &str = "gomoku-players";
const HEADING: &str =
    "# Facts about one of Gomoku's players. Any edit makes it count as damaged.\nversion = 3\n";
/// With these two, a file is small enough to be held in memory.
const MOST_FACTS_A_FILE: usize = 2_000;
const LARGEST_FILE: u64 = 32 << 20;
/// Each transaction waits for the disk several times, so it takes many players' facts; but in a club,
/// moves wait behind it.
const FACTS_A_TRANSACTION: usize = 4_000;

pub fn has_players(stick: &Path) -> bool {
    entries(&stick.join(STICK_FOLDER)).next().is_some()
}

/// Returns how many are there when the stick is safe to pull. The guest's facts never leave.
pub fn export_players(store: &StoreHandle, players: &[ProfileId], stick: &Path) -> Result<usize, SaveError> {
    let players: Vec<ProfileId> =
        players.iter().copied().filter(|&player| player != ProfileId::GUEST).collect();
    let has_register = stick.join(club_stick::STICK_FOLDER).is_dir();
    for &player in &players {
        let folder = stick.join(STICK_FOLDER).join(player.to_string());
        let there = facts_there(&folder, player)?;
        let mut facts = store.ask(move |store| store.facts(player))?;
        if !has_register {
            facts.extend(pupils_name(store, player, [&facts[..], &there].concat())?);
        }
        let there: HashSet<FactId> = there.iter().map(|fact| fact.id).collect();
        facts.retain(|fact| !there.contains(&fact.id));
        facts.chunks(MOST_FACTS_A_FILE).try_for_each(|facts| write_facts(&folder, facts))?;
    }
    Ok(players.len())
}

/// A damaged file is set aside. Its facts are then written again, if the store has them.
fn facts_there(folder: &Path, player: ProfileId) -> Result<Vec<EncodedFact>, SaveError> {
    let old_file = folder.with_extension("txt");
    if old_file.exists() && matches!(read_old_file(&old_file), Err(Unreadable::Damaged(_))) {
        durable::set_aside(&old_file)?;
    }
    let mut there = Vec::new();
    for path in entries(folder).filter(|path| is_text_file(path)) {
        match read_facts(&path, player) {
            Ok(facts) => there.extend(facts),
            Err(Unreadable::Newer) => return Err(SaveError::Newer),
            Err(Unreadable::Damaged(_)) => durable::set_aside(&path)?,
        }
    }
    Ok(there)
}

/// A pupil's name is in the register, which a board at home lacks. So it goes as a fact, unless `facts` give it.
fn pupils_name(
    store: &StoreHandle,
    player: ProfileId,
    facts: Vec<EncodedFact>,
) -> Result<Option<EncodedFact>, SaveError> {
    let Some(Pupil { name, .. }) = store.ask(move |store| store.entry(player.0))? else { return Ok(None) };
    let clock = facts.iter().map(|fact| fact.clock).max().unwrap_or(0).saturating_add(1);
    let figures =
        store.ask(move |store| store.figures(player))?.filter(|_| Figures::name_in(player, facts) != name);
    Ok(figures
        .map(|it| Fact { player, clock, kind: FactKind::Named { name, face: it.profile.face() } }.encode()))
}

/// The file is named after its first fact. The stick lacks that one, so the name is new.
fn write_facts(folder: &Path, facts: &[EncodedFact]) -> Result<(), SaveError> {
    let name: String = facts[0].id[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let lines: String = facts.iter().flat_map(|fact| [&fact.text, "\n"]).collect();
    let text = fields::seal(&format!("{HEADING}{lines}"));
    durable::create_folder(folder)?;
    Ok(durable::replace(&folder.join(name + ".txt"), text.as_bytes(), None)?)
}

/// Which of the players who are new to the store are taken in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Admit {
    Everyone,
    Only(BTreeSet<ProfileId>),
}

impl Admit {
    pub fn includes(&self, player: ProfileId) -> bool {
        !matches!(self, Self::Only(admitted) if !admitted.contains(&player))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// Players on the stick, whether or not they brought anything.
    pub found: usize,
    pub new: usize,
    pub updated: usize,
    /// New to the store and not admitted, with their names.
    pub strangers: Vec<(ProfileId, String)>,
    /// Admitted, but the roster is full.
    pub no_room: usize,
    /// Files that are damaged, or from a newer version. The log names them.
    pub unreadable: usize,
}

/// Merges what the stick knows of the store's players. Newcomers join in the order of their names.
pub fn import_players(store: &StoreHandle, stick: &Path, admit: &Admit) -> Result<Import, SaveError> {
    let mut import = Import::default();
    let known: HashSet<ProfileId> =
        store.ask(|store| store.named_profiles())?.iter().map(|profile| profile.id()).collect();
    let erased = store.ask(|store| store.read(club_stick::erased_pupils))?;
    let mut sources = sources(&stick.join(STICK_FOLDER), &mut import);
    sources.retain(|player, _| !erased.contains(player));

    let (mut batch, mut newcomers) = (Batch { store, facts: Vec::new() }, Vec::new());
    for (&player, source) in &sources {
        let mut facts = source.facts(player, &mut |path, why| import.leave_out(path, why));
        import.found += usize::from(!facts.is_empty());
        if known.contains(&player) {
            let ours: HashSet<FactId> =
                store.ask(move |store| store.facts(player))?.iter().map(|fact| fact.id).collect();
            facts.retain(|fact| !ours.contains(&fact.id));
            import.updated += usize::from(!facts.is_empty());
            batch.add(facts)?;
        } else if !facts.is_empty() {
            newcomers.push((Figures::name_in(player, facts), player));
        }
    }

    newcomers.order();
    for (name, player) in newcomers {
        if !admit.includes(player) {
            import.strangers.push((player, name));
        } else if known.len() + import.new >= Roster::MOST_NAMED {
            import.no_room += 1;
        } else {
            import.new += 1;
            // Read again, so that memory holds one batch and not the whole stick.
            batch.add(sources[&player].facts(player, &mut |_, _| {}))?;
        }
    }
    batch.merge()?;
    Ok(import)
}

impl Import {
    fn leave_out(&mut self, path: &Path, why: Unreadable) {
        log::warn!("{} is left out: {why}", path.display());
        self.unreadable += 1;
    }
}

struct Batch<'a> {
    store: &'a StoreHandle,
    facts: Vec<EncodedFact>,
}

impl Batch<'_> {
    fn add(&mut self, facts: Vec<EncodedFact>) -> Result<(), SaveError> {
        self.facts.extend(facts);
        if self.facts.len() >= FACTS_A_TRANSACTION { self.merge() } else { Ok(()) }
    }

    fn merge(&mut self) -> Result<(), SaveError> {
        let facts = std::mem::take(&mut self.facts);
        if facts.is_empty() { Ok(()) } else { self.store.ask(move |store| store.merge(facts)) }
    }
}

/// Where the stick has one player's facts.
#[derive(Default)]
struct Source {
    files: Vec<PathBuf>,
    /// From format version 2, which kept a player in one file.
    opening_balances: Vec<EncodedFact>,
}

impl Source {
    /// In their order, each once.
    fn facts(&self, player: ProfileId, leave_out: &mut dyn FnMut(&Path, Unreadable)) -> Vec<EncodedFact> {
        let mut facts = self.opening_balances.clone();
        for path in &self.files {
            facts.extend(read_facts(path, player).map_err(|why| leave_out(path, why)).unwrap_or_default());
        }
        facts.order();
        facts.dedup();
        facts
    }
}

fn sources(folder: &Path, import: &mut Import) -> BTreeMap<ProfileId, Source> {
    let mut sources: BTreeMap<ProfileId, Source> = BTreeMap::new();
    for path in entries(folder) {
        if is_text_file(&path) {
            match read_old_file(&path) {
                Ok(fact) => sources.entry(fact.player).or_default().opening_balances.push(fact),
                Err(why) => import.leave_out(&path, why),
            }
        } else if let Some(player) = player_of(&path) {
            sources.entry(player).or_default().files.extend(entries(&path).filter(|path| is_text_file(path)));
        }
    }
    sources
}

/// A folder's name begins with its player's id. A file manager may have added `(2)` or the like.
pub(super) fn player_of(folder: &Path) -> Option<ProfileId> {
    let digits = folder.file_name()?.to_str()?.get(..16)?;
    u64::from_str_radix(digits, 16).ok().map(ProfileId).filter(|&player| player != ProfileId::GUEST)
}

/// A Mac leaves a hidden twin beside each file.
pub(super) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).map(|entry| entry.path())
}

pub(super) fn is_text_file(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"))
}

fn read_old_file(path: &Path) -> Result<EncodedFact, Unreadable> {
    legacy::read_player(&read_text(path)?)
}

fn read_facts(path: &Path, player: ProfileId) -> Result<Vec<EncodedFact>, Unreadable> {
    read_lines(path, HEADING, |line| EncodedFact::parse(line).filter(|fact| fact.player == player))
}

/// Those between the `heading` and the checksum.
pub(super) fn read_lines<T>(
    path: &Path,
    heading: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, Unreadable> {
    let text = read_text(path)?;
    // Later versions keep the checksum's line, so a file without it was cut short.
    let body = fields::unseal(&text).map_err(|_| Unreadable::Damaged(StoreText::CutShort.into()))?;
    let lines = body.strip_prefix(heading).ok_or(Unreadable::Newer)?.lines();
    lines
        .map(parse)
        .collect::<Option<_>>()
        .ok_or_else(|| Unreadable::Damaged(StoreText::AnotherPlayer.into()))
}

/// A stick passes through other computers, whose editors change the encoding and the ends of lines.
fn read_text(path: &Path) -> Result<String, Unreadable> {
    let bytes = durable::read(path, LARGEST_FILE)
        .map_err(|error| Unreadable::Damaged(Corruption::of_reading(&error, LARGEST_FILE)))?;
    let text = crate::record::encoding::decode(&bytes).map_err(|why| Unreadable::Damaged(why.into()))?;
    Ok(text.replace("\r\n", "\n"))
}
