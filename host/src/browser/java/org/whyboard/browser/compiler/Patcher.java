package org.whyboard.browser.compiler;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodHandleType;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.whyboard.browser.patch.LibraryPatches;
import org.whyboard.browser.patch.LongPatches;
import org.whyboard.browser.patch.RandomPatches;
import org.whyboard.browser.patch.Replaces;
import org.whyboard.browser.patch.StreamPatches;

/** Sends every call of a method, and every reference to it, to the patch that replaces it. */
public final class Patcher implements ClassHolderTransformer {
  private static final List<Class<?>> PATCHES =
      List.of(LibraryPatches.class, LongPatches.class, RandomPatches.class, StreamPatches.class);

  /** A method, with an instance counted as its first parameter. */
  private record Call(String owner, String name, List<ValueType> parameters) {}

  private final Map<Call, MethodReference> patches = new HashMap<>();

  public Patcher() {
    for (Class<?> type : PATCHES) {
      for (Method method : type.getMethods()) {
        Replaces replaces = method.getAnnotation(Replaces.class);
        if (replaces != null) {
          Class<?>[] signature =
              Arrays.copyOf(method.getParameterTypes(), method.getParameterCount() + 1);
          signature[method.getParameterCount()] = method.getReturnType();
          MethodReference patch = new MethodReference(type, method.getName(), signature);
          List<ValueType> parameters = List.of(patch.getParameterTypes());
          patches.put(new Call(replaces.value().getName(), patch.getName(), parameters), patch);
        }
      }
    }
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (Instruction instruction : Instructions.of(type)) {
      if (instruction instanceof InvokeInstruction call) {
        redirect(type, call);
      } else if (instruction instanceof InvokeDynamicInstruction lambda) {
        lambda.getBootstrapArguments().replaceAll(argument -> redirected(type, argument));
      }
    }
  }

  private void redirect(ClassHolder caller, InvokeInstruction call) {
    MethodReference patch = patchFor(caller, call.getMethod(), call.getInstance() != null);
    if (patch != null) {
      List<Variable> arguments = new ArrayList<>(call.getArguments());
      if (call.getInstance() != null) {
        arguments.add(0, call.getInstance());
      }
      call.setInstance(null);
      call.setType(InvocationType.SPECIAL);
      call.setMethod(patch);
      call.setArguments(arguments.toArray(Variable[]::new));
    }
  }

  private RuntimeConstant redirected(ClassHolder caller, RuntimeConstant argument) {
    if (argument.getKind() != RuntimeConstant.METHOD_HANDLE) {
      return argument;
    }
    MethodHandle handle = argument.getMethodHandle();
    boolean instance =
        handle.getKind() == MethodHandleType.INVOKE_VIRTUAL
            || handle.getKind() == MethodHandleType.INVOKE_INTERFACE;
    if (!instance && handle.getKind() != MethodHandleType.INVOKE_STATIC) {
      return argument;
    }
    MethodReference method =
        new MethodReference(handle.getClassName(), handle.getName(), handle.signature());
    MethodReference patch = patchFor(caller, method, instance);
    return patch == null ? argument : new RuntimeConstant(MethodHandle.staticCaller(patch));
  }

  private @Nullable MethodReference patchFor(
      ClassHolder caller, MethodReference method, boolean instance) {
    List<ValueType> parameters = new ArrayList<>(List.of(method.getParameterTypes()));
    if (instance) {
      parameters.add(0, ValueType.object(method.getClassName()));
    }
    MethodReference patch =
        patches.get(new Call(method.getClassName(), method.getName(), parameters));
    return patch == null || patch.getClassName().equals(caller.getName()) ? null : patch;
  }
}
