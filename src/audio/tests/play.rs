//! The sound of real games, and of forged ones.

use bytemuck::Zeroable;

use super::Take;
use crate::audio::wave::scramble;
use crate::audio::{Audio, FRAME_SAMPLES, Volumes};
use crate::base::Buttons;
use crate::bots::{Bot, Skill};
use crate::content::{self, Content};
use crate::game::screens::Screen;
use crate::game::soundtrack::{Scene, Theme, ToolSound};
use crate::game::{Input, Keepsakes, State, step};
use crate::world::Cheat;

/// A bot's Tour, with all that it sounded like.
struct Session {
    content: Content,
    state: State,
    bot: Bot,
    audio: Audio,
    heard: Take,
}

impl Session {
    fn start() -> Self {
        let content = content::built_in();
        let mut state = State::new(&content.rules);
        state.adopt(&Keepsakes::zeroed(), 7);
        let (bot, audio) = (Bot::new(Skill::Expert, 7), Audio::new());
        let mut session = Self {
            content,
            state,
            bot,
            audio,
            heard: Take(Vec::new()),
        };
        session.wait(30);
        assert_eq!(session.theme(), Some(Theme::Title));
        for buttons in [Buttons::A, Buttons::DOWN, Buttons::A] {
            session.tap(buttons);
        }
        assert_eq!(session.state.screen(), Screen::Play);
        session
    }

    fn frame(&mut self, change: impl Fn(&mut Input)) {
        let mut input = Input::zeroed();
        change(&mut input);
        step(&mut self.state, &input, &self.content.drawings);
        self.heard
            .0
            .extend_from_slice(self.audio.mix(&self.state, Volumes::default()));
    }

    fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.frame(|_| {}));
    }

    fn tap(&mut self, buttons: Buttons) {
        self.frame(|input| input.pads[0] = buttons);
        self.wait(30);
    }

    fn cheat(&mut self, cheat: Cheat) {
        self.frame(|input| input.cheats.set(cheat, true));
        self.wait(30);
    }

    fn play(&mut self) {
        let buttons = self.bot.play(&self.state.world, 0);
        self.frame(|input| {
            input.pads[0] = buttons;
            input.cheats.set(Cheat::Invincible, true);
        });
    }

    fn last(&self, frames: usize) -> Take {
        Take(self.heard.0[self.heard.0.len() - frames * 2 * FRAME_SAMPLES..].to_vec())
    }

    fn theme(&self) -> Option<Theme> {
        self.state.soundtrack.theme.get()
    }
}

#[test]
fn a_played_garden_gains_its_voices_in_order_with_tools_and_rain_and_no_click() {
    let mut session = Session::start();
    let (mut quarters, mut has_rained, mut tools) = (vec![0], false, Vec::new());
    while session.state.run.garden_number == 1 {
        assert!(session.state.frame < 20_000, "the bot is stuck");
        let scene = Scene::of(&session.state);
        quarters.push(scene.quarters);
        has_rained |= scene.rain > 0;
        tools.extend(session.state.soundtrack.tools[0].sound.get());
        session.play();
    }
    quarters.dedup();
    assert_eq!(quarters, [0, 1, 2, 3, 4]);
    assert!(has_rained && tools.contains(&ToolSound::Working) && tools.contains(&ToolSound::Rusty));
    assert!(session.heard.peak() < 30_000 && session.heard.level() > -23.0);
    session.heard.assert_smooth("a garden");
}

#[test]
fn a_tour_goes_through_the_seasons_to_the_ending_without_a_click() {
    let mut session = Session::start();
    let mut themes = Vec::new();
    for _ in 0..session.state.rules.tour().len() {
        themes.extend(session.theme());
        session.cheat(Cheat::Skip);
    }
    session.wait(100);
    themes.extend(session.theme());
    themes.dedup();
    assert_eq!(
        themes,
        [
            Theme::Spring,
            Theme::Summer,
            Theme::Autumn,
            Theme::Winter,
            Theme::Ending
        ]
    );
    session.heard.assert_smooth("a Tour");
}

#[test]
fn the_pause_screen_and_its_menu_are_silent() {
    let mut session = Session::start();
    (0..300).for_each(|_| session.play());
    for buttons in [Buttons::START, Buttons::DOWN, Buttons::UP] {
        session.tap(buttons);
    }
    assert!(session.state.is_paused());
    assert_eq!(session.last(3 * 31 - 1).peak(), 0);
    session.tap(Buttons::START);
    assert!(session.last(30).level() > -26.0);
    session.heard.assert_smooth("a pause");
}

#[test]
fn a_loaded_state_gives_the_samples_of_uninterrupted_play() {
    let mut session = Session::start();
    let mut saved = Vec::new();
    for frame in 0..1500 {
        session.play();
        if frame % 31 == 0 {
            saved.push((session.state, session.last(1)));
        }
    }
    // One synthesizer that has heard nothing, and one whose cache has turned over many times.
    session.audio.render_tune(Theme::Winter, 4);
    for (state, heard) in saved.iter().rev() {
        assert_eq!(Audio::new().mix(state, Volumes::default()), heard.0);
        assert_eq!(session.audio.mix(state, Volumes::default()), heard.0);
    }
}

#[test]
fn forged_soundtracks_and_cues_mix_and_play_on() {
    let mut session = Session::start();
    let mut random = (0..).map(|index| scramble(index).to_le_bytes());
    let mut audible = 0;
    for round in 0..1000 {
        let State {
            soundtrack,
            world,
            frame,
            ..
        } = &mut session.state;
        let forged = [
            bytemuck::bytes_of_mut(soundtrack),
            bytemuck::bytes_of_mut(&mut world.cues),
            bytemuck::bytes_of_mut(frame),
        ];
        for (byte, [any, choice, ..]) in forged.into_iter().flatten().zip(&mut random) {
            // Small values reach real kinds and young cues; the rest reach the limits.
            *byte = [0, any % 8, any % 48, any, 255][usize::from(choice) % (2 + round % 4)];
        }
        audible += usize::from(session.audio.mix(&session.state, Volumes::default()) != [0; 1600]);
        session.wait(2);
    }
    assert!(audible > 300, "only {audible} forgeries made a sound");
}
