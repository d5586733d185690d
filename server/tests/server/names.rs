use crate::harness::{Engine, PASSWORD};
use crate::{start, together};

on_both_engines!(
    a_new_name_is_visible_and_stays_in_its_row,
    names_in_every_script_are_allowed,
    a_new_name_is_not_confusable_with_another,
    of_look_alikes_sent_together_one_is_taken,
);

fn a_new_name_is_visible_and_stays_in_its_row(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let visitor = server.client();
    for blank in ["\u{1d159}", "Ada\u{1d159}", "\u{fffc}", "\u{13441}"] {
        visitor.sign_up(blank, PASSWORD).assert_code(422, "name_invisible");
    }
    let heap: String = ('\u{300}'..='\u{326}').collect();
    let thai_heap = format!("ก{}", "\u{e47}".repeat(3));
    let parted_heap = format!("क{}", "\u{902}\u{93e}\u{901}\u{93e}".repeat(3));
    let piles =
        [&format!("A{heap}"), &thai_heap, &parted_heap, "x\u{301}\u{301}", "x\u{300}\u{301}\u{302}", "ế\u{303}"];
    for marks in piles.into_iter().chain(["\u{301}Ada", "Ada \u{20dd}"]) {
        visitor.sign_up(marks, PASSWORD).assert_code(422, "name_marks");
    }
}

fn names_in_every_script_are_allowed(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let names = [
        "Nguyễn Thị Việt",
        "ᾍδης",
        "Анна",
        "مُحَمَّد",
        "שָּׁלוֹם",
        "लक्ष्मी सिंह",
        "น้ำผึ้ง",
        "လျှို့",
        "བསྒྲུབས",
        "김민준",
        "山田たろう",
        "1️⃣ 🃏",
    ];
    for name in names {
        let answer = server.client().sign_up(name, PASSWORD);
        assert_eq!(answer.status, 200, "{name}: {answer:?}");
    }
}

fn a_new_name_is_not_confusable_with_another(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let visitor = server.client();
    let [ada, ..] = ["Ada", "Ali", "BOB"].map(|name| visitor.new_player(name));
    for look_alike in ["\u{410}da", "\u{430}D\u{410}", "\u{391}da", "AIi", "A1i", "B0B", "\u{412}\u{41e}\u{412}"] {
        visitor.sign_up(look_alike, PASSWORD).assert_code(409, "name_confusable");
        visitor.sign_in(look_alike, PASSWORD).assert_code(401, "wrong_credentials");
    }
    for other in ["Adá", "Ада", "Ada 2"] {
        visitor.sign_up(other, PASSWORD).accepted();
    }
    ada.send("DELETE", "/v1/accounts/me", "").accepted();
    visitor.sign_up("\u{410}da", PASSWORD).accepted();
}

fn of_look_alikes_sent_together_one_is_taken(engine: Engine) {
    let (_database, server) = start(engine, &[]);
    let look_alikes = ["pace", "\u{440}ace", "p\u{430}ce", "pa\u{441}e"];
    let mut statuses = together(look_alikes, |name| server.client().sign_up(name, PASSWORD).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
}
