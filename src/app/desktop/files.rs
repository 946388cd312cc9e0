//! The system's own Open and Save dialogs, and files dropped on the window.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use crate::app::navigation::Import;
use crate::app::notices::Notices;
use crate::app::platform::{ChooseFile, Queue, SaveFile};
use crate::app::theme::{Surface, Themed};
use shannon_core::requests::Source;
use shannon_core::storage::{cause_of, write_atomically};
use shannon_core::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    let work =
        |requests: Vec<FileRequest>| requests.into_iter().take(1).map(FileRequest::run).collect();
    app.insert_resource(Chooser {
        queue: Some(Queue::new(work, |_| true)),
        is_open: false,
    })
    .add_observer(choose_file)
    .add_observer(save_file)
    .add_systems(PreUpdate, (read_choices, import_dropped_files));
}

#[derive(Resource)]
struct Chooser {
    queue: Option<Queue<FileRequest, Choice>>,
    is_open: bool,
}

struct FileRequest {
    title: String,
    /// Without one, a file is to be opened.
    saving: Option<SaveFile>,
}

enum Choice {
    Open(Vec<Source>),
    Saved(text::Message),
    Failed(text::Message),
    Cancelled,
}

impl Chooser {
    fn ask(&mut self, title: String, saving: Option<SaveFile>) {
        if let Some(queue) = self.queue.as_ref().filter(|_| !self.is_open) {
            queue.push(vec![FileRequest { title, saving }]);
            self.is_open = true;
        }
    }
}

/// Quitting does not wait for a dialog that is still open.
impl Drop for Chooser {
    fn drop(&mut self) {
        if self.is_open {
            std::mem::forget(self.queue.take());
        }
    }
}

impl FileRequest {
    fn run(self) -> Choice {
        // Nobody cancels this quickly, but a missing dialog answers just as a cancelled one does.
        const QUICKEST_CANCEL: Duration = Duration::from_millis(400);
        let (dialog, asked) = (AsyncFileDialog::new().set_title(self.title), Instant::now());
        let chosen = match &self.saving {
            Some(file) => Vec::from_iter(block_on(dialog.set_file_name(&file.name).save_file())),
            None => block_on(dialog.pick_files()).unwrap_or_default(),
        };
        let paths = Vec::from_iter(chosen.into_iter().map(PathBuf::from));
        match (paths.first(), self.saving) {
            (Some(path), Some(file)) => save(path.clone(), &file),
            (Some(_), None) => Choice::Open(paths.into_iter().map(Source::File).collect()),
            (None, _) if asked.elapsed() < QUICKEST_CANCEL => {
                Choice::Failed(msg!("no-file-dialog"))
            }
            (None, _) => Choice::Cancelled,
        }
    }
}

fn save(path: PathBuf, file: &SaveFile) -> Choice {
    let path = completed(path, Path::new(&file.name).extension());
    let shown = path.display().to_string();
    match write_atomically(&path, &file.bytes) {
        Ok(()) => Choice::Saved(msg!("saved-to", path = shown)),
        Err(error) => Choice::Failed(msg!("cannot-write", path = shown, cause = cause_of(&error))),
    }
}

/// Never the name of a file that the player has not agreed to replace.
fn completed(path: PathBuf, extension: Option<&OsStr>) -> PathBuf {
    let lacking = extension.filter(|_| path.extension().is_none() && !path.exists());
    let whole = lacking.map(|extension| path.with_extension(extension));
    whole.filter(|whole| !whole.exists()).unwrap_or(path)
}

fn choose_file(_: On<ChooseFile>, surface: Res<Surface>, mut chooser: ResMut<Chooser>) {
    chooser.ask(surface.say(&msg!("files-open-title")), None);
}

fn save_file(file: On<SaveFile>, surface: Res<Surface>, mut chooser: ResMut<Chooser>) {
    chooser.ask(
        surface.say(&msg!("files-save-title")),
        Some(file.event().clone()),
    );
}

fn read_choices(
    mut commands: Commands,
    mut chooser: ResMut<Chooser>,
    mut notices: ResMut<Notices>,
) {
    let choices: Vec<Choice> = chooser.queue.iter().flat_map(Queue::take_reports).collect();
    for choice in choices {
        chooser.is_open = false;
        match choice {
            Choice::Open(files) => import(&mut commands, files),
            Choice::Saved(remark) => notices.remark(remark),
            Choice::Failed(warning) => notices.warn(warning),
            Choice::Cancelled => {}
        }
    }
}

fn import_dropped_files(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    let mut files = Vec::new();
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            files.push(Source::File(path_buf.clone()));
        }
    }
    import(&mut commands, files);
}

fn import(commands: &mut Commands, files: Vec<Source>) {
    if let Some(source) = Source::of_files(files) {
        commands.trigger(Import(source));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_gets_its_extension_but_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("taken.svg"), "").unwrap();
        for (typed, saved) in [
            ("new", "new.svg"),
            ("new.txt", "new.txt"),
            ("taken", "taken"),
        ] {
            let path = completed(folder.path().join(typed), Some("svg".as_ref()));
            assert_eq!(path, folder.path().join(saved));
        }
    }
}
