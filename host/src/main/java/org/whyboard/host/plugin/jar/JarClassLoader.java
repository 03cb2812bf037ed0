package org.whyboard.host.plugin.jar;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pf4j.ClassLoadingStrategy;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginManager;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Game;

/**
 * PF4J's class loader, reading from a JAR in memory. It holds no file and needs no closing, so a
 * game outlives its plugin's removal, and the loader goes when its last game does.
 */
final class JarClassLoader extends PluginClassLoader implements PluginExecutor.Named {
  private static final String API = Game.class.getPackageName() + ".";

  private final PluginJar jar;

  JarClassLoader(PluginManager manager, PluginJar jar) {
    super(
        manager, jar.descriptor().forPf4j(), Game.class.getClassLoader(), ClassLoadingStrategy.PDA);
    this.jar = jar;
  }

  @Override
  public String pluginId() {
    return descriptor().id();
  }

  Descriptor descriptor() {
    return jar.descriptor();
  }

  @Override
  protected boolean shouldDelegateToParent(String className) {
    return className.startsWith(API) || super.shouldDelegateToParent(className);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream in = jar.open(name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] code = in.readAllBytes();
      return defineClass(name, code, 0, code.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    try {
      InputStream own = jar.open(name);
      return own != null ? own : super.getResourceAsStream(name);
    } catch (IOException e) {
      return null;
    }
  }

  @Override
  @SuppressWarnings("deprecation") // Its replacement, URL.of, came with Java 20.
  public @Nullable URL findResource(String name) {
    try {
      return jar.entries().contains(name)
          ? new URL("plugin", "", -1, "/" + descriptor().id() + "/" + name, new Entry(jar, name))
          : null;
    } catch (MalformedURLException e) {
      return null;
    }
  }

  @Override
  public Enumeration<URL> findResources(String name) {
    URL url = findResource(name);
    return Collections.enumeration(url == null ? List.of() : List.of(url));
  }

  private static final class Entry extends URLStreamHandler {
    private final PluginJar jar;
    private final String name;

    Entry(PluginJar jar, String name) {
      this.jar = jar;
      this.name = name;
    }

    @Override
    protected URLConnection openConnection(URL address) {
      return new URLConnection(address) {
        @Override
        public void connect() {}

        @Override
        public InputStream getInputStream() throws IOException {
          InputStream in = jar.open(name);
          if (in == null) {
            throw new FileNotFoundException(name);
          }
          return in;
        }
      };
    }
  }
}
