-- Teaching rounds, hands-on marks, corrected attendance and archived classes.

ALTER TABLE classes ADD COLUMN archived INTEGER NOT NULL DEFAULT 0; -- edited

-- Of a teaching round: what it is about, as JSON, and how far it has come.
ALTER TABLE rounds ADD COLUMN subject TEXT;
ALTER TABLE rounds ADD COLUMN step INTEGER NOT NULL DEFAULT 0 CHECK (step BETWEEN 0 AND 1000);

-- A task is no row: it ships with the app, and a centre's changes and own tasks are edits.
CREATE TABLE marks (
  id INTEGER PRIMARY KEY,
  uid TEXT NOT NULL UNIQUE,
  learner INTEGER NOT NULL REFERENCES learners,
  class INTEGER NOT NULL REFERENCES classes,
  task TEXT NOT NULL CHECK (length(task) <= 200),
  grade TEXT NOT NULL,
  day TEXT NOT NULL,
  number INTEGER NOT NULL, -- orders the marks of one day, which no clock may do
  assessor TEXT NOT NULL CHECK (length(assessor) <= 1000),
  note TEXT NOT NULL CHECK (length(note) <= 4000),
  withdrawn INTEGER NOT NULL DEFAULT 0 -- edited
) STRICT;
CREATE INDEX marks_by_learner ON marks (learner);

-- The instructor's word on a day, and on one learner that day. Each uid is derived from the columns
-- that follow it, so two PCs mean the same row. An empty word leaves it to what the app saw.
CREATE TABLE class_days (
  uid TEXT PRIMARY KEY,
  class INTEGER NOT NULL REFERENCES classes,
  day TEXT NOT NULL,
  held TEXT NOT NULL DEFAULT '', -- edited, like the title
  title TEXT NOT NULL DEFAULT ''
) STRICT, WITHOUT ROWID;
CREATE TABLE attendance_corrections (
  uid TEXT PRIMARY KEY,
  class INTEGER NOT NULL REFERENCES classes,
  day TEXT NOT NULL,
  learner INTEGER NOT NULL REFERENCES learners,
  presence TEXT NOT NULL DEFAULT '' -- edited
) STRICT, WITHOUT ROWID;
CREATE INDEX corrections_by_learner ON attendance_corrections (learner);
