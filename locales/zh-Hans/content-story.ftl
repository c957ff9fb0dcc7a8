## The opening

story_nap = 一个暖和的傍晚，莫斯卡找到一扇安静的圆窗，打了个小盹。
story_lost = 那是飞船的窗户。她一觉醒来，已经到了太阳边上，船上再没有别人。
story_compass = 飞船的罗盘认得回地球的路。可上面的神器全掉了，每颗行星上一件。

## The ending

story_course = 指针终于不抖了，直直指向一个小小的红屋顶。
story_landing = 霍金号自己停到棚子后面，一边冷却，一边舒了口气。
story_home = 门还在老地方。灯亮着。有人给她留了一粒面包屑。
story_bed = 大家都说，这准是运气。运气占几成，莫斯卡一清二楚。然后，她打了个小盹。

## The second ending, once everything has been won

story_whole = 每个凹槽都填满了，再没有她没去过的地方。罗盘嗡嗡响着，哪儿都指。
story_picnic = 于是莫斯卡办了场野餐，请来所有想吃她的家伙。大家都来了。大家吃的都是蛋糕。

## The places

story_mercury =
    .idea = 青蛙
    .brief = 青蛙随机乱跳，挨着它就会被吃。
    .greeting = 水星又热又灰，还到处是青蛙。教科书上可不是这么写的。
    .farewell = 青蛙蹲过的地方有东西一闪。它咔哒一声嵌进罗盘，指针朝金星抖了抖。
    .herald = 压轴关！正午时分，青蛙已恭候多时。
    .triumph = 水星的青蛙只好叫外卖了。
story_venus =
    .idea = 蜘蛛
    .brief = 蜘蛛径直朝你走。撞向边缘可以等一回合。
    .greeting = 金星的云层下，有个八条腿的家伙，今天没别的安排。
    .farewell = 罗盘上又亮起一个方位。现在去哪颗行星都行，不过指针正冲着火星的一颗小卫星直晃。
    .herald = 压轴关！蜘蛛已经摆好了餐具。
    .triumph = 那么多条腿，没一条够快的。
story_earth =
    .idea = 家
    .brief = 每颗行星来一点，全在一个花园里。
    .greeting = 草！真正的草，还有谁家野餐的香味。再过几个花园就到了。
    .farewell = 最后一道树篱里躺着一根锃亮的新指针，再过去就是红屋顶。莫斯卡可以回家了，也可以先露一手。
    .herald = 压轴关！她自己的花园，大家全在。
    .triumph = 莫斯卡在自家门垫上，把六只脚都蹭干净了。
story_earth_secret =
    .herald = 最终压轴关！四颗卫星跟着她回了家。
    .triumph = 太阳系没招了。莫斯卡还有。
story_mars =
    .idea = 岩石
    .brief = 蜘蛛从不绕过岩石，把它引到岩石后面吧。
    .greeting = 火星上基本都是石头。这里的蜘蛛已经撞了好多年。
    .farewell = 神器在一块石头底下。别的东西也都是。
    .herald = 压轴关！前有顽石，后有饿蛛。
    .triumph = 在她身后，还有谁在撞石头。
story_jupiter =
    .idea = 风
    .brief = 风会把你多吹一格，由不得你。
    .greeting = 木星的风暴刮了几百年。莫斯卡决定把它当公交车。
    .farewell = 神器从眼前刮过去三次。第四次，莫斯卡准备好了。
    .herald = 压轴关！冲进红色大风暴的风眼。
    .triumph = 终点站到了。莫斯卡谢过了司机。
story_saturn =
    .idea = 蛛网
    .brief = 落在蛛网上，天敌就走两次。
    .greeting = 远看是光环。近看，有点黏。
    .farewell = 莫斯卡解开十一码蛛丝，才取出神器。她尽量不去想是谁包的。
    .herald = 压轴关！土星的每根丝都通到这里。
    .triumph = 她把土星耍得团团转，虽然人家本来就不缺圈。
story_uranus =
    .idea = 荆棘
    .brief = 青蛙进不了荆棘，舌头却进得去。
    .greeting = 天王星一直躺着，也就没人出来修树篱。
    .farewell = 神器在最密的那丛荆棘里。莫斯卡得拔上一星期的刺。
    .herald = 压轴关！树篱的正中央。
    .triumph = 万刺丛中过，一根不沾身。
story_neptune =
    .idea = 水
    .brief = 蜘蛛过不了水。你能，青蛙也能。
    .greeting = 海王星遍地水洼。蜘蛛站在边上，假装本来就没想下水。
    .farewell = 神器从两片睡莲叶间浮上来，还在滴答作响。
    .herald = 压轴关！这里是深水区。
    .triumph = 整颗星球都是水，她连脚都没湿。
story_pluto =
    .idea = 面包屑
    .brief = 拿完所有面包屑，家门才开。
    .greeting = 很久以前，有人在冥王星野餐过。天这么冷，保鲜得很好。
    .farewell = 最后一粒面包屑硬得出奇，还发光。莫斯卡及时住了嘴。
    .herald = 压轴关！冰冻野餐的最后一道菜。
    .triumph = 一粒不剩。莫斯卡叠好了毯子。
story_phobos =
    .idea = 卵石
    .brief = 你能推动卵石。天敌都过不去。
    .greeting = 火卫一简直算不上卫星，只是一堆没人收拾的卵石。有些还会滚。
    .farewell = 有块卵石比别的暖和。罗盘边上正好有个小窝，莫斯卡原以为是磕的。
    .herald = 压轴关！石堆的最顶上。
    .triumph = 火卫一从没这么整齐过。
story_titan =
    .idea = 捕蝇草
    .brief = 谁先落上捕蝇草，谁就被吃。让天敌先请。
    .greeting = 土卫六的橙色雾霭下有片沼泽，沼泽在微笑。牙有点多。
    .farewell = 最大的捕蝇草斯文地咳了一声，吐出神器。莫斯卡把它好好擦了一遍。
    .herald = 压轴关！沼泽开饭了。
    .triumph = 沼泽吃过晚饭了，吃的不是莫斯卡。
story_io =
    .idea = 变色龙
    .brief = 变色龙的舌头够得着整行整列。躲在掩体后。
    .greeting = 木卫一有黄、有橙、有红、有绿，其中几种颜色正盯着她。
    .farewell = 木卫一上亮闪闪又不眨眼的，只有神器。莫斯卡确认了两遍。
    .herald = 压轴关！木卫一的眼睛全睁开了。
    .triumph = 变色龙的脸色，变得连自己都没见过。
story_charon =
    .idea = 闸门
    .brief = 天敌或卵石压着踏板时，闸门就开着。
    .greeting = 有人在冥卫一修了好多闸门，各配一个门铃，苍蝇太轻，一个也按不响。
    .farewell = 神器挂在渡船的灯笼旁，附着字条：去去就回，请自取。
    .herald = 压轴关！黑暗前的最后一道门。
    .triumph = 莫斯卡随手关上了门。她很有教养。

## The keepsakes that caves yield

story_keepsake_egg = 巧克力彩蛋
story_keepsake_bell = 铜铃
story_keepsake_statue = 石猫
story_keepsake_duck = 橡皮鸭
story_keepsake_crown = 铁皮王冠
story_keepsake_teapot = 茶壶
