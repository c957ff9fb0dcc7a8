## The Record page

record_eyebrow = 撇开运气看实力
record_title = 你的战绩
record_practice_due = 练习（{ $due }）
record_weeks_heading = 每周表现
record_no_decisions = 打完一局，你独立走出的每一步都会记在这里。
record_measure = 平均每步丢掉的胜率。不计运气，也不计有帮助时走的步。
record_graph_scale = 图表底部是完美走法，顶部是{ $top }。
record_graph_end = { $date }：{ $cost }
record_week = { $date }那一周：共{ $moves }步，每步{ $cost }。
record_commonest_heading = 你最常见的失误
record_race_billing = { $rank }，驾{ $ship }对阵{ $rival }
record_race_build = { $items }
record_race_not_kept = 这场竞赛的走法没有保留。

## Kinds of mistake

record_fault_risk = 冒了不必冒的险
record_fault_trap = 走了一时安全、过后吃亏的一步
record_fault_haste = 该等的时候硬闯
record_fault_delay = 该走的时候干等
record_fault_gear_spent = 用掉了该留着的装备
record_fault_gear_kept = 该用装备时只走了一步
record_fault_route = 去错了地方
record_fault_reward = 选了较差的奖励
record_fault_repair = 拖着不修理
record_fault_only = { $fault }：你近来唯一的失误。
record_fault_share = { $fault }：最近{ $all }次失误中占{ $times }次。

## One mistake

record_mistake = { $title }，{ $date }：第{ $turn }回合选了“{ $made }”。
record_mistake_and_better = { $title }，{ $date }：第{ $turn }回合选了“{ $made }”，其实“{ $best }”更好。
record_mistake_and_wait = { $title }，{ $date }：第{ $turn }回合选了“{ $made }”，其实等待更好。
record_mistake_cost = 这一步丢掉了{ $cost }的胜率。

## The record in the terminal

record_text_commonest = 你最常见的失误：
record_text_due = 待练习的失误：{ $due }个。
record_text_races = 以往的竞赛：
record_text_race = { $date }：{ $billing }。{ $finish }。{ $build }。

## Practice

record_nothing_to_practise = 暂时没有要练的。通关之后，那一关的失误才会来这里，每天最多一次。
record_task = 练习：找出更好的一步。
record_task_mirrored = 镜像练习：找出更好的一步。
record_can_use = 她可以使用{ $gear }。
record_judging = 计算中…
record_right = 答对了！
record_wrong = 不太对
record_learnt = 这样胜率保持在{ $chosen }。这一题你学会了。
record_comes_back = 这样胜率保持在{ $chosen }。改天还会再考一次。
record_better_move = 这样胜率会从{ $before }降到{ $chosen }。更好的一步是：{ $best }。
record_better_to_wait = 这样胜率会从{ $before }降到{ $chosen }。不如等一回合。
record_next = 下一题（剩{ $left }）
