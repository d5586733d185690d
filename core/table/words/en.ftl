### Every word that a player reads or hears, in Fluent syntax (https://projectfluent.org).
###
### CARD($card) names one card, or a list of them, by the message `card`. A translation may ask for a case or an article,
### as in CARD($card, form: "accusative"); `card` then gets that as $form, and otherwise "plain". RANK($card) gives a
### card's rank, from 1 to 13, to choose a sentence by. PLURAL($count) gives a count's plural form, for a language whose
### forms Fluent itself gets wrong, as it does Arabic's. docs/developing.md says how to add a language.

## Common

app-name = Forty Thieves
game-name = { $rules ->
   *[classic] Classic
    [points] Points
    [napoleons-square] Napoleon’s Square
    [josephine] Josephine
    [forty-and-eight] Forty and Eight
    [limited] Limited
}
ok = OK
cancel = Cancel
close = Close
back = Back
done = Done
play = Play
save = Save
stop = Stop
delete = Delete
today = Today
skip = Skip
off = Off
none-yet = none yet
list-gap = ,{" "}
detail-gap = {" "}·{" "}
percent = { $value }%
deal-numbered = Deal { $number }
deal-custom = Custom deal
count-moves = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
count-undos = { $count ->
    [0] No undos
    [one] 1 undo
   *[other] { $count } undos
}
count-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
places-gap = ;{" "}

## Cards and piles

card = { $rank ->
    [1] Ace
    [11] Jack
    [12] Queen
    [13] King
   *[other] { $rank }
} of { $suit ->
    [0] clubs
    [1] spades
    [2] hearts
   *[3] diamonds
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] Stock, empty
    [one] Stock, 1 card left
   *[other] Stock, { $count } cards left
}
pile-refresh = Stock, empty. A refresh costs { $price } points
pile-second-pass = Stock, empty. Turn the waste over for the second pass
pile-waste = { $count ->
    [0] Waste, empty
    [one] Waste, { CARD($top) }
   *[other] Waste, { CARD($top) }, { $count } cards
}
pile-foundation = { $count ->
    [0] Foundation { $number }, empty, in the pair for { $suit ->
        [0] clubs
        [1] spades
        [2] hearts
       *[3] diamonds
    }
   *[other] Foundation { $number }, { CARD($top) }
}
pile-column = { $count ->
    [0] Column { $number }, empty
    [one] Column { $number }, { CARD($top) }, alone
   *[other] Column { $number }, { CARD($top) }. Under it: { CARD($under) }
}
pile-waste-spread = Waste, { CARD($top) }, { $count } cards. Under it: { CARD($under) }
pile-held = { $pile }. Picked up
pile-marked = { $pile }. Marked to be played
pile-aimed = { $pile }. Marked as the place to go
find-related = Find its twin and neighbours
find-related-next = Find those of the card under it
related-card = { CARD($card) }.
related-twin = Its twin: { $places }.
related-parents = It goes on the { CARD($card) }: { $places }.
related-children = It takes the { CARD($card) }: { $places }.
where-column = { $under ->
    [0] column { $number }, free
    [one] column { $number }, under 1 card
   *[other] column { $number }, under { $under } cards
}
where-waste = { $under ->
    [0] on top of the waste
    [one] in the waste, under 1 card
   *[other] in the waste, under { $under } cards
}
related-key = {"="} twin    ↑ one higher    ↓ one lower
where-home = { $twins ->
   *[single] home
    [both] both home
}
where-stock = { $twins ->
   *[single] in the stock
    [both] both in the stock
}
where-unseen = { $twins ->
   *[single] in the stock or the waste
    [both] both in the stock or the waste
}
move-home = Move to foundation
move-onto = { $moves ->
    [one] Move to column { $number }, on { CARD($onto) }
   *[other] Move to column { $number }, the whole run on { CARD($onto) }, in { $moves } moves
}
move-run-onto = Move to column { $number }, the whole run on { CARD($onto) }
move-to-empty = Move to column { $number }, empty
# $moves is 1, or at least 3.
carry-to-empty = { $moves ->
    [one] Carry the run from the { CARD($card) } to column { $number }, empty
   *[other] Carry the run from the { CARD($card) } to column { $number }, empty, in { $moves } moves
}

## The table

menu = Menu
this-game = This game
new-game = New Game
other-games = Other games
practice = Practice
practice-detail = Drills and puzzles
records = Records
records-detail = Wins and best games
daily-deals = Daily Deals
daily-deals-detail = Calendar and trophies
learn-detail = Rules and a lesson
settings-detail = Cards, sound, language
undo = Undo
undo-caption = Undo −{ $price }
undo-priced = { $price ->
    [one] Undo, costs 1 point
   *[other] Undo, costs { $price } points
}
redo = Redo
refresh = Refresh
refresh-caption = Refresh −{ $price }
price-caption = −{ $price }
refresh-priced = Refresh, costs { $price } points
finish = Finish
new = New
new-deal = New Deal
restart = Restart
restart-deal = Restart Deal
moves = Moves
score = Score
home = Home
time = Time
figure-inline = { $caption } { $value }
figure-spoken = { $caption }: { $value }
title-helped = { $name }, with help
title-par = Par { $par }
title-pass = Pass { $pass } of { $passes }
best-classic = Best: { $result }
best-points = Best: { $result } · Average: { $average } in { $games ->
    [one] 1 game
   *[other] { $games } games
}
best-none = Best: none yet

## What has just happened, for a screen reader

did-pick-up = Picked up { CARD($card) }.
did-put-down = Put down.
did-draw = Drew { CARD($card) }. { $left } left.
did-move = { $to ->
    [foundation] { CARD($card) } to a foundation.
   *[column] { CARD($card) } to column { $number }.
}
did-run = { $count ->
    [one] { CARD($cards) } to column { $number }.
   *[other] { CARD($cards) } to column { $number }, in { $count } moves.
}
did-moves = Played { $count } moves.
did-refresh = The waste is turned over. { $left } in the stock.
did-undo = { $count ->
    [one] Undone.
   *[other] Undid { $count } moves.
}

## Refusals

refuse-won = This game is won. Deal again to play on.
refuse-ended = This game has ended. Deal again to play on.
refuse-stock-empty = The stock is used up, and there is no other pass.
refuse-no-card = There is no card there to pick up.
refuse-no-move = The { CARD($card) } has no move.
refuse-column = The { CARD($card) } can’t go on the { CARD($onto) }. It needs the { CARD($parent) }.
refuse-king = The { CARD($card) } can’t go on the { CARD($onto) }. A King needs an empty column.
refuse-foundation = The { CARD($card) } can’t go home yet. It needs a foundation showing the { CARD($below) }.
refuse-between-foundations = That card is home already. It can’t change foundations.
refuse-take-back = In this game, a card on a foundation stays there.
refuse-onto-waste = Cards can’t be put on the stock or the waste.
refuse-stock-not-empty = Once the stock is empty, a refresh turns the waste over for another pass. It costs points.
refuse-waste-empty = The stock and the waste are both empty.
refuse-nothing-to-undo = There is nothing to undo.
refuse-nothing-to-redo = There is nothing to redo.
refuse-refresh-final = A refresh is final. It can’t be undone.
refuse-price = That needs { $price ->
    [one] 1 point
   *[other] { $price } points
}, and you have { $score }.
refuse-undo-price = That needs { $price } points: { $fee } for the undo, and the rest for what leaves the foundations. You have { $score }.
refuse-too-long = This game has reached its limit of { $limit } actions.
refuse-watching = This is the solution. Close it to go back to your game.
refuse-other = The rules don’t allow that.
refuse-run = Only one card moves at a time, even from a run.
refuse-no-room = Moving { $cards } cards needs { $needed ->
    [one] 1 empty column
   *[other] { $needed } empty columns
} to pass through{ $target ->
    [empty] , besides the one that they land in. You have { $spare } to spare.
   *[taken] . You have { $spare }.
}

## Endings

standing-classic = { $home } of 104 cards home after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
standing-points = { $score ->
    [one] 1 point
   *[other] { $score } points
}, with { $home } of 104 cards home after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
won-title = You won!
won-announcement = All cards are home. You won in { $moves } moves!
perfect-title = A perfect game!
won-points-title = You won with { $score } points!
won-text = Every card is home.
result-place = { $place ->
    [1] That is first among your best games.
   *[other] That is number { $place } among your best games.
}
result-fewest-moves = Your fewest moves yet!
result-best-score = Your best score yet!
result-fastest = Your fastest win yet!
# $wins is at least 2.
result-streak = { $wins } wins in a row!
result-first-win = Your first win!
result-par = Par is how many moves the computer needed.
result-milestone = New milestone: { $milestone }.
par = Par
ended-title = Game over
stuck-title = No way forward
stuck-way-back = Go Back looks for a move from which you can still win.
needs-refresh-title = This pass is over
refresh-offer = A refresh turns the waste over, for { $price } points.
end-game = End Game
end-title = End this game?
end-text = It will be recorded as it stands: { $standing }
leave = Leave
leave-and-restart = Leave and Restart
leave-title = Leave for another deal?
restart-title = Restart this deal?
# $game is a game’s name, or “Daily Deal”.
leave-text = This ends your { $game } game: { $standing }
refresh-title = Buy another pass for { $price } points?
refresh-needless = You don’t need it: Finish wins the game from here.
refresh-text = The waste becomes the stock again, in the same order. That costs { $price } and leaves you { $left }. It can’t be undone.

## Choosing and sharing deals

deal-by-number = Deal by Number
number-label = Deal number
number-text = The same number gives everyone the same cards. You can paste a link, or a whole message that has one.
number-empty = Type the number of a deal.
number-not-a-digit = A deal number has only digits, and “{ $sign }” is not one.
number-separator = A deal number is a whole number. This “{ $sign }” doesn’t separate groups of digits.
number-other = That is not the number of a deal.
number-zero = Deal numbers start at 1.
number-too-long = A deal number has at most 20 digits.
bad-deal = That deal can’t be opened
bad-record = Its record is damaged.
link-refused = That link can’t be opened. { $cause }
link-unknown = It names no deal. A deal link looks like fortythieves://deal/123.
paste-two-deals = It names two different deals, { $one } and { $other }. Give only one.
paste-two-games = It names two different games, { $one } and { $other }. Give only one.
paste-other-shuffle = PySolFC’s game ms{ $number } has other cards than deal { $number }. They are the same only below 32000.
paste-too-long = That text is too long to look for a deal in.
paste-other-game = That is a deal of another solitaire. Its number would give other cards here.
paste-card-count = A deal has 104 cards, and this one has { $count }.
paste-not-two-packs = A deal has two of each card. The count of the { CARD($card) } is { $count }.
paste-not-a-card = One of its words is not a card. Write each as a rank and a suit, such as AS or TD.
link-rules = Its rules name no game that this app has.
link-date = Its date does not exist. A day’s link looks like fortythieves://daily/2027-02-20.
share-deal = Share Deal
share-text = { $rules ->
    [classic] Try deal { $number } of Forty Thieves, under Classic rules: { $link }
    [points] Try deal { $number } of Forty Thieves, under Points rules: { $link }
   *[other] Try deal { $number } of { $game }: { $link }
}
game-summary = { $rules ->
   *[classic] Forty Thieves, with one pass.
    [points] Forty Thieves for a score. Undo costs points.
    [napoleons-square] Twelve columns, and runs move as one.
    [josephine] Runs move as one.
    [forty-and-eight] Eight columns, and a second pass.
    [limited] Twelve short columns.
}
game-hardness = { $rules ->
   *[classic] Easy to very hard.
    [points] Easy to very hard.
    [napoleons-square] Easy.
    [josephine] Fairly hard.
    [forty-and-eight] Hard.
    [limited] Hard.
}

kind-any = Any
kind-any-detail = Shuffled at random. Some can’t be won, and all are hard.
kind-shuffled-detail = Shuffled at random. It may not be possible to win.
kind-winnable = Winnable
kind-winnable-detail = The computer has won it, so you can.
kind-easy = Easy
kind-easy-detail = Can be won, and forgives mistakes.
kind-medium = Medium
kind-medium-detail = Can be won, with care.
kind-hard = Hard
kind-hard-detail = Can be won. Expect to need Undo, or another try.

## The daily deal

daily-deal = Daily Deal
todays-deal = Today’s Deal
daily-invitation = A new one every day. It can be won, with care.
daily-tomorrow = Won! A new deal comes tomorrow.
daily-play = Play Today’s Deal
daily-play-past = Play This Deal
daily-again = Play Again
daily-continue = Continue
daily-text = It can be won, and is the same for everyone. Par is { $par } moves.
daily-ahead = That day has not come yet. Its deal will be here when it does.
daily-late-note = A deal that you begin after its day is marked in the calendar, but adds nothing to a streak.
earlier-month = Earlier Month
later-month = Later Month
calendar-note = Tap a day to play it. A gold day was begun on the day, and won.
day-result = { $date }: { $result }
day-today = { $date }: today, not won yet
day-unplayed = { $date }: not played
day-begun = In progress.
day-won = Won in { $moves } moves.
day-at-par = Won in { $moves } moves, which is par.
day-over-par = Won in { $moves } moves, { $over } over par.
day-under-par = Won in { $moves } moves, { $under } under par.
day-unaided = You needed no help.
day-late = It was played after its day.
day-tried = Not won: { $home } of 104 cards home.
day-star = A star for your calendar.
streak-days = { $days ->
    [one] 1 day in a row.
   *[other] { $days } days in a row!
}
trophies = Trophies
trophies-note = Win every day of a month for its trophy. You can catch up on any that you missed.
trophy-won = You have the trophy for { $month }!
trophy-so-far = { $won } of { $days } days
reminder = Daily Reminder
remind-me = Remind me
reminder-note = Once a day, unless you have already won that day’s deal.
reminder-time = Time of day
hour-earlier = An Hour Earlier
hour-later = An Hour Later
reminder-text = Today’s deal is waiting for you.
reminder-blocked = The reminder is off, because this phone does not allow notifications from Forty Thieves. You can allow them in the phone’s own settings.
key-won = Won
key-unaided = Won without help
key-begun = In progress
key-tried = Not won
share-result = Share Result
share-day = Forty Thieves, the daily deal of { $date }
daily-streak = Days won in a row
daily-days-won = Days won in all
my-game = My Game
leave-daily = Back to My Game
unfinished = Unfinished Games

## The solver

hint = Hint
# The caption of the Hint button while a hint is showing, and what a screen reader calls the button then.
hint-play = Play It
hint-again = Hint: play it
# Before a plan in a review. $caption is “Chance” or “Expected”.
hint-chance = { $caption }: { $value }.
review = Review
watch-solution = Watch the Solution
help-title = Ask for help?
help-cost = A win with help still counts, but not among the best games.
help-accept = Ask
thinking-title = Looking for a win…
reviewing-title = Reviewing your game…
reviewing-text = The coach sees only what you could see.
thinking-text = This may take a few seconds.
# A plan is one sentence, such as “Put the 3 of spades in an empty column, send 5 spades home, and the 2 of diamonds is free.”
# Its steps are orders, joined by steps-gap, and its goal is what is then true. The app makes its first letter a capital.
plan = { $steps }, and { $goal }.
plan-plain = { $steps }.
# “It” is the card that the last step has moved off the waste.
plan-saves = { $steps }, before a draw buries it.
# These two leave out $count steps, for want of room. $last is a step.
plan-longer = { $steps }. After { $count ->
    [one] 1 more step
   *[other] { $count } more steps
}, { $goal }.
plan-skipping = { $steps }. After { $count ->
    [one] 1 more step
   *[other] { $count } more steps
}, { $last }.
steps-gap = ,{" "}
step-home = send the { CARD($card) } home
# $count is at least 2. In figures it could be read as a rank.
step-home-suit = send { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
   *[other] { $count }
} { $suit ->
    [0] clubs
    [1] spades
    [2] hearts
   *[3] diamonds
} home
# $count is at least 2.
step-home-cards = send { $count } cards home
step-build = put the { CARD($card) } on the { CARD($onto) }
step-build-run = move the run from the { CARD($card) } onto the { CARD($onto) }
step-park = park the { CARD($card) } in an empty column
step-park-run = park the run from the { CARD($card) } in an empty column
step-back = bring the { CARD($card) } back from home onto the { CARD($onto) }
step-back-park = bring the { CARD($card) } back from home to an empty column
step-draw = { $count ->
    [one] draw a card
   *[other] draw { $count } cards
}
step-refresh = { $rules ->
   *[classic] turn the waste over
    [points] buy a refresh
}
goal-wins = the game is won
goal-empties = a column is empty
goal-empties-again = the column is empty again
goal-frees = the { CARD($card) } is free
goal-home = the { CARD($card) } can go home
# $count is 1, 2 or 3.
goal-nears = { $count ->
    [one] only 1 card keeps the { CARD($card) } from going home
   *[other] only { $count } cards keep the { CARD($card) } from going home
}
# $count is 1, 2 or 3.
goal-covered = { $count ->
    [one] only 1 card still covers the { CARD($card) }
   *[other] only { $count } cards still cover the { CARD($card) }
}
# $count is at least 2.
goal-run = you have a run of { $count } { $suit ->
    [0] clubs
    [1] spades
    [2] hearts
   *[3] diamonds
}
goal-turns-up = the { CARD($card) } turns up
# These follow a plan. “It” is the card that the plan frees or saves.
role-home = It can go home.
role-goes-on = It can go on the { CARD($other) }.
role-follows = It goes home after the { CARD($other) }.
role-takes = It has room for the { CARD($other) }.
# These come straight after a card’s name, to tell it from its twin.
landmark-waste = {" "}(in the waste)
landmark-alone = {" "}(alone in its column)
landmark-on = {" "}(the one on the { CARD($card) })
landmark-under = {" "}(the one under the { CARD($card) })
landmark-with = {" "}(in the column with the { CARD($card) })
purpose-rearrange = That leaves the runs better placed for the cards to come.
# Of a card that could go home.
purpose-hold = The { CARD($card) } can wait: the { CARD($other) } may need it to build on.
purpose-hold-twin = The { CARD($card) } can wait: its twin may need that place at home first.
purpose-draw = The coach sees nothing better to do first.
purpose-refresh = The coach can gain more than it costs.
hint-saw-stock = You can still win. This hint peeked at the stock.
hint-winnable = You can still win.
hint-lost = This game can’t be won.
hint-unlikely = A win is very unlikely.
hint-lost-title = This can’t be won now
hint-unlikely-title = A win is very unlikely now
# $advice is a plan, in whole sentences.
hint-play-on = Go back, or play on: { $advice }
hint-guess = This is a guess: no win is in sight.
hint-end-here = The coach would end the game here. It sees no way for a refresh to repay its price.
hint-none = There is no useful move left.
hint-none-found = No useful move was found.
winnable-title = You can still win
winnable-text = There is no need to go back. Hints will show the way.
way-back-seeking = Looking for a way back…
way-back-seeking-text = To where the game could still be won.
way-back-title = There is a way back
way-back = { $undos ->
    [one] One undo takes
   *[other] { $undos } undos take
} you back to where the game can be won.
went-back = { $undos ->
    [one] You are 1 move back.
   *[other] You are { $undos } moves back.
} From here you can still win. Hints will show the way.
no-way-back-title = No way back was found
way-back-price = That costs { $price ->
    [one] 1 point
   *[other] { $price } points
} in fees.
no-way-back = No win was found from any position that you can go back to.
go-back = Go Back
go-back-priced = Go Back −{ $price }
no-solution = There is no solution
no-solution-found = No solution was found
deal-impossible = This deal can’t be won, however it is played.
deal-unknown = The solver could not win this deal, and could not prove it impossible.
review-par = You played { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}. The solver won in { $par }, which is par.
review-solvable = This deal can be won: the solver did it in { $par } moves, which is par.
review-beat-solver = You won a deal that the solver could not, so it has no par.
review-paid-win = The solver won this deal in { $moves } moves, with take-backs or refreshes, so it has no par.
solution = Solution
watch-announcement = Playing a solution of { $moves } moves. Pause, and then step, to hear each one.
watch-progress = Move { $played } of { $moves }
# Plays a recorded game on, as a video does.
play-back = Play
pause = Pause
step = Step
previous = Previous
scrubber = Position in the game

## Review

headline-won-well = Well played, and won
headline-won = Won
headline-well-so-far = Well played so far
headline-slips-so-far = Still open
headline-stopped = There was more in this game
headline-small-slips = Small slips added up
headline-deal = The deal was against you
headline-luck = The draws were against you
headline-choices = There was a better way
account-deal = { $deal ->
    [poor] A harder deal than most.
   *[fair] An ordinary deal.
    [good] An easier deal than most.
}
account-start = { $rules ->
   *[classic] The coach’s chance at the start was { $start }%.
    [points] It promised a score of { $start }.
}
account-unkind = The cards fell badly.
account-even = The cards fell neither well nor badly.
account-kind = The cards fell kindly.
account-play = Your play: { $play } out of { 100 }.
loss-open = { $rules ->
   *[classic] You stopped with a chance of { $left }% left.
    [points] You stopped where the coach would have reached about { $left }.
}
loss-slips = No one move lost it, but many small choices did.
loss-deal = { $rules ->
   *[classic] Your chance never rose above { $best }%.
    [points] It never promised more than { $best }.
}
loss-draws = { $count ->
    [one] The draw at move { $number }
   *[other] { $count } draws from move { $number }
} took { $rules ->
   *[classic] your chance from { $before }% to { $after }%.
    [points] your expected score from { $before } to { $after }.
}
loss-unproved = The coach finds no win from there, but one may exist.
loss-buried = The { CARD($card) } was buried in the waste then, and stayed there.
review-won = Empty columns win games. You made your first at move { $number }, and had one free at { $percent }% of your draws.
review-now = { $rules ->
   *[classic] Your chance is now { $end }%.
    [points] You can now expect { $end }.
}
review-show-fall = Go There
# Captions of a button that puts the review’s panel away to show the cards, and brings it back.
review-hide = Cards
review-unhide = Note
review-details = Details
review-show-points = { $count ->
    [one] Show Turning Point
   *[other] Show { $count } Turning Points
}
review-show-best = Show Best Move
review-method = { $rules ->
   *[classic] The chance is the coach’s estimate of how often it would win from your position.
    [points] The expected score is the coach’s estimate of what it would reach from your position.
} It never sees the order of the stock. Your play is measured against the coach’s, which is { 100 }. Moves that you undid are left out. Move any card in a review, and the coach follows.
review-with-stock-seen = With the stock in sight
review-solver-working = The solver is still searching this deal…
play-deal-again = Play This Deal Again
# Plays a reviewed game again from one of its positions.
try-again = Try Again
try-again-from = Try Again from Move { $number }
turning-points = Turning points
best-moves = Your best moves
best-move = Well found
best-move-gain = { $rules ->
   *[classic] That left a chance of { $reached }%, where the obvious moves leave { $plain }%.
    [points] That promised a score of { $reached }, where the obvious moves promise { $plain }.
}
at-move = Move { $number }: { $title }
variations = What you tried here
variation-from = From move { $number }
chance = Chance
expected-score = Expected
show-better = Show Better
line-better = The coach’s way
watch-turning-point = Turning point { $index } of { $count }, at move { $number }
review-better = Better: { $plan }
review-better-draw = It was better to leave it, and draw.
review-better-end = It was better to end the game.
# These follow a better plan.
gain-columns = { $count ->
    [one] That way ends with 1 more empty column than yours.
   *[other] That way ends with { $count } more empty columns than yours.
}
gain-waste = { $count ->
    [one] That way takes 1 more card off the waste than yours.
   *[other] That way takes { $count } more cards off the waste than yours.
}
gain-home = { $count ->
    [one] That way sends 1 more card home than yours.
   *[other] That way sends { $count } more cards home than yours.
}
gain-refresh = That way can pay for a refresh.
gain-win = That way goes on to win.
review-cost = { $rules ->
   *[classic] Your chance fell from { $before }% to { $after }%.
    [points] Your expected score fell from { $before } to { $after }.
}
review-cost-win = The coach wins from here, and found no win after that.
played-home = You sent the { CARD($card) } home.
played-build = You put the { CARD($card) } on the { CARD($onto) }.
played-park = You filled an empty column with the { CARD($card) }.
played-back = You brought the { CARD($card) } back from home.
played-draw = You drew.
played-refresh = You turned the waste over.
# Each of these follows one of those.
why-twin = The other { CARD($card) } was the one to move.
why-place = The other { CARD($card) } was the place for it.
why-not-home = It was better sent home.
why-home = The { CARD($card) } needed it to build on.
why-longer = That made the column harder to empty.
why-buried = That buried the { CARD($card) }.
why-move-left = That buried the { CARD($card) }, which had a move.
why-no-place = That buried the { CARD($card) }, and a place could have been made for it.
why-column = The column with the { CARD($card) } could have been emptied.
mistake-title = { $kind ->
    [wrong-twin] The wrong twin
    [wrong-place] The wrong place
    [empty-column-spent] An empty column spent
    [home-too-soon] Home too soon
    [card-buried] A card buried
    [drew-with-move-left] A draw too soon
    [place-not-made] No place made
    [empty-column-missed] An empty column missed
    [bad-refresh] A new pass too soon
   *[other] A stronger move was there
}
mistake-lesson = { $kind ->
    [wrong-twin] When twins could make the same move, look at what each would uncover.
    [wrong-place] When a card has two places, look at what each would bury.
    [empty-column-spent] Fill an empty column only for a gain, or when you can empty it again.
    [home-too-soon] A card that is home can’t be built on. Keep it out while a lower card needs it.
    [card-buried] Before you build on a column, look at what lies under it.
    [drew-with-move-left] Each draw buries the waste one deeper. Look over the whole table first.
    [place-not-made] Before you draw, see whether a move or two would make a place for the waste’s card.
    [empty-column-missed] An empty column takes any card, which is how runs move and buried cards come free.
    [bad-refresh] Play all that you can from the waste before you turn it over.
   *[other] Compare the two tables: what lies on top, and what is still buried.
}

## Play within a review, and drills

retry = Trying Again
retry-began = Move any card from move { $number }, and the coach follows. Your records stay as they are.
retry-to-beat = { $rules ->
   *[classic] Cards home the first time: { $reached }
    [points] Score the first time: { $reached }
}
retry-won-before = The first time: won in { $moves } moves
retry-won = You won this time!
retry-won-again = You won again!
retry-further = Better than the first time
retry-level = The same as the first time
retry-shorter = Short of the first time
retry-before = { $unit ->
   *[home] Cards home before
    [points] Score before
    [moves] Moves before
}
retry-now = { $unit ->
   *[home] Cards home now
    [points] Score now
    [moves] Moves now
}
retry-stuck = There is no way forward.
retry-is-uncounted = Your records stay as they are.
back-to-review = Back to Review
restart-try = Restart This Try
drills = Drills
drills-text = Find a better plan where a mistake was made. One that you miss comes again another day.
drills-due = { $count ->
    [one] 1 has come round again.
   *[other] { $count } have come round again.
}
drills-own = { $count ->
    [one] 1 is new, from your own games.
   *[other] { $count } are new, from your own games.
}
drills-simulated = Until your own games have more, new ones come from a computer’s games.
drills-none = None is left for today. More come as you play.
drill = Drill
drill-own = From one of your games
drill-simulated = From a computer’s game
drill-start = Start a Drill
drill-continue = Continue Your Drill
drill-began = A mistake was made here. Play what you would before the next draw, then tap Done.
drill-aim = Find the best plan, then tap Done.
drill-found = You found it!
drill-near = Nearly
drill-missed = Not yet
drill-gain = { $rules ->
   *[classic] That leaves a chance of { $reached }%. The move that was played left { $mistake }%.
    [points] That promises a score of { $reached }. The move that was played promised { $mistake }.
}
drill-short = { $rules ->
   *[classic] That leaves a chance of { $reached }%. The best plan leaves { $best }%.
    [points] That promises a score of { $reached }. The best plan promises { $best }.
}
drill-put-off = That loses nothing, but the choice is still to be made.
the-idea = The idea: { $plan }

## Global rankings

rankings = Global Rankings
rankings-invitation = Sign in to see how your best games compare with everyone else’s. Games that you play without help are then sent by themselves. Until you do, nothing leaves this device.
rankings-server = Server: { $address }
rankings-loading = Loading the rankings…
rankings-empty = Nobody is ranked here yet. The first place is yours to take.
best-players = Best players
your-place = Your place
not-ranked = { $board ->
    [points] Finish a Points game without help to be ranked.
    [daily] Win today’s deal without help to be ranked.
   *[other] Win a game of { $game } without help to be ranked.
}
results-waiting = { $count ->
    [one] 1 result is waiting to be sent. It is
   *[other] { $count } results are waiting to be sent. They are
} safe on this device.
# Asks the server again.
reload = Try Again
sign-up = Sign Up
sign-up-text = Everyone will see the name that you choose. You need no e-mail address.
sign-in = Sign In
sign-in-text = Your best games on this device will be sent to the rankings.
signing-in = Signing in…
sign-in-failed = You were not signed in. { $cause }
signed-in-as = Signed in as { $name }
sign-out = Sign Out
sign-out-title = Sign out?
sign-out-text = To sign in again you will need your name, and your password or recovery code. The games on this device stay.
sign-out-unsent = Some results have not been sent yet.
forgot-password = Forgot Password
forgot-password-text = Type the recovery code that you were given, and choose a new password.
recovery-code = Recovery Code
recovery-code-label = Recovery code
recovery-code-text = Write this code down. If you forget your password, it lets you choose a new one. It works once, and won’t be shown again.
recovery-code-share = Save a Copy
recovery-code-note = Forty Thieves recovery code for { $name }: { $code }
new-recovery-code = New Recovery Code
new-recovery-code-text = It lets you back in if you forget your password. Any earlier code will stop working.
new-recovery-code-yes = Get Code
no-recovery-code = No code came
signed-out = You have been signed out
signed-out-text = The rankings server no longer knows this sign-in. Sign in again to send your results.
name = Name
password = Password
name-length = A name has 1 to { $most } characters.
password-length = A password has { $least } to { $most } characters.
delete-account = Delete Account
delete-account-title = Delete your account?
delete-account-text = Your name and all your ranked games are removed from the server for good. The games on this device stay.
deleting-account = Deleting your account…
account-deleted = Account deleted
account-deleted-text = Your account and its games have been removed from the server.
account-not-deleted = The account was not deleted
server = Rankings Server
server-none = None. Results stay on this device
server-label = Address
server-text = Leave it empty to use no server. Changing it signs you out.
server-unreadable = That is not a server’s address. One looks like https://rankings.example.org.
server-not-secure = The address must start with https://, so that your password stays private.
server-offline = The rankings server can’t be reached. Check your connection, and try again.
server-strange = The reply did not come from a rankings server. Check the address in More Settings.
server-failed = The server could not do that (error { $status }). Try again later.
privacy-policy = Privacy Policy
change-password = Change Password
change-password-text = Your other devices will be signed out.
current-password = Current password
new-password = New password
password-changed = Password changed
password-changed-text = Your password has been changed, and your other devices have been signed out.
password-kept = Your password was not changed. { $cause }
best-players-note = Tap a name to hide it or report it.
player-text = Hiding this name affects only this device. Reporting it hides it too, and tells whoever runs the server.
play-their-deal = Play Their Deal
hide-name = Hide Name
report-name = Report Name
hidden-name = Hidden name
show-hidden-names = Show Hidden Names
reported = Name reported
reported-text = Whoever runs the server will see your report.
not-reported = The report was not sent
not-reported-text = The name is hidden, but the report was not sent. { $cause }
dismiss = Dismiss
unranked = Not ranked
unranked-text = Your { $game } game of deal { $number } was not ranked. { $cause }
unranked-copy = Its moves match a game that the server already has.
unranked-unexplained = The server gave no reason that this app knows.
refusal-credentials = The name or the password is wrong.
refusal-password = The current password is wrong.
refusal-recovery-code = The name or the recovery code is wrong. A code works only once.
refusal-name-taken = That name is taken. Choose another.
refusal-name-confusable = That name looks too much like one that is taken. Choose another.
refusal-name-invisible = A name can’t have invisible or blank characters.
refusal-name-marks = That name has too many accents on one letter, or an accent without a letter.
refusal-no-such-name = Nobody has that name any more.
refusal-too-long = It is longer than the server accepts.
refusal-game = The server could not replay it.
refusal-guesses = There have been too many wrong passwords. Wait a minute, and try again.
refusal-rate = The server has had too many requests. Wait a minute, and try again.
refusal-unavailable = The server can’t answer just now. Try again shortly.
refusal-misunderstood = The server did not understand the request. Check its address in More Settings.

## The waste

waste-title = The Waste
waste-is-spread = The waste is now spread, so you can plan. More Settings can square it again.
waste-browse = Look through the waste
waste-browse-detail = Hold the waste, or open it from the menu
waste-empty = The waste is empty.
waste-order = { $count ->
    [one] 1 card
   *[other] { $count } cards, the top one first
}
to-come = Cards Still to Come
to-come-note = The stock holds these, in an order of its own. A short tap on it draws one.
to-come-suit = { $suit ->
    [0] Clubs
    [1] Spades
    [2] Hearts
   *[3] Diamonds
}: { $count }
to-come-none = None left.
# A page of the game’s draws and bookmarks. A tap on one goes back to it.
line = Earlier Positions
line-note = { $rules ->
   *[classic] Tap one to go back there. It counts as so many undos, and Redo reverses it.
    [points] Tap one to go back there. It costs the fees of so many undos, and any cards that leave their foundations.
}
line-start = The beginning
line-pass = The waste turned over
line-draw = Drew the { CARD($card) }
line-back = { $count ->
    [one] 1 move back
   *[other] { $count } moves back
}
line-forward = { $count ->
    [one] 1 move forward
   *[other] { $count } moves forward
}
line-price = { $price ->
    [one] 1 point in fees
   *[other] { $price } points in fees
}
bookmark = Bookmark after move { $number }
bookmark-here = Bookmark this position
bookmarks-full = A game keeps { $most } bookmarks. To take one away, go to it and turn it off.

## Files

recovered = Something went wrong, and the table has been laid again. Your game is safe.
save-failed = The game could not be saved ({ $cause }). The next move will try again.
file-trouble = { $count ->
    [one] A saved file could not be opened
   *[other] { $count } saved files could not be opened
}
file-damaged = { $file } was damaged. What could not be read has been set aside as { $copy }.
file-newer = { $file } comes from a newer version of the app and has been left untouched. Update the app to use it. Until then, nothing is saved to it.
file-unreadable = { $file } could not be read ({ $cause }) and has been left untouched. Nothing is saved to it until the app starts again.
export = Export
backup = Backup and New Phone
backup-text = Your games are saved on this phone after every move. If the phone’s own backup is on, it includes them. We keep no copy.
new-phone = Moving to a new phone
new-phone-text = Tap Export here, and send the file to the new phone. Then tap Import there, and choose that file.
export-detail = Games, history and settings, in one file
exported = Exported
exported-text = The file has been saved.
export-failed = The file could not be written
export-interrupted = The app was closed meanwhile. Try again.
import = Import
import-detail = Adds the games in a file to yours
import-title = Import this file?
import-text = Its games are added to yours, and none of yours is lost. It can’t be undone.
imported = Imported
imported-nothing = All its games were here already.
imported-finished = { $count ->
    [one] 1 finished game was added.
   *[other] { $count } finished games were added.
}
imported-unfinished = { $count ->
    [one] 1 game in progress came in.
   *[other] { $count } games in progress came in.
} Look in the menu, under Unfinished Games, for any that you don’t see.
imported-damaged = { $count ->
    [one] This is damaged or does not replay, and was set aside as { $copy }:
   *[other] These { $count } are damaged or do not replay, and were set aside as { $copy }:
}
imported-other-part = A part that could not be read
import-failed = Nothing was imported
import-too-large = The file is over the limit of 1 GB.
import-not-an-export = That file is not an export from Forty Thieves.
import-damaged = The file is damaged or cut short.
import-newer = The file comes from a newer version of the app. Update this one first.

## Records

leaderboard = Best Games
leaderboard-empty = { $rules ->
   *[classic] No wins yet. Your ten best will stand here.
    [points] No games yet. Your ten best scores will stand here.
}
leaderboard-note = { $rules ->
   *[classic] Wins without help on this device. Fewer moves rank higher, then fewer undos.
    [points] Games without help on this device. Higher scores rank higher, then fewer moves.
} Tap one to play its deal again.
with-help = With help
games = Games
wins = Wins
win-rate = Win rate
unaided-wins = Won without help
fewest-moves = Fewest moves in a win
average-moves = Average moves in a win
average-score = Average score
best-score = Best score
perfect-games = Perfect games
average-home = Average cards home
streak = Current streak
longest-streak = Longest streak
time-played = Time played
best-time = Best time
average-time = Average time
more-figures = More Figures
# Opens the choice of which games the figures cover.
filter = Show
spreadsheet = Save as a Spreadsheet
spreadsheet-detail = Every finished game, in a CSV file
recent = Recent games
recent-spoken = Chart, oldest first: { $values }
recent-note = { $rules ->
   *[classic] Cards home
    [points] The score
} in your last { $count ->
    [one] game
   *[other] { $count } games
}. Solid bars are wins.
spread = { $rules ->
   *[classic] Spread of cards home
    [points] Spread of scores
}
spread-spoken = { $from } to { $to } { $rules ->
   *[classic] cards home
    [points] points
}: { $count ->
    [one] 1 game
   *[other] { $count } games
}
spread-note = How many games reached each band, out of { $count }.
history = History
favourite = Favourite deal
favourites = Favourite Deals
favourites-empty = None yet. To keep the deal on the table, open the menu and turn on “Favourite deal”.
favourite-remove = Remove
attempts = Earlier Games of This Deal
attempts-count = { $games ->
    [one] You have played this deal once.
   *[other] You have played this deal { $games } times.
}
attempts-won = Your best is a win in { $moves } moves.
attempts-home = Your best is { $home } of 104 cards home.
history-won = Won
history-lost = { $home } of 104 home
history-empty = No finished games yet.
history-note = Tap a game to review it, or to play its deal again.
newer-games = Newer games
older-games = Older games
reset = Reset
reset-statistics = Reset Statistics
reset-refused = Nothing was erased
reset-refused-text = { $file } comes from a newer version of the app, or could not be read, so the games in it can’t be erased. Update the app or start it again, and try once more.
reset-title = Erase all statistics?
reset-text = This erases { $games ->
    [one] the 1 finished game
   *[other] all { $games } finished games
} on this device, of every kind, with the best games, the daily calendar and the trophies. It can’t be undone.

## Settings

settings = Settings
more-settings = More Settings
language = Language
language-of-phone = Same as the phone
settings-style = Moving cards
settings-theme = Theme
theme-baize = Baize
theme-lapis = Lapis
theme-dunes = Dunes
automatic = Auto
light = Light
dark = Dark
settings-cards = Cards
four-colours = Four-colour pack
four-colours-detail = Green clubs and blue diamonds
english-ranks = English letters
english-ranks-detail = A, J, Q and K on the cards
large-print = Large print
large-print-detail = Bigger ranks and plain faces
settings-back = Card back
back-keyhole = Keyhole
back-jar = Jar
back-lantern = Lantern
back-moon = Moon
settings-speed = Speed of the cards
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
settings-columns = Columns
settings-columns-note = A wide screen always has one row.
two-rows = Two rows
ten-across = { $columns ->
    [10] Ten across
   *[other] One row
}
rows-offer-title = Bigger cards
rows-offer = Two rows make the cards twice as wide. Settings can change it back.
no-thanks = No Thanks
try-it = Try It
settings-table = Table
square-waste = Square the waste
square-waste-detail = Only its top card shows, as on the traditional table
mirror = Mirror the table
mirror-detail = The stock and Undo move to the right
stock-at-bottom = Stock at the bottom
stock-at-bottom-detail = Beside Undo, under your thumb
show-clock = Show the clock
keep-awake = Keep the screen on
settings-orientation = Orientation
portrait = Portrait
landscape = Landscape
settings-play = Playing
settings-play-note = None of these changes the rules. A move that the app plays for you counts like any other.
glow = Show where a card can go
glow-detail = Those places glow when you pick it up
mark-movable = Mark cards that can move
mark-movable-detail = Those that can go home or onto another card
one-tap = One tap plays a card
one-tap-detail = It goes to its best place. Drag it to choose another
auto-home = Send safe cards home
auto-home-detail = Only cards that you no longer need
runs = Move runs
runs-detail = Through empty columns, one counted move at a time
slow-double-tap = Slower double-tap
slow-double-tap-detail = Allows more time for the second tap
ask-before-help = Ask before help
ask-before-help-detail = When help would keep a win out of the best games
tips = Tips
tips-detail = Each is shown once, when the table calls for it
sounds = Sounds
sounds-detail = Silent when your phone is
haptics = Haptics

## Puzzles

puzzles = Puzzles
puzzles-all = All Puzzles
puzzles-text = The stock is used up, and nothing is hidden. There is a win, but the obvious moves miss it.
puzzles-note = A star is a puzzle that you have solved without help, and a ring one that you solved with it. Puzzles are in none of your statistics.
puzzles-solved = Puzzles solved
puzzles-solved-of = { $solved } of { $count } solved
puzzles-all-solved = Every puzzle is solved
puzzles-all-solved-text = You can play any of them again.
level-beginner = Beginner
level-tricky = Tricky
level-tough = Tough
level-expert = Expert
puzzle-numbered = Puzzle { $number }
puzzle-play = Play This Puzzle
puzzle-continue = Continue This Puzzle
puzzle-next = Next Puzzle
puzzle-restart = Restart Puzzle
puzzle-is-solved = Puzzle { $number }, solved
puzzle-is-solved-with-help = Puzzle { $number }, solved with help
puzzle-is-begun = Puzzle { $number }, begun
puzzle-is-unsolved = Puzzle { $number }, unsolved
puzzle-began = Puzzle { $number }. Bring every card home.
puzzle-aim = Bring every card home. Undo is free.
puzzle-stuck = The win lies another way. Undo, or start again.
puzzle-won = Solved!
puzzle-won-text = You have a star for this one.
puzzle-won-helped = You had help, so it has a ring. Solve it again by yourself for a star.
puzzle-idea = { $moves ->
    [0] The idea, at the start: { $plan }
    [one] The idea, after the solution’s first move: { $plan }
   *[other] The idea, { $moves } moves into the solution: { $plan }
}

## Progress

filter-all = All deals
filter-random = Random
filter-daily = Daily
period-ever = All time
period-year = Year
period-month = 30 days
period-week = 7 days
trend-better = You are getting better
trend-level = No clear change yet
trend-worse = Your results have dipped
trend-too-few = Too few games to tell
trend-too-few-text = A trend takes { $needed } games, and you have { $played }.
trend-cards = Your last { $count } games averaged { $later } cards home, and the { $count } before them { $earlier }.
trend-scores = Your last { $count } games averaged { $later } points, and the { $count } before them { $earlier }.
trend-of-random = It goes by random deals, leaving out replays.
trend-of-daily = It goes by daily deals, leaving out replays.
trend-of-easy = It goes by Easy deals, leaving out replays.
trend-of-medium = It goes by Medium deals, leaving out replays.
trend-of-hard = It goes by Hard deals, leaving out replays.
trend-of-winnable = It goes by Winnable deals, leaving out replays.
trend-of-chosen = It goes by deals that you chose, leaving out replays.
habits-play-title = Your play
habits-play = { $play } out of { 100 }, in your latest week of play.
habits-play-note = The coach reviews each game that you finish, and its own play is { 100 }. That is not help. Each bar is a week in which you played.
weakness-title = Your costliest mistake
weakness-unknown = No one mistake stands out yet.
# $times is at least 4.
weakness-times = It cost you in { $times } of your last { $games } games.
# $half is at least 2.
weakness-halves = In the latest { $half } it was { $later }, and in the { $half } before them { $earlier }.
weakness-rarer = It is getting rarer.
weakness-level = That is no clear change yet.
weakness-commoner = It is getting more common.
milestones = Milestones
milestone-reached = { $milestone }: reached
milestone-ahead = { $milestone }: not yet
milestone-first-win = A first win
milestone-no-undo = A win with no undo
milestone-medium = A Medium or Hard deal won
milestone-hard = A Hard deal won
milestone-random = A random deal won
milestone-par = A win in par or better
milestone-week = Seven days in a row
milestone-perfect = A perfect Points game

level-medium-title = Ready for Medium?
level-medium-text = You have won { $wins } Easy deals or more. Medium ones can all be won too, but forgive less.
level-stay-easy = Stay on Easy
level-try-medium = Try Medium
level-hard-title = Ready for Hard?
level-hard-text = You have won { $wins } Medium deals or more. Hard ones can all be won too, but expect to need Undo.
level-stay-medium = Stay on Medium
level-try-hard = Try Hard

## The welcome

welcome = Welcome
welcome-question = How do you like to move cards?
show-me = Show Me
next = Next
style-one-tap = One tap
style-one-tap-text = The card finds its own place
style-two-taps = Tap, then tap
style-two-taps-text = You choose where it goes

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = Quick lesson
lesson-detail = What wins Forty Thieves, in ten moves
lesson-offer-title = New to this game?
lesson-offer = Learn it in ten moves.
lesson-home-title = 1 of 5: Send cards home
lesson-home = { $style ->
    [one-tap] Tap the Ace of hearts to send it home. You win by building eight piles, from Ace to King.
   *[two-taps] Tap the Ace of hearts, then the marked place. You win by building eight piles, from Ace to King.
}
lesson-build-title = 2 of 5: Build down
lesson-build = { $style ->
    [one-tap] Tap the 7 of spades, and it goes on the 8. Columns build down in one suit.
   *[two-taps] Tap the 7 of spades, then the 8. Columns build down in one suit.
}
lesson-empty-title = 3 of 5: Empty a column
lesson-dig = Send the 2 of hearts home. Empty columns win games, and this one is nearly clear.
lesson-empty = Now move the 6 of spades onto the 7, and the column is empty.
lesson-run-title = 4 of 5: Carry a run
lesson-park = Park the 8 of diamonds in the empty column. Its run buries an Ace, and only one card moves at a time.
lesson-carry = Now the 9 of diamonds is free. Move it onto the 10.
lesson-rejoin = Bring the 8 of diamonds back onto the 9.
lesson-reward = Send the Ace of clubs home. The run has moved, and your column is empty again.
lesson-look-title = 5 of 5: Look, then draw
lesson-draw = Tap the stock to draw. Do that only when the table has no good move, as now. It goes round only once.
lesson-look = Play the 4 of clubs on the 5. Each draw buries the card before it, so always look first.
lesson-look-first = Look first! A draw would bury the { CARD($card) }.
lesson-done-title = That is what wins
lesson-done = Empty a column early, keep it free for carrying runs, and look before you draw. A long run folds in the middle: hold it to see every card.
lesson-other-move = For now, try the marked one.

## Tips

tip-first = More Settings can turn tips off.
tip-finish = Tip: every card can now go home. Finish plays them for you.
tip-run = Tip: the run from the { CARD($card) } fits on another column. Carry it through an empty one, a card at a time.
tip-run-dragged = Tip: the run from the { CARD($card) } fits on another column. Drag it by that card, and it is carried for you.
tip-empty-column = Tip: an empty column takes any card. Fill it when you can see how to empty it again.
tip-last-card = Tip: the { CARD($card) } can move, and that would empty its column.
tip-twins = Tip: either { CARD($card) } can move. Choose the one that uncovers more.
tip-look-first = Tip: the { CARD($card) } can be played now. Another draw would bury it.
tip-stock-is-out = Tip: the stock has no second pass. Work the waste off from its top. Undo is free.
tip-second-pass = Tip: tap the empty stock for your second pass. Play all that you can first: there is no third.
tip-hold = Tip: hold any card to see where its twin is, and what it goes on.
tip-one-tap = With one tap, a card finds its own place.

## Pages to read

learn = How to Play
illustration-column = { $count ->
    [0] An empty column.
    [one] { CARD($cards) }.
   *[other] A column, from its buried card: { CARD($cards) }.
}

topic-playing = The Rules
playing-aim-heading = The aim
playing-aim = Bring two whole packs home to the eight foundations. Each foundation starts with any Ace and climbs in that suit, one rank at a time, to the King.
playing-columns-heading = The columns
# $moving is "runs" where a run moves as one, and otherwise "cards". $columns is 8, 10 or 12, and $rows is 3 or 4.
playing-columns =
    The game starts with { $columns } columns of { $rows } cards, face up. The last card of a column may go on the next card up in the same suit, so the 6 of hearts fits on the 7 of hearts and on nothing else. An empty column takes any card.

    { $moving ->
        [runs] Cards that lie in that order are a run. A run, or its lower part, moves as one.
       *[cards] Cards always travel one at a time, even when they lie in perfect order.
    } A long run folds in the middle: hold it to see every card.
playing-stock-heading = The stock and the waste
# $passes is 0 under Points, where more passes can be bought.
playing-stock = The other { $stock } cards wait in the stock. Tap it to turn one onto the waste. The top card of the waste can be played to a column or a foundation, and playing it frees the one beneath. The rest lie spread out, the newest first, so the first of them comes free next. { $passes ->
    [0] When the stock is empty, you can buy another pass.
    [2] When the stock is empty, tap it for a second pass, in the same order. There is no third.
   *[other] You go through the stock only once.
}
playing-touch-heading = Moving cards
playing-touch =
    { $style ->
        [one-tap] Tap a card, and it goes to its best place. Drag it to choose another.
       *[two-taps] Tap a card to pick it up, then tap where it should go. Tap it again to put it down. Dragging works too. Double-tap a card to send it home.
    }

    Hold any card to see it large, with its twin marked =, the cards that it goes on ↑, and the cards that go on it ↓. Hold the stock to see which cards are still to come, and hold Undo for earlier positions and bookmarks.

    Hint shows a plan, and each further tap plays a step of it. When only moves to the foundations remain, Finish plays them for you.
playing-keys-heading = With a keyboard
playing-keys = The keys 1 to 9 and 0, and then A and B, tap the columns in order, and W taps the waste. D or Space draws. F or Enter sends the held card home, or else the top of the waste. U undoes, R redoes, H hints, N deals, M opens the menu, and Escape goes back.

topic-scoring = Scoring
scoring-moves-heading = What counts as a move
scoring-moves = Every draw, move and new pass counts one, and still counts if you undo it. Undos are counted separately. This game can’t be won in fewer than { $fewest } moves.
scoring-classic-heading = { $game }
scoring-classic = A card that is home stays home. Undo and redo are free. Wins are ranked by fewest moves, and then by fewest undos.
scoring-points-heading = Points
scoring-points = A card on a foundation scores its rank, from 1 for an Ace to 13 for a King. All of them make 728, and a win with 728 is perfect. Every game counts, won or not, so the figure to chase is your average.
scoring-fees-heading = What Points charges for
scoring-fees =
    Your first undo costs 1 point, your second 2, and so on. You may take a card back from a foundation to a column, and give up its value while it is there.

    When the stock runs out you can buy a refresh, which turns the waste over for another pass. It costs a quarter of what your score is short of 728, rounded up: with 200 points you pay 132. Your score can never go below zero, so you can only buy what you can afford.
scoring-records-heading = When a game counts
scoring-records = You can throw away a deal that you have not touched, and it leaves no trace. From your first move the game counts. It is recorded once: when you win it, end it, or leave it for another deal.

topic-strategy = Strategy
strategy-study-heading = Study the layout first
strategy-study = Looking costs nothing. Low cards buried under high ones, as on the left, make for a long dig. Aces and Twos near the ends of their columns, as on the right, promise a quick start. Pick the column that will be easiest to clear before you make a move.
strategy-empty-heading = Guard your empty columns
strategy-empty = { $moving ->
    [runs] An empty column takes a whole run, and so digs out what is under it.
   *[cards] An empty column is the only way to shift a run or dig out a buried card.
} Get one early. Fill it when you can see how to empty it again, or for a card that you can build a long run on.
strategy-table-heading = Use the table before you draw
strategy-table = Each draw buries the waste one card deeper. Before you turn a card, make sure that the table has no useful move left, and that the card you are about to cover has no good place.
strategy-hold-heading = Know when to hold a card back
strategy-hold = A card that is home can’t be built on. If the 6 of spades could go home but the other 5 still needs somewhere to sit, leave the 6 where it is. Once both 5s are home, it is safe to send.
strategy-twins-heading = Choose between twins
strategy-twins = Every card has a twin. When both could make the same move, move the one that uncovers more. Here the 9 on the left frees a Two and an Ace, while the one on the right frees only a Queen.

topic-questions = Common Questions
question-winnable-heading = Can every deal be won?
question-winnable = No. Some can’t be won however well you play, and many more need luck with the hidden stock. Easy, Medium, Hard, Winnable and daily deals can all be won.
question-run-heading = Why can’t I move a whole run?
# $runs is "on" or "off".
question-run = The rules move one card at a time. With empty columns to pass through, you can shift a run piece by piece: two cards with one column, four with two. { $runs ->
    [on] Drag a run by its first card, and the app does the steps for you.
   *[off] Turn on “Move runs” in More Settings, and the app does the steps for you.
}
question-random-heading = Are the deals fair?
question-random = A deal is fixed by its number before you touch it, and nothing changes as you play. The numbers match those of PySolFC, so you can compare games with its players.
question-help-heading = Does a win with help count?
question-help = Yes: in your figures, your streaks and the calendar. Help costs only one thing. That game, and later games of the same deal, stay out of Best Games and the rankings. Hint, Go Back, Review and a drill from your own game are help. Undo, bookmarks and Finish are not.
question-coach-heading = Who is the coach?
question-coach = A program that plays as you must: it knows which cards are left in the stock but not their order, and it never undoes. It wins about three random Classic deals in ten. Hints, reviews and drills are the coach’s. The solver is another program, which sees the stock. It tells whether you can still win, and steps in when a hint would let a known win go.
question-saved-heading = Will I lose my game if I close the app?
question-saved = No. Every move is saved as you make it. To move to another phone, see Backup and New Phone, in Settings.

topic-story = The Game’s Story
story-origin-heading = Forty cards, forty thieves
story-origin = This two-pack patience comes from nineteenth-century Europe. It takes its name from the forty cards dealt face up, after the band of robbers in the tale of Ali Baba.
story-names-heading = Other names
story-names = You may have met it as Napoleon at St Helena, Big Forty, Le Cadran or Roosevelt at San Juan.
story-napoleon-heading = Did Napoleon play it?
story-napoleon = The story goes that he passed his exile on St Helena over these cards. That is a legend: there is no good evidence that he ever played this game.

about = About
about-text = Forty Thieves { $version }. Free software, under the MIT or the Apache 2.0 licence.
about-translations = The translations were made by a language model, and no native speaker has checked them.
contact = Contact Us
privacy = Privacy
privacy-text = There are no ads and no tracking. Nothing leaves your device unless you sign in to the global rankings. Then the server gets your name, your password and the games that you play without help, and deleting your account removes them.
licences = Licences

## The phone's own screens

local-network = The rankings server that you chose is on your own network.
