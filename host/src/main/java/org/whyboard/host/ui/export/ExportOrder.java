package org.whyboard.host.ui.export;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.export.PrintOptions;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.scene.Palette;
import org.whyboard.rules.Position;

/**
 * What the form said at one moment, for another thread to make.
 *
 * @param records the chapters that were chosen
 * @param setUp where a score sheet's game starts, or null for the usual position
 * @param scorm whether a web page is packed for a learning platform
 * @param positionOnly whether a web page has only the position on the board
 */
record ExportOrder(
    ExportKind kind,
    List<GameRecord> records,
    PrintOptions options,
    Palette palette,
    @Nullable Position setUp,
    boolean scorm,
    boolean positionOnly) {}
