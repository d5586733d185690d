package app.fortythieves.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.combinedClickable
import androidx.compose.foundation.indication
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.systemGestureExclusion
import androidx.compose.material3.Icon
import androidx.compose.material3.ripple
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.testTag
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.dp
import app.fortythieves.core.ButtonModel
import app.fortythieves.core.Control
import app.fortythieves.core.Label
import app.fortythieves.core.Palette
import app.fortythieves.core.PileNode
import app.fortythieves.core.Rectangle
import app.fortythieves.core.Screen
import app.fortythieves.host.GameHost

/** The cards, and everything that the core places around them. */
@Composable
internal fun Table(screen: Screen) {
    TableCanvas(screen.palette, screen.artVersion, screen.doubleTapScale)
    // Under a page, nothing here may be found by a screen reader or the keyboard.
    if (screen.page != null) return
    screen.dragGuards.forEach { Box(Modifier.placedAt(it).systemGestureExclusion()) }
    screen.piles.forEachIndexed { index, pile -> key(pile.id) { Pile(pile, index) } }
    screen.scrubber?.let { ScrubberNode(it) }
    // The core has already applied the font scale.
    CompositionLocalProvider(LocalDensity provides Density(LocalDensity.current.density, fontScale = 1f)) {
        screen.labels.forEach { TableLabel(it, screen.palette) }
        screen.controls.forEach { TableButton(it) }
    }
}

internal fun Modifier.placedAt(area: Rectangle): Modifier =
    absoluteOffset(area.x.dp, area.y.dp).size(area.width.dp, area.height.dp)

private fun GameHost.actionOf(button: ButtonModel): CustomAccessibilityAction =
    CustomAccessibilityAction(button.label) { true.also { choose(button.command) } }

/** Only a screen reader finds it: touches go through to the canvas. */
@Composable
private fun Pile(pile: PileNode, index: Int) {
    val host = LocalHost.current
    val node = Modifier.semantics(mergeDescendants = true) {
        testTag = pile.id
        contentDescription = pile.label
        // Left to geometry, the reading order would change with the columns' lengths.
        traversalIndex = index + 1f
        onClick { true.also { host.choose(pile.command) } }
        customActions = pile.actions.map(host::actionOf)
    }
    Box(Modifier.placedAt(pile.frame).then(node))
}

@Composable
private fun TableLabel(label: Label, palette: Palette) {
    val place = Modifier.placedAt(label.frame).clearAndSetSemantics { contentDescription = label.spoken }
    Column(place, Arrangement.Center, Alignment.CenterHorizontally) {
        // Arabic lines are tall, and the first must not take the second's room.
        @Composable
        fun Line(text: String, size: Float, colour: Int, weight: FontWeight) =
            FittedText(text, size, Color(colour), weight, Modifier.weight(size.coerceAtLeast(1f), fill = false))
        label.text?.let { Line(it, label.textSize, palette.onTable, FontWeight.SemiBold) }
        label.caption?.let { Line(it, label.captionSize, palette.onTableSoft, FontWeight.Normal) }
    }
}

@Composable
private fun TableButton(control: Control) {
    val host = LocalHost.current
    val ink = Color(control.ink)
    val presses = remember { MutableInteractionSource() }
    val plate = Modifier
        .placedAt(control.frame)
        .combinedClickable(
            presses,
            indication = null,
            role = Role.Button,
            onLongClickLabel = control.hold?.label,
            onLongClick = control.hold?.let { hold -> { host.choose(hold.command) } },
        ) { host.choose(control.button.command) }
        .clearAndSetSemantics {
            contentDescription = control.button.label
            control.hold?.let { customActions = listOf(host.actionOf(it)) }
        }
        .padding(2.dp)
        .clip(RoundedCornerShape(14.dp))
        .background(Color(control.plate))
        .indication(presses, ripple(color = ink))
        .alpha(if (control.dimmed) 0.5f else 1f)
        .padding(horizontal = 2.dp)
    Column(plate, Arrangement.Center, Alignment.CenterHorizontally) {
        control.button.icon?.let { Icon(vectorOf(it), contentDescription = null, Modifier.size(22.dp), tint = ink) }
        FittedText(control.caption, control.captionSize, ink, FontWeight.Medium)
    }
}
