//! Lays the board out in the background, since a large one takes seconds on a phone.

use bevy::prelude::*;

use super::editing::{Editing, FitView};
use crate::app::board::BoardSet;
use crate::app::navigation::Screen;
use crate::app::platform::Memo;
use shannon_core::editor::Draft;
use shannon_core::requests::LayOut;

pub(super) fn plugin(app: &mut App) {
    let arrange = arrange.run_if(resource_exists::<Arranging>);
    app.add_systems(Update, arrange.in_set(BoardSet::Turn))
        .add_systems(OnExit(Screen::Editor), |mut commands: Commands| {
            commands.remove_resource::<Arranging>()
        });
}

/// It is there from the player's request until the layout is done.
#[derive(Resource, Default)]
pub(super) struct Arranging(Memo<LayOut>);

fn arrange(mut commands: Commands, mut arranging: ResMut<Arranging>, mut editing: ResMut<Editing>) {
    let document = &mut editing.document;
    if !document.edit(Draft::lay_out_in_tiers) {
        let request = LayOut(document.draft().network().clone());
        let Some(points) = arranging.0.ask(request) else {
            return;
        };
        document.edit(|draft| draft.lay_out(points.clone()));
    }
    commands.trigger(FitView);
    commands.remove_resource::<Arranging>();
}
