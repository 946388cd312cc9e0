//! Shows whichever game is on the table, and reports the move that the player points out.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, EventFilter, Key, Response, Sense, Ui, WidgetType};

use super::motion::{LastChange, Since};
use super::sketch::{Sketch, Zoom};
use crate::app::play::{Colour, Edge, Matchstick, PlaySet, Stage, Table, Taken, Verdict, Vertex};
use crate::app::theme::{Themed, announce, hold_focus};
use crate::app::words::spell_move;
use crate::rules::switching::EdgeId;
use crate::rules::{GameState, Move};
use crate::solver::switching::Explanation;
use crate::text;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, furnish_tables.in_set(PlaySet::View));
}

/// What a screen wants drawn on the table besides the position.
#[derive(Default)]
pub(crate) struct Marks<'a> {
    /// A person may move now.
    pub(crate) playable: bool,
    /// The table takes the focus and the arrow keys.
    pub(crate) steered: bool,
    pub(crate) vertex_names: bool,
    pub(crate) edge_numbers: bool,
    pub(crate) typed: Option<EdgeId>,
    /// Moves to draw the eye to.
    pub(crate) region: &'a [Move],
    /// Moves to tick.
    pub(crate) good: &'a [Move],
    pub(crate) bad: Option<Move>,
    pub(crate) path: &'a [EdgeId],
    pub(crate) currents: &'a [(EdgeId, f64)],
    pub(crate) proof: Option<&'a Explanation>,
    /// Pointing at an edge of the proof shows the answer to it.
    pub(crate) answers: bool,
}

/// The move that the arrow keys have reached.
#[derive(Component, Default)]
pub(super) struct Cursor(pub(super) Option<Move>);

#[derive(SystemParam)]
pub(crate) struct TableView<'w, 's> {
    pub(super) stage: Option<Res<'w, Stage>>,
    pub(super) verdict: Res<'w, Verdict>,
    pub(super) last_change: Res<'w, LastChange>,
    pub(super) cursors: Query<'w, 's, &'static mut Cursor>,
    pub(super) boards: Query<'w, 's, (&'static Sketch, &'static mut Zoom)>,
    pub(super) digraphs: Query<'w, 's, &'static super::token::Map>,
    pub(super) edges: Query<'w, 's, (&'static Edge, &'static Colour, &'static Since)>,
    pub(super) vertices: Query<'w, 's, (&'static Vertex, &'static Colour)>,
    pub(super) matches: Query<'w, 's, (&'static Matchstick, &'static Taken, &'static Since)>,
}

fn furnish_tables(mut commands: Commands, tables: Query<(Entity, &Table), Added<Table>>) {
    for (entity, table) in &tables {
        let mut entity = commands.entity(entity);
        entity.insert(Cursor::default());
        match &table.start {
            GameState::Switching(position) => {
                _ = entity.insert((Sketch::new(position.board()), Zoom::default()))
            }
            GameState::Digraph(_) => {
                _ = super::token::Map::new(&table.start).map(|map| entity.insert(map))
            }
            GameState::Nim(_) => {}
        }
    }
}

impl TableView<'_, '_> {
    pub(crate) fn id() -> egui::Id {
        egui::Id::new("table")
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, rect: egui::Rect, marks: &Marks) -> Option<Move> {
        let sense = if marks.steered {
            Sense::click_and_drag()
        } else {
            Sense::CLICK | Sense::DRAG
        };
        let response = ui.interact(rect, Self::id(), sense);
        if marks.steered {
            hold_focus(ui, &response);
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        }
        let mut cursor = self.cursors.single().ok()?.0;
        let choice = match self.stage.as_ref()?.state {
            GameState::Switching(_) => self.show_board(ui, &response, marks, &mut cursor),
            GameState::Nim(_) => self.show_matches(ui, &response, marks, &mut cursor),
            GameState::Digraph(_) => self.show_digraph(ui, &response, marks, &mut cursor),
        };
        self.cursors.single_mut().ok()?.0 = cursor;
        let state = &self.stage.as_ref()?.state;
        let name = cursor.map_or(text::msg!("table"), |it| {
            text::msg!("table-at", choice = spell_move(state, it))
        });
        announce(&response, WidgetType::Other, &name);
        choice.filter(|_| marks.playable)
    }
}

/// Whether the arrow keys are steering the table.
pub(crate) fn is_steering(ui: &Ui, response: &Response) -> bool {
    ui.keyboard_in_use() && ui.memory(|memory| memory.has_focus(response.id))
}

/// Whether Enter or Space was pressed on it.
pub(crate) fn confirmed(ui: &Ui, response: &Response) -> bool {
    is_steering(ui, response)
        && ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space))
}

/// Where the button came up, which in a slow frame is not where the pointer is by now.
pub(crate) fn click_point(ui: &Ui, response: &Response) -> Option<egui::Pos2> {
    let release = |event: &egui::Event| match event {
        egui::Event::PointerButton {
            pos,
            pressed: false,
            ..
        } => Some(*pos),
        _ => None,
    };
    let clicked = response.clicked_by(egui::PointerButton::Primary);
    clicked.then(|| ui.input(|input| input.events.iter().find_map(release)))?
}
