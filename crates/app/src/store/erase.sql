DELETE FROM changes WHERE EXISTS
    (SELECT 1 FROM json_each(changes.learners) named JOIN learners l ON l.uid = named.value
     WHERE l.erased);
DELETE FROM change_steps
WHERE subject IN (SELECT uid FROM learners WHERE erased)
   OR before IN (SELECT uid FROM learners WHERE erased);
CREATE TEMP TABLE erased_records AS
  SELECT uid FROM marks WHERE learner IN (SELECT id FROM learners WHERE erased)
  UNION SELECT uid FROM attendance_corrections
  WHERE learner IN (SELECT id FROM learners WHERE erased);
DELETE FROM change_steps WHERE subject IN erased_records;
DELETE FROM edits WHERE subject IN erased_records;
DELETE FROM marks WHERE uid IN erased_records;
DELETE FROM attendance_corrections WHERE uid IN erased_records;
DROP TABLE erased_records;
DELETE FROM answers WHERE person IN (SELECT id FROM learners WHERE erased);
DELETE FROM attendance WHERE learner IN (SELECT id FROM learners WHERE erased);
DELETE FROM lesson_members WHERE learner IN (SELECT id FROM learners WHERE erased);
DELETE FROM round_items WHERE learner IN (SELECT id FROM learners WHERE erased);
DELETE FROM edits
WHERE field != 'learner.erased' AND subject IN (SELECT uid FROM learners WHERE erased);
UPDATE learners SET name = '', comment = '' WHERE erased AND (name != '' OR comment != '');
