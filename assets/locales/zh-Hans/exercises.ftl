## exercises.toml 中的练习：每道有标题、题面和三条提示

exercise-margin-title = 石子游戏：净胜分
exercise-margin-statement = 两人轮流取走一排石子左端或右端的一堆，双方都走最优。先手最终领先多少颗？落后记为负数。
exercise-margin-state = 令 f[l][r] 为在 l..r 这几堆上先走一方的净胜分，只计这几堆。
exercise-margin-choices = 行动方取 p[l] 或 p[r]。剩下的区间由对方先走，所以那一格是对方的净胜分，不是你的。
exercise-margin-base-cases = 只剩一堆时，行动方取走它，对方什么也得不到。

exercise-total-title = 石子游戏：总分
exercise-total-statement = 还是同一个游戏：两人轮流取走左端或右端的一堆，双方都走最优。这一次，求先手一共取得多少颗。
exercise-total-state = 令 f[l][r] 为在 l..r 这几堆上先走一方从中取得的石子数。
exercise-total-choices = l..r 的每颗石子必归其中一方。你走之后，剩下区间的那一格是对方所得，sum(l, r) 中其余的都归你。
exercise-total-base-cases = 只有一堆时，行动方全部取走。

exercise-what-remains-title = 按剩余计分
exercise-what-remains-statement = 两人轮流拿掉左端或右端的一堆，每一步的得分是此后还留在这一排的石子总数。双方都想让自己领先最多。先手最终领先多少？
exercise-what-remains-state = 和之前一样，令 f[l][r] 为在 l..r 这几堆上先走一方的净胜分。
exercise-what-remains-choices = 拿掉左端得 sum(l+1, r) 分，然后对方在同样这几堆上先走。右端与之对称。
exercise-what-remains-base-cases = 拿掉最后一堆后没有石子剩下，所以得 0 分。

exercise-palindrome-title = 最长回文子序列
exercise-palindrome-statement = 从一串字符中划掉尽量少的几个，使剩下的正读倒读都一样。最多剩下几个？比较字符可以写 s[l] == s[r]。
exercise-palindrome-state = 令 f[l][r] 为 l..r 中最多能留下的字符数。
exercise-palindrome-choices = 看两端。相同的话，它们可以包住中间的任何回文；不同的话，至少要舍去一个。
exercise-palindrome-base-cases = 单个字符正读倒读都一样。空区间不用另写，就是 0。

exercise-insertions-title = 最少插入次数
exercise-insertions-statement = 可以在一串字符的任何位置插入任何字符。至少插入几个，才能使它正读倒读都一样？
exercise-insertions-state = 令 f[l][r] 为把 l..r 变成回文所需的最少插入次数。
exercise-insertions-choices = 两端相同就不必多花代价。两端不同，就在另一头给其中一个补上配对的字符，它便处理完了。
exercise-insertions-base-cases = 单个字符不需要插入，空区间也不需要。

exercise-cheapest-merge-title = 最小合并代价
exercise-cheapest-merge-statement = 每次把相邻两堆合成一堆，代价是新一堆的大小，直到只剩一堆。总代价最小是多少？
exercise-cheapest-merge-state = 令 f[l][r] 为把 l..r 这几堆合成一堆的最小代价。
exercise-cheapest-merge-choices = 想想最后一步：合并的两堆分别来自 l..k 和 k+1..r。枚举断点 k。无论 k 是几，最后这一步的代价都一样。
exercise-cheapest-merge-base-cases = 只有一堆时不用合并，与它的大小无关。

exercise-dearest-merge-title = 最大合并得分
exercise-dearest-merge-statement = 每次把相邻两堆合成一堆，得分是新一堆的大小，直到只剩一堆。总得分最大是多少？
exercise-dearest-merge-state = 令 f[l][r] 为把 l..r 这几堆合成一堆的最大得分。
exercise-dearest-merge-choices = 最后一步仍然是合并某个 l..k 和 k+1..r，变的只是“最优”的标准。
exercise-dearest-merge-base-cases = 只有一堆时没有合并，得 0 分。

exercise-chain-title = 矩阵链乘
exercise-chain-statement = 有 n 个矩阵，第 i 个的大小是 d[i-1]×d[i]。a×b 乘 b×c 的代价是 a×b×c。在所有加括号的方式中，算出乘积的最小代价是多少？
exercise-chain-state = 令 f[l][r] 为把矩阵 l..r 乘起来的最小代价。无论怎样加括号，结果都是 d[l-1]×d[r]。
exercise-chain-choices = 最后一次乘法是 l..k 乘 k+1..r。算出两部分各自的大小：它们共用一个维数。
exercise-chain-base-cases = 只有一个矩阵时不用做乘法。

exercise-polygon-title = 多边形三角剖分
exercise-polygon-statement = 这些数依次写在一个凸多边形的各个顶点上。用互不相交的对角线把它切成三角形，每个三角形的代价是三个顶点之积。总代价最小是多少？顶点至少有三个。
exercise-polygon-state = 令 f[l][r] 为顶点 l..r 围成的多边形的最小代价，它由 r 连回 l 的那条边封口。
exercise-polygon-choices = 封口的那条边只属于一个三角形。它的第三个顶点 k 分出两个更小的多边形，而 k 同时是两者的顶点。
exercise-polygon-base-cases = 两个顶点只是一条边，没有代价。

exercise-balloons-title = 戳气球
exercise-balloons-statement = 逐个戳破所有气球。每戳一个，得分是它的数乘以此刻左右两邻的数，之后两邻变为相邻。两端之外各有一个 1。最高总分是多少？
exercise-balloons-state = 令 f[l][r] 为在 p[l-1] 和 p[r+1] 都还在时，戳破 l..r 能得到的最高分。
exercise-balloons-choices = 若枚举最先戳的那个，两半会互相影响。改为枚举最后戳的 k：在那之前它把两半隔开。到那时，它的两邻是谁？
exercise-balloons-base-cases = 空区间得 0 分，不用另写。单个气球就是只有一个 k 的循环。

exercise-search-tree-title = 最优二叉搜索树
exercise-search-tree-statement = 有 n 个排好序的键，第 i 个要被查找 p[i] 次。把它们放进一棵二叉搜索树，每次查找的代价是键所在的层数：根是 1，下一层是 2，依此类推。总代价最小是多少？
exercise-search-tree-state = 令 f[l][r] 为只含键 l..r 的树的最小代价。
exercise-search-tree-choices = 枚举根 k。两侧的键各成一棵子树，每个键都比单独成树时深一层。连同根自己，这一共多出多少代价？
exercise-search-tree-base-cases = 没有键就没有代价；空区间不用另写，就是 0。

exercise-printer-title = 奇怪的打印机
exercise-printer-statement = 一台打印机每次可以在任意一段连续的位置上打出同一个字符，盖住原有的内容。打出这串字符至少要几次？
exercise-printer-state = 令 f[l][r] 为打出 l..r 所需的最少次数。
exercise-printer-choices = 打 s[l] 的那一次可以只管这一个位置，也可以一直打到后面某个字符相同的 k：这样 s[l] 就随 k..r 免费得到，l+1..k-1 再打在上面。循环末尾可以加“if”。
exercise-printer-base-cases = 空区间不用打；不用另写，就是 0。
