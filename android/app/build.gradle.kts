plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.compose)
}

val abis: List<String> by rootProject.extra
val checkout: File = rootDir.parentFile

// The one version number is the Cargo workspace's.
val release: List<Int> = checkout.resolve("Cargo.toml").readLines().first { it.startsWith("version = ") }
    .split('"')[1].split('.').map(String::toInt)

// From the environment, or from a Gradle property, which is all that F-Droid's recipe can set.
fun setting(name: String): String? = "FORTY_THIEVES_$name".let { System.getenv(it) ?: findProperty(it)?.toString() }
    ?.ifEmpty { null }

val contact: String = setting("CONTACT").orEmpty()
require(contact.matches(Regex("""(https://[\w.:/~?=&%#+@-]+|\w[\w.+-]*@[\w-]+(\.[\w-]+)+)?"""))) {
    "FORTY_THIEVES_CONTACT must be an https: page or an e-mail address, not \"$contact\""
}

android {
    namespace = "app.fortythieves"
    compileSdk = 37
    defaultConfig {
        minSdk = 26
        targetSdk = 37
        versionName = release.joinToString(".")
        versionCode = release.reduce { code, part -> code * 1000 + part }
        ndk.abiFilters += abis
        resValue("string", "rankings_address", setting("RANKINGS").orEmpty())
        resValue("string", "contact_address", contact)
    }
    buildFeatures {
        compose = true
        resValues = true
    }
    // The libraries' own words, such as a switch's state, are kept for these alone.
    androidResources.localeFilters +=
        "en ar de es fr it ja pl pt pt-rBR ru zh zh-rCN b+zh+Hant zh-rHK zh-rTW".split(" ")
    // The player may choose any of them for this app alone.
    bundle.language.enableSplit = false
    // That block is encrypted for Google, and is of no use to a player.
    dependenciesInfo.includeInApk = false
    // Compressed, the libraries halve the download.
    packaging.jniLibs.useLegacyPackaging = true
    // The app shows the licences itself, and uses no reflection of Kotlin's.
    packaging.resources.excludes += listOf("META-INF/{AL2.0,LGPL2.1}", "META-INF/**/LICENSE.txt", "**.kotlin_builtins")

    val ownKey = setting("KEYSTORE")?.let { keystore ->
        signingConfigs.create("own") {
            storeFile = file(keystore)
            storePassword = setting("KEYSTORE_PASSWORD") ?: error("Set FORTY_THIEVES_KEYSTORE_PASSWORD")
            keyAlias = setting("KEY_ALIAS") ?: error("Set FORTY_THIEVES_KEY_ALIAS")
            keyPassword = setting("KEY_PASSWORD") ?: storePassword
        }
    }
    buildTypes.getByName("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "shrinking.pro")
        // With no key it is left unsigned. The debug key would make an app that no later release could update.
        signingConfig = ownKey
    }
    // It has another key, so under the release's id it could be installed only by deleting the player's games.
    buildTypes.getByName("debug").applicationIdSuffix = ".debug"
    lint {
        warningsAsErrors = true
        checkTestSources = true
        // It would only repeat a part of lintDebug.
        checkReleaseBuilds = false
        // These ask the network.
        disable += listOf("GradleDependency", "NewerVersionAvailable", "AndroidGradlePluginVersion")
        // Only the NDK builds for x86.
        disable += "ChromeOsAbiSupport"
    }
    testOptions.unitTests.isIncludeAndroidResources = true
}

kotlin.compilerOptions.allWarningsAsErrors = true

dependencies {
    implementation(project(":bindings"))
    implementation(platform(libs.compose.bom))
    implementation(libs.compose.material3)
    implementation(libs.activity.compose)

    testImplementation(project(":desktop"))
    // The jar has JNA's native half for this computer.
    testImplementation(libs.jna)
    testImplementation(libs.junit)
    testImplementation(libs.robolectric)
    testImplementation(libs.accessibility.checks)
    testImplementation(libs.apksig)
    testImplementation(libs.differ)
}

val hostLibrary: File = rootDir.resolve("bindings/build/host")
val robolectricOptions: List<String> = listOfNotNull(
    "-Xmx3g",
    "-XX:+UseSerialGC",
    // No run is long enough to repay the optimising compiler.
    "-XX:TieredStopAtLevel=1",
    // That option shrinks the code cache to 48 MB, and a test worker that fills it hangs.
    "-XX:ReservedCodeCacheSize=256m",
    "--add-opens=java.base/java.io=ALL-UNNAMED",
    "--add-exports=java.base/jdk.internal.access=ALL-UNNAMED",
    // Otherwise Compose would time a long press by the real clock, and not by the simulated one.
    "-Dkotlinx.coroutines.main.delay=true",
    "-Djna.library.path=$hostLibrary",
    "-Dcheckout=$checkout",
    // Robolectric downloads Android itself.
    System.getProperty("javax.net.ssl.trustStore")?.let { "-Djavax.net.ssl.trustStore=$it" },
)

tasks.withType<Test>().configureEach {
    jvmArgs(robolectricOptions)
    maxParallelForks = 2
    // ReleaseTest inspects the APK.
    mustRunAfter("assembleRelease")
    val aapt2 = androidComponents.sdkComponents.aapt2.flatMap { it.executable }
    jvmArgumentProviders.add { listOf("-Daapt2=${aapt2.get()}") }
    exclude("**/tools/**")
    // The tests load the Rust library and write screenshots, and Gradle sees neither.
    doNotTrackState("always run")
    testLogging {
        events("passed", "failed")
        exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
    }
}

tasks.register("writeLaunchArguments") {
    description = "Lets `java` start the app under Robolectric with no Gradle in the way."
    val classpath = tasks.named<Test>("testDebugUnitTest").get().classpath
    val file = layout.buildDirectory.file("launch/java-arguments")
    dependsOn(classpath, "packageDebugUnitTestForUnitTest")
    doLast {
        val arguments = robolectricOptions + listOf("-cp", classpath.asPath)
        file.get().asFile.apply { parentFile.mkdirs() }.writeText(arguments.joinToString("\n") { "\"$it\"" })
    }
}
