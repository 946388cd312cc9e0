//! The editor's side panel: the title, who wins the board as it stands, and the commands.

use bevy::prelude::Resource;
use bevy_egui::egui::{Key, Modifiers, Ui};

use super::Editing;
use crate::ai::Opponent;
use crate::app::gui::{Gui, Open};
use crate::app::job::Memo;
use crate::app::play::Start;
use crate::app::theme::{
    Button, Type, card, label, row, scroll, segments, shortcut_with, side_panel, size, text_field,
    toggle,
};
use crate::app::words::board_size;
use crate::graph::Network;
use crate::level::difficulty::{difficulty, grade};
use crate::rules::switching::{Colour, Position};
use crate::rules::{Game, Kind, Side};
use crate::session::{Draft, MOST_GRADED_EDGES, Origin, Session};
use crate::solver::switching::{Class, class, winner};
use crate::text::msg;
use crate::work::now_seconds;

/// All that decides a game, so that dragging a vertex starts no new work.
type Structure = (Network, Vec<Colour>, Side);

#[derive(Resource, Default)]
pub(super) struct Appraisal {
    class: Memo<Structure, Class>,
    difficulty: Memo<Structure, Option<f64>>,
}

pub(super) fn show(ui: &mut Ui, gui: &mut Gui, editing: &mut Editing, appraisal: &mut Appraisal) {
    let [cards, ui] = &mut side_panel(ui, ui.max_rect());
    scroll(cards, |ui| {
        card(ui, |ui| board_options(ui, editing));
        if let Some(position) = editing.canvas.position() {
            card(ui, |ui| appraisal.show(ui, position));
        }
    });

    let [save, share] = &mut row(ui, size::BUTTON);
    let unsaved = editing.document.has_unsaved_work();
    let while_typing =
        editing.in_title && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
    if Button::new(msg!("save")).enabled(unsaved).show(save)
        || while_typing
        || shortcut_with(ui, Modifiers::COMMAND, Key::S)
    {
        editing.save(gui);
    }
    let draft = editing.document.draft();
    Button::new(msg!("export"))
        .show(share)
        .then(|| gui.open(Open::Share(Box::new(draft.level().into()))));
    let playable = editing
        .canvas
        .position()
        .is_some_and(|position| position.outcome().is_none());
    if Button::new(msg!("play-it"))
        .filled(true)
        .key(Key::P)
        .enabled(playable)
        .show(ui)
    {
        gui.begin(Start::new(
            Session::as_winner(draft.level(), now_seconds()),
            Origin::Editor,
        ));
    }
}

fn board_options(ui: &mut Ui, editing: &mut Editing) {
    let document = &mut editing.document;
    let (mut title, mut first) = (document.draft().title.clone(), document.draft().first);
    let field = text_field(ui, &msg!("board-title"), &mut title);
    field
        .changed()
        .then(|| document.continue_gesture(|draft| draft.title = title));
    editing.in_title = field.has_focus();
    field.lost_focus().then(|| document.end_gesture());
    label(ui, Type::Caption, &msg!("first-move"));
    let sides = Side::BOTH.map(|side| (side, Kind::Switching.side_label(side)));
    segments(ui, &mut first, &sides).then(|| document.edit(|draft| draft.first = first));
    editing.canvas.free_hand ^= toggle(ui, &msg!("snap-to-grid"), &mut !editing.canvas.free_hand);
    let [undo, redo] = &mut row(ui, size::CONTROL);
    let command = |key| shortcut_with(ui, Modifiers::COMMAND, key);
    let redone =
        shortcut_with(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || command(Key::Y);
    (Button::new(msg!("undo"))
        .small()
        .key(Key::U)
        .enabled(document.can_undo())
        .show(undo)
        || command(Key::Z))
    .then(|| document.undo());
    (Button::new(msg!("redo"))
        .small()
        .key(Key::Y)
        .enabled(document.can_redo())
        .show(redo)
        || redone)
        .then(|| document.redo());
    let [arrange, fit] = &mut row(ui, size::CONTROL);
    let arranged = Button::new(msg!("lay-out"))
        .small()
        .key(Key::L)
        .show(arrange)
        .then(|| document.edit(Draft::lay_out));
    if Button::new(msg!("fit-view")).small().key(Key::F).show(fit) || arranged.is_some() {
        editing.canvas.view = None;
        ui.ctx().request_repaint();
    }
}

impl Appraisal {
    fn show(&mut self, ui: &mut Ui, position: &Position) {
        let board = position.board();
        let structure = (
            board.network(),
            position.colours().to_vec(),
            position.to_move(),
        );
        label(ui, Type::Caption, &board_size(board));
        let (one, other) = (position.clone(), position.clone());
        let class = self.class.latest(&structure, move |_, _| class(&one));
        label(
            ui,
            Type::Heading,
            &class.map_or(msg!("symbol-wait"), |it| {
                msg!(format!("class-{}", it.name()))
            }),
        );
        let measurable = board.edge_count() <= MOST_GRADED_EDGES as usize;
        let measured = self.difficulty.get(&structure, move |_, control| {
            let measure = || difficulty(&other, winner(&other), Opponent::Perfect, control);
            measurable.then(measure)?
        });
        let words = match measured {
            _ if position.outcome().is_some() => msg!("editor-decided"),
            _ if !measurable => msg!("editor-too-large", limit = MOST_GRADED_EDGES),
            Some(&Some(bits)) => msg!(
                "editor-difficulty",
                grade = grade(bits),
                percent = (100.0 * (-bits).exp2()).round()
            ),
            _ => msg!("editor-measuring"),
        };
        label(ui, Type::Note, &words);
        let faults = board.irregularities();
        if let Some(fault) = faults.first().filter(|_| board.edge_count() > 0) {
            label(
                ui,
                Type::Note,
                &msg!(
                    "editor-irregular",
                    cause = fault.message(board),
                    others = faults.len() - 1
                ),
            );
        }
    }
}
