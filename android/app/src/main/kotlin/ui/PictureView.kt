package app.fortythieves.ui

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.graphics.asImageBitmap
import androidx.compose.ui.unit.dp
import app.fortythieves.core.Picture

/** As wide as there is room for, up to [mostScale] times its own size. */
@Composable
internal fun PictureView(picture: Picture, modifier: Modifier = Modifier, mostScale: Float = 1f) {
    val frame = Modifier
        .widthIn(max = (mostScale * picture.width).dp)
        .fillMaxWidth()
        .aspectRatio(picture.width / picture.height)
    // Before Android 9, a scaled path is blurred unless it is drawn into a bitmap.
    val drawing = Modifier.drawWithCache {
        val image = rasterise(picture, size.width / picture.width).asImageBitmap()
        onDrawBehind { drawImage(image) }
    }
    Spacer(modifier.then(frame).then(drawing))
}
