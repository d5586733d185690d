use forty_thieves_rules::RuleSet::{self, Classic, FortyAndEight, Josephine, Limited, NapoleonsSquare, Points};
use forty_thieves_rules::pasted::{self, PasteError};

const RELATIVES: [RuleSet; 4] = [NapoleonsSquare, Josephine, FortyAndEight, Limited];

/// Their names in each language of the app, and a sentence to put one in.
const LANGUAGES: [(&str, &str); 12] = [
    ("Napoleon’s Square,Josephine,Forty and Eight,Limited", "Try deal 14 of @, it is fun"),
    ("مربع نابليون,جوزفين,أربعون وثمانية,المحدودة", "جرب التوزيعة 14 من «@»"),
    ("Napoleons Quadrat,Josephine,Vierzig und Acht,Begrenzt", "Probier Spiel 14 in „@“"),
    ("Cuadrado de Napoleón,Josefina,Cuarenta y Ocho,Limitado", "Prueba el reparto 14 de @"),
    ("Carré de Napoléon,Joséphine,Quarante et Huit,Limité", "Essayez la donne 14 de « @ »"),
    ("Quadrato di Napoleone,Giuseppina,Quaranta e Otto,Limitato", "Prova la smazzata 14 di @"),
    ("ナポレオンズスクエア,ジョセフィーヌ,フォーティーアンドエイト,リミテッド", "今日は「@」のディール14に挑戦"),
    ("Kwadrat Napoleona,Józefina,Czterdzieści i osiem,Ograniczony", "Zagraj w rozdanie 14 pasjansa „@”"),
    ("Quadrado de Napoleão,Josefina,Quarenta e Oito,Limitado", "Tente o jogo 14 de @"),
    ("Квадрат Наполеона,Жозефина,Сорок и восемь,Ограниченный", "Попробуйте расклад 14 в пасьянсе «@»"),
    ("拿破仑方阵,约瑟芬,四十和八,限制", "来试试《@》牌局 14"),
    ("拿破崙方陣,約瑟芬,四十和八,限制", "來試試@第14局"),
];

const FRAMES: [&str; 19] = [
    "@ #14",
    "@#14",
    "@ 14",
    "@ deal 14",
    "@, deal 14",
    "@: Game No. 14",
    "@ · Deal 14 · Par 160",
    "@, deal 14: won in 214 moves",
    "Deal 14 of @",
    "Deal 14, @",
    "I won @ #14 today",
    "I won deal 14 in @.",
    "Hi Josephine, try @ deal 14",
    "Have you tried deal 14 (@)?",
    "@ Solitaire is fun. Try deal 14",
    "PySolFC - @\r\nGame number\r\n# 00014",
    "PySolFC - @ ms14",
    "FreeCell #11982 is lost, so try @ #14",
    "Try deal 14 of @: fortythieves://deal/14",
];

fn read(text: &str) -> Result<(u128, Option<RuleSet>), PasteError> {
    pasted::deal(text).map(|deal| (deal.number.get(), deal.rules))
}

#[test]
fn a_relative_is_read_in_every_language_and_any_case() {
    for (names, sentence) in LANGUAGES {
        for (name, rules) in names.split(',').zip(RELATIVES) {
            for text in FRAMES.into_iter().chain([sentence]).map(|frame| frame.replace('@', name)) {
                for text in [text.to_uppercase(), text.to_lowercase(), format!("\u{feff}{text}\r\n"), text] {
                    assert_eq!(read(&text), Ok((14, Some(rules))), "{text}");
                }
            }
        }
    }
}

#[test]
fn every_relative_is_read_by_its_name_in_links() {
    for rules in RuleSet::ALL.into_iter().filter(|rules| !rules.is_forty_thieves()) {
        for text in [format!("{rules} 14"), format!("(fortythieves://deal/14?rules={rules}).")] {
            assert_eq!(read(&text), Ok((14, Some(rules))), "{text}");
        }
    }
}

#[test]
fn a_name_is_read_as_people_type_it() {
    let spellings = [
        (NapoleonsSquare, "Napoleons Square,Napoleon's Square,Napoleon`s square,NapoleonsSquare,Carre de Napoleon"),
        (Josephine, "Jose\u{301}phine,Jozefina,Ｊｏｓｅｐｈｉｎｅ"),
        (FortyAndEight, "40 & 8,40&8,40 and 8,40and8,４０＆８,Forty & Eight,Forty&Eight,Forty 'n' Eight,Forty-Eight"),
        (FortyAndEight, "forty_and_eight,Forty\u{a0}and  Eight,フォーティー・アンド・エイト,40 和 8"),
    ];
    for (rules, name) in
        spellings.into_iter().flat_map(|(rules, names)| names.split(',').map(move |name| (rules, name)))
    {
        for text in FRAMES.map(|frame| frame.replace('@', name)) {
            assert_eq!(read(&text), Ok((14, Some(rules))), "{text}");
        }
    }
    for text in ["40 & 8 31999", "40&8 31,999", "40 and 8 #31 999", "Deal 31999 40 & 8"] {
        assert_eq!(read(text), Ok((31_999, Some(FortyAndEight))), "{text}");
    }
    for text in ["Deal 14 of Limited is hard", "Try deal 14 under Limited rules"] {
        assert_eq!(read(text), Ok((14, Some(Limited))), "{text}");
    }
    assert_eq!((read("408"), read("Deal 48")), (Ok((408, None)), Ok((48, None))));
}

#[test]
fn a_person_or_an_everyday_word_is_no_game() {
    let texts = [
        "Hi Josephine, try deal 14",
        "Hi Josephine, deal 14",
        "hi josephine deal 14 is hard",
        "Josephine, try deal 14",
        "Josephine, deal 14 is hard",
        "Josephine: deal 14 is hard",
        "Josephine won deal 14",
        "Josephine's deal 14",
        "Try deal 14, Josephine",
        "Try deal 14 - Josephine",
        "Try deal 14\nJosephine",
        "Deal 14 from Josephine",
        "Deal 14 in Josephine’s list",
        "Josephine: fortythieves://deal/14",
        "I have limited time, deal 14",
        "I have limited patience, deal 14",
        "My time is limited. Deal 14",
        "Limited time: deal 14",
        "Deal 14, limited time",
        "Won deal 14 in limited time",
        "WON DEAL 14 IN LIMITED TIME",
        "Won deal 14 (limited undos though)",
        "Unlimited deal 14",
        "Won deal 14 in forty-eight minutes",
        "Deal 14 in forty-eight moves",
        "Hola Josefina, prueba el reparto 14",
        "Gané el reparto 14 en cuarenta y ocho minutos",
        "Meine Zeit ist begrenzt, Spiel 14",
        "Привет, Жозефина, расклад 14",
        "ジョセフィーヌさん、ディール14",
        "时间有限制，试试牌局14",
    ];
    for text in texts {
        assert_eq!(read(text), Ok((14, None)), "{text}");
    }
    for text in ["Call Josephine 555", "Limited to 14", "Josephine", "40 & 8", "PySolFC - Forty and Eight"] {
        assert_eq!(read(text), Err(PasteError::NoDeal), "{text}");
    }
    for text in ["Hi Josephine, try FreeCell deal 14", "PySolFC - Carre Napoleon #14", "Sixty Thieves #14"] {
        assert_eq!(read(text), Err(PasteError::OtherGame), "{text}");
    }
}

#[test]
fn two_games_for_one_number_are_refused() {
    let cases = [
        ("Josephine #14, Limited #14", Josephine, Limited),
        ("Josephine or Limited, deal 14", Josephine, Limited),
        ("Try Napoleon's Square deal 14, or 40 & 8", NapoleonsSquare, FortyAndEight),
        ("Forty Thieves deal 14 of Limited", Classic, Limited),
        ("fortythieves://deal/14?rules=limited fortythieves://deal/14?rules=points", Limited, Points),
    ];
    for (text, one, other) in cases {
        assert_eq!(read(text), Err(PasteError::TwoGames(one, other)), "{text}");
    }
    let message = PasteError::TwoGames(Classic, Limited).to_string();
    assert_eq!(message, "the text names two different games, Forty Thieves and limited: give only one");
}

#[test]
fn the_table_keeps_its_rules_unless_the_text_means_others() {
    let on_table = [Classic, Points, Josephine];
    let cases = [
        ("14", on_table),
        ("Hi Josephine, try deal 14", on_table),
        ("Forty Thieves #14", [Classic, Points, Classic]),
        ("fortythieves://deal/14", [Classic, Points, Classic]),
        ("fortythieves://deal/14?rules=points fortythieves://deal/14?rules=classic", [Classic, Points, Classic]),
        ("fortythieves://deal/14?rules=classic", [Classic; 3]),
        ("Limited #14", [Limited; 3]),
        ("Forty Thieves, or 40 & 8? fortythieves://deal/14?rules=limited", [Limited; 3]),
    ];
    for (text, opened) in cases {
        assert_eq!(on_table.map(|rules| pasted::deal(text).unwrap().rules_for(rules)), opened, "{text}");
    }
}
