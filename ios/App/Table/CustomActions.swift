import ThievesCore
import ThievesHost
import UIKit

extension ButtonModel {
  /// As VoiceOver offers it, under its label.
  @MainActor func customAction(on host: GameHost) -> UIAccessibilityCustomAction {
    UIAccessibilityCustomAction(name: label) { [command] _ in
      host.choose(command)
      return true
    }
  }
}
