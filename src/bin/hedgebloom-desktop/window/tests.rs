use hedgebloom::{HEIGHT, WIDTH};

use super::first_size;
use super::scaler::{Effect, Scaler, Style};
use crate::tests::{Dice, with_sdl};

const SURROUND: u32 = 0x0012_3456;
const GREY: u32 = 0x0080_8080;
const SHADED: u32 = 0x0070_7070;

fn style(is_integer: bool, effect: Effect) -> Style {
    Style {
        is_integer,
        effect,
        surround: SURROUND,
    }
}

fn noise(dice: &mut Dice) -> Vec<u32> {
    (0..WIDTH * HEIGHT)
        .map(|_| dice.below(1 << 24) as u32)
        .collect()
}

fn scaled(picture: &[u32], size: [usize; 2], style: Style) -> Vec<u32> {
    let mut scaler = Scaler::new(size, style);
    scaler.draw(picture);
    scaler.window
}

#[test]
fn integer_scaling_repeats_pixels_exactly_in_the_middle_of_the_window() {
    let picture = noise(&mut Dice::new(3));
    let window = scaled(&picture, [1000, 750], style(true, Effect::None));
    for (index, &pixel) in window.iter().enumerate() {
        let (x, y) = (
            (index % 1000).wrapping_sub(20) / 3,
            (index / 1000).wrapping_sub(15) / 3,
        );
        assert_eq!(
            pixel,
            if x < WIDTH && y < HEIGHT {
                picture[y * WIDTH + x]
            } else {
                SURROUND
            }
        );
    }
}

#[test]
fn any_window_is_filled_as_far_as_four_by_three_allows() {
    for (size, shown) in [
        ([1920, 1080], 1440 * 1080),
        ([500, 900], 500 * 375),
        ([100, 60], 80 * 60),
        ([1, 1], 1),
        ([4000, 1], 1),
    ] {
        let window = scaled(
            &vec![GREY; WIDTH * HEIGHT],
            size,
            style(false, Effect::None),
        );
        assert_eq!(
            window.iter().filter(|&&pixel| pixel == GREY).count(),
            shown,
            "{size:?}"
        );
        assert!(
            window.iter().all(|pixel| [GREY, SURROUND].contains(pixel)),
            "{size:?}"
        );
    }
}

#[test]
fn at_a_fractional_scale_a_line_is_equally_bright_wherever_it_is() {
    for x in 0..8 {
        let picture: Vec<_> = (0..WIDTH * HEIGHT)
            .map(|index| if index % WIDTH == x { 200 } else { 0 })
            .collect();
        let window = scaled(&picture, [800, 600], style(false, Effect::None));
        assert_eq!(window[..800].iter().sum::<u32>(), 500);
    }
}

#[test]
fn pixel_effects_are_finer_than_the_games_pixels() {
    let corner = |effect| {
        let window = scaled(&vec![GREY; WIDTH * HEIGHT], [960, 720], style(true, effect));
        [0, 1, 2].map(|y| [0, 1, 2].map(|x| window[y * 960 + x]))
    };
    assert_eq!(
        corner(Effect::Scanlines),
        [[GREY; 3], [GREY; 3], [SHADED; 3]]
    );
    assert_eq!(
        corner(Effect::LcdGrid),
        [[GREY, GREY, SHADED], [GREY, GREY, SHADED], [SHADED; 3]]
    );
}

#[test]
fn the_rows_that_are_called_new_bring_a_copy_of_the_window_up_to_date() {
    let (size @ [width, height], style) = ([700, 555], style(false, Effect::LcdGrid));
    let mut dice = Dice::new(4);
    let (mut picture, mut scaler) = (noise(&mut dice), Scaler::new(size, style));
    let mut copy = vec![u32::MAX; width * height];
    for frame in 0..10 {
        picture[dice.below((WIDTH * HEIGHT) as u64) as usize] ^= 0x00ff_ffff;
        let rows: Vec<_> = scaler.draw(&picture).into_iter().flatten().collect();
        for row in &rows {
            copy[row * width..][..width].copy_from_slice(&scaler.window[row * width..][..width]);
        }
        assert!(copy == scaled(&picture, size, style), "frame {frame}");
        assert!(frame == 0 || rows.len() <= 4, "{rows:?}");
    }
}

#[test]
fn the_first_size_is_a_whole_scale_in_pixels_on_a_display_of_any_density() {
    for (display, density, size) in [
        ([1920, 1080], 1.0, [960, 720]),
        ([1920, 1080], 2.0, [1120, 840]),
        ([1280, 720], 1.5, [640, 480]),
        ([300, 200], 1.0, [320, 240]),
    ] {
        assert_eq!(first_size(display, density), size, "{display:?} {density}");
    }
}

#[test]
#[allow(unsafe_code, reason = "only SDL's C interface tells")]
fn showing_a_picture_waits_for_the_display() {
    with_sdl(|sdl| {
        let video = sdl.video().unwrap();
        let (canvas, mut refreshes) = (super::open(&video).unwrap(), 0);
        // SAFETY: the renderer is alive, and the pointer is to a local.
        unsafe { sdl3::sys::render::SDL_GetRenderVSync(canvas.raw(), &raw mut refreshes) };
        assert_eq!(refreshes, 1);
    });
}
