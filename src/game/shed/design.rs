//! One slot's garden: its tiles, and all that its header says.

use bytemuck::{Pod, Zeroable};

use super::{Grid, Label};
use crate::base::dice::{Dice, digest};
use crate::base::{Flag, Speed, Stored};
use crate::game::drawings::{self, Drawing};
use crate::game::header::{Header, Scenery};
use crate::game::rules::Edition;
use crate::garden::{self, hedges};
use crate::world::{Course, Targets, World};

/// All zero is an empty slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Design {
    /// The [layout](Self::layout) that the next two are of. They count for no other, and come back
    /// with it when an edit is undone.
    measured: u64,
    targets: Targets,
    to_beat: u32,
    pub clock_seconds: u16,
    pub gardener_speed: Speed,
    pub tool_speed: Speed,
    pub grid: Grid,
    edition: Stored<Edition>,
    /// A place in [`Scenery::all`].
    pub scenery: u8,
    /// Whether it has no flaw. The menus ask every frame, so it is worked out with each edit.
    pub is_playable: Flag,
    pub name: Label<36>,
    pub author: Label<24>,
    pub hint: Label<61>,
}

const FIRST_WORDS: [&str; 12] = [
    "Mossy", "Sunny", "Crooked", "Sleepy", "Windy", "Hidden", "Tangled", "Little", "Dewy", "Old",
    "Ferny", "Misty",
];
const SECOND_WORDS: [&str; 10] = [
    "Corner", "Walk", "Patch", "Nook", "Acre", "Rows", "Dell", "Yard", "Plot", "Ramble",
];

impl Design {
    /// With the usual header, and a name that `seed` makes up.
    pub fn new(grid: Grid, author: &str, seed: u64) -> Self {
        let mut design = Self::with_header(grid, &Header::default());
        design.author = Label::new(author);
        design.name_if_nameless(seed);
        design
    }

    pub fn name_if_nameless(&mut self, seed: u64) {
        if self.name.as_str().is_empty() {
            let mut dice = Dice::new(seed);
            let words = [dice.pick(&FIRST_WORDS), Some(" "), dice.pick(&SECOND_WORDS)];
            for letter in words.into_iter().flatten().flat_map(str::chars) {
                self.name.push(letter);
            }
        }
    }

    /// To be drawn on by `author`. The hint stays behind, since the Shed could not change it.
    pub fn copy_of(drawing: &Drawing, author: &str) -> Option<Self> {
        Some(Self {
            author: Label::new(author),
            hint: Label::new(""),
            ..Self::of(drawing)?
        })
    }

    /// `None` if it is too large for the Shed. Long words are cut.
    pub fn of(drawing: &Drawing) -> Option<Self> {
        let plain = Header::of_plain_map();
        let header = drawing.header.as_ref().unwrap_or(&plain);
        Some(Self {
            name: Label::new(&drawing.name),
            ..Self::with_header(Grid::of(&drawing.garden)?, header)
        })
    }

    fn with_header(grid: Grid, header: &Header) -> Self {
        let mut design = Self {
            measured: 0,
            targets: header.targets,
            to_beat: header.to_beat,
            clock_seconds: header.clock_seconds,
            gardener_speed: header.gardener_speed,
            tool_speed: header.tool_speed,
            grid,
            edition: header.edition.into(),
            scenery: header.scenery.number(),
            is_playable: garden::flaws(&grid.garden()).next().is_none().into(),
            name: Label::new(""),
            author: Label::new(&header.author),
            hint: Label::new(&header.hint),
        };
        design.measured = design.layout();
        design
    }

    pub fn is_empty(&self) -> bool {
        self.grid.is_empty()
    }

    /// A digest of all that shapes play.
    pub fn layout(&self) -> u64 {
        self.numbers()
            .fingerprint(digest(bytemuck::bytes_of(&self.grid)))
    }

    pub fn scenery(&self) -> Scenery {
        let usual = Header::default().scenery;
        Scenery::all().nth(self.scenery.into()).unwrap_or(usual)
    }

    fn numbers(&self) -> Header {
        Header {
            edition: self.edition.get(),
            clock_seconds: self.clock_seconds,
            gardener_speed: self.gardener_speed,
            tool_speed: self.tool_speed,
            scenery: self.scenery(),
            ..Header::default()
        }
    }

    /// All but its words, so that it allocates nothing.
    pub fn bare_header(&self) -> Header {
        let mut header = self.numbers();
        if self.measured == self.layout() {
            (header.targets, header.to_beat) = (self.targets, self.to_beat);
        }
        header
    }

    /// Whether it has been finished as it now stands, and so has a share code.
    pub fn is_proven(&self) -> bool {
        self.bare_header().to_beat > 0
    }

    /// Takes note of a finished try. The first gives the garden its targets, if it has none.
    pub fn prove(&mut self, world: &World) {
        let Header {
            targets, to_beat, ..
        } = self.bare_header();
        let tried = Targets {
            swift: world.time.min(Header::LONGEST_TIME),
            bountiful: world.plain_score(),
        };
        let has_targets = targets != Targets::default();
        self.targets = if has_targets { targets } else { tried };
        (self.to_beat, self.measured) = (to_beat.max(world.score).max(1), self.layout());
    }

    pub fn course(&self) -> Course {
        self.bare_header().course(&self.grid.garden())
    }

    /// That of its [drawing](Self::drawing), with nothing allocated.
    pub fn identity(&self) -> u64 {
        let mut garden = self.grid.garden();
        hedges::mark_buds(&mut garden);
        self.numbers().fingerprint(drawings::tile_digest(&garden))
    }

    pub fn drawing(&self) -> Drawing {
        let mut garden = Box::new(self.grid.garden());
        hedges::mark_buds(&mut garden);
        Drawing {
            name: self.name.as_str().into(),
            garden,
            header: Some(Header {
                author: self.author.as_str().into(),
                hint: self.hint.as_str().into(),
                ..self.bare_header()
            }),
        }
    }
}
