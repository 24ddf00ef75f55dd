//! The file of progress and records, which all content shares.
//!
//! It is a row of blocks, each with a checksum of its own, so that damage costs only one.

use std::path::Path;

use crate::base::dice::seeded_digest;
use crate::game::progress::Progress;

use super::sram::Condition;

const MAGIC: [u8; 8] = *b"HBLMPROG";
const VERSION: u64 = 1;

const HEADER: usize = 16;
/// The first block's share is the Estate, and each later one's is 31 drawn gardens.
const PART: usize = 496;
/// The progress's first bytes. Every block repeats them, since no record counts without.
const GENERATION: usize = 4;
const AROUND: usize = GENERATION + 8;

pub const SIZE: usize =
    HEADER + size_of::<Progress>() + size_of::<Progress>().div_ceil(PART) * AROUND;

/// In a folder, since any file's name beside the contents' folders could be one of theirs.
pub fn name() -> &'static Path {
    "progress/records.bin".as_ref()
}

pub fn write(progress: &Progress) -> Vec<u8> {
    let body = bytemuck::bytes_of(progress);
    let mut file = [MAGIC, VERSION.to_le_bytes()].concat();
    for (place, part) in (0..).zip(body.chunks(PART)) {
        let block = [&body[..GENERATION], part].concat();
        file.extend([&block[..], &checksum(&block, place)].concat());
    }
    file
}

/// Gives what the whole blocks hold. With no file, that is a new player's progress.
pub fn read(file: Option<&[u8]>) -> (Box<Progress>, Condition) {
    let [mut found, mut progress]: [Box<Progress>; 2] = [(); 2].map(|()| bytemuck::zeroed_box());
    let Some(file) = file else {
        return (progress, Condition::Sound);
    };
    let (body, mut has_block) = (bytemuck::bytes_of_mut(&mut *found), false);
    let blocks = file.get(HEADER..).unwrap_or_default().chunks(PART + AROUND);
    for (place, (block, start)) in (0..).zip(blocks.zip((0..body.len()).step_by(PART))) {
        let length = PART.min(body.len() - start);
        if let Some((block, sum)) = block.split_at_checked(GENERATION + length)
            && sum.starts_with(&checksum(block, place))
        {
            has_block = true;
            body[..GENERATION].copy_from_slice(&block[..GENERATION]);
            body[start..][..length].copy_from_slice(&block[GENERATION..]);
        }
    }
    if write(&found) == file {
        return (found, Condition::Sound);
    }
    let version = file.strip_prefix(&MAGIC).and_then(<[u8]>::first_chunk);
    // A version that is merely damaged is followed by blocks that pass this one's checksums.
    if !has_block && version.is_some_and(|&it| u64::from_le_bytes(it) > VERSION) {
        return (progress, Condition::Newer);
    }
    // This closes the gaps among the drawn gardens.
    progress.merge(&found);
    (progress, Condition::Damaged)
}

fn checksum(block: &[u8], place: u64) -> [u8; 8] {
    seeded_digest(block, VERSION << 32 | place).to_le_bytes()
}
