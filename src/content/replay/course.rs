//! One garden of a replay, as its lines come in.

use super::{HARVESTS, Span};
use crate::base::Spot;
use crate::content::map;
use crate::content::problem::Fault;
use crate::garden::{Cover, Garden, Ground, LONGEST_SIDE, MOST_TOOLS, Mover, Tile};
use crate::world::butterfly::SPECIES;
use crate::world::replay::{Leg, Move};
use crate::world::{Course, GARDENERS, Harvest, HarvestKind, Laws, Region, Season};

pub(super) struct Draft<'a> {
    name: Span<'a>,
    course: Box<Course>,
    /// Each one's place in `Laws::ALL`, and its value. They amend the edition, wherever it is named.
    amendments: Vec<(usize, u32)>,
    rows: Vec<Span<'a>>,
    /// Those that the map has no sign for.
    tiles: Vec<(Span<'a>, Spot, Tile)>,
    pub moves: Vec<Move>,
}

impl<'a> Draft<'a> {
    pub fn new(name: Span<'a>) -> Self {
        Self {
            name,
            course: Box::new(Course::new(&Garden::blank(0, 0), Laws::FIRST_EDITION)),
            amendments: Vec::new(),
            rows: Vec::new(),
            tiles: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub fn add_row(&mut self, row: Span<'a>) -> Result<(), Fault> {
        let (most, width) = (usize::from(LONGEST_SIDE), row.text.chars().count());
        let first = self
            .rows
            .first()
            .map_or(width, |it| it.text.chars().count());
        if width > most || self.rows.len() == most {
            return Err(row.fault(format!("a map is at most {most} tiles each way")));
        } else if width != first {
            return Err(row.fault(format!(
                "this row has {width} tiles, and the first has {first}"
            )));
        }
        self.rows.push(row);
        Ok(())
    }

    pub fn set(&mut self, key: Span<'a>, value: Span<'a>) -> Result<(), Fault> {
        let course = &mut self.course;
        let name = key.text.to_ascii_lowercase();
        match name.split_whitespace().collect::<Vec<_>>()[..] {
            ["edition"] => {
                let laws = Laws::edition(value.number(1, u8::MAX.into())? as u8);
                course.laws =
                    laws.ok_or_else(|| value.fault("this edition is from a newer Hedgebloom"))?;
            }
            ["law", name] => {
                let law = Laws::ALL.iter().position(|law| law.key == name);
                let law = law.ok_or_else(|| {
                    key.fault("there is no such law: it is misspelt, or from a newer Hedgebloom")
                })?;
                self.amendments
                    .push((law, value.number(0, Laws::ALL[law].most)?));
            }
            ["season"] => course.season = Season::ALL[value.choice(&Season::KEYS)?],
            ["region"] => course.region = Some(Region::ALL[value.choice(&Region::KEYS)?]),
            ["swift"] => course.targets.swift = value.number(0, u32::MAX)?,
            ["bountiful"] => course.targets.bountiful = value.number(0, u32::MAX)?,
            ["seed"] => course.seed = hexadecimal(value)?,
            ["butterfly"] => course.butterfly = value.number(0, (SPECIES - 1).into())? as u8,
            ["starts"] => {
                let mut starts = [Spot::default(); GARDENERS];
                for (start, word) in starts.iter_mut().zip(value.split::<GARDENERS>()?) {
                    *start = spot(word)?;
                }
                course.starts = Some(starts);
            }
            ["harvest"] => {
                let [kind, windfalls, dice] = value.split()?;
                course.harvest = Harvest::new(
                    HarvestKind::ALL[kind.choice(&HARVESTS)?],
                    windfalls.number(0, u8::MAX.into())? as u8,
                    bytemuck::cast(hexadecimal::<u128>(dice)?.to_le_bytes()),
                );
            }
            ["tile", _] => {
                let [_, place] = key.split()?;
                self.tiles.push((place, spot(place)?, tile(value)?));
            }
            _ => return Err(key.fault("a garden has no such key")),
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Leg, Fault> {
        for &(law, value) in &self.amendments {
            (Laws::ALL[law].set)(&mut self.course.laws, value);
        }
        self.draw()?;
        let (garden, starts) = (&self.course.garden, self.course.starts);
        let mut starts = starts.into_iter().flatten().chain([garden.start]);
        if let Some(Spot { x, y }) = starts.find(|&it| !garden.tile(it).admits(Mover::Gardener)) {
            return Err(self
                .name
                .fault(format!("the start at {x},{y} is on no path")));
        }
        let sheds = garden.find_where(|tile| tile.tenant().is_some_and(|it| it.1));
        if sheds.count() > MOST_TOOLS {
            return Err(self
                .name
                .fault(format!("a garden has at most {MOST_TOOLS} tools")));
        }
        Ok(Leg {
            name: map::name(self.name.text),
            course: self.course,
            moves: self.moves,
        })
    }

    fn draw(&mut self) -> Result<(), Fault> {
        let width = self.rows.first().map_or(0, |row| row.text.chars().count());
        let garden = &mut self.course.garden;
        *garden = Garden::blank(width as u8, self.rows.len() as u8);
        let mut start = None;
        for (y, row) in (0..).zip(&self.rows) {
            for (x, (offset, sign)) in (0..).zip(row.text.char_indices()) {
                let (spot, fault) = (Spot::new(x, y), |cause| Fault::new(row.at + offset, cause));
                if sign == 'P' && start.replace(spot).is_some() {
                    return Err(fault("a map has only one P".to_owned()));
                }
                let tile =
                    Tile::from_sign(sign).or(matches!(sign, 'P' | ' ').then_some(Tile::PAVING));
                garden.set(
                    spot,
                    tile.ok_or_else(|| fault(format!("{sign:?} is no map character")))?,
                );
            }
        }
        let cause = "this garden needs a line `map:`, and under it rows with a P for the start";
        garden.start = start.ok_or_else(|| self.name.fault(cause))?;
        for &(place, spot, tile) in &self.tiles {
            if !garden.contains(spot) {
                return Err(place.fault("this tile is outside the map"));
            }
            garden.set(spot, tile);
        }
        Ok(())
    }
}

fn hexadecimal<T: TryFrom<u128>>(word: Span) -> Result<T, Fault> {
    let number = u128::from_str_radix(word.text, 16).ok();
    number
        .and_then(|number| number.try_into().ok())
        .ok_or_else(|| {
            word.fault(format!(
                "this must be up to {} hexadecimal digits",
                2 * size_of::<T>()
            ))
        })
}

fn spot(word: Span) -> Result<Spot, Fault> {
    let (x, y) =
        (word.text.split_once(',')).ok_or_else(|| word.fault("a place is written as 3,5"))?;
    let along = |text| word.narrowed(text).number(0, (LONGEST_SIDE - 1).into());
    Ok(Spot::new(along(x)? as u8, along(y)? as u8))
}

fn tile(value: Span) -> Result<Tile, Fault> {
    let [ground, ground_detail, cover, cover_detail] = value.split()?;
    let ground = Ground::ALL[ground.choice(&Ground::ALL.map(|it| it.row().name))?];
    let cover = Cover::ALL[cover.choice(&Cover::ALL.map(|it| it.row().name))?];
    let bare = Tile::bare(ground, ground_detail.number(0, 7)? as u8);
    Ok(bare.under(cover, cover_detail.number(0, 15)? as u8))
}
