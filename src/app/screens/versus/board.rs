//! The choice of a board: shipped, Bridg-It, freshly generated, or Nim.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::app::screens::fresh::FreshBoard;
use crate::app::theme::{
    Button, Themed, Type, card, grid, label, paint_text, pane, row, segments, size, stepper, tile,
    toggle,
};
use crate::app::view::Thumbnail;
use crate::app::words;
use crate::level::campaign::campaign;
use crate::level::{Level, Seat, bridg_it};
use crate::rules::nim::Last;
use crate::rules::{Game, Kind, Side};
use crate::session::{
    BoardSource, MAX_PIECES, MOST_GRADED_EDGES, NimChoice, Versus, fit_for_window,
};
use crate::text::{Message, msg};

/// Bridg-It n has n² + (n − 1)² edges.
const LARGEST_BRIDG_IT: u32 = (MAX_PIECES as u32 / 2).isqrt();

#[derive(Default)]
pub(super) struct BoardPicker {
    shipped: Vec<Thumbnail>,
    scrolled: bool,
    bridg_it: Option<(u32, Level, Thumbnail)>,
    fresh: FreshBoard,
}

fn number(value: u32) -> Message {
    msg!("number", number = value)
}

impl BoardPicker {
    /// The chosen level where there is one yet, and whether the player wants another fresh board.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        versus: &mut Versus,
        seed: u64,
    ) -> (Option<Level>, bool) {
        use BoardSource::*;
        let sources = [
            (Shipped, "source-shipped"),
            (BridgIt, "source-bridg-it"),
            (Fresh, "source-fresh"),
            (Nim, "source-nim"),
        ];
        if segments(
            ui,
            &mut versus.source,
            &sources.map(|(source, key)| (source, msg!(key))),
        ) {
            versus.first = Side::Red;
        }
        ui.add_space(size::GAP / 2.0);
        let mut wants_another = false;
        let level = match versus.source {
            Shipped => self.shipped(ui, versus),
            BridgIt => self.bridg_it(ui, versus),
            Fresh => {
                let before = versus.fresh_request(seed);
                wants_another = card(ui, |ui| fresh_options(ui, versus));
                let request = versus.fresh_request(seed);
                let made = self
                    .fresh
                    .show(ui, picture_room(ui), &request)
                    .filter(|_| request == before);
                made.map(|level| Level {
                    title: ui.say(&msg!("fresh-title", grade = request.difficulty)),
                    ..level
                })
            }
            Nim => {
                card(ui, |ui| nim_options(ui, &mut versus.nim));
                let level = versus
                    .nim
                    .level()
                    .ok()
                    .filter(|level| fit_for_window(level).is_ok());
                level.inspect(|level| Thumbnail::of(level).draw(ui, picture_room(ui), false))
            }
        };
        // A lesson and its aids are written for the level's own terms.
        (
            level.map(|level| Level::new(level.title, level.start)),
            wants_another,
        )
    }

    fn shipped(&mut self, ui: &mut Ui, versus: &mut Versus) -> Option<Level> {
        let entries: Vec<_> = campaign().entries().collect();
        if self.shipped.is_empty() {
            self.shipped = entries.iter().map(|it| Thumbnail::of(&it.level)).collect();
        }
        let chosen = campaign()
            .find(&versus.level)
            .or(entries.first().copied())?;
        label(ui, Type::Heading, &words::title(&chosen.level));
        let scroll_to = entries
            .iter()
            .position(|it| it.id == chosen.id)
            .filter(|_| !std::mem::replace(&mut self.scrolled, true));
        grid(
            ui,
            entries.len(),
            vec2(104.0, 104.0),
            scroll_to,
            |ui, index, rect| {
                let (entry, palette) = (entries[index], ui.palette());
                let rim = (entry.id == chosen.id).then_some(palette.ink);
                if tile(
                    ui,
                    rect,
                    ui.id().with(index),
                    &words::title(&entry.level),
                    true,
                    rim,
                )
                .clicked()
                {
                    (versus.level, versus.first) = (entry.id.clone(), entry.level.start.to_move());
                }
                let inner = rect.shrink(size::GAP - 2.0);
                self.shipped[index].draw(ui, inner.with_max_y(inner.bottom() - 16.0), false);
                paint_text(
                    ui,
                    (inner.left_bottom(), Align2::LEFT_BOTTOM),
                    inner.width(),
                    Type::Mark(13.0),
                    palette.ink,
                    &entry.number,
                );
            },
        );
        Some(chosen.level.clone())
    }

    fn bridg_it(&mut self, ui: &mut Ui, versus: &mut Versus) -> Option<Level> {
        versus.bridg_it = versus.bridg_it.clamp(2, LARGEST_BRIDG_IT);
        card(ui, |ui| {
            stepper(
                ui,
                &msg!("size"),
                &mut versus.bridg_it,
                (2..=LARGEST_BRIDG_IT, 1),
                number,
            )
        });
        let size = versus.bridg_it;
        if self
            .bridg_it
            .as_ref()
            .is_none_or(|(made, ..)| *made != size)
        {
            let level = bridg_it(size).ok()?;
            let picture = Thumbnail::of(&level);
            self.bridg_it = Some((size, level, picture));
        }
        let (_, level, picture) = self.bridg_it.as_ref()?;
        picture.draw(ui, picture_room(ui), false);
        Some(Level::new(
            ui.say(&msg!("bridg-it-title", size = size)),
            level.start.clone(),
        ))
    }
}

fn picture_room(ui: &Ui) -> Rect {
    ui.available_rect_before_wrap().shrink(size::GAP)
}

/// Whether the player wants another board on the same terms.
fn fresh_options(ui: &mut Ui, versus: &mut Versus) -> bool {
    let step = if versus.fresh_edges < 60 { 4 } else { 20 };
    stepper(
        ui,
        &msg!("edges"),
        &mut versus.fresh_edges,
        (8..=MOST_GRADED_EDGES, step),
        number,
    );
    stepper(
        ui,
        &msg!("difficulty"),
        &mut versus.fresh_difficulty,
        (1..=5, 1),
        number,
    );
    let [name, choice] = &mut row(ui, size::CONTROL + 2.0);
    name.add_space(size::GAP - 3.0);
    label(name, Type::Body, &msg!("fresh-for"));
    let changed_side = segments(
        choice,
        &mut versus.fresh_side,
        &Side::BOTH.map(|side| (side, Kind::Switching.side_label(side))),
    );
    let (side, seats) = (versus.fresh_side, versus.seats(Kind::Switching));
    if changed_side
        && seats[side as usize] != Seat::Human
        && seats[side.other() as usize] == Seat::Human
    {
        versus.swap_sides();
    }
    Button::new(msg!("fresh-another")).small().show(ui)
}

fn nim_options(ui: &mut Ui, nim: &mut NimChoice) {
    const MOST_TAKEN: u32 = 7;
    let mut heaps = nim.heaps.len() as u32;
    stepper(ui, &msg!("heaps"), &mut heaps, (1..=4, 1), number);
    nim.heaps.resize(heaps.clamp(1, 4) as usize, 5);
    for (heap, matches) in (1u32..).zip(&mut nim.heaps) {
        stepper(
            ui,
            &msg!("matches-in", heap = heap, heaps = heaps),
            matches,
            (1..=if heaps > 2 { 20 } else { 60 }, 1),
            number,
        );
    }
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let (name, counts) =
        line.split_left_right_at_x(line.right() - MOST_TAKEN as f32 * (size::CONTROL + 2.0));
    paint_text(
        ui,
        (name.left_center(), Align2::LEFT_CENTER),
        name.width(),
        Type::Body,
        ui.palette().ink,
        &ui.say(&msg!("may-take")),
    );
    for count in 1..=MOST_TAKEN {
        let corner = counts.min + vec2((count - 1) as f32 * (size::CONTROL + 2.0) + 2.0, 0.0);
        let allowed = nim.take.contains(&count);
        let button = Button::new(msg!("nim-take", count = count))
            .symbol(number(count))
            .small()
            .filled(allowed);
        if button.show(&mut pane(
            ui,
            (id, count),
            Rect::from_min_size(corner, vec2(size::CONTROL, size::CONTROL)),
        )) {
            nim.take = (1..=MOST_TAKEN)
                .filter(|it| nim.take.contains(it) != (*it == count))
                .collect();
        }
    }
    if toggle(ui, &msg!("take-any"), &mut nim.take.is_empty()) {
        nim.take = if nim.take.is_empty() {
            vec![1, 2, 3]
        } else {
            Vec::new()
        };
    }
    segments(
        ui,
        &mut nim.last,
        &[
            (Last::Loses, msg!("last-loses")),
            (Last::Wins, msg!("last-wins")),
        ],
    );
}
