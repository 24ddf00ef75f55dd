//! A saved state: a short header, and then the [`State`] byte for byte.

use bytemuck::{Pod, Zeroable};

use crate::base::dice::digest;
use crate::game::{State, v1};

const MAGIC: [u8; 8] = *b"HBLMSTAT";
const VERSION: u32 = 2;

/// The length of a saved state in bytes, whatever the content and the screen.
pub const STATE_SIZE: usize = size_of::<Header>() + size_of::<Parts>() + State::SIZE;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    version: u32,
    /// Tells a newer version from a damaged one.
    inverted_version: u32,
    checksum: u64,
}

/// The lengths of the two parts that the checksum covers. Zeros follow them.
type Parts = [u32; 2];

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

/// A state's checksum, in two stages, so that a frame need not hash what it seldom changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checksum {
    pub lasting: u64,
    pub whole: u64,
}

impl Checksum {
    pub fn of(state: &State) -> Self {
        Self::given(digest(state.lasting_bytes()), state)
    }

    /// For a later state with the same rules and keepsakes.
    #[must_use]
    pub fn followed_by(self, state: &State) -> Self {
        debug_assert_eq!(self.lasting, digest(state.lasting_bytes()));
        Self::given(self.lasting, state)
    }

    fn given(lasting: u64, state: &State) -> Self {
        let whole = digest(state.busy_bytes()) ^ lasting.rotate_left(1);
        Self { lasting, whole }
    }
}

/// Writes `state`, whose checksum the caller has at hand.
pub fn seal(state: &State, checksum: Checksum, buffer: &mut [u8; STATE_SIZE]) {
    let header = Header {
        magic: MAGIC,
        version: VERSION,
        inverted_version: !VERSION,
        checksum: checksum.whole,
    };
    let (head, rest) = buffer.split_at_mut(size_of::<Header>());
    let (parts, body) = rest.split_at_mut(size_of::<Parts>());
    head.copy_from_slice(bytemuck::bytes_of(&header));
    parts.copy_from_slice(bytemuck::bytes_of(&parts_of(state)));
    body.copy_from_slice(bytemuck::bytes_of(state));
}

fn parts_of(state: &State) -> Parts {
    [state.lasting_bytes(), state.busy_bytes()].map(|part| part.len() as u32)
}

/// Reads a state of any version into `scratch`. After an error, `scratch` holds rubbish.
pub fn open(bytes: &[u8], scratch: &mut State) -> Result<Checksum, StateError> {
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
    // Never by the length: a frontend may pad an old state to the new one, with anything.
    let checksum = match header.version {
        version if version == 0 || header.inverted_version != !version => None,
        1 => open_first_version(rest, header.checksum, scratch)?,
        VERSION => open_this_version(rest, header.checksum, scratch)?,
        _ => return Err(StateError::Newer),
    };
    // A netplay peer can give any bytes a good checksum, hence the second test.
    checksum
        .filter(|_| scratch.is_sound())
        .ok_or(StateError::Damaged)
}

/// `None` if it is damaged.
type Opened = Result<Option<Checksum>, StateError>;

fn open_this_version(rest: &[u8], claimed: u64, scratch: &mut State) -> Opened {
    let rest = rest.get(..size_of::<Parts>() + State::SIZE);
    let (parts, body) = rest
        .ok_or(StateError::CutShort)?
        .split_at(size_of::<Parts>());
    bytemuck::bytes_of_mut(scratch).copy_from_slice(body);
    let checksum = Checksum::of(scratch);
    let is_whole = checksum.whole == claimed && parts == bytemuck::bytes_of(&parts_of(scratch));
    Ok(is_whole.then_some(checksum))
}

fn open_first_version(rest: &[u8], claimed: u64, scratch: &mut State) -> Opened {
    let body = rest
        .get(..size_of::<v1::layout::State>())
        .ok_or(StateError::CutShort)?;
    let mut old: Box<v1::layout::State> = bytemuck::zeroed_box();
    bytemuck::bytes_of_mut(&mut *old).copy_from_slice(body);
    let is_whole = digest(body) == claimed && v1::convert(&old, scratch);
    Ok(is_whole.then(|| Checksum::of(scratch)))
}
