//! Where a picture's menu items and prompts are, so that a tap can be turned into presses.
//!
//! The game itself knows only buttons, so a tapped menu is recorded and rewound like any other.

use std::iter;

use arrayvec::ArrayVec;

use super::Rect;
use crate::base::Buttons;

/// A finger may miss by this many pixels.
const SLACK: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A place for the cursor. Items stand in rows and columns.
    Item {
        chosen: bool,
    },
    /// The part of an item that left and right change.
    Dial,
    Button(Buttons),
}

/// The presses that lead from one item to another, among so many.
pub type Route = fn(usize, usize, usize) -> Vec<Buttons>;

#[derive(Default)]
pub struct Targets {
    areas: ArrayVec<(Rect, Target), 80>,
    /// For items that lie scattered, as on a map. One tap goes to an item, and another chooses it.
    pub route: Option<Route>,
}

impl Targets {
    pub fn add(&mut self, area: Rect, target: Target) {
        _ = self.areas.try_push((area, target));
    }

    pub fn clear(&mut self) {
        self.areas.clear();
        self.route = None;
    }

    /// The presses that do what a tap at this pixel asks. Where there is no menu, that is A.
    pub fn presses(&self, x: i32, y: i32) -> Vec<Buttons> {
        let gap = |area: Rect| {
            let across = (area.x - x).max(x + 1 - area.right());
            across.max(area.y - y).max(y + 1 - area.bottom()).max(0)
        };
        let near =
            |&&(area, target): &&(Rect, Target)| target != Target::Dial && gap(area) <= SLACK;
        let hit = self.areas.iter().filter(near).min_by_key(|it| gap(it.0));
        let cursor = self.items().find(|item| item.1);
        match (hit, cursor) {
            (Some(&(_, Target::Button(button))), _) => vec![button],
            (Some(&(item, _)), Some((cursor, _))) => {
                if let Some(route) = self.route.filter(|_| item != cursor) {
                    let number = |area| self.items().take_while(|it| it.0 != area).count();
                    return route(number(cursor), number(item), self.items().count());
                }
                let (from, to) = (self.place_of(cursor), self.place_of(item));
                let down = steps(to.0 - from.0, [Buttons::UP, Buttons::DOWN]);
                let across = steps(to.1 - from.1, [Buttons::LEFT, Buttons::RIGHT]);
                down.chain(across).chain(self.last_press(item, x)).collect()
            }
            (_, Some(_)) => Vec::new(),
            (_, None) => vec![Buttons::A],
        }
    }

    fn items(&self) -> impl Iterator<Item = (Rect, bool)> {
        self.areas
            .iter()
            .filter_map(|&(area, target)| match target {
                Target::Item { chosen } => Some((area, chosen)),
                _ => None,
            })
    }

    /// An item's row and column.
    fn place_of(&self, item: Rect) -> (isize, isize) {
        let areas = || self.items().map(|(area, _)| area);
        let column = |of: Rect| areas().filter(|it| it.y == of.y && it.x < of.x).count();
        let row = areas()
            .filter(|&it| it.y < item.y && column(it) == 0)
            .count();
        (row as isize, column(item) as isize)
    }

    /// A tap on a dial's name only moves the cursor there, to show its help.
    fn last_press(&self, item: Rect, x: i32) -> Option<Buttons> {
        let is_its_dial = |it: &&(Rect, Target)| it.1 == Target::Dial && it.0.y == item.y;
        match self.areas.iter().find(is_its_dial) {
            None => Some(Buttons::A),
            Some((dial, _)) if x < dial.x - SLACK => None,
            Some((dial, _)) if x < dial.x + dial.width / 4 => Some(Buttons::LEFT),
            Some(_) => Some(Buttons::RIGHT),
        }
    }
}

fn steps(count: isize, [back, on]: [Buttons; 2]) -> impl Iterator<Item = Buttons> {
    iter::repeat_n(if count < 0 { back } else { on }, count.unsigned_abs())
}
