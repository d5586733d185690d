package app.fortythieves.host

import app.fortythieves.core.FileName
import app.fortythieves.core.Loader
import app.fortythieves.core.fileNames
import java.io.File
import java.io.FileOutputStream
import java.nio.channels.FileChannel
import java.nio.file.Files
import java.nio.file.StandardCopyOption

/** The player's files. [secrets] is a folder that is not backed up. */
internal class FileStore(private val folder: File, private val secrets: File) {
    fun readInto(loader: Loader) {
        for (file in fileNames().filterNot(::isMissing)) {
            val error = errorOf {
                locate(file).inputStream().readPieces { piece ->
                    loader.add(file.name, piece)
                    true
                }
            }
            if (error != null) loader.fail(file.name, error)
        }
    }

    fun write(name: FileName, content: Content, append: Boolean) {
        val file = locate(name)
        if (append) {
            flush(file, content, append = true)
        } else {
            val draft = File("$file.draft")
            flush(draft, content, append = false)
            Files.move(draft.toPath(), file.toPath(), StandardCopyOption.ATOMIC_MOVE)
        }
        // A new name survives a power cut only once its folder is flushed, which not every file system can do.
        errorOf { FileChannel.open(file.toPath().parent).use { it.force(true) } }
    }

    /** A file that cannot be looked at is not missing, and must not be replaced. */
    private fun isMissing(name: FileName): Boolean = Files.notExists(locate(name).toPath())

    private fun locate(name: FileName): File = File(if (name.secret) secrets else folder, name.name)

    private fun flush(file: File, content: Content, append: Boolean) {
        FileOutputStream(file, append).use {
            content.writeTo(it)
            it.channel.force(true)
        }
    }
}
