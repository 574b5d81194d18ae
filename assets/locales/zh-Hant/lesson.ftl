# A model-written translation of the English catalogue into Traditional Chinese.
# Figures come from the solver, by the names in src/lesson/facts.rs. Never write one out.

lesson-chapters = 章節
lesson-next = 下一頁
lesson-previous = 上一頁
lesson-leave = 離開課程
lesson-place = { $screen } / { $screens }
lesson-how = { $asking ->
    [yes] 選一個答案，或按 PageDown 揭曉。
   *[no] 按 PageDown 繼續，按 PageUp 返回。各面板隨時可以操作。
}

chapter-rules = 規則
chapter-greedy = 貪心
chapter-intervals = 區間與減號
chapter-recursion = 為何填表
chapter-fill = 填表
chapter-reading = 讀表
chapter-order = 迴圈順序
chapter-parity = 奇偶性證明
chapter-best = 能贏與贏得最多
chapter-conditions = 證明需要的條件

choice-first-wins = 先手
choice-second-wins = 後手
choice-first-player = 先手
choice-second-player = 後手
choice-draw = 平手
choice-left = 左
choice-right = 右
choice-either = 都可
choice-yes = 是
choice-no = 否
choice-only-odd = 僅奇數位
choice-only-even = 僅偶數位
choice-both-colours = 兩種都可

lesson-rules-take = 這裡有 { $n } 堆石子。兩人輪流行動，每次從任意一端取走一整堆，取得石子多的一方獲勝。試一試：點選棋盤上的一端，或按 A 或 D。
lesson-rules-ends = 先手取走了左端的一堆，露出了它後面的那一堆。中間的石堆只有到了兩端才能被取走。所以每走一步，既有所得，也給了對方新的機會。
lesson-rules-margin = 雙方都採最佳策略時，這一局的比分是 { $first } 比 { $second }。我們用一個數來描述一局的結果：分差，即先手領先多少。這一局的分差是多少？
lesson-rules-margin-answer = 分差是 { $first } − { $second } = { $margin }。得分是一方取到的石子數，分差是雙方得分之差。分差大於 0 則先手獲勝，等於 0 則是平手。

lesson-greedy-who = 最容易想到的是貪心：總取較大的一端。假設在這一排上先手用貪心，後手採最佳策略，誰會贏？
lesson-greedy-who-answer = 後手贏，{ $greedy-second } 比 { $greedy-first }。先手每次都取了較大的一端，卻還是輸了。
lesson-greedy-why = 問題就出在這一步。取走 { $pr } 後露出了最大的一堆，而現在輪到對方。貪心只看這一步拿到什麼，卻忘了它給對方留下什麼。
lesson-greedy-better = 現在第一步改取較小的一端 { $pl }，之後都採最佳策略。先手最終的分差是多少？
lesson-greedy-better-answer = { $margin }：以 { $first } 比 { $second } 獲勝。要判斷一步的好壞，就得知道之後整局會怎麼走。這正是表格的用處。

lesson-interval-cell = 石堆只能從兩端取走，所以剩下的總是連續的一段：區間 l..r。每個區間對應一格，位於第 l 列（橫）、第 r 行（直）。金色的格子就是棋盤上的目前局面。
lesson-interval-path = 取左端一堆，就往下走一格；取右端一堆，就往左走一格。所以一局遊戲就是一條從右上角走到對角線的路徑。
lesson-interval-define = 每格存的是 f[l][r]：只看這個區間，雙方都採最佳策略時，目前行動方的得分減去對方的得分。區間 { $l }..{ $r } 的兩堆是 { $pl } 和 { $pr }。f[{ $l }][{ $r }] 是多少？
lesson-interval-define-answer = 行動方取 { $pl }，對方取 { $pr }，所以 f[{ $l }][{ $r }] = { $value }。格子裡存的是分差，不是得分。
lesson-interval-whose = 先手已取走左端一堆，目前局面對應 f[{ $l }][{ $r }] = { $value }。剩下的石子，誰會取得更多？
lesson-interval-whose-answer = 先手，多 { $for-first } 顆。每一格都是從目前行動方的角度算的，而這裡的行動方是後手。所以這一格的 { $value } 對先手是好消息。
lesson-interval-sign = 在區間 { $l }..{ $r } 上輪到你，你取了左端的 { $pl }。剩下的區間輪到對方行動，查表可知對方在那裡領先 { $below }。你的分差是多少？
lesson-interval-sign-answer = { $pl } − { $below } = { $a }。每走一步，雙方角色互換，所以子區間那一格是對方的分差。對方所得就是你所失：減號就是這麼來的。
lesson-interval-recurrence = 這就是完整的狀態轉移式。兩端各試一次，減去對方在剩餘區間上的分差，再取較大值：f[l][r] = max(p[l] − f[l+1][r], p[r] − f[l][r−1])。

lesson-tree-calls = 狀態轉移式可以直接寫成單純遞迴。每次呼叫又產生兩次呼叫，一次去掉左端，一次去掉右端，直到只剩一堆。按 → 看它如何展開。
lesson-tree-count = 有點不對勁：標著「!」的方框是已經算過的區間。這 { $n } 堆一共需要多少次呼叫？
lesson-tree-count-answer = { $calls } 次，而不同的區間只有 { $cells } 個。每多一堆，遞迴樹就大一倍：n 堆需要 2ⁿ − 1 次呼叫。
lesson-tree-forty = 重複幾次似乎無傷大雅。一排 40 堆共有 { $cells40 } 個區間，單純遞迴需要多少次呼叫？
lesson-tree-forty-answer = { $calls40 } 次。即使每秒呼叫十億次，也要超過 15 分鐘，只為求出 { $cells40 } 個數。圖中縱軸每升一格，計算量都是成倍成長。
lesson-tree-memo = 記憶化就是在第一次算出答案時把它存下來。重複的呼叫會立即回傳，不再長出分支。現在 40 堆只需 { $memo40 } 次呼叫。
lesson-tree-table = 記憶化最終把每個區間各存一次：共 n(n + 1)/2 個，這裡是 { $cells } 個。所以可以不用遞迴，直接用兩層迴圈填這些格子。這就是區間 DP 的表格。

lesson-fill-base = 每一格依賴兩個更短的區間，所以從最短的填起。長度為 1 是邊界情況。現在只剩第 { $l } 堆，輪到你取。f[{ $l }][{ $r }] 是多少？
lesson-fill-base-answer = { $value }：你取走這一堆，對方什麼也得不到。所以對角線就是把這一排照抄一遍。
lesson-fill-two = 接著是長度 2。區間 { $l }..{ $r } 的兩堆是 { $pl } 和 { $pr }。f[{ $l }][{ $r }] 是多少？
lesson-fill-two-answer = { $value }。取左端的分差是 { $a }，取右端是 { $b }，行動方選較大的。箭頭來自它依賴的兩格：下方一格和左邊一格。
lesson-fill-three = 長度 3。兩端是 { $pl } 和 { $pr }。利用下方和左邊的格子，f[{ $l }][{ $r }] 是多少？
lesson-fill-three-answer = { $value }，取哪端都一樣。出現負數並不是算錯了：誰在這裡行動，誰就會露出最大的那一堆，從而落後。
lesson-fill-corner = 只剩最後一格：完整的一排，兩端是 { $pl } 和 { $pr }。f[{ $l }][{ $r }] 是多少？
lesson-fill-corner-answer = { $value }。取右端會把那個負數格留給對方，減去 { $beside } 反而讓分差變大。角上這一格就是整局的分差。
lesson-fill-quiz = 換一排石子，輪到你來填。輸入每一格的值，再按 Enter。答錯時，測驗會指出可能的原因。練夠了就繼續。

lesson-read-move = 表格裡還藏著走法。兩端是 { $pl } 和 { $pr }，各通向與右上角相鄰的一格。先手應該取哪一端？
lesson-read-move-answer = 右端：分差是 { $b }，而取左端是 { $a }。max 在哪一端取到，就取哪一端，也就是粗箭頭的那一邊。
lesson-read-path = 走到這一步通向的格子，再替對方問同樣的問題，如此重複直到對角線。這條路徑就是一場最佳對局，棋盤上顯示的是它的結果。
lesson-read-scores = 表裡只有分差，但由此可以推出得分。這些石子共 { $total } 顆，分差是 { $margin }。先手得到多少顆？
lesson-read-scores-answer = 雙方得分之和是 { $total }，之差是 { $margin }。所以先手得 ({ $total } + { $margin }) / 2 = { $first }，後手得 { $second }。

lesson-order-any = 多數人第一次會這樣寫迴圈：表格初始全為 0，外層 l 從 1 遞增，內層列舉 r。狀態轉移式不變，每一格也都算到了。答案還是對的嗎？
lesson-order-any-answer = 不對。才算到第二格，就讀取了下方還沒填的格子。程式不會當掉：它在那裡讀到 0，然後接著往下算。
lesson-order-wrong = 每個帶標記的格子都犯了這個錯。迴圈最後算出 { $wrong }，而正確的分差是 { $margin }。順序錯了，就會得到看似合理的錯誤答案。
lesson-order-descending = 把 l 改為遞減就對了。下面一列已經填完，左邊一格也剛剛填好。只要依賴的兩格都先算好，任何順序都正確。
lesson-order-rolling = 照這個順序，每一列只用到本列和下面一列。所以一維滾動陣列就夠了：f[r] = max(p[l] − f[r], p[r] − f[r−1])，每一列開始時先令 f[l] = p[l]。

lesson-parity-odd = LeetCode 只問誰贏，而這不用填表也能知道。第一步是把這一排分成奇數堆和偶數堆。你覺得奇數堆加起來是多少？
lesson-parity-odd-answer = { $odd }。「奇數」指的是石堆的位置，而不是石子數。奇數位是純藍色，和為 { $odd }；偶數位是橘色條紋，和為 { $even }。
lesson-parity-offer = 堆數為偶數，所以先手面對的兩端顏色不同。假設先手取了奇數位的那一端，後手接下來能取哪種顏色？
lesson-parity-offer-answer = 只能取偶數位：現在兩端都是橘色。而且無論取哪一端，都會再給先手露出一個奇數位。
lesson-parity-collect = 所以先手可以選定一種顏色，把它全部取走。這裡奇數位之和是 { $odd }，偶數位之和是 { $even }。動手試試：每次都取偶數位的那一端。
lesson-parity-steal = 現在換你當後手。電腦是先手，要取走所有奇數位的石堆。試試看，就算只搶到一堆也好。
lesson-parity-true = 總和為奇數時，兩種顏色的和不可能相等。先手把兩個和都算出來，取較大的那種顏色即可。所以在 LeetCode 的條件下，「return true」就是正確的解法。

lesson-best-parity = 這裡奇偶策略取走所有偶數位，以 { $even } 比 { $odd } 獲勝。它在經典局面下絕不會輸。但這是先手能得到的最好結果嗎？
lesson-best-parity-answer = 不是。奇偶策略贏 { $parity } 分，而照表格走，兩種顏色各取一堆，能贏 { $margin } 分。奇偶性證明了先手必勝，表格則求出最多能贏多少。
lesson-best-lighter = 這一排奇數位之和是 { $odd }，偶數位之和是 { $even }，所以奇偶策略第一步取左端。真正最佳的第一步是取哪端？
lesson-best-lighter-answer = 右端，它屬於總和較小的那種顏色。終局分差是 { $b }，而取左端是 { $a }。
lesson-best-again = 如果每回合都重選總和較大的顏色呢？有幫助，但還不夠：奇偶策略贏 { $parity } 分，奇偶重選贏 { $again } 分，照表格走贏 { $margin } 分。

lesson-needs-count = LeetCode 保證堆數為偶數、總和為奇數、每堆都是正數。證明用到了其中哪些條件？這一排的堆數是奇數，誰會贏？
lesson-needs-count-answer = 後手贏，{ $second } 比 { $first }。兩端同色，先手沒有顏色可選。填表不需要這個條件，照樣算出 { $margin }。
lesson-needs-total = 現在堆數是偶數，但總和也是偶數，兩種顏色的和都是 { $odd }。誰會贏？
lesson-needs-total-answer = 誰也贏不了：比分是 { $first } 比 { $second }。總和為偶數時，兩種顏色的和可能相等，這時奇偶策略只能保證不輸。
lesson-needs-equal = 保證不輸，不等於最多只能打成平手。這裡兩種顏色的和也都是 { $odd }，但表格仍能找到贏 { $margin } 分的走法。
lesson-needs-positive = 那「每堆都是正數」呢？證明根本沒用到它。即使有負數堆（畫成空心），先手照樣可以選總和較大的顏色，至少贏 { $parity } 分。
lesson-needs-cost = 最後比較複雜度。奇偶性無需計算，但只能判斷勝負，且只適用於經典局面。遞迴需要 2ⁿ − 1 次呼叫。填表需要 n(n + 1)/2 格，對任意一排都能給出分差和走法。
lesson-needs-write = 現在自己動手寫：說清每一格的意義；角色互換，所以用減法；依賴的格子要先填。寫完後，在程式碼上方選擇 Java、Python 或 C++ 對照一下。
