package app.fortythieves.phone

import java.io.File

val checkout: File = File(checkNotNull(System.getProperty("checkout")))

/** Long enough that the next tap is not half of a double-tap. */
const val PAUSE_MS: Long = 400

/** The result waits for the last card, which glides for at most 360 ms, and then for 700 ms of the dance. */
const val LANDING_MS: Long = 1100

enum class Style { TAPS, DOUBLE_TAPS, DRAGS, SCREEN_READER }

fun Phone.press(label: String) {
    tap(control(label).touchPoint)
    pass(PAUSE_MS)
}

/** As a screen reader does. It needs no layout, which Robolectric's oldest Android does not keep up. */
fun Phone.click(label: String) {
    control(label).click()
    pass(PAUSE_MS)
}

fun Phone.shows(words: String): Boolean = labels().any { words in it }

fun Phone.moves(): Int = state().getInt("moves")

fun Phone.tapPile(id: String) {
    tap(pile(id).touchPoint)
    pass(PAUSE_MS)
}

fun Phone.deal(number: String, rules: String = "classic") {
    open("fortythieves://deal/$number?rules=$rules")
    pass(1200)
}

/** Plays actions in the notation, as a player would. A card for any foundation is aimed at the last one. */
fun Phone.play(actions: List<String>, style: Style = Style.DOUBLE_TAPS) {
    for (action in actions) {
        when (action) {
            "u" -> press("Undo")

            "d" -> useStock(style)

            "r" -> turnWasteOver(style)

            else -> {
                val from = action.take(if (action[0] == 'f') 2 else 1)
                val (to, count) = "${action.removePrefix(from)}:1".split(":")
                // A run finds its own length on its parent.
                val isCarried = count != "1" && cardsIn(to).isEmpty()
                if (isCarried) carry(from, to, count.toInt(), style) else move(from, to, style)
            }
        }
        pass(2 * FRAME_MS)
    }
}

private fun Phone.useStock(style: Style): Unit =
    if (style == Style.SCREEN_READER) pile("s").click() else tap(pile("s").touchPoint)

private fun Phone.turnWasteOver(style: Style) {
    // A hurried tap does not spend a pass.
    pass(PAUSE_MS)
    useStock(style)
    pass(PAUSE_MS)
    if (state().getString("rules") == "points") press("Refresh")
}

private fun Phone.move(from: String, to: String, style: Style) {
    val (source, target) = pile(from) to pile(if (to == "f") "f7" else to)
    when {
        style == Style.SCREEN_READER -> source.perform(
            if (target.isColumn) "Move to column ${COLUMNS.indexOf(to) + 1}," else "Move to foundation",
        )

        style == Style.DRAGS -> drag(source.touchPoint, target.touchPoint)

        style == Style.DOUBLE_TAPS && to == "f" -> doubleTap(source.touchPoint)

        else -> listOf(source, target).forEach { tap(it.touchPoint) }
    }
}
