//! The card of one vertex or edge, where it is named or erased.

use bevy::prelude::*;
use egui::text::{CCursor, CCursorRange};
use egui::{Key, Response, TextEdit, Ui};

use super::editing::Editing;
use super::tools::{Inspect, Target};
use crate::app::navigation::{Dialog, Screen, Show};
use crate::app::screens::visit::AddScreen;
use crate::app::theme::{Button, Surface, Type, dialog, label, row, text_field};
use shannon_core::editor::DraftKind;
use shannon_core::editor::{Document, Draft};
use shannon_core::encoding::error::shortened_to;
use shannon_core::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(inspect)
        .add_systems(OnExit(Dialog::Piece), |mut commands: Commands| {
            commands.remove_resource::<Inspected>()
        })
        .draw_dialog(Screen::Editor, Dialog::Piece, draw);
}

#[derive(Resource)]
struct Inspected {
    target: Target,
    title: text::Message,
    /// As it is typed so far.
    name: String,
    has_taken_focus: bool,
    /// The piece may be gone, and the card stays until the frame's end.
    is_done: bool,
}

fn inspect(inspect: On<Inspect>, mut commands: Commands, editing: Res<Editing>) {
    let draft = editing.document.draft();
    let short = |vertex| shortened_to(draft.name(vertex), 12);
    let is_digraph = draft.kind() == DraftKind::Digraph;
    let (title, name) = match inspect.0 {
        Target::Vertex(vertex) if draft.has_vertex(vertex) => {
            let key = if is_digraph {
                "piece-situation"
            } else {
                "piece-vertex"
            };
            (msg!(key, name = short(vertex)), draft.name(vertex))
        }
        Target::Edge(edge) if edge < draft.network().edges.len() => {
            let [from, to] = draft.network().edges[edge].map(short);
            let key = if is_digraph {
                "piece-arc"
            } else {
                "piece-edge"
            };
            (msg!(key, from = from, to = to), "")
        }
        Target::Vertex(_) | Target::Edge(_) | Target::Paper => return,
    };
    commands.insert_resource(Inspected {
        target: inspect.0,
        title,
        name: name.to_owned(),
        has_taken_focus: false,
        is_done: false,
    });
    commands.trigger(Show(Dialog::Piece));
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    mut editing: ResMut<Editing>,
    mut inspected: ResMut<Inspected>,
) {
    if inspected.is_done {
        return;
    }
    let (title, document) = (inspected.title.clone(), &mut editing.document);
    let dismissed = dialog(&surface, &title, 360.0, |ui| {
        inspected.is_done = match inspected.target {
            Target::Vertex(vertex) => inspected.show_vertex(ui, document, vertex),
            Target::Edge(edge) => show_edge(ui, document, edge),
            Target::Paper => true,
        };
    });
    if dismissed || inspected.is_done {
        commands.trigger(Show(Dialog::Closed));
    }
}

impl Inspected {
    /// Whether it is done with.
    fn show_vertex(&mut self, ui: &mut Ui, document: &mut Document, vertex: u32) -> bool {
        let field = text_field(ui, &msg!("piece-name"), &mut self.name);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let refusal = document.draft().check_name(vertex, &self.name).err();
        if !ui.is_sizing_pass() && (!self.has_taken_focus || (is_entered && refusal.is_some())) {
            select_all(ui, &field, &self.name);
            self.has_taken_focus = field.has_focus();
        }
        if let Some(refusal) = &refusal {
            label(ui, Type::Body, refusal);
        }
        let [erase, done] = &mut row(ui);
        let can_erase = document.draft().can_remove(vertex);
        if Button::new(msg!("piece-erase"))
            .enabled(can_erase)
            .show(erase)
        {
            document.edit(|draft: &mut Draft| draft.remove_vertex(vertex));
            return true;
        }
        let button = Button::new(msg!("done")).filled(true);
        let is_pressed = button.enabled(refusal.is_none()).show(done);
        let is_named = refusal.is_none() && (is_pressed || is_entered);
        if is_named {
            document.edit(|draft| draft.rename(vertex, &self.name));
        }
        is_named
    }
}

/// So that typing replaces the old name.
fn select_all(ui: &Ui, field: &Response, text: &str) {
    field.request_focus();
    let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
    let whole = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(whole));
    state.store(ui.ctx(), field.id);
}

/// Whether it is done with.
fn show_edge(ui: &mut Ui, document: &mut Document, edge: usize) -> bool {
    let [erase, cancel] = &mut row(ui);
    let is_erased = Button::new(msg!("piece-erase")).show(erase);
    if is_erased {
        document.edit(|draft| draft.remove_edge(edge));
    }
    Button::new(msg!("cancel")).primary().show(cancel) || is_erased
}
