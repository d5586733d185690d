import XCTest

/// Plays a recorded game in the real app, from its first launch to the win.
final class WinningTest: XCTestCase {
  @MainActor func testAGameIsWonByTaps() throws {
    continueAfterFailure = false
    let (deal, actions) = try recordedGame()
    let app = XCUIApplication()
    app.launchEnvironment["FORTY_THIEVES_PLAYER"] = "test-\(UUID())"
    app.launch()

    for label in ["Tap, then tap", "No Thanks", "Menu", "New Game"] { press(app.buttons[label]) }
    // A row may be listed as a cell or as a button.
    press(app.descendants(matching: .any)["Deal by Number"].firstMatch)
    press(app.alerts.textFields.firstMatch)
    app.typeText(deal)
    press(app.alerts.buttons["Play"])
    XCTAssertTrue(app.staticTexts["Classic, Deal \(deal)"].waitForExistence(timeout: 10))
    attachScreenshot(of: app, named: "Deal")

    app.buttons["Undo"].press(forDuration: 1)
    XCTAssertTrue(app.staticTexts["Earlier Positions"].waitForExistence(timeout: 10))
    press(app.buttons["Done"])

    for action in actions {
      let (from, to) = (String(action.prefix(1)), String(action.dropFirst()))
      // A card for any foundation may be aimed at the last one.
      for pile in from == "d" ? ["s"] : [from, to == "f" ? "f7" : to] { tapTopCard(of: app.buttons[pile]) }
    }
    XCTAssertTrue(app.staticTexts["You won!"].waitForExistence(timeout: 10))
    XCTAssertTrue(app.staticTexts["Moves: \(actions.count)"].firstMatch.waitForExistence(timeout: 10))
    attachScreenshot(of: app, named: "Win")
  }

  private func recordedGame() throws -> (deal: String, actions: [String]) {
    let file = try XCTUnwrap(Bundle(for: Self.self).url(forResource: "winning-games", withExtension: "txt"))
    let lines = try String(contentsOf: file, encoding: .utf8).split(separator: "\n")
    let words = try XCTUnwrap(lines.first { !$0.hasPrefix("#") }).split(separator: " ").map(String.init)
    return (words[0], Array(words.dropFirst()))
  }

  @MainActor private func attachScreenshot(of app: XCUIApplication, named name: String) {
    // XCTest waits for UIKit's animations, and knows nothing of the core's.
    Thread.sleep(forTimeInterval: 3)
    let attachment = XCTAttachment(screenshot: app.screenshot())
    attachment.name = name
    attachment.lifetime = .keepAlways
    add(attachment)
  }

  @MainActor private func press(_ element: XCUIElement) {
    XCTAssertTrue(element.waitForExistence(timeout: 10))
    element.tap()
  }

  @MainActor private func tapTopCard(of pile: XCUIElement) {
    let size = pile.frame.size
    let foot = pile.coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 1))
    foot.withOffset(CGVector(dx: 0, dy: -min(size.width, size.height) / 2)).tap()
  }
}
