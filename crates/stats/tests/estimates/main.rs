//! Simulated learners of known ability. `-- --nocapture` prints the figures that docs/estimate.md
//! quotes.

mod extremes;
mod forecasts;
mod verdicts;
mod weakest;
mod world;

const DAY: i64 = 86_400;
const PASS_MARK: f64 = 0.7;

fn mean<T>(items: &[T], of: impl Fn(&T) -> f64) -> f64 {
    items.iter().map(of).sum::<f64>() / items.len() as f64
}

fn share<T>(items: &[T], counts: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|&item| counts(item)).count() as f64 / items.len() as f64
}
