package app.fortythieves

import com.android.apksig.ApkVerifier
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import java.io.File
import java.nio.ByteBuffer
import java.nio.ByteOrder
import java.util.zip.ZipFile

/** What running the release does not show: Robolectric enforces neither permissions nor the clear-text policy. */
class ReleaseTest {
    private val outputs = File("build/outputs")
    private val apk = outputs.resolve("apk/release/app-release.apk")

    private fun dump(vararg arguments: String): String {
        val process = ProcessBuilder(System.getProperty("aapt2"), "dump", *arguments, apk.path).start()
        return process.inputStream.reader().readText().also { assertEquals(0, process.waitFor()) }
    }

    private fun entries(pattern: String): Map<String, ByteArray> = ZipFile(apk).use { zip ->
        zip.entries().toList().filter { it.name.matches(Regex(pattern)) }.associate {
            it.name to
                zip.getInputStream(it).readBytes()
        }
    }

    /** The alignment of each loaded segment of a 64-bit ELF file. */
    private fun alignments(library: ByteArray): List<Long> =
        with(ByteBuffer.wrap(library).order(ByteOrder.LITTLE_ENDIAN)) {
            List(getShort(0x38).toInt()) {
                getLong(0x20).toInt() + it * getShort(0x36)
            }.filter { getInt(it) == 1 }.map { getLong(it + 0x30) }
        }

    @Test
    fun itIsSigned() = assertTrue(ApkVerifier.Builder(apk).build().verify().isVerified)

    @Test
    fun itIsUnder6MegabytesWithOneAbi() {
        val otherAbis = ZipFile(apk).use { zip ->
            zip.entries().toList().filter {
                it.name.startsWith("lib/") && "arm64-v8a" !in it.name
            }.sumOf { it.compressedSize }
        }
        assertTrue("${apk.length()} bytes", apk.length() - otherAbis < 6_000_000)
    }

    @Test
    fun itsLibrariesAreAlignedFor16KilobytePages() {
        val libraries = entries("lib/(arm64-v8a|x86_64)/.*")
        assertTrue(libraries.keys.containsAll(listOf("lib/arm64-v8a/libthieves.so", "lib/arm64-v8a/libjnidispatch.so")))
        libraries.forEach { (name, bytes) -> assertTrue(name, alignments(bytes).min() >= 16_384) }
    }

    @Test
    fun itsLibraryNamesNoFolderOfThisComputer() {
        val library = entries("lib/arm64-v8a/libthieves.so").values.single().toString(Charsets.ISO_8859_1)
        val folders = listOf("/registry/src/", "/lib/rustlib/", "${System.getProperty("checkout")}/core/")
        assertEquals(emptyList<String>(), folders.filter { it in library })
        assertTrue("/crates/uniffi_core" in library)
    }

    @Test
    fun itsOnlySystemPermissionsAreForTheRankingsAndTheReminder() {
        val permissions = Regex("uses-permission: name='(.*?)'").findAll(dump("permissions")).map { it.groupValues[1] }
        assertEquals(
            listOf("INTERNET", "POST_NOTIFICATIONS", "RECEIVE_BOOT_COMPLETED").map { "android.permission.$it" },
            permissions.filterNot {
                it.startsWith("app.fortythieves.")
            }.toList(),
        )
    }

    @Test
    fun clearTextGoesOnlyToLoopback() {
        val (id, file) = Regex(
            "resource (\\S+) xml/network_security_config\\s+\\(\\) \\(file\\) (\\S+)",
        ).find(dump("resources"))!!.destructured
        assertTrue(
            Regex("networkSecurityConfig\\S+=@$id").containsMatchIn(dump("xmltree", "--file", "AndroidManifest.xml")),
        )
        val policy = Regex(
            "[a-z]+-config|cleartext\\S+|'.*'",
        ).findAll(dump("xmltree", "--file", file)).joinToString(" ") {
            it.value
        }
        assertEquals(
            "security-config base-config cleartextTrafficPermitted=false " +
                "domain-config cleartextTrafficPermitted=true 'localhost' '127.0.0.1'",
            policy,
        )
    }

    @Test
    fun shrinkingKeepsTheNamesThatJnaLooksUp() {
        val classes = outputs.resolve("mapping/release/mapping.txt").readLines()
            .filter { it.startsWith("com.sun.jna.") || it.startsWith("app.fortythieves.core.") }
            .map { it.removeSuffix(":").split(" -> ") }
            .filterNot { (name) -> "$$" in name }
        assertTrue(classes.map { it[0] }.containsAll(listOf("com.sun.jna.Native", "app.fortythieves.core.RustBuffer")))
        assertEquals(emptyList<List<String>>(), classes.filter { (before, after) -> before != after })
        val dex = entries("classes.*dex").values.joinToString { it.decodeToString() }
        assertTrue("Lcom/sun/jna/Structure\$FieldOrder;" in dex)
        assertTrue("uniffi_forty_thieves_table_fn_method_core_frame" in dex)
    }
}
