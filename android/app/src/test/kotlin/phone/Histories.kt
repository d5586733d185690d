package app.fortythieves.phone

import java.io.File

/** The files that the first release saved. */
val releasedFiles: File = checkout.resolve("core/table/tests/frozen/v1")

private val releasedWin: String = releasedFiles.resolve("history.jsonl").readLines().first()

/** The release's line for a won game, with an id of its own. It replays only on deal 8. */
fun wonGame(number: Int, deal: Int = 8): String = releasedWin
    .replace("5b2684adbb839a66", number.toString(16).padStart(16, '0'))
    .replace("\"deal\":\"8\"", "\"deal\":\"$deal\"")

fun Phone.relaunchWithHistory(lines: Sequence<String>): Unit = killAndRelaunch {
    files.resolve("history.jsonl").bufferedWriter().use { history -> lines.forEach(history::appendLine) }
}
