cave_file_empty = 文件是空的
cave_file_not_toml = 这不是有效的 TOML：{ $cause }
cave_file_toml_twice = 这个键出现了两次
cave_file_toml_comma = 缺少英文逗号或引号
cave_file_toml_bracket = 这里或上面有括号没有闭合
cave_file_toml_backslash = 反斜杠要写两次
cave_file_toml_value = 值应是0.5这样的数字、true 或 false，或放在一对英文引号里的文字
cave_file_toml_pair = 键的后面要有英文等号“=”和一个值
cave_file_toml_deep = 嵌套太深
cave_file_toml_stray = 这里有不该出现的内容
cave_file_no_such_room = 没有叫“{ $name }”的房间
cave_file_no_such_treasure = 没有叫“{ $name }”的宝物
cave_file_room_twice = 有两个房间都叫“{ $name }”
cave_file_lint_wanted = lint 是空口袋里的绒毛，不能当目标或钥匙
cave_file_lint_weighs = lint 和 dirt 的重量都是0
cave_file_no_goal = 目标中至少要写一件宝物
cave_file_dark_start = 起点房间是黑的，里面必须放一个光源
cave_file_no_plate = 那个房间没有踏板：请加上一块，如 "plate = 10"
cave_file_too_many = { $what ->
    [rooms] 房间太多：上限为{ $limit }
    [goals] 目标太多：上限为{ $limit }
   *[treasures] 宝物太多：上限为{ $limit }
}

## Keys, as in "key = value", and their values

cave_file_unknown_key = 未知的键“{ $key }”：这里可用的键有 { $known }
cave_file_key_twice = “{ $key }”出现了两次，只是大小写不同
cave_file_needs_key = 这个 { $table } 缺少键“{ $key }”
cave_file_not_a_table = “{ $key }”必须是表，写在{"{"}花括号{"}"}里
cave_file_not_text = “{ $key }”必须是文本，写在 "英文引号" 里
cave_file_empty_name = “{ $key }”不能是空名称
cave_file_not_a_flag = “{ $key }”必须是 true 或 false
cave_file_not_a_weight = “{ $key }”必须是磅数，如0.5，不加引号
cave_file_weight_negative = “{ $key }”不能是负数
cave_file_weight_too_fine = “{ $key }”最多精确到千分之一磅
cave_file_weight_too_large = “{ $key }”必须是不超过1,000,000,000的数
