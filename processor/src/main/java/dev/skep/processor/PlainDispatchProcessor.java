package dev.skep.processor;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** Has {@link PlainDispatch} rewrite the classes when the compiler has written them. */
@SupportedAnnotationTypes("*")
public final class PlainDispatchProcessor extends AbstractProcessor implements TaskListener {
    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        JavacTask.instance(environment).addTaskListener(this);
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        return false;
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.COMPILATION) {
            try {
                // The compiler tells the place of a file, but not of a folder.
                URI file = processingEnv
                        .getFiler()
                        .getResource(StandardLocation.CLASS_OUTPUT, "", "any")
                        .toUri();
                PlainDispatch.rewriteAll(Path.of(file.resolve(".")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
