package org.whyboard.browser.compiler;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.teavm.classlib.java.util.regex.RegexTranslator;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Fails the build on a constant pattern that would otherwise fail in front of a pupil. */
public final class RegexChecker implements ClassHolderTransformer {
  private static final Set<String> TAKING_A_PATTERN =
      Set.of(
          "java.util.regex.Pattern.compile",
          "java.util.regex.Pattern.matches",
          "java.lang.String.matches",
          "java.lang.String.replaceAll",
          "java.lang.String.replaceFirst",
          "java.lang.String.split");

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    Map<Variable, String> constants = new HashMap<>();
    for (Instruction instruction : Instructions.of(type)) {
      if (instruction instanceof StringConstantInstruction constant) {
        constants.put(constant.getReceiver(), constant.getConstant());
      } else if (instruction instanceof InvokeInstruction call
          && TAKING_A_PATTERN.contains(
              call.getMethod().getClassName() + "." + call.getMethod().getName())) {
        try {
          var unused = new RegexTranslator(constants.getOrDefault(call.getArguments().get(0), ""));
        } catch (IllegalArgumentException refusal) {
          throw new IllegalStateException(type.getName() + ": " + refusal.getMessage(), refusal);
        }
      }
    }
  }
}
