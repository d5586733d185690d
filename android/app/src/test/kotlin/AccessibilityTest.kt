package app.fortythieves

import android.view.accessibility.AccessibilityManager
import androidx.activity.compose.setContent
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.size
import androidx.compose.material3.Text
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import app.fortythieves.phone.Phone
import app.fortythieves.phone.PhoneTest
import app.fortythieves.phone.Style
import app.fortythieves.phone.cutOffTexts
import app.fortythieves.phone.deal
import app.fortythieves.phone.nodes
import app.fortythieves.phone.play
import app.fortythieves.phone.tour
import app.fortythieves.phone.windows
import com.google.android.apps.common.testing.accessibility.framework.AccessibilityCheckPreset
import com.google.android.apps.common.testing.accessibility.framework.AccessibilityCheckResult.AccessibilityCheckResultType
import com.google.android.apps.common.testing.accessibility.framework.checks.TouchTargetSizeCheck
import com.google.android.apps.common.testing.accessibility.framework.uielement.AccessibilityHierarchyAndroid
import org.junit.Assert.assertEquals
import org.junit.Before
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowBuild
import java.util.Locale

private val DAY = Regex("^\\d+ \\p{L}+ \\d{4}:")

class AccessibilityTest : PhoneTest() {
    override fun makePhone() = Phone(folder.newFolder(), 320, 568, dpi = "mdpi")

    @Before
    fun turnOnScreenReader() {
        // The checks do not look inside Compose on a device that calls itself Robolectric.
        ShadowBuild.setFingerprint("phone")
        shadowOf(
            RuntimeEnvironment.getApplication().getSystemService(AccessibilityManager::class.java),
        ).setEnabled(true)
    }

    private fun faults(): List<String> {
        val hierarchy = AccessibilityHierarchyAndroid.newBuilder(windows().last()).build()
        val tallColumns = phone.nodes().filter { it.isColumn && it.bounds.height >= 48 }.map { it.label }
        val days = phone.nodes().filter { DAY.containsMatchIn(it.label) && it.bounds.height >= 48 }.map { it.label }
        // A tap on either foundation of a suit finds the right one, so the pair is the target.
        val pairs = phone.nodes().filter { it.id.orEmpty().startsWith("f") }.groupBy { it.bounds.left }.values
            .filter { pair -> pair.sumOf { it.bounds.height.toDouble() } >= 48 && pair[0].bounds.width >= 47.5 }
            .flatten().map { it.label }
        return AccessibilityCheckPreset.getAccessibilityHierarchyChecksForPreset(AccessibilityCheckPreset.LATEST)
            .flatMap { it.runCheckOnHierarchy(hierarchy) }
            .filter { it.type == AccessibilityCheckResultType.ERROR }
            .filterNot {
                // Columns and days cannot each be 48 dp wide, and the check measures only what a panel leaves.
                val parts = it.element?.selfAndAllDescendants.orEmpty()
                parts.any { part -> "${part.contentDescription}" in tallColumns + days + pairs } &&
                    it.sourceCheckClass == TouchTargetSizeCheck::class.java
            }
            .map {
                "${it.sourceCheckClass.simpleName} at ${it.element?.boundsInScreen}: ${it.getMessage(Locale.ENGLISH)}"
            }
    }

    private fun faultsOnTour(find: () -> List<String>) = buildList {
        phone.tour { name -> find().mapTo(this) { "$name: $it" } }
    }

    @Test
    fun androidsChecksPassOnEveryScreen() = assertEquals(emptyList<String>(), faultsOnTour(::faults))

    @Test
    fun theChecksCatchSeededFaults() {
        phone.activity.setContent {
            Box(Modifier.size(60.dp).clickable {})
            Text("Far too long for its box", Modifier.size(30.dp, 12.dp))
        }
        phone.pass(500)
        assertEquals(listOf("SpeakableTextPresentCheck"), faults().map { it.substringBefore(" ") })
        assertEquals(listOf("Far too long for its box"), cutOffTexts())
    }

    @Test
    fun pilesKeepTheirNodesSoThatFocusStaysPut() {
        fun identities() = phone.nodes().filter { it.id != null }.associate { it.id to it.semantics.id }
        phone.deal("8")
        val before = identities()
        phone.play(listOf("1f", "35", "d"), Style.SCREEN_READER)
        assertEquals(before, identities())
        assertShows("Drew")
    }
}
