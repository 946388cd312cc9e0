//! Takes in a file or a share code: shows what was read, asks for what is missing, offers what to do.

mod reading;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Event, Ui, vec2};

use super::files::{Choice, FileChooser};
use crate::app::gui::{Gui, GuiSet, Open};
use crate::app::job::Memo;
use crate::app::play::Start;
use crate::app::theme::hold_focus;
use crate::app::theme::{
    Button, Type, dialog, label, progress_bar, row, scroll, segments, size, stepper, text_field,
    toggle,
};
use crate::app::words;
use crate::formats::{LoadError, Question};
use crate::level::SavedGame;
use crate::session::{Origin, Session};
use crate::store::{Shelf, Slot};
use crate::text::{self, msg};
use crate::work::{now_millis, now_seconds};
use reading::{Order, Preview, Source, read};

const PICTURE: f32 = 184.0;
/// With more vertices, their names would bury so small a picture.
const MOST_NAMED: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (catch_paste, draw).chain().in_set(GuiSet::Dialog),
    );
}

struct Import {
    order: Order,
    reading: Memo<Order, Result<Preview, LoadError>>,
    /// The vertices to choose the terminals from, once a file has turned out to have none.
    vertices: Vec<String>,
    terminals: [String; 2],
}

enum Step {
    Choosing(Box<FileChooser>),
    Reading(Box<Import>),
}

/// bevy_egui delivers a paste as one long piece of typed text.
fn catch_paste(mut gui: Gui) {
    let context = gui.context();
    let pasted = |event: &Event| match event {
        Event::Text(text) | Event::Paste(text) if text.chars().count() > 8 => Some(text.clone()),
        _ => None,
    };
    let free =
        !context.text_edit_focused() && context.memory(|memory| memory.top_modal_layer().is_none());
    if let Some(text) = context
        .input(|input| input.events.iter().find_map(pasted))
        .filter(|_| free)
    {
        gui.open(Open::Paste(text));
    }
}

fn draw(mut gui: Gui, mut requests: MessageReader<Open>, mut step: Local<Option<Step>>) {
    let context = gui.context();
    let reading = |source| {
        let order = Order {
            source,
            options: default(),
            number: 1,
        };
        Some(Step::Reading(Box::new(Import {
            order,
            reading: default(),
            vertices: Vec::new(),
            terminals: default(),
        })))
    };
    for request in requests.read() {
        match request {
            Open::ChooseFile => {
                *step = Some(Step::Choosing(Box::new(FileChooser::new(&context, None))))
            }
            Open::File(path) => *step = reading(Source::File(path.clone())),
            Open::Paste(text) => *step = reading(Source::Text(text.clone())),
            _ => {}
        }
    }
    match &mut *step {
        Some(Step::Choosing(chooser)) => match chooser.show(&context) {
            Choice::Pending => return,
            Choice::Cancelled => *step = None,
            Choice::Picked(path) => *step = reading(Source::File(path)),
        },
        Some(Step::Reading(import)) => {
            let mut done = false;
            if !dialog(&context, &msg!("import"), 1.3 * size::DIALOG, |ui| {
                done = import.show(ui, &mut gui)
            }) && !done
            {
                return;
            }
            *step = None;
        }
        None => return,
    }
    context.request_repaint();
}

impl Import {
    /// Whether the player has done something with it.
    fn show(&mut self, ui: &mut Ui, gui: &mut Gui) -> bool {
        match &mut self.order.source {
            Source::File(path) => {
                _ = label(
                    ui,
                    Type::Note,
                    &text::Message::verbatim(path.display().to_string()),
                )
            }
            Source::Text(text) => {
                let field = text_field(ui, &msg!("paste-here"), text);
                if field.changed() {
                    // The answers were about the old text.
                    (self.order.options, self.vertices) = default();
                }
                if text.trim().is_empty() {
                    hold_focus(ui, &field);
                    return false;
                }
            }
        }
        let has_terminals = self.ask_for_terminals(ui);
        let preview = match self.reading.get(&self.order, |order, _| read(order)) {
            Some(Ok(preview)) => preview,
            Some(Err(error)) => {
                let unclear_header = error.question() == Some(&Question::Header);
                let vertices = match error.question() {
                    Some(Question::Terminals(names)) => Some(names.as_slice()),
                    _ => None,
                };
                match vertices {
                    _ if unclear_header => _ = label(ui, Type::Body, &msg!("first-row-question")),
                    Some(names @ [first, .., last]) if self.vertices.is_empty() => {
                        (self.vertices, self.terminals) =
                            (names.to_vec(), [first.clone(), last.clone()]);
                        ui.ctx().request_repaint();
                    }
                    _ => {
                        _ = label(
                            ui,
                            Type::Body,
                            &msg!("cannot-open", cause = error.to_message()),
                        )
                    }
                }
                if unclear_header || self.order.options.header.is_some() {
                    segments(
                        ui,
                        &mut self.order.options.header,
                        &[
                            (Some(true), msg!("first-row-header")),
                            (Some(false), msg!("first-row-edge")),
                        ],
                    );
                }
                return false;
            }
            None => {
                ui.add_space(PICTURE / 2.0);
                progress_bar(ui, &msg!("import"), 0.0);
                ui.add_space(PICTURE / 2.0 + 2.0 * size::BUTTON);
                return false;
            }
        };
        show_preview(ui, preview, &mut self.order);
        if !has_terminals {
            let [line] = &mut row(ui, size::BUTTON);
            label(line, Type::Body, &msg!("terminals-unknown"));
        }
        has_terminals && offer(ui, gui, &preview.game)
    }

    /// By name, or by stepping through the vertices. False while the answer is not two of them.
    fn ask_for_terminals(&mut self, ui: &mut Ui) -> bool {
        if self.vertices.is_empty() {
            return true;
        }
        label(ui, Type::Body, &msg!("choose-terminals"));
        for (name, key) in self.terminals.iter_mut().zip(["terminal-a", "terminal-b"]) {
            let [steps, field] = &mut row(ui, size::CONTROL);
            let mut place = self.vertices.iter().position(|it| it == name).unwrap_or(0) as u32;
            let spelt = |place: u32| {
                text::Message::verbatim(self.vertices[place as usize].chars().take(40).collect())
            };
            if stepper(
                steps,
                &msg!(key),
                &mut place,
                (0..=self.vertices.len() as u32 - 1, 1),
                spelt,
            ) {
                name.clone_from(&self.vertices[place as usize]);
            }
            text_field(field, &msg!(key), name);
        }
        // The picture stays while a name is half typed.
        let [a, b] = &self.terminals;
        let complete = a != b && [a, b].iter().all(|name| self.vertices.contains(name));
        complete.then(|| self.order.options.terminals = Some(self.terminals.clone()));
        complete
    }
}

fn show_preview(ui: &mut Ui, preview: &Preview, order: &mut Order) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), PICTURE));
    let board = preview
        .game
        .level
        .start
        .position()
        .map(|position| position.board());
    match board.filter(|it| it.vertex_count() <= MOST_NAMED) {
        Some(board) => preview.picture.draw_named(ui, rect, board),
        None => preview.picture.draw(ui, rect, false),
    }
    let title = words::title(&preview.game.level);
    label(
        ui,
        Type::Strong,
        &board.map_or(title.clone(), |board| {
            msg!("seat-title", name = title, side = words::board_size(board))
        }),
    );
    ui.scope(|ui| {
        ui.set_max_height(2.0 * size::LINE);
        let notices = preview
            .notices
            .iter()
            .map(|notice| msg!("import-notice", notice = notice.clone()));
        scroll(ui, |ui| {
            notices
                .chain(words::irregularity(&preview.game.level))
                .for_each(|notice| _ = label(ui, Type::Small, &notice))
        });
    });
    if preview.boards > 1 {
        let place = |number| msg!("out-of", count = number, total = preview.boards);
        stepper(
            ui,
            &msg!("board-in-file"),
            &mut order.number,
            (1..=preview.boards as u32, 1),
            place,
        );
    }
    if order.options.simple || preview.has_parallel_edges {
        toggle(ui, &msg!("merge-parallel"), &mut order.options.simple);
    }
}

fn offer(ui: &mut Ui, gui: &mut Gui, game: &SavedGame) -> bool {
    let [play, other, keep] = &mut row(ui, size::BUTTON);
    let session = || Session::as_winner(game.clone(), now_seconds());
    let played = Button::new(msg!("play"))
        .primary()
        .show(play)
        .then(|| gui.begin(Start::new(session().unranked(), Origin::MyLevels)));
    let opened = if game.moves.is_empty() {
        let button = Button::new(msg!("edit")).enabled(game.level.start.position().is_some());
        button
            .show(other)
            .then(|| gui.open(Open::Editor(Some((Box::new(game.clone()), None)))))
    } else {
        let replay = || Open::Replay {
            session: Box::new(session().unranked()),
            origin: Origin::Elsewhere,
            at_turning_point: false,
            stored_as: None,
        };
        Button::new(msg!("watch-replay"))
            .show(other)
            .then(|| gui.open(replay()))
    };
    let kept = Button::new(msg!("keep-in-my-levels")).show(keep).then(|| {
        gui.keep_level(
            &mut Slot::new(Shelf::Levels, now_millis(), &game.level.title),
            game,
        );
    });
    played.or(opened).or(kept).is_some()
}
