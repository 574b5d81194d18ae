# Figures come from the solver, by the names in src/lesson/facts.rs. Never write one out.

lesson-chapters = Chapters
lesson-next = Next screen
lesson-previous = Previous screen
lesson-leave = Leave the lesson
lesson-place = { $screen } / { $screens }
lesson-how = { $asking ->
    [yes] Choose an answer, or press PageDown to reveal it.
   *[no] PageDown goes on and PageUp goes back. The panels stay live.
}

chapter-rules = The rules
chapter-greedy = Greed
chapter-intervals = Intervals and the minus sign
chapter-recursion = Why a table
chapter-fill = Filling the table
chapter-reading = Reading the table
chapter-order = Loop order
chapter-parity = The parity proof
chapter-best = Winning and winning best
chapter-conditions = What the proof needs

choice-first-wins = The first player
choice-second-wins = The second player
choice-first-player = The first player
choice-second-player = The second player
choice-draw = A draw
choice-left = Left
choice-right = Right
choice-either = Either
choice-yes = Yes
choice-no = No
choice-only-odd = Only odd
choice-only-even = Only even
choice-both-colours = Both colours

lesson-rules-take = Here are { $n } piles of stones. Two players take turns, and each turn takes one whole pile from either end. Whoever collects more stones wins. Try it: click an end on the board, or press A or D.
lesson-rules-ends = The first player took the left pile, which uncovered the one behind it. A pile in the middle is safe until it becomes an end. So every move both takes something and offers something.
lesson-rules-margin = With perfect play this game ends { $first } to { $second }. We will describe a game by one number, its margin: how far the first player is ahead. What is the margin here?
lesson-rules-margin-answer = The margin is { $first } − { $second } = { $margin }. A score is what one player collects; the margin is the difference. Above 0 the first player wins, and at 0 it is a draw.

lesson-greedy-who = An obvious plan is greed: always take the larger end. Suppose that the first player is greedy on this row, and the second plays perfectly. Who wins?
lesson-greedy-who-answer = The second player, { $greedy-second } to { $greedy-first }. The first player took the larger end every time, and still lost.
lesson-greedy-why = Here is the moment. Taking the { $pr } uncovered the largest pile, and it is the other player's turn. Greed counts what a move takes, and forgets what it offers.
lesson-greedy-better = Now open with the smaller end, the { $pl }, and play perfectly from there. What margin does the first player end with?
lesson-greedy-better-answer = It is { $margin }: a win by { $first } to { $second }. To judge a move, we need to know how the whole rest of the game goes. That is what the table is for.

lesson-interval-cell = Piles leave only from the ends, so what is left is always one unbroken stretch: an interval l..r. Each interval gets a cell, in row l and column r. The gold cell is the board right now.
lesson-interval-path = Taking the left pile moves one cell down. Taking the right pile moves one cell to the left. So a game is a path, from the top right corner to the diagonal.
lesson-interval-define = Each cell holds f[l][r]: the mover's stones minus the other player's, on those piles alone, with perfect play. Piles { $l }..{ $r } hold { $pl } and { $pr }. What is f[{ $l }][{ $r }]?
lesson-interval-define-answer = The mover takes { $pl } and the other player takes { $pr }, so f[{ $l }][{ $r }] = { $value }. A cell is a lead, not a score.
lesson-interval-whose = The first player has taken the left pile. The board is now at f[{ $l }][{ $r }] = { $value }. Who collects more of the piles that are left?
lesson-interval-whose-answer = The first player, by { $for-first }. A cell belongs to whoever moves next, and here that was the second player. So its { $value } was good news for the first.
lesson-interval-sign = You move first on piles { $l }..{ $r } and take the left pile, { $pl }. The other player now moves first on the rest, and the table says that they lead there by { $below }. What is your lead?
lesson-interval-sign-answer = { $pl } − { $below } = { $a }. The roles swap after every move, so the cell for what is left is the other player's lead. Their gain is your loss: that is the minus sign.
lesson-interval-recurrence = That is the whole recurrence. Try each end, subtract the other player's lead on what is left, and keep the larger: f[l][r] = max(p[l] − f[l+1][r], p[r] − f[l][r−1]).

lesson-tree-calls = The recurrence could run as plain recursion. Each call makes two more, one without the left pile and one without the right, down to single piles. Press → to watch it go on.
lesson-tree-count = Something is wrong: a box marked “!” is an interval that was already solved. How many calls will these { $n } piles take in all?
lesson-tree-count-answer = { $calls } calls, for only { $cells } different intervals. Each extra pile doubles the tree: n piles take 2ⁿ − 1 calls.
lesson-tree-forty = A few repeats may seem harmless. A row of 40 piles has { $cells40 } intervals. How many calls does plain recursion make on it?
lesson-tree-forty-answer = { $calls40 } calls. At a billion calls a second that is over a quarter of an hour, to find { $cells40 } numbers. The chart's scale is in powers of ten.
lesson-tree-memo = A memo stores each answer the first time. A repeated call then returns at once, and grows no branches. 40 piles now take { $memo40 } calls.
lesson-tree-table = The memo ends up holding every interval once: n(n + 1)/2 of them, { $cells } here. So we can drop the recursion, and fill those cells with two loops. That is the table.

lesson-fill-base = A cell needs two shorter intervals, so we fill the shortest first. Length 1 is the base case. Only pile { $l } is left, and it is your move. What is f[{ $l }][{ $r }]?
lesson-fill-base-answer = It is { $value }: you take the pile, and the other player gets nothing. So the diagonal is a copy of the row.
lesson-fill-two = Now length 2. Piles { $l }..{ $r } hold { $pl } and { $pr }. What is f[{ $l }][{ $r }]?
lesson-fill-two-answer = It is { $value }. Left gives { $a } and right gives { $b }, and the mover keeps the larger. The arrows come from the two cells that were read: below, and to the left.
lesson-fill-three = Length 3. The ends are { $pl } and { $pr }. Use the cell below and the cell to the left. What is f[{ $l }][{ $r }]?
lesson-fill-three-answer = It is { $value }, from either end. A negative cell is no mistake: whoever must move here uncovers the large pile, and falls behind.
lesson-fill-corner = One cell is left: the whole row. Its ends are { $pl } and { $pr }. What is f[{ $l }][{ $r }]?
lesson-fill-corner-answer = It is { $value }. The right pile leaves the other player with the negative cell, and subtracting { $beside } adds to the lead. This corner is the margin of the whole game.
lesson-fill-quiz = Your turn, on a new row. Type each cell's value and press Enter. If you slip, the quiz names the likely mistake. Go on when you have had enough.

lesson-read-move = The table also holds the moves. The ends are { $pl } and { $pr }, and each leads to one of the cells beside the corner. Which end should the first player take?
lesson-read-move-answer = The right end: it gives { $b }, where left gives { $a }. The end that wins the max is the move, and its arrow is the thick one.
lesson-read-path = Go to the cell that the move leads to, and ask again, now for the other player. Repeat down to the diagonal. That path is a perfect game, and the board shows how it ends.
lesson-read-scores = The table holds only leads, but the scores follow. These piles add up to { $total }, and the margin is { $margin }. How many stones does the first player get?
lesson-read-scores-answer = The scores add up to { $total } and differ by { $margin }. So the first player gets ({ $total } + { $margin }) / 2 = { $first }, and the second gets { $second }.

lesson-order-any = Most people first write the loops like this: l from 1 upwards, then r, on a table of zeros. The recurrence is the same, and every cell is visited. Is the answer still right?
lesson-order-any-answer = No. Already the second cell reads the one below it, which is not filled yet. Nothing crashes: the code finds a 0 there, and carries on.
lesson-order-wrong = Every flagged cell made that mistake. The loops end on { $wrong }, and the true margin is { $margin }. A wrong order gives a believable wrong answer.
lesson-order-descending = Run l downwards instead, and it works. The row below is complete, and the cell to the left was filled a moment ago. Any order is right if both inputs come first.
lesson-order-rolling = In this order a table row reads only itself and the row below. So one rolling row is enough: f[r] = max(p[l] − f[r], p[r] − f[r−1]), starting each row with f[l] = p[l].

lesson-parity-odd = LeetCode asks only who wins, and there is a way to know with no table. It begins by splitting the row into odd piles and even piles. What do you expect the odd piles to add up to?
lesson-parity-odd-answer = It is { $odd }. “Odd” means a pile's position, not its size. Odd positions are solid blue and add up to { $odd }; even ones are striped orange and add up to { $even }.
lesson-parity-offer = The count is even, so the first player's two ends differ in colour. Suppose that the first player takes the odd end. Which colours can the second player then take?
lesson-parity-offer-answer = Only even: both ends are orange now. And whichever one goes, it uncovers an odd pile for the first player again.
lesson-parity-collect = So the first player can choose a colour and get all of it. Here the odd positions hold { $odd } and the even ones { $even }. Play it: always take the even end.
lesson-parity-steal = Now sit on the other side. The computer moves first, and is collecting the odd piles. Try to get even one of them.
lesson-parity-true = With an odd total, the two colours cannot weigh the same. The first player adds up both and collects the heavier. So on LeetCode's classic rows, with an even count and an odd total, “return true” is a correct solution.

lesson-best-parity = Here the parity strategy collects the even piles, and wins { $even } to { $odd }. It can never lose a classic row. Is that the most that the first player can get?
lesson-best-parity-answer = No. Parity wins by { $parity }, and the table wins by { $margin }, taking a pile of each colour. Parity proves that a win exists; the table finds the largest.
lesson-best-lighter = On this row the odd positions hold { $odd } and the even ones { $even }, so parity opens on the left. Which opening is really the best?
lesson-best-lighter-answer = The right end, from the lighter colour. It ends at { $b }, where the left pile ends at { $a }.
lesson-best-again = What about choosing the heavier colour again on every turn? It helps, but not enough: parity wins by { $parity }, choosing again by { $again }, and the table by { $margin }.

lesson-needs-count = LeetCode promises an even count, an odd total and positive piles. Which of them does the proof need? This row has an odd count. Who wins?
lesson-needs-count-answer = The second player, { $second } to { $first }. Both ends have the same colour, so the first player has none to choose. The table needs no such promise, and gives { $margin }.
lesson-needs-total = Now the count is even, but so is the total, and both colours add up to { $odd }. Who wins?
lesson-needs-total-answer = Nobody: it ends { $first } to { $second }. An even total lets the colours weigh the same, and then parity promises no more than a draw.
lesson-needs-equal = A promise of a draw is not a limit. Both colours add up to { $odd } here too, and the table still finds a win by { $margin }.
lesson-needs-positive = And positive piles? The proof never used them. With negative piles, drawn hollow, the first player still picks the heavier colour, and wins by at least { $parity }.
lesson-needs-cost = The costs. Parity names the winner at once, but only on classic rows. Recursion takes 2ⁿ − 1 calls. The table takes n(n + 1)/2 cells, and gives the margin and the moves on any row.
lesson-needs-write = Now write it yourself: say what a cell means, subtract because the roles swap, and fill the inputs first. Then choose Java, Python or C++ above the listing, and compare.
