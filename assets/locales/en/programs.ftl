## Checking a learner's program

program-is-class = A LeetCode class in { $language }: { $method } is checked as problem { $number }, within its constraints.
program-is-whole = A judge's program in { $language }, checked against “{ $question }”.
program-starting = Building and starting your program…
program-progress = Rows tried: { $tried }
cli-check-method-chooses = The method { $method } says what is asked, so --problem and --answer are not used.

## Why there is no verdict

program-unknown-language = That is not a program that can be checked. Its name must end in .py, .java or .cpp.
program-nothing-to-call = There is nothing to run in this file. It needs a class Solution with stoneGame, predictTheWinner, maxCoins or longestPalindromeSubseq, or else a main program that reads a row and prints the answer.
program-row-of-other = That row is for “{ $name }”, and this program is not.
program-row-does-not-fit = { $text ->
    [yes] That text cannot be given to this program. It must be one line, and for a LeetCode class only ASCII.
   *[no] That row cannot be given to a LeetCode class, whose numbers must fit in a 32-bit int.
}
program-no-python = Python 3 was not found. Install it, so that python3, python or py is on your PATH.
program-no-java = No Java compiler was found. Install a JDK, so that javac and java are on your PATH.
program-no-cpp = No C++ compiler was found. Install one, so that g++, clang++ or c++ is on your PATH.
program-build-failed = Your program does not compile:
program-build-too-slow = The compiler was stopped after { $seconds } seconds.
program-not-callable = Your class cannot be called as LeetCode calls it. Give { $method } the signature that LeetCode's own template has, and make it public.
program-load-failed = Your class could not be loaded.
program-not-started = Your program could not be started: { $reason }

## Why there is no answer on a row

program-crashed = It crashed: { $message }.
program-crashed-at = It crashed at line { $line }: { $message }.
program-bad-index = It crashed: an index is out of range for a vector or a string.
program-bad-memory = It crashed with a segmentation fault. Look for an index out of range, or a recursion with no end.
program-division-by-zero = It crashed on a division by zero.
program-aborted = It crashed: it was aborted.
program-exit-status = It crashed, with exit status { $status }.
program-out-of-time = It ran out of time, with no answer after { $seconds } seconds. Look for a loop with no end, or a recursion with no memo.
program-endless-output = It was stopped for endless output. Look for a print in a loop with no end.
program-no-answer = It ended without giving an answer.
program-printed = The last line that it printed is “{ $line }”, and that line must be the answer alone, as a whole number.
program-returned = { $boolean ->
    [yes] It returned { $value }, where true or false is asked for.
   *[no] It returned { $value }, where a whole number is asked for.
}

## What may be behind a verdict

program-overflow = This looks like 32-bit overflow: an int holds no more than 2,147,483,647. Use the type “{ $wide }” for sums, products and the table, and a larger number for infinity.
program-small-infinity = It fails only when the totals pass a billion. If a large number stands for infinity, it may be too small.
program-keeps-state = It is right on that row when run on it alone. Something may be left from earlier rows, such as a static or global memo. LeetCode, too, runs many tests in one process.
program-stopped-short = It is slow or prints a great deal, and a judge may try rows of up to { $longest } items.

## The window's box

menu-check-program = Check my program…
file-kind-programs = Python, Java and C++
program-title = Check my program
program-about = Find the smallest row on which your Python, Java or C++ solution fails. It may be a LeetCode class Solution, or a judge's program that reads a row and prints the answer.
program-rights = It runs on this computer with your rights, so it can do anything that you can. Run only a file that you trust.
program-choose = Choose a file…
program-choose-other = Another file…
program-whole-about = { $text ->
    [yes] A judge's program in { $language }. It is given a line of text, and the last line that it prints is its answer.
   *[no] A judge's program in { $language }. It is given a count line and a row, and the last line that it prints is its answer.
}
program-solves = It solves
program-most-items = Most items
program-largest = Largest value
program-test = A test that it fails, if you have one
program-test-hint = Paste it here, to have it shrunk
program-bad-test = Your test could not be read. { $cause }
program-run = Run
program-run-again = Run again
program-running = Checking { $name }
program-change = Back
program-show = Show it in the table
program-past-limits = If your judge's rows are shorter or its values smaller, go back and lower the limits.
notice-program-fails = { $name } fails on { $row }. { $answers }
