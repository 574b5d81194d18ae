## exercises.toml 中的練習：每道有標題、題面和三條提示

exercise-margin-title = 石子遊戲：淨勝分
exercise-margin-statement = 兩人輪流取走一排石子左端或右端的一堆，雙方都走最佳。先手最終領先多少顆？落後記為負數。
exercise-margin-state = 令 f[l][r] 為在 l..r 這幾堆上先走一方的淨勝分，只計這幾堆。
exercise-margin-choices = 行動方取 p[l] 或 p[r]。剩下的區間由對方先走，所以那一格是對方的淨勝分，不是你的。
exercise-margin-base-cases = 只剩一堆時，行動方取走它，對方什麼也得不到。

exercise-total-title = 石子遊戲：總分
exercise-total-statement = 還是同一個遊戲：兩人輪流取走左端或右端的一堆，雙方都走最佳。這一次，求先手一共取得多少顆。
exercise-total-state = 令 f[l][r] 為在 l..r 這幾堆上先走一方從中取得的石子數。
exercise-total-choices = l..r 的每顆石子必歸其中一方。你走之後，剩下區間的那一格是對方所得，sum(l, r) 中其餘的都歸你。
exercise-total-base-cases = 只有一堆時，行動方全部取走。

exercise-what-remains-title = 按剩餘計分
exercise-what-remains-statement = 兩人輪流拿掉左端或右端的一堆，每一步的得分是此後還留在這一排的石子總數。雙方都想讓自己領先最多。先手最終領先多少？
exercise-what-remains-state = 和之前一樣，令 f[l][r] 為在 l..r 這幾堆上先走一方的淨勝分。
exercise-what-remains-choices = 拿掉左端得 sum(l+1, r) 分，然後對方在同樣這幾堆上先走。右端與之對稱。
exercise-what-remains-base-cases = 拿掉最後一堆後沒有石子剩下，所以得 0 分。

exercise-palindrome-title = 最長回文子序列
exercise-palindrome-statement = 從一串字元中劃掉盡量少的幾個，使剩下的正讀倒讀都一樣。最多剩下幾個？比較字元可以寫 s[l] == s[r]。
exercise-palindrome-state = 令 f[l][r] 為 l..r 中最多能留下的字元數。
exercise-palindrome-choices = 看兩端。相同的話，它們可以包住中間的任何回文；不同的話，至少要捨去一個。
exercise-palindrome-base-cases = 單個字元正讀倒讀都一樣。空區間不用另寫，就是 0。

exercise-insertions-title = 最少插入次數
exercise-insertions-statement = 可以在一串字元的任何位置插入任何字元。至少插入幾個，才能使它正讀倒讀都一樣？
exercise-insertions-state = 令 f[l][r] 為把 l..r 變成回文所需的最少插入次數。
exercise-insertions-choices = 兩端相同就不必多花代價。兩端不同，就在另一頭給其中一個補上配對的字元，它便處理完了。
exercise-insertions-base-cases = 單個字元不需要插入，空區間也不需要。

exercise-cheapest-merge-title = 最小合併代價
exercise-cheapest-merge-statement = 每次把相鄰兩堆合成一堆，代價是新一堆的大小，直到只剩一堆。總代價最小是多少？
exercise-cheapest-merge-state = 令 f[l][r] 為把 l..r 這幾堆合成一堆的最小代價。
exercise-cheapest-merge-choices = 想想最後一步：合併的兩堆分別來自 l..k 和 k+1..r。列舉斷點 k。無論 k 是幾，最後這一步的代價都一樣。
exercise-cheapest-merge-base-cases = 只有一堆時不用合併，與它的大小無關。

exercise-dearest-merge-title = 最大合併得分
exercise-dearest-merge-statement = 每次把相鄰兩堆合成一堆，得分是新一堆的大小，直到只剩一堆。總得分最大是多少？
exercise-dearest-merge-state = 令 f[l][r] 為把 l..r 這幾堆合成一堆的最大得分。
exercise-dearest-merge-choices = 最後一步仍然是合併某個 l..k 和 k+1..r，變的只是「最佳」的標準。
exercise-dearest-merge-base-cases = 只有一堆時沒有合併，得 0 分。

exercise-chain-title = 矩陣鏈乘
exercise-chain-statement = 有 n 個矩陣，第 i 個的大小是 d[i-1]×d[i]。a×b 乘 b×c 的代價是 a×b×c。在所有加括號的方式中，算出乘積的最小代價是多少？
exercise-chain-state = 令 f[l][r] 為把矩陣 l..r 乘起來的最小代價。無論怎樣加括號，結果都是 d[l-1]×d[r]。
exercise-chain-choices = 最後一次乘法是 l..k 乘 k+1..r。算出兩部分各自的大小：它們共用一個維數。
exercise-chain-base-cases = 只有一個矩陣時不用做乘法。

exercise-polygon-title = 多邊形三角剖分
exercise-polygon-statement = 這些數依次寫在一個凸多邊形的各個頂點上。用互不相交的對角線把它切成三角形，每個三角形的代價是三個頂點之積。總代價最小是多少？頂點至少有三個。
exercise-polygon-state = 令 f[l][r] 為頂點 l..r 圍成的多邊形的最小代價，它由 r 連回 l 的那條邊封口。
exercise-polygon-choices = 封口的那條邊只屬於一個三角形。它的第三個頂點 k 分出兩個更小的多邊形，而 k 同時是兩者的頂點。
exercise-polygon-base-cases = 兩個頂點只是一條邊，沒有代價。

exercise-balloons-title = 戳氣球
exercise-balloons-statement = 逐個戳破所有氣球。每戳一個，得分是它的數乘以此刻左右兩鄰的數，之後兩鄰變為相鄰。兩端之外各有一個 1。最高總分是多少？
exercise-balloons-state = 令 f[l][r] 為在 p[l-1] 和 p[r+1] 都還在時，戳破 l..r 能得到的最高分。
exercise-balloons-choices = 若列舉最先戳的那個，兩半會互相影響。改為列舉最後戳的 k：在那之前它把兩半隔開。到那時，它的兩鄰是誰？
exercise-balloons-base-cases = 空區間得 0 分，不用另寫。單個氣球就是只有一個 k 的迴圈。

exercise-search-tree-title = 最佳二元搜尋樹
exercise-search-tree-statement = 有 n 個排好序的鍵，第 i 個要被查詢 p[i] 次。把它們放進一棵二元搜尋樹，每次查詢的代價是鍵所在的層數：根是 1，下一層是 2，依此類推。總代價最小是多少？
exercise-search-tree-state = 令 f[l][r] 為只含鍵 l..r 的樹的最小代價。
exercise-search-tree-choices = 列舉根 k。兩側的鍵各成一棵子樹，每個鍵都比單獨成樹時深一層。連同根自己，這一共多出多少代價？
exercise-search-tree-base-cases = 沒有鍵就沒有代價；空區間不用另寫，就是 0。

exercise-printer-title = 奇怪的印表機
exercise-printer-statement = 一台印表機每次可以在任意一段連續的位置上打出同一個字元，蓋住原有的內容。打出這串字元至少要幾次？
exercise-printer-state = 令 f[l][r] 為打出 l..r 所需的最少次數。
exercise-printer-choices = 打 s[l] 的那一次可以只管這一個位置，也可以一直打到後面某個字元相同的 k：這樣 s[l] 就隨 k..r 免費得到，l+1..k-1 再打在上面。迴圈末尾可以加「if」。
exercise-printer-base-cases = 空區間不用打；不用另寫，就是 0。
