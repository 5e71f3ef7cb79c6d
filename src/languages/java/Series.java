package gridjudge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a program on many inputs, each ended by a NUL, with its classes loaded anew for each. */
final class Series {
    private Series() {
    }

    public static void main(String[] arguments) throws Throwable {
        InputStream inputs = System.in;
        OutputStream outputs = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        for (int next = inputs.read(); next >= 0; next = inputs.read()) {
            if (next > 0) {
                input.write(next);
            } else {
                outputs.write(run(arguments[0], input.toByteArray()));
                outputs.write(0);
                input.reset();
            }
        }
        outputs.flush();
    }

    private static byte[] run(String name, byte[] input) throws Throwable {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
        System.setOut(new PrintStream(output));
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        try (URLClassLoader loader = new URLClassLoader(classPath(), library)) {
            Launcher.runMainOf(loader.loadClass(name));
        }
        System.out.flush();
        return output.toByteArray();
    }

    private static URL[] classPath() throws IOException {
        String[] folders = System.getProperty("java.class.path").split(File.pathSeparator);
        URL[] urls = new URL[folders.length];
        for (int i = 0; i < folders.length; i++) {
            urls[i] = new File(folders[i]).toURI().toURL();
        }
        return urls;
    }
}
