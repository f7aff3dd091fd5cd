package frond.api.value;

/**
 * The current time on the timeline. The host fills in a port of this type and hides it. A node with such a port is evaluated
 * again for every frame, and so is every node downstream. Most nodes should take a number instead, into which the user can
 * wire the Time node.
 *
 * @param seconds since the start of the timeline
 * @param duration of the whole timeline, in seconds
 */
public record Moment(double seconds, double duration) {}
