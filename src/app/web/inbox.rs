//! What the page tells the game. It waits here for the next frame.

use std::cell::RefCell;

use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::mirror::{Controls, Handled};
use super::storage::{BrowserStorage, error_named};
use crate::app::address::{GoBack, OpenAddress};
use crate::app::data::{Data, DataIntent};
use crate::app::input::InputSet;
use crate::app::navigation::{Import, Screen};
use crate::app::notices::Notices;
use crate::app::platform::{EguiInput, RequestRedraw, SystemLook, wake};
use crate::app::play::Intent;
use crate::app::theme::Surface;
use shannon_core::encoding::limits::{MAX_FILE_BYTES, too_large};
use shannon_core::requests::{Bytes, Source};
use shannon_core::storage::Storage;
use shannon_core::store::WriteResult;
use shannon_core::text::msg;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_inbox.before(InputSet::Filter));
}

/// `PageEvent` in `web/src/game.js` is its twin.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PageEvent {
    Input(Input),
    SystemLook {
        dark: bool,
        reduced_motion: bool,
    },
    Open {
        fragment: String,
        bookmark: Option<String>,
    },
    Back(usize),
    Pasted(String),
    /// A text did not reach the clipboard or the share sheet.
    NotGiven,
    FileTooLarge,
    FileUnreadable(String),
    #[serde(skip)]
    File(Source),
    /// By another tab.
    StorageChanged,
    /// A file, and a text of another tab's that this one has written over.
    Displaced(String, String),
    /// With the name of the error.
    StorageFailed(String),
    FullScreen(bool),
    Handled(Handled),
}

thread_local! {
    static INBOX: RefCell<Vec<PageEvent>> = RefCell::default();
}

fn deliver(event: PageEvent) {
    INBOX.with_borrow_mut(|inbox| inbox.push(event));
    wake();
}

/// Takes one event, as JSON.
#[wasm_bindgen]
pub fn receive(event: &str) -> Result<(), JsError> {
    deliver(serde_json::from_str(event)?);
    Ok(())
}

/// Takes a file that was chosen, dropped or pasted.
#[wasm_bindgen(js_name = receiveFile)]
pub fn receive_file(name: &str, bytes: Vec<u8>) {
    deliver(PageEvent::File(Source::Handed(
        name.into(),
        Bytes(bytes.into()),
    )));
}

/// In bytes. A larger file is refused unread.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> usize {
    MAX_FILE_BYTES
}

fn read_inbox(
    mut commands: Commands,
    mut input: Single<&mut EguiInput>,
    mut data: ResMut<Data>,
    (screen, surface): (Res<State<Screen>>, Res<Surface>),
    (mut notices, mut system): (ResMut<Notices>, ResMut<SystemLook>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut controls: Controls,
) {
    let mut files = Vec::new();
    for event in INBOX.take() {
        if !matches!(event, PageEvent::Input(_)) {
            redraw.write(RequestRedraw);
        }
        match event {
            PageEvent::Input(raw) => input.events.extend(raw.events(surface.zoom_factor())),
            PageEvent::SystemLook {
                dark,
                reduced_motion,
            } => {
                (system.dark, system.reduced_motion) = (dark, reduced_motion);
            }
            PageEvent::Open { fragment, bookmark } => {
                commands.trigger(OpenAddress { fragment, bookmark });
            }
            PageEvent::Back(steps) => commands.trigger(GoBack { steps }),
            PageEvent::Pasted(text) => commands.trigger(Import(Source::Text(text))),
            PageEvent::NotGiven => {
                notices.remark(msg!("not-given"));
                if **screen == Screen::Play {
                    commands.write_message(Intent::NoteSent(false));
                }
            }
            PageEvent::FileTooLarge => notices.warn(msg!("cannot-open", cause = too_large())),
            PageEvent::FileUnreadable(cause) => {
                let cause = msg!("file-unreadable", cause = cause);
                notices.warn(msg!("cannot-open", cause = cause));
            }
            PageEvent::File(source) => files.push(source),
            PageEvent::StorageChanged => commands.trigger(DataIntent::CatchUp),
            PageEvent::Displaced(file, text) => data.take_displaced(&file, &text),
            PageEvent::StorageFailed(name) => {
                let notice = BrowserStorage.cannot_save(&error_named(&name));
                data.take_write_result(WriteResult::CannotSave(notice));
            }
            PageEvent::FullScreen(is_on) => {
                data.change_settings(|settings| settings.full_screen = is_on);
            }
            PageEvent::Handled(handled) => input.events.extend(controls.handle(handled)),
        }
    }
    if let Some(source) = Source::of_files(files) {
        commands.trigger(Import(source));
    }
}
