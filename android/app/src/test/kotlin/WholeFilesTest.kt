package app.fortythieves

import app.fortythieves.core.Core
import app.fortythieves.core.Effect
import app.fortythieves.core.Environment
import app.fortythieves.core.Event
import app.fortythieves.core.Moment
import app.fortythieves.core.PageRow
import app.fortythieves.core.StoredFile
import app.fortythieves.core.Update
import app.fortythieves.core.readLimit
import app.fortythieves.phone.wonGame
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

/** The app no longer hands files over whole, but a program written against the first release does. */
class WholeFilesTest {
    private val moment = Moment(0.0, 1_800_000_000_000, 0)
    private val window = Event.Configured(Environment(360f, 800f, 0f, 0f, 0f, 0f, 1f, false, false, 500.0))

    private fun Core.press(last: Update, label: String): Update {
        val screen = checkNotNull(last.view)
        val items = screen.page?.sections.orEmpty().flatMap { it.rows }.mapNotNull { (it as? PageRow.Entry)?.item }
        val commands =
            items.map { it.title to it.command } + screen.controls.map { it.button.run { this.label to command } }
        return send(Event.Chose(checkNotNull(commands.toMap()[label]), emptyList()), moment)
    }

    @Test
    fun aLongHistoryGoesInAndComesOutWhole() {
        val history = (1..600).joinToString("") { wonGame(it) + "\n" }.toByteArray()
        assertTrue(history.size < readLimit())
        val update = Core(listOf(StoredFile("history.jsonl", history, null)), "", 40, moment).use { core ->
            listOf("Menu", "Settings", "Export").fold(core.send(window, moment)) { last, label ->
                core.press(last, label)
            }
        }
        val bytes = update.effects.filterIsInstance<Effect.Export>().single().bytes
        val dialog = Core(emptyList(), "", 41, moment).use { core ->
            core.send(window, moment)
            core.send(Event.Imported(bytes, null), moment).view?.dialog
        }
        assertEquals("600 finished games were added.", dialog?.text?.trim())
    }
}
