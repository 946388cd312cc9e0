//! Handing a set in: a name, and then one link.

use bevy::prelude::*;

use super::Desk;
use crate::app::data::Data;
use crate::app::navigation::{Dialog, ShareParcel, Show};
use crate::app::theme::{Button, Surface, Type, dialog, hold_focus, label, size, text_field};
use shannon_core::share::Parcel;
use shannon_core::text::msg;

pub(super) fn ask_for_name(
    mut commands: Commands,
    surface: Res<Surface>,
    desk: Res<Desk>,
    mut data: ResMut<Data>,
) {
    let Some(binder) = &desk.binder else {
        return;
    };
    let mut name = data.settings().own_name.clone();
    let dismissed = dialog(&surface, &msg!("hand-in"), size::DIALOG, |ui| {
        let count = binder.set.levels().len();
        label(
            ui,
            Type::Strong,
            &msg!("set-solved", solved = binder.solved(), count = count),
        );
        label(ui, Type::Note, &msg!("hand-in-help"));
        let field = text_field(ui, &msg!("your-name"), &mut name);
        hold_focus(ui, &field);
        let returned = binder.hand_in(&name);
        if let Some(cause) = returned.as_ref().err().filter(|_| !name.trim().is_empty()) {
            label(ui, Type::Note, &msg!("cannot-do", cause = cause.clone()));
        }
        if Button::new(msg!("make-link"))
            .filled(true)
            .enabled(returned.is_ok())
            .show(ui)
            && let Ok(returned) = returned
        {
            commands.trigger(ShareParcel(Parcel::Return(returned)));
        }
    });
    data.change_settings(|settings| settings.own_name = name);
    if dismissed {
        commands.trigger(Show(Dialog::Closed));
    }
}
