//! The one table of every kind of ground, cover and tool.
//!
//! A row is an id, a name, its signs in a drawing, who may pass and which way, where the
//! generator may put it, and the file in `world/things/` or `world/tools/` that has its rules.
//! States hold the ids and replays the names and signs,
//! so none of them ever changes. Art, sounds and words are found by the name.

/// Hands the rows for ground and cover to the macro `$reader`. This layer reads all but the last
/// column, and the World reads that.
///
/// A kind has one sign for each value of its detail that can be drawn, counting from 0. The detail
/// of a one-way kind is the `Direction` that it faces. A sign after `/` is the ground with soil on it.
macro_rules! tile_kinds {
    ($reader:ident) => {
        $reader! {
            /// What a tile is made of. There is room for 32 kinds, each with a detail of 0 to 7.
            Ground {
                /// No part of the garden.
                 0 Outside   "_"    CLOSED     Nowhere    inert,
                /// Its detail is its `Growth`.
                 1 Hedge     "WW"   CLOSED     Nowhere    inert,
                /// A raised tile of the emblem, set in a block of hedge. Its detail is its `Growth`.
                 2 Topiary   "YY"   CLOSED     Nowhere    inert,
                 3 Gate      "T"    TOOLS_ONLY Nowhere    inert,
                 4 Paving    ","    OPEN       Nowhere    inert,
                /// Its detail is 1 if it is shut, so that its tool does not work here.
                 5 Shed      ""     OPEN       Nowhere    inert,
                 6 Wicket    "v<^>" SWINGING   Gap        wicket,
                 7 Basket    "B"    OPEN       Nowhere    basket,
                 8 Rill      "dlur" DOWNSTREAM Run        rill,
                /// Its detail counts the beats until it is up again.
                 9 Stone     "O"    SINKING    Gap        stone,
                10 Gravel    "x"    OPEN       Run        gravel,
                /// A cold frame. Its detail is 1 while it is shut over someone, and 2 from then until it is left.
                11 Frame     "F"    SHUTTING   Gap        frame,
                /// Its detail is the `Direction` of its jet.
                12 Sprinkler "DLUR" OPEN       Junction   sprinkler,
                /// Its detail is 1 while it is shut, and 2 while it waits to shut.
                13 Arbour    "aA"   SHUTTING   Gap        arbour,
                14 Bridge    "+"    CROSSING   Crossroads bridge,
                15 Ice       "=/~"  SLIPPERY   Run        ice,
            }
            /// What lies on the ground. There is room for 16 kinds, each with a detail of 0 to 15.
            Cover {
                /// On a hedge in blossom, its detail may tell whose it is.
                 0 Nothing   ""     OPEN       Nowhere    inert,
                 1 Soil      "-"    OPEN       Nowhere    soil,
                /// Its detail is the gardener who sowed it.
                 2 Flower    "*"    OPEN       Nowhere    flower,
                 3 Bell      "C"    OPEN       Nowhere    bell,
                 4 RungBell  ""     OPEN       Nowhere    inert,
                /// A harvest's produce. In the vegetable patch, its detail is its turn.
                 5 Crop      "o"    OPEN       Nowhere    crop,
                /// On a shed. Its detail is the id of the tool that lives there.
                 6 Plaque    ""     OPEN       Nowhere    inert,
                /// The watering can, which the World sets in the basket.
                 7 Can       ""     OPEN       Nowhere    can,
                 8 Pod       "@"    ON_SOIL    Junction   pod,
                 9 Grass     "%"    SCREENING  Run        grass,
                /// Its detail is 1 while someone is stuck in it.
                10 Drift     "&"    ON_SOIL    Gap        drift,
            }
        }
    };
}

/// Hands the rows for tools to the macro `$reader`. There is room for 15. They move in this order,
/// and the sign and the passage are their shed's.
macro_rules! tool_kinds {
    ($reader:ident) => {
        $reader! {
             1 Mower     '1'    OPEN       Nowhere    mower,
             2 Rake      '2'    OPEN       Nowhere    rake,
             3 Barrow    '4'    OPEN       Nowhere    barrow,
             4 Shears    '3'    OPEN       Nowhere    shears,
             5 Hose      '5'    OPEN       Gap        hose,
             6 Roller    '6'    OPEN       Gap        roller,
             7 Blower    '7'    CLOSED     Hedge      blower,
             8 Dibber    '8'    OPEN       Corner     dibber,
        }
    };
}

use super::dressing::Site;
use super::passage::Passage;

/// The columns that ground and cover share.
pub struct Row {
    pub name: &'static str,
    pub signs: &'static str,
    pub passage: Passage,
    pub site: Site,
}

macro_rules! declare_tiles {
    ($($(#[$about:meta])* $layer:ident {
        $($(#[$doc:meta])* $id:literal $kind:ident $signs:literal $passage:ident $site:ident $file:ident,)+
    })+) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $layer { $($(#[$doc])* $kind = $id),+ }

        impl $layer {
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$kind),+];

            /// An id that no kind has is the first kind's.
            pub const fn from_id(id: u8) -> Self {
                match id {
                    $($id => Self::$kind,)+
                    _ => Self::ALL[0],
                }
            }

            pub const fn row(self) -> Row {
                match self {
                    $(Self::$kind => Row {
                        name: stringify!($kind),
                        signs: $signs,
                        passage: Passage::$passage,
                        site: Site::$site,
                    }),+
                }
            }
        }
    )+};
}
tile_kinds!(declare_tiles);

macro_rules! declare_tools {
    ($($id:literal $kind:ident $sign:literal $passage:ident $site:ident $file:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum ToolKind { $($kind = $id),+ }

        impl ToolKind {
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$kind),+];

            /// An id that no kind has is the first kind's.
            #[must_use]
            pub const fn from_id(id: u8) -> Self {
                match id {
                    $($id => Self::$kind,)+
                    _ => Self::ALL[0],
                }
            }

            #[must_use]
            pub const fn name(self) -> &'static str {
                match self { $(Self::$kind => stringify!($kind)),+ }
            }

            #[must_use]
            pub const fn sign(self) -> char {
                match self { $(Self::$kind => $sign),+ }
            }

            pub(super) const fn site(self) -> Site {
                match self { $(Self::$kind => Site::$site),+ }
            }

            pub(super) const fn passage(self) -> Passage {
                match self { $(Self::$kind => Passage::$passage),+ }
            }
        }
    };
}
tool_kinds!(declare_tools);

impl ToolKind {
    /// The first edition's, in the order that its gardens bring them in.
    pub const FIRST_FOUR: [Self; 4] = [Self::Mower, Self::Rake, Self::Barrow, Self::Shears];

    #[must_use]
    pub const fn id(self) -> u8 {
        self as u8
    }

    /// Its place in [`Self::ALL`].
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize - 1
    }
}

const _: () = {
    assert!(Ground::ALL.len() <= 32 && Cover::ALL.len() <= 16 && ToolKind::ALL.len() <= 15);
    let last = ToolKind::ALL.len() - 1;
    assert!(
        ToolKind::ALL[last].index() == last,
        "tools' ids have no gaps"
    );
};
