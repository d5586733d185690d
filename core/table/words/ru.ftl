### Russian. A language model made this translation.
### Stock колода, waste сброс, foundation and home дом, column столбец, run цепочка, deal расклад, game партия, draw взять карту, twin двойник,
### refresh пересдача, par норма, coach тренер, solver решатель, hint совет, tip подсказка, review разбор, puzzle задача, best games лучшие партии, records результаты.
### Drill упражнение, plan план, step шаг, bookmark закладка, variation вариант, winnable решаемый.

## Common

app-name = Сорок разбойников
game-name = { $rules ->
   *[classic] Классика
    [points] На очки
    [napoleons-square] Квадрат Наполеона
    [josephine] Жозефина
    [forty-and-eight] Сорок и восемь
    [limited] Ограниченный
}
ok = ОК
cancel = Отмена
close = Закрыть
back = Назад
done = Готово
play = Играть
save = Сохранить
stop = Стоп
delete = Удалить
today = Сегодня
skip = Пропустить
off = Выкл.
none-yet = пока нет
list-gap = ,{" "}
detail-gap = {" "}·{" "}
percent = { $value }%
deal-numbered = Расклад { $number }
deal-custom = Свой расклад
count-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } ходов
}
count-undos = { $count ->
    [0] Без отмен
    [one] { $count } отмена
    [few] { $count } отмены
    [many] { $count } отмен
   *[other] { $count } отмен
}
count-points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
    [many] { $count } очков
   *[other] { $count } очков
}
places-gap = ;{" "}

## Cards and piles

card = { $form ->
   *[plain] { $rank ->
        [1] туз
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [10] десятка
        [11] валет
        [12] дама
       *[13] король
    }
    [capital] { $rank ->
        [1] Туз
        [2] Двойка
        [3] Тройка
        [4] Четвёрка
        [5] Пятёрка
        [6] Шестёрка
        [7] Семёрка
        [8] Восьмёрка
        [9] Девятка
        [10] Десятка
        [11] Валет
        [12] Дама
       *[13] Король
    }
    [accusative] { $rank ->
        [1] туза
        [2] двойку
        [3] тройку
        [4] четвёрку
        [5] пятёрку
        [6] шестёрку
        [7] семёрку
        [8] восьмёрку
        [9] девятку
        [10] десятку
        [11] валета
        [12] даму
       *[13] короля
    }
    [genitive] { $rank ->
        [1] туза
        [2] двойки
        [3] тройки
        [4] четвёрки
        [5] пятёрки
        [6] шестёрки
        [7] семёрки
        [8] восьмёрки
        [9] девятки
        [10] десятки
        [11] валета
        [12] дамы
       *[13] короля
    }
    [instrumental] { $rank ->
        [1] тузом
        [2] двойкой
        [3] тройкой
        [4] четвёркой
        [5] пятёркой
        [6] шестёркой
        [7] семёркой
        [8] восьмёркой
        [9] девяткой
        [10] десяткой
        [11] валетом
        [12] дамой
       *[13] королём
    }
    [prepositional] { $rank ->
        [1] тузе
        [2] двойке
        [3] тройке
        [4] четвёрке
        [5] пятёрке
        [6] шестёрке
        [7] семёрке
        [8] восьмёрке
        [9] девятке
        [10] десятке
        [11] валете
        [12] даме
       *[13] короле
    }
} { $suit ->
    [0] треф
    [1] пик
    [2] червей
   *[3] бубен
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] Колода, пусто
    [one] Колода, осталась { $count } карта
    [few] Колода, осталось { $count } карты
    [many] Колода, осталось { $count } карт
   *[other] Колода, осталось { $count } карт
}
pile-refresh = Колода, пусто. Пересдача стоит { $price ->
    [one] { $price } очко
    [few] { $price } очка
    [many] { $price } очков
   *[other] { $price } очков
}
pile-second-pass = Колода, пусто. Переверните сброс для второго прохода
pile-waste = { $count ->
    [0] Сброс, пусто
    [1] Сброс, { CARD($top) }
    [one] Сброс, { CARD($top) }, { $count } карта
    [few] Сброс, { CARD($top) }, { $count } карты
    [many] Сброс, { CARD($top) }, { $count } карт
   *[other] Сброс, { CARD($top) }, { $count } карт
}
pile-foundation = { $count ->
    [0] Дом { $number }, пусто, один из двух для { $suit ->
        [0] треф
        [1] пик
        [2] червей
       *[3] бубен
    }
   *[other] Дом { $number }, { CARD($top) }
}
pile-column = { $count ->
    [0] Столбец { $number }, пусто
    [1] Столбец { $number }, только { CARD($top) }
   *[other] Столбец { $number }, { CARD($top) }. Под этой картой: { CARD($under) }
}
pile-waste-spread = Сброс, { CARD($top) }, { $count ->
    [one] { $count } карта
    [few] { $count } карты
    [many] { $count } карт
   *[other] { $count } карт
}. Под верхней: { CARD($under) }
pile-held = { $pile }. Карта выбрана
pile-marked = { $pile }. Карта отмечена для хода
pile-aimed = { $pile }. Отмечено как место для карты
find-related = Найти двойника и соседей
find-related-next = Найти то же для карты под ней
related-card = { CARD($card, form: "capital") }.
related-twin = Двойник: { $places }.
related-parents = Кладётся на { CARD($card, form: "accusative") }: { $places }.
related-children = Принимает { CARD($card, form: "accusative") }: { $places }.
where-column = столбец { $number }, { $under ->
    [0] сверху
    [one] под { $under } картой
    [few] под { $under } картами
    [many] под { $under } картами
   *[other] под { $under } картами
}
where-waste = в сбросе, { $under ->
    [0] сверху
    [one] под { $under } картой
    [few] под { $under } картами
    [many] под { $under } картами
   *[other] под { $under } картами
}
related-key = {"="} двойник    ↑ старше    ↓ младше
where-home = { $twins ->
   *[single] в доме
    [both] обе карты в домах
}
where-stock = { $twins ->
   *[single] в колоде
    [both] обе карты в колоде
}
where-unseen = { $twins ->
   *[single] в колоде или в сбросе
    [both] обе карты в колоде или в сбросе
}
move-home = Отправить в дом
move-onto = { $moves ->
    [1] Переложить в столбец { $number }, на { CARD($onto, form: "accusative") }
   *[other] Переложить в столбец { $number } всю цепочку, на { CARD($onto, form: "accusative") }, за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
}
move-run-onto = Переложить в столбец { $number } всю цепочку, на { CARD($onto, form: "accusative") }
move-to-empty = Переложить в пустой столбец { $number }
carry-to-empty = { $moves ->
    [1] Переложить цепочку от { CARD($card, form: "genitive") } в пустой столбец { $number }
   *[other] Переложить цепочку от { CARD($card, form: "genitive") } в пустой столбец { $number }, за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
}

## The table

menu = Меню
this-game = Эта партия
new-game = Новая партия
other-games = Другие пасьянсы
practice = Тренировка
practice-detail = Упражнения и задачи
records = Результаты
records-detail = Победы и лучшие партии
daily-deals = Расклады дня
daily-deals-detail = Календарь и кубки
learn-detail = Правила и урок
settings-detail = Карты, звук, язык
undo = Отменить
undo-caption = Отменить −{ $price }
undo-priced = Отменить, стоит { $price ->
    [one] { $price } очко
    [few] { $price } очка
    [many] { $price } очков
   *[other] { $price } очков
}
redo = Вернуть
refresh = Пересдать
refresh-caption = Пересдать −{ $price }
price-caption = −{ $price }
refresh-priced = Пересдать, стоит { $price ->
    [one] { $price } очко
    [few] { $price } очка
    [many] { $price } очков
   *[other] { $price } очков
}
finish = Собрать
new = Новая
new-deal = Новая игра
restart = Заново
restart-deal = Начать заново
moves = Ходы
score = Счёт
home = В домах
time = Время
figure-inline = { $caption } { $value }
figure-spoken = { $caption }: { $value }
title-helped = { $name }, с помощью
title-par = Норма { $par }
title-pass = Проход { $pass } из { $passes }
best-classic = Рекорд: { $result }
best-points = Рекорд: { $result } · В среднем: { $average } за { $games ->
    [one] { $games } партию
    [few] { $games } партии
    [many] { $games } партий
   *[other] { $games } партий
}
best-none = Рекорда пока нет

## What has just happened, for a screen reader

did-pick-up = Выбрана карта: { CARD($card) }.
did-put-down = Выбор снят.
did-draw = Из колоды: { CARD($card) }. Осталось: { $left }.
did-move = { $to ->
    [foundation] { CARD($card, form: "capital") } — в дом.
   *[column] { CARD($card, form: "capital") } — в столбец { $number }.
}
did-run = { $count ->
    [1] В столбец { $number } перенесена цепочка: { CARD($cards) }.
   *[other] За { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } ходов
    } в столбец { $number } перенесена цепочка: { CARD($cards) }.
}
did-moves = { $count ->
    [one] Сделан { $count } ход
    [few] Сделано { $count } хода
    [many] Сделано { $count } ходов
   *[other] Сделано { $count } ходов
}.
did-refresh = Сброс перевёрнут. Карт в колоде: { $left }.
did-undo = { $count ->
    [1] Ход отменён.
    [one] Отменён { $count } ход.
    [few] Отменено { $count } хода.
    [many] Отменено { $count } ходов.
   *[other] Отменено { $count } ходов.
}

## Refusals

refuse-won = Партия выиграна. Чтобы играть дальше, начните новую.
refuse-ended = Партия окончена. Чтобы играть дальше, начните новую.
refuse-stock-empty = Колода закончилась, и проходов больше нет.
refuse-no-card = Здесь нет карты, которую можно взять.
refuse-no-move = У { CARD($card, form: "genitive") } нет хода.
refuse-column = { CARD($card, form: "capital") } не кладётся на { CARD($onto, form: "accusative") }, только на { CARD($parent, form: "accusative") }.
refuse-king = { CARD($card, form: "capital") } не кладётся на { CARD($onto, form: "accusative") }. Королю нужен пустой столбец.
refuse-foundation = { CARD($card, form: "capital") } пока не идёт в дом. Нужен дом, где сверху { CARD($below) }.
refuse-between-foundations = Эта карта уже в доме. В другой дом её не переложить.
refuse-take-back = В этой игре карту из дома вернуть нельзя.
refuse-onto-waste = В колоду и в сброс карты класть нельзя.
refuse-stock-not-empty = Когда колода закончится, сброс можно пересдать и пройти ещё раз. Это стоит очков.
refuse-waste-empty = И колода, и сброс пусты.
refuse-nothing-to-undo = Отменять нечего.
refuse-nothing-to-redo = Возвращать нечего.
refuse-refresh-final = Пересдача окончательна. Её нельзя отменить.
refuse-price = Это стоит { $price ->
    [one] { $price } очко
    [few] { $price } очка
    [many] { $price } очков
   *[other] { $price } очков
}, а у вас { $score }.
refuse-undo-price = Это стоит { $price ->
    [one] { $price } очко
    [few] { $price } очка
    [many] { $price } очков
   *[other] { $price } очков
}: { $fee } за отмену, остальное — за то, что уйдёт из домов. У вас { $score }.
refuse-too-long = В этой партии достигнут предел действий: { $limit }.
refuse-watching = Это решение. Закройте его, чтобы вернуться к своей партии.
refuse-other = Правила этого не позволяют.
refuse-run = Карты ходят только по одной, даже из цепочки.
refuse-no-room = Чтобы перенести { $cards ->
    [one] { $cards } карту
    [few] { $cards } карты
    [many] { $cards } карт
   *[other] { $cards } карт
}, { $needed ->
    [one] нужен { $needed } пустой столбец
    [few] нужно { $needed } пустых столбца
    [many] нужно { $needed } пустых столбцов
   *[other] нужно { $needed } пустых столбцов
}{ $target ->
    [empty] , не считая того, куда они лягут. У вас в запасе { $spare }.
   *[taken] . У вас { $spare }.
}

## Endings

standing-classic = В домах { $home ->
    [one] { $home } карта
    [few] { $home } карты
    [many] { $home } карт
   *[other] { $home } карт
} из { 104 } после { $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
    [many] { $moves } ходов
   *[other] { $moves } ходов
}.
standing-points = { $score ->
    [one] { $score } очко
    [few] { $score } очка
    [many] { $score } очков
   *[other] { $score } очков
}, в домах { $home ->
    [one] { $home } карта
    [few] { $home } карты
    [many] { $home } карт
   *[other] { $home } карт
} из { 104 } после { $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
    [many] { $moves } ходов
   *[other] { $moves } ходов
}.
won-title = Победа!
won-announcement = Все карты в домах. Вы выиграли за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}!
perfect-title = Идеальная партия!
won-points-title = Победа: { $score ->
    [one] { $score } очко
    [few] { $score } очка
    [many] { $score } очков
   *[other] { $score } очков
}!
won-text = Все карты в домах.
result-place = { $place ->
    [1] Это первое место среди ваших лучших партий.
   *[other] Это { $place }-е место среди ваших лучших партий.
}
result-fewest-moves = Ваш рекорд по числу ходов!
result-best-score = Ваш лучший счёт!
result-fastest = Ваша самая быстрая победа!
result-streak = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
    [many] { $wins } побед
   *[other] { $wins } побед
} подряд!
result-first-win = Ваша первая победа!
result-par = Норма — столько ходов понадобилось компьютеру.
result-milestone = Новое достижение: «{ $milestone }».
par = Норма
ended-title = Партия окончена
stuck-title = Дальше пути нет
stuck-way-back = «Вернуться» ищет ход, с которого ещё можно выиграть.
needs-refresh-title = Проход окончен
refresh-offer = Сброс можно пересдать за { $price ->
    [one] { $price } очко
    [few] { $price } очка
    [many] { $price } очков
   *[other] { $price } очков
}.
end-game = Завершить партию
end-title = Завершить партию?
end-text = Она будет записана как есть. { $standing }
leave = Уйти
leave-and-restart = Начать заново
leave-title = Перейти к другому раскладу?
restart-title = Начать расклад заново?
leave-text = Ваша партия («{ $game }») на этом закончится. { $standing }
refresh-title = Купить ещё один проход за { $price ->
    [one] { $price } очко
    [few] { $price } очка
    [many] { $price } очков
   *[other] { $price } очков
}?
refresh-needless = Он не нужен: кнопка «Собрать» уже принесёт победу.
refresh-text = Сброс снова станет колодой, в том же порядке. Вы заплатите { $price }, и у вас останется { $left }. Отменить это нельзя.

## Choosing and sharing deals

deal-by-number = Расклад по номеру
number-label = Номер расклада
number-text = По одному номеру у всех одни и те же карты. Можно вставить ссылку или целое сообщение с ней.
number-empty = Введите номер расклада.
number-not-a-digit = В номере расклада только цифры, а «{ $sign }» — не цифра.
number-separator = Номер расклада — целое число. Знак «{ $sign }» здесь не разделяет группы цифр.
number-other = Это не номер расклада.
number-zero = Номера раскладов начинаются с { 1 }.
number-too-long = В номере расклада не больше { 20 } цифр.
bad-deal = Не удаётся открыть расклад
bad-record = Его запись повреждена.
link-refused = Не удаётся открыть ссылку. { $cause }
link-unknown = В ней не указан расклад. Ссылка на расклад выглядит так: fortythieves://deal/123.
paste-two-deals = Здесь указаны два разных расклада: { $one } и { $other }. Оставьте один.
paste-two-games = Здесь указаны две разные игры: «{ $one }» и «{ $other }». Оставьте одну.
paste-other-shuffle = В игре ms{ $number } из PySolFC карты не те, что в раскладе { $number }. Совпадают только номера меньше { 32000 }.
paste-too-long = Текст слишком длинный, чтобы искать в нём расклад.
paste-other-game = Это расклад другого пасьянса. Здесь под его номером будут другие карты.
paste-card-count = В раскладе должно быть { 104 } карты, а в этом их { $count }.
paste-not-two-packs = Каждой карты в раскладе должно быть по две. А здесь { CARD($card) } встречается { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раз
}.
paste-not-a-card = Одно из слов не обозначает карту. Пишите достоинство и масть латиницей, например AS или TD.
link-rules = В ней указаны правила игры, которой нет в приложении.
link-date = Такой даты не существует. Ссылка на день выглядит так: fortythieves://daily/2027-02-20.
share-deal = Поделиться раскладом
share-text = { $rules ->
    [classic] Попробуйте расклад { $number } в пасьянсе «Сорок разбойников», режим «Классика»: { $link }
    [points] Попробуйте расклад { $number } в пасьянсе «Сорок разбойников», режим «На очки»: { $link }
   *[other] Попробуйте расклад { $number } в пасьянсе «{ $game }»: { $link }
}
game-summary = { $rules ->
   *[classic] «Сорок разбойников», один проход.
    [points] «Сорок разбойников» на счёт. Отмены стоят очков.
    [napoleons-square] Двенадцать столбцов, цепочки ходят целиком.
    [josephine] Цепочки ходят целиком.
    [forty-and-eight] Восемь столбцов и второй проход.
    [limited] Двенадцать коротких столбцов.
}
game-hardness = { $rules ->
   *[classic] От лёгкого до очень трудного.
    [points] От лёгкого до очень трудного.
    [napoleons-square] Лёгкий.
    [josephine] Довольно трудный.
    [forty-and-eight] Трудный.
    [limited] Трудный.
}

kind-any = Любой
kind-any-detail = Тасуются случайно. Не все сходятся, и все трудные.
kind-shuffled-detail = Тасуется случайно. Может и не сойтись.
kind-winnable = Решаемый
kind-winnable-detail = Компьютер его выиграл, сможете и вы.
kind-easy = Лёгкий
kind-easy-detail = Можно выиграть, даже с ошибками.
kind-medium = Средний
kind-medium-detail = Можно выиграть, если не спешить.
kind-hard = Трудный
kind-hard-detail = Можно выиграть, но пригодятся отмены или новая попытка.

## The daily deal

daily-deal = Расклад дня
todays-deal = Расклад на сегодня
daily-invitation = Каждый день новый. Можно выиграть, если не спешить.
daily-tomorrow = Победа! Завтра будет новый расклад.
daily-play = Сыграть расклад дня
daily-play-past = Сыграть этот расклад
daily-again = Сыграть снова
daily-continue = Продолжить
daily-text = Он один для всех, и его можно выиграть. Норма — { $par ->
    [one] { $par } ход
    [few] { $par } хода
    [many] { $par } ходов
   *[other] { $par } ходов
}.
daily-ahead = Этот день ещё не наступил. Когда наступит, его расклад появится здесь.
daily-late-note = Расклад, начатый позже своего дня, отмечается в календаре, но серию не продлевает.
earlier-month = Предыдущий месяц
later-month = Следующий месяц
calendar-note = Нажмите на день, чтобы сыграть. Золотой день: расклад начат в тот же день и выигран.
day-result = { $date }: { $result }
day-today = { $date }: сегодня, победы пока нет
day-unplayed = { $date }: не сыгран
day-begun = Партия начата.
day-won = Победа за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}.
day-at-par = Победа за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}, точно в норму.
day-over-par = Победа за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}, на { $over } больше нормы.
day-under-par = Победа за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}, на { $under } меньше нормы.
day-unaided = Помощь вам не понадобилась.
day-late = Расклад сыгран позже своего дня.
day-tried = Без победы: в домах { $home ->
    [one] { $home } карта
    [few] { $home } карты
    [many] { $home } карт
   *[other] { $home } карт
} из { 104 }.
day-star = Звезда в ваш календарь.
streak-days = { $days ->
    [1] { $days } день подряд.
    [one] { $days } день подряд!
    [few] { $days } дня подряд!
    [many] { $days } дней подряд!
   *[other] { $days } дней подряд!
}
trophies = Кубки
trophies-note = Выиграйте все дни месяца и получите кубок. Пропущенные можно сыграть позже.
trophy-won = Кубок за { $month } ваш!
trophy-so-far = { $won } из { $days ->
    [one] { $days } дня
    [few] { $days } дней
    [many] { $days } дней
   *[other] { $days } дней
}
reminder = Напоминание
remind-me = Напоминать
reminder-note = Раз в день, если расклад дня ещё не выигран.
reminder-time = Время
hour-earlier = На час раньше
hour-later = На час позже
reminder-text = Вас ждёт сегодняшний расклад.
reminder-blocked = Напоминание выключено: телефон не разрешает уведомления от игры «Сорок разбойников». Их можно разрешить в настройках самого телефона.
key-won = Победа
key-unaided = Победа без помощи
key-begun = Начат
key-tried = Без победы
share-result = Поделиться результатом
share-day = «Сорок разбойников», расклад дня за { $date }
daily-streak = Дней подряд
daily-days-won = Всего дней с победой
my-game = Моя игра
leave-daily = К моей игре
unfinished = Начатые партии

## The solver

hint = Совет
hint-play = Сыграть
hint-again = Совет: сыграть
hint-chance = { $caption }: { $value }.
review = Разбор
watch-solution = Посмотреть решение
help-title = Попросить помощи?
help-cost = Победа с помощью засчитается, но в лучшие партии не попадёт.
help-accept = Попросить
thinking-title = Ищем путь к победе…
reviewing-title = Разбираем партию…
reviewing-text = Тренер видит только то, что видели вы.
thinking-text = Это может занять несколько секунд.
plan = { $steps }, и { $goal }.
plan-plain = { $steps }.
plan-saves = { $steps }, пока эту карту не закрыла новая.
plan-longer = { $steps }. Ещё { $count ->
    [one] { $count } шаг
    [few] { $count } шага
    [many] { $count } шагов
   *[other] { $count } шагов
}, и { $goal }.
plan-skipping = { $steps }. Сделайте ещё { $count ->
    [one] { $count } шаг
    [few] { $count } шага
    [many] { $count } шагов
   *[other] { $count } шагов
} и { $last }.
steps-gap = ,{" "}
step-home = отправьте { CARD($card, form: "accusative") } в дом
step-home-suit = отправьте в дом { $count ->
    [one] { $count } карту
    [few] { $count } карты
    [many] { $count } карт
   *[other] { $count } карт
} { $suit ->
    [0] трефовой
    [1] пиковой
    [2] червовой
   *[3] бубновой
} масти
step-home-cards = отправьте в дома { $count ->
    [one] { $count } карту
    [few] { $count } карты
    [many] { $count } карт
   *[other] { $count } карт
}
step-build = положите { CARD($card, form: "accusative") } на { CARD($onto, form: "accusative") }
step-build-run = перенесите цепочку от { CARD($card, form: "genitive") } на { CARD($onto, form: "accusative") }
step-park = отложите { CARD($card, form: "accusative") } в пустой столбец
step-park-run = отложите цепочку от { CARD($card, form: "genitive") } в пустой столбец
step-back = верните { CARD($card, form: "accusative") } из дома на { CARD($onto, form: "accusative") }
step-back-park = верните { CARD($card, form: "accusative") } из дома в пустой столбец
step-draw = { $count ->
    [1] возьмите карту из колоды
   *[other] возьмите из колоды { $count ->
        [one] { $count } карту
        [few] { $count } карты
        [many] { $count } карт
       *[other] { $count } карт
    }
}
step-refresh = { $rules ->
   *[classic] переверните сброс
    [points] купите пересдачу
}
goal-wins = партия выиграна
goal-empties = освободится столбец
goal-empties-again = столбец снова освободится
goal-frees = освободится { CARD($card) }
goal-home = { CARD($card) } сможет уйти в дом
goal-nears = путь в дом для { CARD($card, form: "genitive") } { $count ->
    [1] будет закрывать лишь одна карта
   *[other] будут закрывать лишь { $count ->
        [one] { $count } карта
        [few] { $count } карты
        [many] { $count } карт
       *[other] { $count } карт
    }
}
goal-covered = на { CARD($card, form: "prepositional") } { $count ->
    [1] останется лишь одна карта
   *[other] останутся лишь { $count ->
        [one] { $count } карта
        [few] { $count } карты
        [many] { $count } карт
       *[other] { $count } карт
    }
}
goal-run = получится { $suit ->
    [0] трефовая
    [1] пиковая
    [2] червовая
   *[3] бубновая
} цепочка из { $count ->
    [one] { $count } карты
    [few] { $count } карт
    [many] { $count } карт
   *[other] { $count } карт
}
goal-turns-up = откроется { CARD($card) }
role-home = Эту карту можно отправить в дом.
role-goes-on = Эту карту можно положить на { CARD($other, form: "accusative") }.
role-follows = Эта карта пойдёт в дом после { CARD($other, form: "genitive") }.
role-takes = На эту карту можно положить { CARD($other, form: "accusative") }.
landmark-waste = {" "}(лежит в сбросе)
landmark-alone = {" "}(единственная карта в столбце)
landmark-on = {" "}(лежит на { CARD($card, form: "prepositional") })
landmark-under = {" "}(лежит под { CARD($card, form: "instrumental") })
landmark-with = {" "}(в столбце с { CARD($card, form: "instrumental") })
purpose-rearrange = Так цепочки лягут удобнее для будущих карт.
purpose-hold = Пока оставьте { CARD($card, form: "accusative") } в игре: туда ещё можно положить { CARD($other, form: "accusative") }.
purpose-hold-twin = Пока оставьте { CARD($card, form: "accusative") } в игре: это место может раньше понадобиться второй такой карте.
purpose-draw = Тренер пока не видит ничего лучше.
purpose-refresh = Тренер может набрать больше, чем она стоит.
hint-saw-stock = Выиграть ещё можно. Для этого совета пришлось заглянуть в колоду.
hint-winnable = Выиграть ещё можно.
hint-lost = Эту партию не выиграть.
hint-unlikely = Шансов на победу очень мало.
hint-lost-title = Выиграть уже нельзя
hint-unlikely-title = Шансов осталось очень мало
hint-play-on = Вернитесь или играйте дальше. { $advice }
hint-guess = Это догадка: победы не видно.
hint-end-here = Тренер завершил бы партию. Он не видит, как окупить пересдачу.
hint-none = Полезных ходов не осталось.
hint-none-found = Полезного хода не нашлось.
winnable-title = Выиграть ещё можно
winnable-text = Возвращаться не нужно. Советы покажут путь.
way-back-seeking = Ищем путь назад…
way-back-seeking-text = Туда, где ещё можно было выиграть.
way-back-title = Путь назад есть
way-back = { $undos ->
    [one] { $undos } отмена вернёт
    [few] { $undos } отмены вернут
    [many] { $undos } отмен вернут
   *[other] { $undos } отмен вернут
} вас туда, где можно выиграть.
went-back = Вы вернулись на { $undos ->
    [one] { $undos } ход
    [few] { $undos } хода
    [many] { $undos } ходов
   *[other] { $undos } ходов
}. Отсюда ещё можно выиграть. Советы покажут путь.
no-way-back-title = Путь назад не найден
way-back-price = Это стоит { $price ->
    [one] { $price } очко
    [few] { $price } очка
    [many] { $price } очков
   *[other] { $price } очков
}.
no-way-back = Ни в одной позиции, куда можно вернуться, победа не найдена.
go-back = Вернуться
go-back-priced = Вернуться −{ $price }
no-solution = Решения нет
no-solution-found = Решение не найдено
deal-impossible = Этот расклад не выиграть, как ни играй.
deal-unknown = Решатель не смог ни выиграть этот расклад, ни доказать, что это невозможно.
review-par = Вы сделали { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}. Решатель выиграл за { $par }, это и есть норма.
review-solvable = Этот расклад можно выиграть: решатель справился за { $par ->
    [one] { $par } ход
    [few] { $par } хода
    [many] { $par } ходов
   *[other] { $par } ходов
}, это и есть норма.
review-beat-solver = Вы выиграли расклад, который не дался решателю, поэтому нормы у него нет.
review-paid-win = Решатель выиграл этот расклад за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}, с возвратом карт из домов или пересдачами, поэтому нормы нет.
solution = Решение
watch-announcement = Идёт показ решения: { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}. Чтобы услышать каждый ход, нажмите «Пауза», а затем «Шаг».
watch-progress = Ход { $played } из { $moves }
play-back = Пуск
pause = Пауза
step = Шаг
previous = Назад
scrubber = Позиция в партии

## Review

headline-won-well = Хорошая игра и победа
headline-won = Победа
headline-well-so-far = Пока вы играете хорошо
headline-slips-so-far = Шансы ещё есть
headline-stopped = Можно было ещё побороться
headline-small-slips = Накопились мелкие промахи
headline-deal = Не повезло с раскладом
headline-luck = Не повезло с колодой
headline-choices = Был путь получше
account-deal = { $deal ->
    [poor] Расклад труднее большинства.
   *[fair] Обычный расклад.
    [good] Расклад легче большинства.
}
account-start = { $rules ->
   *[classic] В начале шанс тренера был { $start }%.
    [points] Он обещал счёт { $start }.
}
account-unkind = Карты шли плохо.
account-even = Карты шли ни хорошо ни плохо.
account-kind = Карты шли удачно.
account-play = Ваша игра: { $play } из { 100 }.
loss-open = { $rules ->
   *[classic] Вы остановились, когда ещё оставался шанс { $left }%.
    [points] Вы остановились там, где тренер довёл бы счёт примерно до { $left }.
}
loss-slips = Дело не в одном ходе, а во многих мелочах.
loss-deal = { $rules ->
   *[classic] Ваш шанс ни разу не поднялся выше { $best }%.
    [points] Ожидаемый счёт ни разу не поднялся выше { $best }.
}
loss-draws = { $count ->
    [1] После карты, взятой на { $number }-м ходу,
    [one] После { $count } карты из колоды, начиная с хода { $number },
    [few] После { $count } карт из колоды, начиная с хода { $number },
    [many] После { $count } карт из колоды, начиная с хода { $number },
   *[other] После { $count } карт из колоды, начиная с хода { $number },
} { $rules ->
   *[classic] ваш шанс упал с { $before }% до { $after }%.
    [points] ожидаемый счёт упал с { $before } до { $after }.
}
loss-unproved = Дальше тренер не видит выигрыша, но он может быть.
loss-buried = Тогда { CARD($card, form: "accusative") } завалило в сбросе, и до самого конца.
review-won = Пустые столбцы ведут к победе. Первый вы освободили на { $number }-м ходу, а карту из колоды брали при пустом столбце в { $percent }% случаев.
review-now = { $rules ->
   *[classic] Сейчас ваш шанс — { $end }%.
    [points] Сейчас ожидаемый счёт — { $end }.
}
review-show-fall = Перейти
review-hide = Карты
review-unhide = Текст
review-details = Детали
review-show-points = { $count ->
    [1] Ключевой момент
   *[other] Ключевые моменты: { $count }
}
review-show-best = Лучший ход
review-method = { $rules ->
   *[classic] Шанс показывает, как часто тренер, по своей оценке, выигрывал бы из вашей позиции.
    [points] Ожидаемый счёт показывает, сколько тренер, по своей оценке, набрал бы из вашей позиции.
} Порядка карт в колоде он никогда не видит. Ваша игра сравнивается с игрой тренера, принятой за { 100 }. Отменённые ходы не учитываются. В разборе можно пойти любой картой, и тренер оценит ход.
review-with-stock-seen = Если видеть колоду
review-solver-working = Решатель ещё изучает этот расклад…
play-deal-again = Сыграть расклад снова
try-again = Ещё раз
try-again-from = Ещё раз с хода { $number }
turning-points = Ключевые моменты
best-moves = Ваши лучшие ходы
best-move = Хорошая находка
best-move-gain = { $rules ->
   *[classic] Это дало шанс { $reached }%, а очевидные ходы дают { $plain }%.
    [points] Это обещало счёт { $reached }, а очевидные ходы обещают { $plain }.
}
at-move = Ход { $number }. { $title }
variations = Ваши варианты
variation-from = С хода { $number }
chance = Шанс
expected-score = Оценка
show-better = Как лучше
line-better = Вариант тренера
watch-turning-point = Ключевой момент { $index } из { $count }, ход { $number }
review-better = Лучше так. { $plan }
review-better-draw = Лучше было оставить как есть и взять карту.
review-better-end = Лучше было завершить партию.
gain-columns = В итоге пустых столбцов на { $count } больше, чем у вас.
gain-waste = Из сброса уходит на { $count ->
    [one] { $count } карту
    [few] { $count } карты
    [many] { $count } карт
   *[other] { $count } карт
} больше, чем у вас.
gain-home = В дома уходит на { $count ->
    [one] { $count } карту
    [few] { $count } карты
    [many] { $count } карт
   *[other] { $count } карт
} больше, чем у вас.
gain-refresh = Так хватает очков на ещё один проход.
gain-win = Этот вариант ведёт к победе.
review-cost = { $rules ->
   *[classic] Ваш шанс упал с { $before }% до { $after }%.
    [points] Ожидаемый счёт упал с { $before } до { $after }.
}
review-cost-win = Отсюда тренер выигрывает, а после этого хода победы не нашёл.
played-home = Вы отправили { CARD($card, form: "accusative") } в дом.
played-build = Вы положили { CARD($card, form: "accusative") } на { CARD($onto, form: "accusative") }.
played-park = Вы заняли пустой столбец { CARD($card, form: "instrumental") }.
played-back = Вы вернули { CARD($card, form: "accusative") } из дома.
played-draw = Вы взяли карту из колоды.
played-refresh = Вы перевернули сброс.
why-twin = Стоило переложить { RANK($card) ->
    [1] другого
    [11] другого
    [13] другого
   *[other] другую
} { CARD($card, form: "accusative") }.
why-place = Стоило положить эту карту на { RANK($card) ->
    [1] другого
    [11] другого
    [13] другого
   *[other] другую
} { CARD($card, form: "accusative") }.
why-not-home = Эту карту лучше было отправить в дом.
why-home = Эта карта была нужна, чтобы положить на неё { CARD($card, form: "accusative") }.
why-longer = Этот столбец стало труднее освободить.
why-buried = Так вы завалили { CARD($card, form: "accusative") }.
why-move-left = Так вы завалили { CARD($card, form: "accusative") }, хотя у этой карты был ход.
why-no-place = Так вы завалили { CARD($card, form: "accusative") }, хотя этой карте можно было подготовить место.
why-column = Можно было освободить столбец с { CARD($card, form: "instrumental") }.
mistake-title = { $kind ->
    [wrong-twin] Не тот двойник
    [wrong-place] Не то место
    [empty-column-spent] Потрачен пустой столбец
    [home-too-soon] Рано в дом
    [card-buried] Завалена карта
    [drew-with-move-left] Рано взяли карту
    [place-not-made] Не подготовлено место
    [empty-column-missed] Упущен пустой столбец
    [bad-refresh] Рано начали новый проход
   *[other] Был ход сильнее
}
mistake-lesson = { $kind ->
    [wrong-twin] Если ход есть у обоих двойников, смотрите, что откроет каждый.
    [wrong-place] Если для карты есть два места, смотрите, что она завалит в каждом.
    [empty-column-spent] Занимайте пустой столбец, только если это выгодно или он снова освободится.
    [home-too-soon] Придержите карту, пока она нужна младшей: в доме младшую на неё не положить.
    [card-buried] Прежде чем класть карту в столбец, посмотрите, что окажется под ней.
    [drew-with-move-left] С каждой взятой картой сброс всё глубже. Сначала осмотрите весь стол.
    [place-not-made] Прежде чем брать карту, проверьте, нельзя ли за ход-другой подготовить место для карты из сброса.
    [empty-column-missed] В пустой столбец идёт любая карта: так переносят цепочки и достают нужные карты.
    [bad-refresh] Прежде чем перевернуть сброс, сыграйте из него всё, что можно.
   *[other] Сравните две позиции: что лежит сверху, а что ещё завалено.
}

## Play within a review, and drills

retry = Новая попытка
retry-began = Играйте с хода { $number } любой картой, а тренер оценит. Ваши результаты не изменятся.
retry-to-beat = { $rules ->
   *[classic] Карт в домах в первый раз: { $reached }
    [points] Счёт в первый раз: { $reached }
}
retry-won-before = В первый раз: победа за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}
retry-won = На этот раз победа!
retry-won-again = Снова победа!
retry-further = Лучше, чем в первый раз
retry-level = Так же, как в первый раз
retry-shorter = Хуже, чем в первый раз
retry-before = { $unit ->
   *[home] В домах тогда
    [points] Счёт тогда
    [moves] Ходов тогда
}
retry-now = { $unit ->
   *[home] В домах сейчас
    [points] Счёт сейчас
    [moves] Ходов сейчас
}
retry-stuck = Дальше пути нет.
retry-is-uncounted = Ваши результаты не изменятся.
back-to-review = К разбору
restart-try = Начать попытку заново
drills = Упражнения
drills-text = Найдите план получше там, где была ошибка. Не получится — упражнение вернётся в другой день.
drills-due = Пора повторить: { $count }.
drills-own = Новых, из ваших партий: { $count }.
drills-simulated = Пока в ваших партиях нет новых, они берутся из партий компьютера.
drills-none = На сегодня всё. Играйте, и появятся новые.
drill = Упражнение
drill-own = Из вашей партии
drill-simulated = Из партии компьютера
drill-start = Начать упражнение
drill-continue = Продолжить упражнение
drill-began = Здесь была ошибка. Сыграйте по-своему до следующей карты из колоды и нажмите «Готово».
drill-aim = Найдите лучший план и нажмите «Готово».
drill-found = Вы нашли!
drill-near = Почти
drill-missed = Пока нет
drill-gain = { $rules ->
   *[classic] Это даёт шанс { $reached }%. Ход в партии давал { $mistake }%.
    [points] Это обещает счёт { $reached }. Ход в партии обещал { $mistake }.
}
drill-short = { $rules ->
   *[classic] Это даёт шанс { $reached }%. Лучший план даёт { $best }%.
    [points] Это обещает счёт { $reached }. Лучший план обещает { $best }.
}
drill-put-off = Так ничего не теряется, но выбор ещё впереди.
the-idea = Идея такая. { $plan }

## Global rankings

rankings = Мировой рейтинг
rankings-invitation = Войдите, чтобы сравнить свои лучшие партии с партиями других игроков. После этого партии, сыгранные без помощи, будут отправляться сами. Пока вы не вошли, ничего не покидает устройство.
rankings-server = Сервер: { $address }
rankings-loading = Загружаем рейтинг…
rankings-empty = Здесь пока никого нет. Первое место ждёт вас.
best-players = Лучшие игроки
your-place = Ваше место
not-ranked = { $board ->
    [points] Чтобы попасть в рейтинг, завершите партию на очки без помощи.
    [daily] Чтобы попасть в рейтинг, выиграйте сегодняшний расклад без помощи.
   *[other] Чтобы попасть в рейтинг, выиграйте партию («{ $game }») без помощи.
}
results-waiting = { $count ->
    [one] { $count } результат ждёт отправки и хранится
    [few] { $count } результата ждут отправки и хранятся
    [many] { $count } результатов ждут отправки и хранятся
   *[other] { $count } результатов ждут отправки и хранятся
} на этом устройстве.
reload = Повторить
sign-up = Создать аккаунт
sign-up-text = Выбранное имя увидят все. Электронная почта не нужна.
sign-in = Войти
sign-in-text = Ваши лучшие партии с этого устройства будут отправлены в рейтинг.
signing-in = Выполняется вход…
sign-in-failed = Войти не удалось. { $cause }
signed-in-as = Вы вошли как { $name }
sign-out = Выйти
sign-out-title = Выйти из аккаунта?
sign-out-text = Чтобы войти снова, понадобится имя, а также пароль или код восстановления. Партии на этом устройстве останутся.
sign-out-unsent = Некоторые результаты ещё не отправлены.
forgot-password = Не помню пароль
forgot-password-text = Введите полученный код восстановления и придумайте новый пароль.
recovery-code = Код восстановления
recovery-code-label = Код восстановления
recovery-code-text = Запишите этот код. Если забудете пароль, он позволит задать новый. Код действует один раз и больше показан не будет.
recovery-code-share = Сохранить копию
recovery-code-note = «Сорок разбойников», код восстановления для аккаунта { $name }: { $code }
new-recovery-code = Новый код восстановления
new-recovery-code-text = С ним вы сможете войти, если забудете пароль. Прежний код перестанет действовать.
new-recovery-code-yes = Получить код
no-recovery-code = Код не получен
signed-out = Выполнен выход из аккаунта
signed-out-text = Сервер рейтинга больше не признаёт этот вход. Войдите снова, чтобы отправлять результаты.
name = Имя
password = Пароль
name-length = Длина имени — от { 1 } до { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
}.
password-length = Длина пароля — от { $least } до { $most ->
    [one] { $most } символа
    [few] { $most } символов
    [many] { $most } символов
   *[other] { $most } символов
}.
delete-account = Удалить аккаунт
delete-account-title = Удалить аккаунт?
delete-account-text = Ваше имя и все партии в рейтинге будут навсегда удалены с сервера. Партии на этом устройстве останутся.
deleting-account = Удаляем аккаунт…
account-deleted = Аккаунт удалён
account-deleted-text = Ваш аккаунт и его партии удалены с сервера.
account-not-deleted = Аккаунт не удалён
server = Сервер рейтинга
server-none = Нет. Результаты остаются на устройстве
server-label = Адрес
server-text = Оставьте поле пустым, чтобы играть без сервера. При смене адреса вы выйдете из аккаунта.
server-unreadable = Это не адрес сервера. Адрес выглядит так: https://rankings.example.org.
server-not-secure = Адрес должен начинаться с https://, чтобы ваш пароль остался в тайне.
server-offline = Нет связи с сервером рейтинга. Проверьте подключение и повторите попытку.
server-strange = Ответ пришёл не от сервера рейтинга. Проверьте адрес в «Других настройках».
server-failed = Сервер не смог выполнить запрос (ошибка { $status }). Попробуйте позже.
privacy-policy = Политика конфиденциальности
change-password = Сменить пароль
change-password-text = На других ваших устройствах будет выполнен выход.
current-password = Текущий пароль
new-password = Новый пароль
password-changed = Пароль изменён
password-changed-text = Пароль изменён, на других ваших устройствах выполнен выход.
password-kept = Пароль не изменён. { $cause }
best-players-note = Нажмите на имя, чтобы скрыть его или пожаловаться.
player-text = Имя скрывается только на этом устройстве. Жалоба тоже скрывает его и уходит администратору сервера.
play-their-deal = Сыграть тот же расклад
hide-name = Скрыть имя
report-name = Пожаловаться на имя
hidden-name = Скрытое имя
show-hidden-names = Показать скрытые имена
reported = Жалоба отправлена
reported-text = Администратор сервера увидит вашу жалобу.
not-reported = Жалоба не отправлена
not-reported-text = Имя скрыто, но жалоба не отправлена. { $cause }
dismiss = Понятно
unranked = Не принято в рейтинг
unranked-text = Ваша партия в раскладе { $number } («{ $game }») не принята в рейтинг. { $cause }
unranked-copy = Её ходы совпадают с партией, которая уже есть на сервере.
unranked-unexplained = Сервер не назвал причины, известной приложению.
refusal-credentials = Неверное имя или пароль.
refusal-password = Текущий пароль введён неверно.
refusal-recovery-code = Неверное имя или код восстановления. Код действует только один раз.
refusal-name-taken = Это имя занято. Выберите другое.
refusal-name-confusable = Это имя слишком похоже на уже занятое. Выберите другое.
refusal-name-invisible = В имени не должно быть невидимых или пустых символов.
refusal-name-marks = В имени слишком много диакритических знаков у одной буквы или есть такой знак без буквы.
refusal-no-such-name = Игрока с таким именем больше нет.
refusal-too-long = Превышена длина, которую принимает сервер.
refusal-game = Сервер не смог воспроизвести партию.
refusal-guesses = Слишком много неверных паролей. Подождите минуту и повторите попытку.
refusal-rate = Слишком много запросов к серверу. Подождите минуту и повторите попытку.
refusal-unavailable = Сервер сейчас не может ответить. Попробуйте чуть позже.
refusal-misunderstood = Сервер не понял запрос. Проверьте его адрес в «Других настройках».

## The waste

waste-title = Сброс
waste-is-spread = Теперь сброс лежит веером, чтобы было проще планировать. Вернуть стопку можно в «Других настройках».
waste-browse = Просмотреть сброс
waste-browse-detail = Удерживайте сброс или откройте его из меню
waste-empty = Сброс пуст.
waste-order = { $count ->
    [1] { $count } карта
    [one] { $count } карта, начиная с верхней
    [few] { $count } карты, начиная с верхней
    [many] { $count } карт, начиная с верхней
   *[other] { $count } карт, начиная с верхней
}
to-come = Что осталось в колоде
to-come-note = Эти карты лежат в колоде, но в другом порядке. Чтобы взять одну, коротко нажмите на колоду.
to-come-suit = { $suit ->
    [0] Трефы
    [1] Пики
    [2] Червы
   *[3] Бубны
}: { $count }
to-come-none = Не осталось.
line = Прошлые позиции
line-note = { $rules ->
   *[classic] Нажмите на позицию, чтобы перейти к ней. Каждый ход назад считается отменой, а кнопка «Вернуть» ведёт обратно.
    [points] Нажмите на позицию, чтобы перейти к ней. Вы заплатите за каждую отмену и за карты, которые уйдут из домов.
}
line-start = Начало
line-pass = Сброс перевёрнут
line-draw = Из колоды: { CARD($card) }
line-back = { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } ходов
} назад
line-forward = { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } ходов
} вперёд
line-price = { $price ->
    [one] { $price } очко
    [few] { $price } очка
    [many] { $price } очков
   *[other] { $price } очков
} за отмены
bookmark = Закладка после хода { $number }
bookmark-here = Закладка на этой позиции
bookmarks-full = Закладок в партии может быть не больше { $most }. Чтобы убрать закладку, перейдите к ней и выключите её.

## Files

recovered = Что-то пошло не так, и карты разложены заново. Ваша партия цела.
save-failed = Не удалось сохранить партию ({ $cause }). Попробуем снова на следующем ходу.
file-trouble = { $count ->
    [1] Не удалось открыть сохранённый файл
    [one] Не удалось открыть { $count } сохранённый файл
    [few] Не удалось открыть { $count } сохранённых файла
    [many] Не удалось открыть { $count } сохранённых файлов
   *[other] Не удалось открыть { $count } сохранённых файлов
}
file-damaged = Файл { $file } повреждён. То, что не удалось прочитать, отложено в { $copy }.
file-newer = Файл { $file } создан более новой версией приложения и оставлен как есть. Чтобы им пользоваться, обновите приложение. До тех пор в него ничего не сохраняется.
file-unreadable = Файл { $file } не удалось прочитать ({ $cause }), и он оставлен как есть. До перезапуска приложения в него ничего не сохраняется.
export = Экспорт
backup = Копия и новый телефон
backup-text = Партии сохраняются на этом телефоне после каждого хода. Если на нём включено резервное копирование, они попадают и в копию. Мы копий не храним.
new-phone = Переход на новый телефон
new-phone-text = Нажмите здесь «Экспорт» и отправьте файл на новый телефон. Там нажмите «Импорт» и выберите этот файл.
export-detail = Партии, история и настройки в одном файле
exported = Экспорт завершён
exported-text = Файл сохранён.
export-failed = Не удалось записать файл
export-interrupted = Приложение успело закрыться. Повторите попытку.
import = Импорт
import-detail = Добавляет партии из файла к вашим
import-title = Импортировать этот файл?
import-text = Партии из него добавятся к вашим, и ни одна из ваших не пропадёт. Отменить это нельзя.
imported = Импорт завершён
imported-nothing = Все партии из файла здесь уже были.
imported-finished = { $count ->
    [one] Добавлена { $count } завершённая партия.
    [few] Добавлены { $count } завершённые партии.
    [many] Добавлено { $count } завершённых партий.
   *[other] Добавлено { $count } завершённых партий.
}
imported-unfinished = { $count ->
    [one] Добавлена { $count } начатая партия.
    [few] Добавлены { $count } начатые партии.
    [many] Добавлено { $count } начатых партий.
   *[other] Добавлено { $count } начатых партий.
} Если партии нет на столе, она ждёт в меню: «Начатые партии».
imported-damaged = { $count ->
    [1] Эта запись повреждена или не воспроизводится. Она отложена в { $copy }:
    [one] { $count } запись повреждена или не воспроизводится. Всё это отложено в { $copy }:
    [few] { $count } записи повреждены или не воспроизводятся. Они отложены в { $copy }:
    [many] { $count } записей повреждены или не воспроизводятся. Они отложены в { $copy }:
   *[other] { $count } записей повреждены или не воспроизводятся. Они отложены в { $copy }:
}
imported-other-part = Часть, которую не удалось прочитать
import-failed = Ничего не импортировано
import-too-large = Файл превышает предел в { 1 } ГБ.
import-not-an-export = Этот файл — не экспорт из «Сорока разбойников».
import-damaged = Файл повреждён или обрезан.
import-newer = Файл создан более новой версией приложения. Сначала обновите эту.

## Records

leaderboard = Лучшие партии
leaderboard-empty = { $rules ->
   *[classic] Побед пока нет. Здесь будут десять лучших.
    [points] Партий пока нет. Здесь будут десять лучших результатов.
}
leaderboard-note = { $rules ->
   *[classic] Победы без помощи на этом устройстве. Выше та, где меньше ходов, а при равенстве — меньше отмен.
    [points] Партии без помощи на этом устройстве. Выше та, где больше очков, а при равенстве — меньше ходов.
} Нажмите на любую, чтобы снова сыграть её расклад.
with-help = С помощью
games = Игр
wins = Побед
win-rate = Доля побед
unaided-wins = Побед без помощи
fewest-moves = Минимум ходов до победы
average-moves = В среднем ходов до победы
average-score = Средний счёт
best-score = Лучший счёт
perfect-games = Идеальные партии
average-home = В среднем карт в домах
streak = Текущая серия
longest-streak = Лучшая серия
time-played = Время в игре
best-time = Лучшее время
average-time = Среднее время
more-figures = Подробнее
filter = Показать
spreadsheet = Сохранить как таблицу
spreadsheet-detail = Все завершённые партии в файле CSV
recent = Последние партии
recent-spoken = График, от старых к новым: { $values }
recent-note = { $rules ->
   *[classic] Карты в домах
    [points] Счёт
} за { $count ->
    [1] последнюю партию
    [one] { $count } последнюю партию
    [few] { $count } последние партии
    [many] { $count } последних партий
   *[other] { $count } последних партий
}. Закрашенные столбики — победы.
spread = { $rules ->
   *[classic] Распределение по картам в домах
    [points] Распределение по счёту
}
spread-spoken = { $rules ->
   *[classic] Карт в домах
    [points] Очков
} от { $from } до { $to }: { $count ->
    [one] { $count } партия
    [few] { $count } партии
    [many] { $count } партий
   *[other] { $count } партий
}
spread-note = Сколько партий попало в каждый диапазон. Всего партий: { $count }.
history = История
favourite = Любимый расклад
favourites = Любимые расклады
favourites-empty = Пока пусто. Чтобы сохранить расклад, который сейчас на столе, откройте меню и включите «Любимый расклад».
favourite-remove = Убрать
attempts = Прошлые партии этого расклада
attempts-count = Вы играли этот расклад { $games ->
    [one] { $games } раз
    [few] { $games } раза
    [many] { $games } раз
   *[other] { $games } раз
}.
attempts-won = Ваш лучший результат: победа за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
}.
attempts-home = Ваш лучший результат: в домах { $home ->
    [one] { $home } карта
    [few] { $home } карты
    [many] { $home } карт
   *[other] { $home } карт
} из { 104 }.
history-won = Победа
history-lost = В домах { $home } из { 104 }
history-empty = Завершённых партий пока нет.
history-note = Нажмите на партию, чтобы разобрать её или снова сыграть её расклад.
newer-games = Более новые партии
older-games = Более старые партии
reset = Стереть
reset-statistics = Стереть статистику
reset-refused = Ничего не стёрто
reset-refused-text = Файл { $file } создан более новой версией приложения или не читается, поэтому партии в нём стереть нельзя. Обновите или перезапустите приложение и повторите попытку.
reset-title = Стереть всю статистику?
reset-text = С устройства будут стёрты все завершённые партии всех видов (всего { $games }), а с ними список лучших партий, календарь и кубки. Отменить это нельзя.

## Settings

settings = Настройки
more-settings = Другие настройки
language = Язык
language-of-phone = Как в телефоне
settings-style = Как ходить
settings-theme = Тема
theme-baize = Сукно
theme-lapis = Лазурит
theme-dunes = Дюны
automatic = Авто
light = Светлая
dark = Тёмная
settings-cards = Карты
four-colours = Масти четырёх цветов
four-colours-detail = Зелёные трефы и синие бубны
english-ranks = Английские буквы
english-ranks-detail = A, J, Q и K на картах
large-print = Крупный шрифт
large-print-detail = Крупные индексы, без рисунков
settings-back = Рубашка
back-keyhole = Замочек
back-jar = Кувшин
back-lantern = Фонарь
back-moon = Луна
settings-speed = Скорость карт
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
settings-columns = Столбцы
settings-columns-note = На широком экране всегда один ряд.
two-rows = Два ряда
ten-across = { $columns ->
    [10] Десять в ряд
   *[other] Один ряд
}
rows-offer-title = Карты крупнее
rows-offer = В два ряда карты вдвое шире. Вернуть как было можно в настройках.
no-thanks = Не надо
try-it = Попробовать
settings-table = Стол
square-waste = Сброс стопкой
square-waste-detail = Видна только верхняя карта, как в традиционной игре
mirror = Отразить стол
mirror-detail = Колода и кнопка «Отменить» будут справа
stock-at-bottom = Колода внизу
stock-at-bottom-detail = Рядом с кнопкой «Отменить», под большим пальцем
show-clock = Показывать время
keep-awake = Не гасить экран
settings-orientation = Ориентация
portrait = Книжная
landscape = Альбомная
settings-play = Игра
settings-play-note = Эти настройки не меняют правил. Ход, который делает за вас приложение, считается как любой другой.
glow = Показывать, куда положить
glow-detail = Эти места светятся, когда карта выбрана
mark-movable = Отмечать карты с ходом
mark-movable-detail = Те, что идут в дом или на другую карту
one-tap = Ход одним касанием
one-tap-detail = Карта идёт на лучшее место. На другое её можно перетащить
auto-home = Ненужные карты — в дом
auto-home-detail = Только те, что уже не пригодятся на столе
runs = Переносить цепочки
runs-detail = Через пустые столбцы, каждый ход считается
slow-double-tap = Медленное двойное касание
slow-double-tap-detail = Больше времени на второе касание
ask-before-help = Спрашивать перед помощью
ask-before-help-detail = Когда из-за помощи победа не попадёт в лучшие партии
tips = Подсказки
tips-detail = Каждая появляется один раз, в подходящий момент
sounds = Звуки
sounds-detail = В беззвучном режиме не слышны
haptics = Вибрация

## Puzzles

puzzles = Задачи
puzzles-all = Все задачи
puzzles-text = Колода закончилась, все карты на виду. Выиграть можно, но очевидные ходы к победе не ведут.
puzzles-note = Звезда — задача решена без помощи, кольцо — с помощью. В статистику задачи не входят.
puzzles-solved = Решено задач
puzzles-solved-of = Решено: { $solved } из { $count }
puzzles-all-solved = Все задачи решены
puzzles-all-solved-text = Любую можно решить ещё раз.
level-beginner = Новичок
level-tricky = Любитель
level-tough = Знаток
level-expert = Мастер
puzzle-numbered = Задача { $number }
puzzle-play = Решать эту задачу
puzzle-continue = Продолжить задачу
puzzle-next = Следующая задача
puzzle-restart = Начать задачу заново
puzzle-is-solved = Задача { $number }, решена
puzzle-is-solved-with-help = Задача { $number }, решена не без помощи
puzzle-is-begun = Задача { $number }, начата
puzzle-is-unsolved = Задача { $number }, не решена
puzzle-began = Задача { $number }. Соберите все карты в дома.
puzzle-aim = Соберите все карты. Отмены бесплатны.
puzzle-stuck = К победе ведёт другой путь. Отмените ходы или начните заново.
puzzle-won = Решено!
puzzle-won-text = За эту задачу у вас звезда.
puzzle-won-helped = Вам помогли, поэтому за неё — кольцо. Решите её ещё раз сами и получите звезду.
puzzle-idea = { $moves ->
    [0] Идея — в самом начале. { $plan }
    [1] Идея — после первого хода решения. { $plan }
   *[other] Идея — после { $moves }-го хода решения. { $plan }
}

## Progress

filter-all = Все
filter-random = Случайные
filter-daily = Ежедневные
period-ever = Всё время
period-year = Год
period-month = { 30 } дней
period-week = { 7 } дней
trend-better = Вы играете всё лучше
trend-level = Явных перемен пока нет
trend-worse = Результаты снизились
trend-too-few = Для выводов мало партий
trend-too-few-text = Чтобы увидеть динамику, нужно сыграть { $needed ->
    [one] { $needed } партию
    [few] { $needed } партии
    [many] { $needed } партий
   *[other] { $needed } партий
}, а у вас { $played }.
trend-cards = В среднем карт в домах: { $later } за { $count ->
    [one] { $count } последнюю партию
    [few] { $count } последние партии
    [many] { $count } последних партий
   *[other] { $count } последних партий
} и { $earlier } за столько же до того.
trend-scores = Средний счёт: { $later } за { $count ->
    [one] { $count } последнюю партию
    [few] { $count } последние партии
    [many] { $count } последних партий
   *[other] { $count } последних партий
} и { $earlier } за столько же до того.
trend-of-random = Учитываются случайные расклады, без повторных партий.
trend-of-daily = Учитываются расклады дня, без повторных партий.
trend-of-easy = Учитываются лёгкие расклады, без повторных партий.
trend-of-medium = Учитываются средние расклады, без повторных партий.
trend-of-hard = Учитываются трудные расклады, без повторных партий.
trend-of-winnable = Учитываются решаемые расклады, без повторных партий.
trend-of-chosen = Учитываются выбранные вами расклады, без повторных партий.
habits-play-title = Ваша игра
habits-play = { $play } из { 100 } за последнюю неделю, когда вы играли.
habits-play-note = Тренер разбирает каждую завершённую партию, а его собственная игра принята за { 100 }. Помощью это не считается. Каждый столбик — неделя, когда вы играли.
weakness-title = Самая дорогая ошибка
weakness-unknown = Пока ни одна ошибка не выделяется.
weakness-times = Она помешала вам в { $times } из { $games ->
    [one] { $games } последней партии
    [few] { $games } последних партий
    [many] { $games } последних партий
   *[other] { $games } последних партий
}.
weakness-halves = За { $half ->
    [one] { $half } последнюю партию
    [few] { $half } последние партии
    [many] { $half } последних партий
   *[other] { $half } последних партий
} — { $later }, а за столько же до того — { $earlier }.
weakness-rarer = Она встречается всё реже.
weakness-level = Явных перемен пока нет.
weakness-commoner = Она встречается всё чаще.
milestones = Достижения
milestone-reached = { $milestone }: получено
milestone-ahead = { $milestone }: ещё нет
milestone-first-win = Первая победа
milestone-no-undo = Победа без отмен
milestone-medium = Выигран средний или трудный расклад
milestone-hard = Выигран трудный расклад
milestone-random = Выигран случайный расклад
milestone-par = Победа в пределах нормы
milestone-week = Семь дней подряд
milestone-perfect = Идеальная партия на очки

level-medium-title = Готовы к средним раскладам?
level-medium-text = Вы выиграли не меньше { $wins ->
    [one] { $wins } лёгкого расклада
    [few] { $wins } лёгких раскладов
    [many] { $wins } лёгких раскладов
   *[other] { $wins } лёгких раскладов
}. Средние тоже все можно выиграть, но прощают они меньше.
level-stay-easy = Оставить лёгкие
level-try-medium = Перейти к средним
level-hard-title = Готовы к трудным раскладам?
level-hard-text = Вы выиграли не меньше { $wins ->
    [one] { $wins } среднего расклада
    [few] { $wins } средних раскладов
    [many] { $wins } средних раскладов
   *[other] { $wins } средних раскладов
}. Трудные тоже все можно выиграть, но, скорее всего, понадобятся отмены.
level-stay-medium = Оставить средние
level-try-hard = Перейти к трудным

## The welcome

welcome = Знакомство
welcome-question = Как вам удобнее ходить?
show-me = Показать
next = Далее
style-one-tap = Одно касание
style-one-tap-text = Карта сама находит место
style-two-taps = Два касания
style-two-taps-text = Место выбираете вы

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = Короткий урок
lesson-detail = Секрет «Сорока разбойников» за десять ходов
lesson-offer-title = Играете впервые?
lesson-offer = Научитесь за десять ходов.
lesson-home-title = { 1 } из { 5 }: карты — в дом
lesson-home = { $style ->
    [one-tap] Нажмите на туза червей, и он уйдёт в дом. Для победы соберите восемь стопок от туза до короля.
   *[two-taps] Нажмите на туза червей, затем на отмеченное место. Для победы соберите восемь стопок от туза до короля.
}
lesson-build-title = { 2 } из { 5 }: по убыванию
lesson-build = { $style ->
    [one-tap] Нажмите на семёрку пик, и она ляжет на восьмёрку. Кладите по убыванию и в масть.
   *[two-taps] Нажмите на семёрку пик, затем на восьмёрку. Кладите по убыванию и в масть.
}
lesson-empty-title = { 3 } из { 5 }: пустой столбец
lesson-dig = Отправьте двойку червей в дом. Пустые столбцы ведут к победе, а этот почти пуст.
lesson-empty = Теперь положите шестёрку пик на семёрку, и столбец пуст.
lesson-run-title = { 4 } из { 5 }: перенос цепочки
lesson-park = Отложите восьмёрку бубен в пустой столбец. Под её цепочкой туз, а карты ходят по одной.
lesson-carry = Девятка бубен свободна. Положите её на десятку.
lesson-rejoin = Верните восьмёрку бубен на девятку.
lesson-reward = Отправьте туза треф в дом. Цепочка перенесена, а столбец снова пуст.
lesson-look-title = { 5 } из { 5 }: сначала осмотритесь
lesson-draw = Нажмите на колоду. Берите карту, только когда хороших ходов нет, как сейчас. Проход только один.
lesson-look = Положите четвёрку треф на пятёрку. Новая карта закроет прежнюю, так что сначала осмотритесь.
lesson-look-first = Осмотритесь! Новая карта закроет { CARD($card, form: "accusative") }.
lesson-done-title = Так и побеждают
lesson-done = Пораньше освободите столбец, берегите его для цепочек и не спешите брать карту. Длинная цепочка сворачивается посередине: удерживайте её, чтобы увидеть все карты.
lesson-other-move = Пока попробуйте отмеченный ход.

## Tips

tip-first = Подсказки можно отключить в «Других настройках».
tip-finish = Подсказка: все карты уже идут в дома. Кнопка «Собрать» отправит их за вас.
tip-run = Подсказка: цепочка от { CARD($card, form: "genitive") } подходит к другому столбцу. Перенесите её через пустой, по одной карте.
tip-run-dragged = Подсказка: цепочка от { CARD($card, form: "genitive") } подходит к другому столбцу. Потяните за эту карту, и перейдёт вся цепочка.
tip-empty-column = Подсказка: в пустой столбец идёт любая карта. Занимайте его, если видите, как снова освободить.
tip-last-card = Подсказка: если переложить { CARD($card, form: "accusative") }, столбец освободится.
tip-twins = Подсказка: ход есть и у { CARD($card, form: "genitive") }, и у двойника. Выберите карту, которая откроет больше.
tip-look-first = Подсказка: для { CARD($card, form: "genitive") } есть ход. Новая карта закроет эту.
tip-stock-is-out = Подсказка: второго прохода не будет. Разбирайте сброс сверху. Отмены бесплатны.
tip-second-pass = Подсказка: нажмите на пустую колоду, чтобы начать второй проход. Сначала сыграйте всё, что можно: третьего не будет.
tip-hold = Подсказка: удерживайте карту, чтобы увидеть, где её двойник и на что она кладётся.
tip-one-tap = Одно касание, и карта сама находит место.

## Pages to read

learn = Как играть
illustration-column = { $count ->
    [0] Пустой столбец.
    [1] { CARD($cards, form: "capital") }.
   *[other] Столбец, начиная с самой глубокой карты: { CARD($cards) }.
}

topic-playing = Правила
playing-aim-heading = Цель
playing-aim = Соберите две полные колоды в восемь домов. Каждый дом начинается с любого туза и растёт в его масти по порядку, до короля.
playing-columns-heading = Столбцы
playing-columns =
    В начале карты лежат открытыми в { $columns } столбцах, по { $rows } в каждом. Последнюю карту столбца можно положить на следующую по старшинству карту той же масти: шестёрка червей идёт на семёрку червей и ни на какую другую. В пустой столбец можно положить любую карту.

    { $moving ->
        [runs] Карты, лежащие в таком порядке, — это цепочка. Цепочку или её нижнюю часть можно перенести за один ход.
       *[cards] Карты всегда ходят по одной, даже если лежат по порядку.
    } Длинная цепочка сворачивается посередине: удерживайте её, чтобы увидеть все карты.
playing-stock-heading = Колода и сброс
playing-stock = Остальные карты ждут в колоде, их { $stock }. Нажмите на неё, чтобы открыть одну карту в сброс. Верхнюю карту сброса можно переложить в столбец или в дом, и тогда освободится карта под ней. Остальные лежат веером, от новых к старым, так что следующей освободится первая из них. { $passes ->
    [0] Когда колода закончится, можно купить ещё один проход.
    [2] Когда колода закончится, нажмите на неё, чтобы пройти её второй раз, в том же порядке. Третьего прохода нет.
   *[other] Колоду проходят только один раз.
}
playing-touch-heading = Как перекладывать карты
playing-touch =
    { $style ->
        [one-tap] Нажмите на карту, и она пойдёт на лучшее место. На другое её можно перетащить.
       *[two-taps] Нажмите на карту, чтобы выбрать её, затем на место для неё. Повторное нажатие снимает выбор. Карты можно и перетаскивать. Двойное касание отправляет карту в дом.
    }

    Удерживайте любую карту, чтобы увеличить её: двойник будет отмечен знаком =, карты, на которые она кладётся, — знаком ↑, а те, что кладутся на неё, — знаком ↓. Удерживайте колоду, чтобы узнать, какие карты в ней остались, а кнопку «Отменить» — чтобы открыть прошлые позиции и закладки.

    Кнопка «Совет» показывает план, а каждое следующее нажатие выполняет один его шаг. Когда останутся только ходы в дома, кнопка «Собрать» сделает их за вас.
playing-keys-heading = С клавиатуры
playing-keys = Клавиши от 1 до 9 и 0, а затем A и B выбирают столбцы по порядку, W — сброс. D или пробел берёт карту из колоды. F или Enter отправляет в дом выбранную карту, а если её нет — верхнюю карту сброса. U отменяет ход, R возвращает его, H даёт совет, N начинает новую игру, M открывает меню, а Escape ведёт назад.

topic-scoring = Подсчёт результата
scoring-moves-heading = Что считается ходом
scoring-moves = Взять карту из колоды, переложить карту или начать новый проход — это один ход, и он засчитывается, даже если его отменить. Отмены считаются отдельно. В этой игре невозможно выиграть меньше чем за { $fewest ->
    [one] { $fewest } ход
    [few] { $fewest } хода
    [many] { $fewest } ходов
   *[other] { $fewest } ходов
}.
scoring-classic-heading = { $game }
scoring-classic = Карта, попавшая в дом, там и остаётся. Отмена и возврат хода бесплатны. Выше та победа, где меньше ходов, а при равенстве — меньше отмен.
scoring-points-heading = На очки
scoring-points = Карта в доме даёт очки по достоинству: от { 1 } за туза до { 13 } за короля. Все вместе дают { 728 }, и победа с таким счётом идеальна. В зачёт идёт каждая партия, даже проигранная, поэтому главное — ваш средний счёт.
scoring-fees-heading = На что тратятся очки
scoring-fees =
    Первая отмена стоит { 1 } очко, вторая — { 2 } и так далее. Карту можно вернуть из дома в столбец, но, пока она там, очки за неё не считаются.

    Когда колода закончится, можно купить пересдачу: сброс переворачивается для нового прохода. Она стоит четверть того, чего вашему счёту не хватает до { 728 }, с округлением вверх: при счёте { 200 } вы заплатите { 132 }. Счёт не бывает ниже нуля, поэтому купить можно только то, на что хватает очков.
scoring-records-heading = Когда партия идёт в зачёт
scoring-records = От нетронутого расклада можно отказаться, и он не оставит следа. С первого хода партия идёт в зачёт. Она записывается один раз: когда вы её выигрываете, завершаете или переходите к другому раскладу.

topic-strategy = Стратегия
strategy-study-heading = Сначала изучите расклад
strategy-study = Смотреть можно сколько угодно. До младших карт под старшими, как слева, придётся долго добираться. Тузы и двойки у конца столбца, как справа, обещают быстрый старт. Ещё до первого хода выберите столбец, который проще всего освободить.
strategy-empty-heading = Берегите пустые столбцы
strategy-empty = { $moving ->
    [runs] В пустой столбец можно перенести всю цепочку и достать то, что под ней.
   *[cards] Только пустой столбец позволяет перенести цепочку или достать заваленную карту.
} Получите такой столбец пораньше. Занимайте его, когда видите, как снова освободить, или ради карты, на которой можно собрать длинную цепочку.
strategy-table-heading = Сначала стол, потом колода
strategy-table = С каждой взятой картой сброс становится глубже. Прежде чем открыть новую, убедитесь, что на столе не осталось полезных ходов, а для карты, которую вы закроете, нет хорошего места.
strategy-hold-heading = Умейте придержать карту
strategy-hold = На карту в доме младшую уже не положить. Если шестёрка пик может уйти в дом, но второй пятёрке ещё нужно место, оставьте шестёрку на столе. Когда обе пятёрки будут в домах, отправляйте её смело.
strategy-twins-heading = Выбирайте из двойников
strategy-twins = У каждой карты есть двойник. Если один и тот же ход есть у обеих карт, берите ту, что откроет больше. Здесь левая девятка освобождает двойку и туза, а правая — только даму.

topic-questions = Частые вопросы
question-winnable-heading = Любой ли расклад можно выиграть?
question-winnable = Нет. Некоторые не сходятся даже при лучшей игре, а во многих других нужно везение с закрытой колодой. Лёгкие, средние, трудные, решаемые и расклады дня можно выиграть всегда.
question-run-heading = Почему нельзя перенести всю цепочку?
question-run = По правилам карты ходят по одной. Через пустые столбцы цепочку можно перенести по частям: две карты через один столбец, четыре — через два. { $runs ->
    [on] Перетащите цепочку за первую карту, и приложение сделает эти ходы за вас.
   *[off] Включите «Переносить цепочки» в «Других настройках», и приложение сделает эти ходы за вас.
}
question-random-heading = Честные ли здесь расклады?
question-random = Расклад задан своим номером ещё до первого хода, и во время игры ничего не меняется. Номера те же, что в PySolFC, так что можно сравнивать партии с его игроками.
question-help-heading = Засчитывается ли победа, если мне помогали?
question-help = Да: в статистике, сериях и календаре. Цена у помощи одна: эта партия и следующие партии в том же раскладе не попадут в «Лучшие партии» и рейтинг. Помощь — это «Совет», «Вернуться», «Разбор» и упражнение из вашей партии. «Отменить», закладки и «Собрать» помощью не считаются.
question-coach-heading = Кто такой тренер?
question-coach = Это программа, которая играет на равных с вами: знает, какие карты остались в колоде, но не знает их порядка и никогда не отменяет ходы. В «Классике» тренер выигрывает примерно три случайных расклада из десяти. Советы, разборы и упражнения — его работа. Решатель — другая программа. Он видит колоду, говорит, можно ли ещё выиграть, и вмешивается, когда совет упустил бы уже найденную победу.
question-saved-heading = Пропадёт ли партия, если закрыть приложение?
question-saved = Нет. Каждый ход сразу сохраняется. Чтобы перейти на другой телефон, откройте в настройках «Копия и новый телефон».

topic-story = История пасьянса
story-origin-heading = Сорок карт, сорок разбойников
story-origin = Этот пасьянс на две колоды появился в Европе девятнадцатого века. Название ему дали сорок открытых карт: столько же было разбойников в сказке об Али-Бабе.
story-names-heading = Другие названия
story-names = Вы могли встречать его под названиями «Наполеон на острове Святой Елены», «Большие сорок», «Циферблат» или «Рузвельт в Сан-Хуане».
story-napoleon-heading = Раскладывал ли его Наполеон?
story-napoleon = Рассказывают, что за этими картами он коротал ссылку на острове Святой Елены. Это легенда: надёжных свидетельств, что он хоть раз раскладывал этот пасьянс, нет.

about = О приложении
about-text = «Сорок разбойников» { $version }. Свободная программа под лицензией MIT или Apache 2.0.
about-translations = Переводы сделаны языковой моделью, носители языков их не проверяли.
contact = Написать нам
privacy = Конфиденциальность
privacy-text = Здесь нет рекламы и слежки. Ничего не покидает ваше устройство, пока вы не войдёте в мировой рейтинг. После входа сервер получает ваше имя, пароль и партии, сыгранные без помощи. При удалении аккаунта они стираются.
licences = Лицензии

## The phone's own screens

local-network = Выбранный вами сервер рейтинга находится в вашей локальной сети.
