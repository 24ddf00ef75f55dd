//! A whole save as one zip, laid out as RetroArch's save directory is: each content's `.srm`, and
//! the folder `hedgebloom`. In a [`Storage`], the `.srm` files lie among that folder's.

use std::io::{self, Read, Write};
use std::path::Path;

use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

use crate::content::{MOST_BYTES as MOST_FILE_BYTES, replay};
use crate::game::progress::Progress;
use crate::save::sram::{self, Condition, Image};
use crate::save::storage::{FOLDER, Storage};
use crate::save::{copy, files, progress, replays};

/// Both the zip and all that is in it. A browser keeps less.
pub const MOST_BYTES: usize = 16 << 20;

/// Whether this is a part of the save, and not of one program's own affairs.
fn travels(name: &str) -> bool {
    let own = [
        ".resume",
        ".source",
        ".bak",
        ".tmp",
        "-settings.json",
        "last-error.txt",
    ];
    let is_hidden = name.split('/').any(|part| part.starts_with('.'));
    !is_hidden && !own.iter().any(|ending| name.ends_with(ending))
}

/// The zip of whichever of these `names` belong to the save.
pub fn export<'a>(
    store: &dyn Storage,
    names: impl Iterator<Item = &'a str>,
) -> Result<Vec<u8>, rawzip::Error> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for name in names.filter(|name| travels(name)) {
        let Some(bytes) = store.read(name.as_ref(), MOST_FILE_BYTES)? else {
            continue;
        };
        let path = if name.ends_with(".srm") {
            name.into()
        } else {
            format!("{FOLDER}/{name}")
        };
        let file = zip
            .new_file(&*path)
            .compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(&bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    zip.finish()
}

/// A save that has been read whole, and found sound.
#[derive(Default)]
pub struct Bundle {
    /// By the name of the `.srm`. A copy of SRAM counts as another of the same name.
    srams: Vec<(String, Box<Image>)>,
    /// From each of those, and from its own file.
    progress: Vec<Progress>,
    files: Vec<(String, Vec<u8>)>,
}

impl Bundle {
    /// Whether a file is meant as a save, and not as something to play.
    #[must_use]
    pub fn is_one(name: &str, bytes: &[u8]) -> bool {
        let is_named = |ending| name.to_ascii_lowercase().ends_with(ending);
        is_named(".srm") || is_named(".zip") || bytes.starts_with(b"PK\x03\x04")
    }

    /// Reads a zip or one `.srm`. The error is for the player.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let mut bundle = Self::default();
        let read = if bytes.len() > MOST_BYTES {
            Err("it is over 16 MiB".into())
        } else if name.to_ascii_lowercase().ends_with(".srm") {
            bundle.take_sram(without_copy_number(&name[..name.len() - 4]), bytes)
        } else {
            bundle.unzip(bytes)
        };
        match read {
            Err(cause) => Err(format!("{name}: {cause}.")),
            Ok(()) if bundle.progress.is_empty() && bundle.files.is_empty() => {
                Err(format!("{name}: there is no Hedgebloom save in it."))
            }
            Ok(()) => Ok(bundle),
        }
    }

    fn take_sram(&mut self, content: &str, bytes: &[u8]) -> Result<(), String> {
        if bytes.starts_with(b"#RZIP") {
            return Err(
                "RetroArch has compressed it; turn SaveRAM Compression off and save again".into(),
            );
        }
        // Another game's, in a zip of a whole save directory.
        if !bytes.starts_with(b"HBLMSRAM") {
            return Ok(());
        }
        let image: &Image = bytes.first_chunk().ok_or("the save is cut short")?;
        if sram::read(image).1 == Condition::Newer {
            return Err("the save is from a newer Hedgebloom".into());
        }
        self.progress
            .push(Progress::clone(&sram::read_progress(image)));
        self.srams
            .push((format!("{content}.srm"), Box::new(*image)));
        Ok(())
    }

    fn take_file(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), String> {
        if Path::new(name) != progress::name() {
            self.files.push((name.into(), bytes));
            return Ok(());
        }
        match progress::read(Some(&bytes)) {
            (progress, Condition::Sound) => self.progress.push(*progress),
            (_, Condition::Damaged) => return Err("its file of progress is damaged".into()),
            (_, Condition::Newer) => return Err("the save is from a newer Hedgebloom".into()),
        }
        Ok(())
    }

    fn unzip(&mut self, bytes: &[u8]) -> Result<(), String> {
        let damaged = |error: rawzip::Error| format!("it is not a whole zip ({error})");
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let (mut entries, mut total) = (archive.entries(), 0);
        while let Some(entry) = entries.next_entry().map_err(damaged)? {
            let path = entry.file_path();
            let path = format!("/{}", path.try_normalize().map_err(damaged)?.as_str());
            let inner = path.split_once(&format!("/{FOLDER}/")).map(|parts| parts.1);
            let content = path
                .rsplit('/')
                .next()
                .and_then(|name| name.strip_suffix(".srm"));
            if entry.is_dir() || !travels(&path) || inner.or(content).is_none() {
                continue;
            }
            let file = archive.get_entry(entry.wayfinder()).map_err(damaged)?;
            let unpacked: Box<dyn Read> = match entry.compression_method() {
                CompressionMethod::STORE => Box::new(file.data()),
                CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(file.data())),
                _ => return Err("it is packed in an unusual way".into()),
            };
            let bytes = files::read_from(file.verifying_reader(unpacked), MOST_FILE_BYTES)
                .map_err(|error| damaged(error.into()))?;
            total += bytes.len() + path.len();
            if bytes.len() > MOST_FILE_BYTES || total > MOST_BYTES {
                return Err("it holds far more than a save".into());
            }
            match content.or(inner.and_then(|name| name.strip_suffix("/sram.copy"))) {
                Some(content) => self.take_sram(content, &bytes)?,
                None => self.take_file(inner.unwrap_or_default(), bytes)?,
            }
        }
        Ok(())
    }

    /// Adds the save to the one in `store`, which loses nothing.
    pub fn add_to(mut self, store: &dyn Storage) -> io::Result<()> {
        let held = store.read(progress::name(), progress::SIZE)?;
        let (mut own, condition) = progress::read(held.as_deref());
        if condition == Condition::Newer {
            return Err(io::Error::other("the save here is from a newer Hedgebloom"));
        }
        self.progress.iter_mut().for_each(|other| own.absorb(other));
        store.write(progress::name(), &progress::write(&own))?;
        for (name, image) in &self.srams {
            let mut image = **image;
            let held = store
                .read(name.as_ref(), sram::SRAM_SIZE)?
                .unwrap_or_default();
            if let Some(held) = held.first_chunk() {
                let (mut contents, (held, condition)) = (sram::read(&image).0, sram::read(held));
                if condition == Condition::Newer {
                    return Err(io::Error::other("the save here is from a newer Hedgebloom"));
                }
                copy::merge(&mut contents, &held);
                sram::write(&contents, &mut image);
            }
            sram::write_progress(&own, &mut image);
            store.write(name.as_ref(), &image)?;
        }
        (self.files.iter()).try_for_each(|(name, bytes)| add_file(store, name.as_ref(), bytes))
    }
}

fn add_file(store: &dyn Storage, name: &Path, bytes: &[u8]) -> io::Result<()> {
    let held = store.read(name, MOST_FILE_BYTES)?;
    match (name.parent().and_then(Path::to_str), held) {
        (Some("shed" | "replays"), _) => add_beside(store, name, bytes),
        // A code is written anew with its garden, which may now have another name.
        (Some("shed/codes"), _) => Ok(()),
        (_, None) => store.write(name, bytes),
        (_, Some(held)) if held == bytes => Ok(()),
        (Some("ghosts"), _) => {
            let replay = replay::load("", bytes).and_then(Result::ok);
            let proven = replay.and_then(|it| replays::Proof::begin(&it)?.conclude());
            proven.map_or(Ok(()), |it| {
                replays::keep_if_best(store, &it, replays::tally_of)
            })
        }
        // A score list gains the new scores from SRAM.
        _ => Ok(()),
    }
}

/// Under a name that is free, unless its folder has the same bytes already.
fn add_beside(store: &dyn Storage, name: &Path, bytes: &[u8]) -> io::Result<()> {
    let taken = store.list(name.parent().unwrap_or(name))?;
    for other in &taken {
        if store.read(other, MOST_FILE_BYTES)?.as_deref() == Some(bytes) {
            return Ok(());
        }
    }
    let stem = name.file_stem().unwrap_or_default().display();
    let ending = name.extension().unwrap_or_default().display();
    let others = (2..).map(|again| name.with_file_name(format!("{stem}-{again}.{ending}")));
    let mut names = std::iter::once(name.into()).chain(others);
    let free = names.find(|name| !taken.contains(name));
    store.write(&free.unwrap_or_default(), bytes)
}

/// A second download of `Hedgebloom.srm` is called `Hedgebloom (1).srm`.
fn without_copy_number(stem: &str) -> &str {
    let parts = stem
        .strip_suffix(')')
        .and_then(|stem| stem.rsplit_once('('));
    let parts = parts.filter(|(_, number)| number.parse::<u8>().is_ok());
    parts.map_or(stem, |(stem, _)| stem.trim_end())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::game::progress::Deed;
    use crate::game::records::{Plot, Record};
    use crate::save::storage::Disk;

    #[test]
    fn an_import_adds_progress_and_gardens_and_keeps_those_that_were_here() {
        const GARDEN: &str = "shed/garden-01.hedge";
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [here, there] = folders.each_ref().map(|folder| Disk::open(folder.path()));
        for (place, store) in [&here, &there].into_iter().enumerate() {
            let mut made = progress::read(None).0;
            // That one has been cleared before, and this one never.
            (0..place).for_each(|_| made.apply(&Deed::Cleared));
            made.apply(&Deed::Finished(Plot::Estate(place), Record::finished()));
            (store.write(progress::name(), &progress::write(&made))).unwrap();
            store.write(GARDEN.as_ref(), &[place as u8]).unwrap();
        }
        let zip = export(&*there, [GARDEN, "progress/records.bin"].into_iter()).unwrap();
        for _ in 0..2 {
            Bundle::read("a.zip", &zip).unwrap().add_to(&*here).unwrap();
        }
        let read = |name: &Path| fs::read(here.place(name)).unwrap();
        assert_eq!(
            progress::read(Some(&read(progress::name()))).0.finished(),
            2
        );
        let gardens = here.list("shed".as_ref()).unwrap();
        assert_eq!(
            Vec::from_iter(gardens.iter().map(|it| read(it))),
            [[1], [0]]
        );
    }
}
