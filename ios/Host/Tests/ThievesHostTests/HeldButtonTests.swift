import Testing
import ThievesCore

/// What a long press on a button, or on the stock, leads to.
@MainActor
struct HeldButtonTests {
  let phone = Phone(deal: "8")

  @Test func undoHasAHoldThatOpensTheLineAndUndoesNothing() throws {
    try phone.play(["d", "d", "d"])
    let hold = try #require(phone.screen.controls.first { $0.button.label == "Undo" }?.hold)
    phone.host.choose(hold.command)
    #expect(try hold.label == "Earlier Positions" && phone.screen.page?.title == hold.label && phone.game.undos == 0)
    try phone.press("The beginning")
    #expect(try phone.screen.page == nil && phone.game.undos == 3)
  }

  @Test func theStockShowsItsCardsToAHoldAndToAScreenReaderAndDrawsNone() throws {
    phone.hold(try phone.spot("s"))
    let page = try #require(phone.screen.page)
    try phone.press("Done")
    phone.host.choose(try #require(phone.pile("s").actions.first).command)
    #expect(try page.title == "Cards Still to Come" && phone.screen.page == page && phone.game.moves == 0)
  }
}
