package app.fortythieves.phone

import org.json.JSONArray
import org.json.JSONObject

val PACK: List<String> = "A23456789TJQK".flatMap { rank -> "CSHD".map { suit -> "$rank$suit" } }

/** The kinds of picture that are cards on the table, by the thousands of their ids. */
private val FACES: Set<Int> = setOf(0, 1, 16, 18)

/** Deal numbers, each with the actions that win it. */
val winningGames: Map<String, List<String>> = fixture("winning-games.txt").associate { it.first() to it.drop(1) }

/** A won game of one of Forty Thieves' relatives. */
class Win(val rules: String, val deal: String, val actions: List<String>)

/** By their rules. */
val winningRelatives: Map<String, Win> =
    fixture("winning-relatives.txt").associate { it[0] to Win(it[0], it[1], it.drop(2)) }

/** The words of each line of a file in core/fixtures. */
fun fixture(name: String): List<List<String>> =
    checkout.resolve("core/fixtures/$name").readLines().filterNot { it.startsWith("#") }.map { it.split(" ") }

/** Starts again with a saved game on the table. */
fun Phone.resume(deal: String, actions: List<String>, rules: String = "classic") {
    this.deal("1", rules)
    killAndRelaunch {
        val file = files.resolve("$rules.json")
        file.writeText(
            JSONObject(file.readText()).put("deal", deal).put("actions", actions.joinToString(" ")).toString(),
        )
    }
}

/** Deal 8, [left] actions from its win. Returns those. */
fun Phone.resumeNearWin(left: Int): List<String> = winningGames.getValue("8").let { win ->
    resume("8", win.dropLast(left))
    win.takeLast(left)
}

/** Deal 8 in mid-game, with a waste to spread. */
fun Phone.resumeMidGame(): Unit = resume("8", winningGames.getValue("8").take(90))

fun Phone.resumeRelativeMidGame(rules: String): Unit =
    winningRelatives.getValue(rules).let { resume(it.deal, it.actions.take(90), rules) }

/** Deal 8, on its way to a win until the stock's last thirty cards are drawn without a thought. */
fun Phone.resumeThrownAway() {
    val win = winningGames.getValue("8")
    resume("8", win.take(win.indices.filter { win[it] == "d" }[34]) + List(30) { "d" })
}

fun Phone.resumeWithFullWaste(): Unit = resume("8", List(64) { "d" })

/** A game in which the fourth column has sixteen cards. */
fun Phone.resumeWithLongestColumn() {
    val run = "KQJT98765432A".map { "${it}H" }
    val others = (PACK + (PACK - run.toSet())).shuffled(java.util.Random(16))
    val cards = others.take(33) + run.first() + others.slice(33..38) + run.drop(1) + others.drop(39)
    resume(cards.joinToString(" "), List(12) { listOf("d", "w3") }.flatten() + listOf("d", "d"))
}

fun JSONArray.strings(): List<String> = List(length(), ::getString)

fun JSONObject.piles(name: String): List<List<String>> =
    getJSONArray(name).let { piles -> List(piles.length()) { piles.getJSONArray(it).strings() } }

/** A card's name, from the id of its picture. Null for any other picture. */
fun cardOf(picture: Int): String? =
    if (picture / 1000 in FACES) "${"A23456789TJQK"[picture % 1000 % 13]}${"CSHD"[picture % 1000 % 52 / 13]}" else null
