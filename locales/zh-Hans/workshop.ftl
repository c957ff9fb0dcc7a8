## Shared

workshop_untitled = 未命名
workshop_new_board_name = 我的天地 { $number }
workshop_new_set_name = 我的关卡集
workshop_kept_replay_name = { $title }的回放
workshop_pasted_name = 粘贴的内容
workshop_keep = 收藏
workshop_copy_text = 复制文本
workshop_copy_link = 复制链接
workshop_paste = 粘贴
workshop_out_of = { $number }/{ $all }
workshop_page_before = 上一页
workshop_next_page = 下一页
workshop_page_range = { $first }至{ $last }，共{ $all }

## My worlds

workshop_title = 创作与收藏
workshop_open = 打开
workshop_in_folder = 这些都是 { $folder } 里的普通文件
workshop_in_browser = 这些都保存在本浏览器中。
workshop_undo_delete = 撤销删除
workshop_show_folder = 打开文件夹
workshop_new_board = 新关卡
workshop_new_board_about = 边画边看是否公平
workshop_keep_here = 收藏到这里
workshop_go_on_editing = 继续编辑
workshop_not_saved = 尚未保存
workshop_edit = 编辑
workshop_edit_spoken = 编辑“{ $title }”
workshop_more = 更多
workshop_more_spoken = “{ $title }”的更多操作

## What a file is, on its card

workshop_will_not_open = 打不开
workshop_kind_board = 关卡
workshop_kind_set = 关卡集
workshop_kind_cave = 洞穴
workshop_kind_system = 星系
workshop_kind_replay = 回放
workshop_board_size = { $rows }×{ $columns }
workshop_set_won = 通关{ $won }/{ $all }
workshop_planet_count = { $count }颗行星
workshop_ship_health = 耐久{ $health }
workshop_cave_par = 标杆{ $par }回合
workshop_cave_impossible = 无法通关
workshop_cave_unsolved = 打开可见标杆

## A file's menu

workshop_rename = 重命名
workshop_duplicate = 创建副本
workshop_add_to_set = 加入关卡集
workshop_delete = 删除
workshop_place = 位置
workshop_duplicated = 已创建副本。
workshop_copy_title = { $title }（副本）
workshop_deleted = 已删除 { $name }
workshop_put_back = 已恢复 { $name }
workshop_name = 名称
workshop_bad_name = 这可不能当名称。写上一两个词吧。
workshop_renamed = 已重命名为“{ $title }”
workshop_set_choice = { $title }（{ $boards }关）
workshop_start_set = 新建关卡集：
workshop_start_set_with = 搭配“{ $title }”
workshop_too_few_for_a_set = 关卡集至少要有两关，先再做一关吧。
workshop_joined = { $name } 现在有{ $boards }关。

## When a change fails

workshop_not_changed = 无法更改“我的天地”
workshop_error = { $folder }：{ $error }
workshop_error_bad_name = 这不能当名称
workshop_error_not_a_board = 只有关卡能加入关卡集
workshop_error_set_is_full = 关卡集最多{ $most }关
workshop_error_no_such_board = 关卡集里没有这一关
workshop_error_changed = { $name } 在显示之后有过改动
workshop_error_damaged_save = 存档已损坏，无法保存顺序

## Pasting and keeping

workshop_paste_failed = 无法粘贴：{ $reason }
workshop_clipboard_empty = 剪贴板里没有文本。
workshop_pasted_board = 已粘贴为新关卡。之前那个在“我的天地”里。
workshop_pasted_text = 粘贴的文本
workshop_nothing_to_keep = 没有等着存入“我的天地”的内容。
workshop_kept = 已存入“我的天地”，名为 { $name }

## A set's page

workshop_a_set = 关卡集
workshop_next_board = 下一关
workshop_whole_set = 整个关卡集
workshop_numbered_title = { $number }. { $title }
workshop_set_tally = 通关{ $won }/{ $all }，共{ $stars }颗星
workshop_move_earlier = 前移
workshop_move_later = 后移
workshop_take_out = 移出关卡集
workshop_taken_out = 已移出。这一关仍在“我的天地”里。

## A replay's page

workshop_a_replay = 回放
workshop_replay_of_space = 太空游戏
workshop_replay_of_race = 竞赛
workshop_replay_score = { $score }。
workshop_replay_challenge = 挑战时，你的开局和运气都与它相同。{ $goal }。你的星星和自己的对局不受影响。
workshop_watch = 观看
workshop_beat_it = 挑战
workshop_checking_turn = 正在核对第{ $turn }/{ $turns }回合…

## The editor

editor_saved = 编辑器 · 已保存
editor_new = 编辑器 · 新关卡
editor_unsaved = 编辑器 · 尚未保存
editor_trying = 编辑器 · 试玩中
editor_key_aim = 移动
editor_key_paint = 绘制
editor_key_pick = 选择
editor_key_copy = 复制
editor_try = 试玩
editor_harden = 加点难度
editor_details = 标题与尺寸
editor_save = 保存
editor_title = 标题
editor_tip = 小贴士
editor_rows = 行数
editor_columns = 列数
editor_start_and_home_stay = 起点和家不能被覆盖。想移动它们，就画到别处。
editor_too_many_predators = 一关最多容纳4,096只天敌。
editor_hold_to_scroll = 按住格子可滚动到那里，不会画上去。

## Saving a board

editor_saved_as = 已存入“我的天地”，名为 { $name }
editor_saved_in_sets = 已存入“我的天地”，名为 { $name }，并更新了{ $sets }个关卡集
editor_set_not_changed = 有个关卡集未能更新
editor_set_not_changed_comfort = 关卡本身已保存。
editor_not_saved = 关卡未能保存
editor_not_saved_comfort = 关卡还在编辑器里，可以复制出来。
editor_overwrite_question = 要覆盖吗？
editor_file_has_changed = 打开这一关之后，{ $name } 有过改动。
editor_name_is_taken = “我的天地”里已经有 { $name } 了。
editor_overwrite_detail = 它会被移到 deleted 文件夹。想两个都留，请给这一关换个标题。
editor_overwrite = 覆盖
editor_replace_question = 要替换草稿吗？
editor_replace_detail = 编辑器里的关卡还有未保存的改动。
editor_replace = 替换

## The verdict on a board, in a narrow panel

editor_verdict_waiting = 计算中…
editor_verdict_deep = 深奥的谜题！
editor_verdict_hard = 公平，是道谜题！
editor_verdict_medium = 公平，但不算谜题
editor_verdict_easy = 公平，而且简单
editor_verdict_unfair = 不公平
editor_verdict_impossible = 回不了家
editor_verdict_estimated = 未能证明公平
editor_verdict_too_large = 太大，无法求解
editor_estimated_advice = 这是估算。想要证明，得减少格子、天敌、卵石或面包屑。
editor_too_large_advice = 照样能玩。减少格子、天敌或卵石，就能得出结论。
editor_chance = 最佳走法胜率：{ $chance }
editor_careful_bot = 谨慎型机器人胜率{ $chance }
editor_par = 标杆：{ $turns }
editor_no_par = 标杆：无
editor_shortest = 最短路线：{ $turns }
editor_no_route = 最短路线：无

## Making a board harder

editor_harden_needs_fair = 只有已证明公平的关卡才能加难度。
editor_hardening = 正在寻找一处小改动…
editor_cannot_harden = 只改一处，没法让这一关更难又保持公平。
editor_hardened = 标出的格子改成了{ $tile }：更难了，依然公平。撤销即可还原。
