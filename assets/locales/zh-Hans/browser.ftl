## The page, before the app starts

page-loading = 正在启动 Stone Game…
page-cannot-start = Stone Game 无法在这个浏览器中启动。它需要较新的浏览器，并开启 JavaScript 和 WebAssembly。
page-no-webgl = Stone Game 需要 WebGL，而这个浏览器没有开启或不支持。请在设置中开启图形加速，或换一个浏览器。
page-crashed = Stone Game 出错，已经停止。重新加载页面，即可从已保存的内容继续。

## In the browser

menu-copy-link = 复制当前内容的链接
prompt-download = 下载
notice-downloaded = 正在下载 { $name }。
paste-refused = 浏览器不允许从菜单粘贴。请按 Ctrl+V 或 Cmd+V。
program-not-in-browser = 浏览器无法运行你的 Python、Java 或 C++，检查程序需要用桌面版。转移方程在这里也能检查。
state-not-in-browser = { $full ->
    [yes] 浏览器的存储空间已满，
   *[no] 浏览器不允许本页存储数据，
}关闭标签页后你的内容会丢失。用「文件」菜单中的「保存」可以下载。

## By touch

touch-table-pan = 拖动可平移，双指可缩放。
touch-help = 使用触摸屏时，点一下格子可以看它的由来，连点两下可以观看它的最优走法。长按一步走法可以看它通向哪一格，长按按钮可以看说明，长按输入中的一项可以删除它或在后面添加。

## Links

link-failed = 链接没有打开。{ $cause }
link-unknown-field = 链接中不能有“{ $name }”，可用的字段是 { $fields }。
link-bad-value = 链接中的“{ $field }”不能是“{ $value }”。{ $field ->
    [problem] 它必须是 { $problems } 之一。
    [step] 它必须是格数，且不超过表格的格数。
    [screen] 课程中没有这个名字的页面。
    [deal] 它必须是“today”，或 SG-merge3-4821 这样的题号。
   *[lang] 它必须是 en、zh-Hans 或 zh-Hant。
}
link-mixed = 链接只能带输入、课程页面或题号中的一种。
link-too-long = 这组输入太长，放不进链接。请保存为文件。
