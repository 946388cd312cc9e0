//! Walks through a proof's numbered steps, one at a time.

use bevy_egui::egui::{Align2, Key, Rect, Ui, Vec2, vec2};

use crate::app::games::switching::ShownProof;
use crate::app::theme::{Button, Themed, Type, centred_text, pane, size};
use shannon_core::games::Kind;
use shannon_core::games::switching::solver::{Picture, Step};
use shannon_core::text::{Message, msg};

#[derive(Default)]
pub(super) struct Walk {
    steps: Vec<Step>,
    /// Whether the steps alone decide the game.
    is_complete: bool,
    /// The number of the current step. At 0 the whole proof is on show.
    at: usize,
}

impl Walk {
    /// Takes the proof that is on show, and leaves of it what has been reached.
    pub(super) fn follow(&mut self, shown: &mut ShownProof) {
        let proof = shown.picture.as_mut().filter(|_| shown.answers);
        let steps = proof.as_ref().map_or(&[][..], |it| &it.steps);
        if self.steps != steps {
            (self.steps, self.at) = (steps.to_vec(), 0);
        }
        let Some(proof) = proof.filter(|_| self.at > 0) else {
            return;
        };
        self.is_complete = proof.reason.as_ref().is_some_and(|it| it.folds());
        let mut reached = Picture::default();
        (reached.opening, reached.steps) = (proof.opening, self.steps[..self.at].to_vec());
        *proof = reached;
    }

    pub(super) fn has_steps(&self) -> bool {
        self.steps.len() > 1
    }

    /// Of the current step.
    pub(super) fn words(&self) -> Option<Message> {
        let side = Kind::Switching.side_name(self.steps.get(self.at.checked_sub(1)?)?.side());
        let is_last = self.is_complete && self.at == self.steps.len();
        let which = if is_last { "last" } else { "step" };
        Some(msg!(format!("walk-{side}-{which}"), number = self.at))
    }

    /// Past either end it comes back to the whole proof.
    pub(super) fn show(&mut self, ui: &mut Ui, line: Rect) {
        let count = self.steps.len();
        let words = match self.at {
            0 => msg!("walk-all", count = count),
            at => msg!("walk-at", number = at, count = count),
        };
        let middle = line.shrink2(vec2(size::CONTROL, 0.0));
        centred_text(ui, middle, Type::Tag, &ui.say(&words));
        for (side, name, key, forwards) in [
            (Align2::LEFT_CENTER, "back", Key::Comma, count),
            (Align2::RIGHT_CENTER, "on", Key::Period, 1),
        ] {
            let square = side.align_size_within_rect(Vec2::splat(size::CONTROL), line);
            let button =
                Button::new(msg!(format!("walk-{name}"))).symbol(msg!(format!("symbol-{name}")));
            let place = &mut pane(ui, ("walk", name), square);
            if button.key(key).repeating().show(place) {
                self.at = (self.at + forwards) % (count + 1);
                ui.ctx().request_repaint();
            }
        }
    }
}
