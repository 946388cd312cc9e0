//! The campaign: a row of live thumbnails for each chapter, and one for the bonus levels.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Align2, Rect, Sense, Ui, Vec2, vec2};

use crate::app::gui::Gui;
use crate::app::play::Playing;
use crate::app::screen::Screen;
use crate::app::theme::{
    Button, Header, Themed, Type, dialog, hold_focus, label, page, paint_star, paint_text, pane,
    scroll, size, tile,
};
use crate::app::view::Thumbnail;
use crate::app::words;
use crate::level::campaign::{Entry, campaign};
use crate::session::Stars;
use crate::text::{self, msg};

const ACROSS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    super::add_screen::<Visit, _>(app, Screen::Campaign, draw);
}

#[derive(Resource, Default)]
struct Visit {
    thumbnails: HashMap<&'static str, Thumbnail>,
    next: Option<&'static Entry>,
    /// The level that the player has just left, or else the next one.
    focus: Option<&'static Entry>,
    scrolled: bool,
    /// The level whose stored games are on offer.
    games_of: Option<&'static Entry>,
}

fn draw(mut gui: Gui, mut visit: ResMut<Visit>, playing: Option<Res<Playing>>) {
    visit.next = gui.data.up_next();
    let just_left = playing.and_then(|it| it.session().entry());
    visit.focus = (just_left.filter(|it| gui.data.is_open(it)))
        .or(visit.next)
        .or(campaign().entries().next());
    let (ui, _) = &mut page(&gui.context(), "campaign");
    let corner = ui.max_rect().right_top() + vec2(-size::GAP, size::CONTROL / 2.0);
    Header::new(msg!("menu"), msg!("campaign"))
        .show(ui)
        .then(|| gui.go(Screen::Title));
    let [earned, most] = gui.data.progress().tally(campaign());
    let total = msg!("out-of", count = earned, total = most);
    let words = paint_text(
        ui,
        (corner, Align2::RIGHT_CENTER),
        f32::INFINITY,
        Type::Strong,
        ui.palette().ink,
        &ui.say(&total),
    );
    paint_star(ui, words.left_center() - vec2(18.0, 0.0), size::STAR, true);
    scroll(ui, |ui| {
        for chapter in &campaign().chapters {
            let title = msg!(
                "title-level",
                number = chapter.number,
                title = chapter.title.clone()
            );
            draw_row(
                ui,
                &mut gui,
                &mut visit,
                [title, chapter.motto.clone()],
                &chapter.entries,
            );
            // They open after the first chapter, so that is where a player looks for them.
            if chapter.number == 1 {
                let motto = match campaign().bonus.iter().any(|it| gui.data.is_open(it)) {
                    true => msg!("bonus-motto"),
                    false => msg!("bonus-locked"),
                };
                draw_row(
                    ui,
                    &mut gui,
                    &mut visit,
                    [msg!("bonus"), motto],
                    &campaign().bonus,
                );
            }
        }
    });
    visit.scrolled = true;
    if let Some(entry) = visit.games_of
        && offer_games(&mut gui, entry)
    {
        visit.games_of = None;
    }
}

fn draw_row(
    ui: &mut Ui,
    gui: &mut Gui,
    visit: &mut Visit,
    [title, motto]: [text::Message; 2],
    entries: &'static [Entry],
) {
    let width = ui.available_width() - size::GAP;
    let roomy = width > size::ROOMY_WIDTH - 100.0;
    let (indent, heading) = if roomy {
        (196.0, size::GAP / 2.0)
    } else {
        (size::GAP / 2.0, size::CONTROL)
    };
    let pitch = (width - indent + size::GAP) / ACROSS as f32;
    let card = vec2(pitch - size::GAP, (pitch * 0.7 + 60.0).min(220.0));
    let lines = entries.len().div_ceil(ACROSS) as f32;
    let (_, rect) = ui.allocate_space(vec2(width, heading + lines * (card.y + size::GAP)));
    let palette = ui.palette();
    if roomy {
        let words = Rect::from_min_size(
            rect.min + vec2(size::GAP, card.y / 4.0),
            vec2(indent - 2.0 * size::GAP, card.y / 2.0),
        );
        let ui = &mut pane(ui, title.said_in(default()), words);
        label(ui, Type::Heading, &title);
        label(ui, Type::Note, &motto);
    } else {
        let at = (
            rect.min + vec2(size::GAP, heading / 2.0),
            Align2::LEFT_CENTER,
        );
        let after =
            paint_text(ui, at, width, Type::Heading, palette.ink, &ui.say(&title)).right_center();
        paint_text(
            ui,
            (after + vec2(size::GAP, 1.0), Align2::LEFT_CENTER),
            width,
            Type::Note,
            palette.soft_ink,
            &ui.say(&motto),
        );
    }
    for (index, entry) in entries.iter().enumerate() {
        let place = vec2(
            indent + pitch * (index % ACROSS) as f32,
            heading + (card.y + size::GAP) * (index / ACROSS) as f32,
        );
        draw_card(
            ui,
            gui,
            visit,
            entry,
            Rect::from_min_size(rect.min + place, card),
        );
    }
}

fn draw_card(ui: &mut Ui, gui: &mut Gui, visit: &mut Visit, entry: &'static Entry, rect: Rect) {
    let (palette, progress) = (ui.palette(), gui.data.progress());
    let open = gui.data.is_open(entry);
    let is_next = visit.next.is_some_and(|next| next.id == entry.id);
    let stars = progress.stars(&entry.id);
    let name = msg!(
        "title-level",
        number = entry.number.as_str(),
        title = entry.title.clone()
    );
    let response = tile(
        ui,
        rect,
        ui.id().with(&entry.id),
        &name,
        open,
        is_next.then_some(palette.red),
    );
    if visit.focus.is_some_and(|it| it.id == entry.id) {
        hold_focus(ui, &response);
        (!visit.scrolled).then(|| {
            ui.scroll_to_rect_animation(
                rect,
                Some(Align::Center),
                bevy_egui::egui::style::ScrollAnimation::none(),
            )
        });
    }
    let standing = progress.standing(&entry.id);
    let has_games = standing.is_some_and(|it| it.last_game.is_some() || it.best_game.is_some());
    let unfinished = progress.unfinished.clone().filter(|it| {
        standing.is_some_and(|standing| standing.last_game.as_ref() == Some(&it.game))
    });
    match (response.clicked(), unfinished) {
        (true, Some(unfinished)) => gui.resume(&unfinished.game),
        (true, None) => gui.attempt(entry),
        (false, _) => {}
    }
    if !ui.is_rect_visible(rect) {
        return;
    }
    if !open
        && ui
            .interact(rect, response.id.with("locked"), Sense::CLICK)
            .clicked()
    {
        gui.notices.remark = Some(msg!("level-locked"));
    }
    let inner = rect.shrink2(vec2(size::GAP, size::GAP - 2.0));
    let mut title = LayoutJob::simple(
        ui.say(&entry.title),
        Type::Small.font(),
        palette.soft_ink,
        inner.width() + 4.0,
    );
    title.wrap.max_rows = 2;
    let title = ui.painter().layout_job(title);
    let (picture, words) = inner.split_top_bottom_at_y(inner.bottom() - 25.0 - title.size().y);
    let start = &entry.level.start;
    visit
        .thumbnails
        .entry(&entry.id)
        .or_insert_with(|| Thumbnail::new(start, start))
        .draw(ui, picture.expand2(vec2(3.0, 0.0)), !open);
    ui.painter()
        .galley(words.left_top() + vec2(0.0, 3.0), title, palette.soft_ink);
    let foot = words.left_bottom() - vec2(0.0, 10.0);
    let ink = if open { palette.ink } else { palette.soft_ink };
    paint_text(
        ui,
        (foot, Align2::LEFT_CENTER),
        words.width(),
        Type::Mark(14.0),
        ink,
        &entry.number,
    );
    let end = foot + vec2(words.width(), 0.0);
    if is_next {
        paint_text(
            ui,
            (end, Align2::RIGHT_CENTER),
            words.width() - 26.0,
            Type::Mark(14.0),
            palette.red,
            &ui.say(&msg!("play-arrow")),
        );
    } else {
        let radius = (words.width() / 11.0).min(size::STAR - 1.0);
        for star in 0..Stars::MOST {
            paint_star(
                ui,
                end - vec2(radius * (1.0 + 2.2 * (Stars::MOST - 1 - star) as f32), 0.0),
                radius,
                star < stars,
            );
        }
    }
    let corner =
        Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(size::CONTROL), rect.shrink(2.0));
    let games = Button::link(msg!("games-of", level = name)).symbol(msg!("symbol-replay"));
    if has_games && games.show(&mut pane(ui, ("games", &entry.id), corner)) {
        visit.games_of = Some(entry);
    }
}

/// Whether it should close.
fn offer_games(gui: &mut Gui, entry: &Entry) -> bool {
    let standing = gui
        .data
        .progress()
        .standing(&entry.id)
        .cloned()
        .unwrap_or_default();
    dialog(
        &gui.context(),
        &words::title(&entry.level),
        size::DIALOG,
        |ui| {
            ui.spacing_mut().item_spacing.y = size::GAP;
            Button::new(msg!("play-again"))
                .primary()
                .show(ui)
                .then(|| gui.attempt(entry));
            for (key, game) in [
                ("watch-last", standing.last_game),
                ("watch-best", standing.best_game),
            ] {
                if Button::new(msg!(key)).enabled(game.is_some()).show(ui) {
                    game.inspect(|game| gui.replay_stored(game));
                }
            }
        },
    )
}
