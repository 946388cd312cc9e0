//! Where everything lies on the map. The trail winds down the page, and turns in its margins, so
//! that it never crosses a word.

use egui::epaint::QuadraticBezierShape;
use egui::{Color32, Pos2, Rangef, Rect, Stroke, pos2, vec2};

use crate::app::board::curve::Curve;
use crate::app::theme::size;
use shannon_core::campaign::{Campaign, Chapter, Entry};
use shannon_core::text::Message;

/// The longest word of a title fits this.
const NARROWEST_STOP: f32 = 98.0;
const MOST_ACROSS: usize = 7;
/// Under a disc: half of its tag, and two lines of title.
pub(super) const CAPTION: f32 = 60.0;
const CHAPTER_HEADING: f32 = 84.0;
const SIDE_HEADING: f32 = 30.0;

#[derive(Default)]
pub(super) struct Layout {
    pub(super) bands: Vec<Band>,
    /// In the order of the walk: each chapter, and then its side paths.
    pub(super) stops: Vec<Stop>,
    pub(super) side_headings: Vec<(Rect, &'static Message)>,
    pub(super) height: f32,
}

/// A chapter's stretch of the page.
pub(super) struct Band {
    pub(super) chapter: &'static Chapter,
    pub(super) heights: Rangef,
    pub(super) heading: Rect,
}

/// A level's place.
pub(super) struct Stop {
    pub(super) entry: &'static Entry,
    pub(super) centre: Pos2,
    pub(super) radius: f32,
    /// Of its title.
    pub(super) width: f32,
    /// The level before it, and the way from there.
    pub(super) way_in: Option<(&'static Entry, Curve)>,
}

impl Stop {
    pub(super) fn disc(&self) -> Rect {
        Rect::from_center_size(self.centre, vec2(2.0, 2.0) * self.radius)
    }

    pub(super) fn caption(&self) -> Rect {
        let corner = self.centre + vec2(-self.width / 2.0, self.radius);
        Rect::from_min_size(corner, vec2(self.width, CAPTION))
    }
}

/// The end of a path that is being laid.
#[derive(Clone, Copy)]
struct Walker {
    last: Option<(&'static Entry, Pos2)>,
    /// Of its next row.
    goes_right: bool,
    /// Where it comes down to that row.
    margin: f32,
}

/// How one kind of path is spaced.
struct Spacing {
    is_trail: bool,
    /// The two margins, in which it turns.
    span: Rangef,
    across: usize,
    radius: f32,
}

impl Spacing {
    fn new(span: Rangef, is_trail: bool) -> Self {
        let room = span.span() - size::GAP;
        let across = ((room / NARROWEST_STOP) as usize).max(1);
        let (across, share, largest) = match is_trail {
            true => (across.min(MOST_ACROSS), 0.39, 60.0),
            false => (across, 0.33, 42.0),
        };
        Self {
            is_trail,
            span,
            across,
            radius: (share * room / across as f32).clamp(size::CONTROL / 2.0, largest),
        }
    }
}

impl Layout {
    /// From the top of `room` down, as far as it needs.
    pub(super) fn new(campaign: &'static Campaign, room: Rect) -> Self {
        let trail = Spacing::new(room.x_range(), true);
        let side = Spacing::new(room.x_range().shrink(room.width() / 32.0), false);
        let (mut layout, mut y) = (Self::default(), room.top());
        let mut walker = Walker {
            last: None,
            goes_right: true,
            margin: room.left(),
        };
        let words = room.x_range().shrink(room.width() / 32.0 + size::GAP);
        for chapter in &campaign.chapters {
            let top = y;
            y += CHAPTER_HEADING;
            let heading = Rect::from_x_y_ranges(words, top + 2.0 * size::GAP..=y - size::GAP);
            y = layout.lay(&chapter.entries, &trail, &mut walker, y);
            for path in (campaign.side_paths.iter()).filter(|it| it.chapter == chapter.number) {
                let first = layout.stops.len();
                let line = Rangef::new(y, y + SIDE_HEADING - size::GAP);
                y = layout.lay(&path.entries, &side, &mut walker.clone(), y + SIDE_HEADING);
                let over = layout.stops[first].caption().x_range();
                let over = over.expand(size::GAP);
                (layout.side_headings).push((Rect::from_x_y_ranges(over, line), &path.title));
            }
            y += size::GAP;
            layout.bands.push(Band {
                chapter,
                heights: Rangef::new(top, y),
                heading,
            });
        }
        layout.height = y - room.top();
        layout
    }

    /// In rows of about equal length from the height `y`. Returns the height under them.
    fn lay(
        &mut self,
        entries: &'static [Entry],
        spacing: &Spacing,
        walker: &mut Walker,
        mut y: f32,
    ) -> f32 {
        let (radius, inner) = (spacing.radius, spacing.span.shrink(size::GAP / 2.0));
        let sway = if spacing.is_trail { 0.3 * radius } else { 0.0 };
        let mut rest = entries;
        while !rest.is_empty() {
            let rows_left = rest.len().div_ceil(spacing.across);
            let (row, later) = rest.split_at(rest.len().div_ceil(rows_left));
            let width = match spacing.is_trail || entries.len() > spacing.across {
                true => inner.span() / row.len() as f32,
                false => (inner.span() / row.len() as f32).min(1.4 * NARROWEST_STOP),
            };
            for (place, entry) in row.iter().enumerate() {
                let along = width * (place as f32 + 0.5);
                let x = match walker.goes_right {
                    true => inner.min + along,
                    false => inner.max - along,
                };
                let centre = pos2(x, y + radius + sway * (place % 2) as f32);
                let way = |from| match place {
                    0 => by_the_margin(from, walker.margin, centre),
                    _ => Curve(vec![from, centre]),
                };
                self.stops.push(Stop {
                    entry,
                    centre,
                    radius,
                    width,
                    way_in: walker.last.map(|(before, from)| (before, way(from))),
                });
                walker.last = Some((entry, centre));
            }
            walker.margin = match walker.goes_right {
                true => spacing.span.max,
                false => spacing.span.min,
            };
            walker.goes_right = !walker.goes_right;
            y += 2.0 * radius + sway + CAPTION;
            rest = later;
        }
        y
    }
}

/// Out to the margin, down it and in again, with round corners.
fn by_the_margin(from: Pos2, margin: f32, to: Pos2) -> Curve {
    const BEND: f32 = 44.0;
    let inwards = vec2((from.x - margin).signum() * BEND, 0.0);
    let (upper, lower) = (pos2(margin, from.y), pos2(margin, to.y));
    let mut points = vec![from];
    for corner in [
        [upper + inwards, upper, upper + vec2(0.0, BEND)],
        [lower - vec2(0.0, BEND), lower, lower + inwards],
    ] {
        let (no_fill, no_line) = (Color32::TRANSPARENT, Stroke::NONE);
        let bend = QuadraticBezierShape::from_points_stroke(corner, false, no_fill, no_line);
        points.extend(bend.flatten(Some(0.1)));
    }
    points.push(to);
    Curve(points)
}

#[cfg(test)]
mod tests {
    use super::*;
    use shannon_core::campaign::campaign;

    #[test]
    fn at_any_width_each_level_has_room_of_its_own_and_no_way_crosses_a_title() {
        for width in (324..1400).step_by(37) {
            let room = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, 0.0));
            let stops = Layout::new(campaign(), room).stops;
            assert_eq!(stops.len(), campaign().entries().count());
            let whole = |stop: &Stop| stop.disc().union(stop.caption()).shrink(0.5);
            for (index, stop) in stops.iter().enumerate() {
                let (id, place) = (&stop.entry.id, whole(stop));
                assert!(room.x_range().contains(place.left()), "{id} at {width}");
                assert!(room.x_range().contains(place.right()), "{id} at {width}");
                let mut others = stops[..index].iter().map(whole);
                assert!(!others.any(|it| it.intersects(place)), "{id} at {width}");
                let ways = stops.iter().filter_map(|it| it.way_in.as_ref());
                let mut points = ways.flat_map(|(_, way)| way.beads(40, 0.5));
                let caption = stop.caption().shrink(1.0);
                assert!(!points.any(|it| caption.contains(it.0)), "{id} at {width}");
            }
        }
    }
}
