package app.fortythieves.phone

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import androidx.core.graphics.ColorUtils
import androidx.core.graphics.createBitmap
import androidx.core.graphics.set
import com.dropbox.differ.Color
import com.dropbox.differ.Image
import com.dropbox.differ.Mask
import com.dropbox.differ.SimpleImageComparator
import java.io.File
import android.graphics.Color as Argb

/** Between two colours whose channels run from 0 to 1. It allows for another computer's rounding. */
private const val COLOUR_TOLERANCE = 0.04f

/** Far fewer than one small rank has. */
private const val PIXEL_TOLERANCE = 4

/** The accepted pictures in [folder]. One that differs is written to [reports], with the differences in red. */
class Album(private val folder: File, private val reports: File) {
    fun accept(name: String, picture: Bitmap): Unit = picture.saveTo(folder.resolve("$name.png"))

    /** Null if it is the accepted picture. */
    fun faultIn(name: String, picture: Bitmap): String? {
        val (actual, diff) = reports.resolve("$name.png") to reports.resolve("$name-diff.png")
        listOf(actual, diff).forEach(File::delete)
        val accepted = folder.resolve("$name.png").takeIf(File::exists)?.let { BitmapFactory.decodeFile(it.path) }
        val fault = when {
            accepted == null -> "has no accepted picture"
            accepted.width != picture.width || accepted.height != picture.height -> "has changed its size"
            else -> compare(Pixels(accepted), Pixels(picture), diff) ?: return null
        }
        picture.saveTo(actual)
        return "$name $fault: see $reports. If that is wanted, ./run accept"
    }

    private fun compare(accepted: Pixels, actual: Pixels, diff: File): String? {
        val mask = Mask(actual.width, actual.height)
        val count = SimpleImageComparator(COLOUR_TOLERANCE).compare(accepted, actual, mask).pixelDifferences
        if (count <= PIXEL_TOLERANCE) return null
        val marked = createBitmap(actual.width, actual.height)
        for (y in 0 until actual.height) {
            for (x in 0 until actual.width) {
                val faded = ColorUtils.blendARGB(actual.argb(x, y), Argb.WHITE, 0.8f)
                marked[x, y] = if (mask.getValue(x, y) > COLOUR_TOLERANCE) Argb.RED else faded
            }
        }
        marked.saveTo(diff)
        return "differs in $count pixels"
    }
}

private class Pixels(bitmap: Bitmap) : Image {
    override val width: Int = bitmap.width
    override val height: Int = bitmap.height
    private val all = IntArray(width * height).also { bitmap.getPixels(it, 0, width, 0, 0, width, height) }

    fun argb(x: Int, y: Int): Int = all[y * width + x]

    override fun getPixel(x: Int, y: Int): Color = Color(argb(x, y))
}
