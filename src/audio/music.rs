//! The tunes, and how much of one the soundtrack lets through.

use super::gain::Gain;
use super::mixer::Mixer;
use super::orchestra::Orchestra;
use super::tune::Tune;
use crate::assets::{Asset, AssetError, asset};
use crate::game::soundtrack::{FADE_FRAMES, SCENT_FRAMES, Soundtrack, Theme, VOICE_FRAMES};

fn score(theme: Theme) -> Asset<'static> {
    match theme {
        Theme::Title => asset!("tunes/title.txt"),
        Theme::Spring => asset!("tunes/spring.txt"),
        Theme::Summer => asset!("tunes/summer.txt"),
        Theme::Autumn => asset!("tunes/autumn.txt"),
        Theme::Winter => asset!("tunes/winter.txt"),
        Theme::Harvest => asset!("tunes/harvest.txt"),
        Theme::Ending => asset!("tunes/ending.txt"),
        Theme::Cottage => asset!("tunes/cottage.txt"),
        Theme::Meadow => asset!("tunes/meadow.txt"),
        Theme::Orchard => asset!("tunes/orchard.txt"),
        Theme::Glasshouse => asset!("tunes/glasshouse.txt"),
        Theme::Parterre => asset!("tunes/parterre.txt"),
        Theme::WinterWalk => asset!("tunes/winter-walk.txt"),
    }
}

pub struct Music {
    tunes: Vec<Tune>,
}

impl Music {
    pub fn read(orchestra: &Orchestra) -> Result<Self, AssetError> {
        let tunes = Theme::ALL
            .iter()
            .map(|&theme| Tune::parse(&score(theme), orchestra));
        Ok(Self {
            tunes: tunes.collect::<Result<_, _>>()?,
        })
    }

    pub fn tune(&self, theme: Theme) -> &Tune {
        &self.tunes[theme.index()]
    }

    pub fn play(&self, mixer: &mut Mixer, orchestra: &Orchestra, track: &Soundtrack, gain: Gain) {
        let Some(theme) = track.theme.get() else {
            return;
        };
        let gain = gain.faded(track.fade.sweep(), FADE_FRAMES);
        self.tune(theme)
            .play(mixer, orchestra, track.position, |part| {
                let threshold = (part.joins - 1) * VOICE_FRAMES;
                let haste = track
                    .haste
                    .sweep()
                    .map(|haste| haste - (part.presses - 1) * SCENT_FRAMES);
                gain.faded(haste, SCENT_FRAMES).faded(
                    track.fullness.sweep().map(|fullness| fullness - threshold),
                    VOICE_FRAMES,
                )
            });
    }
}
