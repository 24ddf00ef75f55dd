//! Replays as files: the best try of each garden, and those that the player saves.

use std::io;
use std::path::{Path, PathBuf};

use super::storage::Storage;
use crate::base::units::FRAMES_PER_SECOND;
use crate::content::replay::{self, identity};
use crate::world::replay::{Ghost, Leg, Playback, Replay, Tally};

const BESTS: &str = "ghosts";
const SAVED: &str = "replays";
/// Far more than a full tape on the largest garden is written in.
const MOST_BYTES: usize = 1 << 17;
const LONGEST_NAME: usize = 24;

/// The best try at some gardens, which go by their [`identity`] here, whatever they are called.
fn best_file(gardens: u64) -> PathBuf {
    Path::new(BESTS).join(format!("{gardens:016x}.hedge"))
}

/// The text of the best try at these gardens, if there is one.
pub fn read_best(store: &dyn Storage, gardens: u64) -> Option<Vec<u8>> {
    store.read(&best_file(gardens), MOST_BYTES).ok()?
}

/// `None` unless the file is a fair try at these very gardens. Whether it finishes them shows
/// only as it is played.
pub fn ghost_of(bytes: &[u8], gardens: u64) -> Option<Ghost> {
    let replay = replay::load("", bytes)?.ok()?;
    (replay.is_fair() && identity(&replay.legs) == gardens).then(|| Ghost::new(replay))
}

/// What the file comes to, if it is a fair try at these gardens.
pub fn tally_of(bytes: &[u8], gardens: u64) -> Option<Tally> {
    Some(ghost_of(bytes, gardens)?.play_to_end())
}

/// A replay as its file would be, which has been read back and is being played.
pub struct Proof {
    text: String,
    playback: Playback<Replay>,
    /// In frames.
    slice: usize,
}

impl Proof {
    pub fn begin(replay: &Replay) -> Option<Self> {
        let text = replay::write(replay);
        let playback = Playback::new(replay::load("", text.as_bytes())?.ok()?);
        let frames: usize = replay.legs.iter().map(Leg::frames).sum();
        let slice = frames / FRAMES_PER_SECOND as usize + 1;
        Some(Self {
            text,
            playback,
            slice,
        })
    }

    /// A second's worth of these play it through. All at once, it would stall a handheld.
    pub fn play_a_slice(&mut self) {
        (0..self.slice).for_each(|_| _ = self.playback.step());
    }

    /// A replay is right or absent.
    pub fn conclude(&mut self) -> Option<Proven> {
        let (tally, replay) = (self.playback.play_to_end(), self.playback.replay());
        (replay.claims.hold(&tally)).then(|| Proven {
            replay: replay.clone(),
            text: self.text.clone(),
            tally,
        })
    }
}

/// A replay whose text has been played to what it claims.
pub struct Proven {
    replay: Replay,
    pub text: String,
    tally: Tally,
}

/// Makes it the ghost of its gardens, unless it is no fair try or they have a better.
/// `tally_of` answers as [`tally_of`] does.
pub fn keep_if_best(
    store: &dyn Storage,
    proven: &Proven,
    mut tally_of: impl FnMut(&[u8], u64) -> Option<Tally>,
) -> io::Result<()> {
    let Proven {
        replay,
        text,
        tally,
    } = proven;
    let gardens = identity(&replay.legs);
    let (file, mut result) = (best_file(gardens), Ok(()));
    if !(tally.finished && replay.is_fair()) {
        return result;
    }
    let merit = |tally: &Tally| tally.merit(replay.legs.len());
    store.alone(&mut || {
        result = store.read(&file, MOST_BYTES).and_then(|held| {
            let held = held.unwrap_or_default();
            let is_beaten = tally_of(&held, gardens).is_none_or(|best| merit(tally) > merit(&best));
            if is_beaten && !replay::is_newer(&held) {
                store.write(&file, text.as_bytes())?;
            }
            Ok(())
        });
    });
    result
}

pub fn forget_bests(store: &dyn Storage) -> io::Result<()> {
    let files = store.list(BESTS.as_ref())?;
    files.iter().try_for_each(|file| store.remove(file))
}

/// Where it is saved: under its garden, time and score, and never over another file.
pub fn place_for(store: &dyn Storage, proven: &Proven) -> io::Result<PathBuf> {
    let (text, name) = (&proven.text, deunicode::deunicode(proven.replay.title()));
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let name: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let name = if name.is_empty() {
        "garden".into()
    } else {
        name.join("-").to_ascii_lowercase()
    };
    let (seconds, score) = (proven.tally.frames / FRAMES_PER_SECOND, proven.tally.score);
    let stem = format!("{name:.LONGEST_NAME$}-{seconds}s-{score}");
    let mut file = Path::new(SAVED).join(format!("{stem}.hedge"));
    for number in 2.. {
        match store.read(&file, MOST_BYTES)? {
            Some(held) if held != text.as_bytes() => {
                file.set_file_name(format!("{stem}-{number}.hedge"));
            }
            _ => break,
        }
    }
    Ok(file)
}
