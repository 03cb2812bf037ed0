package org.whyboard.host.homework;

import java.util.List;
import org.whyboard.rules.Text;

/**
 * What the rules say about one handed-in answer.
 *
 * @param checksum stands for the position and the question that the record really holds
 * @param tries each answer or line that the pupil gave, as a reader knows it
 * @param weakDefence whether a line meets its goal only since the other side played worse than the
 *     page does. Such a line does not count.
 * @param account the question, each try with its verdict, the help, and the right answer
 */
public record CheckedAnswer(
    String checksum,
    Result result,
    List<Text> tries,
    int hints,
    boolean weakDefence,
    List<Text> account) {}
