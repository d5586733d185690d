package app.fortythieves

import app.fortythieves.phone.LOCALES
import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.checkout
import app.fortythieves.phone.inEachLanguage
import app.fortythieves.phone.moves
import app.fortythieves.phone.pile
import app.fortythieves.tools.Script
import org.json.JSONObject
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Test

/** The commands of `./run drive`. */
class DriveTest : PhoneTest() {
    private val script: Script by lazy { Script(phone, folder.root::resolve) }

    private fun run(vararg lines: String) = lines.forEach { assertEquals(it, "{\"ok\":true}", "${script.answer(it)}") }

    private fun assertClock(expected: String) =
        assertEquals(expected, phone.clock.time.withSecond(0).withNano(0).toOffsetDateTime().toString())

    @Test
    fun theScriptInTheDocsPlays() {
        val page = checkout.resolve("docs/developing.md").readText()
        val lines = page.substringAfter("./run drive <<'EOF'\n", "").substringBefore("\nEOF").lines()
        for (line in lines) assertFalse(line, checkNotNull(script.answer(line)).has("error"))
        assertTrue(phone.moves() > 0)
        val written = lines.filter { it.startsWith("shot ") || it.startsWith("export ") }.map { it.substringAfter(' ') }
        assertEquals(listOf(true, true), written.map { folder.root.resolve(it).length() > 0 })
    }

    @Test
    fun theLastTwoColumnsArePlacesWhereAGameHasThem() {
        run("open fortythieves://deal/13?rules=limited", "wait 1000", "tap a")
        assertTrue(phone.pile("a").label.endsWith("Picked up"))
        val state = checkNotNull(script.answer("state"))
        assertEquals("limited" to 12, state.getString("rules") to state.getJSONArray("tableau").length())
        run("open fortythieves://deal/1?rules=forty-and-eight")
        assertTrue("no pile b" in script.answer("tap b")?.optString("error").orEmpty())
    }

    @Test
    fun aButtonIsHeldByTouchAndByItsAction() {
        run("open fortythieves://deal/8", "wait 1000", "tap s")
        for (line in listOf("hold \"Undo\"", "act \"Undo\" \"Earlier Positions\"")) {
            run(line)
            assertEquals(line, "Earlier Positions", phone.host.screen?.page?.title)
            run("back")
        }
    }

    @Test
    fun dateTimeAndZoneEachKeepTheRestOfTheClock() {
        run("zone UTC", "time 23:30", "date 2027-03-01")
        assertClock("2027-03-01T23:30Z")
        run("zone Asia/Tokyo")
        assertClock("2027-03-02T08:30+09:00")
        run("time 0:05")
        assertClock("2027-03-02T00:05+09:00")
        run("zone america/new_york", "date 2027-07-04")
        assertClock("2027-07-04T10:05-04:00")
    }

    @Test
    fun theClockRunsWithSimulatedTimeAndOutlivesAKill() {
        run("zone +05:30", "date 2027-12-31", "time 23:59:58", "wait 2000")
        phone.killAndRelaunch()
        assertClock("2028-01-01T00:00+05:30")
    }

    @Test
    fun anOpenPageFollowsTheDateAndTheZone() {
        run("open fortythieves://daily", "zone UTC", "time 20:00", "date 2028-02-29")
        assertShows("29 February 2028: today")
        run("date 2027-03-01", "zone Asia/Tokyo")
        assertShows("2 March 2027: today")
        run("hide", "zone UTC", "show")
        assertShows("1 March 2027: today")
    }

    @Test
    fun anExportFromTheTableIsImportedFromAPuzzlePage() {
        folder.newFile("games.json").writeText(" x".repeat(100_000))
        run("open fortythieves://deal/8", "wait 1000", "tap s", "export games.json")
        assertShows("Exported")
        run("tap \"OK\"")
        assertEquals("Backup and New Phone", phone.host.screen?.page?.title)

        phone.killAndRelaunch { phone.files.deleteRecursively() }
        run("open fortythieves://puzzles", "import games.json")
        assertShows("Imported")
        run("tap \"OK\"")
        assertEquals("8" to 1, phone.state().getString("deal") to phone.moves())
    }

    @Test
    fun exportWorksFromTheWelcomeTheLessonAndTheBackground() {
        run("export welcome.json", "tap \"OK\"", "tap \"Done\"")
        phone.killAndRelaunch { phone.files.deleteRecursively() }
        run("tap \"One tap\"", "wait 2000", "tap \"Show Me\"")
        run("export new/lesson.json", "hide", "export \"from behind.json\"")
        for (name in listOf("welcome.json", "new/lesson.json", "from behind.json")) {
            assertTrue(name, JSONObject(folder.root.resolve(name).readText()).has("version"))
        }
    }

    @Test
    fun exportAndImportWorkInEveryLanguage() {
        val titles = mutableSetOf<String?>()
        run("pace 0", "open fortythieves://deal/8")
        phone.inEachLanguage { locale ->
            for (command in listOf("export", "import")) {
                run("$command $locale.json")
                titles += checkNotNull(phone.host.screen?.dialog).title + locale
            }
            assertTrue(locale, folder.root.resolve("$locale.json").length() > 0)
        }
        assertEquals(2 * LOCALES.size, titles.size)
    }

    @Test
    fun badInputIsRefusedWithItsCauseAndChangesNothing() {
        val before = phone.clock.time
        for ((line, cause) in listOf(
            "date 2027-02-29" to "usage: date",
            "date tomorrow" to "usage: date",
            "time 24:00" to "usage: time",
            "time 7" to "usage: time",
            "time" to "usage: time",
            "zone Asia/Atlantis" to "usage: zone",
            "zone" to "usage: zone",
            "export" to "usage: export FILE",
            "export ." to "cannot write",
            "import gone.json" to "cannot read",
        )) {
            val answer = script.answer(line)
            assertTrue("$line: $answer", cause in answer?.optString("error").orEmpty())
        }
        assertEquals(before, phone.clock.time)
        assertFalse(folder.root.resolve("gone.json").exists())
    }
}
