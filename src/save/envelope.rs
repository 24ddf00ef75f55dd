//! A saved state: a short header, and then the [`State`] byte for byte.

use bytemuck::{Pod, Zeroable};

use crate::game::State;
use crate::game::dice::digest;

const MAGIC: [u8; 8] = *b"HBLMSTAT";
const VERSION: u32 = 1;

/// The length of a saved state in bytes, whatever the content and the screen.
pub const STATE_SIZE: usize = size_of::<Header>() + State::SIZE;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u32,
    /// Tells a newer version from a damaged one.
    inverted_version: u32,
    checksum: u64,
}

/// Why a saved state was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StateError {
    /// Another program wrote it.
    #[error("This is not a Hedgebloom state")]
    Foreign,
    /// Its end is missing.
    #[error("This state is cut short")]
    CutShort,
    /// It fails its checksum, or holds a value that no game can reach.
    #[error("This state is damaged")]
    Damaged,
    /// A later version wrote it.
    #[error("This state is from a newer Hedgebloom")]
    Newer,
    /// It plays on drawn levels that are not loaded.
    #[error("This state is for other drawn levels: load the same file first")]
    OtherLevels,
}

pub fn checksum(state: &State) -> u64 {
    digest(bytemuck::bytes_of(state))
}

/// Writes `state`, whose [`checksum`] the caller has at hand.
pub fn seal(state: &State, checksum: u64, buffer: &mut [u8; STATE_SIZE]) {
    let header = Header {
        magic: MAGIC,
        version: VERSION,
        inverted_version: !VERSION,
        checksum,
    };
    let (head, body) = buffer.split_at_mut(size_of::<Header>());
    head.copy_from_slice(bytemuck::bytes_of(&header));
    body.copy_from_slice(bytemuck::bytes_of(state));
}

/// Reads a state into `scratch` and gives its checksum. After an error, `scratch` holds rubbish.
pub fn open(bytes: &[u8], scratch: &mut State) -> Result<u64, StateError> {
    if !bytes
        .iter()
        .zip(MAGIC)
        .all(|(&found, wanted)| found == wanted)
    {
        return Err(StateError::Foreign);
    }
    let (head, rest) = bytes
        .split_at_checked(size_of::<Header>())
        .ok_or(StateError::CutShort)?;
    let header: Header = bytemuck::pod_read_unaligned(head);
    if header.inverted_version != !header.version || header.version == 0 {
        return Err(StateError::Damaged);
    }
    if header.version > VERSION {
        return Err(StateError::Newer);
    }
    let body = rest.get(..State::SIZE).ok_or(StateError::CutShort)?;
    bytemuck::bytes_of_mut(scratch).copy_from_slice(body);
    // A netplay peer can give any bytes a good checksum, hence the second test.
    if checksum(scratch) != header.checksum || !scratch.is_sound() {
        return Err(StateError::Damaged);
    }
    Ok(header.checksum)
}
