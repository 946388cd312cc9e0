//! The game in its window: the only place that names Bevy or egui.

mod board;
mod data;
mod desktop;
mod dialogs;
mod digraph;
mod input;
mod navigation;
mod nim;
mod notices;
mod platform;
mod play;
mod requests;
mod screens;
mod sound;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod thumbnail;
mod words;

use std::process::ExitCode;
use std::sync::Arc;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::session::{Launch, Origin};
use crate::store::Folder;
use crate::work::{Rng, now_millis};
use data::Seeds;
use navigation::OpenReplay;
use play::Start;

pub(crate) fn run(launch: Launch) -> ExitCode {
    let mut app = App::new();
    data::open(&mut app, Arc::new(Folder::usual()));
    app.add_plugins((desktop::plugin, game, drawing));
    open(&mut app, launch);
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

/// Everything from input to the pieces. It needs no window, and draws nothing.
fn game(app: &mut App) {
    // The systems are many and short, so handing them to threads costs more than it saves.
    app.edit_schedule(Update, |it| {
        _ = it.set_executor(SingleThreadedExecutor::new())
    });
    app.add_plugins((
        platform::plugin,
        navigation::plugin,
        notices::plugin,
        data::plugin,
        input::plugin,
        table::plugin,
        play::plugin,
        board::plugin,
        nim::plugin,
        digraph::plugin,
    ));
}

fn drawing(app: &mut App) {
    app.init_schedule(EguiPrimaryContextPass)
        .edit_schedule(EguiPrimaryContextPass, |it| {
            _ = it.set_executor(SingleThreadedExecutor::new())
        });
    app.add_plugins((
        theme::plugin,
        table::drawing,
        board::drawing,
        nim::drawing,
        digraph::drawing,
        screens::plugin,
        dialogs::plugin,
    ));
}

fn open(app: &mut App, launch: Launch) {
    let world = app.world_mut();
    world.insert_resource(Seeds(Rng::new(now_millis())));
    match launch {
        Launch::Title => {}
        Launch::Play {
            session,
            seed,
            record,
        } => {
            if let Some(seed) = seed {
                world.insert_resource(Seeds(Rng::new(seed)));
            }
            let origin = Origin::of(&session);
            world.trigger(Start {
                record_file: record,
                ..Start::new(session, origin)
            });
        }
        Launch::Replay(session) => world.trigger(OpenReplay::new(session, Origin::Elsewhere)),
    }
    world.flush();
}
