extension Array {
  /// Keeps the first elements, and makes only those that are lacking.
  public mutating func resize(to wanted: Int, make: () -> Element) {
    if count > wanted { removeLast(count - wanted) }
    while count < wanted { append(make()) }
  }
}
