## The title screen

title_motto = 小小苍蝇，离家万里。
title_continue = 继续
title_voyage_about = 九颗行星，四颗卫星
title_start_here = 从这里开始
title_race_about = 一局到底
title_today_about = 关卡与竞赛
title_more = 更多
title_open_file = 打开文件
transfer_title = 迁移进度

## Lists of boards and caves

list_pick_board = 选择关卡
list_next_board = 下一关
list_pick_cave = 选择洞穴
list_next_cave = 下个洞穴
list_ending = 结局
list_lessons_below = 下面还有简短的教程。
list_go_to_lessons = 前往教程
list_dig = 或者新挖一个：
list_lessons_about = 每个小关教一招，另有两关供练手
list_lessons = 教程
list_open_own = 打开自制文件
list_par = 标杆{ $par }回合
list_best = 最佳{ $best }
list_place = { $game } · { $number }/{ $count }
list_lesson_place = 教程{ $number }/{ $count }

## The pause menu

pause_title = 已暂停
pause_resume = 继续
pause_leave = 离开
pause_keep = 存入我的天地
pause_copy = 复制本关
pause_edit = 编辑本关
pause_give_up = 放弃本场竞赛
pause_to_title = 标题画面
pause_saved = 每回合结束后都会自动保存。
pause_not_saved = 本局不会保存。

## Settings

settings_music = 音乐
settings_effects = 音效
settings_scale = 界面缩放
settings_full_screen = 全屏
settings_reduced_motion = 减少动效
settings_high_contrast = 高对比度
settings_guard = 致命走法需确认
settings_foresight = 显示天敌走向
settings_race_odds = 显示竞赛胜率
keys_title = 按键
settings_language = 语言

## Changing keys

keys_instruction = 选一个按键来更改。移动键以键盘位置为准。
keys_defaults = 恢复默认
keys_restored = 所有按键已恢复默认。
keys_press = 请按键
keys_ask = 请按下“{ $action }”的新按键。
keys_swapped = 这个键原本用于“{ $action }”，两者已对调。
keys_only = “{ $action }”只有这一个键。请先给它另设一个。

## What a key does

intent_up = 上
intent_down = 下
intent_left = 左
intent_right = 右
intent_confirm = 确定
intent_act = 搜索、拿起
intent_back = 菜单、返回
intent_undo = 撤销
intent_redo = 重做
intent_restart = 重来
intent_hint = 提示
intent_repair = 修理
intent_left_pocket = 左口袋
intent_right_pocket = 右口袋
intent_odds = 胜率、复盘
intent_previous = 上一个
intent_next = 下一个
intent_try = 试玩关卡
intent_full_screen = 全屏

## What is printed on a key

key_click = 点击
key_arrows = 方向键
key_esc = Esc
key_enter = 回车
key_space = 空格
key_backspace = 退格
key_tab = Tab
key_up = 上
key_down = 下
key_left = 左
key_right = 右
key_return = Return
key_delete = Delete
key_ctrl = Ctrl
key_other = 其他
key_number_enter = 小键盘回车

## Moving progress between devices

transfer_risk = 如果你很久不来，浏览器可能会清除进度。把 Mosca 添加到主屏幕就能保住存档。依次选“更多”“迁移进度”，可随时导出或导入副本。
transfer_about = 一个文件就能在桌面版和浏览器之间迁移你的星星、战绩、对局和世界。导入的内容会并入现有进度，成绩和计数都取较好的。
transfer_export = 导出
transfer_import = 导入
transfer_keep_copy = 要备份进度吗？
transfer_exported = 已导出
transfer_exported_part = 已导出，但不完整
transfer_export_failed = 无法导出
transfer_imported_part = 已导入，但不完整
transfer_imported = 那份进度已并入你的进度。
transfer_unchanged = 这里没有任何改动。
transfer_import_failed = 无法导入
transfer_in_file = 你的进度在 { $path }
transfer_unreadable = 以下内容无法按文本读取，已略过：{ $names }。
transfer_too_large = 为了不超过64 MiB，已略过：{ $names }。
transfer_damaged = 文件已损坏，以下内容未能导入：{ $names }。

## The machine

caption_clipboard = 来自剪贴板
machine_unreadable = 无法读取文件：{ $error }
io_not_found = 没有这个文件或文件夹
io_denied = 没有权限
io_exists = 这个名字已被占用
io_is_a_folder = 这是一个文件夹
io_not_a_folder = 路径中有一部分不是文件夹
io_read_only = 磁盘是只读的
io_full = 磁盘已满
io_bad_name = 名称太长或无效
io_busy = 正被占用或没有响应
clipboard_busy = 剪贴板正被其他程序占用
clipboard_unavailable = 剪贴板不可用
machine_open_file = 用 Mosca 打开文件
machine_mosca_files = Mosca 文件
machine_all_files = 所有文件
machine_halt_lost = Mosca 不得不关闭：图形设备丢失，电脑从睡眠中唤醒时可能出现这种情况。
machine_halt_memory = Mosca 不得不关闭：图形设备内存不足。
machine_halt_refused = Mosca 不得不关闭：显卡驱动拒绝绘制。
machine_halt_saved = 游戏已保存。请重新启动 Mosca，选择“继续”。
machine_no_asset =
    Mosca 无法启动，因为无法载入 assets/{ $path }。
    { $error }
