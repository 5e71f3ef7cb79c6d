package gridjudge;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Notes the order of the source as it is compiled, which reflection does not keep. */
@SupportedAnnotationTypes("*")
final class Outline extends AbstractProcessor {
    /** For each class: its binary name, then its methods' names, with spaces between. */
    final List<String> classes = new ArrayList<>();

    /** The binary names of the classes that have a main. */
    final List<String> programs = new ArrayList<>();

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        ElementFilter.typesIn(round.getRootElements()).forEach(this::add);
        return false;
    }

    private void add(TypeElement type) {
        String name = processingEnv.getElementUtils().getBinaryName(type).toString();
        StringBuilder line = new StringBuilder(name);
        for (Element method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            line.append(' ').append(method.getSimpleName());
            if (isMain(method) && !programs.contains(name)) {
                programs.add(name);
            }
        }
        classes.add(line.toString());
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::add);
    }

    private static boolean isMain(Element method) {
        return !method.getModifiers().contains(Modifier.PRIVATE)
            && method.toString().matches("main\\((java\\.lang\\.String(\\[]|\\.{3}))?\\)");
    }
}
