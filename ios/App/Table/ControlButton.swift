import ThievesCore
import ThievesHost
import UIKit

/// A button on the table: its icon over its caption, on a plate a little smaller than what can be touched.
final class ControlButton: UIControl {
  private let host: GameHost
  private let plate = UIView()
  private let icon = UIImageView()
  private let caption = UILabel.fitting()
  private let longPress = UILongPressGestureRecognizer()
  private let knock = UIImpactFeedbackGenerator(style: .medium)
  private var command: String?
  private var hold: ButtonModel?

  override var isHighlighted: Bool {
    didSet { plate.alpha = isHighlighted ? 0.55 : 1 }
  }

  init(host: GameHost) {
    self.host = host
    super.init(frame: .zero)
    isAccessibilityElement = true
    accessibilityTraits = .button
    plate.isUserInteractionEnabled = false
    plate.round(radius: 14)
    icon.contentMode = .center
    // The table does not mirror in Arabic, so neither do its arrows.
    icon.semanticContentAttribute = .forceLeftToRight
    icon.preferredSymbolConfiguration = UIImage.SymbolConfiguration(pointSize: 17, weight: .medium)
    addSubview(plate)
    for view in [icon, caption] { plate.addSubview(view) }
    addTarget(self, action: #selector(press), for: .touchUpInside)
    // Once it is recognised it cancels the touch, so the button is not pressed as well.
    longPress.addTarget(self, action: #selector(pressLong))
    longPress.delaysTouchesEnded = false
    addGestureRecognizer(longPress)
  }

  required init?(coder: NSCoder) { nil }

  func show(_ control: Control) {
    command = control.button.command
    accessibilityLabel = control.button.label
    hold = control.hold
    longPress.isEnabled = hold != nil
    accessibilityCustomActions = hold.map { [$0.customAction(on: host)] }
    frame = control.frame.rect
    plate.frame = bounds.shrunk(by: 2)
    plate.backgroundColor = UIColor(argb: control.plate)
    icon.image = control.button.icon?.image
    icon.tintColor = UIColor(argb: control.ink)
    caption.show(control.caption, size: control.captionSize, weight: .medium, colour: control.ink)
    for view in [icon, caption] { view.alpha = control.dimmed ? 0.5 : 1 }
    (icon.frame, caption.frame) = plate.bounds.shrunk(by: 2).centredRows(icon.image == nil ? 0 : 23, caption.lineHeight)
  }

  @objc private func press() {
    if let command { host.choose(command) }
  }

  @objc private func pressLong() {
    guard longPress.state == .began, let hold else { return }
    knock.impactOccurred()
    host.choose(hold.command)
  }
}
