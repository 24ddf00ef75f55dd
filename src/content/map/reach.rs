//! Checks that a map can be finished, and tells its paving from the space around it.

use super::sheet::Sheet;
use crate::content::problem::{Fault, Warnings};
use crate::garden::{Distances, Garden, Mover, Tile, ToolKind};

pub fn check(garden: &mut Garden, sheet: &Sheet, warnings: &mut Warnings) -> Result<(), Fault> {
    if garden.find(Tile::SOIL).next().is_none() {
        let cause = "the map has nothing to sow: draw soil with - or .";
        return Err(Fault::new(sheet.at(garden.start), cause));
    }
    let mut reached = Distances::boxed(garden, &[garden.start], Mover::Gardener);
    refuse_cut_off_work(garden, sheet, &reached)?;

    if garden.find(Tile::GATE).next().is_some() {
        reached = Distances::boxed(garden, &[garden.start], Mover::Tool);
    }
    let mut sources = vec![garden.start];
    for tool in ToolKind::FIRST_FOUR {
        if let Some(shed) = garden.shed(tool).filter(|&shed| reached.to(shed).is_none()) {
            let place = Sheet::place(shed);
            warnings.add(sheet.at(shed), || {
                format!("the {tool:?} at {place} is walled in: give it a path or a gate (T)")
            });
            sources.push(shed);
        }
    }
    if sources.len() > 1 {
        reached = Distances::boxed(garden, &sources, Mover::Tool);
    }
    for spot in garden.spots() {
        if garden.tile(spot) == Tile::PAVING && reached.to(spot).is_none() {
            garden.set(spot, Tile::OUTSIDE);
        }
    }
    Ok(())
}

fn refuse_cut_off_work(garden: &Garden, sheet: &Sheet, reached: &Distances) -> Result<(), Fault> {
    let is_work = |spot| matches!(garden.tile(spot), Tile::SOIL | Tile::BELL);
    let mut cut_off = garden
        .spots()
        .filter(|&spot| is_work(spot) && reached.to(spot).is_none());
    let Some(first) = cut_off.next() else {
        return Ok(());
    };
    let what = match garden.tile(first) {
        Tile::BELL => "bell",
        _ => "soil",
    };
    let others = match cut_off.count() {
        0 => String::new(),
        1 => ", nor 1 more tile".into(),
        count => format!(", nor {count} more tiles"),
    };
    let tools_reach_it = Distances::boxed(garden, &[garden.start], Mover::Tool).to(first);
    let advice = match tools_reach_it {
        Some(_) => "only tools pass a gate, so pave behind it with spaces",
        None => "open a path to it, or make it a wall",
    };
    let place = Sheet::place(first);
    let cause = format!("the player cannot reach the {what} at {place}{others}: {advice}");
    Err(Fault::new(sheet.at(first), cause))
}
