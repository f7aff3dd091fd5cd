package frond.app.window;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.headless.export.Export;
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
            FlatSVGIcon whole = new FlatSVGIcon(stream);
            FlatSVGIcon fitted = whole.derive(Math.min(
                    UIScale.scale(WIDTH) / (float) whole.getIconWidth(),
                    UIScale.scale(HEIGHT) / (float) whole.getIconHeight()));
            BufferedImage paper =
                    new BufferedImage(fitted.getIconWidth(), fitted.getIconHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = paper.createGraphics();
            graphics.fillRect(0, 0, paper.getWidth(), paper.getHeight());
            fitted.paintIcon(null, graphics, 0, 0);
            return new ImageIcon(paper);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
