### Corrections: one change-* for each variant of Deed, and what they bring about.

in-sitting =
    { $mode ->
        [turn] game
        [test] test
        [practice] practice
        [teach] teaching round
       *[other] imported results
    } of { $day }
change-voided = Void the answers of { $name } ({ in-sitting })
change-given = Give the answers of { $name } to { $other } ({ in-sitting })
change-swapped = Swap the answers of { $name } and { $other } ({ in-sitting })
change-phone-voided = Void what a phone answered as { $name }
change-phone-given = Give what a phone answered as { $name } to { $other }
change-keyed = Key in the paper of { $name } ({ in-sitting })
change-joined = Join the entry { $other } to { $name }
change-moved = Move { $name } from “{ $from_class }” to “{ $to_class }”
change-renamed = Rename { $name } to { $other }
change-archived = Archive { $name }
change-unarchived = Take { $name } out of the archive
change-mended = Count one answer for each learner and card
change-imported-answers = Bring in results
change-imported-learners = Bring in a class list
change-imported-cards = Bring in cards
change-imported-review = Bring in a review of cards
change-card-saved = Save the card “{ $card }”
change-card-reset = Put the card “{ $card }” back to the original
change-card-remarked = Mark the answers to “{ $card }” again
change-card-decided = Choose between two versions of the card “{ $card }”
change-deck-renamed = Rename the deck “{ $name }” to “{ $other }”
change-deck-removed = Remove the deck “{ $name }” ({ card-count })
undoing = Undo: { $change }
effect-answers = { $name }, answers that count: { $before } → { $after }
effect-own-cards = Own cards
effect-set-aside = Set aside, because one learner has one answer to a card: { $count } ({ $names })
effect-moved = Their answers go with them. Their attendance so far stays with “{ $class }”.
effect-stays-in-game = The name stays in the game and among those present. If somebody else played, give them the answers instead.
effect-mixed = { $other } answered there too, and so has both sets of answers, while { $name } has none.
effect-game-paused = This game is not over, and its pawns keep their names. From now on each must play under their own name. Or finish the game first, and correct it then.
effect-card-reset = The centre's changes go: { $parts }
effect-deck-removed = The answers given to its cards go on counting.
effect-deck-in-play = A paused game uses this deck, and goes on without it.
old-doubles = An earlier version of the app counted some answers twice, and they still raise the figures: { $count } ({ $names })
mend = Put it right
cli-mend = To put it right: check --mend
and-more = and { $count } more
changes = Recent changes
changes-help = Corrections and imports made at this PC. Each can be undone; only erasing is final.
changes-none = Nothing has been corrected or brought in yet.
changes-can-undo = It can be undone under Recent changes.
undo-change = Undo
undone = undone
done-change = Done. { $change }
change-class-archived = Archive the class “{ $of_class }”
change-class-unarchived = Take the class “{ $of_class }” out of the archive
change-class-deleted = Delete the empty class “{ $of_class }”
change-day-added = Count { $day } as a lesson of “{ $of_class }”
change-day-named = Give a title to the lesson of { $day } in “{ $of_class }”
change-day-removed = Leave { $day } out of the attendance of “{ $of_class }”
change-presence-set =
    { $name } on { $day }: { $presence ->
        [present] present
        [absent] absent
        [not-expected] not counted
       *[other] as the app recorded
    }
change-marked =
    Mark { $name } at “{ $task }”: { $grade ->
        [not-yet] not yet
        [with-help] with help
       *[on-their-own] on their own
    }
change-mark-withdrawn = Take back a mark of { $name } at “{ $task }”
change-task-saved = Save the task “{ $task }”
change-task-retired = Put the task “{ $task }” away
change-task-brought-back = Use the task “{ $task }” again
