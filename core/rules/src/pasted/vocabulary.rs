//! The words that say what a number is, in each language of the app.

use std::sync::LazyLock;

use super::folding::fold;
use super::games::{FORTY_THIEVES, OTHER_GAMES, RELATIVES};
use crate::RuleSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// The app's word for a deal, before its number.
    Deal,
    /// A looser word for a deal, or for its number.
    Label,
    /// After a deal's number.
    DealSuffix,
    /// 第 and 局, which name a deal only together.
    Ordinal,
    Round,
    /// Before a count.
    CountName,
    /// After a count.
    Unit,
    /// A unit that is also the name of a rule set.
    Points,
    /// As in "3 of 5".
    Of,
    /// Between a game's name and its number, as in "14 in Spider".
    Filler,
    /// Marks the word beside it as a game's name.
    Solitaire,
    /// Marks the word after it as a person's name.
    Greeting,
    Conjunction,
    /// A game of the family. Forty Thieves is Classic here.
    Game(RuleSet),
    /// A game's name that is also a person's or an everyday word.
    Namesake(RuleSet),
    OtherGame,
}

/// Phrases are split by commas. Case, accents and the spaces within one do not matter.
const PHRASES: [(Meaning, &str); 15] = [
    (Meaning::Deal, "deal, التوزيعة, Spiel, reparto, donne, smazzata, ディール, rozdanie, jogo, расклад, 牌局"),
    // A date may follow the daily deal's name.
    (
        Meaning::Label,
        "daily deal, デイリーディール, 每日牌局, deals, game, games, number, no, n, nº, º, nr, num, \
         توزيعة, بالتوزيعة, للتوزيعة, والتوزيعة, لعبة, اللعبة, رقم, Spiele, Spiels, Partie, Nummer, Spielnummer, \
         repartos, partida, juego, número, donnes, jeu, smazzate, partita, ゲーム, 番号, \
         rozdania, rozdaniu, gra, numer, jogos, расклада, раскладе, расклады, игра, партия, номер, \
         游戏, 遊戲, 编号, 編號, 局号, 局號, 牌局号, 牌局號",
    ),
    (Meaning::DealSuffix, "号牌局, 號牌局, 番のディール"),
    (Meaning::Ordinal, "第"),
    (Meaning::Round, "局"),
    (
        Meaning::CountName,
        "par, score, streak, المعيار, الرصيد, النقلات, بفارق, パー, スコア, 手数, norma, wynik, норма, счёт, \
         标准, 標準, 得分, 步数, 步數",
    ),
    (
        Meaning::Unit,
        "move, moves, undo, undos, days, over par, under par, \
         نقلة, نقلات, تراجع, تراجعات, تراجعًا, يوم, يومًا, أيام, \
         Zug, Züge, Zügen, Rücknahme, Rücknahmen, Tag, Tage, über Par, unter Par, \
         jugada, jugadas, deshecha, deshechas, día, días, sobre par, bajo par, \
         coup, coups, annulation, annulations, jour, jours, au-dessus du par, sous le par, \
         mossa, mosse, annullata, annullate, giorno, giorni, sopra il par, sotto il par, \
         ruch, ruchy, ruchów, ruchu, ruchach, cofnięcie, cofnięcia, cofnięć, dzień, dni, \
         powyżej normy, poniżej normy, \
         jogada, jogadas, desfeita, desfeitas, acima do par, abaixo do par, \
         ход, хода, ходов, отмена, отмены, отмен, день, дня, дней, больше нормы, меньше нормы, \
         手, 回, 步, 次, 天, 年, 月, 日",
    ),
    (
        Meaning::Points,
        "point, points, نقطة, نقاط, Punkt, Punkte, Punkten, punto, puntos, punti, punkty, punktów, ponto, pontos, \
         очко, очка, очков, 点, 點, 分",
    ),
    (Meaning::Of, "of, من, von, de, sur, di, z, из"),
    // Patience can be limited too.
    (Meaning::Filler, "in, under, في, en, dans, の, w, em, в, 的, Patience, paciência"),
    (
        Meaning::Solitaire,
        "solitaire, PySol, PySolFC, سوليتير, Solitär, solitario, ソリティア, pasjans, pasjansa, пасьянс, пасьянса, \
         пасьянсе, 纸牌, 紙牌, 接龙, 接龍",
    ),
    (
        Meaning::Greeting,
        "hi, hey, hello, dear, thanks, thank you, مرحبا, يا, hallo, liebe, danke, hola, gracias, salut, bonjour, merci, \
         ciao, grazie, こんにちは, cześć, hej, oi, olá, привет, спасибо, 你好",
    ),
    (Meaning::Conjunction, "and, or"),
    (Meaning::Game(RuleSet::Classic), FORTY_THIEVES),
    (Meaning::OtherGame, OTHER_GAMES),
];

/// Folded and sorted, so that the phrases with one beginning lie together.
static INDEX: LazyLock<Vec<(String, Meaning)>> = LazyLock::new(|| {
    let entries = |(meaning, list): (Meaning, &'static str)| {
        list.split_terminator(',').map(move |phrase| (fold(phrase).collect(), meaning))
    };
    let relatives = RELATIVES
        .iter()
        .flat_map(|game| [(Meaning::Game(game.rules), game.names), (Meaning::Namesake(game.rules), game.namesakes)]);
    let mut index: Vec<(String, Meaning)> = PHRASES.into_iter().chain(relatives).flat_map(entries).collect();
    index.sort_by(|one, other| one.0.cmp(&other.0));
    index
});

/// The longest phrase that these words begin with: how many of them it takes, and what it means.
pub fn longest_phrase<'text>(words: impl IntoIterator<Item = &'text str>) -> Option<(usize, Meaning)> {
    let (mut key, mut longest) = (String::new(), None);
    for (count, word) in (1..).zip(words) {
        key.extend(fold(word));
        match INDEX.get(INDEX.partition_point(|(phrase, _)| *phrase < key)) {
            Some((phrase, meaning)) if *phrase == key => longest = Some((count, *meaning)),
            Some((phrase, _)) if phrase.starts_with(&key) => {}
            _ => break,
        }
    }
    longest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_phrase_is_empty_or_has_two_meanings() {
        for pair in INDEX.windows(2) {
            assert!(!pair[0].0.is_empty() && (pair[0].0 != pair[1].0 || pair[0].1 == pair[1].1), "{pair:?}");
        }
    }
}
