import Foundation
import ThievesCore

/// What goes into a file: an effect's bytes, and the pieces that follow them. It can be read once, on any thread.
struct Content: Sendable {
  private let first: Data
  private let rest: (any PiecesProtocol)?

  init(_ first: Data, rest: (any PiecesProtocol)? = nil) {
    self.first = first
    self.rest = rest
  }

  func readPieces(_ take: (Data) throws -> Void) throws {
    try take(first)
    while let piece = try rest?.nextPiece() { try take(piece) }
  }
}
