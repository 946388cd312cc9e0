//! The two lists of stored files: Replays and My levels. Only the cards in sight are ever read.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use crate::app::gui::{Gui, Open};
use crate::app::play::Start;
use crate::app::screen::Screen;
use crate::app::theme::{
    Button, Header, Themed, Type, confirm, grid, hold_focus, label, page, paint_text, pane, row,
    size, tile,
};
use crate::app::view::Thumbnail;
use crate::app::words;
use crate::rules::Side;
use crate::session::{Origin, Session, fit_for_window};
use crate::store::{Shelf, Slot};
use crate::text::{self, msg};
use crate::work::now_seconds;

const MOST_CACHED: usize = 120;

pub(super) fn plugin(app: &mut App) {
    super::add_screen::<Visit, _>(app, Screen::Replays, |gui: Gui, visit: ResMut<Visit>| {
        draw(gui, visit, Shelf::Games)
    });
    super::add_screen::<Visit, _>(app, Screen::MyLevels, |gui: Gui, visit: ResMut<Visit>| {
        draw(gui, visit, Shelf::Levels)
    });
}

#[derive(Resource, Default)]
struct Visit {
    /// With the store's count of changes when they were listed.
    names: Option<(u64, Vec<String>)>,
    /// `None` for a file that cannot be shown.
    cards: HashMap<String, Option<Card>>,
    deleting: Option<(String, text::Message)>,
}

struct Card {
    session: Session,
    slot: Slot,
    picture: Thumbnail,
    lines: [text::Message; 3],
}

fn read_card(gui: &mut Gui, shelf: Shelf, name: &str) -> Option<Card> {
    let (level, slot) = gui
        .data
        .load(shelf, name)
        .filter(|(game, _)| fit_for_window(&game.level).is_ok())?;
    let session = Session::resume(level, now_seconds());
    let level = session.level();
    let lines = match (shelf, level.start.position()) {
        (Shelf::Games, _) => {
            let [one, other] = Side::BOTH.map(|side| words::seat_name(&session, side));
            let played = msg!(
                "played-by",
                date = words::date(session.record().started),
                one = one,
                other = other
            );
            [words::title(level), words::summary(&session), played]
        }
        (Shelf::Levels, position) => {
            let size = position.map_or_else(
                || words::summary(&session),
                |it| words::board_size(it.board()),
            );
            [
                words::title(level),
                size,
                slot.created()
                    .map_or(text::Message::verbatim(String::new()), words::date),
            ]
        }
    };
    let picture = Thumbnail::of_game(session.game());
    Some(Card {
        session,
        slot,
        picture,
        lines,
    })
}

fn draw(mut gui: Gui, mut visit: ResMut<Visit>, shelf: Shelf) {
    let (title, empty) = match shelf {
        Shelf::Games => ("replays", "replays-empty"),
        Shelf::Levels => ("my-levels", "my-levels-empty"),
    };
    let ((ui, _), visit) = (&mut page(&gui.context(), title), &mut *visit);
    Header::new(msg!("menu"), msg!(title))
        .show(ui)
        .then(|| gui.go(Screen::Title));
    let tools = &mut pane(
        ui,
        "tools",
        Rect::from_center_size(
            ui.cursor().center_top() + vec2(0.0, size::BUTTON / 2.0),
            vec2(size::WIDE_DIALOG, size::BUTTON),
        ),
    );
    ui.add_space(size::BUTTON + size::GAP);
    let [file, code] = &mut match shelf {
        Shelf::Games => row(tools, size::BUTTON),
        Shelf::Levels => {
            let [mut new, file, code] = row(tools, size::BUTTON);
            Button::new(msg!("new-board"))
                .key(Key::N)
                .filled(true)
                .show(&mut new)
                .then(|| gui.open(Open::Editor(None)));
            [file, code]
        }
    };
    Button::new(msg!("open-file"))
        .key(Key::O)
        .show(file)
        .then(|| gui.open(Open::ChooseFile));
    Button::new(msg!("paste-code"))
        .show(code)
        .then(|| gui.open(Open::Paste(String::new())));

    visit
        .names
        .take_if(|(changes, _)| *changes != gui.data.shelf_changes());
    let (_, names) = visit
        .names
        .get_or_insert_with(|| (gui.data.shelf_changes(), gui.data.list(shelf)));
    if names.is_empty() {
        ui.add_space(3.0 * size::BUTTON);
        ui.vertical_centered(|ui| label(ui, Type::Note, &msg!(empty)));
    }
    let mut in_sight = Vec::new();
    grid(
        ui,
        names.len(),
        vec2(370.0, 128.0),
        None,
        |ui, index, rect| {
            let name = &names[index];
            in_sight.push(name);
            match visit
                .cards
                .entry(name.clone())
                .or_insert_with(|| read_card(&mut gui, shelf, name))
            {
                Some(card) if draw_card(ui, &mut gui, shelf, card, (rect, index == 0)) => {
                    visit.deleting = Some((name.clone(), card.lines[0].clone()))
                }
                Some(_) => {}
                None => {
                    let words = msg!("file-cannot-be-shown", name = name.as_str());
                    tile(ui, rect, ui.id().with(name), &words, false, None);
                    label(
                        &mut pane(ui, name, rect.shrink(size::MARGIN)),
                        Type::Note,
                        &words,
                    );
                }
            }
        },
    );
    if visit.cards.len() > MOST_CACHED {
        visit.cards.retain(|name, _| in_sight.contains(&name));
    }
    visit
        .deleting
        .take_if(|(name, title)| confirm_deletion(&mut gui, shelf, name, title));
}

/// Whether the player asks to delete it.
fn draw_card(
    ui: &mut Ui,
    gui: &mut Gui,
    shelf: Shelf,
    card: &Card,
    (rect, is_first): (Rect, bool),
) -> bool {
    let (palette, name, level) = (ui.palette(), card.slot.name(), card.session.level());
    let response = tile(ui, rect, ui.id().with(name), &card.lines[0], true, None);
    is_first.then(|| hold_focus(ui, &response));
    let inner = rect.shrink(size::GAP);
    let (picture, words) = inner.split_left_right_at_x(inner.left() + 118.0);
    card.picture
        .draw(ui, picture.with_max_x(picture.right() - size::GAP), false);
    let styles = [
        (Type::Strong, palette.ink),
        (Type::Body, palette.ink),
        (Type::Small, palette.soft_ink),
    ];
    for (order, (line, (kind, ink))) in card.lines.iter().zip(styles).enumerate() {
        let at = words.left_top() + vec2(8.0, 12.0 + 22.0 * order as f32);
        paint_text(
            ui,
            (at, Align2::LEFT_CENTER),
            words.width() - 8.0,
            kind,
            ink,
            &ui.say(line),
        );
    }
    match shelf {
        _ if !response.clicked() => {}
        Shelf::Games => gui.replay_stored(name),
        Shelf::Levels => gui.begin(Start::new(
            Session::as_winner(card.session.game().clone(), now_seconds()),
            Origin::MyLevels,
        )),
    }
    let links = &mut pane(ui, name, words.with_min_y(words.bottom() - size::CONTROL));
    let pressed = links.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if shelf == Shelf::Games && card.session.outcome().is_none() {
            Button::link(msg!("resume"))
                .show(ui)
                .then(|| gui.resume(name));
        } else if shelf == Shelf::Levels && level.start.position().is_some() {
            Button::link(msg!("edit")).show(ui).then(|| {
                gui.open(Open::Editor(Some((
                    Box::new(card.session.game().clone()),
                    Some(card.slot.clone()),
                ))))
            });
        }
        let whole = || {
            if shelf == Shelf::Games {
                card.session.saved()
            } else {
                card.session.game().clone()
            }
        };
        Button::link(msg!("export"))
            .show(ui)
            .then(|| gui.open(Open::Share(Box::new(whole()))));
        Button::link(msg!("delete")).show(ui)
    });
    pressed.inner
}

/// Whether the question has been answered.
fn confirm_deletion(gui: &mut Gui, shelf: Shelf, name: &str, title: &text::Message) -> bool {
    let warning = msg!("delete-warning", title = title.clone());
    let answers = [msg!("keep"), msg!("delete-for-good")];
    let answer = confirm(&gui.context(), &msg!("delete-question"), &warning, answers);
    if answer == Some(true) {
        gui.data.delete(shelf, name);
    }
    answer.is_some()
}
