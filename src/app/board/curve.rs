//! A polyline on the screen, and the choice among several by pointer or by arrow key.

use egui::{Pos2, Vec2};

#[derive(Clone)]
pub(crate) struct Curve(pub(crate) Vec<Pos2>);

impl Curve {
    fn segments(&self) -> impl Iterator<Item = (Pos2, Vec2)> {
        self.0.windows(2).map(|pair| (pair[0], pair[1] - pair[0]))
    }

    pub(crate) fn length(&self) -> f32 {
        self.segments().map(|(_, step)| step.length()).sum()
    }

    /// The point this far along, and the direction there.
    pub(crate) fn at(&self, mut distance: f32) -> (Pos2, Vec2) {
        let mut last = (self.0.first().copied().unwrap_or_default(), Vec2::X);
        for (from, step) in self.segments().filter(|(_, step)| *step != Vec2::ZERO) {
            if distance <= step.length() {
                return (from + step.normalized() * distance, step.normalized());
            }
            distance -= step.length();
            last = (from + step, step.normalized());
        }
        last
    }

    pub(crate) fn middle(&self) -> Pos2 {
        self.at(self.length() / 2.0).0
    }

    /// A little off the middle, since edges that cross often share that.
    pub(crate) fn handle(&self) -> Pos2 {
        self.at(self.length() * 0.42).0
    }

    /// The first `fraction` of it.
    pub(crate) fn part(mut self, fraction: f32) -> Self {
        if fraction < 1.0 {
            let (wanted, mut walked) = (self.length() * fraction, 0.0);
            let end = self.at(wanted).0;
            let whole = self.segments().take_while(|(_, step)| {
                walked += step.length();
                walked < wanted
            });
            self.0.truncate(whole.count() + 1);
            self.0.push(end);
        }
        self
    }

    pub(crate) fn reversed_if(mut self, reverse: bool) -> Self {
        if reverse {
            self.0.reverse();
        }
        self
    }

    /// Evenly spaced points, with their directions. `phase` slides them along.
    pub(crate) fn beads(&self, count: usize, phase: f32) -> impl Iterator<Item = (Pos2, Vec2)> {
        let step = self.length() / count as f32;
        (0..count).map(move |index| self.at((index as f32 + phase) * step))
    }

    /// As if its end were joined to its start.
    pub(crate) fn encloses(&self, point: Pos2) -> bool {
        let sides = self.0.iter().zip(self.0.iter().cycle().skip(1));
        let turn = |(from, to): (&Pos2, &Pos2)| {
            let (one, other) = (*from - point, *to - point);
            one.rot90().dot(other).atan2(one.dot(other))
        };
        sides.map(turn).sum::<f32>().abs() > std::f32::consts::PI
    }

    pub(crate) fn crosses(&self, other: &Self) -> bool {
        let parts = |(from, step): (Pos2, Vec2), (start, along): (Pos2, Vec2)| {
            let is_left = |point: Pos2| step.rot90().dot(point - from) > 0.0;
            is_left(start) != is_left(start + along)
        };
        self.segments()
            .any(|one| other.segments().any(|it| parts(one, it) && parts(it, one)))
    }

    pub(crate) fn distance(&self, to: Pos2) -> f32 {
        let from_segment = |(from, step): (Pos2, Vec2)| {
            let along = (to - from).dot(step) / step.length_sq().max(f32::MIN_POSITIVE);
            to.distance(from + step * along.clamp(0.0, 1.0))
        };
        self.segments()
            .map(from_segment)
            .fold(f32::INFINITY, f32::min)
    }
}

/// Of candidates with their distances, the nearest that is within reach.
pub(crate) fn nearest<T>(candidates: impl Iterator<Item = (T, f32)>, reach: f32) -> Option<T> {
    let within_reach = candidates.filter(|&(_, distance)| distance <= reach);
    within_reach
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(it, _)| it)
}

/// The closest candidate within 45° of this direction, which lets the four arrows reach them all.
/// Where there is none, any that lies ahead will do.
pub(crate) fn towards<T>(
    candidates: impl Iterator<Item = (T, Pos2)>,
    from: Pos2,
    direction: Vec2,
) -> Option<T> {
    let rank = |(it, at): (T, Pos2)| {
        let ahead = (at - from).dot(direction);
        let aside = (at - from).dot(direction.rot90());
        (ahead > 0.0).then_some((it, aside.abs() > ahead + 0.01, from.distance(at)))
    };
    let ahead = candidates.filter_map(rank);
    ahead
        .min_by(|one, other| one.1.cmp(&other.1).then(one.2.total_cmp(&other.2)))
        .map(|(it, ..)| it)
}
