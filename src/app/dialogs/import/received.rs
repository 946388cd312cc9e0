//! Says which sets and returns have come.

use bevy_egui::egui::Ui;

use crate::app::requests::Received;
use crate::app::screens::set_title;
use crate::app::theme::{Button, Type, label};

use shannon_core::text::msg;

/// Whether it is to be filed.
pub(super) fn offer(ui: &mut Ui, received: &Received) -> bool {
    let (holds, action) = match (&received.sets[..], received.returns.len()) {
        ([set], 0) => (
            msg!(
                "post-set",
                title = set_title(set),
                count = set.levels().len()
            ),
            "open-set",
        ),
        (sets, 0) => (msg!("post-sets", count = sets.len()), "open-set"),
        (_, count) => (msg!("post-returns", count = count), "mark-returns"),
    };
    label(ui, Type::Strong, &holds);
    for cause in &received.refused {
        label(ui, Type::Body, &msg!("post-refused", cause = cause.clone()));
    }
    Button::new(msg!(action)).primary().show(ui)
}
