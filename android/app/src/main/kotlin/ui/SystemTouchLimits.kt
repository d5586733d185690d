package app.fortythieves.ui

import android.content.Context
import android.view.ViewConfiguration
import app.fortythieves.host.TouchLimits

internal fun touchLimits(context: Context, doubleTapScale: Double): TouchLimits {
    val system = ViewConfiguration.get(context)
    val density = context.resources.displayMetrics.density
    return TouchLimits(
        slop = system.scaledTouchSlop / density,
        doubleTapSlop = system.scaledDoubleTapSlop / density,
        doubleTapMs = ViewConfiguration.getDoubleTapTimeout() * doubleTapScale,
    )
}
