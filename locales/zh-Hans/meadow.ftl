## Places

meadow_place = 第{ $row }行第{ $column }列
meadow_bearing_leg = 向{ $way }{ $count }格
meadow_bearing_here = 就在这里
meadow_up_right = 右上
meadow_down_left = 左下
meadow_up_left = 左上
meadow_down_right = 右下

## Things as they are just now

meadow_the_edge = 边缘
meadow_open_gate = 开着的闸门
meadow_shut_gate = 关着的闸门
meadow_pebble_on_a_plate = 踏板上的卵石
meadow_fixed_pebble = 推不动的卵石

## The terminal's opening and help

meadow_help =
    up, down, left, right：向上、下、左、右移动一格。撞向边缘或岩石就等一回合，撞向卵石则推动它。
    look：说出每样东西的位置和作用。行和列从左上角的0数起。
    nudge：先说思路，再说位置。hint：说出最佳的一步。
    risk：说出每种走法本回合被吃的概率。review：结束后复盘，分清实力和运气。
    undo, redo, restart, help, quit。
meadow_legend = 网格中，M 是莫斯卡，{ $symbols }。
meadow_legend_entry = { $symbol } 是{ $thing }
meadow_goal = 送莫斯卡回家。草地有{ $rows }行{ $columns }列。输入 help 查看命令。
meadow_go_where = 请输入 up, down, left 或 right。
meadow_game_over = 游戏结束了。

## What happened in a turn

meadow_uses = 她使用了{ $gear }。
meadow_pushes = 莫斯卡向{ $way }推卵石。
meadow_pebble_sinks = 它沉下去，把水填平了。
meadow_pebble_swallowed = 捕蝇草吞下它，消失了。
meadow_flies_to = 莫斯卡向{ $way }飞到{ $place }。
meadow_flies = 莫斯卡向{ $way }飞。
meadow_bumps_wasp = 莫斯卡撞上黄蜂，原地等待。
meadow_bumps = 莫斯卡撞上{ $thing }，原地等待。
meadow_bumps_edge = 莫斯卡撞上边缘，原地等待。
meadow_blown = 风把她向{ $way }吹去。
meadow_slides = 她在冰上向{ $way }滑去。
meadow_ushered = 灯笼照着她进了家门。
meadow_displaced = 一只生物被挪到了{ $place }。
meadow_caught = { $predator }进了罐子。
meadow_charmed = 多亏了{ $charm }，天敌停了一轮。
meadow_outflown = 黄蜂先到家了。
meadow_takes_last_crumb = 她拿到了最后一粒面包屑。家门开了！
meadow_takes_crumb = 她拿到一粒面包屑。
meadow_stuck = { $thing }缠住了她，天敌走两次。
meadow_stilts_are_slow = 踩高跷太慢，天敌走两次。
meadow_slips = 她抹了油，蛛网粘不住。
meadow_flytrap_sprung = { $place }的捕蝇草吃掉{ $predator }，消失了。
meadow_gates_open = 踏板被压下，闸门开了。
meadow_gates_shut = 没有踏板被压着，空着的闸门都关上了。
meadow_gate_shuts = { $place }的闸门关上了。
meadow_snapped = { $place }的捕蝇草啪地夹住了她。
meadow_tongue = 一条长舌头弹了出来。
meadow_got_home = 她到家了，用了{ $turns }回合。
meadow_stung = { $place }的黄蜂蜇了她。
meadow_eaten = { $place }的{ $predator }把她吃了。
meadow_you_win = 你赢了！
meadow_you_lose = 你输了。

## Where everything is

meadow_situation = 第{ $turn }回合。莫斯卡在{ $place }。家：{ $bearing }。
meadow_sighting = { $thing }：{ $bearing }。
meadow_more_sightings = 更远处还有{ $count }个。
meadow_beside = 她身边：{ $neighbours }。
meadow_neighbour = { $way }方是{ $thing }
meadow_neighbour_gap = ；

## What her gear is still doing

meadow_spell_stilled = 天敌停{ $rounds }轮。
meadow_spell_peppered = 蜘蛛会逃开{ $rounds }轮。
meadow_spell_decoy = 蜘蛛会追诱饵{ $rounds }轮。
meadow_wasp_waits = 黄蜂等待{ $turns }回合。

## Each move's risk

meadow_risks = 本回合被吃的风险：{ $risks }。
meadow_risk = { $way }{ $chance }
meadow_risk_from = { $way }{ $chance }（{ $thing }）

## What each thing does

meadow_guide_grass = 空地。每走一步，莫斯卡脚下格子的颜色都会变。
meadow_guide_start = 莫斯卡出发的地方。
meadow_guide_home = 家。到了就赢，哪怕天敌守在门口。
meadow_guide_rock = 岩石谁都过不去。撞它可以等一回合。
meadow_guide_water = 蜘蛛过不了水，其他的都能过。
meadow_guide_bramble = 青蛙跳不进荆棘，舌头却照样够得着。
meadow_guide_web = 落在蛛网上，天敌就走两次。
meadow_guide_wind = 风会把莫斯卡多吹一格。只看最后落在哪里。
meadow_guide_crumb = 拿完所有面包屑，家门才开。
meadow_guide_flytrap = 捕蝇草会吃掉第一个停上去的生物（包括天敌），然后消失。
meadow_guide_pebble = 莫斯卡能推动卵石。它能填水、喂捕蝇草、压踏板。
meadow_guide_plate = 天敌或卵石压着踏板，所有闸门就都打开。莫斯卡太轻了。
meadow_guide_gate = 闸门如同岩石，除非踏板被压着，或者门里还有谁。
meadow_guide_frog = 青蛙随机乱跳，捕食范围是自己那格和相邻四格。
meadow_guide_spider = 蜘蛛朝莫斯卡走，有两条路就随便选一条。它从不绕路。
meadow_guide_bird = 鸟能落在任何一格，包括莫斯卡那格。快走！
meadow_guide_wasp = 黄蜂也往家飞。它会挡路，也会被挡，装备对它有效。
meadow_guide_chameleon = 变色龙的舌头够得着整行整列，直到被岩石、卵石、关着的闸门或天敌挡住。

## Hints

meadow_best_wait = 最好等待：朝箭头方向碰壁。
meadow_best_push = 最好向{ $way }推卵石。
meadow_best_go = 最好向{ $way }飞。
meadow_hint = 提示：向{ $way }。到家概率是{ $chance }。
meadow_hint_guess = 提示：向{ $way }。这个世界太大，无法求解，这只是推测。
meadow_no_way_in_sight = 看不到回家的路。
meadow_no_way_in_sight_now = 看不到回家的路。可以撤销（undo）或重来（restart）。
meadow_stranded = 已经回不了家了。可以撤销（undo）或重来（restart）。
meadow_unwinnable = 这一关赢不了。

## A nudge's idea, which comes before the hint

meadow_idea_flytrap_spider = 捕蝇草也吃蜘蛛。引一只过去。
meadow_idea_flytrap = 捕蝇草也吃{ $predator }。给它点时间。
meadow_idea_plate_spider = 蜘蛛踩上踏板，就能替你开门。
meadow_idea_plate = { $predator }踩上踏板，闸门就会开。做好准备。
meadow_idea_hide = 别的天敌能挡住变色龙的视线。让一只挡在你们中间。
meadow_idea_fill_water = 卵石能把水填平。
meadow_idea_feed_flytrap = 捕蝇草会吞下卵石，然后消失。
meadow_idea_hold_plate = 卵石能压住踏板，想压多久都行。
meadow_idea_move_pebble = 除了你，卵石对谁都是岩石。把它推到用得上的地方。
meadow_idea_strand_by_water = 蜘蛛会卡在水边。把它引过去。
meadow_idea_strand_by_rock = 蜘蛛会卡在岩石后面。把它引过去。
meadow_idea_keep_spider = 可以让蜘蛛一直卡在原地。小心别把它引出来。
meadow_idea_wait_once = 得等一次。原地不动的一步也算一回合。
meadow_idea_wait = 得等上几次。原地不动的一步也算一回合。
meadow_idea_fly_away = 先朝离家的方向飞。
meadow_idea_far_crumb = 最近的面包屑不该先拿。
meadow_idea_cross_web = 蛛网不全是陷阱。你得踩上一张。
meadow_idea_ride_wind = 让风送你一程。
meadow_idea_keep_going = 身后的蜘蛛只能跟着，所以别停。
meadow_idea_shake_off = 把蜘蛛甩到身后，它就只能跟着了。
meadow_idea_keep_off = { $predator }可能靠近。避开它能走到的格子。
meadow_idea_get_past = 难在绕过{ $predator }。留距离时，除了它够得着的范围，还得算上它的下一步。
meadow_idea_hurry_to_crumb = 鸟哪儿都能落，每回合都有风险。快去拿面包屑。
meadow_idea_hurry_home = 鸟哪儿都能落，每回合都有风险。快往家飞。
meadow_idea_on_to_crumb = 暂时没有天敌挡路。去拿面包屑吧。
meadow_idea_on_home = 暂时没有天敌挡路。往家飞吧。

## A nudge's place

meadow_ringed_square = 圈出的格子
meadow_clue_pass = 你的路通向{ $square }。
meadow_clue_wait = 该在{ $square }等待。
meadow_clue_lure = 要把蜘蛛引到{ $square }。
meadow_clue_push = 把卵石推到{ $square }。
meadow_clue_watch = 等天敌来到{ $square }。
