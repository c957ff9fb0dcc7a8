## Newly drawn systems

space_drawn_system = 未知星系{ $seed }号
space_drawn_planet = { $beginning }{ $ending }
space_nowhere = 虚空

## Counts

space_win_count = { $wins }胜

## The terminal

space_help =
    movein, moveout：向内或向外飞到相邻的行星。
    moveto 名称：飞往那颗行星。远征中，每次只朝它飞一站。
    search：在这里搜索神器，并受到一些伤害。
    repair：远征中，在不会造成伤害的行星上恢复全部耐久。
    hint：说出最佳做法。odds：说出胜率。
    review：结束后复盘，分清实力和运气。
    look：列出行星。restart, help, quit。
space_moveto_pattern = moveto 名称
space_welcome = 欢迎来到太空游戏！
space_is_an_expedition = 这是一场远征。
space_type_help = 输入 help 查看命令。
space_goal_to_win = 找到{ $artifacts }件神器即获胜。
space_planet_listing = 名称：{ $planet }，神器概率：{ $chance }，最大伤害：{ $damage }
space_enter_destination = 请输入目的地：
space_no_such_planet = { $ship }想飞往“{ $typed }”，可这个星系里没有那颗行星！

## What a ship did in a turn

space_moved = { $ship }飞到了{ $planet }。
space_found = { $ship }找到一件神器！
space_found_nothing = { $ship }搜了一番，一无所获。
space_scratched = { $ship }蹭掉了点漆。
space_damaged = { $ship }受到{ $damage }点伤害。
space_repaired = { $ship }修好了船体。
space_rested = { $ship }休息了一下。
space_innermost = { $ship }无法向内飞。里面没有行星了。
space_outermost = { $ship }无法向外飞。外面没有行星了。
space_already_there = { $ship }已经在那里了。
space_no_harbour = { $ship }只能在不会造成伤害的行星上修理。
space_hull_is_whole = 船体完好，不用修理。

## The same in brief, under the ship's name

space_brief_at = 位于{ $planet }
space_brief_moved = 飞到了{ $planet }
space_brief_found = 找到神器！
space_brief_found_nothing = 一无所获。
space_brief_damaged = 受到{ $damage }点伤害。
space_brief_scratched = 蹭掉了点漆。
space_brief_repaired = 修好了船体。
space_brief_rested = 休息了一下。
space_brief_innermost = 无法向内飞。
space_brief_outermost = 无法向外飞。
space_brief_already_there = 已经在那里了。
space_brief_no_harbour = 只能在无伤害的行星上修理。

## How things stand

space_ship_status = { $ship }位于{ $planet }。耐久：{ $health }/{ $most }。神器：{ $artifacts }。胜场：{ $wins }。
space_doom = 在这里搜索，飞船被毁的概率是{ $chance }。
space_destroyed = { $ship }被毁了！
space_found_enough = { $ship }找到了{ $artifacts }件神器！
space_you_win = 你赢了。
space_you_lose = 你输了。
space_the_enemy = 敌船
space_intends = { $enemy }将{ $plan ->
    [fly] 飞向{ $planet }
    [search] 搜索{ $planet }
    [repair] 修理
   *[rest] 休息
}。
space_intends_either = { $enemy }将{ $plan ->
    [fly] 飞向{ $planet }
    [search] 搜索{ $planet }
    [repair] 修理
   *[rest] 休息
}；若你找到神器，则改为{ $other_plan ->
    [fly] 飞向{ $other_planet }
    [search] 搜索{ $other_planet }
    [repair] 修理
   *[rest] 休息
}。

## Advice

space_advice_search_here = 就地搜索
space_advice_repair_here = 就地修理
space_advice_wait_here = 就地搜索拖时间
space_advice_search = 去{ $planet }搜索
space_advice_repair = 去{ $planet }修理
space_advice_wait = 去{ $planet }等待
space_advice_fly_about = 兜圈拖时间

## What speaks for the advice

space_reason_safe = { $chance }能找到，不会毁船
space_reason_risky = { $chance }能找到，值得冒{ $risk }的险
space_reason_repair = 耐久只剩{ $hull }
space_reason_wait = 耗垮敌船

## Hints and odds

space_hint = 提示：{ $advice }
space_hint_with_reason = 提示：{ $advice }（{ $reason }）
space_hopeless_line = 这里没什么可找的
space_hopeless = 这里没什么可找的。
space_game_is_over = 游戏结束了。
space_hint_command = { $purpose ->
    [wait] 提示：{ $command }，等敌船把自己耗垮。
    [search] 提示：{ $command }，去那里搜索。
    [repair] 提示：{ $command }，去那里修理。
   *[none] 提示：{ $command }。
}
space_chance = 当前胜率{ $chance }。
space_chance_with_hints = 照提示走，胜率{ $chance }。
space_to_win = 胜率{ $chance }
space_odds_hidden = 胜率已隐藏

## How a game ended

space_ending_found = { $who ->
    [they] 该玩家
   *[you] 你
}{ $opposition ->
    [solo] 独自飞行
    [wandering] 对阵游荡的敌船
    [gentle] 对阵温和的敌船
    [fierce] 对阵凶猛的敌船
   *[usual] 对阵普通的敌船
}，用{ $turns }回合找到了{ $artifacts }件神器。
space_ending_outlasted = { $enemy }在第{ $turn }回合被毁，{ $who ->
    [they] 该玩家
   *[you] 你
}带着{ $found }件神器撑到了最后。
space_ending_too_late = { $enemy }先找到了{ $artifacts }件神器。{ $who ->
    [they] 该玩家
   *[you] 你
}有{ $found }件。
space_ending_wrecked = 第{ $turn }回合，{ $who ->
    [they] 该玩家
   *[you] 你
}的飞船在搜索{ $planet }时被毁。
space_had_no_hints = 你没用提示。

## The review

space_verdict_flawless = 飞得漂亮，毫无失误。
space_verdict_got_away = 你有{ $mistakes }次失误，但侥幸过关。
space_verdict_hopeless = 几乎没人赢得了。
space_verdict_slips = 小错积少成多。
space_verdict_bad_luck = 没有失误，只是运气差。
space_verdict_mostly_luck = 主要是运气差，另有{ $mistakes }次失误。
space_verdict_mostly_choices = 主要怪你的选择：{ $mistakes }次失误。
space_never_searched = 你一次也没搜索。
space_ledger = 搜索{ $searches }次，找到{ $found }件，受到{ $damage }点伤害。平均应找到{ $expected_finds }件，受到{ $expected_damage }点伤害。

## The review's account

space_account_sentence = { $first_half }：{ $second_half }。
space_account_good_play = 高手的胜率
space_account_good_play_from = 第{ $turn }回合起高手的胜率
space_account_your_play = 你这种走法的胜率
space_account_rolls = 手气
space_account_rolls_too = 再加上手气
space_rolls_very_unkind = 很差
space_rolls_unkind = 不佳
space_rolls_even = 一般
space_rolls_kind = 不错
space_rolls_very_kind = 很好

## The review of one turn

space_choice_kept = 第{ $turn }回合：{ $deed ->
    [fly] 飞往{ $planet }
    [repair] 修理
   *[search] 搜索{ $planet }
}让{ $who ->
    [they] 该玩家
   *[you] 你
}的胜率保持在{ $before }。
space_choice_lowered = 第{ $turn }回合：{ $deed ->
    [fly] 飞往{ $planet }
    [repair] 修理
   *[search] 搜索{ $planet }
}让{ $who ->
    [they] 该玩家
   *[you] 你
}的胜率从{ $before }{ $is_mistake ->
    [true] 跌到
   *[false] 略降到
}{ $after }。更好的做法：{ $advice }。
space_luck_wrecked = { $who ->
    [they] 该玩家
   *[you] 你
}的飞船被毁（风险为{ $risk }）：从{ $before }到{ $after }。
space_luck_search = { $who ->
    [they] 该玩家
   *[you] 你
}{ $has_found ->
    [true] 找到一件神器
   *[false] 一无所获
}{ $is_damaged ->
    [true] ，受到{ $damage }点伤害
   *[false] {""}
}{ $enemy_luck ->
    [destroyed] ，敌船被毁
    [found] ，敌船找到一件神器
    [nothing] ，敌船一无所获
   *[none] {""}
}：从{ $before }到{ $after }。
space_luck_enemy = { $enemy_luck ->
    [destroyed] 敌船被毁
    [found] 敌船找到一件神器
   *[nothing] 敌船一无所获
}：从{ $before }到{ $after }。
space_luck_on_turn = 第{ $turn }回合：{ $luck }

## The player's record

space_record = 你在这里的战绩：{ $record }。
space_record_found = 靠神器赢{ $games }局
space_record_found_best = 靠神器赢{ $games }局（最快{ $turns }回合）
space_record_outlasted = 靠敌船被毁赢{ $games }局
space_record_unaided = { $games }局未用提示
space_record_lost = 输{ $games }局
space_record_empty = 还没玩过

## The hangar, where a game is set up

space_title = 太空游戏
space_hangar_title = 整备飞船
space_hangar_open = 打开星系或飞船
space_hangar_launch = 发射
space_hangar_mode = 模式
space_hangar_system = 星系
space_hangar_enemy = 敌船
space_hangar_name = 船名
space_mode_expedition = 远征
space_mode_plain = 普通游戏
space_somewhere_new = 去个新地方
space_enemy_none = 无：独自飞行
space_enemy_gentle = 温和
space_enemy_usual = 普通
space_enemy_fierce = 凶猛
space_rules_solo = 在行星上搜寻五件神器。每次搜索都会损耗船体。
space_rules_plain = 抢在随机游荡的敌船之前找到五件神器。
space_rules_expedition = 赶路要花回合，行星越挖越空，无害的行星可以修船。
space_rules_enemy = { $temper ->
    [gentle] 敌船一心求胜，每两回合休息一次。
    [fierce] 敌船一心求胜，从不休息。
   *[usual] 敌船一心求胜，每三回合休息一次。
}
space_hangar_ship = { $ship }：耐久{ $hull }，已获{ $wins }。

## The game's screen

space_goal = 目标：集齐{ $artifacts }件神器
space_before_turn = 第{ $turn }回合之前
space_turn_and_wins = 第{ $turn }回合 · 已获{ $wins }
space_search = 搜索
space_repair = 修理
space_key_in = 向内
space_key_out = 向外
space_key_pick = 选择
space_key_fly = 飞

## Captions under a planet's name and figures, with very little room

space_you_are_here = 你在这里
space_turns_away = 相距{ $turns }回合
space_caption_chance = 神器概率
space_caption_chance_short = 神器
space_caption_halved = 找到后减半
space_caption_halved_short = 已减半
space_caption_damage = 伤害
space_caption_doom = 毁船概率

## The cards that follow a game

space_result_won = 你赢了！
space_result_wrecked = 船毁了
space_result_too_late = 晚了一步
space_result_no_hints = 无提示
space_result_wins = { $ship }已获{ $wins }。
space_review_title = 实力与运气
space_table_searches = { $searches }次搜索
space_table_average = 平均
space_table_yours = 你的
space_table_artifacts = 神器
space_table_damage = 伤害
