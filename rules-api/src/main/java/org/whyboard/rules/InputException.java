package org.whyboard.rules;

/** Something that a person typed or saved cannot be used. The text says why, in their language. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Text text;

  /** Creates the exception with the sentence to show. */
  public InputException(Text text) {
    this.text = text;
  }

  /** Returns the sentence to show. */
  public Text text() {
    return text;
  }

  @Override
  public String getMessage() {
    return String.valueOf(text);
  }
}
