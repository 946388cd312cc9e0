//! A line that is drawn round some vertices or cells, or across a pair.

use bevy::prelude::*;

use super::pieces::{Edge, Link, Place, Route, ShoreLine, Spot};
use super::proof::ShownGround;
use super::wall::WallView;
use super::{Lens, View};
use crate::app::board::curve::Curve;
use crate::app::board::{BoardInput, BoardViewport, Mode, Ringed, ShownPosition};
use shannon_core::games::switching::EdgeId;

#[derive(Resource, Default)]
pub(super) struct Lasso {
    /// From the press to the pointer. `None` while no ring is being drawn.
    pub(super) line: Option<Curve>,
    spots: Vec<u32>,
}

impl Lasso {
    /// Once there is a line and not just a press.
    pub(super) fn spots(&self) -> Option<&[u32]> {
        let is_drawn = self.line.as_ref().is_some_and(|line| line.0.len() > 1);
        is_drawn.then_some(&self.spots)
    }
}

type Spots<'w, 's> = Query<'w, 's, (&'static Spot, &'static Place, Has<ShoreLine>)>;

pub(super) fn follow_lasso(
    mut input: ResMut<BoardInput>,
    (shown, viewport, view): (Res<ShownPosition>, Res<BoardViewport>, Res<View>),
    (spots, links, ground): (Spots, Query<(&Edge, &Link)>, Res<ShownGround>),
    (routes, wall): (Query<(&Edge, &Route)>, Res<WallView>),
    mut lasso: ResMut<Lasso>,
    mut rings: MessageWriter<Ringed>,
) {
    let is_secondary = input.held.is_some_and(|it| it.is_secondary);
    let is_marking = matches!(shown.mode, Mode::Tie | Mode::Paint(_));
    input.is_carrying = is_marking && input.held.is_some() && !is_secondary;
    if let Some(at) = input
        .this_frame
        .pressed_at
        .filter(|_| shown.mode == Mode::Tie)
    {
        (lasso.line, lasso.spots) = (Some(Curve(vec![at])), Vec::new());
    }
    if !input.this_frame.trail.is_empty()
        && let Lasso {
            line: Some(line),
            spots: inside,
        } = &mut *lasso
    {
        line.0
            .extend(input.this_frame.trail.iter().map(|step| step[1]));
        *inside = enclosed(line, view.lens(&viewport), &spots, &links, &ground);
    }
    if input.held.is_none()
        && let Some(line) = lasso.line.take()
    {
        let mut spots = std::mem::take(&mut lasso.spots);
        if spots.len() < 2 {
            let lens = view.lens(&viewport);
            let drawn = match wall.standing() {
                Some(_) => Vec::from_iter(links.iter().map(|it| (it.0.id, lens.curve(&it.1.0)))),
                None => Vec::from_iter(routes.iter().map(|it| (it.0.id, lens.curve(&it.1.0)))),
            };
            spots = crossed_pair(&line, &drawn, &ground).map_or(Vec::new(), Vec::from);
        }
        // A second finger ends the press with no stroke.
        if spots.len() > 1 && !input.this_frame.strokes.is_empty() {
            input.this_frame.strokes.clear();
            rings.write(Ringed(spots));
        }
    }
}

/// The two ends of the edges that the line crosses, if there are several and they all share them.
fn crossed_pair(line: &Curve, edges: &[(EdgeId, Curve)], ground: &ShownGround) -> Option<[u32; 2]> {
    let crossed = edges
        .iter()
        .filter(|(edge, curve)| ground.is_free(*edge) && line.crosses(curve));
    let ends = Vec::from_iter(crossed.filter_map(|it| ground.ends(it.0)));
    let [one, other] = *ends.first()?;
    let is_shared = |it: &[u32; 2]| [[one, other], [other, one]].contains(it);
    (ends.len() > 1 && ends.iter().all(is_shared)).then_some([one, other])
}

/// A shore is ringed where the line goes round the whole of a link that leads to it.
fn enclosed(
    line: &Curve,
    lens: Lens,
    spots: &Spots,
    links: &Query<(&Edge, &Link)>,
    ground: &ShownGround,
) -> Vec<u32> {
    let is_inside = |point| line.encloses(lens.point(point));
    let ringed_links = links.iter().filter(|it| ground.is_free(it.0.id));
    let ringed_links = ringed_links.filter(|it| it.1.0.into_iter().all(is_inside));
    let reached = Vec::from_iter(ringed_links.filter_map(|it| ground.ends(it.0.id)).flatten());
    let is_ringed = |&(spot, place, is_shore): &(&Spot, &Place, bool)| match is_shore {
        true => reached.contains(&spot.0),
        false => is_inside(place.0),
    };
    spots.iter().filter(is_ringed).map(|it| it.0.0).collect()
}
