//! SRAM: a row of blocks, each with a checksum of its own, so that damage costs only one.

use bytemuck::{Pod, Zeroable};

use super::cleared::Cleared;
use crate::base::dice::{digest, seeded_digest};
use crate::game::Keepsakes;
use crate::game::options::Options;
use crate::game::progress::Progress;
use crate::game::rankings::{Name, Ranking, Table};

/// The length of SRAM in bytes, in this version and in every other.
pub const SRAM_SIZE: usize = 8 * 1024;

const MAGIC: [u8; 8] = *b"HBLMSRAM";
const VERSION: u64 = 1;

const HEADER_AT: usize = 0;
const PLAYER_AT: usize = HEADER_AT + block_size::<Header>();
const TABLES_AT: usize = PLAYER_AT + block_size::<Player>();
const CLEARED_AT: usize = TABLES_AT + Table::SecondTour.index() * block_size::<Ranking>();
/// Version 1 leaves all from here on alone, so it can share a save with this one.
const SECOND_TABLES_AT: usize = CLEARED_AT + block_size::<Cleared>();
const _: () = assert!(
    CLEARED_AT == 3336 && SECOND_TABLES_AT == 4368,
    "saved blocks never move"
);

const PROGRESS_AT: usize = table_at(Table::SecondEndlessOneShot) + block_size::<Ranking>();

/// As much of the progress as fills SRAM: the Estate, and the drawn gardens last bettered.
type ProgressBlock = [[u8; 16]; 54];
const _: () = assert!(PROGRESS_AT + block_size::<ProgressBlock>() == SRAM_SIZE);

pub type Image = [u8; SRAM_SIZE];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Player {
    options: Options,
    last_name: Name,
}

/// All that SRAM holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Contents {
    pub keepsakes: Keepsakes,
    pub cleared: Cleared,
}

impl Contents {
    /// Tells one save from another.
    pub fn mark(&self) -> u64 {
        let cleared = digest(bytemuck::bytes_of(&self.cleared));
        seeded_digest(bytemuck::bytes_of(&self.keepsakes), cleared)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Whole, or never written.
    Sound,
    /// At least one block failed its checksum and was read as empty.
    Damaged,
    /// A later version wrote it, so it is not read and must not be written.
    Newer,
}

pub fn read(image: &Image) -> (Contents, Condition) {
    let (mut reader, mut contents) = (Reader::new(image), Contents::zeroed());
    // No block depends on the header, so damage to it costs nothing.
    let header: Header = reader.block(HEADER_AT);
    if header.magic == MAGIC && header.version > VERSION {
        return (contents, Condition::Newer);
    }
    let player: Player = reader.block(PLAYER_AT);
    contents.keepsakes.options = player.options;
    contents.keepsakes.last_name = player.last_name;
    contents.cleared = reader.block(CLEARED_AT);
    for table in Table::ALL {
        // Version 1 wrote no further, and the progress is written only once there is some.
        reader.has_begun &= table != Table::SecondTour;
        contents.keepsakes.rankings[table] = reader.block(table_at(table));
    }
    reader.has_begun = false;
    reader.block::<ProgressBlock>(PROGRESS_AT);
    (contents, reader.condition)
}

/// Writes every block but the progress, which is only emptied if it is damaged.
pub fn write(contents: &Contents, image: &mut Image) {
    let Keepsakes {
        rankings,
        options,
        last_name,
    } = &contents.keepsakes;
    write_block(
        image,
        HEADER_AT,
        &Header {
            magic: MAGIC,
            version: VERSION,
        },
    );
    write_block(
        image,
        PLAYER_AT,
        &Player {
            options: *options,
            last_name: *last_name,
        },
    );
    for table in Table::ALL {
        write_block(image, table_at(table), &rankings[table]);
    }
    write_block(image, CLEARED_AT, &contents.cleared);
    let mut reader = Reader::new(image);
    reader.block::<ProgressBlock>(PROGRESS_AT);
    if reader.condition == Condition::Damaged {
        image[PROGRESS_AT..].fill(0);
    }
}

pub fn read_progress(image: &Image) -> Progress {
    let block: ProgressBlock = Reader::new(image).block(PROGRESS_AT);
    let mut progress = Progress::zeroed();
    bytemuck::bytes_of_mut(&mut progress)[..size_of_val(&block)]
        .copy_from_slice(block.as_flattened());
    progress
}

/// A new player's leaves SRAM as it is.
pub fn write_progress(progress: &Progress, image: &mut Image) {
    if !progress.is_blank() {
        let start = &bytemuck::bytes_of(progress)[..size_of::<ProgressBlock>()];
        write_block::<ProgressBlock>(image, PROGRESS_AT, bytemuck::from_bytes(start));
    }
}

pub fn checksum(image: &Image) -> u64 {
    digest(image)
}

const fn block_size<T>() -> usize {
    size_of::<T>() + size_of::<u64>()
}

const fn table_at(table: Table) -> usize {
    match table.index().checked_sub(Table::SecondTour.index()) {
        Some(place) => SECOND_TABLES_AT + place * block_size::<Ranking>(),
        None => TABLES_AT + table.index() * block_size::<Ranking>(),
    }
}

/// Seeded with the block's place, so that one table cannot pass for another.
fn block_checksum(payload: &[u8], at: usize) -> [u8; 8] {
    seeded_digest(payload, at as u64).to_le_bytes()
}

fn write_block<T: Pod>(image: &mut Image, at: usize, value: &T) {
    let (payload, sum) = image[at..][..block_size::<T>()].split_at_mut(size_of::<T>());
    payload.copy_from_slice(bytemuck::bytes_of(value));
    sum.copy_from_slice(&block_checksum(payload, at));
}

struct Reader<'a> {
    image: &'a Image,
    condition: Condition,
    /// Whether a block that is written with the next was whole: then a blank one has been cut off.
    has_begun: bool,
}

impl<'a> Reader<'a> {
    const fn new(image: &'a Image) -> Self {
        Self {
            image,
            condition: Condition::Sound,
            has_begun: false,
        }
    }

    fn block<T: Pod>(&mut self, at: usize) -> T {
        let block = &self.image[at..][..block_size::<T>()];
        let (payload, sum) = block.split_at(size_of::<T>());
        if sum == block_checksum(payload, at) {
            self.has_begun |= at == HEADER_AT || at == SECOND_TABLES_AT;
            return bytemuck::pod_read_unaligned(payload);
        }
        let is_blank = [0x00, 0xff]
            .iter()
            .any(|blank| block.iter().all(|byte| byte == blank));
        if self.has_begun || !is_blank {
            self.condition = Condition::Damaged;
        }
        T::zeroed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::options::Preference;
    use crate::game::rankings::Entry;

    #[test]
    fn damage_at_any_byte_costs_at_most_one_block_and_invents_nothing() {
        let mut whole = Contents::zeroed();
        whole.keepsakes.options.set(Preference::Pace, 1);
        for (id, table) in (1..).zip(Table::ALL) {
            let entry = Entry {
                id,
                score: 100,
                ..Entry::default()
            };
            whole.keepsakes.rankings[table].record(entry);
            whole.cleared.add(&entry);
        }
        let mut image = [0; SRAM_SIZE];
        write(&whole, &mut image);

        for at in 0..SRAM_SIZE {
            let mut expected = whole;
            match at {
                24..56 => expected.keepsakes.options = Options::default(),
                56..3336 => expected.keepsakes.rankings[Table::ALL[(at - 56) / 328]].clear(),
                3336..4368 => expected.cleared = Cleared::zeroed(),
                4368..7320 => {
                    expected.keepsakes.rankings[Table::ALL[10 + (at - 4368) / 328]].clear()
                }
                _ => {}
            }
            for flip in [0x02, 0xff] {
                image[at] ^= flip;
                assert!(read(&image) == (expected, Condition::Damaged), "byte {at}");
                image[at] ^= flip;
            }
        }
    }
}
