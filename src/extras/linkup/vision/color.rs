//! Arithmetic on colours, and on the differences between them.

/// Red, green and blue, from 0 to 255.
pub type Rgb = [f32; 3];

#[inline]
pub fn minus(a: Rgb, b: Rgb) -> Rgb {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

#[inline]
pub fn scaled([red, green, blue]: Rgb, by: f32) -> Rgb {
    [red * by, green * by, blue * by]
}

#[inline]
pub fn dot(a: Rgb, b: Rgb) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// Quicker than `max`, which has to mind NaN.
#[inline]
pub fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// In the channel that has most.
#[inline]
pub fn size([red, green, blue]: Rgb) -> f32 {
    greater(greater(red.abs(), green.abs()), blue.abs())
}

#[inline]
pub fn distance(a: Rgb, b: Rgb) -> f32 {
    size(minus(a, b))
}

pub fn median(colors: &[Rgb]) -> Rgb {
    by_channel(colors, |values| values[values.len() / 2])
}

/// The difference that all of these have at least, with one sign; but for one in every `few`.
pub fn shared(differences: &[Rgb], few: usize) -> Rgb {
    let spared = differences.len() / few;
    by_channel(differences, |values| values[spared].max(0.0) + values[values.len() - 1 - spared].min(0.0))
}

/// In each channel, by how much a difference exceeds both of these.
pub fn beyond(difference: Rgb, [a, b]: [Rgb; 2]) -> Rgb {
    [0, 1, 2].map(|c| difference[c] - difference[c].clamp(a[c].min(b[c]).min(0.0), a[c].max(b[c]).max(0.0)))
}

/// `summary` is given the values in order.
fn by_channel(colors: &[Rgb], summary: impl Fn(&[f32]) -> f32) -> Rgb {
    let mut values = vec![0.0; colors.len()];
    [0, 1, 2].map(|channel| {
        values.iter_mut().zip(colors).for_each(|(value, color)| *value = color[channel]);
        values.sort_unstable_by(f32::total_cmp);
        if values.is_empty() { 0.0 } else { summary(&values) }
    })
}

/// What is left of a difference, if any share of the difference between two backdrops may show in it.
#[inline]
pub fn unexplained(difference: Rgb, backdrops: Rgb) -> f32 {
    let share = (dot(difference, backdrops) / (dot(backdrops, backdrops) + 0.01)).clamp(0.0, 1.1);
    distance(difference, scaled(backdrops, share))
}

/// Colours, without those that are nearly the same as another.
pub struct Palette(pub Vec<Rgb>);

impl Palette {
    pub fn has(&self, color: Rgb, tolerance: f32) -> bool {
        self.0.iter().any(|&known| distance(known, color) < tolerance)
    }
}

impl FromIterator<Rgb> for Palette {
    fn from_iter<I: IntoIterator<Item = Rgb>>(colors: I) -> Self {
        let mut palette = Self(Vec::new());
        for color in colors {
            if !palette.has(color, 7.0) {
                palette.0.push(color);
            }
        }
        palette
    }
}
