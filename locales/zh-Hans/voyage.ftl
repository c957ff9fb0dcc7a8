## Shared by its screens

voyage_title = 远航
voyage_logbook = 航行日志
voyage_out_of = { $number }/{ $all }
voyage_board_count = { $count }个关卡
voyage_cave_count = { $count }个洞穴

## What sets a board apart

voyage_rank_finale = 压轴
voyage_rank_last_finale = 最终压轴
voyage_rank_secret = 隐藏

## Why a place or a board is shut

voyage_lock_after = 先赢得{ $place }的神器。
voyage_lock_home = 回家还需要{ $artifacts }件神器。
voyage_lock_moon = 需要{ $stars }颗星才能开启。你有{ $held }颗。
voyage_lock_stars = 需要在{ $place }拿到{ $stars }颗星。你有{ $held }颗。
voyage_lock_artifacts = 需要{ $moons }的神器才能开启。
voyage_lock_stars_and_artifacts = 需要在{ $place }拿到{ $stars }颗星，还要有{ $moons }的神器。

## What a win has opened

voyage_now_open = 已开启：{ $openings }。
voyage_opened_moon = 卫星{ $place }
voyage_opened_secret = { $place }的一个隐藏关

## The star map

voyage_key_fly_in = 向内飞
voyage_key_fly_out = 向外飞
voyage_key_pick = 选择
voyage_land = 降落
voyage_goal_all_artifacts = 找到{ $artifacts }件神器
voyage_goal_more_artifacts = 再找{ $artifacts }件神器
voyage_goal_way_is_open = 回家的路通了
voyage_goal_in_sight = 家就在眼前
voyage_goal_reached = 莫斯卡到家了
voyage_nothing_to_win = 能赢的都赢了
voyage_still_to_win = 还差：{ $left }
voyage_boards_won = 已通关{ $won }/{ $all }
voyage_boards_toward_home = 回家需过{ $needed }关，已过{ $won }关
voyage_boards_toward_artifact = 神器需过{ $needed }关，已过{ $won }关

## One planet or moon

voyage_task_first_home = 过任意{ $boards }关即可到家，顺序不限。
voyage_task_first_artifact = 过任意{ $boards }关即得神器，顺序不限。
voyage_task_more_home = 再过任意{ $boards }关即可到家。
voyage_task_more_artifact = 再过任意{ $boards }关即得神器。
voyage_task_is_home = 莫斯卡到家了，花园随她玩。
voyage_task_go_home = 家就在眼前。准备好了就走吧。
voyage_task_none = 神器已上船，星星也拿齐了。
voyage_task_stars = 神器已上船。留下摘星，或者继续飞。
voyage_go_home = 回家
voyage_a_cave = 洞穴
voyage_a_cave_with_keepsake = 洞穴，有纪念品
voyage_card_needs_stars = 在这里再拿{ $stars }颗星
voyage_card_needs_artifact = 需要{ $place }的神器
voyage_card_needs_artifacts = 需要{ $moons }颗卫星的神器
voyage_side_trip = { $place } · 支线
voyage_to_the_ship = 回飞船

## The story's cards

voyage_story_skip = 跳过
voyage_story_next = 下一页
voyage_keepsake_shelved = 莫斯卡把{ $keepsake }摆上飞船的架子。在航行日志里能看到。

## The logbook

voyage_logbook_stars = { $stars }/{ $all }颗星
voyage_logbook_prompt = 任选一关来玩。
voyage_retell_opening = 故事
voyage_retell_ending = 结局
voyage_retell_picnic = 野餐
voyage_credits = 制作名单
voyage_logbook_cave = 洞穴
voyage_logbook_place = { $place }。{ $about }
voyage_logbook_entry = { $place } · { $entry }：{ $about }
voyage_logbook_ranked_entry = { $place } · { $entry }（{ $rank }）：{ $about }
voyage_nothing_left = 什么都不剩了，连一粒面包屑都没有。飞得漂亮！
voyage_still_out_there = 还在等你的：{ $left }。
voyage_shelf = 霍金号上
voyage_keepsake_is_on = 在{ $place }
voyage_won_without_hints = 无提示通关{ $won }/{ $all }

## The credits

voyage_credits_title = 感谢游玩
voyage_cast_frogs =
    青蛙
    随机出演
voyage_cast_spiders =
    蜘蛛
    迎头出演
voyage_cast_mosca =
    莫斯卡
    本色出演
voyage_cast_ship =
    飞船
    霍金号
voyage_cast_grue =
    格鲁
    摸黑出演
voyage_credits_makers = 代码、图画、声音和故事由 Mosca 项目创作，以 MIT 或 Apache-2.0 许可发布。
voyage_credits_tools = 用 Rust 编写，基于 Bevy 引擎。图画由 resvg 绘制。
voyage_credits_typefaces = 字体为 Fredoka Project Authors 的 Fredoka、Braille Institute of America 的 Atkinson Hyperlegible，以及 Adobe 和 Google 的 Noto Sans CJK，均采用 SIL Open Font License。
voyage_credits_translations = 译文由语言模型生成。如何修正，请见 docs/languages.md。
voyage_star_map = 星图
voyage_title_screen = 标题画面
