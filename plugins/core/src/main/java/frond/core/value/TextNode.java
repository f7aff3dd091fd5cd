package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;

@Info(id = "text", title = "Text", category = "Values", doc = "A text, such as rules that several L-systems share.")
public record TextNode(
        @In(code = true, card = true, doc = "The text.") String value) implements Node<String> {
    @Override
    public String evaluate(Context context) {
        return value;
    }
}
