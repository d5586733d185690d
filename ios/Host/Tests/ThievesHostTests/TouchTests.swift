import Testing
import ThievesCore

/// In deal 8, columns 1 and 6 end in Aces, and the last card of column 3 fits on column 5.
@MainActor
struct TouchTests {
  let phone = Phone(deal: "8")

  @Test(arguments: [("13", "0f"), ("8", "90")])
  func anEdgeColumnIsDraggedFromItsOuterEdge(deal: String, action: String) throws {
    let (phone, before) = (Phone(deal: deal), try winningActions(deal).prefix { $0 != action })
    try phone.play(before)
    let (column, target) = (String(action.prefix(1)), action.hasSuffix("f") ? "f3" : String(action.suffix(1)))
    let reach = try (phone.pile(column).frame.width / 2 - 1) * (column == "0" ? -1 : 1)
    try phone.drag(phone.spot(column).shifted(reach, 0), to: phone.spot(target).shifted(reach, 0))
    #expect(try phone.game.moves == before.count + 1)
  }

  @Test(arguments: [("Restart Deal", "Leave and Restart"), ("New Deal", "Leave")])
  func leavingACommittedGameAsksFirst(control: String, yes: String) throws {
    try phone.play(["d"])
    let game = try phone.game
    try phone.press(control)
    #expect(phone.choices.map(\.label) == ["Cancel", "Review", yes])
    try phone.press("Cancel")
    #expect(try phone.game == game)
    try phone.press(control, yes)
    #expect(try phone.game.moves == 0)
  }

  @Test(arguments: [6, 15] as [Float])
  func aTapThatSlidesIsATap(distance: Float) throws {
    try phone.drag(phone.spot("3"), to: phone.spot("3").shifted(0, distance))
    #expect(try phone.pile("3").label.hasSuffix("Picked up"))
  }

  @Test func aDraggedCardKeepsItsOffsetFromTheFinger() throws {
    let card = try #require(phone.frame.sprites.filter { try abs($0.x - phone.spot("3").x) < 1 }.max { $0.y < $1.y })
    let grip = Point2(x: card.x + 12, y: card.y + 15)
    phone.down(grip)
    phone.move(grip.shifted(70, 120))
    phone.pass(1000)
    let carried = try #require(phone.frame.sprites.last { $0.picture == card.picture })
    #expect(abs(carried.x - (card.x + 70)) < 0.5)
    // A lifted card rises a little.
    #expect(abs(carried.y - (card.y + 120)) < 4)
  }

  @Test func aNearMissLandsOnTheLegalPile() throws {
    let card = try phone.game.tableau[3].last
    try phone.drag(phone.spot("3"), to: phone.spot("5").shifted(0.6 * phone.pile("5").frame.width, 0))
    #expect(try phone.game.tableau[5].last == card)
  }

  @Test func eachQuickTapDrawsACardAtOnce() throws {
    for count in 1...10 {
      try phone.down(phone.spot("s"))
      try phone.up(phone.spot("s"))
      #expect(try phone.game.waste.count == count)
      phone.pass(50)
    }
  }

  @Test func seventyQuickTapsBuyNoRefresh() throws {
    let phone = Phone(deal: "8", rules: "points")
    try phone.play(winningActions("8").prefix(170))
    try phone.tap(phone.spot("s"), times: 70)
    #expect(try phone.game.stock.isEmpty && phone.screen.dialog == nil)
    phone.pass(pauseMs)
    try phone.tap(phone.spot("s"))
    #expect(phone.choices.map(\.label) == ["Cancel", "Refresh"])
  }

  @Test func aThirdTapLeavesTheCardUnderneath() throws {
    let actions = try winningActions("8")
    let twoInARow = try #require(actions.indices.first { actions[$0...].starts(with: ["9f", "9f"]) })
    try phone.play(actions[..<twoInARow])
    let home = try phone.game.cardsHome
    try phone.tap(phone.spot("9"), times: 3)
    #expect(try phone.game.cardsHome == home + 1)
  }

  @Test func twoSlowTapsAreADoubleTapOnlyWhenThePlayerAsks() throws {
    func tapTwiceSlowly() throws {
      for _ in 0..<2 {
        try phone.tap(phone.spot("1"))
        phone.pass(600)
      }
    }
    try tapTwiceSlowly()
    #expect(try phone.game.cardsHome == 0)
    try phone.press("Menu", "Settings", "More Settings", "Slower double-tap", "Done")
    try tapTwiceSlowly()
    #expect(try phone.game.cardsHome == 1)
  }

  @Test func aCancelledDragPutsTheCardBack() throws {
    let resting = phone.frame
    try phone.down(phone.spot("3"))
    try phone.move(phone.spot("5"))
    #expect(phone.frame != resting)
    phone.cancelTouches()
    try phone.up(phone.spot("5"))
    phone.pass(2000)
    #expect(phone.frame == resting)
  }

  @Test func holdingACardMarksItsRelativesUntilTheNextTouch() throws {
    let (resting, game) = (phone.frame, try phone.game)
    let (magnified, badge): (Int32, Int32) = (2, 22)
    func count(_ kind: Int32) -> Int { phone.frame.sprites.filter { $0.picture / 1000 == kind }.count }
    let (ranks, held) = (Array("A23456789TJQK"), Array(try #require(game.tableau[3].last)))
    let rank = try #require(ranks.firstIndex(of: held[0]))
    let kin = ranks.indices.filter { abs($0 - rank) <= 1 }.map { String([ranks[$0], held[1]]) }
    let relatives = game.cards.filter { kin.contains($0) }.count - 1
    try #require(relatives > 0)

    try phone.down(phone.spot("3"))
    phone.pass(400)
    #expect(count(magnified) == 0 && count(badge) == 0)
    phone.pass(200)
    try phone.up(phone.spot("3"))
    phone.pass(5000)
    #expect(count(magnified) == 1 && count(badge) == relatives)
    let bareCloth = try Point2(x: phone.spot("3").x, y: 10)
    phone.tap(bareCloth)
    phone.pass(2000)
    #expect(try phone.frame == resting && phone.game == game)
  }

  @Test func anyStreamOfTouchesLeavesEveryCardAndATruePicture() throws {
    let cards = try phone.game.cards
    var random = SeededRandom()
    for _ in 0..<2000 {
      let pile = try #require(phone.screen.piles.randomElement(using: &random))
      let spot = try phone.spot(pile.id).shifted(.random(in: -15...15, using: &random), 0)
      let finger = Int.random(in: 0...1, using: &random)
      switch Int.random(in: 0..<100, using: &random) {
      case ..<25: phone.down(spot, finger: finger)
      case ..<45: phone.move(spot, finger: finger)
      case ..<70: phone.up(spot, finger: finger)
      case ..<94: phone.tap(spot, times: finger + 1)
      case ..<98: phone.cancelTouches()
      default: phone.host.configure(.phone(turned: finger == 1))
      }
      phone.pass(.random(in: 0...200, using: &random))
      // Holding the stock opens a page.
      if try phone.screen.page != nil { phone.host.send(.back) }
    }
    phone.cancelTouches()
    phone.host.send(.back)
    phone.host.configure(.phone())
    phone.pass(3000)
    #expect(try phone.game.moves > 20)
    #expect(try cards.count == 104 && phone.game.cards == cards)
    #expect(phone.frame == phone.killedAndOpened().frame)
  }
}

/// SplitMix64.
private struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64 = 40

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
    return mixed ^ (mixed >> 31)
  }
}
