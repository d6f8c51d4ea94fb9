-- Follows union.sql. The index of the answers' ids may be gone meanwhile.
INSERT INTO main.answers (id, uid, learner, person, class, version, option, chosen, correct, marked,
                          mode, counts_as, at, utc_offset, millis, round, event, game, drawn, voided)
SELECT n.place + (SELECT id FROM last_own_answer), uid, l.ours, l.ours, c.ours, v.ours, option,
       chosen, correct, correct, mode, mode, at, utc_offset, millis, r.ours, e.ours,
       coalesce((SELECT game FROM main.events WHERE id = e.ours),
                (SELECT m.id FROM other.games o JOIN main.games m USING (uid) WHERE o.id = a.game)),
       d.ours, iif(a.id IN unsettled_answers, 2, 0)
FROM new_answers n CROSS JOIN other.answers a ON a.id = n.theirs
JOIN learner_ids l ON l.theirs = a.learner
JOIN class_ids c ON c.theirs = a.class JOIN version_ids v ON v.theirs = a.version
LEFT JOIN event_ids e ON e.theirs = a.event LEFT JOIN round_ids r ON r.theirs = a.round
LEFT JOIN event_ids d ON d.theirs = a.drawn
ORDER BY n.place;
