## --help

cli_help_about = 三个回合制小游戏，讲一只想回家的苍蝇
cli_help_long_about =
    三个回合制小游戏，讲一只想回家的苍蝇。

    不带命令时打开窗口：显示标题画面，或直接进入 FILE。
cli_help_text = 在终端里玩，每行一条命令：可指定文件，不指定则玩整个游戏
cli_help_check = 说明每个文件的内容，或列出它的所有问题
cli_help_solve = 给出世界的胜率、标杆和最佳第一步，或洞穴的最短解法
cli_help_generate = 输出一个已证明公平的新世界文件，或一个已证明可通关的新洞穴
cli_help_race = 玩一场竞赛，每行一条命令
cli_help_list = 列出所有内置内容的 id，供 text、check 和 solve 使用
cli_help_replay = 逐回合输出一局录下的游戏
cli_help_record = 输出你每周决策的代价、你的失误和以往的竞赛

## --help

cli_help_window_file = 要直接进入的世界、关卡集、星系、洞穴或回放
cli_help_seed = 一切随机的来源
cli_help_log = 把与 `text --json` 相同的内容写入此文件，并让每次按键都算一步
cli_help_lang = 游戏语言：{ $tags }
cli_help_text_file = 世界、关卡集、星系、洞穴、要挑战的回放，或 `mosca list` 中的 id
cli_help_record_game = 把这一局作为回放写入此文件
cli_help_json_lines = 在开局和每条命令之后输出一行 JSON
cli_help_brief = 只说每回合的变化，不输出网格
cli_help_player = 玩家的飞船文件
cli_help_enemy = 敌船的飞船文件
cli_help_solo = 在没有敌船的星系里玩
cli_help_expedition = 以远征模式玩星系
cli_help_check_files = 世界、关卡集、星系、飞船、洞穴、回放，或 `mosca list` 中的 id
cli_help_check_json = 为每个无误的文件输出一行 JSON
cli_help_solve_file = 世界、关卡集、洞穴，或 `mosca list` 中的 id
cli_help_solve_json = 以 JSON 输出答案
cli_help_difficulty = 关卡或洞穴的难度
cli_help_generate_seed = 生成哪一个
cli_help_day = 生成这一天的关卡
cli_help_cave = 生成 gRUe 的洞穴，难度可为 easy、medium 或 hard
cli_help_easy = 只走安全的格子，应该就能到家
cli_help_medium = 安全的格子也可能是陷阱，要多看几步
cli_help_hard = 一道谜题：想稳稳到家，只能绕远路
cli_help_expert = 一道深奥的谜题，有捕蝇草、变色龙、卵石或闸门
cli_help_race_seed = 玩哪一场竞赛
cli_help_rank = 难度，从1到6
cli_help_ship = 莫斯卡驾驶的飞船
cli_help_rival = 她的对手
cli_help_record_race = 把这场竞赛作为回放写入此文件
cli_help_gnat = 蚊蚋号：第一艘飞船
cli_help_cricket = 蟋蟀号：自带一件装备，负重较低
cli_help_beetle = 甲虫号：负重较高，红心较少
cli_help_moth = 飞蛾号：红心较多，负重较低
cli_help_vesper = 薇丝珀：第一个对手
cli_help_barb = 芭布：从地图中部出发，会蜇人
cli_help_filch = 菲尔奇：每次得手都把行星搜刮一空，但很怕生
cli_help_list_json = 每项输出一行 JSON
cli_help_replay_file = 存有回放的文件，或回放本身那一行
cli_help_record_json = 输出为一行 JSON

## --help

cli_help_usage = 用法：
cli_help_any_options = 选项
cli_help_commands = 命令：
cli_help_arguments = 参数：
cli_help_options = 选项：
cli_help_values = 可选值：
cli_help_see_more = 显示帮助（用“--help”查看详情）
cli_help_see_summary = 显示帮助（用“-h”查看摘要）
cli_help_of_commands = 显示子命令的帮助
cli_help_itself = 显示帮助
cli_help_version = 显示版本
cli_help_command = 显示本信息或指定子命令的帮助
cli_help_default = 默认：
cli_help_choices = 可选值：

## A wrong call

cli_unknown_argument = 无法识别的参数“{ $argument }”
cli_unknown_command = 没有“{ $command }”这个命令
cli_missing_argument = 此命令需要 { $argument }
cli_missing_value = “{ $argument }”需要一个值
cli_invalid_value = “{ $argument }”的值“{ $value }”无效
cli_repeated_argument = “{ $argument }”只能指定一次
cli_conflict = “{ $argument }”不能与 { $others } 同时使用
cli_valid_values = 可选值：{ $values }。
cli_failure = mosca: { $cause }
cli_try_help = 更多信息请用“--help”查看。
cli_bad_call = 无法读取这些参数
cli_bad_seed = 种子是0到{ $most }之间的整数
cli_bad_day = 日期必须真实存在，年份在前，例如2027-03-14
cli_unknown_language = 没有“{ $tag }”这种语言：--lang 可选 { $tags }
cli_not_for_text = { $path } 是{ $kind }，但 text 只接受世界、关卡集、星系、洞穴或回放
cli_not_for_solve = { $path } 是{ $kind }，但 solve 只接受世界、关卡集或洞穴
cli_not_for_replay = { $path } 是{ $kind }，但 replay 只接受回放
cli_not_a_ship = { $path } 是{ $kind }，但 --player 和 --enemy 只接受飞船
cli_record_is_played = --record 指定的正是要玩的文件，会把它覆盖
cli_record_is_no_replay = --record 会覆盖 { $name }，而它不是回放
cli_record_unwritable = { $name }：无法写入回放：{ $cause }
cli_log_is_read = --log 指定的是游戏要读取的文件，会把它覆盖
cli_log_is_no_log = --log 会覆盖 { $name }，而它不是日志
cli_log_unwritable = { $name }：无法写入日志：{ $cause }
cli_no_expert_cave = 洞穴的难度只能是 easy、medium 或 hard
cli_the_link = 链接
cli_the_replay = 回放
cli_day_not_made = 无法生成{ $day }的关卡
cli_day_to_come = { $day }还没到
cli_see_list = mosca list 可列出所有内置内容。

## mosca check

cli_check_line = { $path }：{ $description }
cli_check_set = 关卡集，共{ $boards }关
cli_check_replay = “{ $title }”的回放。{ $score }。
cli_check_system = 星系，有{ $planets }颗行星：{ $names }
cli_check_ship = 飞船“{ $name }”，耐久{ $health }，{ $wins }胜
cli_check_cave = 洞穴“{ $name }”，有{ $rooms }个房间和{ $treasures }件宝物
cli_check_titled_world = 世界“{ $title }”，{ $rows }行{ $columns }列，{ $census }
cli_check_world = 世界，{ $rows }行{ $columns }列，{ $census }
cli_check_no_predators = 没有天敌
cli_check_tiles = { $count }{ $tile ->
    [frog] 只青蛙
    [spider] 只蜘蛛
    [bird] 只鸟
    [crumb] 粒面包屑
    [flytrap] 株捕蝇草
    [chameleon] 只变色龙
    [pebble] 块卵石
    [plate] 块踏板
   *[gate] 道闸门
}

## mosca solve

cli_untitled = 未命名
cli_solve_board = 第{ $number }关：{ $title }
cli_solve_best = 最佳第一步：{ $direction }
cli_solve_chance = 到家概率：{ $chance }
cli_solve_world_too_large = 这个世界太大，无法精确求解。
cli_solve_unfair = 公平：否
cli_solve_fair = 公平：是（{ $difficulty }）
cli_solve_why_unfair = 原因：{ $reason }
cli_solve_no_par = 标杆：无
cli_solve_par = 标杆：{ $turns }回合
cli_solve_pace = 平均用时：{ $turns }回合
cli_solve_no_route = 最短路线：无
cli_solve_route = 最短路线：{ $turns }回合
cli_solve_bots = 直冲型机器人胜率{ $straight }，谨慎型机器人{ $careful }
cli_solve_thinking_bot = 思考型机器人胜率{ $chance }
cli_solve_deep = 深奥：{ $deep ->
    [true] 是
   *[false] 否
}
cli_solve_solution = 最短解法需要{ $turns }回合：
cli_solve_cave_too_large = 这个洞穴太大，超出了求解器的计算限额。
cli_working = 计算中

## mosca list

cli_todays_board = 今日关卡
cli_list_kind = { $kind ->
    [ship] 飞船
    [system] 星系
    [cave] 洞穴
   *[world] 世界
}

## Playing

cli_prompt = 请输入命令：
cli_ways_next_back = 输入 next 继续，back 返回菜单，或 replay 获取可分享的一行回放。
cli_ways_next = 输入 next 继续，或 replay 获取可分享的一行回放。
cli_ways_back = 输入 back 返回菜单，或 replay 获取可分享的一行回放。
cli_ways_replay = 输入 replay 获取可分享的一行回放。
cli_it_is_over = 这一局结束了。
cli_stars_earned = 你获得{ $stars }颗星。
cli_nudge_again = 再输入一次 nudge 可得知位置。
cli_last_of_set = 这是关卡集的最后一关。
cli_goodbye = 再见。
cli_replay_waits = 这一局计入战绩，结束后才有回放。
cli_practice_race = 练习：这场竞赛不影响战绩。
cli_set_board = { $name }：第{ $number }关，共{ $boards }关。
cli_replay_to_beat = 挑战一段回放，运气完全相同。{ $score }。{ $goal }。
cli_sentence = { $words }。

## Menus

cli_choose = 请选择：
cli_choice = { $number }. { $name }
cli_choice_with_note = { $number }. { $name }：{ $note }
cli_menu_ways = 请输入编号或名称；back 返回，quit 退出。
cli_menu_ways_next = 请输入编号或名称；next 前往“{ $name }”，back 返回，quit 退出。
cli_no_such_choice = 这里没有“{ $typed }”。输入 look 查看选项。
cli_title_heading = Mosca。小小苍蝇，离家万里。
cli_note_voyage = 九颗行星，四颗卫星
cli_note_race = 一局到底，不能撤销
cli_note_today = 一个关卡，一场竞赛
cli_note_meadow = 草坪与教程
cli_note_space = 寻找五件神器
cli_note_cave = 洞穴
cli_note_endless = 全新关卡，越赢越难
cli_note_worlds = 你自己的文件
cli_note_record = 你的决策付出了多少代价
cli_note_practice = 重做你自己的错题
cli_stars_without_hints = { $count }颗星，未用提示

## The menus of Today and Endless

cli_unfinished_with_streak = 未完成，{ $streak }
cli_todays_race = 今日竞赛
cli_month_with_races = { $month }：{ $boards }；{ $races }。
cli_month = { $month }：{ $boards }。
cli_unfinished = 未完成
cli_board_of_day = { $date }的关卡
cli_race_of_day = { $date }的竞赛
cli_endless_heading = 无尽：{ $level }，种子{ $seed }。

## The menus of the games' lists, My worlds and the Race

cli_space_heading = 太空游戏
cli_place_in_list = { $name }：{ $number }/{ $count }。
cli_no_worlds = 我的天地：{ $folder } 里还没有文件。
cli_worlds = 我的天地：{ $folder } 里的文件。
cli_ship_chosen = 现在你在太空游戏里驾驶{ $ship }。
cli_race_under_way = 有一场正在进行。
cli_race_tally = { $won }胜{ $lost }负。
cli_to_unlock = 解锁条件：{ $task }
cli_unlocked = 已解锁！{ $title }。
cli_race_heading = 竞赛。在当前段位获胜即可晋级，达成成就可解锁飞船和对手。
cli_chosen = 已选。
cli_still_locked = 那个还没解锁。

## Practice

cli_practice_ways = 请输入一步走法，next 跳过，或 back 返回。
cli_practice_done = 今天就到这里。
cli_practice_right = 答对了！
cli_practice_wrong = 不太对。
cli_practice_prompt = 你的走法：

## The Voyage's menus

cli_moon_of = { $planet }的卫星
cli_shut = 未开启。{ $reason }
cli_stars_and_artifact = { $stars }/{ $all }颗星，已得神器
cli_stars_of = { $stars }/{ $all }颗星
cli_voyage_heading = 远航。
cli_voyage_is_home = 莫斯卡到家了。
cli_voyage_standing = { $stars }/{ $all }颗星，还有{ $boards }个关卡和{ $caves }个洞穴未通关。
cli_side_trip = { $place }：支线。
cli_a_cave = { $name }（洞穴）
cli_go_home = 回家
cli_note_ending = 结局
cli_voyage_board = { $place }：第{ $number }关。
cli_the_end = 剧终。感谢游玩。

## When the game cannot start, or crashes

cli_no_driver =
    Mosca 没有找到可用的显卡驱动。
    在 Debian 或 Ubuntu 上，请安装 mesa-vulkan-drivers 和 libvulkan1 软件包。其他系统请更新显卡驱动。
    “mosca text FILE”可在终端里玩，不需要驱动。
cli_wrong_card =
    Mosca 选中的显卡无法在这块屏幕上绘图。
    要改用另一块，请把环境变量 WGPU_POWER_PREF 设为 high 再启动。
cli_no_display =
    Mosca 无法打开窗口：没有找到显示器。
    请在设有 DISPLAY 或 WAYLAND_DISPLAY 的桌面会话中启动。
    在 Debian 或 Ubuntu 上，需要 libxkbcommon-x11-0、libxcursor1 和 libxi6 软件包。
    “mosca text FILE”可在终端里玩，不需要图形界面。
cli_crashed =
    抱歉，Mosca 崩溃了。存档完好无损。
    报告在 { $path }
cli_crashed_unreported = 抱歉，Mosca 崩溃了，而且无法把报告写入文件。

cli_hint_typed = 请输入 { $command }。
