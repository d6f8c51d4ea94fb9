-- Follows new_answers.sql.
INSERT INTO main.imports (uid) SELECT uid FROM other.imports WHERE true ON CONFLICT DO NOTHING;
INSERT OR IGNORE INTO main.imported_answers
SELECT m.id, mi.id FROM other.imported_answers c
CROSS JOIN answer_ids a ON a.theirs = c.answer CROSS JOIN main.answers m ON m.id = a.ours
JOIN other.imports i ON i.id = c.import JOIN main.imports mi ON mi.uid = i.uid
WHERE m.event IS NULL AND m.round IS NULL;

INSERT INTO main.edits SELECT subject, field, counter, value FROM other.edits WHERE true
ON CONFLICT DO UPDATE SET counter = excluded.counter, value = excluded.value
WHERE (excluded.counter, excluded.value) > (counter, value);

DROP TABLE class_ids;
DROP TABLE learner_ids;
DROP TABLE version_ids;
DROP TABLE event_ids;
DROP TABLE round_ids;
DROP TABLE lesson_ids;
DROP TABLE new_events;
DROP TABLE unsettled_answers;
DROP TABLE answer_ids;
DROP TABLE new_answers;
