import Foundation

/// A file whose writes reach the disk in order, and whose replacement is all or nothing.
struct DiskFile {
  static let pieceBytes: Int = 256 * 1024

  private let url: URL

  init(_ url: URL) {
    self.url = url
  }

  /// A file that cannot be reached is not missing: taking it for that would get it overwritten.
  var isMissing: Bool { access(url.path, F_OK) != 0 && errno == ENOENT }

  /// Hands `take` one piece after another while it returns true. The last piece is empty.
  func readPieces(_ take: (Data) -> Bool) throws {
    try using(open(url.path, O_RDONLY)) { file in
      var buffer = [UInt8](repeating: 0, count: Self.pieceBytes)
      while true {
        // Not FileHandle's own read, whose pieces Apple's Foundation keeps until the autorelease pool drains.
        let count = read(file.fileDescriptor, &buffer, Self.pieceBytes)
        guard count >= 0 else { throw Failure.ofLastSystemCall() }
        guard take(Data(buffer[..<count])), count > 0 else { return }
      }
    }
  }

  func replace(with content: Content) throws {
    let draft = url.path + ".draft"
    try write(content, to: draft, mode: O_TRUNC)
    guard rename(draft, url.path) == 0 else { throw Failure.ofLastSystemCall() }
    flushFolder()
  }

  func append(_ content: Content) throws {
    try write(content, to: url.path, mode: O_APPEND)
    flushFolder()
  }

  private var folder: URL { url.deletingLastPathComponent() }

  private func write(_ content: Content, to path: String, mode: Int32) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    try using(open(path, O_WRONLY | O_CREAT | mode, 0o600)) { file in
      try content.readPieces { try file.write(contentsOf: $0) }
      try flush(file)
    }
  }

  /// A new name survives a power cut only once its folder is flushed, which not every file system can do.
  private func flushFolder() {
    try? using(open(folder.path, O_RDONLY), flush)
  }

  private func flush(_ file: FileHandle) throws {
    #if canImport(Darwin)
      // After a plain fsync, Apple's drives may still reorder writes.
      if fcntl(file.fileDescriptor, F_BARRIERFSYNC) == 0 { return }
    #endif
    guard fsync(file.fileDescriptor) == 0 else { throw Failure.ofLastSystemCall() }
  }

  private func using<Outcome>(_ descriptor: Int32, _ work: (FileHandle) throws -> Outcome) throws -> Outcome {
    guard descriptor >= 0 else { throw Failure.ofLastSystemCall() }
    defer { close(descriptor) }
    return try work(FileHandle(fileDescriptor: descriptor, closeOnDealloc: false))
  }
}
