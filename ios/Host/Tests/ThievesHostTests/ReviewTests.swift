import Testing

@MainActor
struct ReviewTests {
  @Test(arguments: [PlayStyle.doubleTaps, .screenReader])
  func aGameIsLostReviewedTriedAgainAndWonAcrossAKill(style: PlayStyle) throws {
    var phone = Phone(deal: "8")
    let win = try winningActions("8")
    let draws = win.indices.filter { win[$0] == "d" }
    try phone.play(win.prefix(draws[34]) + Array(repeating: "d", count: 30), by: style)
    let lost = try phone.game
    try phone.press("New Deal", "Review")
    #expect(phone.spoken.last?.contains("There was a better way") == true)
    try phone.press("Show")
    #expect(phone.spoken.last?.contains("Your chance fell from") == true)
    let rest = try win.dropFirst(phone.game.moves)
    try phone.press("Try Again")
    try phone.play(rest.prefix(20), by: style)
    phone = phone.killedAndOpened()
    try phone.play(rest.dropFirst(20), by: style)
    phone.pass(2000)
    #expect(try phone.screen.panel?.title == "You won this time!")
    try phone.press("Back to Review", "Close")
    #expect(try phone.game == lost)
  }

  @Test func aScreenReaderAdjustsTheScrubberWithinTheGame() throws {
    let phone = Phone(deal: "8")
    try phone.press("Menu", "Review", "Details", "Watch the Solution", "Pause")
    let step = try #require(phone.screen.scrubber).step
    phone.host.adjustScrubber(by: -1)
    phone.host.adjustScrubber(by: 1)
    #expect(try phone.game.moves == Int(step) && phone.screen.scrubber?.value.hasPrefix("Move \(step) of") == true)
    for _ in 0..<25 { phone.host.adjustScrubber(by: 1) }
    #expect(try phone.game.won)
  }
}
