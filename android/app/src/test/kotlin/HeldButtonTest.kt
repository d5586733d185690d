package app.fortythieves

import android.view.HapticFeedbackConstants.LONG_PRESS
import android.view.ViewConfiguration
import androidx.core.view.allViews
import app.fortythieves.phone.FRAME_MS
import app.fortythieves.phone.Finger
import app.fortythieves.phone.PAUSE_MS
import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.control
import app.fortythieves.phone.deal
import app.fortythieves.phone.hold
import app.fortythieves.phone.moves
import app.fortythieves.phone.pile
import app.fortythieves.phone.play
import app.fortythieves.phone.press
import app.fortythieves.phone.tap
import app.fortythieves.phone.windows
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.Shadows.shadowOf

/** A long press on a button, or on the stock. */
class HeldButtonTest : PhoneTest() {
    private fun undos(): Int = phone.state().getInt("undos")

    private fun page(): String? = phone.host.screen?.page?.title

    private fun hasLongPressHaptic(): Boolean =
        windows().last().allViews.any { shadowOf(it).lastHapticFeedbackPerformed() == LONG_PRESS }

    @Before
    fun drawFive() {
        phone.deal("8")
        phone.play(List(5) { "d" })
        phone.pass(PAUSE_MS)
    }

    @Test
    fun aHoldOnUndoOpensTheLineUnderTheFingerAndUndoesNothing() {
        val at = phone.control("Undo").touchPoint
        val finger = Finger(phone, at)
        assertFalse(hasLongPressHaptic())
        phone.pass(ViewConfiguration.getLongPressTimeout() + 100L)
        assertEquals("Earlier Positions", page())
        assertTrue(hasLongPressHaptic())
        finger.lift(at)
        phone.pass(PAUSE_MS)
        assertEquals("Earlier Positions" to 0, page() to undos())
        phone.press("The beginning")
        assertEquals(null to 5, page() to undos())
    }

    @Test
    fun eachQuickTapUndoesAtOnceAndSoDoesASlowOne() {
        val at = phone.control("Undo").touchPoint
        for (count in 1..4) {
            phone.tap(at)
            assertEquals(count, undos())
            phone.pass(2 * FRAME_MS)
        }
        Finger(phone, at).also { phone.pass(ViewConfiguration.getLongPressTimeout() - 100L) }.lift(at)
        phone.pass(1000)
        assertEquals(null to 5, page() to undos())
    }

    @Test
    fun aButtonWithNoHoldTakesALongPressForATap() {
        phone.press("Undo")
        assertEquals(emptyList<String>(), phone.control("Redo").actions)
        phone.hold(phone.control("Redo").touchPoint)
        assertEquals(5, phone.state().getJSONArray("waste").length())
    }

    @Test
    fun theStockShowsItsCardsToAHoldAndToAScreenReaderAndDrawsNone() {
        for (open in listOf({ phone.hold(phone.pile("s").touchPoint) }, { phone.pile("s").perform("Cards Still") })) {
            open()
            phone.pass(PAUSE_MS)
            assertEquals("Cards Still to Come" to 5, page() to phone.moves())
            phone.press("Back")
        }
        phone.play(listOf("d"))
        assertEquals(6, phone.moves())
    }
}
