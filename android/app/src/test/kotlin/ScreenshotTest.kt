package app.fortythieves

import android.graphics.Bitmap
import app.fortythieves.phone.Album
import app.fortythieves.phone.PACK
import app.fortythieves.phone.Phone
import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.checkout
import app.fortythieves.phone.control
import app.fortythieves.phone.deal
import app.fortythieves.phone.hold
import app.fortythieves.phone.pile
import app.fortythieves.phone.play
import app.fortythieves.phone.press
import app.fortythieves.phone.relaunchAsARegular
import app.fortythieves.phone.resume
import app.fortythieves.phone.resumeMidGame
import app.fortythieves.phone.resumeNearWin
import app.fortythieves.phone.resumeRelativeMidGame
import app.fortythieves.phone.resumeThrownAway
import app.fortythieves.phone.resumeWithLongestColumn
import app.fortythieves.phone.screenshot
import app.fortythieves.phone.tapPile
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test
import java.util.Collections

/** `./run accept` rewrites the pictures. */
class ScreenshotTest : PhoneTest() {
    override fun makePhone(): Phone = Phone(folder.newFolder(), 393, 852, dpi = "mdpi")

    private fun pictureAtRest(): Bitmap {
        do phone.pass(1000) while (phone.host.frame.moving)
        return phone.screenshot()
    }

    private fun looksAsAccepted(name: String, arrange: Phone.() -> Unit) {
        val album = Album(checkout.resolve("android/app/src/test/screenshots"), checkout.resolve("target/changed"))
        phone.arrange()
        val picture = pictureAtRest()
        if (System.getenv("FORTY_THIEVES_ACCEPT") != null) album.accept(name, picture)
        assertNull(album.faultIn(name, picture))
    }

    @Test
    fun theDeal() = looksAsAccepted("deal") { deal("8") }

    @Test
    fun theSpreadWaste() = looksAsAccepted("spread") { resumeMidGame() }

    @Test
    fun aHeldCard() = looksAsAccepted("hold") {
        resumeMidGame()
        hold(pile("w").touchPoint)
    }

    @Test
    fun theLongestColumn() = looksAsAccepted("long-column") { resumeWithLongestColumn() }

    @Test
    fun twelveColumns() = looksAsAccepted("twelve-columns") { resumeRelativeMidGame("napoleons-square") }

    @Test
    fun eightColumns() = looksAsAccepted("eight-columns") { resumeRelativeMidGame("forty-and-eight") }

    @Test
    fun theNewGamePage() = looksAsAccepted("new-game") {
        deal("8")
        listOf("Menu", "New Game").forEach(::press)
    }

    @Test
    fun theEarlierPositions() = looksAsAccepted("earlier-positions") {
        resumeMidGame()
        hold(control("Undo").touchPoint)
    }

    @Test
    fun theCardsStillToCome() = looksAsAccepted("cards-to-come") {
        resumeMidGame()
        hold(pile("s").touchPoint)
    }

    @Test
    fun landscape() = looksAsAccepted("landscape") {
        rotate()
        resumeMidGame()
    }

    @Test
    fun aTablet() = looksAsAccepted("tablet") {
        resize(1024, 768)
        resumeMidGame()
    }

    @Test
    fun dark() = looksAsAccepted("dark") {
        night(true)
        resumeMidGame()
    }

    @Test
    fun largeTextOnASmallPhone() = looksAsAccepted("large-text") {
        resize(320, 568)
        font(2f)
        resumeMidGame()
    }

    @Test
    fun aWin() = looksAsAccepted("win") { play(resumeNearWin(1)) }

    @Test
    fun aTurningPoint() = looksAsAccepted("turning-point") {
        resumeThrownAway()
        listOf("Menu", "Review").forEach(::press)
        settle()
        press("Show")
    }

    @Test
    fun aPageInArabic() = looksAsAccepted("arabic") {
        deal("8")
        listOf("Menu", "Settings").forEach(::press)
        language("ar")
    }

    @Test
    fun aRussianTableInLargeText() = looksAsAccepted("russian") {
        resize(320, 568)
        font(2f)
        resumeMidGame()
        language("ru")
    }

    @Test
    fun aLessonInJapanese() = looksAsAccepted("japanese") {
        listOf("One tap", "Show Me").forEach(::press)
        language("ja")
    }

    @Test
    fun theSwatches() = looksAsAccepted("settings") {
        deal("8")
        listOf("Menu", "Settings").forEach(::press)
    }

    @Test
    fun theFirstLaunch() = looksAsAccepted("first-launch") { press("One tap") }

    @Test
    fun theWelcome() = looksAsAccepted("welcome") {}

    @Test
    fun theHomePage() = looksAsAccepted("home") {
        relaunchAsARegular()
        press("Menu")
    }

    @Test
    fun theHomePageOnATablet() = looksAsAccepted("tablet-home") {
        resize(768, 1024)
        relaunchAsARegular()
        press("Menu")
    }

    @Test
    fun theLesson() = looksAsAccepted("lesson") {
        listOf("One tap", "Show Me").forEach(::press)
        pass(2000)
        repeat(4) { tapPile("2") }
    }

    @Test
    fun theDailyPage() = looksAsAccepted("daily") {
        relaunchAsARegular()
        listOf("Menu", "Daily Deals").forEach(::press)
    }

    @Test
    fun theStatistics() = looksAsAccepted("statistics") {
        relaunchAsARegular()
        listOf("Menu", "Records").forEach(::press)
    }

    @Test
    fun thePuzzles() = looksAsAccepted("puzzles") { open("fortythieves://puzzles") }

    @Test
    fun aPuzzle() = looksAsAccepted("puzzle") {
        listOf("Skip", "Menu", "Practice", "All Puzzles", "Expert", "Play This Puzzle").forEach(::press)
    }

    @Test
    fun oneDifferentBuriedCardIsCaughtAndShown() {
        fun pictureOf(cards: List<String>): Bitmap {
            phone.resume(cards.joinToString(" "), emptyList())
            return pictureAtRest()
        }
        val reports = folder.newFolder()
        val album = Album(folder.newFolder(), reports)
        val cards = (PACK + PACK).toMutableList()
        album.accept("deal", pictureOf(cards))
        assertNull(album.faultIn("deal", pictureOf(cards)))
        // The 3 of clubs at the head of a column changes places with a 2 of clubs in the stock.
        Collections.swap(cards, cards.indexOf("3C"), cards.lastIndexOf("2C"))
        assertTrue(album.faultIn("deal", pictureOf(cards)).orEmpty().startsWith("deal differs in"))
        assertEquals(listOf("deal-diff.png", "deal.png"), reports.list()?.sorted())
    }
}
