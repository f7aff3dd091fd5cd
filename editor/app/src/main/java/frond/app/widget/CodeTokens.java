package frond.app.widget;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenMakerBase;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/** Highlights formulas, scripts and grammars: comments, keywords, directives, arrows, numbers, operators and brackets. */
final class CodeTokens extends TokenMakerBase {
    private static final Pattern COMMENT_END = Pattern.compile(".*?\\*/|.+");

    private static final List<Map.Entry<Pattern, Integer>> TOKENS = List.of(
            token("^\\s*#( .*)?$|(?<=\\s)# .*", TokenTypes.COMMENT_EOL),
            token("(let|store|if|else|for|from|to|radians)(?![\\p{L}\\d_(])", TokenTypes.RESERVED_WORD),
            token("/\\*(.*?\\*/|.*)", TokenTypes.COMMENT_MULTILINE),
            token("^\\s*#\\w+:?|^\\s*\\p{L}\\w+\\s*:|->|→", TokenTypes.RESERVED_WORD),
            token("\\s+", TokenTypes.WHITESPACE),
            token("\\d*\\.?\\d+", TokenTypes.LITERAL_NUMBER_FLOAT),
            token("\\p{L}[\\p{L}\\d_]*", TokenTypes.IDENTIFIER),
            token("[\\[\\](){}]", TokenTypes.SEPARATOR),
            token("(?s).", TokenTypes.OPERATOR));

    private static Map.Entry<Pattern, Integer> token(String pattern, int type) {
        return Map.entry(Pattern.compile(pattern), type);
    }

    @Override
    public Token getTokenList(Segment line, int initialType, int startOffset) {
        resetTokenList();
        String text = line.toString();
        boolean inComment = initialType == TokenTypes.COMMENT_MULTILINE;
        for (int at = 0; at < text.length(); ) {
            for (Map.Entry<Pattern, Integer> token :
                    inComment ? List.of(Map.entry(COMMENT_END, TokenTypes.COMMENT_MULTILINE)) : TOKENS) {
                Matcher matcher = token.getKey()
                        .matcher(text)
                        .region(at, text.length())
                        .useAnchoringBounds(false)
                        .useTransparentBounds(true);
                if (matcher.lookingAt()) {
                    addToken(
                            line.array,
                            line.offset + at,
                            line.offset + matcher.end() - 1,
                            token.getValue(),
                            startOffset + at);
                    inComment = token.getValue() == TokenTypes.COMMENT_MULTILINE
                            && !matcher.group().endsWith("*/");
                    at = matcher.end();
                    break;
                }
            }
        }
        // The editor takes the type of a line's last token for the state in which the next line starts.
        if (!inComment) {
            addNullToken();
        } else if (text.isEmpty()) {
            addToken(line.array, line.offset, line.offset - 1, TokenTypes.COMMENT_MULTILINE, startOffset);
        }
        return firstToken;
    }
}
