//! A drawing as an SVG file.

use super::{Drawing, Lettering, Paint, Pen, Shape};
use crate::graph::Point;
use crate::paper::palette::PAPER;
use crate::text::printable;

/// The printable part of A4 or Letter, with a blank rim of `MARGIN` inside it.
const MILLIMETRES: f64 = 190.0;
const MARGIN: f64 = 40.0;

pub(crate) fn file(drawing: &Drawing, title: &str) -> String {
    let [width, height] = [drawing.width, drawing.height].map(|it| (it + 2.0 * MARGIN).ceil());
    let elements: String = drawing.shapes.iter().map(|it| element(it) + "\n").collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{MARGIN} -{MARGIN} {width} {height}" width="{MILLIMETRES}mm" height="{:.1}mm" font-family="Inter, Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>
<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" fill="{PAPER}"/>
{elements}</svg>
"#,
        MILLIMETRES * height / width,
        escaped(title),
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Line(points, pen) => {
            format!(r#"<path d="{}" fill="none"{}/>"#, path(points), stroke(pen))
        }
        Shape::Polygon(corners, it) => format!(r#"<path d="{}Z"{}/>"#, path(corners), paint(it)),
        Shape::Disc([x, y], radius, it) => {
            let paint = paint(it);
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.2}"{paint}/>"#)
        }
        Shape::Text([x, y], text, it) => {
            let (lettering, text) = (lettering(it), escaped(text));
            format!(r#"<text x="{x:.1}" y="{y:.1}"{lettering}>{text}</text>"#)
        }
    }
}

fn path(points: &[Point]) -> String {
    let steps = points.iter().map(|[x, y]| format!("{x:.1} {y:.1}"));
    format!("M{}", Vec::from_iter(steps).join("L"))
}

fn stroke(pen: &Pen) -> String {
    let mut attributes = format!(
        r#" stroke="{}" stroke-width="{:.2}""#,
        pen.colour, pen.width
    );
    if let Some([dash, gap]) = pen.pattern.dashes() {
        attributes += &format!(r#" stroke-dasharray="{dash:.2} {gap:.2}""#);
    }
    if pen.pattern.is_square() {
        attributes += r#" stroke-linecap="butt""#;
    }
    attributes
}

fn paint(paint: &Paint) -> String {
    let rim = paint.rim.as_ref().map(stroke).unwrap_or_default();
    format!(r#" fill="{}"{rim}"#, paint.fill)
}

fn lettering(it: &Lettering) -> String {
    let mut attributes = format!(r#" font-size="{:.1}" fill="{}""#, it.size, it.colour);
    if it.is_bold {
        attributes += r#" font-weight="bold""#;
    }
    if it.is_centred {
        attributes += r#" text-anchor="middle""#;
    }
    attributes
}

/// Text for an element's content. XML has no place at all for some characters.
fn escaped(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    html_escape::encode_text(&text).into_owned()
}
