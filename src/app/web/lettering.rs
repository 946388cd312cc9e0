//! Text with letters that the game's typeface lacks. The page sets it over the canvas instead, in
//! the system's fonts and in the order that its script is read.

use bevy::prelude::*;
use egui::epaint::TextShape;
use egui::layers::ShapeIdx;
use egui::{Align, Color32, Context, LayerId, Rect, Shape};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::app::platform::EguiPrimaryContextPass;
use crate::app::theme::{DrawSet, Surface, missing_letters, weight_of};

#[wasm_bindgen(js_namespace = ["host", "lettering"])]
extern "C" {
    fn show(texts: &str);
    fn canDraw(letters: &str) -> bool;
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PaintedTexts>().add_systems(
        EguiPrimaryContextPass,
        (gather_texts, hand_over_texts)
            .chain()
            .after(DrawSet::Notice),
    );
}

pub(in crate::app) fn can_draw(letters: &str) -> bool {
    canDraw(letters)
}

/// All the text in sight that no dialog covers.
#[derive(Resource, Default)]
pub(super) struct PaintedTexts(pub(super) Vec<PaintedText>);

pub(super) struct PaintedText {
    pub(super) shape: TextShape,
    clip: Rect,
    layer: LayerId,
    index: ShapeIdx,
}

impl PaintedText {
    pub(super) fn rect(&self) -> Rect {
        self.shape.galley.rect.translate(self.shape.pos.to_vec2())
    }
}

fn gather_texts(surface: Res<Surface>, mut texts: ResMut<PaintedTexts>) {
    let layers = surface.memory(|memory| {
        let above = memory.layer_ids().filter(|it| *it != LayerId::background());
        let all = std::iter::once(LayerId::background()).chain(above);
        Vec::from_iter(all.filter(|it| memory.allows_interaction(*it)))
    });
    texts.0.clear();
    surface.graphics(|graphics| {
        for layer in layers {
            let entries = graphics
                .get(layer)
                .into_iter()
                .flat_map(|it| it.all_entries());
            for (index, entry) in entries.enumerate() {
                if let Shape::Text(shape) = &entry.shape
                    && entry
                        .clip_rect
                        .intersects(shape.galley.rect.translate(shape.pos.to_vec2()))
                {
                    texts.0.push(PaintedText {
                        shape: shape.clone(),
                        clip: entry.clip_rect,
                        layer,
                        index: ShapeIdx(index),
                    });
                }
            }
        }
    });
}

/// `Lettered` in `web/src/lettering.js` is its twin. Lengths are in CSS pixels.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Lettered<'a> {
    text: &'a str,
    /// Left, top, right and bottom.
    place: [f32; 4],
    clip: [f32; 4],
    size: f32,
    weight: f32,
    colour: String,
    align: &'static str,
    rows: usize,
    is_cut: bool,
}

fn hand_over_texts(surface: Res<Surface>, texts: Res<PaintedTexts>, mut shown: Local<String>) {
    let mut handed = Vec::new();
    for text in &texts.0 {
        if !missing_letters(&surface, text.shape.galley.text()).is_empty() {
            handed.extend(lettered(&surface, text));
            surface.graphics_mut(|it| it.entry(text.layer).reset_shape(text.index));
        }
    }
    let handed = serde_json::to_string(&handed).unwrap_or_default();
    if *shown != handed {
        show(&handed);
        *shown = handed;
    }
}

fn lettered<'a>(context: &Context, text: &'a PaintedText) -> Option<Lettered<'a>> {
    let (galley, zoom) = (&text.shape.galley, context.zoom_factor());
    let format = &galley.job.sections.first()?.format;
    let own_colour = Some(format.color).filter(|it| *it != Color32::PLACEHOLDER);
    let colour = text.shape.override_text_color.or(own_colour);
    let sides = |it: Rect| [it.left(), it.top(), it.right(), it.bottom()].map(|at| at * zoom);
    Some(Lettered {
        text: galley.text(),
        place: sides(text.rect()),
        clip: sides(text.clip.intersect(context.viewport_rect())),
        size: format.font_id.size * zoom,
        weight: weight_of(&format.font_id),
        colour: colour.unwrap_or(text.shape.fallback_color).to_hex(),
        align: match galley.job.halign {
            Align::Min => "left",
            Align::Center => "center",
            Align::Max => "right",
        },
        rows: galley.rows.len(),
        is_cut: galley.elided,
    })
}
