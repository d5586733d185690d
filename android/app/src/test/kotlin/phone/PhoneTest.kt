package app.fortythieves.phone

import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

/** A test with a phone of its own. */
@RunWith(RobolectricTestRunner::class)
abstract class PhoneTest {
    @get:Rule
    val folder = TemporaryFolder()

    private val started = lazy { makePhone() }
    val phone: Phone by started

    open fun makePhone() = Phone(folder.newFolder(), dpi = "mdpi")

    @After
    fun turnOff() {
        if (started.isInitialized()) phone.close()
    }

    fun assertShows(words: String) = assertTrue("no \"$words\" in ${phone.labels()}", phone.shows(words))

    fun assertWonIn(moves: Int) {
        assertShows("You won!")
        assertEquals("Moves: $moves", phone.host.screen?.panel?.figures?.first()?.spoken)
    }
}
