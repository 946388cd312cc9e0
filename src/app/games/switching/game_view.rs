//! What screens may ask of the switching game.

use bevy::prelude::App;

use super::Sketch;
use crate::app::games::{GameView, RulesPage, StillPicture};
use shannon_core::encoding::error::shortened_to;
use shannon_core::games::{GameState, Kind, Move, Outcome, Rules};
use shannon_core::level::SavedGame;
use shannon_core::text::{Message, msg};

const STEPS: [(&str, &str); 3] = [
    (
        "how-turns",
        include_str!("../../../../assets/boards/turns.ron"),
    ),
    (
        "how-red",
        include_str!("../../../../assets/boards/red-wins.ron"),
    ),
    (
        "how-green",
        include_str!("../../../../assets/boards/green-wins.ron"),
    ),
];

pub(crate) struct SwitchingView;

impl GameView for SwitchingView {
    fn add_pieces(&self, app: &mut App) {
        app.add_plugins(super::plugin);
    }

    fn add_drawing(&self, app: &mut App) {
        app.add_plugins(super::draw::plugin);
    }

    fn still_picture(&self, _: &GameState, state: &GameState) -> Option<Box<dyn StillPicture>> {
        Some(Box::new(Sketch::new(state.switching()?)))
    }

    fn rules(&self) -> &'static RulesPage {
        &RulesPage {
            title: "how-switching",
            steps: || STEPS.map(|(key, board)| (key, SavedGame::from_ron(board).ok())),
            advice: "how-advice",
        }
    }

    fn has_theory_views(&self) -> bool {
        false
    }

    fn move_width(&self) -> f32 {
        60.0
    }

    fn how_it_ended(&self, outcome: Outcome) -> Option<Message> {
        Some(msg!(format!(
            "result-{}",
            Kind::Switching.outcome_name(outcome)
        )))
    }

    /// A position has no short name, so it goes by the move that led to it.
    fn name_in_tree(&self, state: &GameState, last: Option<Move>) -> Option<Message> {
        let Some(edge) = last.and_then(Move::edge) else {
            return Some(msg!("tree-now"));
        };
        let [from, to] = state.board()?.end_names(edge).map(|it| shortened_to(it, 8));
        let side = Kind::Switching.side_label(state.to_move().other());
        Some(msg!(
            "tree-edge",
            side = side,
            edge = edge.number(),
            from = from,
            to = to
        ))
    }
}
