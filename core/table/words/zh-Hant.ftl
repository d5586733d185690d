### Traditional Chinese, as used in Taiwan. A language model made this translation.
### Glossary: stock 牌堆, waste 廢牌堆, foundation 收牌區, column 欄, run 順子, deal 牌局, draw 翻牌, home 收牌 (已收), twin 相同牌,
### refresh 重翻, move 步, par 標準步數, coach 教練, solver 解牌程式, review 覆盤, help 輔助, puzzle 殘局, best games 最佳對局, records 戰績, rankings 排行榜.
### Drill 練習題, plan 方案, step 步驟, bookmark 書籤, variation 試過的走法.

## Common

app-name = 四十大盜
game-name = { $rules ->
   *[classic] 經典
    [points] 計分
    [napoleons-square] 拿破崙方陣
    [josephine] 約瑟芬
    [forty-and-eight] 四十和八
    [limited] 限制
}
ok = 確定
cancel = 取消
close = 關閉
back = 返回
done = 完成
play = 開始
save = 儲存
stop = 停止
delete = 刪除
today = 今天
skip = 略過
off = 關閉
none-yet = 尚無
list-gap = ，
detail-gap = {" "}·{" "}
percent = { $value }%
deal-numbered = 牌局 { $number }
deal-custom = 自訂牌局
count-moves = { $count }步
count-undos = { $count ->
    [0] 未復原
   *[other] 復原{ $count }次
}
count-points = { $count }分
places-gap = ；

## Cards and piles

card = { $suit ->
    [0] 梅花
    [1] 黑桃
    [2] 紅心
   *[3] 方塊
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
   *[other] 牌堆，剩餘{ $count }張
}
pile-refresh = 牌堆，空。重翻需要{ $price }分
pile-second-pass = 牌堆，空。把廢牌堆翻過來，開始第二輪
pile-waste = { $count ->
    [0] 廢牌堆，空
    [1] 廢牌堆，{ CARD($top) }
   *[other] 廢牌堆，{ CARD($top) }，共{ $count }張
}
pile-foundation = { $count ->
    [0] 收牌區{ $number }，空，{ $suit ->
        [0] 梅花
        [1] 黑桃
        [2] 紅心
       *[3] 方塊
    }的兩個位置之一
   *[other] 收牌區{ $number }，{ CARD($top) }
}
pile-column = { $count ->
    [0] 第{ $number }欄，空
    [1] 第{ $number }欄，只有{ CARD($top) }
   *[other] 第{ $number }欄，{ CARD($top) }。下面壓著：{ CARD($under) }
}
pile-waste-spread = 廢牌堆，{ CARD($top) }，共{ $count }張。下面壓著：{ CARD($under) }
pile-held = { $pile }。已拿起
pile-marked = { $pile }。已標為要走的牌
pile-aimed = { $pile }。已標為要放的位置
find-related = 尋找它的相同牌和相鄰牌
find-related-next = 改查它下面的那張牌
related-card = { CARD($card) }。
related-twin = 相同牌：{ $places }。
related-parents = 可放到{ CARD($card) }上：{ $places }。
related-children = 上面可接{ CARD($card) }：{ $places }。
where-column = { $under ->
    [0] 第{ $number }欄，未被壓住
   *[other] 第{ $number }欄，被{ $under }張牌壓住
}
where-waste = { $under ->
    [0] 廢牌堆最上面
   *[other] 廢牌堆中，被{ $under }張牌壓住
}
related-key = {"="} 相同牌    ↑ 大{ 1 }點    ↓ 小{ 1 }點
where-home = { $twins ->
   *[single] 已收
    [both] 兩張都已收
}
where-stock = { $twins ->
   *[single] 在牌堆中
    [both] 兩張都在牌堆中
}
where-unseen = { $twins ->
   *[single] 在牌堆或廢牌堆中
    [both] 兩張都在牌堆或廢牌堆中
}
move-home = 移到收牌區
move-onto = { $moves ->
    [1] 移到第{ $number }欄，放在{ CARD($onto) }上
   *[other] 移到第{ $number }欄，整個順子放在{ CARD($onto) }上，共{ $moves }步
}
move-run-onto = 移到第{ $number }欄，整個順子放在{ CARD($onto) }上
move-to-empty = 移到第{ $number }欄，空欄
carry-to-empty = { $moves ->
    [1] 把從{ CARD($card) }起的順子移到第{ $number }欄，空欄
   *[other] 把從{ CARD($card) }起的順子移到第{ $number }欄，空欄，共{ $moves }步
}

## The table

menu = 選單
this-game = 本局
new-game = 新遊戲
other-games = 其他遊戲
practice = 練習
practice-detail = 練習題與殘局
records = 戰績
records-detail = 勝局與最佳對局
daily-deals = 每日牌局
daily-deals-detail = 日曆與獎盃
learn-detail = 規則與教學
settings-detail = 紙牌、聲音、語言
undo = 復原
undo-caption = 復原 −{ $price }
undo-priced = 復原，花費{ $price }分
redo = 重做
refresh = 重翻
refresh-caption = 重翻 −{ $price }
price-caption = −{ $price }
refresh-priced = 重翻，花費{ $price }分
finish = 全收
new = 新局
new-deal = 新牌局
restart = 重玩
restart-deal = 重玩本局
moves = 步數
score = 得分
home = 已收
time = 時間
figure-inline = { $caption } { $value }
figure-spoken = { $caption }：{ $value }
title-helped = { $name }（有輔助）
title-par = 標準{ $par }步
title-pass = 第{ $pass }/{ $passes }輪
best-classic = 最佳：{ $result }
best-points = 最佳：{ $result } · { $games }局平均：{ $average }
best-none = 最佳：尚無

## What has just happened, for a screen reader

did-pick-up = 已拿起{ CARD($card) }。
did-put-down = 已放下。
did-draw = 翻出{ CARD($card) }。剩餘{ $left }張。
did-move = { $to ->
    [foundation] { CARD($card) }移到收牌區。
   *[column] { CARD($card) }移到第{ $number }欄。
}
did-run = { $count ->
    [1] { CARD($cards) }移到第{ $number }欄。
   *[other] { CARD($cards) }移到第{ $number }欄，共{ $count }步。
}
did-moves = 走了{ $count }步。
did-refresh = 廢牌堆已翻過來。牌堆有{ $left }張。
did-undo = { $count ->
    [1] 已復原。
   *[other] 已復原{ $count }步。
}

## Refusals

refuse-won = 本局已獲勝。重新發牌即可繼續玩。
refuse-ended = 本局已結束。重新發牌即可繼續玩。
refuse-stock-empty = 牌堆已翻完，不能再翻一輪了。
refuse-no-card = 那裡沒有可拿的牌。
refuse-no-move = { CARD($card) }無處可走。
refuse-column = { CARD($card) }不能放在{ CARD($onto) }上，要放在{ CARD($parent) }上。
refuse-king = { CARD($card) }不能放在{ CARD($onto) }上。K需要一個空欄。
refuse-foundation = { CARD($card) }還不能收，要先收一張{ CARD($below) }。
refuse-between-foundations = 這張牌已經收了，不能換到別的收牌區。
refuse-take-back = 在這個遊戲中，收了的牌不能取回。
refuse-onto-waste = 不能把牌放到牌堆或廢牌堆上。
refuse-stock-not-empty = 牌堆翻完後可以重翻，把廢牌堆翻過來再來一輪。這要花費分數。
refuse-waste-empty = 牌堆和廢牌堆都空了。
refuse-nothing-to-undo = 沒有可復原的操作。
refuse-nothing-to-redo = 沒有可重做的操作。
refuse-refresh-final = 重翻無法復原。
refuse-price = 需要{ $price }分，你只有{ $score }分。
refuse-undo-price = 需要{ $price }分：復原花費{ $fee }分，其餘是離開收牌區的牌的分數。你只有{ $score }分。
refuse-too-long = 本局已達到{ $limit }次操作的上限。
refuse-watching = 正在示範解法。關閉後即可回到你的對局。
refuse-other = 規則不允許這樣走。
refuse-run = 一次只能移動一張牌，順子也不例外。
refuse-no-room = { $target ->
    [empty] 移動{ $cards }張牌，除目標欄外還需要{ $needed }個空欄暫放，現在可用的有{ $spare }個。
   *[taken] 移動{ $cards }張牌需要{ $needed }個空欄暫放，現在有{ $spare }個。
}

## Endings

standing-classic = 走了{ $moves }步，{ 104 }張牌已收{ $home }張。
standing-points = { $score }分，走了{ $moves }步，{ 104 }張牌已收{ $home }張。
won-title = 你贏了！
won-announcement = 所有牌都收齊了。你用{ $moves }步獲勝！
perfect-title = 完美的一局！
won-points-title = 你以{ $score }分獲勝！
won-text = 所有牌都收齊了。
result-place = { $place ->
    [1] 在你的最佳對局中排第一。
   *[other] 在你的最佳對局中排第{ $place }。
}
result-fewest-moves = 這是你步數最少的一次！
result-best-score = 這是你得分最高的一次！
result-fastest = 這是你贏得最快的一次！
result-streak = 連勝{ $wins }局！
result-first-win = 首次獲勝！
result-par = 標準步數是電腦所用的步數。
result-milestone = 新的里程碑：{ $milestone }。
par = 標準步數
ended-title = 本局結束
stuck-title = 無路可走了
stuck-way-back = 「退回」會尋找還能贏的那一步。
needs-refresh-title = 這一輪翻完了
refresh-offer = 花{ $price }分重翻，廢牌堆就能再翻一輪。
end-game = 結束本局
end-title = 要結束本局嗎？
end-text = 將依目前進度記錄：{ $standing }
leave = 離開
leave-and-restart = 離開並重玩
leave-title = 要離開並換一局嗎？
restart-title = 要重玩本局嗎？
leave-text = 你的「{ $game }」對局將就此結束：{ $standing }
refresh-title = 花{ $price }分再翻一輪嗎？
refresh-needless = 不必重翻：現在按「全收」就能獲勝。
refresh-text = 廢牌堆將照原順序變回牌堆。需花費{ $price }分，之後剩{ $left }分。這個動作無法復原。

## Choosing and sharing deals

deal-by-number = 依編號選局
number-label = 牌局編號
number-text = 編號相同，每個人拿到的牌就相同。也可以貼上連結，或含有連結的整則訊息。
number-empty = 請輸入牌局編號。
number-not-a-digit = 牌局編號只能包含數字，「{ $sign }」不是數字。
number-separator = 牌局編號是整數。這裡的「{ $sign }」不是千分位符號。
number-other = 這不是牌局編號。
number-zero = 牌局編號從{ 1 }開始。
number-too-long = 牌局編號最多{ 20 }位數。
bad-deal = 無法開啟這個牌局
bad-record = 它的紀錄已損毀。
link-refused = 無法開啟這個連結。{ $cause }
link-unknown = 其中沒有指定牌局。牌局連結的格式像 fortythieves://deal/123。
paste-two-deals = 其中有兩個不同的牌局：{ $one }和{ $other }。請只留一個。
paste-two-games = 其中有兩種不同的遊戲：「{ $one }」和「{ $other }」。請只留一種。
paste-other-shuffle = PySolFC 的 ms{ $number } 與牌局 { $number } 的牌不同。只有編號小於{ 32000 }時兩者才相同。
paste-too-long = 文字太長，無法從中找出牌局。
paste-other-game = 這是另一種接龍的牌局。同一編號在這裡會發出不同的牌。
paste-card-count = 一局應有{ 104 }張牌，這一局有{ $count }張。
paste-not-two-packs = 每種牌應有兩張，而{ CARD($card) }有{ $count }張。
paste-not-a-card = 其中有一項不是牌。每張牌請寫成點數加花色，如 AS 或 TD。
link-rules = 其中的規則不屬於本應用程式的任何遊戲。
link-date = 其中的日期不存在。每日牌局的連結格式像 fortythieves://daily/2027-02-20。
share-deal = 分享牌局
share-text = { $rules ->
    [classic] 來試試《四十大盜》牌局 { $number }，經典模式： { $link }
    [points] 來試試《四十大盜》牌局 { $number }，計分模式： { $link }
   *[other] 來試試《{ $game }》牌局 { $number }： { $link }
}
game-summary = { $rules ->
   *[classic] 四十大盜，只翻一輪。
    [points] 四十大盜，計算得分。復原要花費分數。
    [napoleons-square] 十二欄，順子可整個移動。
    [josephine] 順子可整個移動。
    [forty-and-eight] 八欄，可翻兩輪。
    [limited] 十二欄，每欄較短。
}
game-hardness = { $rules ->
   *[classic] 簡單到非常困難。
    [points] 簡單到非常困難。
    [napoleons-square] 簡單。
    [josephine] 較難。
    [forty-and-eight] 困難。
    [limited] 困難。
}

kind-any = 隨機
kind-any-detail = 隨機洗牌。局局都難，有些贏不了。
kind-shuffled-detail = 隨機洗牌。不一定能贏。
kind-winnable = 有解
kind-winnable-detail = 電腦贏過，你也能贏。
kind-easy = 簡單
kind-easy-detail = 能贏，走錯幾步也不要緊。
kind-medium = 中等
kind-medium-detail = 能贏，但要用心。
kind-hard = 困難
kind-hard-detail = 能贏，但多半需要復原，或再試一次。

## The daily deal

daily-deal = 每日牌局
todays-deal = 今日牌局
daily-invitation = 每天一局新的。能贏，但要用心。
daily-tomorrow = 贏了！明天還有新牌局。
daily-play = 玩今天的牌局
daily-play-past = 玩這個牌局
daily-again = 再玩一次
daily-continue = 繼續
daily-text = 保證有解，人人相同。標準步數為{ $par }步。
daily-ahead = 這一天還沒到。到了那天，牌局就會出現在這裡。
daily-late-note = 過了當天才開始的牌局會標在日曆上，但不計入連勝。
earlier-month = 上個月
later-month = 下個月
calendar-note = 點選日期即可開始。金色表示當天開局，並且贏了。
day-result = { $date }：{ $result }
day-today = { $date }：今天，尚未獲勝
day-unplayed = { $date }：沒玩過
day-begun = 進行中。
day-won = { $moves }步獲勝。
day-at-par = { $moves }步獲勝，正好是標準步數。
day-over-par = { $moves }步獲勝，比標準多{ $over }步。
day-under-par = { $moves }步獲勝，比標準少{ $under }步。
day-unaided = 你沒有用輔助。
day-late = 這是事後補玩的。
day-tried = 未獲勝：{ 104 }張牌已收{ $home }張。
day-star = 你的日曆添了一顆星。
streak-days = { $days ->
    [1] 連勝第{ $days }天。
   *[other] 連勝{ $days }天！
}
trophies = 獎盃
trophies-note = 一個月的每一天都獲勝，就能得到當月獎盃。錯過的可以補玩。
trophy-won = 你得到了{ $month }的獎盃！
trophy-so-far = { $won }/{ $days }天
reminder = 每日提醒
remind-me = 提醒我
reminder-note = 每天一次。當天的牌局已經贏了，就不再提醒。
reminder-time = 提醒時間
hour-earlier = 提早一小時
hour-later = 延後一小時
reminder-text = 今天的牌局在等你。
reminder-blocked = 這支手機不允許《四十大盜》傳送通知，所以提醒已關閉。可在手機的系統設定中允許通知。
key-won = 獲勝
key-unaided = 無輔助獲勝
key-begun = 進行中
key-tried = 未獲勝
share-result = 分享成績
share-day = 《四十大盜》{ $date }的每日牌局
daily-streak = 連續獲勝天數
daily-days-won = 累計獲勝天數
my-game = 我的對局
leave-daily = 回到我的對局
unfinished = 未完成的對局

## The solver

hint = 提示
hint-play = 照著走
hint-again = 提示：照著走
hint-chance = { $caption }：{ $value }。
review = 覆盤
watch-solution = 觀看解法
help-title = 要使用輔助嗎？
help-cost = 用了輔助獲勝照樣算數，只是不列入最佳對局。
help-accept = 使用
thinking-title = 正在尋找贏法…
reviewing-title = 正在覆盤…
reviewing-text = 教練只看你當時能看到的牌。
thinking-text = 可能需要幾秒鐘。
plan = { $steps }，這樣{ $goal }。
plan-plain = { $steps }。
plan-saves = { $steps }，免得翻牌時壓住這張牌。
plan-longer = { $steps }。再經過{ $count }個步驟，{ $goal }。
plan-skipping = { $steps }。再經過{ $count }個步驟後，{ $last }。
steps-gap = ，
step-home = 把{ CARD($card) }移到收牌區
step-home-suit = 收{ $count }張{ $suit ->
    [0] 梅花
    [1] 黑桃
    [2] 紅心
   *[3] 方塊
}
step-home-cards = 收{ $count }張牌
step-build = 把{ CARD($card) }放到{ CARD($onto) }上
step-build-run = 把從{ CARD($card) }起的順子移到{ CARD($onto) }上
step-park = 把{ CARD($card) }暫放到空欄
step-park-run = 把從{ CARD($card) }起的順子暫放到空欄
step-back = 從收牌區取回{ CARD($card) }放到{ CARD($onto) }上
step-back-park = 從收牌區取回{ CARD($card) }放到空欄
step-draw = { $count ->
    [1] 翻一張牌
   *[other] 翻{ $count }張牌
}
step-refresh = { $rules ->
   *[classic] 把廢牌堆翻過來
    [points] 花費分數重翻一輪
}
goal-wins = 就贏了
goal-empties = 就能空出一欄
goal-empties-again = 那一欄就又空出來了
goal-frees = { CARD($card) }就露出來了
goal-home = { CARD($card) }就能收了
goal-nears = 只要再移開{ $count }張牌，就能收{ CARD($card) }
goal-covered = { CARD($card) }上面就只壓著{ $count }張牌了
goal-run = 就連成了{ $count }張{ $suit ->
    [0] 梅花
    [1] 黑桃
    [2] 紅心
   *[3] 方塊
}的順子
goal-turns-up = 就會翻出{ CARD($card) }
role-home = 它可以收了。
role-goes-on = 它可以放到{ CARD($other) }上。
role-follows = 收了{ CARD($other) }之後就能收它。
role-takes = 它上面可以接{ CARD($other) }。
landmark-waste = （廢牌堆裡那張）
landmark-alone = （獨佔一欄的那張）
landmark-on = （壓著{ CARD($card) }的那張）
landmark-under = （被{ CARD($card) }壓著的那張）
landmark-with = （和{ CARD($card) }在同一欄的那張）
purpose-rearrange = 這樣順子的位置更利於接後面的牌。
purpose-hold = 先留著{ CARD($card) }：{ CARD($other) }還能接在上面。
purpose-hold-twin = 先留著{ CARD($card) }：另一張相同的牌可能先要用那個位置。
purpose-draw = 教練沒看到更值得先走的一步。
purpose-refresh = 教練能賺回比花費更多的分。
hint-saw-stock = 還能贏。這個提示偷看了牌堆。
hint-winnable = 還能贏。
hint-lost = 這一局贏不了了。
hint-unlikely = 獲勝的希望很小。
hint-lost-title = 現在已經贏不了了
hint-unlikely-title = 現在獲勝的希望很小
hint-play-on = 可以退回，也可以接著走：{ $advice }
hint-guess = 這一步只是猜測：目前看不到贏法。
hint-end-here = 教練會就此結束本局，它看不出重翻要怎樣才能回本。
hint-none = 已經沒有有用的走法了。
hint-none-found = 沒找到有用的走法。
winnable-title = 還能贏
winnable-text = 不必退回。跟著提示走就行。
way-back-seeking = 正在尋找退路…
way-back-seeking-text = 回到還能贏的局面。
way-back-title = 還有退路
way-back = 復原{ $undos }次，就能回到能贏的局面。
went-back = 已退回{ $undos }步。從這裡走還能贏。跟著提示走就行。
no-way-back-title = 沒有找到退路
way-back-price = 這需要花費{ $price }分。
no-way-back = 在所有能退回的局面中，都沒找到贏法。
go-back = 退回
go-back-priced = 退回 −{ $price }
no-solution = 此局無解
no-solution-found = 沒有找到解法
deal-impossible = 這個牌局無論怎麼走都贏不了。
deal-unknown = 解牌程式沒能贏下這個牌局，也沒能證明它無解。
review-par = 你走了{ $moves }步。解牌程式用{ $par }步獲勝，這就是標準步數。
review-solvable = 這個牌局有解：解牌程式用{ $par }步獲勝，這就是標準步數。
review-beat-solver = 你贏了解牌程式沒能贏的牌局，所以它沒有標準步數。
review-paid-win = 解牌程式用{ $moves }步獲勝，但取回過已收的牌或重翻過，所以沒有標準步數。
solution = 解法
watch-announcement = 正在示範{ $moves }步的解法。先按「暫停」再按「下一步」，即可逐步收聽。
watch-progress = 第{ $played }步，共{ $moves }步
play-back = 播放
pause = 暫停
step = 下一步
previous = 上一步
scrubber = 對局進度

## Review

headline-won-well = 打得不錯，贏了這局
headline-won = 贏了
headline-well-so-far = 到目前為止打得不錯
headline-slips-so-far = 仍有機會
headline-stopped = 這一局本來還有機會
headline-small-slips = 小失誤積少成多
headline-deal = 開局的牌對你不利
headline-luck = 翻牌的運氣不佳
headline-choices = 本來有更好的走法
account-deal = { $deal ->
    [poor] 這局比多數牌局難。
   *[fair] 這局難度一般。
    [good] 這局比多數牌局容易。
}
account-start = { $rules ->
   *[classic] 教練起初的勝算為{ $start }%。
    [points] 起初的預期得分為{ $start }。
}
account-unkind = 翻牌的運氣不佳。
account-even = 翻牌的運氣不好不壞。
account-kind = 翻牌的運氣不錯。
account-play = 你的表現：{ $play }分（滿分{ 100 }）。
loss-open = { $rules ->
   *[classic] 你停手時還有{ $left }%的勝算。
    [points] 從你停手的地方，教練能打到約{ $left }分。
}
loss-slips = 不是輸在哪一步，而是輸在許多小的選擇上。
loss-deal = { $rules ->
   *[classic] 你的勝算始終沒超過{ $best }%。
    [points] 預期得分始終沒超過{ $best }。
}
loss-draws = { $count ->
    [1] 第{ $number }步的翻牌
   *[other] 從第{ $number }步起的{ $count }次翻牌
}，讓你的{ $rules ->
   *[classic] 勝算從{ $before }%降到了{ $after }%。
    [points] 預期得分從{ $before }降到了{ $after }。
}
loss-unproved = 教練從那裡找不到勝法，但勝法也可能存在。
loss-buried = { CARD($card) }就在那時被壓進廢牌堆，再也沒出來。
review-won = 空欄是取勝的關鍵。你在第{ $number }步首次清空一欄，{ $percent }%的翻牌是在有空欄時進行的。
review-now = { $rules ->
   *[classic] 你現在的勝算為{ $end }%。
    [points] 你現在的預期得分為{ $end }。
}
review-show-fall = 去看看
review-hide = 看牌
review-unhide = 講解
review-details = 詳情
review-show-points = { $count ->
    [1] 查看轉折點
   *[other] 查看{ $count }個轉折點
}
review-show-best = 查看妙招
review-method = { $rules ->
   *[classic] 勝算是教練的估計：如果由它接手你的局面，有多大機會獲勝。
    [points] 預期得分是教練的估計：如果由它接手你的局面，最終能得多少分。
}教練從不看牌堆的順序。你的表現以教練為基準，教練是{ 100 }分。已復原的步不計在內。覆盤時可以隨意走牌，教練會跟著分析。
review-with-stock-seen = 如果能看到牌堆
review-solver-working = 解牌程式仍在搜尋這個牌局…
play-deal-again = 再玩這個牌局
try-again = 重走
try-again-from = 從第{ $number }步重走
turning-points = 轉折點
best-moves = 你的妙招
best-move = 走得漂亮
best-move-gain = { $rules ->
   *[classic] 這樣走勝算為{ $reached }%，而顯而易見的走法只有{ $plain }%。
    [points] 這樣走預期得分為{ $reached }，而顯而易見的走法只有{ $plain }。
}
at-move = 第{ $number }步：{ $title }
variations = 你試過的走法
variation-from = 從第{ $number }步起
chance = 勝算
expected-score = 預期得分
show-better = 更好走法
line-better = 教練的走法
watch-turning-point = 轉折點 { $index }/{ $count }，在第{ $number }步
review-better = 更好的走法：{ $plan }
review-better-draw = 不走這步，直接翻牌更好。
review-better-end = 當時結束本局更好。
gain-columns = 最後比你的走法多{ $count }個空欄。
gain-waste = 比你的走法多從廢牌堆取出{ $count }張牌。
gain-home = 比你的走法多收{ $count }張牌。
gain-refresh = 這樣分數就夠再翻一輪。
gain-win = 這樣走下去能贏。
review-cost = { $rules ->
   *[classic] 你的勝算從{ $before }%降到{ $after }%。
    [points] 你的預期得分從{ $before }降到{ $after }。
}
review-cost-win = 教練從這裡能贏，但在這步之後沒找到贏法。
played-home = 你收了{ CARD($card) }。
played-build = 你把{ CARD($card) }放到了{ CARD($onto) }上。
played-park = 你用{ CARD($card) }佔了一個空欄。
played-back = 你從收牌區取回了{ CARD($card) }。
played-draw = 你翻了牌。
played-refresh = 你把廢牌堆翻了過來。
why-twin = 該走的是另一張{ CARD($card) }。
why-place = 該放到另一張{ CARD($card) }上。
why-not-home = 把它收了更好。
why-home = { CARD($card) }還要接在它上面。
why-longer = 這讓那一欄更難清空。
why-buried = 這把{ CARD($card) }壓住了。
why-move-left = 這壓住了本來能走的{ CARD($card) }。
why-no-place = 這壓住了{ CARD($card) }，而本來可以為它騰出位置。
why-column = { CARD($card) }所在的欄本可以清空。
mistake-title = { $kind ->
    [wrong-twin] 相同牌選錯了
    [wrong-place] 位置選錯了
    [empty-column-spent] 浪費了空欄
    [home-too-soon] 收牌太早
    [card-buried] 壓住了牌
    [drew-with-move-left] 翻牌太早
    [place-not-made] 沒有騰出位置
    [empty-column-missed] 錯過了空欄
    [bad-refresh] 重翻太早
   *[other] 本有更好的一步
}
mistake-lesson = { $kind ->
    [wrong-twin] 兩張相同牌都能走時，先看看各自能露出什麼牌。
    [wrong-place] 一張牌有兩處可放時，先看看各自會壓住什麼牌。
    [empty-column-spent] 有好處或能再次清空時，才佔用空欄。
    [home-too-soon] 收了的牌不能再接牌。還有小牌需要它時，先留著。
    [card-buried] 往一欄上接牌之前，先看看下面有什麼牌。
    [drew-with-move-left] 每翻一張，廢牌就多壓一層。先看遍整個牌桌。
    [place-not-made] 翻牌之前，先看看能不能走一兩步，為廢牌堆的牌騰出位置。
    [empty-column-missed] 空欄能放任何牌，搬順子、挖出被壓的牌都靠它。
    [bad-refresh] 把廢牌堆翻過來之前，先把裡面能走的牌都走掉。
   *[other] 比較兩個局面：哪些牌在上面，哪些牌還被壓著。
}

## Play within a review, and drills

retry = 重走
retry-began = 從第{ $number }步起隨意走牌，教練會跟著分析。你的戰績不受影響。
retry-to-beat = { $rules ->
   *[classic] 第一次已收：{ $reached }張
    [points] 第一次得分：{ $reached }
}
retry-won-before = 第一次：{ $moves }步獲勝
retry-won = 這次你贏了！
retry-won-again = 你又贏了！
retry-further = 比第一次更好
retry-level = 和第一次一樣
retry-shorter = 不如第一次
retry-before = { $unit ->
   *[home] 首次已收
    [points] 首次得分
    [moves] 首次步數
}
retry-now = { $unit ->
   *[home] 本次已收
    [points] 本次得分
    [moves] 本次步數
}
retry-stuck = 無路可走了。
retry-is-uncounted = 你的戰績不受影響。
back-to-review = 返回覆盤
restart-try = 從頭重走
drills = 練習題
drills-text = 在出過失誤的地方，找出更好的方案。沒做對的題，改天還會再出。
drills-due = 有{ $count }題該複習了。
drills-own = 有{ $count }題是新的，來自你的對局。
drills-simulated = 在你的對局有新題之前，先從電腦的對局中出題。
drills-none = 今天的題做完了。多玩幾局，還會有新題。
drill = 練習題
drill-own = 來自你的對局
drill-simulated = 來自電腦的對局
drill-start = 開始做題
drill-continue = 繼續做題
drill-began = 這裡出過失誤。把下次翻牌前想走的牌走完，再按「完成」。
drill-aim = 找出最佳方案，再按「完成」。
drill-found = 你找到了！
drill-near = 差一點
drill-missed = 還沒找到
drill-gain = { $rules ->
   *[classic] 這樣走勝算為{ $reached }%，原來的走法是{ $mistake }%。
    [points] 這樣走預期得分為{ $reached }，原來的走法是{ $mistake }。
}
drill-short = { $rules ->
   *[classic] 這樣走勝算為{ $reached }%，最佳方案是{ $best }%。
    [points] 這樣走預期得分為{ $reached }，最佳方案是{ $best }。
}
drill-put-off = 這樣沒有損失，但關鍵的選擇還沒做。
the-idea = 思路：{ $plan }

## Global rankings

rankings = 全球排行榜
rankings-invitation = 登入後即可與其他玩家比較最佳成績，未用輔助的對局會自動上傳。登入之前，任何資料都不會離開這台裝置。
rankings-server = 伺服器：{ $address }
rankings-loading = 正在載入排行榜…
rankings-empty = 還沒有人上榜。第一名等你來拿。
best-players = 頂尖玩家
your-place = 你的名次
not-ranked = { $board ->
    [points] 不用輔助完成一局計分模式，即可上榜。
    [daily] 不用輔助贏下今天的牌局，即可上榜。
   *[other] 不用輔助贏一局「{ $game }」，即可上榜。
}
results-waiting = 有{ $count }筆成績等待上傳，已妥善儲存在這台裝置上。
reload = 重試
sign-up = 註冊
sign-up-text = 所有人都能看到你取的名稱。不需要電子郵件地址。
sign-in = 登入
sign-in-text = 你在這台裝置上的最佳成績將上傳到排行榜。
signing-in = 正在登入…
sign-in-failed = 未能登入。{ $cause }
signed-in-as = 已登入：{ $name }
sign-out = 登出
sign-out-title = 要登出嗎？
sign-out-text = 再次登入需要名稱，以及密碼或救援碼。這台裝置上的對局會保留。
sign-out-unsent = 還有成績尚未上傳。
forgot-password = 忘記密碼
forgot-password-text = 請輸入你之前得到的救援碼，並設定新密碼。
recovery-code = 救援碼
recovery-code-label = 救援碼
recovery-code-text = 請抄下這個救援碼。忘記密碼時，可以用它設定新密碼。它只能用一次，也不會再次顯示。
recovery-code-share = 儲存副本
recovery-code-note = { $name } 的「四十大盜」救援碼：{ $code }
new-recovery-code = 新救援碼
new-recovery-code-text = 忘記密碼時，可以用它重新登入。之前的救援碼將會失效。
new-recovery-code-yes = 取得救援碼
no-recovery-code = 沒有收到救援碼
signed-out = 登入已失效
signed-out-text = 這次登入在排行榜伺服器上已失效。請重新登入以上傳成績。
name = 名稱
password = 密碼
name-length = 名稱應為{ 1 }到{ $most }個字元。
password-length = 密碼應為{ $least }到{ $most }個字元。
delete-account = 刪除帳號
delete-account-title = 要刪除帳號嗎？
delete-account-text = 你的名稱和所有上榜對局將從伺服器永久刪除。這台裝置上的對局會保留。
deleting-account = 正在刪除帳號…
account-deleted = 帳號已刪除
account-deleted-text = 你的帳號及其對局已從伺服器刪除。
account-not-deleted = 帳號未能刪除
server = 排行榜伺服器
server-none = 無。成績只留在這台裝置上
server-label = 網址
server-text = 留空則不使用伺服器。變更後會登出。
server-unreadable = 這不是伺服器網址。網址的格式像 https://rankings.example.org。
server-not-secure = 網址必須以 https:// 開頭，以免密碼外洩。
server-offline = 無法連線到排行榜伺服器。請檢查網路後重試。
server-strange = 收到的回應並非來自排行榜伺服器。請在「更多設定」中檢查網址。
server-failed = 伺服器未能完成操作（錯誤 { $status }）。請稍後重試。
privacy-policy = 隱私權政策
change-password = 變更密碼
change-password-text = 你的其他裝置將會登出。
current-password = 目前密碼
new-password = 新密碼
password-changed = 密碼已變更
password-changed-text = 密碼已變更，你的其他裝置已登出。
password-kept = 密碼未能變更。{ $cause }
best-players-note = 點選名稱即可隱藏或檢舉。
player-text = 隱藏這個名稱只對這台裝置生效。檢舉會同時隱藏它，並通知伺服器管理員。
play-their-deal = 玩對方的牌局
hide-name = 隱藏名稱
report-name = 檢舉名稱
hidden-name = 已隱藏的名稱
show-hidden-names = 顯示已隱藏的名稱
reported = 已檢舉
reported-text = 伺服器管理員會看到你的檢舉。
not-reported = 檢舉未能送出
not-reported-text = 名稱已隱藏，但檢舉未能送出。{ $cause }
dismiss = 知道了
unranked = 未上榜
unranked-text = 你在牌局 { $number } 的「{ $game }」成績未能上榜。{ $cause }
unranked-copy = 它的走法與伺服器上已有的一局相同。
unranked-unexplained = 伺服器沒有提供這個應用程式能辨識的原因。
refusal-credentials = 名稱或密碼有誤。
refusal-password = 目前密碼有誤。
refusal-recovery-code = 名稱或救援碼有誤。救援碼只能用一次。
refusal-name-taken = 這個名稱已有人使用，請換一個。
refusal-name-confusable = 這個名稱與已有的名稱太像，請換一個。
refusal-name-invisible = 名稱不能包含不可見字元或空白字元。
refusal-name-marks = 名稱中有字母帶了過多的附加符號，或有附加符號缺少字母。
refusal-no-such-name = 已經沒有人使用這個名稱了。
refusal-too-long = 長度超出了伺服器的限制。
refusal-game = 伺服器無法重現這一局。
refusal-guesses = 密碼錯誤次數過多。請等一分鐘再試。
refusal-rate = 伺服器收到的請求過多。請等一分鐘再試。
refusal-unavailable = 伺服器暫時無法回應。請稍後重試。
refusal-misunderstood = 伺服器無法理解請求。請在「更多設定」中檢查網址。

## The waste

waste-title = 廢牌堆
waste-is-spread = 廢牌堆現已攤開，方便你盤算。可在「更多設定」中重新疊起。
waste-browse = 查看廢牌堆
waste-browse-detail = 長按廢牌堆，或從選單開啟
waste-empty = 廢牌堆是空的。
waste-order = { $count ->
    [1] { $count }張牌
   *[other] { $count }張牌，從最上面一張排起
}
to-come = 還沒翻出的牌
to-come-note = 這些牌還在牌堆裡，實際順序與這裡不同。輕點一下牌堆即可翻一張。
to-come-suit = { $suit ->
    [0] 梅花
    [1] 黑桃
    [2] 紅心
   *[3] 方塊
}：{ $count }張
to-come-none = 沒有了。
line = 之前的局面
line-note = { $rules ->
   *[classic] 點一下即可回到那個局面。退幾步就算復原幾次，用「重做」可以再回來。
    [points] 點一下即可回到那個局面。退幾步就要花幾次復原的分數，離開收牌區的牌也會扣分。
}
line-start = 開局
line-pass = 廢牌堆翻了過來
line-draw = 翻出{ CARD($card) }
line-back = 後退{ $count }步
line-forward = 前進{ $count }步
line-price = 花費{ $price }分
bookmark = 第{ $number }步後的書籤
bookmark-here = 為這個局面加書籤
bookmarks-full = 每局最多保留{ $most }個書籤。要去掉一個，請先回到那個局面，再把書籤關掉。

## Files

recovered = 出了點問題，牌桌已重新擺好。你的對局完好無損。
save-failed = 對局未能儲存（{ $cause }）。走下一步時會再試。
file-trouble = 有{ $count }個存檔無法開啟
file-damaged = { $file } 已損毀。無法讀取的內容已另存為 { $copy }。
file-newer = { $file } 來自較新版本的應用程式，已保持原樣。請更新應用程式後再使用。在那之前，不會寫入任何內容。
file-unreadable = { $file } 無法讀取（{ $cause }），已保持原樣。應用程式重新啟動前，不會寫入任何內容。
export = 匯出
backup = 備份與換手機
backup-text = 每走一步，對局都會儲存在這支手機上。如果手機開啟了系統備份，對局也會一起備份。我們不保留副本。
new-phone = 換到新手機
new-phone-text = 在這裡按「匯出」，把檔案傳到新手機。接著在新手機上按「匯入」，選擇那個檔案。
export-detail = 把對局、歷史紀錄和設定存為一個檔案
exported = 已匯出
exported-text = 檔案已儲存。
export-failed = 無法寫入檔案
export-interrupted = 應用程式中途被關閉了。請重試。
import = 匯入
import-detail = 把檔案中的對局加入你的對局
import-title = 要匯入這個檔案嗎？
import-text = 檔案中的對局會加入你的對局，原有的一局也不會少。這個動作無法復原。
imported = 已匯入
imported-nothing = 檔案中的對局，這台裝置上都已經有了。
imported-finished = 已新增{ $count }場已結束的對局。
imported-unfinished = 已新增{ $count }場進行中的對局。不在牌桌上的，可在選單的「未完成的對局」中找到。
imported-damaged = 以下{ $count }項已損毀或無法重現，已另存為 { $copy }：
imported-other-part = 無法讀取的部分
import-failed = 沒有匯入任何內容
import-too-large = 檔案超過{ 1 } GB的上限。
import-not-an-export = 這不是《四十大盜》匯出的檔案。
import-damaged = 檔案已損毀或不完整。
import-newer = 檔案來自較新版本的應用程式。請先更新這個應用程式。

## Records

leaderboard = 最佳對局
leaderboard-empty = { $rules ->
   *[classic] 還沒有勝局。你最好的十局會列在這裡。
    [points] 還沒有對局。你最高的十個得分會列在這裡。
}
leaderboard-note = { $rules ->
   *[classic] 這台裝置上未用輔助的勝局。步數少的在前，相同時復原少的在前。
    [points] 這台裝置上未用輔助的對局。得分高的在前，相同時步數少的在前。
}點一下即可再玩該牌局。
with-help = 使用輔助
games = 局數
wins = 勝局
win-rate = 勝率
unaided-wins = 無輔助勝局
fewest-moves = 獲勝最少步數
average-moves = 獲勝平均步數
average-score = 平均得分
best-score = 最高得分
perfect-games = 完美局數
average-home = 平均收牌數
streak = 目前連勝
longest-streak = 最長連勝
time-played = 遊戲時間
best-time = 最短時間
average-time = 平均時間
more-figures = 更多統計
filter = 顯示
spreadsheet = 儲存為試算表
spreadsheet-detail = 把所有已結束的對局存為 CSV 檔案
recent = 最近對局
recent-spoken = 圖表，從最早的開始：{ $values }
recent-note = 最近{ $count }局的{ $rules ->
   *[classic] 收牌數
    [points] 得分
}。實心長條表示獲勝。
spread = { $rules ->
   *[classic] 收牌數分布
    [points] 得分分布
}
spread-spoken = { $rules ->
   *[classic] 已收{ $from }到{ $to }張
    [points] { $from }到{ $to }分
}：{ $count }局
spread-note = 全部{ $count }局中，各區間有多少局。
history = 歷史紀錄
favourite = 收藏牌局
favourites = 收藏的牌局
favourites-empty = 還沒有收藏。想留下牌桌上的牌局，請到選單開啟「收藏牌局」。
favourite-remove = 移除
attempts = 這個牌局的歷史紀錄
attempts-count = 這個牌局你玩過{ $games }次。
attempts-won = 最好的一次是{ $moves }步獲勝。
attempts-home = 最好的一次是{ 104 }張牌收了{ $home }張。
history-won = 獲勝
history-lost = 已收{ $home }/{ 104 }張
history-empty = 還沒有已結束的對局。
history-note = 點選一場對局，即可覆盤或再玩該牌局。
newer-games = 較新的對局
older-games = 較早的對局
reset = 重設
reset-statistics = 重設統計
reset-refused = 沒有清除任何內容
reset-refused-text = { $file } 來自較新版本的應用程式，或無法讀取，因此不能清除其中的對局。請更新或重新啟動應用程式後再試。
reset-title = 要清除所有統計嗎？
reset-text = 這將清除這台裝置上各種遊戲共{ $games }場已結束的對局，以及最佳對局、日曆和獎盃。這個動作無法復原。

## Settings

settings = 設定
more-settings = 更多設定
language = 語言
language-of-phone = 與手機相同
settings-style = 走牌方式
settings-theme = 主題
theme-baize = 綠絨
theme-lapis = 青金石
theme-dunes = 沙丘
automatic = 自動
light = 淺色
dark = 深色
settings-cards = 紙牌
four-colours = 四色牌
four-colours-detail = 梅花為綠色，方塊為藍色
english-ranks = 英文字母
english-ranks-detail = 牌面顯示A、J、Q、K
large-print = 大字牌面
large-print-detail = 點數更大，牌面更簡潔
settings-back = 牌背
back-keyhole = 鎖孔
back-jar = 油甕
back-lantern = 提燈
back-moon = 月亮
settings-speed = 移牌速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
settings-columns = 牌欄排法
settings-columns-note = 寬螢幕上一律排成一排。
two-rows = 兩排
ten-across = { $columns ->
    [10] 十欄一排
   *[other] 一排
}
rows-offer-title = 更大的牌
rows-offer = 排成兩排，牌的寬度加倍。可在「設定」中改回。
no-thanks = 不用了
try-it = 試試
settings-table = 牌桌
square-waste = 疊起廢牌堆
square-waste-detail = 和傳統玩法一樣，只露出最上面一張
mirror = 左右對調
mirror-detail = 牌堆和「復原」移到右側
stock-at-bottom = 牌堆放在底部
stock-at-bottom-detail = 緊鄰「復原」，就在拇指下
show-clock = 顯示計時
keep-awake = 螢幕保持開啟
settings-orientation = 螢幕方向
portrait = 直向
landscape = 橫向
settings-play = 操作
settings-play-note = 這些設定都不改變規則。應用程式替你走的每一步，照常計入步數。
glow = 顯示可放的位置
glow-detail = 拿起牌時，這些位置會亮起
mark-movable = 標出能走的牌
mark-movable-detail = 能收的牌，或能放到其他牌上的牌
one-tap = 點一下就走牌
one-tap-detail = 牌會移到最佳位置，拖曳可另選位置
auto-home = 自動收安全牌
auto-home-detail = 只收你不再需要的牌
runs = 移動順子
runs-detail = 借空欄逐張移動，每一步都計數
slow-double-tap = 放慢連點速度
slow-double-tap-detail = 兩次點擊之間可以間隔更久
ask-before-help = 使用輔助前詢問
ask-before-help-detail = 當輔助會讓勝局無法列入最佳對局時
tips = 小技巧
tips-detail = 在用得上時出現，每則只顯示一次
sounds = 音效
sounds-detail = 手機靜音時不發聲
haptics = 震動

## Puzzles

puzzles = 殘局
puzzles-all = 全部殘局
puzzles-text = 牌堆已翻完，所有牌都是明牌。一定有解，但只走顯而易見的幾步贏不了。
puzzles-note = 星星表示未用輔助解開，圓圈表示用了輔助解開。殘局不計入任何統計。
puzzles-solved = 已解開的殘局
puzzles-solved-of = 已解開{ $solved }/{ $count }
puzzles-all-solved = 所有殘局都解開了
puzzles-all-solved-text = 每一局都可以再玩。
level-beginner = 入門
level-tricky = 進階
level-tough = 高手
level-expert = 大師
puzzle-numbered = 殘局 { $number }
puzzle-play = 玩這個殘局
puzzle-continue = 繼續這個殘局
puzzle-next = 下一個殘局
puzzle-restart = 重玩殘局
puzzle-is-solved = 殘局 { $number }，已解開
puzzle-is-solved-with-help = 殘局 { $number }，使用輔助解開
puzzle-is-begun = 殘局 { $number }，已開始
puzzle-is-unsolved = 殘局 { $number }，未解開
puzzle-began = 殘局 { $number }。把所有牌收齊。
puzzle-aim = 把所有牌收齊。可隨意復原。
puzzle-stuck = 贏法在另一條路上。復原或重玩吧。
puzzle-won = 解開了！
puzzle-won-text = 這一局你得到了一顆星。
puzzle-won-helped = 你用了輔助，所以得到的是圓圈。自己再解開一次，就能得到星星。
puzzle-idea = { $moves ->
    [0] 一開始的思路：{ $plan }
    [1] 解法第一步之後的思路：{ $plan }
   *[other] 解法第{ $moves }步之後的思路：{ $plan }
}

## Progress

filter-all = 全部牌局
filter-random = 隨機
filter-daily = 每日
period-ever = 全部
period-year = 一年
period-month = { 30 }天
period-week = { 7 }天
trend-better = 你在進步
trend-level = 尚無明顯變化
trend-worse = 成績有所下滑
trend-too-few = 局數太少，還看不出來
trend-too-few-text = 需要{ $needed }局才能看出趨勢，目前有{ $played }局。
trend-cards = 你最近{ $count }局平均收牌{ $later }張，再往前{ $count }局為{ $earlier }張。
trend-scores = 你最近{ $count }局平均得{ $later }分，再往前{ $count }局為{ $earlier }分。
trend-of-random = 以隨機牌局為準，不含重玩。
trend-of-daily = 以每日牌局為準，不含重玩。
trend-of-easy = 以簡單牌局為準，不含重玩。
trend-of-medium = 以中等牌局為準，不含重玩。
trend-of-hard = 以困難牌局為準，不含重玩。
trend-of-winnable = 以「有解」牌局為準，不含重玩。
trend-of-chosen = 以自選牌局為準，不含重玩。
habits-play-title = 你的表現
habits-play = 最近玩過的一週為{ $play }分（滿分{ 100 }）。
habits-play-note = 你每結束一局，教練都會覆盤，它自己的表現是{ 100 }分。這不算輔助。每根長條代表你玩過的一週。
weakness-title = 代價最大的失誤
weakness-unknown = 還沒有哪種失誤特別突出。
weakness-times = 最近{ $games }局中，有{ $times }局因此吃了虧。
weakness-halves = 最近{ $half }局中有{ $later }局，再往前{ $half }局中有{ $earlier }局。
weakness-rarer = 這種失誤越來越少了。
weakness-level = 還看不出明顯變化。
weakness-commoner = 這種失誤變多了。
milestones = 里程碑
milestone-reached = { $milestone }：已達成
milestone-ahead = { $milestone }：未達成
milestone-first-win = 首次獲勝
milestone-no-undo = 不用復原就獲勝
milestone-medium = 贏下中等或困難牌局
milestone-hard = 贏下困難牌局
milestone-random = 贏下隨機牌局
milestone-par = 在標準步數內獲勝
milestone-week = 連勝七天
milestone-perfect = 計分模式完美一局

level-medium-title = 要試試中等牌局嗎？
level-medium-text = 你已贏下至少{ $wins }個簡單牌局。中等牌局同樣都有解，但更容不得失誤。
level-stay-easy = 保持簡單
level-try-medium = 試試中等
level-hard-title = 要試試困難牌局嗎？
level-hard-text = 你已贏下至少{ $wins }個中等牌局。困難牌局同樣都有解，但多半需要復原。
level-stay-medium = 保持中等
level-try-hard = 試試困難

## The welcome

welcome = 歡迎
welcome-question = 你喜歡怎麼走牌？
show-me = 帶我看看
next = 繼續
style-one-tap = 點一下
style-one-tap-text = 牌會自己找位置
style-two-taps = 先選再放
style-two-taps-text = 放在哪裡由你選

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = 快速教學
lesson-detail = 十步學會如何贏下《四十大盜》
lesson-offer-title = 第一次玩？
lesson-offer = 十步就能學會。
lesson-home-title = { 1 }/{ 5 }：收牌
lesson-home = { $style ->
    [one-tap] 點一下紅心A，把它移到收牌區。從A到K收齊八疊就贏了。
   *[two-taps] 點一下紅心A，再點標出的位置。從A到K收齊八疊就贏了。
}
lesson-build-title = { 2 }/{ 5 }：從大到小接牌
lesson-build = { $style ->
    [one-tap] 點一下黑桃{ 7 }，它會接到{ 8 }上。每欄依同一花色從大到小接牌。
   *[two-taps] 先點黑桃{ 7 }，再點{ 8 }。每欄依同一花色從大到小接牌。
}
lesson-empty-title = { 3 }/{ 5 }：清空一欄
lesson-dig = 把紅心{ 2 }移到收牌區。空欄是取勝的關鍵，這一欄就快空了。
lesson-empty = 再把黑桃{ 6 }移到{ 7 }上，這一欄就空了。
lesson-run-title = { 4 }/{ 5 }：搬動順子
lesson-park = 把方塊{ 8 }暫放到空欄。它所在的順子壓著一張A，而一次只能移一張牌。
lesson-carry = 現在方塊{ 9 }能走了，把它移到{ 10 }上。
lesson-rejoin = 把方塊{ 8 }移回{ 9 }上。
lesson-reward = 把梅花A移到收牌區。順子搬好了，那一欄又空了出來。
lesson-look-title = { 5 }/{ 5 }：先看再翻
lesson-draw = 點一下牌堆翻牌。只在像現在這樣沒有好的走法時才翻。牌堆只能翻一輪。
lesson-look = 把梅花{ 4 }放到{ 5 }上。每次翻牌都會壓住前一張，所以一定要先看。
lesson-look-first = 先看看！翻牌會壓住{ CARD($card) }。
lesson-done-title = 這就是取勝之道
lesson-done = 盡早清空一欄，留著它搬順子，翻牌之前先看看。較長的順子會從中間摺起，長按即可看到每張牌。
lesson-other-move = 現在先試試標出的那一張。

## Tips

tip-first = 可在「更多設定」中關閉小技巧。
tip-finish = 小技巧：現在所有牌都能收了。按「全收」即可替你收完。
tip-run = 小技巧：從{ CARD($card) }起的順子能接到另一欄。借空欄逐張搬過去吧。
tip-run-dragged = 小技巧：從{ CARD($card) }起的順子能接到另一欄。拖曳這張牌，就會替你搬好。
tip-empty-column = 小技巧：空欄能放任何牌。想好怎麼再次清空，再佔用它。
tip-last-card = 小技巧：{ CARD($card) }能走，走了那一欄就空了。
tip-twins = 小技巧：兩張{ CARD($card) }都能走。選能露出更多牌的那張。
tip-look-first = 小技巧：{ CARD($card) }現在就能走，再翻牌會壓住它。
tip-stock-is-out = 小技巧：牌堆不能再翻一輪。從最上面開始消化廢牌堆吧。可隨意復原。
tip-second-pass = 小技巧：點一下空牌堆，即可翻第二輪。先把能走的牌都走掉：沒有第三輪。
tip-hold = 小技巧：長按任何一張牌，可查看它的相同牌在哪、它能放到哪張牌上。
tip-one-tap = 只要點一下，牌就會自己找位置。

## Pages to read

learn = 玩法
illustration-column = { $count ->
    [0] 一個空欄。
    [1] { CARD($cards) }。
   *[other] 一欄牌，從壓在最底下的開始：{ CARD($cards) }。
}

topic-playing = 規則
playing-aim-heading = 目標
playing-aim = 把整整兩副牌收到八個收牌區。每個收牌區從任何一張A開始，依同一花色逐張遞增，直到K。
playing-columns-heading = 牌欄
playing-columns =
    開局時有{ $columns }欄牌，每欄{ $rows }張，正面朝上。每欄最後一張牌可以放到同花色、點數大{ 1 }的牌上，例如紅心{ 6 }只能放在紅心{ 7 }上，別的牌都不行。空欄能放任何牌。

    { $moving ->
        [runs] 依這種順序排好的牌叫順子。整個順子或它的下面一段，都可以一起移動。
       *[cards] 牌總是一次移一張，即使已經排成順子也一樣。
    }較長的順子會從中間摺起，長按即可看到每張牌。
playing-stock-heading = 牌堆和廢牌堆
playing-stock = 其餘{ $stock }張牌在牌堆裡。點一下牌堆，就會翻一張到廢牌堆。廢牌堆最上面的牌可以移到某一欄或收牌區，移走後，下面那張就能用了。其餘廢牌從新到舊攤開，所以排在最前的就是下一張能用的牌。{ $passes ->
    [0] 牌堆翻完後，可以花費分數再翻一輪。
    [2] 牌堆翻完後，點一下即可依原順序翻第二輪。沒有第三輪。
   *[other] 牌堆只能翻一輪。
}
playing-touch-heading = 移動紙牌
playing-touch =
    { $style ->
        [one-tap] 在牌上點一下，它就會移到最佳位置。拖曳可另選位置。
       *[two-taps] 先點一張牌把它拿起，再點要放的位置。再點一次這張牌即可放下。也可以直接拖曳。在牌上點兩下即可收牌。
    }

    長按任何一張牌可放大查看，它的相同牌會標上 =，能接住它的牌標上 ↑，能接在它上面的牌標上 ↓。長按牌堆可查看還沒翻出的牌，長按「復原」可查看之前的局面和書籤。

    按「提示」會顯示一個方案，之後每點一下就照著走一個步驟。只剩收牌可走時，按「全收」即可替你收完。
playing-keys-heading = 使用鍵盤
playing-keys = 數字鍵1到9和0，再加上A和B，依序對應各欄，W對應廢牌堆。D或空白鍵翻牌。F或Enter鍵把拿著的牌移到收牌區，沒拿牌時則收廢牌堆最上面的牌。U復原，R重做，H提示，N發新牌局，M開啟選單，Esc返回。

topic-scoring = 計步與得分
scoring-moves-heading = 怎麼算一步
scoring-moves = 每次翻牌、移牌和重翻都算一步，復原後也照樣計數。復原次數另外計算。這個遊戲至少需要{ $fewest }步才能獲勝。
scoring-classic-heading = { $game }
scoring-classic = 收了的牌不能取回。可隨意復原和重做。勝局依步數從少到多排名，相同時復原少的在前。
scoring-points-heading = 計分
scoring-points = 收牌區的牌依點數得分，從A的{ 1 }分到K的{ 13 }分。全部收齊共{ 728 }分，以{ 728 }分獲勝就是完美的一局。無論輸贏，每局都計入，所以要追求的是平均得分。
scoring-fees-heading = 計分模式的花費
scoring-fees =
    第一次復原花費{ 1 }分，第二次{ 2 }分，依此類推。你可以把收牌區的牌取回到某一欄，但它留在欄中時不計分。

    牌堆翻完後，可以花費分數重翻，把廢牌堆翻轉過來再翻一輪。花費是你的得分與{ 728 }分之差的四分之一，無條件進位：有{ 200 }分時要花{ 132 }分。得分不能低於零，所以分數夠用才能重翻。
scoring-records-heading = 對局何時計入
scoring-records = 還沒動過的牌局可以直接放棄，不留任何紀錄。從走第一步起，對局就會計入。每局只記錄一次：在你獲勝、結束本局或離開去換一局時。

topic-strategy = 策略
strategy-study-heading = 先觀察布局
strategy-study = 多看不吃虧。像左邊那樣小牌被大牌壓著，就得挖很久。像右邊那樣A和{ 2 }靠近欄尾，開局就有望很順。動手之前，先選出最容易清空的一欄。
strategy-empty-heading = 珍惜空欄
strategy-empty = { $moving ->
    [runs] 空欄能放下整個順子，從而挖出它壓著的牌。
   *[cards] 搬動順子、挖出被壓的牌，只能靠空欄。
}盡早清出一欄。想好怎麼再次清空，或者有一張能接出長順子的牌時，再佔用它。
strategy-table-heading = 先走牌桌上的牌，再翻牌
strategy-table = 每翻一張，廢牌就多壓一層。翻牌之前，先確認牌桌上已沒有有用的走法，即將被壓住的那張牌也沒有好去處。
strategy-hold-heading = 該留的牌先別收
strategy-hold = 收了的牌不能再接牌。如果黑桃{ 6 }能收，但另一張{ 5 }還需要落腳處，就把{ 6 }留在原處。等兩張{ 5 }都收了，就可以放心收它。
strategy-twins-heading = 兩張相同牌，選哪張
strategy-twins = 每張牌都有一張相同牌。兩張都能走同一步時，走能露出更多牌的那張。圖中左邊的{ 9 }能挖出一張{ 2 }和一張A，右邊的{ 9 }只能挖出一張Q。

topic-questions = 常見問題
question-winnable-heading = 每個牌局都能贏嗎？
question-winnable = 不能。有些牌局打得再好也贏不了，還有更多要靠翻牌的運氣。「簡單」「中等」「困難」「有解」和每日牌局都一定能贏。
question-run-heading = 為什麼不能移動整個順子？
question-run = 依照規則，一次只能移一張牌。有空欄暫放，就能把順子逐張搬過去：一個空欄能搬兩張，兩個能搬四張。{ $runs ->
    [on] 拖曳順子的第一張牌，應用程式就會替你完成這些步驟。
   *[off] 在「更多設定」中開啟「移動順子」，應用程式就會替你完成這些步驟。
}
question-random-heading = 發牌公平嗎？
question-random = 牌局在你動手之前就由編號確定，過程中不會有任何改變。編號與 PySolFC 一致，所以你可以和它的玩家比較成績。
question-help-heading = 用了輔助獲勝還算數嗎？
question-help = 算數：統計、連勝和日曆都會計入。輔助只有一個代價：這場對局，以及同一牌局此後的對局，都不列入「最佳對局」和排行榜。「提示」「退回」「覆盤」和來自你自己對局的練習題是輔助，「復原」、書籤和「全收」不算。
question-coach-heading = 教練是誰？
question-coach = 它是一個和你條件相同的程式：知道牌堆裡還剩哪些牌，但不知道順序，而且從不復原。經典模式的隨機牌局，它大約每十局贏三局。提示、覆盤和練習題都來自教練。解牌程式是另一個程式，能看到牌堆。它會告訴你還能不能贏，並在提示會錯失已知贏法時出手。
question-saved-heading = 關閉應用程式會遺失對局嗎？
question-saved = 不會。每走一步都會立即儲存。要換手機，請看「設定」中的「備份與換手機」。

topic-story = 遊戲的故事
story-origin-heading = 四十張牌，四十大盜
story-origin = 這種用兩副牌的接龍源自十九世紀的歐洲。開局有四十張明牌，於是借用了阿里巴巴故事中那夥強盜的名字。
story-names-heading = 別名
story-names = 你也許見過它的其他名字：拿破崙在聖赫勒拿、大四十、Le Cadran 或羅斯福在聖胡安。
story-napoleon-heading = 拿破崙玩過嗎？
story-napoleon = 相傳他流放聖赫勒拿島時，靠這個遊戲打發時間。這只是傳說：沒有可靠證據顯示他玩過。

about = 關於
about-text = 四十大盜 { $version }。自由軟體，採用 MIT 或 Apache 2.0 授權。
about-translations = 譯文由語言模型完成，未經母語人士校對。
contact = 聯絡我們
privacy = 隱私權
privacy-text = 沒有廣告，也沒有追蹤。除非你登入全球排行榜，否則任何資料都不會離開你的裝置。登入後，伺服器會收到你的名稱、密碼和未用輔助的對局，刪除帳號即可將它們刪除。
licences = 授權條款

## The phone's own screens

local-network = 你選擇的排行榜伺服器位於你的區域網路中。
