//! Drawings on A4 pages as a PDF file.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Finish, Name, Rect, Ref, Str, TextStr};

use super::pdf_font::Letters;
use super::typeface::BOLD_SPREAD;
use super::{Drawing, Lettering, Paint, Pen, Shape};
use crate::graph::Point;
use crate::text::{Language, printable};

/// In points.
const A4: [f64; 2] = [595.28, 841.89];
/// A page in the units of a drawing.
pub(crate) const PAGE: [f64; 2] = [1300.0, 1300.0 * A4[1] / A4[0]];
const FONT: Name = Name(b"F");

/// A drawing on a page.
pub(crate) struct Placed {
    pub(crate) drawing: Drawing,
    pub(crate) corner: Point,
    pub(crate) scale: f64,
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    /// The letters that the typeface lacks. Each prints as a box, though it can still be copied.
    pub missing_letters: String,
}

pub(crate) fn file(pages: &[Vec<Placed>], title: &str, language: Language) -> Pdf {
    let (mut pdf, mut next) = (pdf_writer::Pdf::new(), Ref::new(1));
    let [catalog, tree, about, font] = [(); 4].map(|()| next.bump());
    let mut letters = Letters::default();
    let mut kids = Vec::new();
    for placed in pages {
        let [id, stream] = [(); 2].map(|()| next.bump());
        pdf.stream(stream, &content(placed, &mut letters));
        let mut page = pdf.page(id);
        page.media_box(Rect::new(0.0, 0.0, A4[0] as f32, A4[1] as f32));
        page.parent(tree).contents(stream);
        page.resources().fonts().pair(FONT, font);
        page.finish();
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog)
        .pages(tree)
        .lang(TextStr(language.code()));
    pdf.document_info(about).title(TextStr(&printable(title)));
    letters.embed(&mut pdf, font, &mut next);
    Pdf {
        bytes: pdf.finish(),
        missing_letters: letters.missing(),
    }
}

fn content(page: &[Placed], letters: &mut Letters) -> Vec<u8> {
    let mut canvas = Canvas {
        content: Content::new(),
        letters,
    };
    canvas.content.set_line_join(LineJoinStyle::RoundJoin);
    let unit = A4[0] / PAGE[0];
    for placed in page {
        let ([x, y], scale) = (placed.corner, placed.scale * unit);
        // A page's own y points up.
        let matrix = [scale, 0.0, 0.0, -scale, x * unit, A4[1] - y * unit];
        canvas
            .content
            .save_state()
            .transform(matrix.map(|it| it as f32));
        placed.drawing.shapes.iter().for_each(|it| canvas.draw(it));
        canvas.content.restore_state();
    }
    canvas.content.finish().into_vec()
}

struct Canvas<'a> {
    content: Content,
    letters: &'a mut Letters,
}

impl Canvas<'_> {
    fn draw(&mut self, shape: &Shape) {
        match shape {
            Shape::Line(points, pen) => {
                self.take_pen(pen);
                self.trace(points);
                self.content.stroke();
            }
            Shape::Polygon(corners, paint) => self.painted(paint, |it| it.trace(corners)),
            Shape::Disc(centre, radius, paint) => {
                self.painted(paint, |it| it.trace_circle(*centre, *radius));
            }
            Shape::Text(at, text, lettering) => self.write(*at, text, lettering),
        }
    }

    fn take_pen(&mut self, pen: &Pen) {
        let [red, green, blue] = pen.colour.shares();
        let dashes = pen.pattern.dashes().into_iter().flatten();
        let cap = match pen.pattern.is_square() {
            true => LineCapStyle::ButtCap,
            false => LineCapStyle::RoundCap,
        };
        self.content.set_stroke_rgb(red, green, blue);
        self.content
            .set_line_width(short(pen.width))
            .set_line_cap(cap);
        self.content.set_dash_pattern(dashes.map(short), 0.0);
    }

    fn painted(&mut self, paint: &Paint, outline: impl FnOnce(&mut Self)) {
        let [red, green, blue] = paint.fill.shares();
        self.content.set_fill_rgb(red, green, blue);
        if let Some(rim) = &paint.rim {
            self.take_pen(rim);
        }
        outline(self);
        match paint.rim {
            Some(_) => self.content.close_fill_nonzero_and_stroke(),
            None => self.content.fill_nonzero(),
        };
    }

    fn trace(&mut self, points: &[Point]) {
        for (index, &[x, y]) in points.iter().enumerate() {
            match index {
                0 => self.content.move_to(short(x), short(y)),
                _ => self.content.line_to(short(x), short(y)),
            };
        }
    }

    /// PDF has no circles, so each quarter is a Bézier curve.
    fn trace_circle(&mut self, [x, y]: Point, radius: f64) {
        const HANDLE: f64 = 0.5523;
        self.content.move_to(short(x + radius), short(y));
        for [u, v] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
            let turned = |[along, across]: Point| {
                let offset = [u * along - v * across, v * along + u * across];
                [short(x + radius * offset[0]), short(y + radius * offset[1])]
            };
            let [a, b, c] = [[1.0, HANDLE], [HANDLE, 1.0], [0.0, 1.0]].map(turned);
            self.content.cubic_to(a[0], a[1], b[0], b[1], c[0], c[1]);
        }
    }

    /// Only the regular weight is embedded, and a stroke round its letters makes them bold.
    fn write(&mut self, [mut x, y]: Point, text: &str, lettering: &Lettering) {
        if lettering.is_centred {
            x -= lettering.width(text) / 2.0;
        }
        let (mut mode, mut spread) = (TextRenderingMode::Fill, 0.0);
        if lettering.is_bold {
            (mode, spread) = (TextRenderingMode::FillStroke, BOLD_SPREAD * lettering.size);
            self.take_pen(&Pen::solid(lettering.colour, 1.2 * spread));
        }
        let [red, green, blue] = lettering.colour.shares();
        let content = &mut self.content;
        content.set_fill_rgb(red, green, blue).begin_text();
        content.set_font(FONT, short(lettering.size));
        content
            .set_text_rendering_mode(mode)
            .set_char_spacing(short(spread));
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, short(x), short(y)]);
        content.show(Str(&self.letters.encode(text))).end_text();
    }
}

/// Two decimals are finer than any printer, and halve the file.
fn short(number: f64) -> f32 {
    ((number * 100.0).round() / 100.0) as f32
}
