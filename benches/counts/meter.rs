//! Plays a take under callgrind or qemu, and counts the instructions between the frontend's marks.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use crate::takes::Take;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Processor {
    X86,
    Arm,
}

pub struct Counts {
    /// From opening the library to the end of the first frame.
    pub load: u64,
    pub frames: Vec<u64>,
}

impl Counts {
    /// `builds` has a folder for each processor, with its core and its frontend.
    pub fn of(take: &Take, processor: Processor, is_rgb565: bool, builds: &Path) -> Self {
        let folder = take.lay_out();
        let (mut command, build) = match processor {
            Processor::X86 => (callgrind(), builds.join("x86-64")),
            Processor::Arm => (qemu(&builds.join("armv7/count.so")), builds.join("armv7")),
        };
        command.current_dir(&folder);
        command.args(["replay", "hedgebloom_libretro.so"].map(|file| build.join(file)));
        command.args([take.content.0, if is_rgb565 { "take565" } else { "take" }]);
        command.arg(folder.path()).arg(take.cheat);
        let output = command.output().expect("the counter");
        let [printed, log] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        assert!(output.status.success(), "{}: {log}", take.name);
        let spans = match processor {
            Processor::X86 => spans_of_profile(&folder.path().join("profile")),
            Processor::Arm => printed.lines().map(|it| it.parse().unwrap()).collect(),
        };
        let end = fs::read(folder.path().join("end")).unwrap();
        assert!(end == take.end, "{} played differently", take.name);
        // Before the first mark, the load, the state's load, and the frame that repaints after it.
        let frames = spans[4..3 + take.pads.len()].to_vec();
        Self {
            load: spans[1],
            frames,
        }
    }

    pub fn median(&self) -> u64 {
        let mut frames = self.frames.clone();
        *frames.select_nth_unstable(self.frames.len() / 2).1
    }

    pub fn mean(&self) -> u64 {
        self.frames.iter().sum::<u64>() / self.frames.len() as u64
    }

    /// Its number, and its count.
    pub fn worst(&self) -> (usize, u64) {
        let frames = (1..).zip(self.frames.iter().copied());
        frames.max_by_key(|frame| frame.1).unwrap()
    }
}

fn callgrind() -> Command {
    let mut command = Command::new("valgrind");
    command.args(["--tool=callgrind", "--quiet", "--dump-before=mark"]);
    command.args(["--combine-dumps=yes", "--dump-line=no"]);
    command.arg("--callgrind-out-file=profile");
    command
}

fn spans_of_profile(file: &Path) -> Vec<u64> {
    let lines = BufReader::new(File::open(file).unwrap()).lines();
    let total = |line: String| line.strip_prefix("totals: ")?.parse().ok();
    lines.map(Result::unwrap).filter_map(total).collect()
}

fn qemu(plugin: &Path) -> Command {
    let mut command = Command::new("qemu-arm");
    command.args(["-cpu", "cortex-a7", "-L", "/usr/arm-linux-gnueabihf"]);
    command.arg("-plugin").arg(plugin);
    command
}
