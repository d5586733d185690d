package app.fortythieves.host

import app.fortythieves.core.PieceException
import java.io.IOException

/** Why [work] failed, or null. */
internal inline fun errorOf(work: () -> Unit): String? = try {
    work()
    null
} catch (error: IOException) {
    causeOf(error)
} catch (error: PieceException) {
    causeOf(error)
} catch (error: RuntimeException) {
    // Another app's document provider may throw anything.
    causeOf(error)
}

/** Java writes "path (cause)", and the path means nothing to a player. */
internal fun causeOf(error: Exception): String {
    val message = error.message.orEmpty().ifEmpty { error.javaClass.simpleName }
    return if (message.startsWith('/') && " (" in message) message.substringAfter(" (").removeSuffix(")") else message
}
