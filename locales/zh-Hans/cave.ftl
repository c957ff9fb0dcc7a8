## Names

cave_weight = { $pounds }磅
cave_generated_name = { $mood }{ $kind }
cave_own_the = { $name }
cave_own_a = { $name }
cave_own_an = { $name }
cave_way_north = 北
cave_way_south = 南
cave_way_east = 东
cave_way_west = 西
cave_way_up = 上
cave_way_down = 下
cave_lint = 绒毛
cave_lint_description = 一小团灰绒毛。总也掏不完。
cave_lint_described = 绒毛。{ cave_lint_description }

## The opening, in a terminal

cave_quest = 把{ $goals }带回{ $start }。
cave_quest_goal = { $count ->
    [1] { $treasure }
   *[other] 所有{ $treasure }
}
cave_opening = 你有两个口袋，最多能带{ $limit }。输入 help 查看命令。
cave_won_already = 东西本来就都在这儿。你赢了！
cave_help =
    go north, south, east, west, up 或 down：从北、南、东、西、上、下的出口离开。输入首字母即可。
    grab 名称：把宝物装进口袋。drop left, drop right, drop 名称：把一件留在这里。
    look：查看房间。examine 名称：查看宝物。inventory：查看两个口袋。
    nudge：先说思路，再说位置。hint：说出下一步。review：结束后逐回合复盘。
    undo, redo, restart, help, quit。

## What happens

cave_went = 你往{ $way }走。
cave_grabbed = 你丢下一团绒毛，捡起{ $treasure }。
cave_dropped = 你放下{ $treasure }。
cave_eaten = 黑暗中有个声音说：“哦，太好了。”格鲁把你吃了。
cave_can_undo = 可以用 undo 撤销。
cave_won = 全都带回来了，用了{ $turns }回合。你赢了！
cave_ending = 格鲁戴上墨镜，看到了平生第一次日出。它说，它吃人只是因为从来没人带蛋糕来。保险起见，莫斯卡把大的那块给了它。
cave_the_end = 剧终

## What cannot be done

cave_no_exit = 这里没有往{ $way }的路。
cave_barred_lock = 不能往{ $way }走：带着{ $key }才能通过。
cave_barred_plate = 不能往{ $way }走：{ $room }里放着{ $weight }时，门才开。
cave_barred_frail = 不能往{ $way }走：那里限重{ $limit }，你带着{ $weight }。
cave_barred_dark = 那边很黑，有什么东西在舔嘴唇。真想去的话，就再往{ $way }走一次。
cave_not_here = 那东西不在这里。
cave_pockets_full = 口袋满了，不妨先放下点什么。
cave_too_heavy = { $treasure }太重，拿不动。
cave_grabbed_lint = 你丢下一团绒毛，捡起一团绒毛。一切照旧。
cave_dropped_lint = 你丢下一团绒毛。总也掏不完。

## Looking about

cave_treasure = { $is_light ->
    [true] { $treasure }（{ $weight }，能照明）。
   *[false] { $treasure }（{ $weight }）。
}
cave_you_see = 你看到{ $treasures }。
cave_seen = { $is_light ->
    [true] { $treasure }{ $number }（{ $weight }，光源）
   *[false] { $treasure }{ $number }（{ $weight }）
}
cave_plate_here = 地面是块踏板，需要{ $needed }，现在压着{ $weight }。
cave_exit = 往{ $way }有{ $facts }。
cave_exit_leads = 一条通往{ $room }的路
cave_exit_unexplored = 一条没走过的路
cave_exit_locked = 一道门（带着{ $key }才开）
cave_exit_plate = { $is_pressed ->
    [true] 一道门（{ $room }里压着{ $weight }才开，现在开着）
   *[false] 一道门（{ $room }里压着{ $weight }才开）
}
cave_exit_frail = 一段险道（限重{ $limit }）
cave_exit_dark = 一片黑暗
cave_exit_lit = 一片黑暗（好在你有光）
cave_carries = { $explorer }带着{ $weight }，上限{ $limit }。
cave_pocket_holds = { $pocket ->
    [left] 左口袋：{ $treasure }（{ $weight }）。
   *[right] 右口袋：{ $treasure }（{ $weight }）。
}

## Answers to typed commands

cave_verb_what = 要 { $verb } 什么？
cave_which_way = 请输入 go north, south, east, west, up 或 down。
cave_have_already = 你已经拿着了。
cave_one_at_a_time = 一次拿一件，请写出名称。
cave_none_here = 这里没有“{ $name }”。
cave_not_carrying = 你没带着“{ $name }”。
cave_choice = { $treasure }

## Moves, which stand for $played and $best below

cave_move_go = 往{ $way }走
cave_move_grab = 拿起{ $treasure }{ $number }
cave_move_drop = { $pocket ->
    [left] 清空左口袋
   *[right] 清空右口袋
}

## Hints

cave_hint = 提示：{ $best }。从这里起，{ $turns }回合就能通关。
cave_hint_game_over = 游戏结束了。
cave_hint_too_tangled = 这个洞穴太绕，给不出提示。
cave_hint_place = 关键位置：{ $room }。
cave_idea_fetch_goal = 下一件该去拿的是{ $treasure }。
cave_idea_fetch_weight = 去拿一件目标以外的东西，用来压踏板。
cave_idea_fetch_key = 去拿一件不是目标、却能开门的东西。
cave_idea_fetch_light = 去拿一个光源。
cave_idea_weigh_plate = 最短的走法要在踏板上留点东西。
cave_idea_leave_light = 光源放在地上也照样亮。最短的走法就要留下一个。
cave_idea_come_back = 最短的走法要先放下一样东西，回头再来拿。
cave_idea_another_trip = 最短的走法不止跑一趟。放在起点的东西丢不了。
cave_idea_leave_behind = 最短的走法要丢下一样东西。
cave_idea_go_back = 没有要拿的了。找路回去吧。

## Dead ends

cave_unwinnable = 这个洞穴无法通关：{ $cause }。
cave_dead_end = 这个洞穴已无法通关：{ $cause }。你可以撤销或重来。
cave_cause_eaten = 格鲁把她吃了
cave_cause_too_heavy = { $treasure }重{ $weight }，而上限是{ $limit }
cave_cause_no_way_there = { $treasure }在{ $room }，却没有路通往那里
cave_cause_no_way_back = 没有路能从{ $room }回到{ $start }
cave_cause_stranded = 怎么走都无法把{ $treasure }带回{ $start }
cave_cause_not_all = 每件目标都能带回{ $start }，却无法全部带回
cave_cause_cut_off = 拿不到{ $treasure }，因为{ $barrier }
cave_cause_shut_in = 带不回{ $treasure }，因为{ $barrier }
cave_barrier_key = 从{ $room }往{ $way }的路需要{ $key }
cave_barrier_weight = 从{ $room }往{ $way }的路需要在{ $plate }多压些重量
cave_barrier_light = 从{ $room }往{ $way }的路很黑，她又拿不到光源
cave_barrier_strength = 从{ $room }往{ $way }的路限重{ $limit }

## The review

cave_turn_fatal = 第{ $turn }回合（{ $played }）断送了胜机。
cave_turn_fatal_better = 第{ $turn }回合（{ $played }）断送了胜机；不如{ $best }。
cave_turn_costly = 第{ $turn }回合（{ $played }）浪费了{ $wasted }回合。
cave_turn_costly_better = 第{ $turn }回合（{ $played }）浪费了{ $wasted }回合；不如{ $best }。
cave_turn_too_late = 第{ $turn }回合（{ $played }）为时已晚。
cave_turn_too_tangled = 第{ $turn }回合（{ $played }）太绕，无法评判。
cave_turn_shortest = 第{ $turn }回合（{ $played }）走在最短路线上。
cave_summary_hopeless = 这个洞穴谁也通不了关。
cave_summary_unknown = 这个洞穴太大，无法求解，所以没有标杆。
cave_summary_lost = 洞穴里没有运气可言：输在第{ $turn }回合。
cave_summary_par = 全凭实力：{ $par }回合正是标杆。
cave_summary_over_par = 洞穴里没有运气可言。这次用了{ $turns }回合，标杆是{ $par }。
cave_all_back = 全部带回
cave_to_go = 最少还需{ $turns }回合
cave_hopeless = 无法通关
cave_too_large = 太大，无法求解

## The screen

cave_generated_caption = gRUe · { $difficulty } · 种子{ $seed }
cave_next = 下个洞穴
cave_tally_turn = 第{ $turn }回合
cave_tally_par = 标杆{ $par }回合
cave_tally_hopeless = 无法通关
cave_tally_solving = 求解中…
cave_key_go = 走
cave_key_pick = 选择
cave_key_grab = 拿起
cave_key_drop = 放下
cave_button_go = 往{ $way }走
cave_button_grab = 拿起{ $treasure }，{ $weight }
cave_tag_load = { $pounds }/{ $needed }
cave_tag_pressed = 已压下
cave_tag_dark = 漆黑
cave_more = 还有{ $count }件
cave_pockets = { $explorer }的口袋
cave_of_at_most = 上限
cave_swap = 交换

## The line under the room

cave_offer_swap = 口袋满了。选一个口袋来换{ $treasure }。
cave_swapped = 你放下{ $left }，换上{ $taken }。
cave_picked_up = 你捡起{ $treasure }。
cave_pocket_empty = 那个口袋是空的。
cave_only_lint = 只是绒毛，不值得占个口袋。
cave_very_dark = 那里确实非常黑。
cave_no_safe_way = 没有既畅通又安全的路去那里。

## The result

cave_lost_title = 咕咚！
cave_lost_detail = 格鲁吃掉了{ $explorer }。它从不靠近光。
cave_won_title = 到手了！
cave_won_deed = { $explorer }用{ $turns }回合全带了回来。
cave_star_won =
    全部
    带回
cave_star_near =
    不超过
    { $turns }回合
cave_star_par =
    标杆：
    { $turns }回合
cave_at_par = 正好达到标杆。没有更短的走法了。
cave_over_par = 比标杆多{ $over }回合。
cave_over_par_best = 比标杆多{ $over }回合，是你目前的最佳成绩。
cave_your_best = 你的最佳成绩是{ $best }回合。
