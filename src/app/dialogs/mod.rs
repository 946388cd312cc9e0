//! Dialogs that open over any screen, and notices.

mod files;
mod help;
mod import;
mod notices;
mod settings;
mod share;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        settings::plugin,
        help::plugin,
        share::plugin,
        import::plugin,
        notices::plugin,
    ));
}
