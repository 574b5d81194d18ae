## The exercises of exercises.toml: a title, a statement and three hints each

exercise-margin-title = The stone game, by margin
exercise-margin-statement = Two players take turns to remove the pile at either end of a row, and both play their best. By how many stones does the first player finish ahead? A loss is negative.
exercise-margin-state = Let f[l][r] be the lead of whoever moves first on piles l..r, counting only those piles.
exercise-margin-choices = The mover takes p[l] or p[r]. On what is left the other player moves first, so that cell is their lead, not yours.
exercise-margin-base-cases = With one pile left, the mover takes it and the other player gets nothing.

exercise-total-title = The stone game, by total
exercise-total-statement = The same game: two players take turns to remove the pile at either end, and both play their best. This time, how many stones does the first player collect?
exercise-total-state = Let f[l][r] be the stones that whoever moves first on piles l..r collects from them.
exercise-total-choices = Each stone of l..r goes to one of the two. After your move, the cell for what is left is the other player's share, and the rest of sum(l, r) is yours.
exercise-total-base-cases = The mover collects all of a single pile.

exercise-what-remains-title = Score what remains
exercise-what-remains-statement = Two players take turns to remove the pile at either end. A move scores all the stones that are still in the row after it. Both play for the largest lead. By how much does the first player finish ahead?
exercise-what-remains-state = As before, let f[l][r] be the lead of whoever moves first on piles l..r.
exercise-what-remains-choices = Removing the left pile scores sum(l+1, r), and then the other player moves first on those same piles. The right end is its mirror image.
exercise-what-remains-base-cases = Removing the last pile leaves no stones, so it scores nothing.

exercise-palindrome-title = The longest palindrome
exercise-palindrome-statement = Cross out as few letters of a text as you can, so that those left read the same both ways. How many are left? Compare letters as in s[l] == s[r].
exercise-palindrome-state = Let f[l][r] be the most letters of l..r that can be left.
exercise-palindrome-choices = Look at the two ends. If they match, they can wrap any palindrome between them. If they differ, at least one of them has to go.
exercise-palindrome-base-cases = One letter reads the same both ways. An empty interval is 0 without a case of its own.

exercise-insertions-title = The fewest insertions
exercise-insertions-statement = You may insert any letter at any place in a text. What is the fewest insertions that make it read the same both ways?
exercise-insertions-state = Let f[l][r] be the fewest insertions that make letters l..r a palindrome.
exercise-insertions-choices = Ends that match cost nothing more. If they differ, give one of them a new partner at the other end, and it is then dealt with.
exercise-insertions-base-cases = One letter needs no insertion, and nor does an empty interval.

exercise-cheapest-merge-title = The cheapest merge
exercise-cheapest-merge-statement = Join two neighbouring piles into one, and pay the size of the new pile. Go on until one pile is left. What is the least that you can pay in all?
exercise-cheapest-merge-state = Let f[l][r] be the least cost of joining piles l..r into one.
exercise-cheapest-merge-choices = Ask what happens last: two piles are joined, one made of l..k and one of k+1..r. Try each k. That last join costs the same whichever it is.
exercise-cheapest-merge-base-cases = One pile needs no joining, whatever its size.

exercise-dearest-merge-title = The dearest merge
exercise-dearest-merge-statement = Join two neighbouring piles into one, and score the size of the new pile. Go on until one pile is left. What is the most that you can score in all?
exercise-dearest-merge-state = Let f[l][r] be the most that can be scored by joining piles l..r into one.
exercise-dearest-merge-choices = The last join is still between some l..k and k+1..r. Only what counts as best has changed.
exercise-dearest-merge-base-cases = One pile scores nothing, since there is no join.

exercise-chain-title = The matrix chain
exercise-chain-statement = There are n matrices, and matrix i has d[i-1] rows and d[i] columns. Multiplying an a×b by a b×c costs a×b×c. What is the least cost of their product, over all ways to bracket it?
exercise-chain-state = Let f[l][r] be the least cost of multiplying matrices l..r. However it is bracketed, the result is d[l-1]×d[r].
exercise-chain-choices = The last product is of l..k by k+1..r. Work out the shape of each part: they share one dimension.
exercise-chain-base-cases = One matrix needs no multiplying.

exercise-polygon-title = A polygon's triangles
exercise-polygon-statement = The numbers stand at the corners of a convex polygon, in order. Cut it into triangles along diagonals that do not cross. A triangle costs the product of its three corners. What is the least total? There are at least three corners.
exercise-polygon-state = Let f[l][r] be the least cost for the polygon with corners l..r, closed by the edge from r back to l.
exercise-polygon-choices = That closing edge lies in just one triangle. Its third corner k leaves two smaller polygons, and k is a corner of both.
exercise-polygon-base-cases = Two corners are only an edge, which costs nothing.

exercise-balloons-title = Balloons
exercise-balloons-statement = Burst all the balloons, one at a time. Each earns its own number times those of its two neighbours at that moment, and the row then closes up. A 1 stands beyond each end. What is the most that you can earn?
exercise-balloons-state = Let f[l][r] be the most that balloons l..r can earn while p[l-1] and p[r+1] are still there.
exercise-balloons-choices = Choosing the first to burst leaves two halves that touch. Choose the last, k: until then it keeps them apart. Who are its neighbours by then?
exercise-balloons-base-cases = An empty interval earns nothing, and needs no case. One balloon is then just a loop with one k.

exercise-search-tree-title = The best search tree
exercise-search-tree-statement = There are n keys in order, and key i is looked up p[i] times. Put them in a binary search tree. A look-up costs the key's level: 1 at the root, 2 below it, and so on. What is the least total cost?
exercise-search-tree-state = Let f[l][r] be the least cost of a tree that holds just the keys l..r.
exercise-search-tree-choices = Choose the root, k. The keys on each side of it form a tree of their own, one level lower than they would be alone. How much does that add, with the root's own cost?
exercise-search-tree-base-cases = No keys cost nothing, and an empty interval is 0 without a case of its own.

exercise-printer-title = The strange printer
exercise-printer-statement = In one stroke, a printer writes one letter over any run of places, covering whatever was there. What is the fewest strokes that print the text?
exercise-printer-state = Let f[l][r] be the fewest strokes that print letters l..r.
exercise-printer-choices = The stroke for s[l] may serve that place alone. Or it runs on to a later k with the same letter: then s[l] comes free with k..r, and l+1..k-1 is printed on top. A loop can end in “if”.
exercise-printer-base-cases = An empty interval takes no strokes, and is 0 without a case of its own.
