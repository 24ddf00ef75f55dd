//! A whole garden as a still picture, for those who draw one.

use super::art::{Action, Art};
use super::layer::{Layer, Style};
use super::paint::{Atlas, Bitmap};
use super::palette::{Mood, Palettes};
use crate::base::Direction;
use crate::game::header::Scenery;
use crate::garden::{Garden, hedges};
use crate::world::Region;

/// The meadow left round a preview.
const MARGIN: i32 = 6;

/// The garden before it is sown, with Sorrel at her start, however large it is:
/// width, height and XRGB8888 pixels.
pub fn preview(garden: &Garden, scenery: Scenery) -> (usize, usize, Vec<u32>) {
    let mut atlas = Atlas::default();
    let art = Art::new(&mut atlas);
    let (mut garden, layout) = (*garden, Style::plain(garden).layout);
    hedges::mark_buds(&mut garden);
    let mood = Mood::of(scenery);
    let mut picture = ground(&art, &atlas, &garden, mood.region);

    let sorrel = art.gardener(layout.size(), 0, Action::Standing(Direction::Down));
    let (x, y) = layout.middle(garden.start);
    let (x, y) = (x - layout.garden.x + MARGIN, y - layout.garden.y + MARGIN);
    let whole = picture.bounds();
    atlas.stamp(
        sorrel,
        &mut picture,
        (x - sorrel.width() / 2, y - 2 - sorrel.height() / 2),
        whole,
    );

    let [colours, ..] = Palettes::new()
        .unwrap_or_else(|error| error.raise())
        .colours(mood);
    let picture = picture.scaled(layout.zoom);
    let pixels = picture
        .inks()
        .iter()
        .map(|ink| colours[ink.index()])
        .collect();
    (picture.width() as usize, picture.height() as usize, pixels)
}

/// A garden's ground, and its margin.
fn ground(art: &Art, atlas: &Atlas, garden: &Garden, region: Option<Region>) -> Bitmap {
    let (style, mut layer) = (Style::plain(garden).in_region(region), Layer::new());
    layer.set_garden(style, garden, (art, atlas), |_| {});
    layer.reveal(style.layout.whole, (art, atlas), |_| {});
    let shown = style.layout.garden.inset(-MARGIN);
    Bitmap::from_fn(shown.width, shown.height, |x, y| {
        let (x, y) = (shown.x + x, shown.y + y);
        if style.layout.whole.contains(x, y) {
            layer.bitmap().get(x, y)
        } else {
            art.margin(region).at(x, y)
        }
    })
}
