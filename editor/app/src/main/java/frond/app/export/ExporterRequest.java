package frond.app.export;

import frond.api.NodeException;
import frond.api.io.Exporter;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.engine.file.FileNames;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a plugin's exporter is given. */
record ExporterRequest(
        Scene scene,
        Camera camera,
        int width,
        int height,
        Moment moment,
        OutputFile file,
        Map<Path, WatchedStream> streams)
        implements Exporter.Request {
    static ExporterRequest of(Shot shot, OutputFile file) {
        Projection view = shot.projection();
        return new ExporterRequest(
                shot.scene(),
                view.camera(),
                view.width(),
                view.height(),
                shot.moment(),
                file,
                new ConcurrentHashMap<>());
    }

    @Override
    public boolean isFrame() {
        return file.settings().isNumbered();
    }

    @Override
    public String baseName() {
        return FileNames.baseName(file.path());
    }

    @Override
    public void report(String line) {
        file.reports().accept(line);
    }

    @Override
    public OutputStream open() throws IOException {
        return watched(file.path(), file.open());
    }

    @Override
    public OutputStream openBeside(String extension) throws IOException {
        Path companion = file.path().resolveSibling(baseName() + "." + extension);
        return watched(companion, file.exportFiles().openCompanion(file.path(), companion));
    }

    /** Refuses what an exporter has left unfinished, which would otherwise replace a good file. */
    void requireWhole() {
        if (!streams.containsKey(file.path())) {
            throw new NodeException("Its plugin's exporter never opened the file, so nothing was written.");
        }
        if (!streams.values().stream().allMatch(WatchedStream::isWhole)) {
            throw new NodeException(
                    "Its plugin's exporter wrote nothing, or did not flush or close its writer, so the file is left as it was.");
        }
    }

    private OutputStream watched(Path target, OutputStream opened) {
        WatchedStream stream = new WatchedStream(opened);
        streams.put(target, stream);
        return stream;
    }
}
