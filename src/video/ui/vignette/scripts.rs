//! The little gardens, and Sorrel's walk through each.
//!
//! In a map, `#` is hedge, `.` soil, `*` flowers, a space paving, `C` a bell and `P` her start.
//! A tool's initial is its shed.

use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::play::butterfly::Butterfly;
use crate::game::play::{Play, Walker};
use crate::game::screens::how_to::Page;
use crate::game::{Frames, Spot};
use Move::{Go, Plant, WaitFor};

#[derive(Clone, Copy)]
pub enum Move {
    /// Holds a direction until she is on this column and row.
    Go(Direction, u8, u8),
    /// Holds nothing until this frame.
    WaitFor(u16),
    Plant,
}

pub struct Script {
    pub map: &'static [&'static str],
    pub moves: &'static [Move],
    /// Frames until it starts again.
    pub lasts: u16,
    /// Frames until the tools come out.
    pub tools_wait: u16,
    pub prepare: fn(&mut Play),
}

pub const fn of(page: Page) -> Option<&'static Script> {
    Some(match page {
        Page::Sowing => &SOWING,
        Page::Streak => &STREAK,
        Page::Blossom => &BLOSSOM,
        Page::Bramble => &BRAMBLE,
        Page::Rain => &RAIN,
        Page::Mower => &MOWER,
        Page::Rake => &RAKE,
        Page::Barrow => &BARROW,
        Page::Shears => &SHEARS,
        Page::Winding => &WINDING,
        Page::Burrows => &BURROWS,
        Page::Butterfly => &BUTTERFLY,
        Page::Controls => return None,
    })
}

/// Behind the options, to show the walls.
pub const WALLS: Script = Script {
    map: &[
        "#######################",
        "#**C****#**P**#       #",
        "#######################",
    ],
    moves: &[],
    lasts: 600,
    tools_wait: 20,
    prepare: |_| {},
};

const SOWING: Script = Script {
    map: &[
        "#######################",
        "#P......#*****#.......#",
        "#*#####.#*###*#.#####.#",
        "#*****#.****#**.***#*.#",
        "#*###*#.#*#*#*#.##*##.#",
        "#*#***#.........#****.#",
        "#*#*###*#####*#*#*###.#",
        "#*******#************C#",
        "#######################",
    ],
    moves: &[
        WaitFor(24),
        Go(Right, 7, 1),
        Go(Down, 7, 5),
        Go(Right, 15, 5),
        Go(Up, 15, 1),
        Go(Right, 21, 1),
        Go(Down, 21, 7),
    ],
    lasts: 505,
    ..WALLS
};

const STREAK: Script = Script {
    map: &[
        "#######################",
        "#P....................#",
        "#.#######.###.#######.#",
        "#.......#.....#.......#",
        "#.#####.###.###.#####.#",
        "#***********..........#",
        "#.###.#####.#####.###.#",
        "#.....................#",
        "#######################",
    ],
    moves: &[
        WaitFor(24),
        Go(Right, 21, 1),
        Go(Down, 21, 5),
        Go(Left, 1, 5),
    ],
    lasts: 610,
    ..WALLS
};

const BLOSSOM: Script = Script {
    map: &[
        "#######################",
        "#.....#         #.....#",
        "#.###.# ####### #.###.#",
        "#.#P   .........    #.#",
        "#.# ###.#######.### #.#",
        "#.#   #.........#   #.#",
        "#.### ##### ##### ###.#",
        "#.....           .....#",
        "#######################",
    ],
    moves: &[
        WaitFor(24),
        Go(Right, 15, 3),
        Go(Down, 15, 5),
        Go(Left, 7, 5),
        Go(Up, 7, 3),
        Go(Left, 3, 3),
    ],
    lasts: 450,
    ..WALLS
};

const BRAMBLE: Script = Script {
    map: &[
        "#######################",
        "#R#...................#",
        "# #.#######.#########.#",
        "#    P..............#.#",
        "#.#################.#.#",
        "#.......#.....#.......#",
        "#.#####.#.###.#.#####.#",
        "#.....................#",
        "#######################",
    ],
    moves: &[
        WaitFor(50),
        Go(Right, 14, 3),
        Plant,
        Go(Right, 19, 3),
        Go(Down, 19, 5),
        Go(Left, 15, 5),
        Go(Down, 15, 7),
    ],
    lasts: 330,
    prepare: |play| play.gardeners[0].seeds = 1,
    ..WALLS
};

const RAIN: Script = Script {
    map: &[
        "#######################",
        "#.......#.....#.......#",
        "#.#####.#.###.#.#####.#",
        "#P....#.........#.....#",
        "#####.###########.###.#",
        "#....C..............#.#",
        "#.#################.#.#",
        "#...................R##",
        "#######################",
    ],
    moves: &[
        WaitFor(70),
        Go(Right, 5, 3),
        Go(Down, 5, 5),
        Go(Right, 19, 5),
        Go(Down, 19, 7),
    ],
    lasts: 420,
    ..WALLS
};

const MOWER: Script = Script {
    map: &[
        "#######################",
        "#.......#.....#.......#",
        "#.#####.#.###.#.#####.#",
        "#.....#.........#.....#",
        "#.###.###.#######.#####",
        "#.....P............. M#",
        "#.#######.#######.#####",
        "#.....................#",
        "#######################",
    ],
    moves: &[WaitFor(70), Go(Right, 9, 5), Go(Up, 9, 1), Go(Right, 13, 1)],
    lasts: 270,
    ..WALLS
};

const RAKE: Script = Script {
    map: &[
        "#######################",
        "#R  P...#.....#.......#",
        "#######.#.###.#.#####.#",
        "#.....#.........#.....#",
        "#.###.#.###.#####.###.#",
        "#.#.....#.........#...#",
        "#.#.###.#.#####.#.#.#.#",
        "#.....................#",
        "#######################",
    ],
    moves: &[
        WaitFor(20),
        Go(Right, 7, 1),
        Go(Down, 7, 7),
        Go(Right, 9, 7),
        Go(Up, 9, 5),
        Go(Right, 17, 5),
        Go(Up, 17, 3),
        Go(Right, 21, 3),
        Go(Down, 21, 7),
    ],
    lasts: 430,
    tools_wait: 50,
    ..WALLS
};

const BARROW: Script = Script {
    map: &[
        "#######################",
        "#.....#*****#.........#",
        "#.###.#*###*#.###.###.#",
        "#.....**P#***.........#",
        "#*#####*##*##*#######.#",
        "#*******#*****#.......#",
        "#*#####*#*#####.#####.#",
        "#*******#B*****.......#",
        "#######################",
    ],
    moves: &[
        WaitFor(100),
        Go(Left, 5, 3),
        Go(Up, 5, 1),
        Go(Left, 1, 1),
        Go(Down, 1, 3),
        Go(Right, 8, 3),
    ],
    lasts: 450,
    ..WALLS
};

const SHEARS: Script = Script {
    map: &[
        "#######################",
        "#.......#.......... S##",
        "#.#####.#.#####.#######",
        "#.....#.........#.....#",
        "#.###.#########.#.###.#",
        "#P....................#",
        "#.###################.#",
        "#.....................#",
        "#######################",
    ],
    moves: &[
        WaitFor(10),
        Go(Right, 11, 5),
        Go(Left, 1, 5),
        Go(Down, 1, 7),
        Go(Right, 5, 7),
    ],
    lasts: 330,
    ..WALLS
};

const WINDING: Script = Script {
    map: &[
        "#######################",
        "#.........#.#.........#",
        "#.#######.#.#.#######.#",
        "#.......#.....#.......#",
        "#.#####.###.###.#####.#",
        "#...#P..............R##",
        "#.#.#######.###########",
        "#.....................#",
        "#######################",
    ],
    moves: &[
        WaitFor(80),
        Go(Right, 11, 5),
        Go(Down, 11, 7),
        Go(Left, 1, 7),
    ],
    lasts: 310,
    prepare: |play| {
        play.tools
            .iter_mut()
            .for_each(|tool| tool.until_winding = Frames(88));
    },
    ..WALLS
};

const BURROWS: Script = Script {
    map: &[
        "#######################",
        "#.......#.....#.......#",
        "#.#####.#.###.#.#####.#",
        "#.....#.........#.....#",
        "#####.#####.#####.#####",
        " .......#R   P........ ",
        "#.#####.#############.#",
        "#.....................#",
        "#######################",
    ],
    moves: &[
        WaitFor(30),
        Go(Right, 5, 5),
        Go(Up, 5, 3),
        Go(Left, 1, 3),
        Go(Up, 1, 1),
        Go(Right, 7, 1),
    ],
    lasts: 370,
    ..WALLS
};

const BUTTERFLY: Script = Script {
    map: &[
        "#######################",
        "#.....#*********#.....#",
        "#.###.#*#######*#.###.#",
        "#.#P****#*****#*****#.#",
        "#.#######*###*#####*#.#",
        "#.......#***#*******#.#",
        "#.#####.#############.#",
        "#.....................#",
        "#######################",
    ],
    moves: &[
        WaitFor(60),
        Go(Right, 7, 3),
        Go(Up, 7, 1),
        Go(Right, 15, 1),
        Go(Down, 15, 3),
        Go(Right, 19, 3),
        Go(Down, 19, 5),
    ],
    lasts: 400,
    prepare: |play| {
        play.butterfly.walker = Walker::at(Spot::new(9, 1), Right);
        play.butterfly.left = Butterfly::STAYS;
    },
    ..WALLS
};
