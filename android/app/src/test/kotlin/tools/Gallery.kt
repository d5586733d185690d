package app.fortythieves.tools

import app.fortythieves.phone.Phone
import app.fortythieves.phone.checkout
import app.fortythieves.phone.saveScreenshot
import app.fortythieves.phone.tour
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import java.io.File

private class Device(val name: String, val width: Int, val height: Int, val fontScale: Float = 1f)

private val DEVICES = listOf(
    Device("small", 320, 568),
    Device("medium", 393, 852),
    Device("large", 412, 915),
    // Google Play takes no picture more than twice as tall as it is wide.
    Device("store", 405, 720),
    Device("landscape", 915, 412),
    Device("tablet", 1280, 800),
    Device("large-text", 360, 720, fontScale = 2f),
)

/** `./run screenshots`: every screen on each kind of device, light and dark. */
@RunWith(RobolectricTestRunner::class)
class Gallery {
    @Test
    fun photograph() {
        val wanted = System.getProperty("only").orEmpty().toRegex()
        for (device in DEVICES) {
            for (name in listOf("${device.name}-light", "${device.name}-dark").filter(wanted::containsMatchIn)) {
                val folder = checkout.resolve("target/screenshots/$name")
                Phone(File(System.getProperty("data"), name), device.width, device.height).use { phone ->
                    phone.night(name.endsWith("dark"))
                    phone.font(device.fontScale)
                    phone.tour { screen -> phone.saveScreenshot(folder.resolve("$screen.png")) }
                }
                callerOutput().println(folder)
            }
        }
    }
}
