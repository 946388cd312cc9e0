//! A line that is drawn round some vertices or cells.

use bevy::prelude::*;

use super::pieces::{Edge, Link, Place, ShoreLine, Spot};
use super::proof::ShownGround;
use super::{Lens, View};
use crate::app::board::curve::Curve;
use crate::app::board::{BoardInput, BoardViewport, Mode, Ringed, ShownPosition};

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
    if input.held.is_none() && lasso.line.is_some() {
        let Lasso { spots, .. } = std::mem::take(&mut *lasso);
        // A second finger ends the press with no stroke.
        if spots.len() > 1 && !input.this_frame.strokes.is_empty() {
            input.this_frame.strokes.clear();
            rings.write(Ringed(spots));
        }
    }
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
