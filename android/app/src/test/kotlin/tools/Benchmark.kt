package app.fortythieves.tools

import android.os.SystemClock
import app.fortythieves.phone.FRAME_MS
import app.fortythieves.phone.Phone
import app.fortythieves.phone.activityDuring
import app.fortythieves.phone.deal
import app.fortythieves.phone.pile
import app.fortythieves.phone.play
import app.fortythieves.phone.resumeNearWin
import app.fortythieves.phone.resumeWithFullWaste
import app.fortythieves.phone.screenshot
import app.fortythieves.phone.tap
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import java.io.File
import java.io.PrintStream
import kotlin.time.DurationUnit
import kotlin.time.measureTime

private const val CALLS = 10_000

/** `./run bench android`. */
@RunWith(RobolectricTestRunner::class)
class Benchmark {
    private val output: PrintStream = callerOutput()

    @Test
    fun measure() {
        val phone = Phone(File(checkNotNull(System.getProperty("data"))), 393, 852)
        phone.deal("8")
        measureTable(phone, "The deal")

        phone.resumeWithFullWaste()
        phone.pass(3000)
        measureFrame(phone, "64 cards in the waste")
        measureTable(phone, "64 cards in the waste")

        // The dance of a win has the most sprites.
        phone.play(phone.resumeNearWin(1))
        measureFrame(phone, "A win")
    }

    private fun measureTable(phone: Phone, name: String) {
        val before = phone.screenshot()
        phone.tap(phone.pile("3").touchPoint)
        val frames = (1..10).first { phone.pass(FRAME_MS).let { !phone.screenshot().sameAs(before) } }
        output.println("$name, touch to picture: $frames frame(s) of simulated time")

        phone.pass(3000)
        val idle = phone.activityDuring(60_000)
        output.println("$name, an idle minute: ${idle.frames} frames, ${idle.wakes} wake-ups of the main thread")
    }

    private fun measureFrame(phone: Phone, name: String) {
        val core = phone.host.core
        val atMs = SystemClock.uptimeMillis() + 3000.0
        val times = List(2 * CALLS) { measureTime { core.frame(atMs) } }.drop(CALLS).sorted()
        val median = "%.3f".format(times[CALLS / 2].toDouble(DurationUnit.MILLISECONDS))
        val sprites = core.frame(atMs).sprites.size
        output.println("$name, a frame of $sprites sprites from Kotlin: $median ms (median of $CALLS calls)")
    }
}
