package org.whyboard.host.record;

import java.util.Map;

/**
 * One record as it stands in its file, with its moves still unchecked. A file's record texts,
 * joined, are the whole file.
 *
 * @param number its place in the file, from 1
 * @param line the line of the file on which the text starts
 * @param tags its tags as written
 */
public record RecordText(int number, int line, String text, Map<String, String> tags) {}
