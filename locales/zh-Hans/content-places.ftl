## The Sun's planets

solar_system_sol = 太阳系
place_mercury = 水星
place_venus = 金星
place_earth = 地球
place_mars = 火星
place_jupiter = 木星
place_saturn = 土星
place_uranus = 天王星
place_neptune = 海王星
place_pluto = 冥王星

## Their moons

place_phobos = 火卫一
place_io = 木卫一
place_titan = 土卫六
place_charon = 冥卫一

## A system whose planets are named after fruit

solar_system_the_orchard = 果园星系
place_quince = 木瓜星
place_damson = 李子星
place_windfall = 落果星
place_medlar = 枇杷星
place_crab_apple = 海棠星
place_pip = 果核星

## A system whose planets are named after the making of tea

solar_system_the_kettle = 茶壶星系
place_scald = 滚烫星
place_simmer = 文火星
place_whistle = 鸣笛星
place_cosy = 暖套星
place_steep = 闷泡星
place_oolong = 乌龙星
place_sugar_lump = 方糖星
place_dregs = 茶渣星
place_saucer = 杯托星
place_cold_brew = 冷萃星
place_last_drop = 余滴星

## The player's ship, named after the physicist, and the enemy's, named after the Norse wolf

spaceship_fes_hawking = 霍金号
spaceship_pss_fenrir = 芬里尔号

## A newly drawn planet is named with one of these beginnings and one of the endings, as in "Belmos"

syllable_al = 阿尔
syllable_bel = 贝尔
syllable_cor = 科尔
syllable_dru = 德鲁
syllable_es = 埃斯
syllable_fen = 芬
syllable_gal = 加尔
syllable_hal = 哈尔
syllable_ix = 伊克
syllable_lum = 卢姆
syllable_mir = 米尔
syllable_nov = 诺夫
syllable_oru = 奥鲁
syllable_tam = 塔姆

## The endings

syllable_ara = 雅拉
syllable_bit = 比特
syllable_don = 顿
syllable_ea = 亚
syllable_ion = 昂
syllable_la = 拉
syllable_mos = 莫斯
syllable_ris = 里斯
syllable_tha = 萨
syllable_vale = 维尔
