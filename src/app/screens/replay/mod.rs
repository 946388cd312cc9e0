//! The replay viewer: any moment of a game, who wins from there, and why.

mod analysis;
mod commentary;
mod reel;
mod spoiler;
mod timeline;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::insight::Insight;
use super::theory::Theory;
use crate::app::gui::{Gui, Open};
use crate::app::play::{PlaySet, Stage};
use crate::app::screen::Screen;
use crate::app::theme::Button;
use crate::app::theme::{Header, Type, card, label, page, pane, scroll, size, toggle};
use crate::app::view::Cue;
use crate::app::view::{Marks, TableView};
use crate::app::words;
use crate::rules::Move;
use crate::session::Origin;
use crate::text::msg;
use analysis::{Analysis, Moment};
use reel::Reel;

pub(super) fn plugin(app: &mut App) {
    super::add_screen::<Visit, _>(app, Screen::Replay, draw.run_if(resource_exists::<Viewing>));
    app.add_plugins(spoiler::plugin);
    app.add_systems(PreUpdate, open_replay).add_systems(
        Update,
        stage_replay
            .in_set(PlaySet::Follow)
            .run_if(in_state(Screen::Replay).and_then(resource_exists::<Viewing>)),
    );
}

#[derive(Resource)]
struct Viewing {
    reel: Reel,
    analysis: Analysis,
    origin: Origin,
    came_from: Screen,
    /// Until the review is ready and says where that is.
    seeks_turning_point: bool,
    /// The stage shows another moment than the reel does.
    stale: bool,
}

/// What the player has switched on.
#[derive(Resource, Default)]
struct Visit {
    hides_proof: bool,
    winning_moves: bool,
    paths: bool,
    insight: Insight,
    theory: Theory,
}

fn open_replay(
    mut commands: Commands,
    mut requests: MessageReader<Open>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    for request in requests.read() {
        if let Open::Replay {
            session,
            origin,
            at_turning_point,
            ..
        } = request
        {
            commands.insert_resource(Viewing {
                reel: Reel::new(*session.clone(), *at_turning_point),
                analysis: Analysis::default(),
                origin: *origin,
                came_from: Some(**screen)
                    .filter(|&it| it != Screen::Replay)
                    .unwrap_or(Screen::Replays),
                seeks_turning_point: *at_turning_point,
                stale: true,
            });
            next.set(Screen::Replay);
        }
    }
}

fn stage_replay(mut commands: Commands, mut viewing: ResMut<Viewing>) {
    if viewing.reel.take_moved() | std::mem::take(&mut viewing.stale) {
        commands.insert_resource(Stage {
            start: viewing.reel.session().level().start.clone(),
            state: viewing.reel.state().clone(),
            moves: viewing.reel.moves_so_far().to_vec(),
            to_last_edge: viewing.reel.session().record().to_last_edge,
        });
    }
}

fn draw(
    mut gui: Gui,
    mut viewing: ResMut<Viewing>,
    mut visit: ResMut<Visit>,
    mut table: TableView,
) {
    let (ui, panel_width) = &mut page(&gui.context(), "replay");
    let (viewing, visit) = (&mut *viewing, &mut *visit);
    if !gui.admits(viewing.reel.session().level()) {
        return gui.go(viewing.came_from);
    }
    let review = viewing.analysis.review(&viewing.reel);
    if let Some(review) = review
        .as_ref()
        .filter(|_| std::mem::take(&mut viewing.seeks_turning_point))
    {
        viewing
            .reel
            .seek(analysis::turning_point(viewing.reel.session(), review));
    }
    // What is drawn is the moment that the stage holds, so input comes last and shows a frame later.
    let moment = viewing
        .analysis
        .moment(&viewing.reel)
        .filter(|_| !viewing.reel.has_moved());
    let (upper, strip) = ui
        .max_rect()
        .split_top_bottom_at_y(ui.max_rect().bottom() - timeline::HEIGHT);
    let upper = upper.with_max_y(upper.bottom() - size::GAP);
    let (main, panel) = upper.split_left_right_at_x(upper.right() - *panel_width);

    let main = &mut pane(ui, "main", main.with_max_x(main.right() - size::GAP));
    let session = viewing.reel.session();
    let header = Header {
        subtitle: Some(words::summary(session)),
        ..Header::new(
            msg!("back"),
            msg!("replay-of", title = words::title(session.level())),
        )
    };
    header.show(main).then(|| gui.go(viewing.came_from));
    let mistake = viewing.reel.next_in_game().filter(|_| {
        review
            .as_ref()
            .is_some_and(|it| it.mistakes.contains(&(viewing.reel.at() + 1)))
    });
    draw_table(
        main,
        &gui,
        visit,
        &mut table,
        (&viewing.reel, moment.as_deref(), mistake),
    );
    scroll(&mut pane(ui, "cards", panel), |ui| {
        commentary::card(ui, &mut gui, viewing, review.as_deref(), moment.as_deref());
        switches(ui, &mut gui, visit, &viewing.reel);
    });
    let progress = viewing.analysis.progress();
    timeline::show(
        &mut pane(ui, "timeline", strip),
        &mut viewing.reel,
        review.as_deref(),
        progress,
    );
    viewing
        .reel
        .tick()
        .inspect(|&side| gui.sound(Cue::of_move(side)));
    viewing.reel.has_moved().then(|| ui.ctx().request_repaint());
}

fn draw_table(
    ui: &mut Ui,
    gui: &Gui,
    visit: &mut Visit,
    table: &mut TableView,
    (reel, moment, mistake): (&Reel, Option<&Moment>, Option<Move>),
) {
    let mut room = ui.available_rect_before_wrap();
    let path = match reel.state().position() {
        Some(position) if visit.paths => visit.insight.path_strip(ui, &mut room, position),
        _ => Vec::new(),
    };
    match reel.state().position() {
        // A board's tree is far too bushy to unfold along a whole game.
        Some(_) if visit.theory.open => visit.theory.show(ui, &mut room, reel.state(), &[]),
        Some(_) => {}
        None => visit.theory.show(
            ui,
            &mut room,
            &reel.session().level().start,
            reel.moves_so_far(),
        ),
    }
    let explains = !visit.hides_proof && !reel.is_playing();
    let marks = Marks {
        vertex_names: gui.data.settings().vertex_names,
        edge_numbers: gui.data.settings().edge_numbers,
        good: match moment {
            Some(moment) if visit.winning_moves => &moment.best_moves,
            Some(moment) if explains || mistake.is_some() => moment.chosen.as_slice(),
            _ => &[],
        },
        bad: mistake.filter(|_| moment.is_some()),
        path: &path,
        proof: moment.and_then(|it| it.proof.as_ref()).filter(|_| explains),
        answers: true,
        ..default()
    };
    if room.height() > 3.0 * size::BUTTON {
        table.show(ui, room, &marks);
    }
}

fn switches(ui: &mut Ui, gui: &mut Gui, visit: &mut Visit, reel: &Reel) {
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        label(ui, Type::Caption, &msg!("show"));
        let on_board = reel.state().position().is_some();
        visit.hides_proof ^= on_board && toggle(ui, &msg!("show-proof"), &mut !visit.hides_proof);
        toggle(ui, &msg!("show-winning"), &mut visit.winning_moves);
        if on_board {
            toggle(ui, &msg!("paths"), &mut visit.paths);
            toggle(ui, &msg!("theory-tree"), &mut visit.theory.open);
            gui.with_settings(|settings| {
                toggle(ui, &msg!("vertex-names"), &mut settings.vertex_names)
            });
        }
        let share = Button::new(msg!("share")).small();
        ui.add_space(size::GAP / 2.0);
        share
            .show(ui)
            .then(|| gui.open(Open::Share(Box::new(reel.session().saved()))));
    });
}
