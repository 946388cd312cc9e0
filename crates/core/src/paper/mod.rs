//! One description of a picture with words, which is written out as SVG or as PDF.

pub(crate) mod frame;
pub(crate) mod palette;
pub mod pdf;
mod pdf_font;
pub(crate) mod sheet;
pub(crate) mod svg;
mod typeface;

use crate::graph::Point;
use palette::Rgb;

/// Later shapes cover earlier ones. The origin is at the top left, and y points down.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Line(Vec<Point>, Pen),
    Disc(Point, f64, Paint),
    Polygon(Vec<Point>, Paint),
    /// From a point on its baseline. The text is as [`typeface::typeset`] gives it.
    Text(Point, String, Lettering),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub(crate) colour: Rgb,
    pub(crate) width: f64,
    pub(crate) pattern: Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pattern {
    Solid,
    /// Round ones, this far apart.
    Dots(f64),
    /// Square ones of this length, and gaps as long.
    Stripes(f64),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Paint {
    pub(crate) fill: Rgb,
    pub(crate) rim: Option<Pen>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lettering {
    pub(crate) size: f64,
    pub(crate) colour: Rgb,
    pub(crate) is_bold: bool,
    /// Otherwise it starts at its point.
    pub(crate) is_centred: bool,
}

impl Drawing {
    pub(crate) fn line(&mut self, points: &[Point], pen: Pen) {
        self.shapes.push(Shape::Line(points.to_vec(), pen));
    }

    pub(crate) fn disc(&mut self, centre: Point, radius: f64, paint: Paint) {
        self.shapes.push(Shape::Disc(centre, radius, paint));
    }

    pub(crate) fn polygon(&mut self, corners: &[Point], paint: Paint) {
        self.shapes.push(Shape::Polygon(corners.to_vec(), paint));
    }

    pub(crate) fn text(&mut self, at: Point, text: &str, lettering: Lettering) {
        let text = typeface::typeset(text);
        self.shapes.push(Shape::Text(at, text, lettering));
    }

    /// With the middle of its capitals at this point.
    pub(crate) fn label(&mut self, [x, y]: Point, text: &str, size: f64, colour: Rgb) {
        let lettering = Lettering {
            is_centred: true,
            ..Lettering::plain(size, colour)
        };
        self.text([x, y + 0.36 * size], text, lettering);
    }
}

impl Pen {
    pub(crate) fn solid(colour: Rgb, width: f64) -> Self {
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
    pub(crate) fn flat(fill: Rgb) -> Self {
        Self { fill, rim: None }
    }

    pub(crate) fn rimmed(fill: Rgb, rim: Rgb, width: f64) -> Self {
        let rim = Some(Pen::solid(rim, width));
        Self { fill, rim }
    }
}

impl Lettering {
    pub(crate) fn plain(size: f64, colour: Rgb) -> Self {
        Self {
            size,
            colour,
            is_bold: false,
            is_centred: false,
        }
    }

    pub(crate) fn bold(size: f64, colour: Rgb) -> Self {
        Self {
            is_bold: true,
            ..Self::plain(size, colour)
        }
    }
}
