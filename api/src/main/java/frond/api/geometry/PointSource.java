package frond.api.geometry;

/** Finite {@link Points} or an endless {@link PointStream}. A port of this type takes either. */
public sealed interface PointSource extends Geometry permits Points, PointStream {}
