## The page, before the app starts

page-loading = 正在啟動 Stone Game…
page-cannot-start = Stone Game 無法在這個瀏覽器中啟動。它需要較新的瀏覽器，並開啟 JavaScript 和 WebAssembly。
page-no-webgl = Stone Game 需要 WebGL，而這個瀏覽器沒有開啟或不支援。請在設定中開啟圖形加速，或換一個瀏覽器。
page-crashed = Stone Game 出錯，已經停止。重新載入頁面，即可從已儲存的內容繼續。

## In the browser

menu-copy-link = 複製當前內容的連結
notice-downloaded = 正在下載 { $name }。
paste-refused = 瀏覽器不允許從選單貼上。請按 Ctrl+V 或 Cmd+V。
program-not-in-browser = 瀏覽器無法執行你的 Python、Java 或 C++，檢查程式需要用桌面版。轉移式在這裡也能檢查。
state-not-in-browser = { $full ->
    [yes] 瀏覽器的儲存空間已滿，
   *[no] 瀏覽器不允許本頁儲存資料，
}關閉標籤頁後你的內容會丟失。用「檔案」選單中的「儲存」可以下載。

## Links

link-failed = 連結沒有開啟。{ $cause }
link-unknown-field = 連結中不能有「{ $name }」，可用的欄位是 { $fields }。
link-bad-value = 連結中的「{ $field }」不能是「{ $value }」。{ $field ->
    [problem] 它必須是 stones、merge、ring、chain、balloons 或 palindrome。
    [step] 它必須是格數，且不超過表格的格數。
    [screen] 課程中沒有這個名字的頁面。
    [deal] 它必須是「today」，或 SG-merge3-4821 這樣的題號。
   *[lang] 它必須是 en、zh-Hans 或 zh-Hant。
}
link-mixed = 連結只能帶輸入、課程頁面或題號中的一種。
link-too-long = 這組輸入太長，放不進連結。請儲存為檔案。
