## Reading

read-at = At line { $line }, column { $column }: { $cause }
read-not-text = This is not a text file. Save a spreadsheet as CSV, or copy its cells and paste them.
read-too-many-bytes = A file or a paste can be at most 32 MiB.
read-too-many-puzzles = A set can hold at most 10,000 puzzles.
read-too-many-piles = A row can have at most 1,000,000 piles.
read-too-many-values = This file has too many values that are not plain piles. Write each row as whole numbers; a row can have at most 1,000,000.
read-no-piles = There are no piles here. A row looks like [2, 1, 5, 3].
read-only-words = There are no piles here: “{ $quote }” is not a number.
read-not-a-number = “{ $quote }” is not a whole number.
read-fraction = “{ $quote }” is a fraction, and a pile is a whole number.
read-grouped = “{ $quote }” could be read in more than one way. Write each pile with no thousands or decimal mark, and put a comma and a space between piles.
read-empty-cell = There is an empty cell between two piles. Fill it in or remove it.
read-too-large = The size of pile { $position }, “{ $quote }”, is outside ±4,000,000,000.
read-unclosed = This list has no closing { $closer }. It may have been cut off.
read-nested = The brackets are nested too deeply to be rows.
read-wrong-count = This number reads as a count of { $count }, but what follows it comes to { $found }. Correct it, or put the whole row on one line.
read-syntax = “{ $quote }” is not valid TOML ({ $detail }). Text needs plain quotes, and piles need plain commas.
read-newer = This file is in format { $format }, which is newer than this version reads (format 1). Update Stone Game to open it.
read-no-puzzle = There are no piles here. Begin each puzzle with the line [[puzzle]], and give it a line such as piles = [2, 1, 5, 3].
read-missing-piles = Puzzle { $puzzle } has no “piles”. Add a line such as piles = [2, 1, 5, 3].
read-bad-value = “{ $key }” cannot be { $quote }. { $key ->
    [format] It must be 1.
    [puzzle] Begin each puzzle with the line [[puzzle]].
    [piles] It must be a list, such as [2, 1, 5, 3].
    [game] Begin it with the line [puzzle.game].
    [moves] It must be the letters L and R, in quotes.
    [title] It must be text, in quotes.
    [note] It must be text, in quotes.
   *[seat] It must be one of human, perfect, greedy, ahead-2, ahead-4, parity, parity-again or random, in quotes.
}
read-too-many-moves = “moves” has { $moves } letters, and the row has only { $piles } piles.
open-failed = Could not open { $path }. { $cause }
paste-failed = Could not read that as a row. { $cause }

## Writing

io-not-found = There is no such file or folder.
io-denied = The file or its folder is read-only, or access is denied.
io-full = The disk is full, or has no room for a file this large.
io-folder = That is a folder, not a file.
io-other = The system reported: { $detail }
save-failed = Could not save { $path }. { $cause } Your work is still open, and any earlier file is unchanged.
save-over-source = The row was read from that file, so it is never written over. Choose another name.
file-untitled = untitled
file-kind-stones = Stone Game puzzles
file-kind-rows = Puzzles and rows
file-kind-all = All files
state-damaged = Some stored state was damaged, so it was set aside as { $path }.
state-newer = { $path } is in format { $format }, from a newer Stone Game. It is not used, and is left untouched.
state-unusable = Work cannot be kept between runs in { $path }. { $cause }
export-too-many = This export takes at most { $limit } piles, and puzzle { $puzzle } has { $count }.
export-needs-pdf = Slides and worksheets have several pages, so they need a .pdf file.
export-extension = { $path } must end in .svg, .png or .pdf.
export-no-puzzle = There is no such puzzle. Choose one from 1 to { $count }.
export-no-step = There is no such step. Choose one from 0 to { $cells }.
export-cancelled = The export was cancelled.
export-missing-glyphs = It is done, but no installed font has these characters, so they show as boxes: { $chars }

## The command line

cli-about-stone-game = Learn interval DP by playing LeetCode 877. With no command, opens the window.
cli-about-solve = Print the verdict, the scores and the best moves
cli-about-match = Let two strategies play each other
cli-about-deal = Print a row of a chosen level
cli-about-export = Write a picture, slides or a worksheet
cli-arg-file = A file of piles or puzzles, or - for standard input
cli-arg-piles = The row itself, such as 2,1,5,3
cli-arg-lang = The language, if not the system's
cli-arg-first-number = Whether the first number is a pile or the count
cli-arg-table = Print the whole table too
cli-arg-json = Print one JSON object for each puzzle
cli-arg-first = The first player's strategy
cli-arg-second = The second player's strategy
cli-arg-seed = The same seed gives the same result
cli-arg-level = How far ahead the first player must look to win
cli-arg-count = The number of piles: even, and at most 100
cli-arg-out = The file to write: .svg, .png or .pdf
cli-arg-what = What to draw
cli-arg-step = Draw the table with this many cells filled
cli-arg-puzzle = Which puzzle of the set to draw
cli-arg-paper = The worksheet's paper, if not the region's
cli-row-after-command = The row goes after the command, as in: stone-game solve ROW
cli-no-window = No window could be opened, most likely because there is no display or no OpenGL driver; “stone-game solve” works without one.
cli-first-number = The first number was read as the count of the piles below it. If it is a pile, add --first-number pile.
cli-match-too-large = A match can have at most 5,000 piles.
cli-seed = Dealt with --seed { $seed }
cli-output-failed = Could not write the output. { $cause }
cli-write-failed = Could not write { $path }. { $cause }
cli-row = Piles ({ $count }): { $row }
cli-margin = Margin: { $margin }
cli-moves = A perfect game: { $moves }
cli-match-moves = Moves: { $moves }
cli-score = { $player ->
    [first] First
   *[second] Second
} player ({ $strategy }): { $score }
cli-not-classic = Not classic: { $condition ->
    [count] the count is odd.
    [positive] a pile is not positive.
   *[total] the total is even.
}
