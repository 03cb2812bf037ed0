package org.whyboard.browser.compiler;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.whyboard.browser.patch.LongPatches;

/**
 * Hands the shifts and the large constants in Whyboard's code and in Long to {@link LongPatches}.
 */
public final class LongRewriter implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().startsWith("org.whyboard.") || type.getName().equals(Long.class.getName())) {
      Instructions.of(type).forEach(LongRewriter::rewrite);
    }
  }

  private static void rewrite(Instruction instruction) {
    if (instruction instanceof LongConstantInstruction constant) {
      long value = constant.getConstant();
      if (value != (int) value) {
        Variable low = intBefore(constant, (int) value);
        Variable high = intBefore(constant, (int) (value >> Integer.SIZE));
        call(constant, patch("of", int.class), constant.getReceiver(), low, high);
      }
    } else if (instruction instanceof BinaryInstruction binary
        && binary.getOperandType() == NumericOperandType.LONG) {
      boolean left = binary.getOperation() == BinaryOperation.SHIFT_LEFT;
      if (left || binary.getOperation() == BinaryOperation.SHIFT_RIGHT_UNSIGNED) {
        MethodReference shift = patch(left ? "shiftLeft" : "shiftRightUnsigned", long.class);
        call(
            binary,
            shift,
            binary.getReceiver(),
            binary.getFirstOperand(),
            binary.getSecondOperand());
      }
    }
  }

  private static MethodReference patch(String name, Class<?> first) {
    return new MethodReference(LongPatches.class, name, first, int.class, long.class);
  }

  private static Variable intBefore(Instruction place, int value) {
    IntegerConstantInstruction constant = new IntegerConstantInstruction();
    constant.setConstant(value);
    constant.setReceiver(place.getProgram().createVariable());
    place.insertPrevious(constant);
    return constant.getReceiver();
  }

  private static void call(
      Instruction replaced, MethodReference method, Variable result, Variable... arguments) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setMethod(method);
    call.setArguments(arguments);
    call.setReceiver(result);
    call.setLocation(replaced.getLocation());
    replaced.replace(call);
  }
}
