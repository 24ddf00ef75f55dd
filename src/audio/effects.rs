//! Which sounds a state makes: one for each recent cue, and those of the tools and the rain.

use super::gain::{Gain, Sweep};
use super::mixer::Mixer;
use super::music::Music;
use super::orchestra::Orchestra;
use super::pitch::Chord;
use super::sound::{self, LONGEST, Playing, Sound};
use super::text::Named;
use super::time::{FRAME, Ticks};
use crate::assets::{Asset, AssetError, asset};
use crate::base::Spot;
use crate::game::State;
use crate::game::soundtrack::{
    NEAREST, PAN_STEPS, RAIN_STEPS, SWITCH_FRAMES, Soundtrack, ToolSound, pan_steps,
};
use crate::garden::{Part, ToolKind};
use crate::world::cues::Cues;
use crate::world::{Cue, CueKind};

const CUES: Asset = asset!("sounds/cues.txt");
const LOOPS: Asset = asset!("sounds/loops.txt");

/// A cue fades as newer ones pile up, and is silent once there are this many. So the ring never
/// takes back a cue that is sounding, unless more than `CROWDING` arrive in one frame.
const CROWDED_OUT: i32 = Cues::CAPACITY as i32 - CROWDING;
const CROWDING: i32 = 14;
/// The farthest from the middle, in percent, that a place in the garden is heard.
const WIDEST_PAN: i32 = 80;

pub struct Effects {
    cues: Named<Sound>,
    loops: Named<Sound>,
    by_cue: Vec<usize>,
    /// By `Part::number`: its cue, which the first four tools lack.
    by_part: Vec<Option<usize>>,
    /// By `ToolKind::index`: its loop.
    by_tool: Vec<usize>,
    /// By `ToolSound::index`, but for `Working`.
    by_activity: Vec<usize>,
    rain: usize,
}

/// What every sound of one frame needs.
struct Stage<'a> {
    mixer: &'a mut Mixer,
    orchestra: &'a Orchestra,
    music: &'a Music,
    track: &'a Soundtrack,
    /// A sound that starts now, in the middle, at full strength.
    plain: Playing,
}

impl Effects {
    pub fn read(orchestra: &Orchestra) -> Result<Self, AssetError> {
        let (cue_file, loop_file) = (CUES, LOOPS);
        let (cues, loops) = (
            sound::parse(&cue_file, orchestra)?,
            sound::parse(&loop_file, orchestra)?,
        );
        let for_cue = |name: &str| {
            cues.find(name)
                .map_err(|cause| cue_file.fault_at_end(cause))
        };
        let for_loop = |name: &str| {
            loops
                .find(name)
                .map_err(|cause| loop_file.fault_at_end(cause))
        };
        let mut by_part = vec![None; Part::ROOM];
        for part in Part::all() {
            by_part[part.number()] = match part {
                Part::Tool(_) if part.is_basic() => None,
                _ => Some(for_cue(part.name())?),
            };
        }
        Ok(Self {
            by_cue: CueKind::ALL
                .into_iter()
                .map(|kind| match kind {
                    CueKind::Stirred => Ok(0),
                    _ => for_cue(&format!("{kind:?}")),
                })
                .collect::<Result<_, _>>()?,
            by_part,
            by_tool: (ToolKind::ALL.iter())
                .map(|tool| for_loop(tool.name()))
                .collect::<Result<_, _>>()?,
            by_activity: ToolSound::ALL[1..]
                .iter()
                .map(|sound| for_loop(&format!("{sound:?}")))
                .collect::<Result<_, _>>()?,
            rain: for_loop("Rain")?,
            cues,
            loops,
        })
    }

    pub fn play(
        &self,
        mixer: &mut Mixer,
        orchestra: &Orchestra,
        state: &State,
        music: &Music,
        gain: Gain,
    ) {
        if gain.is_silent() {
            return;
        }
        let clock = state.frame.wrapping_mul(FRAME as u32);
        let plain = Playing {
            age: 0,
            clock,
            lift: 0,
            strength: [100; 2],
            gain,
            pan: [0; 2],
        };
        let mut on_stage = Stage {
            mixer,
            orchestra,
            music,
            track: &state.soundtrack,
            plain,
        };
        self.play_cues(&mut on_stage, &state.world.cues);
        self.play_loops(&mut on_stage, state.frame);
    }

    fn play_cues(&self, stage: &mut Stage, cues: &Cues) {
        let (mut newer, mut fresh) = (0, 0);
        for (_, cue) in cues.iter() {
            newer += 1;
            fresh += i32::from(cue.age.is_zero());
        }
        for (kind, cue) in cues.iter() {
            newer -= 1;
            let sound = &self.cues[match kind {
                CueKind::Stirred => match self.by_part.get(usize::from(cue.detail)) {
                    Some(&Some(sound)) => sound,
                    _ => continue,
                },
                _ => self.by_cue[kind.index()],
            }];
            let age = Ticks::from(cue.age.0) * FRAME;
            if age >= sound.life || was_raised_in_pause(kind, cue, stage.track) {
                continue;
            }
            let room = [newer - fresh, newer].map(|newer| CROWDED_OUT - newer);
            let playing = Playing {
                age,
                lift: lift(kind, cue),
                strength: [strength(kind, cue); 2],
                gain: stage.plain.gain.faded(room, CROWDING),
                pan: pan_of(cue.spot, stage.track),
                ..stage.plain
            };
            stage.play(sound, &playing);
        }
    }

    fn play_loops(&self, stage: &mut Stage, frame: u32) {
        let track = stage.track;
        // Never in its first round, so that the tails of the round before always ring.
        let age = LONGEST + (frame % (LONGEST / FRAME) as u32) as Ticks * FRAME;
        let looping = Playing { age, ..stage.plain };

        for voice in &track.tools {
            if let Some(sound) = voice.sound.get() {
                let gain = looping.gain.faded(voice.presence.sweep(), SWITCH_FRAMES);
                let gain = gain.faded(voice.nearness.sweep(), NEAREST);
                let pan = voice
                    .place
                    .sweep()
                    .map(|place| percent_pan(place - PAN_STEPS));
                stage.play(
                    &self.loops[match sound {
                        ToolSound::Working => self.by_tool[ToolKind::from_id(voice.kind).index()],
                        _ => self.by_activity[sound.index() - 1],
                    }],
                    &Playing {
                        gain,
                        pan,
                        ..looping
                    },
                );
            }
        }

        let strength = track.rain.sweep().map(|rain| rain * 100 / RAIN_STEPS);
        if strength != [0; 2] {
            stage.play(
                &self.loops[self.rain],
                &Playing {
                    strength,
                    ..looping
                },
            );
        }
    }
}

impl Stage<'_> {
    fn play(&mut self, sound: &Sound, playing: &Playing) {
        let Self { music, track, .. } = *self;
        sound.play(self.mixer, self.orchestra, playing, |delay| {
            let began = track.position.checked_sub((playing.age / FRAME) as u32);
            match track.theme.get().map(|theme| music.tune(theme)).zip(began) {
                Some((tune, began)) => {
                    (tune.chord_at(tune.time(began) + delay), track.fade.sweep())
                }
                None => (Chord::C_MAJOR, [0; 2]),
            }
        });
    }
}

/// Cues stand still in a pause, so the pause menu's would all sound as play resumed.
fn was_raised_in_pause(kind: CueKind, cue: &Cue, track: &Soundtrack) -> bool {
    use CueKind::{MenuBack, MenuChange, MenuConfirm, MenuMove};
    matches!(kind, MenuMove | MenuConfirm | MenuBack | MenuChange)
        && cue.age.0 >= track.frames_since_pause.into()
}

/// In percent. A larger bouquet rings longer and fuller, since its sound's later notes need more.
fn strength(kind: CueKind, cue: &Cue) -> i32 {
    match kind {
        CueKind::Banked => (20 + i32::from(cue.detail) * 2 / 3).min(100),
        _ => 100,
    }
}

/// How far a cue's sound is raised: by chord tones if it follows the tune, else by semitones.
fn lift(kind: CueKind, cue: &Cue) -> i32 {
    let count = i32::from(cue.detail.saturating_sub(1));
    match kind {
        // Neighbouring tiles get neighbouring notes, so a run is a rocking arpeggio.
        CueKind::Sown => {
            count.min(3) + [0, 1, 2, 1][usize::from(cue.spot.x.wrapping_add(cue.spot.y) % 4)]
        }
        CueKind::StreakUp => (count - 1).clamp(0, 2),
        CueKind::Rosette => count.min(2),
        CueKind::ScentRose => count.min(5),
        CueKind::ToolBroken => 2 * count.min(4),
        CueKind::ClockTick => [7, 5, 4].get(count as usize).copied().unwrap_or(0),
        CueKind::Gathered => count % 6,
        _ => 0,
    }
}

fn pan_of(spot: Spot, track: &Soundtrack) -> Sweep {
    if spot == Spot::default() {
        return [0; 2];
    }
    track
        .ear
        .sweep()
        .map(|ear| percent_pan(pan_steps(spot.x, ear)))
}

fn percent_pan(steps: i32) -> i32 {
    steps * WIDEST_PAN / PAN_STEPS
}
