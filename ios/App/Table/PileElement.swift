import ThievesCore
import ThievesHost
import UIKit

/// A pile, for VoiceOver. Its legal moves are custom actions.
final class PileElement: UIAccessibilityElement {
  private let host: GameHost
  private var pile: PileNode?

  init(container: UIView, host: GameHost) {
    self.host = host
    super.init(accessibilityContainer: container)
    accessibilityTraits = .button
  }

  func show(_ pile: PileNode) {
    guard pile != self.pile else { return }
    self.pile = pile
    accessibilityIdentifier = pile.id
    accessibilityLabel = pile.label
    accessibilityFrameInContainerSpace = pile.frame.rect
    accessibilityCustomActions = pile.actions.map { $0.customAction(on: host) }
  }

  override func accessibilityActivate() -> Bool {
    guard let pile else { return false }
    host.choose(pile.command)
    return true
  }
}
