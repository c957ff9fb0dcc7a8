daily_making_board = 正在生成关卡，并证明它公平…

## The calendar

daily_eyebrow = 今日关卡
daily_title = 越到周末越难
daily_todays_race = 今日竞赛
daily_earlier = 上月
daily_later = 下月
daily_no_next_month = 下个月的关卡还没到呢。
daily_month_boards = 通关{ $won }/{ $boards }，共{ $stars }颗星
daily_month_races = 竞赛{ $races }场{ $won }胜
daily_race_won = 竞赛获胜
daily_race_lost = 竞赛落败
daily_copy_result = 复制成绩

## Streaks

daily_no_streak = 暂无连胜
daily_streak = 连胜{ $days }天
daily_streak_and_best = { $streak }（最高{ $best }）
daily_board_streak = 关卡：{ $streak }
daily_race_streak = 竞赛：{ $streak }
daily_todays_streak = 今日关卡：{ $streak }。
daily_your_streak = 目前{ $streak }。

## A result, copied for a friend

daily_result_race = Mosca 竞赛，{ $day }
daily_result_board = Mosca 关卡，{ $day }（{ $level }）
daily_result_home = { $stars } 到家
daily_result_turns = { $stars } { $turns }回合到家
daily_result_helped = { $stars } { $turns }回合到家，其间有{ $help }

## Endless

endless_title = 全新关卡，关关公平
endless_promise = 不管青蛙怎么跳，最佳走法总能到家。被吃掉则连胜中断。
endless_won = 通关
endless_in_a_row = 连胜
endless_best_streak = 最高连胜
endless_next_level = 下一关：{ $level }。
endless_caption = 无尽 · { $level } · 种子{ $seed }
endless_next_board = 下一关
endless_tally = 已过{ $won }关，{ $streak }连胜（最高{ $best }）。
endless_wins_to_go = 再赢{ $wins }关升至{ $level }。
endless_top_level = 已是最高难度。
endless_risen = 升至{ $level }！

## Choosing a level, and a seed

endless_level_and_seed = 难度与种子
endless_level = 难度
endless_seed = 种子
endless_new_seed = 新种子
endless_easy = 只走安全的格子，应该就能到家。
endless_medium = 安全的格子也可能是陷阱。多看几步。
endless_hard = 一道谜题：想稳稳到家，只能绕远路。
endless_expert = 一道深奥的谜题，有捕蝇草、卵石、闸门等等。
endless_same_board = 难度和种子相同，朋友就能玩到同一关。
endless_bad_seed = 种子是0到{ $most }的整数。
