package app.fortythieves.tools

import androidx.compose.ui.geometry.Offset
import app.fortythieves.phone.Node
import app.fortythieves.phone.Phone
import app.fortythieves.phone.control
import app.fortythieves.phone.doubleTap
import app.fortythieves.phone.drag
import app.fortythieves.phone.exportTo
import app.fortythieves.phone.hold
import app.fortythieves.phone.importFrom
import app.fortythieves.phone.nodes
import app.fortythieves.phone.pile
import app.fortythieves.phone.saveScreenshot
import app.fortythieves.phone.tap
import app.fortythieves.phone.type
import org.json.JSONArray
import org.json.JSONObject
import java.io.File
import java.io.IOException
import java.time.LocalDate
import java.time.LocalTime
import java.time.ZoneId
import java.util.Locale
import kotlin.math.round

private const val LONGEST_WAIT_MS = 3_600_000L
private val YEARS = 1971..2999
private val WORD = Regex("\"[^\"]*\"|\\S+")
private val TAG = Regex("[a-z]{2,3}(-[A-Za-z0-9]{2,4}){0,2}")
private val PILE = Regex("[sw0-9ab]|f[0-7]")

/** The commands of `./run drive`, as docs/developing.md lists them. */
class Script(private val phone: Phone, private val resolve: (String) -> File) {
    private var paceMs = 500L

    var hasFailed: Boolean = false
        private set

    /** Null for a blank line or a comment. */
    fun answer(line: String): JSONObject? {
        val text = line.removePrefix("\uFEFF").trim()
        if (text.isEmpty() || text.startsWith("#")) return null
        val command = text.takeWhile { !it.isWhitespace() }
        return try {
            obey(command.lowercase(), text.drop(command.length).trim())
        } catch (error: IllegalArgumentException) {
            failure(error)
        } catch (error: IOException) {
            failure(error)
        }
    }

    private fun failure(error: Exception): JSONObject = JSONObject().put("error", error.message).also {
        hasFailed = true
    }

    private fun obey(command: String, rest: String): JSONObject {
        fun words(count: IntRange, usage: String): List<String> = WORD.findAll(rest).map {
            it.value
        }.toList().also { require(it.size in count) { "usage: $command $usage".trim() } }
        fun text(usage: String): String = words(1..Int.MAX_VALUE, usage).let { rest.removeSurrounding("\"") }
        fun alone(action: () -> Unit) = words(0..0, "").let { action() }

        var data: JSONObject? = null
        when (command) {
            "open" -> phone.open(text("LINK"))

            "tap" -> phone.tap(point(words(1..1, "PLACE")[0]))

            "double-tap" -> phone.doubleTap(point(words(1..1, "PLACE")[0]))

            "hold" -> phone.hold(point(words(1..1, "PLACE")[0]))

            "drag" -> words(2..2, "PLACE PLACE").let { (from, to) -> phone.drag(point(from), point(to)) }

            "act" -> act(words(1..2, "PLACE [\"ACTION\"]"))

            "type" -> type(text("TEXT"))

            "back" -> alone(phone::back)

            "rotate" -> alone(phone::rotate)

            "hide" -> alone(phone::hide)

            "show" -> alone(phone::show)

            "night" -> phone.night(requireNotNull(mapOf("on" to true, "off" to false)[rest]) { "usage: night on|off" })

            "font" -> phone.font(
                requireNotNull(
                    rest.toFloatOrNull()?.takeIf {
                        it in 0.5f..3f
                    },
                ) { "usage: font SCALE, from 0.5 to 3" },
            )

            "date" -> phone.setDate(date(rest))

            "time" -> phone.setTime(time(rest))

            "zone" -> phone.setZone(zone(rest))

            "export" -> phone.exportTo(newDocument(text("FILE")))

            "import" -> phone.importFrom(document(text("FILE")))

            "language" -> phone.language(languageTag(rest))

            "pace" -> paceMs = milliseconds(rest)

            "wait" -> phone.pass(milliseconds(rest)).also { phone.settle() }

            "shot" -> phone.saveScreenshot(resolve(text("FILE")))

            "nodes" -> alone { data = JSONObject().put("nodes", JSONArray(phone.nodes().map(::describe))) }

            "state" -> alone { data = phone.state() }

            else -> throw IllegalArgumentException("unknown command \"$command\"")
        }
        if (command != "wait") phone.pass(paceMs)
        return data ?: JSONObject().put("ok", true)
    }

    private fun milliseconds(text: String): Long = requireNotNull(
        text.toLongOrNull()?.takeIf {
            it in 0..LONGEST_WAIT_MS
        },
    ) {
        "\"$text\" is not a number of milliseconds from 0 to $LONGEST_WAIT_MS"
    }

    private fun date(text: String): LocalDate = requireNotNull(
        runCatching { LocalDate.parse(text) }.getOrNull()?.takeIf { it.year in YEARS },
    ) {
        "usage: date 2027-03-01, in a year from ${YEARS.first} to ${YEARS.last}"
    }

    private fun time(text: String): LocalTime {
        val padded = if (text.indexOf(':') == 1) "0$text" else text
        return requireNotNull(runCatching { LocalTime.parse(padded) }.getOrNull()) {
            "usage: time 23:59 or 23:59:30, from 00:00 to 23:59:59"
        }
    }

    private fun zone(text: String): ZoneId {
        val name = ZoneId.getAvailableZoneIds().find { it.equals(text, ignoreCase = true) } ?: text
        return requireNotNull(runCatching { ZoneId.of(name) }.getOrNull()) {
            "usage: zone NAME, such as Asia/Tokyo, UTC or +05:30"
        }
    }

    /** A picker offers only files that exist, and makes the one that is to be written. */
    private fun document(path: String): File =
        resolve(path).also { require(it.isFile && it.canRead()) { "cannot read the file \"$path\"" } }

    private fun newDocument(path: String): File = resolve(path).also { file ->
        file.parentFile?.mkdirs()
        runCatching { file.createNewFile() }
        require(file.isFile && file.canWrite()) { "cannot write the file \"$path\"" }
    }

    private fun languageTag(text: String): String =
        Locale.forLanguageTag(text.replace('_', '-')).stripExtensions().toLanguageTag().also {
            require(TAG.matches(it) && it != "und") { "usage: language TAG, such as de or pt-BR" }
        }

    private fun act(words: List<String>) {
        val node = node(words[0]) ?: point(words[0]).let { at ->
            requireNotNull(phone.nodes().lastOrNull { at in it.bounds }) { "nothing is at ${words[0]}" }
        }
        words.getOrNull(1)?.let { node.perform(it.removeSurrounding("\"")) } ?: node.click()
    }

    private fun node(place: String): Node? = when {
        place.startsWith('"') -> phone.control(place.removeSurrounding("\""))
        PILE.matches(place.lowercase()) -> phone.pile(place.lowercase())
        else -> null
    }

    private fun point(place: String): Offset = node(place)?.touchPoint ?: run {
        val numbers = place.split(",").map { it.toFloatOrNull()?.takeIf(Float::isFinite) }
        require(numbers.size == 2 && null !in numbers) { "$place is not a pile, a label in double quotes, or x,y" }
        numbers.requireNoNulls().let { (x, y) -> Offset(x, y) }
    }

    private fun describe(node: Node): JSONObject = JSONObject()
        .put("id", node.id ?: JSONObject.NULL)
        .put("label", node.label)
        .put("bounds", JSONArray(with(node.bounds) { listOf(left, top, right, bottom) }.map { round(it * 10.0) / 10 }))
        .put("actions", JSONArray(node.actions))
}
