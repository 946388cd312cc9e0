//! The named paints of `assets/pictures/paints.ron`, each with a colour by day and one by night.

use std::collections::HashMap;
use std::sync::LazyLock;

use egui::Color32;

use super::Fault;

const SHADOW: Color32 = Color32::from_rgb(42, 24, 56);

static PAINTS: LazyLock<HashMap<String, (String, String)>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/pictures/paints.ron")).unwrap_or_default()
});

#[derive(Clone, Copy)]
pub(super) struct Paint {
    day: Color32,
    night: Color32,
}

impl Paint {
    /// Each `+` after the name lightens it, and each `-` darkens it.
    pub(super) fn named(name: &str) -> Result<Self, Fault> {
        let base = name.trim_end_matches(['+', '-']);
        let shade = |colour: Color32, sign| match sign {
            '+' => colour.lerp_to_gamma(Color32::WHITE, 0.2),
            _ => colour.lerp_to_gamma(SHADOW, 0.13),
        };
        let colour = |hex: &str| {
            let plain = Color32::from_hex(&format!("#{hex}")).ok()?;
            Some(name[base.len()..].chars().fold(plain, shade))
        };
        let colours = PAINTS.get(base);
        let colours = colours.and_then(|(day, night)| colour(day).zip(colour(night)));
        let (day, night) = colours.ok_or_else(|| Fault::Paint(name.to_owned()))?;
        Ok(Self { day, night })
    }

    pub(super) fn colour(self, is_night: bool) -> Color32 {
        if is_night { self.night } else { self.day }
    }
}
