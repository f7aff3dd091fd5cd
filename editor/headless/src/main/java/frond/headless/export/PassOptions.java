package frond.headless.export;

/** What the options {@code shutter} and {@code passes}, which every picture format has, have in common. */
final class PassOptions {
    static final int MOST_PASSES = 1024;
    static final String SHUTTER = "Blurs motion over this share of a frame's time. Film cameras use 0.5.";
    static final String PASSES =
            "How many drawings are averaged for blur and thin twigs. At 0, as many as the picture needs.";

    private PassOptions() {}
}
