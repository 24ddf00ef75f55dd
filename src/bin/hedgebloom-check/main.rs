//! Checks a config, level pack or map with the game's own loader.

mod arguments;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Preview, Request, USAGE};
use hedgebloom::workshop::check::{self, Content, MOST_BYTES, Picture, Problem};

fn main() -> ExitCode {
    let mut failed = false;
    let mut fail = |message: String| {
        failed = true;
        write(io::stderr(), &message);
    };
    match arguments::parse(std::env::args_os().skip(1)) {
        Err(cause) => fail(format!("error: {cause}\n\n{USAGE}")),
        Ok(Request::Help) => write(io::stdout(), USAGE),
        Ok(Request::Version) => {
            write(
                io::stdout(),
                concat!("hedgebloom-check ", env!("CARGO_PKG_VERSION"), "\n"),
            );
        }
        Ok(Request::Check(files, preview)) => {
            let results = files.iter().map(|file| check_file(file, preview.as_ref()));
            results.filter_map(Result::err).for_each(fail);
        }
    }
    ExitCode::from(u8::from(failed))
}

fn check_file(path: &Path, preview: Option<&Preview>) -> Result<(), String> {
    let name = check::printable(&path.to_string_lossy(), usize::MAX);
    let bytes = read(path).map_err(|cause| format!("{name}: error: cannot read it: {cause}\n"))?;
    let content = check::load(&name, &bytes).map_err(|problem| {
        if let Some(scores) = check::score_list_summary(&problem, &bytes) {
            write(io::stdout(), &format!("{name}: {scores}"));
        }
        quoted("error", &problem)
    })?;
    for warning in &content.warnings {
        write(io::stderr(), &quoted("warning", warning));
    }
    write(
        io::stdout(),
        &format!("{name}: {}", check::summary(&content)),
    );
    preview.map_or(Ok(()), |preview| {
        let path = preview.path.display();
        draw(&content, preview).map_err(|cause| format!("{path}: error: cannot draw it: {cause}\n"))
    })
}

/// Reads just enough of a huge or endless file for the loader to refuse it.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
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
