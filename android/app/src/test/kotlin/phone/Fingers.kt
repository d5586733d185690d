package app.fortythieves.phone

import android.os.SystemClock
import android.view.InputDevice
import android.view.KeyCharacterMap
import android.view.MotionEvent
import android.view.ViewConfiguration
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.lerp

private const val DRAG_STEPS = 4
const val DOUBLE_TAP_GAP_MS: Long = 80

/** One touch, from the moment that it comes down. Positions are in dp. */
class Finger(private val phone: Phone, at: Offset, private val tool: Int = MotionEvent.TOOL_TYPE_FINGER) {
    private val window = windows().last()
    private val downMs = SystemClock.uptimeMillis()

    init {
        send(MotionEvent.ACTION_DOWN, at)
    }

    fun move(to: Offset): Unit = send(MotionEvent.ACTION_MOVE, to)

    fun lift(at: Offset): Unit = send(MotionEvent.ACTION_UP, at)

    fun cancel(): Unit = send(MotionEvent.ACTION_CANCEL, Offset.Zero)

    /** A second finger comes down and goes up again while this one rests [at]. */
    fun secondFingerTaps(at: Offset, second: Offset) {
        val index = 1 shl MotionEvent.ACTION_POINTER_INDEX_SHIFT
        send(MotionEvent.ACTION_POINTER_DOWN or index, at, listOf(second))
        send(MotionEvent.ACTION_POINTER_UP or index, at, listOf(second))
    }

    private fun send(action: Int, at: Offset, others: List<Offset> = emptyList()) {
        val points = (listOf(at) + others).map { it * phone.density }
        val properties = Array(points.size) { index ->
            MotionEvent.PointerProperties().apply {
                id = index
                toolType = tool
            }
        }
        val places = Array(points.size) { index ->
            MotionEvent.PointerCoords().apply {
                x = points[index].x
                y = points[index].y
            }
        }
        val isMouse = tool == MotionEvent.TOOL_TYPE_MOUSE
        val source = if (isMouse) InputDevice.SOURCE_MOUSE else InputDevice.SOURCE_TOUCHSCREEN
        val buttons = if (isMouse && action != MotionEvent.ACTION_UP) MotionEvent.BUTTON_PRIMARY else 0
        val now = SystemClock.uptimeMillis()
        val event = MotionEvent.obtain(
            downMs, now, action, points.size, properties, places, 0, buttons, 1f, 1f, 0, 0, source, 0,
        )
        // The raw position stays the screen's, as it does on a phone.
        phone.cornerOf(window).let { event.offsetLocation(-it.x, -it.y) }
        window.dispatchTouchEvent(event)
        event.recycle()
    }
}

fun Phone.tap(at: Offset) {
    Finger(this, at).also { pass(FRAME_MS) }.lift(at)
}

fun Phone.doubleTap(at: Offset) {
    tap(at)
    pass(DOUBLE_TAP_GAP_MS)
    tap(at)
}

fun Phone.hold(at: Offset) {
    Finger(this, at).also { pass(ViewConfiguration.getLongPressTimeout() + 100L) }.lift(at)
}

fun Phone.drag(from: Offset, to: Offset) {
    val finger = Finger(this, from)
    for (step in 1..DRAG_STEPS) {
        pass(FRAME_MS)
        finger.move(lerp(from, to, step.toFloat() / DRAG_STEPS))
    }
    finger.lift(to)
}

/** Into the text field that has the focus, or else as a hardware keyboard's keys. */
fun type(text: String) {
    if (text.none { it.isISOControl() } && typeIntoField(text)) return
    val keys = KeyCharacterMap.load(KeyCharacterMap.VIRTUAL_KEYBOARD).getEvents(text.toCharArray())
    requireNotNull(keys) { "no text field has the focus, and a keyboard has no keys for \"$text\"" }
    keys.forEach { windows().last().dispatchKeyEvent(it) }
}
