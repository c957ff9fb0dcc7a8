## Above a game

caption_replay = 回放
caption_practice = 练习 · 找出更好的一步
caption_past_race = 以往的竞赛
caption_rematch = 挑战 · { $score }

## During a game

session_practice_no_hints = 练习没有提示。走一步试试看。
session_restart_question = 重新开始？
session_restart_warning = 这个游戏不能撤销，本次的进展会丢失。
session_practice_one_move = 练习只需走一步。
session_picked_up = 已从上次停下的地方继续。
session_played_elsewhere = 这一局在另一个 Mosca 里接着玩过了。这是目前的局面。
session_ended_elsewhere = 那一局已在另一个 Mosca 里玩完了。
session_oldest_dropped = 未完成的对局最多保留{ $most }局，最早的一局已移除：{ $title }。
session_cannot_continue_why = 它的走法得不出保存的局面。其余进度完好无损。
session_cannot_continue = 那一局无法继续
session_save_trouble = 关于你的存档

## A game's result

result_won = 你赢了！
result_lost = 输了
result_took = 用了{ $turns }回合。
result_lasted = 坚持了{ $turns }回合。
result_help_unknown = 存档里没有记录提示次数。
result_help = 其间有{ $help }。
result_help_at_least = 其间至少有{ $help }。
result_no_hints = 无提示
result_star = { $is_earned ->
    [true] 得星：{ $feat }
   *[false] 未得星：{ $feat }
}
result_play_again = 再玩一次
result_try_again = 再试一次
result_copy = 复制成绩
result_copy_replay = 复制回放
result_hint_free = 未用提示获胜

## The review

review_turn = 回合
review_working = 正在算哪些是运气…
review_heading = 实力与运气
review_the_end = 终局
review_place = { $turn }/{ $turns }

## Watching a replay

watch_back = 上一步
watch_pause = 暂停
watch_play = 播放
watch_on = 下一步
watch_beat_it = 挑战
watch_working = 正在计算胜率…

## Copying

share_failed = 无法复制：{ $error }
share_file = 已复制。发给朋友，对方粘贴到 Mosca 里就能玩。
share_link = 链接已复制。朋友用浏览器就能打开。
share_result = 成绩已复制，不含剧透。
share_replay = 回放已复制。朋友粘贴到 Mosca 里，就能观看或挑战。
