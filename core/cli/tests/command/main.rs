mod catalogue;
mod coach;
mod deals;
mod docs;
mod family;
mod review;
mod solve;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

fn run(arguments: &str, input: &[u8]) -> (Option<i32>, String, String) {
    let output = cargo_bin_cmd!("forty-thieves").args(arguments.split(' ')).write_stdin(input).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn json_of(arguments: &str, input: &[u8]) -> Value {
    let (code, out, errors) = run(arguments, input);
    assert_eq!(code, Some(0), "{errors}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn deal_prints_the_cards_in_dealing_order() {
    let cards = &json_of("deal 99999999999999999999 --json", b"")["cards"];
    assert_eq!((cards.as_array().unwrap().len(), &cards[0], &cards[103]), (104, &json!("QD"), &json!("5D")));
    assert!(run("deal 1", b"").1.contains("\n3D 5H JC KH 5S 5H KC KC 8D JD\n"));
}

#[test]
fn daily_names_a_dates_deal_and_par() {
    for date in ["2027-01-15", "2027/1/15", "fortythieves://daily/2027-01-15"] {
        assert_eq!(json_of(&format!("daily {date} --json"), b""), json!({ "deal": "1001175", "par": 216 }));
    }
    assert_ne!(run("daily 2027-01-05", b"").1, run("daily 2029-01-06", b"").1);
    for date in ["2027-02-30", "01/02/2027", "01/02/03", "tomorrow"] {
        let (code, _, errors) = run(&format!("daily {date}"), b"");
        assert!(code == Some(2) && errors.contains("year-month-day"), "{errors}");
    }
}

#[test]
fn replay_prints_the_table_and_the_figures() {
    let table = json_of("replay --deal 1 --json", b"d d d u");
    assert_eq!(table["tableau"][0], json!(["3D", "AS", "KD", "7D"]));
    assert_eq!((&table["waste"], &table["stock"][0]), (&json!(["3S", "9C"]), &json!("7D")));
    assert_eq!((&table["moves"], &table["undos"], &table["won"]), (&json!(3), &json!(1), &json!(false)));
    assert_eq!(table.get("score"), None);
    assert_eq!(json_of("replay --deal 8 --rules points --json", b"1f")["score"], 1);
}

#[test]
fn every_command_takes_a_pasted_deal_and_the_rules_of_its_link() {
    let shared = "As\u{a0}promised,\u{a0}as\u{a0}ever:\u{a0}(fortythieves://deal/8?rules=points).";
    for pasted in [shared, "Deal\u{a0}8", "ms8"] {
        assert_eq!(json_of(&format!("deal {pasted} --json"), b""), json_of("deal 8 --json", b""));
    }
    for command in ["replay", "solve", "coach"] {
        let answer = |start: &str| json_of(&format!("{command} --json --deal {start}"), b"");
        assert_eq!(answer(shared), answer("8 --rules points"));
        assert_eq!(answer(&format!("{shared} --rules classic")), answer("8"));
    }
}

#[test]
fn replay_reads_what_windows_writes() {
    let utf16: Vec<u8> = "\u{feff}D\r\nd\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(json_of("replay --deal 1 --json", &utf16)["moves"], 2);
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let cases: [(&str, &[u8], i32, &str); 25] = [
        ("replay --deal 1", b"d 01", 1, "action 2 (01) is refused: 7D cannot go on 9S"),
        ("replay --deal 1", b"\xff\x00", 1, "not UTF-8"),
        ("replay --deal 1", &vec![b' '; (2 << 20) + 1], 1, "longer than the limit"),
        ("replay --deal 1 no-such-file", b"", 1, "cannot read \"no-such-file\""),
        ("replay --deal AS,KH", b"", 1, "this one has 2"),
        ("replay --deal 1 --rules vegas", b"", 1, "\"vegas\" is not a rule set"),
        ("deal -3", b"", 1, "'-' is not one"),
        ("deal hello", b"", 1, "names no deal"),
        ("coach --deal #14,fortythieves://deal/15,fortythieves://deal/16", b"", 1, "two different deals, 15 and 16"),
        ("deal FreeCell#11982", b"", 1, "another solitaire's"),
        ("deals --level expert", b"", 2, "give easy, medium or hard"),
        ("deals", b"", 2, "--level"),
        ("catalogue . --daily --level easy", b"", 2, "cannot be used with"),
        ("deal 0", b"", 1, "start at 1"),
        ("solve --deal 1 --after d,01", b"", 1, "--after: action 2 (01) is refused"),
        ("solve --deal 1 --seconds -1", b"", 2, "give a number of seconds"),
        ("solve --deal 1 --seconds nan", b"", 2, "give a number of seconds"),
        ("replay --deal 1", br#"{"result":"unknown"}"#, 1, "has no actions"),
        ("replay --deal 1", b"Impossible: nothing wins from here.", 1, "has no actions"),
        ("coach --deal 1 --after d,01", b"", 1, "--after: action 2 (01) is refused"),
        ("train no-such-folder", b"", 1, "is not a folder"),
        ("train . --games 0", b"", 2, "--games"),
        ("catalogue no-such-folder", b"", 1, "is not a folder"),
        ("catalogue . --deals 0", b"", 2, "--deals"),
        ("replay", b"", 2, "--deal"),
    ];
    for (arguments, input, status, cause) in cases {
        let (code, out, errors) = run(arguments, input);
        assert_eq!((code, out.as_str(), errors.lines().count()), (Some(status), "", 1), "{arguments}: {errors}");
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}
