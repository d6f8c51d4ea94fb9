use std::collections::BTreeSet;

use chrono::NaiveDate;
use cyclovet_game::Topic;
use cyclovet_stats::MIN_CARDS;

use super::attendance::Attendance;
use super::group::Group;
use super::{Analysis, TopicResult};
use crate::charts::TrendPoint;
use crate::clock::{Stamp, day_of};
use crate::store::Logged;

/// More days than this are thinned evenly, keeping the first and the last.
const POINTS: usize = 16;

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let values: Vec<f64> = values.collect();
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub(super) fn end_of(day: NaiveDate) -> i64 {
    day.succ_opt()
        .map_or(i64::MAX, |next| Stamp::start_of(next).millis)
}

/// How many answers were given up to the end of the day. `log` is oldest first.
fn given_by(log: &[Logged<'_>], day: NaiveDate) -> usize {
    let end = end_of(day);
    log.partition_point(|logged| logged.at < end)
}

fn days_of(mut log: &[Logged<'_>]) -> Vec<NaiveDate> {
    let mut days = Vec::new();
    while let Some(first) = log.first() {
        let day = day_of(first.at);
        days.push(day);
        log = &log[given_by(log, day).max(1)..];
    }
    days
}

fn thinned(days: &[NaiveDate]) -> impl Iterator<Item = NaiveDate> {
    let shown = days.len().min(POINTS);
    (0..shown).map(move |place| days[place * (days.len() - 1) / (shown - 1).max(1)])
}

/// Of several learners in one topic. None while they have too few answers between them.
pub(super) fn mean_to_show(results: impl Iterator<Item = TopicResult>) -> Option<f64> {
    let results: Vec<TopicResult> = results.collect();
    let answers: usize = results.iter().map(|result| result.tally.answers).sum();
    mean(results.iter().filter_map(TopicResult::value)).filter(|_| answers >= MIN_CARDS)
}

impl Analysis<'_> {
    pub(super) fn learner_trend(&self, log: &[Logged<'_>]) -> Vec<TrendPoint> {
        let days = days_of(log);
        let point = |day| {
            let results = self.results(&log[..given_by(log, day)]);
            let values = results.map(|result| Some(result.estimate_to_show()?.value));
            TrendPoint { day, values }
        };
        thinned(&days).map(point).collect()
    }

    /// A point for each of the class's own lessons, over those who belonged to it then.
    pub(super) fn class_trend(
        &self,
        group: &Group<'_>,
        attendance: &Attendance,
    ) -> Vec<TrendPoint> {
        let answered: BTreeSet<NaiveDate> = group
            .records
            .iter()
            .flat_map(|record| days_of(&record.log))
            .collect();
        let mut days: Vec<NaiveDate> = attendance.0.keys().copied().collect();
        days.retain(|day| answered.contains(day));
        let point = |day| {
            let expected = &attendance.0[&day].expected;
            let members = group
                .records
                .iter()
                .filter(|record| expected.contains(&record.learner.row));
            let logs: Vec<_> = members.map(|record| &record.log[..]).collect();
            self.trend_point(&logs, day)
        };
        thinned(&days).map(point).collect()
    }

    fn trend_point(&self, logs: &[&[Logged<'_>]], day: NaiveDate) -> TrendPoint {
        let results: Vec<_> = logs
            .iter()
            .map(|log| self.results(&log[..given_by(log, day)]))
            .collect();
        let values =
            Topic::ALL.map(|topic| mean_to_show(results.iter().map(|one| one[topic.index()])));
        TrendPoint { day, values }
    }
}
