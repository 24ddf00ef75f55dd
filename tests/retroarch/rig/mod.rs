//! What it takes to run RetroArch unattended.

mod display;
mod machine;
mod pad;
#[path = "../../frontend/ram.rs"]
mod ram;
mod recording;
mod relay;
mod retroarch;
mod sync;

use std::any::type_name_of_val;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, thread};

pub use display::Display;
pub use machine::Machine;
pub use pad::{Button, Hand};
pub use ram::{Ram, Screen};
pub use recording::Recording;
pub use relay::Relay;
pub use retroarch::RetroArch;
pub use sync::{assert_in_sync, compare};

/// Far beyond what any step needs: it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn in_checkout(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn core_path() -> PathBuf {
    env::var_os("HEDGEBLOOM_CORE").map_or_else(
        || {
            env::current_exe()
                .unwrap()
                .with_file_name("libhedgebloom.so")
        },
        PathBuf::from,
    )
}

/// Runs the calling test again in a process of its own that has no network but loopback.
pub fn offline(test: impl FnOnce()) {
    const INSIDE: &str = "HEDGEBLOOM_TEST_IS_OFFLINE";
    if env::var_os(INSIDE).is_some() {
        return test();
    }
    // A closure's type is named after the function that holds it.
    let name = type_name_of_val(&test)
        .trim_start_matches(concat!(env!("CARGO_CRATE_NAME"), "::"))
        .trim_end_matches("::{{closure}}");
    let output = Command::new("sh")
        .arg(in_checkout("packaging/loopback.sh"))
        .arg(env::current_exe().unwrap())
        .args(["--exact", name, "--nocapture"])
        .env(INSIDE, "1")
        .output()
        .unwrap();
    print!("{}", String::from_utf8_lossy(&output.stderr));
    let summary = String::from_utf8_lossy(&output.stdout);
    assert!(summary.contains("ok. 1 passed"), "{name} failed");
}

/// Tries until there is an answer.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = attempt() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(1));
    }
}

/// Does the same to each item at the same time.
pub fn each_at_once<I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    work: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    thread::scope(|scope| {
        let threads: Vec<_> = (items.into_iter())
            .map(|item| scope.spawn(|| work(item)))
            .collect();
        threads.into_iter().map(|t| t.join().unwrap()).collect()
    })
}

/// A child process that does not outlive its test.
struct Process(Child);

impl Process {
    fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| {
            let program = command.get_program().display();
            panic!("cannot start {program} ({error}); `make setup` installs it")
        }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A text map: a square room of soil with no tools, and the start in its middle.
pub fn open_room(side: usize) -> Vec<String> {
    let tile = |x: usize, y: usize| match (x, y) {
        _ if x.min(y) == 0 || x.max(y) == side - 1 => 'W',
        _ if (x, y) == (side / 2, side / 2) => 'P',
        _ => '-',
    };
    (0..side)
        .map(|y| (0..side).map(|x| tile(x, y)).collect())
        .collect()
}

/// A config whose Tour is that room.
pub fn open_room_tour() -> String {
    serde_json::json!({"level_max_time": 3600, "levels": [{"map": open_room(41)}]}).to_string()
}
