//! The game in its window: the only place that names Bevy or egui.

#[cfg(any(target_family = "wasm", test))]
mod address;
mod board;
mod button_job;
mod data;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod dialogs;
mod games;
mod input;
mod navigation;
mod notices;
mod pictures;
mod platform;
mod play;
mod screens;
mod sound;
#[cfg(test)]
mod tests;
mod theme;
mod thumbnail;
#[cfg(target_family = "wasm")]
mod web;
mod words;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use data::Seeds;
use navigation::OpenReplay;
use platform::EguiPrimaryContextPass;
use play::Start;
use shannon_core::clock::now_millis;
use shannon_core::rng::Rng;
use shannon_core::session::Launch;
use shannon_core::versus::Origin;

#[cfg(not(target_family = "wasm"))]
pub(crate) fn run(launch: Launch) -> std::process::ExitCode {
    use std::process::ExitCode;
    use std::sync::Arc;

    use shannon_core::storage::Folder;

    let mut app = App::new();
    data::open(&mut app, Arc::new(Folder::usual()));
    app.add_plugins((desktop::plugin, game, drawing));
    open(&mut app, launch);
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

/// Starts the game on the page's canvas. `site` is the page's own address, for links.
#[cfg(target_family = "wasm")]
pub fn start(site: String, typeface: Vec<u8>, has_share_sheet: bool) {
    crate::content::install();
    theme::install_typeface(typeface);
    let mut app = web::app(site, has_share_sheet);
    app.add_plugins((game, drawing));
    open(&mut app, Launch::Title);
    web::run(app);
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
        board::plugin,
        play::plugin,
        games::plugin,
    ));
}

fn drawing(app: &mut App) {
    app.init_schedule(EguiPrimaryContextPass)
        .edit_schedule(EguiPrimaryContextPass, |it| {
            _ = it.set_executor(SingleThreadedExecutor::new())
        });
    app.add_plugins((
        theme::plugin,
        board::drawing,
        games::drawing,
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
