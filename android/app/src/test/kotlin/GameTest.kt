package app.fortythieves

import app.fortythieves.core.CardSource
import app.fortythieves.core.CardTarget
import app.fortythieves.core.Figures
import app.fortythieves.core.Game
import app.fortythieves.core.GameAction
import app.fortythieves.core.GameException
import app.fortythieves.core.PlayingCard
import app.fortythieves.core.Rank
import app.fortythieves.core.Refusal
import app.fortythieves.core.RuleSet
import app.fortythieves.core.Suit
import app.fortythieves.core.readAction
import app.fortythieves.phone.fixture
import app.fortythieves.phone.winningGames
import org.junit.Assert.assertEquals
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Test

/** The rules alone, with no app and no Android. */
class GameTest {
    private fun nameOf(card: PlayingCard): String = "${"A23456789TJQK"[card.rank.ordinal]}${card.suit.name[0]}"

    private fun move(from: Int, to: Int): GameAction = GameAction.Move(CardSource.Column(from), CardTarget.Column(to))

    private fun refusalOf(work: () -> Unit): Refusal = assertThrows(GameException.Refused::class.java, work).reason

    private fun faultIn(work: () -> Unit): String = assertThrows(GameException.Unreadable::class.java, work).explanation

    @Test
    fun aDealHasItsPilesAndItsLegalActions(): Unit = Game(RuleSet.CLASSIC, "1").use { game ->
        val cards = fixture("pysol-deals.txt").first().drop(1)
        val piles = game.piles()
        assertEquals(RuleSet.CLASSIC to "1", game.rules() to game.deal())
        assertEquals(List(10) { cards.slice(it until 40 step 10) }, piles.columns.map { it.map(::nameOf) })
        assertEquals(cards.drop(40).reversed(), piles.stock.map(::nameOf))
        assertEquals(List(9) { emptyList<PlayingCard>() }, piles.foundations + listOf(piles.waste))
        assertEquals(listOf(move(7, 3), GameAction.Draw), game.legalActions())
        assertEquals(piles, Game(RuleSet.POINTS, cards.joinToString(" ")).use(Game::piles))
    }

    @Test
    fun anUndoPutsTheCardBackAndIsCounted(): Unit = Game(RuleSet.CLASSIC, "1").use { game ->
        val dealt = game.piles()
        game.play(GameAction.Draw)
        assertEquals(listOf(PlayingCard(Suit.SPADES, Rank.THREE)), game.piles().waste)
        game.undo()
        assertEquals(dealt, game.piles())
        assertEquals(Figures(won = false, moves = 1u, undos = 1u, score = null), game.figures())
        assertEquals("d u", game.actions())
    }

    @Test
    fun aGameIsPlayedToItsWin(): Unit = Game(RuleSet.POINTS, "8").use { game ->
        winningGames.getValue("8").map(::readAction).forEach(game::play)
        assertEquals(Figures(won = true, moves = 257u, undos = 0u, score = 728u), game.figures())
        assertEquals(List(8) { 13 }, game.piles().foundations.map { it.size })
        assertEquals(emptyList<GameAction>(), game.legalActions())
        assertEquals(Refusal.AlreadyWon, refusalOf(game::undo))
    }

    @Test
    fun aRefusalSaysWhyAndChangesNothing(): Unit = Game(RuleSet.POINTS, "1").use { game ->
        val (seven, nine) = PlayingCard(Suit.DIAMONDS, Rank.SEVEN) to PlayingCard(Suit.SPADES, Rank.NINE)
        assertEquals(Refusal.NothingToUndo, refusalOf(game::undo))
        assertEquals(Refusal.ColumnMismatch(card = seven, onto = nine), refusalOf { game.play(move(0, 1)) })
        assertEquals(Refusal.NoFoundation(seven), refusalOf { game.play(readAction("0f")) })
        game.play(GameAction.Draw)
        assertEquals(Refusal.CannotPay(price = 1u, score = 0u), refusalOf(game::undo))
        assertEquals("d", game.actions())
    }

    @Test
    fun aRunIsOneMoveWhereTheRulesAllowIt(): Unit = Game(RuleSet.NAPOLEONS_SQUARE, "2").use { game ->
        val run = GameAction.Run(from = 9, to = 2, count = 2u)
        assertEquals(run, readAction("92:2"))
        listOf("10", "29", "60").map(::readAction).forEach(game::play)
        val before = game.piles().columns
        assertTrue(before.size == 12 && run in game.legalActions())
        assertEquals(Refusal.NotARun(count = 4u), refusalOf { game.play(run.copy(count = 4u)) })
        game.play(run)
        assertEquals(before[2] + before[9].takeLast(2), game.piles().columns[2])
        assertEquals(4u to "10 29 60 92:2", game.figures().moves to game.actions())
        assertEquals(Refusal.OneCardAtATime, Game(RuleSet.LIMITED, "2").use { refusalOf { it.play(run) } })
    }

    @Test
    fun fortyAndEightHasEightColumnsAndOneSecondPass(): Unit = Game(RuleSet.FORTY_AND_EIGHT, "1").use { game ->
        val dealt = game.piles()
        assertEquals(Refusal.NoSuchColumn(count = 8u), refusalOf { game.play(move(8, 0)) })
        repeat(72) { game.play(GameAction.Draw) }
        game.play(GameAction.Refresh)
        assertEquals(dealt, game.piles())
        repeat(72) { game.play(GameAction.Draw) }
        assertEquals(Refusal.NoPassLeft, refusalOf { game.play(readAction("r")) })
    }

    @Test
    fun whatIsNotADealAnActionOrAPileIsUnreadable(): Unit = Game(RuleSet.CLASSIC, "1").use { game ->
        assertEquals("a deal has 104 cards, but this one has 2", faultIn { Game(RuleSet.CLASSIC, "AS KH") })
        assertTrue(faultIn { readAction("x") }.startsWith("\"x\" is not an action"))
        assertEquals("there is no column 12", faultIn { game.play(move(12, 0)) })
        val home = GameAction.Move(CardSource.Waste, CardTarget.Foundation(-1))
        assertEquals("there is no foundation -1", faultIn { game.play(home) })
        assertEquals("", game.actions())
    }
}
