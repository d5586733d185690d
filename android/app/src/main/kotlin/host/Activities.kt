package app.fortythieves.host

import androidx.activity.ComponentActivity
import androidx.compose.runtime.mutableStateListOf
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.LifecycleEventObserver
import app.fortythieves.core.Event

/** The activities that exist. After Back and a quick relaunch there are two, and their calls come in any order. */
internal class Activities(private val send: (Event) -> Unit) {
    private val created = linkedMapOf<ComponentActivity, ActivityEffects>()
    private val started = mutableStateListOf<ComponentActivity>()

    /** The one that speaks for the app. A composition that reads it is told when it changes. */
    val front: ComponentActivity? get() = created.keys.lastOrNull { it in started } ?: created.keys.lastOrNull()

    val frontEffects: ActivityEffects? get() = front?.let(created::get)

    fun add(activity: ComponentActivity, effects: ActivityEffects) {
        created[activity] = effects
        activity.lifecycle.addObserver(LifecycleEventObserver { _, event -> follow(activity, event) })
    }

    private fun follow(activity: ComponentActivity, event: Lifecycle.Event) {
        when (event) {
            Lifecycle.Event.ON_START -> {
                started += activity
                send(Event.Shown)
            }

            Lifecycle.Event.ON_STOP -> {
                started -= activity
                if (started.isEmpty() && !activity.isChangingConfigurations) send(Event.Hidden)
            }

            Lifecycle.Event.ON_DESTROY -> created.remove(activity)?.release()

            else -> Unit
        }
    }
}
