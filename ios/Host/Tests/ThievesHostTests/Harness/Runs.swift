import Testing
import ThievesCore

/// The kinds of picture, by the thousands of their ids: a card in a column, and in a run that a hold has opened.
private let (faceKind, openedKind): (Int32, Int32) = (0, 1)

extension Phone {
  func cards(in column: String) throws -> [String] { try game.tableau[#require(columnIndex(column))] }

  /// Takes the last cards of a column to an empty one, by the first of them.
  func carry(_ count: Int, from: String, to: String, by style: PlayStyle) throws {
    if style == .screenReader {
      return host.choose(try pile(from).actions.filter { $0.label.hasPrefix("Carry") }[count - 2].command)
    }
    let head = try #require(cards(in: from).suffix(count).first)
    pass(pauseMs)
    let grip = try rank(of: head, in: from) ?? openedCard(head, in: from)
    if style == .drags { return drag(grip, to: try spot(to)) }
    tap(grip)
    tap(try spot(to))
  }

  /// Nil if the card is folded away.
  private func rank(of card: String, in column: String) throws -> Point2? {
    let area = try pile(column).frame
    let sprite = frame.sprites.last {
      $0.shows(card, as: faceKind) && (0...area.width).contains($0.x - area.x)
        && (0...area.height).contains($0.y - area.y)
    }
    return sprite.map { Point2(x: $0.x, y: $0.y - host.core.picture(id: $0.picture).height / 2 + 12) }
  }

  private func openedCard(_ card: String, in column: String) throws -> Point2 {
    hold(try spot(column))
    let sprite = try #require(frame.sprites.first { $0.shows(card, as: openedKind) })
    return Point2(x: sprite.x, y: sprite.y)
  }
}

extension Sprite {
  fileprivate func shows(_ card: String, as kind: Int32) -> Bool {
    let index = Int(picture % 1000 % 52)
    return picture / 1000 == kind && card == String([Array("A23456789TJQK")[index % 13], Array("CSHD")[index / 13]])
  }
}
