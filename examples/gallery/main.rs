//! Draws every screen, season, wall shape and sprite to PNG, and plays every tune to WAV.
//!
//! `cargo run --release --example gallery -- OUT_DIR [PART...]`. The part `docs` makes the files
//! of `docs/images`.

mod film;

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use hedgebloom::SAMPLE_RATE;
use hedgebloom::workshop::gallery::{self, Camera, Picture, Take};

type Outcome = Result<(), Box<dyn Error>>;
type Part = (&'static str, fn(&Path) -> Outcome);

const PARTS: [Part; 9] = [
    ("screens", screens),
    ("colour-blind", colour_blind),
    ("looks", looks),
    ("estate", estate),
    ("languages", languages),
    ("parts", parts),
    ("sprites", sprites),
    ("tunes", tunes),
    ("docs", docs),
];
const SPRITES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sprites");

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    let (out, wanted) = (arguments.next(), arguments.collect::<Vec<_>>());
    let is_known = |word: &std::ffi::OsString| PARTS.iter().any(|(name, _)| word == name);
    let Some(out) =
        out.filter(|out| !out.as_encoded_bytes().starts_with(b"-") && wanted.iter().all(is_known))
    else {
        eprintln!(
            "usage: gallery OUT_DIR [{}]...",
            PARTS.map(|(name, _)| name).join(" | ")
        );
        return ExitCode::from(2);
    };
    for (name, make) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            let folder = Path::new(&out).join(name);
            if let Err(error) = fs::create_dir_all(&folder)
                .map_err(Into::into)
                .and_then(|()| make(&folder))
            {
                eprintln!("gallery: {}: {error}", folder.display());
                return ExitCode::FAILURE;
            }
            println!("{}", folder.display());
        }
    }
    ExitCode::SUCCESS
}

fn save_in_both_sizes(picture: &Picture, folder: &Path, name: &str) -> Outcome {
    fs::create_dir_all(folder.join("3x"))?;
    picture.save(&folder.join(format!("{name}.png")))?;
    picture
        .enlarged(3)
        .save(&folder.join(format!("3x/{name}.png")))
}

fn screens(folder: &Path) -> Outcome {
    let mut camera = Camera::default();
    let mut pictures = Vec::new();
    for (name, take) in gallery::shots() {
        let picture = camera.shoot(&take);
        save_in_both_sizes(&picture, folder, &name)?;
        pictures.push(picture);
    }
    Picture::grid(&pictures, 6).save(&folder.join("all.png"))
}

fn colour_blind(folder: &Path) -> Outcome {
    let mut camera = Camera::default();
    for (name, take) in gallery::shots() {
        if name.starts_with("season") || ["title", "rain", "rivals", "rankings"].contains(&&*name) {
            camera
                .shoot_colour_blind(&take)
                .save(&folder.join(format!("{name}.png")))?;
        }
    }
    Ok(())
}

fn save_sheets(
    sheets: impl IntoIterator<Item = (impl Display, impl AsRef<[Take]>)>,
    columns: usize,
    folder: &Path,
) -> Outcome {
    let mut camera = Camera::default();
    sheets.into_iter().try_for_each(|(name, takes)| {
        let pictures: Vec<_> = takes.as_ref().iter().map(|it| camera.shoot(it)).collect();
        Picture::grid(&pictures, columns).save(&folder.join(format!("{name}.png")))
    })
}

fn looks(folder: &Path) -> Outcome {
    save_sheets(gallery::region_looks(), 3, folder)
}

fn estate(folder: &Path) -> Outcome {
    save_sheets(gallery::region_gardens(), 4, folder)
}

fn languages(folder: &Path) -> Outcome {
    save_sheets(gallery::translations(), 4, folder)
}

fn parts(folder: &Path) -> Outcome {
    save_in_both_sizes(&Camera::default().shoot_parts(), folder, "parts")
}

fn sheet(file: &Path) -> Result<Picture, Box<dyn Error>> {
    let read = || gallery::sprites(&fs::read_to_string(file)?);
    Ok(read().map_err(|error| format!("{}: {error}", file.display()))?)
}

fn sprites(folder: &Path) -> Outcome {
    for entry in fs::read_dir(SPRITES)? {
        let file = entry?.path();
        save_in_both_sizes(
            &sheet(&file)?,
            folder,
            &file.file_stem().unwrap_or_default().to_string_lossy(),
        )?;
    }
    Ok(())
}

fn tunes(folder: &Path) -> Outcome {
    let sample_format = hound::SampleFormat::Int;
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format,
    };
    for (name, samples) in gallery::tunes() {
        let mut wav = hound::WavWriter::create(folder.join(format!("{name}.wav")), format)?;
        samples
            .into_iter()
            .try_for_each(|sample| wav.write_sample(sample))?;
        wav.finalize()?;
    }
    Ok(())
}

fn docs(folder: &Path) -> Outcome {
    /// Twenty pictures a second, which a GIF's hundredths can time exactly.
    const FRAMES_APART: u32 = 3;
    /// The pictures at each end that play at true speed. The middle is a time-lapse, to keep the file small.
    const ENDS: usize = 150;
    const LAPSE: usize = 16;
    let mut camera = Camera::default();
    let shots = gallery::shots();
    for (file, names) in [
        ("title.png", &["title"][..]),
        ("estate.png", &["estate-midway", "estate-play"]),
    ] {
        let takes = shots.iter().filter(|(name, _)| names.contains(&&**name));
        let pictures: Vec<_> = takes.map(|(_, take)| camera.shoot(take)).collect();
        let row = Picture::grid(&pictures, pictures.len());
        row.enlarged(2).save(&folder.join(file))?;
    }
    let frames: Vec<_> = gallery::film(FRAMES_APART)
        .map(|take| camera.shoot(&take))
        .collect();
    camera
        .shoot(&gallery::still().ok_or("it rains all through the film")?)
        .enlarged(2)
        .save(&folder.join("play.png"))?;
    let middle = ENDS..frames.len().saturating_sub(ENDS);
    let is_kept = |place: &usize| !middle.contains(place) || place.is_multiple_of(LAPSE);
    let frames: Vec<_> = (0..)
        .zip(frames)
        .filter(|(place, _)| is_kept(place))
        .map(|(_, frame)| frame)
        .collect();
    film::save(&frames, 5, &folder.join("play.gif"))?;
    sheet(&Path::new(SPRITES).join("ui-cover.txt"))?.save(&folder.join("boxart.png"))
}
