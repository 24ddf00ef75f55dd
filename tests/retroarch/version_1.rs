//! What a run of RetroArch with version 1's core left on a machine.

use std::fs;

use crate::rig::{Hand, Machine, Screen, in_checkout, offline};

#[test]
fn its_state_and_scores_open_whole_with_or_without_the_score_file() {
    const SCORE: u32 = 1740;
    const SAVED: (u32, u32, u16, (u8, u8)) = (7716, 370, 166, (5, 8));
    offline(|| {
        let all = [Machine::STATE_FILE, Machine::SRAM_FILE, Machine::SCORE_FILE];
        for files in [&all[..], &all[..2]] {
            let machine = files.iter().fold(Machine::new(), |machine, file| {
                let fixture = in_checkout("tests/fixtures/v1-retroarch").join(file);
                machine.with_file(file, fs::read(fixture).unwrap())
            });
            let retroarch = machine.start(&[]);
            let ram = retroarch.load_state();
            assert_eq!(ram.screen, Screen::Play);
            assert_eq!((ram.frame, ram.score, ram.soil, ram.at), SAVED);
            retroarch.set_paused(false);
            let hand = &mut Hand::new(1);
            retroarch.sow(hand, 1);
            let score = retroarch.lose_the_run(hand);
            retroarch.quit();
            let scores: Vec<_> = machine.tour_scores().iter().map(|it| it.1).collect();
            assert!(score > SAVED.1 && scores.len() == 2, "{scores:?}");
            assert!(scores.contains(&SCORE) && scores.contains(&score));
        }
    });
}
