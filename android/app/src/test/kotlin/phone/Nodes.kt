package app.fortythieves.phone

import android.view.View
import android.view.ViewGroup
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.platform.ViewRootForTest
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.unit.toSize
import androidx.core.view.descendants

/** The ids of as many columns as a table can have. */
val COLUMNS: List<String> = "0123456789ab".map(Char::toString)

/** Something that a screen reader finds. The bounds are in dp. */
class Node(val semantics: SemanticsNode, val bounds: Rect) {
    val id: String? = semantics.config.getOrNull(SemanticsProperties.TestTag)
    val label: String = with(semantics.config) {
        getOrNull(SemanticsProperties.ContentDescription).orEmpty() +
            getOrNull(SemanticsProperties.Text).orEmpty().map { it.text } +
            listOfNotNull(getOrNull(SemanticsProperties.EditableText)?.text?.ifEmpty { null })
    }.joinToString(", ").trimEnd('\u00a0')
    val actions: List<String> = customActions().map { it.label }
    val isClickable: Boolean = SemanticsActions.OnClick in semantics.config
    val isColumn: Boolean = id in COLUMNS

    /** A column's top card is at its foot. */
    val touchPoint: Offset = when {
        isColumn -> Offset(bounds.center.x, bounds.bottom - bounds.minDimension / 2)
        else -> bounds.center
    }

    fun click() {
        requireNotNull(semantics.config.getOrNull(SemanticsActions.OnClick)?.action) {
            "\"$label\" cannot be clicked"
        }()
    }

    fun perform(action: String) {
        val found = customActions().firstOrNull { it.label.startsWith(action, ignoreCase = true) }
        requireNotNull(found) { "\"$label\" has no action \"$action\"; it has $actions" }.action()
    }

    private fun customActions() = semantics.config.getOrNull(SemanticsActions.CustomActions).orEmpty()
}

fun composeView(window: View): View = (window as ViewGroup).descendants.first { it is ViewRootForTest }

private fun SemanticsNode.withDescendants(): List<SemanticsNode> =
    listOf(this) + children.flatMap { it.withDescendants() }

private fun topSemantics(): List<SemanticsNode> =
    (composeView(windows().last()) as ViewRootForTest).semanticsOwner.rootSemanticsNode.withDescendants()

/** Those of the top window, including any that are scrolled out of sight. */
fun Phone.nodes(): List<Node> {
    val corner = cornerOf(windows().last())
    return topSemantics().map { node ->
        Node(node, Rect((corner + node.positionInWindow) / density, node.size.toSize() / density))
    }.filter { it.label.isNotEmpty() }
}

fun Phone.labels(): List<String> = nodes().map { it.label }

fun Phone.pile(id: String): Node =
    requireNotNull(nodes().find { it.id == id }) { "no pile $id is on the screen; a page or a dialog may cover it" }

/** The control whose label starts with [label], scrolled into view. A whole label beats a longer one. */
fun Phone.control(label: String): Node {
    fun find(): Node = requireNotNull(
        nodes().filter { it.label.startsWith(label, ignoreCase = true) }
            .minWithOrNull(compareBy({ !it.isClickable }, { it.label.length != label.length })),
    ) { "no control's label starts with \"$label\"" }

    val node = find().semantics
    val scroller = generateSequence(node.parent) { it.parent }.find { SemanticsActions.ScrollBy in it.config }
    if (scroller == null || node.boundsInWindow.height >= node.size.height - 1) return find()
    scroller.config[SemanticsActions.ScrollBy].action?.invoke(0f, node.positionInWindow.y - scroller.positionInWindow.y)
    pass(1000)
    return find()
}

/** Whether there is a text field with the focus. If there is, it takes [text] as from a soft keyboard. */
fun typeIntoField(text: String): Boolean {
    val focused = topSemantics().filter { it.config.getOrNull(SemanticsProperties.Focused) == true }
    val insert = focused.firstNotNullOfOrNull { it.config.getOrNull(SemanticsActions.InsertTextAtCursor)?.action }
    return insert?.invoke(AnnotatedString(text)) ?: false
}

fun scroll(pixels: Float) {
    topSemantics().firstNotNullOfOrNull { it.config.getOrNull(SemanticsActions.ScrollBy)?.action }?.invoke(0f, pixels)
}

/** Every part of the top window, those that a screen reader hears as one included. */
fun unmergedSemantics(): List<SemanticsNode> =
    (composeView(windows().last()) as ViewRootForTest).semanticsOwner.unmergedRootSemanticsNode.withDescendants()
