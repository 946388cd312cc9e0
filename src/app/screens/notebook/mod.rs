//! The notebook: a page for each chapter, with its idea in a picture. A chapter's last win opens its
//! page as the chapter's close.

mod picture;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui, vec2};

use super::visit::AddScreen;
use crate::app::board::BoardSlot;
use crate::app::data::{Data, DataIntent};
use crate::app::navigation::{Go, Screen};
use crate::app::play::PlayLevel;
use crate::app::sound::Cue;
use crate::app::theme::{
    Button, Form, Header, Page, PanelSize, Surface, Themed, Type, bottom_text, card_with_rim,
    label, paint_emblem, row, size, stamping, text_width, top_text,
};
use crate::app::words::numbered;
use shannon_core::campaign::{Chapter, Entry, campaign};
use shannon_core::store::Store;
use shannon_core::text::msg;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NotebookPage>()
        .add_observer(open)
        .add_plugins(picture::plugin)
        .draw_screen(Screen::Notebook, draw);
}

#[derive(Event, Clone, Copy)]
pub(super) struct OpenNotebook {
    pub(super) chapter: &'static Chapter,
    /// Where the page closes its chapter, what comes after.
    pub(super) closing: Option<NextStep>,
}

#[derive(Clone, Copy)]
pub(super) enum NextStep {
    Level(&'static Entry),
    Screen(Screen),
}

impl NextStep {
    pub(super) fn follow(self, commands: &mut Commands) {
        match self {
            Self::Level(entry) => commands.trigger(PlayLevel(entry)),
            Self::Screen(screen) => commands.trigger(Go(screen)),
        }
    }
}

/// The page that lies open.
#[derive(Resource, Default)]
struct NotebookPage {
    index: usize,
    closing: Option<NextStep>,
    since: f64,
}

impl NotebookPage {
    fn chapter(&self) -> &'static Chapter {
        &campaign().chapters[self.index]
    }
}

pub(super) fn has_page(store: &Store, chapter: &Chapter) -> bool {
    store.settings().unlock_everything || store.progress().has_completed(chapter)
}

fn open(open: On<OpenNotebook>, mut commands: Commands, time: Res<Time<Real>>) {
    let number = open.chapter.number;
    if open.closing.is_some() {
        commands.trigger(DataIntent::CloseChapter(number));
        commands.trigger(Cue::Chapter);
    }
    commands.insert_resource(NotebookPage {
        index: number - 1,
        closing: open.closing,
        since: time.elapsed_secs_f64(),
    });
    commands.trigger(Go(Screen::Notebook));
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    data: Res<Data>,
    mut page: ResMut<NotebookPage>,
    mut board: BoardSlot,
) {
    let panel_size = if surface.form() == Form::Tall {
        PanelSize::Share(0.48)
    } else {
        PanelSize::Broad
    };
    let mut parts = Page::new(&surface, "notebook").split(panel_size, 1);
    let (chapter, main) = (page.chapter(), &mut parts.main);
    let title = match page.closing {
        Some(_) => msg!("chapter-closed", number = chapter.number),
        None => msg!("notebook"),
    };
    if Header::new(msg!("campaign"), title).show(main).back {
        commands.trigger(Go(Screen::Campaign));
    }
    let (room, is_collected) = (main.available_rect_before_wrap(), has_page(&data, chapter));
    if is_collected {
        board.fill(main, room, false);
    } else {
        let radius = room.size().min_elem() / 5.0;
        paint_emblem(main.painter(), room.center(), radius, chapter.number, false);
    }
    parts.panel.show(|ui| {
        if ui.is_roomy() {
            ui.add_space(room.height() / 6.0);
        }
        card_with_rim(ui, ui.palette().accent(chapter.number), |ui| {
            heading(ui, &page, is_collected);
            let kind = ui.if_roomy(Type::Lead, Type::Body);
            if is_collected {
                label(ui, kind, &msg!(format!("idea-{}", chapter.number)));
                let caption = msg!(format!("idea-{}-picture", chapter.number));
                label(ui, Type::Note, &caption);
            } else {
                label(ui, kind, &msg!("page-locked", number = chapter.number));
            }
        });
    });
    match page.closing {
        Some(next_step) => lead_on(&mut parts.foot, &mut commands, next_step),
        None => turn_pages(&mut parts.foot, &mut page),
    }
}

fn heading(ui: &mut Ui, page: &NotebookPage, is_collected: bool) {
    let (chapter, palette) = (page.chapter(), ui.palette());
    let radius = ui.if_roomy(34.0, 24.0);
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 2.0 * radius + size::GAP));
    let words = line.with_min_x(line.left() + 2.0 * radius + size::PADDING);
    let (upper, lower) = words.split_top_bottom_at_y(words.center().y - 3.0);
    let name = ui.say(&numbered(chapter.number, &chapter.title));
    let tag = Type::Tag.tinted(palette.accent(chapter.number));
    bottom_text(ui, upper, tag, &name);
    if is_collected {
        let title = ui.say(&msg!(format!("idea-{}-title", chapter.number)));
        let kind = if ui.is_roomy() {
            Type::Title
        } else if text_width(ui, Type::Heading, &title) <= lower.width() {
            Type::Heading
        } else {
            Type::Tag
        };
        top_text(ui, lower, kind, &title);
    }
    let done = match page.closing {
        Some(_) => ui.animation(page.since, size::FINISH_SECONDS),
        None => 1.0,
    };
    let centre = line.left_center() + vec2(radius, 0.0);
    let (painter, swell) = stamping(ui, done);
    let swollen = radius * swell;
    paint_emblem(&painter, centre, swollen, chapter.number, is_collected);
}

fn lead_on(ui: &mut Ui, commands: &mut Commands, next_step: NextStep) {
    if Button::new(msg!("next")).primary().key(Key::N).show(ui) {
        next_step.follow(commands);
    }
}

fn turn_pages(ui: &mut Ui, page: &mut NotebookPage) {
    let later = Some(page.index + 1).filter(|&it| it < campaign().chapters.len());
    let turns = [
        ("page-back", Key::ArrowLeft, page.index.checked_sub(1)),
        ("page-on", Key::ArrowRight, later),
    ];
    for ((words, key, index), mut ui) in turns.into_iter().zip(row::<2>(ui)) {
        let button = Button::new(msg!(words)).key(key).enabled(index.is_some());
        if button.repeating().show(&mut ui) {
            page.index = index.unwrap_or(page.index);
            ui.ctx().request_repaint();
        }
    }
}
