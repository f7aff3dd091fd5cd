package frond.headless.export;

import frond.api.Context;
import frond.api.NodeException;
import frond.engine.file.FileNames;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One file that the user named, and its companions, as an exporter writes them. */
final class OutputFile {
    final Path path;

    private final ExportFiles files;
    private final Map<Path, ExportStream> streams = new ConcurrentHashMap<>();

    OutputFile(Path path, ExportFiles files) {
        this.path = path;
        this.files = files;
    }

    ExportStream open() throws IOException {
        return remembered(path, files.open(path));
    }

    ExportStream openBeside(String extension) throws IOException {
        Path companion = path.resolveSibling(FileNames.baseName(path) + "." + extension);
        return remembered(companion, files.openCompanion(path, companion));
    }

    String share(String stem, String extension, byte[] content) throws IOException {
        return files.share(FileNames.folder(path), stem, extension, content);
    }

    /** Throws if the exporter left a file unopened or incomplete, since such output would otherwise overwrite a good file. */
    void finish(Context context) throws IOException {
        if (!streams.containsKey(path)) {
            throw new NodeException("Its plugin's exporter never opened the file, so nothing was written.");
        }
        for (ExportStream stream : streams.values()) {
            if (!stream.finish()) {
                throw new NodeException(
                        "Its plugin's exporter wrote nothing, or did not flush its own buffer. For text, it can use request.writer().");
            }
            if (stream.mayBeBuffered()) {
                context.warn("The exporter did not flush its stream, so " + path.getFileName() + " may lack its end.");
            }
        }
        files.settle();
    }

    private ExportStream remembered(Path file, OutputStream stream) {
        return streams.computeIfAbsent(file, absent -> new ExportStream(stream));
    }
}
