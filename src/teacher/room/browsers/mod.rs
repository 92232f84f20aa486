//! Pupils' own pages, which their cards open. The page is as dumb as it is in a game: it is sent a view,
//! and sends back one of the view's commands.

mod judges;
mod page;
#[cfg(test)]
mod tests;
mod view;

use std::collections::HashMap;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use judges::Judges;
use page::{PageCommand, PupilPage};
use serde::Deserialize;
use serde_json::Value;

use super::games::{Games, OpenPage};
use crate::club::{EncodedFact, Figures, Pupil, Sheet};
use crate::game::ProfileId;
use crate::i18n::Lang;
use crate::i18n::pages::{PageText, PupilPageText};
use crate::learn::{AttemptStage, VisitStep};
use crate::net::{ConnectionId, Order, VERSION};
use crate::store::Store;
use crate::teacher::{Result, School};

/// How often it looks for verdicts while any is due, and how often it tries a disk that has failed.
const LOOKS_EVERY: Duration = Duration::from_millis(20);
const SAVES_AGAIN_EVERY: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Browsers {
    connected: HashMap<ConnectionId, Browser>,
    /// A page is the pupil's and not a connection's, so it outlasts a locked phone and a reload.
    pages: HashMap<ProfileId, PupilPage>,
    /// The open ones, the oldest first.
    sheets: Vec<Sheet>,
    judges: Judges,
    /// They are written before any view is sent.
    facts: Vec<EncodedFact>,
    /// When the disk last failed to take them.
    failed_at: Option<Duration>,
    last_revision: u64,
    games_news: u64,
    now: Duration,
}

struct Browser {
    token: String,
    pupil: ProfileId,
    /// `None` until it has spoken.
    lang: Option<Lang>,
    /// The revision of the view that it has.
    told: Option<u64>,
}

#[derive(Deserialize)]
struct FromBrowser {
    version: u32,
    lang: String,
    /// The revision of the view that the command is from.
    seen: u64,
    command: Option<Value>,
    /// From the last view, to find the place again after a restart of ours.
    bookmark: Option<Value>,
}

impl Browsers {
    pub fn has(&self, id: ConnectionId) -> bool {
        self.connected.contains_key(&id)
    }

    pub fn connect(&mut self, id: ConnectionId, pupil: ProfileId, token: String) {
        self.connected.insert(id, Browser { token, pupil, lang: None, told: None });
    }

    pub fn open_pages(&self) -> Vec<OpenPage> {
        let open = |(&id, it): (_, &Browser)| Some(OpenPage { id, pupil: it.pupil, lang: it.lang? });
        self.connected.iter().filter_map(open).collect()
    }

    pub fn lose(&mut self, id: ConnectionId) {
        let Some(Browser { pupil, .. }) = self.connected.remove(&id) else { return };
        let is_watched = self.connected.values().any(|browser| browser.pupil == pupil);
        if !is_watched && self.pages.get(&pupil).is_some_and(|page| page.visit.is_none()) {
            self.pages.remove(&pupil);
        }
    }

    pub fn follow_register(
        &mut self,
        school: &School,
        cards: &HashMap<String, ProfileId>,
        orders: &mut Vec<Order>,
    ) -> Result {
        let pupils: HashMap<ProfileId, Pupil> = school.pupils()?.into_iter().collect();
        self.connected.retain(|&id, browser| {
            let Some(&pupil) = cards.get(&browser.token) else {
                let is_listed = pupils.contains_key(&browser.pupil);
                let why = if is_listed { PupilPageText::CardReplaced } else { PupilPageText::NotListed };
                let last_words = view::closed(why, browser.lang.unwrap_or(school.lang()));
                orders.extend([Order::Say(id, last_words.to_string()), Order::HangUp(id)]);
                return false;
            };
            // After a merge it is another's.
            browser.pupil = pupil;
            true
        });
        self.pages.retain(|id, _| pupils.contains_key(id));

        let sheets = school.ask(Store::open_sheets)?;
        let have_sheets_changed = sheets != self.sheets;
        self.sheets = sheets;
        for id in Vec::from_iter(self.pages.keys().copied()) {
            let has_changed = self.pages[&id].figures.profile.pupil() != pupils.get(&id);
            if has_changed {
                self.load(id, school)?;
            }
            let is_news = |page: &mut PupilPage| page.follow(&self.sheets) || page.visit.is_none();
            if (has_changed || have_sheets_changed) && self.pages.get_mut(&id).is_some_and(is_news) {
                self.revise(id);
            }
        }
        Ok(())
    }

    pub fn hear(
        &mut self,
        id: ConnectionId,
        text: &str,
        school: &School,
        games: &mut Games,
        orders: &mut Vec<Order>,
    ) -> Result {
        let (Some(browser), Ok(message)) =
            (self.connected.get_mut(&id), serde_json::from_str::<FromBrowser>(text))
        else {
            orders.push(Order::HangUp(id));
            return Ok(());
        };
        let (pupil, lang) = (browser.pupil, Lang::named(&message.lang).unwrap_or(Lang::Zh));
        let spoke = browser.lang.replace(lang);
        browser.told = browser.told.filter(|_| spoke == Some(lang));
        let is_new_here = !self.pages.contains_key(&pupil);
        if is_new_here || spoke.is_none() {
            self.load(pupil, school)?;
        }
        if games.has(id) {
            games.hear_page(
                id,
                message.seen,
                message.command.filter(|_| message.version == VERSION),
                self.now,
            );
            return Ok(());
        }
        let is_current = self.pages.get(&pupil).is_some_and(|page| page.is_current(message.seen));
        let command = if is_new_here { message.bookmark } else { message.command.filter(|_| is_current) };
        if let Some(command) = command.filter(|_| message.version == VERSION) {
            // A refusal makes a new revision too, which is how the page learns of it.
            self.outdate_commands(pupil);
            if let Ok(command) = PageCommand::deserialize(command) {
                self.obey(pupil, command, school)?;
            }
        }
        Ok(())
    }

    fn obey(&mut self, pupil: ProfileId, command: PageCommand, school: &School) -> Result {
        if let Some(step) = self.pages.get(&pupil).and_then(|page| page.step_for(&command)) {
            self.take(pupil, step);
        } else if command.leads_elsewhere() {
            // The pupil may have worked on a board meanwhile, and help that they had there counts here.
            self.load(pupil, school)?;
            self.judges.withdraw(pupil);
            self.pages.entry(pupil).and_modify(|page| page.go(&command, &self.sheets));
        }
        Ok(())
    }

    fn take(&mut self, pupil: ProfileId, step: VisitStep) {
        let Some(page) = self.pages.get_mut(&pupil) else { return };
        if let Some(question) = page.take(step, self.now, &mut self.facts) {
            self.judges.ask(pupil, question);
        } else if !page.is_at(AttemptStage::Judging) {
            self.judges.withdraw(pupil);
        }
        self.revise(pupil);
    }

    /// Reads the pupil's figures, and gives them a page if they have none.
    fn load(&mut self, pupil: ProfileId, school: &School) -> Result {
        self.save(school);
        let figures: Figures = school.ask(move |store| store.figures(pupil))?.ok_or(PageText::Gone)?;
        match self.pages.get_mut(&pupil) {
            Some(page) => page.figures = figures,
            None => {
                self.pages.insert(pupil, PupilPage::new(figures));
                self.outdate_commands(pupil);
            }
        }
        Ok(())
    }

    /// The pupil's browsers are sent a new view.
    pub fn revise(&mut self, pupil: ProfileId) {
        // By the clock too, so that no command from before a restart fits a view after it.
        let clock = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
        self.last_revision = clock.max(self.last_revision + 1);
        self.pages.entry(pupil).and_modify(|page| page.revision = self.last_revision);
    }

    /// Revises, and no command from an earlier view counts any more.
    fn outdate_commands(&mut self, pupil: ProfileId) {
        self.revise(pupil);
        self.pages.entry(pupil).and_modify(|page| page.commanded_at = page.revision);
    }

    pub fn handle_time(&mut self, now: Duration) {
        self.now = now;
        for (pupil, verdict) in self.judges.take_verdicts() {
            if self.pages.get(&pupil).is_some_and(|page| page.is_at(AttemptStage::Judging)) {
                self.take(pupil, VisitStep::Judged(verdict));
            }
        }
        let due = self.pages.iter().filter(|(_, page)| page.stone_due().is_some_and(|due| due <= now));
        for pupil in Vec::from_iter(due.map(|(&pupil, _)| pupil)) {
            self.take(pupil, VisitStep::NextStone);
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        let verdicts = self.judges.is_busy().then_some(self.now + LOOKS_EVERY);
        let saving = self.failed_at.map(|then| then + SAVES_AGAIN_EVERY);
        self.pages.values().filter_map(PupilPage::stone_due).chain(verdicts).chain(saving).min()
    }

    /// All pupils' facts in one transaction. The store keeps what fails, and writes it with the next.
    fn save(&mut self, school: &School) {
        if self.facts.is_empty() && self.failed_at.is_none_or(|then| self.now < then + SAVES_AGAIN_EVERY) {
            return;
        }
        let facts = std::mem::take(&mut self.facts);
        let failed_at = school.ask(|store| store.merge(facts)).is_err().then_some(self.now);
        if std::mem::replace(&mut self.failed_at, failed_at).is_some() != failed_at.is_some() {
            Vec::from_iter(self.pages.keys().copied()).into_iter().for_each(|pupil| self.revise(pupil));
        }
        school.announce();
    }

    pub fn speak(&mut self, school: &School, games: &Games, orders: &mut Vec<Order>) -> Result {
        self.judges.start_waiting();
        self.save(school);
        let without_a_page = |it: &&Browser| it.lang.is_some() && !self.pages.contains_key(&it.pupil);
        for pupil in Vec::from_iter(self.connected.values().filter(without_a_page).map(|it| it.pupil)) {
            self.load(pupil, school)?;
        }
        let have_games_news = std::mem::replace(&mut self.games_news, games.news) != games.news;
        for (&id, browser) in &mut self.connected {
            let (Some(lang), Some(page)) = (browser.lang, self.pages.get(&browser.pupil)) else { continue };
            let is_home_stale = have_games_news && page.visit.is_none();
            if games.has(id) {
                // A tournament's game has the screen, and the page waits as it is.
                browser.told = None;
            } else if browser.told.replace(page.revision) != Some(page.revision) || is_home_stale {
                let view = match &page.visit {
                    _ if self.failed_at.is_some() => view::unsaved(page, lang),
                    Some(visit) => view::problem(page, visit, &self.sheets, lang),
                    None => view::home(page, &self.sheets, games.lists(browser.pupil, lang), lang),
                };
                orders.push(Order::Say(id, view.to_string()));
            }
        }
        Ok(())
    }
}
