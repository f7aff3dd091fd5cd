package frond.flames.file;

import frond.flames.variation.Variations;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Collects whatever a flame's file sets that is neither drawn nor {@link Harmless}, for one warning. */
final class Omissions {
    /** These only change a depth, which a level camera does not see. */
    private static final Set<String> DEPTH_ONLY = Set.of(
            "zscale",
            "ztranslate",
            "zcone",
            "zblur",
            "pre_zscale",
            "pre_ztranslate",
            "post_zscale_wf",
            "post_ztranslate_wf");

    private static final Pattern MAKES_DEPTH = Pattern.compile(".*ztranslate.*|zcone|zblur|hemisphere|blur3D");
    private static final Set<String> READ_DEPTH = Set.of("julia3D", "spherical3D", "curl3D", "bubble2");

    private final Set<String> names = new LinkedHashSet<>();
    private final Set<String> variations = new TreeSet<>();
    final Variations known;

    Omissions(Variations known) {
        this.known = known;
    }

    void add(String name) {
        names.add(name);
    }

    /** Hears of a variation that is drawn, since some are drawn rightly only while no other makes a depth. */
    void noteDrawn(String variation) {
        variations.add(variation);
    }

    /** A number of a tag, held to a range. One that lies outside it is named. */
    double within(Tag tag, String attribute, double absent, double least, double most) {
        double given = tag.number(attribute, absent);
        double taken = Math.max(least, Math.min(most, given));
        if (taken != given) {
            add(attribute + " " + given + " (" + taken + " is used)");
        }
        return taken;
    }

    /** Names what no reader has asked a tag for, and gives those attributes with their settings, to be kept in the graph. */
    Map<String, String> unread(Tag tag) {
        Map<String, String> unread = tag.unread();
        Map<String, String> kept = new LinkedHashMap<>();
        unread.forEach((attribute, value) -> {
            String owner = Harmless.featureOf(attribute).orElseGet(() -> variationOf(attribute, tag));
            boolean drawnOwner = !unread.containsKey(owner);
            if (drawnOwner
                    ? !tag.isOff(owner) && !Harmless.is(attribute, tag)
                    : !Harmless.is(owner, tag) && !known.isParameter(owner)) {
                kept.put(attribute, value);
                variations.add(owner);
                if (!DEPTH_ONLY.contains(owner)) {
                    add(drawnOwner ? attribute : owner);
                }
            }
        });
        return kept;
    }

    List<String> names() {
        boolean deep = variations.stream().anyMatch(MAKES_DEPTH.asMatchPredicate());
        return Stream.concat(
                        names.stream(),
                        variations.stream()
                                .filter(name -> deep && READ_DEPTH.contains(name))
                                .map(name -> "the depth in " + name))
                .toList();
    }

    /** In an xform, the variation that an attribute is a parameter of: the longest start of its name that is an attribute too. Otherwise the attribute itself. */
    private String variationOf(String attribute, Tag tag) {
        for (int end = attribute.lastIndexOf('_', 100);
                end > 0 && tag.name().endsWith("xform");
                end = attribute.lastIndexOf('_', end - 1)) {
            String start = attribute.substring(0, end);
            if (!start.matches("post|var|color") && tag.attributes().containsKey(start)) {
                // JWildfire gives every variation a priority, so waves2_wf beside waves2 is known as one of its own.
                boolean own = tag.attributes().containsKey(attribute + XformReader.PRIORITY);
                return own ? attribute : known.has(start) ? start : variationOf(start, tag);
            }
        }
        return attribute;
    }
}
