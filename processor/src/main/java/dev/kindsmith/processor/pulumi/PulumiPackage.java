package dev.kindsmith.processor.pulumi;

import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.processor.model.TypeCatalog;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** All that one {@code @K8sPulumi} generates, and what each class is called. */
public final class PulumiPackage {
  private final String name;
  private final String providerVersion;
  private final TypeCatalog catalog;
  private final List<PulumiKind> kinds = new ArrayList<>();
  private final List<TypeModel> inputs = new ArrayList<>();
  private final Map<String, String> inputNames = new HashMap<>();

  /**
   * The type behind each class, by lower-case name, because file systems may not tell cases apart.
   */
  private final Map<String, TypeNames> owners = new HashMap<>();

  /** Starts with no kinds. The provider's version may be empty. */
  public PulumiPackage(String name, String providerVersion, TypeCatalog catalog) {
    this.catalog = catalog;
    this.name = name;
    this.providerVersion = providerVersion;
  }

  /**
   * Adds a kind and the types that its inputs reach. Earlier names stay as they are.
   *
   * @return a type that the catalog lacks, if any, after which this package is of no use
   */
  public Optional<String> add(TypeModel kind, List<String> aliases) {
    String stem = claim(kind.names(), each -> new PulumiKind(kind, each, aliases).classNames());
    kinds.add(new PulumiKind(kind, stem, aliases));
    Deque<FieldSchema> queue = new ArrayDeque<>(PulumiKind.inputFields(kind));
    while (!queue.isEmpty()) {
      ValueType leaf = queue.remove().type().leaf();
      if (leaf.kind() == ValueKind.STRUCT && !inputNames.containsKey(leaf.requireTarget())) {
        TypeModel model = catalog.find(leaf.requireTarget()).orElse(null);
        if (model == null) {
          return Optional.of(leaf.requireTarget());
        }
        inputs.add(model);
        inputNames.put(
            leaf.requireTarget(), claim(model.names(), each -> List.of(each + "Input")) + "Input");
        queue.addAll(model.settableFields(Variant.ARGS));
      }
    }
    return Optional.empty();
  }

  TypeCatalog catalog() {
    return catalog;
  }

  /** The package's qualified name. */
  public String name() {
    return name;
  }

  /** The provider version that resources ask for, or empty text. */
  public String providerVersion() {
    return providerVersion;
  }

  /** The kinds, in the order in which they were added. */
  public List<PulumiKind> kinds() {
    return List.copyOf(kinds);
  }

  /** The types that get an input class. */
  public List<TypeModel> inputs() {
    return List.copyOf(inputs);
  }

  /** The simple name of the input class for a {@link TypeNames#id}. */
  public String inputName(String id) {
    return Objects.requireNonNull(inputNames.get(id), id);
  }

  /** The simple name of every class. */
  public List<String> classNames() {
    return Stream.concat(
            kinds.stream().flatMap(kind -> kind.classNames().stream()),
            inputs.stream().map(model -> inputName(model.names().id())))
        .toList();
  }

  /** The type's stem, after as much of its package's end as tells it from an earlier type. */
  private String claim(TypeNames type, Function<String, List<String>> classes) {
    List<String> segments = List.of(type.packageName().split("\\.", -1));
    Optional<TypeNames> rival = firstOwner(classes.apply(type.stem()));
    String stem = type.stem();
    String ending = "";
    for (int next = segments.size() - 1; rival.isPresent(); next--) {
      if (next < 0) {
        stem += "_";
      } else {
        stem = Spelling.capitalized(segments.get(next)) + stem;
        ending = "." + segments.get(next) + ending;
      }
      // V1Event would not say which of core.v1 and events.v1 it is.
      if (next <= 0 || !("." + rival.get().packageName()).endsWith(ending)) {
        rival = firstOwner(classes.apply(stem));
      }
    }
    classes.apply(stem).forEach(each -> owners.put(each.toLowerCase(Locale.ROOT), type));
    return stem;
  }

  private Optional<TypeNames> firstOwner(List<String> classNames) {
    return classNames.stream()
        .flatMap(each -> Stream.ofNullable(owners.get(each.toLowerCase(Locale.ROOT))))
        .findFirst();
  }
}
