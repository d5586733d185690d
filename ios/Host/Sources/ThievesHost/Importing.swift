import Foundation
import ThievesCore

extension Importer {
  /// Takes as many pieces as it wants from `read`, and replays their games. Not for the main thread.
  static func checked(reading read: ((Data) -> Bool) throws -> Void) -> Importer {
    let importer = Importer()
    if let cause = causeOfFailure(of: { try read(importer.add) }) { importer.fail(reason: cause) }
    importer.check()
    return importer
  }
}
