//! Inter in three weights, and the kinds of text set in it.

use std::sync::{Arc, OnceLock};

use egui::epaint::text::{LayoutJob, TextWrapping, VariationCoords};
use egui::{
    Align, Align2, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak,
    Label, Painter, Rect, Response, RichText, Ui,
};

use super::{Themed, size};
use shannon_core::text::Message;

const WEIGHTS: [(&str, f32); 3] = [("regular", 430.0), ("medium", 600.0), ("bold", 720.0)];

static TYPEFACE: OnceLock<&[u8]> = OnceLock::new();

/// A page fetches just the part of Inter that its texts need.
#[cfg(target_family = "wasm")]
pub(crate) fn install_typeface(file: Vec<u8>) {
    TYPEFACE.get_or_init(|| file.leak());
}

fn typeface() -> &'static [u8] {
    #[cfg(not(target_family = "wasm"))]
    TYPEFACE.get_or_init(|| damascene_fonts_inter::INTER_VARIABLE);
    TYPEFACE.get().expect("the typeface comes first")
}

/// Of a font that `Type` gave.
#[cfg(target_family = "wasm")]
pub(crate) fn weight_of(font: &FontId) -> f32 {
    let is_it = |it: &&(&str, f32)| font.family == FontFamily::Name(it.0.into());
    WEIGHTS.iter().find(is_it).unwrap_or(&WEIGHTS[0]).1
}

/// The letters of this text that the game's own typefaces lack.
pub(crate) fn missing_letters(context: &Context, text: &str) -> String {
    if text.is_ascii() {
        return String::new();
    }
    context.fonts_mut(|fonts| {
        let mut font = fonts.fonts.font(&Type::Body.font().family);
        let known = font.characters();
        let is_missing = |it: &char| !it.is_control() && !known.contains_key(it);
        text.chars().filter(is_missing).collect()
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Type {
    Display,
    Figure,
    Title,
    Heading,
    /// A lesson.
    Lead,
    Strong,
    Body,
    /// Quieter than the body.
    Note,
    /// Short words on a control or on the board.
    Tag,
    /// Quiet words above a card's content.
    Caption,
    /// On the board, at a size that suits it.
    Mark(f32),
}

impl Type {
    pub(crate) fn font(self) -> FontId {
        let (size, weight) = match self {
            Self::Display => (52.0, 2),
            Self::Figure => (26.0, 2),
            Self::Title => (22.0, 2),
            Self::Heading => (17.0, 2),
            Self::Lead => (17.0, 0),
            Self::Strong => (15.0, 1),
            Self::Body => (15.0, 0),
            Self::Note => (size::SMALLEST_TEXT, 0),
            Self::Tag | Self::Caption => (size::SMALLEST_TEXT, 1),
            // Whole sizes, or zooming would fill the glyph cache.
            Self::Mark(wanted) => (wanted.round().max(size::SMALLEST_TEXT), 1),
        };
        FontId::new(size, FontFamily::Name(WEIGHTS[weight].0.into()))
    }

    pub(crate) fn tinted(self, colour: Color32) -> Lettering {
        Lettering(self, Some(colour))
    }

    fn colour(self, ui: &impl Themed) -> Color32 {
        match self {
            Self::Note | Self::Caption => ui.palette().soft_ink,
            _ => ui.palette().ink,
        }
    }
}

/// A kind of text, in its own colour unless it is tinted.
pub(crate) struct Lettering(Type, Option<Color32>);

impl From<Type> for Lettering {
    fn from(kind: Type) -> Self {
        Self(kind, None)
    }
}

impl Lettering {
    fn paint(self, paper: &impl Paper, room: Rect, anchor: Align2, text: &str) -> Rect {
        let Self(kind, tint) = self;
        let colour = tint.unwrap_or_else(|| kind.colour(paper.painter().ctx()));
        paint_text(paper, room, anchor, kind, colour, text)
    }
}

/// Emoji stay behind Inter, for titles and names that have them. A page has the system's.
pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut fallbacks = Vec::new();
    if cfg!(not(target_family = "wasm")) {
        let emoji = FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR);
        fonts.font_data.insert("emoji".into(), Arc::new(emoji));
        fallbacks.push("emoji".to_owned());
    }
    for (name, weight) in WEIGHTS {
        let tweak = FontTweak {
            coords: VariationCoords::new([(b"wght", weight)]),
            ..FontTweak::default()
        };
        let data = FontData::from_static(typeface()).tweak(tweak);
        fonts.font_data.insert(name.into(), Arc::new(data));
        let family = [&[name.to_owned()], &fallbacks[..]].concat();
        fonts.families.insert(FontFamily::Name(name.into()), family);
    }
    let regular = fonts.families[&Type::Body.font().family].clone();
    fonts.families.insert(FontFamily::Proportional, regular);
    fonts
}

/// Wraps, and takes its place in the layout.
pub(crate) fn label(ui: &mut Ui, kind: Type, message: &Message) -> Response {
    let styled = RichText::new(ui.say(message))
        .font(kind.font())
        .color(kind.colour(ui))
        .line_height(Some(line_height(kind)));
    ui.add(Label::new(styled).wrap())
}

fn line_height(kind: Type) -> f32 {
    let spread = if kind == Type::Display { 1.1 } else { 1.33 };
    (kind.font().size * spread).round()
}

/// Of a `label` in this width.
pub(crate) fn wrapped_height(ui: &Ui, kind: Type, message: &Message, width: f32) -> f32 {
    let galley = (ui.painter()).layout(ui.say(message), kind.font(), Color32::PLACEHOLDER, width);
    galley.rows.len() as f32 * line_height(kind)
}

/// Anything that text can be painted on.
pub(crate) trait Paper {
    fn painter(&self) -> &Painter;
}

impl Paper for Ui {
    fn painter(&self) -> &Painter {
        self.painter()
    }
}

impl Paper for Painter {
    fn painter(&self) -> &Painter {
        self
    }
}

pub(crate) fn text_width(paper: &impl Paper, kind: Type, text: &str) -> f32 {
    let galley = paper
        .painter()
        .layout_no_wrap(text.into(), kind.font(), Color32::PLACEHOLDER);
    galley.size().x
}

/// In as many lines as `room` has height for, and one at least. Text never shrinks to fit.
pub(crate) fn paint_text(
    paper: &impl Paper,
    room: Rect,
    anchor: Align2,
    kind: Type,
    colour: Color32,
    text: &str,
) -> Rect {
    let font = kind.font();
    let max_rows = ((room.height() / (1.21 * font.size)) as usize).max(1);
    let mut job = LayoutJob::simple(text.into(), font, colour, 0.0);
    job.halign = anchor.x();
    job.wrap = TextWrapping {
        max_width: room.width().max(0.0) + 1.0,
        max_rows,
        break_anywhere: max_rows == 1,
        ..TextWrapping::default()
    };
    let galley = paper.painter().layout_job(job);
    let rect = anchor.anchor_size(anchor.pos_in_rect(&room), galley.size());
    let origin = match anchor.x() {
        Align::Min => rect.left_top(),
        Align::Center => rect.center_top(),
        Align::Max => rect.right_top(),
    };
    paper.painter().galley(origin, galley, colour);
    rect
}

pub(crate) fn left_text(
    paper: &impl Paper,
    room: Rect,
    kind: impl Into<Lettering>,
    text: &str,
) -> Rect {
    kind.into().paint(paper, room, Align2::LEFT_CENTER, text)
}

pub(crate) fn centred_text(
    paper: &impl Paper,
    room: Rect,
    kind: impl Into<Lettering>,
    text: &str,
) -> Rect {
    kind.into().paint(paper, room, Align2::CENTER_CENTER, text)
}

pub(crate) fn right_text(
    paper: &impl Paper,
    room: Rect,
    kind: impl Into<Lettering>,
    text: &str,
) -> Rect {
    kind.into().paint(paper, room, Align2::RIGHT_CENTER, text)
}

/// In the top left corner of `room`.
pub(crate) fn top_text(
    paper: &impl Paper,
    room: Rect,
    kind: impl Into<Lettering>,
    text: &str,
) -> Rect {
    kind.into().paint(paper, room, Align2::LEFT_TOP, text)
}

/// In the bottom left corner of `room`.
pub(crate) fn bottom_text(
    paper: &impl Paper,
    room: Rect,
    kind: impl Into<Lettering>,
    text: &str,
) -> Rect {
    kind.into().paint(paper, room, Align2::LEFT_BOTTOM, text)
}

#[cfg(test)]
mod tests {
    use egui::RawInput;

    use super::*;
    use shannon_core::text::{Language, catalogue};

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
