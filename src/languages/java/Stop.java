package gridjudge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Map;

/** A raise of our own. It is an Error, so that a loop that asks again after any Exception ends. */
final class Stop extends Error {
    private static final long serialVersionUID = 1;

    /** As the protocol has it, less the place. */
    final transient Map<String, Object> report;

    Stop(String kind, String text) {
        super(text);
        report = Json.object("kind", kind, "text", text);
    }

    static Stop misfit(String text) {
        return new Stop("misfit", text);
    }

    static Stop absent(String name, Collection<String> names) {
        Stop stop = new Stop("absent", "there is no " + name);
        stop.report.put("name", name);
        stop.report.put("names", new ArrayList<>(names));
        return stop;
    }

    @Override
    public String toString() {
        return getMessage();
    }
}
