import Testing
import ThievesCore
import ThievesHost

/// Forty Thieves' relatives.
@MainActor
struct FamilyTests {
  @Test(arguments: [
    ("napoleons-square", PlayStyle.taps), ("josephine", .drags), ("forty-and-eight", .taps), ("limited", .doubleTaps),
  ])
  func eachIsWonByTouchAcrossAKillAndByScreenReader(rules: String, touch: PlayStyle) throws {
    let win = try #require(Win.ofRelatives().first { $0.rules == rules })
    for style in [touch, .screenReader] {
      var phone = Phone(deal: win.deal, rules: rules)
      try phone.play(win.actions.prefix(100), by: style)
      phone = phone.killedAndOpened()
      try phone.play(win.actions.dropFirst(100), by: style)
      #expect(try phone.game.won && phone.game.moves == win.actions.count)
    }
  }

  @Test func thePilesElementsFollowTheGameAndTheFirstAreKept() throws {
    let phone = Phone()
    var (elements, made): ([Int], Int) = ([], 0)
    for (rules, count) in [("limited", 22), ("forty-and-eight", 18), ("classic", 20)] {
      phone.open(deal: "14", rules: rules)
      elements.resize(to: try phone.screen.piles.count) {
        made += 1
        return made
      }
      #expect(elements.count == count)
    }
    #expect(elements == Array(1...18) + [23, 24])
  }

  @Test(arguments: [("a", 0x04, "a"), ("и", 0x05, "b")])
  func theKeysAAndBPickTheLastTwoColumns(typed: String, usage: Int, column: String) throws {
    let phone = Phone(deal: "13", rules: "limited")
    let key = KeyPress.characters(typed, usage: usage, shift: false, shortcut: false)
    phone.host.send(try #require(key.event(on: phone.screen)))
    #expect(try phone.pile(column).label.hasSuffix("Picked up"))
  }
}
