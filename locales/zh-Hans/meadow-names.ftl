## The ways that Mosca flies

direction_up = 上
direction_down = 下
direction_left = 左
direction_right = 右

## Predators

species_frog = 青蛙
species_spider = 蜘蛛
species_bird = 鸟
species_wasp = 黄蜂
species_chameleon = 变色龙

## Squares

tile_grass = 草地
tile_start = 起点
tile_home = 家
tile_rock = 岩石
tile_water = 水
tile_bramble = 荆棘
tile_web = 蛛网
tile_crumb = 面包屑
tile_wind_up = 向上的风
tile_wind_down = 向下的风
tile_wind_left = 向左的风
tile_wind_right = 向右的风
tile_flytrap = 捕蝇草
tile_pebble = 卵石
tile_plate = 踏板
tile_gate = 闸门

## Gear

gear_sugar = 方糖
gear_bell = 铃铛
gear_clover = 三叶草
gear_skate = 轮滑鞋
gear_hoop = 圆环
gear_oil = 油壶
gear_firefly = 萤火虫
gear_thimble = 顶针
gear_mirror = 镜子
gear_jar = 罐子
gear_decoy = 诱饵
gear_fan = 扇子
gear_pepper = 胡椒

## Charms

charm_slippers = 拖鞋
charm_cloak = 斗篷
charm_kite = 风筝
charm_balloon = 气球
charm_hourglass = 沙漏
charm_toffee = 太妃糖
charm_rooster = 公鸡
charm_echo = 回声
charm_twin = 双子
charm_cotton = 棉花
charm_lodestone = 磁石
charm_lantern = 灯笼
charm_stilts = 高跷
