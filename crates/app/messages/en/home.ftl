### The home screen, and what every screen uses.

app-tagline = A board game for trainee cycling instructors
new-game = New game
resume = Resume the game
waiting-games = { $count } games waiting
turns-played =
    { $count } { $count ->
        [one] turn
       *[other] turns
    }
home = Home
menu = Menu
dashboard = Progress
practice = Practice
test = Test and slips
test-open = Test under way
people = Classes
cards = Cards
settings = Settings
rules = Rules
help = Guide
licences = Licences
back = Back
close = Close
dismiss = Hide the message
cancel = Cancel
save = Save
saved = Saved
saved-as = Saved as { $file }
remove = Remove
done = Done
any = All
not-now = No, thanks
try-again = Try again
show-more = Show more
working = Working…
working-rows = Working… { $rows } so far
no-connection = The program does not answer. Check that it is still running.
class = Class
class-unnamed = My class
learner = Learner
learner-erased = Former learner
game = Game
level = Series
series = Series { $level }
series-explained =
    { $level } ({ $level ->
        [A] medium
       *[B] hard
    })
right = Right
wrong = Wrong
source = Source
cards-disclaimer = The built-in cards were written by a language model. A qualified trainer should review them, and they do not replace a first-aid course.
credit-rules = Rules by EXELIA for the Erasmus+ project CycloVET (2016), CC BY 4.0, restated here. This program, its board and its cards are independent of them.
past-games = Earlier games
not-saved-yet = Not saved yet
new-lesson = Lesson with pit stops
webview2-missing = This PC lacks Microsoft Edge WebView2, which the program needs for its screens. The installer of this program carries it, and needs no internet.
webview2-too-old = This PC's Microsoft Edge WebView2 is too old: it is version { $version }, and the program needs { $oldest } or later. Ask whoever looks after the PC to install the WebView2 Runtime from Microsoft; its “Evergreen Standalone Installer” can be brought on a stick. Your data is untouched.
no-window = The window could not be opened. Your data is untouched. ({ $detail })
presenter = Presenter's window
presenter-help = For a laptop with a projector: the answers and the controls go to your own screen
lock = Lock
teach-resume = Go on with the teaching round
computer = Computer
lesson-end = After the lesson
debrief = Debrief
settings-afresh = Start the settings afresh
restore = Restore
locked-now = Locked.
presenter-close = Close the presenter's window
presenter-one-screen = This PC shows the same picture everywhere, so the class would see the answers. Connect the projector, press the Windows key and P, and choose Extend. Then try again.
presenter-anyway = Open it all the same
card-count =
    { $count } { $count ->
        [one] card
       *[other] cards
    }
topic-in-sentence =
    { $topic ->
        [behaviour] riding behaviour
        [maintenance] maintenance
       *[first-aid] first aid
    }
