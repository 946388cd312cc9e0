//! What a level switches on to make its point: its lesson, the tutorial, the proof, a choice of side.

use bevy_egui::egui::{Align2, Rect, Ui};

use crate::app::gui::Gui;
use crate::app::job::Memo;
use crate::app::play::{Intent, Playing};
use crate::app::theme::hold_focus;
use crate::app::theme::{Button, Themed, Type, card_with_rim, label, paint_text, size};
use crate::app::view::Marks;
use crate::level::Aid;
use crate::rules::switching::Position;
use crate::rules::{Game, Move, Side};
use crate::session::Session;
use crate::solver::switching::{Explanation, explain, winning_moves};
use crate::text::msg;

/// The three views would spoil a level that is not won yet, but a teacher needs them.
pub(super) fn theory_is_earned(gui: &Gui, session: &Session) -> bool {
    let won = |entry| gui.data.progress().is_won(entry);
    gui.data.settings().unlock_everything || session.entry().is_none_or(won)
}

pub(super) fn side_choice(ui: &mut Ui, gui: &mut Gui, playing: &Playing) {
    if playing.is_choosing_side() {
        card_with_rim(ui, ui.palette().ink, |ui| {
            ui.spacing_mut().item_spacing.y = size::GAP;
            label(ui, Type::Heading, &msg!("choose-side"));
            let first = playing.session().state().to_move();
            for (key, side) in [("choose-first", first), ("choose-second", first.other())] {
                let response = Button::new(msg!(key)).response(ui);
                hold_focus(ui, &response);
                response.clicked().then(|| gui.ask(Intent::TakeSide(side)));
            }
        });
    }
}

#[derive(Default)]
pub(super) struct Guide {
    suggestion: Memo<Position, Vec<Move>>,
    explanation: Memo<Position, Explanation>,
    /// As last shown, so that a network keeps its colour from move to move.
    proof: Option<Explanation>,
}

impl Guide {
    pub(super) fn mark<'a>(
        &'a mut self,
        ui: &Ui,
        room: &mut Rect,
        playing: &Playing,
        marks: &mut Marks<'a>,
    ) {
        let session = playing.session();
        let (aids, over) = (&session.level().aids, session.outcome().is_some());
        let Some((position, human)) = session.state().position().zip(session.lone_human()) else {
            return;
        };
        if aids.contains(&Aid::Proof) && !over {
            // On the player's turn the proof is the one that has just been attacked: mending it is the exercise.
            let attacked = session
                .moves()
                .len()
                .checked_sub(1)
                .filter(|_| position.to_move() == human);
            let before = attacked.map(|count| session.game().state_after(count));
            let proved = before
                .as_ref()
                .and_then(|it| it.position())
                .unwrap_or(position);
            if let Some(fresh) = self
                .explanation
                .get(proved, |position, _| explain(position, None))
            {
                self.proof = Some(in_the_colours_of(self.proof.as_ref(), fresh.clone()));
            }
            marks.proof = self.proof.as_ref().filter(|proof| proof.winner == human);
        }
        if aids.contains(&Aid::Tutorial) {
            let foot;
            (*room, foot) = room.split_top_bottom_at_y(room.bottom() - size::BUTTON);
            let step = match session.last_human_move() {
                _ if over => return,
                None => "tutorial-click",
                Some(_) if position.to_move() != human => "tutorial-wait",
                Some(_) => "tutorial-go-on",
            };
            let at = (foot.center_top(), Align2::CENTER_TOP);
            paint_text(
                ui,
                at,
                foot.width(),
                Type::Heading,
                ui.palette().ink,
                &ui.say(&msg!(step)),
            );
            if step == "tutorial-click" && human == Side::Red {
                let first = |position: &Position, _: &_| {
                    winning_moves(position)
                        .into_iter()
                        .take(1)
                        .map(Move::Edge)
                        .collect()
                };
                marks.region = self
                    .suggestion
                    .get(position, first)
                    .map_or(&[], Vec::as_slice);
            }
        }
    }
}

fn in_the_colours_of(former: Option<&Explanation>, mut proof: Explanation) -> Explanation {
    let kept = |from: usize, to: usize| {
        former.map_or(0, |former| {
            former.sets[from]
                .iter()
                .filter(|edge| proof.sets[to].contains(edge))
                .count()
        })
    };
    if kept(0, 1) + kept(1, 0) > kept(0, 0) + kept(1, 1) {
        proof.swap_sets();
    }
    proof
}
