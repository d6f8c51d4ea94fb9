-- Lessons and rounds. No constraint lists the modes or the policies, so that a new one rebuilds no
-- table: the program refuses those that it does not know.

-- Cards with no board.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    class INTEGER NOT NULL REFERENCES classes,
    policy TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    -- Unless 0, it takes no more answers. 2 is for a round of format 1 that was not open at this PC,
    -- but may be at another.
    finished INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The paper of a round in which everybody gets the same cards.
CREATE TABLE round_cards (
    round INTEGER NOT NULL REFERENCES rounds,
    number INTEGER NOT NULL,
    version INTEGER NOT NULL REFERENCES card_versions,
    PRIMARY KEY (round, number)
) STRICT, WITHOUT ROWID;

-- Who gets which card. The next is a learner's first one with no valid answer.
CREATE TABLE round_items (
    round INTEGER NOT NULL REFERENCES rounds,
    learner INTEGER NOT NULL REFERENCES learners,
    version INTEGER NOT NULL REFERENCES card_versions,
    position INTEGER NOT NULL,
    option_order TEXT, -- a JSON list of option ids, or null for the order on paper
    PRIMARY KEY (round, learner, version)
) STRICT, WITHOUT ROWID;

CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    class INTEGER NOT NULL REFERENCES classes,
    started_at INTEGER NOT NULL
) STRICT;

CREATE TABLE phases (
    lesson INTEGER NOT NULL REFERENCES lessons,
    position INTEGER NOT NULL,
    game INTEGER UNIQUE REFERENCES games,
    round INTEGER UNIQUE REFERENCES rounds,
    CHECK ((game IS NULL) != (round IS NULL))
) STRICT;
CREATE INDEX phases_by_lesson ON phases (lesson, position);

CREATE TABLE lesson_members (
    lesson INTEGER NOT NULL REFERENCES lessons,
    learner INTEGER NOT NULL REFERENCES learners,
    phone TEXT UNIQUE, -- its token, while the room is open; never merged
    PRIMARY KEY (lesson, learner)
) STRICT, WITHOUT ROWID;

-- Format 1 kept the open test as a setting, and other rounds only as a mark on their answers.
CREATE TEMP TABLE open_test AS
SELECT value ->> 'uid' AS uid, c.id AS class, value ->> 'started_at' AS started_at,
       value -> 'versions' AS versions, value ->> 'phones' AS phones
FROM (SELECT iif(json_valid(value), value, 'null') AS value FROM settings WHERE name = 'open-test')
JOIN classes c ON c.uid = value ->> 'class';
DELETE FROM settings WHERE name = 'open-test';

INSERT INTO rounds (uid, class, policy, started_at)
SELECT uid, class, 'test', started_at FROM open_test;
-- Mode 2 is `test`. With min(), SQLite takes the other columns from the earliest answer.
INSERT INTO rounds (uid, class, policy, started_at, finished)
SELECT sitting, class, iif(mode = 2, 'test', 'practice'), min(at), 2 FROM answers
WHERE sitting IS NOT NULL GROUP BY sitting ON CONFLICT DO NOTHING;

INSERT INTO round_cards (round, number, version)
SELECT r.id, pinned.key, v.id FROM open_test t JOIN rounds r USING (uid)
JOIN json_each(t.versions) pinned JOIN card_versions v ON v.hash = pinned.value;
-- Each learner goes on in the order in which they began.
INSERT OR IGNORE INTO round_items (round, learner, version, position)
SELECT r.id, l.id, c.version, ((c.number - l.id * 7) % total + total) % total
FROM (SELECT uid, json_array_length(versions) AS total FROM open_test) JOIN rounds r USING (uid)
JOIN round_cards c ON c.round = r.id
JOIN learners l ON NOT l.erased AND l.id = l.person AND (l.class = r.class OR l.id IN
    (SELECT person FROM phones p JOIN learners e ON e.uid = p.learner WHERE p.activity = r.uid));

-- Every game and every test is a lesson of one phase.
INSERT INTO lessons (uid, class, started_at)
SELECT uid, class, started_at FROM games
UNION ALL SELECT uid, class, started_at FROM rounds WHERE policy = 'test';
INSERT INTO phases (lesson, position, game, round)
SELECT s.id, 0, g.id, r.id FROM lessons s
LEFT JOIN games g ON g.uid = s.uid LEFT JOIN rounds r ON r.uid = s.uid;

INSERT OR IGNORE INTO lesson_members (lesson, learner)
SELECT p.lesson, l.id FROM games g JOIN phases p ON p.game = g.id
JOIN json_tree(g.summary, '$.seats') seated JOIN learners l ON l.uid = seated.atom
WHERE NOT l.erased;
INSERT OR IGNORE INTO lesson_members (lesson, learner)
SELECT s.id, a.person FROM answers a JOIN lessons s ON s.uid = a.sitting
WHERE a.sitting IS NOT NULL;

-- A paused game and the open test keep their code and their phones.
CREATE TEMP TABLE open_rooms AS
SELECT s.id AS lesson, activity, code, door_open, coalesce(t.phones,
    (SELECT body ->> 'on' FROM events WHERE game = g.id AND body LIKE '{"type":"phones-switched"%'
     ORDER BY step DESC LIMIT 1), 1) AS phones_on
FROM rooms JOIN lessons s ON s.uid = activity
LEFT JOIN games g ON g.uid = activity LEFT JOIN open_test t ON t.uid = activity
WHERE t.uid IS NOT NULL OR g.summary ->> 'status' = 'playing';
INSERT OR REPLACE INTO lesson_members (lesson, learner, phone)
SELECT lesson, l.id, token FROM phones p JOIN open_rooms USING (activity)
JOIN learners l ON l.uid = p.learner WHERE NOT l.erased;
DROP TABLE phones;
DROP TABLE rooms;

-- From when phones are first switched on until the lesson ends. Never merged.
CREATE TABLE rooms (
    lesson INTEGER PRIMARY KEY REFERENCES lessons,
    code TEXT NOT NULL,
    phones_on INTEGER NOT NULL,
    door_open INTEGER NOT NULL
) STRICT;
INSERT INTO rooms SELECT lesson, code, phones_on, door_open FROM open_rooms;
DROP TABLE open_rooms;
DROP TABLE open_test;

ALTER TABLE answers RENAME TO answers_of_format_1;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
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
    voided INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO answers
SELECT a.id, a.uid, learner, a.class, version, option, chosen, correct, mode, at, utc_offset,
       millis, event, r.id, game, person, marked, counts_as, voided
FROM answers_of_format_1 a LEFT JOIN rounds r ON r.uid = a.sitting ORDER BY a.id;
DROP TABLE answers_of_format_1;
CREATE INDEX answers_by_person
    ON answers (person, at, id, version, option, marked, counts_as, voided);
CREATE INDEX answers_by_time ON answers (at);
CREATE INDEX answers_by_class ON answers (class, at);
CREATE INDEX answers_by_event ON answers (event) WHERE event IS NOT NULL;
CREATE INDEX answers_by_round ON answers (round, person) WHERE round IS NOT NULL;
