package dev.gpuwhy.cli.serve;

import java.io.IOException;
import java.util.Map;
import org.apache.commons.cli.ParseException;

/** What the server needs of the commands. It is called from several threads. */
public interface Answers {
    /** The fields and the upload come from the request. The exception tells the user what is wrong with them. */
    Reply to(Question question, Map<String, String> fields, Spool upload) throws ParseException, IOException;
}
