//! The app with a clock and an egui context of the test's own.

mod acting;
mod seeing;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::ecs::message::MessageCursor;
use bevy::ecs::query::QueryFilter;
use bevy::ecs::schedule::{Schedules, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use egui::accesskit::Node;
use egui::{Event, Pos2, vec2};
use tempfile::TempDir;

use crate::app::data::{Data, Seeds};
use crate::app::navigation::{Go, Import, OpenEditor, Screen};
use crate::app::platform::{Calendar, EguiInput, EguiPrimaryContextPass, RequestRedraw};
use crate::app::play::{Intent, Pace, Playing, Start};
use crate::app::theme::{Surface, size};
use shannon_core::campaign::campaign;
use shannon_core::games::switching::{EdgeId, Position};
use shannon_core::games::{Move, Opponent, Rules, Side, judge};
use shannon_core::level::{SavedGame, Seat};
use shannon_core::progress::puzzles::Today;
use shannon_core::requests::Source;
use shannon_core::rng::Rng;
use shannon_core::session::{Launch, Session};
use shannon_core::storage::{Folder, Storage};
use shannon_core::store::{Settings, Shelf, Store};
use shannon_core::versus::Origin;

pub use acting::{button, key, wheel};

pub const BRIDGE: &str = r#"(version: 1, title: "Bridge", game: Switching(
    vertices: {"A": (0, 0), "c": (1, 1), "d": (1, -1), "B": (2, 0)},
    edges: [("A", "c"), ("A", "d"), ("c", "d"), ("c", "B"), ("d", "B")], terminals: ("A", "B")))"#;

/// What the marks of one kind are on.
macro_rules! marked {
    ($game:expr, $kind:ident) => {
        $game.marked(|mark| match mark {
            $crate::app::board::Mark::$kind(piece) => Some(piece),
            _ => None,
        })
    };
}
pub(super) use marked;

const FRAME: Duration = Duration::from_millis(50);

pub fn edge(number: u32) -> Move {
    Move::Edge(EdgeId::from_number(number).unwrap())
}

pub fn against_lehman(level: &str, human: Side) -> Session {
    let seats = Session::against(human, Opponent::Perfect);
    Session::new(SavedGame::from_ron(level).unwrap(), seats, 0)
}

pub fn two_people(level: &str) -> Session {
    two_people_on(SavedGame::from_ron(level).unwrap())
}

pub fn two_people_on(game: impl Into<SavedGame>) -> Session {
    Session::new(game, [Seat::Human; 2], 0)
}

/// With these edges taken in turn.
pub fn after_edges(mut session: Session, numbers: &[u32]) -> Session {
    for &number in numbers {
        session.play(edge(number)).unwrap();
    }
    session
}

pub fn attempt(number: &str) -> Session {
    Session::attempt(campaign().find(number).unwrap(), 0)
}

pub fn play(session: Session) -> Launch {
    Launch::Play {
        session,
        seed: None,
        record: None,
    }
}

/// The game with no drawing at all.
pub fn bare_app(storage: Arc<dyn Storage>) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin));
    crate::app::data::open(&mut app, storage);
    app.add_plugins(crate::app::game)
        .insert_resource(Pace(0.0))
        // Animations then take the same frames on any machine.
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app.world_mut().spawn(EguiInput::default());
    app
}

pub fn input(world: &mut World) -> Mut<'_, EguiInput> {
    world.query::<&mut EguiInput>().single_mut(world).unwrap()
}

#[derive(Resource)]
struct Drawn(egui::FullOutput);

/// As bevy_egui does it.
pub fn draw(world: &mut World) {
    let (input, context) = (
        input(world).take(),
        world.resource::<Surface>().context.clone(),
    );
    let mut output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    output.textures_delta.clear();
    world.insert_resource(Drawn(output));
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
    /// The last frame asked for another.
    pub is_awake: bool,
    redraws: MessageCursor<RequestRedraw>,
    pub home: TempDir,
}

impl Harness {
    pub fn new() -> Self {
        Self::launch(tempfile::tempdir().unwrap(), Launch::Title)
    }

    pub fn playing(session: Session) -> Self {
        Self::launch(tempfile::tempdir().unwrap(), play(session))
    }

    pub fn replaying(session: Session) -> Self {
        Self::launch(tempfile::tempdir().unwrap(), Launch::Replay(session))
    }

    pub fn editing(level: &str) -> Self {
        let mut game = Self::new();
        game.edit(level);
        game
    }

    pub fn launch(home: TempDir, launch: Launch) -> Self {
        let folder = Arc::new(Folder(home.path().into()));
        Self::with_storage(home, folder, launch)
    }

    pub fn with_storage(home: TempDir, storage: Arc<dyn Storage>, launch: Launch) -> Self {
        let mut app = bare_app(storage);
        app.add_plugins(crate::app::drawing)
            .add_systems(PostUpdate, draw);
        crate::app::open(&mut app, launch);
        app.insert_resource(Seeds(Rng::new(1)));
        // On the test's own thread, where `ANSWERS_WAIT` is set.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let context = app.world().resource::<Surface>().context.clone();
        context.enable_accesskit();
        let mut harness = Self {
            app,
            context,
            window: size::USUAL_PAGE,
            scale_factor: 1.0,
            nodes: vec![],
            shapes: vec![],
            clips: vec![],
            copied: String::new(),
            has_quit: false,
            is_awake: true,
            redraws: default(),
            home,
        };
        harness.set_date("2026-12-24");
        harness.frames(3);
        harness
    }

    /// As if the program had been ended and started again.
    pub fn restarted(mut self) -> Self {
        self.frames(1);
        drop(self.app);
        Self::launch(self.home, Launch::Title)
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        let points = self.window / self.scale_factor / self.context.zoom_factor();
        let world = self.app.world_mut();
        let TimeUpdateStrategy::ManualDuration(step) = *world.resource() else {
            unreachable!()
        };
        let time = (world.resource::<Time<Real>>().elapsed() + step).as_secs_f64();
        let mut input = input(world);
        input.screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, points));
        input.time = Some(time);
        input.events = events;
        let viewport = input.viewports.entry(egui::ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(self.scale_factor);
        self.app.update();
        self.has_quit |= self.app.should_exit().is_some();
        let redraws = self.redraws.read(self.app.world().resource()).count();
        self.is_awake = redraws > 0 || self.context.has_requested_repaint();
        let Drawn(mut output) = self.app.world_mut().remove_resource().unwrap();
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
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.frame(vec![]);
        }
    }

    /// Only the frames that a sleeping window would draw, and not the whole of a long animation.
    pub fn settle(&mut self) {
        for _ in 0..8 {
            if self.is_awake {
                self.frame(vec![]);
            }
        }
    }

    /// One frame, this much later.
    pub fn wait(&mut self, seconds: f32) {
        let step = Duration::from_secs_f32(seconds);
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(step));
        self.frame(vec![]);
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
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

    pub fn ask(&mut self, intent: Intent) {
        self.app.world_mut().write_message(intent);
        self.frame(vec![]);
    }

    pub fn trigger<'a>(&mut self, event: impl bevy::prelude::Event<Trigger<'a>: Default>) {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self.frames(4);
    }

    pub fn go(&mut self, screen: Screen) {
        self.trigger(Go(screen));
    }

    /// A try at the shipped level of this number.
    pub fn start(&mut self, number: &str) {
        self.trigger(Start::new(attempt(number), Origin::Campaign));
    }

    pub fn edit(&mut self, level: &str) {
        let game = SavedGame::from_ron(level).ok();
        self.trigger(OpenEditor { game, slot: None });
    }

    pub fn import(&mut self, text: &str) {
        self.trigger(Import(Source::Text(text.into())));
    }

    /// Writes a file into the data folder, behind the game's back.
    pub fn put(&self, file: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn count<F: QueryFilter>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<(), F>().iter(world).count()
    }

    pub fn screen(&self) -> Screen {
        **self.resource::<State<Screen>>()
    }

    pub fn session(&self) -> &Session {
        self.resource::<Playing>().session()
    }

    pub fn position(&self) -> Position {
        self.session().state().switching().unwrap().clone()
    }

    pub fn store(&mut self) -> &mut Store {
        self.app.world_mut().resource_mut::<Data>().into_inner()
    }

    pub fn stored(&mut self, shelf: Shelf) -> Vec<SavedGame> {
        let names = self.store().list(shelf);
        names
            .iter()
            .map(|name| self.store().load(shelf, name).unwrap().0)
            .collect()
    }

    #[track_caller]
    pub fn only_stored(&mut self, shelf: Shelf) -> SavedGame {
        let mut stored = self.stored(shelf);
        assert_eq!(stored.len(), 1, "on {shelf:?}");
        stored.remove(0)
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store().change_settings(change);
        self.frames(4);
    }

    #[track_caller]
    pub fn await_reply(&mut self) {
        if self.resource::<Playing>().awaits_start() {
            self.ask(Intent::LetStart);
        }
        self.until(|it| !matches!(it.session().seat_to_move(), Some(Seat::Computer(_))));
        self.frame(vec![]);
    }

    /// The person makes a best move, or where there is none any, and the computer answers.
    pub fn play_a_move(&mut self) {
        self.await_reply();
        let state = self.session().state();
        let best = state.solver().unwrap().best_move(state);
        self.ask(Intent::Move(best.unwrap_or(state.moves()[0])));
        self.await_reply();
    }

    /// The person makes the first move that does not win.
    pub fn blunder(&mut self) {
        let state = self.session().state();
        let winning = judge(state).unwrap().winning_moves;
        let losing = state.moves().into_iter().find(|it| !winning.contains(it));
        self.ask(Intent::Move(losing.unwrap()));
    }

    pub fn play_out(&mut self) {
        self.await_reply();
        while self.session().outcome().is_none() {
            self.play_a_move();
        }
    }

    pub fn set_date(&mut self, date: &str) {
        let day = date.parse().unwrap();
        self.app
            .insert_resource(Calendar(Box::new(move || Today { day, zone: 0 })));
        self.frames(2);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.window = vec2(width, height);
        self.frames(8);
    }
}
