package frond.app.timeline;

import frond.api.value.Moment;
import frond.app.session.Session;
import frond.headless.export.ExportSettings;
import java.util.function.LongSupplier;

/** Moves the session's time by the wall clock while it plays, so a slow graph drops frames and does not slow down. */
public final class Playback {
    private final Session session;
    private final LongSupplier nanoTime;
    private boolean looping = true;
    private long lastTick;

    public Playback(Session session, LongSupplier nanoTime) {
        this.session = session;
        this.nanoTime = nanoTime;
    }

    public boolean isLooping() {
        return looping;
    }

    public void setLooping(boolean loop) {
        looping = loop;
    }

    /** Pauses, or plays on. At the end it plays from the start. */
    public void toggle() {
        Moment now = session.moment();
        lastTick = nanoTime.getAsLong();
        session.setTime(
                !session.isPlaying() && now.seconds() >= now.duration() ? 0 : now.seconds(), !session.isPlaying());
    }

    /** The nearest time within the timeline at which a film has a frame by default. */
    static double onAFrame(double seconds, double duration) {
        return Math.max(
                0,
                Math.min(duration, Math.round(seconds * ExportSettings.USUAL_FPS) / (double) ExportSettings.USUAL_FPS));
    }

    /** Call this often while the session plays. */
    public void tick() {
        long now = nanoTime.getAsLong();
        double duration = session.moment().duration();
        double seconds = session.moment().seconds() + (now - lastTick) / 1e9;
        lastTick = now;
        if (session.isPlaying()) {
            session.setTime(looping ? seconds % duration : Math.min(seconds, duration), looping || seconds < duration);
        }
    }

    /** Pauses, and goes on or back by one of the frames that a film has by default. */
    public void step(int frames) {
        double frame = session.moment().seconds() * ExportSettings.USUAL_FPS;
        double next = frames > 0 ? Math.floor(frame + 1e-6) + frames : Math.ceil(frame - 1e-6) + frames;
        session.setTime(Math.max(0, Math.min(session.moment().duration(), next / ExportSettings.USUAL_FPS)), false);
    }
}
