//! A short memory of what just happened. Effects and sounds are functions of a cue and its age.

use bytemuck::{Pod, Zeroable};

use crate::base::{Frames, Maybe, Spot};
use crate::garden::{Part, ToolKind};

stored_enum! {
    /// Unless said otherwise, `who` is a gardener, and `points` is what it scored, if anything.
    /// Where `who` is a tool, it is the id of its kind. The menus share these, to share the sound.
    pub enum CueKind {
        MenuMove,
        MenuConfirm,
        MenuBack,
        /// An option, a page or a letter changed.
        MenuChange,
        Joined,
        /// A garden, or another try at it, begins.
        Start,
        /// `detail` is 1 to 4: the streak's multiplier, or how large the bouquet is.
        Sown,
        /// `detail` is the new multiplier.
        StreakUp,
        /// `detail` is the new multiplier.
        StreakDown,
        /// At a tile of the hedge; `detail` is its size in tiles.
        Blossom,
        BramblePlanted,
        /// A gardener tried to plant with no seed.
        NoSeed,
        BrambleWilted,
        Bell,
        RainEnded,
        /// Where a gardener went down.
        BurrowIn,
        /// Where she came up.
        BurrowOut,
        ButterflyAppeared,
        /// `detail` is its species.
        ButterflyCaught,
        /// `detail` is the id of the tool that did it.
        Caught,
        Sundown,
        /// A garden or a harvest is complete; `points` is the bonus.
        Cleared,
        ExtraLife,
        /// `who` is the tool; `detail` counts those broken in this shower, from 1.
        ToolBroken,
        /// `who` is the tool, about to come out.
        ShedRattled,
        /// `who` is the tool.
        ToolLeftShed,
        /// `who` is the tool that turned back at the bramble here.
        ToolBalked,
        /// `who` is the tool.
        ToolWinding,
        MowerRevved,
        MowerCharged,
        /// The charge ended against a hedge.
        MowerBumped,
        /// The Mower cut this gardener's flower back to soil.
        Mown,
        /// A nut fell here.
        Windfall,
        /// `detail` counts the produce gathered, from 1.
        Gathered,
        /// A vegetable was trodden on out of turn.
        WrongCrop,
        HarvestMissed,
        RoundOver,
        Victory,
        GameOver,
        Cheated,
        /// One of the last ten seconds began; `detail` is how many are left.
        ClockTick,
        /// A thing or tool did what it does; `detail` is its `Part::number`. A pod's `who` is the
        /// `Direction` that it sowed.
        Stirred,
        /// `detail` is the flowers in the bouquet.
        Banked,
        /// `detail` is the flowers in the bouquet.
        BouquetDropped,
        /// `detail` is the new scent, from 1.
        ScentRose,
        /// The can was taken, and its wave begins here.
        Watered,
        /// The garden's bouquets were paid again; that is part of `Cleared`'s bonus.
        Unscathed,
        /// One is pinned on the results card; `detail` counts them, from 1.
        Rosette,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Cue {
    pub points: u32,
    /// Zero on the frame that it happened. It stands still in a pause.
    pub age: Frames,
    pub spot: Spot,
    pub kind: Maybe<CueKind>,
    pub who: u8,
    pub detail: u8,
    spare: u8,
}

impl Cue {
    /// A cue is forgotten at this age, or sooner when the ring is full.
    pub const LIFETIME: Frames = Frames::seconds(4);

    pub fn by(&mut self, gardener: usize) -> &mut Self {
        self.who = gardener as u8;
        self
    }

    pub fn by_tool(&mut self, tool: ToolKind) -> &mut Self {
        self.by(tool.id().into())
    }

    pub fn scoring(&mut self, points: u32) -> &mut Self {
        self.points = points;
        self
    }

    pub fn with_detail(&mut self, detail: u8) -> &mut Self {
        self.detail = detail;
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Cues {
    pub ring: [Cue; Cues::CAPACITY],
    pub next: u32,
    spare: u32,
}

impl Cues {
    pub const CAPACITY: usize = 64;

    pub fn raise(&mut self, kind: CueKind, spot: Spot) -> &mut Cue {
        let place = self.next as usize % Self::CAPACITY;
        self.next = place as u32 + 1;
        let cue = &mut self.ring[place];
        *cue = Cue {
            spot,
            ..Cue::zeroed()
        };
        cue.kind.set(Some(kind));
        cue
    }

    pub fn stir(&mut self, thing: Part, spot: Spot) -> &mut Cue {
        self.raise(CueKind::Stirred, spot)
            .with_detail(thing.number() as u8)
    }

    /// Raises a cue that has no place in the garden.
    pub fn announce(&mut self, kind: CueKind) -> &mut Cue {
        self.raise(kind, Spot::default())
    }

    /// The live cues, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (CueKind, &Cue)> {
        let oldest = self.next as usize % Self::CAPACITY;
        let mut places = oldest..oldest + Self::CAPACITY;
        std::iter::from_fn(move || {
            loop {
                let cue = &self.ring[places.next()? % Self::CAPACITY];
                if let Some(kind) = cue.kind.get() {
                    return Some((kind, cue));
                }
            }
        })
    }

    pub fn grow_older(&mut self) {
        for cue in self.ring.iter_mut().filter(|cue| cue.kind.get().is_some()) {
            cue.age.grow();
            if cue.age >= Cue::LIFETIME {
                *cue = Cue::zeroed();
            }
        }
    }
}
