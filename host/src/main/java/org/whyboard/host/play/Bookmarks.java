package org.whyboard.host.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.present.Beat;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.Tags;
import org.whyboard.rules.Text;

/**
 * Notes how far each class has come in a lesson on the projector, and offers those places again. A
 * teacher gives one lesson to several classes, so a class that starts from the title gets a
 * bookmark of its own, and finishing takes only that one away.
 */
public final class Bookmarks {
  private static final int MOST_PER_LESSON = 3;
  private static final int MOST = 60;

  /** Long enough for school holidays, and too short for next year's class. */
  private static final long KEPT_MILLIS = 70L * 24 * 60 * 60 * 1000;

  /**
   * A place where a class stopped.
   *
   * @param chapter counted from 0
   * @param time when, in milliseconds since 1970
   */
  public record Offer(Beat beat, int chapter, long time) {
    public Node node() {
      return beat.node();
    }

    public Text title() {
      return new Chapter(node().record()).name(chapter);
    }
  }

  private final Session session;
  private final Supplier<List<String>> load;
  private final Consumer<List<String>> save;
  private final LongSupplier clock;
  private @Nullable Document document;

  /** Where the class that is being taught is, or null while there is no class. */
  private @Nullable Beat reached;

  /** That class's bookmark. */
  private @Nullable Bookmark own;

  private boolean finished;
  private int picked = -1;

  /** Creates bookmarks that are stored as lines of text, and dated by a clock in milliseconds. */
  public Bookmarks(
      Session session,
      Supplier<List<String>> load,
      Consumer<List<String>> save,
      LongSupplier clock) {
    this.session = session;
    this.load = load;
    this.save = save;
    this.clock = clock;
  }

  /** Stores the place at once, so that it outlasts a crash. */
  public void follow(Snapshot now) {
    if (!now.document().equals(document)) {
      document = now.document();
      reached = null;
      own = null;
    }
    picked = isAtTitle(now) ? picked : -1;
    Presentation slides = now.presentation();
    String lesson = nameOf(now.document());
    if (slides == null || lesson == null || !now.isFullScreen()) {
      reached = null;
      return;
    }
    Node node = slides.restingPlace().home().mainLineAncestor();
    Beat beat = Beat.at(node, slides);
    int chapter = now.document().records().indexOf(node.record());
    boolean atStart = chapter <= 0 && node.parent() == null;
    if (reached == null) {
      finished = false;
      own = atStart ? null : newestIn(node, own);
    }
    boolean ended = slides.isOver();
    // A last look back from the recap does not undo the lesson.
    finished = ended || (finished && !atStart && chapter == now.document().records().size() - 1);
    if (finished || atStart) {
      replaceOwn(null);
    } else if (!beat.equals(reached)) {
      replaceOwn(Bookmark.at(beat, chapter, lesson, clock.getAsLong()));
    }
    reached = beat;
  }

  /** A class that begins in the chapter where one has stopped is taken to be that class. */
  private @Nullable Bookmark newestIn(Node node, @Nullable Bookmark otherwise) {
    return matching(offer -> offer.node().record().equals(node.record()), otherwise);
  }

  private @Nullable Bookmark matching(Predicate<Offer> wanted, @Nullable Bookmark otherwise) {
    for (Bookmark mark : ofThisLesson()) {
      Offer offer = offerOf(mark);
      if (offer != null && wanted.test(offer)) {
        return mark;
      }
    }
    return otherwise;
  }

  private void replaceOwn(@Nullable Bookmark mark) {
    if (Objects.equals(mark, own)) {
      return;
    }
    List<Bookmark> all = new ArrayList<>(stored());
    all.remove(own);
    own = mark;
    if (mark != null) {
      all.add(0, mark);
      all.removeAll(
          all.stream()
              .filter(each -> each.lesson().equals(mark.lesson()))
              .skip(MOST_PER_LESSON)
              .toList());
    }
    store(all);
  }

  private void store(List<Bookmark> all) {
    save.accept(all.stream().limit(MOST).map(Bookmark::write).toList());
  }

  private List<Bookmark> stored() {
    return load.get().stream()
        .flatMap(line -> Stream.ofNullable(Bookmark.read(line)))
        .filter(mark -> clock.getAsLong() - mark.time() < KEPT_MILLIS)
        .distinct()
        .toList();
  }

  private List<Bookmark> ofThisLesson() {
    String lesson = nameOf(session.document());
    return stored().stream().filter(mark -> mark.lesson().equals(lesson)).toList();
  }

  /** A library's lesson has no path, and two games may each have a file of one name. */
  private static @Nullable String nameOf(Document open) {
    RecordFile source = open.source();
    if (source == null || !open.isLesson()) {
      return null;
    }
    RecordFile file = source.original();
    String name =
        file.path() == null
            ? open.records().get(0).tag(Tags.VARIANT) + ":" + file.name()
            : file.path().toAbsolutePath().normalize().toString();
    return name.replaceAll("\\R", " ");
  }

  private @Nullable Offer offerOf(Bookmark mark) {
    Document open = session.document();
    Beat beat = mark.in(open.records());
    return beat == null || beat.node().equals(open.records().get(0).root())
        ? null
        : new Offer(beat, open.records().indexOf(beat.node().record()), mark.time());
  }

  /** Returns the places where classes stopped in the open lesson, the latest first. */
  public List<Offer> offers() {
    return ofThisLesson().stream().flatMap(mark -> Stream.ofNullable(offerOf(mark))).toList();
  }

  /** Returns the offers that the slide makes. Only a lesson's title makes any. */
  public List<Offer> onSlide() {
    return isAtTitle(session.now()) ? offers() : List.of();
  }

  private static boolean isAtTitle(Snapshot now) {
    Presentation slides = now.presentation();
    return slides != null && slides.slide().voice() == Voice.TITLE;
  }

  /** Returns which of the slide's offers going on would take, or -1. */
  public int picked() {
    return picked;
  }

  /**
   * Picks the slide's next offer, or after the last one none, and returns whether it has any. Back
   * has nothing else to do on a title, so a clicker can take an offer and needs no press to pass.
   */
  public boolean pickNext() {
    int count = session.isIdle() ? onSlide().size() : 0;
    picked = picked + 1 < count ? picked + 1 : -1;
    return count > 0;
  }

  /** Takes one of the slide's offers, counted from 0, and returns whether there is such a one. */
  public boolean take(int index) {
    List<Offer> offers = onSlide();
    boolean offered = index >= 0 && index < offers.size();
    if (offered) {
      take(offers.get(index));
    }
    return offered;
  }

  /** Goes on from a place, on the whole screen. */
  public void take(Offer offer) {
    picked = -1;
    if (!session.document().records().contains(offer.node().record())) {
      return; // Its chapter has been deleted since it was offered.
    }
    // The class is known now, wherever the slides first come up.
    document = session.document();
    own = matching(offer::equals, null);
    reached = offer.beat;
    finished = false;
    Node standing = offer.node().lastInTree();
    Beat place = standing.equals(offer.node()) ? offer.beat : new Beat(standing, 0);
    session.presenter().present();
    session.presenter().command((slides, job) -> place.resume(slides));
  }

  /** Forgets every place in the open lesson. */
  public void forget() {
    List<Bookmark> gone = ofThisLesson();
    store(stored().stream().filter(mark -> !gone.contains(mark)).toList());
  }
}
