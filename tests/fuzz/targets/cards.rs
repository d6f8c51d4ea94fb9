//! Every card format; the seeds decide which one a run starts from.
#![no_main]

use cyclovet_formats::deck::{self, Choices};
use cyclovet_formats::words::read_topic;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choices = Choices {
        topic: read_topic("behaviour"),
        ..Choices::default()
    };
    let Ok(read) = deck::read(&mut std::io::Cursor::new(bytes), &choices) else {
        return;
    };
    for (_, card) in read.cards {
        assert!(card.key < card.option_count());
        assert!(card.listed_order().contains(&card.key));
    }
});
