//! Plays the cues through Bevy's audio.

use std::collections::HashMap;

use bevy::audio::Volume;
use bevy::prelude::*;

use crate::app::board::BoardSet;
use crate::app::data::Data;
use crate::app::sound::{self, Cue, RATE};

pub(in crate::app) fn plugin(app: &mut App) {
    app.add_plugins(sound::plugin)
        .init_resource::<Sounds>()
        .add_observer(play_cue)
        .add_systems(Update, fall_silent.in_set(BoardSet::Move));
}

#[derive(Resource)]
struct Sounds(HashMap<Cue, Handle<AudioSource>>);

#[derive(Component)]
pub(crate) struct Sounding(Cue);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let mut assets = world.get_resource_or_init::<Assets<AudioSource>>();
        let sounds = sound::sounds().map(|(cue, samples)| {
            let bytes = wav(&samples).into();
            (cue, assets.add(AudioSource { bytes }))
        });
        Self(sounds.collect())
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
    let volume = Volume::Linear(sound::loudness(settings));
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

fn wav(samples: &[f32]) -> Vec<u8> {
    let bytes = 2 * samples.len() as u32;
    // Plain samples in one channel, then two bytes and sixteen bits to a sample.
    let format = [16, 1 | 1 << 16, RATE, 2 * RATE, 2 | 16 << 16]
        .map(u32::to_le_bytes)
        .concat();
    let header = [
        &b"RIFF"[..],
        &(36 + bytes).to_le_bytes(),
        b"WAVEfmt ",
        &format,
        b"data",
        &bytes.to_le_bytes(),
    ];
    let whole = |sample: &f32| (sample * f32::from(i16::MAX)) as i16;
    header
        .concat()
        .into_iter()
        .chain(samples.iter().flat_map(|it| whole(it).to_le_bytes()))
        .collect()
}

#[cfg(test)]
mod tests {
    use bevy::audio::{AudioSource, Decodable};

    use super::*;

    #[test]
    fn every_cue_decodes_to_a_short_soft_sound() {
        let sounds: HashMap<Cue, Vec<f32>> = sound::sounds().collect();
        for cue in [
            Cue::Join,
            Cue::Cut,
            Cue::Back,
            Cue::Hint,
            Cue::Win,
            Cue::Lose,
            Cue::Finale,
            Cue::Wrong,
            Cue::Tick,
            Cue::Proof,
            Cue::Chapter,
        ]
        .into_iter()
        .chain((1..=Cue::TIES).map(Cue::Tie))
        {
            let source = AudioSource {
                bytes: wav(&sounds[&cue]).into(),
            };
            let samples: Vec<f32> = source.decoder().collect();
            let peak = samples.iter().fold(0.0, |peak, it| it.abs().max(peak));
            assert!((0.05..0.7).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples.len() < 3 * RATE as usize, "{cue:?}");
        }
    }
}
