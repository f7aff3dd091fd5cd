package frond.engine.graph;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** A titled frame on the canvas, behind the cards. It means nothing to the evaluation. */
public record Note(String title, String text, Position position, int width, int height, Map<String, JsonNode> extras) {
    public Note withWords(String otherTitle, String otherText) {
        return new Note(otherTitle, otherText, position, width, height, extras);
    }

    public Note withBox(Position otherPosition, int otherWidth, int otherHeight) {
        return new Note(title, text, otherPosition, otherWidth, otherHeight, extras);
    }

    public Note moved(int right, int down) {
        return withBox(position.moved(right, down), width, height);
    }

    public boolean holds(Position corner) {
        return corner.x() >= position.x()
                && corner.y() >= position.y()
                && corner.x() < position.x() + width
                && corner.y() < position.y() + height;
    }
}
