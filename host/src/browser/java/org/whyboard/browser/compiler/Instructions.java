package org.whyboard.browser.compiler;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;

/** Lists a class's code. */
final class Instructions {
  private Instructions() {}

  /** Returns a copy, so that the instructions in it may be replaced. */
  static List<Instruction> of(ClassHolder type) {
    List<Instruction> all = new ArrayList<>();
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        method.getProgram().getBasicBlocks().forEach(block -> block.forEach(all::add));
      }
    }
    return all;
  }
}
