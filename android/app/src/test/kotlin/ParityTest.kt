package app.fortythieves

import app.fortythieves.core.Clock
import app.fortythieves.core.Environment
import app.fortythieves.core.Event
import app.fortythieves.core.Game
import app.fortythieves.core.GameAction
import app.fortythieves.core.Point2
import app.fortythieves.core.Publisher
import app.fortythieves.core.RuleSet
import app.fortythieves.core.Sprite
import app.fortythieves.core.readAction
import app.fortythieves.host.FileStore
import app.fortythieves.host.GameHost
import app.fortythieves.host.GestureRecogniser
import app.fortythieves.host.TouchLimits
import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.Win
import app.fortythieves.phone.checkout
import app.fortythieves.phone.fixture
import app.fortythieves.phone.winningRelatives
import app.fortythieves.reminder.Reminders
import org.json.JSONObject
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.shadows.ShadowLooper

/** Writes down all that comes of the recorded touches and games. `./run test` compares it with what Swift writes. */
class ParityTest : PhoneTest() {
    private fun describe(sprite: Sprite) = with(sprite) {
        (listOf(picture) + listOf(x, y, scaleX, scaleY, degrees, alpha).map(Float::toRawBits)).joinToString(",")
    }

    /** Each frame, then the game on the table, and last the saved files. */
    private fun replay(touches: String): List<String> {
        var nowMs = 0L
        val files = folder.newFolder()
        val store = FileStore(files, folder.newFolder())
        val reminders = Reminders(RuntimeEnvironment.getApplication())
        val host = GameHost(store, reminders, Publisher("", ""), Runnable::run, Runnable::run, seed = 40) {
            Clock(nowMs.toDouble(), 1_800_000_000_000 + nowMs, 0)
        }
        host.send(Event.Configured(Environment(360f, 800f, 0f, 0f, 0f, 0f, 1f, false, false, 500.0)))
        host.send(Event.OpenedLink("fortythieves://deal/8"))
        val recogniser = GestureRecogniser({ TouchLimits(8f, 100f, 300.0) }) { host.send(Event.Touched(it)) }
        val frames = fixture(touches).map { words ->
            nowMs = words[0].toLong()
            fun spot() = Point2(words[3].toFloat(), words[4].toFloat())
            when (words[1]) {
                "open" -> host.send(Event.OpenedLink(words[2]))
                "down" -> recogniser.down(words[2].toLong(), spot(), nowMs.toDouble())
                "move" -> recogniser.move(words[2].toLong(), spot())
                "up" -> recogniser.up(words[2].toLong(), spot(), nowMs.toDouble())
                else -> recogniser.cancel()
            }
            ShadowLooper.idleMainLooper()
            host.core.frame(nowMs + 40.0).sprites.joinToString(" ", transform = ::describe)
        }
        val saved = files.listFiles()!!.sorted().joinToString("") { "${it.name}\n${it.readText()}" }
        return frames + host.core.describe() + saved
    }

    /** After each action, the size of each pile, and the runs that can move. */
    private fun describe(win: Win): List<String> {
        val rules = RuleSet.valueOf(win.rules.uppercase().replace('-', '_'))
        return Game(rules, win.deal).use { game ->
            win.actions.map { action ->
                game.play(readAction(action))
                val sizes = with(game.piles()) { columns + foundations + listOf(waste, stock) }.map { "${it.size}" }
                val runs = game.legalActions().filterIsInstance<GameAction.Run>()
                (sizes + runs.map { "${it.from},${it.to},${it.count}" }).joinToString(" ")
            }.also { assertTrue(win.rules, game.figures().won) } + game.actions()
        }
    }

    @Test
    fun theRecordedTouchesAndGamesAreTranscribed() {
        val classic = replay("touches.txt")
        val family = replay("family-touches.txt")
        val games = winningRelatives.values.flatMap(::describe)
        checkout.resolve("target/parity").apply { mkdirs() }.resolve("kotlin.txt")
            .writeText((classic + family + games).joinToString("\n"))
        assertTrue(JSONObject(classic[classic.size - 2]).getBoolean("won"))
        assertTrue("no run has moved", " 92:2 " in family.last())
        assertTrue("no second pass has begun", " r " in family.last())
    }
}
