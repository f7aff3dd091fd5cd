package frond.core.surface;

import frond.api.Outputs;
import frond.api.geometry.Material;
import frond.api.image.Image;

/** A generated material, and its images for use in another. */
@Outputs
public record Painted(Material material, Image image, Image normals) {}
