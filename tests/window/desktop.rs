//! A private X server with the game on it, a mouse and a keyboard, and a view of the pixels.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const RED: [u8; 3] = [0xC8, 0x32, 0x1E];

/// Ends its process when a test ends, however it ends.
pub struct Process(pub Child);

impl Process {
    /// It has then answered all input, and drawn the answer.
    pub fn fall_asleep(&self) {
        until("two seconds without a frame", || {
            let before = self.processor_time();
            std::thread::sleep(Duration::from_secs(2));
            (self.processor_time() - before < 5).then_some(())
        });
    }

    /// In hundredths of a second.
    fn processor_time(&self) -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
        stat.split(' ')
            .skip(13)
            .take(2)
            .map(|ticks| ticks.parse::<u64>().unwrap())
            .sum()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    pub folder: TempDir,
    display: String,
    _server: Process,
}

/// The deadline only keeps a broken test from hanging. It passes before a sleeping window wakes by itself.
#[track_caller]
pub fn until<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(50);
    loop {
        if let Some(found) = poll() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// The binary alone in this folder, with no display, no sound device and no player's data.
pub fn bare_game(folder: &Path) -> Command {
    let binary = folder.join("shannon");
    if !binary.exists() {
        // By another process, since a file that this one has open for writing cannot be run by its other threads' children.
        assert!(
            Command::new("cp")
                .arg(env!("CARGO_BIN_EXE_shannon"))
                .arg(&binary)
                .status()
                .unwrap()
                .success()
        );
    }
    let mut command = Command::new(binary);
    command.current_dir(folder).env_clear().envs([
        ("SHANNON_HOME", folder.join("home")),
        ("HOME", folder.into()),
        ("XDG_RUNTIME_DIR", folder.into()),
        ("ALSA_CONFIG_PATH", PathBuf::from("/dev/null")),
    ]);
    command
}

impl Desktop {
    /// With room for a window of this size.
    pub fn new(width: u32, height: u32) -> Self {
        Self::with_screen(width + 200, height + 200)
    }

    pub fn with_screen(width: u32, height: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
            "-fbdir",
        ]);
        xvfb.arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(
            xvfb.spawn()
                .expect("Xvfb is missing; scripts/test installs it"),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            folder,
            display: format!(":{}", number.trim()),
            _server: server,
        }
    }

    pub fn game(&self) -> Command {
        let mut command = bare_game(self.folder.path());
        command.env("DISPLAY", &self.display);
        command
    }

    /// Returns the game and its window, which has the focus.
    pub fn start(&self, game: &mut Command) -> (Process, String) {
        let game = Process(game.spawn().unwrap());
        let search = format!("xdotool search --onlyvisible --pid {}", game.0.id());
        let window = until("the window", || {
            self.run(&search).lines().next().map(str::to_owned)
        });
        self.run(&format!(
            "xdotool windowmove {window} 0 0 windowfocus {window}"
        ));
        (game, window)
    }

    pub fn run(&self, line: &str) -> String {
        let mut words = line.split(' ');
        let output = Command::new(words.next().unwrap())
            .args(words)
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(
            output
                .expect("a tool is missing; scripts/test installs it")
                .stdout,
        )
        .unwrap()
    }

    pub fn size_of(&self, window: &str) -> [u32; 2] {
        let geometry = self.run(&format!("xdotool getwindowgeometry --shell {window}"));
        ["WIDTH=", "HEIGHT="].map(|name| {
            let value = geometry.lines().find_map(|line| line.strip_prefix(name));
            value.unwrap().parse().unwrap()
        })
    }

    pub fn click(&self, [x, y]: [f64; 2]) {
        self.run(&format!("xdotool mousemove {x:.0} {y:.0} click 1"));
    }

    /// Every pixel of this colour, from the screen file that Xvfb keeps in XWD format.
    pub fn pixels(&self, [red, green, blue]: [u8; 3]) -> Vec<[f64; 2]> {
        let file = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let field =
            |index: usize| u32::from_be_bytes(file[4 * index..][..4].try_into().unwrap()) as usize;
        let (width, pixels) = (field(12) / 4, &file[field(0) + 12 * field(19)..]);
        let matching = pixels
            .chunks(4)
            .enumerate()
            .filter(|(_, pixel)| pixel[..3] == [blue, green, red]);
        matching
            .map(|(index, _)| [(index % width) as f64, (index / width) as f64])
            .collect()
    }

    /// The centres of A and B: the outermost red discs of the board in a window this large.
    pub fn terminals(&self, [width, height]: [f64; 2]) -> [[f64; 2]; 2] {
        until("the board", || {
            let mut red = self.pixels(RED);
            red.retain(|[x, y]| *x < width && (0.3..0.7).contains(&(y / height)));
            let centre = |outermost: fn(f64, f64) -> f64| {
                let rim = red.iter().map(|it| it[0]).reduce(outermost)?;
                let disc = red.iter().filter(|[x, _]| (x - rim).abs() < width / 20.0);
                let mean = |axis: usize| {
                    disc.clone().map(|it| it[axis]).sum::<f64>() / disc.clone().count() as f64
                };
                (disc.clone().count() > 500).then(|| [mean(0), mean(1)])
            };
            Some([centre(f64::min)?, centre(f64::max)?]).filter(|[a, b]| b[0] - a[0] > width / 3.0)
        })
    }
}
