package org.whyboard.rules;

/**
 * Options that go well together, offered under one name for a new game. Its words are the game's
 * texts {@code preset.ID} and {@code preset.ID.help}.
 *
 * @param id names its texts
 * @param options {@code name=value} pairs separated by spaces
 */
public record Preset(String id, String options) {}
