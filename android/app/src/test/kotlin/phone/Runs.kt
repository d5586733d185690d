package app.fortythieves.phone

import androidx.compose.ui.geometry.Offset

/** The kind of picture of a card in a run that a hold has opened. */
private const val OPENED = 1

/** Of a card's rank, from its top. */
private const val RANK_DEPTH = 12

fun Phone.cardsIn(column: String): List<String> = state().piles("tableau")[COLUMNS.indexOf(column)]

/** Takes the last [count] cards of a column to an empty one, by the first of them. */
fun Phone.carry(from: String, to: String, count: Int, style: Style) {
    val source = pile(from)
    if (style == Style.SCREEN_READER) return source.perform(source.actions.filter { it.startsWith("Carry") }[count - 2])
    val head = cardsIn(from).takeLast(count).first()
    pass(PAUSE_MS)
    val grip = rankOf(head, source) ?: openedCard(head, source)
    if (style == Style.DRAGS) drag(grip, pile(to).touchPoint) else listOf(grip, pile(to).touchPoint).forEach(::tap)
}

/** Null if the card is folded away. */
private fun Phone.rankOf(card: String, column: Node): Offset? =
    host.frame.sprites.lastOrNull { cardOf(it.picture) == card && Offset(it.x, it.y) in column.bounds }
        ?.let { Offset(it.x, it.y - host.core.picture(it.picture).height / 2 + RANK_DEPTH) }

private fun Phone.openedCard(card: String, column: Node): Offset {
    hold(column.touchPoint)
    pass(PAUSE_MS)
    return host.frame.sprites.first { it.picture / 1000 == OPENED && cardOf(it.picture) == card }
        .let { Offset(it.x, it.y) }
}
