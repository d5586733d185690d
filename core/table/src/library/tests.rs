use forty_thieves_rules::Action;

use super::*;

fn opened(loader: Loader) -> Library {
    Library::open(loader, 1, Clock::default()).library
}

fn draw(library: &mut Library) {
    library.lend(|context| context.session.playthrough_mut().unwrap().play(&[Action::Draw], |_| ())).unwrap();
}

fn handle(library: &mut Library, request: Request) -> Vec<Outcome> {
    library.handle(request, Clock::default())
}

/// The files of the next batch, each with whether it is appended to.
fn batch(library: &mut Library, answer: Result<(), String>) -> Vec<(String, bool)> {
    let writes = library.next_batch().unwrap_or_default();
    handle(library, Request::Saved { error: answer.err() });
    writes.into_iter().map(|write| (write.file.name, write.append)).collect()
}

#[test]
fn a_committed_game_is_left_only_by_consent_and_is_recorded_before_its_file_lets_go() {
    let mut library = opened(Loader::default());
    handle(&mut library, Request::Command(LibraryCommand::Change(Setting::DealKind(DealKind::Any))));
    draw(&mut library);
    batch(&mut library, Ok(()));
    assert!(matches!(
        handle(&mut library, Request::Command(LibraryCommand::Deal(DealRequest::New)))[..],
        [Outcome::Ask(_)]
    ));
    assert_eq!(batch(&mut library, Ok(())), []);
    handle(&mut library, Request::Confirmed(Confirmation::Leave(DealRequest::New)));
    assert_eq!(batch(&mut library, Ok(())), [("history.jsonl".into(), true), ("classic.json".into(), false)]);
}

#[test]
fn a_failed_append_waits_for_a_change_and_is_then_written_whole() {
    let mut library = opened(Loader::default());
    draw(&mut library);
    handle(&mut library, Request::Confirmed(Confirmation::Leave(DealRequest::New)));
    batch(&mut library, Err("full".into()));
    assert!(library.next_batch().is_none());
    draw(&mut library);
    assert_eq!(batch(&mut library, Ok(()))[0], ("history.jsonl".into(), false));
}

#[test]
fn a_history_reads_the_same_in_pieces_of_any_size() {
    let history = include_bytes!("../../tests/frozen/v1/history.jsonl");
    let read = |size: usize| {
        let mut loader = Loader::default();
        history.chunks(size).for_each(|piece| loader.add("history.jsonl", piece));
        opened(loader).history().records().to_vec()
    };
    assert_eq!(read(history.len()).len(), 3);
    assert!((1..300).all(|size| read(size) == read(history.len())));
}

#[test]
fn a_missing_daily_game_is_not_made_up() {
    let mut loader = Loader::default();
    loader.add("settings.json", br#"{"version":1,"rules":"points","on_daily":true}"#);
    assert_eq!(opened(loader).active().slot(), Slot::Rules(forty_thieves_rules::RuleSet::Points));
}
