## The export box

export-title = Export
export-kind-table = Table
export-kind-table-about = The row and its table at the step that is on show, with the formula.
export-kind-parity = Parity
export-kind-parity-about = The coloured row, both sums and the argument.
export-kind-tree = Call tree
export-kind-tree-about = Every call of the recursion with its value, and the repeats marked.
export-kind-slides = Slides
export-kind-slides-about = A PDF that fills this row's table, with a page for each cell.
export-kind-worksheet = Worksheet
export-kind-worksheet-about = A PDF with a blank table and questions for each puzzle of the set.
export-kind-lesson = Lesson
export-kind-lesson-about = A PDF of what the stage shows, with a page for each press.
export-own-lesson = { $screens ->
    [yes] Your screens
   *[no] This set, puzzle by puzzle
}
export-part = What to print
export-part-apart = Questions, and the key in a file of its own
export-part-both = Questions and key in one file
export-part-questions = Questions only
export-part-key = Key only
export-bare = The figure alone, with no title, note or caption
export-memo = With a memo
export-finished = { $tree ->
    [yes] The whole tree, and not only up to call { $step }
   *[no] The full table, and not step { $step }
}
export-hide-recurrence = Leave the recurrence for the student to write
export-puzzle-count = It will print { $count } { $count ->
    [one] puzzle
   *[other] puzzles
}.
export-not-screens = The rows of your screens add none.
export-save = Save as…
export-copy = Copy as a picture
export-overwrite-key = { $both ->
    [yes] { $name } and { $key } already exist. Replace both?
   *[no] The key goes in { $key }, which already exists. Replace it?
}
export-saved-with-key = The questions are in { $path }, and the key is beside them in { $key }.
export-downloaded-with-key = Downloading { $path } and { $key }. If the browser asks, allow both.

## The call tree

export-tree-counts = { $whole ->
    [yes] Calls: { $all }.
   *[no] Calls so far: { $made } of { $all }.
} Repeats, each with a marked corner: { $repeats }.
export-too-many-calls = A picture of the call tree holds at most { $limit } calls, and that of puzzle { $puzzle } would have { $calls }. { $memo ->
    [yes] Use a shorter row, or stop at an earlier step.
   *[no] Use a shorter row or a memo, or stop at an earlier step.
}
export-no-call = There is no such step. A step of the tree is a call, so choose one from 1 to { $calls }.

## The worksheet

sheet-name = Name
sheet-date = Date
sheet-page = { $key ->
    [yes] Key, page { $page } of { $pages }
   *[no] Page { $page } of { $pages }
}
sheet-base-case = Base case: { -f }[{ -l }][{ -l }] = { $problem ->
    [stones] p[{ -l }], the stones in pile { -l }
    [balloons] p[{ -l }−1]×p[{ -l }]×p[{ -l }+1]
    [palindrome] 1
   *[other] 0
}
sheet-ask-recurrence = Write the recurrence: { -cell } =
sheet-tie-reply = If the table gives both ends the same margin, the second player takes the left one too.
sheet-tie-circle = Here that is the gap that comes first, counting from the gap after the first pile.
sheet-tie-letters = On a tie, it keeps the leftmost.

## On the command line

cli-arg-bare = The figure alone, cropped close: no title, note or caption
cli-arg-memo = Draw the call tree of a recursion with a memo
cli-arg-part = Which part of the worksheet to write; by default the questions, with the key beside them as NAME-key.pdf
cli-arg-no-recurrence = Leave the recurrence out of the printed questions
cli-flag-is-for = { $flag } goes only with --what { $what }.
cli-key-is-taken = Its key would replace { $key }, which is not a worksheet's key. Move that file, or choose another name.
cli-replaced = The earlier { $path } has been replaced.
cli-export-needs-row = Give a ROW, or --row TEXT. Only --what lesson needs none.
