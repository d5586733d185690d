package app.fortythieves.host

import app.fortythieves.core.Pieces
import java.io.OutputStream

/** What goes into a file: an effect's bytes, and the pieces that follow them. It can be written once, on any thread. */
internal class Content(private val first: ByteArray, private val rest: Pieces?) : AutoCloseable {
    fun writeTo(stream: OutputStream) {
        generateSequence(first) { rest?.nextPiece() }.forEach { stream.write(it) }
    }

    /** The garbage collector cannot see how much native memory the pieces hold. */
    override fun close() {
        rest?.close()
    }
}
