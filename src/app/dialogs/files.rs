//! The Open and Save dialogs, in the player's language.

use std::path::PathBuf;

use bevy_egui::egui::{Align2, Context, Id, LayerId, Order, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use crate::app::theme::{Themed, size};
use crate::text::msg;

pub(super) struct FileChooser(FileDialog);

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
        // Its search field is black in every theme.
        dialog.config_mut().show_search = false;
        match save_as {
            Some(_) => dialog.save_file(),
            None => dialog.pick_file(),
        }
        Self(dialog)
    }

    pub(super) fn show(&mut self, context: &Context) -> Choice {
        self.0.update(context);
        // The dialog's own veil stops the pointer but not the keys.
        context
            .memory_mut(|memory| memory.set_modal_layer(LayerId::new(Order::Middle, Id::new(ID))));
        match self.0.take_picked() {
            Some(path) => Choice::Picked(path),
            None if matches!(self.0.state(), DialogState::Open) => Choice::Pending,
            None => Choice::Cancelled,
        }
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
