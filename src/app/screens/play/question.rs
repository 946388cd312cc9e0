//! The panel of a puzzle that is not over: the three answers to who wins, and holding two trees.

use bevy::prelude::Commands;
use bevy_egui::egui::{Key, Ui};

use crate::app::play::{Intent, Playing};
use crate::app::theme::{Button, Themed, Type, card, card_with_rim, label, row};
use shannon_core::games::switching::solver::Class;
use shannon_core::level::goal::Goal;
use shannon_core::session::Answer;
use shannon_core::text::msg;

/// After this many mends the idea has been shown, and the rest may be left to the trees.
const MENDS_TO_SHOW: usize = 3;

pub(super) fn panel(ui: &mut Ui, commands: &mut Commands, playing: &Playing) {
    match playing.session().question() {
        Some(goal) => {
            if ui.is_roomy() {
                card(ui, |ui| {
                    label(ui, Type::Body, &msg!(format!("how-{}", goal.name())));
                });
            }
            if goal == Goal::WhoWins {
                offer_classes(ui, commands);
            }
        }
        None if playing.own_proof().is_some() => offer_to_play_out(ui, commands, playing),
        None => {}
    }
}

fn offer_classes(ui: &mut Ui, commands: &mut Commands) {
    let mut offer = |ui: &mut Ui, class: Class| {
        let words = msg!(format!("answer-{}", class.name()));
        if Button::new(words).filled(true).show(ui) {
            commands.write_message(Intent::Answer(Answer::Class(class)));
        }
    };
    let classes = [Class::Red, Class::First, Class::Green];
    if ui.is_roomy() {
        classes.into_iter().for_each(|class| offer(ui, class));
    } else {
        for (class, mut ui) in classes.into_iter().zip(row::<3>(ui)) {
            offer(&mut ui, class);
        }
    }
}

fn offer_to_play_out(ui: &mut Ui, commands: &mut Commands, playing: &Playing) {
    card_with_rim(ui, ui.palette().red, |ui| {
        let mends = playing.session().moves().len() / 2;
        if ui.is_roomy() || mends < MENDS_TO_SHOW {
            label(ui, Type::Heading, &msg!("trees-whole"));
            label(ui, Type::Body, &msg!("trees-hold"));
        }
        let play_out = Button::new(msg!("play-out")).filled(true).key(Key::O);
        if mends >= MENDS_TO_SHOW && play_out.enabled(!playing.is_playing_out()).show(ui) {
            commands.write_message(Intent::PlayOut);
        }
    });
}
