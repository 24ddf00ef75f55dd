//! `make prove`: finds the replays that earn each Estate garden's rosettes, for `tests/solutions`.
//!
//! Arguments: `--retarget` to set each file's targets as `hedgebloom-check --rate` suggests, and
//! then files under `assets/estate`. It is run from the repository's root.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use hedgebloom::workshop::rating::{Proof, Rating, Rosette};
use hedgebloom::workshop::{check, courses};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1).peekable();
    let retargets = arguments.next_if(|it| it == "--retarget").is_some();
    let mut is_proved = true;
    for path in arguments.map(PathBuf::from) {
        is_proved &= prove(&path, retargets)?;
    }
    Ok(ExitCode::from(u8::from(!is_proved)))
}

fn prove(path: &Path, retargets: bool) -> Result<bool, Box<dyn Error>> {
    let text = fs::read_to_string(path)?;
    let content = check::load(&path.to_string_lossy(), text.as_bytes())?;
    let mut leg = courses::of_file(&content).swap_remove(0);
    let proofs = if retargets {
        let rating = Rating::of(&leg.name, &leg.course);
        print!("{rating}");
        leg.course.targets = rating.suggested;
        fs::write(
            path,
            retargeted(&text, rating.suggested.swift, rating.suggested.bountiful),
        )?;
        rating.proofs
    } else {
        Proof::find_all(&leg.name, &leg.course)
    };
    let stem =
        Path::new("tests/solutions").join(path.strip_prefix("assets/estate")?.with_extension(""));
    fs::create_dir_all(stem.with_file_name(""))?;
    let mut is_proved = true;
    for (rosette, proof) in Rosette::ALL.into_iter().zip(proofs) {
        let file = format!("{}-{}.hedge", stem.display(), rosette.key());
        let replay = proof.map(|Proof { mut replay, .. }| {
            replay.legs[0].course.targets = leg.course.targets;
            replay
        });
        if let Some(replay) = replay.filter(|it| it.tally().rosettes.has(rosette)) {
            fs::write(file, courses::write(&replay))?;
        } else {
            println!("{file}: not found");
            is_proved = false;
        }
    }
    Ok(is_proved)
}

fn retargeted(text: &str, frames: u32, points: u32) -> String {
    let is_target = |line: &str| line.starts_with("swift:") || line.starts_with("bountiful:");
    let kept: String = text
        .split_inclusive('\n')
        .filter(|line| !is_target(line))
        .collect();
    let targets = format!(
        "\nswift: {}\nbountiful: {points}\nmap:",
        f64::from(frames) / 60.0
    );
    kept.replacen("\nmap:", &targets, 1)
}
