//! Maps from the Tiled editor, in its JSON format. One tile layer becomes the garden.

use std::cmp::Reverse;

use super::grid::{self, Grid};
use crate::content::json::Value;
use crate::content::map::{MOST_TILES, Sketch};
use crate::content::problem::Fault;
use crate::content::text::printable;

/// The bits above these say how a tile is flipped.
const TILE_BITS: i64 = 0x0fff_ffff;
const EMPTY: i64 = 0;
const WALL_WORDS: [&str; 4] = ["wall", "hedge", "colli", "maze"];

pub fn is_map(root: Value) -> bool {
    let has_size = root.field("layers").is_some() && root.field("tilewidth").is_some();
    has_size || !tile_layers(root).is_empty()
}

/// Those in groups too, from the bottom up.
fn tile_layers(parent: Value) -> Vec<Value> {
    if (parent.field("type").and_then(Value::string)).is_some_and(|it| it == "tilelayer") {
        return vec![parent];
    }
    let layers = parent.field("layers").into_iter().flat_map(Value::items);
    layers.flat_map(tile_layers).collect()
}

/// The layer that is named for walls, or else the most intricate that has any.
pub fn sketch(root: Value) -> Result<Sketch, Fault> {
    let name = |layer: Value| {
        let name = layer.field("name").and_then(Value::string);
        printable(&name.unwrap_or_default(), 40)
    };
    let mut layers = tile_layers(root);
    layers.truncate(32);
    layers.sort_by_cached_key(|&layer| {
        let name = name(layer).to_lowercase();
        let is_named = WALL_WORDS.iter().any(|word| name.contains(word));
        let grid = grid(layer).unwrap_or_default();
        let within = grid.iter().filter_map(|row| row.get(1..row.len() - 1));
        let pairs = within.flat_map(|row| row.windows(2));
        Reverse((
            is_named,
            pairs.filter(|pair| pair[0].0 != pair[1].0).count(),
        ))
    });
    let mut first_fault = None;
    for layer in layers {
        let format = format!("Tiled's layer \"{}\"", name(layer));
        let grid = grid(layer).map_err(|fault| fault.within(&format));
        let sketch = grid.and_then(|grid| grid::sketch(&grid, Some(EMPTY), format));
        match sketch.and_then(Sketch::walled) {
            Ok(sketch) => return Ok(sketch),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    let cause = "this Tiled map has no tile layer to make a garden of";
    Err(first_fault.unwrap_or_else(|| Fault::new(root.at(), cause)))
}

fn grid(layer: Value) -> Result<Grid, Fault> {
    let fault = |cause: &str| Fault::new(layer.at(), cause);
    let Some(data) = layer.field("data").filter(|data| data.is_list()) else {
        return Err(fault(
            "its tiles cannot be read: in Map > Map Properties, turn Infinite off and \
             set Tile Layer Format to CSV, then export it again",
        ));
    };
    let width = layer.field("width").and_then(Value::number).unwrap_or(0.0) as usize;
    let count = data.items().count();
    if width == 0 || count % width != 0 {
        let cause = format!("its {count} tiles do not make rows as long as its \"width\"");
        return Err(fault(&cause));
    }
    let height = count / width;
    if width.max(height) > MOST_TILES {
        let cause = format!("it is {width} by {height} tiles, and the most is {MOST_TILES}");
        return Err(Fault::past_limit(layer.at(), cause));
    }
    let tile = |tile: Value| Some((tile.number()? as i64 & TILE_BITS, tile.at()));
    let tiles: Option<Vec<_>> = data.items().map(tile).collect();
    let tiles = tiles.ok_or_else(|| fault("its \"data\" must hold numbers only"))?;

    // The canvas is often larger than what is painted on it.
    let grid = tiles.chunks(width).map(<[_]>::to_vec).collect();
    grid::cropped(&grid, EMPTY).ok_or_else(|| fault("it is empty"))
}
