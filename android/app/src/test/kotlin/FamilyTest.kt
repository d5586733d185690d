package app.fortythieves

import android.annotation.SuppressLint
import android.content.Intent
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.core.net.toUri
import app.fortythieves.phone.COLUMNS
import app.fortythieves.phone.FRAME_MS
import app.fortythieves.phone.LANDING_MS
import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.Style
import app.fortythieves.phone.deal
import app.fortythieves.phone.moves
import app.fortythieves.phone.nodes
import app.fortythieves.phone.pile
import app.fortythieves.phone.play
import app.fortythieves.phone.type
import app.fortythieves.phone.winningRelatives
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test

/** Forty Thieves' relatives. */
class FamilyTest : PhoneTest() {
    private fun win(rules: String, style: Style) {
        val win = winningRelatives.getValue(rules)
        phone.deal(win.deal, rules)
        phone.play(win.actions, style)
        phone.pass(LANDING_MS)
        assertWonIn(win.actions.size)
    }

    @Test
    fun napoleonsSquareIsWonByTaps() = win("napoleons-square", Style.TAPS)

    @Test
    fun josephineIsWonByDrags() = win("josephine", Style.DRAGS)

    @Test
    fun fortyAndEightIsWonByTaps() = win("forty-and-eight", Style.TAPS)

    @Test
    fun limitedIsWonByDoubleTaps() = win("limited", Style.DOUBLE_TAPS)

    @Test
    fun eachIsWonByScreenReaderActionsAlone() = winningRelatives.keys.forEach { win(it, Style.SCREEN_READER) }

    @Test
    fun aScreenReaderFindsEachGamesColumnsInOrderAndNoOthers() {
        for ((rules, count) in listOf("limited" to 12, "forty-and-eight" to 8, "classic" to 10)) {
            phone.deal("14", rules)
            val piles = phone.nodes().filter { it.id != null }
                .sortedBy { it.semantics.config[SemanticsProperties.TraversalIndex] }
            assertEquals(phone.host.screen?.piles?.map { it.id }, piles.map { it.id })
            assertEquals(COLUMNS.take(count), piles.filter { it.isColumn }.map { it.id })
        }
    }

    @Test
    fun theKeysAAndBPickTheLastTwoColumns() {
        phone.deal("13", "limited")
        for (key in listOf("a", "b")) {
            type(key)
            phone.pass(2 * FRAME_MS)
            assertTrue(phone.pile(key).label, phone.pile(key).label.endsWith("Picked up"))
            phone.back()
        }
    }

    // An app can always find itself.
    @SuppressLint("QueryPermissionsNeeded")
    @Test
    fun eachGameIsSavedWithTheFilesThatAreBackedUpAndALinkFromABrowserOpensIt() {
        val games = winningRelatives.keys.zip(1..4)
        for ((rules, draws) in games) {
            phone.deal("14", rules)
            phone.play(List(draws) { "d" })
            assertTrue(rules, phone.files.resolve("$rules.json").exists())
        }
        for ((rules, draws) in games) {
            val link = Intent(Intent.ACTION_VIEW, "fortythieves://play?rules=$rules".toUri())
                .addCategory(Intent.CATEGORY_BROWSABLE)
            assertEquals(phone.activity.componentName, link.resolveActivity(phone.activity.packageManager))
            phone.killAndRelaunch(link)
            assertEquals(rules to draws, phone.state().getString("rules") to phone.moves())
        }
    }
}
