//! The names of solitaires, as phrases of the vocabulary.

use crate::RuleSet;

pub const FORTY_THIEVES: &str = "Forty Thieves, 40 Thieves, Thieves, Napoleon at St Helena, \
    الأربعون لصًا, الأربعين لصًا, Vierzig Diebe, 40 Diebe, Vierzig Räuber, 40 Räuber, Cuarenta Ladrones, 40 Ladrones, \
    Quarante Voleurs, 40 Voleurs, Quaranta Ladroni, 40 Ladroni, 40人の盗賊, 四十人の盗賊, フォーティーシーブス, \
    Czterdziestu rozbójników, 40 rozbójników, Quarenta Ladrões, 40 Ladrões, Сорок разбойников, 40 разбойников, \
    四十大盗, 四十大盜, 40大盗, 40大盜";

pub struct Relative {
    pub rules: RuleSet,
    pub names: &'static str,
    /// Names that are also a person's, an everyday word or a number in words.
    pub namesakes: &'static str,
}

pub const RELATIVES: [Relative; 4] = [
    Relative {
        rules: RuleSet::NapoleonsSquare,
        names: "Napoleon's Square, Napoleon Square, مربع نابليون, Napoleons Quadrat, Cuadrado de Napoleón, \
            Carré de Napoléon, Quadrato di Napoleone, ナポレオンズスクエア, ナポレオンスクエア, \
            Kwadrat Napoleona, Kwadratu Napoleona, Kwadracie Napoleona, Quadrado de Napoleão, \
            Квадрат Наполеона, Квадрата Наполеона, Квадрате Наполеона, 拿破仑方阵, 拿破崙方陣",
        namesakes: "",
    },
    Relative {
        rules: RuleSet::Josephine,
        names: "",
        namesakes: "Josephine, Josefine, جوزفين, جوزيفين, Josefina, Giuseppina, ジョセフィーヌ, ジョゼフィーヌ, \
            Józefina, Józefiny, Józefinie, Жозефина, Жозефины, Жозефине, 约瑟芬, 約瑟芬",
    },
    Relative {
        rules: RuleSet::FortyAndEight,
        names: "Forty and Eight, Fourty and Eight, Forty n Eight, Forty and 8, 40 and Eight, 40 and 8, 40 n 8, \
            أربعون وثمانية, أربعين وثمانية, Vierzig und Acht, Vierzig & Acht, 40 und 8, Cuarenta & Ocho, 40 y 8, \
            Quarante et Huit, Quarante & Huit, 40 et 8, Quaranta e Otto, 40 e 8, \
            フォーティーアンドエイト, フォーティアンドエイト, フォーティー&エイト, \
            Czterdzieści i osiem, 40 i 8, Сорок и восемь, 40 и 8, 四十和八, 四十与八, 四十與八, 40和8",
        namesakes: "Forty-Eight, Cuarenta y Ocho, Quarenta e Oito, 四十八",
    },
    Relative {
        rules: RuleSet::Limited,
        names: "",
        namesakes: "Limited, المحدودة, Begrenzt, Limitado, Limité, Limitato, リミテッド, Ograniczony, Ограниченный, 限制",
    },
];

/// Games named after a person or an everyday word, such as Maria or Streets, would refuse ordinary messages.
pub const OTHER_GAMES: &str = "FreeCell, Klondike, Spider, Spiderette, Yukon, Pyramid, Golf, TriPeaks, Three Peaks, \
    Canfield, Baker's Game, Baker's Dozen, Eight Off, Seahaven, Scorpion, Russian Solitaire, Microsoft Solitaire, \
    Beleaguered Castle, La Belle Lucie, Simple Simon, Aces Up, Thieves of Egypt, Mahjong, Mahjongg, \
    Sixty Thieves, Eighty Thieves, Carré Napoléon, Napoleon's Exile, Napoleon's Shoulder, Napoleon's Tomb, \
    فري سيل, الخلية الحرة, كلوندايك, سبايدر, العنكبوت, عنكبوت, يوكون, الهرم, بيراميد, جولف, الجولف, غولف, الغولف, \
    القمم الثلاث, تراي بيكس, كانفيلد, العقرب, لعبة بيكر, \
    Spinne, Pyramide, Pyramiden, Drei Gipfel, Skorpion, Bakers Spiel, \
    Carta Blanca, Araña, Tres Picos, Escorpión, juego de Baker, \
    Araignée, Cellule libre, Trois Pics, jeu de Baker, \
    Ragno, Piramide, Tre Picchi, Tre Cime, Scorpione, gioco di Baker, \
    フリーセル, クロンダイク, スパイダー, ユーコン, ピラミッド, ゴルフ, トライピークス, キャンフィールド, \
    スコーピオン, ベーカーズゲーム, \
    Pająk, Pająka, Pająku, Piramida, Piramidy, Piramidzie, Trzy Szczyty, FreeCella, FreeCellu, Golfie, \
    Aranha, Três Picos, Golfe, Escorpião, jogo de Baker, \
    Свободная ячейка, Свободной ячейке, Свободной ячейки, Свободную ячейку, Фриселл, Фрисел, \
    Косынка, Косынке, Косынки, Косынку, Клондайк, Клондайке, Паук, Пауке, Паука, Юкон, Юконе, \
    Пирамида, Пирамиде, Пирамиды, Пирамиду, Гольф, Гольфе, Три пика, Три вершины, Кэнфилд, Канфилд, Скорпион, \
    空当接龙, 空档接龙, 空當接龍, 新接龍, 克朗代克, 蜘蛛, 育空, 金字塔, 高尔夫, 高爾夫, 三峰, 坎菲尔德, 坎菲爾德, 蝎子, 蠍子";
