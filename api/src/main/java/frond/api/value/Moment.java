package frond.api.value;

/**
 * The place on the timeline. The host fills in a port of this type and does not show it. A node that has one is
 * evaluated again for every frame, and so is all that follows it; most nodes should take a number instead, into which
 * the user can wire the Time node.
 *
 * @param seconds since the start of the timeline
 * @param duration of the whole timeline, in seconds
 */
public record Moment(double seconds, double duration) {}
