package org.whyboard.host.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.whyboard.host.text.Language;

/** Rows of cells, written as the spreadsheets of a language expect them. */
public final class Spreadsheet {
  /** Text that a spreadsheet would run as a formula, or turn into a number or a date. */
  private static final Pattern MISREAD = Pattern.compile("[=+\\-@].*|\\d[\\d .,:/%eE+-]*");

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  private final char decimalSign;
  private final String separator;
  private final List<List<?>> rows = new ArrayList<>();

  public Spreadsheet() {
    this(Language.current());
  }

  public Spreadsheet(Locale locale) {
    decimalSign = DecimalFormatSymbols.getInstance(locale).getDecimalSeparator();
    // The Swiss write a decimal point, and still separate with semicolons.
    separator = decimalSign == ',' || List.of("CH", "LI").contains(locale.getCountry()) ? ";" : ",";
  }

  /** Adds a row. A {@link Number} becomes a number, and anything else stays text. */
  public void add(List<?> cells) {
    rows.add(cells);
  }

  public String csv() {
    return join(separator, "\r\n");
  }

  /** Returns the rows for the clipboard. */
  public String tabbed() {
    return join("\t", "\n");
  }

  public void save(Path file) {
    String csv = csv();
    // Without the mark, Excel takes UTF-8 for the system's encoding. Scripts are better off
    // without.
    String mark = csv.chars().allMatch(letter -> letter < 128) ? "" : "\uFEFF";
    try {
      AtomicFile.write(file, (mark + csv).getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw FileErrors.writing(file, e);
    }
  }

  private String join(String between, String lineEnd) {
    StringBuilder text = new StringBuilder();
    for (List<?> row : rows) {
      StringJoiner line = new StringJoiner(between, "", lineEnd);
      row.forEach(cell -> line.add(write(cell, between.equals("\t"))));
      text.append(line);
    }
    return text.toString();
  }

  private String write(Object cell, boolean tabbed) {
    if (cell instanceof Number) {
      return cell.toString().replace('.', decimalSign);
    }
    String line = CONTROL.matcher(cell.toString()).replaceAll(" ").strip();
    String text = MISREAD.matcher(line).matches() ? "'" + line : line;
    // Both separators are quoted, since the file may be opened in another language.
    boolean quoted = tabbed ? text.startsWith("\"") : text.matches(".*[,;\"].*");
    return quoted ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
