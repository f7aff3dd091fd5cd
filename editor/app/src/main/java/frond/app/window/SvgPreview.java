package frond.app.window;

import com.formdev.flatlaf.util.UIScale;
import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import frond.app.look.Controls;
import frond.app.look.Paints;
import frond.engine.message.BadInputException;
import frond.headless.export.Export;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Shows in the export dialog what an SVG export would hold. It exports to a temporary file whenever the options have come to rest. */
final class SvgPreview extends JLabel {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 190;

    private final transient BiFunction<Path, Map<String, String>, Export> exports;
    private final Timer pause = new Timer(350, event -> draw());
    private transient Map<String, String> options = Map.of();
    private transient Optional<Export> running = Optional.empty();

    /** Takes a way to make the export of the present picture to a file, with some options. */
    SvgPreview(BiFunction<Path, Map<String, String>, Export> exports) {
        super("", CENTER);
        this.exports = exports;
        setName("paper");
        setPreferredSize(UIScale.scale(new Dimension(WIDTH, HEIGHT)));
        pause.setRepeats(false);
        addHierarchyListener(event -> follow(options));
    }

    void follow(Map<String, String> newer) {
        options = newer;
        running.ifPresent(Export::cancel);
        running = Optional.empty();
        pause.stop();
        if (isShowing()) {
            setEnabled(false);
            setText(getIcon() == null ? "Drawing…" : "");
            pause.start();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void draw() {
        Path file = Path.of(System.getProperty("java.io.tmpdir"), "frond-" + UUID.randomUUID() + ".svg");
        Optional<Export> export = Optional.of(exports.apply(file, options));
        running = export;
        CompletableFuture.supplyAsync(() -> picture(export.get(), file))
                .whenCompleteAsync(
                        (picture, failure) -> {
                            if (running.equals(export)) {
                                setEnabled(true);
                                setIcon(failure == null ? picture : null);
                                setText(
                                        failure == null
                                                ? ""
                                                : Controls.plain(StringUtils.abbreviate(
                                                        ExceptionUtils.getRootCause(failure)
                                                                .getMessage(),
                                                        70)));
                            }
                        },
                        SwingUtilities::invokeLater);
    }

    private static Icon picture(Export export, Path file) {
        export.write();
        try (InputStream stream = Files.newInputStream(file, StandardOpenOption.DELETE_ON_CLOSE)) {
            LoaderContext anySize = LoaderContext.builder()
                    .documentLimits(new DocumentLimits(
                            DocumentLimits.DEFAULT_MAX_NESTING_DEPTH,
                            DocumentLimits.DEFAULT_MAX_USE_NESTING_DEPTH,
                            Integer.MAX_VALUE))
                    .build();
            SVGDocument drawing = new SVGLoader().load(stream, null, anySize);
            if (drawing == null) {
                throw new BadInputException("The drawing cannot be shown here.");
            }
            float scale = Math.min(
                    UIScale.scale(WIDTH) / drawing.size().width, UIScale.scale(HEIGHT) / drawing.size().height);
            BufferedImage paper = new BufferedImage(
                    (int) Math.ceil(scale * drawing.size().width),
                    (int) Math.ceil(scale * drawing.size().height),
                    BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = Paints.smooth(paper.createGraphics());
            graphics.fillRect(0, 0, paper.getWidth(), paper.getHeight());
            drawing.render((Component) null, graphics, new ViewBox(paper.getWidth(), paper.getHeight()));
            return new ImageIcon(paper);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
