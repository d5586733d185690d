### Simplified Chinese. A language model made this translation.
### Glossary: stock 牌堆, waste 废牌堆, foundation 收牌区, column 列, run 顺子, deal 牌局, draw 翻牌, home 收牌 (已收), twin 相同牌,
### refresh 重翻, move 步, par 标准步数, coach 教练, solver 求解器, review 复盘, help 辅助, puzzle 残局, best games 最佳对局, records 战绩, rankings 排行榜.
### Drill 练习题, plan 方案, step 步骤, bookmark 书签, variation 试过的走法.

## Common

app-name = 四十大盗
game-name = { $rules ->
   *[classic] 经典
    [points] 计分
    [napoleons-square] 拿破仑方阵
    [josephine] 约瑟芬
    [forty-and-eight] 四十和八
    [limited] 限制
}
ok = 确定
cancel = 取消
close = 关闭
back = 返回
done = 完成
play = 开始
save = 保存
stop = 停止
delete = 删除
today = 今天
skip = 跳过
off = 关
none-yet = 暂无
list-gap = ，
detail-gap = {" "}·{" "}
percent = { $value }%
deal-numbered = 牌局 { $number }
deal-custom = 自定义牌局
count-moves = { $count }步
count-undos = { $count ->
    [0] 未撤销
   *[other] 撤销{ $count }次
}
count-points = { $count }分
places-gap = ；

## Cards and piles

card = { $suit ->
    [0] 梅花
    [1] 黑桃
    [2] 红桃
   *[3] 方块
}{ $rank ->
    [1] A
    [11] J
    [12] Q
    [13] K
   *[other] { $rank }
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] 牌堆，空
   *[other] 牌堆，剩余{ $count }张
}
pile-refresh = 牌堆，空。重翻需要{ $price }分
pile-second-pass = 牌堆，空。把废牌堆翻过来，开始第二轮
pile-waste = { $count ->
    [0] 废牌堆，空
    [1] 废牌堆，{ CARD($top) }
   *[other] 废牌堆，{ CARD($top) }，共{ $count }张
}
pile-foundation = { $count ->
    [0] 收牌区{ $number }，空，{ $suit ->
        [0] 梅花
        [1] 黑桃
        [2] 红桃
       *[3] 方块
    }的两个位置之一
   *[other] 收牌区{ $number }，{ CARD($top) }
}
pile-column = { $count ->
    [0] 第{ $number }列，空
    [1] 第{ $number }列，只有{ CARD($top) }
   *[other] 第{ $number }列，{ CARD($top) }。下面压着：{ CARD($under) }
}
pile-waste-spread = 废牌堆，{ CARD($top) }，共{ $count }张。下面压着：{ CARD($under) }
pile-held = { $pile }。已拿起
pile-marked = { $pile }。已标为要走的牌
pile-aimed = { $pile }。已标为要放的位置
find-related = 查找它的相同牌和相邻牌
find-related-next = 改查它下面的那张牌
related-card = { CARD($card) }。
related-twin = 相同牌：{ $places }。
related-parents = 可放到{ CARD($card) }上：{ $places }。
related-children = 上面可接{ CARD($card) }：{ $places }。
where-column = { $under ->
    [0] 第{ $number }列，未被压住
   *[other] 第{ $number }列，被{ $under }张牌压住
}
where-waste = { $under ->
    [0] 废牌堆最上面
   *[other] 废牌堆中，被{ $under }张牌压住
}
related-key = {"="} 相同牌    ↑ 大{ 1 }点    ↓ 小{ 1 }点
where-home = { $twins ->
   *[single] 已收
    [both] 两张都已收
}
where-stock = { $twins ->
   *[single] 在牌堆中
    [both] 两张都在牌堆中
}
where-unseen = { $twins ->
   *[single] 在牌堆或废牌堆中
    [both] 两张都在牌堆或废牌堆中
}
move-home = 移到收牌区
move-onto = { $moves ->
    [1] 移到第{ $number }列，放在{ CARD($onto) }上
   *[other] 移到第{ $number }列，整个顺子放在{ CARD($onto) }上，共{ $moves }步
}
move-run-onto = 移到第{ $number }列，整个顺子放在{ CARD($onto) }上
move-to-empty = 移到第{ $number }列，空列
carry-to-empty = { $moves ->
    [1] 把从{ CARD($card) }起的顺子移到第{ $number }列，空列
   *[other] 把从{ CARD($card) }起的顺子移到第{ $number }列，空列，共{ $moves }步
}

## The table

menu = 菜单
this-game = 本局
new-game = 新游戏
other-games = 其他游戏
practice = 练习
practice-detail = 练习题与残局
records = 战绩
records-detail = 胜局与最佳对局
daily-deals = 每日牌局
daily-deals-detail = 日历与奖杯
learn-detail = 规则与教程
settings-detail = 纸牌、声音、语言
undo = 撤销
undo-caption = 撤销 −{ $price }
undo-priced = 撤销，花费{ $price }分
redo = 重做
refresh = 重翻
refresh-caption = 重翻 −{ $price }
price-caption = −{ $price }
refresh-priced = 重翻，花费{ $price }分
finish = 全收
new = 新局
new-deal = 新牌局
restart = 重玩
restart-deal = 重玩本局
moves = 步数
score = 得分
home = 已收
time = 用时
figure-inline = { $caption } { $value }
figure-spoken = { $caption }：{ $value }
title-helped = { $name }（有辅助）
title-par = 标准{ $par }步
title-pass = 第{ $pass }/{ $passes }轮
best-classic = 最佳：{ $result }
best-points = 最佳：{ $result } · { $games }局平均：{ $average }
best-none = 最佳：暂无

## What has just happened, for a screen reader

did-pick-up = 已拿起{ CARD($card) }。
did-put-down = 已放下。
did-draw = 翻出{ CARD($card) }。剩余{ $left }张。
did-move = { $to ->
    [foundation] { CARD($card) }移到收牌区。
   *[column] { CARD($card) }移到第{ $number }列。
}
did-run = { $count ->
    [1] { CARD($cards) }移到第{ $number }列。
   *[other] { CARD($cards) }移到第{ $number }列，共{ $count }步。
}
did-moves = 走了{ $count }步。
did-refresh = 废牌堆已翻过来。牌堆有{ $left }张。
did-undo = { $count ->
    [1] 已撤销。
   *[other] 已撤销{ $count }步。
}

## Refusals

refuse-won = 本局已获胜。重新发牌即可继续玩。
refuse-ended = 本局已结束。重新发牌即可继续玩。
refuse-stock-empty = 牌堆已翻完，不能再翻一轮了。
refuse-no-card = 那里没有可拿的牌。
refuse-no-move = { CARD($card) }无处可走。
refuse-column = { CARD($card) }不能放在{ CARD($onto) }上，要放在{ CARD($parent) }上。
refuse-king = { CARD($card) }不能放在{ CARD($onto) }上。K需要一个空列。
refuse-foundation = { CARD($card) }还不能收，要先收一张{ CARD($below) }。
refuse-between-foundations = 这张牌已经收了，不能换到别的收牌区。
refuse-take-back = 在这个游戏中，收了的牌不能取回。
refuse-onto-waste = 不能把牌放到牌堆或废牌堆上。
refuse-stock-not-empty = 牌堆翻完后可以重翻，把废牌堆翻过来再来一轮。这要花费分数。
refuse-waste-empty = 牌堆和废牌堆都空了。
refuse-nothing-to-undo = 没有可撤销的操作。
refuse-nothing-to-redo = 没有可重做的操作。
refuse-refresh-final = 重翻无法撤销。
refuse-price = 需要{ $price }分，你只有{ $score }分。
refuse-undo-price = 需要{ $price }分：撤销花费{ $fee }分，其余是离开收牌区的牌的分值。你只有{ $score }分。
refuse-too-long = 本局已达到{ $limit }次操作的上限。
refuse-watching = 正在演示解法。关闭后即可回到你的对局。
refuse-other = 规则不允许这样走。
refuse-run = 一次只能移动一张牌，顺子也不例外。
refuse-no-room = { $target ->
    [empty] 移动{ $cards }张牌，除目标列外还需要{ $needed }个空列中转，现在可用的有{ $spare }个。
   *[taken] 移动{ $cards }张牌需要{ $needed }个空列中转，现在有{ $spare }个。
}

## Endings

standing-classic = 走了{ $moves }步，{ 104 }张牌已收{ $home }张。
standing-points = { $score }分，走了{ $moves }步，{ 104 }张牌已收{ $home }张。
won-title = 你赢了！
won-announcement = 所有牌都收齐了。你用{ $moves }步获胜！
perfect-title = 完美的一局！
won-points-title = 你以{ $score }分获胜！
won-text = 所有牌都收齐了。
result-place = { $place ->
    [1] 在你的最佳对局中排第一。
   *[other] 在你的最佳对局中排第{ $place }。
}
result-fewest-moves = 这是你步数最少的一次！
result-best-score = 这是你得分最高的一次！
result-fastest = 这是你赢得最快的一次！
result-streak = 连胜{ $wins }局！
result-first-win = 首次获胜！
result-par = 标准步数是电脑所用的步数。
result-milestone = 新的里程碑：{ $milestone }。
par = 标准步数
ended-title = 本局结束
stuck-title = 无路可走了
stuck-way-back = “退回”会寻找还能赢的那一步。
needs-refresh-title = 这一轮翻完了
refresh-offer = 花{ $price }分重翻，废牌堆就能再翻一轮。
end-game = 结束本局
end-title = 要结束本局吗？
end-text = 将按当前进度记录：{ $standing }
leave = 离开
leave-and-restart = 离开并重玩
leave-title = 要离开并换一局吗？
restart-title = 要重玩本局吗？
leave-text = 你的“{ $game }”对局将就此结束：{ $standing }
refresh-title = 花{ $price }分再翻一轮吗？
refresh-needless = 不必重翻：现在点“全收”就能获胜。
refresh-text = 废牌堆将按原顺序变回牌堆。需花费{ $price }分，之后剩{ $left }分。此操作无法撤销。

## Choosing and sharing deals

deal-by-number = 按编号选局
number-label = 牌局编号
number-text = 编号相同，每个人拿到的牌就相同。也可以粘贴链接，或含有链接的整条消息。
number-empty = 请输入牌局编号。
number-not-a-digit = 牌局编号只能包含数字，“{ $sign }”不是数字。
number-separator = 牌局编号是整数。这里的“{ $sign }”不是数位分隔符。
number-other = 这不是牌局编号。
number-zero = 牌局编号从{ 1 }开始。
number-too-long = 牌局编号最多{ 20 }位。
bad-deal = 无法打开这个牌局
bad-record = 它的记录已损坏。
link-refused = 无法打开这个链接。{ $cause }
link-unknown = 其中没有指定牌局。牌局链接形如 fortythieves://deal/123。
paste-two-deals = 其中有两个不同的牌局：{ $one }和{ $other }。请只留一个。
paste-two-games = 其中有两种不同的游戏：“{ $one }”和“{ $other }”。请只留一种。
paste-other-shuffle = PySolFC 的 ms{ $number } 与牌局 { $number } 的牌不同。只有编号小于{ 32000 }时两者才相同。
paste-too-long = 文字太长，无法从中查找牌局。
paste-other-game = 这是另一种纸牌游戏的牌局。同一编号在这里会发出不同的牌。
paste-card-count = 一局应有{ 104 }张牌，这一局有{ $count }张。
paste-not-two-packs = 每种牌应有两张，而{ CARD($card) }有{ $count }张。
paste-not-a-card = 其中有一项不是牌。每张牌请写成点数加花色，如 AS 或 TD。
link-rules = 其中的规则不属于本应用的任何游戏。
link-date = 其中的日期不存在。某一天的链接形如 fortythieves://daily/2027-02-20。
share-deal = 分享牌局
share-text = { $rules ->
    [classic] 来试试《四十大盗》牌局 { $number }，经典模式： { $link }
    [points] 来试试《四十大盗》牌局 { $number }，计分模式： { $link }
   *[other] 来试试《{ $game }》牌局 { $number }： { $link }
}
game-summary = { $rules ->
   *[classic] 四十大盗，只翻一轮。
    [points] 四十大盗，计算得分。撤销要花费分数。
    [napoleons-square] 十二列，顺子可整个移动。
    [josephine] 顺子可整个移动。
    [forty-and-eight] 八列，可翻两轮。
    [limited] 十二列，每列较短。
}
game-hardness = { $rules ->
   *[classic] 简单到非常困难。
    [points] 简单到非常困难。
    [napoleons-square] 简单。
    [josephine] 较难。
    [forty-and-eight] 困难。
    [limited] 困难。
}

kind-any = 随机
kind-any-detail = 随机洗牌。局局都难，有些赢不了。
kind-shuffled-detail = 随机洗牌。不一定能赢。
kind-winnable = 有解
kind-winnable-detail = 电脑赢过，你也能赢。
kind-easy = 简单
kind-easy-detail = 能赢，走错几步也不要紧。
kind-medium = 中等
kind-medium-detail = 能赢，但要用心。
kind-hard = 困难
kind-hard-detail = 能赢，但多半需要撤销，或再试一次。

## The daily deal

daily-deal = 每日牌局
todays-deal = 今日牌局
daily-invitation = 每天一局新的。能赢，但要用心。
daily-tomorrow = 赢了！明天还有新牌局。
daily-play = 玩今天的牌局
daily-play-past = 玩这个牌局
daily-again = 再玩一次
daily-continue = 继续
daily-text = 保证有解，人人相同。标准步数为{ $par }步。
daily-ahead = 这一天还没到。到了那天，牌局就会出现在这里。
daily-late-note = 过了当天才开始的牌局会标在日历上，但不计入连胜。
earlier-month = 上个月
later-month = 下个月
calendar-note = 点按日期即可开始。金色表示当天开局，并且赢了。
day-result = { $date }：{ $result }
day-today = { $date }：今天，尚未获胜
day-unplayed = { $date }：没玩过
day-begun = 进行中。
day-won = { $moves }步获胜。
day-at-par = { $moves }步获胜，正好是标准步数。
day-over-par = { $moves }步获胜，比标准多{ $over }步。
day-under-par = { $moves }步获胜，比标准少{ $under }步。
day-unaided = 你没有用辅助。
day-late = 这是过后补玩的。
day-tried = 未获胜：{ 104 }张牌已收{ $home }张。
day-star = 你的日历添了一颗星。
streak-days = { $days ->
    [1] 连胜第{ $days }天。
   *[other] 连胜{ $days }天！
}
trophies = 奖杯
trophies-note = 赢下一个月里每天的牌局，就能得到当月奖杯。错过的可以补玩。
trophy-won = 你得到了{ $month }的奖杯！
trophy-so-far = { $won }/{ $days }天
reminder = 每日提醒
remind-me = 提醒我
reminder-note = 每天一次。当天的牌局已经赢了，就不再提醒。
reminder-time = 提醒时间
hour-earlier = 提早一小时
hour-later = 推迟一小时
reminder-text = 今天的牌局在等你。
reminder-blocked = 这部手机不允许《四十大盗》发送通知，所以提醒已关闭。可在手机的系统设置中允许通知。
key-won = 获胜
key-unaided = 无辅助获胜
key-begun = 进行中
key-tried = 未获胜
share-result = 分享成绩
share-day = 《四十大盗》{ $date }的每日牌局
daily-streak = 连续获胜天数
daily-days-won = 累计获胜天数
my-game = 我的对局
leave-daily = 回到我的对局
unfinished = 未完成的对局

## The solver

hint = 提示
hint-play = 照着走
hint-again = 提示：照着走
hint-chance = { $caption }：{ $value }。
review = 复盘
watch-solution = 观看解法
help-title = 要使用辅助吗？
help-cost = 用了辅助获胜照样算数，只是不列入最佳对局。
help-accept = 使用
thinking-title = 正在寻找赢法…
reviewing-title = 正在复盘…
reviewing-text = 教练只看你当时能看到的牌。
thinking-text = 可能需要几秒钟。
plan = { $steps }，这样{ $goal }。
plan-plain = { $steps }。
plan-saves = { $steps }，免得翻牌时压住这张牌。
plan-longer = { $steps }。再经过{ $count }个步骤，{ $goal }。
plan-skipping = { $steps }。再经过{ $count }个步骤后，{ $last }。
steps-gap = ，
step-home = 把{ CARD($card) }移到收牌区
step-home-suit = 收{ $count }张{ $suit ->
    [0] 梅花
    [1] 黑桃
    [2] 红桃
   *[3] 方块
}
step-home-cards = 收{ $count }张牌
step-build = 把{ CARD($card) }放到{ CARD($onto) }上
step-build-run = 把从{ CARD($card) }起的顺子移到{ CARD($onto) }上
step-park = 把{ CARD($card) }暂放到空列
step-park-run = 把从{ CARD($card) }起的顺子暂放到空列
step-back = 从收牌区取回{ CARD($card) }放到{ CARD($onto) }上
step-back-park = 从收牌区取回{ CARD($card) }放到空列
step-draw = { $count ->
    [1] 翻一张牌
   *[other] 翻{ $count }张牌
}
step-refresh = { $rules ->
   *[classic] 把废牌堆翻过来
    [points] 花费分数重翻一轮
}
goal-wins = 就赢了
goal-empties = 就能空出一列
goal-empties-again = 那一列就又空出来了
goal-frees = { CARD($card) }就露出来了
goal-home = { CARD($card) }就能收了
goal-nears = 只要再移开{ $count }张牌，就能收{ CARD($card) }
goal-covered = { CARD($card) }上面就只压着{ $count }张牌了
goal-run = 就连成了{ $count }张{ $suit ->
    [0] 梅花
    [1] 黑桃
    [2] 红桃
   *[3] 方块
}的顺子
goal-turns-up = 就会翻出{ CARD($card) }
role-home = 它可以收了。
role-goes-on = 它可以放到{ CARD($other) }上。
role-follows = 收了{ CARD($other) }之后就能收它。
role-takes = 它上面可以接{ CARD($other) }。
landmark-waste = （废牌堆里那张）
landmark-alone = （独占一列的那张）
landmark-on = （压着{ CARD($card) }的那张）
landmark-under = （被{ CARD($card) }压着的那张）
landmark-with = （和{ CARD($card) }在同一列的那张）
purpose-rearrange = 这样顺子的位置更利于接后面的牌。
purpose-hold = 先留着{ CARD($card) }：{ CARD($other) }还能接在上面。
purpose-hold-twin = 先留着{ CARD($card) }：另一张相同的牌可能先要用那个位置。
purpose-draw = 教练没看到更值得先走的一步。
purpose-refresh = 教练能赚回比花费更多的分。
hint-saw-stock = 还能赢。这条提示偷看了牌堆。
hint-winnable = 还能赢。
hint-lost = 这一局赢不了了。
hint-unlikely = 获胜的希望很小。
hint-lost-title = 现在已经赢不了了
hint-unlikely-title = 现在获胜的希望很小
hint-play-on = 可以退回，也可以接着走：{ $advice }
hint-guess = 这一步只是猜测：目前看不到赢法。
hint-end-here = 教练会就此结束本局，它看不出重翻怎样才能回本。
hint-none = 已经没有有用的走法了。
hint-none-found = 没找到有用的走法。
winnable-title = 还能赢
winnable-text = 不必退回。跟着提示走就行。
way-back-seeking = 正在寻找退路…
way-back-seeking-text = 回到还能赢的局面。
way-back-title = 还有退路
way-back = 撤销{ $undos }次，就能回到能赢的局面。
went-back = 已退回{ $undos }步。从这里走还能赢。跟着提示走就行。
no-way-back-title = 没有找到退路
way-back-price = 这需要花费{ $price }分。
no-way-back = 在所有能退回的局面中，都没找到赢法。
go-back = 退回
go-back-priced = 退回 −{ $price }
no-solution = 此局无解
no-solution-found = 没有找到解法
deal-impossible = 这个牌局无论怎么走都赢不了。
deal-unknown = 求解器没能赢下这个牌局，也没能证明它无解。
review-par = 你走了{ $moves }步。求解器用{ $par }步获胜，这就是标准步数。
review-solvable = 这个牌局有解：求解器用{ $par }步获胜，这就是标准步数。
review-beat-solver = 你赢下了求解器没能赢的牌局，所以它没有标准步数。
review-paid-win = 求解器用{ $moves }步获胜，但取回过已收的牌或重翻过，所以没有标准步数。
solution = 解法
watch-announcement = 正在演示{ $moves }步的解法。先点“暂停”再点“下一步”，即可逐步收听。
watch-progress = 第{ $played }步，共{ $moves }步
play-back = 播放
pause = 暂停
step = 下一步
previous = 上一步
scrubber = 对局进度

## Review

headline-won-well = 打得不错，赢下了这局
headline-won = 赢了
headline-well-so-far = 到目前为止打得不错
headline-slips-so-far = 仍有机会
headline-stopped = 这一局本来还有机会
headline-small-slips = 小失误积少成多
headline-deal = 开局的牌对你不利
headline-luck = 翻牌的运气不佳
headline-choices = 本来有更好的走法
account-deal = { $deal ->
    [poor] 这局比多数牌局难。
   *[fair] 这局难度一般。
    [good] 这局比多数牌局容易。
}
account-start = { $rules ->
   *[classic] 教练起初的胜算为{ $start }%。
    [points] 起初的预期得分为{ $start }。
}
account-unkind = 翻牌的运气不佳。
account-even = 翻牌的运气不好不坏。
account-kind = 翻牌的运气不错。
account-play = 你的表现：{ $play }分（满分{ 100 }）。
loss-open = { $rules ->
   *[classic] 你停手时还有{ $left }%的胜算。
    [points] 从你停手的地方，教练能打到约{ $left }分。
}
loss-slips = 不是输在哪一步，而是输在许多小的选择上。
loss-deal = { $rules ->
   *[classic] 你的胜算始终没超过{ $best }%。
    [points] 预期得分始终没超过{ $best }。
}
loss-draws = { $count ->
    [1] 第{ $number }步的翻牌
   *[other] 从第{ $number }步起的{ $count }次翻牌
}，让你的{ $rules ->
   *[classic] 胜算从{ $before }%降到了{ $after }%。
    [points] 预期得分从{ $before }降到了{ $after }。
}
loss-unproved = 教练从那里找不到胜法，但胜法也可能存在。
loss-buried = { CARD($card) }就在那时被压进废牌堆，再也没出来。
review-won = 空列是取胜的关键。你在第{ $number }步首次清空一列，{ $percent }%的翻牌是在有空列时进行的。
review-now = { $rules ->
   *[classic] 你现在的胜算为{ $end }%。
    [points] 你现在的预期得分为{ $end }。
}
review-show-fall = 去看看
review-hide = 看牌
review-unhide = 讲解
review-details = 详情
review-show-points = { $count ->
    [1] 查看转折点
   *[other] 查看{ $count }个转折点
}
review-show-best = 查看妙招
review-method = { $rules ->
   *[classic] 胜算是教练的估计：如果由它接手你的局面，有多大机会获胜。
    [points] 预期得分是教练的估计：如果由它接手你的局面，最终能得多少分。
}教练从不看牌堆的顺序。你的表现以教练为基准，教练是{ 100 }分。已撤销的步不计在内。复盘时可以随意走牌，教练会跟着分析。
review-with-stock-seen = 如果能看到牌堆
review-solver-working = 求解器仍在搜索这个牌局…
play-deal-again = 再玩这个牌局
try-again = 重走
try-again-from = 从第{ $number }步重走
turning-points = 转折点
best-moves = 你的妙招
best-move = 走得漂亮
best-move-gain = { $rules ->
   *[classic] 这样走胜算为{ $reached }%，而显而易见的走法只有{ $plain }%。
    [points] 这样走预期得分为{ $reached }，而显而易见的走法只有{ $plain }。
}
at-move = 第{ $number }步：{ $title }
variations = 你试过的走法
variation-from = 从第{ $number }步起
chance = 胜算
expected-score = 预期得分
show-better = 更好走法
line-better = 教练的走法
watch-turning-point = 转折点 { $index }/{ $count }，在第{ $number }步
review-better = 更好的走法：{ $plan }
review-better-draw = 不走这步，直接翻牌更好。
review-better-end = 当时结束本局更好。
gain-columns = 最后比你的走法多{ $count }个空列。
gain-waste = 比你的走法多从废牌堆取出{ $count }张牌。
gain-home = 比你的走法多收{ $count }张牌。
gain-refresh = 这样分数就够再翻一轮。
gain-win = 这样走下去能赢。
review-cost = { $rules ->
   *[classic] 你的胜算从{ $before }%降到了{ $after }%。
    [points] 你的预期得分从{ $before }降到了{ $after }。
}
review-cost-win = 教练从这里能赢，但在这步之后没找到赢法。
played-home = 你收了{ CARD($card) }。
played-build = 你把{ CARD($card) }放到了{ CARD($onto) }上。
played-park = 你用{ CARD($card) }占了一个空列。
played-back = 你从收牌区取回了{ CARD($card) }。
played-draw = 你翻了牌。
played-refresh = 你把废牌堆翻了过来。
why-twin = 该走的是另一张{ CARD($card) }。
why-place = 该放到另一张{ CARD($card) }上。
why-not-home = 把它收了更好。
why-home = { CARD($card) }还要接在它上面。
why-longer = 这让那一列更难清空。
why-buried = 这把{ CARD($card) }压住了。
why-move-left = 这压住了本来能走的{ CARD($card) }。
why-no-place = 这压住了{ CARD($card) }，而本来可以为它腾出位置。
why-column = { CARD($card) }所在的列本可以清空。
mistake-title = { $kind ->
    [wrong-twin] 相同牌选错了
    [wrong-place] 位置选错了
    [empty-column-spent] 浪费了空列
    [home-too-soon] 收牌太早
    [card-buried] 压住了牌
    [drew-with-move-left] 翻牌太早
    [place-not-made] 没有腾出位置
    [empty-column-missed] 错过了空列
    [bad-refresh] 重翻太早
   *[other] 本有更好的一步
}
mistake-lesson = { $kind ->
    [wrong-twin] 两张相同牌都能走时，先看看各自能露出什么牌。
    [wrong-place] 一张牌有两处可放时，先看看各自会压住什么牌。
    [empty-column-spent] 有好处或能再次清空时，才占用空列。
    [home-too-soon] 收了的牌不能再接牌。还有小牌需要它时，先留着。
    [card-buried] 往一列上接牌之前，先看看下面有什么牌。
    [drew-with-move-left] 每翻一张，废牌就多压一层。先看遍整个牌桌。
    [place-not-made] 翻牌之前，先看看能不能走一两步，为废牌堆的牌腾出位置。
    [empty-column-missed] 空列能放任何牌，搬顺子、挖出被压的牌都靠它。
    [bad-refresh] 把废牌堆翻过来之前，先把里面能走的牌都走掉。
   *[other] 比较两个局面：哪些牌在上面，哪些牌还被压着。
}

## Play within a review, and drills

retry = 重走
retry-began = 从第{ $number }步起随意走牌，教练会跟着分析。你的战绩不受影响。
retry-to-beat = { $rules ->
   *[classic] 第一次已收：{ $reached }张
    [points] 第一次得分：{ $reached }
}
retry-won-before = 第一次：{ $moves }步获胜
retry-won = 这次你赢了！
retry-won-again = 你又赢了！
retry-further = 比第一次更好
retry-level = 与第一次持平
retry-shorter = 不如第一次
retry-before = { $unit ->
   *[home] 首次已收
    [points] 首次得分
    [moves] 首次步数
}
retry-now = { $unit ->
   *[home] 本次已收
    [points] 本次得分
    [moves] 本次步数
}
retry-stuck = 无路可走了。
retry-is-uncounted = 你的战绩不受影响。
back-to-review = 返回复盘
restart-try = 从头重走
drills = 练习题
drills-text = 在出过失误的地方，找出更好的方案。没做对的题，改天还会再出。
drills-due = 有{ $count }题该复习了。
drills-own = 有{ $count }题是新的，来自你的对局。
drills-simulated = 在你的对局有新题之前，先从电脑的对局中出题。
drills-none = 今天的题做完了。多玩几局，还会有新题。
drill = 练习题
drill-own = 来自你的对局
drill-simulated = 来自电脑的对局
drill-start = 开始做题
drill-continue = 继续做题
drill-began = 这里出过失误。把下次翻牌前想走的牌走完，再点“完成”。
drill-aim = 找出最佳方案，再点“完成”。
drill-found = 你找到了！
drill-near = 差一点
drill-missed = 还没找到
drill-gain = { $rules ->
   *[classic] 这样走胜算为{ $reached }%，原来的走法是{ $mistake }%。
    [points] 这样走预期得分为{ $reached }，原来的走法是{ $mistake }。
}
drill-short = { $rules ->
   *[classic] 这样走胜算为{ $reached }%，最佳方案是{ $best }%。
    [points] 这样走预期得分为{ $reached }，最佳方案是{ $best }。
}
drill-put-off = 这样没有损失，但关键的选择还没做。
the-idea = 思路：{ $plan }

## Global rankings

rankings = 全球排行榜
rankings-invitation = 登录后即可与其他玩家比较最佳成绩，未用辅助的对局会自动上传。登录之前，任何数据都不会离开本设备。
rankings-server = 服务器：{ $address }
rankings-loading = 正在加载排行榜…
rankings-empty = 还没有人上榜。第一名等你来拿。
best-players = 顶尖玩家
your-place = 你的名次
not-ranked = { $board ->
    [points] 不用辅助完成一局计分模式，即可上榜。
    [daily] 不用辅助赢下今天的牌局，即可上榜。
   *[other] 不用辅助赢一局“{ $game }”，即可上榜。
}
results-waiting = 有{ $count }条成绩等待上传，已妥善保存在本设备上。
reload = 重试
sign-up = 注册
sign-up-text = 所有人都能看到你取的用户名。不需要邮箱。
sign-in = 登录
sign-in-text = 你在本设备上的最佳成绩将上传到排行榜。
signing-in = 正在登录…
sign-in-failed = 未能登录。{ $cause }
signed-in-as = 已登录：{ $name }
sign-out = 退出登录
sign-out-title = 要退出登录吗？
sign-out-text = 再次登录需要用户名，以及密码或恢复码。本设备上的对局会保留。
sign-out-unsent = 还有成绩尚未上传。
forgot-password = 忘记密码
forgot-password-text = 请输入你之前得到的恢复码，并设置新密码。
recovery-code = 恢复码
recovery-code-label = 恢复码
recovery-code-text = 请抄下这个恢复码。忘记密码时，可以用它设置新密码。它只能用一次，也不会再次显示。
recovery-code-share = 保存副本
recovery-code-note = { $name } 的“四十大盗”恢复码：{ $code }
new-recovery-code = 新恢复码
new-recovery-code-text = 忘记密码时，可以用它重新登录。之前的恢复码将会失效。
new-recovery-code-yes = 获取恢复码
no-recovery-code = 没有收到恢复码
signed-out = 登录已失效
signed-out-text = 这次登录在排行榜服务器上已失效。请重新登录以上传成绩。
name = 用户名
password = 密码
name-length = 用户名应为{ 1 }到{ $most }个字符。
password-length = 密码应为{ $least }到{ $most }个字符。
delete-account = 删除账号
delete-account-title = 要删除账号吗？
delete-account-text = 你的用户名和所有上榜对局将从服务器永久删除。本设备上的对局会保留。
deleting-account = 正在删除账号…
account-deleted = 账号已删除
account-deleted-text = 你的账号及其对局已从服务器删除。
account-not-deleted = 账号未能删除
server = 排行榜服务器
server-none = 无。成绩只留在本设备上
server-label = 地址
server-text = 留空则不使用服务器。更改后会退出登录。
server-unreadable = 这不是服务器地址。地址形如 https://rankings.example.org。
server-not-secure = 地址必须以 https:// 开头，以免密码泄露。
server-offline = 无法连接排行榜服务器。请检查网络后重试。
server-strange = 收到的响应并非来自排行榜服务器。请在“更多设置”中检查地址。
server-failed = 服务器未能完成操作（错误 { $status }）。请稍后重试。
privacy-policy = 隐私政策
change-password = 修改密码
change-password-text = 你的其他设备将退出登录。
current-password = 当前密码
new-password = 新密码
password-changed = 密码已修改
password-changed-text = 密码已修改，你的其他设备已退出登录。
password-kept = 密码未能修改。{ $cause }
best-players-note = 点按用户名即可隐藏或举报。
player-text = 隐藏这个用户名只对本设备生效。举报会同时隐藏它，并通知服务器管理员。
play-their-deal = 玩对方的牌局
hide-name = 隐藏用户名
report-name = 举报用户名
hidden-name = 已隐藏的用户名
show-hidden-names = 显示已隐藏的用户名
reported = 已举报
reported-text = 服务器管理员会看到你的举报。
not-reported = 举报未能发送
not-reported-text = 用户名已隐藏，但举报未能发送。{ $cause }
dismiss = 知道了
unranked = 未上榜
unranked-text = 你在牌局 { $number } 的“{ $game }”成绩未能上榜。{ $cause }
unranked-copy = 它的走法与服务器上已有的一局相同。
unranked-unexplained = 服务器没有给出本应用能识别的原因。
refusal-credentials = 用户名或密码有误。
refusal-password = 当前密码有误。
refusal-recovery-code = 用户名或恢复码有误。恢复码只能用一次。
refusal-name-taken = 这个用户名已有人使用，请换一个。
refusal-name-confusable = 这个用户名与已有的用户名太像，请换一个。
refusal-name-invisible = 用户名不能包含不可见字符或空白字符。
refusal-name-marks = 用户名中有字母带了过多的附加符号，或有附加符号缺少字母。
refusal-no-such-name = 已经没有人使用这个用户名了。
refusal-too-long = 长度超出了服务器的限制。
refusal-game = 服务器无法重现这一局。
refusal-guesses = 密码错误次数过多。请等一分钟再试。
refusal-rate = 服务器收到的请求过多。请等一分钟再试。
refusal-unavailable = 服务器暂时无法响应。请稍后重试。
refusal-misunderstood = 服务器无法理解请求。请在“更多设置”中检查地址。

## The waste

waste-title = 废牌堆
waste-is-spread = 废牌堆现已摊开，方便你盘算。可在“更多设置”中重新叠起。
waste-browse = 查看废牌堆
waste-browse-detail = 长按废牌堆，或从菜单打开
waste-empty = 废牌堆是空的。
waste-order = { $count ->
    [1] { $count }张牌
   *[other] { $count }张牌，从最上面一张排起
}
to-come = 还没翻出的牌
to-come-note = 这些牌还在牌堆里，实际顺序与这里不同。轻点一下牌堆即可翻一张。
to-come-suit = { $suit ->
    [0] 梅花
    [1] 黑桃
    [2] 红桃
   *[3] 方块
}：{ $count }张
to-come-none = 没有了。
line = 之前的局面
line-note = { $rules ->
   *[classic] 点一下即可回到那个局面。退几步就算撤销几次，用“重做”可以再回来。
    [points] 点一下即可回到那个局面。退几步就要花几次撤销的分数，离开收牌区的牌也会扣分。
}
line-start = 开局
line-pass = 废牌堆翻了过来
line-draw = 翻出{ CARD($card) }
line-back = 后退{ $count }步
line-forward = 前进{ $count }步
line-price = 花费{ $price }分
bookmark = 第{ $number }步后的书签
bookmark-here = 为这个局面加书签
bookmarks-full = 每局最多保留{ $most }个书签。要去掉一个，请先回到那个局面，再把书签关掉。

## Files

recovered = 出了点问题，牌桌已重新摆好。你的对局完好无损。
save-failed = 对局未能保存（{ $cause }）。走下一步时会再试。
file-trouble = 有{ $count }个存档文件无法打开
file-damaged = { $file } 已损坏。无法读取的内容已另存为 { $copy }。
file-newer = { $file } 来自更新版本的应用，已保持原样。请更新应用后再使用。在此之前不会向它保存任何内容。
file-unreadable = { $file } 无法读取（{ $cause }），已保持原样。应用重新启动前不会向它保存任何内容。
export = 导出
backup = 备份与换手机
backup-text = 每走一步，对局都会保存在这部手机上。如果手机开启了系统备份，对局也会一起备份。我们不保留副本。
new-phone = 换到新手机
new-phone-text = 在这里点“导出”，把文件发送到新手机。再在新手机上点“导入”，选择那个文件。
export-detail = 把对局、历史记录和设置存为一个文件
exported = 已导出
exported-text = 文件已保存。
export-failed = 无法写入文件
export-interrupted = 应用中途被关闭了。请重试。
import = 导入
import-detail = 把文件中的对局加入你的对局
import-title = 要导入这个文件吗？
import-text = 文件中的对局会加入你的对局，原有的一局也不会丢。此操作无法撤销。
imported = 已导入
imported-nothing = 文件中的对局，本设备上都已经有了。
imported-finished = 已添加{ $count }场已结束的对局。
imported-unfinished = 已添加{ $count }场进行中的对局。不在牌桌上的，可在菜单的“未完成的对局”中找到。
imported-damaged = 以下{ $count }项已损坏或无法重现，已另存为 { $copy }：
imported-other-part = 无法读取的部分
import-failed = 没有导入任何内容
import-too-large = 文件超过{ 1 } GB的上限。
import-not-an-export = 这不是《四十大盗》导出的文件。
import-damaged = 文件已损坏或不完整。
import-newer = 文件来自更新版本的应用。请先更新本应用。

## Records

leaderboard = 最佳对局
leaderboard-empty = { $rules ->
   *[classic] 还没有胜局。你最好的十局会列在这里。
    [points] 还没有对局。你最高的十个得分会列在这里。
}
leaderboard-note = { $rules ->
   *[classic] 本设备上未用辅助的胜局。步数少的在前，相同时撤销少的在前。
    [points] 本设备上未用辅助的对局。得分高的在前，相同时步数少的在前。
}点按即可再玩该牌局。
with-help = 使用辅助
games = 局数
wins = 胜局
win-rate = 胜率
unaided-wins = 无辅助胜局
fewest-moves = 获胜最少步数
average-moves = 获胜平均步数
average-score = 平均得分
best-score = 最高得分
perfect-games = 完美局数
average-home = 平均收牌数
streak = 当前连胜
longest-streak = 最长连胜
time-played = 游戏时长
best-time = 最短用时
average-time = 平均用时
more-figures = 更多统计
filter = 显示
spreadsheet = 保存为表格
spreadsheet-detail = 把所有已结束的对局存为 CSV 文件
recent = 最近对局
recent-spoken = 图表，从最早的开始：{ $values }
recent-note = 最近{ $count }局的{ $rules ->
   *[classic] 收牌数
    [points] 得分
}。实心柱表示获胜。
spread = { $rules ->
   *[classic] 收牌数分布
    [points] 得分分布
}
spread-spoken = { $rules ->
   *[classic] 已收{ $from }到{ $to }张
    [points] { $from }到{ $to }分
}：{ $count }局
spread-note = 全部{ $count }局中，各区间有多少局。
history = 历史记录
favourite = 收藏牌局
favourites = 收藏的牌局
favourites-empty = 还没有收藏。想留下牌桌上的牌局，请打开菜单，开启“收藏牌局”。
favourite-remove = 移除
attempts = 这个牌局的历史记录
attempts-count = 这个牌局你玩过{ $games }次。
attempts-won = 最好的一次是{ $moves }步获胜。
attempts-home = 最好的一次是{ 104 }张牌收了{ $home }张。
history-won = 获胜
history-lost = 已收{ $home }/{ 104 }张
history-empty = 还没有已结束的对局。
history-note = 点按一场对局，即可复盘或再玩该牌局。
newer-games = 较新的对局
older-games = 较早的对局
reset = 重置
reset-statistics = 重置统计
reset-refused = 没有清除任何内容
reset-refused-text = { $file } 来自更新版本的应用，或无法读取，因此不能清除其中的对局。请更新或重启应用后再试。
reset-title = 要清除所有统计吗？
reset-text = 这将清除本设备上各种游戏共{ $games }场已结束的对局，以及最佳对局、日历和奖杯。此操作无法撤销。

## Settings

settings = 设置
more-settings = 更多设置
language = 语言
language-of-phone = 与手机相同
settings-style = 走牌方式
settings-theme = 主题
theme-baize = 绿绒
theme-lapis = 青金石
theme-dunes = 沙丘
automatic = 自动
light = 浅色
dark = 深色
settings-cards = 纸牌
four-colours = 四色牌
four-colours-detail = 梅花为绿色，方块为蓝色
english-ranks = 英文字母
english-ranks-detail = 牌面显示A、J、Q、K
large-print = 大字牌面
large-print-detail = 点数更大，牌面更简洁
settings-back = 牌背
back-keyhole = 锁孔
back-jar = 油瓮
back-lantern = 提灯
back-moon = 月亮
settings-speed = 移牌速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
settings-columns = 列的排法
settings-columns-note = 宽屏上总是排成一排。
two-rows = 两排
ten-across = { $columns ->
    [10] 十列一排
   *[other] 一排
}
rows-offer-title = 更大的牌
rows-offer = 排成两排，牌的宽度加倍。可在“设置”中改回。
no-thanks = 不用了
try-it = 试试
settings-table = 牌桌
square-waste = 叠起废牌堆
square-waste-detail = 和传统玩法一样，只露出最上面一张
mirror = 左右对调
mirror-detail = 牌堆和“撤销”移到右侧
stock-at-bottom = 牌堆放在底部
stock-at-bottom-detail = 紧挨“撤销”，就在拇指下
show-clock = 显示计时
keep-awake = 屏幕常亮
settings-orientation = 屏幕方向
portrait = 竖屏
landscape = 横屏
settings-play = 操作
settings-play-note = 这些设置都不改变规则。应用替你走的每一步，照常计入步数。
glow = 显示可放的位置
glow-detail = 拿起牌时，这些位置会亮起
mark-movable = 标出能走的牌
mark-movable-detail = 能收的牌，或能放到其他牌上的牌
one-tap = 单击走牌
one-tap-detail = 牌会移到最佳位置，拖动可另选位置
auto-home = 自动收安全牌
auto-home-detail = 只收你不再需要的牌
runs = 移动顺子
runs-detail = 借空列逐张移动，每一步都计数
slow-double-tap = 放慢双击
slow-double-tap-detail = 两次点按之间可以间隔更久
ask-before-help = 使用辅助前询问
ask-before-help-detail = 当辅助会让胜局无法列入最佳对局时
tips = 小贴士
tips-detail = 在用得上时出现，每条只显示一次
sounds = 音效
sounds-detail = 手机静音时不发声
haptics = 振动

## Puzzles

puzzles = 残局
puzzles-all = 全部残局
puzzles-text = 牌堆已翻完，所有牌都是明牌。一定有解，但只走显而易见的几步赢不了。
puzzles-note = 星星表示未用辅助解开，圆圈表示用了辅助解开。残局不计入任何统计。
puzzles-solved = 已解开的残局
puzzles-solved-of = 已解开{ $solved }/{ $count }
puzzles-all-solved = 所有残局都解开了
puzzles-all-solved-text = 每一局都可以再玩。
level-beginner = 入门
level-tricky = 进阶
level-tough = 高手
level-expert = 大师
puzzle-numbered = 残局 { $number }
puzzle-play = 玩这个残局
puzzle-continue = 继续这个残局
puzzle-next = 下一个残局
puzzle-restart = 重玩残局
puzzle-is-solved = 残局 { $number }，已解开
puzzle-is-solved-with-help = 残局 { $number }，使用辅助解开
puzzle-is-begun = 残局 { $number }，已开始
puzzle-is-unsolved = 残局 { $number }，未解开
puzzle-began = 残局 { $number }。把所有牌收齐。
puzzle-aim = 把所有牌收齐。可随意撤销。
puzzle-stuck = 赢法在另一条路上。撤销或重玩吧。
puzzle-won = 解开了！
puzzle-won-text = 这一局你得到了一颗星。
puzzle-won-helped = 你用了辅助，所以得到的是圆圈。自己再解开一次，就能得到星星。
puzzle-idea = { $moves ->
    [0] 一开始的思路：{ $plan }
    [1] 解法第一步之后的思路：{ $plan }
   *[other] 解法第{ $moves }步之后的思路：{ $plan }
}

## Progress

filter-all = 全部牌局
filter-random = 随机
filter-daily = 每日
period-ever = 全部
period-year = 一年
period-month = { 30 }天
period-week = { 7 }天
trend-better = 你在进步
trend-level = 暂无明显变化
trend-worse = 成绩有所下滑
trend-too-few = 局数太少，还看不出来
trend-too-few-text = 需要{ $needed }局才能看出趋势，目前有{ $played }局。
trend-cards = 你最近{ $count }局平均收牌{ $later }张，再往前{ $count }局为{ $earlier }张。
trend-scores = 你最近{ $count }局平均得{ $later }分，再往前{ $count }局为{ $earlier }分。
trend-of-random = 以随机牌局为准，不含重玩。
trend-of-daily = 以每日牌局为准，不含重玩。
trend-of-easy = 以简单牌局为准，不含重玩。
trend-of-medium = 以中等牌局为准，不含重玩。
trend-of-hard = 以困难牌局为准，不含重玩。
trend-of-winnable = 以“有解”牌局为准，不含重玩。
trend-of-chosen = 以自选牌局为准，不含重玩。
habits-play-title = 你的表现
habits-play = 最近玩过的一周为{ $play }分（满分{ 100 }）。
habits-play-note = 你每结束一局，教练都会复盘，它自己的表现是{ 100 }分。这不算辅助。每根柱代表你玩过的一周。
weakness-title = 代价最大的失误
weakness-unknown = 还没有哪种失误特别突出。
weakness-times = 最近{ $games }局中，有{ $times }局因此吃了亏。
weakness-halves = 最近{ $half }局中有{ $later }局，再往前{ $half }局中有{ $earlier }局。
weakness-rarer = 这种失误越来越少了。
weakness-level = 还看不出明显变化。
weakness-commoner = 这种失误变多了。
milestones = 里程碑
milestone-reached = { $milestone }：已达成
milestone-ahead = { $milestone }：未达成
milestone-first-win = 首次获胜
milestone-no-undo = 不撤销获胜
milestone-medium = 赢下中等或困难牌局
milestone-hard = 赢下困难牌局
milestone-random = 赢下随机牌局
milestone-par = 在标准步数内获胜
milestone-week = 连胜七天
milestone-perfect = 计分模式完美一局

level-medium-title = 要试试中等牌局吗？
level-medium-text = 你已赢下至少{ $wins }个简单牌局。中等牌局同样都有解，但更容不得失误。
level-stay-easy = 保持简单
level-try-medium = 试试中等
level-hard-title = 要试试困难牌局吗？
level-hard-text = 你已赢下至少{ $wins }个中等牌局。困难牌局同样都有解，但多半需要撤销。
level-stay-medium = 保持中等
level-try-hard = 试试困难

## The welcome

welcome = 欢迎
welcome-question = 你喜欢怎样走牌？
show-me = 带我看看
next = 继续
style-one-tap = 单击
style-one-tap-text = 牌会自己找位置
style-two-taps = 先选再放
style-two-taps-text = 放在哪里由你选

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = 快速教程
lesson-detail = 十步学会如何赢下《四十大盗》
lesson-offer-title = 第一次玩？
lesson-offer = 十步就能学会。
lesson-home-title = { 1 }/{ 5 }：收牌
lesson-home = { $style ->
    [one-tap] 点按红桃A，把它移到收牌区。从A到K收齐八叠就赢了。
   *[two-taps] 点按红桃A，再点按标出的位置。从A到K收齐八叠就赢了。
}
lesson-build-title = { 2 }/{ 5 }：从大到小接牌
lesson-build = { $style ->
    [one-tap] 点按黑桃{ 7 }，它会接到{ 8 }上。每列按同一花色从大到小接牌。
   *[two-taps] 先点黑桃{ 7 }，再点{ 8 }。每列按同一花色从大到小接牌。
}
lesson-empty-title = { 3 }/{ 5 }：清空一列
lesson-dig = 把红桃{ 2 }移到收牌区。空列是取胜的关键，这一列就快空了。
lesson-empty = 再把黑桃{ 6 }移到{ 7 }上，这一列就空了。
lesson-run-title = { 4 }/{ 5 }：搬动顺子
lesson-park = 把方块{ 8 }暂放到空列。它所在的顺子压着一张A，而一次只能移一张牌。
lesson-carry = 现在方块{ 9 }能走了，把它移到{ 10 }上。
lesson-rejoin = 把方块{ 8 }移回{ 9 }上。
lesson-reward = 把梅花A移到收牌区。顺子搬好了，那一列又空了出来。
lesson-look-title = { 5 }/{ 5 }：先看再翻
lesson-draw = 点按牌堆翻牌。只在像现在这样没有好的走法时才翻。牌堆只能翻一轮。
lesson-look = 把梅花{ 4 }放到{ 5 }上。每次翻牌都会压住前一张，所以一定要先看。
lesson-look-first = 先看看！翻牌会压住{ CARD($card) }。
lesson-done-title = 这就是取胜之道
lesson-done = 尽早清空一列，留着它搬顺子，翻牌之前先看看。较长的顺子会从中间折起，长按即可看到每张牌。
lesson-other-move = 现在先试试标出的那一张。

## Tips

tip-first = 可在“更多设置”中关闭小贴士。
tip-finish = 小贴士：现在所有牌都能收了。点“全收”即可替你收完。
tip-run = 小贴士：从{ CARD($card) }起的顺子能接到另一列。借空列逐张搬过去吧。
tip-run-dragged = 小贴士：从{ CARD($card) }起的顺子能接到另一列。拖动这张牌，就会替你搬好。
tip-empty-column = 小贴士：空列能放任何牌。想好怎样再次清空，再占用它。
tip-last-card = 小贴士：{ CARD($card) }能走，走了那一列就空了。
tip-twins = 小贴士：两张{ CARD($card) }都能走。选能露出更多牌的那张。
tip-look-first = 小贴士：{ CARD($card) }现在就能走，再翻牌会压住它。
tip-stock-is-out = 小贴士：牌堆不能再翻一轮。从最上面开始消化废牌堆吧。可随意撤销。
tip-second-pass = 小贴士：点一下空牌堆，即可翻第二轮。先把能走的牌都走掉：没有第三轮。
tip-hold = 小贴士：长按任意一张牌，可查看它的相同牌在哪、它能放到哪张牌上。
tip-one-tap = 只要点一下，牌就会自己找位置。

## Pages to read

learn = 玩法
illustration-column = { $count ->
    [0] 一个空列。
    [1] { CARD($cards) }。
   *[other] 一列牌，从压在最底下的开始：{ CARD($cards) }。
}

topic-playing = 规则
playing-aim-heading = 目标
playing-aim = 把整整两副牌收到八个收牌区。每个收牌区从任意一张A开始，按同一花色逐张递增，直到K。
playing-columns-heading = 牌列
playing-columns =
    开局时有{ $columns }列牌，每列{ $rows }张，正面朝上。每列最后一张牌可以放到同花色、点数大{ 1 }的牌上，比如红桃{ 6 }只能放在红桃{ 7 }上，别的牌都不行。空列能放任何牌。

    { $moving ->
        [runs] 按这种顺序排好的牌叫顺子。整个顺子或它的下面一段，都可以一起移动。
       *[cards] 牌总是一次移一张，即使已经排成顺子也一样。
    }较长的顺子会从中间折起，长按即可看到每张牌。
playing-stock-heading = 牌堆和废牌堆
playing-stock = 其余{ $stock }张牌在牌堆里。点按牌堆，就会翻一张到废牌堆。废牌堆最上面的牌可以移到某一列或收牌区，移走后，下面那张就能用了。其余废牌从新到旧摊开，所以排在最前的就是下一张能用的牌。{ $passes ->
    [0] 牌堆翻完后，可以花费分数再翻一轮。
    [2] 牌堆翻完后，点一下即可按原顺序翻第二轮。没有第三轮。
   *[other] 牌堆只能翻一轮。
}
playing-touch-heading = 移动纸牌
playing-touch =
    { $style ->
        [one-tap] 点按一张牌，它就会移到最佳位置。拖动可另选位置。
       *[two-taps] 点按一张牌把它拿起，再点按要放的位置。再点一次这张牌即可放下。也可以直接拖动。双击一张牌即可收牌。
    }

    长按任意一张牌可放大查看，它的相同牌会标上 =，能接住它的牌标上 ↑，能接在它上面的牌标上 ↓。长按牌堆可查看还没翻出的牌，长按“撤销”可查看之前的局面和书签。

    点“提示”会显示一个方案，之后每点一下就照着走一个步骤。只剩收牌可走时，点“全收”即可替你收完。
playing-keys-heading = 使用键盘
playing-keys = 数字键1到9和0，再加上A和B，依次对应各列，W对应废牌堆。D或空格键翻牌。F或回车键把拿着的牌移到收牌区，没拿牌时则收废牌堆最上面的牌。U撤销，R重做，H提示，N发新牌局，M打开菜单，Esc返回。

topic-scoring = 计步与得分
scoring-moves-heading = 怎样算一步
scoring-moves = 每次翻牌、移牌和重翻都算一步，撤销后也照样计数。撤销次数另外计算。这个游戏至少需要{ $fewest }步才能获胜。
scoring-classic-heading = { $game }
scoring-classic = 收了的牌不能取回。可随意撤销和重做。胜局按步数从少到多排名，相同时撤销少的在前。
scoring-points-heading = 计分
scoring-points = 收牌区的牌按点数得分，从A的{ 1 }分到K的{ 13 }分。全部收齐共{ 728 }分，以{ 728 }分获胜就是完美的一局。无论输赢，每局都计入，所以要追求的是平均得分。
scoring-fees-heading = 计分模式的花费
scoring-fees =
    第一次撤销花费{ 1 }分，第二次{ 2 }分，依此类推。你可以把收牌区的牌取回到某一列，但它留在列中时不计分。

    牌堆翻完后，可以花费分数重翻，把废牌堆翻转过来再翻一轮。花费是你的得分与{ 728 }分之差的四分之一，向上取整：有{ 200 }分时要花{ 132 }分。得分不能低于零，所以分数够用才能重翻。
scoring-records-heading = 对局何时计入
scoring-records = 还没动过的牌局可以直接放弃，不留任何记录。从走第一步起，对局就会计入。每局只记录一次：在你获胜、结束本局或离开去换一局时。

topic-strategy = 策略
strategy-study-heading = 先观察布局
strategy-study = 多看不吃亏。像左边那样小牌被大牌压着，就得挖很久。像右边那样A和{ 2 }靠近列尾，开局就有望很顺。动手之前，先选出最容易清空的一列。
strategy-empty-heading = 珍惜空列
strategy-empty = { $moving ->
    [runs] 空列能放下整个顺子，从而挖出它压着的牌。
   *[cards] 搬动顺子、挖出被压的牌，只能靠空列。
}尽早清出一列。想好怎样再次清空，或者有一张能接出长顺子的牌时，再占用它。
strategy-table-heading = 先走牌桌上的牌，再翻牌
strategy-table = 每翻一张，废牌就多压一层。翻牌之前，先确认牌桌上已没有有用的走法，即将被压住的那张牌也没有好去处。
strategy-hold-heading = 该留的牌先别收
strategy-hold = 收了的牌不能再接牌。如果黑桃{ 6 }能收，但另一张{ 5 }还需要落脚处，就把{ 6 }留在原处。等两张{ 5 }都收了，就可以放心收它。
strategy-twins-heading = 两张相同牌，选哪张
strategy-twins = 每张牌都有一张相同牌。两张都能走同一步时，走能露出更多牌的那张。图中左边的{ 9 }能挖出一张{ 2 }和一张A，右边的{ 9 }只能挖出一张Q。

topic-questions = 常见问题
question-winnable-heading = 每个牌局都能赢吗？
question-winnable = 不能。有些牌局打得再好也赢不了，还有更多要靠翻牌的运气。“简单”“中等”“困难”“有解”和每日牌局都一定能赢。
question-run-heading = 为什么不能移动整个顺子？
question-run = 按规则，一次只能移一张牌。有空列中转，就能把顺子逐张搬过去：一个空列能搬两张，两个能搬四张。{ $runs ->
    [on] 拖动顺子的第一张牌，应用就会替你完成这些步骤。
   *[off] 在“更多设置”中开启“移动顺子”，应用就会替你完成这些步骤。
}
question-random-heading = 发牌公平吗？
question-random = 牌局在你动手之前就由编号确定，过程中不会有任何改变。编号与 PySolFC 一致，所以你可以和它的玩家比较成绩。
question-help-heading = 用了辅助获胜还算数吗？
question-help = 算数：统计、连胜和日历都会计入。辅助只有一个代价：这场对局，以及同一牌局此后的对局，都不列入“最佳对局”和排行榜。“提示”“退回”“复盘”和来自你自己对局的练习题是辅助，“撤销”、书签和“全收”不算。
question-coach-heading = 教练是谁？
question-coach = 它是一个和你条件相同的程序：知道牌堆里还剩哪些牌，但不知道顺序，而且从不撤销。经典模式的随机牌局，它大约每十局赢三局。提示、复盘和练习题都来自教练。求解器是另一个程序，能看到牌堆。它会告诉你还能不能赢，并在提示会错失已知赢法时出手。
question-saved-heading = 关闭应用会丢失对局吗？
question-saved = 不会。每走一步都会立即保存。要换手机，请看“设置”中的“备份与换手机”。

topic-story = 游戏的故事
story-origin-heading = 四十张牌，四十大盗
story-origin = 这种用两副牌的单人纸牌游戏源自十九世纪的欧洲。开局有四十张明牌，于是借用了阿里巴巴故事中那伙强盗的名字。
story-names-heading = 别名
story-names = 你也许见过它的其他名字：拿破仑在圣赫勒拿、大四十、Le Cadran 或罗斯福在圣胡安。
story-napoleon-heading = 拿破仑玩过吗？
story-napoleon = 相传他流放圣赫勒拿岛时，靠这个游戏打发时光。这只是传说：没有可靠证据表明他玩过。

about = 关于
about-text = 四十大盗 { $version }。自由软件，采用 MIT 或 Apache 2.0 许可证。
about-translations = 译文由语言模型完成，未经母语人士校对。
contact = 联系我们
privacy = 隐私
privacy-text = 没有广告，也没有跟踪。除非你登录全球排行榜，否则任何数据都不会离开你的设备。登录后，服务器会收到你的用户名、密码和未用辅助的对局，删除账号即可将它们删除。
licences = 许可证

## The phone's own screens

local-network = 你选择的排行榜服务器位于你的本地网络中。
