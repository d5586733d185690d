import Foundation
import Testing
import ThievesCore

@testable import ThievesHost

/// Writes what the recorded touches and games do, for comparison with what they do through Kotlin.
@MainActor
struct ParityTests {
  @Test func theRecordedTouchesAndGamesAreTranscribed() throws {
    let (classic, family) = (try replay("touches.txt"), try replay("family-touches.txt"))
    let lines = try classic.lines + family.lines + Win.ofRelatives().flatMap(describe)
    let file = DiskFile(checkout.appendingPathComponent("target/parity/swift.txt"))
    try file.replace(with: Content(Data(lines.joined(separator: "\n").utf8)))

    #expect(try classic.phone.game.won)
    #expect(try family.phone.storage.text("napoleons-square.json").contains(" 92:2 "))
    #expect(try family.phone.storage.text("forty-and-eight.json").contains(" r "))
  }

  /// Each frame, then the game on the table, and last the saved files.
  private func replay(_ touches: String) throws -> (lines: [String], phone: Phone) {
    let phone = Phone(
      environment: Environment(
        width: 360, height: 800, insetLeft: 0, insetTop: 0, insetRight: 0, insetBottom: 0, fontScale: 1,
        prefersDark: false, reduceMotion: false, longPressMs: 500))
    phone.host.send(.openedLink(url: "fortythieves://deal/8"))

    var frames: [String] = []
    for words in try fixture(touches) {
      phone.time.uptimeMs = try #require(Double(words[0]))
      phone.recogniser.limits = TouchLimits(slop: 8, doubleTapSlop: 100, doubleTapMs: 300)
      try feed(words, to: phone)
      phone.time.finishJobs()
      let frame = phone.host.core.quickFrame(uptimeMs: phone.time.uptimeMs + 40)
      try #require(frame == phone.host.core.frame(uptimeMs: phone.time.uptimeMs + 40))
      frames.append(frame.sprites.map(exactly).joined(separator: " "))
    }
    let saved = try phone.storage.names.map { try "\($0)\n\(phone.storage.text($0))" }.joined()
    return (frames + [phone.host.core.describe(), saved], phone)
  }

  /// After each action, the size of each pile, and the runs that can move.
  private func describe(_ win: Win) throws -> [String] {
    let rules: [String: RuleSet] = [
      "napoleons-square": .napoleonsSquare, "josephine": .josephine, "forty-and-eight": .fortyAndEight,
      "limited": .limited,
    ]
    let game = try Game(rules: #require(rules[win.rules]), deal: win.deal)
    let lines = try win.actions.map { action in
      try game.play(action: readAction(text: action))
      let piles = game.piles()
      let sizes = (piles.columns + piles.foundations + [piles.waste, piles.stock]).map { String($0.count) }
      let runs: [String] = game.legalActions().compactMap {
        if case .run(let from, let to, let count) = $0 { "\(from),\(to),\(count)" } else { nil }
      }
      return (sizes + runs).joined(separator: " ")
    }
    #expect(game.figures().won)
    return lines + [game.actions()]
  }

  private func feed(_ words: [String], to phone: Phone) throws {
    if words[1] == "cancel" { return phone.cancelTouches() }
    if words[1] == "open" { return phone.host.send(.openedLink(url: words[2])) }
    let touch = try #require(["down": phone.down, "move": phone.move, "up": phone.up][words[1]])
    try touch(Point2(x: #require(Float(words[3])), y: #require(Float(words[4]))), #require(Int(words[2])))
  }

  private func exactly(_ sprite: Sprite) -> String {
    let floats = [sprite.x, sprite.y, sprite.scaleX, sprite.scaleY, sprite.degrees, sprite.alpha]
    return ([sprite.picture] + floats.map { Int32(bitPattern: $0.bitPattern) }).map(String.init).joined(separator: ",")
  }
}
