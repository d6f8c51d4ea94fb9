//! Abilities, in logits, on a fixed grid.

pub(crate) const POINTS: usize = 49;
const STEP: f64 = 0.25;

pub(crate) type Curve = [f64; POINTS];

pub(crate) fn ability(point: usize) -> f64 {
    (point as f64 - (POINTS / 2) as f64) * STEP
}

pub(crate) fn curve(of_ability: impl Fn(f64) -> f64) -> Curve {
    std::array::from_fn(|point| of_ability(ability(point)))
}

pub(crate) fn chance(ability: f64, difficulty: f64) -> f64 {
    1.0 / (1.0 + (difficulty - ability).exp())
}

pub(crate) fn dot(a: &Curve, b: &Curve) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub(crate) fn product(a: &Curve, b: &Curve) -> Curve {
    std::array::from_fn(|point| a[point] * b[point])
}

pub(crate) fn add_scaled(sum: &mut Curve, factor: f64, curve: &Curve) {
    for (sum, value) in sum.iter_mut().zip(curve) {
        *sum += factor * value;
    }
}

pub(crate) fn normalised(curve: Curve) -> Curve {
    let total: f64 = curve.iter().sum();
    curve.map(|value| value / total)
}

/// A logistic bell: its tails are heavier than the normal's, so an unusual learner is believed
/// sooner.
pub(crate) fn bell(mean: f64, spread: f64) -> Curve {
    let scale = spread * 3.0_f64.sqrt() / std::f64::consts::PI;
    normalised(curve(|ability| {
        ((ability - mean) / (2.0 * scale)).cosh().powi(-2)
    }))
}

/// The value of the rising curve `values` below which `share` of `belief` lies.
pub(crate) fn quantile(belief: &Curve, values: &Curve, share: f64) -> f64 {
    let mut below = 0.0;
    for (point, weight) in belief.iter().enumerate() {
        if below + weight >= share {
            let (from, to) = stretch(values, point);
            return from + (to - from) * (share - below) / weight;
        }
        below += weight;
    }
    values[POINTS - 1]
}

/// The share of `belief` in which the rising curve `values` lies above `value`.
pub(crate) fn chance_above(belief: &Curve, values: &Curve, value: f64) -> f64 {
    let mut above = 0.0;
    for point in (0..POINTS).rev() {
        let (from, to) = stretch(values, point);
        if from < value {
            return above + belief[point] * ((to - value) / (to - from)).max(0.0);
        }
        above += belief[point];
    }
    above
}

/// The values that a point stands for: half way to either neighbour.
fn stretch(values: &Curve, point: usize) -> (f64, f64) {
    let from = f64::midpoint(values[point.saturating_sub(1)], values[point]);
    let to = f64::midpoint(values[point], values[(point + 1).min(POINTS - 1)]);
    (from, to)
}
