import Foundation

/// The first release's line for a won game, that many times, each with an id of its own.
func wonGames(_ count: Int) throws -> [String] {
  let history = checkout.appendingPathComponent("core/table/tests/frozen/v1/history.jsonl")
  let line = try String(contentsOf: history, encoding: .utf8).prefix { $0 != "\n" }
  return (0..<count).map { line.replacingOccurrences(of: "5b2684adbb839a66", with: "\(100_000 + $0)") + "\n" }
}
