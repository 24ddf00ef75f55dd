//! The sound device. It has a thread of its own, because opening one can take seconds.

mod health;
mod reservoir;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use hedgebloom::SAMPLE_RATE;
use hedgebloom::workshop::shell::Track;

use health::{CHECK_EVERY, Health, Signs};
use reservoir::Reservoir;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// With no device it takes sound all the same, and drops it.
#[derive(Clone, Default)]
pub struct Speaker(Arc<Mutex<Reservoir>>);

impl Speaker {
    pub fn open() -> Self {
        let speaker = Self::default();
        let shared = speaker.clone();
        thread::spawn(move || shared.keep_playing());
        speaker
    }

    pub fn play(&self, track: &Track) {
        self.reservoir().pour(&track.samples, track.is_cut);
    }

    fn reservoir(&self) -> MutexGuard<'_, Reservoir> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a device that is busy or absent, and follows the default one when it changes.
    fn keep_playing(&self) {
        let (mut health, mut has_complained) = (Health::default(), false);
        loop {
            // Or ALSA would fill the terminal with its own account of every try.
            #[cfg(target_os = "linux")]
            let _unread = alsa::Output::local_error_handler();
            let signs = Arc::default();
            match self.connect(health.period(), &signs) {
                Ok(_stream) => {
                    thread::sleep(CHECK_EVERY);
                    while health.check(&signs) {
                        thread::sleep(CHECK_EVERY);
                    }
                }
                Err(error) => {
                    if !std::mem::replace(&mut has_complained, true) {
                        crate::report(format_args!("playing without sound for now: {error}"));
                    }
                    thread::sleep(RETRY_AFTER);
                }
            }
        }
    }

    fn connect(&self, period: u32, signs: &Arc<Signs>) -> Result<Stream, Box<dyn Error>> {
        let device = cpal::default_host()
            .default_output_device()
            .ok_or("there is no sound device")?;
        let offered = device.default_output_config()?;
        let build = match offered.sample_format() {
            SampleFormat::I16 => Self::stream::<i16>,
            SampleFormat::U16 => Self::stream::<u16>,
            SampleFormat::I24 => Self::stream::<cpal::I24>,
            SampleFormat::I32 => Self::stream::<i32>,
            _ => Self::stream::<f32>,
        };
        let ideal = StreamConfig {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            buffer_size: BufferSize::Fixed(period),
        };
        let stream = build(self, &device, ideal, signs)
            .or_else(|_| build(self, &device, offered.into(), signs))?;
        stream.play()?;
        Ok(stream)
    }

    fn stream<T: SizedSample + FromSample<f32>>(
        &self,
        device: &cpal::Device,
        config: StreamConfig,
        signs: &Arc<Signs>,
    ) -> Result<Stream, cpal::Error> {
        let (speaker, channels) = (self.clone(), usize::from(config.channels).max(1));
        let (mut stereo, fill_signs, error_signs) = (Vec::new(), signs.clone(), signs.clone());
        let fill = move |output: &mut [T], _: &_| {
            stereo.resize(output.len() / channels, [0.0; 2]);
            speaker.reservoir().draw(&mut stereo, config.sample_rate);
            fill_signs.played(stereo.as_flattened().iter().any(|&side| side != 0.0));
            for (frame, &pair) in output.chunks_mut(channels).zip(&stereo) {
                spread(pair, frame);
            }
        };
        let on_error = move |error: cpal::Error| error_signs.failed(error.kind());
        device.build_output_stream(config, fill, on_error, None)
    }
}

/// Puts stereo on however many channels there are.
fn spread<T: SizedSample + FromSample<f32>>([left, right]: [f32; 2], frame: &mut [T]) {
    match frame {
        [first, second, others @ ..] => {
            (*first, *second) = (T::from_sample(left), T::from_sample(right));
            others.fill(T::EQUILIBRIUM);
        }
        _ => frame.fill(T::from_sample(f32::midpoint(left, right))),
    }
}
