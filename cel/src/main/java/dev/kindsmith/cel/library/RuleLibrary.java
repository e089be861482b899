package dev.kindsmith.cel.library;

import com.google.common.collect.ImmutableCollection;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.cel.checker.CelCheckerBuilder;
import dev.cel.checker.CelCheckerLegacyImpl;
import dev.cel.checker.CelStandardDeclarations;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelContainer;
import dev.cel.common.CelMutableAst;
import dev.cel.common.CelOptions;
import dev.cel.common.CelVarDecl;
import dev.cel.common.Operator;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableMutableAst;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.DefaultTypeProvider;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.TypeType;
import dev.cel.common.values.CelValueConverter;
import dev.cel.compiler.CelCompilerLibrary;
import dev.cel.extensions.CelComprehensionsCompilerLibrary;
import dev.cel.extensions.CelComprehensionsRuntimeLibrary;
import dev.cel.extensions.CelListsCompilerLibrary;
import dev.cel.extensions.CelListsRuntimeLibrary;
import dev.cel.extensions.CelOptionalLibrary;
import dev.cel.extensions.CelStringCompilerLibrary;
import dev.cel.extensions.CelStringRuntimeLibrary;
import dev.cel.parser.CelParser;
import dev.cel.parser.CelParserFactory;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelAsyncEvaluationOptions;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelStandardFunctions;
import dev.cel.runtime.DefaultDispatcher;
import dev.cel.runtime.InternalCelFunctionBinding;
import dev.cel.runtime.planner.PlannedProgram;
import dev.cel.runtime.planner.ProgramPlanner;
import dev.kindsmith.cel.value.Cidr;
import dev.kindsmith.cel.value.Comparison;
import dev.kindsmith.cel.value.IpAddress;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** All that a rule may call: as declarations for the checker, and as code for the planner. */
public final class RuleLibrary {
  /** The options under which {@code dev.cel} reads and runs a rule as a server does. */
  public static final CelOptions OPTIONS =
      CelOptions.current()
          .enableOptionalSyntax(true)
          .enableQuotedIdentifierSyntax(false)
          .enableHeterogeneousNumericComparisons(true)
          .errorOnDuplicateMapKeys(false)
          // The other parser is generated, and takes far longer to load.
          .enablePrattParser(true)
          .build();

  /**
   * The name under which {@code a.?b} is run. Under its own name the planner evaluates {@code a}
   * three times, and the rule would be charged for each.
   */
  static final String OPTIONAL_SELECT = "@optionalSelect";

  /** The library's converter walks all of a list or map at each read. Ours need no converting. */
  static final CelValueConverter AS_THEY_ARE =
      new CelValueConverter() {
        @Override
        protected Object mapContainer(Object value, Function<Object, Object> mapper) {
          return value;
        }
      };

  /** The types that a rule can name, beyond CEL's own. */
  private static final List<CelType> NAMED_TYPES = List.of(IpAddress.TYPE, Cidr.TYPE);

  private static final CelListsCompilerLibrary LATER = CelListsCompilerLibrary.lists();
  private static final List<CelCompilerLibrary> EXTENSIONS =
      List.of(
          CelOptionalLibrary.INSTANCE,
          CelStringCompilerLibrary.strings(
              EnumSet.complementOf(EnumSet.of(CelStringCompilerLibrary.Function.REVERSE))),
          CelComprehensionsCompilerLibrary.comprehensions(),
          LATER);
  private static final CelStandardDeclarations STANDARD =
      CelStandardDeclarations.newBuilder().build();
  private static final Overloads OURS = new Overloads();

  static {
    CoreFunctions.addTo(OURS);
    OptionalFunctions.addTo(OURS);
    TextFunctions.addTo(OURS);
    ListFunctions.addTo(OURS);
    KubernetesFunctions.addTo(OURS);
  }

  private static final CelParser PARSER =
      CelParserFactory.standardCelParserBuilder()
          .setOptions(OPTIONS)
          .setStandardMacros(EnumSet.complementOf(EnumSet.of(CelStandardMacro.EXISTS_ONE_NEW)))
          .addLibraries(EXTENSIONS)
          .build();

  private RuleLibrary() {}

  public static CelParser parser() {
    return PARSER;
  }

  /** A checker that knows every function, and has yet to be told about {@code self}. */
  public static CelCheckerBuilder newChecker() {
    CelCheckerBuilder checker =
        CelCheckerLegacyImpl.newBuilder()
            .setOptions(OPTIONS)
            .setStandardDeclarations(STANDARD)
            .addLibraries(EXTENSIONS)
            .addFunctionDeclarations(OURS.declarations());
    for (CelType type :
        List.of(IpAddress.TYPE, Cidr.TYPE, SimpleType.DURATION, SimpleType.TIMESTAMP)) {
      checker.addVarDeclarations(CelVarDecl.newVarDeclaration(type.name(), TypeType.create(type)));
    }
    return checker;
  }

  /** Whether a 1.34 server runs the function in a stored rule, but refuses it in a new one. */
  public static boolean isFromLaterMinor(String function) {
    return LATER.functions().stream().anyMatch(declared -> declared.name().equals(function));
  }

  /** The names of the functions and macros, for a spelling suggestion. */
  public static Set<String> names() {
    Set<String> names = new TreeSet<>(CelStandardDeclarations.getAllFunctionNames());
    OURS.code().forEach(code -> names.add(code.function()));
    Stream.of(CelStandardMacro.values()).forEach(macro -> names.add(macro.getFunction()));
    CelStringCompilerLibrary.strings().functions().forEach(declared -> names.add(declared.name()));
    names.addAll(List.of("or", "orValue", "optMap", "optFlatMap"));
    names.removeIf(name -> !Character.isLetter(name.charAt(0)));
    return names;
  }

  /** Plans a checked expression. */
  public static PlannedProgram plan(CelAbstractSyntaxTree ast) throws CelEvaluationException {
    CelMutableAst renamed = CelMutableAst.fromCelAst(ast);
    CelNavigableMutableAst.fromAst(renamed)
        .getRoot()
        .allNodes()
        .filter(node -> node.getKind() == CelExpr.ExprKind.Kind.CALL)
        .map(node -> node.expr().call())
        .filter(call -> call.function().equals(Operator.OPTIONAL_SELECT.getFunction()))
        .forEach(call -> call.setFunction(OPTIONAL_SELECT));
    return Planner.SHARED.plan(
        CelAbstractSyntaxTree.newCheckedAst(
            renamed.toParsedAst().getExpr(),
            ast.getSource(),
            ast.getReferenceMap(),
            ast.getTypeMap()));
  }

  /** Apart, so that a compiler that only checks rules does not load the runtime. */
  private static final class Planner {
    static final ProgramPlanner SHARED =
        ProgramPlanner.newPlanner(
            new NamedTypes(),
            (type, fields) -> Optional.empty(),
            dispatcher(),
            AS_THEY_ARE,
            CelContainer.ofName(""),
            OPTIONS,
            ImmutableSet.of(),
            Comparison.SCALARS,
            CelAsyncEvaluationOptions.defaultOptions(),
            null);

    private static DefaultDispatcher dispatcher() {
      Map<String, Map<String, CelFunctionBinding>> byFunction = new HashMap<>();
      Stream<Overloads.Code> stock =
          Stream.of(
                  CelStandardFunctions.newBuilder()
                      .build()
                      .newFunctionBindings(Comparison.SCALARS, OPTIONS),
                  CelStringRuntimeLibrary.strings().newFunctionBindings(),
                  CelListsRuntimeLibrary.lists().newFunctionBindings(Comparison.SCALARS),
                  CelComprehensionsRuntimeLibrary.comprehensions()
                      .newFunctionBindings(Comparison.SCALARS))
              .flatMap(Collection::stream)
              .map(
                  binding ->
                      new Overloads.Code(
                          ((InternalCelFunctionBinding) binding).getFunctionName(), binding));
      // Ours come last, and so replace those with the same id.
      Stream.concat(stock, OURS.code().stream())
          .forEach(
              code ->
                  byFunction
                      .computeIfAbsent(code.function(), name -> new LinkedHashMap<>())
                      .put(code.binding().getOverloadId(), code.binding()));
      DefaultDispatcher.Builder dispatcher = DefaultDispatcher.newBuilder();
      byFunction.forEach(
          (function, overloads) -> {
            // The entry under the function's own name chooses among the rest, so it is made anew.
            if (overloads.size() > 1 && !function.equals("matches")) {
              overloads.remove(function);
            }
            for (CelFunctionBinding each :
                CelFunctionBinding.fromOverloads(function, overloads.values())) {
              dispatcher.addOverload(
                  function,
                  each.getOverloadId(),
                  each.getArgTypes(),
                  each.isStrict(),
                  each.getDefinition());
            }
          });
      return dispatcher.build();
    }
  }

  private static final class NamedTypes implements CelTypeProvider {
    @Override
    public ImmutableCollection<CelType> types() {
      return ImmutableList.copyOf(NAMED_TYPES);
    }

    @Override
    public Optional<CelType> findType(String name) {
      return DefaultTypeProvider.getInstance()
          .findType(name)
          .or(() -> NAMED_TYPES.stream().filter(type -> type.name().equals(name)).findFirst());
    }
  }
}
