//! Draws the pieces, from the bottom up. These systems only read.

mod easel;
mod ending;
mod labels;
mod marks;
mod pieces;
mod proof;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::table::showing;
use crate::app::theme::DrawSet;
use crate::rules::Kind;

pub(crate) use easel::Easel;
pub(crate) use proof::draw_trees;

/// Where a screen can add drawing of its own.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BoardLayer {
    Ground,
    Beneath,
    Pieces,
    Above,
}

pub(in crate::app) fn plugin(app: &mut App) {
    use BoardLayer::*;
    let layers = (Ground, Beneath, Pieces, Above)
        .chain()
        .in_set(DrawSet::Table)
        .run_if(showing(Kind::Switching));
    let beneath = (
        marks::last_move,
        ending::line_or_cut,
        proof::islands,
        proof::trees,
        marks::hints,
        marks::path,
        marks::preview,
    );
    let pieces = (
        pieces::edges,
        marks::previewed_cut,
        proof::exchange_moves,
        marks::currents,
        pieces::vertices,
        ending::pulse,
        pieces::terminals,
    );
    let above = (
        labels::vertex_names,
        labels::edge_numbers,
        marks::badges,
        proof::exchange_captions,
        labels::typed_number,
    );
    app.configure_sets(EguiPrimaryContextPass, layers)
        .add_systems(
            EguiPrimaryContextPass,
            (
                beneath.chain().in_set(Beneath),
                pieces.chain().in_set(Pieces),
                above.chain().in_set(Above),
            ),
        );
}
