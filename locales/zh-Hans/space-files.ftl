space_file_empty = 文件是空的

## The fields of a file

space_file_chance = 概率
space_file_damage = 伤害
space_file_health = 耐久
space_file_wins = 胜场

## Numbers

space_file_number_empty = { $field }是空的：必须填数字
space_file_not_a_number = { $field }必须是数字，不能是“{ $text }”
space_file_not_finite = { $field }必须是有限的数，不能是“{ $text }”
space_file_ambiguous = “{ $text }”有两种读法：请写成{ $whole }；或写成{ $fraction }，且文件中不用其他分隔符
space_file_could_be_a_title = { $cause }；如果这一行是标题，请在前面加上“# ”

## Solar systems

space_file_no_planets = 没有行星：请每行写一颗，如“Venus 0.6 200”
space_file_two_columns = 有两列都可能是{ $field }：请只把其中一列命名为“{ $label }”
space_file_across = 表里的行星是横着排的：请让每颗各占一行
space_file_too_many = 行星太多：上限为{ $limit }
space_file_same_name = 有两颗行星都叫“{ $name }”：第一颗在第{ $line }行
space_file_not_a_planet = 行星需要名称、概率和伤害，如“Venus 0.6 200”；标题或备注前请加上“# ”
space_file_crowded = 这一行有两种读法：请写一个名称和两个数字；名称含数字时，请加上英文引号
space_file_words_after = 伤害后面有文字：请删掉，或在前面加上“# ”
space_file_meant_percent = 概率必须在0到1之间：你是想写{ $text }%吗？
space_file_chance_range = 概率必须在0到1之间，或0%到100%之间
space_file_damage_percent = 伤害不是百分比：先写概率，再写伤害
space_file_damage_negative = 伤害不能是负数

## The lines of a good file that were not read as planets

space_file_taken_as_titles = 已视为标题而非行星：{ $lines }
space_file_taken_as_remarks = 已视为备注而非行星：{ $lines }
space_file_titles_and_remarks = { $titles }。{ $remarks }
space_file_quoted_line = “{ $text }”
space_file_more_lines = 另外{ $count }行

## Ships

space_file_bad_health = 耐久必须是大于0的普通数字
space_file_bad_wins = 胜场必须是不小于0的整数
space_file_no_name = 飞船的名称是空的
space_file_one_ship = 一个文件只放一艘飞船：表头下只写一行，每列填一格
space_file_three_lines = 飞船应为三行（名称、耐久、胜场），这里却有{ $count }行
