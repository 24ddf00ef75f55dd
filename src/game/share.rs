//! A garden as a share code. `docs/shed.md` gives the format.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::Drawing;
use super::header::{Header, Scenery};
use super::rules::Edition;
use crate::base::Speed;
use crate::base::dice::digest;
use crate::garden::{Garden, LONGEST_SIDE, Tile};
use crate::world::Targets;

/// A code begins with these, its version, and its length in four digits.
pub const MARK: &str = "HB";
pub const VERSION: u8 = 1;
/// The largest garden with the longest words is less.
const MOST_INFLATED: usize = 8192;

/// The address of the browser game, if the build was given one.
const HOME: Option<&str> = option_env!("HEDGEBLOOM_WEB_ADDRESS");

/// A link that plays the code in the browser game, or else the bare code.
pub fn link(code: &str) -> String {
    link_to(HOME.unwrap_or_default(), code)
}

fn link_to(home: &str, code: &str) -> String {
    match home.trim().trim_end_matches('#') {
        "" => code.into(),
        home => format!("{home}#{code}"),
    }
}

/// Its translations and its idea stay at home.
pub fn encode(drawing: &Drawing) -> String {
    seal(&pack(drawing))
}

pub fn pack(drawing: &Drawing) -> Vec<u8> {
    let (header, garden) = (drawing.full_header(), &drawing.garden);
    let mut bytes = vec![garden.width(), garden.height()];
    bytes.extend([header.edition.index() as u8, header.scenery.number()]);
    let speeds = [header.gardener_speed.0, header.tool_speed.0];
    let short = [header.clock_seconds].into_iter().chain(speeds);
    bytes.extend(short.flat_map(u16::to_le_bytes));
    let Targets { swift, bountiful } = header.targets;
    bytes.extend(
        [swift, bountiful, header.to_beat]
            .into_iter()
            .flat_map(u32::to_le_bytes),
    );
    for words in [&drawing.name, &header.author, &header.hint] {
        bytes.extend(words.replace('\n', " ").bytes().chain([b'\n']));
    }
    bytes.extend(garden.to_string().bytes().filter(|&sign| sign != b'\n'));
    bytes
}

pub fn seal(bytes: &[u8]) -> String {
    let mut deflater = DeflateEncoder::new(Vec::new(), Compression::best());
    let deflated = deflater.write_all(bytes).and_then(|()| deflater.finish());
    spell(deflated.expect("memory takes any write"))
}

/// The code whose deflated part is `body`.
pub fn spell(mut body: Vec<u8>) -> String {
    body.extend(check(&body));
    let body = bs58::encode(body).into_string();
    format!("{MARK}{VERSION}-{:04}-{body}", body.len())
}

fn check(deflated: &[u8]) -> [u8; 4] {
    (digest(deflated) as u32).to_le_bytes()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("this share code fails its check, so a character is wrong or missing: copy it again")]
    Mistyped,
    #[error("this share code holds more than any garden does")]
    TooLarge,
    #[error("this share code holds no garden that this Hedgebloom knows")]
    NoGarden,
}

/// `body` is what follows the length. The garden's words and numbers have yet to be checked.
pub fn decode(body: &str) -> Result<Drawing, CodeError> {
    let bytes = bs58::decode(body).into_vec().unwrap_or_default();
    let sound = (bytes.split_last_chunk()).filter(|(deflated, sum)| check(deflated) == **sum);
    let (deflated, _) = sound.ok_or(CodeError::Mistyped)?;
    let mut inflated = Vec::new();
    (DeflateDecoder::new(deflated).take(MOST_INFLATED as u64 + 1))
        .read_to_end(&mut inflated)
        .map_err(|_| CodeError::NoGarden)?;
    if inflated.len() > MOST_INFLATED {
        return Err(CodeError::TooLarge);
    }
    unpack(&inflated).ok_or(CodeError::NoGarden)
}

fn unpack(bytes: &[u8]) -> Option<Drawing> {
    let (&[width, height, edition, scenery], bytes) = bytes.split_first_chunk()?;
    let (short, bytes) = bytes.split_first_chunk::<6>()?;
    let (long, text) = bytes.split_first_chunk::<12>()?;
    let [clock_seconds, speed, tool_speed]: [u16; 3] = bytemuck::cast(*short);
    let [swift, bountiful, to_beat]: [u32; 3] = bytemuck::cast(*long);
    let lines: Vec<_> = str::from_utf8(text).ok()?.splitn(4, '\n').collect();
    let [name, author, hint, signs] = lines[..] else {
        return None;
    };
    let area = usize::from(width) * usize::from(height);
    if width.max(height) > LONGEST_SIDE || signs.chars().count() != area {
        return None;
    }
    let mut garden = Garden::boxed(width, height);
    garden.start = garden.spots().nth(signs.find('P')?)?;
    for (spot, sign) in garden.spots().zip(signs.replacen('P', ",", 1).chars()) {
        garden.set(spot, Tile::from_sign(sign)?);
    }
    let header = Header {
        author: author.into(),
        hint: hint.into(),
        edition: *Edition::ALL.get(usize::from(edition))?,
        clock_seconds,
        gardener_speed: Speed(speed),
        tool_speed: Speed(tool_speed),
        scenery: Scenery::all().nth(scenery.into())?,
        targets: Targets { swift, bountiful },
        to_beat,
        ..Header::default()
    };
    Some(Drawing {
        name: name.into(),
        garden,
        header: Some(header),
    })
}

#[test]
fn a_link_has_the_code_as_its_fragment_where_there_is_an_address() {
    assert_eq!(link_to("", "HB1"), "HB1");
    for home in ["https://example.org/play/", " https://example.org/play/#"] {
        assert_eq!(link_to(home, "HB1"), "https://example.org/play/#HB1");
    }
}
