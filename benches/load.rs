//! What loading costs: a pack at one and ten times the usual size, and files past a limit.

#[path = "../tests/check/oversized.rs"]
mod oversized;

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use hedgebloom::workshop::check::load;

const MEASURED_FOR: Duration = Duration::from_millis(500);
const STACK_BYTES: usize = 256 * 1024;
const USUAL_LEVELS: usize = 9;
const GARDEN: &str = include_str!("../assets/gardens/kitchen-garden.txt");

fn main() {
    // Each refusal runs in a process of its own, so that the peak memory is its own.
    if let [_, flag, path] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--refuse"
    {
        return refuse(path.clone());
    }
    println!("Loading, in processor time");
    let loads = [
        ("usual pack", pack(USUAL_LEVELS)),
        ("ten times that", pack(10 * USUAL_LEVELS)),
        ("shipped config", include_bytes!("../config.jsonc").to_vec()),
        ("blank file", Vec::new()),
    ];
    let mut usual = None;
    for (name, bytes) in loads {
        let time = milliseconds(|| assert!(load("pack.jsonc", black_box(&bytes)).is_ok()));
        let ratio = time / *usual.get_or_insert(time);
        println!(
            "  {name:26} {:7} bytes {time:7.2} ms {ratio:6.1} x usual",
            bytes.len()
        );
    }

    println!("Refusing, on a 256 KiB stack; the targets are 50 ms and 16 MiB");
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes, _) in oversized::files() {
        let path = folder.path().join(name);
        fs::write(&path, &bytes).unwrap();
        let mut child = Command::new(env::current_exe().unwrap());
        let output = child.arg("--refuse").arg(path).output().unwrap();
        assert!(output.status.success(), "{name}: {output:?}");
        print!(
            "  {name:26} {:7} bytes {}",
            bytes.len(),
            String::from_utf8_lossy(&output.stdout)
        );
    }
}

/// A pack that is equal parts generated levels, text maps and wall masks, each with a clock to check.
fn pack(levels: usize) -> Vec<u8> {
    let rows: Vec<_> = GARDEN.lines().collect();
    let mask = |x, y| {
        u8::from(y == 0) + 2 * u8::from(x == 14) + 4 * u8::from(y == 10) + 8 * u8::from(x == 0)
    };
    let masks: Vec<Vec<_>> = (0..11)
        .map(|y| (0..15).map(|x| mask(x, y)).collect())
        .collect();
    let three = format!(
        "{{\"width\": 15, \"height\": 11}},\n{{\"map\": {rows:#?}}},\n{{\"walls\": {masks:?}}},\n"
    );
    let levels = three.repeat(levels / 3);
    format!("{{\"soil\": 0, \"level_max_time\": 300, \"levels\": [\n{levels}]}}").into_bytes()
}

fn refuse(path: String) {
    let bytes = fs::read(&path).unwrap();
    let measure = move || milliseconds(|| assert!(load(&path, black_box(&bytes)).is_err()));
    let thread = thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(measure);
    let time = thread.unwrap().join().unwrap();
    match peak_mebibytes() {
        Some(peak) => println!("{time:7.2} ms {peak:6.1} MiB for the whole process"),
        None => println!("{time:7.2} ms"),
    }
}

/// Only Linux tells.
fn peak_mebibytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? / 1024.0)
}

/// The mean of as many runs as fit. Where the system tells the thread's own processor time, other
/// work on the machine does not count.
fn milliseconds(work: impl Fn()) -> f64 {
    let start = Instant::now();
    let now = || processor_time().unwrap_or_else(|| start.elapsed());
    // A new thread's time reads zero until it has slept once.
    thread::sleep(Duration::from_millis(1));
    let (before, mut runs) = (now(), 0);
    while now() < before + MEASURED_FOR {
        work();
        runs += 1;
    }
    now().saturating_sub(before).as_secs_f64() * 1000.0 / f64::from(runs)
}

fn processor_time() -> Option<Duration> {
    let statistics = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let nanoseconds = statistics.split_whitespace().next()?.parse().ok()?;
    (nanoseconds > 0).then_some(Duration::from_nanos(nanoseconds))
}
