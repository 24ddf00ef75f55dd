//! The Potting Shed, worked with a pad at a player's pace.

mod drawing;
mod keeping;
mod sharing;

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::PathBuf;

use crate::frontend::button::{A, B, DOWN, LEFT, RIGHT, SELECT, UP};
use crate::frontend::{Core, Screen};
use crate::player::{Saves, put};

const MY_GARDEN: u8 = 2;
const RIVALS: u8 = 3;
const SHED: u8 = 6;
/// Longer than an edit waits for its file, in netplay too.
const REST: usize = 80;

/// A place in the toolbox: its row and column.
type Cell = (usize, usize);
pub const UNDO: Cell = (0, 0);
pub const REDO: Cell = (0, 1);
const MIRROR: Cell = (0, 2);
pub const GROW: Cell = (0, 3);
const CLEAR: Cell = (0, 4);
const DETAILS: Cell = (0, 5);
const SHARE: Cell = (0, 6);
const DONE: Cell = (0, 7);
const MOWER: Cell = (2, 0);
const RILL: Cell = (3, 1);

const FIRST: &str = "garden-01.hedge";
const LANE: &str = "hedgebloom garden 1\nname: Lane\nmap:\nWWWWWWWW\nWP-----W\nWWWWWWWW\n";

impl Saves {
    fn in_shed(&self, name: &str) -> PathBuf {
        self.path().join("hedgebloom/shed").join(name)
    }

    fn holding(files: &[(&str, &str)]) -> Self {
        let saves = Self::new();
        for (name, text) in files {
            put(&saves.in_shed(name), text);
        }
        saves
    }

    #[track_caller]
    fn garden(&self, name: &str) -> String {
        fs::read_to_string(self.in_shed(name)).expect(name)
    }

    fn shed_files(&self) -> Vec<String> {
        let files = self.files().into_iter();
        let own = |file: String| Some(file.strip_prefix("hedgebloom/shed/")?.into());
        files.filter_map(own).collect()
    }

    /// A new frontend, which asks for no picture and no sound.
    fn boot(&self) -> Core {
        let mut core = Core::boot(self.host());
        core.host.av_enable = Some(0);
        core
    }
}

fn rows(text: &str) -> Vec<&str> {
    text.split_once("map:\n").unwrap().1.lines().collect()
}

impl Core {
    /// Four presses a second.
    fn push(&mut self, buttons: &[u16]) {
        for &button in buttons {
            self.hold(button, 5);
            self.hold(0, 10);
        }
    }

    /// From the title: goes up the list of modes until `buttons` lead from one into `mode`.
    #[track_caller]
    fn enter(&mut self, mode: u8, buttons: &[u16]) {
        self.hold(0, 2);
        self.push(&[A]);
        for _ in 0..12 {
            self.push(&[UP]);
            let list = self.save();
            self.push(buttons);
            if self.ram().mode == mode {
                return;
            }
            self.restore(&list);
        }
        panic!("no item leads to mode {mode}");
    }

    fn enter_shed(&mut self) {
        self.enter(SHED, &[A]);
    }

    /// From the title to the first slot's canvas: bare soil, unless the slot has a garden.
    pub fn begin_blank(&mut self) {
        self.enter_shed();
        self.push(&[A, A]);
    }

    fn choose_cell(&mut self, (row, column): Cell) {
        for (button, times) in [(SELECT, 2), (DOWN, row), (RIGHT, column), (A, 1)] {
            (0..times).for_each(|_| self.push(&[button]));
        }
    }

    /// One that leaves the toolbox open.
    pub fn command(&mut self, cell: Cell) {
        self.choose_cell(cell);
        self.push(&[B]);
    }

    /// Takes the cursor across and then up or down, with `held` down all the way.
    fn drag(&mut self, held: u16, (x, y): (u8, u8)) {
        self.hold(held, 10);
        self.hold_way(held, x, |at| at.0, [LEFT, RIGHT]);
        self.hold_way(held, y, |at| at.1, [UP, DOWN]);
        self.hold(0, 10);
    }

    fn hold_way(&mut self, held: u16, goal: u8, along: fn((u8, u8)) -> u8, ways: [u16; 2]) {
        let way = ways[usize::from(along(self.ram().at) < goal)];
        self.hold_until(held | way, |core| along(core.ram().at) == goal);
        self.hold(held, 10);
    }

    fn line(&mut self, from: (u8, u8), to: (u8, u8)) {
        self.drag(0, from);
        self.drag(A, to);
    }

    pub fn draw_as_the_manual_says(&mut self) {
        self.command(MIRROR);
        for (from, to) in [
            ((2, 2), (8, 5)),
            ((6, 4), (2, 7)),
            ((4, 7), (8, 10)),
            ((2, 9), (6, 12)),
        ] {
            self.line(from, to);
        }
        self.choose_cell(MOWER);
        self.line((1, 13), (1, 13));
    }

    /// Makes for the nearest soil that she has not trodden, until play ends.
    fn sow_all(&mut self, rows: &[&str]) {
        let sign = |(x, y): (u8, u8)| rows[usize::from(y)].as_bytes()[usize::from(x)];
        let mut trodden = BTreeSet::new();
        for _ in 0..20_000 {
            let ram = self.ram();
            if ram.screen != Screen::Play {
                return;
            }
            trodden.insert(ram.at);
            let (mut queue, mut seen) = (VecDeque::from([(ram.at, 0)]), BTreeSet::new());
            let way = loop {
                let Some(((x, y), first)) = queue.pop_front() else {
                    break 0;
                };
                if sign((x, y)) == b'-' && !trodden.contains(&(x, y)) {
                    break first;
                }
                let next = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)];
                for (spot, way) in next.into_iter().zip([RIGHT, DOWN, LEFT, UP]) {
                    if sign(spot) != b'W' && seen.insert(spot) {
                        queue.push_back((spot, if first == 0 { way } else { first }));
                    }
                }
            };
            if way == 0 {
                trodden.clear();
            }
            self.hold(way, 2);
        }
        panic!("the garden was never finished: {:?}", self.ram());
    }

    /// The next frame's picture.
    fn look(&mut self) -> Vec<u32> {
        let before = self.host.av_enable.take();
        self.run();
        self.host.av_enable = before;
        self.host.picture.clone()
    }
}
