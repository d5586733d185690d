### Modern Standard Arabic, translated by a language model. It avoids imperatives, which have a gender. Glossary: stock المخزون,
### waste كومة الرمي, foundation and home الأساس, column عمود, run سلسلة, deal توزيعة, game جولة, move نقلة, draw سحب, twin توأم,
### refresh تدوير, pass دورة, score رصيد, streak تتابع, par المعيار, coach المدرب, solver برنامج الحل, hint تلميح, tip نصيحة, review مراجعة.
### Drill تمرين, plan خطة, step خطوة, bookmark إشارة مرجعية, variation محاولة أخرى.
### A plan’s steps say “we”. Each goal carries its own ف, which could not join a word across a placeable’s direction marks.
### Ranks are spelled out, as the cards’ digits may not be the locale’s. A bar parts details, as a middle dot looks like the digit zero.

## Common

app-name = الأربعون لصًا
game-name = { $rules ->
   *[classic] كلاسيكي
    [points] النقاط
    [napoleons-square] مربع نابليون
    [josephine] جوزفين
    [forty-and-eight] أربعون وثمانية
    [limited] المحدودة
}
ok = حسنًا
cancel = إلغاء
close = إغلاق
back = رجوع
done = تم
play = لعب
save = حفظ
stop = إيقاف
delete = حذف
today = اليوم
skip = تخطّي
off = متوقف
none-yet = لا شيء بعد
list-gap = ،{" "}
detail-gap = {" "}|{" "}
percent = { $value }٪
deal-numbered = التوزيعة { $number }
deal-custom = توزيعة مخصصة
count-moves = { PLURAL($count) ->
    [zero] { $count } نقلة
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $count } نقلات
    [many] { $count } نقلة
   *[other] { $count } نقلة
}
count-undos = { PLURAL($count) ->
    [zero] بلا تراجع
    [one] تراجع واحد
    [two] تراجعان
    [few] { $count } تراجعات
    [many] { $count } تراجعًا
   *[other] { $count } تراجع
}
count-points = { PLURAL($count) ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
}
places-gap = ؛{" "}

## Cards and piles

card = { $rank ->
    [1] آس
    [2] اثنين
    [3] ثلاثة
    [4] أربعة
    [5] خمسة
    [6] ستة
    [7] سبعة
    [8] ثمانية
    [9] تسعة
    [10] عشرة
    [11] ولد
    [12] بنت
   *[13] ملك
} { $suit ->
    [0] السباتي
    [1] البستوني
    [2] القلوب
   *[3] الديناري
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] المخزون، فارغ
   *[other] المخزون، فيه { PLURAL($count) ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
}
pile-refresh = المخزون، فارغ. يكلّف التدوير { PLURAL($price) ->
    [zero] { $price } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $price } نقاط
    [many] { $price } نقطة
   *[other] { $price } نقطة
}
pile-second-pass = المخزون، فارغ. يمكن قلب كومة الرمي للدورة الثانية
pile-waste = { $count ->
    [0] كومة الرمي، فارغة
    [1] كومة الرمي، { CARD($top) }
   *[other] كومة الرمي، { CARD($top) }، فيها { PLURAL($count) ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
}
pile-foundation = { $count ->
    [0] الأساس { $number }، فارغ، أحد أساسَي { $suit ->
        [0] السباتي
        [1] البستوني
        [2] القلوب
       *[3] الديناري
    }
   *[other] الأساس { $number }، { CARD($top) }
}
pile-column = { $count ->
    [0] العمود { $number }، فارغ
    [1] العمود { $number }، { CARD($top) } فقط
   *[other] العمود { $number }، { CARD($top) }. تحت هذه الورقة: { CARD($under) }
}
pile-waste-spread = كومة الرمي، { CARD($top) }، فيها { PLURAL($count) ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتان
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}. تحت الورقة العليا: { CARD($under) }
pile-held = { $pile }. الورقة في يدك
pile-marked = { $pile }. محدَّدة للعب
pile-aimed = { $pile }. محدَّدة كوجهة للنقل
find-related = البحث عن توأمها وجاراتها
find-related-next = البحث نفسه للورقة التي تحتها
related-card = { CARD($card) }.
related-twin = توأمها: { $places }.
related-parents = توضع على { CARD($card) }: { $places }.
related-children = تقبل فوقها { CARD($card) }: { $places }.
where-column = { $under ->
    [0] العمود { $number }، حرة
   *[other] العمود { $number }، تحت { PLURAL($under) ->
        [zero] { $under } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $under } أوراق
        [many] { $under } ورقة
       *[other] { $under } ورقة
    }
}
where-waste = { $under ->
    [0] أعلى كومة الرمي
   *[other] في كومة الرمي، تحت { PLURAL($under) ->
        [zero] { $under } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $under } أوراق
        [many] { $under } ورقة
       *[other] { $under } ورقة
    }
}
related-key = {"="} التوأم    ↑ أعلى برتبة    ↓ أدنى برتبة
where-home = { $twins ->
   *[single] في الأساس
    [both] كلتاهما في الأساس
}
where-stock = { $twins ->
   *[single] في المخزون
    [both] كلتاهما في المخزون
}
where-unseen = { $twins ->
   *[single] في المخزون أو كومة الرمي
    [both] كلتاهما في المخزون أو كومة الرمي
}
move-home = نقل إلى الأساس
move-onto = { $moves ->
    [1] نقل إلى العمود { $number }، على { CARD($onto) }
   *[other] نقل إلى العمود { $number }، السلسلة كلها على { CARD($onto) }، في { PLURAL($moves) ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
}
move-run-onto = نقل إلى العمود { $number }، السلسلة كلها على { CARD($onto) }
move-to-empty = نقل إلى العمود { $number } الفارغ
carry-to-empty = { $moves ->
    [1] نقل السلسلة بدءًا من { CARD($card) } إلى العمود { $number } الفارغ
   *[other] نقل السلسلة بدءًا من { CARD($card) } إلى العمود { $number } الفارغ، في { PLURAL($moves) ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
}

## The table

menu = القائمة
this-game = هذه الجولة
new-game = جولة جديدة
other-games = ألعاب أخرى
practice = التدريب
practice-detail = تمارين وألغاز
records = النتائج
records-detail = الفوز وأفضل الجولات
daily-deals = التوزيعات اليومية
daily-deals-detail = التقويم والكؤوس
learn-detail = القواعد ودرس
settings-detail = الأوراق والصوت واللغة
undo = تراجع
undo-caption = تراجع −{ $price }
undo-priced = تراجع، يكلّف { PLURAL($price) ->
    [zero] { $price } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $price } نقاط
    [many] { $price } نقطة
   *[other] { $price } نقطة
}
redo = إعادة
refresh = تدوير
refresh-caption = تدوير −{ $price }
price-caption = −{ $price }
refresh-priced = تدوير، يكلّف { PLURAL($price) ->
    [zero] { $price } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $price } نقاط
    [many] { $price } نقطة
   *[other] { $price } نقطة
}
finish = إكمال
new = جديدة
new-deal = توزيعة جديدة
restart = من البداية
restart-deal = لعب التوزيعة من البداية
moves = النقلات
score = الرصيد
home = الأساس
time = الوقت
figure-inline = { $caption } { $value }
figure-spoken = { $caption }: { $value }
title-helped = { $name }، بمساعدة
title-par = المعيار { $par }
title-pass = الدورة { $pass } من { $passes }
best-classic = الأفضل: { $result }
best-points = الأفضل: { $result } | المتوسط: { $average } في { PLURAL($games) ->
    [zero] { $games } جولة
    [one] جولة واحدة
    [two] جولتين
    [few] { $games } جولات
    [many] { $games } جولة
   *[other] { $games } جولة
}
best-none = الأفضل: لا شيء بعد

## What has just happened, for a screen reader

did-pick-up = في يدك { CARD($card) }.
did-put-down = عادت الورقة إلى مكانها.
did-draw = سُحبت ورقة { CARD($card) }. المتبقي: { $left }.
did-move = { $to ->
    [foundation] { CARD($card) } إلى الأساس.
   *[column] { CARD($card) } إلى العمود { $number }.
}
did-run = { $count ->
    [1] { CARD($cards) } إلى العمود { $number }.
   *[other] { CARD($cards) } إلى العمود { $number }، في { PLURAL($count) ->
        [zero] { $count } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }.
}
did-moves = لُعبت { PLURAL($count) ->
    [zero] { $count } نقلة
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $count } نقلات
    [many] { $count } نقلة
   *[other] { $count } نقلة
}.
did-refresh = قُلبت كومة الرمي. في المخزون: { $left }.
did-undo = { $count ->
    [1] تم التراجع.
   *[other] تم التراجع عن { PLURAL($count) ->
        [zero] { $count } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }.
}

## Refusals

refuse-won = فزت بهذه الجولة. يمكنك المتابعة بتوزيعة جديدة.
refuse-ended = انتهت هذه الجولة. يمكنك المتابعة بتوزيعة جديدة.
refuse-stock-empty = نفد المخزون، ولا دورة أخرى.
refuse-no-card = لا ورقة هنا لالتقاطها.
refuse-no-move = لا نقلة لورقة { CARD($card) }.
refuse-column = لا يمكن وضع { CARD($card) } على { CARD($onto) }، بل على { CARD($parent) }.
refuse-king = لا يمكن وضع { CARD($card) } على { CARD($onto) }. يحتاج الملك إلى عمود فارغ.
refuse-foundation = لا يمكن نقل { CARD($card) } إلى الأساس بعد. يلزم أساس ورقته العليا { CARD($below) }.
refuse-between-foundations = هذه الورقة في الأساس بالفعل، ولا تُنقل إلى أساس آخر.
refuse-take-back = في هذه اللعبة، تبقى ورقة الأساس في مكانها.
refuse-onto-waste = لا توضع الأوراق على المخزون ولا على كومة الرمي.
refuse-stock-not-empty = بعد نفاد المخزون، يقلب التدوير كومة الرمي لدورة أخرى. وهو يكلّف نقاطًا.
refuse-waste-empty = المخزون وكومة الرمي فارغان.
refuse-nothing-to-undo = لا نقلة للتراجع عنها.
refuse-nothing-to-redo = لا نقلة لإعادتها.
refuse-refresh-final = التدوير نهائي، ولا تراجع عنه.
refuse-price = يتطلب ذلك { PLURAL($price) ->
    [zero] { $price } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $price } نقاط
    [many] { $price } نقطة
   *[other] { $price } نقطة
}، ورصيدك { $score }.
refuse-undo-price = يتطلب ذلك { PLURAL($price) ->
    [zero] { $price } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $price } نقاط
    [many] { $price } نقطة
   *[other] { $price } نقطة
}: { $fee } للتراجع، والباقي لما يغادر الأساسات. رصيدك { $score }.
refuse-too-long = بلغت هذه الجولة حدها الأقصى: { PLURAL($limit) ->
    [zero] { $limit } إجراء
    [one] إجراء واحد
    [two] إجراءان
    [few] { $limit } إجراءات
    [many] { $limit } إجراءً
   *[other] { $limit } إجراء
}.
refuse-watching = هذا هو الحل. يكفي إغلاقه للعودة إلى جولتك.
refuse-other = لا تسمح القواعد بذلك.
refuse-run = تُنقل ورقة واحدة في كل مرة، حتى من السلسلة.
refuse-no-room = يحتاج نقل { PLURAL($cards) ->
    [zero] { $cards } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $cards } أوراق
    [many] { $cards } ورقة
   *[other] { $cards } ورقة
} إلى المرور عبر { PLURAL($needed) ->
    [zero] { $needed } عمود فارغ
    [one] عمود فارغ
    [two] عمودين فارغين
    [few] { $needed } أعمدة فارغة
    [many] { $needed } عمودًا فارغًا
   *[other] { $needed } عمود فارغ
}{ $target ->
    [empty] ، غير العمود المقصود. المتاح لديك: { $spare }.
   *[taken] . المتاح لديك: { $spare }.
}

## Endings

standing-classic = في الأساسات { $home } من { 104 } أوراق بعد { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
standing-points = { PLURAL($score) ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}، وفي الأساسات { $home } من { 104 } أوراق بعد { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
won-title = لقد فزت!
won-announcement = كل الأوراق في الأساسات. فزت في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}!
perfect-title = جولة مثالية!
won-points-title = فزت برصيد { PLURAL($score) ->
    [zero] { $score } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $score } نقاط
    [many] { $score } نقطة
   *[other] { $score } نقطة
}!
won-text = كل الأوراق في الأساسات.
result-place = { $place ->
    [1] هذه هي الأولى بين أفضل جولاتك.
   *[other] هذه في المركز { $place } بين أفضل جولاتك.
}
result-fewest-moves = أقل نقلاتك حتى الآن!
result-best-score = أفضل رصيد لك حتى الآن!
result-fastest = أسرع فوز لك حتى الآن!
result-streak = { PLURAL($wins) ->
    [zero] { $wins } فوز
    [one] فوز واحد
    [two] فوزان
    [few] { $wins } انتصارات
    [many] { $wins } فوزًا
   *[other] { $wins } فوز
} على التوالي!
result-first-win = فوزك الأول!
result-par = المعيار هو عدد النقلات التي احتاج إليها الحاسوب.
result-milestone = إنجاز جديد: { $milestone }.
par = المعيار
ended-title = انتهت الجولة
stuck-title = الطريق مسدود
stuck-way-back = يبحث زر «عودة» عن نقلة يمكن الفوز منها.
needs-refresh-title = انتهت هذه الدورة
refresh-offer = يقلب التدوير كومة الرمي مقابل { PLURAL($price) ->
    [zero] { $price } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $price } نقاط
    [many] { $price } نقطة
   *[other] { $price } نقطة
}.
end-game = إنهاء الجولة
end-title = إنهاء هذه الجولة؟
end-text = ستُسجَّل كما هي الآن: { $standing }
leave = مغادرة
leave-and-restart = مغادرة وبدء من جديد
leave-title = الانتقال إلى توزيعة أخرى؟
restart-title = لعب هذه التوزيعة من البداية؟
leave-text = بهذا تنتهي جولتك ({ $game }): { $standing }
refresh-title = شراء دورة أخرى مقابل { PLURAL($price) ->
    [zero] { $price } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $price } نقاط
    [many] { $price } نقطة
   *[other] { $price } نقطة
}؟
refresh-needless = لا حاجة إليها: زر «إكمال» يحقق الفوز من هنا.
refresh-text = تعود كومة الرمي مخزونًا بالترتيب نفسه. يكلّف ذلك { $price } ويبقى لك { $left }. لا يمكن التراجع عنه.

## Choosing and sharing deals

deal-by-number = توزيعة بالرقم
number-label = رقم التوزيعة
number-text = الرقم نفسه يعطي الجميع الأوراق نفسها. يمكنك لصق رابط، أو رسالة كاملة فيها رابط.
number-empty = يُرجى كتابة رقم توزيعة.
number-not-a-digit = يتكوّن رقم التوزيعة من أرقام فقط، و«{ $sign }» ليس منها.
number-separator = رقم التوزيعة عدد صحيح. العلامة «{ $sign }» هنا لا تفصل بين مجموعات الأرقام.
number-other = هذا ليس رقم توزيعة.
number-zero = تبدأ أرقام التوزيعات من { 1 }.
number-too-long = لا يزيد رقم التوزيعة على { 20 } خانة.
bad-deal = تعذّر فتح هذه التوزيعة
bad-record = سجلّها تالف.
link-refused = تعذّر فتح هذا الرابط. { $cause }
link-unknown = لا يذكر أي توزيعة. رابط التوزيعة مثل fortythieves://deal/123.
paste-two-deals = فيه توزيعتان مختلفتان: { $one } و{ $other }. يُرجى ذكر واحدة فقط.
paste-two-games = فيه لعبتان مختلفتان: «{ $one }» و«{ $other }». يُرجى ذكر واحدة فقط.
paste-other-shuffle = أوراق اللعبة ms{ $number }{"\u200E"} في PySolFC تختلف عن أوراق التوزيعة { $number }. لا تتطابقان إلا في الأرقام الأقل من { 32000 }.
paste-too-long = هذا النص أطول من أن يُبحث فيه عن توزيعة.
paste-other-game = هذه توزيعة من لعبة سوليتير أخرى. رقمها يعطي هنا أوراقًا مختلفة.
paste-card-count = في التوزيعة { 104 } أوراق، وعددها في هذه { $count }.
paste-not-two-packs = في التوزيعة نسختان من كل ورقة. وعدد نسخ { CARD($card) } هنا { $count }.
paste-not-a-card = إحدى كلماته ليست ورقة. تُكتب كل ورقة برتبتها ثم نوعها، مثل AS أو TD.
link-rules = قواعده لا تخص أي لعبة في هذا التطبيق.
link-date = تاريخه غير موجود. رابط اليوم مثل fortythieves://daily/2027-02-20.
share-deal = مشاركة التوزيعة
share-text = { $rules ->
    [classic] ما رأيك في تجربة التوزيعة { $number } من «الأربعون لصًا» بالنمط الكلاسيكي؟ { $link }
    [points] ما رأيك في تجربة التوزيعة { $number } من «الأربعون لصًا» بنمط النقاط؟ { $link }
   *[other] ما رأيك في تجربة التوزيعة { $number } من لعبة «{ $game }»؟ { $link }
}
game-summary = { $rules ->
   *[classic] «الأربعون لصًا» بدورة واحدة.
    [points] «الأربعون لصًا» بالنقاط. التراجع يكلّف نقاطًا.
    [napoleons-square] اثنا عشر عمودًا، وتُنقل السلسلة دفعة واحدة.
    [josephine] تُنقل السلسلة دفعة واحدة.
    [forty-and-eight] ثمانية أعمدة، ودورة ثانية.
    [limited] اثنا عشر عمودًا قصيرًا.
}
game-hardness = { $rules ->
   *[classic] من سهلة إلى صعبة جدًا.
    [points] من سهلة إلى صعبة جدًا.
    [napoleons-square] سهلة.
    [josephine] صعبة نوعًا ما.
    [forty-and-eight] صعبة.
    [limited] صعبة.
}

kind-any = أي توزيعة
kind-any-detail = مخلوطة عشوائيًا. بعضها بلا حل، وكلها صعبة.
kind-shuffled-detail = مخلوطة عشوائيًا. قد تكون بلا حل.
kind-winnable = لها حل
kind-winnable-detail = فاز بها الحاسوب، فيمكنك الفوز بها.
kind-easy = سهلة
kind-easy-detail = لها حل، وتتسامح مع الأخطاء.
kind-medium = متوسطة
kind-medium-detail = لها حل، مع التأني.
kind-hard = صعبة
kind-hard-detail = لها حل. سيلزمك غالبًا التراجع أو محاولة أخرى.

## The daily deal

daily-deal = التوزيعة اليومية
todays-deal = توزيعة اليوم
daily-invitation = توزيعة جديدة كل يوم. لها حل، مع التأني.
daily-tomorrow = فزت! وغدًا توزيعة جديدة.
daily-play = لعب توزيعة اليوم
daily-play-past = لعب هذه التوزيعة
daily-again = اللعب مجددًا
daily-continue = متابعة
daily-text = لها حل، وهي واحدة للجميع. المعيار { PLURAL($par) ->
    [zero] { $par } نقلة
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $par } نقلات
    [many] { $par } نقلة
   *[other] { $par } نقلة
}.
daily-ahead = لم يأتِ ذلك اليوم بعد. ستكون توزيعته هنا حين يأتي.
daily-late-note = إذا بدأت توزيعة بعد يومها ظهرت في التقويم، لكنها لا تُحتسب في تتابع الأيام.
earlier-month = الشهر السابق
later-month = الشهر التالي
calendar-note = يمكنك لمس أي يوم للعب توزيعته. اليوم الذهبي بدأت توزيعته في يومها وفزت.
day-result = { $date }: { $result }
day-today = { $date }: اليوم، لا فوز بعد
day-unplayed = { $date }: لم تُلعب
day-begun = قيد اللعب.
day-won = فوز في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
day-at-par = فوز في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}، وهو المعيار تمامًا.
day-over-par = فوز في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}، بفارق { $over } فوق المعيار.
day-under-par = فوز في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}، بفارق { $under } تحت المعيار.
day-unaided = لم تلزمك أي مساعدة.
day-late = لُعبت بعد يومها.
day-tried = لا فوز: في الأساسات { $home } من { 104 } أوراق.
day-star = نجمة لتقويمك.
streak-days = { PLURAL($days) ->
    [zero] { $days } يوم على التوالي!
    [one] يوم واحد حتى الآن.
    [two] يومان على التوالي!
    [few] { $days } أيام على التوالي!
    [many] { $days } يومًا على التوالي!
   *[other] { $days } يوم على التوالي!
}
trophies = الكؤوس
trophies-note = بالفوز في كل أيام الشهر تصبح كأسه لك. ويمكنك تعويض ما فاتك منها.
trophy-won = كأس { $month } لك!
trophy-so-far = { $won } من { PLURAL($days) ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
reminder = التذكير اليومي
remind-me = تذكيري
reminder-note = مرة في اليوم، إلا إذا سبق أن فزت بتوزيعته.
reminder-time = وقت التذكير
hour-earlier = تقديم ساعة
hour-later = تأخير ساعة
reminder-text = توزيعة اليوم في انتظارك.
reminder-blocked = التذكير متوقف لأن هذا الهاتف لا يسمح بإشعارات «الأربعون لصًا». يمكنك السماح بها من إعدادات الهاتف نفسه.
key-won = فوز
key-unaided = فوز دون مساعدة
key-begun = قيد اللعب
key-tried = لا فوز
share-result = مشاركة النتيجة
share-day = الأربعون لصًا، التوزيعة اليومية بتاريخ { $date }
daily-streak = أيام الفوز المتتالية
daily-days-won = مجموع أيام الفوز
my-game = جولتي
leave-daily = العودة إلى جولتي
unfinished = جولات غير منتهية

## The solver

hint = تلميح
hint-play = تنفيذ
hint-again = تلميح: تنفيذ
hint-chance = { $caption }: { $value }.
review = مراجعة
watch-solution = مشاهدة الحل
help-title = طلب المساعدة؟
help-cost = يُحتسب الفوز بمساعدة أيضًا، لكن ليس بين أفضل الجولات.
help-accept = طلب
thinking-title = جارٍ البحث عن فوز…
reviewing-title = تجري مراجعة جولتك…
reviewing-text = لا يرى المدرب إلا ما كان ظاهرًا لك.
thinking-text = قد يستغرق هذا بضع ثوانٍ.
plan = { $steps }، { $goal }.
plan-plain = { $steps }.
plan-saves = { $steps }، قبل أن يدفن السحب هذه الورقة.
plan-longer = { $steps }. ثم نلعب { PLURAL($count) ->
    [zero] { $count } خطوة أخرى
    [one] خطوة أخرى
    [two] خطوتين أخريين
    [few] { $count } خطوات أخرى
    [many] { $count } خطوة أخرى
   *[other] { $count } خطوة أخرى
}، { $goal }.
plan-skipping = { $steps }. وبعد { PLURAL($count) ->
    [zero] { $count } خطوة أخرى
    [one] خطوة أخرى
    [two] خطوتين أخريين
    [few] { $count } خطوات أخرى
    [many] { $count } خطوة أخرى
   *[other] { $count } خطوة أخرى
} { $last }.
steps-gap = ، ثم{" "}
step-home = ننقل { CARD($card) } إلى الأساس
step-home-suit = ننقل { PLURAL($count) ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
} من { $suit ->
    [0] السباتي
    [1] البستوني
    [2] القلوب
   *[3] الديناري
} إلى الأساس
step-home-cards = ننقل { PLURAL($count) ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
} إلى الأساسات
step-build = نضع { CARD($card) } على { CARD($onto) }
step-build-run = نضع السلسلة بدءًا من { CARD($card) } على { CARD($onto) }
step-park = نضع { CARD($card) } مؤقتًا في عمود فارغ
step-park-run = نضع السلسلة بدءًا من { CARD($card) } مؤقتًا في عمود فارغ
step-back = نعيد { CARD($card) } من الأساس إلى ما فوق { CARD($onto) }
step-back-park = نعيد { CARD($card) } من الأساس إلى عمود فارغ
step-draw = نسحب { PLURAL($count) ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}
step-refresh = { $rules ->
   *[classic] نقلب كومة الرمي
    [points] نشتري تدويرًا
}
goal-wins = فنفوز بالجولة
goal-empties = فيفرغ عمود
goal-empties-again = فيعود العمود فارغًا
goal-frees = فتتحرر ورقة { CARD($card) }
goal-home = فيمكن نقل { CARD($card) } إلى الأساس
goal-nears = فلا يبقى بين { CARD($card) } والأساس سوى { PLURAL($count) ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}
goal-covered = فلا يبقى فوق { CARD($card) } سوى { PLURAL($count) ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}
goal-run = فتتكوّن سلسلة من { PLURAL($count) ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
} من { $suit ->
    [0] السباتي
    [1] البستوني
    [2] القلوب
   *[3] الديناري
}
goal-turns-up = فتظهر ورقة { CARD($card) }
role-home = ويمكن نقلها إلى الأساس.
role-goes-on = ويمكن وضعها على { CARD($other) }.
role-follows = ودورها إلى الأساس بعد { CARD($other) }.
role-takes = وهي تقبل فوقها { CARD($other) }.
landmark-waste = {" "}(في كومة الرمي)
landmark-alone = {" "}(الورقة الوحيدة في عمودها)
landmark-on = {" "}(الورقة التي فوق { CARD($card) })
landmark-under = {" "}(الورقة التي تحت { CARD($card) })
landmark-with = {" "}(في العمود الذي فيه { CARD($card) })
purpose-rearrange = هذا يحسّن وضع السلاسل للأوراق القادمة.
purpose-hold = نُبقي { CARD($card) } الآن، فقد نضع عليها { CARD($other) }.
purpose-hold-twin = نُبقي { CARD($card) } الآن، فقد تحتاج الورقة المماثلة إلى ذلك المكان أولًا.
purpose-draw = لا يرى المدرب ما هو أفضل قبل ذلك.
purpose-refresh = يستطيع المدرب أن يكسب أكثر من ثمنه.
hint-saw-stock = ما زال الفوز ممكنًا. اطّلع هذا التلميح على المخزون.
hint-winnable = ما زال الفوز ممكنًا.
hint-lost = لا يمكن الفوز بهذه الجولة.
hint-unlikely = الفوز مستبعد جدًا.
hint-lost-title = لم يعد الفوز ممكنًا
hint-unlikely-title = صار الفوز مستبعدًا جدًا
hint-play-on = يمكنك العودة، أو متابعة اللعب: { $advice }
hint-guess = هذا تخمين: لا فوز في الأفق.
hint-end-here = لو كان المدرب مكانك لأنهى الجولة هنا. لا يرى سبيلًا ليعوّض التدوير ثمنه.
hint-none = لم تبقَ نقلة مفيدة.
hint-none-found = لم يُعثر على نقلة مفيدة.
winnable-title = ما زال الفوز ممكنًا
winnable-text = لا حاجة إلى العودة. ستدلّك التلميحات على الطريق.
way-back-seeking = جارٍ البحث عن طريق للعودة…
way-back-seeking-text = إلى حيث كان الفوز ممكنًا.
way-back-title = هناك طريق للعودة
way-back = يعيدك { PLURAL($undos) ->
    [zero] { $undos } تراجع
    [one] تراجع واحد
    [two] تراجعان
    [few] { $undos } تراجعات
    [many] { $undos } تراجعًا
   *[other] { $undos } تراجع
} إلى حيث يمكن الفوز.
went-back = عدت { PLURAL($undos) ->
    [zero] { $undos } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $undos } نقلات
    [many] { $undos } نقلة
   *[other] { $undos } نقلة
} إلى الوراء. من هنا ما زال الفوز ممكنًا. ستدلّك التلميحات على الطريق.
no-way-back-title = لم يُعثر على طريق للعودة
way-back-price = رسوم ذلك { PLURAL($price) ->
    [zero] { $price } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $price } نقاط
    [many] { $price } نقطة
   *[other] { $price } نقطة
}.
no-way-back = لم يُعثر على فوز من أي وضع يمكنك العودة إليه.
go-back = عودة
go-back-priced = عودة −{ $price }
no-solution = لا يوجد حل
no-solution-found = لم يُعثر على حل
deal-impossible = لا يمكن الفوز بهذه التوزيعة كيفما لُعبت.
deal-unknown = لم يستطع برنامج الحل الفوز بهذه التوزيعة، ولا إثبات استحالتها.
review-par = لعبت { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}. وفاز برنامج الحل في { PLURAL($par) ->
    [zero] { $par } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $par } نقلات
    [many] { $par } نقلة
   *[other] { $par } نقلة
}، وهذا هو المعيار.
review-solvable = لهذه التوزيعة حل: فاز بها برنامج الحل في { PLURAL($par) ->
    [zero] { $par } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $par } نقلات
    [many] { $par } نقلة
   *[other] { $par } نقلة
}، وهذا هو المعيار.
review-beat-solver = فزت بتوزيعة عجز عنها برنامج الحل، فلا معيار لها.
review-paid-win = فاز برنامج الحل بهذه التوزيعة في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}، مستعينًا بالتدوير أو باسترجاع أوراق من الأساسات، فلا معيار لها.
solution = الحل
watch-announcement = يُعرض حل من { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}. لسماع كل نقلة: «إيقاف» ثم «خطوة».
watch-progress = النقلة { $played } من { $moves }
play-back = تشغيل
pause = إيقاف
step = خطوة
previous = السابقة
scrubber = الموضع في الجولة

## Review

headline-won-well = لعب جيد وفوز
headline-won = فوز
headline-well-so-far = لعب جيد حتى الآن
headline-slips-so-far = لم تُحسم بعد
headline-stopped = كان في الجولة بقية
headline-small-slips = تراكمت هفوات صغيرة
headline-deal = كانت التوزيعة ضدك
headline-luck = كان حظ السحب ضدك
headline-choices = كان هناك طريق أفضل
account-deal = { $deal ->
    [poor] توزيعة أصعب من المعتاد.
   *[fair] توزيعة عادية.
    [good] توزيعة أسهل من المعتاد.
}
account-start = { $rules ->
   *[classic] كانت فرصة المدرب في البداية { $start }٪.
    [points] كان رصيدها المتوقع { $start }.
}
account-unkind = كان حظ السحب سيئًا.
account-even = كان حظ السحب عاديًا.
account-kind = كان حظ السحب طيبًا.
account-play = لعبك: { $play } من { 100 }.
loss-open = { $rules ->
   *[classic] توقفت وما زالت لديك فرصة قدرها { $left }٪.
    [points] توقفت في وضع كان المدرب سيبلغ منه نحو { $left }.
}
loss-slips = لم تضع الجولة بنقلة واحدة، بل باختيارات صغيرة كثيرة.
loss-deal = { $rules ->
   *[classic] لم تتجاوز فرصتك { $best }٪ قط.
    [points] لم يتجاوز الرصيد المتوقع { $best } قط.
}
loss-draws = { $count ->
    [1] بعد السحب في النقلة { $number }
   *[other] بعد سحب { PLURAL($count) ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } بدءًا من النقلة { $number }
}، { $rules ->
   *[classic] انخفضت فرصتك من { $before }٪ إلى { $after }٪.
    [points] انخفض رصيدك المتوقع من { $before } إلى { $after }.
}
loss-unproved = لا يجد المدرب طريقًا للفوز من هناك، لكنه قد يكون موجودًا.
loss-buried = دُفنت حينها ورقة { CARD($card) } في كومة الرمي وبقيت هناك.
review-won = الأعمدة الفارغة تصنع الفوز. فرغ أول عمود عند النقلة { $number }، وكان لديك عمود فارغ في { $percent }٪ من مرات السحب.
review-now = { $rules ->
   *[classic] فرصتك الآن { $end }٪.
    [points] رصيدك المتوقع الآن { $end }.
}
review-show-fall = عرض الموضع
review-hide = الأوراق
review-unhide = الشرح
review-details = التفاصيل
review-show-points = { PLURAL($count) ->
    [zero] عرض نقاط التحول
    [one] عرض نقطة التحول
    [two] عرض نقطتَي التحول
    [few] عرض { $count } نقاط تحول
    [many] عرض { $count } نقطة تحول
   *[other] عرض { $count } نقطة تحول
}
review-show-best = عرض أفضل نقلة
review-method = { $rules ->
   *[classic] الفرصة هي تقدير المدرب لنسبة فوزه لو لعب من وضعك.
    [points] الرصيد المتوقع هو تقدير المدرب لما كان سيبلغه من وضعك.
} وهو لا يرى ترتيب المخزون أبدًا. يُقاس لعبك بلعب المدرب، ودرجته { 100 }. ولا تُحتسب النقلات التي تراجعت عنها. يمكنك نقل أي ورقة أثناء المراجعة، والمدرب يتابعك.
review-with-stock-seen = مع رؤية المخزون
review-solver-working = ما زال برنامج الحل يبحث في هذه التوزيعة…
play-deal-again = لعب هذه التوزيعة مجددًا
try-again = محاولة أخرى
try-again-from = محاولة أخرى من النقلة { $number }
turning-points = نقاط التحول
best-moves = أفضل نقلاتك
best-move = نقلة موفّقة
best-move-gain = { $rules ->
   *[classic] بذلك صارت الفرصة { $reached }٪، أما النقلات البديهية فتعطي { $plain }٪.
    [points] بذلك صار الرصيد المتوقع { $reached }، أما النقلات البديهية فتعطي { $plain }.
}
at-move = النقلة { $number }: { $title }
variations = ما جرّبته هنا
variation-from = من النقلة { $number }
chance = الفرصة
expected-score = المتوقع
show-better = الأفضل
line-better = طريقة المدرب
watch-turning-point = نقطة التحول { $index } من { $count }، عند النقلة { $number }
review-better = الأفضل: { $plan }
review-better-draw = كان الأفضل ترك ذلك وسحب ورقة.
review-better-end = كان الأفضل إنهاء الجولة.
gain-columns = طريقة المدرب تنتهي بأعمدة فارغة أكثر من طريقتك، بفارق { PLURAL($count) ->
    [zero] { $count } عمود
    [one] عمود واحد
    [two] عمودين
    [few] { $count } أعمدة
    [many] { $count } عمودًا
   *[other] { $count } عمود
}.
gain-waste = طريقة المدرب تُخرج من كومة الرمي { PLURAL($count) ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
} زيادةً على طريقتك.
gain-home = طريقة المدرب تنقل إلى الأساسات { PLURAL($count) ->
    [zero] { $count } ورقة
    [one] ورقة واحدة
    [two] ورقتين
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
} زيادةً على طريقتك.
gain-refresh = وبذلك تكفي النقاط لدورة أخرى.
gain-win = طريقة المدرب تنتهي بالفوز.
review-cost = { $rules ->
   *[classic] انخفضت فرصتك من { $before }٪ إلى { $after }٪.
    [points] انخفض رصيدك المتوقع من { $before } إلى { $after }.
}
review-cost-win = يفوز المدرب من هنا، ولم يجد فوزًا بعد ذلك.
played-home = نقلت { CARD($card) } إلى الأساس.
played-build = وضعت { CARD($card) } على { CARD($onto) }.
played-park = شغلت عمودًا فارغًا بورقة { CARD($card) }.
played-back = استرجعت { CARD($card) } من الأساس.
played-draw = سحبت ورقة.
played-refresh = قلبت كومة الرمي.
why-twin = كان الأفضل نقل ورقة { CARD($card) } الأخرى.
why-place = كان مكانها الأنسب على ورقة { CARD($card) } الأخرى.
why-not-home = كان الأفضل نقلها إلى الأساس.
why-home = وكانت لازمة لوضع { CARD($card) } عليها.
why-longer = فصار إفراغ هذا العمود أصعب.
why-buried = فدُفنت ورقة { CARD($card) }.
why-move-left = فدُفنت ورقة { CARD($card) }، وكانت لها نقلة.
why-no-place = فدُفنت ورقة { CARD($card) }، وكان يمكن تهيئة مكان لها.
why-column = كان يمكن إفراغ العمود الذي فيه { CARD($card) }.
mistake-title = { $kind ->
    [wrong-twin] التوأم الخطأ
    [wrong-place] المكان الخطأ
    [empty-column-spent] عمود فارغ أُهدر
    [home-too-soon] إلى الأساس قبل الأوان
    [card-buried] ورقة دُفنت
    [drew-with-move-left] سحب قبل أوانه
    [place-not-made] مكان لم يُهيَّأ
    [empty-column-missed] عمود فارغ فاتك
    [bad-refresh] دورة جديدة قبل أوانها
   *[other] كانت هناك نقلة أقوى
}
mistake-lesson = { $kind ->
    [wrong-twin] إذا صلح التوأمان للنقلة نفسها، فالعبرة بما يحرّره كل منهما.
    [wrong-place] إذا كان للورقة مكانان، فالعبرة بما يُدفن في كل منهما.
    [empty-column-spent] لا يُشغل العمود الفارغ إلا لمكسب، أو حين يمكن إفراغه ثانية.
    [home-too-soon] ورقة الأساس لا تحمل ورقة أدنى منها. الأفضل تأخيرها ما دامت ورقة أدنى تحتاج إليها.
    [card-buried] قبل البناء على عمود، يحسن النظر إلى ما تحته.
    [drew-with-move-left] كل ورقة تُسحب تدفن ما تحتها. الأفضل تفقّد الطاولة كلها أولًا.
    [place-not-made] قبل السحب، لننظر: هل تهيّئ نقلة أو نقلتان مكانًا لورقة كومة الرمي؟
    [empty-column-missed] يقبل العمود الفارغ أي ورقة، وبه تُنقل السلاسل وتتحرر الأوراق المدفونة.
    [bad-refresh] الأفضل لعب كل ما يمكن من كومة الرمي قبل قلبها.
   *[other] لنقارن بين الطاولتين: ما الذي في الأعلى، وما الذي بقي مدفونًا؟
}

## Play within a review, and drills

retry = محاولة أخرى
retry-began = يمكنك نقل أي ورقة بدءًا من النقلة { $number }، والمدرب يتابعك. تبقى نتائجك كما هي.
retry-to-beat = { $rules ->
   *[classic] أوراق الأساسات في المرة الأولى: { $reached }
    [points] الرصيد في المرة الأولى: { $reached }
}
retry-won-before = المرة الأولى: فوز في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}
retry-won = فزت هذه المرة!
retry-won-again = فزت مجددًا!
retry-further = أفضل من المرة الأولى
retry-level = مثل المرة الأولى
retry-shorter = أقل من المرة الأولى
retry-before = { $unit ->
   *[home] في الأساسات سابقًا
    [points] الرصيد سابقًا
    [moves] النقلات سابقًا
}
retry-now = { $unit ->
   *[home] في الأساسات الآن
    [points] الرصيد الآن
    [moves] النقلات الآن
}
retry-stuck = الطريق مسدود.
retry-is-uncounted = تبقى نتائجك كما هي.
back-to-review = العودة إلى المراجعة
restart-try = هذه المحاولة من البداية
drills = التمارين
drills-text = لنبحث عن خطة أفضل حيث وقع خطأ. وما يفوتك حله يعود في يوم آخر.
drills-due = حان موعد إعادة { PLURAL($count) ->
    [zero] { $count } تمرين
    [one] تمرين واحد
    [two] تمرينين
    [few] { $count } تمارين
    [many] { $count } تمرينًا
   *[other] { $count } تمرين
}.
drills-own = الجديد من جولاتك: { $count }.
drills-simulated = إلى أن يتوفر المزيد من جولاتك، تأتي التمارين الجديدة من جولات الحاسوب.
drills-none = لم يبقَ تمرين لليوم. يأتي المزيد مع اللعب.
drill = تمرين
drill-own = من إحدى جولاتك
drill-simulated = من جولة للحاسوب
drill-start = بدء تمرين
drill-continue = متابعة التمرين
drill-began = وقع هنا خطأ. لنلعب ما يناسب قبل السحب التالي، ثم نلمس «تم».
drill-aim = لنجد أفضل خطة، ثم نلمس «تم».
drill-found = وجدتها!
drill-near = اقتربت
drill-missed = ليس بعد
drill-gain = { $rules ->
   *[classic] بهذا تصير الفرصة { $reached }٪. والنقلة التي لُعبت أعطت { $mistake }٪.
    [points] بهذا يصير الرصيد المتوقع { $reached }. والنقلة التي لُعبت أعطت { $mistake }.
}
drill-short = { $rules ->
   *[classic] بهذا تصير الفرصة { $reached }٪. وأفضل خطة تعطي { $best }٪.
    [points] بهذا يصير الرصيد المتوقع { $reached }. وأفضل خطة تعطي { $best }.
}
drill-put-off = لا خسارة في ذلك، لكن الاختيار ما زال أمامك.
the-idea = الفكرة: { $plan }

## Global rankings

rankings = التصنيف العالمي
rankings-invitation = بتسجيل الدخول يمكنك مقارنة أفضل جولاتك بجولات الآخرين، وتُرسل تلقائيًا جولاتك التي لعبتها دون مساعدة. وقبل ذلك لا يخرج شيء من هذا الجهاز.
rankings-server = الخادم: { $address }
rankings-loading = جارٍ تحميل التصنيف…
rankings-empty = لا أحد في هذا التصنيف بعد. المركز الأول بانتظارك.
best-players = أفضل اللاعبين
your-place = مركزك
not-ranked = { $board ->
    [points] لدخول التصنيف، يلزمك إنهاء جولة بنمط النقاط دون مساعدة.
    [daily] لدخول التصنيف، يلزمك الفوز بتوزيعة اليوم دون مساعدة.
   *[other] لدخول التصنيف، يلزمك الفوز بجولة «{ $game }» دون مساعدة.
}
results-waiting = بانتظار الإرسال: { PLURAL($count) ->
    [zero] { $count } نتيجة
    [one] نتيجة واحدة
    [two] نتيجتان
    [few] { $count } نتائج
    [many] { $count } نتيجة
   *[other] { $count } نتيجة
}. كل شيء محفوظ على هذا الجهاز.
reload = إعادة المحاولة
sign-up = إنشاء حساب
sign-up-text = سيرى الجميع الاسم المختار. لا حاجة إلى بريد إلكتروني.
sign-in = تسجيل الدخول
sign-in-text = ستُرسل أفضل جولاتك على هذا الجهاز إلى التصنيف.
signing-in = جارٍ تسجيل الدخول…
sign-in-failed = لم يتم تسجيل دخولك. { $cause }
signed-in-as = تم الدخول باسم { $name }
sign-out = تسجيل الخروج
sign-out-title = تسجيل الخروج؟
sign-out-text = لتسجيل الدخول مجددًا يلزمك اسمك، ومعه كلمة المرور أو رمز الاسترداد. تبقى الجولات التي على هذا الجهاز.
sign-out-unsent = لم تُرسل بعض النتائج بعد.
forgot-password = نسيت كلمة المرور
forgot-password-text = يلزم إدخال رمز الاسترداد الذي حصلت عليه، واختيار كلمة مرور جديدة.
recovery-code = رمز الاسترداد
recovery-code-label = رمز الاسترداد
recovery-code-text = يُرجى تدوين هذا الرمز. إذا نسيت كلمة المرور، يتيح لك اختيار غيرها. يصلح مرة واحدة، ولن يُعرض مجددًا.
recovery-code-share = حفظ نسخة
recovery-code-note = رمز الاسترداد في «الأربعون لصًا» للحساب { $name }: { $code }
new-recovery-code = رمز استرداد جديد
new-recovery-code-text = يتيح لك الدخول إذا نسيت كلمة المرور. سيتوقف عمل أي رمز سابق.
new-recovery-code-yes = طلب الرمز
no-recovery-code = لم يصل أي رمز
signed-out = تم تسجيل خروجك
signed-out-text = لم يعد خادم التصنيف يعرف هذا الدخول. يلزم تسجيل الدخول مجددًا لإرسال نتائجك.
name = الاسم
password = كلمة المرور
name-length = يتكوّن الاسم من حرف واحد إلى { PLURAL($most) ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
password-length = تتكوّن كلمة المرور من { $least } إلى { PLURAL($most) ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
delete-account = حذف الحساب
delete-account-title = حذف حسابك؟
delete-account-text = سيُحذف اسمك وكل جولاتك المصنّفة من الخادم نهائيًا. وتبقى الجولات التي على هذا الجهاز.
deleting-account = جارٍ حذف حسابك…
account-deleted = حُذف الحساب
account-deleted-text = حُذف حسابك وجولاته من الخادم.
account-not-deleted = لم يُحذف الحساب
server = خادم التصنيف
server-none = لا يوجد. تبقى النتائج على هذا الجهاز
server-label = العنوان
server-text = يمكن تركه فارغًا للعب بلا خادم. يؤدي تغييره إلى تسجيل خروجك.
server-unreadable = هذا ليس عنوان خادم. العنوان مثل https://rankings.example.org.
server-not-secure = يجب أن تكون بداية العنوان https://{"\u200E"} لتبقى كلمة مرورك سرية.
server-offline = تعذّر الوصول إلى خادم التصنيف. يُرجى التحقق من الاتصال والمحاولة مجددًا.
server-strange = لم يأتِ الرد من خادم تصنيف. يُرجى التحقق من العنوان في «إعدادات أخرى».
server-failed = لم يتمكن الخادم من ذلك (الخطأ { $status }). يُرجى المحاولة لاحقًا.
privacy-policy = سياسة الخصوصية
change-password = تغيير كلمة المرور
change-password-text = سيُسجَّل خروجك من أجهزتك الأخرى.
current-password = كلمة المرور الحالية
new-password = كلمة المرور الجديدة
password-changed = تغيّرت كلمة المرور
password-changed-text = تغيّرت كلمة مرورك، وسُجّل خروجك من أجهزتك الأخرى.
password-kept = لم تتغير كلمة مرورك. { $cause }
best-players-note = يمكنك لمس أي اسم لإخفائه أو الإبلاغ عنه.
player-text = إخفاء هذا الاسم يخص هذا الجهاز وحده. والإبلاغ عنه يخفيه أيضًا، ويُعلم من يدير الخادم.
play-their-deal = لعب التوزيعة نفسها
hide-name = إخفاء الاسم
report-name = الإبلاغ عن الاسم
hidden-name = اسم مخفي
show-hidden-names = إظهار الأسماء المخفية
reported = تم الإبلاغ عن الاسم
reported-text = سيرى بلاغك من يدير الخادم.
not-reported = لم يُرسل البلاغ
not-reported-text = أُخفي الاسم، لكن البلاغ لم يُرسل. { $cause }
dismiss = تجاهل
unranked = خارج التصنيف
unranked-text = لم تُصنَّف جولتك ({ $game }) من التوزيعة { $number }. { $cause }
unranked-copy = نقلاتها تطابق جولة موجودة لدى الخادم.
unranked-unexplained = لم يذكر الخادم سببًا يعرفه هذا التطبيق.
refusal-credentials = في الاسم أو كلمة المرور خطأ.
refusal-password = كلمة المرور الحالية غير صحيحة.
refusal-recovery-code = في الاسم أو رمز الاسترداد خطأ. يصلح الرمز مرة واحدة فقط.
refusal-name-taken = هذا الاسم محجوز. يُرجى اختيار غيره.
refusal-name-confusable = هذا الاسم شديد الشبه باسم محجوز. يُرجى اختيار غيره.
refusal-name-invisible = لا يجوز أن يحتوي الاسم على رموز خفية أو فارغة.
refusal-name-marks = في هذا الاسم علامات تشكيل أكثر من اللازم على حرف واحد، أو علامة بلا حرف.
refusal-no-such-name = لم يعد أحد يحمل هذا الاسم.
refusal-too-long = الطول يتجاوز ما يقبله الخادم.
refusal-game = لم يتمكن الخادم من إعادة لعبها.
refusal-guesses = أُدخلت كلمات مرور خاطئة كثيرة. يُرجى الانتظار دقيقة ثم المحاولة مجددًا.
refusal-rate = تلقى الخادم طلبات أكثر من اللازم. يُرجى الانتظار دقيقة ثم المحاولة مجددًا.
refusal-unavailable = لا يستطيع الخادم الرد الآن. يُرجى المحاولة بعد قليل.
refusal-misunderstood = لم يفهم الخادم الطلب. يُرجى التحقق من عنوانه في «إعدادات أخرى».

## The waste

waste-title = كومة الرمي
waste-is-spread = كومة الرمي مفرودة الآن ليسهل التخطيط. يمكن ضمّها ثانية من «إعدادات أخرى».
waste-browse = تصفّح كومة الرمي
waste-browse-detail = بلمسة مطوّلة عليها، أو من القائمة
waste-empty = كومة الرمي فارغة.
waste-order = { $count ->
    [1] ورقة واحدة
   *[other] { PLURAL($count) ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، بدءًا من العليا
}
to-come = الأوراق القادمة
to-come-note = هذه أوراق المخزون، وترتيبها فيه مختلف. لمسة قصيرة عليه تسحب ورقة.
to-come-suit = { $suit ->
    [0] السباتي
    [1] البستوني
    [2] القلوب
   *[3] الديناري
}: { $count }
to-come-none = لم يبقَ شيء.
line = الأوضاع السابقة
line-note = { $rules ->
   *[classic] يمكنك لمس أي وضع للعودة إليه. تُحتسب كل نقلة إلى الوراء تراجعًا، وزر «إعادة» يعكس ذلك.
    [points] يمكنك لمس أي وضع للعودة إليه. يكلّف ذلك رسوم التراجع عن كل نقلة، وقيمة ما يغادر الأساسات من أوراق.
}
line-start = البداية
line-pass = قُلبت كومة الرمي
line-draw = سُحبت ورقة { CARD($card) }
line-back = { PLURAL($count) ->
    [zero] { $count } نقلة
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $count } نقلات
    [many] { $count } نقلة
   *[other] { $count } نقلة
} إلى الوراء
line-forward = { PLURAL($count) ->
    [zero] { $count } نقلة
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $count } نقلات
    [many] { $count } نقلة
   *[other] { $count } نقلة
} إلى الأمام
line-price = الرسوم: { PLURAL($price) ->
    [zero] { $price } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $price } نقاط
    [many] { $price } نقطة
   *[other] { $price } نقطة
}
bookmark = إشارة مرجعية بعد النقلة { $number }
bookmark-here = إشارة مرجعية لهذا الوضع
bookmarks-full = أقصى عدد للإشارات المرجعية في الجولة { $most }. لإزالة إشارة، يكفي الانتقال إليها وإيقافها.

## Files

recovered = حدث خطأ، فأُعيد ترتيب الطاولة. جولتك محفوظة.
save-failed = تعذّر حفظ الجولة ({ $cause }). ستتكرر المحاولة مع النقلة التالية.
file-trouble = { PLURAL($count) ->
    [zero] تعذّر فتح { $count } ملف محفوظ
    [one] تعذّر فتح ملف محفوظ
    [two] تعذّر فتح ملفين محفوظين
    [few] تعذّر فتح { $count } ملفات محفوظة
    [many] تعذّر فتح { $count } ملفًا محفوظًا
   *[other] تعذّر فتح { $count } ملف محفوظ
}
file-damaged = كان الملف { $file } تالفًا. حُفظ ما تعذّرت قراءته جانبًا باسم { $copy }.
file-newer = الملف { $file } من إصدار أحدث من التطبيق، وقد تُرك كما هو. يلزم تحديث التطبيق لاستخدامه، وحتى ذلك الحين لن يُحفظ فيه شيء.
file-unreadable = تعذّرت قراءة الملف { $file } ({ $cause })، وقد تُرك كما هو. لن يُحفظ فيه شيء حتى يُعاد تشغيل التطبيق.
export = تصدير
backup = النسخ الاحتياطي وهاتف جديد
backup-text = تُحفظ جولاتك على هذا الهاتف بعد كل نقلة. وإذا كان النسخ الاحتياطي للهاتف مفعّلًا فهو يشملها. نحن لا نحتفظ بأي نسخة.
new-phone = الانتقال إلى هاتف جديد
new-phone-text = يكفي لمس «تصدير» هنا وإرسال الملف إلى الهاتف الجديد، ثم لمس «استيراد» هناك واختيار ذلك الملف.
export-detail = الجولات والسجل والإعدادات في ملف واحد
exported = تم التصدير
exported-text = تم حفظ الملف.
export-failed = تعذّرت كتابة الملف
export-interrupted = أُغلق التطبيق في أثناء ذلك. يُرجى المحاولة مجددًا.
import = استيراد
import-detail = يضيف الجولات من ملف إلى جولاتك
import-title = استيراد هذا الملف؟
import-text = تُضاف جولاته إلى جولاتك، ولا يضيع شيء من جولاتك. لا يمكن التراجع عن ذلك.
imported = تم الاستيراد
imported-nothing = كل جولات الملف موجودة هنا من قبل.
imported-finished = أُضيفت { PLURAL($count) ->
    [zero] { $count } جولة منتهية
    [one] جولة منتهية واحدة
    [two] جولتان منتهيتان
    [few] { $count } جولات منتهية
    [many] { $count } جولة منتهية
   *[other] { $count } جولة منتهية
}.
imported-unfinished = أُضيفت { PLURAL($count) ->
    [zero] { $count } جولة جارية
    [one] جولة جارية واحدة
    [two] جولتان جاريتان
    [few] { $count } جولات جارية
    [many] { $count } جولة جارية
   *[other] { $count } جولة جارية
}. وكل جولة ليست على طاولتها تنتظر في القائمة، ضمن «جولات غير منتهية».
imported-damaged = بسبب تلف أو تعذّر إعادة اللعب، { PLURAL($count) ->
    [zero] حُفظ { $count } عنصر
    [one] حُفظ هذا العنصر
    [two] حُفظ هذان العنصران
    [few] حُفظت { $count } عناصر
    [many] حُفظ { $count } عنصرًا
   *[other] حُفظ { $count } عنصر
} جانبًا باسم { $copy }:
imported-other-part = جزء تعذّرت قراءته
import-failed = لم يُستورد شيء
import-too-large = يتجاوز الملف حد { 1 } غيغابايت.
import-not-an-export = هذا الملف ليس مصدَّرًا من «الأربعون لصًا».
import-damaged = الملف تالف أو ناقص.
import-newer = الملف من إصدار أحدث من التطبيق. يلزم تحديث التطبيق أولًا.

## Records

leaderboard = أفضل الجولات
leaderboard-empty = { $rules ->
   *[classic] لا انتصارات بعد. ستظهر هنا أفضل عشرة منها.
    [points] لا جولات بعد. ستظهر هنا أفضل عشر نتائج لك.
}
leaderboard-note = { $rules ->
   *[classic] الانتصارات دون مساعدة على هذا الجهاز. يتقدم الأقل نقلات، ثم الأقل تراجعًا.
    [points] الجولات دون مساعدة على هذا الجهاز. تتقدم الأعلى رصيدًا، ثم الأقل نقلات.
} يمكنك لمس أي منها للعب توزيعتها مجددًا.
with-help = بمساعدة
games = الجولات
wins = مرات الفوز
win-rate = نسبة الفوز
unaided-wins = فوز دون مساعدة
fewest-moves = أقل نقلات للفوز
average-moves = متوسط نقلات الفوز
average-score = متوسط الرصيد
best-score = أفضل رصيد
perfect-games = الجولات المثالية
average-home = متوسط أوراق الأساسات
streak = التتابع الحالي
longest-streak = أطول تتابع
time-played = وقت اللعب
best-time = أفضل وقت
average-time = متوسط الوقت
more-figures = أرقام أخرى
filter = عرض
spreadsheet = حفظ كجدول بيانات
spreadsheet-detail = كل الجولات المنتهية في ملف CSV
recent = الجولات الأخيرة
recent-spoken = رسم بياني، من الأقدم: { $values }
recent-note = { $rules ->
   *[classic] أوراق الأساسات
    [points] الرصيد
} في آخر { $count ->
    [1] جولة
   *[other] { PLURAL($count) ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
} من جولاتك. الأشرطة المصمتة انتصارات.
spread = { $rules ->
   *[classic] توزّع أوراق الأساسات
    [points] توزّع الأرصدة
}
spread-spoken = { $rules ->
   *[classic] أوراق الأساسات
    [points] النقاط
} من { $from } إلى { $to }: { PLURAL($count) ->
    [zero] { $count } جولة
    [one] جولة واحدة
    [two] جولتان
    [few] { $count } جولات
    [many] { $count } جولة
   *[other] { $count } جولة
}
spread-note = عدد الجولات التي بلغت كل فئة. مجموع الجولات: { $count }.
history = السجل
favourite = توزيعة مفضلة
favourites = التوزيعات المفضلة
favourites-empty = لا شيء بعد. للاحتفاظ بالتوزيعة التي على الطاولة، يمكنك تفعيل «توزيعة مفضلة» في القائمة.
favourite-remove = إزالة
attempts = جولات سابقة لهذه التوزيعة
attempts-count = لعبت هذه التوزيعة { PLURAL($games) ->
    [zero] { $games } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $games } مرات
    [many] { $games } مرة
   *[other] { $games } مرة
}.
attempts-won = أفضل نتائجك فوز في { PLURAL($moves) ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
attempts-home = أفضل نتائجك: في الأساسات { $home } من { 104 } أوراق.
history-won = فوز
history-lost = { $home } من { 104 } في الأساسات
history-empty = لا جولات منتهية بعد.
history-note = يمكنك لمس أي جولة لمراجعتها، أو للعب توزيعتها مجددًا.
newer-games = جولات أحدث
older-games = جولات أقدم
reset = تصفير
reset-statistics = تصفير الإحصاءات
reset-refused = لم يُمسح شيء
reset-refused-text = الملف { $file } من إصدار أحدث من التطبيق، أو تعذّرت قراءته، فلا يمكن مسح جولاته. يُرجى تحديث التطبيق أو إعادة تشغيله، ثم المحاولة مجددًا.
reset-title = مسح كل الإحصاءات؟
reset-text = سيُمسح كل ما على هذا الجهاز من جولات منتهية بكل أنواعها ({ PLURAL($games) ->
    [zero] { $games } جولة
    [one] جولة واحدة
    [two] جولتان
    [few] { $games } جولات
    [many] { $games } جولة
   *[other] { $games } جولة
})، مع أفضل الجولات وتقويم التوزيعات اليومية والكؤوس. لا يمكن التراجع عن ذلك.

## Settings

settings = الإعدادات
more-settings = إعدادات أخرى
language = اللغة
language-of-phone = لغة الهاتف
settings-style = نقل الأوراق
settings-theme = المظهر
theme-baize = جوخ
theme-lapis = لازورد
theme-dunes = كثبان
automatic = تلقائي
light = فاتح
dark = داكن
settings-cards = الأوراق
four-colours = أوراق بأربعة ألوان
four-colours-detail = السباتي أخضر والديناري أزرق
english-ranks = حروف إنجليزية
english-ranks-detail = الحروف A وJ وQ وK على الأوراق
large-print = خط كبير
large-print-detail = أرقام وحروف أكبر، ووجوه بسيطة
settings-back = ظهر الورقة
back-keyhole = ثقب مفتاح
back-jar = جرّة
back-lantern = فانوس
back-moon = قمر
settings-speed = سرعة الأوراق
speed-slow = بطيئة
speed-normal = عادية
speed-fast = سريعة
settings-columns = الأعمدة
settings-columns-note = الشاشة العريضة تعرض دائمًا صفًا واحدًا.
two-rows = صفّان
ten-across = { $columns ->
    [10] عشرة في صف
   *[other] صف واحد
}
rows-offer-title = أوراق أكبر
rows-offer = في صفّين يتضاعف عرض الأوراق. يمكن التراجع عن ذلك من الإعدادات.
no-thanks = لا، شكرًا
try-it = تجربة
settings-table = الطاولة
square-waste = ضمّ كومة الرمي
square-waste-detail = تظهر ورقتها العليا فقط، كما في الطاولة التقليدية
mirror = عكس الطاولة
mirror-detail = ينتقل المخزون وزر «تراجع» إلى اليمين
stock-at-bottom = المخزون في الأسفل
stock-at-bottom-detail = بجوار زر «تراجع»، تحت إبهامك
show-clock = إظهار الساعة
keep-awake = إبقاء الشاشة مضاءة
settings-orientation = اتجاه الشاشة
portrait = طولي
landscape = عرضي
settings-play = اللعب
settings-play-note = لا شيء من هذا يغيّر القواعد. النقلة التي يلعبها التطبيق عنك تُحتسب كغيرها.
glow = إظهار الأماكن المتاحة للورقة
glow-detail = تضيء هذه الأماكن عند التقاطها
mark-movable = تمييز الأوراق القابلة للنقل
mark-movable-detail = ما يمكن نقله إلى الأساس أو وضعه على ورقة أخرى
one-tap = لعب الورقة بلمسة واحدة
one-tap-detail = تذهب إلى أفضل مكان لها، ويمكن جرّها إلى غيره
auto-home = نقل الأوراق الآمنة إلى الأساس
auto-home-detail = الأوراق التي لم تعد تلزمك فقط
runs = نقل السلاسل
runs-detail = عبر الأعمدة الفارغة، وتُحتسب كل نقلة على حدة
slow-double-tap = لمسة مزدوجة أبطأ
slow-double-tap-detail = وقت أطول للّمسة الثانية
ask-before-help = السؤال قبل المساعدة
ask-before-help-detail = حين تُخرج المساعدة الفوز من أفضل الجولات
tips = النصائح
tips-detail = تظهر كل نصيحة مرة واحدة، حين يأتي وقتها
sounds = الأصوات
sounds-detail = تصمت حين يكون هاتفك صامتًا
haptics = الاهتزاز

## Puzzles

puzzles = الألغاز
puzzles-all = كل الألغاز
puzzles-text = نفد المخزون، ولا شيء مخفي. الفوز ممكن، لكن النقلات البديهية لا توصل إليه.
puzzles-note = تدل النجمة على لغز حللته دون مساعدة، والحلقة على لغز حللته بمساعدة. لا تدخل الألغاز في أي من إحصاءاتك.
puzzles-solved = الألغاز المحلولة
puzzles-solved-of = المحلول: { $solved } من { $count }
puzzles-all-solved = حُلّت كل الألغاز
puzzles-all-solved-text = يمكنك لعب أي منها مجددًا.
level-beginner = مبتدئ
level-tricky = محيّر
level-tough = عسير
level-expert = خبير
puzzle-numbered = اللغز { $number }
puzzle-play = لعب هذا اللغز
puzzle-continue = متابعة هذا اللغز
puzzle-next = اللغز التالي
puzzle-restart = اللغز من البداية
puzzle-is-solved = اللغز { $number }، محلول
puzzle-is-solved-with-help = اللغز { $number }، محلول بمساعدة
puzzle-is-begun = اللغز { $number }، قيد الحل
puzzle-is-unsolved = اللغز { $number }، غير محلول
puzzle-began = اللغز { $number }. لننقل كل الأوراق إلى الأساسات.
puzzle-aim = كل الأوراق إلى الأساسات! التراجع مجاني.
puzzle-stuck = للفوز طريق آخر. يمكنك التراجع أو البدء من جديد.
puzzle-won = حُلّ اللغز!
puzzle-won-text = لك نجمة على هذا اللغز.
puzzle-won-helped = حللته بمساعدة، فلك حلقة. وإذا حللته مجددًا بنفسك فلك نجمة.
puzzle-idea = { $moves ->
    [0] الفكرة، في البداية: { $plan }
    [1] الفكرة، بعد النقلة الأولى من الحل: { $plan }
   *[other] الفكرة، بعد { PLURAL($moves) ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    } من الحل: { $plan }
}

## Progress

filter-all = كل التوزيعات
filter-random = عشوائية
filter-daily = يومية
period-ever = الكل
period-year = سنة
period-month = { 30 } يومًا
period-week = { 7 } أيام
trend-better = مستواك يتحسن
trend-level = لا تغيّر واضح بعد
trend-worse = انخفضت نتائجك
trend-too-few = الجولات لا تكفي للحكم
trend-too-few-text = لديك { $played } من أصل { PLURAL($needed) ->
    [zero] { $needed } جولة
    [one] جولة واحدة
    [two] جولتين
    [few] { $needed } جولات
    [many] { $needed } جولة
   *[other] { $needed } جولة
} تلزم لمعرفة اتجاه مستواك.
trend-cards = متوسط أوراق الأساسات في آخر { PLURAL($count) ->
    [zero] { $count } جولة
    [one] جولة واحدة
    [two] جولتين
    [few] { $count } جولات
    [many] { $count } جولة
   *[other] { $count } جولة
} هو { $later }، وفي مثل عددها قبلها { $earlier }.
trend-scores = متوسط رصيدك في آخر { PLURAL($count) ->
    [zero] { $count } جولة
    [one] جولة واحدة
    [two] جولتين
    [few] { $count } جولات
    [many] { $count } جولة
   *[other] { $count } جولة
} هو { $later }، وفي مثل عددها قبلها { $earlier }.
trend-of-random = يستند هذا إلى التوزيعات العشوائية، دون الجولات المعادة.
trend-of-daily = يستند هذا إلى التوزيعات اليومية، دون الجولات المعادة.
trend-of-easy = يستند هذا إلى التوزيعات السهلة، دون الجولات المعادة.
trend-of-medium = يستند هذا إلى التوزيعات المتوسطة، دون الجولات المعادة.
trend-of-hard = يستند هذا إلى التوزيعات الصعبة، دون الجولات المعادة.
trend-of-winnable = يستند هذا إلى التوزيعات من فئة «لها حل»، دون الجولات المعادة.
trend-of-chosen = يستند هذا إلى التوزيعات التي اخترتها، دون الجولات المعادة.
habits-play-title = لعبك
habits-play = { $play } من { 100 }، في آخر أسبوع لعبت فيه.
habits-play-note = يراجع المدرب كل جولة أنهيتها، ودرجة لعبه هو { 100 }. لا يُعدّ ذلك مساعدة. كل شريط أسبوع لعبت فيه.
weakness-title = أكثر أخطائك كلفة
weakness-unknown = لم يبرز خطأ بعينه بعد.
weakness-times = أضرّ بك في { $times } من آخر { PLURAL($games) ->
    [zero] { $games } جولة
    [one] جولة واحدة
    [two] جولتين
    [few] { $games } جولات
    [many] { $games } جولة
   *[other] { $games } جولة
}.
weakness-halves = عدد مراته في آخر { PLURAL($half) ->
    [zero] { $half } جولة
    [one] جولة واحدة
    [two] جولتين
    [few] { $half } جولات
    [many] { $half } جولة
   *[other] { $half } جولة
} هو { $later }، وفي مثل عددها قبلها { $earlier }.
weakness-rarer = صار أقل تكرارًا.
weakness-level = لا تغيّر واضح بعد.
weakness-commoner = صار أكثر تكرارًا.
milestones = الإنجازات
milestone-reached = { $milestone }: تحقق
milestone-ahead = { $milestone }: ليس بعد
milestone-first-win = أول فوز
milestone-no-undo = فوز بلا تراجع
milestone-medium = فوز بتوزيعة متوسطة أو صعبة
milestone-hard = فوز بتوزيعة صعبة
milestone-random = فوز بتوزيعة عشوائية
milestone-par = فوز بالمعيار أو أفضل
milestone-week = سبعة أيام متتالية
milestone-perfect = جولة مثالية بنمط النقاط

level-medium-title = هل حان وقت المتوسطة؟
level-medium-text = فزت بما لا يقل عن { PLURAL($wins) ->
    [zero] { $wins } توزيعة
    [one] توزيعة واحدة
    [two] توزيعتين
    [few] { $wins } توزيعات
    [many] { $wins } توزيعة
   *[other] { $wins } توزيعة
} من السهلة. المتوسطة كلها لها حل أيضًا، لكنها أقل تسامحًا.
level-stay-easy = البقاء مع السهلة
level-try-medium = تجربة المتوسطة
level-hard-title = هل حان وقت الصعبة؟
level-hard-text = فزت بما لا يقل عن { PLURAL($wins) ->
    [zero] { $wins } توزيعة
    [one] توزيعة واحدة
    [two] توزيعتين
    [few] { $wins } توزيعات
    [many] { $wins } توزيعة
   *[other] { $wins } توزيعة
} من المتوسطة. الصعبة كلها لها حل أيضًا، لكن سيلزمك التراجع غالبًا.
level-stay-medium = البقاء مع المتوسطة
level-try-hard = تجربة الصعبة

## The welcome

welcome = الترحيب
welcome-question = ما طريقتك المفضلة لنقل الأوراق؟
show-me = هيا بنا
next = التالي
style-one-tap = لمسة واحدة
style-one-tap-text = تجد الورقة مكانها بنفسها
style-two-taps = لمسة ثم لمسة
style-two-taps-text = اختيار مكانها لك

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = درس سريع
lesson-detail = سر الفوز في «الأربعون لصًا» بعشر نقلات
lesson-offer-title = أول مرة مع هذه اللعبة؟
lesson-offer = يمكنك تعلّمها في عشر نقلات.
lesson-home-title = { 1 } من { 5 }: النقل إلى الأساس
lesson-home = { $style ->
    [one-tap] لنلمس آس القلوب ليذهب إلى الأساس. الفوز ببناء ثماني كومات، من الآس إلى الملك.
   *[two-taps] لنلمس آس القلوب، ثم المكان المعلَّم. الفوز ببناء ثماني كومات، من الآس إلى الملك.
}
lesson-build-title = { 2 } من { 5 }: البناء تنازليًا
lesson-build = { $style ->
    [one-tap] لنلمس سبعة البستوني لتستقر على الثمانية. تُبنى الأعمدة تنازليًا من نوع واحد.
   *[two-taps] لنلمس سبعة البستوني، ثم الثمانية. تُبنى الأعمدة تنازليًا من نوع واحد.
}
lesson-empty-title = { 3 } من { 5 }: إفراغ عمود
lesson-dig = لننقل اثنين القلوب إلى الأساس. الأعمدة الفارغة تصنع الفوز، وهذا يوشك أن يفرغ.
lesson-empty = والآن لنضع ستة البستوني على السبعة، فيفرغ العمود.
lesson-run-title = { 4 } من { 5 }: نقل سلسلة
lesson-park = لنضع ثمانية الديناري مؤقتًا في العمود الفارغ. سلسلتها تدفن آسًا، ولا تُنقل إلا ورقة كل مرة.
lesson-carry = تحررت الآن تسعة الديناري. لنضعها على العشرة.
lesson-rejoin = لنُعِد ثمانية الديناري فوق التسعة.
lesson-reward = لننقل آس السباتي إلى الأساس. انتقلت السلسلة، وعاد عمودك فارغًا.
lesson-look-title = { 5 } من { 5 }: النظر ثم السحب
lesson-draw = لنلمس المخزون لنسحب ورقة. لا نسحب إلا إذا خلت الطاولة من نقلة جيدة، كما هي الآن. للمخزون دورة واحدة فقط.
lesson-look = لنضع أربعة السباتي على الخمسة. كل سحب يدفن الورقة السابقة، فلننظر أولًا دائمًا.
lesson-look-first = لننظر أولًا! السحب سيدفن { CARD($card) }.
lesson-done-title = هذا هو سر الفوز
lesson-done = نُفرغ عمودًا مبكرًا، ونبقيه خاليًا لنقل السلاسل، وننظر قبل أن نسحب. تُطوى السلسلة الطويلة من وسطها، واللمسة المطوّلة عليها تُظهر كل أوراقها.
lesson-other-move = لنجرّب الآن الورقة المحدَّدة.

## Tips

tip-first = يمكن إيقاف النصائح من «إعدادات أخرى».
tip-finish = نصيحة: يمكن الآن نقل كل الأوراق إلى الأساسات. زر «إكمال» يلعبها عنك.
tip-run = نصيحة: السلسلة من { CARD($card) } تناسب عمودًا آخر. يمكن نقلها عبر عمود فارغ، ورقة ورقة.
tip-run-dragged = نصيحة: السلسلة من { CARD($card) } تناسب عمودًا آخر. يكفي جرّها من هذه الورقة لتُنقل عنك.
tip-empty-column = نصيحة: يقبل العمود الفارغ أي ورقة. الأفضل شغله حين يتضح لك كيف يُفرغ ثانية.
tip-last-card = نصيحة: يمكن نقل ورقة { CARD($card) }، فيفرغ عمودها.
tip-twins = نصيحة: يمكن نقل أي من ورقتَي { CARD($card) }. الأفضل هي التي تحرّر أكثر.
tip-look-first = نصيحة: يمكن لعب ورقة { CARD($card) } الآن. سحب آخر سيدفنها.
tip-stock-is-out = نصيحة: لا دورة ثانية للمخزون. بقي تصريف كومة الرمي من أعلاها. التراجع مجاني.
tip-second-pass = نصيحة: لمسة على المخزون الفارغ تبدأ الدورة الثانية. الأفضل لعب كل ما يمكن أولًا، فلا دورة ثالثة.
tip-hold = نصيحة: اللمسة المطوّلة على أي ورقة تبيّن مكان توأمها وما توضع عليه.
tip-one-tap = بلمسة واحدة تجد الورقة مكانها بنفسها.

## Pages to read

learn = طريقة اللعب
illustration-column = { $count ->
    [0] عمود فارغ.
    [1] { CARD($cards) }.
   *[other] عمود، بدءًا من ورقته المدفونة: { CARD($cards) }.
}

topic-playing = القواعد
playing-aim-heading = الهدف
playing-aim = الهدف نقل رزمتين كاملتين من الورق إلى الأساسات الثمانية. يبدأ كل أساس بأي آس، ويصعد من نوعه رتبةً رتبةً حتى الملك.
playing-columns-heading = الأعمدة
playing-columns =
    تبدأ اللعبة بأوراق مكشوفة في { PLURAL($columns) ->
        [zero] { $columns } عمود
        [one] عمود واحد
        [two] عمودين
        [few] { $columns } أعمدة
        [many] { $columns } عمودًا
       *[other] { $columns } عمود
    }، في كل منها { PLURAL($rows) ->
        [zero] { $rows } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $rows } أوراق
        [many] { $rows } ورقة
       *[other] { $rows } ورقة
    }. يمكن وضع الورقة الأخيرة في العمود على الورقة التي تعلوها برتبة من النوع نفسه: فستة القلوب توضع على سبعة القلوب لا على غيرها. ويقبل العمود الفارغ أي ورقة.

    { $moving ->
        [runs] الأوراق المرتبة هكذا سلسلة. وتُنقل السلسلة، أو جزؤها الأسفل، دفعة واحدة.
       *[cards] تُنقل الأوراق دائمًا واحدة واحدة، حتى لو كانت مرتبة تمامًا.
    } تُطوى السلسلة الطويلة من وسطها، واللمسة المطوّلة عليها تُظهر كل أوراقها.
playing-stock-heading = المخزون وكومة الرمي
playing-stock = تنتظر في المخزون بقية الأوراق، وعددها { $stock }، وكل لمسة عليه تقلب واحدة منها على كومة الرمي. يمكن لعب الورقة العليا من كومة الرمي على عمود أو أساس، فتتحرر التي تحتها. وتبقى البقية مفرودة بدءًا بالأحدث، فأولاها هي التي تتحرر بعدها. { $passes ->
    [0] وحين ينفد المخزون، يمكنك شراء دورة أخرى.
    [2] وحين ينفد المخزون، تبدأ بلمسه دورة ثانية بالترتيب نفسه. ولا دورة ثالثة.
   *[other] وللمخزون دورة واحدة فقط.
}
playing-touch-heading = نقل الأوراق
playing-touch =
    { $style ->
        [one-tap] بلمسة تذهب الورقة إلى أفضل مكان لها، ويمكن جرّها إلى غيره.
       *[two-taps] لمسة على الورقة تلتقطها، ولمسة على وجهتها تنقلها. ولمسها مرة أخرى يعيدها إلى مكانها. ويمكن جرّها أيضًا. واللمسة المزدوجة تنقلها إلى الأساس.
    }

    اللمسة المطوّلة تعرض الورقة مكبّرة، مع علامة = على توأمها، وعلامة ↑ على الأوراق التي توضع هي عليها، وعلامة ↓ على الأوراق التي توضع فوقها. واللمسة المطوّلة على المخزون تعرض الأوراق القادمة، وعلى زر «تراجع» تعرض الأوضاع السابقة والإشارات المرجعية.

    زر «تلميح» يعرض خطة، وكل لمسة أخرى تنفّذ خطوة منها. وحين لا يبقى إلا النقل إلى الأساسات، يتولاه عنك زر «إكمال».
playing-keys-heading = بلوحة المفاتيح
playing-keys = المفاتيح من 1 إلى 9 ثم 0، وبعدها A وB، للأعمدة بالترتيب، والمفتاح W لكومة الرمي. للسحب D أو المسافة. والمفتاح F أو Enter ينقل إلى الأساس الورقة التي في يدك، وإلا فالورقة العليا من كومة الرمي. للتراجع U، وللإعادة R، وللتلميح H، ولتوزيعة جديدة N، ولفتح القائمة M، وللرجوع Escape.

topic-scoring = احتساب النتيجة
scoring-moves-heading = ما الذي يُعدّ نقلة
scoring-moves = كل سحب أو نقل ورقة أو بدء دورة جديدة يُعدّ نقلة، وتبقى محسوبة حتى لو تراجعت عنها. وتُعدّ مرات التراجع على حدة. لا يمكن الفوز بهذه اللعبة في أقل من { PLURAL($fewest) ->
    [zero] { $fewest } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $fewest } نقلات
    [many] { $fewest } نقلة
   *[other] { $fewest } نقلة
}.
scoring-classic-heading = { $game }
scoring-classic = الورقة التي تبلغ الأساس تبقى فيه. التراجع والإعادة مجانيان. تُرتَّب الانتصارات بالأقل نقلات، ثم بالأقل تراجعًا.
scoring-points-heading = نمط النقاط
scoring-points = تساوي الورقة في الأساس رتبتها، من { 1 } للآس إلى { 13 } للملك. مجموعها كلها { 728 }، والفوز برصيد { 728 } فوز مثالي. تُحتسب كل جولة، بفوز أو بغيره، فالرقم الأهم هو متوسطك.
scoring-fees-heading = الرسوم في نمط النقاط
scoring-fees =
    يكلّف التراجع الأول نقطة، والثاني نقطتين، وهكذا. ويمكنك استرجاع ورقة من الأساس إلى عمود، فتُخصم قيمتها ما دامت فيه.

    حين ينفد المخزون يمكنك شراء تدوير، فتُقلب كومة الرمي لدورة أخرى. ثمنه ربع ما ينقص رصيدك عن { 728 }، مقرّبًا إلى الأعلى: فإذا كان رصيدك { 200 } نقطة دفعت { 132 }. لا ينزل رصيدك عن الصفر أبدًا، فلا شراء إلا إذا كان رصيدك كافيًا.
scoring-records-heading = متى تُحتسب الجولة
scoring-records = يمكنك ترك توزيعة لم تُمسّ، فلا يبقى لها أثر. وتُحتسب الجولة من نقلتك الأولى. وتُسجَّل مرة واحدة: عند الفوز بها، أو إنهائها، أو مغادرتها إلى توزيعة أخرى.

topic-strategy = الاستراتيجية
strategy-study-heading = دراسة الطاولة أولًا
strategy-study = النظر لا يكلّف شيئًا. الأوراق الصغيرة المدفونة تحت الكبيرة، كما على اليسار، تعني حفرًا طويلًا. أما أوراق الآس والاثنين القريبة من أطراف أعمدتها، كما على اليمين، فتبشّر ببداية سريعة. قبل أي نقلة، يحسن تحديد أسهل الأعمدة إفراغًا.
strategy-empty-heading = الحفاظ على الأعمدة الفارغة
strategy-empty = { $moving ->
    [runs] يقبل العمود الفارغ سلسلة كاملة، وبذلك يتحرر ما تحتها
   *[cards] العمود الفارغ هو السبيل الوحيد لنقل سلسلة أو استخراج ورقة مدفونة
}، فيحسن إفراغ عمود مبكرًا. والأفضل شغله حين يتضح لك كيف يُفرغ ثانية، أو بورقة يمكن بناء سلسلة طويلة عليها.
strategy-table-heading = الطاولة قبل السحب
strategy-table = كل سحب يدفن كومة الرمي تحت ورقة أخرى. قبل قلب ورقة، ينبغي التأكد من أن الطاولة خلت من أي نقلة مفيدة، ومن أن الورقة التي ستُغطّى ليس لها مكان جيد.
strategy-hold-heading = متى يحسن تأخير ورقة
strategy-hold = ورقة الأساس لا تحمل ورقة أدنى منها. فإذا أمكن نقل ستة البستوني إلى الأساس وكانت الخمسة الأخرى ما زالت تحتاج إلى مكان، فالأفضل ترك الستة حيث هي. وحين تبلغ الخمستان الأساس يصبح نقلها آمنًا.
strategy-twins-heading = الاختيار بين التوأمين
strategy-twins = لكل ورقة توأم. وحين تصلح الورقتان للنقلة نفسها، فالأفضل نقل التي تحرّر أكثر. هنا تحرّر التسعة اليسرى ورقتَي الاثنين والآس، ولا تحرّر اليمنى إلا ورقة البنت.

topic-questions = أسئلة شائعة
question-winnable-heading = هل يمكن الفوز بكل توزيعة؟
question-winnable = لا. بعضها لا يمكن الفوز به مهما أحسنت اللعب، وكثير غيره يحتاج إلى حظ في المخزون المخفي. أما التوزيعات السهلة والمتوسطة والصعبة واليومية، وتوزيعات فئة «لها حل»، فيمكن الفوز بها كلها.
question-run-heading = لماذا لا أستطيع نقل سلسلة كاملة؟
question-run = تقضي القواعد بنقل ورقة واحدة في كل مرة. وبالمرور عبر الأعمدة الفارغة يمكنك نقل السلسلة جزءًا جزءًا: ورقتين بعمود واحد، وأربعًا بعمودين. { $runs ->
    [on] وعند جرّ السلسلة من ورقتها الأولى يتولى التطبيق الخطوات عنك.
   *[off] وعند تفعيل «نقل السلاسل» في «إعدادات أخرى» يتولى التطبيق الخطوات عنك.
}
question-random-heading = هل التوزيعات عادلة؟
question-random = تتحدد التوزيعة برقمها قبل لمسها، ولا يتغير فيها شيء أثناء اللعب. وتطابق الأرقام أرقام PySolFC، فيمكنك مقارنة جولاتك بجولات لاعبيه.
question-help-heading = هل يُحتسب الفوز بمساعدة؟
question-help = نعم: في إحصاءاتك وتتابع انتصاراتك وأيامك وفي التقويم. للمساعدة ثمن واحد فقط: تبقى تلك الجولة، وما بعدها من جولات التوزيعة نفسها، خارج «أفضل الجولات» والتصنيف. «تلميح» و«عودة» و«مراجعة» والتمرين المأخوذ من جولتك كلها مساعدة. أما «تراجع» والإشارات المرجعية و«إكمال» فلا.
question-coach-heading = من هو المدرب؟
question-coach = برنامج يلعب في مثل ظروفك: يعرف الأوراق الباقية في المخزون ولا يعرف ترتيبها، ولا يتراجع أبدًا. يفوز بنحو ثلاث توزيعات عشوائية من كل عشر في النمط الكلاسيكي، ومنه تأتي التلميحات والمراجعات والتمارين. وهو غير برنامج الحل، الذي يرى المخزون، ويخبرك هل ما زال الفوز ممكنًا، ويتدخل إذا كان التلميح سيضيّع فوزًا معروفًا.
question-saved-heading = هل تضيع جولتي إذا أغلقت التطبيق؟
question-saved = لا. تُحفظ كل نقلة فور لعبها. وللانتقال إلى هاتف آخر، يمكنك فتح «النسخ الاحتياطي وهاتف جديد» في الإعدادات.

topic-story = حكاية اللعبة
story-origin-heading = أربعون ورقة، أربعون لصًا
story-origin = نشأت لعبة السوليتير هذه، التي تُلعب برزمتين، في أوروبا في القرن التاسع عشر. وجاء اسمها من الأوراق الأربعين التي توزَّع مكشوفة، تشبيهًا بعصابة اللصوص في حكاية علي بابا.
story-names-heading = أسماء أخرى
story-names = ربما عرفتها باسم «نابليون في سانت هيلانة» أو «الأربعون الكبرى» أو «لو كادران» أو «روزفلت في سان خوان».
story-napoleon-heading = هل لعبها نابليون؟
story-napoleon = يُحكى أنه أمضى أيام منفاه في سانت هيلانة مع هذه الأوراق. لكنها أسطورة: فلا دليل يُعتدّ به على أنه لعب هذه اللعبة يومًا.

about = حول التطبيق
about-text = الأربعون لصًا { $version }. برنامج حر، برخصة MIT أو رخصة Apache 2.0.
about-translations = أعدّ الترجمات نموذج لغوي، ولم يراجعها أحد من أهل اللغة.
contact = التواصل معنا
privacy = الخصوصية
privacy-text = لا إعلانات ولا تتبّع. لا يغادر جهازك شيء إلا إذا سجّلت الدخول إلى التصنيف العالمي. عندها يتلقى الخادم اسمك وكلمة مرورك وجولاتك التي لعبتها دون مساعدة، وحذف حسابك يزيلها.
licences = التراخيص

## The phone's own screens

local-network = خادم التصنيف الذي اخترته موجود على شبكتك المحلية.
