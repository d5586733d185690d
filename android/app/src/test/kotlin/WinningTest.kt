package app.fortythieves

import androidx.compose.ui.geometry.Offset
import app.fortythieves.phone.LANDING_MS
import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.Style
import app.fortythieves.phone.control
import app.fortythieves.phone.deal
import app.fortythieves.phone.fixture
import app.fortythieves.phone.moves
import app.fortythieves.phone.play
import app.fortythieves.phone.press
import app.fortythieves.phone.shows
import app.fortythieves.phone.tap
import app.fortythieves.phone.winningGames
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

private const val RING = 10
private const val TARGET = 11

class WinningTest : PhoneTest() {
    private fun playWithRotationAndKill(actions: List<String>, style: Style) {
        val (first, second, third) = actions.chunked(actions.size / 3 + 1)
        phone.play(first, style)
        phone.rotate()
        phone.play(second, style)
        phone.killAndRelaunch()
        phone.play(third, style)
        phone.pass(LANDING_MS)
    }

    private fun win(deal: String, style: Style) {
        val actions = winningGames.getValue(deal)
        phone.deal(deal)
        playWithRotationAndKill(actions, style)
        assertWonIn(actions.size)
        phone.killAndRelaunch()
        assertShows("Best: ${actions.size} moves")
    }

    @Test
    fun byTapsAlone() = win("8", Style.TAPS)

    @Test
    fun byDoubleTaps() = win("13", Style.DOUBLE_TAPS)

    @Test
    fun byDrags() = win("14", Style.DRAGS)

    @Test
    fun byScreenReaderActionsAlone() = win("8", Style.SCREEN_READER)

    @Test
    fun underPointsWithATakeBackPaidUndosAndARefresh() {
        val (deal, score) = fixture("points-game.txt").single()
        phone.deal(deal, "points")
        playWithRotationAndKill(fixture("points-game.txt").single().drop(2), Style.DOUBLE_TAPS)
        assertShows("You won with $score points")
        phone.killAndRelaunch()
        assertShows("Best: $score points")
    }

    @Test
    fun byFollowingHints() {
        listOf("Skip", "Menu", "Play Today").forEach(phone::press)
        phone.pass(1200)
        while (!phone.shows("Finish")) {
            val before = phone.moves()
            if (!phone.shows("Hint: play it")) phone.tap(phone.control("Hint").touchPoint)
            phone.settle()
            // A second ring goes with the card's ghost.
            val marks = listOf(RING, TARGET).mapNotNull { kind ->
                phone.host.frame.sprites.find { it.picture / 1000 == kind }
            }
            // By turns, the marked cards are touched and the button is tapped again.
            when (before % 2) {
                0 -> marks.forEach { phone.tap(Offset(it.x, it.y)) }
                else -> phone.tap(phone.control("Hint: play it").touchPoint)
            }
            phone.pass(32)
            assertTrue(phone.moves() > before)
        }
        phone.press("Finish")
        phone.pass(3000)
        assertTrue(phone.state().getBoolean("won"))
        assertShows("with help")
    }
}
