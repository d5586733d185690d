import Testing
import ThievesCore

/// The rules alone, with no app.
struct GameTests {
  private func move(_ from: Int32, _ to: Int32) -> GameAction { .move(.column(from), .column(to)) }

  @Test func aDealHasItsPilesAndItsLegalActions() throws {
    let game = try Game(rules: .classic, deal: "1")
    let piles = game.piles()
    #expect(game.rules() == .classic && game.deal() == "1")
    #expect(piles.columns.map(\.count) == Array(repeating: 4, count: 10))
    #expect(piles.columns[0].map(\.rank) == [.three, .ace, .king, .seven])
    #expect(piles.columns[0].map(\.suit) == [.diamonds, .spades, .diamonds, .diamonds])
    #expect(piles.stock.count == 64 && piles.stock.last == PlayingCard(suit: .spades, rank: .three))
    #expect(piles.waste.isEmpty && piles.foundations == Array(repeating: [], count: 8))
    #expect(game.legalActions() == [move(7, 3), .draw])
    let cards = try #require(fixture("pysol-deals.txt").first).dropFirst().joined(separator: " ")
    #expect(try Game(rules: .points, deal: cards).piles() == piles)
  }

  @Test func anUndoPutsTheCardBackAndIsCounted() throws {
    let game = try Game(rules: .classic, deal: "1")
    let dealt = game.piles()
    try game.play(action: .draw)
    #expect(game.piles().waste == [PlayingCard(suit: .spades, rank: .three)])
    try game.undo()
    #expect(game.piles() == dealt && game.actions() == "d u")
    #expect(game.figures() == Figures(won: false, moves: 1, undos: 1, score: nil))
  }

  @Test func aGameIsPlayedToItsWin() throws {
    let game = try Game(rules: .points, deal: "8")
    for action in try winningActions("8") { try game.play(action: readAction(text: action)) }
    #expect(game.figures() == Figures(won: true, moves: 257, undos: 0, score: 728))
    #expect(game.piles().foundations.map(\.count) == Array(repeating: 13, count: 8))
    #expect(game.legalActions().isEmpty)
    #expect(throws: GameError.Refused(reason: .alreadyWon)) { try game.undo() }
  }

  @Test func aRefusalSaysWhyAndChangesNothing() throws {
    let game = try Game(rules: .points, deal: "1")
    let (seven, nine) = (PlayingCard(suit: .diamonds, rank: .seven), PlayingCard(suit: .spades, rank: .nine))
    #expect(throws: GameError.Refused(reason: .nothingToUndo)) { try game.undo() }
    #expect(throws: GameError.Refused(reason: .columnMismatch(card: seven, onto: nine))) {
      try game.play(action: move(0, 1))
    }
    try game.play(action: .draw)
    #expect(throws: GameError.Refused(reason: .cannotPay(price: 1, score: 0))) { try game.undo() }
    #expect(game.actions() == "d")
  }

  @Test func aRunIsOneMoveWhereTheRulesAllowIt() throws {
    let (game, run) = (try Game(rules: .napoleonsSquare, deal: "2"), GameAction.run(from: 9, to: 2, count: 2))
    #expect(try readAction(text: "92:2") == run)
    for action in ["10", "29", "60"] { try game.play(action: readAction(text: action)) }
    let before = game.piles().columns
    #expect(before.count == 12 && game.legalActions().contains(run))
    #expect(throws: GameError.Refused(reason: .notARun(count: 4))) {
      try game.play(action: .run(from: 9, to: 2, count: 4))
    }
    try game.play(action: run)
    #expect(game.piles().columns[2] == before[2] + before[9].suffix(2))
    #expect(game.figures().moves == 4 && game.actions() == "10 29 60 92:2")
    #expect(throws: GameError.Refused(reason: .oneCardAtATime)) {
      try Game(rules: .limited, deal: "2").play(action: run)
    }
  }

  @Test func fortyAndEightHasEightColumnsAndOneSecondPass() throws {
    let game = try Game(rules: .fortyAndEight, deal: "1")
    let dealt = game.piles()
    #expect(throws: GameError.Refused(reason: .noSuchColumn(count: 8))) { try game.play(action: move(8, 0)) }
    for _ in 0..<72 { try game.play(action: .draw) }
    try game.play(action: .refresh)
    #expect(game.piles() == dealt)
    for _ in 0..<72 { try game.play(action: .draw) }
    #expect(throws: GameError.Refused(reason: .noPassLeft)) { try game.play(action: readAction(text: "r")) }
  }

  @Test func whatIsNotADealOrAPileIsUnreadable() throws {
    #expect(throws: GameError.Unreadable(explanation: "a deal has 104 cards, but this one has 2")) {
      try Game(rules: .classic, deal: "AS KH")
    }
    let game = try Game(rules: .classic, deal: "1")
    #expect(throws: GameError.Unreadable(explanation: "there is no column 12")) { try game.play(action: move(12, 0)) }
    #expect(throws: GameError.Unreadable(explanation: "there is no foundation -1")) {
      try game.play(action: .move(.waste, .foundation(-1)))
    }
    #expect(game.actions().isEmpty)
  }
}
