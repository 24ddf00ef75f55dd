//! The gardeners' and tools' sprites, put together from their parts.

use super::{swap, with_outline};
use crate::base::Direction;
use crate::garden::{Part, ToolKind};
use crate::video::paint::{Atlas, Bitmap, Ink, Sheet, Sprite, Strip};

/// A light and a dark ink that stand for one thing.
pub type Livery = [Ink; 2];

/// By `ToolKind::index`.
pub type Paints = [Livery; ToolKind::ALL.len()];

/// Each tool's paint is the two pixels of a sprite named after it.
pub fn paints(sheet: &Sheet) -> Paints {
    ToolKind::ALL.map(|kind| {
        let [swatch] = sheet.exactly(&format!("{}-paint", Part::Tool(kind).key()));
        [swatch.get(0, 0), swatch.get(1, 0)]
    })
}

const FURS: [(&str, Livery); 4] = [
    ("sorrel", [Ink::SORREL, Ink::SORREL_DARK]),
    ("tansy", [Ink::TANSY, Ink::TANSY_DARK]),
    ("yarrow", [Ink::YARROW, Ink::YARROW_DARK]),
    ("clover", [Ink::CLOVER, Ink::CLOVER_DARK]),
];

/// What a gardener is doing. The numbers count an animation's frames, round and round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Standing(Direction),
    Walking(Direction, u32),
    /// Facing down, with her eyes shut.
    Blinking,
    Napping,
    Cheering,
}

impl Action {
    /// Which way her head faces, and how far it is lifted.
    pub const fn head(self) -> (Direction, i32) {
        match self {
            Self::Standing(facing) => (facing, 0),
            Self::Walking(facing, frame) => (facing, frame.is_multiple_of(2) as i32),
            Self::Blinking => (Direction::Down, 0),
            Self::Napping => (Direction::Down, -1),
            Self::Cheering => (Direction::Down, 1),
        }
    }
}

#[derive(Clone, Copy)]
struct Gardener {
    /// By facing: standing, then the four frames of the walk.
    steps: [Strip; 4],
    /// Blinking, napping and cheering.
    moods: Strip,
}

/// The figures of one size.
pub struct Figures {
    /// By gardener, and last Sorrel with no hat: herself, then herself in her rim.
    gardeners: Vec<[Gardener; 2]>,
    /// By tool, then bright or rusty, then by facing.
    tools: Vec<[[Strip; 4]; 2]>,
    pub key: Strip,
}

impl Figures {
    pub fn new(atlas: &mut Atlas, gardeners: &Sheet, tools: &Sheet, paints: &Paints) -> Self {
        Self {
            gardeners: FURS
                .iter()
                .chain(&[("bareheaded", FURS[0].1)])
                .map(|&(name, fur)| gardener(atlas, gardeners, name, fur))
                .collect(),
            tools: ToolKind::ALL
                .iter()
                .map(|&kind| tool(atlas, tools, kind, paints[kind.index()]))
                .collect(),
            key: atlas.add_changed(tools.frames("key"), &with_outline),
        }
    }

    pub fn gardener(&self, who: usize, action: Action, rim: bool) -> Sprite {
        self.posed(who % FURS.len(), action, rim)
    }

    pub fn bareheaded(&self, action: Action, rim: bool) -> Sprite {
        self.posed(FURS.len(), action, rim)
    }

    fn posed(&self, figure: usize, action: Action, rim: bool) -> Sprite {
        let Gardener { steps, moods } = &self.gardeners[figure][usize::from(rim)];
        match action {
            Action::Standing(facing) => steps[facing.index()].frame(0),
            Action::Walking(facing, frame) => steps[facing.index()].frame(1 + frame % 4),
            Action::Blinking => moods.frame(0),
            Action::Napping => moods.frame(1),
            Action::Cheering => moods.frame(2),
        }
    }

    pub fn tool(&self, kind: ToolKind, facing: Direction, frame: u32, rusty: bool) -> Sprite {
        self.tools[kind.index()][usize::from(rusty)][facing.index()].frame(frame)
    }
}

fn gardener(atlas: &mut Atlas, sheet: &Sheet, name: &str, fur: Livery) -> [Gardener; 2] {
    let [down, up, right] = sheet.exactly(name);
    let (front, side) = (
        sheet.exactly::<3>("feet-front"),
        sheet.exactly::<3>("feet-side"),
    );
    let [arms] = sheet.exactly("arms");
    let own = |part: &Bitmap| swap(part, &FURS[0].1, &fur);
    let pose = |body: &Bitmap, feet: &Bitmap, lift: i32| {
        let mut figure = Bitmap::new(body.width(), body.height() + 1);
        figure.stamp(&own(feet), 0, body.height() - 1);
        figure.stamp(body, 0, -lift);
        figure
    };
    // She is up on one foot in each step, and down on both between.
    let walk = |body, feet: &[Bitmap; 3]| {
        [(0, 0), (1, 1), (0, 0), (2, 1), (0, 0)]
            .map(|(step, lift)| with_outline(&pose(&headroom(body), &feet[step], lift)))
    };
    let rightward = walk(right, side);
    let steps = Direction::ALL.map(|facing| match facing {
        Direction::Down => atlas.add_strip(&walk(down, front)),
        Direction::Up => atlas.add_strip(&walk(up, front)),
        Direction::Left => atlas.add_changed(&rightward, &Bitmap::mirrored),
        Direction::Right => atlas.add_strip(&rightward),
    });
    let dozing = headroom(&with_eyes_shut(down));
    let mut cheering = pose(&dozing, &front[0], 1);
    cheering.stamp(&own(arms), 0, down.height() / 2 - 1);
    let moods = [
        pose(&dozing, &front[0], 0),
        pose(&dozing, &front[0], -1),
        cheering,
    ];
    let moods = atlas.add_changed(&moods, &with_outline);
    let mut rims = |strip| atlas.derive(strip, with_halo);
    [
        Gardener { steps, moods },
        Gardener {
            steps: steps.map(&mut rims),
            moods: rims(moods),
        },
    ]
}

/// The figure in a solid white line and then a dark one, so that she shows on any ground.
fn with_halo(figure: &Bitmap) -> Bitmap {
    with_outline(&figure.squarely_outlined(Ink::WHITE))
}

/// A row taller, so that the body can bob.
fn headroom(body: &Bitmap) -> Bitmap {
    Bitmap::from_fn(body.width(), body.height() + 1, |x, y| body.get(x, y - 1))
}

/// Turns each upright eye into a level line.
fn with_eyes_shut(face: &Bitmap) -> Bitmap {
    let is_eye = |x, y| face.get(x, y) == Ink::NIGHT;
    Bitmap::from_fn(face.width(), face.height(), |x, y| {
        let inward = if x < face.width() / 2 { 1 } else { -1 };
        if is_eye(x, y + 1) && is_eye(x, y) {
            face.get(x + inward, y)
        } else if is_eye(x + inward, y) && is_eye(x + inward, y - 1) {
            Ink::NIGHT
        } else {
            face.get(x, y)
        }
    })
}

/// A line of its own paint gives even a slim tool a bold patch of colour, and parts it from others.
fn tool(atlas: &mut Atlas, sheet: &Sheet, kind: ToolKind, paint: Livery) -> [[Strip; 4]; 2] {
    let drawn = sheet.exactly::<6>(&Part::Tool(kind).key()).each_ref();
    let bright = drawn.map(|frame| with_outline(&lined(frame, paint[1])));
    let rusty = drawn.map(|frame| with_outline(&rusted(frame, paint).outlined(Ink::RUST)));
    [bright, rusty].map(|frames| {
        Direction::ALL.map(|facing| match facing {
            Direction::Down => atlas.add_strip(&frames[..2]),
            Direction::Up => atlas.add_strip(&frames[2..4]),
            Direction::Left => atlas.add_changed(&frames[4..], &Bitmap::mirrored),
            Direction::Right => atlas.add_strip(&frames[4..]),
        })
    })
}

/// Blades take no line, or a pair would pass for wings.
fn lined(frame: &Bitmap, ink: Ink) -> Bitmap {
    let is_blade = |ink| [Ink::WHITE, Ink::SILVER].contains(&ink);
    let body = frame.recoloured(|ink| if is_blade(ink) { Ink::CLEAR } else { ink });
    let mut lined = body.outlined(ink);
    lined.stamp(frame, 1, 1);
    lined
}

/// Bare metal with spots of rust, and patches of paint that tell which tool it is. It is pale,
/// since soil and sheds are brown.
fn rusted(frame: &Bitmap, [paint, dark_paint]: Livery) -> Bitmap {
    Bitmap::from_fn(frame.width(), frame.height(), |x, y| {
        match frame.get(x, y) {
            Ink::CLEAR => Ink::CLEAR,
            Ink::NIGHT | Ink::SLATE | Ink::BARK => Ink::SLATE,
            Ink::STEEL | Ink::WOOD => Ink::STEEL,
            ink if ink == paint && (x + y) % 6 < 2 => paint,
            _ if (x * 3 + y * 5) % 7 == 0 => Ink::GINGER,
            ink if ink == paint || ink == dark_paint => Ink::SILVER,
            _ => Ink::WHITE,
        }
    })
}
