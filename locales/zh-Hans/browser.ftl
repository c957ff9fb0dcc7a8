caption_shared = 分享给你的
transfer_in_downloads = 你的进度已存入下载文件夹，名为 { $name }
machine_crashed = 抱歉，Mosca 崩溃了。存档完好，刷新页面即可继续。
machine_storage = 浏览器存储
