package frond.render.image;

/** OpenGL 3.3 could not be started. The message says so in plain words. */
public final class NoGlException extends RuntimeException {
    public NoGlException(Throwable cause) {
        super(
                "OpenGL 3.3 could not start ("
                        + String.valueOf(cause.getMessage())
                                .lines()
                                .findFirst()
                                .orElse("")
                                .replaceFirst("(?<=.{120}).+", "…")
                        + "). Update the graphics driver or, on Linux, install Mesa: libgl1, libegl1 and libgl1-mesa-dri."
                        + (Drivers.lacksEglPlatform() ? " With no display, also set EGL_PLATFORM=surfaceless." : ""),
                cause);
    }
}
