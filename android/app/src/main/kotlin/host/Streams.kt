package app.fortythieves.host

import java.io.ByteArrayOutputStream
import java.io.InputStream

internal const val PIECE_BYTES: Int = 256 * 1024

/** Reads no more than [limit] bytes, and closes the stream. */
internal fun InputStream.readUpTo(limit: Int): ByteArray = use {
    val bytes = ByteArrayOutputStream()
    val buffer = ByteArray(DEFAULT_BUFFER_SIZE)
    while (bytes.size() < limit) {
        val count = read(buffer, 0, minOf(buffer.size, limit - bytes.size()))
        if (count < 0) break
        bytes.write(buffer, 0, count)
    }
    bytes.toByteArray()
}

/** Hands [take] one piece after another while it returns true, and closes the stream. The last piece is empty. */
internal fun InputStream.readPieces(take: (ByteArray) -> Boolean): Unit = use {
    val buffer = ByteArray(PIECE_BYTES)
    do {
        val count = read(buffer)
    } while (take(buffer.copyOf(count.coerceAtLeast(0))) && count >= 0)
}
