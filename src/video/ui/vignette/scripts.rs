//! Reads `assets/how-to*.txt`: the little gardens, and Sorrel's walk through each.

use crate::assets::{Asset, AssetError};
use crate::base::{Direction, Frames, Spot};
use crate::garden::Tile;

#[derive(Clone, Copy)]
pub enum Move {
    /// Holds a direction until she is on this tile.
    Go(Direction, Spot),
    /// Holds nothing until this frame.
    WaitFor(u16),
    Plant,
}

#[derive(Default)]
pub struct Script {
    pub name: &'static str,
    pub map: Vec<&'static str>,
    pub moves: Vec<Move>,
    /// Frames until it starts again.
    pub lasts: u16,
    /// Until the tools come out.
    pub tools_wait: Frames,
    /// Until they first stop to wind, if not after their usual time.
    pub winds_after: Option<Frames>,
    pub seeds: u8,
    pub bouquet: u8,
    pub butterfly: Option<Spot>,
}

pub fn parse(asset: Asset<'static>) -> Result<Vec<Script>, AssetError> {
    let mut scripts = Vec::new();
    for (line, text) in (1..).zip(asset.text.lines()) {
        if !text.is_empty() && !text.starts_with("//") {
            read_line(text, &mut scripts).ok_or_else(|| AssetError {
                file: asset.path,
                line,
                cause: format!("`{text}` is no line of a scene"),
            })?;
        }
    }
    Ok(scripts)
}

fn read_line(text: &'static str, scripts: &mut Vec<Script>) -> Option<()> {
    let (key, value) = text.split_once(' ')?;
    if key == "scene" {
        scripts.push(Script {
            name: value,
            lasts: 600,
            tools_wait: Frames(20),
            ..Script::default()
        });
        return Some(());
    }
    let script = scripts.last_mut()?;
    let is_drawn = |sign| sign == 'P' || Tile::from_sign(sign).is_some();
    match key {
        "map" if value.chars().all(is_drawn) => script.map.push(value),
        "moves" => script.moves = value.split(", ").map(read_move).collect::<Option<_>>()?,
        "lasts" => script.lasts = value.parse().ok().filter(|&frames| frames > 0)?,
        "tools-wait" => script.tools_wait = Frames(value.parse().ok()?),
        "winds-after" => script.winds_after = Some(Frames(value.parse().ok()?)),
        "seeds" => script.seeds = value.parse().ok()?,
        "bouquet" => script.bouquet = value.parse().ok()?,
        "butterfly" => script.butterfly = Some(read_spot(value)?),
        _ => return None,
    }
    Some(())
}

fn read_move(text: &str) -> Option<Move> {
    let go = |way, spot| Some(Move::Go(way, read_spot(spot)?));
    match text.split_once(' ') {
        Some(("wait", frame)) => frame.parse().ok().map(Move::WaitFor),
        Some(("down", spot)) => go(Direction::Down, spot),
        Some(("left", spot)) => go(Direction::Left, spot),
        Some(("up", spot)) => go(Direction::Up, spot),
        Some(("right", spot)) => go(Direction::Right, spot),
        _ => (text == "plant").then_some(Move::Plant),
    }
}

fn read_spot(text: &str) -> Option<Spot> {
    let (x, y) = text.split_once(' ')?;
    Some(Spot::new(x.parse().ok()?, y.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_malformed_scene_gives_its_line() {
        for text in [
            "\nlasts 5",
            "scene a\nmap W?W",
            "scene a\nmoves up 3",
            "scene a\nlasts 0",
        ] {
            let error = parse(Asset {
                path: "x.txt",
                text,
            })
            .err()
            .unwrap();
            assert_eq!((error.file, error.line), ("x.txt", 2), "{text}");
        }
    }
}
