package gridjudge;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the submission's classes. Each loader has its own, with their static fields as new. */
final class Loader extends ClassLoader {
    private static final Map<String, byte[]> CODE = new ConcurrentHashMap<>();

    private final String folder;

    Loader(String folder) {
        this.folder = folder;
    }

    static byte[] contentOf(String path) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path, "r")) {
            byte[] bytes = new byte[(int) file.length()];
            file.readFully(bytes);
            return bytes;
        }
    }

    /** A class that is known to be the submission's is not sought in the library again. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolves)
        throws ClassNotFoundException {
        if (!CODE.containsKey(name)) {
            return super.loadClass(name, resolves);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!CODE.containsKey(name)) {
                CODE.put(name, contentOf(folder + "/" + name.replace('.', '/') + ".class"));
            }
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
        }
        return defineClass(name, CODE.get(name), 0, CODE.get(name).length);
    }
}
