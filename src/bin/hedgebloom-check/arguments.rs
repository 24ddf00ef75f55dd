//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

pub const USAGE: &str = "\
Checks Hedgebloom configs, level packs and maps with the game's own loader.

Usage: hedgebloom-check FILE... [--preview OUT.png [--level N]]

  --preview OUT.png  draw the map, or a config's first 12 levels
  --level N          draw level N alone
  --help             show this text
  --version          show the version

Errors and warnings go to standard error, and a summary to standard output.
The exit status is 0 if the game can load every FILE, and 1 if not.
";

pub enum Request {
    Help,
    Version,
    Check(Vec<PathBuf>, Option<Preview>),
}

pub struct Preview {
    pub path: PathBuf,
    /// Counted from 1.
    pub level: Option<usize>,
}

pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let mut files = Vec::new();
    let (mut path, mut level) = (None, None);
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy();
        let (flag, attached) = match argument.to_str().and_then(|text| text.split_once('=')) {
            Some((flag, value)) => (flag, Some(value.into())),
            None => (&*text, None),
        };
        let value = || {
            let value = attached.or_else(|| arguments.next());
            value.ok_or_else(|| format!("{flag} needs a value"))
        };
        match flag {
            "-h" | "--help" => return Ok(Request::Help),
            "-V" | "--version" => return Ok(Request::Version),
            "--preview" => path = Some(picture_path(value()?)?),
            "--level" => level = Some(level_number(&value()?.to_string_lossy())?),
            "--" => files.extend(arguments.by_ref().map(PathBuf::from)),
            _ if flag.starts_with('-') => return Err(format!("there is no option {flag}")),
            _ => files.push(PathBuf::from(&argument)),
        }
    }
    match (files.len(), path) {
        (0, _) => Err("name a file to check".into()),
        (2.., Some(_)) => Err("--preview draws one file at a time".into()),
        (_, None) if level.is_some() => Err("--level needs --preview".into()),
        (_, path) => Ok(Request::Check(
            files,
            path.map(|path| Preview { path, level }),
        )),
    }
}

/// Insisting on the extension keeps a slip such as `--preview garden.txt` from destroying a map.
fn picture_path(value: OsString) -> Result<PathBuf, String> {
    let path = PathBuf::from(value);
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("png") => Ok(path),
        _ => Err(format!(
            "--preview needs a name that ends in .png, not {}",
            path.display()
        )),
    }
}

fn level_number(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| format!("--level needs a number from 1, not {text}"))
}
