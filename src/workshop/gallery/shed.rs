//! The Potting Shed, used with a pad as a new player would.

use std::rc::Rc;

use super::Take;
use super::shots::{Shots, named};
use crate::base::dice::Dice;
use crate::base::{Buttons, Direction, Frames};
use crate::content;
use crate::game::modes::Mode;
use crate::game::progress::Deed;
use crate::game::records::{Plot, Record};
use crate::game::screens::shed::toolbox::{Cell, Command, cells};
use crate::game::screens::{Item, Screen};
use crate::game::shed::grid::LARGEST;
use crate::game::shed::{Brush, Grid};
use crate::game::{State, share};

const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;

impl Take {
    /// Taps each direction so many times, with `held` down throughout.
    pub(crate) fn stroke(mut self, held: Buttons, moves: &[(Buttons, usize)]) -> Self {
        let mut frame = |buttons| self.step([buttons, Buttons::NONE, Buttons::NONE, Buttons::NONE]);
        frame(Buttons::NONE);
        frame(held);
        for way in moves
            .iter()
            .flat_map(|&(way, count)| std::iter::repeat_n(way, count))
        {
            frame(held | way);
            frame(held);
        }
        self
    }

    /// From the canvas, by way of the toolbox.
    pub(crate) fn pick(self, cell: Cell) -> Self {
        let place = cells()
            .position(|it| it == cell)
            .expect("the toolbox has it");
        let toolbox = self.tap(Buttons::SELECT);
        toolbox
            .with(|state| state.menu.cursor = place as u8)
            .tap(Buttons::A)
    }

    pub(crate) fn brush(self, sign: u8) -> Self {
        self.pick(Cell::Brush(Brush::new(sign)))
    }

    /// From the title, to a blank canvas.
    pub(crate) fn at_the_bench(self) -> Self {
        self.start(Mode::Shed).tap(Buttons::A).tap(Buttons::A)
    }

    /// Back on the title, with the Shed's gardens on offer.
    fn out_of_shed(mut self) -> Self {
        Rc::make_mut(&mut self.drawings).stock(&self.state.shed);
        self.with(|state| state.restart())
    }
}

pub(super) fn shed(title: &Take) -> Shots {
    let door = title.clone().start(Mode::Shed);
    let blank = title.clone().at_the_bench();
    let mirrored = blank
        .clone()
        .pick(Cell::Command(Command::Mirror))
        .tap(Buttons::B);
    let walled = mirrored.stroke(Buttons::A, &[(RIGHT, 3), (DOWN, 3), (LEFT, 3), (UP, 2)]);
    let drawn = (walled.clone().stroke(Buttons::B, &[]))
        .stroke(Buttons::NONE, &[(DOWN, 5), (LEFT, 2)])
        .brush(b'r')
        .stroke(Buttons::A, &[(RIGHT, 4), (DOWN, 2)])
        .brush(b'1')
        .stroke(Buttons::NONE, &[(LEFT, 6), (DOWN, 1)])
        .tap(Buttons::A)
        .brush(b'r');
    let details = drawn.clone().pick(Cell::Command(Command::Details));
    let testing = drawn.clone().tap(Buttons::START).play(60);
    let shared = (testing.clone()).play_until(|state| state.screen() == Screen::Shed);
    let done = shared
        .clone()
        .tap(Buttons::B)
        .pick(Cell::Command(Command::Done));
    let grown = done
        .clone()
        .tap(DOWN)
        .tap(Buttons::A)
        .tap(DOWN)
        .tap(Buttons::A);
    let tasks = done.clone().tap(Buttons::A);
    let rivals = done.clone().out_of_shed().start(Mode::Rivals);
    let rivals = rivals.point_at(Item::RivalsGarden).tap(RIGHT);
    let window_box = include_str!("../../../assets/gardens/window-box.txt");
    let loaded = content::load("box.txt", window_box.as_bytes()).expect("a sound map");
    let copying = door.clone().with(|state| {
        let finish = |place| Deed::Finished(Plot::Estate(place), Record::finished());
        (0..17).for_each(|place| state.progress.apply(&finish(place)));
    });
    let choices = copying.clone().tap(Buttons::A);
    let copying = copying
        .tap(Buttons::A)
        .tap(UP)
        .tap(Buttons::A)
        .tap(UP)
        .tap(UP);
    let recorded = done.clone().with(|state| {
        let record = Record {
            score: 21_040,
            time: Frames(2710),
            ..Record::finished()
        };
        let plot = Plot::Drawn(state.design().identity());
        state.progress.apply(&Deed::Finished(plot, record));
    });
    let code = share::encode(&shared.state.design().drawing());
    let friend = Take::on_map(&code).wait(20);
    let shots = named([
        ("shed-copy", copying.clone().tap(Buttons::A)),
        ("shed-choices", choices),
        ("shed-rivals-maze", rivals.clone().tap(LEFT)),
        ("shed-originals", copying),
        ("shed-record", recorded),
        ("shed-friend", friend),
        (
            "shed-no-start",
            blank
                .clone()
                .stroke(Buttons::A, &[(RIGHT, 5), (DOWN, 5), (RIGHT, 2)]),
        ),
        ("shed-busy-share", shared.clone().with(make_busy)),
        ("shed-busy", drawn.clone().with(make_busy)),
        (
            "shed-new",
            Take::of(loaded).start(Mode::Shed).tap(Buttons::A),
        ),
        ("shed-door", door),
        (
            "shed-unfinished",
            blank.clone().pick(Cell::Command(Command::Share)),
        ),
        ("shed-blank", blank),
        ("shed-flawed", walled),
        ("shed-toolbox", drawn.clone().tap(Buttons::SELECT)),
        (
            "shed-undo",
            drawn.clone().pick(Cell::Command(Command::Undo)),
        ),
        ("shed-canvas", drawn),
        ("shed-name", details.clone().tap(Buttons::A)),
        ("shed-details", details.tap(DOWN).tap(DOWN).tap(RIGHT)),
        ("shed-testing", testing),
        ("shed-share", shared),
        (
            "shed-shelf",
            grown.clone().pick(Cell::Command(Command::Done)),
        ),
        ("shed-grown", grown),
        ("shed-discard", tasks.clone().tap(UP).tap(Buttons::A)),
        ("shed-tasks", tasks),
        ("shed-rivals", rivals.clone().choose(Item::Begin).play(400)),
        ("shed-rivals-setup", rivals),
    ]);
    shots
        .into_iter()
        .map(|(name, take)| (name, take.wait(20)))
        .collect()
}

/// The largest garden with every tile at random, whose code is about as long as any.
fn make_busy(state: &mut State) {
    let (mut dice, mut grid) = (Dice::new(1), Grid::blank(LARGEST));
    for spot in grid.spots() {
        let brush = Brush::all()[dice.below(Brush::all().len())];
        grid.paint(spot, brush.facing(Direction::ALL[dice.below(4)]).sign());
    }
    let design = state.shed.change(state.bench.slot);
    (design.grid, state.world.score) = (grid, 123_456);
    design.prove(&state.world);
    state.look_at_shed_again();
}
