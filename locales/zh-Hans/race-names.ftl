## Gear

race_gear_sugar = 方糖
race_gear_sugar_summary = 直线跃出两格，什么都能越过。
race_gear_bell_summary = 走一步，天敌停一轮。
race_gear_clover_summary = 斜着跃一步。
race_gear_skate = 轮滑鞋
race_gear_skate_summary = 沿畅通的直线滑到头。
race_gear_hoop_summary = 从一边出去，从对边进来。
race_gear_mirror_summary = 与直线3格内无遮挡的生物换位。
race_gear_jar = 果酱罐
race_gear_jar_summary = 扑住直线2格内无遮挡的生物。
race_gear_decoy_summary = 走一步，蜘蛛扑向她的原位，持续3轮。
race_gear_fan_summary = 走一步，把前方的生物远远扇开。
race_gear_pepper = 胡椒瓶
race_gear_pepper_summary = 走一步，蜘蛛逃开2轮。
race_gear_oil = 油壶
race_gear_oil_summary = 蛛网粘不住她。
race_gear_firefly_summary = 白昼延长三回合。
race_gear_thimble_summary = 被咬仍会结束本关，但不扣红心。

## Rewards

race_heart = 红心
race_heart_summary = 多一颗红心，最多四颗。
race_gear_title = { $item }，{ $weight }
race_title_and_summary = { $title }。{ $summary }
race_charm_and_summary = { $title }，护符。{ $summary }
race_no_items = 空口袋
race_no_gear = 空口袋

## What each charm does

race_charm_slippers_summary = 落在蛛网上，天敌停一轮。
race_charm_cloak_summary = 蜘蛛和舌头都进不了荆棘。
race_charm_kite_summary = 被风或冰带动时，天敌停一轮。
race_charm_balloon_summary = 口袋能多装4磅。
race_charm_hourglass_summary = 白昼延长三回合。
race_charm_toffee_summary = 青蛙伸不出舌头，得落到她身上才行。
race_charm_rooster_summary = 天敌第一轮不动。
race_charm_echo_summary = 铃铛、胡椒和诱饵多持续一轮。
race_charm_twin_summary = 一件不超过4磅的装备每关可用两次。
race_charm_cotton_summary = 用三叶草或轮滑鞋后，天敌停一轮。
race_charm_lodestone_summary = 蜘蛛离她2格以内才会动。
race_charm_lantern_summary = 家门开着时，落在旁边就算到家。
race_charm_stilts_summary = 可跨过岩石，但天敌走两次。

## A planet's own rule, which holds on its boards

race_rule_short_day = 昼短
race_rule_short_day_summary = 天黑提早两回合。
race_rule_ice = 结冰
race_rule_ice_summary = 蜘蛛能过水，她则会滑过去。
race_rule_mute = 哑蛙
race_rule_mute_summary = 青蛙没有舌头。
race_rule_gale = 狂风
race_rule_gale_summary = 风会把她吹出两格。
race_rule_thorns = 尖刺
race_rule_thorns_summary = 荆棘像蛛网一样缠住她。
race_rule_heavy = 超重
race_rule_heavy_summary = 6磅及以上的装备得留在船上。
race_rule_round = 环形世界
race_rule_round_summary = 从一边走出去，会从对边进来。

## Ships, which are named for insects

race_ship_gnat = 蚊蚋号
race_ship_gnat_summary = 三颗红心，负重10磅。
race_ship_cricket = 蟋蟀号
race_ship_cricket_summary = 自带三叶草，但负重只有8磅。
race_ship_beetle = 甲虫号
race_ship_beetle_summary = 负重14磅，但只有两颗红心。
race_ship_moth = 飞蛾号
race_ship_moth_summary = 四颗红心，但负重只有9磅。

## Rivals

race_rival_vesper = 薇丝珀
race_rival_vesper_summary = 从宝库出发，专拿最近的神器。
race_rival_barb = 芭布
race_rival_barb_summary = 从地图中部出发，朝你逼近。会蜇人。
race_rival_filch = 菲尔奇
race_rival_filch_summary = 拿神器时顺走那里的奖励。怕生。

## The showdown is the last part of a race, where the rival is on the board with her

race_showdown_with_vesper = 薇丝珀沿最短路线飞回家，有谁挡路就等着。
race_showdown_with_barb = 芭布沿最短路线飞回家，莫斯卡挡路就蜇她。
race_showdown_with_filch = 菲尔奇沿最短路线飞回家，但绝不飞到莫斯卡旁边。

## Titles

race_ship_title = 飞船：{ $name }
race_rival_title = 对手：{ $name }

## Feats

race_feat_showdown = 进入一次决战。
race_feat_win = 赢得一场竞赛。
race_feat_full_build = 在2段或以上，配装全满获胜。
race_feat_unscathed = 在3段或以上，红心全满以2比0获胜。
race_feat_comeback = 在黄蜂领先起步时获胜。

## Ranks, from the easiest, and the twist that each adds

race_rank_1 = 学员
race_rank_1_twist = 对手迟缓，关卡温和。
race_rank_2 = 飞行员
race_rank_2_twist = 普通的对手，普通的关卡。
race_rank_3 = 船长
race_rank_3_twist = 对手更难缠。
race_rank_4 = 游侠
race_rank_4_twist = 关卡更早变难。
race_rank_5 = 勇士
race_rank_5_twist = 少一颗红心。
race_rank_6 = 王牌
race_rank_6_twist = 黄蜂起步再领先一回合。
race_no_such_rank = 段位只能是1到{ $last }

## Places

race_planet_vault = 宝库
