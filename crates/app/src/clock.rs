use chrono::{
    DateTime, FixedOffset, Local, NaiveDate, NaiveDateTime, NaiveTime, Offset, TimeDelta, TimeZone,
    Utc,
};

pub(crate) const DAY_MILLIS: i64 = 86_400_000;

/// A moment in UTC with the offset that was in force where it happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub millis: i64,
    pub offset_minutes: i32,
}

impl Stamp {
    pub fn now() -> Stamp {
        Local::now().fixed_offset().into()
    }

    /// With this PC's offset at that moment.
    pub fn local(millis: i64) -> Stamp {
        DateTime::from_timestamp_millis(millis)
            .unwrap_or_default()
            .with_timezone(&Local)
            .fixed_offset()
            .into()
    }

    /// A time that the change to summer time skipped is read an hour later.
    pub fn of_local_time(time: NaiveDateTime) -> Stamp {
        if let Some(local) = Local.from_local_datetime(&time).earliest() {
            return local.fixed_offset().into();
        }
        if let Some(hour_later) = time.checked_add_signed(TimeDelta::hours(1))
            && let Some(local) = Local.from_local_datetime(&hour_later).earliest()
        {
            return local.fixed_offset().into();
        }
        time.and_utc().fixed_offset().into()
    }

    pub fn start_of(day: NaiveDate) -> Stamp {
        Stamp::of_local_time(day.and_time(NaiveTime::MIN))
    }

    pub fn time(self) -> DateTime<FixedOffset> {
        let offset =
            FixedOffset::east_opt(self.offset_minutes.saturating_mul(60)).unwrap_or(Utc.fix());
        DateTime::from_timestamp_millis(self.millis)
            .unwrap_or_default()
            .with_timezone(&offset)
    }
}

impl From<DateTime<FixedOffset>> for Stamp {
    fn from(time: DateTime<FixedOffset>) -> Stamp {
        Stamp {
            millis: time.timestamp_millis(),
            offset_minutes: time.offset().local_minus_utc() / 60,
        }
    }
}

/// The day on this PC's calendar.
pub(crate) fn day_of(millis: i64) -> NaiveDate {
    Stamp::local(millis).time().date_naive()
}

pub(crate) fn today() -> NaiveDate {
    Local::now().date_naive()
}
