package org.whyboard.host.text;

import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/** The words of each package, which are in the {@code Messages.properties} beside it. */
public enum Messages {
  EMBED("embed"),
  COMPARE("host/compare"),
  COMPUTER("host/computer"),
  EXPORT("host/export"),
  EXPORT_PAGE("host/export/page"),
  HOMEWORK("host/homework"),
  LESSON("host/lesson"),
  MARKING("host/marking"),
  PAGE("host/page"),
  PLAY("host/play"),
  PLUGIN("host/plugin"),
  PLUGIN_AUTHOR("host/plugin/author"),
  PLUGIN_INSTALL("host/plugin/install"),
  PLUGIN_JAR("host/plugin/jar"),
  PRESENT("host/present"),
  RECORD("host/record"),
  REVIEW("host/review"),
  SCENE("host/scene"),
  STORE("host/store"),
  TASK("host/task"),
  TRANSLATION("host/translation"),
  UI_APP("host/ui/app"),
  UI_BOARD("host/ui/board"),
  UI_CARD("host/ui/card"),
  UI_COMPARE("host/ui/compare"),
  UI_COMPUTER("host/ui/computer"),
  UI_EDITOR("host/ui/editor"),
  UI_EXPORT("host/ui/export"),
  UI_GAME("host/ui/game"),
  UI_KIT("host/ui/kit"),
  UI_LESSON("host/ui/lesson"),
  UI_PLUGINS("host/ui/plugins"),
  UI_PRESENT("host/ui/present"),
  UI_RECORDS("host/ui/records"),
  UI_REVIEW("host/ui/review"),
  UI_SHELL("host/ui/shell");

  private final Texts texts;

  Messages(String folder) {
    texts = Texts.of(Language.class, "org/whyboard/" + folder + "/Messages");
  }

  public Text text(String key, Object... arguments) {
    return texts.text(key, arguments);
  }

  /** Puts a text into words at once, in the current language. */
  public String say(String key, Object... arguments) {
    return Language.say(text(key, arguments));
  }

  public InputException error(String key, Object... arguments) {
    return texts.error(key, arguments);
  }
}
