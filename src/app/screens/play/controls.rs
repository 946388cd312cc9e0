//! The buttons under the thumb, the quiet links above them, and their keys.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Key, Modifiers, Ui, vec2};

use super::advice::Advice;
use super::overlays::{Overlays, offers_currents};
use super::{Game, lives, tools};
use crate::app::data::DataIntent;
use crate::app::navigation::{Dialog, Share, Show};
use crate::app::play::{Intent, OpenStored, Playing};
use crate::app::theme::{
    Button, Form, Themed, Type, card_with_rim, hold_focus, label, pane, row, shortcut,
    shortcut_with, size,
};
use shannon_core::games::Rules as _;
use shannon_core::games::switching::EdgeId;
use shannon_core::level::Seat;
use shannon_core::session::{Session, Tool, ToolAction};
use shannon_core::text::{self, msg};

/// A finished game has its buttons on the result's card.
pub(super) fn foot_rows(form: Form, playing: &Playing, has_tools: bool) -> usize {
    let is_plain = playing.session().goal().is_none() && playing.link_game().is_none();
    match form {
        _ if playing.is_over() && is_plain => 0,
        Form::Roomy => 2,
        Form::Tall if has_tools && !playing.is_over() => 2,
        Form::Tall | Form::Short => 1,
    }
}

/// With Pair or the pencil chosen, undo and redo are about marks.
fn is_marking(session: &Session) -> bool {
    session.tool_state().tool() != Tool::Move && !session.is_finished()
}

/// They work whether or not their buttons are in sight.
pub(super) fn keys(ui: &Ui, commands: &mut Commands, session: &Session, overlays: &mut Overlays) {
    let [undo, redo] = if is_marking(session) {
        [ToolAction::Undo, ToolAction::Redo].map(Intent::ToolAction)
    } else {
        [Intent::Undo, Intent::Redo]
    };
    let command = |key| shortcut_with(ui, Modifiers::COMMAND, key);
    let redoes = shortcut_with(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    if redoes || command(Key::Y) || shortcut(ui, Key::Y) {
        commands.write_message(redo);
    }
    if command(Key::Z) || shortcut(ui, Key::U) {
        commands.write_message(undo);
    }
    if shortcut(ui, Key::L) {
        overlays.flip_paths();
    }
    if shortcut(ui, Key::C) {
        overlays.flip_currents();
    }
}

pub(super) fn buttons(ui: &mut Ui, commands: &mut Commands, game: &Game, advice: &mut Advice) {
    let (playing, session) = (&game.playing, game.playing.session());
    let [undo, help, restart] = &mut if ui.is_roomy() {
        let [undo, help] = row(ui);
        let [restart, mut menu] = row(ui);
        if Button::new(msg!("menu")).key(Key::Escape).show(&mut menu) {
            commands.trigger(Show(Dialog::Menu));
        }
        [undo, help, restart]
    } else {
        row(ui)
    };
    let (can_undo, intent) = if is_marking(session) {
        (
            session.tool_state().can_undo(),
            Intent::ToolAction(ToolAction::Undo),
        )
    } else {
        (session.last_human_move().is_some(), Intent::Undo)
    };
    if Button::new(msg!("undo"))
        .key(Key::U)
        .enabled(can_undo)
        .repeating()
        .show(undo)
    {
        commands.write_message(intent);
    }
    if session.record().seats.contains(&Seat::Human) {
        if Button::new(msg!("hint"))
            .key(Key::H)
            .enabled(playing.awaits_human() || session.question().is_some())
            .show(help)
        {
            advice.ask_for_hint(commands);
        }
    } else {
        let words = msg!(if playing.is_held() { "go-on" } else { "pause" });
        if Button::new(words).show(help) || shortcut(help, Key::Space) {
            commands.write_message(Intent::TogglePause);
        }
    }
    way_out(restart, commands, game);
}

/// Rubs out the marks, or else restarts. Where lives or a rating depend on it, there is only giving up.
fn way_out(ui: &mut Ui, commands: &mut Commands, game: &Game) {
    let session = game.playing.session();
    let is_puzzle = session.goal().is_some();
    let is_for_lives = lives::counts_in_run(&game.playing, &game.data);
    let has_marks = !session.marks().is_empty();
    let mut restarts = !is_puzzle && !is_for_lives && shortcut(ui, Key::R);
    if is_marking(session) && (has_marks || !is_puzzle) {
        if Button::new(msg!("clear-marks")).enabled(has_marks).show(ui) {
            commands.write_message(Intent::ToolAction(ToolAction::Clear));
        }
    } else if !is_puzzle && !is_for_lives {
        restarts |= Button::new(msg!("restart")).key(Key::R).show(ui);
    } else if Button::new(msg!("give-up")).show(ui) {
        if is_puzzle {
            commands.write_message(Intent::GiveUp);
        } else {
            commands.trigger(Show(Dialog::Question));
        }
    }
    if restarts {
        commands.write_message(Intent::Restart);
    }
}

/// A board keeps the line even while it is empty, so that it holds still.
pub(super) fn has_links(playing: &Playing) -> bool {
    let session = playing.session();
    session.state().board().is_some() || session.can_redo() || session.outcome().is_some()
}

pub(super) fn links(
    ui: &mut Ui,
    commands: &mut Commands,
    game: &Game,
    overlays: &mut Overlays,
    pointed: Option<EdgeId>,
) {
    let session = game.playing.session();
    if is_marking(session) {
        return tools::line(ui, commands, &game.playing, &game.tallies.0);
    }
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let line = line.shrink2(vec2((line.width() - size::DIALOG).max(0.0) / 2.0, 0.0));
    let mut link = |side: Align2, words: text::Message| {
        let size = vec2(Button::link_width(ui, &words), size::CONTROL);
        let place = &mut pane(ui, words.key(), side.align_size_within_rect(size, line));
        let mut button = Button::link(words);
        if side == Align2::LEFT_CENTER && session.can_redo() {
            button = button.repeating();
        }
        button.show(place)
    };
    if game.playing.link_game().is_some() && game.playing.is_over() {
        return;
    }
    if session.is_finished() {
        if session.goal().is_some() {
            if link(Align2::LEFT_CENTER, msg!("keep-in-my-levels")) {
                commands.trigger(DataIntent::KeepLevel(Box::new(session.to_share())));
            }
        } else if session.last_human_move().is_some() && link(Align2::LEFT_CENTER, msg!("undo")) {
            commands.write_message(Intent::Undo);
        }
        if let Some(best) = best_game(game)
            && link(Align2::CENTER_CENTER, msg!("best-game"))
        {
            commands.trigger(OpenStored(best));
        }
        if link(Align2::RIGHT_CENTER, msg!("share")) {
            commands.trigger(Share(session.to_share()));
        }
        return;
    }
    if session.can_redo()
        && game.playing.link_game().is_none()
        && link(Align2::LEFT_CENTER, msg!("redo"))
    {
        commands.write_message(Intent::Redo);
    }
    if let Some(words) = overlays.paths.words(overlays.shows_paths(session), pointed)
        && link(Align2::CENTER_CENTER, words)
    {
        overlays.flip_paths();
    }
    if offers_currents(session) && link(Align2::RIGHT_CENTER, msg!("currents")) {
        overlays.flip_currents();
    }
}

/// Of this level, where it is another than the one just played.
fn best_game(game: &Game) -> Option<String> {
    let entry = game.playing.session().entry()?;
    let best = game.data.progress().standing(&entry.id)?.best_game.clone();
    best.filter(|best| Some(best.as_str()) != game.autosave.game())
}

pub(super) fn side_choice(ui: &mut Ui, commands: &mut Commands, playing: &Playing) {
    if !playing.is_choosing_side() {
        return;
    }
    card_with_rim(ui, ui.palette().ink, |ui| {
        label(ui, Type::Heading, &msg!("choose-side"));
        let first = playing.session().state().to_move();
        let choices = [("choose-first", first), ("choose-second", first.other())];
        for ((key, side), mut ui) in choices.into_iter().zip(row::<2>(ui)) {
            let response = Button::new(msg!(key)).response(&mut ui);
            hold_focus(&ui, &response);
            if response.clicked() {
                commands.write_message(Intent::TakeSide(side));
            }
        }
    });
}
