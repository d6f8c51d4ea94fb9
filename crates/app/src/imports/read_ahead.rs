//! Reading a large file on one core while its rows are stored on another.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::error::{Error, Result};

const BATCH: usize = 512;
const BATCHES_AHEAD: usize = 8;

pub(super) struct Feed<Row> {
    /// An empty one is the end of the file.
    batches: Receiver<Result<Vec<Row>>>,
    /// Storing is the slower side, so the reader frees them.
    used: Sender<Vec<Row>>,
}

impl<Row> Feed<Row> {
    /// It fails if the reader is gone, so that half a file never passes for the whole.
    pub fn each(self, mut take: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        loop {
            let batch = self.batches.recv().map_err(Error::bug)??;
            if batch.is_empty() {
                return Ok(());
            }
            batch.iter().try_for_each(&mut take)?;
            let _ = self.used.send(batch);
        }
    }
}

/// `store` gets the rows in order, on a thread of its own.
pub(super) fn read_ahead<Row: Send, T: Send>(
    mut rows: impl Iterator<Item = Result<Row>>,
    store: impl FnOnce(Feed<Row>) -> Result<T> + Send,
) -> Result<T> {
    std::thread::scope(|scope| {
        let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
        let (used, to_free) = mpsc::channel();
        let storing = scope.spawn(move || store(Feed { batches, used }));
        loop {
            to_free.try_iter().for_each(drop);
            let batch: Result<Vec<Row>> = rows.by_ref().take(BATCH).collect();
            let has_more = batch.as_ref().is_ok_and(|rows| !rows.is_empty());
            if sender.send(batch).is_err() || !has_more {
                break;
            }
        }
        storing
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;

    fn collected(feed: Feed<u64>) -> Result<Vec<u64>> {
        let mut all = Vec::new();
        feed.each(|&row| {
            all.push(row);
            Ok(())
        })?;
        Ok(all)
    }

    #[test]
    fn rows_arrive_whole_and_in_order() {
        let all = read_ahead((0..20_000).map(Ok), collected);
        assert_eq!(all.unwrap(), Vec::from_iter(0..20_000));
    }

    #[test]
    fn a_store_that_fails_ends_the_reading() {
        let outcome = read_ahead((0_u64..).map(Ok), |_| Err::<(), _>(Error::bug("full")));
        assert!(outcome.is_err());
    }

    #[test]
    fn a_panic_in_the_reader_is_no_end_of_file() {
        let rows = (0..2000).map(|row| if row < 1500 { Ok(row) } else { panic!() });
        let mut was_whole = None;
        let _ = catch_unwind(AssertUnwindSafe(|| {
            read_ahead(rows, |feed| {
                was_whole = Some(collected(feed).is_ok());
                Ok(())
            })
        }));
        assert_eq!(was_whole, Some(false));
    }
}
