## The terminal's opening and help

race_title = 竞赛。{ $rank }段，{ $name }：{ $twist }
race_title_with_seed = 竞赛，种子{ $seed }。{ $rank }段，{ $name }：{ $twist }
race_goal = 收集装备、护符和神器，在尽头的宝库击败对手。
race_goal_without_vault = 抢在对手之前拿到5件神器。
race_first_commands = 输入 look 查看地图，输入 help 查看命令。
race_opening_ship = 莫斯卡驾驶{ $ship }。
race_opening_rival = 对手是{ $rival }。
race_help =
    地图上：moveto 名称：沿航线飞行。movein, moveout：沿第一条航线飞行。land 编号：降落在这里的某个地点。
      每次花一天，随后对手行动。look：列出所有行星。look 编号, look 行星：查看地点。
      概率是精确值，按莫斯卡带的东西和最佳走法计算。
    关卡中：up, down, left, right，在边缘或岩石旁还可以 wait。use 名称 方向：使用装备，如“use clover up-left”。risk：每种走法的风险。
      每件装备每关可用一次。到家有奖，天黑损失这一天，被吃还要再扣一颗红心。
    选奖励时：take 编号，或用 take 编号 for 名称 指明换掉什么。leave：什么都不拿。
    洞穴中：go north, grab 名称, drop left, examine 名称 和 inventory，与 gRUe 相同。
      leave：从第一个房间离开，可带走身上的装备；从别处离开，只能带走原有的。
    任一飞船集齐四件神器，宝库就会开启。三关中有两关比黄蜂先到家即获胜。装备对它也有效。
      神器每多一件，就领先两回合起步，她的白昼也相应增减。每输一关扣一颗红心。
      leave：放弃其中一关。
    随时可用：look, hint, odds, review, help, quit，以及认输并结束竞赛的 give up。不能撤销，也不能重来。

## How the race stands

race_standing = 第{ $day }天。莫斯卡有{ $artifacts }件神器、{ $hearts }颗红心，带着{ $items }。{ $rival }有{ $rival_artifacts }件神器。
race_daylight_figure = 白昼：{ $turns }。
race_daylight_left = 白昼还剩{ $turns }回合。
race_daylight_at_first = 白昼共{ $turns }回合。
race_cave_turns_left = 还剩{ $turns }回合。
race_lead_level = 双方同时起步。
race_lead_hers = 莫斯卡领先{ $turns }回合起步。
race_lead_rivals = { $rival }领先{ $turns }回合起步。
race_showdown_stands = 决战比分为{ $won }比{ $lost }。

## What the rival will do next

race_tonight_flies = 今晚{ $rival }飞往{ $planet }。
race_rival_waits_here = { $rival }在这里等着。决战将在{ $days }天内开始。
race_rival_waits_afar = { $rival }在宝库等着，相隔{ $flights }段航程。{ $days }天后宝库会把莫斯卡吸进去，每差一段航程就落后一回合。
race_tonight_searches = 今晚{ $rival }有{ $chance }的概率拿走{ $planet }的神器。
race_tonight_may_open_vault = 今晚{ $rival }有{ $chance }的概率拿走{ $planet }的神器，并打开宝库。
race_tonight_may_win = 今晚{ $rival }有{ $chance }的概率拿走{ $planet }的神器，就此获胜。

## The map in the terminal

race_note_mosca_here = 莫斯卡在此
race_note_rival_here = { $rival }在此
race_note_rule = { $rule }
race_note_leads_to = 通往{ $planets }
race_note_back_to = 可返回{ $planets }
race_note_gap = ；
race_planet_with_notes = { $planet }（{ $notes }）
race_planet_heading = { $heading }：
race_planet_is_bare = { $heading }：什么都不剩了。
race_site_without_room = { $number }：一件神器，但她已装不下。
race_site_with_chance = { $number }：{ $chance }到家，可得{ $pay }。
race_site_and_pay = { $site }：{ $pay }。
race_site_name = { $planet }{ $number }号

## What a site pays

race_pay_artifact = 一件神器
race_pay_one_of = { $items }中的一个
race_pay_two_of = { $items }中的两个
race_pay_cave = 藏有{ $items }的洞穴
race_pay_showdown = 决战中的一胜

## Kinds of site

race_site_kind_artifact = 神器
race_site_kind_gift = 礼物
race_site_kind_double_gift = 双份礼物
race_site_kind_cave = 洞穴
race_site_kind_showdown = 决战

## A site, seen from afar

race_site_gone = { $site }已经没了。
race_with_item = 有了{ $item }：{ $changes }
race_best_play_with = 带着{ $items }，按最佳走法：到家{ $home }，天黑{ $dusk }，被吃{ $eaten }。

## A cave's plan

race_plan_room = { $room }：{ $notes }
race_plan_treasure = { $item }（{ $weight }）
race_plan_exit = 往{ $way }到{ $room }
race_plan_locked = 上锁
race_plan_frail = 限重{ $weight }
race_plan_dark = 漆黑

## Rewards on offer

race_take_one = 选一个，或输入 leave。她的口袋能装{ $weight }。
race_numbered_offer = { $number }. { $offer }
race_cannot_take = 她拿不了。
race_command_and_effect = { $command }：{ $effect }
race_gives_up_items = 她要放弃{ $items }。
race_board_change = { $site }从{ $now }到{ $then }
race_board_changes = { $changes }。
race_no_board_changes = 附近和宝库的关卡都没有变化。

## What happens

race_cave_quest = { $turns }回合内回到这里，带着的东西就归她。
race_cave_quest_untimed = 把装备带回这个房间，再输入 leave。
race_mosca_flies = 莫斯卡飞往{ $planet }。
race_mosca_lands = 莫斯卡降落在{ $site }（{ $kind }）。
race_mosca_takes = 莫斯卡拿走了{ $item }。
race_mosca_leaves_item = 她丢下了{ $item }。
race_mosca_passes = 莫斯卡放弃了其余奖励。
race_mosca_opens_vault = 她的第四件神器打开了宝库！第五件就在里面。
race_rival_draws_level = 这是{ $rival }的第四件，双方打平了。
race_rival_opens_vault = 这是{ $rival }的第四件，宝库开了！
race_drawn_in = 时间到，宝库把莫斯卡吸了进去。
race_rival_flies = { $rival }飞往{ $planet }。
race_rival_takes = { $rival }从{ $planet }拿走一件神器！
race_rival_misses = { $rival }在{ $planet }扑了个空。

## How a visit to a site ends

race_home_out_of_reach = 天黑前到不了家了。
race_dusk_falls = 天黑了。
race_beats_rival = 莫斯卡抢在了{ $rival }前面。
race_wins_reward = 她可以选一个奖励。
race_wins_two_rewards = 她可以选两个奖励。
race_wins_artifact = 神器归她了。
race_board_is_rivals = 这一关归{ $rival }，扣一颗红心。
race_day_lost = 这一天白费了，但地点还在。
race_spared = 顶针挡下了这一口。这一天白费了，但不扣红心。
race_day_and_heart_lost = 这一天白费了，还扣一颗红心。地点还在。
race_leaves_cave = 莫斯卡带着{ $items }离开洞穴。
race_not_at_mouth = 莫斯卡没回到洞口，只能带着原有的东西离开。
race_met_grue = 扣一颗红心。莫斯卡带着原有的东西离开。

## How the race ends

race_victory_in_showdown = 莫斯卡以{ $won }比{ $lost }拿下决战，用{ $days }天赢得竞赛。
race_victory_on_artifacts = 莫斯卡以神器{ $hers }比{ $theirs }，用{ $days }天赢得竞赛。
race_defeat_in_showdown = { $rival }以{ $lost }比{ $won }拿下决战，用{ $days }天赢得竞赛。
race_defeat_on_artifacts = { $rival }以神器{ $theirs }比{ $hers }，用{ $days }天赢得竞赛。
race_out_of_hearts = 莫斯卡的红心用完了，在第{ $day }天输掉竞赛。
race_conceded = 莫斯卡在第{ $day }天放弃了竞赛。

## A finished race, in a record

race_finish_won = { $hers }比{ $theirs }获胜，用时{ $days }天
race_finish_lost = { $hers }比{ $theirs }落败，用时{ $days }天
race_finish_won_showdown = 决战{ $hers }比{ $theirs }获胜，用时{ $days }天
race_finish_lost_showdown = 决战{ $hers }比{ $theirs }落败，用时{ $days }天
race_finish_with_hints = { $finish }，用过提示

## Why something cannot be done

race_refusal_choose_first = 先选一个奖励，或者放弃。
race_refusal_no_reward = 现在没有奖励可选。
race_refusal_map_only = 那要等这一天结束，回到地图上才能用。
race_refusal_board_only = 那是关卡里用的，莫斯卡不在关卡里。
race_refusal_cave_only = 那是洞穴里用的，莫斯卡不在洞穴里。
race_refusal_no_planet = 那边没有行星，或者没有航线可去。
race_refusal_not_here = 那个地点在别的行星上。先飞过去。
race_refusal_gone = 那个地点已经没了。
race_refusal_vault_shut = 任一飞船集齐四件神器，宝库才会开启。
race_refusal_in_showdown = 决战的关卡按顺序进行，一旦开始就不能离开。
race_refusal_hold_full = 莫斯卡已有四件神器。第五件在宝库里。
race_refusal_no_offer = 没有这个奖励。
race_refusal_full_hearts = 莫斯卡的红心已满。
race_refusal_has_charm = 莫斯卡已经有这个护符了。
race_refusal_too_heavy = 对这艘飞船来说太重了。
race_refusal_not_carried = 莫斯卡没有能在这里用的{ $item }。
race_refusal_not_aimed = { $item }会自动生效。
race_refusal_no_creature = { $item }不能那样用。需要{ $range }格内有青蛙、蜘蛛或黄蜂，中间没有岩石，还得有施展的余地。
race_refusal_barred = { $item }不能那样用。

## Answers to typed commands

race_type_one_of = 请输入 { $commands }。
race_commands_gap = {" 或 "}
race_risks_only_on_board = 只有关卡里才有风险。
race_nothing_to_bump = 她靠碰壁来等待，可这里没东西可碰。
race_risk_of_command = { $command }：{ $risk }。
race_lanes_lead_to = 航线通往{ $planets }。
race_how_to_take = 请输入 take 和奖励的编号。
race_does_not_carry = 莫斯卡没带那个。
race_no_site_left = 这颗行星上没有地点了。
race_how_to_use = 请输入 use、装备名称和方向。
race_gear_headings = { $item }可用的方向：{ $headings }。

## Deeds

race_deed_fly = 飞往{ $planet }
race_deed_fly_elsewhere = 飞往别的行星
race_deed_land = 降落在{ $place ->
    [1] 第一个{ $kind }
    [2] 第二个{ $kind }
    [3] 第三个{ $kind }
   *[0] { $kind }
}处
race_deed_take = 拿走{ $item }
race_deed_swap = 用{ $held }换{ $item }
race_deed_take_nothing = 什么都不拿
race_deed_use = 向{ $way }使用{ $item }
race_deed_wait = 向{ $way }碰壁等待
race_deed_step = 向{ $way }飞
race_deed_walk = 往{ $way }走
race_deed_drop = 放下{ $item }
race_deed_grab = 拿起{ $item }
race_deed_leave = 离开
race_deed_give_up = 放弃
race_deed_carry_back = 把{ $items }带回第一个房间
race_deed_fetch = 留下来去拿{ $items }
race_deed_fetch_too = 留下来把{ $items }也拿上

## These lengthen a deed, and the result is a $deed too

race_deed_for_haul = { $deed }，以便带着{ $items }离开
race_deed_for_now = 暂且{ $deed }，以便带着{ $items }离开
race_deed_and_spare = { $deed }，保住一颗红心
race_deed_with_home = { $deed }：{ $home }到家
race_deed_with_chances = { $deed }：{ $home }到家，{ $eaten }被吃

## Hints and odds

race_is_over = 竞赛结束了。
race_hint_command = 提示：{ $command }。
race_best_to = 最好{ $deed }。
race_holding_back = 到家的概率还能更高，但代价不值得。
race_chance_of_winning = 竞赛胜率{ $chance }。
race_chance_of_home = 从这里起，最佳走法的到家概率是{ $chance }。
race_odds_in_short = 竞赛胜率{ $chance }

## The review

race_nothing_to_review = 还没有可复盘的内容。
race_no_costly_decision = 没有哪个决定让你明显吃亏。
race_costliest_decisions = 代价最大的决定：
race_when_on_site = 第{ $day }天，{ $planet }，第{ $turn }步
race_when_on_map = 第{ $day }天，{ $planet }
race_moment = { $when }：{ $verdict }
race_gave_up_with = { $who ->
    [they] 该玩家
   *[you] 你
}放弃了，当时胜率{ $chance }。
race_chose_well = { $who ->
    [they] 该玩家
   *[you] 你
}选择了{ $deed }，没有明显更好的选择。
race_chose_to = { $who ->
    [they] 该玩家
   *[you] 你
}选择了{ $deed }。
race_was_better_to = 更好的做法是{ $deed }。
race_choice_took_chance = { $who ->
    [they] 该玩家
   *[you] 你
}的选择让胜率从{ $from }变为{ $to }。
race_luck_took_chance = { $cause }，让{ $who ->
    [they] 该玩家
   *[you] 你
}的胜率从{ $from }变为{ $to }。
race_luck_took_home = { $cause }，让她的到家概率从{ $from }变为{ $to }。

## Causes of luck

race_cause_risk_lost = 撞上{ $risk }的风险
race_cause_risk_survived = 躲过{ $risk }的风险
race_cause_predators = 天敌的走向
race_cause_find = 对手得手
race_cause_miss = 对手扑空
race_cause_and_find = { $cause }，加上对手得手
race_cause_and_miss = { $cause }，加上对手扑空
race_cause_estimate = 更准的估算

## After a board that went wrong

race_move_mattered = 第{ $turn }步最关键。
race_no_way_home = 凭她带的东西，本来就回不了家。
race_long_shot = 没有更好的走法，只是本就希望渺茫。这样走的到家概率是{ $chance }。
race_bad_luck = 运气不好：没有更好的走法。这样走的到家概率是{ $chance }。

## A whole race in two sentences

race_began_with = 按最佳走法，{ $who ->
    [they] 该玩家
   *[you] 你
}开局胜率{ $chance }。
race_moves_and_rolls = { $who ->
    [they] 该玩家
   *[you] 你
}的走法{ $share ->
    [none] 几乎没丢胜率
    [little] 丢了一点胜率
    [much] 丢了不少胜率
   *[most] 丢了大半胜率
}，手气{ $rolls ->
    [unkind] 不佳
    [kind] 不错
   *[even] 一般
}。
