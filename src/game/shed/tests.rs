//! Any garden and any edits, from a seed.

use bytemuck::Zeroable;

use super::grid::{LARGEST, SMALLEST};
use super::{Act, Brush, Design, Edit, Grid, History, Label, Mirror, Shed};
use crate::base::dice::Dice;
use crate::base::{Direction, Speed, Spot};
use crate::content::{self, hedge};
use crate::game::{State, share};
use crate::garden::{Part, Tile, hedges};
use crate::save::envelope::{self, Checksum, STATE_SIZE};

fn any_size(dice: &mut Dice) -> Spot {
    let mut side = |least: u8, most: u8| least + dice.below((most - least + 1).into()) as u8;
    Spot::new(side(SMALLEST.x, LARGEST.x), side(SMALLEST.y, LARGEST.y))
}

fn any_brush(dice: &mut Dice) -> Brush {
    let brush = dice.pick(Brush::all()).unwrap();
    brush.facing(dice.pick(&Direction::ALL).unwrap())
}

/// Every tile at random: no garden packs worse.
pub fn noise(size: Spot, dice: &mut Dice) -> Design {
    let mut grid = Grid::blank(size);
    grid.spots()
        .for_each(|spot| grid.paint(spot, any_brush(dice).sign()));
    let mut design = Design::new(grid, "", 0);
    let mut words = || {
        (0..70)
            .map(|_| char::from(b'!' + dice.below(90) as u8))
            .collect::<String>()
    };
    (design.name, design.author) = (Label::new(&words()), Label::new(&words()));
    design.hint = Label::new(&words());
    design.scenery = dice.below(10) as u8;
    design.clock_seconds = dice.below(3601) as u16;
    design.tool_speed = Speed(64 + dice.below(19 * 64) as u16);
    design
}

#[test]
fn any_garden_survives_text_a_code_and_a_state() {
    let mut state: Box<State> = bytemuck::zeroed_box();
    let (mut opened, mut bytes) = (state.clone(), [0; STATE_SIZE]);
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let mut design = noise(if seed < 6 { LARGEST } else { any_size(dice) }, dice);
        let unfinished = design.drawing();
        design.grid.paint(Spot::new(1, 1), b'P');
        state.world.score = dice.roll();
        (state.world.time, state.world.bonus) = (dice.below(9000) as u32, 0);
        design.prove(&state.world);
        let drawing = design.drawing();
        assert_eq!(design.identity(), drawing.identity());

        for drawing in [&unfinished, &drawing] {
            let text = hedge::write(&drawing.name, &drawing.full_header(), &drawing.garden);
            let read = content::load_draft("a.hedge", text.as_bytes()).unwrap();
            assert_eq!(Design::of(&read).unwrap().drawing(), *drawing);
        }

        let code = share::encode(&drawing);
        assert!(code.len() <= 1000, "{}", code.len());
        println!("{} characters", code.len());
        let mut decoded = share::decode(code.rsplit('-').next().unwrap()).unwrap();
        hedges::mark_buds(&mut decoded.garden);
        assert_eq!(decoded, drawing);

        *state.shed.change(seed as u8) = design;
        envelope::seal(&state, Checksum::of(&state), &mut bytes);
        envelope::open(&bytes, &mut opened).unwrap();
        assert_eq!(opened.shed.slot(seed as u8).drawing(), drawing);
    }
}

/// A command, or a stroke of one or two straight lines, drawn a tile at a time.
fn any_edit(history: &mut History, grid: &mut Grid, dice: &mut Dice) {
    let act = match dice.below(30) {
        0 => Act::Grow,
        1 => Act::Clear,
        2 => Act::Resize,
        _ => Act::Stroke,
    };
    if act != Act::Stroke {
        return history.make(Edit::of_all(act, any_size(dice)), grid);
    }
    let at = dice.pick_from(grid.spots()).unwrap();
    let mut edit = Edit {
        act: act.into(),
        mirror: dice.pick(&Mirror::ALL).unwrap().into(),
        brush: any_brush(dice),
        from: at,
        to: at,
    };
    let (before, ways) = (*grid, [0; 2].map(|_| dice.pick(&Direction::ALL).unwrap()));
    history.make(edit, grid);
    for way in ways.into_iter().flat_map(|way| [way; 3]) {
        if grid.contains(edit.to.step(way)) {
            edit.act.set(if *grid == before {
                Act::Stroke
            } else {
                Act::Bend
            });
            (edit.from, edit.to) = (edit.to, edit.to.step(way));
            edit.brush = edit.brush.facing(way);
            history.make(edit, grid);
        }
    }
}

#[test]
fn the_last_64_edits_can_be_undone_and_done_again() {
    for seed in 0..6 {
        let (dice, mut shed) = (&mut Dice::new(seed), Box::new(Shed::zeroed()));
        *shed.change(3) = noise(any_size(dice), dice);
        let mut pictures = vec![shed.slot(3).grid];
        while pictures.len() < 200 {
            if shed.redraw(3, |history, grid| any_edit(history, grid, dice)) {
                pictures.push(shed.slot(3).grid);
            }
        }
        let last = &pictures[pictures.len() - 65..];
        for earlier in last.iter().rev().skip(1) {
            shed.redraw(3, History::undo);
            assert!(shed.slot(3).grid == *earlier, "seed {seed}");
        }
        for later in &last[1..] {
            shed.redraw(3, History::redo);
            assert!(shed.slot(3).grid == *later, "seed {seed}");
        }
        assert!(!shed.history().can_redo(&shed.slot(3).grid));
    }
}

#[test]
fn a_garden_shrunk_and_grown_back_is_as_it_was() {
    let mut shed = Box::new(Shed::zeroed());
    let design = noise(Spot::new(12, 9), &mut Dice::new(1));
    *shed.change(0) = design;
    for width in [11, 10, 11, 12] {
        assert!(shed.redraw(0, |history, grid| history.resize(Spot::new(width, 9), grid)));
    }
    assert_eq!(*shed.slot(0), design);
}

#[test]
fn every_tile_that_a_file_can_draw_has_a_brush() {
    let is_lacking = |&sign: &u8| Brush::all().iter().all(|it| !it.is_like(Brush::new(sign)));
    let signs = (0..128_u8).filter(|&sign| Tile::from_sign(sign.into()).is_some());
    // Only a harvest has crops.
    assert_eq!(signs.filter(is_lacking).collect::<Vec<_>>(), b"o");
    let lacking = Part::all().filter(|&part| Brush::all().iter().all(|it| it.part() != Some(part)));
    assert_eq!(lacking.map(Part::key).collect::<Vec<_>>(), ["can"]);
}

#[test]
fn a_grown_maze_can_be_played_at_any_size() {
    for seed in 0..40 {
        let grid = Grid::grown(any_size(&mut Dice::new(seed)), seed, seed % 2 == 0);
        assert!(
            Design::new(grid, "", 0).is_playable.get(),
            "{}",
            grid.garden()
        );
        assert!(grid.garden().tools().len() >= 2);
        assert!(
            [grid.size().x, grid.size().y]
                .iter()
                .all(|side| side % 2 == 1 && *side >= 15)
        );
    }
}

#[test]
fn a_mirror_turns_a_rill_round() {
    let images = Mirror::Both.images(Spot::new(9, 5), Spot::new(1, 1), Brush::new(b'r'));
    let images: Vec<_> = images
        .map(|(spot, brush)| (spot.x, spot.y, brush.sign()))
        .collect();
    assert_eq!(
        images,
        [(7, 3, b'l'), (7, 1, b'l'), (1, 3, b'r'), (1, 1, b'r')]
    );
}
