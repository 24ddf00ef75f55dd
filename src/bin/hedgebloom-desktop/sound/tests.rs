//! A pure tone between two simulated clocks. A click is any step that the tone cannot make.

use std::f64::consts::TAU;
use std::ops::Range;

use hedgebloom::{FRAME_RATE, FRAME_SAMPLES, SAMPLE_RATE};

use super::reservoir::Reservoir;
use super::spread;
use crate::tests::Dice;

const PITCH: f64 = 441.0;
const LOUDNESS: f64 = 0.5;
/// The tone's own steepest step at 44.1 kHz is 0.031, and a splice adds 0.006.
const CLICK: f32 = 0.04;

struct Trial {
    rate: u32,
    period: usize,
    /// How much faster the card's clock runs than the game's.
    skew: f64,
    /// The game's frames come up to this many microseconds late.
    lateness: u64,
    /// The seconds for which the game, and then the card, stands still.
    stalls: [Range<f64>; 2],
    seconds: f64,
}

const USUAL: Trial = Trial {
    rate: SAMPLE_RATE,
    period: 512,
    skew: 0.0,
    lateness: 12_000,
    stalls: [0.0..0.0, 0.0..0.0],
    seconds: 60.0,
};

#[derive(Debug, Default)]
struct Heard {
    clicks: usize,
    /// When each silence began.
    gaps: Vec<f64>,
    /// In the last ten seconds, in milliseconds.
    longest_delay: usize,
    /// The furthest that one cycle was from the tone's pitch, as a ratio.
    detuning: f64,
}

fn tone(frame: usize) -> Vec<i16> {
    let at = |sample| (sample as f64 * PITCH * TAU / f64::from(SAMPLE_RATE)).sin();
    (frame * FRAME_SAMPLES..(frame + 1) * FRAME_SAMPLES)
        .flat_map(|sample| [(at(sample) * LOUDNESS * 32768.0) as i16; 2])
        .collect()
}

fn listen(trial: &Trial) -> Heard {
    let (mut reservoir, mut dice, mut heard) =
        (Reservoir::default(), Dice::new(2), Heard::default());
    let frames: Vec<_> = (0..FRAME_RATE as usize).map(tone).collect();
    let mut output = vec![[0.0; 2]; trial.period];
    let (mut frame, mut poured, mut due) = (0, 0, 0.0);
    let (mut last, mut crossing) = ([0.0_f32; 2], None);
    let sample_time = 1.0 / (f64::from(trial.rate) * (1.0 + trial.skew));
    let periods = (0..).map(|period| (period * trial.period) as f64 * sample_time);
    for now in periods.take_while(|&now| now < trial.seconds) {
        while due <= now {
            if !trial.stalls[0].contains(&due) {
                reservoir.pour(&frames[poured % frames.len()], false);
                poured += 1;
            }
            frame += 1;
            due = f64::from(frame) / 60.0 + dice.below(trial.lateness) as f64 / 1e6;
        }
        if trial.stalls[1].contains(&now) {
            continue;
        }
        reservoir.draw(&mut output, trial.rate);
        if now > trial.seconds - 10.0 {
            heard.longest_delay = heard.longest_delay.max(reservoir.waiting() / 48);
        }
        for (index, &[sample, _]) in output.iter().enumerate() {
            heard.clicks += usize::from((sample - last[1]).abs() > CLICK);
            if last[0] != 0.0 && last[1] == 0.0 && sample == 0.0 {
                heard.gaps.push(now);
            }
            if last[1] < 0.0 && sample >= 0.0 && now > 1.0 {
                let time =
                    now + (index as f64 - f64::from(sample / (sample - last[1]))) * sample_time;
                if let Some(before) = crossing.replace(time) {
                    heard.detuning = heard.detuning.max(((time - before) * PITCH - 1.0).abs());
                }
            }
            last = [last[1], sample];
        }
    }
    heard
}

#[test]
fn sound_neither_breaks_nor_drifts_on_a_card_whose_clock_is_off() {
    for (rate, period) in [
        (48_000, 512),
        (48_000, 800),
        (44_100, 441),
        (44_100, 2048),
        (96_000, 128),
    ] {
        for skew in [-0.001, 0.000_05, 0.001] {
            let heard = listen(&Trial {
                rate,
                period,
                skew,
                ..USUAL
            });
            let case = format!("{rate} Hz by {period}, {skew} off: {heard:?}");
            assert!(heard.clicks == 0 && heard.gaps.is_empty(), "{case}");
            assert!(heard.longest_delay <= 45, "{case}");
            assert!(heard.detuning < 0.004, "{case}");
        }
    }
}

#[test]
fn a_stalled_game_fades_out_and_in_without_a_click() {
    let heard = listen(&Trial {
        stalls: [5.0..5.4, 0.0..0.0],
        seconds: 20.0,
        ..USUAL
    });
    assert_eq!((heard.clicks, heard.gaps.len()), (0, 1), "{heard:?}");
}

#[test]
fn a_stalled_card_leaves_no_lag_behind() {
    let heard = listen(&Trial {
        stalls: [0.0..0.0, 5.0..9.9],
        seconds: 20.0,
        ..USUAL
    });
    assert!(heard.clicks == 0 && heard.longest_delay <= 45, "{heard:?}");
}

#[test]
fn a_machine_that_is_often_late_gets_a_wider_margin() {
    let heard = listen(&Trial {
        lateness: 60_000,
        ..USUAL
    });
    assert!(!heard.gaps.is_empty(), "the trial is too gentle");
    assert!(
        heard.clicks == 0 && heard.gaps.iter().all(|&time| time < 20.0),
        "{heard:?}"
    );
}

#[test]
fn a_margin_that_stalls_have_widened_narrows_again_in_silence() {
    let mut reservoir = Reservoir::default();
    let mut output = [[0.0; 2]; FRAME_SAMPLES];
    // Plays these frames, stalls for those, and gives the delay in milliseconds before the stall.
    let mut play = |level: i16, frames: usize, stalled: usize| {
        for _ in 0..frames {
            reservoir.pour(&[level; 2 * FRAME_SAMPLES], false);
            reservoir.draw(&mut output, SAMPLE_RATE);
        }
        let delay = reservoir.waiting() / 48;
        (0..stalled).for_each(|_| reservoir.draw(&mut output, SAMPLE_RATE));
        delay
    };
    let [first, .., widened] = [(); 8].map(|()| play(1000, 1800, 10));
    let rested = play(0, 1800, 0);
    assert!(
        widened >= first + 50 && rested <= first + 2,
        "{first} {widened} {rested}"
    );
}

#[test]
fn a_cut_is_smoothed_over() {
    let steepest = |is_cut| {
        let mut reservoir = Reservoir::default();
        let mut output = [[0.0; 2]; FRAME_SAMPLES];
        let mut played = Vec::new();
        for frame in 0..12 {
            let level = if frame < 6 { 0 } else { 20_000 };
            reservoir.pour(&[level; 2 * FRAME_SAMPLES], is_cut && frame == 6);
            reservoir.draw(&mut output, SAMPLE_RATE);
            played.extend(output.map(|[left, _]| left));
        }
        played
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .fold(0.0, f32::max)
    };
    assert!(steepest(false) > CLICK && steepest(true) < CLICK);
}

#[test]
fn with_no_device_the_queue_stops_growing() {
    let mut reservoir = Reservoir::default();
    (0..200).for_each(|frame| reservoir.pour(&tone(frame), false));
    assert_eq!(reservoir.waiting(), SAMPLE_RATE as usize);
}

#[test]
fn stereo_is_mixed_for_one_speaker_and_kept_to_the_front_of_six() {
    let (mut mono, mut surround) = ([1_i16], [1_i16; 6]);
    spread([0.5, 0.25], &mut mono);
    spread([0.5, 0.25], &mut surround);
    assert_eq!((mono, surround), ([12_288], [16_384, 8192, 0, 0, 0, 0]));
}
