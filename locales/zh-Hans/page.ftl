page_loading = 加载中
page_done = 完成
page_listen = 开启屏幕阅读器支持
page_listening = 屏幕阅读器支持已开启。返回游戏
page_copy = 请复制以下全部内容：
page_paste = 粘贴到这里：
page_no_webgl = Mosca 需要 WebGL 2，但这个浏览器不支持或已将其关闭。
page_no_webgl_advice = 请在浏览器设置中开启硬件加速，或换一个浏览器。
page_not_drawing = 浏览器已停止绘制 Mosca。游戏已保存，请刷新页面。
page_stopped = 抱歉，Mosca 已停止运行。游戏已保存，请刷新页面。
page_not_loaded = 无法加载 Mosca：{ $cause }。
page_not_loaded_advice = 请刷新页面重试。

## Causes, which follow a colon

page_script_refused = 有脚本被拒绝运行
page_host_answered = 服务器返回了{ $status }

## Causes too

page_storage_full = 存储空间已满
page_storage_forbidden = 浏览器禁止本页使用存储空间
page_storage_missing = 文件不存在
