package frond.app.export;

import frond.api.io.Exporter;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.engine.file.FileNames;
import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What a plugin's exporter is given. */
record Request(Shot shot, boolean isFrame, Path file, Targets targets, Consumer<String> reports)
        implements Exporter.Request {
    @Override
    public Scene scene() {
        return shot.scene();
    }

    @Override
    public Camera camera() {
        return shot.lens().camera();
    }

    @Override
    public int width() {
        return shot.lens().width();
    }

    @Override
    public int height() {
        return shot.lens().height();
    }

    @Override
    public Moment moment() {
        return shot.moment();
    }

    @Override
    public String baseName() {
        return FileNames.baseName(file);
    }

    @Override
    public void report(String line) {
        reports.accept(line);
    }

    @Override
    public OutputStream open() throws IOException {
        return targets.open(file);
    }

    @Override
    public OutputStream openBeside(String extension) throws IOException {
        return targets.open(file.resolveSibling(baseName() + "." + extension));
    }
}
