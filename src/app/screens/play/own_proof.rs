//! The player's own marks on the board, and the card that says when they prove the win.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui, vec2};

use super::result;
use crate::app::board::{Mark, MarkSource, MarkWriter};
use crate::app::games::switching::ShownProof;
use crate::app::play::{Intent, Playing};
use crate::app::theme::{
    Button, Themed, Type, card_with_rim, label, paint_seal, pane, row, size, stamping,
};
use shannon_core::games::Kind;
use shannon_core::games::switching::solver::Flaw;
use shannon_core::level::Aspect;
use shannon_core::level::goal::Goal;
use shannon_core::session::{MarkResult, Tool, ToolAction};
use shannon_core::text::msg;

const SEAL: f32 = 15.0;

/// `None` while there are no marks, and no pencil to make them with.
pub(super) fn shown(playing: &Playing) -> Option<ShownProof> {
    let session = playing.session();
    let has_pencil = matches!(session.tool_state().tool(), Tool::Pencil(_));
    let picture = playing
        .picture()
        .filter(|_| has_pencil || !session.marks().is_empty())?;
    // Mending is the exercise where two trees are to be held.
    let hides_opening = session.goal() == Some(Goal::TwoTrees) && !playing.is_playing_out();
    Some(ShownProof {
        aspect: session.aspect(),
        picture: Some(if hides_opening {
            picture.without_opening()
        } else {
            picture.clone()
        }),
        on_cells: session.aspect() == Aspect::Wall,
        answers: false,
        counts_pieces: has_pencil,
        trees_must_span: session.question() == Some(Goal::TwoTrees),
    })
}

/// The first edge of a pair, or a wrong pair and what is wrong with it.
pub(super) fn mark_guess(playing: Res<Playing>, mut marks: MarkWriter) {
    let session = playing.session();
    let mut guess = Vec::from_iter(session.tool_state().held().map(Mark::Held));
    if let Some(MarkResult::Wrong(edges, flaw)) = playing.mark_result() {
        guess.extend(edges.map(Mark::Shaken));
        match flaw {
            Flaw::Path { way, .. } | Flaw::Ring { way, .. } => {
                guess.extend(way.iter().copied().map(Mark::OnPath))
            }
            Flaw::Inside(edge) | Flaw::NotFree(edge) => guess.push(Mark::OnPath(*edge)),
            Flaw::Decided | Flaw::SameEdge => {}
        }
    }
    if session.is_finished() {
        guess.clear();
    }
    marks.set(MarkSource::Tool, guess);
}

pub(super) fn card(ui: &mut Ui, commands: &mut Commands, playing: &Playing, since: f64) {
    let proof = playing.own_proof();
    let Some(side) = proof.and_then(|it| it.verdict) else {
        return;
    };
    let explanation = match proof.and_then(|it| it.breach) {
        Some((tree, _)) => msg!(
            format!("remark-{}-breach", Kind::Switching.side_name(side)),
            colour = tree.name()
        ),
        None => msg!("proved-answers"),
    };
    card_with_rim(ui, ui.palette().side(Kind::Switching, side), |ui| {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 2.0 * SEAL));
        let words = line.with_min_x(line.left() + 2.0 * SEAL + size::GAP);
        let heading = &mut pane(ui, "proved", words.shrink2(vec2(0.0, 3.0)));
        label(heading, Type::Heading, &msg!("proved"));
        let (painter, swell) = stamping(ui, ui.animation(since, size::STAMP_SECONDS));
        let wax = result::wax(ui, playing.session());
        let centre = line.left_center() + vec2(SEAL, 0.0);
        paint_seal(&painter, centre, SEAL * swell, Some(wax));
        if ui.is_roomy() {
            label(ui, Type::Body, &explanation);
        }
        let [out, by_hand] = &mut row(ui);
        let is_playing_out = playing.is_playing_out();
        let play_out = Button::new(msg!("play-out")).filled(true).key(Key::O);
        if play_out.enabled(!is_playing_out).show(out) {
            commands.write_message(Intent::PlayOut);
        }
        let can_take_over = is_playing_out || playing.session().tool_state().tool() != Tool::Move;
        if Button::new(msg!("play-by-hand"))
            .enabled(can_take_over)
            .show(by_hand)
        {
            commands.write_message(Intent::ToolAction(ToolAction::Take(Tool::Move)));
        }
    });
}
