//! The file of progress and records, which all content shares.

use std::path::Path;

use crate::base::dice::digest;
use crate::game::progress::Progress;

use super::sram::Condition;

const MAGIC: [u8; 8] = *b"HBLMPROG";
const VERSION: u64 = 1;

pub const SIZE: usize = 16 + size_of::<Progress>() + 8;

/// In a folder, since any file's name beside the contents' folders could be one of theirs.
pub fn name() -> &'static Path {
    "progress/records.bin".as_ref()
}

pub fn write(progress: &Progress) -> Vec<u8> {
    let body = bytemuck::bytes_of(progress);
    let (version, sum) = (VERSION.to_le_bytes(), digest(body).to_le_bytes());
    [&MAGIC, &version, body, &sum].concat()
}

/// Unless the file is sound, its progress is a new player's.
pub fn read(bytes: &[u8]) -> (Box<Progress>, Condition) {
    let mut progress: Box<Progress> = bytemuck::zeroed_box();
    let condition = match bytes
        .strip_prefix(&MAGIC)
        .and_then(<[u8]>::split_first_chunk)
    {
        Some((&version, _)) if u64::from_le_bytes(version) > VERSION => Condition::Newer,
        Some((_, rest)) => match rest.split_at_checked(size_of::<Progress>()) {
            Some((body, sum)) if sum == digest(body).to_le_bytes() => {
                bytemuck::bytes_of_mut(&mut *progress).copy_from_slice(body);
                Condition::Sound
            }
            _ => Condition::Damaged,
        },
        None => Condition::Damaged,
    };
    (progress, condition)
}
