//! Rewrites the file that `--record` names after every change.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Playing;

use crate::app::board::BoardSet;
use crate::app::notices::Notices;
use crate::app::platform::Queue;
use shannon_core::storage::{cause_of, write_atomically};
use shannon_core::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    let write_record = write_record.run_if(resource_exists_and_changed::<Playing>);
    app.init_resource::<Recorder>().add_systems(
        Update,
        (write_record, report_failures)
            .chain()
            .in_set(BoardSet::Save),
    );
}

#[derive(Resource, Default)]
struct Recorder(Option<Queue<(PathBuf, String), text::Message>>);

fn write_record(playing: Res<Playing>, mut recorder: ResMut<Recorder>) {
    if let Some(path) = &playing.record_file {
        let queue = recorder
            .0
            .get_or_insert_with(|| Queue::new(write_last, |_| true));
        queue.push(vec![(path.clone(), playing.session.saved().to_ron())]);
    }
}

fn write_last(mut records: Vec<(PathBuf, String)>) -> Vec<text::Message> {
    if let Some((path, text)) = records.pop()
        && let Err(error) = write_atomically(&path, &text)
    {
        let path = path.display().to_string();
        return vec![msg!("cannot-write", path = path, cause = cause_of(&error))];
    }
    Vec::new()
}

/// Once, since the trouble would come up again after every move.
fn report_failures(
    recorder: Res<Recorder>,
    mut notices: ResMut<Notices>,
    mut reported: Local<Vec<text::Message>>,
) {
    for failure in recorder.0.iter().flat_map(Queue::take_reports) {
        if !reported.contains(&failure) {
            reported.push(failure.clone());
            notices.warn(failure);
        }
    }
}
