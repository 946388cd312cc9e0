use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::accesskit::Node;
use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, RawInput, pos2, vec2};
use tempfile::TempDir;

use crate::ai::Opponent;
use crate::app::gui::{Canvas, Open};
use crate::app::play::{Intent, Mind, Playing};
use crate::app::screen::Screen;
use crate::app::services::Data;
use crate::app::services::Seeds;
use crate::app::theme::{Themed, size};
use crate::app::view::TableView;
use crate::app::view::curve::Curve;
use crate::app::view::sketch::Sketch;
use crate::level::{SavedGame, Seat};
use crate::rules::switching::EdgeId;
use crate::rules::{Game, Move, Side};
use crate::session::{Launch, Session};
use crate::solver::Values;
use crate::store::{Settings, Store};
use crate::text;
use crate::work::Rng;

pub const BRIDGE: &str = r#"(version: 1, title: "Bridge", game: Switching(
    vertices: {"A": (0, 0), "c": (1, 1), "d": (1, -1), "B": (2, 0)},
    edges: [("A", "c"), ("A", "d"), ("c", "d"), ("c", "B"), ("d", "B")], terminals: ("A", "B")))"#;

pub fn edge(number: u32) -> Move {
    Move::Edge(EdgeId::from_number(number).unwrap())
}

pub fn against_lehman(level: &str, human: Side) -> Session {
    Session::new(
        SavedGame::from_ron(level).unwrap(),
        Session::against(human, Opponent::Perfect),
        0,
    )
}

pub struct Harness {
    pub app: App,
    pub context: egui::Context,
    /// In pixels.
    pub window: egui::Vec2,
    pub scale_factor: f32,
    pub nodes: Vec<Node>,
    pub shapes: Vec<egui::Shape>,
    /// The part of the screen that each shape is confined to.
    clips: Vec<egui::Rect>,
    pub copied: String,
    pub has_quit: bool,
    pub home: TempDir,
}

impl Harness {
    pub fn new() -> Self {
        Self::launch(tempfile::tempdir().unwrap(), Launch::Title)
    }

    pub fn playing(session: Session) -> Self {
        Self::launch(
            tempfile::tempdir().unwrap(),
            Launch::Play {
                session,
                seed: None,
                record: None,
            },
        )
    }

    pub fn launch(home: TempDir, launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin));
        crate::app::assemble(&mut app, Store::open(home.path().into()), launch);
        app.insert_resource(Seeds(Rng::new(1)));
        // Animations then take the same frames on any machine.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            50,
        )));
        app.world_mut().resource_mut::<Mind>().beat = Duration::ZERO;
        let context = app.world().resource::<Canvas>().context.clone();
        context.enable_accesskit();
        let (window, scale_factor) = (size::USUAL_PAGE, 1.0);
        let mut harness = Self {
            app,
            context,
            window,
            scale_factor,
            nodes: vec![],
            shapes: vec![],
            clips: vec![],
            copied: String::new(),
            has_quit: false,
            home,
        };
        harness.frames(4);
        harness
    }

    /// As if the program had been killed and started again.
    pub fn restarted(self) -> Self {
        Self::launch(self.home, Launch::Title)
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        self.app.update();
        self.has_quit |= self.app.should_exit().is_some();
        let points = self.window / self.scale_factor / self.context.zoom_factor();
        let mut input = RawInput {
            screen_rect: Some(egui::Rect::from_min_size(Pos2::ZERO, points)),
            time: Some(self.app.world().resource::<Time<Real>>().elapsed_secs_f64()),
            events,
            ..default()
        };
        input
            .viewports
            .entry(egui::ViewportId::ROOT)
            .or_default()
            .native_pixels_per_point = Some(self.scale_factor);
        let mut output = self.context.run_ui(input, |_| {
            self.app.world_mut().run_schedule(EguiPrimaryContextPass)
        });
        let tree = output.platform_output.accesskit_update.take();
        self.nodes = tree
            .into_iter()
            .flat_map(|tree| tree.nodes)
            .map(|(_, node)| node)
            .collect();
        (self.shapes, self.clips) = output
            .shapes
            .drain(..)
            .map(|it| (it.shape, it.clip_rect))
            .unzip();
        for command in output.platform_output.commands.drain(..) {
            if let egui::OutputCommand::CopyText(text) = command {
                self.copied = text;
            }
        }
        output.drop_without_applying_deltas();
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.frame(vec![]));
    }

    /// The deadline only keeps a broken test from hanging.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(40);
        while !done(self) {
            assert!(
                Instant::now() < deadline,
                "it never happened; on screen: {:?}",
                self.texts()
            );
            std::thread::sleep(Duration::from_millis(1));
            self.frame(vec![]);
        }
    }

    /// Every piece of text that is drawn.
    pub fn texts(&self) -> Vec<String> {
        let text = |shape: &egui::Shape| match shape {
            egui::Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        };
        self.shapes.iter().filter_map(text).collect()
    }

    /// Pairs of texts that run into each other, leaving out what a dialog or a panel covers.
    pub fn overlapping_texts(&self) -> Vec<[&str; 2]> {
        let veil = self.context.palette().veil;
        let (mut drawn, mut pairs) = (Vec::<(&str, egui::Rect)>::new(), Vec::new());
        for (shape, clip) in self.shapes.iter().zip(&self.clips) {
            let place = shape.visual_bounding_rect().intersect(*clip);
            match shape {
                egui::Shape::Rect(it) if it.fill.is_opaque() || it.fill == veil => {
                    drawn.retain(|(_, text)| !text.intersects(place))
                }
                egui::Shape::Text(text)
                    if place.is_positive() && !text.galley.text().is_empty() =>
                {
                    let under = drawn.iter().filter(|it| it.1.intersects(place.shrink(2.0)));
                    pairs.extend(under.map(|it| [it.0, text.galley.text()]));
                    drawn.push((text.galley.text(), place));
                }
                _ => {}
            }
        }
        pairs
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.until(|it| it.shows(words));
    }

    pub fn find(&self, name: &str) -> Option<Pos2> {
        let named = self
            .nodes
            .iter()
            .filter(|node| node.label() == Some(name) && !node.is_disabled());
        let centres = named
            .filter_map(Node::bounds)
            .map(|it| pos2((it.x0 + it.x1) as f32 / 2.0, (it.y0 + it.y1) as f32 / 2.0));
        centres.min_by(|one, other| one.y.total_cmp(&other.y))
    }

    #[track_caller]
    pub fn press(&mut self, message: text::Message) {
        let name = self.context.say(&message);
        self.until(|it| it.find(&name).is_some());
        self.frames(4);
        self.click(self.find(&name).unwrap());
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.frame(vec![Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }]);
    }

    pub fn hover(&mut self, at: Pos2) {
        self.frame(vec![Event::PointerMoved(at)]);
    }

    pub fn click(&mut self, at: Pos2) {
        self.drag(at, at);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.hover(from);
        self.button(from, true);
        self.hover(from.lerp(to, 0.5));
        self.hover(to);
        self.button(to, false);
        self.frames(3);
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            let event = |pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            self.frame(vec![event(true), event(false)]);
            self.frames(3);
        }
    }

    pub fn ask(&mut self, intent: Intent) {
        self.app.world_mut().write_message(intent);
        self.frame(vec![]);
    }

    pub fn open(&mut self, request: Open) {
        self.app.world_mut().write_message(request);
        self.frames(3);
    }

    pub fn go(&mut self, screen: Screen) {
        NextState::set_if_neq(&mut self.app.world_mut().resource_mut(), screen);
        self.frames(3);
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    pub fn session(&self) -> &Session {
        self.app.world().resource::<Playing>().session()
    }

    pub fn store(&mut self) -> &mut Store {
        &mut self.app.world_mut().resource_mut::<Data>().into_inner().0
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store().change_settings(change);
        self.frames(4);
    }

    /// Where an edge is on the screen, while the whole board is in view.
    pub fn curve(&mut self, number: u32) -> Curve {
        let rect = self.context.read_response(TableView::id()).unwrap().rect;
        let world = self.app.world_mut();
        let sketch = world.query::<&Sketch>().single(world).unwrap();
        let view = sketch.framed(rect);
        Curve(
            sketch.curves[number as usize - 1]
                .iter()
                .map(|&point| view.project(rect.center(), point))
                .collect(),
        )
    }

    pub fn click_edge(&mut self, number: u32) {
        let at = self.curve(number).middle();
        self.click(at);
    }

    #[track_caller]
    pub fn await_reply(&mut self) {
        self.until(|it| !matches!(it.session().seat_to_move(), Some(Seat::Computer(_))));
        self.frame(vec![]);
    }

    /// The person makes best moves, or where there are none any, until the game ends.
    pub fn play_out(&mut self) {
        self.await_reply();
        while self.session().outcome().is_none() {
            let state = self.session().state();
            let best = Values::new(state).unwrap().best_move(state);
            self.ask(Intent::Move(best.unwrap_or(state.moves()[0])));
            self.await_reply();
        }
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.window = vec2(width, height);
        self.frames(5);
    }
}
