package org.whyboard.host.present;

import org.whyboard.host.lesson.Answer;

/** What a few kinds of slide have besides their words and their board. */
public sealed interface Extra {
  /** The time that an activity gets. */
  record Timer(int minutes) implements Extra {}

  /** The slide answers a discussion, whose question is its point. */
  record Discussed() implements Extra {}

  /** Two boards that take the place of the slide's own, each under its rules. */
  record Sides(ComparisonSlide.Side left, ComparisonSlide.Side right) implements Extra {}

  /** Which of the slide's choices is right. None of them can be chosen any more. */
  record RightChoice(Answer.Choice choice) implements Extra {}
}
