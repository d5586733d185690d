import ThievesCore
import ThievesHost

let frameMs = 16.0
/// Long enough that the next tap is not half of a double-tap.
let pauseMs = 500.0

extension Phone {
  func down(_ spot: Point2, finger: Int = 0) { report(recogniser.down(finger, at: spot, timeMs: time.uptimeMs)) }
  func move(_ spot: Point2, finger: Int = 0) { report(recogniser.move(finger, to: spot)) }
  func up(_ spot: Point2, finger: Int = 0) { report(recogniser.up(finger, at: spot, timeMs: time.uptimeMs)) }
  func cancelTouches() { report(recogniser.cancel()) }

  func tap(_ spot: Point2, times: Int = 1) {
    for _ in 0..<times {
      down(spot)
      pass(frameMs)
      up(spot)
      pass(4 * frameMs)
    }
  }

  func hold(_ spot: Point2) {
    down(spot)
    pass(TouchLimits.longPressMs + 100)
    up(spot)
    pass(pauseMs)
  }

  func drag(_ start: Point2, to end: Point2) {
    down(start)
    for part: Float in [0.25, 0.5, 0.75, 1] {
      pass(frameMs)
      move(start.shifted((end.x - start.x) * part, (end.y - start.y) * part))
    }
    up(end)
    pass(frameMs)
  }

  private func report(_ gesture: Gesture?) {
    if let gesture { host.send(.touched(gesture: gesture)) }
  }
}

extension Point2 {
  func shifted(_ right: Float, _ down: Float) -> Point2 { Point2(x: x + right, y: y + down) }
}
