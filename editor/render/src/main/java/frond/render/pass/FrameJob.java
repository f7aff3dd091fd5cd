package frond.render.pass;

import static com.jogamp.opengl.GL.GL_BLEND;
import static com.jogamp.opengl.GL.GL_DEPTH_TEST;
import static com.jogamp.opengl.GL.GL_FRONT_AND_BACK;
import static com.jogamp.opengl.GL.GL_SCISSOR_TEST;
import static com.jogamp.opengl.GL2GL3.GL_FILL;
import static com.jogamp.opengl.GL2GL3.GL_POLYGON_OFFSET_LINE;
import static com.jogamp.opengl.GL2GL3.GL_PRIMITIVE_RESTART;
import static com.jogamp.opengl.GL3.GL_CLIP_DISTANCE0;
import static com.jogamp.opengl.GL3.GL_LESS;

import com.jogamp.opengl.GL3;
import frond.render.gl.GpuBuffer;
import frond.render.gl.RenderTarget;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The GL work of one frame, in slices that each set all the state they need, so that the frame can be drawn a little at
 * a time between input events. Cost is counted in triangles, or in work that takes about as long.
 */
public final class FrameJob {
    /** Draws some rows of a target. */
    public interface Band {
        void draw(int firstRow, int rows);
    }

    record Slice(double cost, Runnable work) {}

    private static final double COST_PER_BYTE = 0.003;

    private final GL3 gl;
    private final long sliceCost;

    private final Queue<Iterator<Slice>> sources = new ArrayDeque<>();
    private @Nullable Slice next;
    private double totalCost;
    private double doneCost;

    /** Takes what a slice should cost at most. */
    public FrameJob(GL3 gl, long sliceCost) {
        this.gl = gl;
        this.sliceCost = sliceCost;
    }

    public long sliceCost() {
        return sliceCost;
    }

    public void add(double cost, Runnable work) {
        addAll(cost, List.of(new Slice(cost, work)).iterator());
    }

    /** The slices are made only as they are reached, since a heavy scene on a slow driver has millions. */
    void addAll(double cost, Iterator<Slice> slices) {
        sources.add(slices);
        totalCost += cost;
    }

    private @Nullable Slice peek() {
        while (next == null && !sources.isEmpty()) {
            if (sources.element().hasNext()) {
                next = sources.element().next();
            } else {
                sources.remove();
            }
        }
        return next;
    }

    /** Adds work on every pixel of a target, in bands of rows. Drawing is clipped to the band. */
    public void addBands(RenderTarget target, double costPerPixel, Band band) {
        int width = target.spec().width();
        addRows(target.spec().height(), width * costPerPixel, (firstRow, rows) -> {
            target.bind();
            gl.glEnable(GL_SCISSOR_TEST);
            gl.glScissor(0, firstRow, width, rows);
            band.draw(firstRow, rows);
        });
    }

    void addRows(int count, double costPerRow, Band band) {
        int rowsAtOnce = (int) Math.max(1, Math.min(count, sliceCost / costPerRow));
        for (int row = 0; row < count; row += rowsAtOnce) {
            int firstRow = row;
            int rows = Math.min(rowsAtOnce, count - row);
            add(rows * costPerRow, () -> band.draw(firstRow, rows));
        }
    }

    void addUpload(GpuBuffer rows) {
        for (int stretch = rows.stretchesLeft(); stretch > 0; stretch--) {
            add(rows.stretchBytes() * COST_PER_BYTE, rows::fillMore);
        }
    }

    public boolean isDone() {
        return peek() == null;
    }

    public double progress() {
        return isDone() ? 1 : Math.min(0.999, doneCost / totalCost);
    }

    /**
     * Runs about one slice's worth, waits for the driver to finish it, and gives its cost. Cost says how long the driver
     * draws, but not how long this thread takes to hand it the data, so a clock may end the slice sooner.
     */
    public double advance(BooleanSupplier timeIsUp) {
        double cost = 0;
        for (Slice slice = peek();
                slice != null && (cost == 0 || (cost + slice.cost() <= sliceCost && !timeIsUp.getAsBoolean()));
                slice = peek()) {
            next = null;
            try {
                slice.work().run();
            } finally {
                restoreState();
            }
            cost += slice.cost();
        }
        gl.glFinish();
        doneCost += cost;
        return cost;
    }

    /** A slice starts from GL's defaults. So must GLJPanel's own drawing, which otherwise goes blank without a word. */
    private void restoreState() {
        for (int capability : new int[] {
            GL_BLEND, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_PRIMITIVE_RESTART, GL_CLIP_DISTANCE0, GL_POLYGON_OFFSET_LINE
        }) {
            gl.glDisable(capability);
        }
        gl.glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        gl.glDepthMask(true);
        gl.glColorMask(true, true, true, true);
        gl.glDepthFunc(GL_LESS);
        gl.glBindVertexArray(gl.getContext().getDefaultVAO());
    }
}
