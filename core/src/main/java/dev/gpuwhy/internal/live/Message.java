package dev.gpuwhy.internal.live;

import dev.gpuwhy.internal.snapshot.RecordJson;
import dev.gpuwhy.internal.snapshot.Step;
import dev.gpuwhy.internal.snapshot.Trial;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** One line from a child, in Java or Python, among whatever its libraries print. It has one of the components. */
public record Message(
        Optional<Step.Name> begin, Optional<String> call, Optional<Step> end, List<Trial.Device> devices) {
    private static final String MARK = "gpuwhy-live ";
    private static final JsonFactory JSON = new JsonFactory();

    static Message beginning(Step.Name step) {
        return new Message(Optional.of(step), Optional.empty(), Optional.empty(), List.of());
    }

    static Message calling(String function) {
        return new Message(Optional.empty(), Optional.of(function), Optional.empty(), List.of());
    }

    static Message ending(Step step) {
        return new Message(Optional.empty(), Optional.empty(), Optional.of(step), List.of());
    }

    static Message listing(List<Trial.Device> devices) {
        return new Message(Optional.empty(), Optional.empty(), Optional.empty(), devices);
    }

    /** It starts a new line, since a library may have left one open. */
    String toLine() {
        return "\n" + MARK + toJson(this) + "\n";
    }

    static Optional<Message> parse(String line) {
        return line.startsWith(MARK) ? fromJson(line.substring(MARK.length()), Message.class) : Optional.empty();
    }

    static String toJson(Record value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            RecordJson.write(json, value, (_, same) -> same);
        }
        return text.toString();
    }

    static <T extends Record> Optional<T> fromJson(String text, Class<T> type) {
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), text)) {
            json.nextToken();
            return Optional.of(RecordJson.read(json, type));
        } catch (IOException | JacksonException e) {
            return Optional.empty();
        }
    }
}
