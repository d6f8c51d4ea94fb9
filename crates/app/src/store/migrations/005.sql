-- The PC's address when the phone joined. A browser keeps its token for that address alone, so at
-- another one its learner must take their name again.
ALTER TABLE lesson_members ADD COLUMN phone_address TEXT;

-- The same columns, with the ids' uniqueness in an index of its own, which a large import or merge
-- can set aside and build again.
CREATE TABLE answers_of_format_5 (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL,
    -- What happened. Never changed.
    learner INTEGER NOT NULL REFERENCES learners,
    class INTEGER NOT NULL REFERENCES classes,
    version INTEGER NOT NULL REFERENCES card_versions,
    option INTEGER CHECK (option BETWEEN 0 AND 255),
    chosen TEXT, -- an imported choice that is none of the card's options
    correct INTEGER NOT NULL CHECK (correct IN (0, 1)),
    mode INTEGER NOT NULL,
    at INTEGER NOT NULL,
    utc_offset INTEGER NOT NULL,
    millis INTEGER CHECK (millis BETWEEN 0 AND 4294967295),
    event INTEGER REFERENCES events,
    round INTEGER REFERENCES rounds,
    -- How it counts today, after edits and merges.
    game INTEGER REFERENCES games,
    person INTEGER NOT NULL REFERENCES learners,
    marked INTEGER NOT NULL CHECK (marked IN (0, 1)),
    counts_as INTEGER NOT NULL,
    voided INTEGER NOT NULL DEFAULT 0,
    drawn INTEGER REFERENCES events,
    asked INTEGER GENERATED ALWAYS AS (coalesce(drawn, -round)) VIRTUAL,
    tolerated INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO answers_of_format_5
SELECT id, uid, learner, class, version, option, chosen, correct, mode, at, utc_offset, millis,
       event, round, game, person, marked, counts_as, voided, drawn, tolerated
FROM answers ORDER BY id;
DROP TABLE answers;
ALTER TABLE answers_of_format_5 RENAME TO answers;
CREATE UNIQUE INDEX answers_by_uid ON answers (uid);
CREATE INDEX answers_by_person
    ON answers (person, at, id, version, option, marked, counts_as, voided);
CREATE INDEX answers_by_time ON answers (at);
CREATE INDEX answers_by_class ON answers (class, at);
CREATE INDEX answers_by_event ON answers (event) WHERE event IS NOT NULL;
CREATE INDEX answers_by_round ON answers (round, person) WHERE round IS NOT NULL;
CREATE UNIQUE INDEX one_valid_answer ON answers (asked, person, version)
    WHERE asked IS NOT NULL AND voided = 0 AND tolerated = 0;
CREATE INDEX answers_set_aside ON answers (person) WHERE voided = 2;
CREATE INDEX answers_tolerated ON answers (person) WHERE tolerated = 1;
