//! What screens may ask of Nim.

use bevy::prelude::App;
use egui::{Rect, Ui};

use super::layout::MatchLayout;
use super::{controls, draw, pick, pieces};
use crate::app::games::{GameView, RulesPage, StillPicture};
use shannon_core::games::nim::{Heaps, Last, Take};
use shannon_core::games::{GameState, Move};
use shannon_core::level::{Level, SavedGame};
use shannon_core::text::{Message, msg};

pub(crate) struct NimView;

impl GameView for NimView {
    fn add_pieces(&self, app: &mut App) {
        app.add_plugins((pick::plugin, pieces::plugin));
    }

    fn add_drawing(&self, app: &mut App) {
        app.add_plugins((draw::plugin, controls::plugin));
    }

    fn still_picture(&self, start: &GameState, state: &GameState) -> Option<Box<dyn StillPicture>> {
        Some(Box::new(Matches {
            full: start.nim()?.sizes().to_vec(),
            left: state.nim()?.sizes().to_vec(),
        }))
    }

    fn rules(&self) -> &'static RulesPage {
        &RulesPage {
            title: "how-nim",
            steps: || {
                [
                    ("how-take", nine_less(2)),
                    ("how-last", nine_less(8)),
                    ("how-backwards", nine_less(4)),
                ]
            },
            advice: "how-nim-advice",
        }
    }

    fn has_theory_views(&self) -> bool {
        true
    }

    /// With one heap, what is left matters more than what was taken.
    fn listed_move(&self, start: &GameState, earlier: &[Move], choice: Move) -> Message {
        let Some((&[full], take)) = start.nim().map(Heaps::sizes).zip(choice.take()) else {
            return start.move_words(choice);
        };
        let taken: u32 = earlier
            .iter()
            .filter_map(|it| it.take())
            .map(|it| it.count)
            .sum();
        msg!(
            "move-take-left",
            count = take.count,
            left = full - taken - take.count
        )
    }
}

fn nine_less(count: u32) -> Option<SavedGame> {
    let nine = Heaps::new(vec![9], None, Last::Loses).ok()?;
    Some(SavedGame {
        moves: vec![Move::Take(Take { heap: 0, count })],
        ..Level::new("", nine.into()).into()
    })
}

struct Matches {
    full: Vec<u32>,
    left: Vec<u32>,
}

impl StillPicture for Matches {
    fn draw(&self, ui: &Ui, rect: Rect, faded: bool) {
        let layout = MatchLayout::new(&self.full, rect);
        for (heap, (&size, &left)) in (0..).zip(self.full.iter().zip(&self.left)) {
            for index in 0..size {
                let presence = if faded || index >= left { 0.35 } else { 1.0 };
                layout.draw(ui.painter(), heap, index, 0.0, presence);
            }
        }
    }
}
