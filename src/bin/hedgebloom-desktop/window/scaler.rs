//! Enlarges the picture to a window of any size, and lays the pixel effect on afterwards.
//!
//! Each window pixel is the average of what it covers. So a whole-number scale is exact, and at
//! any other all pixels look equally wide and nothing shimmers as it moves.

use std::ops::Range;

use hedgebloom::{HEIGHT, WIDTH};

/// Weights and shades are in 256ths.
const WHOLE: u32 = 256;
/// An eighth, as in the core.
const DEEPEST_SHADE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Scanlines,
    LcdGrid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub is_integer: bool,
    pub effect: Effect,
    /// The colour of what the picture leaves of the window.
    pub surround: u32,
}

/// Where one row or column of the window comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Tap {
    source: usize,
    /// The weight of the source after it.
    spill: u32,
    shade: u32,
}

pub struct Scaler {
    pub size: [usize; 2],
    pub style: Style,
    /// Every pixel of the window.
    pub window: Vec<u32>,
    corner: [usize; 2],
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    /// The picture last drawn.
    picture: Vec<u32>,
    is_blank: bool,
    /// Every row of that picture, at the window's width.
    widened: Vec<u32>,
    column_shades: Vec<u32>,
}

impl Scaler {
    pub fn new(size @ [width, height]: [usize; 2], style: Style) -> Self {
        let whole = (width / WIDTH).min(height / HEIGHT);
        let shown = if style.is_integer && whole > 0 {
            [whole * WIDTH, whole * HEIGHT]
        } else {
            [
                width.min(height * WIDTH / HEIGHT).max(1),
                height.min(width * HEIGHT / WIDTH).max(1),
            ]
        };
        // The dark band is the last third, or quarter, of each enlarged pixel.
        let (across, down) = match style.effect {
            Effect::None => (None, None),
            Effect::Scanlines => (None, Some(3)),
            Effect::LcdGrid => (Some(4), Some(4)),
        };
        let columns = taps(WIDTH, shown[0], across);
        Self {
            size,
            style,
            window: vec![style.surround; width * height],
            corner: [(width - shown[0]) / 2, (height - shown[1]) / 2],
            column_shades: columns.iter().map(|tap| tap.shade).collect(),
            columns,
            rows: taps(HEIGHT, shown[1], down),
            picture: vec![0; WIDTH * HEIGHT],
            is_blank: true,
            widened: vec![0; shown[0] * HEIGHT],
        }
    }

    /// The picture's pixel at one of the window's.
    pub fn pixel_at(&self, [x, y]: [usize; 2]) -> Option<[i32; 2]> {
        let column = self.columns.get(x.checked_sub(self.corner[0])?)?;
        let row = self.rows.get(y.checked_sub(self.corner[1])?)?;
        Some([column.source as i32, row.source as i32])
    }

    /// Brings the window up to date, and gives the runs of its rows that are new.
    pub fn draw(&mut self, picture: &[u32]) -> Vec<Range<usize>> {
        let has_changed = self.widen_changed_rows(picture);
        let (window, is_blank) = (&mut self.window, std::mem::take(&mut self.is_blank));
        let mut written: Vec<Range<usize>> = Vec::new();
        let (width, stride) = (self.columns.len(), self.size[0]);
        for (index, &tap) in self.rows.iter().enumerate() {
            let sources = [tap.source, tap.source + usize::from(tap.spill > 0)];
            if !is_blank && !sources.iter().any(|&source| has_changed[source]) {
                continue;
            }
            let y = self.corner[1] + index;
            let start = y * stride + self.corner[0];
            if index > 0 && self.rows[index - 1] == tap {
                window.copy_within(start - stride..start - stride + width, start);
            } else {
                let [upper, lower] = sources.map(|source| &self.widened[source * width..][..width]);
                let inputs = upper.iter().zip(lower).zip(&self.column_shades);
                for (pixel, ((&upper, &lower), &shade)) in
                    window[start..][..width].iter_mut().zip(inputs)
                {
                    *pixel = blend(blend(upper, lower, tap.spill), 0, shade.max(tap.shade));
                }
            }
            match written.last_mut() {
                Some(run) if run.end == y => run.end += 1,
                _ => written.push(y..y + 1),
            }
        }
        if is_blank {
            written.splice(.., std::iter::once(0..self.size[1]));
        }
        written
    }

    fn widen_changed_rows(&mut self, picture: &[u32]) -> [bool; HEIGHT] {
        let mut changes = [false; HEIGHT];
        let rows = picture
            .chunks_exact(WIDTH)
            .zip(self.picture.chunks_exact_mut(WIDTH));
        let wide_rows = self.widened.chunks_exact_mut(self.columns.len());
        for (((row, kept), wide), has_changed) in rows.zip(wide_rows).zip(&mut changes) {
            if row == kept {
                continue;
            }
            *has_changed = true;
            kept.copy_from_slice(row);
            for (pixel, tap) in wide.iter_mut().zip(&self.columns) {
                *pixel = match tap.spill {
                    0 => row[tap.source],
                    spill => blend(row[tap.source], row[tap.source + 1], spill),
                };
            }
        }
        changes
    }
}

/// Spreads `sources` pixels over `count`. The last `1 / band` of each source is shaded.
fn taps(sources: usize, count: usize, band: Option<usize>) -> Vec<Tap> {
    // In these units a source pixel is `count` long, and a window pixel `sources`.
    let tap = |index: usize| {
        let (start, end) = (index * sources, (index + 1) * sources);
        let source = start / count;
        let edge = (source + 1) * count;
        let shade = band.map_or(0, |band| {
            if count < 2 * sources {
                // There is no room for a band in each pixel.
                return index % 2 * DEEPEST_SHADE;
            }
            let thickness = (count / band).max(sources);
            end.min(edge).saturating_sub(start.max(edge - thickness)) * DEEPEST_SHADE / sources
        });
        Tap {
            source,
            spill: (end.saturating_sub(edge) * WHOLE as usize / sources) as u32,
            shade: shade as u32,
        }
    };
    (0..count).map(tap).collect()
}

/// `from`, taken `weight` 256ths of the way to `to`. Nothing can overflow; the wrapping
/// operations let the compiler do several pixels at once even where overflow is checked.
fn blend(from: u32, to: u32, weight: u32) -> u32 {
    let mix = |mask: u32| {
        let kept = (from & mask).wrapping_mul(WHOLE.wrapping_sub(weight));
        kept.wrapping_add((to & mask).wrapping_mul(weight)) >> 8 & mask
    };
    mix(0x00ff_00ff) | mix(0x0000_ff00)
}
