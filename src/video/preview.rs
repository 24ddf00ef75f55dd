//! A whole garden as a picture, for those who draw one.

use super::art::{Action, Art};
use super::layer::{Layer, Style};
use super::paint::Atlas;
use super::palette::{Mood, Palettes};
use super::sound_asset;
use crate::game::garden::hedges;
use crate::game::{Direction, Garden};

/// The margin left round the garden.
const MARGIN: i32 = 6;

/// The garden before it is sown, with Sorrel at her start, however large it is:
/// width, height and XRGB8888 pixels.
pub fn preview(garden: &Garden) -> (usize, usize, Vec<u32>) {
    let mut atlas = Atlas::default();
    let art = sound_asset(Art::new(&mut atlas));
    let (mut garden, style, mut layer) = (*garden, Style::plain(garden), Layer::new());
    hedges::mark_buds(&mut garden);
    layer.set_garden(style, &garden, (&art, &atlas), |_| {});
    layer.reveal(style.layout.whole, (&art, &atlas), |_| {});

    let (layout, mut picture) = (style.layout, layer.bitmap().clone());
    let sorrel = art.gardener(layout.size(), 0, Action::Standing(Direction::Down));
    let (x, y) = layout.middle(garden.start);
    atlas.stamp(
        sorrel,
        &mut picture,
        (x - sorrel.width() / 2, y - 2 - sorrel.height() / 2),
        layout.whole,
    );

    let [colours, ..] = sound_asset(Palettes::new()).colours(Mood::FAIR);
    let shown = layout.garden.inset(-MARGIN).within(layout.whole);
    let inks =
        (shown.y..shown.bottom()).flat_map(|y| (shown.x..shown.right()).map(move |x| (x, y)));
    let pixels = inks
        .map(|(x, y)| colours[picture.get(x, y).index()])
        .collect();
    (shown.width as usize, shown.height as usize, pixels)
}
