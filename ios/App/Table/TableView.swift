import ThievesCore
import ThievesHost
import UIKit

/// The cards, and everything that the core places around them.
final class TableView: UIView {
  let cards: CardsView
  private let host: GameHost
  private let cloth = ClothView()
  private let overlay: OverlayView
  private var labels: [FigureView] = []
  private var controls: [ControlButton] = []
  private var piles: [PileElement] = []
  private lazy var scrubber: ScrubberElement = ScrubberElement(container: self, host: host)
  private var readingOrder: [NSObject] = []

  init(host: GameHost) {
    self.host = host
    cards = CardsView(host: host)
    overlay = OverlayView(host: host)
    super.init(frame: .zero)
    accessibilityIgnoresInvertColors = true
    for view in [cloth, cards, overlay] { addSubview(view) }
  }

  required init?(coder: NSCoder) { nil }

  override func layoutSubviews() {
    super.layoutSubviews()
    cloth.frame = bounds
    cards.frame = bounds
  }

  /// Views and elements are kept from one screen to the next, so that VoiceOver's focus stays put.
  func show(_ screen: Screen) {
    cloth.show(screen.palette)
    cards.show(screen)
    overlay.show(screen)
    resize(&labels, to: screen.labels.count) { FigureView() }
    resize(&controls, to: screen.controls.count) { ControlButton(host: host) }
    piles.resize(to: screen.piles.count) { PileElement(container: self, host: host) }
    for (view, label) in zip(labels, screen.labels) { view.show(label, palette: screen.palette) }
    for (view, control) in zip(controls, screen.controls) { view.show(control) }
    for (element, pile) in zip(piles, screen.piles) { element.show(pile) }
    if let model = screen.scrubber { scrubber.show(model) }
    updateReadingOrder(hasPanel: screen.panel != nil, hasScrubber: screen.scrubber != nil)
  }

  /// The two-finger scrub.
  override func accessibilityPerformEscape() -> Bool {
    guard host.screen?.handlesBack == true else { return false }
    host.send(.back)
    return true
  }

  private func resize<View: UIView>(_ views: inout [View], to count: Int, make: () -> View) {
    for view in views.dropFirst(count) { view.removeFromSuperview() }
    views.resize(to: count) {
      let view = make()
      insertSubview(view, belowSubview: overlay)
      return view
    }
  }

  private func updateReadingOrder(hasPanel: Bool, hasScrubber: Bool) {
    let groups: [[NSObject]] = [hasPanel ? [overlay] : [], labels, piles, hasScrubber ? [scrubber] : [], controls]
    let order = Array(groups.joined())
    guard order != readingOrder else { return }
    readingOrder = order
    accessibilityElements = order
    UIAccessibility.post(notification: .layoutChanged, argument: nil)
  }
}
