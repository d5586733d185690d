package app.fortythieves

import androidx.compose.ui.geometry.Offset
import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.cardOf
import app.fortythieves.phone.deal
import app.fortythieves.phone.hold
import app.fortythieves.phone.moves
import app.fortythieves.phone.pile
import app.fortythieves.phone.piles
import app.fortythieves.phone.strings
import app.fortythieves.phone.tapPile
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import kotlin.math.abs

private const val RANKS = "A23456789TJQK"
private const val MAGNIFIED = 2
private const val SHADE = 15
private const val BADGE = 22
private const val CARD_SHADE = 26

class HoldTest : PhoneTest() {
    @Before
    fun deal() = phone.deal("8")

    private fun assertMarksTheRelativesOf(held: String) {
        fun isKin(card: String): Boolean =
            card[1] == held[1] && abs(RANKS.indexOf(card[0]) - RANKS.indexOf(held[0])) <= 1
        val inColumns = phone.state().piles("tableau").flatten().filter(::isKin)
        val inStock = phone.state().getJSONArray("stock").strings().count(::isKin)
        val over = phone.host.frame.sprites.dropWhile { it.picture / 1000 != SHADE }
        // A card that lies on a marked one is drawn again, and dimmed at once.
        val lit = over.zipWithNext().filter { (_, next) -> next.picture / 1000 != CARD_SHADE }
        assertTrue(inColumns.size > 1)
        assertEquals(inColumns.sorted(), lit.mapNotNull { (sprite, _) -> cardOf(sprite.picture) }.sorted())
        val badges = over.filter { it.picture / 1000 == BADGE }
        val onStock = badges.count { Offset(it.x, it.y) in phone.pile("s").bounds }
        assertEquals(inColumns.size - 1 to inStock, badges.size - onStock to onStock)
        assertEquals(held, cardOf(over.single { it.picture / 1000 == MAGNIFIED }.picture % 1000))
    }

    @Test
    fun aHoldMarksTheRelativesUntilBackOrTheNextTouch() {
        phone.pass(2000)
        val resting = phone.host.frame
        phone.hold(phone.pile("3").touchPoint)
        phone.pass(5000)
        assertMarksTheRelativesOf(phone.state().piles("tableau")[3].last())
        phone.back()
        phone.pass(500)
        assertEquals(resting to 0, phone.host.frame to phone.moves())
        phone.hold(phone.pile("3").touchPoint)
        phone.tapPile("s")
        assertEquals(1, phone.moves())
    }

    @Test
    fun aScreenReaderHearsThemForEachCardOfAColumn() {
        val cards = phone.state().piles("tableau")[3].reversed()
        for ((card, action) in cards.zip(listOf("Find its twin", "Find those of the card under it"))) {
            phone.pile("3").perform(action)
            phone.pass(500)
            assertMarksTheRelativesOf(card)
            assertShows("Its twin: ")
        }
        assertEquals(0, phone.moves())
    }
}
