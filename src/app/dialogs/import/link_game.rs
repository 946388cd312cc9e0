//! A friend's link: it is opened at once, unless there is something to ask.

use bevy::prelude::Commands;
use egui::{Ui, vec2};

use crate::app::data::{DataIntent, Shelves};
use crate::app::notices::Notices;
use crate::app::play::{BeginLinkGame, ResumeLinkGame};
use crate::app::theme::{Button, Type, hold_focus, label, row, text_field};
use crate::app::thumbnail::Thumbnail;
use crate::app::words;
use shannon_core::link_play::{Arrival, LinkGame, Person, StoredLinkGame};
use shannon_core::store::Store;
use shannon_core::text::msg;

pub(super) struct IncomingLinkGame {
    pub(super) game: LinkGame,
    arrival: Arrival,
    picture: Thumbnail,
}

impl IncomingLinkGame {
    pub(super) fn new(game: LinkGame, shelves: &mut Shelves) -> Self {
        Self {
            arrival: shelves.arrival(&game),
            picture: Thumbnail::of(&game.game()),
            game,
        }
    }

    pub(super) fn show(
        &self,
        ui: &mut Ui,
        commands: &mut Commands,
        store: &Store,
        notices: &mut Notices,
    ) {
        let accept = |commands: &mut Commands, id| {
            commands.trigger(DataIntent::ReplaceLinkGame(id, Box::new(self.game.clone())));
            commands.trigger(ResumeLinkGame(id));
        };
        match self.arrival.clone() {
            Arrival::Old(id) => {
                notices.remark(msg!("friend-link-is-old"));
                commands.trigger(ResumeLinkGame(id));
            }
            Arrival::Continues(id) => accept(commands, id),
            Arrival::Rematch(me) => {
                commands.trigger(BeginLinkGame(StoredLinkGame::new(self.game.clone(), me)))
            }
            Arrival::Conflicts(id, cause) => {
                self.show_board(ui);
                label(ui, Type::Body, &msg!("friend-conflict", cause = cause));
                let [keep, take] = &mut row(ui);
                if Button::new(msg!("friend-keep-mine")).primary().show(keep) {
                    commands.trigger(ResumeLinkGame(id));
                }
                if Button::new(msg!("friend-take-theirs")).show(take) {
                    accept(commands, id);
                }
            }
            Arrival::Unknown => {
                self.show_board(ui);
                if let Some(record) = self.ask_who(ui, commands, store) {
                    commands.trigger(BeginLinkGame(record));
                }
            }
        }
    }

    fn show_board(&self, ui: &mut Ui) {
        let height = 0.3 * ui.ctx().viewport_rect().height();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        self.picture.draw(ui, rect, false);
    }

    /// A guest gives a name. In a game that is under way, as on another device, either may be asking.
    fn ask_who(
        &self,
        ui: &mut Ui,
        commands: &mut Commands,
        store: &Store,
    ) -> Option<StoredLinkGame> {
        let mut game = self.game.clone();
        if !game.name(Person::Guest).is_empty() {
            label(ui, Type::Body, &game.status());
            let people = [Person::Host, Person::Guest].into_iter().zip(row::<2>(ui));
            let mut chosen = None;
            for (person, mut ui) in people {
                let name = words::shortened(game.name(person), 20);
                let button = Button::new(msg!("friend-i-am", name = name));
                if button.primary_if(game.turn() == Some(person)).show(&mut ui) {
                    chosen = Some(person);
                }
            }
            return chosen.map(|me| StoredLinkGame::new(game, me));
        }
        let invitation = msg!("friend-invites", name = game.name(Person::Host));
        label(ui, Type::Strong, &invitation);
        let mut name = store.settings().own_name.clone();
        let field = text_field(ui, &msg!("your-name"), &mut name);
        hold_focus(ui, &field);
        let named = game.join(&name);
        if let Some(cause) = named.clone().err().filter(|_| !name.trim().is_empty()) {
            label(ui, Type::Note, &msg!("cannot-do", cause = cause));
        }
        commands.trigger(DataIntent::own_name(name));
        let joins = Button::new(msg!("friend-join"))
            .filled(true)
            .enabled(named.is_ok())
            .show(ui);
        joins.then(|| StoredLinkGame::new(game, Person::Guest))
    }
}
