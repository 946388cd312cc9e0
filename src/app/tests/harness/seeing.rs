//! What is on the screen.

use bevy::prelude::Component;
use egui::accesskit::Node;
use egui::epaint::TextShape;
use egui::{Pos2, Rect, Shape, pos2};

use super::Harness;
use crate::app::board::curve::Curve;
use crate::app::board::{BoardViewport, Mark, PieceMarks};
use crate::app::games::switching::ShownProof;
use crate::app::games::switching::{Cell, Edge, Lens, Link, Place, Route, Vertex, View};
use crate::app::theme::Themed;
use shannon_core::games::switching::ties::Proof;

impl Harness {
    pub fn bounds(node: &Node) -> Option<Rect> {
        let it = node.bounds()?;
        Some(Rect::from_min_max(
            pos2(it.x0 as f32, it.y0 as f32),
            pos2(it.x1 as f32, it.y1 as f32),
        ))
    }

    /// Each piece of text, with the part of the screen that it is confined to.
    pub fn text_shapes(&self) -> impl Iterator<Item = (&TextShape, Rect)> {
        self.shapes
            .iter()
            .zip(&self.clips)
            .filter_map(|(shape, clip)| match shape {
                Shape::Text(text) if !text.galley.text().is_empty() => Some((text, *clip)),
                _ => None,
            })
    }

    pub fn texts(&self) -> Vec<String> {
        self.text_shapes()
            .map(|(text, _)| text.galley.text().to_owned())
            .collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.until(|it| it.shows(words));
    }

    #[track_caller]
    pub fn place_of(&self, words: &str) -> Pos2 {
        let found = self
            .text_shapes()
            .find(|(text, _)| text.galley.text() == words);
        found.unwrap().0.visual_bounding_rect().center()
    }

    /// The topmost enabled control of this name.
    pub fn find(&self, name: &str) -> Option<Pos2> {
        let named = self
            .nodes
            .iter()
            .filter(|node| node.label() == Some(name) && !node.is_disabled());
        let centres = named.filter_map(Self::bounds).map(|it| it.center());
        centres.min_by(|one, other| one.y.total_cmp(&other.y))
    }

    /// For a control that a list or a panel hides: where to turn the wheel, and how far.
    pub(super) fn scroll_needed(&self, at: Pos2) -> Option<(Pos2, f32)> {
        let drawn = self.shapes.iter().zip(&self.clips).rev();
        let mut around = drawn.filter(|(shape, _)| match shape {
            Shape::Rect(it) => it.rect.center().distance(at) < 1.0,
            _ => false,
        });
        let (_, clip) = around.next()?;
        let over = pos2(at.x, clip.center().y);
        (!clip.contains(at)).then_some((over, at.y - over.y))
    }

    /// Pairs of texts that run into each other, leaving out what a dialog or a panel covers.
    pub fn overlapping_texts(&self) -> Vec<[&str; 2]> {
        let veil = self.context.palette().veil;
        let (mut drawn, mut pairs) = (Vec::<(&str, Rect)>::new(), Vec::new());
        for (shape, clip) in self.shapes.iter().zip(&self.clips) {
            let place = shape.visual_bounding_rect().intersect(*clip);
            match shape {
                Shape::Rect(it) if it.fill.is_opaque() || it.fill == veil => {
                    drawn.retain(|(_, text)| !text.intersects(place))
                }
                Shape::Text(text) if place.is_positive() && !text.galley.text().is_empty() => {
                    let under = drawn.iter().filter(|it| it.1.intersects(place.shrink(2.0)));
                    pairs.extend(under.map(|it| [it.0, text.galley.text()]));
                    drawn.push((text.galley.text(), place));
                }
                _ => {}
            }
        }
        pairs
    }

    pub fn viewport(&self) -> BoardViewport {
        *self.resource()
    }

    pub fn proof(&self) -> &ShownProof {
        self.resource()
    }

    /// Whatever is tied on show.
    #[track_caller]
    pub fn ties(&self) -> &Proof {
        self.proof().proof.as_ref().unwrap()
    }

    pub fn marked<T>(&self, pick: impl Fn(Mark) -> Option<T>) -> Vec<T> {
        let shown = self.resource::<PieceMarks>().shown();
        shown.into_iter().filter_map(pick).collect()
    }

    fn lens(&self) -> Lens {
        self.resource::<View>().lens(&self.viewport())
    }

    fn of_edge<C: Component>(&mut self, number: u32) -> &C {
        let mut query = self.app.world_mut().query::<(&Edge, &C)>();
        let mut edges = query.iter(self.app.world());
        edges.find(|it| it.0.id.number() == number).unwrap().1
    }

    /// Where the wall's link across an edge is on the screen.
    pub fn link(&mut self, number: u32) -> Curve {
        let lens = self.lens();
        lens.curve(&self.of_edge::<Link>(number).0)
    }

    pub fn vertex(&mut self, number: u32) -> Pos2 {
        let mut query = self.app.world_mut().query::<(&Vertex, &Place)>();
        let mut vertices = query.iter(self.app.world());
        let (_, place) = vertices.find(|it| it.0.0 == number).unwrap();
        self.lens().point(place.0)
    }

    /// Of a cell, or a place on a shore.
    pub fn cell(&mut self, number: u32) -> Pos2 {
        let mut query = self.app.world_mut().query::<(&Cell, &Place)>();
        let mut cells = query.iter(self.app.world());
        let (_, place) = cells.find(|it| it.0.0 == number).unwrap();
        self.lens().point(place.0)
    }

    /// Where an edge is on the screen.
    pub fn curve(&mut self, number: u32) -> Curve {
        let lens = self.lens();
        lens.curve(&self.of_edge::<Route>(number).0)
    }
}
