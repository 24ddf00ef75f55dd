//! A foreign maze that has been put into our own characters, and what was assumed on the way.

use super::furnish::{self, Fittings};
use super::sheet::Sheet;
use super::{Line, lay_tiles, leaks, reach};
use crate::base::Spot;
use crate::content::draft::Draft;
use crate::content::problem::{Fault, Warnings};
use crate::game::Drawing;

pub struct Sketch {
    /// What it was read as, such as "a grid of numbers".
    format: String,
    rows: Vec<Line<'static>>,
    notes: Vec<String>,
}

impl Sketch {
    pub const fn new(format: String, rows: Vec<Line<'static>>) -> Self {
        let notes = Vec::new();
        Self {
            format,
            rows,
            notes,
        }
    }

    /// Adds to the one warning that says what was assumed.
    pub fn note(&mut self, assumption: String) {
        self.notes.push(assumption);
    }

    fn at(&self) -> usize {
        self.rows.first().map_or(0, |row| row.at)
    }

    pub fn fault(&self, cause: &str) -> Fault {
        Fault::new(self.at(), cause).within(&self.format)
    }

    /// Refuses a maze with no paths, or with too little wall round it to be sure of the reading.
    pub fn walled(self) -> Result<Self, Fault> {
        let texts = || self.rows.iter().map(|row| &*row.text);
        let ends = [texts().next(), texts().next_back()].into_iter().flatten();
        let sides =
            texts().flat_map(|text| [text.trim().chars().next(), text.trim().chars().next_back()]);
        let edge: Vec<_> = ends
            .flat_map(|text| text.trim().chars())
            .chain(sides.flatten())
            .collect();
        let walls = edge.iter().filter(|&&tile| tile == 'W').count();
        let is_gappy = |text: &str| 2 * text.matches('W').count() < text.trim().len();
        if texts().all(|text| text.chars().all(|tile| tile == 'W')) {
            Err(self.fault("it is all wall, so there is nothing to sow"))
        } else if 3 * walls < 2 * edge.len() || texts().next().is_some_and(is_gappy) {
            Err(self.fault("it has no wall round it, so its walls cannot be told from its paths"))
        } else {
            Ok(self)
        }
    }

    /// The garden, furnished with whatever the maze lacks. It has no name.
    pub fn draft(self, fittings: Fittings) -> Result<Draft, Fault> {
        let at = self.at();
        let Self {
            format,
            rows,
            notes,
        } = self.walled()?;
        let sheet = Sheet::of_rows(at, None, rows).map_err(|fault| fault.within(&format))?;
        Ok(Draft::new(move |warnings| {
            lay_out(&sheet, at, &format, notes, fittings, warnings)
                .map_err(|fault| fault.within(&format))
        }))
    }
}

fn lay_out(
    sheet: &Sheet,
    at: usize,
    format: &str,
    mut notes: Vec<String>,
    fittings: Fittings,
    warnings: &mut Warnings,
) -> Result<Drawing, Fault> {
    let (mut garden, start) = lay_tiles(sheet, fittings, warnings)?;
    // A bare maze has gaps for its way in and out, but one that is strewn with soil has none.
    let has_soil = furnish::has_soil(&garden);
    furnish::top_up(&mut garden, start, fittings, &mut notes)
        .map_err(|cause| leaks::blame(Fault::new(at, cause), &sheet.ends()))?;
    let (right, bottom) = (garden.width() - 1, garden.height() - 1);
    let is_within = |it: &Spot| (1..right).contains(&it.x) && (1..bottom).contains(&it.y);
    let mut within = garden.spots().filter(is_within);
    if right.min(bottom) > 4 && within.all(|spot| garden.tile(spot).growth().is_none()) {
        notes.insert(
            0,
            "it has only its outer wall, so it is an open field".into(),
        );
    }
    if !notes.is_empty() {
        warnings.add(at, || format!("read as {format}: {}", notes.join("; ")));
    }
    reach::check(&mut garden, sheet, warnings)
        .map_err(|fault| leaks::blame(fault, &sheet.ends()))?;
    if has_soil {
        leaks::check(&garden, &sheet.ends(), |spot| sheet.at(spot), warnings);
    }
    Ok(Drawing {
        name: String::new(),
        garden,
        header: None,
    })
}
