package frond.headless.export;

import frond.api.Context;
import frond.api.image.Pixels;
import frond.api.io.Exporter;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.engine.file.FileNames;
import frond.engine.file.GraphFiles;
import frond.engine.graph.Document;
import frond.engine.run.Outcome;
import frond.headless.graph.OpenGraph;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.Optional;
import java.util.function.DoubleFunction;

/**
 * The request that an exporter receives for one frame of one file.
 *
 * @param picture the evaluated scene
 * @param context the context in which pixels are rendered
 */
record ExporterRequest(
        Export export, ExportRenderer renderer, OutputFile file, Outcome picture, Moment moment, Context context)
        implements Exporter.Request {
    @Override
    public Scene scene() {
        return picture.scene();
    }

    @Override
    public Scene sceneAt(double seconds) {
        return export.evaluate(renderer.graph, seconds, context).scene();
    }

    @Override
    public void forEachFrame(Context whole, Exporter.FrameWriter writer) throws IOException {
        export.forEachFrame(
                renderer.graph,
                frame -> export.step(
                        true,
                        task -> writer.write(
                                export.request(renderer, file, export.settings.secondsOf(frame), task), task)));
    }

    @Override
    public Camera camera() {
        return renderer.camera(picture.guardedScene(), context);
    }

    @Override
    public Camera filmCamera() {
        return renderer.moving().camera(picture.guardedScene(), context);
    }

    @Override
    public Pixels pixels(int width, int height, Pixels.Finish finish) {
        return pixels(width, height, finish, 0, 0);
    }

    @Override
    public Pixels pixels(int width, int height, Pixels.Finish finish, double shutter, int passes) {
        Shot.Finish own = Shot.Finish.valueOf(finish.name());
        Shot shot = renderer.shot(picture.guardedScene(), width, height, moment, own, context);
        // The shutter is centred on the frame, except that it stays within the timeline.
        double open = Math.min(shutter / fps(), moment.duration());
        double start = Math.max(
                0, Math.min(moment.seconds() - open / 2, Math.max(moment.seconds(), moment.duration()) - open));
        Optional<DoubleFunction<Shot>> blur = Optional.<DoubleFunction<Shot>>of(share -> {
                    double seconds = start + share * open;
                    Scene then =
                            export.evaluate(renderer.graph, seconds, context).guardedScene();
                    Projection view = new Projection(
                            then.camera().orElse(shot.projection().camera()), width, height);
                    return new Shot(then, view, renderer.graph.moment(seconds), own, shot.room());
                })
                .filter(any -> open > 0 && (renderer.graph.isTimed() || Shot.isWindy(shot.scene())));
        return renderer.draw(shot, passes > 0 ? new Passes(passes, blur) : Passes.of(shot, blur), context);
    }

    @Override
    public String graph() {
        OpenGraph graph = renderer.graph;
        Document seen = graph.document()
                .withSeconds(moment.seconds())
                .withCamera(Optional.of(camera()).filter(any -> scene().camera().isEmpty()));
        return new GraphFiles(graph.catalog())
                .textToShare(graph.opened().withDocument(seen), FileNames.folder(file.path));
    }

    @Override
    public int width() {
        return export.settings.width();
    }

    @Override
    public int height() {
        return export.settings.height();
    }

    @Override
    public int fps() {
        return export.settings.fps();
    }

    @Override
    public boolean isFrame() {
        return export.settings.isNumbered();
    }

    @Override
    public String baseName() {
        return FileNames.baseName(file.path);
    }

    @Override
    public void report(String line) {
        export.summary.reports().add(line);
    }

    @Override
    public OutputStream open() throws IOException {
        return file.open();
    }

    @Override
    public OutputStream openBeside(String extension) throws IOException {
        return file.openBeside(extension);
    }

    @Override
    public Writer writer() throws IOException {
        return file.open().writer();
    }

    @Override
    public Writer writerBeside(String extension) throws IOException {
        return file.openBeside(extension).writer();
    }

    @Override
    public String share(String stem, String extension, byte[] content) throws IOException {
        return file.share(stem, extension, content);
    }
}
