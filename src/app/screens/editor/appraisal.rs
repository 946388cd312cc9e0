//! Who wins the board as it stands, how hard it is, and whether it is regular.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::editing::stage_draft;
use crate::app::navigation::Screen;
use crate::app::platform::Memo;
use crate::app::requests::{Classify, MeasureDifficulty, line};
use crate::app::screens::visit::AddScreen;
use crate::app::table::{Stage, TableSet, stage_changed};
use crate::app::theme::{Form, Themed, Type, label};
use crate::app::words::board_size;
use crate::level::difficulty::grade;
use crate::rules::switching::{Irregularity, Position};
use crate::rules::{Game, GameState};
use crate::session::MOST_GRADED_EDGES;
use crate::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Appraisal>(Screen::Editor).add_systems(
        Update,
        (follow_structure.run_if(stage_changed), appraise)
            .chain()
            .after(stage_draft)
            .in_set(TableSet::Follow)
            .run_if(in_state(Screen::Editor)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Appraisal {
    /// As it was when more than the places of its vertices last changed.
    position: Option<Position>,
    /// In the order of their vertices.
    faults: Vec<Irregularity>,
    is_decided: bool,
    class: Memo<Classify>,
    difficulty: Memo<MeasureDifficulty>,
}

/// Dragging a vertex starts no new work.
fn follow_structure(stage: Res<Stage>, mut appraisal: ResMut<Appraisal>) {
    let Some(position) = stage.state.position() else {
        return;
    };
    let is_same = |known: &Position| {
        known.colours() == position.colours()
            && known.to_move() == position.to_move()
            && known.board().network() == position.board().network()
    };
    if !appraisal.position.as_ref().is_some_and(is_same) {
        appraisal.faults = position.board().irregularities();
        appraisal.is_decided = position.outcome().is_some();
        appraisal.position = Some(position.clone());
    }
}

fn appraise(mut appraisal: ResMut<Appraisal>) {
    let Some(position) = appraisal.position.clone() else {
        return;
    };
    let is_measured = is_measurable(&position) && !appraisal.is_decided;
    let game = line(&GameState::Switching(position), &[]);
    if is_measured {
        appraisal.difficulty.ask(MeasureDifficulty(game.clone()));
    }
    appraisal.class.ask(Classify(game));
}

fn is_measurable(position: &Position) -> bool {
    position.board().edge_count() <= MOST_GRADED_EDGES as usize
}

impl Appraisal {
    pub(super) fn is_playable(&self) -> bool {
        self.position.is_some() && !self.is_decided
    }

    pub(super) fn is_at_fault(&self, vertex: u32) -> bool {
        self.faults
            .binary_search_by_key(&vertex, |fault| fault.vertex())
            .is_ok()
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let Some(position) = &self.position else {
            return;
        };
        let board = position.board();
        if ui.form() != Form::Tall {
            label(ui, Type::Caption, &board_size(board));
        }
        let verdict = match self.class.latest() {
            Some(Some(class)) => msg!(format!("class-{}", class.name())),
            _ => msg!("symbol-wait"),
        };
        label(ui, Type::Strong, &verdict);
        label(ui, Type::Note, &self.difficulty_words(position));
        if let Some(fault) = self.faults.first().filter(|_| board.edge_count() > 0) {
            let (cause, others) = (fault.message(board), self.faults.len() - 1);
            label(
                ui,
                Type::Note,
                &msg!("editor-irregular", cause = cause, others = others),
            );
        }
    }

    fn difficulty_words(&self, position: &Position) -> text::Message {
        match self.difficulty.answer() {
            _ if self.is_decided => msg!("editor-decided"),
            _ if !is_measurable(position) => msg!("editor-too-large", limit = MOST_GRADED_EDGES),
            Some(&Some(bits)) => {
                let percent = (100.0 * (-bits).exp2()).round();
                msg!("editor-difficulty", grade = grade(bits), percent = percent)
            }
            _ => msg!("editor-measuring"),
        }
    }
}
