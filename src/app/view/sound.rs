//! Plays a soft sound for each move and result.

use std::collections::HashMap;

use bevy::audio::Volume;
use bevy::prelude::*;
use serde::Deserialize;

use crate::app::play::{Happened, PlaySet, Playing};
use crate::app::services::Data;
use crate::rules::Side;

pub(in crate::app) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_systems(Update, (cue_moves, play_cues).chain().in_set(PlaySet::View));
}

#[derive(Message, Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) enum Cue {
    Join,
    Cut,
    Back,
    Hint,
    Win,
    Lose,
    Finale,
}

impl Cue {
    pub(crate) fn of_move(side: Side) -> Self {
        match side {
            Side::Red => Self::Join,
            Side::Green => Self::Cut,
        }
    }
}

#[derive(Resource)]
struct Sounds(HashMap<Cue, Handle<AudioSource>>);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let mut assets = world.get_resource_or_init::<Assets<AudioSource>>();
        let mut add = |wav: Vec<u8>| assets.add(AudioSource { bytes: wav.into() });
        Self(
            super::synth::sounds()
                .map(|(cue, wav)| (cue, add(wav)))
                .collect(),
        )
    }
}

fn cue_moves(
    mut happened: MessageReader<Happened>,
    playing: Option<Res<Playing>>,
    mut cues: MessageWriter<Cue>,
) {
    for event in happened.read() {
        match (event, playing.as_deref().map(Playing::session)) {
            (Happened::Moved(side), Some(session)) => {
                let lost = session.lone_human().is_some() && session.stars().is_none();
                cues.write(Cue::of_move(*side));
                cues.write_batch(
                    session
                        .outcome()
                        .map(|_| if lost { Cue::Lose } else { Cue::Win }),
                );
            }
            (Happened::TookBack, _) => _ = cues.write(Cue::Back),
            _ => {}
        }
    }
}

/// A cue replaces its last playing. Without a sound device nothing ever finishes, and it would pile up.
fn play_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    sounding: Query<(Entity, &Cue)>,
    sounds: Res<Sounds>,
    data: Res<Data>,
) {
    let settings = data.settings();
    let asked: Vec<Cue> = cues.read().copied().filter(|_| !settings.muted).collect();
    for (entity, _) in sounding
        .iter()
        .filter(|(_, cue)| settings.muted || asked.contains(cue))
    {
        commands.entity(entity).despawn();
    }
    let volume = Volume::Linear((settings.volume_percent.min(100) as f32 / 100.0).powi(2));
    for (&cue, sound) in sounds.0.iter().filter(|(cue, _)| asked.contains(cue)) {
        commands.spawn((
            Name::new("Sound"),
            cue,
            AudioPlayer(sound.clone()),
            PlaybackSettings::DESPAWN.with_volume(volume),
        ));
    }
}
