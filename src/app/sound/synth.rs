//! Makes the game's sounds from the notes in `assets/sounds.ron`.

use std::collections::HashMap;
use std::f32::consts::TAU;

use serde::Deserialize;

use super::Cue;

const RATE: u32 = 44_100;

/// When it starts and how long it rings in seconds, its pitch in hertz, and its loudness up to 1.
#[derive(Deserialize)]
struct Note {
    at: f32,
    rings: f32,
    pitch: f32,
    level: f32,
}

/// A WAV file for each cue.
pub(super) fn sounds() -> impl Iterator<Item = (Cue, Vec<u8>)> {
    let score: HashMap<Cue, Vec<Note>> =
        ron::from_str(include_str!("../../../assets/sounds.ron")).unwrap_or_default();
    score
        .into_iter()
        .map(|(cue, notes)| (cue, wav(&samples(&notes))))
}

/// Each note is a struck bar: a quick rise, a long fall, and an overtone that dies first.
fn samples(notes: &[Note]) -> Vec<i16> {
    let sound = |note: &Note, time: f32| {
        let (age, left) = (time - note.at, 1.0 - (time - note.at) / note.rings);
        if age < 0.0 || left < 0.0 {
            return 0.0;
        }
        let turn = TAU * note.pitch * age;
        let wave = turn.sin() + 0.25 * left.powi(6) * (4.0 * turn).sin();
        note.level * (age / 0.004).min(1.0) * left.powi(3) * wave
    };
    let length = notes
        .iter()
        .map(|note| note.at + note.rings)
        .fold(0.0, f32::max);
    let sample = |index: u32| {
        notes
            .iter()
            .map(|note| sound(note, index as f32 / RATE as f32))
            .sum::<f32>()
    };
    (0..(length * RATE as f32) as u32)
        .map(|index| (sample(index) * f32::from(i16::MAX)) as i16)
        .collect()
}

fn wav(samples: &[i16]) -> Vec<u8> {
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
    header
        .concat()
        .into_iter()
        .chain(samples.iter().flat_map(|it| it.to_le_bytes()))
        .collect()
}

#[cfg(test)]
mod tests {
    use bevy::audio::{AudioSource, Decodable};

    use super::*;

    #[test]
    fn every_cue_decodes_to_a_short_soft_sound() {
        let sounds: HashMap<Cue, Vec<u8>> = sounds().collect();
        for cue in [
            Cue::Join,
            Cue::Cut,
            Cue::Back,
            Cue::Hint,
            Cue::Win,
            Cue::Lose,
            Cue::Finale,
        ] {
            let source = AudioSource {
                bytes: sounds[&cue].clone().into(),
            };
            let samples: Vec<f32> = source.decoder().collect();
            let peak = samples.iter().fold(0.0, |peak, it| it.abs().max(peak));
            assert!((0.05..0.7).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples.len() < 3 * RATE as usize, "{cue:?}");
        }
    }
}
