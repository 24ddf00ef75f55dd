//! The files that lie with a config: in its folder or beneath it, and in its zip. Nothing outside
//! is read, and nothing is written.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, RECOMMENDED_BUFFER_SIZE, ZipArchive};

use super::files;
use crate::content::{MOST_BYTES, split_archive};

pub struct Folder {
    /// Holds the config, or its archive.
    path: PathBuf,
    /// The archive, and the config's folder within it: empty, or ending in `/`.
    archive: Option<(PathBuf, String)>,
}

pub struct Found {
    /// Where a player would look for it.
    pub place: String,
    /// One byte more than the limit if the file is too long.
    pub bytes: Vec<u8>,
}

impl Folder {
    /// The folder of a file, which may be named `pack.zip#game/config.json`.
    pub fn of(file: &Path) -> Self {
        let text = file.to_string_lossy();
        let archive = split_archive(&text).map(|(archive, inner)| {
            let end = inner.rfind(['/', '\\']).map_or(0, |slash| slash + 1);
            (PathBuf::from(archive), inner[..end].replace('\\', "/"))
        });
        let outer = archive.as_ref().map_or(file, |(archive, _)| archive);
        let parent = outer.parent().filter(|parent| *parent != Path::new(""));
        Self {
            path: parent.unwrap_or(".".as_ref()).to_owned(),
            archive,
        }
    }

    /// The file at a path as a config writes it, from the zip or else from the disk.
    pub fn read(&self, written: &str) -> io::Result<Option<Found>> {
        let parts = beneath(written).ok_or_else(outside)?;
        if let Some((archive, folder)) = &self.archive {
            let name = format!("{folder}{}", parts.join("/"));
            if let Some(bytes) = unzip(archive, &name).map_err(io::Error::other)? {
                let place = format!("{}#{name}", archive.display());
                return Ok(Some(Found { place, bytes }));
            }
        }
        let path = self.path.join(parts.iter().collect::<PathBuf>());
        // A link may lead out too. Where the system cannot tell, there are no links.
        if let (Ok(file), Ok(folder)) = (path.canonicalize(), self.path.canonicalize())
            && !file.starts_with(folder)
        {
            return Err(outside());
        }
        let place = path.display().to_string();
        Ok(files::read(&path, MOST_BYTES)?.map(|bytes| Found { place, bytes }))
    }

    /// A level's file, or in words why it cannot be had.
    pub fn read_level(&self, written: &str) -> Result<Vec<u8>, String> {
        let found = self.read(written).map_err(|error| error.to_string())?;
        found
            .map(|found| found.bytes)
            .ok_or_else(|| "there is no such file with the pack".into())
    }
}

fn outside() -> io::Error {
    io::Error::other("it is outside the config's folder")
}

/// The parts of a path, with either kind of slash, if it stays beneath the folder that it starts in.
pub fn beneath(written: &str) -> Option<Vec<&str>> {
    let mut parts = Vec::new();
    for part in written.trim().split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    let is_rooted = written.trim().starts_with(['/', '\\']) || written.contains(':');
    (!is_rooted).then_some(parts)
}

/// `None` if there is no such file in it, or it is not a zip that can be opened.
fn unzip(path: &Path, name: &str) -> Result<Option<Vec<u8>>, rawzip::Error> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let file = Some(path)
        .filter(|path| path.is_file())
        .and_then(|path| File::open(path).ok());
    let Some(archive) = file.and_then(|file| ZipArchive::from_file(file, &mut buffer).ok()) else {
        return Ok(None);
    };
    let mut entries = archive.entries(&mut buffer);
    while let Some(entry) = entries.next_entry()? {
        let path = entry.file_path();
        if !path
            .try_normalize()
            .is_ok_and(|path| path.as_str().eq_ignore_ascii_case(name))
        {
            continue;
        }
        let file = archive.get_entry(entry.wayfinder())?;
        let unpacked: Box<dyn Read> = match entry.compression_method() {
            CompressionMethod::STORE => Box::new(file.reader()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(file.reader())),
            _ => {
                return Err(
                    io::Error::other("the zip packs it in an unusual way: unpack it").into(),
                );
            }
        };
        return Ok(Some(files::read_from(
            file.verifying_reader(unpacked),
            MOST_BYTES,
        )?));
    }
    Ok(None)
}
