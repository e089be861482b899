package dev.kindsmith.cel.library;

import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypes;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelFunctionOverload;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collects overloads, so that a function's signature and its code are written once, together. */
@SuppressWarnings("Immutable") // The bodies are pure functions, which their types cannot say.
final class Overloads {
  /** An overload's code, and the name that a rule calls it by. */
  record Code(String function, CelFunctionBinding binding) {}

  private final List<CelFunctionDecl> declarations = new ArrayList<>();
  private final List<Code> code = new ArrayList<>();

  List<CelFunctionDecl> declarations() {
    return declarations;
  }

  List<Code> code() {
    return code;
  }

  <A> void global(String name, Sort<A> only, Sort<?> result, Function<A, Object> body) {
    add(name, false, List.of(only), result, args -> body.apply(only.javaClass().cast(args[0])));
  }

  <A, B> void global(
      String name, Sort<A> first, Sort<B> second, Sort<?> result, BiFunction<A, B, Object> body) {
    add(name, false, List.of(first, second), result, binary(first, second, body));
  }

  <A> void member(String name, Sort<A> target, Sort<?> result, Function<A, Object> body) {
    add(name, true, List.of(target), result, args -> body.apply(target.javaClass().cast(args[0])));
  }

  <A, B> void member(
      String name, Sort<A> target, Sort<B> arg, Sort<?> result, BiFunction<A, B, Object> body) {
    add(name, true, List.of(target, arg), result, binary(target, arg, body));
  }

  /** Adds an overload of any arity. Its id is its signature, such as {@code ip(string)}. */
  void add(
      String name,
      boolean member,
      List<Sort<?>> parameters,
      Sort<?> result,
      CelFunctionOverload body) {
    List<CelType> types = parameters.stream().map(Sort::type).toList();
    String id =
        types.stream().map(CelTypes::format).collect(Collectors.joining(",", name + "(", ")"));
    declarations.add(
        CelFunctionDecl.newFunctionDeclaration(
            name,
            member
                ? CelOverloadDecl.newMemberOverload(id, result.type(), types)
                : CelOverloadDecl.newGlobalOverload(id, result.type(), types)));
    bind(name, id, parameters.stream().<Class<?>>map(Sort::javaClass).toList(), body);
  }

  /** Gives code to an overload that {@code dev.cel} declares, in place of any that it has. */
  void bind(String name, String id, List<Class<?>> parameters, CelFunctionOverload body) {
    // Where the types leave a choice of overloads, the library takes only these two forms for these
    // arities.
    CelFunctionBinding binding =
        switch (parameters.size()) {
          case 1 ->
              CelFunctionBinding.from(
                  id, parameters.get(0), only -> body.apply(new Object[] {only}));
          case 2 ->
              CelFunctionBinding.from(
                  id,
                  parameters.get(0),
                  parameters.get(1),
                  (first, second) -> body.apply(new Object[] {first, second}));
          default -> CelFunctionBinding.from(id, parameters, body);
        };
    code.add(new Code(name, binding));
  }

  <A> void bind(String name, String id, Sort<A> only, Function<A, Object> body) {
    code.add(new Code(name, CelFunctionBinding.from(id, only.javaClass(), body::apply)));
  }

  <A, B> void bind(
      String name, String id, Sort<A> first, Sort<B> second, BiFunction<A, B, Object> body) {
    code.add(
        new Code(
            name, CelFunctionBinding.from(id, first.javaClass(), second.javaClass(), body::apply)));
  }

  /** The parsed value. The error does not quote the text, which may be sensitive. */
  static <T> T parsed(@Nullable T value, String expected) {
    if (value == null) {
      throw new CelInvalidArgumentException("the value is not " + expected);
    }
    return value;
  }

  private static <A, B> CelFunctionOverload binary(
      Sort<A> first, Sort<B> second, BiFunction<A, B, Object> body) {
    return args -> body.apply(first.javaClass().cast(args[0]), second.javaClass().cast(args[1]));
  }
}
