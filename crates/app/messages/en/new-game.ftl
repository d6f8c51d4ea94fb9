### Setting up a game.

rider-name = Rider's name
rider-name-help = Type a name and press Enter. Enter on the empty field starts the game.
last-played = last played { $date }
name-new = A new learner called { $name }
name-which = More than one learner is called “{ $name }”. Pick one from the list.
name-perhaps = Is { $name } somebody already in the class? Pick from the list.
name-taken = { $name } is already playing. For another person of that name, pick “A new learner” from the list.
name-unknown = Pick a learner from the list. Nobody in this class is called just “{ $name }”.
class-new = New class…
class-name = Name of the class
who-is-here = Who is here?
everybody = Everybody
riders = Riders
riders-none = Nobody yet. Up to eight pawns can race, each a learner or a team.
remove-name = Remove { $name }
add-computer = Add a computer rider
no-teams = No teams
team-count = { $count } teams
deal-teams = Deal into teams
deal-again = Deal again
forecast = About { $minutes } minutes ({ $turns } turns)
fit-lesson = Fit a 45-minute lesson
empty-piles = These piles would be empty: { $piles }.
unreviewed-piles = These piles have no reviewed card yet: { $piles }. Under Cards, you can send cards to a trainer for review.
fill-piles = Use the built-in cards for them
revise-on = The cards that this class missed, or has not seen, come first.
start-game = Start
more-options = More options
option-phones = Everyone answers on their phone
option-short-board = Short board (the first half)
option-confer = Teams may confer (not counted for one person)
option-revise = Missed and unseen cards first
option-reviewed-only = Only cards that a trainer has reviewed
option-limit = minutes, then the last round
option-timer = seconds for each answer
decks = Decks
name-skip = Leave this name out
names-waiting = Still to be asked about: { $names }
lesson-about = The whole class races in teams, and stops along the way for cards of their own. At the bell you see who needs help with what.
lesson-length = Length, in minutes
lesson-length-wrong = A lesson lasts from 10 to 180 minutes.
lesson-medium = The class answers
lesson-on-phones = On phones
lesson-on-phones-help = Each gets the cards that tell most about them
lesson-on-paper = On paper
lesson-on-paper-help = You key the slips in afterwards
lesson-teams =
    { $learners } { $learners ->
        [one] learner
       *[other] learners
    }, { $teams ->
        [one] together against the computer
       *[other] in { $teams } teams
    }
lesson-forecast =
    { $stops ->
        [0] No time for a pit stop
        [one] 1 pit stop
       *[other] { $stops } pit stops
    }, and about { $cards } cards each
lesson-nobody = Pick a class, or type the names.
lesson-few-cards = These decks have too few cards for so long a lesson, so it will end early.
