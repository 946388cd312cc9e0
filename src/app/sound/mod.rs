//! Plays a soft sound for each move and result.

mod cue;
mod synth;

use std::collections::HashMap;

use bevy::audio::Volume;
use bevy::prelude::*;

use super::data::Data;
use super::play::{Happened, Playing};
use super::table::TableSet;

pub(crate) use cue::Cue;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_observer(play_cue)
        .add_systems(
            Update,
            (cue_moves.run_if(resource_exists::<Playing>), fall_silent).in_set(TableSet::Move),
        );
}

#[derive(Resource)]
struct Sounds(HashMap<Cue, Handle<AudioSource>>);

#[derive(Component)]
pub(crate) struct Sounding(Cue);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let mut assets = world.get_resource_or_init::<Assets<AudioSource>>();
        let mut add = |wav: Vec<u8>| assets.add(AudioSource { bytes: wav.into() });
        Self(synth::sounds().map(|(cue, wav)| (cue, add(wav))).collect())
    }
}

fn cue_moves(mut commands: Commands, mut happened: MessageReader<Happened>, playing: Res<Playing>) {
    let session = playing.session();
    for event in happened.read() {
        match event {
            Happened::Moved(side) => {
                commands.trigger(Cue::of_move(*side));
                if session.outcome().is_some() {
                    let lost = session.lone_human().is_some() && session.stars().is_none();
                    commands.trigger(if lost { Cue::Lose } else { Cue::Win });
                }
            }
            Happened::TookBack => commands.trigger(Cue::Back),
            Happened::GaveUp | Happened::Began { .. } | Happened::Hinted => {}
        }
    }
}

/// A cue replaces its last playing. Without a sound device nothing ever finishes, and it would pile up.
fn play_cue(
    cue: On<Cue>,
    mut commands: Commands,
    sounding: Query<(Entity, &Sounding)>,
    sounds: Res<Sounds>,
    data: Res<Data>,
) {
    let settings = data.settings();
    let Some(sound) = sounds.0.get(&cue).filter(|_| !settings.muted) else {
        return;
    };
    for (entity, _) in sounding.iter().filter(|(_, sounding)| sounding.0 == *cue) {
        commands.entity(entity).try_despawn();
    }
    let volume = Volume::Linear((settings.volume_percent.min(100) as f32 / 100.0).powi(2));
    commands.spawn((
        Sounding(*cue),
        AudioPlayer(sound.clone()),
        PlaybackSettings::DESPAWN.with_volume(volume),
    ));
}

fn fall_silent(mut commands: Commands, data: Res<Data>, sounding: Query<Entity, With<Sounding>>) {
    for entity in sounding.iter().filter(|_| data.settings().muted) {
        commands.entity(entity).try_despawn();
    }
}
