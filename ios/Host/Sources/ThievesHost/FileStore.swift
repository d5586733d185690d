import Foundation
import ThievesCore

/// Where the files go that must stay out of backups. On a phone it is the Keychain.
public protocol SecretStore: Sendable {
  /// Nil if there is no such secret.
  func read(_ name: String) throws -> Data?
  func write(_ name: String, bytes: Data) throws
}

/// The player's files.
public struct FileStore: Sendable {
  private let folder: URL
  private let secrets: any SecretStore
  /// For files that need not last.
  let scratch: URL

  public init(folder: URL, scratch: URL, secrets: any SecretStore) {
    self.folder = folder
    self.scratch = scratch
    self.secrets = secrets
  }

  func load() -> Loader {
    let loader = Loader()
    for file in fileNames() {
      if let cause = causeOfFailure(of: { try read(file, into: loader) }) {
        loader.fail(name: file.name, reason: cause)
      }
    }
    return loader
  }

  func write(_ content: Content, to file: FileName, append: Bool) throws {
    if file.secret {
      // The Keychain takes an item only whole, and a secret is small.
      var bytes = Data()
      try content.readPieces { bytes.append($0) }
      try secrets.write(file.name, bytes: bytes)
    } else if append {
      try onDisk(file).append(content)
    } else {
      try onDisk(file).replace(with: content)
    }
  }

  private func read(_ file: FileName, into loader: Loader) throws {
    if file.secret {
      if let bytes = try secrets.read(file.name) { loader.add(name: file.name, piece: bytes) }
    } else if !onDisk(file).isMissing {
      try onDisk(file).readPieces { piece in
        loader.add(name: file.name, piece: piece)
        return true
      }
    }
  }

  private func onDisk(_ file: FileName) -> DiskFile {
    DiskFile(folder.appendingPathComponent(file.name))
  }
}
