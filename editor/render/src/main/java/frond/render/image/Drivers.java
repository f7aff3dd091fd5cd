package frond.render.image;

import com.jogamp.common.jvm.JNILibLoaderBase;
import com.jogamp.common.os.Platform;
import com.jogamp.common.util.cache.TempJarCache;
import com.jogamp.nativewindow.NativeWindowFactory;
import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLDrawableFactory;
import com.jogamp.opengl.GLException;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import com.jogamp.opengl.GLProfile;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.function.Supplier;

/** Starts JOGL. Whichever way is taken first holds for the whole JVM. */
public final class Drivers {
    private static final String WINDOW_SYSTEM = "nativewindow.ws.name";

    private Drivers() {}

    /** Adds its hook when it is first used, and so only once. */
    private static final class QuietShutdown {
        static {
            NativeWindowFactory.addCustomShutdownHook(true, Drivers::silenceJogl);
        }

        static void install() {}
    }

    /** The profile that a window draws with. */
    public static GLProfile forWindow() {
        return starting(() -> GLProfile.get(GLProfile.GL3));
    }

    /**
     * Says that this JVM will open no window. On Linux it then draws through EGL, which needs no display if
     * {@code EGL_PLATFORM=surfaceless} is in the environment. Call this before anything else touches JOGL or AWT.
     */
    public static void doWithoutDisplay() {
        System.setProperty("java.awt.headless", "true");
        if (System.getProperty("os.name").equals("Linux")) {
            System.setProperty(WINDOW_SYSTEM, ".egl");
            System.setProperty("jogl.quirks.force", "NoSurfacelessCtx");
            System.setProperty("jogl.quirks.ignore", "GLES3ViaEGLES2Config");
        }
    }

    /** The launchers set it, but {@code java -jar} does not. */
    static boolean lacksEglPlatform() {
        return isEgl() && System.getenv("EGL_PLATFORM") == null;
    }

    private static boolean isEgl() {
        return ".egl".equals(System.getProperty(WINDOW_SYSTEM));
    }

    /** A drawable with a context, and next to no pixels: the renderer makes its own targets. */
    static GLOffscreenAutoDrawable offscreen() {
        return starting(() -> {
            boolean egl = isEgl();
            if (egl) {
                // JOGL loads its desktop GL library only for a window system that it knows.
                Platform.initSingleton();
                JNILibLoaderBase.addNativeJarLibs(new Class<?>[] {GLProfile.class}, null);
                System.load(TempJarCache.findLibrary("jogl_desktop"));
            }
            GLProfile.initSingleton();
            GLDrawableFactory factory = egl ? GLDrawableFactory.getEGLFactory() : GLDrawableFactory.getDesktopFactory();
            if (factory == null) {
                throw new GLException("no driver was found");
            }
            GLCapabilities capabilities = new GLCapabilities(GLProfile.get(factory.getDefaultDevice(), GLProfile.GL3));
            capabilities.setOnscreen(false);
            capabilities.setFBO(true);
            capabilities.setDoubleBuffered(false);
            GLOffscreenAutoDrawable drawable =
                    factory.createOffscreenAutoDrawable(factory.getDefaultDevice(), capabilities, null, 16, 16);
            drawable.display();
            return drawable;
        });
    }

    /** JOGL prints notes about its quirks as it starts, and about open displays as the program ends, which are of no use to a user. */
    @SuppressWarnings("SystemOut")
    private static synchronized <T> T starting(Supplier<T> start) {
        PrintStream errors = System.err;
        silenceJogl();
        try {
            QuietShutdown.install();
            return start.get();
        } catch (RuntimeException | LinkageError e) {
            throw new NoGlException(e);
        } finally {
            System.setErr(errors);
        }
    }

    /** Plugins are running meanwhile, so only what JOGL itself prints is dropped. */
    @SuppressWarnings("SystemOut")
    static void silenceJogl() {
        OutputStream others = new FilterOutputStream(System.err) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                if (StackWalker.getInstance()
                        .walk(frames ->
                                frames.noneMatch(frame -> frame.getClassName().contains("jogamp.")))) {
                    out.write(bytes, from, length);
                }
            }
        };
        System.setErr(new PrintStream(others, true, Charset.defaultCharset()));
    }
}
