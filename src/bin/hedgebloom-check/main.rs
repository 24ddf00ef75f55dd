//! Checks a config, level pack or map with the game's own loader.

mod arguments;

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Check, Preview, Request, USAGE};
use hedgebloom::workshop::check::{self, Content, Findings, Picture, Problem};
use hedgebloom::workshop::courses;
use hedgebloom::workshop::rating::Rating;

const VERSION: &str = concat!("hedgebloom-check ", env!("CARGO_PKG_VERSION"), "\n");

fn main() -> ExitCode {
    let mut is_ok = true;
    match arguments::parse(std::env::args_os().skip(1)) {
        Err(cause) => {
            is_ok = false;
            write(io::stderr(), &format!("error: {cause}\n\n{USAGE}"));
        }
        Ok(Request::Help) => write(io::stdout(), USAGE),
        Ok(Request::Version) => write(io::stdout(), VERSION),
        Ok(Request::Check(check)) => {
            for file in &check.files {
                is_ok &= check_file(file, &check);
            }
        }
    }
    ExitCode::from(u8::from(!is_ok))
}

/// Tells whether all went well.
fn check_file(path: &Path, check: &Check) -> bool {
    let findings = Findings::of(path);
    if check.as_json {
        write(io::stdout(), &(findings.json() + "\n"));
    } else {
        for warning in findings.warnings() {
            write(io::stderr(), &quoted("warning", warning));
        }
        write(io::stdout(), &findings.summary());
        for error in &findings.errors {
            write(io::stderr(), &quoted("error", error));
        }
    }
    let to_rate = findings.content.iter().filter(|_| check.rates);
    for leg in to_rate.flat_map(courses::of_file) {
        write(
            io::stdout(),
            &Rating::of(&leg.name, &leg.course).to_string(),
        );
    }
    if let (Some(content), Some(preview)) = (&findings.content, &check.preview)
        && let Err(cause) = draw(content, preview)
    {
        let path = preview.path.display();
        write(
            io::stderr(),
            &format!("{path}: error: cannot draw it: {cause}\n"),
        );
        return false;
    }
    findings.errors.is_empty()
}

/// A message in the style of a compiler, with a caret under the fault.
fn quoted(severity: &str, problem: &Problem) -> String {
    let Problem {
        file,
        line,
        column,
        cause,
        before,
        after,
    } = problem;
    if *line == 0 {
        return format!("{file}: {severity}: {cause}\n");
    }
    let heading = format!("{file}:{line}:{column}: {severity}: {cause}\n");
    if before.is_empty() && after.is_empty() {
        return heading;
    }
    let indent = " ".repeat(before.chars().count());
    format!("{heading}{line:>7} | {before}{after}\n        | {indent}^\n")
}

fn draw(content: &Content, preview: &Preview) -> Result<(), Box<dyn Error>> {
    let Picture {
        width,
        height,
        pixels,
    } = check::preview(content, preview.level)?;
    let rgb = pixels.iter().flat_map(|pixel| {
        let [_, red, green, blue] = pixel.to_be_bytes();
        [red, green, blue]
    });
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width.try_into()?, height.try_into()?);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()?
        .write_image_data(&rgb.collect::<Vec<_>>())?;
    Ok(fs::write(&preview.path, file)?)
}

/// Unlike `print!`, it does not panic when the reader, such as `head`, has gone.
fn write(mut stream: impl Write, text: &str) {
    let _ = stream.write_all(text.as_bytes());
}
