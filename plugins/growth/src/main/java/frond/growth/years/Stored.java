package frond.growth.years;

import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Skeleton;
import java.util.stream.Stream;

/** The attributes that Years stores on its skeleton. A vertex has those of the segment that ends in it. */
enum Stored {
    TREE("tree"),
    SPECIES("species"),
    BORN("born"),
    LIGHT("light"),
    DEAD("dead"),
    FOLIAGE(Skeleton.FOLIAGE),
    SEGMENT_ID(Skeleton.SEGMENT_ID),
    // A later Years goes on from these.
    BUDS(".buds"),
    VIGOR(".vigor"),
    PATH_COST(".path_cost"),
    YEAR(".year");

    final String attribute;

    Stored(String attribute) {
        this.attribute = attribute;
    }

    /** Whether a table is that of a skeleton that Years has made. */
    static boolean allIn(Attributes table) {
        return Stream.of(values())
                .allMatch(stored -> table.get(stored.attribute)
                        .filter(Column.Numbers.class::isInstance)
                        .isPresent());
    }

    Column.Numbers in(Attributes table) {
        return (Column.Numbers) table.get(attribute).orElseThrow();
    }
}
