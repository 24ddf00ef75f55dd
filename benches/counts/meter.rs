//! Plays a take under callgrind or qemu, and counts the instructions between the frontend's marks.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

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
            Processor::Arm => (qemu(), builds.join("armv7")),
        };
        command.current_dir(&folder).stdout(Stdio::piped());
        command.args(["replay", "hedgebloom_libretro.so"].map(|file| build.join(file)));
        command.args([take.content.0, if is_rgb565 { "take565" } else { "take" }]);
        let mut child = command.arg(folder.path()).spawn().expect("the counter");
        let traced = spans_of_trace(BufReader::new(child.stdout.take().unwrap()));
        assert!(child.wait().unwrap().success(), "{}", take.name);
        let spans = match processor {
            Processor::X86 => spans_of_profile(&folder.path().join("profile")),
            Processor::Arm => traced,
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

fn qemu() -> Command {
    let mut command = Command::new("qemu-arm");
    command.args(["-cpu", "cortex-a7", "-L", "/usr/arm-linux-gnueabihf"]);
    command.args(["-d", "in_asm,exec,nochain", "-D", "/dev/stdout"]);
    command
}

/// qemu lists a block's instructions just before it first runs, and gives each run of it a line
/// such as `Trace 0: 0x7f3a10000100 [...] symbol`.
fn spans_of_trace(mut trace: impl BufRead) -> Vec<u64> {
    let (mut lengths, mut spans) = (HashMap::new(), Vec::new());
    let (mut line, mut listed, mut count) = (String::new(), 0, 0);
    while trace.read_line(&mut line).unwrap() > 0 {
        if let Some(run) = line.strip_prefix("Trace 0: 0x") {
            let block = u64::from_str_radix(run.split_once(' ').unwrap().0, 16).unwrap();
            if listed > 0 {
                lengths.insert(block, std::mem::take(&mut listed));
            }
            count += lengths[&block];
            if run.ends_with("] mark\n") {
                spans.push(std::mem::take(&mut count));
            }
        } else if line.starts_with("0x") {
            listed += 1;
        }
        line.clear();
    }
    spans
}
