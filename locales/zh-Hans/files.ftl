## The kinds of file, as in "x.txt is a world"

file_kind_world = 世界
file_kind_system = 星系
file_kind_ship = 飞船
file_kind_cave = 洞穴
file_kind_set = 关卡集
file_kind_replay = 回放
file_pasted_set = 粘贴的关卡集

## A file's problems

file_will_not_open = { $name } 打不开
file_problem_at = 第{ $line }行第{ $column }列：{ $cause }
file_problem_whole = 原因：{ $cause }
file_more_problems = 另有{ $count }个问题
file_report_line = { $name }：{ $report }
file_report_at = 第{ $line }行第{ $column }列：{ $cause }
file_unnamed = 该文件

## Causes

file_too_large = 文件超过了1 MiB 的上限
file_not_text = 这不是 UTF-8 文本；请存为 UTF-8 编码的纯文本或 CSV
file_rich_text = 这是文字处理软件的富文本（RTF）；请存为纯文本
file_second_code_block = 这里出现了第二个代码块：一次只留一个
file_of_no_kind = 这不是世界（先写尺寸，如“3 5”，再写网格）、星系（行星写法如“Venus 0.6 200”）、飞船、洞穴或回放
file_is_progress = 这是导出的进度：请在窗口中依次选“更多”“迁移进度”来导入
file_link_cut_short = 链接不完整或被改动过：请重新完整复制

## Toasts

file_reloaded = 已重新载入 { $name }
file_no_dialog = 这个桌面环境没有文件对话框。请把文件拖到本窗口。

## Trouble with the save

save_recovered = 存档已损坏，Mosca 退回到了最近一份完好的副本，最多丢失一回合。损坏的文件保留为 { $path }。
save_missing = 找不到 { $path }，Mosca 退回到了最近一份完好的副本，最多丢失一回合。
save_lost = 存档已损坏，{ $parts }无法恢复。损坏的文件保留为 { $path }。
save_newer = 你的存档来自较新版本的 Mosca，本版本不会动它，而是另存于 { $path }。
save_unwritable = Mosca 无法保存到 { $path }：{ $cause }。你可以接着玩，它会继续尝试。

## What was lost from a damaged save

save_part_progress = 你的进度
save_part_some_game = 你的一局游戏
save_part_game = 你的“{ $name }”那一局
save_part_section = 其中的“{ $section }”部分
save_part_entry = “{ $section }”部分中的“{ $key }”
save_part_of_entry = “{ $section }”部分中“{ $key }”的一些内容

## Why exported progress cannot be brought in

save_import_too_large = 文件超过了64 MiB 的上限。
save_import_foreign = 这不是“导出”生成的文件，或者文件不完整。
save_import_newer = 这份进度来自较新版本的 Mosca。请先更新再导入。
