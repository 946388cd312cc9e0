//! Inter in three weights, and the kinds of text set in it.

use std::sync::Arc;

use bevy_egui::egui::epaint::text::{LayoutJob, TextWrapping, VariationCoords};
use bevy_egui::egui::{
    Align2, Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Label, Pos2, Rect,
    Response, RichText, Ui,
};

use super::Themed;
use crate::text::Message;

const WEIGHTS: [(&str, f32); 3] = [("regular", 430.0), ("medium", 600.0), ("bold", 720.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Type {
    Display,
    Figure,
    Title,
    Heading,
    Strong,
    Body,
    /// Quieter than the body.
    Note,
    Small,
    /// Small capitals above a card's content.
    Caption,
    /// On the board, at a size that suits it.
    Mark(f32),
}

impl Type {
    pub(crate) fn font(self) -> FontId {
        let (size, weight) = match self {
            Self::Display => (60.0, 2),
            Self::Figure => (34.0, 2),
            Self::Title => (22.0, 2),
            Self::Heading => (17.0, 2),
            Self::Strong => (15.0, 1),
            Self::Body => (14.5, 0),
            Self::Note => (14.0, 0),
            Self::Small => (12.5, 0),
            Self::Caption => (11.0, 1),
            // Whole sizes, or zooming would fill the glyph cache.
            Self::Mark(size) => (size.round().max(1.0), 1),
        };
        FontId::new(size, FontFamily::Name(WEIGHTS[weight].0.into()))
    }

    fn colour(self, ui: &Ui) -> Color32 {
        match self {
            Self::Note | Self::Small | Self::Caption => ui.palette().soft_ink,
            _ => ui.palette().ink,
        }
    }
}

/// egui's own fonts stay behind Inter, for the file dialog's icons and for names in other scripts.
pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts
        .families
        .remove(&FontFamily::Proportional)
        .unwrap_or_default();
    for (name, weight) in WEIGHTS {
        let tweak = FontTweak {
            coords: VariationCoords::new([(b"wght", weight)]),
            ..FontTweak::default()
        };
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.into(), Arc::new(data));
        let family = [vec![name.to_owned()], fallbacks.clone()].concat();
        fonts
            .families
            .entry(FontFamily::Proportional)
            .or_insert_with(|| family.clone());
        fonts.families.insert(FontFamily::Name(name.into()), family);
    }
    fonts
}

/// Wraps, and takes its place in the layout.
pub(crate) fn label(ui: &mut Ui, kind: Type, message: &Message) -> Response {
    let text = ui.say(message);
    let text = if kind == Type::Caption {
        text.to_uppercase()
    } else {
        text
    };
    let leading = (kind.font().size * if kind == Type::Display { 1.1 } else { 1.35 }).round();
    let styled = RichText::new(text).font(kind.font()).color(kind.colour(ui));
    ui.add(Label::new(styled.line_height(Some(leading))).wrap())
}

/// One line at a point. Too wide a line is set a little smaller, and only then cut short.
pub(crate) fn paint_text(
    ui: &Ui,
    (at, anchor): (Pos2, Align2),
    width: f32,
    kind: Type,
    colour: Color32,
    text: &str,
) -> Rect {
    let mut font = kind.font();
    let natural = ui
        .painter()
        .layout_no_wrap(text.into(), font.clone(), colour);
    let galley = if natural.size().x <= width {
        natural
    } else {
        font.size = (2.0 * font.size * (width / natural.size().x).max(0.78)).floor() / 2.0;
        let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
        job.wrap = TextWrapping::truncate_at_width(width + 2.0);
        ui.painter().layout_job(job)
    };
    let rect = anchor.anchor_size(at, galley.size());
    ui.painter().galley(rect.min, galley, colour);
    rect
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Context, RawInput};

    use super::*;
    use crate::text::{Language, catalogue};

    #[test]
    fn inter_itself_has_a_glyph_for_every_shipped_character() {
        let mut fonts = definitions();
        fonts
            .families
            .values_mut()
            .for_each(|family| family.truncate(1));
        let context = Context::default();
        context.set_fonts(fonts);
        let output = context.run_ui(RawInput::default(), |ui| {
            let shipped: String = Language::ALL
                .into_iter()
                .flat_map(catalogue::sources)
                .collect();
            for kind in [Type::Body, Type::Strong, Type::Title] {
                let drawn = ui.fonts_mut(|fonts| {
                    let mut font = fonts.fonts.font(&kind.font().family);
                    font.characters().clone()
                });
                let both_cases = shipped
                    .chars()
                    .chain(shipped.chars().flat_map(char::to_uppercase));
                let missing = both_cases.filter(|it| *it != '\n' && !drawn.contains_key(it));
                assert_eq!(missing.collect::<String>(), "");
            }
        });
        output.drop_without_applying_deltas();
    }
}
