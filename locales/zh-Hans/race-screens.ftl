run_title = 竞赛
run_title_as = 竞赛 · { $rank }
run_day = 第{ $day }天

## The page of ranks and records

run_lobby_title = 段位与战绩
run_rank_locked = 以{ $rank }段位获胜，即可晋级。
run_continue = 继续
run_start = 开赛
run_rank_heading = { $number }段 { $rank }
run_rank_price = 需通关{ $number }段
run_won_and_lost = { $won }胜{ $lost }负
run_unaided = { $won }胜未用提示
run_quickest = 最快：{ $days }天
run_best_streak = { $won }连胜
run_lineup_heading = 你的飞船和对手
run_finish_day = 完成{ $date }的竞赛
run_today_heading = 今日竞赛
run_today_rules = 人人同一场。只有第一次计入成绩。
run_today_finish = { $finish }。
run_today_history = { $days }天中赢了{ $won }天
run_today_start = 参加今日赛
run_today_practise = 练习

## Over each page of a race

run_caption_daily = { $date }的竞赛
run_caption_practice = { $rank } · 练习 · 种子{ $seed }
run_chance_long = 最佳走法胜率{ $chance }
run_chance_short = 胜率{ $chance }
run_carries = 莫斯卡带着{ $items }

## Beside the keys, at the foot of the screen

run_key_fly = 飞
run_key_look = 查看
run_key_land = 降落
run_key_compare = 比较
run_key_gear = 装备
run_key_peek = 预览
run_key_guide = 指南
run_key_go = 走
run_key_pick = 选择
run_key_grab = 拿起

## The map

run_chip_gear = 装备
run_chip_full = 已满
run_fork = { $planets }？按上或下查看，再按一次起飞。
run_press_to_land = 再按一次，在此降落。
run_press_to_choose = 再按一次，就选这个。
run_already_here = 莫斯卡就在这里。选个地点降落，或另选一颗行星。
run_nothing_here = 这里什么都不剩了。另选一颗行星吧。

## The panels under the map

run_guide_bare = 这里什么都不剩了。继续飞吧：每条航线一天。
run_guide_no_vault = 每关都有一件神器，先拿到五件的飞船获胜。
run_guide_hurry = 快去宝库。她每差一段航程，黄蜂就多得一回合。
run_guide_vault_open = 宝库开了。对手每拿一件神器，那里的胜率就降一些。
run_guide_one_heart = 只剩一颗红心。天黑不过损失一天，冒险未必值得。
run_guide_empty_pockets = 口袋空空，远处的关卡毫无希望。礼物里有装备和护符。
run_guide_behind = 对手的神器更多。每多一件，它在宝库就领先两回合起步。
run_guide_ahead = 神器每比对手多一件，她在宝库就领先两回合起步。
run_about_charms = 护符没有重量，能改动一条规则。她最多带三个。
run_pockets = 两个口袋：{ $weight }/{ $limit }
run_gear_lasts = 每件装备每关可用一次。
run_gear_works_once = 每件装备只能用一次。
run_planet_bare = 什么都不剩了。
run_pays_one = 选一个
run_pays_two = 选两个
run_cave_note = 带回第一个房间的才归她。
run_finding_chances = 正在计算概率…
run_chances_heading = 按最佳走法，算上全部行装
run_land = 降落
run_fly_days = 飞{ $days }天

## The ways that a board can end, each before its percentage

run_outlook_home = 到家
run_outlook_dusk = 天黑
run_outlook_eaten = 被吃
run_outlook_first = 先到家
run_outlook_beaten = 落败

## Choosing a reward

run_choose = 请选择
run_pass = 不要了
run_take = 拿走
run_drop = 放下
run_take_and_drop = 拿走，并放下
run_take_offer = 拿走{ $offer }
run_take_offer_for = 用{ $lost }换{ $offer }
run_take_one = 选一个。
run_take_two = 选两个。
run_gear_weighs = 她的装备重{ $weight }，上限{ $limit }。
run_gain = { $gained }：{ $changes }
run_exchange = 用{ $lost }换{ $gained }：{ $changes }
run_changes = { $better }关更易，{ $worse }关更难。决战：从{ $now }到{ $then }。

## On a board

run_outlook_heading = 从这里起，按最佳走法
run_working = 计算中…
run_no_way_home = 回不了家：放弃本关
run_turns_left = 还剩{ $turns }回合
run_none_to_spare = 还剩{ $turns }回合，毫无富余
run_some_to_spare = 还剩{ $turns }回合，富余{ $spare }
run_home_within = { $turns }回合内到家
run_pocket_empty = 那个口袋里没有能在这儿用的东西了。
run_gear_needs_creature = 用{ $gear }需要直线{ $squares }格内有生物。
run_gear_cannot_land = 在这里用{ $gear }，她无处可落。
run_gear_spent = { $gear }：不可用
run_gear_in_hand = 选择落点。

## In a cave

run_cave_quest = 把带星的装备带回第一个房间（{ $room }），然后离开。
run_leave_cave = 离开洞穴
run_abandon_cave = 放弃这个洞穴？
run_abandon_cave_detail = 只有从{ $room }离开，莫斯卡才能留下找到的东西。从这里走，她只能带着{ $kept }离开。
run_leave_behind = 不要它了？
run_leave_behind_detail = { $gear }就在这里，她也拿得动。现在走，她会带着{ $kept }离开。
run_nothing_new = 一无所获就走？
run_nothing_new_detail = 莫斯卡会带着{ $kept }离开，洞穴也将消失。
run_leave = 离开

## The card that ends a day

run_day_home = 到家啦！
run_day_first = 第一！
run_day_outflown = 慢了一步
run_day_dusk = 天黑了
run_day_spared = 叮！
run_eaten = 咕咚！
run_day_grue = 格鲁！
run_to_rewards = 去领奖励
run_to_map = 回到地图
run_show_me = 给我看看

## Story cards

run_primer_goal = 在尽头的宝库击败{ $rival }。口袋空空可没戏。
run_primer_gifts = 赢下礼物关卡，可得装备或护符。装备每关可用一次。
run_primer_artifacts = 四件神器能打开宝库，谁的神器多，谁就在那里领先起步。
run_primer_days = 每次降落或飞行都花一天。地点上的数字是最佳走法下的精确胜率。
run_tale_level = 并驾齐驱
run_tale_vault_opens = 宝库开启
run_tale_showdown = 决战
run_tale_stakes = 三局两胜，先到家者赢。每输一关扣一颗红心。装备对黄蜂也有效。

## Giving up

run_concede = 放弃这场竞赛？
run_concede_counts = 这会算作落败。
run_concede_is_free = 不会影响战绩。
run_concede_instead = 只想歇一歇，请选“离开”：竞赛会等你。
run_concede_yes = 放弃

## The end of a race

run_scene_won = 最后一件神器
run_scene_no_hearts = 被拖回家
run_scene_lost = 下次再来
run_unlocked = 已解锁：{ $name }
run_won = 你赢了！
run_beaten = 落败
run_given_up = 已放弃
run_promotion = 晋级{ $rank }：{ $twist }
run_next_rank = 晋级
run_new_race = 再赛一场
run_review_flawless = 没有哪个决定让你明显吃亏。
run_review_costliest = 代价最大的决定
