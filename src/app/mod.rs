//! The game in its window: the only place that names Bevy or egui.

mod dialogs;
mod egui_repairs;
mod gui;
mod icon;
mod job;
mod play;
mod screen;
mod screens;
mod services;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod window;
mod words;

use std::process::ExitCode;

use bevy::prelude::*;

use crate::session::{Launch, Origin};
use crate::store::Store;
use crate::work::Rng;
use crate::work::now_millis;
use gui::Open;
use play::{Intent, Start};
use screen::Screen;

pub(crate) fn run(launch: Launch) -> ExitCode {
    let mut app = App::new();
    app.add_plugins(window::plugin);
    assemble(&mut app, Store::open(Store::usual_folder()), launch);
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

/// Everything but the window itself.
fn assemble(app: &mut App, store: Store, launch: Launch) {
    let seed = match &launch {
        Launch::Play {
            seed: Some(seed), ..
        } => *seed,
        _ => now_millis(),
    };
    app.insert_resource(services::Data(store))
        .insert_resource(services::Seeds(Rng::new(seed)))
        .init_resource::<gui::Canvas>()
        .add_plugins((
            screen::plugin,
            services::plugin,
            play::plugin,
            view::plugin,
            gui::plugin,
            screens::plugin,
            dialogs::plugin,
        ));
    let world = app.world_mut();
    match launch {
        Launch::Title => {}
        Launch::Play {
            session, record, ..
        } => {
            let origin = Origin::of(&session);
            world.write_message(Intent::Begin(Box::new(Start {
                record_file: record,
                ..Start::new(session, origin)
            })));
            world.resource_mut::<NextState<Screen>>().set(Screen::Play);
        }
        Launch::Replay(session) => {
            world.write_message(Open::Replay {
                session: Box::new(session),
                origin: Origin::Elsewhere,
                at_turning_point: false,
                stored_as: None,
            });
        }
    }
}
