# A model-written translation of the English catalogue into Simplified Chinese.
# Figures come from the solver, by the names in src/lesson/facts.rs. Never write one out.

lesson-chapters = 章节
lesson-next = 下一页
lesson-previous = 上一页
lesson-leave = 退出课程
lesson-place = { $screen } / { $screens }
lesson-how = { $asking ->
    [yes] 选一个答案，或按 PageDown 揭晓。
   *[no] 按 PageDown 继续，按 PageUp 返回。各面板随时可以操作。
}

chapter-rules = 规则
chapter-greedy = 贪心
chapter-intervals = 区间与减号
chapter-recursion = 为何填表
chapter-fill = 填表
chapter-reading = 读表
chapter-order = 循环顺序
chapter-parity = 奇偶性证明
chapter-best = 能赢与赢得最多
chapter-conditions = 证明需要的条件

choice-first-wins = 先手
choice-second-wins = 后手
choice-first-player = 先手
choice-second-player = 后手
choice-draw = 平局
choice-left = 左
choice-right = 右
choice-either = 都行
choice-yes = 是
choice-no = 否
choice-only-odd = 仅奇数位
choice-only-even = 仅偶数位
choice-both-colours = 两种都行

lesson-rules-take = 这里有 { $n } 堆石子。两人轮流行动，每次从任意一端取走一整堆，取得石子多的一方获胜。试一试：点击棋盘上的一端，或按 A 或 D。
lesson-rules-ends = 先手取走了左端的一堆，露出了它后面的那一堆。中间的石堆只有到了两端才能被取走。所以每走一步，既有所得，也给了对方新的机会。
lesson-rules-margin = 双方都走最优时，这一局的比分是 { $first } 比 { $second }。我们用一个数来描述一局的结果：分差，即先手领先多少。这一局的分差是多少？
lesson-rules-margin-answer = 分差是 { $first } − { $second } = { $margin }。得分是一方取到的石子数，分差是双方得分之差。分差大于 0 则先手获胜，等于 0 则是平局。

lesson-greedy-who = 最容易想到的是贪心：总取较大的一端。假设在这一排上先手用贪心，后手走最优，谁会赢？
lesson-greedy-who-answer = 后手赢，{ $greedy-second } 比 { $greedy-first }。先手每次都取了较大的一端，却还是输了。
lesson-greedy-why = 问题就出在这一步。取走 { $pr } 后露出了最大的一堆，而现在轮到对方。贪心只看这一步拿到什么，却忘了它给对方留下什么。
lesson-greedy-better = 现在第一步改取较小的一端 { $pl }，之后都走最优。先手最终的分差是多少？
lesson-greedy-better-answer = { $margin }：以 { $first } 比 { $second } 获胜。要判断一步的好坏，就得知道之后整局会怎么走。这正是表格的用处。

lesson-interval-cell = 石堆只能从两端取走，所以剩下的总是连续的一段：区间 l..r。每个区间对应一格，位于第 l 行、第 r 列。金色的格子就是棋盘上的当前局面。
lesson-interval-path = 取左端一堆，就往下走一格；取右端一堆，就往左走一格。所以一局游戏就是一条从右上角走到对角线的路径。
lesson-interval-define = 每格存的是 f[l][r]：只看这个区间，双方都走最优时，当前行动方的得分减去对方的得分。区间 { $l }..{ $r } 的两堆是 { $pl } 和 { $pr }。f[{ $l }][{ $r }] 是多少？
lesson-interval-define-answer = 行动方取 { $pl }，对方取 { $pr }，所以 f[{ $l }][{ $r }] = { $value }。格子里存的是分差，不是得分。
lesson-interval-whose = 先手已取走左端一堆，当前局面对应 f[{ $l }][{ $r }] = { $value }。剩下的石子，谁会取得更多？
lesson-interval-whose-answer = 先手，多 { $for-first } 颗。每一格都是从当前行动方的角度算的，而这里的行动方是后手。所以这一格的 { $value } 对先手是好消息。
lesson-interval-sign = 在区间 { $l }..{ $r } 上轮到你，你取了左端的 { $pl }。剩下的区间轮到对方行动，查表可知对方在那里领先 { $below }。你的分差是多少？
lesson-interval-sign-answer = { $pl } − { $below } = { $a }。每走一步，双方角色互换，所以子区间那一格是对方的分差。对方所得就是你所失：减号就是这么来的。
lesson-interval-recurrence = 这就是完整的状态转移方程。两端各试一次，减去对方在剩余区间上的分差，再取较大值：f[l][r] = max(p[l] − f[l+1][r], p[r] − f[l][r−1])。

lesson-tree-calls = 状态转移方程可以直接写成朴素递归。每次调用又产生两次调用，一次去掉左端，一次去掉右端，直到只剩一堆。按 → 看它如何展开。
lesson-tree-count = 有点不对劲：标着“!”的方框是已经算过的区间。这 { $n } 堆一共需要多少次调用？
lesson-tree-count-answer = { $calls } 次，而不同的区间只有 { $cells } 个。每多一堆，递归树就大一倍：n 堆需要 2ⁿ − 1 次调用。
lesson-tree-forty = 重复几次似乎无伤大雅。一排 40 堆共有 { $cells40 } 个区间，朴素递归需要多少次调用？
lesson-tree-forty-answer = { $calls40 } 次。即使每秒调用十亿次，也要超过 15 分钟，只为求出 { $cells40 } 个数。图中纵轴每升一格，计算量都是成倍增长。
lesson-tree-memo = 记忆化就是在第一次算出答案时把它存下来。重复的调用会立即返回，不再长出分支。现在 40 堆只需 { $memo40 } 次调用。
lesson-tree-table = 记忆化最终把每个区间各存一次：共 n(n + 1)/2 个，这里是 { $cells } 个。所以可以不用递归，直接用两层循环填这些格子。这就是区间 DP 的表格。

lesson-fill-base = 每一格依赖两个更短的区间，所以从最短的填起。长度为 1 是边界情况。现在只剩第 { $l } 堆，轮到你取。f[{ $l }][{ $r }] 是多少？
lesson-fill-base-answer = { $value }：你取走这一堆，对方什么也得不到。所以对角线就是把这一排照抄一遍。
lesson-fill-two = 接着是长度 2。区间 { $l }..{ $r } 的两堆是 { $pl } 和 { $pr }。f[{ $l }][{ $r }] 是多少？
lesson-fill-two-answer = { $value }。取左端的分差是 { $a }，取右端是 { $b }，行动方选较大的。箭头来自它依赖的两格：下方一格和左边一格。
lesson-fill-three = 长度 3。两端是 { $pl } 和 { $pr }。利用下方和左边的格子，f[{ $l }][{ $r }] 是多少？
lesson-fill-three-answer = { $value }，取哪端都一样。出现负数并不是算错了：谁在这里行动，谁就会露出最大的那一堆，从而落后。
lesson-fill-corner = 只剩最后一格：完整的一排，两端是 { $pl } 和 { $pr }。f[{ $l }][{ $r }] 是多少？
lesson-fill-corner-answer = { $value }。取右端会把那个负数格留给对方，减去 { $beside } 反而让分差变大。角上这一格就是整局的分差。
lesson-fill-quiz = 换一排石子，轮到你来填。输入每一格的值，再按 Enter。答错时，测验会指出可能的原因。练够了就继续。

lesson-read-move = 表格里还藏着走法。两端是 { $pl } 和 { $pr }，各通向与右上角相邻的一格。先手应该取哪一端？
lesson-read-move-answer = 右端：分差是 { $b }，而取左端是 { $a }。max 在哪一端取到，就取哪一端，也就是粗箭头的那一边。
lesson-read-path = 走到这一步通向的格子，再替对方问同样的问题，如此重复直到对角线。这条路径就是一场最优对局，棋盘上显示的是它的结果。
lesson-read-scores = 表里只有分差，但由此可以推出得分。这些石子共 { $total } 颗，分差是 { $margin }。先手得到多少颗？
lesson-read-scores-answer = 双方得分之和是 { $total }，之差是 { $margin }。所以先手得 ({ $total } + { $margin }) / 2 = { $first }，后手得 { $second }。

lesson-order-any = 多数人第一次会这样写循环：表格初始全为 0，外层 l 从 1 递增，内层枚举 r。状态转移方程不变，每一格也都算到了。答案还是对的吗？
lesson-order-any-answer = 不对。才算到第二格，就读取了下方还没填的格子。程序不会崩溃：它在那里读到 0，然后接着往下算。
lesson-order-wrong = 每个带标记的格子都犯了这个错。循环最后算出 { $wrong }，而正确的分差是 { $margin }。顺序错了，就会得到看似合理的错误答案。
lesson-order-descending = 把 l 改为递减就对了。下面一行已经填完，左边一格也刚刚填好。只要依赖的两格都先算好，任何顺序都正确。
lesson-order-rolling = 按这个顺序，每一行只用到本行和下面一行。所以一维滚动数组就够了：f[r] = max(p[l] − f[r], p[r] − f[r−1])，每一行开始时先令 f[l] = p[l]。

lesson-parity-odd = LeetCode 只问谁赢，而这不用填表也能知道。第一步是把这一排分成奇数堆和偶数堆。你觉得奇数堆加起来是多少？
lesson-parity-odd-answer = { $odd }。“奇数”指的是石堆的位置，而不是石子数。奇数位是纯蓝色，和为 { $odd }；偶数位是橙色条纹，和为 { $even }。
lesson-parity-offer = 堆数为偶数，所以先手面对的两端颜色不同。假设先手取了奇数位的那一端，后手接下来能取哪种颜色？
lesson-parity-offer-answer = 只能取偶数位：现在两端都是橙色。而且无论取哪一端，都会再给先手露出一个奇数位。
lesson-parity-collect = 所以先手可以选定一种颜色，把它全部取走。这里奇数位之和是 { $odd }，偶数位之和是 { $even }。动手试试：每次都取偶数位的那一端。
lesson-parity-steal = 现在换你当后手。电脑是先手，要取走所有奇数位的石堆。试试看，哪怕抢到一堆也好。
lesson-parity-true = 总和为奇数时，两种颜色的和不可能相等。先手把两个和都算出来，取较大的那种颜色即可。所以在 LeetCode 的条件下，“return true”就是正确的解法。

lesson-best-parity = 这里奇偶策略取走所有偶数位，以 { $even } 比 { $odd } 获胜。它在经典局面下绝不会输。但这是先手能得到的最好结果吗？
lesson-best-parity-answer = 不是。奇偶策略赢 { $parity } 分，而按表格走，两种颜色各取一堆，能赢 { $margin } 分。奇偶性证明了先手必胜，表格则求出最多能赢多少。
lesson-best-lighter = 这一排奇数位之和是 { $odd }，偶数位之和是 { $even }，所以奇偶策略第一步取左端。真正最优的第一步是取哪端？
lesson-best-lighter-answer = 右端，它属于总和较小的那种颜色。终局分差是 { $b }，而取左端是 { $a }。
lesson-best-again = 如果每回合都重选总和较大的颜色呢？有帮助，但还不够：奇偶策略赢 { $parity } 分，奇偶重选赢 { $again } 分，按表格走赢 { $margin } 分。

lesson-needs-count = LeetCode 保证堆数为偶数、总和为奇数、每堆都是正数。证明用到了其中哪些条件？这一排的堆数是奇数，谁会赢？
lesson-needs-count-answer = 后手赢，{ $second } 比 { $first }。两端同色，先手没有颜色可选。填表不需要这个条件，照样算出 { $margin }。
lesson-needs-total = 现在堆数是偶数，但总和也是偶数，两种颜色的和都是 { $odd }。谁会赢？
lesson-needs-total-answer = 谁也赢不了：比分是 { $first } 比 { $second }。总和为偶数时，两种颜色的和可能相等，这时奇偶策略只能保证不输。
lesson-needs-equal = 保证不输，不等于最多只能打平。这里两种颜色的和也都是 { $odd }，但表格仍能找到赢 { $margin } 分的走法。
lesson-needs-positive = 那“每堆都是正数”呢？证明根本没用到它。即使有负数堆（画成空心），先手照样可以选总和较大的颜色，至少赢 { $parity } 分。
lesson-needs-cost = 最后比较复杂度。奇偶性无需计算，但只能判断胜负，且只适用于经典局面。递归需要 2ⁿ − 1 次调用。填表需要 n(n + 1)/2 格，对任意一排都能给出分差和走法。
lesson-needs-write = 现在自己动手写：说清每一格的含义；角色互换，所以用减法；依赖的格子要先填。写完后，在代码上方选择 Java、Python 或 C++ 对照一下。
