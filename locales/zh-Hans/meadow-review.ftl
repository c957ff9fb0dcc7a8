## Headlines above the review's graph

meadow_review_home = 到家
meadow_review_eaten = 被吃
meadow_review_next_turn = 下回合：{ $chance }安全
meadow_review_to_get_home = 到家概率{ $chance }

## One move

meadow_review_a_wait = 等待
meadow_review_waiting = 等待
meadow_review_going = 向{ $way }
meadow_review_a_percentage = { $percentage }
meadow_review_no_way_out = 到第{ $number }步时已无路可逃。
meadow_review_safe = 第{ $number }步（{ $made }）是安全的。
meadow_review_best = 第{ $number }步（{ $made }）已是最佳，胜率{ $chance }。
meadow_review_as_good = 第{ $number }步（{ $made }）不比别的差，胜率{ $chance }。
meadow_review_looks_as_good = 第{ $number }步（{ $made }）看来不比别的差，胜率{ $chance }。
meadow_review_ticked = 第{ $number }步（{ $made }）有对勾。
meadow_review_least_risk = 第{ $number }步（{ $made }）冒了{ $risk }的风险，已是最低。
meadow_review_needless_risk = 第{ $number }步（{ $made }）冒了{ $risk }的风险；{ $better }风险更低。
meadow_review_certain_death = 第{ $number }步（{ $made }）必死无疑；{ $better }才安全。
meadow_review_no_way_home = 第{ $number }步（{ $made }）断了回家的路；{ $better }才安全。
meadow_review_ticked_no_way_home = 第{ $number }步（{ $made }）虽有对勾，却断了回家的路；{ $better }才安全。
meadow_review_gamble = 第{ $number }步（{ $made }）是在赌，风险{ $risk }；{ $better }才安全。
meadow_review_ticked_gamble = 第{ $number }步（{ $made }）虽有对勾，之后却有{ $risk }的可能落入陷阱；{ $better }才安全。
meadow_review_cut = 第{ $number }步（{ $made }）让胜率从{ $from }降到{ $to }；{ $better }最好。
meadow_review_ticked_cut = 第{ $number }步（{ $made }）虽有对勾，却让胜率从{ $from }降到{ $to }；{ $better }最好。
meadow_review_likely_ticked_cut = 第{ $number }步（{ $made }）虽有对勾，却让胜率从{ $from }降到{ $to }；{ $better }看来更好。
meadow_review_likely_eaten = 第{ $number }步（{ $made }）害莫斯卡被吃；{ $better }看来更好。
meadow_review_likely_cut = 第{ $number }步（{ $made }）冒了{ $risk }的风险，让胜率从{ $from }降到{ $to }；{ $better }看来更好。

## What the rolls then did

meadow_review_let_off = 手气不错，她逃过一劫。
meadow_review_kind_rolls = 手气好，胜率升到{ $chance }。
meadow_review_rolls_against = 她手气不佳。
meadow_review_bad_rolls = 手气差，胜率降到{ $chance }。

## The whole game

meadow_review_in_short = 简而言之：{ $summary }
meadow_review_you_got_away = 你侥幸过关了。
meadow_review_they_got_away = 该玩家侥幸过关了。
meadow_review_your_skill = 全凭实力：你一点也没靠运气。
meadow_review_their_skill = 全凭实力：该玩家一点也没靠运气。
meadow_review_no_luck_needed = 获胜的这一次完全没靠运气。
meadow_review_lucky = 最佳走法的胜率是{ $chance }，手气也帮了忙。
meadow_review_likely_lucky = 没有明显失误，运气也够：这一关高手的胜率{ $chance }。
meadow_review_always_least_risk = 每一步的风险都是最低的。
meadow_review_hopeless = 这一关谁也赢不了。
meadow_review_blameless_loss = 纯属运气差：并非输在失误，这里最佳走法的胜率是{ $chance }。
meadow_review_best_loss = 纯属运气差：步步都是最佳，这里最佳走法的胜率是{ $chance }。
meadow_review_good_loss = 纯属运气差：每一步都不比别的差，这里最佳走法的胜率是{ $chance }。
meadow_review_likely_unlucky = 看来是运气差：{ $has_mistakes ->
    [true] 并非输在失误
   *[false] 没有明显失误
}，只是{ $risk }的风险偏偏应验了。这一关高手的胜率{ $chance }。
meadow_review_likely_cornered = 看来是运气差：{ $has_mistakes ->
    [true] 并非输在失误
   *[false] 没有明显失误
}，只是手气太背，她被逼进了绝路。这一关高手的胜率{ $chance }。
meadow_review_cornered = 最后一步的风险已是最低，但莫斯卡无路可退了。

## A table of three rows, each with a name and a short figure

meadow_review_opening = 开局胜率
meadow_review_moves = 你的走法
meadow_review_moves_cost = 损失{ $amount }
meadow_review_moves_unclear = 无明显失误
meadow_review_moves_free = 毫无损失
meadow_review_rolls = 手气
meadow_review_rolls_slight = 影响甚微
meadow_review_rolls_none = 没有影响
meadow_review_rolls_added = 增加{ $amount }
meadow_review_rolls_cost = 损失{ $amount }
meadow_review_row = { $name }：{ $figure }。

## A trap

meadow_trap_unseen = 第{ $number }步有对勾，短短几回合还看不出它的代价。
meadow_trap_eaten_by_rolls = 第{ $number }步虽有对勾，但碰上这种手气，莫斯卡{ $turns }回合后就会被吃。
meadow_trap_eaten = 第{ $number }步虽有对勾，但这样走，莫斯卡{ $turns }回合后就会被吃。
meadow_trap_trouble_by_rolls = 第{ $number }步虽有对勾，但碰上这种手气，莫斯卡{ $turns }回合后就有麻烦。
meadow_trap_trouble = 第{ $number }步虽有对勾，但这样走，莫斯卡{ $turns }回合后就有麻烦。
meadow_trap_opening = 对勾只管一回合。看看之后会怎样。
meadow_trap_waits = { $stage ->
    [first] 她
    [doomed] 反正没指望了，她
   *[best] 她尽力而为，
}原地等待。
meadow_trap_goes_onto_web = { $stage ->
    [first] 她
    [doomed] 反正没指望了，她
   *[best] 她尽力而为，
}向{ $way }飞，落在蛛网上。
meadow_trap_pushes = { $stage ->
    [first] 她
    [doomed] 反正没指望了，她
   *[best] 她尽力而为，
}向{ $way }推卵石。
meadow_trap_goes = { $stage ->
    [first] 她
    [doomed] 反正没指望了，她
   *[best] 她尽力而为，
}向{ $way }飞。
meadow_trap_second_move = 这让{ $is_alone ->
    [true] {""}
   *[false] 一只
}{ $predator }多走一次，把她吃了。
meadow_trap_eats = { $is_alone ->
    [true] {""}
   *[false] 一只
}{ $predator }把她吃了。
meadow_trap_flytrap_eats_her = 捕蝇草把她吃了。
meadow_trap_flytrap_eats_predator = 捕蝇草吃掉一只天敌。
meadow_trap_one_prowl = { $clause }。
meadow_trap_two_prowls = { $first }，{ $second }。
meadow_trap_predator_swoops = { $is_alone ->
    [true] {""}
   *[false] 一只
}{ $predator }俯冲下来
meadow_trap_predator_goes = { $is_alone ->
    [true] {""}
   *[false] 一只
}{ $predator }向{ $ways }走
meadow_trap_no_tick = 现在哪一步都没有对勾了。
meadow_trap_no_way_home = 现在回不了家了。
meadow_trap_chance = 她的胜率是{ $chance }。

## Why a player's own board cannot be won for certain

meadow_unfair_crumb = 她落不到{ $place }的面包屑上。
meadow_unfair_crumbs = 没有哪条路线能拿完面包屑再到家。
meadow_unfair_with_gates_open = 就算闸门全开，也没有路能到家。
meadow_unfair_unharmed = 就算没有谁吃她，也没有路能到家。
meadow_unfair_cut_off = 岩石或风挡住了她回家的路。
meadow_unfair_gates_shut = 她怎么做都过不了闸门。
meadow_unfair_blocked = 她怎么做都打不通回家的路。
meadow_unfair_stranding = 手气不好时，她会活着却回不了家。
meadow_unfair_best_play = { $turns ->
    [0] 最佳走法是：{ $ways }。
   *[other] 最佳走法先走{ $turns }回合，然后是：{ $ways }。
}
meadow_unfair_shortest = { $turns ->
    [0] 没有安全的路。最短的是：{ $ways }。
   *[other] 没有安全的路。最短的先走{ $turns }回合，然后是：{ $ways }。
}
meadow_unfair_flytrap = 捕蝇草会吃掉她。
meadow_unfair_eats = { $predator }会吃掉她。
meadow_unfair_lands = { $predator }可能落到她头上。
meadow_unfair_goes = { $predator }可能向{ $ways }走，把她吃掉。
