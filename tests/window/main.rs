//! The real window, under Xvfb with software rendering and no sound device.

#![cfg(all(feature = "gui", target_os = "linux"))]

mod desktop;

use desktop::{Desktop, Process, bare_game, until};
use serde_json::Value;
use shannon::{Position, Side};

const BRIDGE: &str = r#"(version: 1, title: "Bridge", game: Switching(
    vertices: {"A": (0, 0), "c": (1, 0.5), "d": (1, -0.5), "B": (2, 0)},
    edges: [("A", "c"), ("A", "d"), ("c", "d"), ("c", "B"), ("d", "B")], terminals: ("A", "B")))"#;
/// A point beside each of its edges, in units of the distance from A to B.
const BESIDE: [[f64; 2]; 5] = [
    [0.25, 0.137],
    [0.25, -0.137],
    [0.512, 0.0],
    [0.75, 0.137],
    [0.75, -0.137],
];

struct Bridge {
    desktop: Desktop,
    game: Process,
    window: String,
    terminals: [[f64; 2]; 2],
}

impl Bridge {
    fn open(scale: f64, layout: &str) -> Self {
        let size = [1280.0 * scale, 800.0 * scale];
        let desktop = Desktop::new(size[0] as u32, size[1] as u32);
        desktop.run(&format!("setxkbmap {layout}"));
        std::fs::write(desktop.folder.path().join("bridge.ron"), BRIDGE).unwrap();
        let mut play = desktop.game();
        play.args([
            "play",
            "bridge.ron",
            "--seed",
            "1",
            "--record",
            "record.ron",
        ]);
        let (game, window) = desktop.start(play.env("WINIT_X11_SCALE_FACTOR", scale.to_string()));
        let terminals = desktop.terminals(size);
        Self {
            desktop,
            game,
            window,
            terminals,
        }
    }

    fn record(&self) -> String {
        std::fs::read_to_string(self.desktop.folder.path().join("record.ron")).unwrap()
    }

    fn moves(&self) -> Vec<u64> {
        let json = bare_game(self.desktop.folder.path())
            .args(["convert", "record.ron", "--to", "json"])
            .output()
            .unwrap();
        let level: Value = serde_json::from_slice(&json.stdout).unwrap();
        level["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it.as_u64().unwrap())
            .collect()
    }

    #[track_caller]
    fn await_moves(&self, count: usize) -> Vec<u64> {
        until("the record", || {
            Some(self.moves()).filter(|moves| moves.len() == count)
        })
    }

    /// Nothing touches the window between a click and the reply, so the reply must wake it.
    fn win_by_clicking(&self) {
        let [a, b] = self.terminals;
        let mut clicked = Vec::new();
        loop {
            let position = Position::from_ron(&self.record()).unwrap();
            if let Some(winner) = position.result() {
                assert_eq!(winner, Side::Red);
                return assert_eq!(
                    self.moves().into_iter().step_by(2).collect::<Vec<_>>(),
                    clicked
                );
            }
            let edge = position.solve().winning_moves[0];
            let mut after = position.clone();
            after.play(edge).unwrap();
            let [x, y] = BESIDE[edge.number() as usize - 1].map(|it| it * (b[0] - a[0]));
            self.desktop.click([a[0] + x, a[1] - y]);
            clicked.push(u64::from(edge.number()));
            self.await_moves(2 * clicked.len() - usize::from(after.result().is_some()));
        }
    }
}

#[test]
fn a_level_is_won_with_real_clicks_at_each_scale_factor() {
    for scale in [1.0, 1.25, 2.0] {
        Bridge::open(scale, "us").win_by_clicking();
    }
}

#[test]
fn the_window_falls_asleep_and_survives_one_pixel() {
    let bridge = Bridge::open(1.0, "us");
    bridge.game.fall_asleep();
    for size in ["1 1", "1280 800"] {
        bridge
            .desktop
            .run(&format!("xdotool windowsize {} {size}", bridge.window));
        bridge.game.fall_asleep();
    }
    bridge.desktop.terminals([1280.0, 800.0]);
    bridge.win_by_clicking();
}

#[test]
fn a_resized_window_is_laid_out_anew_with_no_input() {
    let bridge = Bridge::open(1.0, "us");
    // The pointer leaves the window first, so that no event of its own wakes it later.
    bridge.desktop.run("xdotool mousemove 1279 799");
    bridge
        .desktop
        .run(&format!("xdotool windowsize {} 1200 760", bridge.window));
    bridge.game.fall_asleep();
    bridge
        .desktop
        .run(&format!("xdotool windowsize {} 800 600", bridge.window));
    let [_, b] = bridge.desktop.terminals([800.0, 600.0]);
    assert!(b[0] < bridge.terminals[1][0]);
}

#[test]
fn shortcuts_follow_the_letter_first_and_then_the_place_of_a_key() {
    // X key codes: 12 is 3, 36 Enter, 37 Control, 30 is where QWERTY has U, 29 Y and 52 Z.
    for (layout, undo, redo) in [("ru", "30", "29"), ("de", "37+29", "52")] {
        let bridge = Bridge::open(1.0, layout);
        // Xvfb's test keyboard keeps a layout of its own until it has been used once.
        bridge.desktop.run("xdotool key 50");
        bridge.desktop.run(&format!("setxkbmap {layout}"));
        bridge.game.fall_asleep();
        bridge.desktop.run("xdotool key 12 36");
        let played = bridge.await_moves(2);
        // With no delay, a whole chord falls within one frame.
        bridge.desktop.run(&format!("xdotool key --delay 0 {undo}"));
        bridge.await_moves(0);
        bridge.desktop.run(&format!("xdotool key {redo}"));
        assert_eq!(bridge.await_moves(2), played);
    }
}

#[test]
fn the_binary_alone_plays_the_campaign_and_replays_it_unattended() {
    let desktop = Desktop::new(1280, 800);
    let (game, _) = desktop.start(&mut desktop.game());
    until("the title screen", || {
        (desktop.pixels(desktop::RED).len() > 500).then_some(())
    });
    desktop.run("xdotool key Return");
    game.fall_asleep();
    desktop.run("xdotool key 1 Return");
    let games = desktop.folder.path().join("home/games");
    let saved = until("a saved game", || {
        std::fs::read_dir(&games)
            .ok()?
            .flatten()
            .map(|it| it.path())
            .find(|it| it.extension().is_some_and(|it| it == "ron"))
    });
    drop(game);
    assert!(std::fs::read_to_string(saved).unwrap().contains("level: "));

    std::fs::write(
        desktop.folder.path().join("game.ron"),
        BRIDGE.replace("terminals", "moves: [3, 1, 2, 5, 4], terminals"),
    )
    .unwrap();
    let (_viewer, _) = desktop.start(desktop.game().args(["replay", "game.ron"]));
    let [a, b] = desktop.terminals([1280.0, 800.0]);
    desktop.run("xdotool key space");
    let on_the_last_edge =
        [a[0] + 0.85 * (b[0] - a[0]), a[1] - 0.075 * (b[0] - a[0])].map(f64::round);
    until("the last move", || {
        desktop
            .pixels(desktop::RED)
            .contains(&on_the_last_edge)
            .then_some(())
    });
}

#[test]
fn the_window_opens_within_the_screen_and_remembers_its_size() {
    let desktop = Desktop::with_screen(1366, 768);
    let (game, window) = desktop.start(&mut desktop.game());
    until("a window that fits", || {
        (desktop.size_of(&window)[1] <= 700).then_some(())
    });
    desktop.run(&format!("xdotool windowsize {window} 700 500"));
    let settings = desktop.folder.path().join("home/settings.ron");
    until("the size to be kept", || {
        std::fs::read_to_string(&settings)
            .ok()?
            .contains("(700, 500)")
            .then_some(())
    });
    drop(game);
    let (_game, window) = desktop.start(&mut desktop.game());
    assert_eq!(desktop.size_of(&window), [700, 500]);
}

#[test]
fn a_second_choice_of_language_is_taken() {
    let desktop = Desktop::new(1280, 800);
    let (_game, window) = desktop.start(desktop.game().env("LANGUAGE", "uk:ru"));
    let title = desktop.run(&format!("xdotool getwindowname {window}"));
    assert_eq!(title.trim(), "Шеннон");
}

#[test]
fn a_key_that_the_keyboard_repeats_acts_once() {
    let bridge = Bridge::open(1.0, "us");
    bridge.win_by_clicking();
    let won = bridge.moves();
    bridge.game.fall_asleep();
    bridge.desktop.run("xdotool keydown u");
    bridge.await_moves(won.len() - 1);
    // The X server repeats a held key by its own clock.
    bridge.desktop.run("xdotool sleep 2 keyup u");
    bridge.game.fall_asleep();
    assert_eq!(bridge.moves(), won[..won.len() - 1]);
}

#[test]
fn without_a_display_or_a_driver_there_is_one_plain_sentence() {
    let desktop = Desktop::new(1280, 800);
    let no_display = bare_game(desktop.folder.path()).output().unwrap();
    let no_driver = desktop
        .game()
        .env("VK_ICD_FILENAMES", "/dev/null")
        .env("WGPU_BACKEND", "vulkan")
        .output()
        .unwrap();
    for (output, cause) in [(no_display, "display"), (no_driver, "driver")] {
        let said = String::from_utf8(output.stderr).unwrap();
        let ours: Vec<&str> = said
            .lines()
            .filter(|line| !line.starts_with("ALSA"))
            .collect();
        assert!(matches!(ours[..], [only] if only.contains(cause)), "{said}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn what_the_window_cannot_take_is_refused_before_it_opens() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| bare_game(folder.path()).args(arguments).output().unwrap();
    std::fs::write(
        folder.path().join("large.ron"),
        run(&["generate", "--bridg-it", "51"]).stdout,
    )
    .unwrap();
    std::fs::write(
        folder.path().join("illegal.ron"),
        BRIDGE.replace("terminals", "moves: [3, 1, 3], terminals"),
    )
    .unwrap();
    let cases: [(&[&str], &str); 4] = [
        (&["play", "large.ron"], "at most 5000"),
        (&["replay", "illegal.ron"], "move 3 is illegal"),
        (
            &["play", "1.1", "--record", "nowhere/record.ron"],
            "no such folder",
        ),
        (&["play", "B1", "--ai", "machine"], "does not play"),
    ];
    for (arguments, cause) in cases {
        let output = run(arguments);
        assert_eq!(output.status.code(), Some(1));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}
