package frond.app.preview;

import static com.jogamp.opengl.GL.GL_DRAW_FRAMEBUFFER;
import static com.jogamp.opengl.GL.GL_FRAMEBUFFER;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLAutoDrawable;
import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLContext;
import com.jogamp.opengl.GLEventListener;
import com.jogamp.opengl.awt.GLJPanel;
import frond.app.look.ThemeColor;
import frond.render.Viewer;
import frond.render.image.Drivers;
import frond.render.image.NoGlException;
import frond.render.view.Shot;
import java.awt.Graphics;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The panel that GL draws into. It lets the viewer work between repaints too, since each repaint copies the whole picture, new or not. */
final class GlView extends GLJPanel {
    /** While a frame takes long, the bar over the picture moves this often. */
    private static final long BAR_NANOS = 400_000_000;

    private final transient Viewer viewer;
    private final transient Supplier<Optional<Shot>> shot;
    private final transient Runnable onProgress;
    private final transient Consumer<Throwable> onFailure;
    private final Timer again = new Timer(0, event -> goOn());
    private boolean blank = true;
    private long paintedAt;
    private int presented;

    /** Fails with a {@link NoGlException} if there is no GL. {@code onFailure} hears of any later failure. */
    GlView(
            Viewer viewer,
            Supplier<Optional<Shot>> shot,
            Runnable onResize,
            Runnable onProgress,
            Consumer<Throwable> onFailure) {
        super(new GLCapabilities(Drivers.forWindow()));
        this.viewer = viewer;
        this.shot = shot;
        this.onProgress = onProgress;
        this.onFailure = onFailure;
        again.setRepeats(false);
        // A timer that coalesces drops a tick which falls due while its own listener still runs.
        again.setCoalesce(false);
        addGLEventListener(new GLEventListener() {
            @Override
            public void init(GLAutoDrawable drawable) {
                viewer.attach(drawable.getGL().getGL3());
            }

            @Override
            public void display(GLAutoDrawable drawable) {
                draw(drawable.getGL().getGL3());
            }

            @Override
            public void reshape(GLAutoDrawable drawable, int x, int y, int width, int height) {
                onResize.run();
            }

            @Override
            public void dispose(GLAutoDrawable drawable) {
                viewer.detach();
            }
        });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        int before = presented;
        try {
            super.paintComponent(graphics);
        } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
            fail(e);
        }
        // A repaint of a part, such as the bar or a tooltip's place, may be the one that brings a new frame.
        if (presented != before && !graphics.getClipBounds().contains(getVisibleRect())) {
            repaint();
        }
        if (blank) {
            graphics.setColor(ThemeColor.CANVAS.color());
            graphics.fillRect(0, 0, getWidth(), getHeight());
        }
    }

    private void goOn() {
        GLContext context = getContext();
        if (blank || context == null || !viewer.isAttached() || System.nanoTime() - paintedAt > BAR_NANOS) {
            repaint();
            return;
        }
        int shown = viewer.framesFinished();
        boolean current = false;
        try {
            current = context.makeCurrent() != GLContext.CONTEXT_NOT_CURRENT;
            if (current) {
                work(context.getGL().getGL3());
            }
        } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
            fail(e);
        } finally {
            if (current) {
                context.release();
            }
        }
        if (!current || viewer.framesFinished() != shown) {
            repaint();
        }
    }

    private void fail(Throwable thrown) {
        blank = true;
        SwingUtilities.invokeLater(() -> onFailure.accept(thrown));
    }

    private void draw(GL3 gl) {
        // A frame that was finished since the last repaint is shown before the next is begun.
        if (blank || presented == viewer.framesFinished()) {
            work(gl);
        } else {
            again.setInitialDelay(0);
            again.restart();
        }
        presented = viewer.framesFinished();
        blank = shot.get().isEmpty() || !viewer.present(getSurfaceWidth(), getSurfaceHeight());
        paintedAt = System.nanoTime();
        onProgress.run();
    }

    private void work(GL3 gl) {
        int own = gl.getBoundFramebuffer(GL_DRAW_FRAMEBUFFER);
        shot.get().ifPresent(viewer::show);
        try {
            viewer.work().ifPresent(delay -> {
                again.setInitialDelay(delay);
                again.restart();
            });
        } finally {
            gl.glBindFramebuffer(GL_FRAMEBUFFER, own);
        }
    }
}
