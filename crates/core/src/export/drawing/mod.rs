//! One description of a picture with words, which is written out as SVG or as PDF.

pub mod pdf;
mod pdf_font;
pub(crate) mod svg;
mod typeface;

use super::palette::Rgb;
use crate::graph::Point;

/// Later shapes cover earlier ones. The origin is at the top left, and y points down.
#[derive(Clone, Debug, Default)]
pub(super) struct Drawing {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Line(Vec<Point>, Pen),
    Disc(Point, f64, Paint),
    Polygon(Vec<Point>, Paint),
    /// From a point on its baseline. The text is as [`typeface::typeset`] gives it.
    Text(Point, String, Lettering),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pen {
    pub(super) colour: Rgb,
    pub(super) width: f64,
    pub(super) pattern: Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pattern {
    Solid,
    /// Round ones, this far apart.
    Dots(f64),
    /// Square ones of this length, and gaps as long.
    Stripes(f64),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Paint {
    pub(super) fill: Rgb,
    pub(super) rim: Option<Pen>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lettering {
    pub(super) size: f64,
    pub(super) colour: Rgb,
    pub(super) is_bold: bool,
    /// Otherwise it starts at its point.
    pub(super) is_centred: bool,
}

impl Drawing {
    pub(super) fn line(&mut self, points: &[Point], pen: Pen) {
        self.shapes.push(Shape::Line(points.to_vec(), pen));
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f64, paint: Paint) {
        self.shapes.push(Shape::Disc(centre, radius, paint));
    }

    pub(super) fn polygon(&mut self, corners: &[Point], paint: Paint) {
        self.shapes.push(Shape::Polygon(corners.to_vec(), paint));
    }

    pub(super) fn text(&mut self, at: Point, text: &str, lettering: Lettering) {
        let text = typeface::typeset(text);
        self.shapes.push(Shape::Text(at, text, lettering));
    }

    /// With the middle of its capitals at this point.
    pub(super) fn label(&mut self, [x, y]: Point, text: &str, size: f64, colour: Rgb) {
        let lettering = Lettering {
            is_centred: true,
            ..Lettering::plain(size, colour)
        };
        self.text([x, y + 0.36 * size], text, lettering);
    }
}

impl Pen {
    pub(super) fn solid(colour: Rgb, width: f64) -> Self {
        Self {
            colour,
            width,
            pattern: Pattern::Solid,
        }
    }
}

impl Pattern {
    /// The length of a dash and of a gap.
    fn dashes(self) -> Option<[f64; 2]> {
        match self {
            Self::Solid => None,
            Self::Dots(gap) => Some([gap / 16.0, gap]),
            Self::Stripes(length) => Some([length; 2]),
        }
    }

    fn is_square(self) -> bool {
        matches!(self, Self::Stripes(_))
    }
}

impl Paint {
    pub(super) fn flat(fill: Rgb) -> Self {
        Self { fill, rim: None }
    }

    pub(super) fn rimmed(fill: Rgb, rim: Rgb, width: f64) -> Self {
        let rim = Some(Pen::solid(rim, width));
        Self { fill, rim }
    }
}

impl Lettering {
    pub(super) fn plain(size: f64, colour: Rgb) -> Self {
        Self {
            size,
            colour,
            is_bold: false,
            is_centred: false,
        }
    }

    pub(super) fn bold(size: f64, colour: Rgb) -> Self {
        Self {
            is_bold: true,
            ..Self::plain(size, colour)
        }
    }
}
