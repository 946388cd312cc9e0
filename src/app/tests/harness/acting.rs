//! A person's mouse, keys and fingers. They pause before each act, unless a test is about haste.

use bevy::prelude::{Commands, On, Resource};
use egui::{
    Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase,
    vec2,
};

use super::Harness;
use crate::app::platform::{ANSWERS_WAIT, SaveFile};
use crate::app::theme::Themed;
use shannon_core::text::{Message, msg};

#[derive(Resource)]
struct Saved(SaveFile);

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}

pub fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

/// Scrolls down by so many points.
pub fn wheel(distance: f32) -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -distance),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    }
}

impl Harness {
    /// Where the control is, once it is there and in sight.
    #[track_caller]
    pub fn reach(&mut self, message: &Message) -> Pos2 {
        self.at_control(message, |_, at| at)
    }

    /// No answer arrives from when the control is found until `act` is done, so it stays in place.
    #[track_caller]
    fn at_control<T>(&mut self, message: &Message, act: impl FnOnce(&mut Self, Pos2) -> T) -> T {
        let name = self.context.say(message);
        self.until(|it| {
            if it.find(&name).is_some() {
                ANSWERS_WAIT.set(true);
                it.frames(4);
            }
            let is_there = it.find(&name).is_some();
            ANSWERS_WAIT.set(is_there);
            is_there
        });
        for _ in 0..40 {
            let at = self.find(&name).unwrap();
            let Some((over, distance)) = self.scroll_needed(at) else {
                break;
            };
            self.frame(vec![Event::PointerMoved(over), wheel(distance)]);
            self.frames(8);
        }
        let outcome = act(self, self.find(&name).unwrap());
        ANSWERS_WAIT.set(false);
        outcome
    }

    #[track_caller]
    pub fn press(&mut self, message: Message) {
        self.at_control(&message, Self::click);
    }

    /// From the screen's menu.
    #[track_caller]
    pub fn choose(&mut self, message: Message) {
        self.press(msg!("menu"));
        self.press(message);
        self.frames(4);
    }

    /// So many steps of a hint, at whatever price.
    pub fn take_hints(&mut self, count: usize) {
        for _ in 0..count {
            self.keys(&[Key::H, Key::J]);
        }
    }

    /// A finger drawn along these points.
    pub fn trace(&mut self, line: &[Pos2]) {
        self.wait(0.6);
        self.finger(0, TouchPhase::Start, line[0]);
        line.iter()
            .for_each(|&at| self.finger(0, TouchPhase::Move, at));
        self.finger(0, TouchPhase::End, line[line.len() - 1]);
        self.settle();
    }

    pub fn button(&mut self, at: Pos2, pressed: bool) {
        self.frame(vec![button(at, pressed)]);
    }

    pub fn hover(&mut self, at: Pos2) {
        self.frame(vec![Event::PointerMoved(at)]);
    }

    pub fn click(&mut self, at: Pos2) {
        self.drag(at, at);
    }

    pub fn right_click(&mut self, pos: Pos2) {
        self.wait(0.6);
        self.hover(pos);
        for pressed in [true, false] {
            self.frame(vec![Event::PointerButton {
                pos,
                button: PointerButton::Secondary,
                pressed,
                modifiers: Modifiers::NONE,
            }]);
        }
        self.frames(6);
    }

    /// What the open card for sharing puts on the clipboard.
    #[track_caller]
    pub fn copy_code(&mut self) -> String {
        self.press(msg!("copy-code"));
        self.copied.clone()
    }

    /// The file that the platform is asked to save when this control is pressed.
    #[track_caller]
    pub fn saved_by(&mut self, control: Message) -> SaveFile {
        self.app.world_mut().remove_resource::<Saved>();
        self.app
            .add_observer(|file: On<SaveFile>, mut commands: Commands| {
                commands.insert_resource(Saved(file.event().clone()));
            });
        self.press(control);
        self.until(|it| it.app.world().contains_resource::<Saved>());
        self.resource::<Saved>().0.clone()
    }

    #[track_caller]
    pub fn type_into(&mut self, field: Message, text: &str) {
        self.press(field);
        self.frame(vec![Event::Text(text.into())]);
    }

    /// Into the field that has the focus.
    pub fn write(&mut self, text: &str) {
        self.frame(vec![Event::Text(text.into())]);
        self.frames(2);
    }

    pub fn click_edge(&mut self, number: u32) {
        let at = self.curve(number).middle();
        self.click(at);
    }

    pub fn click_edges(&mut self, numbers: &[u32]) {
        numbers.iter().for_each(|&number| self.click_edge(number));
    }

    /// By its number and Enter.
    pub fn type_edge(&mut self, number: u32) {
        let digits = number.to_string();
        let digits = digits
            .chars()
            .filter_map(|it| Key::from_name(&it.to_string()));
        self.keys(&Vec::from_iter(digits.chain([Key::Enter])));
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.wait(0.6);
        self.hover(from);
        self.button(from, true);
        self.hover(from.lerp(to, 0.5));
        self.hover(to);
        self.button(to, false);
        self.settle();
    }

    /// With this many frames between the two clicks.
    pub fn double_click(&mut self, at: Pos2, frames: usize) {
        self.wait(0.6);
        self.hover(at);
        let click = [button(at, true), button(at, false)];
        if frames == 0 {
            self.frame([click.clone(), click].concat());
        } else {
            self.frame(click.to_vec());
            self.frames(frames - 1);
            self.frame(click.to_vec());
        }
        self.settle();
    }

    pub fn keys(&mut self, keys: &[Key]) {
        self.wait(0.6);
        for &pressed in keys {
            self.frame(vec![key(pressed, true), key(pressed, false)]);
            self.settle();
        }
    }

    /// For three seconds, as the keyboard repeats it.
    pub fn hold(&mut self, held: Key) {
        self.wait(0.6);
        for _ in 0..60 {
            self.frame(vec![key(held, true)]);
        }
        self.frame(vec![key(held, false)]);
        self.settle();
    }

    /// As bevy_egui reports it: the first finger is the pointer too.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        let mut events = vec![Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(id),
            phase,
            pos,
            force: None,
        }];
        if id == 0 {
            events.extend(match phase {
                TouchPhase::Start => vec![Event::PointerMoved(pos), button(pos, true)],
                TouchPhase::Move => vec![Event::PointerMoved(pos)],
                TouchPhase::End => vec![button(pos, false), Event::PointerGone],
                TouchPhase::Cancel => vec![Event::PointerGone],
            });
        }
        self.frame(events);
    }

    pub fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.wait(0.6);
        self.finger(0, TouchPhase::Start, from);
        self.finger(0, TouchPhase::Move, from.lerp(to, 0.5));
        self.finger(0, TouchPhase::Move, to);
        self.finger(0, TouchPhase::End, to);
        self.settle();
    }

    pub fn tap(&mut self, at: Pos2) {
        self.swipe(at, at);
    }

    pub fn tap_edge(&mut self, number: u32) {
        let at = self.curve(number).handle();
        self.tap(at);
    }

    #[track_caller]
    pub fn tap_on(&mut self, message: Message) {
        self.at_control(&message, Self::tap);
    }
}
