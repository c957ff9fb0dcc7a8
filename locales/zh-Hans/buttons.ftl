button_back = 返回
button_cancel = 取消
button_done = 完成
button_carry_on = 继续
button_onward = 前进
button_hint = 提示
button_undo = 撤销
button_redo = 重做
button_restart = 重来
button_review = 复盘
button_menu = 菜单
button_play = 开始
button_settings = 设置
button_quit = 退出
switch_on = 开
switch_off = 关

## The games and the ways to play, as titles

name_heroine = 莫斯卡
name_meadow = 飞回家
name_space = 太空游戏
name_cave = gRUe
name_voyage = 远航
name_race = 竞赛
name_today = 今日
name_endless = 无尽
name_worlds = 我的天地
name_record = 战绩
name_practice = 练习
