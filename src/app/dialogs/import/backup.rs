//! Says what a backup holds, before it is restored.

use egui::Ui;

use crate::app::theme::{Button, Type, label};
use shannon_core::store::Backup;
use shannon_core::text::msg;

/// Whether it is to be restored.
pub(super) fn offer(ui: &mut Ui, backup: &Backup) -> bool {
    let [games, levels, sets, friends] = backup.counts();
    let contents = msg!(
        "backup-holds",
        stars = backup.stars,
        games = games,
        levels = levels
    );
    label(ui, Type::Strong, &contents);
    if sets + friends > 0 {
        let more = msg!("backup-sets", sets = sets, friends = friends);
        label(ui, Type::Body, &more);
    }
    if backup.is_partial() {
        label(ui, Type::Strong, &msg!("backup-partial"));
    }
    label(ui, Type::Body, &msg!("backup-merges"));
    if backup.unreadable > 0 {
        let notice = msg!("backup-unreadable", count = backup.unreadable);
        label(ui, Type::Note, &notice);
    }
    Button::new(msg!("backup-restore")).primary().show(ui)
}
