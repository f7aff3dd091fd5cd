package frond.engine.catalog;

import frond.engine.message.Words;
import org.apache.commons.lang3.StringUtils;

/**
 * What a graph file says of an outside plugin that it uses.
 *
 * @param home the address of the plugin's home page, or the empty string. Frond only ever shows it.
 */
public record PluginNeed(String id, String version, String home) {
    public String describe() {
        return "the plugin " + Words.quote(id) + (version.isEmpty() ? "" : " " + Words.brief(version))
                + (home.isEmpty()
                        ? ""
                        : ", whose home page is " + StringUtils.abbreviate(home.replaceAll("\\s", " "), 200));
    }
}
