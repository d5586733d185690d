import Foundation
import Testing
import ThievesCore

let checkout = (0..<6).reduce(URL(fileURLWithPath: #filePath)) { path, _ in path.deletingLastPathComponent() }

/// The lines of a shared fixture, as words.
func fixture(_ name: String) throws -> [[String]] {
  let text = try String(contentsOf: checkout.appendingPathComponent("core/fixtures/\(name)"), encoding: .utf8)
  return text.split(separator: "\n").filter { !$0.hasPrefix("#") }.map { $0.split(separator: " ").map(String.init) }
}

func winningActions(_ deal: String) throws -> [String] {
  Array(try #require(fixture("winning-games.txt").first { $0.first == deal }).dropFirst())
}

/// A won game of one of Forty Thieves' relatives.
struct Win {
  let rules: String
  let deal: String
  let actions: [String]

  static func ofRelatives() throws -> [Win] {
    try fixture("winning-relatives.txt").map { Win(rules: $0[0], deal: $0[1], actions: Array($0.dropFirst(2))) }
  }
}

/// Nil for a pile that is not a column.
func columnIndex(_ id: String) -> Int? { Int(id, radix: 12) }

enum PlayStyle {
  case taps, doubleTaps, drags, screenReader
}

extension PageRow {
  fileprivate var choices: [(label: String, command: String)] {
    switch self {
    case .entry(let item): item.command.map { [(item.title, $0)] } ?? []
    case .tabs(let buttons, _), .buttons(let buttons): buttons.map { ($0.label, $0.command) }
    case .banner(let banner): banner.buttons.map { ($0.label, $0.command) }
    case .swatches(let swatches): swatches.map { ($0.button.label, $0.button.command) }
    case .tiles(_, let tiles): tiles.map { ($0.button.label, $0.button.command) }
    case .grid(_, let cells): cells.compactMap { cell in cell.command.map { (cell.spoken ?? "", $0) } }
    case .paragraph, .illustration: []
    }
  }
}

extension Phone {
  func pile(_ id: String) throws -> PileNode { try #require(screen.piles.first { $0.id == id }) }

  /// On the pile's top card.
  func spot(_ id: String) throws -> Point2 {
    let frame = try pile(id).frame
    return Point2(x: frame.x + frame.width / 2, y: frame.y + frame.height - min(frame.width, frame.height) / 2)
  }

  private var rows: [PageRow] { (shown?.page?.sections ?? []).flatMap(\.rows) }
  var items: [Item] { rows.compactMap { if case .entry(let item) = $0 { item } else { nil } } }
  var paragraphs: [String] { rows.compactMap { if case .paragraph(let text) = $0 { text } else { nil } } }

  var cells: [Cell] {
    rows.flatMap { row -> [Cell] in
      switch row {
      case .grid(_, let cells): cells
      case .banner(let banner): banner.figures
      default: []
      }
    }
  }

  /// Whatever can be pressed on the topmost layer.
  var choices: [(label: String, command: String)] {
    guard let shown else { return [] }
    if let dialog = shown.dialog { return dialog.buttons.map { ($0.label, $0.command) } }
    guard let page = shown.page else {
      return ((shown.panel?.buttons ?? []) + shown.controls.map(\.button)).map { ($0.label, $0.command) }
    }
    return rows.flatMap(\.choices) + [page.back, page.close].map { ($0.label, $0.command) }
  }

  func press(_ labels: String..., typing texts: [String] = []) throws {
    for label in labels {
      let choice = try #require(choices.first { $0.label.hasPrefix(label) }, "\(label) in \(choices.map(\.label))")
      host.choose(choice.command, texts: texts)
      pass(pauseMs)
    }
  }

  /// Plays actions in the notation, as a player would. A card for any foundation is aimed at the last one.
  func play(_ actions: some Sequence<String>, by style: PlayStyle = .doubleTaps) throws {
    for action in actions {
      switch (action, style) {
      case ("d", .screenReader): host.choose(try pile("s").command)
      case ("d", _): tap(try spot("s"))
      case ("u", _): try press("Undo")
      case ("r", _) where try game.score != nil: try press("Refresh", "Refresh")
      case ("r", _):
        // A hurried tap does not spend a pass.
        pass(pauseMs)
        try play(["d"], by: style)
      default:
        let from = action.prefix(action.hasPrefix("f") ? 2 : 1)
        let rest = action.dropFirst(from.count).split(separator: ":").map(String.init)
        // A run finds its own length on its parent.
        if rest.count == 2, try cards(in: rest[0]).isEmpty {
          try carry(#require(Int(rest[1])), from: String(from), to: rest[0], by: style)
        } else {
          try moveCard(from: String(from), to: rest[0], by: style)
        }
      }
      pass(frameMs)
    }
  }

  /// Plays the move that a screen reader finds marked.
  func followHint() throws {
    let piles = try screen.piles
    let from = try #require(piles.first { $0.label.hasSuffix("Marked to be played") }).id
    try play([from == "s" ? "d" : from + #require(piles.first { $0.label.hasSuffix("the place to go") }).id])
  }

  private func moveCard(from: String, to: String, by style: PlayStyle) throws {
    let (source, target) = (try spot(from), try spot(to == "f" ? "f7" : to))
    switch style {
    case .screenReader:
      let label = columnIndex(to).map { "Move to column \($0 + 1)," } ?? "Move to foundation"
      host.choose(try #require(pile(from).actions.first { $0.label.hasPrefix(label) }).command)
    case .drags:
      drag(source, to: target)
    case .doubleTaps where to == "f":
      tap(source, times: 2)
    case .taps, .doubleTaps:
      tap(source)
      tap(target)
    }
  }
}
