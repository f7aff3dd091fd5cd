package frond.api;

/**
 * A slow {@link Node} that has a quick stand-in for its result. When a node upstream changes, the window shows the picture with the
 * stand-in until the result is ready. No export ever holds a stand-in.
 */
public interface Draftable<R> extends Node<R> {
    /** Something like the result, which takes next to no time. Often it is one of the inputs. */
    R draft(Context context);
}
