package app.fortythieves.phone

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.view.View
import android.view.WindowManager
import androidx.compose.ui.geometry.Offset
import androidx.core.graphics.createBitmap
import androidx.core.graphics.withTranslation
import org.robolectric.util.ReflectionHelpers
import java.io.File

/** The activity's window, and then a dialog's. Not a text field's handles and toolbar, which take no other touches. */
fun windows(): List<View> {
    val manager = ReflectionHelpers.callStaticMethod<Any>(
        Class.forName("android.view.WindowManagerGlobal"),
        "getInstance",
    )
    return ReflectionHelpers.getField<List<View>>(manager, "mViews").filter {
        val type = (it.layoutParams as WindowManager.LayoutParams).type
        it.isAttachedToWindow && type < WindowManager.LayoutParams.FIRST_SUB_WINDOW
    }
}

/** Where a window's corner is on the screen, in pixels. Dialogs are centred. */
fun Phone.cornerOf(window: View): Offset =
    Offset((width * density - window.width) / 2, (height * density - window.height) / 2)

fun Phone.screenshot(): Bitmap {
    val screen = createBitmap((width * density).toInt(), (height * density).toInt())
    val canvas = Canvas(screen)
    for (window in windows()) {
        val layout = window.layoutParams as WindowManager.LayoutParams
        if (layout.flags and WindowManager.LayoutParams.FLAG_DIM_BEHIND != 0) {
            canvas.drawColor(Color.argb(layout.dimAmount, 0f, 0f, 0f))
        }
        val (left, top) = cornerOf(window)
        canvas.withTranslation(left, top) { window.draw(this) }
    }
    return screen
}

fun Phone.saveScreenshot(file: File): Unit = screenshot().saveTo(file)

fun Bitmap.saveTo(file: File) {
    file.absoluteFile.parentFile?.mkdirs()
    file.outputStream().use { compress(Bitmap.CompressFormat.PNG, 100, it) }
}
