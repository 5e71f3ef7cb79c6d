package gridjudge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** Watches a compilation for what reflection does not keep: the source's order, and its files. */
@SupportedAnnotationTypes("*")
final class Outline extends AbstractProcessor {
    /** These go by a class's binary name. */
    private final Map<String, List<String>> methods = new LinkedHashMap<>();
    private final Map<String, String> simpleNames = new HashMap<>();
    private final Map<String, Source> sources = new HashMap<>();
    private final Set<String> mains = new LinkedHashSet<>();

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        addAll(round.getRootElements());
        return false;
    }

    private void addAll(Iterable<? extends Element> elements) {
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            String name = processingEnv.getElementUtils().getBinaryName(type).toString();
            simpleNames.put(name, type.getSimpleName().toString());
            methods.put(name, new ArrayList<String>());
            for (Element method : ElementFilter.methodsIn(type.getEnclosedElements())) {
                methods.get(name).add(method.getSimpleName().toString());
                if (isMain(method)) {
                    mains.add(name);
                }
            }
            addAll(type.getEnclosedElements());
        }
    }

    private static boolean isMain(Element method) {
        return method.getSimpleName().contentEquals("main")
            && !method.getModifiers().contains(Modifier.PRIVATE)
            && method.toString().matches("main\\((java\\.lang\\.String(\\[]|\\.{3}))?\\)");
    }

    JavaFileManager watching(JavaFileManager files) {
        return new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location location, String name,
                JavaFileObject.Kind kind, FileObject source) throws IOException {
                sources.put(name, (Source) source);
                return super.getJavaFileForOutput(location, name, kind, null);
            }
        };
    }

    /** As Catalog reads them. */
    List<Object> classes() {
        List<Object> classes = new ArrayList<>();
        for (Map.Entry<String, List<String>> type : methods.entrySet()) {
            Source source = sources.get(type.getKey());
            classes.add(Json.object("name", type.getKey(), "key", keyOf(type.getKey()),
                "file", source.name, "test", source.isTest, "methods", type.getValue()));
        }
        return classes;
    }

    /** A line for each: its key, a space, and its binary name. */
    String programs() {
        StringBuilder lines = new StringBuilder();
        for (String name : mains) {
            Source source = sources.get(name);
            if (!source.isTest || source.code.contains("System.in") || mains.size() == 1) {
                lines.append(keyOf(name) + " " + name + "\n");
            }
        }
        return lines.toString();
    }

    /** Where even FILE_NAME is shared, the package and the outer class tell them apart. */
    private String keyOf(String name) {
        return isUnique(name, simpleNames::get) ? simpleNames.get(name)
            : isUnique(name, this::withFile) ? withFile(name) : name.replaceAll("[.$]", "_");
    }

    private boolean isUnique(String name, UnaryOperator<String> key) {
        return methods.keySet().stream().map(key).filter(key.apply(name)::equals).count() == 1;
    }

    private String withFile(String name) {
        return sources.get(name).name.replaceAll(".*/|\\.java$", "").replaceAll("^\\d|\\W", "_")
            + "_" + simpleNames.get(name);
    }
}
