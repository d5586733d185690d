package app.fortythieves.phone

import android.graphics.Paint
import android.os.LocaleList
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.text.TextLayoutResult
import app.fortythieves.host.localisationOf

/** Egypt's Arabic has digits of its own. */
val LOCALES: List<String> = "en-GB ar-EG de es fr it ja pl pt-BR ru zh-CN zh-TW".split(" ")

private class Written(val layout: TextLayoutResult, val bounds: Rect) {
    val text: String = layout.layoutInput.text.text
}

/** Not the fields, each of which has its label inside it. */
private fun texts(): List<Written> = unmergedSemantics().mapNotNull { node ->
    if (SemanticsActions.SetText in node.config) return@mapNotNull null
    val layouts = mutableListOf<TextLayoutResult>()
    node.config.getOrNull(SemanticsActions.GetTextLayoutResult)?.action?.invoke(layouts)
    layouts.firstOrNull()?.let { Written(it, node.boundsInWindow) }
}

/** Semantics lays a text out afresh, and may break Japanese otherwise, so its height is held against its room. */
fun cutOffTexts(): List<String> = texts().filter { written ->
    with(written.layout) {
        val isTooTall = multiParagraph.didExceedMaxLines || multiParagraph.height > layoutInput.constraints.maxHeight
        isTooTall || getLineRight(0) - getLineLeft(0) > size.width + 1
    }
}.map { it.text }

/** Chinese and Japanese may break between any two of their signs. */
fun textsWithBrokenWords(): List<String> = texts().filter { written ->
    val starts = (1 until written.layout.lineCount).map(written.layout::getLineStart)
    starts.any { start -> written.text.substring(start - 1, start + 1).all { it.isLetter() && it < '\u2e80' } }
}.map { it.text }

/** Those that share more than a pixel each way with another of [among]. */
fun overlappingTexts(among: (String) -> Boolean = { true }): List<String> {
    val all = texts().filter { among(it.text) && it.bounds.minDimension > 2 }
    fun Written.overlaps(other: Written) = this !== other && bounds.deflate(1f).overlaps(other.bounds.deflate(1f))
    return all.filter { one -> all.any(one::overlaps) }.map { it.text }
}

fun missingGlyphs(): List<String> {
    val signs = texts().flatMap { it.text.codePoints().toArray().asList() }.distinct()
    val unseen = setOf(Character.FORMAT, Character.CONTROL, Character.SPACE_SEPARATOR).map { it.toInt() }
    return signs.filter { Character.getType(it) !in unseen }.map { String(Character.toChars(it)) }
        .filterNot(Paint()::hasGlyph)
}

/** Shows the same screen in each language, without the cost of a new activity for each. */
fun Phone.inEachLanguage(locales: List<String> = LOCALES, look: (locale: String) -> Unit) {
    fun speak(locale: String) {
        host.localise(localisationOf(LocaleList.forLanguageTags(locale)))
        pass(3 * FRAME_MS)
    }
    for (locale in locales) {
        speak(locale)
        look(locale)
    }
    speak(LOCALES.first())
}
