//! The Open and Save dialogs, in the player's language.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::{Align2, Color32, Context, Frame, Id, LayerId, Order, Shape, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use crate::app::theme::{Palette, Themed, size};
use crate::text::msg;

pub(super) struct FileChooser {
    dialog: FileDialog,
    /// For a name that is typed without one.
    extension: Option<OsString>,
}

pub(super) enum Choice {
    Pending,
    Cancelled,
    Picked(PathBuf),
}

const ID: &str = "file dialog";

impl FileChooser {
    /// To save under a name like this one, or without one to open a file.
    pub(super) fn new(context: &Context, save_as: Option<&str>) -> Self {
        let dialog = FileDialog::new()
            .id(ID)
            .labels(labels(context))
            .show_devices(false)
            .show_pinned_folders(false);
        let dialog = dialog
            .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
            .default_size(vec2(size::WIDE_DIALOG, size::DIALOG));
        let mut dialog = dialog
            .default_file_name(save_as.unwrap_or_default())
            .modal_overlay_color(context.palette().veil);

        match save_as {
            Some(_) => dialog.save_file(),
            None => dialog.pick_file(),
        }
        let extension = save_as.and_then(|name| Path::new(name).extension());
        Self {
            dialog,
            extension: extension.map(OsString::from),
        }
    }

    pub(super) fn show(&mut self, context: &Context) -> Choice {
        self.dialog.update(context);
        let layer = LayerId::new(Order::Middle, Id::new(ID));
        // The dialog's own veil stops the pointer but not the keys.
        context.memory_mut(|memory| memory.set_modal_layer(layer));
        recolour(context, layer);
        match self.dialog.take_picked() {
            Some(path) => Choice::Picked(completed(path, self.extension.as_deref())),
            None if matches!(self.dialog.state(), DialogState::Open) => Choice::Pending,
            None => Choice::Cancelled,
        }
    }
}

/// Never the name of a file that the player has not agreed to replace.
fn completed(path: PathBuf, extension: Option<&OsStr>) -> PathBuf {
    let lacking = extension.filter(|_| path.extension().is_none() && !path.exists());
    let whole = lacking.map(|extension| path.with_extension(extension));
    whole.filter(|whole| !whole.exists()).unwrap_or(path)
}

/// Whatever the theme, the dialog's fields are black, and the chosen name is as pale as a selection.
fn recolour(context: &Context, layer: LayerId) {
    let (palette, style) = (context.palette(), context.global_style());
    let (black, pale) = (
        Frame::dark_canvas(&style).fill,
        style.visuals.selection.bg_fill,
    );
    context.graphics_mut(|layers| {
        let shapes = layers.entry(layer);
        for index in (0..shapes.next_idx().0).map(ShapeIdx) {
            shapes.mutate_shape(index, |it| repaint(&mut it.shape, [black, pale], palette));
        }
    });
}

fn repaint(shape: &mut Shape, [black, pale]: [Color32; 2], palette: &Palette) {
    match shape {
        Shape::Vec(parts) => parts
            .iter_mut()
            .for_each(|part| repaint(part, [black, pale], palette)),
        Shape::Rect(field) if field.fill == black => field.fill = palette.paper,
        Shape::Text(text)
            if text
                .galley
                .job
                .sections
                .iter()
                .any(|it| it.format.color == pale) =>
        {
            text.override_text_color = Some(palette.ink)
        }
        _ => {}
    }
}

fn labels(context: &Context) -> FileDialogLabels {
    let mut labels = FileDialogLabels::default();
    let worded = [
        (&mut labels.title_select_file, "files-open-title"),
        (&mut labels.title_save_file, "files-save-title"),
        (&mut labels.cancel, "cancel"),
        (&mut labels.cancel_button, "cancel"),
        (&mut labels.open_button, "files-open"),
        (&mut labels.save_button, "save"),
        (&mut labels.overwrite, "files-overwrite"),
        (&mut labels.overwrite_file_modal_text, "files-exists"),
        (&mut labels.reload, "files-reload"),
        (&mut labels.working_directory, "files-working-folder"),
        (&mut labels.select_all, "files-select-all"),
        (&mut labels.show_hidden, "files-show-hidden"),
        (&mut labels.show_system_files, "files-show-system"),
        (&mut labels.heading_places, "files-places"),
        (&mut labels.home_dir, "files-home"),
        (&mut labels.desktop_dir, "files-desktop"),
        (&mut labels.documents_dir, "files-documents"),
        (&mut labels.downloads_dir, "files-downloads"),
        (&mut labels.audio_dir, "files-audio"),
        (&mut labels.pictures_dir, "files-pictures"),
        (&mut labels.videos_dir, "files-videos"),
        (&mut labels.selected_file, "files-selected"),
        (&mut labels.file_name, "files-name"),
        (&mut labels.file_filter_all_files, "files-all"),
        (&mut labels.save_extension_any, "files-all"),
        (&mut labels.err_empty_folder_name, "files-no-name"),
        (&mut labels.err_empty_file_name, "files-no-name"),
        (&mut labels.err_directory_exists, "files-name-taken"),
        (&mut labels.err_file_exists, "files-name-taken"),
    ];
    worded
        .into_iter()
        .for_each(|(label, key)| *label = context.say(&msg!(key)));
    labels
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
