//! The shapes that a picture's file names, and the patches of paint that they come down to.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use earcut::Earcut;
use egui::emath::Rot2;
use egui::{Pos2, Vec2, pos2, vec2};
use serde::Deserialize;

use super::Fault;
use super::paints::Paint;

static MOTIFS: LazyLock<HashMap<String, Vec<Shape>>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/pictures/motifs.ron")).unwrap_or_default()
});

type Points = Vec<(f32, f32)>;

#[derive(Deserialize)]
pub(super) enum Shape {
    Fill(String, Points),
    Blob(String, Points),
    Disc(String, f32, f32, f32),
    Oval(String, f32, f32, f32, f32),
    Line(String, f32, Points),
    Curve(String, f32, Points),
    Ring(String, f32, f32, f32, f32),
    Inked(Vec<Shape>),
    Mirrored(Vec<Shape>),
    Around(u8, Vec<Shape>),
    Motif(String, f32, f32, f32),
}

#[derive(Clone)]
pub(super) struct Patch {
    pub(super) paint: Paint,
    pub(super) points: Vec<Pos2>,
    pub(super) form: Form,
    /// The paint of its outline.
    pub(super) ink: Option<Paint>,
}

#[derive(Clone)]
pub(super) enum Form {
    /// With the corners of its triangles, since egui fills only convex outlines.
    Area(Vec<u32>),
    Stroke {
        width: f32,
        is_smooth: bool,
    },
}

impl Patch {
    pub(super) fn area(paint: &str, points: Vec<Pos2>) -> Result<Self, Fault> {
        let mut triangles = Vec::new();
        let corners = points.iter().map(|it| [it.x, it.y]);
        Earcut::new().earcut(corners, &[], &mut triangles);
        Self::new(paint, points, Form::Area(triangles))
    }

    fn new(paint: &str, points: Vec<Pos2>, form: Form) -> Result<Self, Fault> {
        Ok(Self {
            paint: Paint::named(paint)?,
            points,
            form,
            ink: None,
        })
    }

    pub(super) fn middle(&self) -> Pos2 {
        let sum = (self.points.iter()).fold(Vec2::ZERO, |sum, it| sum + it.to_vec2());
        (sum / self.points.len() as f32).to_pos2()
    }

    /// `scale` is how much larger `place` makes things.
    fn moved(&self, scale: f32, place: impl Fn(Vec2) -> Vec2) -> Self {
        let mut moved = self.clone();
        for point in &mut moved.points {
            *point = place(point.to_vec2()).to_pos2();
        }
        if let Form::Stroke { width, .. } = &mut moved.form {
            *width *= scale;
        }
        moved
    }
}

pub(super) fn patches(shapes: &[Shape]) -> Result<Vec<Patch>, Fault> {
    let each: Result<Vec<_>, _> = shapes.iter().map(Shape::patches).collect();
    Ok(each?.concat())
}

impl Shape {
    fn patches(&self) -> Result<Vec<Patch>, Fault> {
        let listed = |points: &Points| Vec::from_iter(points.iter().map(Pos2::from));
        let area = |paint, points| Ok(vec![Patch::area(paint, points)?]);
        let stroke = |paint, width, points, is_smooth| {
            let form = Form::Stroke { width, is_smooth };
            Ok(vec![Patch::new(paint, points, form)?])
        };
        match *self {
            Self::Fill(ref paint, ref points) => area(paint, listed(points)),
            Self::Blob(ref paint, ref points) => area(paint, smoothed(&listed(points), true)),
            Self::Disc(ref paint, x, y, radius) => area(paint, oval(x, y, Vec2::splat(radius))),
            Self::Oval(ref paint, x, y, across, up) => area(paint, oval(x, y, vec2(across, up))),
            Self::Line(ref paint, width, ref points) => stroke(paint, width, listed(points), false),
            Self::Curve(ref paint, width, ref points) => {
                stroke(paint, width, smoothed(&listed(points), false), true)
            }
            Self::Ring(ref paint, width, x, y, radius) => {
                let mut points = oval(x, y, Vec2::splat(radius));
                points.push(points[0]);
                stroke(paint, width, points, true)
            }
            Self::Inked(ref shapes) => {
                let (ink, plain) = (Some(Paint::named("line")?), patches(shapes)?);
                Ok(plain.into_iter().map(|it| Patch { ink, ..it }).collect())
            }
            Self::Mirrored(ref shapes) => {
                let half = patches(shapes)?;
                let mirrored = |it: &Patch| it.moved(1.0, |at| vec2(-at.x, at.y));
                let other = half.iter().map(mirrored).collect();
                Ok([half, other].concat())
            }
            Self::Around(count, ref shapes) => {
                let (first, mut all) = (patches(shapes)?, Vec::new());
                for step in 0..count {
                    let turn = Rot2::from_angle(TAU * f32::from(step) / f32::from(count));
                    all.extend(first.iter().map(|it| it.moved(1.0, |at| turn * at)));
                }
                Ok(all)
            }
            Self::Motif(ref name, x, y, size) => {
                let shapes = MOTIFS.get(name).ok_or_else(|| Fault::Motif(name.clone()))?;
                let placed = |it: &Patch| it.moved(size, |at| vec2(x, y) + at * size);
                Ok(patches(shapes)?.iter().map(placed).collect())
            }
        }
    }
}

fn oval(x: f32, y: f32, radii: Vec2) -> Vec<Pos2> {
    let corners = if radii.max_elem() > 1.0 { 64_u8 } else { 24 };
    let angles = (0..corners).map(|step| TAU * f32::from(step) / f32::from(corners));
    angles
        .map(|angle| pos2(x, y) + Vec2::angled(angle) * radii)
        .collect()
}

/// The Catmull–Rom spline through the points.
fn smoothed(points: &[Pos2], is_closed: bool) -> Vec<Pos2> {
    const STEPS: u8 = 8;
    let count = points.len() as isize;
    let at = |index: isize| match is_closed {
        true => points[index.rem_euclid(count) as usize].to_vec2(),
        false => points[index.clamp(0, count - 1) as usize].to_vec2(),
    };
    let mut line = Vec::new();
    for piece in 0..count - isize::from(!is_closed) {
        let [before, from, to, after] = [-1, 0, 1, 2].map(|offset| at(piece + offset));
        let bend = 2.0 * before - 5.0 * from + 4.0 * to - after;
        let twist = 3.0 * (from - to) + after - before;
        for share in (0..STEPS).map(|step| f32::from(step) / f32::from(STEPS)) {
            let offset = 0.5 * share * (to - before + share * (bend + share * twist));
            line.push((from + offset).to_pos2());
        }
    }
    line.extend(points.last().filter(|_| !is_closed));
    line
}
