//! The window's icon: a flower on a clipped hedge.

use sdl3::pixels::PixelFormat;
use sdl3::surface::Surface;

const SIZE: usize = 16;
const SCALE: usize = 4;

const ART: [&[u8; SIZE]; SIZE] = [
    b"..oooooooooooo..",
    b".olllllllllllgo.",
    b"ollgggoooogggggo",
    b"olgggowppwogglgo",
    b"olgooopppproooGo",
    b"olowppoprropwpoo",
    b"olopppryyrppppoo",
    b"olorppyWyyppproo",
    b"olgoorpyyYproogo",
    b"olggoppprpppogGo",
    b"olgowpproppppoGo",
    b"ogloppprorpproGo",
    b"ogggorrogorrogGo",
    b"oGgggoogggoogGGo",
    b".oGGGGGGGGGGGGo.",
    b"..oooooooooooo..",
];

pub fn icon() -> Result<Surface<'static>, sdl3::Error> {
    let side = SIZE * SCALE;
    let colour = |index: usize| match ART[index / side / SCALE][index % side / SCALE] {
        b'o' => 0x1e38_28ff_u32,
        b'l' => 0x88c4_50ff,
        b'g' => 0x4a94_44ff,
        b'G' => 0x265e_3cff,
        b'w' | b'W' => 0xfff4_e0ff,
        b'p' => 0xf7a0_b4ff,
        b'r' => 0xd468_8cff,
        b'y' => 0xffd4_50ff,
        b'Y' => 0xe09c_30ff,
        _ => 0,
    };
    let pixels: Vec<_> = (0..side * side).map(colour).collect();
    let mut icon = Surface::new(side as u32, side as u32, PixelFormat::RGBA8888)?;
    icon.with_lock_mut(|bytes| bytes.copy_from_slice(bytemuck::cast_slice(&pixels)));
    Ok(icon)
}
