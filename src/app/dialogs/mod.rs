//! Dialogs that open over any screen, and notices.

mod anywhere;
pub(crate) mod book;
mod how_to_play;
mod import;
mod invite;
mod keys;
mod notices;
mod settings;
mod share;

use bevy::prelude::*;

use super::navigation::Dialog;
use super::theme::DrawSet;
use crate::app::platform::EguiPrimaryContextPass;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        import::plugin,
        invite::plugin,
        share::plugin,
        notices::plugin,
    ))
    .add_systems(
        EguiPrimaryContextPass,
        (
            (anywhere::read_keys, anywhere::catch_paste),
            (
                settings::draw.run_if(in_state(Dialog::Settings)),
                how_to_play::draw.run_if(in_state(Dialog::HowToPlay)),
                book::draw.run_if(in_state(Dialog::Book)),
                keys::draw.run_if(in_state(Dialog::Keys)),
                share::draw.run_if(in_state(Dialog::Share)),
                import::draw.run_if(in_state(Dialog::Import)),
                invite::draw.run_if(in_state(Dialog::Invite)),
            ),
        )
            .chain()
            .in_set(DrawSet::Dialog),
    );
}
