//! `make solve`: searches for a way through each garden of a file, or of the shipped game.
//!
//! Arguments: the folder for the replays, and perhaps a config, pack or map.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use hedgebloom::workshop::{check, courses, solver};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let folder = arguments.next().ok_or("name a folder for the replays")?;
    let (content, is_shipped) = match arguments.next() {
        Some(path) => (
            check::load(&path.to_string_lossy(), &fs::read(&path)?)?,
            false,
        ),
        None => (check::built_in(), true),
    };
    let mut legs = courses::on_offer(&content);
    if content.drawings.map.is_some() {
        legs.truncate(1);
    } else {
        legs.retain(|_| is_shipped);
        legs.extend(courses::of_tour(&content));
    }
    fs::create_dir_all(&folder)?;
    let mut code = ExitCode::SUCCESS;
    for (number, leg) in (1..).zip(legs) {
        let lives = content.rules.terms.lives;
        let Some(found) = solver::solve(&leg.name, &leg.course, lives, solver::BUDGET) else {
            println!(
                "{}: not found in {} frames of search",
                leg.name,
                solver::BUDGET
            );
            code = ExitCode::FAILURE;
            continue;
        };
        let (path, tally) = (
            folder.join(format!("{number:02}.hedge")),
            found.replay.tally(),
        );
        fs::write(&path, courses::write(&found.replay))?;
        let (seconds, searched) = (tally.frames / 60, found.frames_searched);
        println!(
            "{}: {seconds} s and {} catches, after {searched} frames of search: {}",
            leg.name,
            tally.catches,
            path.display()
        );
    }
    Ok(code)
}
