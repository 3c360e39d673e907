### English, from which the other languages are made. docs/languages.md has the glossary.
###
### Write for a ten-year-old. $who and $foe are "you", or else a name. $pit is a pit's number, 1 to 6.
### $level is a level's name, and $score two numbers such as 25–23.

# As the language menu shows it, in its own words.
language-name = English
# ltr or rtl.
language-direction = ltr
# The game that this language's speakers know best, which a first visit offers: kalah or oware.
language-game = kalah

## Pages, buttons and settings

# The game's name, and the site's.
name = Mancala
no-page = This address does not lead to a page of Mancala.
pages = Pages
# This, play-page and puzzles-page share the header of a 320 px phone: 19 letters in all.
learn = Learn
menu = Menu
rules = Rules
tips = Tips
messages = Messages
board = Board
result = Result
optional = Optional
back = Back
next = Next
cancel = Cancel
close = Close
dismiss = Dismiss
reset = Reset
try-again = Try again
# This, hint, turn-board, sound, react and set-up share one row of a phone.
undo = Undo
hint = Hint
set-up = Set up the board
play-again = Play again
play-a-game = Play a game
solve-a-puzzle = Solve a puzzle
review = Review
review-the-game = Review the game
skip-to-the-end = Skip to the end
skip-the-relay = Fast-forward
lesson-offer = New to Mancala? Learn to play.
oware-lesson-offer = New to Oware? Learn to play.
# One short line that offers the language-game. It is not shown if that is Kalah.
game-offer = Looking for Oware? Play it here.
hide-offer = Hide the lesson offer
daily-puzzle = Today's puzzle
looking = Looking for the best move…
turn-board = Turn board
moves = Moves
first-move = First move
previous-move = Previous move
next-move = Next move
last-move = Last move
flip = Flip the board
chunk-loading = Loading…
chunk-failed = This part of Mancala did not load. Check your connection. Your games are safe.
chunk-friends-failed = Your games with friends did not load.
chunk-result-failed = The result did not load.
engine-loading = Downloading the engine…
engine-silent = The engine is slow to answer…
engine-failed = The engine could not be loaded, or it stopped.
engine-resting = The search is paused.
play-on-classic = Continue against Classic
stop = Stop
go-on = Continue
settings = Settings
speed = Sowing speed
theme = Theme
sound = Sound
preview = Move preview
pit-numbers = Pit numbers
hide-counts = Count the seeds myself
hide-counts-note = Hides the number beside each pit.
warnings = Warn me of captures
warnings-note = Always on against Gentle. In other games it counts as a hint.
shortcuts = Keyboard shortcuts
list-keys = Show the shortcuts
keys-title = Keys
# The browser's tab.
tab-title = { $title } · { name }
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
theme-system = System
theme-light = Light
theme-dark = Dark
key-digits = 1 to 6
key-play = Play that pit
key-go = Go to a pit, and play it
key-read = Read out the board
key-new = Set up the board for a new game
key-step = Step through a replay or an analysis
key-ends = Go to its start or its end
key-flip = Flip its board
key-list = Show this list
play-page = Play
play-page-about = Play Mancala (Kalah) or Oware against seven levels of computer or a friend. No account, no tracking.
live-page = Live game
live-page-about = A game of Mancala with a friend, played live.
link-page = Game by link
link-page-about = A game of Mancala, played by sending a link back and forth.
rules-page = How to play
rules-page-about = The rules of Mancala (Kalah), each on a board that you can try.
tips-page = Tips for winning
tips-page-about = The ideas that win at Mancala (Kalah), and a guide to the opening, on boards that prove them.
lesson-page = First lesson
lesson-page-about = Learn Mancala in two minutes: sowing, the free turn, the capture and the ending.
oware-rules-page = How to play Oware
oware-rules-page-about = The rules of Oware (awalé, abapa), each on a board that you can try.
oware-tips-page = Tips for winning at Oware
oware-tips-page-about = The six ideas that win at Oware (awalé), on boards that prove them.
oware-lesson-page = First Oware lesson
oware-lesson-page-about = Learn Oware in two minutes: sowing, captures, chains, feeding and the ending.
history-page = History
history-page-about = Your finished games of Mancala, with your progress, replays and backups.
replay-page = Replay
replay-page-about = A game of Mancala, move by move.
review-page = Review
review-page-about = A game of Mancala, with the reason for every mistake.
analysis-page = Analysis
analysis-page-about = Solve any Mancala (Kalah) position, avalanche too: the best turn, step by step.
puzzles-page = Puzzles
puzzles-page-about = Mancala (Kalah) puzzles with one proven answer, and a new one every day.
practice-page = Practice
practice-page-about = Your own mistakes, to try again.
solver-page = Solve a board
solver-page-about = Stuck in a game of Mancala in a chat? Copy the board, capture or avalanche, and get the best turn.
language = Language
# Under the language menu.
language-note = The translations were made by an AI model, and may have mistakes. To correct one, send the right wording to whoever publishes this site.
language-failed = Your language did not load. Check your connection, and choose it again in the menu.
start-loading = Setting up the board…
start-no-wasm = Mancala needs WebAssembly, which is turned off or missing in this browser.
start-no-script = Mancala needs JavaScript and WebAssembly. Please turn them on for this site.
start-old-browser = Mancala needs a newer browser: this one's WebAssembly is too old.
start-not-loaded = A file of this page did not load. Check your connection, and reload.
crash = Sorry, something went wrong. Your game is saved up to its last move.
crash-reload = Reload and resume
update-ready = A new version is ready. Your game and record carry over.
update-other-tabs = Close Mancala's other tabs first, so that no game in them is disturbed.
update-now = Update
update-later = Later
# The titles that a search engine shows.
plain-rules-title = Mancala rules: how to play Kalah
play-title = Mancala: play online, against the computer or a friend
plain-strategy-title = Mancala strategy: the best opening, and how to win
plain-solver-title = Mancala solver for capture, avalanche and Oware
plain-oware-rules-title = Oware rules: how to play Oware (awalé)
plain-oware-strategy-title = Oware strategy: how to win at Oware (awalé)
plain-strategy = Strategy
plain-solver = Solver
plain-try = Try it on the board
preview-picture = A wooden Mancala board with glass seeds

## Counts and lists

seeds =
    { $count ->
        [one] { $count } seed
       *[other] { $count } seeds
    }
games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
number = { $count }
# These three join pit numbers, and the last two also join the needs of a crown.
list-or = { $first } or { $last }
list-comma = { $first }, { $last }
list-and = { $first } and { $last }
# Joins two whole sentences.
two-sentences = { $first } { $last }

## The players

# A label beside the player's store. Never part of a sentence.
you = You
# This, play-computer, play-friend and the three players stand in for a name in $who.
opponent = Opponent

## A game as it goes

play-computer = Computer
play-friend = Friend
player-one = Player 1
player-two = Player 2
player-unnamed = Player
player-host = Host
player-guest = Guest
name-with-role = { $name } ({ $role })
place-pit =
    { $who ->
        [you] Your pit { $pit }
       *[other] { $who }'s pit { $pit }
    }
place-store =
    { $who ->
        [you] Your store
       *[other] { $who }'s store
    }
# $place is one of the two above. For a screen reader.
place-with-seeds =
    { $count ->
        [one] { $place }, { $count } seed
       *[other] { $place }, { $count } seeds
    }
sowing =
    { $who ->
        [you] You sow pit { $pit }…
       *[other] { $who } sows pit { $pit }…
    }
sowing-in-brief = Sowing…
# $lifts is 2 or more.
played-relay-again =
    { $who ->
        [you]
            { $count ->
                [one] You played pit { $pit }, stored { $count } seed in { $lifts } lifts and earned a free turn.
               *[other] You played pit { $pit }, stored { $count } seeds in { $lifts } lifts and earned a free turn.
            }
       *[other]
            { $count ->
                [one] { $who } played pit { $pit }, stored { $count } seed in { $lifts } lifts and earned a free turn.
               *[other] { $who } played pit { $pit }, stored { $count } seeds in { $lifts } lifts and earned a free turn.
            }
    }
played-relay =
    { $who ->
        [you]
            { $count ->
                [one] You played pit { $pit } and stored { $count } seed in { $lifts } lifts.
               *[other] You played pit { $pit } and stored { $count } seeds in { $lifts } lifts.
            }
       *[other]
            { $count ->
                [one] { $who } played pit { $pit } and stored { $count } seed in { $lifts } lifts.
               *[other] { $who } played pit { $pit } and stored { $count } seeds in { $lifts } lifts.
            }
    }
played-again =
    { $who ->
        [you] You played pit { $pit } and earned a free turn.
       *[other] { $who } played pit { $pit } and earned a free turn.
    }
played-capture =
    { $who ->
        [you]
            { $count ->
                [one] You played pit { $pit } and captured { $count } seed.
               *[other] You played pit { $pit } and captured { $count } seeds.
            }
       *[other]
            { $count ->
                [one] { $who } played pit { $pit } and captured { $count } seed.
               *[other] { $who } played pit { $pit } and captured { $count } seeds.
            }
    }
played-no-capture =
    { $who ->
        [you] You played pit { $pit }. No capture: the pit across was empty.
       *[other] { $who } played pit { $pit }. No capture: the pit across was empty.
    }
played-chain = It was a chain of twos and threes.
played =
    { $who ->
        [you] You played pit { $pit }.
       *[other] { $who } played pit { $pit }.
    }
swept =
    { $who ->
        [you]
            { $count ->
                [one] You swept up the last seed.
               *[other] You swept up the last { $count } seeds.
            }
       *[other]
            { $count ->
                [one] { $who } swept up the last seed.
               *[other] { $who } swept up the last { $count } seeds.
            }
    }
# The status line's short versions of the played- messages above, which name no pit.
event-free-turn =
    { $who ->
        [you] You get a free turn.
       *[other] { $who } gets a free turn.
    }
event-captured =
    { $who ->
        [you]
            { $count ->
                [one] You captured { $count } seed.
               *[other] You captured { $count } seeds.
            }
       *[other]
            { $count ->
                [one] { $who } captured { $count } seed.
               *[other] { $who } captured { $count } seeds.
            }
    }
event-stored =
    { $who ->
        [you]
            { $count ->
                [one] You stored { $count } seed.
               *[other] You stored { $count } seeds.
            }
       *[other]
            { $count ->
                [one] { $who } stored { $count } seed.
               *[other] { $who } stored { $count } seeds.
            }
    }
event-no-capture = No capture: the pit across was empty.
# Oware. $count is at least 4.
event-chain =
    { $who ->
        [you] You captured a chain of { $count } seeds.
       *[other] { $who } captured a chain of { $count } seeds.
    }
event-skip = A big handful skips its own pit.
event-grand-slam = Grand slam: taking a whole row captures nothing.
event-must-feed =
    { $who ->
        [you] Their row is empty, so you must feed it.
       *[other] The other row is empty, so { $who } must feed it.
    }
event-may-repeat = A move here repeats a board, and ends the game.
ending-cannot-feed = The empty row could not be fed, so the last seeds stay with their owner.
ending-majority = One store had enough to win, so each side kept its own row.
ending-repetition = The same board came twice, so each side kept its own row.
# These three flash on the board for a moment, in large letters.
cheer-capture = Capture!
cheer-chain = Chain!
cheer-go-again = Go again!
cheer-sweep = Last seeds
# $moves is 3 or more.
turn-stored =
    { $count ->
        [one] That turn stored { $count } seed in { $moves } moves.
       *[other] That turn stored { $count } seeds in { $moves } moves.
    }
skipped-to-end = Skipped to the end at { $score }.
to-move =
    { $who ->
        [you] Your move.
       *[other] { $who }'s move.
    }
status-win =
    { $who ->
        [you] You win { $score }.
       *[other] { $who } wins { $score }.
    }
status-draw = A draw, { $score }.
# The result's title. The score is drawn under it.
headline-win =
    { $who ->
        [you] You win!
       *[other] { $who } wins
    }
headline-draw = It's a draw
won-by-resignation = You win: { $name } resigned
both-resigned = A draw: both resigned
resigned =
    { $who ->
        [you] You resigned
       *[other] { $who } resigned
    }
past-win =
    { $who ->
        [you] You won { $score }
       *[other] { $who } won { $score }
    }
past-draw = Drawn { $score }
score = { $first }–{ $last }
decided =
    { $who ->
        [you] You have over half the seeds!
       *[other] { $who } has over half the seeds.
    }
warning-one = Watch out: pit { $pit } can be captured.
warning-several = Watch out: pits { $pits } can be captured.
# For a screen reader.
read-out =
    { $who ->
        [you] Your pits 1 to 6: { $counts }. Store: { $store }.
       *[other] { $who }'s pits 1 to 6: { $counts }. Store: { $store }.
    }
# A tag lies on the board, so it is a word or two.
tag-capture = Capture { $count }
tag-ends = Ends the game
tag-free-turn = Free turn
tag-no-capture = No capture
# These three are tags on a narrow pit. The last is on a pit whose seeds cannot reach an empty row.
tag-grand-slam = Grand slam
tag-skipped = Skipped
tag-too-short = Cannot reach
tag-lift = Lift { $number }
# The order in which the pits of a run are played, 1 to 6. It must not look like a count of seeds.
tag-step =
    { $step ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $step }th
    }
# $fault is review-mistake, review-blunder or study-skipped-move.
listed-move-marked = { $place }, move { $number }, { $fault }
listed-move = { $place }, move { $number }

## The result

result-near-miss = So close!
# Buttons that open the one move that would have changed the result.
result-find-win = Find the winning move
result-find-draw = Find the saving move
# $line is a chatter- message.
result-quote = “{ $line }”

## Faces and reactions

face-title = Choose your face
face-change = Change your face
face-seed = Seed
face-cat = Cat
face-frog = Frog
face-bear = Bear
face-panda = Panda
face-penguin = Penguin
face-lion = Lion
face-robot = Robot
# A button that opens the six reactions below.
react = React
reaction-hello = Hello!
reaction-good-luck = Good luck!
reaction-nice-move = Nice move!
reaction-oops = Oops!
reaction-thanks = Thanks!
reaction-good-game = Good game
# For a screen reader. $words is a reaction.
reaction-said = { $name }: { $words }
reactions-show = Show my friend's reactions
reactions-wait = Wait a moment before the next one.
reactions-used-up = That is all the reactions for this game.
reaction-not-sent = Your reaction was not sent.

## What the computer's characters say

# Each line fits a small speech bubble, about 32 letters, and is never unkind. The moments are:
# greeting (before the first move), capture (the player took a pile), run (the player had several
# free turns), pleased (it did well itself), beaten (it lost) and thanks (it won or drew).

# A baby rabbit, who is still learning to count.
chatter-gentle =
    { $moment ->
        [greeting]
            { $line ->
                [0] Hello! Will you play with me?
                [1] I like the shiny ones.
               *[2] One, two… what comes next?
            }
        [capture]
            { $line ->
                [0] Wow! Where did they go?
                [1] Ooh, so many!
               *[2] How did you do that?
            }
        [run]
            { $line ->
                [0] Again? Hooray!
                [1] Hop, hop, hop!
               *[2] You are so quick!
            }
        [pleased]
            { $line ->
                [0] Did I do that?
                [1] Look, I got some!
               *[2] Oh! Lucky me!
            }
        [beaten]
            { $line ->
                [0] You did it! Hooray!
                [1] That was fun!
               *[2] You are good at this!
            }
       *[thanks]
            { $line ->
                [0] That was fun! Again?
                [1] Thank you for playing!
               *[2] Can we play one more?
            }
    }

# An eager sprout, who loves a big handful.
chatter-beginner =
    { $moment ->
        [greeting]
            { $line ->
                [0] Let's go, let's go!
                [1] I love a big handful!
               *[2] Ready, steady, sow!
            }
        [capture]
            { $line ->
                [0] Hey, I liked that pile!
                [1] Whoa! I missed that.
               *[2] Oops, there they go!
            }
        [run]
            { $line ->
                [0] Still your turn? Wow!
                [1] Look at you go!
               *[2] Teach me that!
            }
        [pleased]
            { $line ->
                [0] Yay, seeds!
                [1] I'm growing!
               *[2] Ooh, that worked!
            }
        [beaten]
            { $line ->
                [0] Wow, you got me!
                [1] I'll grow, you'll see!
               *[2] What a game!
            }
       *[thanks]
            { $line ->
                [0] Phew! One more?
                [1] That was exciting!
               *[2] Let's play again!
            }
    }

# A studious mouse, who knows the tricks but forgets them.
chatter-apprentice =
    { $moment ->
        [greeting]
            { $line ->
                [0] I have been practising!
                [1] I brought my notes.
               *[2] Now, how did it go again?
            }
        [capture]
            { $line ->
                [0] Oh! I knew that trick.
                [1] Eek! My pile!
               *[2] I must write that down.
            }
        [run]
            { $line ->
                [0] That's in chapter two!
                [1] Such neat counting!
               *[2] Wait, I'm taking notes!
            }
        [pleased]
            { $line ->
                [0] I remembered!
                [1] Just like in the book!
               *[2] Practice pays off!
            }
        [beaten]
            { $line ->
                [0] Back to my books!
                [1] I learnt a lot. Thanks!
               *[2] Top marks for you!
            }
       *[thanks]
            { $line ->
                [0] Thanks for the lesson!
                [1] Shall we study one more?
               *[2] That was good practice!
            }
    }

# A steady, friendly dog.
chatter-classic =
    { $moment ->
        [greeting]
            { $line ->
                [0] Good to see you!
                [1] Pull up a chair.
               *[2] Shall we play?
            }
        [capture]
            { $line ->
                [0] Well fetched!
                [1] Ooh, nice one!
               *[2] I didn't sniff that out.
            }
        [run]
            { $line ->
                [0] You're on a roll!
                [1] Nicely counted!
               *[2] Take your time. I'll sit.
            }
        [pleased]
            { $line ->
                [0] I'll bury these.
                [1] Steady does it.
               *[2] That wags my tail.
            }
        [beaten]
            { $line ->
                [0] Well played, friend!
                [1] You earned that one.
               *[2] I take my hat off to you.
            }
       *[thanks]
            { $line ->
                [0] Good game! Another?
                [1] Thanks for the game!
               *[2] Always a pleasure.
            }
    }

# A sharp, playful fox.
chatter-strong =
    { $moment ->
        [greeting]
            { $line ->
                [0] I like a challenge.
                [1] Keep your eyes open!
               *[2] Let's make it tricky.
            }
        [capture]
            { $line ->
                [0] You outfoxed me!
                [1] Ooh, sly!
               *[2] I walked right into that.
            }
        [run]
            { $line ->
                [0] Quick paws!
                [1] Now that is clever.
               *[2] I see what you did there.
            }
        [pleased]
            { $line ->
                [0] Pounce!
                [1] I had my eye on those.
               *[2] A little trick of mine.
            }
        [beaten]
            { $line ->
                [0] Outfoxed! Well done.
                [1] You were too sharp for me.
               *[2] A clever win!
            }
       *[thanks]
            { $line ->
                [0] A fine chase! Again?
                [1] You kept me on my toes.
               *[2] Come back for another!
            }
    }

# A wise, polite owl, who plans ahead.
chatter-expert =
    { $moment ->
        [greeting]
            { $line ->
                [0] Let us think together.
                [1] A fine hour for a game.
               *[2] I have a plan. Do you?
            }
        [capture]
            { $line ->
                [0] Hoo! Well seen.
                [1] A wise choice.
               *[2] Most instructive.
            }
        [run]
            { $line ->
                [0] Beautifully counted.
                [1] An elegant run.
               *[2] You planned that well.
            }
        [pleased]
            { $line ->
                [0] Patience pays.
                [1] All part of the plan.
               *[2] Just as I hoped.
            }
        [beaten]
            { $line ->
                [0] You saw further than I did.
                [1] I bow to you.
               *[2] A game to remember.
            }
       *[thanks]
            { $line ->
                [0] A thoughtful game. Thank you.
                [1] Each game teaches something.
               *[2] Shall we think again?
            }
    }

# An ancient, serene mountain, who says little.
chatter-master =
    { $moment ->
        [greeting]
            { $line ->
                [0] Welcome, traveller.
                [1] I have time.
               *[2] Every seed counts.
            }
        [capture]
            { $line ->
                [0] A bold step.
                [1] The stones shift.
               *[2] You climb well.
            }
        [run]
            { $line ->
                [0] Like a mountain stream.
                [1] Step by step.
               *[2] You found the path.
            }
        [pleased]
            { $line ->
                [0] Seeds roll downhill.
                [1] Slowly, slowly.
               *[2] The snow settles.
            }
        [beaten]
            { $line ->
                [0] You have reached the top.
                [1] Few stand where you stand.
               *[2] The mountain bows.
            }
       *[thanks]
            { $line ->
                [0] Thank you for the climb.
                [1] I will be here.
               *[2] The path is always open.
            }
    }

## Choosing a game

sheet-title = New game
sheet-change = Change the opponent or the rules
sheet-first-move = First move
sheet-against = Play against
sheet-play-a-friend = Play a friend
sheet-by-link-note = Play a turn, send the link by any chat or mail, and get one back.
sheet-your-name = Your name
sheet-face-to-face = Sit face to face
sheet-allow-hints = Allow hints
sheet-start = Start game
sheet-crowns-note = Win under the standard rules, with no hint or undo, to earn a crown. There is one for moving first, and one for moving second. In Kalah, Master has only the first. A friend's challenge earns none.
sheet-avalanche-note = In avalanche a perfect first turn usually decides the game. Expect the top levels to find one if they start, or if you leave them the chance.
sheet-unbeatable = Master cannot be beaten when it starts.
sheet-abandon = Start a new game?
sheet-abandon-text = Your current game will stop here. It will not count.
sheet-which-board = You can play this board again, or have a new one.
sheet-board-is-ready = The board is already set up for a new game.
sheet-new-board = New board
sheet-game = Game
game-kalah = Kalah
# Under the name that its players use in this language.
game-oware = Oware
sheet-more-options = More options
sheet-starts =
    { $who ->
        [you] You start
       *[other] { $who } starts
    }
# A small badge on the opponent to play next.
sheet-next-opponent = Next
sheet-crowns-standard = Crowns are won only under the standard rules.
sheet-crowns-brief = Win with no hint or undo to earn a crown: one for going first, and one for going second.
sheet-seeds-per-pit = Seeds per pit
sheet-capture = Capturing
sheet-board = Seeds at the start
sheet-head-start = Head start: seeds already in a store
sheet-head-start-for = Who gets it
sheet-abandon-yes = Start a new game
# These three share one row of a phone.
sheet-mode-computer = Computer
sheet-mode-beside = Same device
sheet-mode-by-link = Online
# The seven levels, easiest first. Each is used as a name.
level-gentle = Gentle
level-beginner = Beginner
level-apprentice = Apprentice
level-classic = Classic
level-strong = Strong
level-expert = Expert
level-master = Master
character-gentle = Still learning to count
character-beginner = Loves a big handful, and misses a lot
character-apprentice = Knows the tricks, but often forgets
character-classic = Steady. Looks one move ahead
character-strong = A sharp eye, but can be tricked
character-expert = Plans ahead, and rarely makes a mistake
character-master-proven = Proven unbeatable when it starts
character-master = Thinks deeply. Not proven with these rules
character-master-oware = Thinks very deeply. Very hard to beat
sheet-take-turns = Take turns
crown-first-held = Crown for going first: won
crown-first-missing = Crown for going first: not won yet
crown-second-held = Crown for going second: won
crown-second-missing = Crown for going second: not won yet
new-crown-first = A crown for beating { $level }!
new-crown-second = A crown for beating { $level }, going second!
shortfall-practice = This was practice, so it does not count in Wins.
shortfall-challenge = A challenge earns no crown.
# $needs is a list of the five messages below.
shortfall = To earn a crown, win with { $needs }.
need-standard-rules = the standard rules
need-no-head-start = no head start
need-no-hint = no hint
need-no-warnings = capture warnings off
need-no-undo = no undo
sheet-start-against = Start against { $level }
next-same-challenge = Try the challenge again
next-same-board = Same board
next-level = Next: play { $level }
next-head-start = Next: a { $count }-seed head start
next-no-head-start = Next: no head start
easier-level = Try someone easier: { $level }
easier-head-start = Play with a { $count }-seed head start
easier-give-less = Give a head start of only { $count }
easier-give-none = Try with no head start
sheet-no-head-start = None
# The three choices under sheet-board.
sheet-deal-even = Same in every pit
sheet-deal-random = Shuffled, the same for both players
sheet-deal-fair = Shuffled, with no edge for going first
variant-standard = Standard capture
# The last seed is captured even when the pit across is empty.
variant-empty-capture = Always capture
variant-no-capture = No capture
variant-avalanche = Avalanche

## Challenges

challenge-send = Challenge a friend
challenge-send-answer = Send your score
challenge-answer = I took your challenge: I got { $ours }, and you got { $theirs }.
challenge-ask-to-take = Take the challenge?
challenge-take = Take the challenge
challenge-own = This is your own challenge, as your friend will see it.
challenge-leave = New game
challenge-you = Your game
challenge-challenger = Their game
challenge-won = I beat { $level } { $score }. Can you do better?
challenge-drew = I drew with { $level } { $score }. Can you do better?
challenge-greeting =
    { $count ->
        [one] Your friend got { $count } seed. Can you get more?
       *[other] Your friend got { $count } seeds. Can you get more?
    }
challenge-question =
    { $count ->
        [one] Your friend got { $count } seed against { $level }.
       *[other] Your friend got { $count } seeds against { $level }.
    }
challenge-outcome = Challenge: you { $ours }, friend { $theirs }
challenge-scores = Your friend took your challenge: you { $ours }, your friend { $theirs }.
challenge-to-beat = Challenge: beat { $theirs }
challenge-verdict-greater = You got more than your friend!
challenge-verdict-equal = You matched your friend.
challenge-verdict-less = Your friend got more.
# $whose is challenge-you or challenge-challenger, and $seeds is the message seeds.
challenge-replay = { $whose }: { $seeds }

## Games by link, and links that go wrong

links-link = Link
links-copy = Copy link
links-copied = Link copied.
links-not-copied = The browser would not copy it. Copy the selected text yourself.
links-share = Share
links-share-title = Share a link
links-send = Send
links-send-result = Send the result, so that your friend sees how it ended.
links-rematch = Rematch
links-paste = Paste a friend's link
links-paste-briefly = Paste a link
links-open = Open
links-paste-note = An app on a phone's home screen keeps its own games, and links may open in the browser instead. Copy the link there, and paste it here.
links-how-it-works = Play your turn, then send the link that appears. Your friend answers with a link in the same way. There is no account: the game lives in the links and in this browser.
links-accept = Let's play
links-old-link = That link is from earlier. This is the game as it now stands.
links-own-link = That is the link that you sent. It is your friend's move.
links-ended-otherwise = That link's moves differ from this game's, which is finished and stays as it ended.
links-kept-ours = Your friend has the other version. Your next link lets them choose this one.
links-undone = If you have already sent that turn, send the new one and tell your friend.
links-conflict = Two versions of this game
links-keep-ours = Keep this one
links-deleted = This game was deleted
links-leave-deleted = Leave it deleted
links-whose-side = The link can bring it back. Whose side is yours?
links-not-found = Page not found
links-broken = This link does not work
links-unharmed = Your game and your record are as you left them.
links-back-to-game = Back to your game
links-unsent-ask = Have you sent the result?
links-unsent-text = Without it, this game stays unfinished for your friend. You can also send it later, from the history.
links-unsent-yes = Start the rematch
side-first = I moved first
side-second = I moved second
side-first-named = I am { $name }, who moved first
side-second-named = I am { $name }, who moved second
links-send-invitation = Send the invitation. Your friend moves first.
links-send-turn = Send your turn. Your friend sends a link back.
waiting-unnamed = Your move with a friend
waiting-named = Your move with { $name }
waiting-for = Waiting for { $name }
waiting-more = +{ $count } more
invited = A friend invites you to Mancala
invited-by = { $name } invites you to Mancala
terms-hints = { $rules }. Hints are allowed.
terms-no-hints = { $rules }. No hints.
terms-you-start = You move first.
terms-friend-starts = You move second.
version-here =
    { $count ->
        [one] Here: { $count } move
       *[other] Here: { $count } moves
    }
version-cause = The link and this browser disagree from move { $number }, probably because a move was undone after it was sent. Which should go on?
version-in-link =
    { $count ->
        [one] In the link: { $count } move
       *[other] In the link: { $count } moves
    }
version-take = Use the link's
links-ignored = This part of the link was not understood, and was left out: { $parameters }
links-no-such-page = There is no page called “{ $page }”.
link-too-long = It is longer than { $count } characters.
link-cut-off = The link is cut off. Ask your friend to send all of it again.
link-changed = The link was changed after it was made. Ask your friend to send it again.
link-not-a-number = In the link, “{ $field }” must be a number.
link-no-such-day = The calendar has no such day.
link-head-start = A head start is 2, 4 or 6 seeds.
link-no-fair-board = A fair board needs 4 seeds, standard capture and no head start.
link-never-played = The game in this link does not follow the rules. Ask your friend to send it again.
cannot-be-read = That cannot be read: { $cause }.
links-loaded-moves =
    { $count ->
        [one] Loaded a game of { $count } move.
       *[other] Loaded a game of { $count } moves.
    }
paste-nor-a-game = Nor is it a game: { $cause }.
paste-empty = There is nothing in the box yet.
paste-no-numbers = That is not a board, a list of moves or a Mancala link.
paste-no-link = That is not a Mancala link. Copy the whole address.
paste-no-game = That link holds no game.
paste-board-or-moves = Those numbers could be a board or a list of moves. Write moves without spaces, or a board as <6,0,0,…>.
paste-friends-link = That is the link that your friend sent. The board already shows it.
paste-this-page = That is the link to this page.

## Live games

live-sheet-note = Send your friend one link, and see each other's moves as you play.
live-get-link = Get the link
live-invite = Invite your friend
live-invite-note = Send this link. Whoever opens it is at the board with you.
# These two go in front of a link, in a message to a friend.
live-invitation = Play Mancala with me! Open this link, and we can start:
live-our-game = Here is our game of Mancala:
live-has-joined = { $name } has joined.
live-game-link = The link for your friend
live-game-link-note = If your friend does not see your last turn, this link has it.
live-scan = In the same room? They can scan this.
live-qr-code = The link as a QR code
live-privacy = Anyone with this link can join. Your game is encrypted. The server that carries it sees your internet address and when you play, but no names or moves.
live-show-link = Show the link
live-change-name = Your name and face
live-save-name = Done
live-change-seat = Wrong player? Choose again
live-who = Which player are you?
live-who-text = This game already has two players.
live-i-am = I am { $name }
live-i-am-host = I sent the invitation
live-i-am-guest = I was invited
live-watch = Just watch
live-join = Join the game
live-i-play = I am one of the players
live-moved-elsewhere = Your side moved in another browser.
live-resign = Resign
live-same-board = Rematch, same board
live-accept = Accept the rematch
live-withdraw = Cancel the request
live-decline = No, thanks
live-resign-ask = Resign this game?
live-resign-text = Your friend wins, and you can ask for a rematch.
live-status-connecting = Connecting…
live-status-reconnecting = Reconnecting…
live-status-sending = Sending…
live-status-sent = Sent
live-status-seen = Seen
live-status-not-sent = Not sent
live-status-not-seen = Not seen
live-status-watching = Watching
live-active = { $name } was active { $time }
live-active-now = { $name } was active just now
live-not-sent = Not sent yet. Wait, or send this link.
live-not-seen = { $name } has not seen this yet. Send this link.
live-daily-limit = No more live moves today. Send this link.
live-reconnecting-link = Reconnecting. Wait, or send this link.
live-reconnecting = Reconnecting. Your game is safe.
live-waiting = Waiting for your friend.
# The $name of the next two, for a friend who gave none.
live-your-friend = Your friend
live-offer = { $name } wants a rematch.
live-offer-same = { $name } wants a rematch on the same board.
live-withdrawn = { $name } no longer wants a rematch.
live-declined = { $name } said no to a rematch.
live-asked = { $name } has been asked for a rematch.
live-accepted = { $name } accepted the rematch.
live-score = Games won: { $first } { $ours }, { $last } { $theirs }

## Boards and moves that cannot be read

# Each of these is the $cause of another message, after a colon. South is the near side, and North the far.
bad-choice = “{ $found }” is not one of these: { $choices }
bad-variant = avalanche has no captures, so it cannot be played with a capture rule
bad-kalah-only = capture and sowing can be chosen only in Kalah
bad-count = number { $place } of the position: “{ $found }” is not a count of seeds from 0 to 72
bad-length = a position has 15 numbers (6, the two stores, twelve pits), or without angle brackets 14 (each row, then its store) or the 12 pits alone, but this has { $count }
bad-size = a position starts with 6, the number of pits a side, but this starts with { $found }
bad-total = the position has { $count } seeds, and the most allowed is 72
bad-pit = move { $number }: “{ $found }” is not a pit from 1 to 6
bad-empty-pit = move { $number }: pit { $pit } is empty
bad-must-feed = move { $number }: pit { $pit } does not reach the other row, which is empty and must be fed
bad-game-over = move { $number }: the game is already over
bad-number = move { $number }: with North's pits numbered 8 to 13, { $found } is not the mover's pit
bad-letter = move { $number }: with South's pits lettered A to F and North's G to L, “{ $found }” is not the mover's pit
bad-ambiguous = move { $number }: this can be read in two ways. Write { $digits } if each digit is a move, or { $numbers } if North's pits are numbered 8 to 13

## The record

record-title = Your record
# The names of two counters, which other messages use too. Best is the highest that Wins has been.
record-wins = Wins
record-best = Best
record-recent = Recent games
record-no-games = No games played yet.
# In its place, when all the finished games were with friends or were practice.
record-none-counted = No games against the computer yet.
record-stays-here = Your record stays in this browser.
record-restart = Restart Wins
record-restart-ask = Restart Wins from zero?
record-restart-text = Best and your history stay as they are.
record-reading = Reading your games…
record-empty = Every game that you finish will be kept here, ready to replay and review.
record-under-way = Games with friends, under way
record-finished = Finished games
record-against-computer = Against the computer
record-games-apart = Against the computer: { $counted }. With friends or as practice: { $others }.
record-show-more = Show more
record-opponent = Opponent
record-result = Result
record-rules = Rules
record-any = Any
record-win-rate = Win rate
record-streak = Wins in a row
record-daily-streak = Puzzle streak
record-crowns = Crowns
record-longest-streak = Most in a row
record-delete = Delete this game
record-delete-ask = Delete this game?
record-delete-yes = Delete the game
record-crowned = Earned a crown
record-form = Your accuracy
record-form-note = It is worked out after each game against the computer.
record-grading = Working out your accuracy…
record-delete-win = It will be gone for good, and will not count in Wins. Best and your crowns stay.
record-delete-live = Your friend is not told, and will be left waiting. You could resign instead.
record-delete-other = It will be gone from this browser for good.
percent = { $percent }%
accuracy = Accuracy { $percent }%
# Beside a large percentage, under record-form.
accuracy-lately = Lately you play like { $level }.
accuracy-up = That is up from { $percent }%.
accuracy-down = That is down from { $percent }%.
accuracy-trend =
    { $count ->
        [one] Your accuracy over { $count } game, oldest first
       *[other] Your accuracy over { $count } games, oldest first
    }
record-practise = Practise your mistakes ({ $count })
record-outcomes-win = Wins
record-outcomes-draw = Draws
record-outcomes-loss = Losses
record-total-win = Won
record-total-draw = Drawn
record-total-loss = Lost
record-against-friend = Friends
record-against-practice = Practice
record-rule-set-standard = Standard
record-rule-set-house = House rules
record-not-played = Not played yet
record-won-share = Won { $won } of { $count }
against-two = { $first } and { $last }
against-live = { $name } (live)
against-by-link = { $name } (by link)
row-win = Win, { $score } against { $against }
row-draw = Draw, { $score } against { $against }
row-loss = Loss, { $score } against { $against }
row-invitation = Invitation, not opened yet
row-your-move = Your move · { $against }
row-waiting = Waiting for a reply · { $against }
row-watching = Watching · { $against }
row-skipped = Skipped to the end at { $score }
row-hint = Hint used
row-warnings = Capture warnings on
row-undo = Undo used
row-starter =
    { $who ->
        [you] You started
       *[other] { $who } started
    }

## Backups

backup-title = Backup
backup-note = Your record stays in this browser, and a browser may clear it after a time without a visit. A backup keeps it safe, with your puzzles and games under way, and moves it to another device. Loading one joins its record to this one.
backup-save = Save a backup
backup-load = Load a backup
backup-loading = Loading the backup…
backup-load-stopped = The record was erased, so the backup was not loaded.
backup-not-saved = The browser would not save the file.
backup-not-read = Nothing was loaded: the browser could not read the file.
backup-erase = Erase the record
backup-erase-ask = Erase your whole record?
backup-erase-text = Every finished game, every game by link, Wins, Best, your crowns, your puzzles and the course will be gone from this browser for good, unless you have saved a backup.
backup-discard = Delete unreadable data
backup-discard-ask = Delete the unreadable data?
backup-discard-text = It is damaged, or from a newer version that could still read it. The rest of your record stays.
backup-cannot-save = This browser cannot save: its storage is full or denied. You can play on. New games are saved as soon as there is room, and are gone if you close the tab first.
storage-newer =
    { $count ->
        [one] Could not read { $count } saved item, from a newer version of Mancala. Nothing was deleted.
       *[other] Could not read { $count } saved items, from a newer version of Mancala. Nothing was deleted.
    }
storage-damaged =
    { $count ->
        [one] Could not read { $count } saved item: the data is damaged. Nothing was deleted.
       *[other] Could not read { $count } saved items: the data is damaged. Nothing was deleted.
    }
# Each unreadable- and file- message is the $cause of file-refused or restored-refused. "It" is the file, or one game in it.
unreadable-newer = it was saved by a newer version of Mancala (format { $format })
unreadable-cut-off = it is cut off at line { $line }
unreadable-garbled = its text is damaged at line { $line }
unreadable-incomplete = a part of it is missing
unreadable-score = its score is not two numbers
unreadable-field = what it gives as “{ $field }” makes no sense
unreadable-wrong-score = its score is not the one that its moves give
unreadable-unfinished = it is not finished
unreadable-date = its date is missing or impossible
file-too-large = the file is larger than { $megabytes } MB, which no backup is
file-empty = the file is empty
file-foreign = the file is not a Mancala backup. Choose the file that ends in .json, and unpack it first if it is in a zip
file-text-in-front = the file has other text in front of the backup, starting with “{ $text }”. Remove everything before the first {"{"} and after the last {"}"}
file-list-too-long = the file lists more than { $count } entries under “{ $list }”, which no backup does
file-refused = Nothing was loaded: { $cause }. Your record is unchanged.
restored-wins-rose = Wins went from { $before } to { $after }.
restored-wins-same = Wins stays at { $after }.
restored-wins-fell = Wins went from { $before } to { $after }, because it was restarted in the backup.
restored-best-same = Best stays at { $after }.
restored-best-changed = Best went from { $before } to { $after }.
restored-games =
    { $count ->
        [one] Added { $count } game.
       *[other] Added { $count } games.
    }
restored-crowns =
    { $count ->
        [one] Added { $count } crown.
       *[other] Added { $count } crowns.
    }
restored-current = The game on your board was finished in the backup, so it is finished here too.
restored-under-way =
    { $count ->
        [one] Added { $count } game under way.
       *[other] Added { $count } games under way.
    }
restored-puzzles =
    { $count ->
        [one] Added { $count } solved puzzle.
       *[other] Added { $count } solved puzzles.
    }
restored-course = Added its steps of the course.
restored-dailies = Added its daily puzzles.
restored-settings = Took its settings, except those that you chose here.
restored-known =
    { $count ->
        [one] Skipped { $count } game already in your record.
       *[other] Skipped { $count } games already in your record.
    }
restored-left-out =
    { $count ->
        [one] Left out { $count } game under way, which would replace one here.
       *[other] Left out { $count } games under way, which would replace one here.
    }
restored-bad-under-way =
    { $count ->
        [one] Could not read { $count } game under way.
       *[other] Could not read { $count } games under way.
    }
restored-bad-puzzles = Solved puzzles that could not be read: { $count }.
restored-no-room =
    { $count ->
        [one] Could not store { $count } game, the oldest, up to { $date }: this browser's storage is full or denied. Keep the file.
       *[other] Could not store { $count } games, the oldest, up to { $date }: this browser's storage is full or denied. Keep the file.
    }
restored-refused = Refused game { $number }: { $cause }.
restored-refused-more = Refused { $count } more.
restored-damaged-text = Some of the file's letters were damaged. A name may show � for them.

## The rules

rules-standard = Standard rules
rules-title = How to play
rules-full-rules = Full rules
rules-shown-for = Rules shown
rules-tips = Tips for winning
rules-tips-lead = Each tip comes with a position that proves it. Play the marked pit, or try another and see.
rules-first-seat = The opening, moving first
rules-second-seat = The opening, moving second
rules-six-seeds = The opening with six seeds a pit
rules-practice-note = This is practice, and does not count as a win.
rules-more = Good to know
rules-questions = Questions
rules-seeds =
    { $count ->
        [one] { $count } seed a pit
       *[other] { $count } seeds a pit
    }
rules-random = Random board
rules-fair = Fair board
rules-head-start =
    { $who ->
        [you] Head start of { $count } for you
       *[other] Head start of { $count } for { $who }
    }
rules-practice = Practice
rules-capture-standard = Capture only if the pit across has seeds
rules-capture-empty = Capture even if the pit across is empty
rules-capture-none = Never capture
rules-landing-standard = If your last seed lands in an empty pit of yours, and the pit across has seeds, store them all. With nothing across, the seed stays.
rules-landing-empty-capture = If your last seed lands in an empty pit of yours, store it with any seeds from the pit across. It is stored even with nothing across.
rules-landing-no-capture = Nothing is ever captured: a seed stays where it lands.
rules-landing-avalanche = If your last seed lands among others, in either row, lift them all and sow on, until it lands in your store or an empty pit. Nothing is captured.
rules-landing-oware = If your last seed makes 2 or 3 in their row, capture that pit, and the twos and threes just before it.
yours-upright = The left column and the store at the bottom are yours.
yours-across = The near row and the store on the right are yours.
start-head-start = { rules-head-start }.
start-fair = This is a fair board. It is uneven on purpose, so that moving first is no advantage.
start-random = This is a random board. Both sides start with the same pits.
start-own = This game starts from a custom board.
start-even =
    { $count ->
        [one] Each side has six pits of { $count } seed.
       *[other] Each side has six pits of { $count } seeds.
    }
brief-sowing = Pick a pit to sow its seeds anticlockwise, one in each hole. Skip your opponent's store.
brief-free-turn = If your last seed lands in your store, move again.
brief-ending = When either side's pits are empty, each side stores what is left in its own. The fuller store wins.
brief-oware-sowing = Pick a pit to sow its seeds anticlockwise, one in each pit. Skip both stores, and the pit that you started from.
brief-oware-feeding = Never leave them with nothing: a move that would take their whole row captures nothing, and an empty row must be fed.
brief-oware-ending = 25 seeds win. The game also ends if an empty row cannot be fed, or the same board comes twice. Each side then keeps its own row.
rules-aim = Gather more seeds in your store than your opponent does.
rules-oware-aim = Capture 25 of the 48 seeds. The stores only hold what is captured.
lesson-step = Step { $step } of { $steps }
about-winning = Winning
about-winning-text = The fuller store wins, and equal stores draw. Passing half the seeds settles it. You can play on, or skip to the end.
about-controls = Controls
about-controls-text = Pits that you can play are lit. Press one to sow it. To see where its seeds would go, point at it, or hold your finger on it.
about-house-rules = Other ways to play
about-house-rules-text = Press your opponent above the board. There you can choose Avalanche or Oware. Under More options you can choose who goes first, a head start, 3 to 6 seeds a pit, the capture rule, and shuffled seeds.
about-origin = Where it comes from
about-origin-text = Mancala is an Arabic word for a whole family of sowing games, among the oldest board games still played. Its members, such as Oware and Bao, are at home across Africa, the Middle East and Asia. This one is Kalah, devised by William Julius Champion Jr. in the United States in the middle of the 20th century. It is the game that most North Americans mean by Mancala.
about-keys = Keys
about-keys-text = Press a pit's number, 1 to 6. Or reach it with Tab, and press Enter or Space. The ? key lists all the keys.
about-strength = How strong is the computer?
about-strength-text = There are seven levels, and each beats the one below most of the time. A small child can beat Gentle. Classic looks one move ahead. Under the standard rules, with four seeds a pit, Master cannot be beaten when it starts, because it plays only moves that are proven to keep the win. When you start, near-perfect play beats it, but it keeps any draw or win that you give it.
about-no-capture = Why did my last seed capture nothing?
about-no-capture-text = A standard capture needs three things: the pit is one of yours, it was empty, and the pit across has seeds. All are judged after the sowing, so a pit that got a seed earlier in the same lap is no longer empty.
about-leftovers = Do seeds left on the board count?
about-leftovers-text = Yes. When the game ends, they go to the owner of the pits that they are in.
about-empty-side = In avalanche, what if a side is emptied in mid-move?
about-empty-side-text = The sowing goes on. An empty side ends the game only once the sowing has stopped. Other programs differ on this.
about-oware-winning-text = The game ends when a store has 25 seeds, when an empty row cannot be fed, or when the same board comes twice. Each side then adds its own row to its store. The fuller store wins, and 24 each is a draw.
about-oware-origin-text = Oware comes from West Africa, where it is the national game of Ghana, and it is played across the Caribbean too. It has many names, such as awalé, awari and warri. These are the abapa rules, which tournaments use.
about-oware-strength-text = There are seven levels, and each beats the one below most of the time. A small child can beat Gentle. Classic looks one move ahead. Master is very strong, but nobody has solved Oware under these rules, so it is not proven unbeatable.
about-oware-no-capture-text = A capture needs the last seed to land in their row, and to make exactly 2 or 3 there. Your own row never counts. And if the capture would take every seed that they have, it takes nothing.
about-oware-versions = Why does a game end differently elsewhere?
about-oware-versions-text = Clubs and programs differ on the ending. Here a game stops the first time that a board comes again with the same side to move. However it ends, each side keeps its own row. Some stop later, or leave those seeds uncounted.
opening-wins = Wins by { $count }
opening-loses = Loses by { $count }
opening-title = What each first move is worth
opening-lead = These results are proven. They hold under the standard rules, if both sides play their best from then on.

## The rules on a board, and the first lesson

# A title, the text to read first, and the moral, which is said once the moves are played.
rule-sowing = Sowing
rule-sowing-text = Pick one of your pits that has seeds. Lift them all, and drop one in each hole that follows, anticlockwise.
rule-sowing-moral = One seed in pit 6, one in your store, and two in the other row.
rule-stores = The stores
rule-stores-text = Your own store gets a seed as you pass it. Your opponent's store is skipped. Thirteen seeds or more go right round, into the pit that they came from too.
rule-stores-moral = The seeds skipped your opponent's store and went on into your row.
rule-free-turn = A free turn
rule-free-turn-text = If your last seed lands in your store, you move again.
rule-free-turn-moral = Four seeds, four steps from the store: it is still your move.
rule-capture = A capture
rule-capture-text = If your last seed lands in an empty pit of yours, and the pit across has seeds, they all go to your store with it. With nothing across, the seed stays.
rule-capture-moral = Your seed and the seven across from it are yours.
rule-empty-capture = Always capture
rule-empty-capture-text = If your last seed lands in an empty pit of yours, it goes to your store with any seeds in the pit across. It goes there even with nothing across.
rule-empty-capture-moral = The pit across was empty, and your seed is stored all the same.
rule-no-capture = No captures
rule-no-capture-text = Nothing is ever captured. A last seed that lands in an empty pit stays there.
rule-no-capture-moral = Your seed stays, and so do the seven across from it.
rule-relay = Avalanche
rule-relay-text = If your last seed lands among other seeds, in either row, lift them all and sow on. You stop in your store or in an empty pit. Nothing is ever captured.
rule-relay-moral = You landed in pit 3, lifted its three seeds, and stopped in the empty pit 6.
rule-ending = The end
rule-ending-text = The game ends when a move leaves either row empty, whoever is to move. Each side stores what is left in its own row.
rule-ending-moral = Your row is empty, so your opponent sweeps up theirs. The fuller store wins.
rule-relay-ending = Not over until it stops
rule-relay-ending-text = An empty row ends the game only once the sowing has stopped. Programs differ on this.
rule-relay-ending-moral = Your row was empty for a moment, but the sowing came back to it. The game goes on.
rule-oware-sowing-text = Pick one of your pits that has seeds. Lift them all, and drop one in each pit that follows, anticlockwise. No seed goes into a store, and there are no free turns.
rule-oware-sowing-moral = One seed in pit 6, and three in the other row.
rule-oware-capture-text = If your last seed lands in their row and makes 2 or 3 there, that pit goes to your store.
rule-oware-capture-moral = Their two seeds and your last one made three.
rule-oware-chain = A chain
rule-oware-chain-text = After a capture, look at the pit just before it. If that holds 2 or 3, take it too. Go on backwards until a pit holds another number, or their row ends.
rule-oware-chain-moral = The chain stopped at the pit with five seeds.
rule-oware-lap = Going right round
rule-oware-lap-text = Twelve seeds or more go all the way round the board. Skip the pit that they came from, every time.
rule-oware-lap-moral = Pit 3 stays empty.
rule-grand-slam = A grand slam
rule-grand-slam-text = A move that would capture every seed in their row is a grand slam. You may play it, but it captures nothing.
rule-grand-slam-moral = They still have seeds to play with.
rule-feeding = Feeding
rule-feeding-text = If their row is empty, you must play a pit that reaches it. If none does, the game ends and you keep your row.
rule-feeding-moral = Only pit 5 could reach their row.
rule-oware-ending-text = The game ends as soon as a store holds 25 seeds. Each side then adds what is left in its own row.
rule-oware-ending-moral = You reached 25, so you win.
rule-repetition = Going in circles
rule-repetition-text = The last few seeds can chase each other for ever. So the game ends when the same board comes a second time, with the same side to move. These two seeds have already gone nearly once round.
rule-repetition-moral = That is one seed each.
lesson-stores = Skip their store
lesson-stores-done = Only yours gets a seed.
lesson-free-turn = End in your store
lesson-free-turn-done = Two moves in a row!
lesson-capture = End in an empty pit
lesson-capture-done = You take the pile!
lesson-ending = Empty your row
lesson-ending-done = They keep their row, but you have more. You win!
# The player's store is ringed on the board, and has the label lesson-your-store.
lesson-goal = Get the most seeds into your store to win.
lesson-your-store = Your store
lesson-sowing = Tap the glowing pit
lesson-sowing-done = The seeds drop one by one.
lesson-again = You go again!
lesson-oware-goal = Capture 25 seeds to win.
lesson-oware-sowing-done = One seed in each pit, and none in a store.
lesson-oware-capture = Make 2 or 3 in their row
lesson-oware-capture-done = Your last seed takes the pit!
lesson-oware-chain = Take several side by side
lesson-oware-chain-done = You take the whole chain!
lesson-feeding = Their row is empty. Feed it
lesson-feeding-done = You must always give them a move.
lesson-oware-ending = Reach 25
lesson-oware-ending-done = Each side keeps its row. You win!

## The ideas

# The names of the ideas: short, and easy for a child to remember.
idea-count-to-the-store = Count to the store
idea-nearest-first = Nearest first
idea-spoil-their-free-turn = Spoil their free turn
idea-take-the-pile = Take the pile
idea-guard-the-pile = Guard the pile
idea-go-round = Go round
idea-keep-seeds-at-home = Keep seeds at home
idea-starve-them = Starve them
idea-go-out-ahead = Go out ahead
idea-ride-the-relay = Ride the relay
idea-block-their-relay = Block their relay
idea-take-two-or-three = Take two or three
idea-take-a-chain = Take a chain
idea-guard-ones-and-twos = Guard your ones and twos
idea-take-aim = Take aim
idea-build-a-big-pit = Build a big pit
idea-keep-moves-in-hand = Keep moves in hand
habit-count-to-the-store = Before each move, look for a pit that ends in your store.
habit-nearest-first = With several free turns, begin with the one nearest your store.
habit-spoil-their-free-turn = Count their pits too. One seed can spoil a free turn.
habit-take-the-pile = Look at your empty pits first. Can any move end in one?
habit-guard-the-pile = Check each pile of yours that faces an empty pit. Can they reach it?
habit-go-round = Count a big pile all the way round. It may come back to an empty pit.
habit-keep-seeds-at-home = Seeds that you sow past your store may never come back.
habit-starve-them = When their row is nearly empty, give it nothing.
habit-go-out-ahead = Near the end, count who would win if your row were empty.
habit-ride-the-relay = Follow each pit's lifts to see which one ends in your store.
habit-block-their-relay = Before you end your turn, look for a long relay of theirs.
habit-take-two-or-three = Find their pits of one or two. Does any move of yours end there?
habit-take-a-chain = When their ones and twos lie side by side, end on the farthest one.
habit-guard-ones-and-twos = Before each move, check which of your ones and twos they could reach.
habit-take-aim = With nothing to capture, look for a move that threatens to.
habit-build-a-big-pit = Let one pit grow. It can go round and capture their empty pits.
habit-keep-moves-in-hand = Play small moves in your own row, and let them run out first.
habit-next = Work on this next: { $idea }
habit-lately =
    { $count ->
        [0] In your latest games you did not miss it once.
        [one] In your latest games you missed it once.
       *[other] In your latest games you missed it { $count } times.
    }
habit-before =
    { $count ->
        [0] Before that you did not miss it.
        [one] Before that it was once.
       *[other] Before that it was { $count } times.
    }
habit-too-soon = Play a few more to see it change.
habit-better = Getting better!
habit-worse = Not better yet.
habit-same = No change yet.

## Tips and openings

tip-count-first-text = Count the steps from each pit to your store. A pit with just that many seeds gives you a free turn. Look for one before anything else.
tip-count-first-moral = The last seed landed in your store, so you go again. No other move wins here.
tip-nearest-first-text = With several free turns, begin with the one nearest your store. A farther one would drop a seed into the nearer pits, and spoil them.
tip-nearest-first-moral = Free turn after free turn! Starting anywhere else throws the win away.
tip-spoil-their-free-turn-text = Count their pits too. If one is ready to end in their store, drop a seed into it. Then it goes too far.
tip-spoil-their-free-turn-moral = Their pit now holds a seed too many. No other move wins here.
tip-empty-pits-text = Your empty pits are traps. Find one with a pile across from it. Then look for a move that ends there.
tip-empty-pits-moral = They left a pile facing your empty pit. No other move wins here.
tip-big-pile-text = Their empty pits are traps too, and a big pile makes a target. Move it if they can reach the pit across. Sowing it feeds their row, so weigh that gift against what it saves.
tip-big-pile-moral = That gave some seeds away, but the whole pile was about to go. Every other move loses.
tip-go-round-text = A big pile can go round the board and come back to an empty pit of yours. On the way it drops a seed across from that pit, so there is always something to take.
tip-go-round-moral = Thirteen seeds always end in the pit that they left. No other move wins here.
tip-keep-seeds-at-home-text = Seeds in your row at the end are yours. So make small moves that stay on your side, and leave a pile alone while it is safe.
tip-keep-seeds-at-home-moral = Your pile stays at home, and they must move. No other move wins here.
tip-count-the-ending-text = When their row is nearly empty, give it nothing. They must play their last seeds, and you sweep up all of yours. That can be worth more than a seed in the store.
tip-count-the-ending-moral = Now they must empty their row, and you sweep up yours to win. Pit 6 would have lost.
tip-go-out-ahead-text = Emptying your row hands them all of theirs, so count first. If you would still have more, end the game before they can catch up.
tip-go-out-ahead-moral = They sweep up their row, but it is not enough. Any other start loses.
tip-ride-the-relay-text = In avalanche, a last seed that lands among others lifts them and goes on. Follow the lifts of each pit. Choose one that stops in your store.
tip-ride-the-relay-moral = The relay came home, so you go again. No other move wins here.
tip-block-their-relay-text = In avalanche, one long turn can win the game. Before you end yours, look for a relay of theirs that stops in their store. A single seed can break it.
tip-block-their-relay-moral = Their relay no longer comes home. No other move wins here.
tip-take-two-or-three-text = A pit of one or two in their row is a target. Count each of your pits, and see whether it ends on one.
tip-take-two-or-three-moral = You needed those three seeds. No other move wins here.
tip-take-a-chain-text = Ones and twos that lie side by side fall together. End on the farthest of them, and take them all.
tip-take-a-chain-moral = The whole chain was needed. No other move wins here.
tip-guard-ones-and-twos-text = Your own ones and twos are their targets. Move a target away, fill it up to three, or add a seed to the pit that aims at it.
tip-guard-ones-and-twos-moral = Now they have nothing to capture. No other move wins here.
tip-take-aim-text = When there is nothing to capture, set something up. Add a seed to a pit so that it reaches a target, or drop a seed where your pits already reach.
tip-take-aim-moral = Pit 5 aims at that seed, and pit 4 aims at the pit that it can run to. No other move wins here.
tip-build-a-big-pit-text = Let one pit grow to twelve or more. Its first lap puts a seed in each of their empty pits, and its second makes them twos.
tip-build-a-big-pit-moral = Four empty pits became a chain of eight seeds, and that is enough to win.
tip-keep-moves-in-hand-text = Late in the game, whoever runs out of small moves must give seeds away. Make the move that leaves you the most of them.
tip-keep-moves-in-hand-moral = Moving the seed in front first leaves room for the rest. No other move wins here.
tip-open-with-three = Open with pit 3
tip-open-with-three-text = Pit 3 gives a free turn at once. Follow it with pit 6, and with best play on both sides you win by 8. No other opening does as well.
tip-open-with-three-moral = Two seeds stored, and two empty pits ready to capture with.
tip-first-turn = Your first turn: 3, then 6
tip-first-turn-text = Take the free turn, then empty pit 6. Your pit 2 now ends there, and threatens to capture the five seeds across.
tip-first-turn-moral = With best play, you win by 8.
tip-after-best-reply = If they answer 2, then 1
tip-after-best-reply-text = That is the best reply: it moves the pile that you threatened. Sow pit 4, which stores a seed and puts one in pit 6 for a free turn later.
tip-after-best-reply-moral = With best play, you still win by 8.
tip-after-loose-reply = If they leave the pile
tip-after-loose-reply-text = Here they answered 2, then 5. Your pit 2 now holds five seeds, for a free turn. Take another from pit 6, then capture with pit 1.
tip-after-loose-reply-moral = Eight seeds in one turn. With best play, you win by 12.
tip-against-three-six = Against 3, then 6
tip-against-three-six-text = This is the strongest start, and it threatens your pit 1. Take the free turn from pit 2, then move the pile out of pit 1.
tip-against-three-six-moral = Nothing does better, so wait for a slip: perfect play beats you by 8.
tip-against-three-four = Against 3, then 4
tip-against-three-four-text = You have two free turns. Take pit 3 first, as it is nearer your store, then pit 2. Finish by emptying pit 6.
tip-against-three-four-moral = Three seeds stored. It is close: perfect play beats you by 2.
tip-against-six = Against 6
tip-against-six-text = Your pit 2 now holds five seeds, so the free turn is there and not in pit 3. Follow it with pit 5.
tip-against-six-moral = Nothing does better. Perfect play beats you by 4.
tip-against-four = Against 4
tip-against-four-text = They passed up their free turn. Take yours from pit 3, then sow pit 5.
tip-against-four-moral = The edge is now yours. With best play, you win by 2.
tip-six-seeds-first = Moving first: 1, then 3
tip-six-seeds-first-text = With six seeds, whoever starts can win by 4. Take the free turn in pit 1. Then sow pit 3, and not 4, 5 or 6, which throw the win away.
tip-six-seeds-first-moral = With best play, you win by 4.
tip-six-seeds-second = Against 1, then 3
tip-six-seeds-second-text = With six seeds, no start is stronger. Answer with pit 4, which keeps the game as close as it can be.
tip-six-seeds-second-moral = Wait for a slip: perfect play beats you by 4.

## Review, analysis, the solver and puzzles

# Two tabs: the move that was played, and a better one.
study-played = Played
study-better = Better
study-graph = Who was winning with best play, move by move
study-graph-title = Who should have won, move by move
# A button that shows the figures behind a remark.
study-numbers = Show scores
study-ideas = Ideas
study-off-the-line = Press Reset, then try the marked pit.
study-skipped = The game was decided, and this move was skipped. It is not judged.
study-skipped-move = Skipped
study-next-moment = Next
study-show-me = Show me
study-try-it = Try it yourself
study-analyse = Analyse from here
study-replay-note = Step through the moves, or have every one of them judged.
study-unfinished = An unfinished game
study-show-answer = Show the answer
study-play-on = Play from here
study-back-to-review = Back to the review
study-play-easiest = Play!
study-skip = Skip
study-nothing-due = Nothing to practise today. Mistakes from your games against the computer come here. One that you miss or skip comes back on another day.
study-analysing = Analysing…
study-game-over = The game is over.
study-copy-board = Copy a board
study-paste = Paste
study-paste-label = Paste a position, moves or a link
study-paste-note = A board can be drawn on several lines, or be 14 numbers: your pits 1 to 6, your store, then your opponent's pits and store. Moves are one digit or letter each, from the usual start.
study-load = Load
study-solve = Solve
study-undo-edit = Undo the edit
study-undo-typing = Undo
study-to-move = To move
study-steps = Steps
study-play-computer = Play the computer
study-new-board = New board
edit-help-pit = Type each count. For 10 or more, tap that pit first.
edit-help-next = Type the count, then press { edit-next }.
# The board being typed has $count seeds, and the last one of that game had $expected.
edit-total-differs = { seeds }, not { $expected }
# These two are keys of the keypad, about seven letters wide. The first ends a count.
edit-next = Next
edit-erase = Erase
edit-keypad = Keypad
study-fetching = Fetching the puzzles…
study-not-fetched = The puzzles could not be fetched. Check your connection.
study-no-puzzle = Puzzle not found
study-no-puzzle-text = The game in this link is already over.
study-own-position = Puzzle
study-packs = Puzzle packs
study-solved = Solved!
study-solved-label = Solved
study-shown = That is the solution.
study-show-solution = Show the solution
study-next-puzzle = Next puzzle
study-again = Solve it again
diagram-try = Try pit { $pit }.
diagram-next = Now pit { $pit }.
margin-proven = Proven margin { $margin }
margin-estimated = Estimated margin { $margin }
move-title =
    { $who ->
        [you] Move { $number }: You played pit { $pit }
       *[other] Move { $number }: { $who } played pit { $pit }
    }
move-skipped = Move { $number }: skipped
pit = Pit { $pit }
line-after = After pit { $pit }
line-best = Pit { $pit }, then best play
line-likely = Pit { $pit }, then likely play
retry-title = Move { $number } again
retry-task = The game went on with pit { $pit }. Find a better move.
# These count mistakes.
practice-mended = You put { $count } right.
practice-coming-back = { $count } will come back tomorrow.
practice-done = That is all for today.
practice-left = { $count } to go
practice-right-first-time = Right first time, so this one is done.
practice-comes-back = That was not your first try, so this one comes back tomorrow.
plan-step = Step { $number }: pit { $pit }
edit-empty-row = Each side needs a seed in its pits, or the game is already over.
edit-oware-over = That game is over: a store has enough seeds to win, or the mover has no move.
edit-too-many-seeds = Too many seeds: that board has { $count }, and the most allowed is { $most }.
edit-swollen-store = Is { $count } right? After a store under 10, press { edit-next }.
edit-wrong-length =
    { $count ->
        [one] That is { $count } number, and a board needs 14, or 12 without the stores.
       *[other] That is { $count } numbers, and a board needs 14, or 12 without the stores.
    }
edit-not-a-digit = “{ $key }” is not part of a count.
edit-past-the-end = That is one count too many: the board ends here.
read-stores-last = Read with each store after its row.
read-stores-first = Read with each store before its row.
read-pits-alone = Read with your pits on the first line.
read-drawn = Read as drawn, with your pits at the bottom.
reread-stores-first = Put the stores first
reread-stores-last = Put the stores last
reread-pits-alone = Mine are on the first line
reread-drawn = Read it as drawn
# These two stand between an idea's name and the sentence about it.
note-after-idea = :{" "}
note-after-guess = , probably:{" "}
solver-lead = Copy the board from your chat game, and get the best turn.
solver-analyse = Explore any position on the analysis board
solver-capture = Capture
solver-how = How it works
solver-choose = Choose the rules of your game: capture, avalanche or Oware.
solver-copy = Copy the counts. Your pits are the left column, from the top, and your store is at the bottom.
solver-follow = Press Solve, and play the steps in order. Press Done, and copy the board again when it is your turn.
solver-whose-turn =
    { $who ->
        [you] Your turn
       *[other] { $who }'s turn
    }
solver-next-board = When it is your turn again, copy the new counts.
solver-next-step = Next step
solver-done = Done
solver-all-done = All done
solver-edit = Edit
solver-back-to-steps = Back to the steps
share-for = The link opens
share-analysis = This analysis
share-practice = A game from here
share-practice-note = Whoever opens it plays this board against the computer, as practice.
share-computer-starts = The computer moves first.

## The best turn

plan-best =
    { $who ->
        [you] Best turn
       *[other] Best turn for { $who }
    }
plan-richest =
    { $who ->
        [you] The turn that stores most
       *[other] The turn that stores most for { $who }
    }
plan-winning =
    { $who ->
        [you] A winning turn
       *[other] A winning turn for { $who }
    }
plan-likely =
    { $who ->
        [you] Likely best turn
       *[other] Likely best turn for { $who }
    }
plan-done =
    { $who ->
        [you] Done: you stored { $count }.
       *[other] Done: { $who } stored { $count }.
    }
plan-stores =
    { $count ->
        [one] It stores { $count } seed.
       *[other] It stores { $count } seeds.
    }
plan-proven-win =
    { $who ->
        [you] That is a proven win: you hold more than half.
       *[other] That is a proven win: { $who } holds more than half.
    }
plan-unproven = It is not yet proven to be the best turn.
plan-searching = Still looking for a better turn…
margins-proven = Each pit shows the mover's final margin with best play. All are proven.
margins-estimated = Each pit shows the mover's final margin with best play. Those with ≈ are estimates.

## Who stands better

outlook-draw = With best play, it is a draw.
outlook-win =
    { $who ->
        [you] With best play, you win by { $count }.
       *[other] With best play, { $who } wins by { $count }.
    }
outlook-win-at-least =
    { $who ->
        [you] With best play, you win by at least { $count }.
       *[other] With best play, { $who } wins by at least { $count }.
    }
outlook-level = Not proven: the game looks level.
outlook-ahead =
    { $who ->
        [you] Not proven: you seem about { $count } ahead.
       *[other] Not proven: { $who } seems about { $count } ahead.
    }

## The coach's remark on a move

# The $foe of a board that belongs to no game. It is never the first word.
your-opponent = your opponent
# In these, $who is the mover and $foe the other side. The board draws what they tell of.
remark-only-move = Pit { $pit } is the only move.
remark-all-the-same = Every move comes to the same score here.
good-free-turn =
    { $who ->
        [you] Pit { $pit } ends in your store, for a free turn.
       *[other] Pit { $pit } ends in { $who }'s store, for a free turn.
    }
good-run = Pit { $pit } starts a run of free turns.
good-run-in-order = Play pit { $pit } first, and the free turn behind it still works.
good-run-later = { remark-turn } sets up a free turn for later.
good-spoils = { remark-turn } drops a seed that spoils a free turn.
good-denies-run =
    { $foe ->
        [you] { remark-turn } leaves you fewer free turns.
       *[other] { remark-turn } leaves { $foe } fewer free turns.
    }
good-denies-run-later =
    { $foe ->
        [you] { remark-turn } keeps you from setting up a free turn.
       *[other] { remark-turn } keeps { $foe } from setting up a free turn.
    }
good-captures = Pit { $pit } ends in an empty pit, and takes the pile across.
good-captures-after-free-turn = Pit { $pit } gives a free turn that leads to a capture.
good-goes-round = Pit { $pit } goes round to an empty pit, and takes the pile across.
good-threatens = { remark-turn } threatens a capture.
good-captures-later = { remark-turn } can lead to a capture next turn.
good-rescues =
    { $who ->
        [you] { remark-turn } saves your pile from capture.
       *[other] { remark-turn } saves { $who }'s pile from capture.
    }
good-denies-capture =
    { $who ->
        [you] { remark-turn } keeps your pile out of reach.
       *[other] { remark-turn } keeps { $who }'s pile out of reach.
    }
good-denies-capture-later =
    { $foe ->
        [you] { remark-turn } keeps you from setting up a capture.
       *[other] { remark-turn } keeps { $foe } from setting up a capture.
    }
good-stays-home = { remark-turn } gives no seeds to the other row.
good-feeds-less = { remark-turn } gives fewer seeds to the other row.
good-feeds-less-later = { remark-turn } avoids a bigger gift to the other row later.
good-sweeps =
    { $who ->
        [you] { remark-turn } saves seeds in your row, to sweep up at the end.
       *[other] { remark-turn } saves seeds in { $who }'s row, to sweep up at the end.
    }
good-lasts =
    { $who ->
        [you] { remark-turn } makes your row last longer.
       *[other] { remark-turn } makes { $who }'s row last longer.
    }
good-starves = { remark-turn } gives the other row nothing, so it runs out first.
good-goes-out =
    { $who ->
        [you] { remark-turn } gets your row empty in time to win.
       *[other] { remark-turn } gets { $who }'s row empty in time to win.
    }
good-relays-again =
    { $who ->
        [you] Pit { $pit } starts a long turn that keeps filling your store.
       *[other] Pit { $pit } starts a long turn that keeps filling { $who }'s store.
    }
good-relays =
    { $who ->
        [you] Pit { $pit } relays past your store, and adds to it.
       *[other] Pit { $pit } relays past { $who }'s store, and adds to it.
    }
good-relays-later =
    { $who ->
        [you] { remark-turn } sets up a relay for your next turn.
       *[other] { remark-turn } sets up a relay for { $who }'s next turn.
    }
good-denies-relay =
    { $foe ->
        [you] { remark-turn } leaves you a relay that stores fewer seeds.
       *[other] { remark-turn } leaves { $foe } a relay that stores fewer seeds.
    }
good-relays-home = Pit { $pit } keeps lifting piles until it ends in the store.
good-takes = Pit { $pit } makes two or three in the other row, and takes them.
good-takes-chain = Pit { $pit } takes a chain of twos and threes.
good-takes-after-lap = Pit { $pit } is big enough to go right round, and capture.
good-aims = Pit { $pit } threatens a capture.
good-aims-later = Pit { $pit } can lead to a capture soon.
good-guards = Pit { $pit } stops the capture that was coming.
good-leaves-no-target = Pit { $pit } leaves less to be captured.
good-guards-later = Pit { $pit } avoids a capture a few moves later.
good-builds-big-pit = Pit { $pit } lets the big pit grow.
good-keeps-moves = Pit { $pit } leaves more small moves to wait with.
good-deep = This is a deep one: what pit { $pit } gains shows only much later.
bad-free-turn = Pit { $pit } misses a free turn.
bad-run = Pit { $pit } misses some free turns.
bad-run-later = Pit { $pit } misses a way to set up a free turn.
bad-spoils =
    { $foe ->
        [you] { remark-turn } lets you reach the store and go again.
       *[other] { remark-turn } lets { $foe } reach the store and go again.
    }
bad-denies-run-later =
    { $foe ->
        [you] { remark-turn } lets you set up a free turn.
       *[other] { remark-turn } lets { $foe } set up a free turn.
    }
bad-captures = Pit { $pit } misses a capture.
bad-goes-round = Pit { $pit } misses a way round the board to a capture.
bad-threatens = Pit { $pit } misses a way to set up a capture.
bad-rescues =
    { $who ->
        [you] { remark-turn } lets { $foe } capture your pile.
       *[other]
            { $foe ->
                [you] { remark-turn } lets you capture { $who }'s pile.
               *[other] { remark-turn } lets { $foe } capture { $who }'s pile.
            }
    }
bad-denies-capture-later =
    { $foe ->
        [you] { remark-turn } lets you set up a capture.
       *[other] { remark-turn } lets { $foe } set up a capture.
    }
bad-stays-home = { remark-turn } gives too much to the other row.
bad-feeds-less-later = Pit { $pit } leads to a bigger gift to the other row.
bad-sweeps =
    { $who ->
        [you] Pit { $pit } leaves too little in your row to sweep up at the end.
       *[other] Pit { $pit } leaves too little in { $who }'s row to sweep up at the end.
    }
bad-lasts =
    { $who ->
        [you] After pit { $pit }, your row runs out too soon.
       *[other] After pit { $pit }, { $who }'s row runs out too soon.
    }
bad-starves = Pit { $pit } misses the best way to let the other row run out.
bad-goes-out = Pit { $pit } misses a quicker way to end the game.
bad-relays = Pit { $pit } misses a relay that stores more.
bad-relays-later = Pit { $pit } misses a way to set up a relay.
bad-denies-relay =
    { $foe ->
        [you] { remark-turn } leaves you a relay that stores many seeds.
       *[other] { remark-turn } leaves { $foe } a relay that stores many seeds.
    }
bad-guards =
    { $foe ->
        [you] Pit { $pit } leaves a one or a two that you can capture.
       *[other] Pit { $pit } leaves a one or a two that { $foe } can capture.
    }
bad-guards-later =
    { $foe ->
        [you] Pit { $pit } lets you capture a few moves later.
       *[other] Pit { $pit } lets { $foe } capture a few moves later.
    }
bad-builds-big-pit = Pit { $pit } misses the chance to let a big pit grow.
bad-keeps-moves = Pit { $pit } uses up small moves that were worth keeping.
bad-deep = This is a deep one: what pit { $pit } loses shows only much later.
# Names the move, in the messages above. A run is a turn of several moves.
remark-turn =
    { $turn ->
        [run] The turn that starts with pit { $pit }
       *[single] Pit { $pit }
    }

## Hints

hint-deep = This is a deep one, but pit { $pit } looks best.

## A review

review-accuracy-explained = Best play scores 100%. Choosing at random scores about 10%.
review-unproven = Not proven
review-mistake = Mistake
review-blunder = Blunder
review-best = Best
# A move that seems to be the best, without a proof.
review-good = Good
review-only-move = It was the only move.
review-none-better = No move was better.
review-seems-best = No better move was found.
review-seems-slip = There seems to be a better move, but little was lost.
review-decided = The game was already decided.
review-too-deep = This move is too deep to be sure of.
review-changed = It changed who should win.
review-slip = It was not the best, but it did not change who should win.
review-unchanged = It did not change who should win.
review-later = Most of that shows later.
# $better and $played are each one of the six statements below.
review-compared = With best play, { $better }, and { $played }.
pit-draws = pit { $pit } draws
pit-wins = pit { $pit } wins by { $count }
pit-loses = pit { $pit } loses by { $count }
pit-level = pit { $pit } looks level
pit-seems-to-win = pit { $pit } seems to win by about { $count }
pit-seems-to-lose = pit { $pit } seems to lose by about { $count }
review-starting = Reviewing…
review-progress = Reviewing… { $percent }%
review-deeper = Looking deeper… { $percent }%
accuracy-none =
    { $who ->
        [you] You had too few real choices for an accuracy.
       *[other] { $who } had too few real choices for an accuracy.
    }
accuracy-of =
    { $who ->
        [you] Accuracy { $percent }%. You played like { $level }.
       *[other] Accuracy { $percent }%. { $who } played like { $level }.
    }

# The label of the player's best move of the game. Two or three words.
review-well-played = Well played!
# The label of a move that passed up a free turn. Two or three words.
review-missed-free-turn = Missed a free turn
# These three may follow an idea's name and a colon. They must not give the move away.
review-find-win = A move here would have won.
review-find-draw = A move here would have drawn.
review-find-better = There was a better move here.
review-seems-better = There seems to be a better move here.
# Which of the review's few moments is shown.
review-moment = { $number } of { $count }
# Two buttons, which play out each line on the board.
review-line-played = What was played
review-line-better = What was better
# Leads to the course's step for the idea just named.
review-practise = Practise this idea

## A review's story

story-look-deeper = Look deeper
story-still-unproven = A deeper look could not prove it either.
story-probably-turned = The game probably turned at move { $number }.
story-missed-win =
    { $who ->
        [you] You missed a win at move { $number }.
       *[other] { $who } missed a win at move { $number }.
    }
story-missed-draw =
    { $who ->
        [you] You missed a draw at move { $number }.
       *[other] { $who } missed a draw at move { $number }.
    }
story-gained =
    { $foe ->
        [you] The game turned at move { $number }, when you slipped.
       *[other] The game turned at move { $number }, when { $foe } slipped.
    }
story-behind =
    { $who ->
        [you] You were behind from the start.
       *[other] { $who } was behind from the start.
    }
story-level = The game was level all the way.
story-ahead =
    { $who ->
        [you] You were ahead all the way.
       *[other] { $who } was ahead all the way.
    }
story-probably-gained =
    { $foe ->
        [you] The game probably turned at move { $number }, when you slipped.
       *[other] The game probably turned at move { $number }, when { $foe } slipped.
    }
story-probably-behind =
    { $who ->
        [you] You were probably behind from the start.
       *[other] { $who } was probably behind from the start.
    }
story-probably-level = The game was probably level all the way.
story-probably-ahead =
    { $who ->
        [you] You were probably ahead all the way.
       *[other] { $who } was probably ahead all the way.
    }

## Puzzles

puzzles-theme-chain = Free turns
puzzles-theme-capture = Captures
puzzles-theme-defence = Defence
puzzles-theme-ending = Endings
puzzles-difficulty-trivial = Warm-up
puzzles-difficulty-easy = Easy
puzzles-difficulty-medium = Medium
puzzles-difficulty-hard = Hard
task-chain = Find the run of free turns that wins.
task-set-up = Set up the capture that wins.
task-capture = Find the capture that wins.
task-rescue = Your seeds are in danger. Find the one defence that wins.
task-ending = Count to the end, and find the only way to win.
task-race =
    { $count ->
        [one] Win in one move.
       *[other] Win in { $count } moves.
    }
step-right = Pit { $pit } is right. Keep going.
step-wrong = Pit { $pit } does not win.
pack-progress = { $solved } of { $total } solved

## Trying a move again

task-free-turn = Find the free turn that wins.
task-spoil = Spoil their free turn, and win.
task-relay = Find the relay that wins.
task-block = Stop their relay, and win.
task-winning-move = Find the move that wins.
task-best-move = Find the best move.
answer-too-deep = This one is too deep to be sure of the best move.
answer-best = The best move is pit { $pits }.
answer-seems-best = Pit { $pits } looks best.

## What a try is worth

trial-checking = Checking that move…
trial-only-best = Yes: pit { $pit } is the best move.
trial-best = Yes: pit { $pit } is a best move.
trial-good = Yes: pit { $pit } is a good move.
trial-mends = Yes: pit { $pit } puts it right, though it is not the best.
trial-improves = Pit { $pit } is better, but it is not the best.
trial-repeats = Not that one: pit { $pit } is the move from the game.
trial-short = There is a better move than pit { $pit }.
trial-seems-short = There seems to be a better move than pit { $pit }.
trial-too-deep = Pit { $pit } is too deep to judge.
trial-as-good = Pit { $pit } is just as good.
trial-seems-as-good = Pit { $pit } looks just as good.
trial-loses = That loses the game.
trial-no-win = That throws the win away.
trial-draws = That only draws.
trial-costs =
    { $count ->
        [one] That costs you { $count } seed.
       *[other] That costs you { $count } seeds.
    }

## Today

# On a small button, which must share a phone's width with two others.
today-practice = { $count } to practise
# For screen readers, after "Today's puzzle".
today-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
# A tooltip: what the dot on the Puzzles tab means.
today-unsolved = Today's puzzle is waiting

## The daily puzzle

daily-today = Today's puzzle #{ $number }
daily-other = Puzzle of { $date }
daily-hint-note = A hint counts as a try
daily-seen = Solution seen
daily-try = Attempt { $tries }
# These three are large headlines.
daily-first-time = Solved, first try!
daily-solved = Solved in { $tries } tries!
daily-helped = Solved, with help
daily-reveal-ask = Give up your streak?
daily-reveal-text = Seeing the solution ends your streak. A hint or another try does not.
daily-helped-note = Solve tomorrow's by yourself to start a streak.
# Beside a flame: how many days in a row the daily puzzle was solved.
daily-streak =
    { $count ->
        [one] { $count } day
       *[other] { $count } days in a row
    }
daily-next-hours =
    { $count ->
        [one] The next puzzle comes in { $count } hour.
       *[other] The next puzzle comes in { $count } hours.
    }
daily-next-minutes =
    { $count ->
        [one] The next puzzle comes in { $count } minute.
       *[other] The next puzzle comes in { $count } minutes.
    }
daily-another = Another puzzle
# The title of an easy puzzle that a newcomer gets first.
daily-warm-up = First, a warm-up
daily-after-warm-up = Now today's puzzle
# For screen readers. $weekday is a day's name, such as Monday.
week = This week
week-solved = { $weekday }: solved
week-helped = { $weekday }: solved with help
week-missed = { $weekday }: not solved
week-coming = { $weekday }: still to come

## The course

# A tab, beside Rules and Tips.
course = Course
course-page = Learn Mancala
course-page-about = A short Mancala course: the rules, and then one winning idea at a time, each with three puzzles.
course-progress = { $done } of { $steps } steps done
course-lesson = How to play
course-lesson-summary = The rules, in two minutes.
course-start = Start
# For screen readers: what a step's tick means.
course-done = Done
course-mistakes = Your own mistakes
course-mistakes-note = Try again where your games went wrong.
# $step is a step's name, such as "Take the pile".
course-next = Next step: { $step }
course-to-puzzles = Try it in three puzzles
course-tip = The tip
course-puzzle = Puzzle { $number } of { $count }
course-step-done = Step done!
course-all-done = You finished the course!
course-back = All steps

## Sets of seeds and boards

sets = Seeds and board
set-glass = Glass
set-stones = River stones
set-beans = Beans
set-cowries = Cowries
set-pearls = Pearls
set-gold = Gold coins
# These three say what earns a set. They stand under its small picture.
set-needs-crowns =
    { $count ->
        [one] Win a crown
       *[other] Win { $count } crowns
    }
set-needs-streak = Solve the daily puzzle { $count } days in a row
set-needs-steps = Finish { $count } steps of the course
# $set is a set's name, such as "Beans".
set-earned = New seeds: { $set }
set-next = Next seeds: { $set }
set-progress = { $done } of { $needed }
set-use = Use them
set-in-use = In use

## Installing the app

install-offer = Keep Mancala on your home screen? It works offline too.
install-offer-iphone = Safari may clear your progress after a week away. On your Home Screen it is safe.
install-offer-record = Played in Safari before? Bring your progress along.
install = Install
install-how = Show me how
install-decline = No thanks
install-page = Install the app
install-page-about = Put Mancala on the Home Screen of an iPhone or iPad, and take your record along.
install-lead = The app keeps its own record, so take yours along in a backup.
install-save = Save a backup of your record.
# Use the words of the iPhone's own menu in your language.
install-add = In your browser, tap Share, then Add to Home Screen.
install-load = Open Mancala from your Home Screen. It offers to load the backup.
install-load-here = In Safari, save a backup from History in this game's menu. Then load it here.
