import ThievesCore
import UIKit

/// One of a panel's figures, in large type over its caption.
final class PanelFigureView: UIView {
  private let figure = UILabel.fitting()
  private let caption = UILabel.wrapping(.caption1, alignment: .center)

  init() {
    super.init(frame: .zero)
    accessibilityTraits = .staticText
    for view in [figure, caption] { addSubview(view) }
  }

  required init?(coder: NSCoder) { nil }

  func show(_ cell: Cell, palette: Palette) {
    let size = UIFontMetrics(forTextStyle: .title2).scaledValue(for: 36, compatibleWith: traitCollection)
    figure.show(cell.text, size: Float(size), weight: .bold, colour: palette.accent)
    (caption.text, caption.textColor) = (cell.caption, UIColor(argb: palette.onSurfaceSoft))
    isAccessibilityElement = cell.spoken != nil
    accessibilityLabel = cell.spoken
    setNeedsLayout()
  }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: figure.lineHeight + caption.size(within: size.width).height)
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    let width = bounds.width
    figure.frame = CGRect(x: 0, y: 0, width: width, height: figure.lineHeight)
    caption.frame = CGRect(x: 0, y: figure.frame.maxY, width: width, height: caption.size(within: width).height)
  }
}
