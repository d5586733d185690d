### Japanese. A language model made this translation.
### Glossary: stock 山札, waste 捨て札, foundation 組札, column 列, run 連続札, deal ディール, draw めくる, home 組札に上げる, twin 同じカード,
### refresh 再配布, move 手, par パー, coach コーチ, solver ソルバー, review 振り返り, help アシスト, best games ベスト記録, records 成績, rankings ランキング.
### Drill ドリル, plan 作戦, step ステップ, bookmark しおり, variation 試した手順.
### A plan’s steps end in a verb’s stem, which takes either 、 or the ます that the plan adds.

## Common

app-name = 40人の盗賊
game-name = { $rules ->
   *[classic] クラシック
    [points] ポイント
    [napoleons-square] ナポレオンズスクエア
    [josephine] ジョセフィーヌ
    [forty-and-eight] フォーティーアンドエイト
    [limited] リミテッド
}
ok = OK
cancel = キャンセル
close = 閉じる
back = 戻る
done = 完了
play = プレイ
save = 保存
stop = 中止
delete = 削除
today = 今日
skip = スキップ
off = オフ
none-yet = まだなし
list-gap = 、
detail-gap = {" "}·{" "}
percent = { $value }%
deal-numbered = ディール { $number }
deal-custom = カスタムディール
count-moves = { $count }手
count-undos = { $count ->
    [0] 「戻す」なし
   *[other] 「戻す」{ $count }回
}
count-points = { $count }点
places-gap = 。もう{ 1 }枚は

## Cards and piles

card = { $suit ->
    [0] クラブ
    [1] スペード
    [2] ハート
   *[3] ダイヤ
}の{ $rank ->
    [1] エース
    [11] ジャック
    [12] クイーン
    [13] キング
   *[other] { $rank }
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] 山札、なし
   *[other] 山札、残り{ $count }枚
}
pile-refresh = 山札、なし。再配布には{ $price }点かかります
pile-second-pass = 山札、なし。捨て札を山札に戻して{ 2 }周目へ
pile-waste = { $count ->
    [0] 捨て札、なし
    [1] 捨て札、{ CARD($top) }
   *[other] 捨て札、{ CARD($top) }、全{ $count }枚
}
pile-foundation = { $count ->
    [0] 組札{ $number }、空き、{ $suit ->
        [0] クラブ
        [1] スペード
        [2] ハート
       *[3] ダイヤ
    }用の{ 2 }か所のひとつ
   *[other] 組札{ $number }、{ CARD($top) }
}
pile-column = { $count ->
    [0] { $number }列目、空き
    [1] { $number }列目、{ CARD($top) }のみ
   *[other] { $number }列目、{ CARD($top) }。その下は{ CARD($under) }
}
pile-waste-spread = 捨て札、{ CARD($top) }、全{ $count }枚。その下は{ CARD($under) }
pile-held = { $pile }。選択中
pile-marked = { $pile }。動かすカードの印あり
pile-aimed = { $pile }。移動先の印あり
find-related = 同じカードと前後のカードを探す
find-related-next = その下のカードについて探す
related-card = { CARD($card) }。
related-twin = 同じカード：{ $places }。
related-parents = 重ねる先の{ CARD($card) }：{ $places }。
related-children = 上に置ける{ CARD($card) }：{ $places }。
where-column = { $under ->
    [0] { $number }列目の一番手前
   *[other] { $number }列目、上に{ $under }枚
}
where-waste = { $under ->
    [0] 捨て札の一番上
   *[other] 捨て札の中、上に{ $under }枚
}
related-key = {"="} 同じカード    ↑ { 1 }つ上    ↓ { 1 }つ下
where-home = { $twins ->
   *[single] 組札
    [both] { 2 }枚とも組札
}
where-stock = { $twins ->
   *[single] 山札の中
    [both] { 2 }枚とも山札の中
}
where-unseen = { $twins ->
   *[single] 山札か捨て札の中
    [both] { 2 }枚とも山札か捨て札の中
}
move-home = 組札に上げる
move-onto = { $moves ->
    [1] { $number }列目の{ CARD($onto) }の上へ移動
   *[other] { $number }列目の{ CARD($onto) }の上へ、連続札をまとめて{ $moves }手で移動
}
move-run-onto = { $number }列目の{ CARD($onto) }の上へ、連続札をまとめて移動
move-to-empty = 空いている{ $number }列目へ移動
carry-to-empty = { $moves ->
    [1] 空いている{ $number }列目へ、{ CARD($card) }からの連続札を移動
   *[other] 空いている{ $number }列目へ、{ CARD($card) }からの連続札を{ $moves }手で移動
}

## The table

menu = メニュー
this-game = このゲーム
new-game = 新しいゲーム
other-games = ほかのゲーム
practice = 練習
practice-detail = ドリルとパズル
records = 成績
records-detail = クリア数とベスト記録
daily-deals = デイリーディール
daily-deals-detail = カレンダーとトロフィー
learn-detail = ルールとレッスン
settings-detail = カード・音・言語
undo = 戻す
undo-caption = 戻す −{ $price }
undo-priced = 戻す、{ $price }点かかります
redo = 進める
refresh = 再配布
refresh-caption = 再配布 −{ $price }
price-caption = −{ $price }
refresh-priced = 再配布、{ $price }点かかります
finish = 仕上げ
new = 新規
new-deal = 新しいディール
restart = 最初から
restart-deal = 最初からやり直す
moves = 手数
score = スコア
home = 組札
time = 時間
figure-inline = { $caption } { $value }
figure-spoken = { $caption }：{ $value }
title-helped = { $name }・アシストあり
title-par = パー { $par }
title-pass = { $pass }/{ $passes }周目
best-classic = ベスト：{ $result }
best-points = ベスト：{ $result } · 平均：{ $average }（{ $games }ゲーム）
best-none = ベスト：まだなし

## What has just happened, for a screen reader

did-pick-up = { CARD($card) }を選びました。
did-put-down = 選択を解除しました。
did-draw = { CARD($card) }をめくりました。残り{ $left }枚。
did-move = { $to ->
    [foundation] { CARD($card) }を組札へ。
   *[column] { CARD($card) }を{ $number }列目へ。
}
did-run = { $count ->
    [1] { CARD($cards) }を{ $number }列目へ。
   *[other] { CARD($cards) }を{ $number }列目へ、{ $count }手で移動。
}
did-moves = { $count }手進めました。
did-refresh = 捨て札を山札に戻しました。山札は{ $left }枚。
did-undo = { $count }手戻しました。

## Refusals

refuse-won = クリア済みです。新しいディールを始めましょう。
refuse-ended = 終了したゲームです。新しいディールを始めましょう。
refuse-stock-empty = 山札はもうありません。次の周もありません。
refuse-no-card = そこには取れるカードがありません。
refuse-no-move = { CARD($card) }は動かせる場所がありません。
refuse-column = { CARD($card) }は{ CARD($onto) }に置けません。置けるのは{ CARD($parent) }の上です。
refuse-king = { CARD($card) }は{ CARD($onto) }に置けません。キングには空き列が必要です。
refuse-foundation = { CARD($card) }はまだ上げられません。一番上が{ CARD($below) }の組札が必要です。
refuse-between-foundations = すでに組札にあります。別の組札には移せません。
refuse-take-back = このゲームでは、組札のカードは下ろせません。
refuse-onto-waste = 山札や捨て札にカードは置けません。
refuse-stock-not-empty = 山札がなくなったら、再配布で捨て札を山札に戻し、もう{ 1 }周できます。点がかかります。
refuse-waste-empty = 山札も捨て札もありません。
refuse-nothing-to-undo = 戻せる手がありません。
refuse-nothing-to-redo = 進められる手がありません。
refuse-refresh-final = 再配布は元に戻せません。
refuse-price = { $price }点必要ですが、持ち点は{ $score }点です。
refuse-undo-price = { $price }点必要です。戻すのに{ $fee }点、残りは組札から下りるカードの分です。持ち点は{ $score }点です。
refuse-too-long = このゲームは操作の上限（{ $limit }回）に達しました。
refuse-watching = 解答を表示中です。閉じると自分のゲームに戻ります。
refuse-other = ルール上、それはできません。
refuse-run = 連続札でも、動かせるのは{ 1 }枚ずつです。
refuse-no-room = { $target ->
    [empty] { $cards }枚動かすには、移動先のほかに空き列が{ $needed }列必要です。今使えるのは{ $spare }列です。
   *[taken] { $cards }枚動かすには、空き列が{ $needed }列必要です。今は{ $spare }列です。
}

## Endings

standing-classic = { $moves }手で、組札は{ 104 }枚中{ $home }枚。
standing-points = { $score }点。{ $moves }手で、組札は{ 104 }枚中{ $home }枚。
won-title = クリア！
won-announcement = すべてのカードが組札に上がりました。{ $moves }手でクリアです！
perfect-title = パーフェクト！
won-points-title = { $score }点でクリア！
won-text = すべてのカードが上がりました。
result-place = { $place ->
    [1] ベスト記録の{ 1 }位です。
   *[other] ベスト記録の{ $place }位です。
}
result-fewest-moves = これまでで最少の手数です！
result-best-score = これまでで最高のスコアです！
result-fastest = これまでで最速のクリアです！
result-streak = { $wins }回連続クリア！
result-first-win = 初クリアです！
result-par = パーは、コンピューターがクリアにかかった手数です。
result-milestone = 実績「{ $milestone }」を達成しました。
par = パー
ended-title = ゲーム終了
stuck-title = 手詰まりです
stuck-way-back = 「巻き戻す」で、まだクリアできる局面を探します。
needs-refresh-title = この周はここまでです
refresh-offer = { $price }点で再配布すると、捨て札が山札に戻ります。
end-game = ゲームを終了
end-title = このゲームを終了しますか？
end-text = 今の状態で記録されます：{ $standing }
leave = 終了
leave-and-restart = 終了して最初から
leave-title = 終了して別のディールに移りますか？
restart-title = 最初からやり直しますか？
leave-text = 「{ $game }」のゲームはここで終了します：{ $standing }
refresh-title = { $price }点でもう{ 1 }周しますか？
refresh-needless = その必要はありません。「仕上げ」でクリアできます。
refresh-text = 捨て札が同じ順番で山札に戻ります。{ $price }点かかり、残りは{ $left }点になります。元には戻せません。

## Choosing and sharing deals

deal-by-number = 番号で選ぶ
number-label = ディール番号
number-text = 番号が同じなら、誰でも同じ配置になります。リンクや、リンクを含むメッセージ全体も貼り付けられます。
number-empty = ディール番号を入力してください。
number-not-a-digit = ディール番号は数字のみです。「{ $sign }」は使えません。
number-separator = ディール番号は整数です。この「{ $sign }」は桁区切りになっていません。
number-other = ディール番号ではありません。
number-zero = ディール番号は{ 1 }から始まります。
number-too-long = ディール番号は{ 20 }桁までです。
bad-deal = このディールは開けません
bad-record = 記録が壊れています。
link-refused = このリンクは開けません。{ $cause }
link-unknown = ディールが指定されていません。ディールのリンクは fortythieves://deal/123 のような形です。
paste-two-deals = { $one }と{ $other }の{ 2 }つのディールが含まれています。{ 1 }つだけにしてください。
paste-two-games = 「{ $one }」と「{ $other }」の{ 2 }つのゲームが含まれています。{ 1 }つだけにしてください。
paste-other-shuffle = PySolFCのゲーム ms{ $number } は、ディール { $number } とは配置が違います。同じになるのは{ 32000 }未満の番号だけです。
paste-too-long = テキストが長すぎて、ディールを探せません。
paste-other-game = 別のソリティアのディールです。同じ番号でも、ここでは違う配置になります。
paste-card-count = ディールは{ 104 }枚ですが、これは{ $count }枚です。
paste-not-two-packs = どのカードも{ 2 }枚ずつのはずですが、{ CARD($card) }が{ $count }枚です。
paste-not-a-card = カードとして読めない語があります。AS や TD のように、数字とマークの順で書いてください。
link-rules = このアプリにないゲームのルールが指定されています。
link-date = 存在しない日付です。日付のリンクは fortythieves://daily/2027-02-20 のような形です。
share-deal = ディールを共有
share-text = { $rules ->
    [classic] 「40人の盗賊」のディール { $number } に、クラシックルールで挑戦してみよう： { $link }
    [points] 「40人の盗賊」のディール { $number } に、ポイントルールで挑戦してみよう： { $link }
   *[other] 「{ $game }」のディール { $number } に挑戦してみよう： { $link }
}
game-summary = { $rules ->
   *[classic] 山札{ 1 }周の「40人の盗賊」。
    [points] 得点を競う「40人の盗賊」。「戻す」は減点。
    [napoleons-square] { 12 }列。連続札をまとめて動かせます。
    [josephine] 連続札をまとめて動かせます。
    [forty-and-eight] { 8 }列。山札は{ 2 }周。
    [limited] 短い列が{ 12 }列。
}
game-hardness = { $rules ->
   *[classic] かんたん～とてもむずかしい。
    [points] かんたん～とてもむずかしい。
    [napoleons-square] かんたん。
    [josephine] ややむずかしい。
    [forty-and-eight] むずかしい。
    [limited] むずかしい。
}

kind-any = ランダム
kind-any-detail = ランダムに配ります。どれも手ごわく、クリアできないものもあります。
kind-shuffled-detail = ランダムに配ります。クリアできないこともあります。
kind-winnable = クリア可能
kind-winnable-detail = コンピューターがクリア済み。あなたにもできます。
kind-easy = かんたん
kind-easy-detail = クリア可能。少しのミスなら大丈夫。
kind-medium = ふつう
kind-medium-detail = 慎重に進めればクリア可能。
kind-hard = むずかしい
kind-hard-detail = クリア可能。手を戻すか、やり直すつもりで。

## The daily deal

daily-deal = デイリーディール
todays-deal = 今日のディール
daily-invitation = 毎日新しい配札。慎重に進めればクリアできます。
daily-tomorrow = クリア！次のディールはまた明日。
daily-play = 今日のディールをプレイ
daily-play-past = このディールをプレイ
daily-again = もう一度プレイ
daily-continue = 続ける
daily-text = 全員共通の、クリア可能なディールです。パーは{ $par }手。
daily-ahead = その日はまだ来ていません。当日になると、ここにディールが出ます。
daily-late-note = 当日を過ぎてから始めたディールは、カレンダーには残りますが、連続記録には入りません。
earlier-month = 前の月
later-month = 次の月
calendar-note = 日付をタップするとプレイできます。金色は、当日に始めてクリアした日です。
day-result = { $date }：{ $result }
day-today = { $date }：今日、未クリア
day-unplayed = { $date }：未プレイ
day-begun = プレイ中です。
day-won = { $moves }手でクリア。
day-at-par = { $moves }手でクリア。パーちょうどです。
day-over-par = { $moves }手でクリア。パーより{ $over }手多くかかりました。
day-under-par = { $moves }手でクリア。パーを{ $under }手下回りました。
day-unaided = アシストは使いませんでした。
day-late = 後日のプレイです。
day-tried = 未クリア：組札は{ 104 }枚中{ $home }枚。
day-star = カレンダーに星がつきました。
streak-days = { $days ->
    [1] 連続{ $days }日目。
   *[other] { $days }日連続！
}
trophies = トロフィー
trophies-note = ひと月すべての日をクリアすると、トロフィーがもらえます。逃した日はあとからでも大丈夫です。
trophy-won = { $month }のトロフィーを獲得！
trophy-so-far = { $days }日中{ $won }日
reminder = 毎日のお知らせ
remind-me = お知らせを受け取る
reminder-note = { 1 }日に{ 1 }回です。その日のディールをクリア済みなら届きません。
reminder-time = 時刻
hour-earlier = { 1 }時間早く
hour-later = { 1 }時間遅く
reminder-text = 今日のディールが届いています。
reminder-blocked = このスマートフォンで「40人の盗賊」の通知が許可されていないため、お知らせはオフです。本体の設定で許可できます。
key-won = クリア
key-unaided = アシストなしクリア
key-begun = プレイ中
key-tried = 未クリア
share-result = 結果を共有
share-day = 「40人の盗賊」{ $date }のデイリーディール
daily-streak = 連続日数
daily-days-won = クリア日数
my-game = ゲームへ
leave-daily = 自分のゲームへ戻る
unfinished = 途中のゲーム

## The solver

hint = ヒント
hint-play = 動かす
hint-again = ヒント：動かす
hint-chance = { $caption }：{ $value }。
review = 振り返り
watch-solution = 解答を見る
help-title = アシストを使う？
help-cost = アシストありでもクリアに数えますが、ベスト記録には入りません。
help-accept = 使う
thinking-title = クリアの手順を探しています…
reviewing-title = ゲームを振り返っています…
reviewing-text = コーチが見るのは、あなたに見えていたものだけです。
thinking-text = 数秒かかることがあります。
plan = { $steps }ます。これで、{ $goal }。
plan-plain = { $steps }ます。
plan-saves = { $steps }ます。これで、次をめくっても埋もれません。
plan-longer = { $steps }ます。さらに{ $count }ステップ進めると、{ $goal }。
plan-skipping = { $steps }ます。さらに{ $count }ステップ進めてから、{ $last }ます。
steps-gap = 、
step-home = { CARD($card) }を組札に上げ
step-home-suit = { $suit ->
    [0] クラブ
    [1] スペード
    [2] ハート
   *[3] ダイヤ
}{ $count }枚を組札に上げ
step-home-cards = カード{ $count }枚を組札に上げ
step-build = { CARD($card) }を{ CARD($onto) }に重ね
step-build-run = { CARD($card) }からの連続札を{ CARD($onto) }に重ね
step-park = { CARD($card) }をいったん空き列に置き
step-park-run = { CARD($card) }からの連続札をいったん空き列に置き
step-back = { CARD($card) }を組札から{ CARD($onto) }の上に下ろし
step-back-park = { CARD($card) }を組札から空き列に下ろし
step-draw = 山札を{ $count }枚めくり
step-refresh = { $rules ->
   *[classic] 捨て札を山札に戻し
    [points] 点を払って再配布し
}
goal-wins = クリアです
goal-empties = 列が{ 1 }つ空きます
goal-empties-again = 列がまた空きます
goal-frees = { CARD($card) }が使えるようになります
goal-home = { CARD($card) }を組札に上げられます
goal-nears = { CARD($card) }を上げるのに邪魔なカードは、あと{ $count }枚だけになります
goal-covered = { CARD($card) }の上のカードは、あと{ $count }枚だけになります
goal-run = { $suit ->
    [0] クラブ
    [1] スペード
    [2] ハート
   *[3] ダイヤ
}{ $count }枚の連続札ができます
goal-turns-up = { CARD($card) }が出てきます
role-home = このカードは組札に上げられます。
role-goes-on = このカードは{ CARD($other) }に重ねられます。
role-follows = このカードは{ CARD($other) }の次に組札に上がります。
role-takes = このカードの上には{ CARD($other) }を置けます。
landmark-waste = （捨て札にあるほう）
landmark-alone = （列に{ 1 }枚だけのほう）
landmark-on = （{ CARD($card) }の上にあるほう）
landmark-under = （{ CARD($card) }の下にあるほう）
landmark-with = （{ CARD($card) }と同じ列のほう）
purpose-rearrange = この先のカードに備えて連続札を整えます。
purpose-hold = { CARD($card) }はまだ残します。{ CARD($other) }を重ねる先になります。
purpose-hold-twin = { CARD($card) }はまだ残します。もう1枚の同じカードが先にその場所を使うかもしれません。
purpose-draw = コーチが見る限り、これより良い手はありません。
purpose-refresh = コーチなら、かかる点より多く取り返せます。
hint-saw-stock = まだクリアできます。このヒントは山札をのぞきました。
hint-winnable = まだクリアできます。
hint-lost = このゲームはクリアできません。
hint-unlikely = クリアの望みはごくわずかです。
hint-lost-title = ここからはクリアできません
hint-unlikely-title = 望みはごくわずかです
hint-play-on = 巻き戻すこともできます。続けるなら：{ $advice }
hint-guess = この手は推測です。勝ち筋は見えていません。
hint-end-here = コーチならここで終了します。再配布の元を取る方法が見当たりません。
hint-none = 有効な手はもうありません。
hint-none-found = 有効な手は見つかりませんでした。
winnable-title = まだクリアできます
winnable-text = 巻き戻す必要はありません。ヒントが道案内をします。
way-back-seeking = 戻り先を探しています…
way-back-seeking-text = まだクリアできた局面まで。
way-back-title = 戻り先が見つかりました
way-back = { $undos }回戻すと、クリアできる局面になります。
went-back = { $undos }手戻りました。ここからならクリアできます。ヒントが道案内をします。
no-way-back-title = 戻り先は見つかりませんでした
way-back-price = { $price }点かかります。
no-way-back = 戻れるどの局面からも、勝ち筋は見つかりませんでした。
go-back = 巻き戻す
go-back-priced = 巻き戻す −{ $price }
no-solution = 解答はありません
no-solution-found = 解答は見つかりませんでした
deal-impossible = このディールは、どう進めてもクリアできません。
deal-unknown = ソルバーはこのディールをクリアできず、不可能だと証明することもできませんでした。
review-par = あなたは{ $moves }手でした。ソルバーは{ $par }手でクリアしており、これがパーです。
review-solvable = このディールはクリア可能です。ソルバーは{ $par }手でクリアしており、これがパーです。
review-beat-solver = ソルバーが解けなかったディールをクリアしました。そのためパーはありません。
review-paid-win = ソルバーは{ $moves }手でクリアしましたが、組札から下ろすか再配布を使ったため、パーはありません。
solution = 解答
watch-announcement = { $moves }手の解答を再生します。{ 1 }手ずつ聞くには、「一時停止」のあと「次の手」を選んでください。
watch-progress = { $moves }手中{ $played }手目
play-back = 再生
pause = 一時停止
step = 次の手
previous = 前の手
scrubber = ゲーム内の位置

## Review

headline-won-well = 見事なプレイでクリア
headline-won = クリア
headline-well-so-far = ここまでは好プレイ
headline-slips-so-far = まだ望みあり
headline-stopped = まだ先がありました
headline-small-slips = 小さなミスが重なりました
headline-deal = 配置に恵まれませんでした
headline-luck = 引きに恵まれませんでした
headline-choices = もっと良い手がありました
account-deal = { $deal ->
    [poor] ふだんより難しい配置でした。
   *[fair] ふつうの配置でした。
    [good] ふだんよりやさしい配置でした。
}
account-start = { $rules ->
   *[classic] コーチの最初の勝算は{ $start }%。
    [points] 最初の期待値は{ $start }点。
}
account-unkind = 引きには恵まれませんでした。
account-even = 引きは良くも悪くもありませんでした。
account-kind = 引きには恵まれました。
account-play = あなたのプレイ：{ 100 }点満点で{ $play }点。
loss-open = { $rules ->
   *[classic] 勝算が{ $left }%残っている局面でやめました。
    [points] コーチなら{ $left }点ほどまで伸ばせる局面でやめました。
}
loss-slips = 敗因はどれか{ 1 }手ではなく、小さな選択の積み重ねです。
loss-deal = { $rules ->
   *[classic] 勝算は一度も{ $best }%を超えませんでした。
    [points] 期待値は一度も{ $best }点を超えませんでした。
}
loss-draws = { $count ->
    [1] { $number }手目にめくったカード
   *[other] { $number }手目からめくった{ $count }枚
}で、{ $rules ->
   *[classic] 勝算が{ $before }%から{ $after }%に下がりました。
    [points] 期待値が{ $before }点から{ $after }点に下がりました。
}
loss-unproved = コーチはそこからの勝ち筋を見つけられませんが、ないとは限りません。
loss-buried = このとき{ CARD($card) }が捨て札に埋もれ、最後までそのままでした。
review-won = 勝利の鍵は空き列です。{ $number }手目に初めて列を空け、山札をめくった回数の{ $percent }%で空き列がありました。
review-now = { $rules ->
   *[classic] 現在の勝算は{ $end }%です。
    [points] 現在の期待値は{ $end }です。
}
review-show-fall = その局面へ
review-hide = カード
review-unhide = 解説
review-details = 詳細
review-show-points = { $count ->
    [1] 分かれ目を見る
   *[other] { $count }か所の分かれ目を見る
}
review-show-best = 好手を見る
review-method = { $rules ->
   *[classic] 勝算は、あなたの局面からコーチ自身がプレイした場合にクリアできる割合の推定値です。
    [points] 期待値は、あなたの局面からコーチ自身がプレイした場合のスコアの推定値です。
}コーチが山札の順番を見ることはありません。あなたのプレイは、コーチを{ 100 }点として測ります。元に戻した手は含みません。振り返り中にカードを動かすと、コーチもその手を追います。
review-with-stock-seen = 山札が見えていたら
review-solver-working = ソルバーがこのディールを探索中です…
play-deal-again = このディールをもう一度
try-again = 再挑戦
try-again-from = { $number }手目から再挑戦
turning-points = 分かれ目
best-moves = あなたの好手
best-move = お見事
best-move-gain = { $rules ->
   *[classic] 勝算は{ $reached }%になりました。すぐ思いつく手なら{ $plain }%です。
    [points] 期待値は{ $reached }点になりました。すぐ思いつく手なら{ $plain }点です。
}
at-move = { $number }手目：{ $title }
variations = ここで試した手順
variation-from = { $number }手目から
chance = 勝算
expected-score = 期待値
show-better = より良い手
line-better = コーチの手順
watch-turning-point = 分かれ目 { $index }/{ $count }（{ $number }手目）
review-better = より良い手：{ $plan }
review-better-draw = そのままにして、山札をめくるほうが良い局面でした。
review-better-end = ゲームを終了するほうが良い局面でした。
gain-columns = あなたの手順より、空き列が{ $count }列多くなります。
gain-waste = あなたの手順より、捨て札を{ $count }枚多く減らせます。
gain-home = あなたの手順より、組札に{ $count }枚多く上がります。
gain-refresh = この手順なら、もう一周する点数が足ります。
gain-win = この手順はクリアにつながります。
review-cost = { $rules ->
   *[classic] 勝算が{ $before }%から{ $after }%に下がりました。
    [points] スコアの期待値が{ $before }から{ $after }に下がりました。
}
review-cost-win = コーチはここからクリアできますが、この手のあとでは勝ち筋を見つけられませんでした。
played-home = { CARD($card) }を組札に上げました。
played-build = { CARD($card) }を{ CARD($onto) }に重ねました。
played-park = 空き列を{ CARD($card) }で埋めました。
played-back = { CARD($card) }を組札から下ろしました。
played-draw = 山札をめくりました。
played-refresh = 捨て札を山札に戻しました。
why-twin = もう一方の{ CARD($card) }を動かすのが正解でした。
why-place = もう一方の{ CARD($card) }に重ねるのが正解でした。
why-not-home = 組札に上げるのが正解でした。
why-home = { CARD($card) }を重ねる先として必要なカードでした。
why-longer = そのため、この列を空けにくくなりました。
why-buried = そのため、{ CARD($card) }が埋もれました。
why-move-left = そのため、動かせたはずの{ CARD($card) }が埋もれました。
why-no-place = そのため、置き場を作れたはずの{ CARD($card) }が埋もれました。
why-column = { CARD($card) }のある列を空けられる局面でした。
mistake-title = { $kind ->
    [wrong-twin] 同じカードの選択ミス
    [wrong-place] 置き場の選択ミス
    [empty-column-spent] 空き列のむだ遣い
    [home-too-soon] 上げるのが早すぎた
    [card-buried] カードを埋めた
    [drew-with-move-left] めくるのが早すぎた
    [place-not-made] 置き場を作り損ねた
    [empty-column-missed] 空き列を作り損ねた
    [bad-refresh] 次の周が早すぎた
   *[other] もっと良い手があった
}
mistake-lesson = { $kind ->
    [wrong-twin] 同じカードが{ 2 }枚とも動かせるときは、それぞれの下を見比べましょう。
    [wrong-place] 置き場が{ 2 }つあるときは、それぞれ何が埋もれるかを見比べましょう。
    [empty-column-spent] 空き列を埋めるのは、得があるときか、また空けられるときだけに。
    [home-too-soon] 組札に上げると、重ねる先には使えません。小さいカードの置き場に必要な間は残しましょう。
    [card-buried] 列に重ねる前に、その下に何があるかを見ましょう。
    [drew-with-move-left] めくるたびに捨て札は埋もれます。まず場全体を見渡しましょう。
    [place-not-made] めくる前に、{ 1 }、{ 2 }手で捨て札の置き場を作れないか考えましょう。
    [empty-column-missed] 空き列には何でも置けます。連続札の移動にも、カードの掘り出しにも役立ちます。
    [bad-refresh] 捨て札を山札に戻す前に、使えるカードはすべて使いましょう。
   *[other] { 2 }つの場を比べましょう。上に何があり、何がまだ埋もれているでしょうか。
}

## Play within a review, and drills

retry = 再挑戦
retry-began = { $number }手目から自由に動かせます。コーチもその手を追います。成績は変わりません。
retry-to-beat = { $rules ->
   *[classic] 初回の組札：{ $reached }枚
    [points] 初回のスコア：{ $reached }
}
retry-won-before = 初回：{ $moves }手でクリア
retry-won = 今度はクリア！
retry-won-again = 今回もクリア！
retry-further = 初回を上回りました
retry-level = 初回と同じでした
retry-shorter = 初回に届きませんでした
retry-before = { $unit ->
   *[home] 初回の組札
    [points] 初回のスコア
    [moves] 初回の手数
}
retry-now = { $unit ->
   *[home] 今回の組札
    [points] 今回のスコア
    [moves] 今回の手数
}
retry-stuck = 手詰まりです。
retry-is-uncounted = 成績は変わりません。
back-to-review = 振り返りに戻る
restart-try = この再挑戦を最初から
drills = ドリル
drills-text = ミスのあった局面で、より良い作戦を探しましょう。解けなかった問題は、後日また出ます。
drills-due = 復習が{ $count }問あります。
drills-own = あなたのゲームから、新しい問題が{ $count }問あります。
drills-simulated = あなたのゲームから問題ができるまでは、コンピューターのゲームから出題します。
drills-none = 今日の分はおしまいです。プレイすると、また増えます。
drill = ドリル
drill-own = あなたのゲームから
drill-simulated = コンピューターのゲームから
drill-start = ドリルを始める
drill-continue = ドリルを続ける
drill-began = ここでミスがありました。次にめくる前までの手を進めて、「完了」をタップしましょう。
drill-aim = 最善の作戦を見つけて、「完了」をタップ。
drill-found = 正解です！
drill-near = おしい
drill-missed = もうひと工夫
drill-gain = { $rules ->
   *[classic] この手順なら勝算は{ $reached }%です。実戦の手では{ $mistake }%でした。
    [points] この手順なら期待値は{ $reached }点です。実戦の手では{ $mistake }点でした。
}
drill-short = { $rules ->
   *[classic] この手順では勝算は{ $reached }%です。最善の作戦なら{ $best }%です。
    [points] この手順では期待値は{ $reached }点です。最善の作戦なら{ $best }点です。
}
drill-put-off = 損はありませんが、大事な選択がまだ残っています。
the-idea = 狙い：{ $plan }

## Global rankings

rankings = 世界ランキング
rankings-invitation = ログインすると、自分のベストをほかの人と比べられます。アシストなしでプレイしたゲームは自動で送信されるようになります。ログインするまでは、この端末から何も送信されません。
rankings-server = サーバー：{ $address }
rankings-loading = ランキングを読み込んでいます…
rankings-empty = まだ誰もランクインしていません。{ 1 }位を取るチャンスです。
best-players = 上位プレイヤー
your-place = あなたの順位
not-ranked = { $board ->
    [points] ポイントルールのゲームをアシストなしで終えると、順位がつきます。
    [daily] 今日のディールをアシストなしでクリアすると、順位がつきます。
   *[other] 「{ $game }」をアシストなしでクリアすると、順位がつきます。
}
results-waiting = { $count }件の結果が送信待ちです。この端末に保存されています。
reload = 再試行
sign-up = 新規登録
sign-up-text = 名前は全員に公開されます。メールアドレスは不要です。
sign-in = ログイン
sign-in-text = この端末での上位の成績がランキングに送信されます。
signing-in = ログインしています…
sign-in-failed = ログインできませんでした。{ $cause }
signed-in-as = { $name }としてログイン中
sign-out = ログアウト
sign-out-title = ログアウトしますか？
sign-out-text = もう一度ログインするには、名前に加えて、パスワードか復旧コードが必要です。この端末のゲームは残ります。
sign-out-unsent = まだ送信していない結果があります。
forgot-password = パスワードを忘れた
forgot-password-text = 受け取った復旧コードを入力し、新しいパスワードを決めてください。
recovery-code = 復旧コード
recovery-code-label = 復旧コード
recovery-code-text = このコードを書き留めてください。パスワードを忘れたとき、新しく決め直せます。使えるのは一度だけで、再表示はできません。
recovery-code-share = 控えを保存
recovery-code-note = 「40人の盗賊」{ $name }さんの復旧コード：{ $code }
new-recovery-code = 新しい復旧コード
new-recovery-code-text = パスワードを忘れても、これでログインできます。以前のコードは使えなくなります。
new-recovery-code-yes = コードを発行
no-recovery-code = コードを受け取れませんでした
signed-out = ログアウトされました
signed-out-text = ランキングサーバーでこのログインが無効になりました。結果を送信するには、もう一度ログインしてください。
name = 名前
password = パスワード
name-length = 名前は{ 1 }～{ $most }文字です。
password-length = パスワードは{ $least }～{ $most }文字です。
delete-account = アカウントを削除
delete-account-title = アカウントを削除しますか？
delete-account-text = 名前とランキング上のすべてのゲームが、サーバーから完全に削除されます。この端末のゲームは残ります。
deleting-account = アカウントを削除しています…
account-deleted = アカウントを削除しました
account-deleted-text = アカウントとそのゲームをサーバーから削除しました。
account-not-deleted = アカウントは削除されませんでした
server = ランキングサーバー
server-none = なし。結果はこの端末だけに残ります
server-label = アドレス
server-text = サーバーを使わない場合は空欄にします。変更するとログアウトされます。
server-unreadable = サーバーのアドレスではありません。https://rankings.example.org のように入力してください。
server-not-secure = パスワードを守るため、アドレスは https:// で始まる必要があります。
server-offline = ランキングサーバーに接続できません。通信状況を確認して、もう一度お試しください。
server-strange = ランキングサーバーからの応答ではありません。「その他の設定」でアドレスを確認してください。
server-failed = サーバーで処理できませんでした（エラー { $status }）。あとでもう一度お試しください。
privacy-policy = プライバシーポリシー
change-password = パスワードを変更
change-password-text = ほかの端末ではログアウトされます。
current-password = 現在のパスワード
new-password = 新しいパスワード
password-changed = パスワードを変更しました
password-changed-text = パスワードを変更し、ほかの端末をログアウトしました。
password-kept = パスワードは変更されませんでした。{ $cause }
best-players-note = 名前をタップすると、非表示にしたり報告したりできます。
player-text = 非表示はこの端末だけに反映されます。報告すると、非表示になるうえ、サーバーの運営者にも伝わります。
play-their-deal = この人のディールをプレイ
hide-name = 名前を非表示
report-name = 名前を報告
hidden-name = 非表示の名前
show-hidden-names = 非表示の名前を表示
reported = 名前を報告しました
reported-text = 報告はサーバーの運営者に届きます。
not-reported = 報告は送信されませんでした
not-reported-text = 名前は非表示にしましたが、報告は送信されませんでした。{ $cause }
dismiss = 閉じる
unranked = ランキング対象外
unranked-text = ディール { $number } のゲーム（{ $game }）は、ランキングに登録されませんでした。{ $cause }
unranked-copy = サーバーにすでにあるゲームと手順が同じです。
unranked-unexplained = このアプリでわかる理由は、サーバーから示されませんでした。
refusal-credentials = 名前かパスワードが違います。
refusal-password = 現在のパスワードが違います。
refusal-recovery-code = 名前か復旧コードが違います。コードは一度しか使えません。
refusal-name-taken = その名前は使われています。別の名前にしてください。
refusal-name-confusable = 使われている名前と似すぎています。別の名前にしてください。
refusal-name-invisible = 見えない文字や空白の文字は、名前に使えません。
refusal-name-marks = { 1 }文字につくアクセント記号が多すぎるか、記号だけの箇所があります。
refusal-no-such-name = その名前の人はもういません。
refusal-too-long = サーバーが受け付ける長さを超えています。
refusal-game = サーバーで手順を再現できませんでした。
refusal-guesses = パスワードの間違いが多すぎます。{ 1 }分ほど待ってからお試しください。
refusal-rate = サーバーへのリクエストが多すぎます。{ 1 }分ほど待ってからお試しください。
refusal-unavailable = サーバーは今応答できません。少し待ってからお試しください。
refusal-misunderstood = サーバーがリクエストを解釈できませんでした。「その他の設定」でアドレスを確認してください。

## The waste

waste-title = 捨て札
waste-is-spread = 先を読めるよう、捨て札を広げました。「その他の設定」で重ねた表示に戻せます。
waste-browse = 捨て札を見る
waste-browse-detail = 捨て札を長押しするか、メニューから開きます
waste-empty = 捨て札はありません。
waste-order = { $count ->
    [1] { $count }枚
   *[other] { $count }枚（上から順）
}
to-come = これから出るカード
to-come-note = 山札にあるカードです。出る順番はこのとおりではありません。山札を短くタップすると{ 1 }枚めくれます。
to-come-suit = { $suit ->
    [0] クラブ
    [1] スペード
    [2] ハート
   *[3] ダイヤ
}：{ $count }枚
to-come-none = 残っていません。
line = これまでの局面
line-note = { $rules ->
   *[classic] タップすると、その局面に戻ります。戻った手数だけ「戻す」に数えます。「進める」で元の局面に帰れます。
    [points] タップすると、その局面に戻ります。戻った手数分の「戻す」の点と、組札から下りるカードの点がかかります。
}
line-start = 最初の局面
line-pass = 捨て札を山札に戻した
line-draw = { CARD($card) }をめくった
line-back = { $count }手戻る
line-forward = { $count }手進む
line-price = { $price }点かかります
bookmark = { $number }手目のあとのしおり
bookmark-here = この局面にしおりをはさむ
bookmarks-full = しおりは{ 1 }ゲームに{ $most }枚までです。外すには、その局面に移ってオフにします。

## Files

recovered = 問題が起きたため、場を並べ直しました。ゲームは無事です。
save-failed = ゲームを保存できませんでした（{ $cause }）。次の手でもう一度保存します。
file-trouble = { $count }件の保存ファイルを開けませんでした
file-damaged = { $file } が壊れていました。読めなかった内容は { $copy } として残してあります。
file-newer = { $file } は新しいバージョンのアプリのものなので、そのままにしてあります。使うにはアプリを更新してください。それまで、このファイルには何も保存されません。
file-unreadable = { $file } を読み込めなかったため（{ $cause }）、そのままにしてあります。アプリを再起動するまで、このファイルには何も保存されません。
export = エクスポート
backup = バックアップと機種変更
backup-text = ゲームは{ 1 }手ごとに、このスマートフォンに保存されます。本体のバックアップがオンなら、そこにも含まれます。こちらでコピーを預かることはありません。
new-phone = 機種変更するとき
new-phone-text = ここで「エクスポート」をタップし、ファイルを新しいスマートフォンに送ります。そちらで「インポート」をタップし、そのファイルを選びます。
export-detail = ゲーム、履歴、設定を{ 1 }つのファイルに
exported = エクスポートしました
exported-text = ファイルを保存しました。
export-failed = ファイルを書き込めませんでした
export-interrupted = 途中でアプリが終了しました。もう一度お試しください。
import = インポート
import-detail = ファイル内のゲームを、今あるゲームに追加します
import-title = このファイルをインポートしますか？
import-text = ファイル内のゲームが追加されます。今あるゲームは消えません。元には戻せません。
imported = インポートしました
imported-nothing = ファイル内のゲームは、すべてこの端末にありました。
imported-finished = 終了済みのゲームを{ $count }件追加しました。
imported-unfinished = 途中のゲームを{ $count }件追加しました。場に出ていないものは、メニューの「途中のゲーム」にあります。
imported-damaged = 次の{ $count }件は、壊れているか再現できないため、{ $copy } として残してあります：
imported-other-part = 読めなかった部分
import-failed = 何もインポートされませんでした
import-too-large = ファイルが上限の{ 1 } GBを超えています。
import-not-an-export = 「40人の盗賊」からエクスポートしたファイルではありません。
import-damaged = ファイルが壊れているか、途中で切れています。
import-newer = 新しいバージョンのアプリのファイルです。先にアプリを更新してください。

## Records

leaderboard = ベスト記録
leaderboard-empty = { $rules ->
   *[classic] まだクリアがありません。上位{ 10 }件がここに並びます。
    [points] まだゲームがありません。上位{ 10 }件のスコアがここに並びます。
}
leaderboard-note = { $rules ->
   *[classic] この端末でのアシストなしのクリアです。手数が少ない順、同じなら戻した回数が少ない順です。
    [points] この端末でのアシストなしのゲームです。スコアが高い順、同じなら手数が少ない順です。
}タップすると、そのディールをもう一度プレイできます。
with-help = アシストあり
games = ゲーム数
wins = クリア数
win-rate = クリア率
unaided-wins = アシストなしクリア
fewest-moves = クリアの最少手数
average-moves = クリアの平均手数
average-score = 平均スコア
best-score = ベストスコア
perfect-games = パーフェクト回数
average-home = 組札の平均枚数
streak = 現在の連勝
longest-streak = 最多連勝
time-played = プレイ時間
best-time = 最短時間
average-time = 平均時間
more-figures = 詳しい成績
filter = 表示
spreadsheet = 表計算用に保存
spreadsheet-detail = 終了したすべてのゲームをCSVファイルに
recent = 最近のゲーム
recent-spoken = グラフ、古い順：{ $values }
recent-note = 直近{ $count }ゲームの{ $rules ->
   *[classic] 組札の枚数
    [points] スコア
}です。塗りつぶした棒はクリアを表します。
spread = { $rules ->
   *[classic] 組札の枚数の分布
    [points] スコアの分布
}
spread-spoken = { $rules ->
   *[classic] 組札{ $from }枚から{ $to }枚
    [points] { $from }点から{ $to }点
}：{ $count }ゲーム
spread-note = 全{ $count }ゲームのうち、各範囲に入った数です。
history = 履歴
favourite = お気に入り
favourites = お気に入りのディール
favourites-empty = まだありません。今のディールを残すには、メニューを開いて「お気に入り」をオンにします。
favourite-remove = 外す
attempts = このディールの履歴
attempts-count = このディールは{ $games }回プレイしました。
attempts-won = ベストは{ $moves }手でのクリアです。
attempts-home = ベストは組札{ 104 }枚中{ $home }枚です。
history-won = クリア
history-lost = 組札 { $home }/{ 104 }枚
history-empty = 終了したゲームはまだありません。
history-note = ゲームをタップすると、振り返りや再プレイができます。
newer-games = 新しい履歴
older-games = 古い履歴
reset = リセット
reset-statistics = 統計をリセット
reset-refused = 何も消去されませんでした
reset-refused-text = { $file } は新しいバージョンのアプリのものか、読み込めなかったため、中のゲームを消去できません。アプリを更新または再起動して、もう一度お試しください。
reset-title = 統計をすべて消去しますか？
reset-text = この端末の終了済みのゲーム（全種類で計{ $games }件）を、ベスト記録やカレンダー、トロフィーとともに消去します。元には戻せません。

## Settings

settings = 設定
more-settings = その他の設定
language = 言語
language-of-phone = 本体と同じ
settings-style = カードの動かし方
settings-theme = テーマ
theme-baize = ラシャ
theme-lapis = 瑠璃
theme-dunes = 砂丘
automatic = 自動
light = ライト
dark = ダーク
settings-cards = カード
four-colours = { 4 }色カード
four-colours-detail = クラブは緑、ダイヤは青
english-ranks = 英語の文字
english-ranks-detail = カードをA、J、Q、Kで表示
large-print = 大きな文字
large-print-detail = 数字を大きく、絵柄をシンプルに
settings-back = カードの裏面
back-keyhole = 鍵穴
back-jar = 壺
back-lantern = ランタン
back-moon = 月
settings-speed = カードの速さ
speed-slow = 遅い
speed-normal = 標準
speed-fast = 速い
settings-columns = 列の並べ方
settings-columns-note = 幅の広い画面では、常に横{ 1 }段です。
two-rows = 上下{ 2 }段
ten-across = { $columns ->
    [10] 横{ 10 }列
   *[other] 横{ 1 }段
}
rows-offer-title = カードを大きく
rows-offer = 上下{ 2 }段にすると、カードの幅が{ 2 }倍になります。「設定」で元に戻せます。
no-thanks = 今のまま
try-it = 試す
settings-table = 場
square-waste = 捨て札を重ねる
square-waste-detail = 昔ながらに、一番上のカードだけを表示します
mirror = 左右を反転
mirror-detail = 山札と「戻す」が右側になります
stock-at-bottom = 山札を下に置く
stock-at-bottom-detail = 「戻す」の隣、親指の届く位置に
show-clock = 時間を表示
keep-awake = 画面を常にオン
settings-orientation = 画面の向き
portrait = 縦
landscape = 横
settings-play = 操作
settings-play-note = どの設定でもルールは変わりません。アプリが代わりに動かした手も、手数に入ります。
glow = 置ける場所を表示
glow-detail = カードを選ぶと、置ける場所が光ります
mark-movable = 動かせるカードに印をつける
mark-movable-detail = 組札やほかのカードの上に置けるカード
one-tap = ワンタップで動かす
one-tap-detail = 最適な場所へ動きます。別の場所へはドラッグで
auto-home = 安全なカードを組札へ
auto-home-detail = もう必要のないカードだけを上げます
runs = 連続札を動かす
runs-detail = 空き列を使って{ 1 }枚ずつ動かし、その分を手数に数えます
slow-double-tap = ゆっくりダブルタップ
slow-double-tap-detail = { 2 }回目のタップまでの時間を長くします
ask-before-help = アシストの前に確認
ask-before-help-detail = アシストでベスト記録に入らなくなるときに確認します
tips = コツ
tips-detail = 役立つ場面で、それぞれ一度だけ表示します
sounds = 効果音
sounds-detail = マナーモード中は鳴りません
haptics = 振動

## Puzzles

puzzles = パズル
puzzles-all = パズル一覧
puzzles-text = 山札は残っておらず、すべて見えています。勝ち筋はありますが、すぐ思いつく手では解けません。
puzzles-note = 星はアシストなしで、丸はアシストありで解いたパズルです。パズルは統計には入りません。
puzzles-solved = 解いたパズル
puzzles-solved-of = { $count }問中{ $solved }問クリア
puzzles-all-solved = パズルをすべて解きました
puzzles-all-solved-text = どれでも、もう一度プレイできます。
level-beginner = 初級
level-tricky = 中級
level-tough = 上級
level-expert = 達人
puzzle-numbered = パズル { $number }
puzzle-play = このパズルを解く
puzzle-continue = このパズルを続ける
puzzle-next = 次のパズル
puzzle-restart = パズルを最初から
puzzle-is-solved = パズル { $number }、クリア済み
puzzle-is-solved-with-help = パズル { $number }、アシストでクリア済み
puzzle-is-begun = パズル { $number }、挑戦中
puzzle-is-unsolved = パズル { $number }、未クリア
puzzle-began = パズル { $number }。すべて組札に上げましょう。
puzzle-aim = すべて組札に上げましょう。手は自由に戻せます。
puzzle-stuck = 勝ち筋は別にあります。手を戻すか、最初からどうぞ。
puzzle-won = 解けました！
puzzle-won-text = このパズルには星がつきました。
puzzle-won-helped = アシストを使ったので、丸がつきます。もう一度自力で解くと、星になります。
puzzle-idea = { $moves ->
    [0] 最初の局面での狙い：{ $plan }
    [1] 解答の初手のあとの狙い：{ $plan }
   *[other] 解答を{ $moves }手進めた局面での狙い：{ $plan }
}

## Progress

filter-all = すべて
filter-random = ランダム
filter-daily = デイリー
period-ever = 全期間
period-year = { 1 }年
period-month = { 30 }日
period-week = { 7 }日
trend-better = 上達しています
trend-level = はっきりした変化はまだありません
trend-worse = 成績が少し下がっています
trend-too-few = ゲーム数が足りません
trend-too-few-text = 傾向を見るには{ $needed }ゲーム必要です。今は{ $played }ゲームです。
trend-cards = 組札の平均は、直近{ $count }ゲームが{ $later }枚、その前の{ $count }ゲームが{ $earlier }枚でした。
trend-scores = 平均スコアは、直近{ $count }ゲームが{ $later }点、その前の{ $count }ゲームが{ $earlier }点でした。
trend-of-random = ランダムなディールが対象です（再プレイを除く）。
trend-of-daily = デイリーディールが対象です（再プレイを除く）。
trend-of-easy = 「かんたん」が対象です（再プレイを除く）。
trend-of-medium = 「ふつう」が対象です（再プレイを除く）。
trend-of-hard = 「むずかしい」が対象です（再プレイを除く）。
trend-of-winnable = 「クリア可能」が対象です（再プレイを除く）。
trend-of-chosen = 自分で選んだディールが対象です（再プレイを除く）。
habits-play-title = あなたのプレイ
habits-play = 最後にプレイした週は、{ 100 }点満点で{ $play }点でした。
habits-play-note = 終了したゲームは毎回コーチが振り返り、コーチ自身を{ 100 }点として採点します。これはアシストには入りません。棒{ 1 }本が、プレイした{ 1 }週間を表します。
weakness-title = 一番響いているミス
weakness-unknown = 目立つミスはまだありません。
weakness-times = 直近{ $games }ゲームのうち、{ $times }ゲームで響きました。
weakness-halves = 最近の{ $half }ゲームでは{ $later }回、その前の{ $half }ゲームでは{ $earlier }回です。
weakness-rarer = 減ってきています。
weakness-level = はっきりした変化はまだありません。
weakness-commoner = 増えてきています。
milestones = 実績
milestone-reached = { $milestone }：達成
milestone-ahead = { $milestone }：未達成
milestone-first-win = 初クリア
milestone-no-undo = 一度も戻さずにクリア
milestone-medium = 「ふつう」か「むずかしい」をクリア
milestone-hard = 「むずかしい」をクリア
milestone-random = ランダムなディールをクリア
milestone-par = パー以内でクリア
milestone-week = { 7 }日連続クリア
milestone-perfect = ポイントでパーフェクト

level-medium-title = 「ふつう」に挑戦しますか？
level-medium-text = 「かんたん」を{ $wins }回以上クリアしました。「ふつう」もすべてクリア可能ですが、ミスが響きやすくなります。
level-stay-easy = 「かんたん」のまま
level-try-medium = 「ふつう」に挑戦
level-hard-title = 「むずかしい」に挑戦しますか？
level-hard-text = 「ふつう」を{ $wins }回以上クリアしました。「むずかしい」もすべてクリア可能ですが、手を戻す場面が出てきそうです。
level-stay-medium = 「ふつう」のまま
level-try-hard = 「むずかしい」に挑戦

## The welcome

welcome = ようこそ
welcome-question = カードはどちらの方法で動かしますか？
show-me = はじめる
next = 次へ
style-one-tap = ワンタップ
style-one-tap-text = 置き場所はおまかせ
style-two-taps = 選んで置く
style-two-taps-text = 置き場所は自分で選ぶ

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = ミニレッスン
lesson-detail = { 10 }手でわかる「40人の盗賊」の勝ち方
lesson-offer-title = はじめてですか？
lesson-offer = { 10 }手で覚えられます。
lesson-home-title = { 1 }/{ 5 }：組札に上げる
lesson-home = { $style ->
    [one-tap] ハートのエースをタップして組札へ。エースからキングまでの山を{ 8 }つ作ればクリアです。
   *[two-taps] ハートのエース、次に印の場所をタップ。エースからキングまでの山を{ 8 }つ作ればクリアです。
}
lesson-build-title = { 2 }/{ 5 }：大きい順に重ねる
lesson-build = { $style ->
    [one-tap] スペードの{ 7 }をタップすると、{ 8 }に重なります。列には同じマークを大きい順に重ねます。
   *[two-taps] スペードの{ 7 }、続いて{ 8 }をタップ。列には同じマークを大きい順に重ねます。
}
lesson-empty-title = { 3 }/{ 5 }：列を空ける
lesson-dig = ハートの{ 2 }を組札へ。勝利の鍵は空き列です。この列はもう少しで空きます。
lesson-empty = スペードの{ 6 }を{ 7 }に重ねれば、列が空きます。
lesson-run-title = { 4 }/{ 5 }：連続札を運ぶ
lesson-park = ダイヤの{ 8 }をいったん空き列へ。この連続札の下にエースがありますが、動かせるのは{ 1 }枚ずつです。
lesson-carry = ダイヤの{ 9 }が動かせます。{ 10 }に重ねましょう。
lesson-rejoin = ダイヤの{ 8 }を{ 9 }に重ね直しましょう。
lesson-reward = クラブのエースを組札へ。連続札を運び終え、列もまた空きました。
lesson-look-title = { 5 }/{ 5 }：見てからめくる
lesson-draw = 山札をタップしてめくります。今のように、場に良い手がないときだけにしましょう。山札は一巡だけです。
lesson-look = クラブの{ 4 }を{ 5 }に重ねましょう。めくると前のカードが埋もれるので、必ず先に確認を。
lesson-look-first = まず確認！めくると{ CARD($card) }が埋もれます。
lesson-done-title = これが勝ち方です
lesson-done = 早めに列を空け、連続札を運ぶために残しておき、めくる前によく見ましょう。長い連続札は途中が折りたたまれます。長押しすると、すべてのカードが見られます。
lesson-other-move = 今は、印のあるカードを試しましょう。

## Tips

tip-first = コツは「その他の設定」でオフにできます。
tip-finish = コツ：もうすべて組札に上げられます。「仕上げ」に任せましょう。
tip-run = コツ：{ CARD($card) }からの連続札は別の列に移せます。空き列を使って{ 1 }枚ずつ運びましょう。
tip-run-dragged = コツ：{ CARD($card) }からの連続札は別の列に移せます。そのカードをドラッグすれば、自動で運ばれます。
tip-empty-column = コツ：空き列には何でも置けます。また空ける見通しがあるときに使いましょう。
tip-last-card = コツ：{ CARD($card) }を動かせば、その列が空きます。
tip-twins = コツ：{ CARD($card) }は{ 2 }枚とも動かせます。より多く掘り出せるほうを選びましょう。
tip-look-first = コツ：{ CARD($card) }は今なら使えます。次をめくると埋もれます。
tip-stock-is-out = コツ：山札に{ 2 }周目はありません。捨て札を上から減らしましょう。手は自由に戻せます。
tip-second-pass = コツ：空の山札をタップすると{ 2 }周目です。{ 3 }周目はないので、先に使えるカードをすべて使いましょう。
tip-hold = コツ：カードを長押しすると、同じカードの場所と重ねる先がわかります。
tip-one-tap = ワンタップなら、カードがひとりでに置き場所へ動きます。

## Pages to read

learn = 遊び方
illustration-column = { $count ->
    [0] 空き列。
    [1] { CARD($cards) }。
   *[other] 列のカード、奥から順に：{ CARD($cards) }。
}

topic-playing = ルール
playing-aim-heading = 目的
playing-aim = { 2 }組のトランプをすべて、{ 8 }つの組札に上げます。組札は好きなエースから始め、同じマークで{ 1 }つずつ、キングまで積み上げます。
playing-columns-heading = 列
playing-columns =
    最初にカードが{ $rows }枚ずつ、表向きで{ $columns }列に並びます。各列の一番手前のカードは、同じマークで数字が{ 1 }つ大きいカードに重ねられます。たとえばハートの{ 6 }を重ねられるのは、ハートの{ 7 }だけです。空き列にはどのカードでも置けます。

    { $moving ->
        [runs] この順に並んだカードを連続札といいます。連続札は、全体でも手前の一部でも、まとめて動かせます。
       *[cards] きれいに順番どおり並んだ連続札でも、動かすのは必ず{ 1 }枚ずつです。
    }長い連続札は途中が折りたたまれます。長押しすると、すべてのカードが見られます。
playing-stock-heading = 山札と捨て札
playing-stock = 残りの{ $stock }枚は山札です。タップすると{ 1 }枚めくれて、捨て札になります。捨て札の一番上のカードは列か組札に置くことができ、置くとその下のカードが使えるようになります。ほかの捨て札は新しい順に広げてあるので、その最初のカードが次に使えるカードです。{ $passes ->
    [0] 山札がなくなったら、点を払ってもう{ 1 }周できます。
    [2] 山札がなくなったら、タップすると同じ順番で{ 2 }周目が始まります。{ 3 }周目はありません。
   *[other] 山札は{ 1 }周だけです。
}
playing-touch-heading = カードの動かし方
playing-touch =
    { $style ->
        [one-tap] カードをタップすると、最適な場所へ動きます。別の場所へはドラッグで動かします。
       *[two-taps] カードをタップして選び、置きたい場所をタップします。選んだカードをもう一度タップすると選択を解除します。ドラッグでも動かせます。ダブルタップすると組札に上がります。
    }

    長押しするとカードが大きく表示され、同じカードに =、重ねる先のカードに ↑、上に置けるカードに ↓ の印がつきます。山札を長押しするとこれから出るカードが、「戻す」を長押しするとこれまでの局面としおりが見られます。

    「ヒント」は作戦を示し、続けてタップするたびに{ 1 }ステップずつ動かします。あとは組札に上げるだけになったら、「仕上げ」が代わりに動かします。
playing-keys-heading = キーボード操作
playing-keys = 1～9と0、続いてAとBのキーで各列を順に、Wで捨て札をタップします。Dかスペースで山札をめくります。FかEnterで、選択中のカード（なければ捨て札の一番上）を組札に上げます。Uは「戻す」、Rは「進める」、Hはヒント、Nは新しいディール、Mはメニュー、Escは前の画面に戻ります。

topic-scoring = 手数とスコア
scoring-moves-heading = 手数の数え方
scoring-moves = 山札をめくるのも、カードの移動も、次の周に入るのも、それぞれ{ 1 }手です。戻しても手数は減りません。戻した回数は別に数えます。このゲームは、{ $fewest }手より少ない手数ではクリアできません。
scoring-classic-heading = { $game }
scoring-classic = 組札に上げたカードは下ろせません。「戻す」と「進める」は自由に使えます。クリアの順位は手数が少ない順、同じなら戻した回数が少ない順です。
scoring-points-heading = ポイント
scoring-points = 組札のカードは、エースの{ 1 }点からキングの{ 13 }点まで、数字がそのまま得点になります。全部で{ 728 }点で、{ 728 }点でクリアすればパーフェクトです。クリアできなかったゲームも集計されるので、平均スコアを伸ばしましょう。
scoring-fees-heading = ポイントルールで点がかかる操作
scoring-fees =
    手を戻すと、{ 1 }回目は{ 1 }点、{ 2 }回目は{ 2 }点と、かかる点が増えていきます。組札のカードは列に下ろせますが、下ろしている間はその分の得点を失います。

    山札がなくなったら、点を払って再配布できます。捨て札を裏返して、もう{ 1 }周します。かかる点は、{ 728 }点に足りない分の{ 4 }分の{ 1 }（切り上げ）で、{ 200 }点なら{ 132 }点です。スコアは{ 0 }点未満にならないため、持ち点で払えるときしか使えません。
scoring-records-heading = ゲームが記録されるとき
scoring-records = まだ手をつけていないディールは、捨てても記録に残りません。最初の{ 1 }手から集計の対象になります。記録されるのは、クリアしたとき、終了したとき、やめて別のディールに移ったときの、いずれか一度だけです。

topic-strategy = 攻略法
strategy-study-heading = まず配置をよく見る
strategy-study = 見るだけなら損はありません。左のように小さいカードが大きいカードの下にあると、掘り出すのに手間がかかります。右のようにエースや{ 2 }が列の手前にあれば、好スタートが望めます。動かす前に、一番空けやすい列を見つけましょう。
strategy-empty-heading = 空き列を大切に
strategy-empty = { $moving ->
    [runs] 空き列には連続札をまるごと置けるので、その下のカードを掘り出せます。
   *[cards] 連続札を移したり、埋もれたカードを掘り出したりするには、空き列が欠かせません。
}早めに{ 1 }列空けましょう。埋めるのは、また空ける見通しがあるときか、長い連続札の土台になるカードを置くときです。
strategy-table-heading = めくる前に場を使う
strategy-table = めくるたびに、捨て札は{ 1 }枚分深く埋もれます。めくる前に、場に有効な手が残っていないか、これから隠れるカードに良い置き場がないかを確かめましょう。
strategy-hold-heading = あえて上げない
strategy-hold = 組札に上げたカードは、列で重ねる先には使えません。スペードの{ 6 }を上げられても、もう{ 1 }枚の{ 5 }に置き場が必要なら、{ 6 }は残しておきましょう。{ 5 }が{ 2 }枚とも上がれば、安心して上げられます。
strategy-twins-heading = 同じカードはどちらを動かすか
strategy-twins = どのカードも{ 2 }枚ずつあります。どちらも同じ場所に動かせるなら、より多く掘り出せるほうを動かしましょう。この例では、左の{ 9 }なら{ 2 }とエースが出てきますが、右の{ 9 }ではクイーンだけです。

topic-questions = よくある質問
question-winnable-heading = どのディールもクリアできますか？
question-winnable = いいえ。どれだけうまくプレイしてもクリアできないものがあり、山札の運が必要なものはさらに多くあります。「かんたん」「ふつう」「むずかしい」「クリア可能」とデイリーディールは、すべてクリアできます。
question-run-heading = 連続札をまとめて動かせないのはなぜですか？
question-run = { 1 }枚ずつ動かすのがルールだからです。空き列を経由すれば、少しずつ移せます。空き列が{ 1 }列なら{ 2 }枚、{ 2 }列なら{ 4 }枚です。{ $runs ->
    [on] 連続札の最初のカードをドラッグすると、アプリが代わりに動かします。
   *[off] 「その他の設定」で「連続札を動かす」をオンにすると、アプリが代わりに動かします。
}
question-random-heading = 配り方は公平ですか？
question-random = 配置は始める前に番号で決まっていて、プレイ中に変わることはありません。番号はPySolFCと共通なので、そのプレイヤーと結果を比べられます。
question-help-heading = アシストありのクリアも記録に入りますか？
question-help = はい。成績にも、連続記録にも、カレンダーにも入ります。違いはひとつだけで、そのゲームと、同じディールのその後のゲームは、ベスト記録とランキングに入りません。「ヒント」「巻き戻す」「振り返り」と、自分のゲームから出たドリルがアシストです。「戻す」、しおり、「仕上げ」は、アシストではありません。
question-coach-heading = コーチとは何ですか？
question-coach = あなたと同じ条件でプレイするプログラムです。山札に残っているカードは知っていますが順番は知らず、手を戻すこともありません。クラシックのランダムなディールでは、{ 10 }回に{ 3 }回ほどクリアします。ヒント、振り返り、ドリルはコーチの担当です。ソルバーは別のプログラムで、山札の中が見えます。まだクリアできるかを教えるほか、わかっている勝ち筋をヒントが逃しそうなときに手を貸します。
question-saved-heading = アプリを閉じるとゲームは消えますか？
question-saved = いいえ。{ 1 }手ごとに保存されます。別のスマートフォンに移すには、「設定」の「バックアップと機種変更」をご覧ください。

topic-story = ゲームの由来
story-origin-heading = { 40 }枚のカード、40人の盗賊
story-origin = トランプを{ 2 }組使うこのひとり遊びは、{ 19 }世紀のヨーロッパで生まれました。表向きに配る{ 40 }枚のカードを、アリババの物語の盗賊団に見立てたのが名前の由来です。
story-names-heading = 別名
story-names = フォーティ・シーブスのほか、セントヘレナのナポレオン、ビッグ・フォーティ、ル・カドラン、サンフアンのルーズベルトとも呼ばれます。
story-napoleon-heading = ナポレオンも遊んだ？
story-napoleon = 流刑先のセントヘレナ島で、このゲームをして過ごしたといわれています。ただしこれは伝説で、実際に遊んだという確かな証拠はありません。

about = このアプリについて
about-text = 40人の盗賊 { $version }。MITライセンスまたはApache 2.0ライセンスで提供される自由ソフトウェアです。
about-translations = 翻訳は言語モデルによるもので、ネイティブスピーカーの確認は受けていません。
contact = お問い合わせ
privacy = プライバシー
privacy-text = 広告もトラッキングもありません。世界ランキングにログインしない限り、端末から何も送信されません。ログインすると、名前、パスワード、アシストなしでプレイしたゲームがサーバーに送られます。アカウントを削除すると、これらも削除されます。
licences = ライセンス

## The phone's own screens

local-network = 指定したランキングサーバーは、お使いのローカルネットワーク上にあります。
