-- Adds the rows that only `other` has, up to its answers. Edited columns are filled in afterwards,
-- from the merged edits. Each table `…_ids` leads from their row numbers to ours.
PRAGMA defer_foreign_keys = ON;

INSERT INTO main.classes (uid)
SELECT uid FROM other.classes WHERE true ORDER BY id ON CONFLICT DO NOTHING;
CREATE TEMP TABLE class_ids (theirs INTEGER PRIMARY KEY, ours INTEGER);
INSERT INTO class_ids SELECT o.id, m.id FROM other.classes o JOIN main.classes m USING (uid);

INSERT INTO main.learners (uid, person, class)
SELECT uid, 0, c.ours FROM other.learners JOIN class_ids c ON c.theirs = class
WHERE true ORDER BY id ON CONFLICT DO NOTHING;
UPDATE main.learners SET person = id WHERE person = 0;
CREATE TEMP TABLE learner_ids (theirs INTEGER PRIMARY KEY, ours INTEGER);
INSERT INTO learner_ids SELECT o.id, m.id FROM other.learners o JOIN main.learners m USING (uid);

INSERT OR IGNORE INTO main.attendance
SELECT c.ours, day, l.ours FROM other.attendance
JOIN class_ids c ON c.theirs = class JOIN learner_ids l ON l.theirs = learner;

INSERT OR IGNORE INTO main.class_days (uid, class, day)
  SELECT uid, c.ours, day FROM other.class_days JOIN class_ids c ON c.theirs = class;
INSERT OR IGNORE INTO main.attendance_corrections (uid, class, day, learner)
  SELECT uid, c.ours, day, l.ours FROM other.attendance_corrections
  JOIN class_ids c ON c.theirs = class JOIN learner_ids l ON l.theirs = learner;
INSERT OR IGNORE INTO main.marks (uid, learner, class, task, grade, day, number, assessor, note)
  SELECT uid, l.ours, c.ours, task, grade, day, number, assessor, note FROM other.marks
  JOIN class_ids c ON c.theirs = class JOIN learner_ids l ON l.theirs = learner ORDER BY id;

INSERT OR IGNORE INTO main.pictures SELECT hash, bytes FROM other.pictures;
INSERT INTO main.cards (uid)
SELECT uid FROM other.cards WHERE true ORDER BY id ON CONFLICT DO NOTHING;
INSERT INTO main.card_versions (hash, card, topic, level, skill, picture, content)
SELECT hash, m.id, topic, level, skill, picture, content
FROM other.card_versions v JOIN other.cards o ON o.id = v.card JOIN main.cards m USING (uid)
WHERE true ON CONFLICT DO NOTHING;
CREATE TEMP TABLE version_ids (theirs INTEGER PRIMARY KEY, ours INTEGER);
INSERT INTO version_ids
SELECT o.id, m.id FROM other.card_versions o JOIN main.card_versions m USING (hash);
-- After our steps. `reconcile` then puts the present one last.
INSERT OR IGNORE INTO main.card_history (version, visit, made_by, card, place, undone)
SELECT v.ours, h.visit, h.made_by, m.card,
       h.place + (SELECT coalesce(max(place), 0) FROM main.card_history WHERE card = m.card), h.undone
FROM other.card_history h JOIN version_ids v ON v.theirs = h.version
JOIN main.card_versions m ON m.id = v.ours;
-- A card known only from imported results is described by the version with the greatest hash.
UPDATE main.cards
SET original = (SELECT id FROM main.card_versions WHERE card = cards.id ORDER BY hash DESC LIMIT 1)
WHERE deck IS NULL AND edited IS NULL AND uid IN (SELECT uid FROM other.cards WHERE original IS NOT NULL);

INSERT INTO main.games (uid, family, class, started_at, utc_offset, setup, decks, summary)
SELECT uid, family, c.ours, started_at, utc_offset, setup, decks, summary
FROM other.games JOIN class_ids c ON c.theirs = class WHERE true ORDER BY id ON CONFLICT DO NOTHING;

CREATE TEMP TABLE new_events AS
SELECT id, uid FROM other.events WHERE uid NOT IN (SELECT uid FROM main.events);
INSERT INTO main.events (uid, game, step, at, utc_offset, played_ms, format, body)
SELECT e.uid, m.id, step, at, e.utc_offset, played_ms, format, body
FROM new_events JOIN other.events e USING (id)
JOIN other.games o ON o.id = e.game JOIN main.games m ON m.uid = o.uid ORDER BY e.id;
CREATE TEMP TABLE event_ids (theirs INTEGER PRIMARY KEY, ours INTEGER);
INSERT INTO event_ids SELECT o.id, m.id FROM other.events o JOIN main.events m USING (uid);
UPDATE main.events SET parent =
    (SELECT p.ours FROM other.events o JOIN event_ids p ON p.theirs = o.parent
     WHERE o.uid = events.uid)
WHERE uid IN (SELECT uid FROM new_events);
CREATE TEMP TABLE grown_families AS
SELECT DISTINCT family
FROM new_events JOIN other.events e USING (id) JOIN other.games g ON g.id = e.game;

-- A round that either side finished is finished.
INSERT INTO main.rounds (uid, class, policy, started_at, finished, subject, step)
SELECT uid, c.ours, policy, started_at, finished, subject, step
FROM other.rounds JOIN class_ids c ON c.theirs = class WHERE true ORDER BY id
ON CONFLICT DO UPDATE
SET finished = iif(excluded.finished = 1, 1, finished), step = max(step, excluded.step),
    started_at = min(started_at, excluded.started_at);
CREATE TEMP TABLE round_ids (theirs INTEGER PRIMARY KEY, ours INTEGER);
INSERT INTO round_ids SELECT o.id, m.id FROM other.rounds o JOIN main.rounds m USING (uid);
INSERT OR IGNORE INTO main.round_cards (round, number, version)
SELECT r.ours, number, v.ours FROM other.round_cards
JOIN round_ids r ON r.theirs = round JOIN version_ids v ON v.theirs = version;
INSERT OR IGNORE INTO main.round_items (round, learner, version, position, option_order)
SELECT r.ours, l.ours, v.ours, position, option_order FROM other.round_items
JOIN round_ids r ON r.theirs = round JOIN learner_ids l ON l.theirs = learner
JOIN version_ids v ON v.theirs = version;

INSERT INTO main.lessons (uid, class, started_at)
SELECT uid, c.ours, started_at FROM other.lessons JOIN class_ids c ON c.theirs = class
WHERE true ORDER BY id
ON CONFLICT DO UPDATE SET started_at = min(started_at, excluded.started_at);
CREATE TEMP TABLE lesson_ids (theirs INTEGER PRIMARY KEY, ours INTEGER);
INSERT INTO lesson_ids SELECT o.id, m.id FROM other.lessons o JOIN main.lessons m USING (uid);
INSERT OR IGNORE INTO main.phases (lesson, position, game, round)
SELECT s.ours, position, m.id, r.ours FROM other.phases p JOIN lesson_ids s ON s.theirs = p.lesson
LEFT JOIN other.games o ON o.id = p.game LEFT JOIN main.games m ON m.uid = o.uid
LEFT JOIN round_ids r ON r.theirs = p.round;
-- Without their phones, which know only the other PC.
INSERT OR IGNORE INTO main.lesson_members (lesson, learner)
SELECT s.ours, l.ours FROM other.lesson_members
JOIN lesson_ids s ON s.theirs = lesson JOIN learner_ids l ON l.theirs = learner;

-- An answer that came here in an export gives way to its original, from a game or a round.
CREATE TEMP TABLE replaced_answers AS
SELECT uid FROM main.answers WHERE event IS NULL AND round IS NULL
  AND uid IN (SELECT uid FROM other.answers WHERE event IS NOT NULL OR round IS NOT NULL);
DELETE FROM main.answers WHERE uid IN replaced_answers;
CREATE TEMP TABLE last_own_answer AS SELECT coalesce(max(id), 0) AS id FROM main.answers;

-- Those that may meet another answer come in set aside, until the edits are shown.
CREATE TEMP TABLE unsettled_answers (id INTEGER PRIMARY KEY);
INSERT INTO unsettled_answers
SELECT a.id FROM other.answers a JOIN learner_ids l ON l.theirs = a.learner
JOIN version_ids v ON v.theirs = a.version
LEFT JOIN event_ids d ON d.theirs = a.drawn LEFT JOIN round_ids r ON r.theirs = a.round
WHERE a.asked IS NOT NULL AND (a.voided OR a.tolerated OR a.person != a.learner OR EXISTS
    (SELECT 1 FROM main.answers m
     WHERE m.asked = coalesce(d.ours, -r.ours) AND m.person = l.ours AND m.version = v.ours
       AND m.voided = 0 AND m.tolerated = 0));

-- Both indexes of ids are read in their order, which no other plan would do.
CREATE TEMP TABLE answer_ids (theirs INTEGER PRIMARY KEY, ours INTEGER);
INSERT INTO answer_ids
SELECT o.id, m.id FROM other.answers o INDEXED BY answers_by_uid
CROSS JOIN main.answers m USING (uid) ORDER BY +o.id;

-- The same paper results imported on two PCs name two entries of one learner: the lesser uid keeps
-- the answer.
UPDATE main.answers SET learner = kept.learner, person = kept.learner
FROM (SELECT m.id, l.ours AS learner FROM answer_ids i
      CROSS JOIN other.answers a ON a.id = i.theirs
      CROSS JOIN learner_ids l ON l.theirs = a.learner CROSS JOIN main.answers m ON m.id = i.ours
      WHERE l.ours != m.learner AND m.event IS NULL AND m.round IS NULL
        AND (SELECT uid FROM main.learners WHERE id = l.ours)
          < (SELECT uid FROM main.learners WHERE id = m.learner)) AS kept
WHERE answers.id = kept.id;

-- The others are numbered after ours, in their order.
CREATE TEMP TABLE new_answers (place INTEGER PRIMARY KEY, theirs INTEGER);
INSERT INTO new_answers (theirs)
SELECT id FROM other.answers WHERE id NOT IN (SELECT theirs FROM answer_ids) ORDER BY id;
INSERT INTO answer_ids SELECT theirs, place + (SELECT id FROM last_own_answer) FROM new_answers;
