//! The tour's documents: which step opens, how it starts, and when a chapter is done.

use super::{Screen, Session};
use crate::model::tour::{
    Attempt, CHAPTERS, Diagram, Presenter, STORY_CHAPTERS, TourStep, chapters_on, steps_of,
};
use crate::model::{Document, DocumentId, DocumentKind, Origin, Problem, ScreenName};
use crate::screens::common::Go;
use crate::screens::learn::Learn;
use crate::store::params::attempt;
use coincube_formats::Params;

fn kind_of(step: TourStep) -> DocumentKind {
    step.screen().document_kind().unwrap_or(DocumentKind::Chapter)
}

impl Session {
    pub(super) fn open_tour(&mut self, name: ScreenName, params: &Params) -> Result<(), Problem> {
        let is_lesson = params.flag("lesson")?;
        match attempt::read_step(params, chapters_on(name))? {
            _ if name == ScreenName::Story && params.get(attempt::COINS).is_some() => {
                self.open_second_prisoner(params)?
            }
            step if name == ScreenName::Presentation && (step.is_some() || is_lesson) => self.go(
                Go::Slide(step.unwrap_or(TourStep::start_of(0)), None, Presenter::new(is_lesson)),
            ),
            Some(step) => self.go(Go::TourStep(step)),
            None => self.show_screen(name),
        }
        Ok(())
    }

    /// It has a document of its own, so that it leaves the warden's alone, even in another tab.
    fn open_second_prisoner(&mut self, params: &Params) -> Result<(), Problem> {
        let mut arrived = Attempt::new(TourStep::start_of(STORY_CHAPTERS.start));
        if let Diagram::Performance(performance) = &mut arrived.diagram {
            let coins = Params::default().with(attempt::COINS, params.text(attempt::COINS));
            attempt::read_performance(&coins, performance)?;
        }
        let id = DocumentId::new(DocumentKind::Story, "second-prisoner");
        let mut document = self.fixed_document(id, Origin::Link, || arrived.clone());
        if !arrived.beats().contains(document.present()) {
            document.commit(arrived);
        }
        self.show(Learn::new(document, None));
        Ok(())
    }

    /// With no step under way, Learn picks up after the last of its chapters that was finished.
    pub(super) fn first_step(&self, name: ScreenName) -> TourStep {
        if name == ScreenName::Story {
            return TourStep::start_of(STORY_CHAPTERS.start);
        }
        let next = self.context.progress.chapters.last().map_or(0, |last| last.saturating_add(1));
        let is_in_story = STORY_CHAPTERS.contains(&next);
        TourStep::start_of(if is_in_story {
            STORY_CHAPTERS.start - 1
        } else {
            next.min(CHAPTERS.len() - 1)
        })
    }

    pub(super) fn slide(
        &self,
        step: TourStep,
        beat: Option<Box<Attempt>>,
        presenter: Presenter,
    ) -> Learn {
        let mut learn = Learn::new(self.step_document(step, true), Some(presenter));
        if let Some(beat) = beat {
            learn.show_beat(*beat);
        }
        learn
    }

    /// A step as the user left it. A slide always starts fresh.
    pub(super) fn step_document(&self, step: TourStep, is_slide: bool) -> Document<Attempt> {
        let kind = if is_slide { DocumentKind::Slide } else { kind_of(step) };
        // A trial is played by the regions that the user last got to work.
        let blank = Attempt::new(step);
        let fits = |attempt: &Attempt| matches!(&attempt.diagram, Diagram::Regions(regions) if blank.accepts(regions));
        let mut with_regions =
            self.store.find::<Attempt>(kind, |top| top.present.get("regions").is_some());
        let painted = with_regions
            .find_map(|other| other.history.steps().filter(|it| fits(it)).last().cloned());
        let fresh = blank.clone().played_by(painted.as_ref().and_then(Attempt::regions));

        let mut document =
            self.fixed_document(step.document_id(kind), Origin::App, || fresh.clone());
        if is_slide {
            document.reset(fresh);
        } else if document.present().fresh() != fresh {
            // Its regions have been painted again since.
            document.commit(fresh);
        }
        document
    }

    /// A chapter is done once the user has done each of its tasks. What a room has been shown does
    /// not count.
    pub(super) fn note_chapter_done(&mut self) {
        let Screen::Learn(learn) = &self.screen else { return };
        let here = learn.attempt().at;
        if learn.is_presenting()
            || !learn.attempt().is_earned()
            || self.context.progress.chapters.contains(&here.chapter)
        {
            return;
        }
        let is_earned = |step: &TourStep| {
            let stored = self.store.load_fixed::<Attempt>(step.document_id(kind_of(*step)));
            *step == here || stored.is_ok_and(|it| it.history.steps().any(Attempt::is_earned))
        };
        if steps_of(here.chapter..here.chapter + 1).iter().all(is_earned) {
            self.context.progress.finish_chapter(here.chapter);
        }
    }
}
