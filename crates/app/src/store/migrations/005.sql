-- The PC's address when the phone joined. A browser keeps its token for that address alone, so at
-- another one its learner must take their name again.
ALTER TABLE lesson_members ADD COLUMN phone_address TEXT;
