package app.fortythieves

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import app.fortythieves.phone.LANDING_MS
import app.fortythieves.phone.PAUSE_MS
import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.Style
import app.fortythieves.phone.control
import app.fortythieves.phone.drag
import app.fortythieves.phone.moves
import app.fortythieves.phone.play
import app.fortythieves.phone.press
import app.fortythieves.phone.resumeThrownAway
import app.fortythieves.phone.winningGames
import org.junit.Assert.assertEquals
import org.junit.Test

private const val SCRUBBER = "Position in the game"

class ReviewTest : PhoneTest() {
    private fun loseReviewTryAgainAndWin(style: Style) {
        fun choose(vararg labels: String) = labels.forEach { label ->
            if (style == Style.SCREEN_READER) phone.control(label).click() else phone.press(label)
            phone.pass(PAUSE_MS)
            phone.settle()
        }
        phone.resumeThrownAway()
        val lost = phone.state().toString()
        choose("New Deal", "Review")
        assertShows("There was a better way")
        choose("Show")
        assertShows("Your chance fell from")
        val rest = winningGames.getValue("8").drop(phone.moves())
        choose("Try Again")
        phone.play(rest.take(20), style)
        phone.killAndRelaunch()
        phone.play(rest.drop(20), style)
        phone.pass(LANDING_MS)
        assertShows("You won this time!")
        choose("Back to Review")
        choose("Close")
        assertEquals(lost, phone.state().toString())
    }

    @Test
    fun loseReviewTryAgainAndWinByTouch() = loseReviewTryAgainAndWin(Style.DOUBLE_TAPS)

    @Test
    fun loseReviewTryAgainAndWinByScreenReader() = loseReviewTryAgainAndWin(Style.SCREEN_READER)

    @Test
    fun theScrubberFollowsAFingerAndIsASlider() {
        phone.resumeThrownAway()
        listOf("Menu", "Review").forEach(phone::press)
        phone.settle()
        listOf("Details", "Watch the Solution").forEach(phone::press)
        phone.settle()
        val bounds = phone.control(SCRUBBER).bounds
        phone.drag(bounds.center, Offset(bounds.right, bounds.center.y))
        phone.pass(PAUSE_MS)
        assertEquals(true, phone.state().getBoolean("won"))
        phone.control(SCRUBBER).semantics.config[SemanticsActions.SetProgress].action?.invoke(12.2f)
        phone.pass(PAUSE_MS)
        val slider = phone.control(SCRUBBER).semantics.config
        assertEquals(12f to 12, slider[SemanticsProperties.ProgressBarRangeInfo].current to phone.moves())
        assertEquals("Move 12 of", slider[SemanticsProperties.StateDescription].substringBeforeLast(' '))
    }
}
