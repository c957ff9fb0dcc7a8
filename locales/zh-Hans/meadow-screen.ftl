## The bar of keys

board_key_fly = 飞
board_key_peek = 预览
board_key_odds = 胜率
board_key_guide = 指南

## The corner above the board

board_tally_turn = 第{ $turn }回合
board_tally_before_move = 第{ $number }步之前
board_tally_end = 终局
board_tally_what_if = 假如…
board_tally_crumbs = { $taken }/{ $crumbs }

## The panel of odds

board_odds_heading = 到家概率
board_odds_working = 计算中…
board_odds_too_large = 这一关太大，无法求解。莫斯卡身边的标记依然有效。
board_odds_home = 到家
board_odds_eaten = 被吃
board_odds_good_play = 高手走法
board_odds_best_play = 按最佳走法
board_odds_seems_cut = 第{ $number }步似乎降低了胜率
board_odds_lowered = 第{ $number }步降低了胜率
board_verdict_too_large = 这一关太大，无法求解
board_verdict_unwinnable = 这一关赢不了
board_verdict_fair = 这一关已证明公平
board_verdict_luck = 这一关需要点运气
board_graph_estimated = ~ 估算值

## What each star asks for, in exactly two lines of about 10 letters

board_star_home =
    回到
    家里
board_star_no_risk =
    不冒
    风险
board_star_turns =
    不超过
    { $turns }回合
board_star_in_one_line = { $first }{ $second }

## The guide

board_guide_thinking = 思考中…
board_guide_unwinnable = 不管莫斯卡怎么走，这一关都赢不了。
board_guide_hopeless = 从这里已经回不了家。请撤销或重来。
board_guide_nobody_moves = 没有天敌会动。再按预览看下一个方向，或者直接飞。
board_guide_touch = 点格子或滑动来飞。按住格子可预览。
board_guide_marks = 对勾表示本回合安全。数字是被吃的概率。
board_guide_bump = 撞向边缘或岩石，就能等一回合。
board_warning_wasp = 黄蜂会赢的！真要这样走，就再按一次。
board_warning_culprit = 去那儿会被{ $culprit }吃掉！真要去，就再按一次。
board_warning_eaten = 去那儿会被吃掉！真要去，就再按一次。
board_stranded = 莫斯卡回不了家了。
board_undo_moves = 撤销{ $moves }步

## Peeking at a move

board_peek_off = “显示天敌走向”已在设置中关闭。
board_peek_would_eat = { $culprit }会在那里吃掉她。
board_peek_could_eat = 等别的天敌走完，{ $culprit }可能在那里吃掉她。
board_peek_would_feed_flytrap = { $predator }会落到捕蝇草上被吃掉。
board_peek_could_feed_flytrap = { $predator }可能落到捕蝇草上被吃掉。
board_peek_pebble_sinks = 卵石会沉下去，把水填平。
board_peek_pebble_swallowed = 捕蝇草会吞下卵石，两者一起消失。
board_peek_pebble_on_plate = 卵石会压住踏板。
board_peek_pebble_rolls = 卵石会滚动一格。她可拉不回来。
board_peek_lands_anywhere = { $predator }可能落在任何一格，所以没有箭头。
board_peek_red_arrow_stings = 黄蜂可能沿红箭头飞来蜇她。
board_peek_red_arrow_eats = { $predator }可能沿红箭头过来吃掉她。
board_peek_twice = 每只天敌都会走两次。
board_peek_toss_up = 蜘蛛有两种走法可以靠近，它会随机选一种。
board_peek_stuck = 最近的{ $predator }会卡在原地。
board_peek_one_step = 最近的{ $predator }只有一种走法。
board_peek_at_random = { $predator }会随机沿一个箭头走。

## The result

board_eaten_title = 咕咚！
board_eaten = 第{ $turn }回合，{ $predator }吃掉了莫斯卡。
board_snapped_title = 啪！
board_snapped = 第{ $turn }回合，捕蝇草吃掉了莫斯卡。
board_won_title = 到家啦！
board_won = 莫斯卡用{ $turns }回合到了家。

## The review

board_review_move = 步数
board_review_risks = 冒过的险
board_review_show_why = 看看原因
board_review_back_to_safety = 退回安全处
board_review_back_to_move = 回到第{ $number }步
board_tag_yours = 你的
board_tag_better = 更好

## "Show why"

board_trap_could_happen = 可能会怎样
board_trap_comes_next = 接下来会怎样
board_trap_looking = 正在寻找陷阱…
board_trap_turn = 回合
board_trap_place = { $turn }/{ $turns }
