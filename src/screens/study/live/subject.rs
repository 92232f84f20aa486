//! The analysis of one position: recalled from the store, carried on if need be, and handed back.

use std::time::Duration;

use crate::engine::Engine;
use crate::learn::coach::{self, Inquiry, PositionAnalysis, Request, SearchBudget};
use crate::rules::{Position, StoneHashes, Symmetry};
use crate::screens::{Context, Job, Model, Task};
use crate::store::AnalysisKey;

/// To spare the flash, only this much thought is worth a write of its own: at the end, and along the way.
const DEAR_WHEN_OVER: Duration = Duration::from_secs(2);
const DEAR_WHILE_RUNNING: Duration = Duration::from_secs(60);

pub struct Subject {
    pub position: Position,
    pub inquiry: Inquiry,
    pub analysis: PositionAnalysis,
    key: AnalysisKey,
    canonical: Symmetry,
    recalling: Task<PositionAnalysis>,
    thinking: Task<PositionAnalysis>,
    unwritten_since: Duration,
}

impl Subject {
    pub fn new(position: Position, inquiry: Inquiry, model: &Model) -> Self {
        let (key, store) = (AnalysisKey::new(position.key(), inquiry), model.store.clone());
        let recall = Task::new(move |_| store.ask(move |store| Ok(store.analysis(key))).unwrap_or_default());
        Self {
            canonical: StoneHashes::of(position.board()).canonical(),
            position,
            inquiry,
            analysis: PositionAnalysis::default(),
            key,
            recalling: recall.awaited(),
            thinking: Task::default(),
            unwritten_since: Duration::ZERO,
        }
    }

    pub fn task(&self) -> Option<&Job> {
        self.recalling.job().or(self.thinking.job())
    }

    /// Unless what is known is enough.
    pub fn think(&mut self, is_unlimited: bool, context: &Context<'_>) {
        let budget = context.model.search_budget;
        let limit = budget.limit(is_unlimited);
        if self.recalling.is_pending() || self.analysis.is_enough_for(limit) {
            return;
        }
        let known = self.analysis.clone();
        let request = Request { position: self.position.clone(), inquiry: self.inquiry, limit, known };
        self.unwritten_since = context.now;
        self.thinking = Task::new(move |run| {
            let look =
                |engine: &mut Engine| coach::analyse_position(engine, &request, run.stop, run.progress);
            match budget {
                SearchBudget::Timed => look(&mut run.kept_engine()),
                SearchBudget::Scripted => look(&mut Engine::new()),
            }
        });
    }

    /// Unless there is nothing to show yet.
    pub fn stop(&mut self, context: &Context<'_>) {
        if self.thinking.is_pending() {
            self.thinking.cancel();
            self.remember(context);
        }
        if self.analysis.variations.is_empty() {
            self.think(false, context);
        }
    }

    pub fn take_answer(&mut self, is_unlimited: bool, context: &Context<'_>) {
        if let Some(recalled) = self.recalling.take_answer() {
            self.analysis = recalled.turned(self.canonical.inverse());
            self.think(is_unlimited, context);
        }
        if let Some(later) = self.thinking.take_answer() {
            // A run that was interrupted starts again, and must not fall back to a first guess.
            self.analysis.absorb(later);
            self.remember(context);
        }
    }

    /// From here and not from the worker, so that a script remembers only what it has waited for.
    fn remember(&mut self, context: &Context<'_>) {
        let unwritten = context.now.saturating_sub(self.unwritten_since);
        let is_due = if self.thinking.is_pending() {
            unwritten >= DEAR_WHILE_RUNNING
        } else {
            unwritten >= DEAR_WHEN_OVER || context.model.search_budget == SearchBudget::Scripted
        };
        if is_due {
            self.unwritten_since = context.now;
        }
        context.model.store.remember(self.key, self.analysis.clone().turned(self.canonical), is_due);
    }
}
