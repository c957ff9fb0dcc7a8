## How hard a board or a cave is

play_easy = 简单
play_medium = 中等
play_hard = 困难
play_expert = 专家

## Commands

play_not_recognized = 无法识别的命令：{ $typed }
play_did_you_mean = 你是不是想输入：{ $choices }？
play_no_nudge = 这个游戏没有 nudge。输入 hint 查看最佳的一步。
play_undone = 已撤销，回到第{ $turn }回合。
play_restarted = 重新开始。
play_over = 游戏结束了。
play_over_can_undo = 游戏结束了。可以输入 undo 或 restart。
play_over_can_restart = 游戏结束了。可以输入 restart。
play_nothing_to_undo = 没有可撤销的。
play_nothing_to_redo = 没有可重做的。
play_no_undo = 这个游戏不能撤销或重做。
play_no_restart = 这个游戏不能重来。

## The help that a game has had

play_hint_count = { $count }次提示
play_undo_count = { $count }次撤销
play_death_count = { $count }次丧命
play_restart_count = { $count }次重来

## How a game went

play_won = { $length }{ $unit ->
    [days] 天
   *[turns] 回合
}获胜
play_won_unhelped = { $length }{ $unit ->
    [days] 天
   *[turns] 回合
}获胜，全靠自己
play_won_helped = { $length }{ $unit ->
    [days] 天
   *[turns] 回合
}获胜，其间有{ $help }
play_lost = { $length }{ $unit ->
    [days] 天
   *[turns] 回合
}后落败
play_unfinished = 已玩{ $length }{ $unit ->
    [days] 天
   *[turns] 回合
}，尚未结束

## Trying to beat a replay, which is the recording of somebody's game

play_to_beat = 在{ $length }{ $unit ->
    [days] 天
   *[turns] 回合
}内获胜，追平也算
play_any_win = 赢了就算
play_beat_replay = 你比回放快了{ $length }{ $unit ->
    [days] 天
   *[turns] 回合
}！
play_matched_replay = 你追平了回放。
play_replay_quicker = 回放比你快{ $length }{ $unit ->
    [days] 天
   *[turns] 回合
}。
play_beat_losing_replay = 你胜过了回放，它没赢！
play_replay_won = 回放用{ $length }{ $unit ->
    [days] 天
   *[turns] 回合
}获胜。
play_neither_won = 回放也没赢。

## Why a replay cannot be read

play_fault_cut_short = 回放不完整，或断成了两截：请重新完整复制
play_fault_altered = 回放被改动过，或缺了一段：请重新复制
play_fault_unplayable = 回放被改动过：按照规则，其中的走法得不出它的结果
play_fault_too_large = 回放太大：上限为1 MiB 和20,000回合，文件很大时回合上限更低
play_fault_newer = 回放来自较新版本的 Mosca：请先更新再打开
play_fault_several = 这里有不止一段回放：一次只留一段
play_replay_too_large = 回放太大：上限为1 MiB 和20,000回合，文件很大时回合上限更低。
play_replay_unplayable = 回放被改动过：按照规则，其中的走法得不出它的结果。

## Hints and odds

coach_hint_step = { $step }/3
coach_hint = 提示：{ $command }。
coach_nothing_helps = 怎么走都没用了。
coach_odds = 当前胜率{ $chance }。
coach_odds_in_short = 胜率{ $chance }

## The review of a finished game

coach_review_waits = 游戏结束后才能复盘。
coach_mistake = 第{ $number }回合（{ $command }）让胜率从{ $before }降到{ $chosen }；{ $best } 更好。
coach_sound_turn = 第{ $number }回合（{ $command }）不比别的差。
coach_rolls = 手气让胜率变为{ $after }。
coach_no_mistake = 并非输在失误，最佳走法的胜率是{ $chance }。
coach_opening_chance = 开局胜率
coach_moves_cost = 走法损失
coach_rolls_cost = 手气损失
coach_rolls_added = 手气加成
coach_won = 获胜
coach_lost = 落败
