//! SRAM and states, read and forged as `docs/saves.md` describes them, with none of the core's code.

use std::ops::Range;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

pub const TABLES: usize = 10;
/// The second edition's rankings follow the first's `TABLES`.
pub const SECOND_TOUR: usize = 10;
/// Of both editions.
pub const RANKINGS: usize = 19;
pub const TOUR: usize = 0;
pub const MY_GARDEN: usize = 1;
pub const TOGETHER: usize = 2;
pub const STATE_HEADER: usize = 32;
/// The options' bytes in SRAM.
pub const OPTIONS: Range<usize> = 24..30;
/// The Estate's sixty records in SRAM.
pub const ESTATE_RECORDS: Range<usize> = 7336..7816;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub id: u64,
    pub points: u32,
    pub name: String,
    pub cheated: bool,
    pub other_rules: bool,
}

/// A ranking's bytes in SRAM, with its checksum.
pub fn table_block(table: usize) -> Range<usize> {
    let start = table
        .checked_sub(TABLES)
        .map_or(56 + 328 * table, |place| 4368 + 328 * place);
    start..start + 328
}

/// A ranking; empty if it fails its checksum.
pub fn ranking(sram: &[u8], table: usize) -> Vec<Score> {
    let block = table_block(table);
    let (entries, sum) = sram[block.clone()].split_at(320);
    if sum != xxh3_64_with_seed(entries, block.start as u64).to_le_bytes() {
        return Vec::new();
    }
    let scores = entries.chunks(32).map(|entry| Score {
        id: bytemuck::pod_read_unaligned(&entry[..8]),
        points: bytemuck::pod_read_unaligned(&entry[8..12]),
        name: String::from_utf8_lossy(&entry[14..24]).replace('\0', ""),
        cheated: entry[26] == 1,
        other_rules: entry[29] >= 0x80,
    });
    scores.filter(|score| score.id != 0).collect()
}

/// Gives a block of SRAM, whose last eight bytes are its checksum, a good one.
pub fn sign_block(sram: &mut [u8], block: Range<usize>) {
    let sum = xxh3_64_with_seed(&sram[block.start..block.end - 8], block.start as u64);
    sram[block.end - 8..block.end].copy_from_slice(&sum.to_le_bytes());
}

fn set_version(sram: &mut [u8], version: u64) {
    sram[..8].copy_from_slice(b"HBLMSRAM");
    sram[8..16].copy_from_slice(&version.to_le_bytes());
    sign_block(sram, 0..24);
}

/// A save with one entry of `name` in each ranking. Table `n` has `points + n`.
pub fn full_sram(name: &str, points: u32) -> Vec<u8> {
    let mut sram = vec![0; 8192];
    set_version(&mut sram, 1);
    sign_block(&mut sram, 24..56);
    sign_block(&mut sram, 3336..4368);
    for table in 0..TABLES {
        let entry = &mut sram[table_block(table)];
        let points = points + table as u32;
        entry[..8]
            .copy_from_slice(&xxh3_64_with_seed(name.as_bytes(), points.into()).to_le_bytes());
        entry[8..12].copy_from_slice(&points.to_le_bytes());
        entry[14..][..name.len()].copy_from_slice(name.as_bytes());
        sign_block(&mut sram, table_block(table));
    }
    sram
}

pub fn with_options(mut sram: Vec<u8>, options: [u8; 6]) -> Vec<u8> {
    sram[OPTIONS].copy_from_slice(&options);
    sign_block(&mut sram, 24..56);
    sram
}

pub fn newer_sram() -> Vec<u8> {
    let mut sram = full_sram("Future", 7000);
    set_version(&mut sram, 2);
    sram
}

/// Gives an edited state a good checksum, as a netplay peer could.
pub fn sign_state(state: &mut [u8]) {
    let length = |at: usize| bytemuck::pod_read_unaligned::<u32>(&state[at..at + 4]) as usize;
    let (lasting, rest) = state[STATE_HEADER..].split_at(length(24));
    let sum = xxh3_64(&rest[..length(28)]) ^ xxh3_64(lasting).rotate_left(1);
    state[16..24].copy_from_slice(&sum.to_le_bytes());
}
