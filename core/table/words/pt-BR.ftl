### Brazilian Portuguese. A language model made this translation. CARD's form "the" adds the article.
### Stock monte, waste descarte, foundation base, column coluna, run sequência, deal jogo, game partida, move jogada, draw virar,
### send home subir, twin gêmea, refresh renovar, fee taxa, par par, coach treinador, solver solucionador, hint dica, puzzle desafio.
### Drill exercício, plan plano, step passo, bookmark marcador, variation variante, game (its rules) modo, your play desempenho.
### The form "second" names a card's twin: o outro ás.

## Common

app-name = Quarenta Ladrões
game-name = { $rules ->
   *[classic] Clássico
    [points] Pontos
    [napoleons-square] Quadrado de Napoleão
    [josephine] Josefina
    [forty-and-eight] Quarenta e Oito
    [limited] Limitado
}
ok = OK
cancel = Cancelar
close = Fechar
back = Voltar
done = Pronto
play = Jogar
save = Salvar
stop = Parar
delete = Excluir
today = Hoje
skip = Pular
off = Desativado
none-yet = ainda sem dados
list-gap = ,{" "}
detail-gap = {" "}·{" "}
percent = { $value }%
deal-numbered = Jogo { $number }
deal-custom = Jogo personalizado
count-moves = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
count-undos = { $count ->
    [0] Sem desfazer
    [one] { $count } desfeita
   *[other] { $count } desfeitas
}
count-points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
places-gap = ;{" "}

## Cards and piles

card = { $form ->
    [the] { $rank ->
        [1] o ás
        [11] o valete
        [12] a dama
        [13] o rei
       *[other] o { $rank }
    }
    [second] { $rank ->
        [1] o outro ás
        [11] o outro valete
        [12] a outra dama
        [13] o outro rei
       *[other] o outro { $rank }
    }
   *[plain] { $rank ->
        [1] Ás
        [11] Valete
        [12] Dama
        [13] Rei
       *[other] { $rank }
    }
} de { $suit ->
    [0] paus
    [1] espadas
    [2] copas
   *[3] ouros
}
cards = { CARD($cards) }
pile-stock = { $count ->
    [0] Monte, vazio
    [one] Monte, resta { $count } carta
   *[other] Monte, restam { $count } cartas
}
pile-refresh = Monte, vazio. Renovar custa { $price ->
    [0] { $price } pontos
    [one] { $price } ponto
   *[other] { $price } pontos
}
pile-second-pass = Monte, vazio. Devolva o descarte ao monte para a segunda passada
pile-waste = { $count ->
    [0] Descarte, vazio
    [one] Descarte, { CARD($top) }
   *[other] Descarte, { CARD($top) }, { $count } cartas
}
pile-foundation = { $count ->
    [0] Base { $number }, vazia, na dupla de { $suit ->
        [0] paus
        [1] espadas
        [2] copas
       *[3] ouros
    }
   *[other] Base { $number }, { CARD($top) }
}
pile-column = { $count ->
    [0] Coluna { $number }, vazia
    [one] Coluna { $number }, { CARD($top) }, única carta
   *[other] Coluna { $number }, { CARD($top) }. Embaixo: { CARD($under) }
}
pile-waste-spread = Descarte, { CARD($top) }, { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}. Embaixo: { CARD($under) }
pile-held = { $pile }. Carta selecionada
pile-marked = { $pile }. Carta marcada para jogar
pile-aimed = { $pile }. Destino marcado
find-related = Achar a gêmea e as vizinhas
find-related-next = Achar as da carta de baixo
related-card = { CARD($card) }.
related-twin = A gêmea: { $places }.
related-parents = Vai sobre { CARD($card, form: "the") }: { $places }.
related-children = Recebe { CARD($card, form: "the") }: { $places }.
where-column = { $under ->
    [0] coluna { $number }, livre
    [one] coluna { $number }, sob { $under } carta
   *[other] coluna { $number }, sob { $under } cartas
}
where-waste = { $under ->
    [0] no topo do descarte
    [one] no descarte, sob { $under } carta
   *[other] no descarte, sob { $under } cartas
}
related-key = {"="} gêmea    ↑ uma acima    ↓ uma abaixo
where-home = { $twins ->
   *[single] na base
    [both] as duas cartas nas bases
}
where-stock = { $twins ->
   *[single] no monte
    [both] as duas cartas no monte
}
where-unseen = { $twins ->
   *[single] no monte ou no descarte
    [both] as duas cartas no monte ou no descarte
}
move-home = Subir para a base
move-onto = { $moves ->
    [one] Mover para a coluna { $number }, sobre { CARD($onto, form: "the") }
   *[other] Mover para a coluna { $number } a sequência toda, sobre { CARD($onto, form: "the") }, em { $moves } jogadas
}
move-run-onto = Mover para a coluna { $number } a sequência toda, sobre { CARD($onto, form: "the") }
move-to-empty = Mover para a coluna { $number }, vazia
carry-to-empty = { $moves ->
    [one] Mover a sequência que começa com { CARD($card, form: "the") } para a coluna { $number }, vazia
   *[other] Mover a sequência que começa com { CARD($card, form: "the") } para a coluna { $number }, vazia, em { $moves } jogadas
}

## The table

menu = Menu
this-game = Esta partida
new-game = Nova partida
other-games = Outros modos
practice = Treino
practice-detail = Exercícios e desafios
records = Resultados
records-detail = Vitórias e recordes
daily-deals = Jogos do dia
daily-deals-detail = Calendário e troféus
learn-detail = Regras e uma lição
settings-detail = Cartas, som, idioma
undo = Desfazer
undo-caption = Desfazer −{ $price }
undo-priced = Desfazer, custa { $price ->
    [0] { $price } pontos
    [one] { $price } ponto
   *[other] { $price } pontos
}
redo = Refazer
refresh = Renovar
refresh-caption = Renovar −{ $price }
price-caption = −{ $price }
refresh-priced = Renovar, custa { $price ->
    [0] { $price } pontos
    [one] { $price } ponto
   *[other] { $price } pontos
}
finish = Concluir
new = Novo
new-deal = Novo jogo
restart = Reiniciar
restart-deal = Reiniciar jogo
moves = Jogadas
score = Pontos
home = Nas bases
time = Tempo
figure-inline = { $caption } { $value }
figure-spoken = { $caption }: { $value }
title-helped = { $name }, com ajuda
title-par = Par { $par }
title-pass = Passada { $pass } de { $passes }
best-classic = Recorde: { $result }
best-points = Recorde: { $result } · Média: { $average } em { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
best-none = Ainda sem recorde

## What has just happened, for a screen reader

did-pick-up = Você pegou { CARD($card, form: "the") }.
did-put-down = Você soltou a carta.
did-draw = Você virou { CARD($card, form: "the") }. { $left ->
    [0] Não resta nenhuma
    [one] Resta { $left }
   *[other] Restam { $left }
}.
did-move = { $to ->
    [foundation] { CARD($card) } para uma base.
   *[column] { CARD($card) } para a coluna { $number }.
}
did-run = { $count ->
    [one] { CARD($cards) } para a coluna { $number }.
   *[other] { CARD($cards) } para a coluna { $number }, em { $count } jogadas.
}
did-moves = { $count ->
    [one] { $count } jogada feita.
   *[other] { $count } jogadas feitas.
}
did-refresh = O descarte voltou ao monte, que tem { $left ->
    [one] { $left } carta
   *[other] { $left } cartas
}.
did-undo = { $count ->
    [one] Jogada desfeita.
   *[other] { $count } jogadas desfeitas.
}

## Refusals

refuse-won = Esta partida já foi vencida. Comece outra para continuar.
refuse-ended = Esta partida terminou. Comece outra para continuar.
refuse-stock-empty = O monte acabou, e não há outra passada.
refuse-no-card = Não há carta para pegar aí.
refuse-no-move = Não há jogada para { CARD($card, form: "the") }.
refuse-column = Não dá para pôr { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }. Só sobre { CARD($parent, form: "the") }.
refuse-king = Não dá para pôr { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }. Um rei precisa de uma coluna vazia.
refuse-foundation = Ainda não dá para subir { CARD($card, form: "the") }. Falta uma base com { CARD($below, form: "the") } no topo.
refuse-between-foundations = Essa carta já está em uma base. Não pode ir para outra.
refuse-take-back = Neste modo, a carta que sobe para a base fica lá.
refuse-onto-waste = Não dá para pôr cartas no monte nem no descarte.
refuse-stock-not-empty = Quando o monte acaba, dá para renová-lo com o descarte para mais uma passada. Isso custa pontos.
refuse-waste-empty = O monte e o descarte estão vazios.
refuse-nothing-to-undo = Não há nada para desfazer.
refuse-nothing-to-redo = Não há nada para refazer.
refuse-refresh-final = Renovar o monte é definitivo. Não dá para desfazer.
refuse-price = Isso exige { $price ->
    [0] { $price } pontos
    [one] { $price } ponto
   *[other] { $price } pontos
}, e você tem { $score }.
refuse-undo-price = Isso exige { $price ->
    [0] { $price } pontos
    [one] { $price } ponto
   *[other] { $price } pontos
}: { $fee } para desfazer e o resto pelo que sai das bases. Você tem { $score }.
refuse-too-long = Esta partida chegou ao limite de { $limit ->
    [one] { $limit } ação
   *[other] { $limit } ações
}.
refuse-watching = Esta é a solução. Feche-a para voltar à sua partida.
refuse-other = As regras não permitem isso.
refuse-run = Só se move uma carta por vez, mesmo em uma sequência.
refuse-no-room = Para mover { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}, é preciso passar por { $needed ->
    [one] { $needed } coluna vazia
   *[other] { $needed } colunas vazias
}{ $target ->
    [empty] , fora a de destino. Você tem { $spare } de sobra.
   *[taken] . Você tem { $spare }.
}

## Endings

standing-classic = { $home } de { 104 } cartas nas bases após { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.
standing-points = { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}, com { $home } de { 104 } cartas nas bases após { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.
won-title = Você venceu!
won-announcement = Todas as cartas estão nas bases. Você venceu em { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}!
perfect-title = Partida perfeita!
won-points-title = Você venceu com { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}!
won-text = Todas as cartas estão nas bases.
result-place = { $place ->
    [1] É a primeira entre as suas melhores partidas.
   *[other] É a { $place }ª entre as suas melhores partidas.
}
result-fewest-moves = Menos jogadas do que nunca!
result-best-score = Sua melhor pontuação!
result-fastest = Sua vitória mais rápida!
result-streak = { $wins } vitórias seguidas!
result-first-win = Sua primeira vitória!
result-par = O par é o número de jogadas de que o computador precisou.
result-milestone = Nova conquista: { $milestone }.
par = Par
ended-title = Fim da partida
stuck-title = Não dá para avançar
stuck-way-back = “Recuar” procura uma jogada de onde ainda dá para vencer.
needs-refresh-title = Esta passada acabou
refresh-offer = Dá para renovar o monte com o descarte por { $price ->
    [0] { $price } pontos
    [one] { $price } ponto
   *[other] { $price } pontos
}.
end-game = Encerrar partida
end-title = Encerrar esta partida?
end-text = Ela será registrada como está: { $standing }
leave = Abandonar
leave-and-restart = Abandonar e reiniciar
leave-title = Trocar de jogo?
restart-title = Reiniciar este jogo?
leave-text = Isso encerra sua partida no modo { $game }: { $standing }
refresh-title = Comprar outra passada por { $price ->
    [0] { $price } pontos
    [one] { $price } ponto
   *[other] { $price } pontos
}?
refresh-needless = Não precisa: com “Concluir”, você já vence a partida.
refresh-text = O descarte volta a ser o monte, na mesma ordem. Custa { $price }, e você fica com { $left }. Não dá para desfazer.

## Choosing and sharing deals

deal-by-number = Jogo por número
number-label = Número do jogo
number-text = O mesmo número dá as mesmas cartas a todos. Você pode colar um link ou uma mensagem inteira que tenha um.
number-empty = Digite o número de um jogo.
number-not-a-digit = O número de um jogo só tem algarismos, e “{ $sign }” não é um.
number-separator = O número de um jogo é inteiro. Aqui, “{ $sign }” não separa grupos de algarismos.
number-other = Esse não é o número de um jogo.
number-zero = Os números dos jogos começam em { 1 }.
number-too-long = O número de um jogo tem no máximo { 20 } algarismos.
bad-deal = Não é possível abrir esse jogo
bad-record = O registro dele está danificado.
link-refused = Não é possível abrir esse link. { $cause }
link-unknown = Ele não indica nenhum jogo. Um link de jogo é assim: fortythieves://deal/123.
paste-two-deals = Há dois jogos diferentes aí, { $one } e { $other }. Informe só um.
paste-two-games = Há dois modos diferentes aí, { $one } e { $other }. Informe só um.
paste-other-shuffle = O jogo ms{ $number } do PySolFC não tem as mesmas cartas do jogo { $number }. Eles só coincidem abaixo de { 32000 }.
paste-too-long = Esse texto é longo demais para procurar um jogo nele.
paste-other-game = Esse jogo é de outra paciência. Aqui, o número dele daria outras cartas.
paste-card-count = Um jogo tem { 104 } cartas, e este tem { $count }.
paste-not-two-packs = Um jogo tem duas de cada carta. Aqui, { CARD($card, form: "the") } aparece { $count ->
    [0] { $count } vezes
    [one] { $count } vez
   *[other] { $count } vezes
}.
paste-not-a-card = Uma das palavras não é uma carta. Escreva cada uma com valor e naipe em inglês, como AS ou TD.
link-rules = As regras dele não são de nenhum modo deste app.
link-date = A data dele não existe. O link de um dia é assim: fortythieves://daily/2027-02-20.
share-deal = Compartilhar jogo
share-text = { $rules ->
    [classic] Tente o jogo { $number } de Quarenta Ladrões, no modo Clássico: { $link }
    [points] Tente o jogo { $number } de Quarenta Ladrões, no modo Pontos: { $link }
   *[other] Tente o jogo { $number } de { $game }: { $link }
}
game-summary = { $rules ->
   *[classic] Quarenta Ladrões, com uma passada.
    [points] Quarenta Ladrões por pontos. Desfazer tem custo.
    [napoleons-square] Doze colunas, e sequências se movem inteiras.
    [josephine] Sequências se movem inteiras.
    [forty-and-eight] Oito colunas e duas passadas.
    [limited] Doze colunas curtas.
}
game-hardness = { $rules ->
   *[classic] De fácil a muito difícil.
    [points] De fácil a muito difícil.
    [napoleons-square] Fácil.
    [josephine] Meio difícil.
    [forty-and-eight] Difícil.
    [limited] Difícil.
}

kind-any = Qualquer
kind-any-detail = Embaralhados ao acaso. Alguns não têm solução, e todos são difíceis.
kind-shuffled-detail = Embaralhado ao acaso. Pode não ter solução.
kind-winnable = Com solução
kind-winnable-detail = O computador venceu, então você também pode.
kind-easy = Fácil
kind-easy-detail = Dá para vencer, e perdoa erros.
kind-medium = Médio
kind-medium-detail = Dá para vencer, com cuidado.
kind-hard = Difícil
kind-hard-detail = Dá para vencer. Prepare-se para desfazer ou tentar de novo.

## The daily deal

daily-deal = Jogo do dia
todays-deal = Jogo de hoje
daily-invitation = Um novo a cada dia. Dá para vencer, com cuidado.
daily-tomorrow = Você venceu! Amanhã tem jogo novo.
daily-play = Iniciar o jogo de hoje
daily-play-past = Iniciar este jogo
daily-again = Jogar de novo
daily-continue = Continuar
daily-text = Dá para vencer, e é igual para todos. O par é de { $par ->
    [0] { $par } jogadas
    [one] { $par } jogada
   *[other] { $par } jogadas
}.
daily-ahead = Esse dia ainda não chegou. Quando chegar, o jogo dele estará aqui.
daily-late-note = Um jogo começado depois do dia dele fica marcado no calendário, mas não soma à sua série.
earlier-month = Mês anterior
later-month = Próximo mês
calendar-note = Toque em um dia para jogar. Se ele está dourado, você começou naquele dia e venceu.
day-result = { $date }: { $result }
day-today = { $date }: hoje, ainda sem vitória
day-unplayed = { $date }: não jogado
day-begun = Em andamento.
day-won = Vitória em { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.
day-at-par = Vitória em { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}, exatamente o par.
day-over-par = Vitória em { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}, { $over } acima do par.
day-under-par = Vitória em { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}, { $under } abaixo do par.
day-unaided = Você não precisou de ajuda.
day-late = A partida foi jogada depois do dia.
day-tried = Sem vitória: { $home } de { 104 } cartas nas bases.
day-star = Uma estrela para o seu calendário.
streak-days = { $days ->
    [one] Série de { $days } dia.
   *[other] { $days } dias seguidos!
}
trophies = Troféus
trophies-note = Vença todos os dias de um mês para ganhar o troféu. Dá para jogar depois os que faltaram.
trophy-won = O troféu de { $month } é seu!
trophy-so-far = { $won } de { $days } dias
reminder = Lembrete diário
remind-me = Receber lembrete
reminder-note = Uma vez por dia, a menos que você já tenha vencido o jogo do dia.
reminder-time = Horário
hour-earlier = Uma hora antes
hour-later = Uma hora depois
reminder-text = O jogo de hoje espera por você.
reminder-blocked = O lembrete está desativado porque este celular não permite notificações do Quarenta Ladrões. Você pode permiti-las nos ajustes do próprio celular.
key-won = Vitória
key-unaided = Vitória sem ajuda
key-begun = Em andamento
key-tried = Sem vitória
share-result = Compartilhar resultado
share-day = Quarenta Ladrões, jogo do dia: { $date }
daily-streak = Dias seguidos com vitória
daily-days-won = Total de dias com vitória
my-game = Partida
leave-daily = Voltar à minha partida
unfinished = Partidas em andamento

## The solver

hint = Dica
hint-play = Jogar
hint-again = Dica: jogar
hint-chance = { $caption }: { $value }.
review = Análise
watch-solution = Ver a solução
help-title = Pedir ajuda?
help-cost = Uma vitória com ajuda também conta, mas não entre as melhores partidas.
help-accept = Pedir ajuda
thinking-title = Buscando uma vitória…
reviewing-title = Analisando sua partida…
reviewing-text = O treinador só vê o que você via.
thinking-text = Pode levar alguns segundos.
plan = { $steps }, e { $goal }.
plan-plain = { $steps }.
plan-saves = { $steps }, antes que a carta fique enterrada no descarte.
plan-longer = { $steps }. Depois de mais { $count ->
    [one] um passo
   *[other] { $count } passos
}, { $goal }.
plan-skipping = { $steps }. Depois de mais { $count ->
    [one] um passo
   *[other] { $count } passos
}, { $last }.
steps-gap = ,{" "}
step-home = suba { CARD($card, form: "the") }
step-home-suit = suba { $count } cartas de { $suit ->
    [0] paus
    [1] espadas
    [2] copas
   *[3] ouros
}
step-home-cards = suba { $count } cartas
step-build = ponha { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }
step-build-run = ponha a sequência que começa com { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }
step-park = deixe { CARD($card, form: "the") } em uma coluna vazia
step-park-run = leve para uma coluna vazia a sequência que começa com { CARD($card, form: "the") }
step-back = desça { CARD($card, form: "the") } da base e ponha sobre { CARD($onto, form: "the") }
step-back-park = desça { CARD($card, form: "the") } da base para uma coluna vazia
step-draw = { $count ->
    [one] vire uma carta
   *[other] vire { $count } cartas
}
step-refresh = { $rules ->
   *[classic] devolva o descarte ao monte
    [points] pague para renovar o monte
}
goal-wins = você vence a partida
goal-empties = uma coluna fica vazia
goal-empties-again = a coluna fica vazia de novo
goal-frees = { CARD($card, form: "the") } fica livre
goal-home = { CARD($card, form: "the") } já pode subir
goal-nears = { $count ->
    [one] só uma carta impede { CARD($card, form: "the") } de subir
   *[other] só { $count } cartas impedem { CARD($card, form: "the") } de subir
}
goal-covered = { $count ->
    [one] só resta uma carta sobre { CARD($card, form: "the") }
   *[other] só restam { $count } cartas sobre { CARD($card, form: "the") }
}
goal-run = você tem uma sequência de { $count } cartas de { $suit ->
    [0] paus
    [1] espadas
    [2] copas
   *[3] ouros
}
goal-turns-up = aparece { CARD($card, form: "the") }
role-home = Essa carta pode subir.
role-goes-on = Essa carta pode ir sobre { CARD($other, form: "the") }.
role-follows = Essa carta sobe após { CARD($other, form: "the") }.
role-takes = Essa carta pode receber { CARD($other, form: "the") }.
landmark-waste = {" "}(no descarte)
landmark-alone = {" "}(única carta da coluna)
landmark-on = {" "}(que está sobre { CARD($card, form: "the") })
landmark-under = {" "}(que está sob { CARD($card, form: "the") })
landmark-with = {" "}(na coluna com { CARD($card, form: "the") })
purpose-rearrange = Isso ajeita as sequências para as próximas cartas.
purpose-hold = Vale manter { CARD($card, form: "the") } em jogo: pode servir de apoio para { CARD($other, form: "the") }.
purpose-hold-twin = Vale manter { CARD($card, form: "the") } em jogo: a carta gêmea pode precisar desse lugar antes.
purpose-draw = O treinador não vê nada melhor a fazer antes.
purpose-refresh = O treinador consegue ganhar mais do que isso custa.
hint-saw-stock = Ainda dá para vencer. Esta dica espiou o monte.
hint-winnable = Ainda dá para vencer.
hint-lost = Não dá para vencer esta partida.
hint-unlikely = Vencer é muito improvável.
hint-lost-title = Não dá mais para vencer
hint-unlikely-title = Agora é muito improvável vencer
hint-play-on = Recue ou continue: { $advice }
hint-guess = É um palpite: não há vitória à vista.
hint-end-here = O treinador encerraria a partida aqui. Ele não vê como recuperar o preço de renovar.
hint-none = Não resta nenhuma jogada útil.
hint-none-found = Nenhuma jogada útil foi encontrada.
winnable-title = Ainda dá para vencer
winnable-text = Não precisa recuar. As dicas mostram o caminho.
way-back-seeking = Buscando um caminho de volta…
way-back-seeking-text = Até onde ainda dava para vencer.
way-back-title = Há um caminho de volta
way-back = Desfazendo { $undos ->
    [0] { $undos } jogadas
    [one] { $undos } jogada
   *[other] { $undos } jogadas
}, você volta para onde dá para vencer.
went-back = Você recuou { $undos ->
    [0] { $undos } jogadas
    [one] { $undos } jogada
   *[other] { $undos } jogadas
}. Daqui ainda dá para vencer. As dicas mostram o caminho.
no-way-back-title = Não se achou caminho de volta
way-back-price = Isso custa { $price ->
    [0] { $price } pontos
    [one] { $price } ponto
   *[other] { $price } pontos
} em taxas.
no-way-back = Não se achou vitória em nenhuma posição à qual você possa voltar.
go-back = Recuar
go-back-priced = Recuar −{ $price }
no-solution = Não há solução
no-solution-found = Nenhuma solução encontrada
deal-impossible = É impossível vencer este jogo, não importa como se jogue.
deal-unknown = O solucionador não conseguiu vencer este jogo nem provar que é impossível.
review-par = Você fez { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}. O solucionador venceu em { $par }, que é o par.
review-solvable = Este jogo tem solução: o solucionador venceu em { $par ->
    [0] { $par } jogadas
    [one] { $par } jogada
   *[other] { $par } jogadas
}, que é o par.
review-beat-solver = Você venceu um jogo que o solucionador não venceu, por isso não há par.
review-paid-win = O solucionador venceu este jogo em { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}, descendo cartas das bases ou renovando o monte, por isso não há par.
solution = Solução
watch-announcement = Reproduzindo uma solução de { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}. Para ouvir cada uma, use Pausar e depois Avançar.
watch-progress = Jogada { $played } de { $moves }
play-back = Assistir
pause = Pausar
step = Avançar
previous = Anterior
scrubber = Momento da partida

## Review

headline-won-well = Jogou bem e venceu
headline-won = Venceu
headline-well-so-far = Jogou bem até aqui
headline-slips-so-far = Ainda em aberto
headline-stopped = Esta partida podia render mais
headline-small-slips = Pequenos deslizes se somaram
headline-deal = A mesa inicial não ajudou
headline-luck = O monte não ajudou
headline-choices = Havia um caminho melhor
account-deal = { $deal ->
    [poor] Uma mesa inicial mais difícil que a maioria.
   *[fair] Uma mesa inicial comum.
    [good] Uma mesa inicial mais fácil que a maioria.
}
account-start = { $rules ->
   *[classic] No começo, a chance do treinador era de { $start }%.
    [points] Ela prometia uma pontuação de { $start }.
}
account-unkind = As cartas vieram mal.
account-even = As cartas não vieram nem bem nem mal.
account-kind = As cartas vieram bem.
account-play = Seu desempenho: { $play } de { 100 }.
loss-open = { $rules ->
   *[classic] Você parou ainda com { $left }% de chance.
    [points] Você parou onde o treinador teria chegado a cerca de { $left }.
}
loss-slips = A derrota não veio de uma jogada, mas de muitas pequenas escolhas.
loss-deal = { $rules ->
   *[classic] Sua chance nunca passou de { $best }%.
    [points] A previsão nunca passou de { $best }.
}
loss-draws = { $count ->
    [one] A carta virada na jogada { $number } levou
   *[other] { $count } cartas viradas a partir da jogada { $number } levaram
} { $rules ->
   *[classic] sua chance de { $before }% para { $after }%.
    [points] sua pontuação prevista de { $before } para { $after }.
}
loss-unproved = O treinador não acha uma vitória a partir daí, mas ela pode existir.
loss-buried = Foi aí que { CARD($card, form: "the") } ficou sob outras cartas no descarte, e não saiu mais.
review-won = Colunas vazias vencem partidas. Você esvaziou a primeira na jogada { $number } e tinha uma livre em { $percent }% das vezes em que virou uma carta.
review-now = { $rules ->
   *[classic] Sua chance agora é de { $end }%.
    [points] Sua pontuação prevista agora é { $end }.
}
review-show-fall = Ir até lá
review-hide = Cartas
review-unhide = Nota
review-details = Detalhes
review-show-points = { $count ->
    [one] Ver o momento decisivo
   *[other] Ver { $count } momentos decisivos
}
review-show-best = Ver a melhor jogada
review-method = { $rules ->
   *[classic] A chance indica com que frequência o treinador estima que venceria a partir da sua posição.
    [points] A pontuação prevista é a que o treinador estima que faria a partir da sua posição.
} Ele nunca vê a ordem do monte. Seu desempenho é comparado ao dele, que vale { 100 }. As jogadas desfeitas não contam. Mova qualquer carta em uma análise, e o treinador acompanha.
review-with-stock-seen = Com o monte à vista
review-solver-working = O solucionador ainda está examinando este jogo…
play-deal-again = Recomeçar este jogo
try-again = Rejogar
try-again-from = Rejogar a partir da jogada { $number }
turning-points = Momentos decisivos
best-moves = Suas melhores jogadas
best-move = Bem pensado
best-move-gain = { $rules ->
   *[classic] Isso deixou { $reached }% de chance, enquanto as jogadas óbvias deixam { $plain }%.
    [points] Isso prometia uma pontuação de { $reached }, enquanto as jogadas óbvias prometem { $plain }.
}
at-move = Jogada { $number }: { $title }
variations = O que você tentou aqui
variation-from = A partir da jogada { $number }
chance = Chance
expected-score = Previsto
show-better = A melhor
line-better = A linha do treinador
watch-turning-point = Momento decisivo { $index } de { $count }, na jogada { $number }
review-better = Melhor: { $plan }
review-better-draw = Era melhor deixar como estava e virar uma carta.
review-better-end = Era melhor encerrar a partida.
gain-columns = { $count ->
    [one] Deixa { $count } coluna vazia a mais que a sua linha.
   *[other] Deixa { $count } colunas vazias a mais que a sua linha.
}
gain-waste = Tira do descarte { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
} a mais que a sua linha.
gain-home = Sobe { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
} a mais que a sua linha.
gain-refresh = Assim dá para pagar outra passada.
gain-win = Leva à vitória.
review-cost = { $rules ->
   *[classic] Sua chance caiu de { $before }% para { $after }%.
    [points] Sua pontuação prevista caiu de { $before } para { $after }.
}
review-cost-win = O treinador vence daqui, e depois disso não achou vitória.
played-home = Você subiu { CARD($card, form: "the") } para a base.
played-build = Você pôs { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
played-park = Você ocupou uma coluna vazia com { CARD($card, form: "the") }.
played-back = Você desceu { CARD($card, form: "the") } da base.
played-draw = Você virou uma carta.
played-refresh = Você devolveu o descarte ao monte.
why-twin = O certo era mover { CARD($card, form: "second") }.
why-place = O lugar certo era { CARD($card, form: "second") }.
why-not-home = Era melhor subir essa carta.
why-home = Essa carta fazia falta como apoio para { CARD($card, form: "the") }.
why-longer = Assim ficou mais difícil esvaziar essa coluna.
why-buried = Isso enterrou { CARD($card, form: "the") }.
why-move-left = Isso enterrou { CARD($card, form: "the") }, que tinha jogada.
why-no-place = Isso enterrou { CARD($card, form: "the") }, e dava para abrir um lugar para essa carta.
why-column = Dava para esvaziar a coluna onde estava { CARD($card, form: "the") }.
mistake-title = { $kind ->
    [wrong-twin] A gêmea errada
    [wrong-place] O lugar errado
    [empty-column-spent] Coluna vazia mal usada
    [home-too-soon] Subiu cedo demais
    [card-buried] Carta enterrada
    [drew-with-move-left] Virou cedo demais
    [place-not-made] Faltou abrir lugar
    [empty-column-missed] Coluna vazia perdida
    [bad-refresh] Nova passada cedo demais
   *[other] Havia uma jogada melhor
}
mistake-lesson = { $kind ->
    [wrong-twin] Se duas gêmeas podem fazer a mesma jogada, veja o que cada uma libera.
    [wrong-place] Se uma carta tem dois lugares, veja o que ela enterraria em cada um.
    [empty-column-spent] Só ocupe uma coluna vazia se ganhar algo ou puder esvaziá-la de novo.
    [home-too-soon] Carta na base não serve de apoio. Não a suba enquanto uma menor precisar dela.
    [card-buried] Antes de empilhar em uma coluna, veja o que há por baixo.
    [drew-with-move-left] Cada carta virada enterra mais o descarte. Olhe a mesa toda antes.
    [place-not-made] Antes de virar, veja se uma ou duas jogadas abririam lugar para a carta do descarte.
    [empty-column-missed] Coluna vazia aceita qualquer carta: é assim que se movem sequências e se liberam cartas.
    [bad-refresh] Jogue tudo o que puder do descarte antes de devolvê-lo ao monte.
   *[other] Compare as duas mesas: o que está por cima e o que segue enterrado.
}

## Play within a review, and drills

retry = Nova tentativa
retry-began = Mova qualquer carta a partir da jogada { $number }, e o treinador acompanha. Seus resultados não mudam.
retry-to-beat = { $rules ->
   *[classic] Cartas nas bases na primeira vez: { $reached }
    [points] Pontos na primeira vez: { $reached }
}
retry-won-before = Na primeira vez: vitória em { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
retry-won = Desta vez você venceu!
retry-won-again = Você venceu de novo!
retry-further = Melhor que na primeira vez
retry-level = Igual à primeira vez
retry-shorter = Abaixo da primeira vez
retry-before = { $unit ->
   *[home] Nas bases antes
    [points] Pontos antes
    [moves] Jogadas antes
}
retry-now = { $unit ->
   *[home] Nas bases agora
    [points] Pontos agora
    [moves] Jogadas agora
}
retry-stuck = Não dá para avançar.
retry-is-uncounted = Seus resultados não mudam.
back-to-review = Voltar à análise
restart-try = Reiniciar esta tentativa
drills = Exercícios
drills-text = Ache um plano melhor onde houve um erro. O exercício que você errar volta outro dia.
drills-due = { $count ->
    [one] { $count } voltou para você refazer.
   *[other] { $count } voltaram para você refazer.
}
drills-own = { $count ->
    [one] Há { $count } novo, das suas partidas.
   *[other] Há { $count } novos, das suas partidas.
}
drills-simulated = Até suas partidas renderem mais, os novos vêm de partidas de um computador.
drills-none = Por hoje não resta nenhum. Outros chegam conforme você joga.
drill = Exercício
drill-own = De uma partida sua
drill-simulated = De uma partida do computador
drill-start = Fazer um exercício
drill-continue = Continuar o exercício
drill-began = Houve um erro aqui. Jogue o que você jogaria antes de virar outra carta e toque em “Pronto”.
drill-aim = Ache o melhor plano e toque em “Pronto”.
drill-found = Você achou!
drill-near = Quase
drill-missed = Ainda não
drill-gain = { $rules ->
   *[classic] Isso deixa { $reached }% de chance. A jogada original deixava { $mistake }%.
    [points] Isso promete uma pontuação de { $reached }. A jogada original prometia { $mistake }.
}
drill-short = { $rules ->
   *[classic] Isso deixa { $reached }% de chance. O melhor plano deixa { $best }%.
    [points] Isso promete uma pontuação de { $reached }. O melhor plano promete { $best }.
}
drill-put-off = Assim você não perde nada, mas ainda falta escolher.
the-idea = A ideia: { $plan }

## Global rankings

rankings = Ranking global
rankings-invitation = Entre para comparar suas melhores partidas com as de todo mundo. As que você jogar sem ajuda passam a ser enviadas automaticamente. Até lá, nada sai deste aparelho.
rankings-server = Servidor: { $address }
rankings-loading = Carregando o ranking…
rankings-empty = Ainda não há ninguém aqui. O primeiro lugar pode ser seu.
best-players = Melhores jogadores
your-place = Sua posição
not-ranked = { $board ->
    [points] Termine sem ajuda uma partida no modo Pontos para entrar no ranking.
    [daily] Vença sem ajuda o jogo de hoje para entrar no ranking.
   *[other] Vença sem ajuda uma partida no modo { $game } para entrar no ranking.
}
results-waiting = { $count ->
    [one] { $count } resultado aguarda envio. Ele está seguro neste aparelho.
   *[other] { $count } resultados aguardam envio. Eles estão seguros neste aparelho.
}
reload = Tentar de novo
sign-up = Criar conta
sign-up-text = Todos verão o nome que você escolher. Não é preciso ter e-mail.
sign-in = Entrar
sign-in-text = Suas melhores partidas neste aparelho serão enviadas ao ranking.
signing-in = Entrando…
sign-in-failed = Não foi possível entrar. { $cause }
signed-in-as = Você entrou como { $name }
sign-out = Sair
sign-out-title = Sair da conta?
sign-out-text = Para entrar de novo, você vai precisar do seu nome, e da senha ou do código de recuperação. As partidas deste aparelho continuam aqui.
sign-out-unsent = Alguns resultados ainda não foram enviados.
forgot-password = Esqueci a senha
forgot-password-text = Digite o código de recuperação que você recebeu e escolha uma nova senha.
recovery-code = Código de recuperação
recovery-code-label = Código de recuperação
recovery-code-text = Anote este código. Se você esquecer a senha, ele permite escolher outra. Ele vale uma só vez e não será mostrado de novo.
recovery-code-share = Salvar cópia
recovery-code-note = Código de recuperação do Quarenta Ladrões para { $name }: { $code }
new-recovery-code = Novo código de recuperação
new-recovery-code-text = Com ele, você entra de novo se esquecer a senha. Qualquer código anterior deixa de valer.
new-recovery-code-yes = Obter código
no-recovery-code = Nenhum código chegou
signed-out = Sua sessão foi encerrada
signed-out-text = O servidor do ranking não reconhece mais esta sessão. Entre de novo para enviar seus resultados.
name = Nome
password = Senha
name-length = O nome deve ter de { 1 } a { $most ->
    [one] { $most } caractere
   *[other] { $most } caracteres
}.
password-length = A senha deve ter de { $least } a { $most ->
    [one] { $most } caractere
   *[other] { $most } caracteres
}.
delete-account = Excluir conta
delete-account-title = Excluir sua conta?
delete-account-text = Seu nome e todas as suas partidas no ranking serão removidos do servidor para sempre. As partidas deste aparelho ficam.
deleting-account = Excluindo sua conta…
account-deleted = Conta excluída
account-deleted-text = Sua conta e as partidas dela foram removidas do servidor.
account-not-deleted = A conta não foi excluída
server = Servidor do ranking
server-none = Nenhum. Os resultados ficam neste aparelho
server-label = Endereço
server-text = Deixe em branco para não usar servidor. Alterar o endereço encerra sua sessão.
server-unreadable = Isso não é um endereço de servidor. Um exemplo: https://rankings.example.org.
server-not-secure = O endereço deve começar com https://, para proteger sua senha.
server-offline = Não foi possível acessar o servidor do ranking. Verifique sua conexão e tente de novo.
server-strange = A resposta não veio de um servidor de ranking. Confira o endereço em “Mais ajustes”.
server-failed = O servidor não conseguiu fazer isso (erro { $status }). Tente mais tarde.
privacy-policy = Política de privacidade
change-password = Alterar senha
change-password-text = A sessão será encerrada nos seus outros aparelhos.
current-password = Senha atual
new-password = Nova senha
password-changed = Senha alterada
password-changed-text = Sua senha foi alterada, e a sessão foi encerrada nos seus outros aparelhos.
password-kept = Sua senha não foi alterada. { $cause }
best-players-note = Toque em um nome para ocultá-lo ou denunciá-lo.
player-text = Ocultar este nome só afeta este aparelho. Denunciar também o oculta, e avisa quem administra o servidor.
play-their-deal = Tentar o mesmo jogo
hide-name = Ocultar nome
report-name = Denunciar nome
hidden-name = Nome oculto
show-hidden-names = Mostrar nomes ocultos
reported = Nome denunciado
reported-text = Quem administra o servidor verá sua denúncia.
not-reported = A denúncia não foi enviada
not-reported-text = O nome está oculto, mas a denúncia não foi enviada. { $cause }
dismiss = Entendi
unranked = Fora do ranking
unranked-text = Sua partida do jogo { $number } no modo { $game } não entrou no ranking. { $cause }
unranked-copy = As jogadas coincidem com as de uma partida que o servidor já tem.
unranked-unexplained = O servidor não deu nenhum motivo que este app conheça.
refusal-credentials = Nome ou senha incorretos.
refusal-password = A senha atual está incorreta.
refusal-recovery-code = Nome ou código de recuperação incorretos. Cada código vale uma só vez.
refusal-name-taken = Esse nome já está em uso. Escolha outro.
refusal-name-confusable = Esse nome se parece demais com um já em uso. Escolha outro.
refusal-name-invisible = O nome não pode ter caracteres invisíveis ou em branco.
refusal-name-marks = Esse nome tem acentos demais em uma letra, ou um acento sem letra.
refusal-no-such-name = Esse nome não pertence mais a ninguém.
refusal-too-long = O tamanho passa do que o servidor aceita.
refusal-game = O servidor não conseguiu reproduzi-la.
refusal-guesses = Foram muitas senhas erradas. Espere um minuto e tente de novo.
refusal-rate = O servidor recebeu solicitações demais. Espere um minuto e tente de novo.
refusal-unavailable = O servidor não pode responder agora. Tente daqui a pouco.
refusal-misunderstood = O servidor não entendeu a solicitação. Confira o endereço em “Mais ajustes”.

## The waste

waste-title = O descarte
waste-is-spread = Agora o descarte fica aberto, para você planejar. Dá para empilhá-lo de novo em “Mais ajustes”.
waste-browse = Examinar o descarte
waste-browse-detail = Toque e segure o descarte, ou abra-o pelo menu
waste-empty = O descarte está vazio.
waste-order = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas, a começar pela do topo
}
to-come = Cartas por vir
to-come-note = O monte guarda estas, em uma ordem só dele. Um toque rápido nele vira uma.
to-come-suit = { $suit ->
    [0] Paus
    [1] Espadas
    [2] Copas
   *[3] Ouros
}: { $count }
to-come-none = Não resta nenhuma.
line = Posições anteriores
line-note = { $rules ->
   *[classic] Toque em uma para voltar a ela. Conta como desfazer essas jogadas, e “Refazer” reverte.
    [points] Toque em uma para voltar a ela. Você paga as taxas de desfazer essas jogadas, e as cartas que saírem das bases.
}
line-start = O começo
line-pass = Descarte de volta ao monte
line-draw = Virou { CARD($card, form: "the") }
line-back = { $count ->
    [one] { $count } jogada atrás
   *[other] { $count } jogadas atrás
}
line-forward = { $count ->
    [one] { $count } jogada à frente
   *[other] { $count } jogadas à frente
}
line-price = { $price ->
    [one] { $price } ponto em taxas
   *[other] { $price } pontos em taxas
}
bookmark = Marcador após a jogada { $number }
bookmark-here = Marcar esta posição
bookmarks-full = Uma partida guarda { $most } marcadores. Para tirar um, vá até ele e desative-o.

## Files

recovered = Algo deu errado, e a mesa foi montada de novo. Sua partida está a salvo.
save-failed = Não foi possível salvar a partida ({ $cause }). Haverá nova tentativa na próxima jogada.
file-trouble = { $count ->
    [one] Não foi possível abrir um arquivo salvo
   *[other] Não foi possível abrir { $count } arquivos salvos
}
file-damaged = { $file } estava danificado. O que não pôde ser lido foi guardado à parte como { $copy }.
file-newer = { $file } é de uma versão mais nova do app e ficou intacto. Atualize o app para usá-lo. Até lá, nada será salvo nele.
file-unreadable = { $file } não pôde ser lido ({ $cause }) e ficou intacto. Nada será salvo nele até o app ser reiniciado.
export = Exportar
backup = Backup e celular novo
backup-text = Suas partidas são salvas neste celular a cada jogada. Se o backup do celular estiver ativado, elas entram nele. Não guardamos nenhuma cópia.
new-phone = Trocar de celular
new-phone-text = Toque em Exportar aqui e envie o arquivo para o celular novo. Depois, nele, toque em Importar e escolha esse arquivo.
export-detail = Partidas, histórico e ajustes em um só arquivo
exported = Exportação concluída
exported-text = O arquivo foi salvo.
export-failed = Não foi possível gravar o arquivo
export-interrupted = O app foi fechado no meio do processo. Tente de novo.
import = Importar
import-detail = Soma as partidas de um arquivo às suas
import-title = Importar este arquivo?
import-text = As partidas dele são somadas às suas, e nenhuma das suas se perde. Não é possível desfazer.
imported = Importação concluída
imported-nothing = Todas as partidas do arquivo já estavam aqui.
imported-finished = { $count ->
    [one] { $count } partida terminada foi adicionada.
   *[other] { $count } partidas terminadas foram adicionadas.
}
imported-unfinished = { $count ->
    [one] { $count } partida em andamento foi adicionada.
   *[other] { $count } partidas em andamento foram adicionadas.
} Se alguma não estiver na mesa, ela espera no menu, em “Partidas em andamento”.
imported-damaged = { $count ->
    [one] Este item está danificado ou não pode ser reproduzido, e foi guardado à parte como { $copy }:
   *[other] Estes { $count } itens estão danificados ou não podem ser reproduzidos, e foram guardados à parte como { $copy }:
}
imported-other-part = Um trecho que não pôde ser lido
import-failed = Nada foi importado
import-too-large = O arquivo passa do limite de { 1 } GB.
import-not-an-export = Esse arquivo não foi exportado pelo Quarenta Ladrões.
import-damaged = O arquivo está danificado ou incompleto.
import-newer = O arquivo é de uma versão mais nova do app. Atualize este primeiro.

## Records

leaderboard = Melhores partidas
leaderboard-empty = { $rules ->
   *[classic] Nenhuma vitória ainda. Suas dez melhores ficarão aqui.
    [points] Nenhuma partida ainda. Suas dez melhores pontuações ficarão aqui.
}
leaderboard-note = { $rules ->
   *[classic] Vitórias sem ajuda neste aparelho. Fica à frente a de menos jogadas e, no empate, a de menos jogadas desfeitas.
    [points] Partidas sem ajuda neste aparelho. Fica à frente a de mais pontos e, no empate, a de menos jogadas.
} Toque em uma para recomeçar o mesmo jogo.
with-help = Com ajuda
games = Partidas
wins = Vitórias
win-rate = Índice de vitórias
unaided-wins = Vitórias sem ajuda
fewest-moves = Vitória com menos jogadas
average-moves = Média de jogadas por vitória
average-score = Pontuação média
best-score = Melhor pontuação
perfect-games = Partidas perfeitas
average-home = Média de cartas nas bases
streak = Série atual
longest-streak = Maior série
time-played = Tempo de jogo
best-time = Melhor tempo
average-time = Tempo médio
more-figures = Mais números
filter = Mostrar
spreadsheet = Salvar como planilha
spreadsheet-detail = Todas as partidas terminadas, em um arquivo CSV
recent = Partidas recentes
recent-spoken = Gráfico, da mais antiga à mais recente: { $values }
recent-note = { $rules ->
   *[classic] Cartas nas bases
    [points] Pontuação
} { $count ->
    [one] na sua última partida
   *[other] nas suas últimas { $count } partidas
}. As barras cheias são vitórias.
spread = { $rules ->
   *[classic] Distribuição de cartas nas bases
    [points] Distribuição das pontuações
}
spread-spoken = De { $from } a { $to } { $rules ->
   *[classic] cartas nas bases
    [points] pontos
}: { $count ->
    [0] nenhuma partida
    [one] { $count } partida
   *[other] { $count } partidas
}
spread-note = Quantas partidas chegaram a cada faixa, de um total de { $count }.
history = Histórico
favourite = Jogo favorito
favourites = Jogos favoritos
favourites-empty = Nenhum ainda. Para guardar o jogo que está na mesa, abra o menu e ative “Jogo favorito”.
favourite-remove = Remover
attempts = Partidas anteriores deste jogo
attempts-count = Você já jogou este jogo { $games ->
    [one] uma vez
   *[other] { $games } vezes
}.
attempts-won = Seu recorde é uma vitória em { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}.
attempts-home = Seu recorde é de { $home } de { 104 } cartas nas bases.
history-won = Vitória
history-lost = { $home } de { 104 } nas bases
history-empty = Nenhuma partida terminada ainda.
history-note = Toque em uma partida para analisá-la ou recomeçar o mesmo jogo.
newer-games = Mais recentes
older-games = Mais antigas
reset = Zerar
reset-statistics = Zerar estatísticas
reset-refused = Nada foi apagado
reset-refused-text = { $file } é de uma versão mais nova do app ou não pôde ser lido, então as partidas dele não podem ser apagadas. Atualize ou reinicie o app e tente de novo.
reset-title = Apagar todas as estatísticas?
reset-text = Isso apaga { $games ->
    [0] as partidas terminadas
    [one] a única partida terminada
   *[other] todas as { $games } partidas terminadas
} deste aparelho, em todos os modos, junto com as melhores partidas, o calendário e os troféus. Não dá para desfazer.

## Settings

settings = Ajustes
more-settings = Mais ajustes
language = Idioma
language-of-phone = O mesmo do celular
settings-style = Mover as cartas
settings-theme = Tema
theme-baize = Feltro
theme-lapis = Lazúli
theme-dunes = Dunas
automatic = Auto
light = Claro
dark = Escuro
settings-cards = Cartas
four-colours = Baralho de quatro cores
four-colours-detail = Paus em verde e ouros em azul
english-ranks = Letras inglesas
english-ranks-detail = A, J, Q e K nas cartas
large-print = Letras grandes
large-print-detail = Valores maiores e cartas sem enfeites
settings-back = Verso das cartas
back-keyhole = Fechadura
back-jar = Jarro
back-lantern = Lanterna
back-moon = Lua
settings-speed = Velocidade das cartas
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
settings-columns = Colunas
settings-columns-note = Em tela larga, há sempre uma só fileira.
two-rows = Duas fileiras
ten-across = { $columns ->
    [10] Uma fileira
   *[other] Uma fileira
}
rows-offer-title = Cartas maiores
rows-offer = Em duas fileiras, as cartas ficam com o dobro da largura. Dá para voltar atrás em Ajustes.
no-thanks = Não quero
try-it = Testar
settings-table = Mesa
square-waste = Empilhar o descarte
square-waste-detail = Só a carta do topo aparece, como na mesa tradicional
mirror = Espelhar a mesa
mirror-detail = O monte e Desfazer passam para a direita
stock-at-bottom = Monte embaixo
stock-at-bottom-detail = Ao lado de Desfazer, perto do polegar
show-clock = Mostrar o relógio
keep-awake = Manter a tela ligada
settings-orientation = Orientação
portrait = Retrato
landscape = Paisagem
settings-play = Ao jogar
settings-play-note = Nada disso muda as regras. Uma jogada que o app faz por você conta como qualquer outra.
glow = Mostrar aonde a carta pode ir
glow-detail = Esses lugares brilham quando você a pega
mark-movable = Marcar cartas que podem se mover
mark-movable-detail = As que podem subir ou ir sobre outra carta
one-tap = Jogar com um toque
one-tap-detail = A carta vai para o melhor lugar. Arraste para escolher outro
auto-home = Subir as cartas seguras
auto-home-detail = Só as que não fazem mais falta
runs = Mover sequências
runs-detail = Por colunas vazias, carta a carta, e cada jogada conta
slow-double-tap = Toque duplo mais lento
slow-double-tap-detail = Dá mais tempo para o segundo toque
ask-before-help = Perguntar antes de ajudar
ask-before-help-detail = Quando a ajuda for deixar uma vitória fora das melhores partidas
tips = Sugestões
tips-detail = Cada uma aparece uma vez, na hora certa
sounds = Sons
sounds-detail = Não tocam com o celular no silencioso
haptics = Vibração

## Puzzles

puzzles = Desafios
puzzles-all = Todos os desafios
puzzles-text = O monte acabou e nada está oculto. Dá para vencer, mas não com as jogadas óbvias.
puzzles-note = A estrela marca um desafio que você resolveu sem ajuda; o anel, um que resolveu com ajuda. Os desafios não entram nas suas estatísticas.
puzzles-solved = Desafios resolvidos
puzzles-solved-of = Resolvidos: { $solved } de { $count }
puzzles-all-solved = Todos os desafios resolvidos
puzzles-all-solved-text = Você pode jogar qualquer um de novo.
level-beginner = Iniciante
level-tricky = Sutil
level-tough = Puxado
level-expert = Mestre
puzzle-numbered = Desafio { $number }
puzzle-play = Jogar este desafio
puzzle-continue = Continuar este desafio
puzzle-next = Próximo desafio
puzzle-restart = Reiniciar desafio
puzzle-is-solved = Desafio { $number }, resolvido
puzzle-is-solved-with-help = Desafio { $number }, resolvido com ajuda
puzzle-is-begun = Desafio { $number }, iniciado
puzzle-is-unsolved = Desafio { $number }, não resolvido
puzzle-began = Desafio { $number }. Suba todas as cartas.
puzzle-aim = Suba todas as cartas. Desfazer é grátis.
puzzle-stuck = O caminho é outro. Desfaça ou recomece.
puzzle-won = Resolvido!
puzzle-won-text = Você ganhou uma estrela.
puzzle-won-helped = Você teve ajuda, então vale um anel. Resolva de novo por conta própria para ganhar a estrela.
puzzle-idea = { $moves ->
    [0] A ideia, logo no começo: { $plan }
    [one] A ideia, após a primeira jogada da solução: { $plan }
   *[other] A ideia, após { $moves } jogadas da solução: { $plan }
}

## Progress

filter-all = Todos
filter-random = Aleatórios
filter-daily = Do dia
period-ever = Sempre
period-year = Ano
period-month = { 30 } dias
period-week = { 7 } dias
trend-better = Você está melhorando
trend-level = Ainda sem mudança clara
trend-worse = Seus resultados caíram
trend-too-few = Poucas partidas para saber
trend-too-few-text = Uma tendência exige { $needed ->
    [one] { $needed } partida
   *[other] { $needed } partidas
}, e você tem { $played }.
trend-cards = Sua média de cartas nas bases foi de { $later } { $count ->
    [one] na última partida e de { $earlier } na anterior
   *[other] nas últimas { $count } partidas e de { $earlier } nas { $count } anteriores
}.
trend-scores = Sua pontuação média foi de { $later } { $count ->
    [one] na última partida e de { $earlier } na anterior
   *[other] nas últimas { $count } partidas e de { $earlier } nas { $count } anteriores
}.
trend-of-random = Considera os jogos aleatórios, sem as repetições.
trend-of-daily = Considera os jogos do dia, sem as repetições.
trend-of-easy = Considera os jogos de nível Fácil, sem as repetições.
trend-of-medium = Considera os jogos de nível Médio, sem as repetições.
trend-of-hard = Considera os jogos de nível Difícil, sem as repetições.
trend-of-winnable = Considera os jogos com solução, sem as repetições.
trend-of-chosen = Considera os jogos que você escolheu, sem as repetições.
habits-play-title = Seu desempenho
habits-play = { $play } de { 100 }, na última semana em que você jogou.
habits-play-note = O treinador analisa cada partida que você termina, e o desempenho dele vale { 100 }. Isso não conta como ajuda. Cada barra é uma semana em que você jogou.
weakness-title = Seu erro mais caro
weakness-unknown = Nenhum erro se destaca ainda.
weakness-times = Ele pesou em { $times } das suas últimas { $games } partidas.
weakness-halves = Aconteceu em { $later } das { $half } mais recentes e em { $earlier } das { $half } anteriores.
weakness-rarer = Está ficando mais raro.
weakness-level = Ainda não é uma mudança clara.
weakness-commoner = Está ficando mais comum.
milestones = Conquistas
milestone-reached = { $milestone }: você conseguiu
milestone-ahead = { $milestone }: ainda não
milestone-first-win = Primeira vitória
milestone-no-undo = Vitória sem desfazer
milestone-medium = Vitória no Médio ou Difícil
milestone-hard = Vitória no nível Difícil
milestone-random = Vitória em jogo aleatório
milestone-par = Vitória no par ou abaixo
milestone-week = Sete dias seguidos
milestone-perfect = Partida perfeita em Pontos

level-medium-title = Vamos para o Médio?
level-medium-text = Você já venceu pelo menos { $wins ->
    [one] { $wins } jogo
   *[other] { $wins } jogos
} no Fácil. No Médio, todos também têm solução, mas perdoam menos.
level-stay-easy = Ficar no Fácil
level-try-medium = Tentar o Médio
level-hard-title = Vamos para o Difícil?
level-hard-text = Você já venceu pelo menos { $wins ->
    [one] { $wins } jogo
   *[other] { $wins } jogos
} no Médio. No Difícil, todos também têm solução, mas prepare-se para desfazer.
level-stay-medium = Ficar no Médio
level-try-hard = Tentar o Difícil

## The welcome

welcome = Boas-vindas
welcome-question = Como você prefere mover as cartas?
show-me = Quero ver
next = Próximo
style-one-tap = Um toque
style-one-tap-text = A carta acha o lugar sozinha
style-two-taps = Dois toques
style-two-taps-text = Você escolhe aonde ela vai

## The lesson. Its cards are always the same. $style is "one-tap" or "two-taps".

lesson = Lição rápida
lesson-detail = Como vencer no Quarenta Ladrões, em dez jogadas
lesson-offer-title = Não conhece este jogo?
lesson-offer = Aprenda em dez jogadas.
lesson-home-title = { 1 } de { 5 }: Suba as cartas
lesson-home = { $style ->
    [one-tap] Toque no ás de copas para subi-lo. Você vence ao completar oito bases, do ás ao rei.
   *[two-taps] Toque no ás de copas e depois no lugar marcado. Você vence ao completar oito bases, do ás ao rei.
}
lesson-build-title = { 2 } de { 5 }: Da maior à menor
lesson-build = { $style ->
    [one-tap] Toque no { 7 } de espadas e ele vai sobre o { 8 }. As colunas descem no mesmo naipe.
   *[two-taps] Toque no { 7 } de espadas e depois no { 8 }. As colunas descem no mesmo naipe.
}
lesson-empty-title = { 3 } de { 5 }: Esvazie uma coluna
lesson-dig = Suba o { 2 } de copas. Colunas vazias vencem partidas, e falta pouco para esta.
lesson-empty = Agora ponha o { 6 } de espadas sobre o { 7 }, e a coluna fica vazia.
lesson-run-title = { 4 } de { 5 }: Mova uma sequência
lesson-park = Deixe o { 8 } de ouros na coluna vazia. A sequência dele cobre um ás, e só se move uma carta por vez.
lesson-carry = Agora o { 9 } de ouros está livre. Ponha-o sobre o { 10 }.
lesson-rejoin = Traga o { 8 } de ouros de volta para cima do { 9 }.
lesson-reward = Suba o ás de paus. A sequência mudou de lugar, e sua coluna está vazia de novo.
lesson-look-title = { 5 } de { 5 }: Olhe antes de virar
lesson-draw = Toque no monte para virar uma carta. Só faça isso se não houver boa jogada, como agora. Só há uma passada.
lesson-look = Ponha o { 4 } de paus sobre o { 5 }. Cada carta virada cobre a anterior, então sempre olhe antes.
lesson-look-first = Olhe antes! Virar outra carta cobriria { CARD($card, form: "the") }.
lesson-done-title = É assim que se vence
lesson-done = Esvazie logo uma coluna, guarde-a para mover sequências e olhe antes de virar. Uma sequência longa se dobra no meio: toque nela e segure para ver todas as cartas.
lesson-other-move = Por enquanto, tente a jogada marcada.

## Tips

tip-first = Desative as sugestões em “Mais ajustes”, se quiser.
tip-finish = Sugestão: todas as cartas já podem subir. “Concluir” faz isso por você.
tip-run = Sugestão: a sequência que começa com { CARD($card, form: "the") } cabe em outra coluna. Passe-a por uma vazia, carta a carta.
tip-run-dragged = Sugestão: a sequência que começa com { CARD($card, form: "the") } cabe em outra coluna. Arraste por essa carta, e o app faz o resto.
tip-empty-column = Sugestão: coluna vazia aceita qualquer carta. Ocupe-a quando souber como esvaziá-la de novo.
tip-last-card = Sugestão: dá para mover { CARD($card, form: "the") }, e isso esvaziaria a coluna.
tip-twins = Sugestão: dá para mover { CARD($card, form: "the") } ou a gêmea. Escolha a que libera mais.
tip-look-first = Sugestão: já dá para jogar { CARD($card, form: "the") }. Virar outra cobriria essa carta.
tip-stock-is-out = Sugestão: o monte não tem segunda passada. Esvazie o descarte a partir do topo. Desfazer é grátis.
tip-second-pass = Sugestão: toque no monte vazio para a segunda passada. Antes, jogue tudo o que puder: não há terceira.
tip-hold = Sugestão: toque e segure uma carta para ver onde está a gêmea e sobre qual ela vai.
tip-one-tap = Com um toque, a carta acha o lugar sozinha.

## Pages to read

learn = Como jogar
illustration-column = { $count ->
    [0] Uma coluna vazia.
    [one] { CARD($cards) }.
   *[other] Uma coluna, a partir da carta do fundo: { CARD($cards) }.
}

topic-playing = As regras
playing-aim-heading = O objetivo
playing-aim = Suba dois baralhos inteiros para as oito bases. Cada base começa com qualquer ás e cresce nesse naipe, carta a carta, até o rei.
playing-columns-heading = As colunas
playing-columns =
    A partida começa com { $columns } colunas de { $rows } cartas à mostra. A última carta de uma coluna vai sobre a carta de valor imediatamente superior, do mesmo naipe: o { 6 } de copas só cabe sobre o { 7 } de copas. Uma coluna vazia aceita qualquer carta.

    { $moving ->
        [runs] Cartas nessa ordem formam uma sequência. Uma sequência, ou a parte de baixo dela, se move inteira.
       *[cards] As cartas sempre se movem uma por vez, mesmo quando estão em perfeita ordem.
    } Uma sequência longa se dobra no meio: toque nela e segure para ver todas as cartas.
playing-stock-heading = O monte e o descarte
playing-stock = As outras { $stock } cartas esperam no monte. Toque nele para virar uma no descarte. A carta do topo do descarte pode ir para uma coluna ou uma base, o que libera a de baixo. As demais ficam abertas, a partir da mais recente, então a primeira delas é a próxima a ficar livre. { $passes ->
    [0] Quando o monte acabar, você pode comprar outra passada.
    [2] Quando o monte acabar, toque nele para uma segunda passada, na mesma ordem. Não há terceira.
   *[other] Você passa pelo monte uma só vez.
}
playing-touch-heading = Como mover as cartas
playing-touch =
    { $style ->
        [one-tap] Toque em uma carta e ela vai para o melhor lugar. Arraste para escolher outro.
       *[two-taps] Toque em uma carta para pegá-la e depois toque no destino. Toque nela de novo para soltá-la. Também dá para arrastar. Toque duas vezes em uma carta para subi-la para a base.
    }

    Toque e segure qualquer carta para vê-la ampliada, com a gêmea marcada com =, as cartas sobre as quais ela vai com ↑ e as que vão sobre ela com ↓. Segure o monte para ver as cartas por vir, e “Desfazer” para ver posições anteriores e marcadores.

    “Dica” mostra um plano, e cada novo toque joga um passo dele. Quando só falta subir cartas para as bases, “Concluir” faz isso por você.
playing-keys-heading = Com teclado
playing-keys = As teclas de 1 a 9 e o 0, e depois A e B, tocam as colunas em ordem, e W, o descarte. D ou Espaço vira uma carta. F ou Enter sobe a carta selecionada ou, se não houver, a do topo do descarte. U desfaz, R refaz, H dá uma dica, N começa um novo jogo, M abre o menu e Esc volta.

topic-scoring = Pontuação
scoring-moves-heading = O que conta como jogada
scoring-moves = Virar uma carta, fazer um movimento ou começar outra passada conta como uma jogada, e continua contando se você desfizer. As jogadas desfeitas têm também uma contagem à parte. Neste modo, não há como vencer em menos de { $fewest } jogadas.
scoring-classic-heading = { $game }
scoring-classic = A carta que sobe para a base fica lá. Desfazer e refazer são grátis. As vitórias são ordenadas por menos jogadas e, depois, por menos jogadas desfeitas.
scoring-points-heading = Pontos
scoring-points = Uma carta na base soma o seu valor, de { 1 } para o ás a { 13 } para o rei. Todas juntas dão { 728 }, e vencer com { 728 } é uma partida perfeita. Toda partida conta, com ou sem vitória, então o número a melhorar é a sua média.
scoring-fees-heading = O que se paga no modo Pontos
scoring-fees =
    Desfazer custa { 1 } ponto na primeira vez, { 2 } na segunda, e assim por diante. Você pode descer uma carta da base para uma coluna, abrindo mão do valor dela enquanto estiver lá.

    Quando o monte acaba, você pode pagar para renová-lo: o descarte volta a ser o monte, para mais uma passada. Custa um quarto do que falta para você chegar a { 728 }, arredondado para cima: com { 200 } pontos, você paga { 132 }. Sua pontuação nunca fica abaixo de zero, então você só compra o que pode pagar.
scoring-records-heading = Quando uma partida conta
scoring-records = Você pode dispensar um jogo em que ainda não mexeu, e ele não deixa rastro. A partida conta a partir da primeira jogada. Ela é registrada uma só vez: quando você vence, encerra ou troca de jogo.

topic-strategy = Estratégia
strategy-study-heading = Estude a mesa primeiro
strategy-study = Olhar não custa nada. Cartas baixas enterradas sob cartas altas, como à esquerda, dão muito trabalho. Um ás ou um { 2 } perto do fim da coluna, como à direita, promete um começo rápido. Antes de jogar, escolha a coluna mais fácil de esvaziar.
strategy-empty-heading = Proteja suas colunas vazias
strategy-empty = { $moving ->
    [runs] Uma coluna vazia aceita uma sequência inteira, e assim libera o que está por baixo.
   *[cards] Uma coluna vazia é o único jeito de mover uma sequência ou desenterrar uma carta.
} Consiga uma cedo. Ocupe-a quando souber como esvaziá-la de novo, ou com uma carta sobre a qual dê para montar uma sequência longa.
strategy-table-heading = Use a mesa antes de virar
strategy-table = Cada carta virada enterra mais o descarte. Antes de virar, confira se não resta jogada útil na mesa e se a carta que você vai cobrir não tem um bom lugar.
strategy-hold-heading = Saiba quando segurar uma carta
strategy-hold = Carta na base não serve de apoio nas colunas. Se o { 6 } de espadas pode subir, mas o outro { 5 } ainda precisa de um lugar, deixe o { 6 } onde está. Com os dois { 5 } nas bases, ele pode subir sem risco.
strategy-twins-heading = Escolha entre as gêmeas
strategy-twins = Toda carta tem uma gêmea. Se as duas podem fazer a mesma jogada, mova a que libera mais. Aqui, o { 9 } da esquerda libera um { 2 } e um ás, enquanto o da direita só libera uma dama.

topic-questions = Perguntas frequentes
question-winnable-heading = Todo jogo tem solução?
question-winnable = Não. Alguns são impossíveis, por melhor que você jogue, e muitos outros exigem sorte com o monte oculto. Os jogos de nível Fácil, Médio e Difícil, os do tipo “Com solução” e os jogos do dia sempre podem ser vencidos.
question-run-heading = Por que não posso mover uma sequência inteira?
question-run = Pelas regras, move-se uma carta por vez. Passando por colunas vazias, você leva uma sequência aos poucos: duas cartas com uma coluna, quatro com duas. { $runs ->
    [on] Arraste uma sequência pela primeira carta e o app faz os passos por você.
   *[off] Ative “Mover sequências” em “Mais ajustes” e o app faz os passos por você.
}
question-random-heading = Os jogos são justos?
question-random = Cada jogo é definido pelo número antes de você mexer nele, e nada muda durante a partida. Os números são os mesmos do PySolFC, então você pode comparar partidas com quem joga lá.
question-help-heading = Vitória com ajuda conta?
question-help = Sim: nos seus números, nas suas séries e no calendário. A ajuda só custa uma coisa: aquela partida, e as seguintes do mesmo jogo, ficam fora de “Melhores partidas” e do ranking. “Dica”, “Recuar”, “Análise” e um exercício da sua própria partida são ajuda. “Desfazer”, os marcadores e “Concluir” não são.
question-coach-heading = Quem é o treinador?
question-coach = Um programa que joga nas mesmas condições que você: sabe quais cartas restam no monte, mas não a ordem, e nunca desfaz. No Clássico, vence cerca de três em cada dez jogos aleatórios. As dicas, as análises e os exercícios são dele. O solucionador é outro programa, que vê o monte. Ele diz se ainda dá para vencer e intervém quando uma dica deixaria escapar uma vitória conhecida.
question-saved-heading = Perco a partida se fechar o app?
question-saved = Não. Cada jogada é salva na hora. Para trocar de celular, veja “Backup e celular novo”, em Ajustes.

topic-story = A história do jogo
story-origin-heading = Quarenta cartas, quarenta ladrões
story-origin = Esta paciência de dois baralhos vem da Europa do século XIX. O nome se deve às quarenta cartas distribuídas à mostra, em alusão ao bando de ladrões do conto de Ali Babá.
story-names-heading = Outros nomes
story-names = Talvez você a conheça como Napoleão em Santa Helena, Big Forty, Le Cadran ou Roosevelt em San Juan.
story-napoleon-heading = Napoleão jogava?
story-napoleon = Dizem que ele passou o exílio em Santa Helena debruçado sobre estas cartas. É lenda: não há boas provas de que tenha jogado esta paciência.

about = Sobre
about-text = Quarenta Ladrões { $version }. Software livre, sob a licença MIT ou Apache 2.0.
about-translations = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou.
contact = Fale conosco
privacy = Privacidade
privacy-text = Não há anúncios nem rastreamento. Nada sai do seu aparelho, a menos que você entre no ranking global. Nesse caso, o servidor recebe seu nome, sua senha e as partidas que você joga sem ajuda, e tudo é removido se você excluir a conta.
licences = Licenças

## The phone's own screens

local-network = O servidor de ranking que você escolheu está na sua própria rede.
