package app.fortythieves

import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.cardOf
import app.fortythieves.phone.deal
import app.fortythieves.phone.hold
import app.fortythieves.phone.moves
import app.fortythieves.phone.pile
import app.fortythieves.phone.piles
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

class HoldTest : PhoneTest() {
    @Before
    fun deal() = phone.deal("8")

    private fun assertMarksTheRelativesOf(held: String) {
        val kin = phone.state().piles("tableau").flatten().filter {
            it[1] == held[1] && abs(RANKS.indexOf(it[0]) - RANKS.indexOf(held[0])) <= 1
        }
        val lit = phone.host.frame.sprites.map { it.picture }.dropWhile { it / 1000 != SHADE }
        assertTrue(kin.size > 1)
        assertEquals(kin.sorted(), lit.mapNotNull(::cardOf).sorted())
        assertEquals(kin.size - 1, lit.count { it / 1000 == BADGE })
        assertEquals(held, cardOf(lit.single { it / 1000 == MAGNIFIED } % 1000))
    }

    @Test
    fun aHoldMarksTheRelativesUntilATouchThatDoesNothingElse() {
        phone.pass(2000)
        val resting = phone.host.frame
        phone.hold(phone.pile("3").touchPoint)
        phone.pass(5000)
        assertMarksTheRelativesOf(phone.state().piles("tableau")[3].last())
        phone.tapPile("s")
        assertEquals(resting to 0, phone.host.frame to phone.moves())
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
