package org.whyboard.host.plugin.jar;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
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
final class InMemoryClassLoader extends PluginClassLoader implements PluginExecutor.Named {
  private static final String API = Game.class.getPackageName() + ".";

  private final PluginArchive jar;

  InMemoryClassLoader(PluginManager manager, PluginArchive jar) {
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
  public @Nullable URL findResource(String name) {
    Enumeration<URL> all = findResources(name);
    return all.hasMoreElements() ? all.nextElement() : null;
  }

  @Override
  public Enumeration<URL> findResources(String name) {
    List<URL> urls = new ArrayList<>();
    for (ZipArchive part : jar.classPath()) {
      if (part.names().contains(name)) {
        urls.add(url(part, name));
      }
    }
    return Collections.enumeration(urls);
  }

  @SuppressWarnings("deprecation") // Its replacement, URL.of, came with Java 20.
  private URL url(ZipArchive part, String name) {
    URLStreamHandler handler =
        new URLStreamHandler() {
          @Override
          protected URLConnection openConnection(URL address) {
            return new URLConnection(address) {
              @Override
              public void connect() {}

              @Override
              public InputStream getInputStream() throws IOException {
                return Objects.requireNonNull(part.open(name));
              }
            };
          }
        };
    int index = jar.classPath().indexOf(part);
    String root = descriptor().id() + (index == 0 ? "" : "_" + index);
    try {
      return new URL("plugin", "", -1, "/" + root + "/" + name, handler);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
