package dev.kindsmith.common.admit;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.builtin.BuiltInKind;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.text.LabelSyntax;
import dev.kindsmith.common.text.NameSyntax;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rules for names, labels, annotations, finalizers and owners, which are in no schema. */
public final class MetadataRules {
  private static final String METADATA = "metadata";
  private static final int ANNOTATION_BYTES = 256 * 1024;
  private static final int PREFIX_KEPT = 58;
  private static final Set<String> EXCLUSIVE_FINALIZERS = Set.of("orphan", "foregroundDeletion");

  private final Map<String, @Nullable Object> metadata;
  private final ValuePath path;
  private final Consumer<Finding> broken;

  private MetadataRules(@Nullable Object owner, ValuePath path, Consumer<Finding> broken) {
    this.metadata = Trees.object(Trees.at(owner, METADATA));
    this.path = path;
    this.broken = broken;
  }

  /** Checks the metadata of a whole object. */
  public static List<Finding> ofResource(
      ObjectType type, Map<?, ?> object, @Nullable Map<?, ?> old) {
    List<Finding> findings = new ArrayList<>();
    MetadataRules rules = new MetadataRules(object, ValuePath.TOP.then(METADATA), findings::add);
    BuiltInKind kind = BuiltInKind.of(type);
    if (old == null) {
      rules.checkNames(kind.names(), kind.longestName());
      if (findings.isEmpty() && rules.metadata.get("name") == null) {
        rules.checkText("generateName", prefix -> kind.names().problemWith(generated(prefix)));
      }
    } else {
      rules.checkChange(Trees.object(old.get(METADATA)));
    }
    // A server drops the namespace of an object that can have none.
    if (!type.schema().facets().has(Facet.CLUSTER_SCOPED)) {
      rules.checkText("namespace", NameSyntax.LABEL::problemWith);
    }
    rules.checkLabelsAndAnnotations();
    rules.checkFinalizers(kind.has(BuiltInKind.Trait.STRICT_METADATA));
    rules.checkOwners();
    return findings;
  }

  /** Checks a resource inside another, whose kind a server does not know. */
  static void ofEmbedded(Map<?, ?> object, ValuePath path, Consumer<Finding> broken) {
    for (String field : List.of("apiVersion", "kind")) {
      if (!(object.get(field) instanceof String text) || text.isEmpty()) {
        Reason reason = object.containsKey(field) ? Reason.INVALID : Reason.REQUIRED;
        broken.accept(new Finding(path.then(field), reason, "is required in an embedded resource"));
      } else if (field.equals("apiVersion") && text.indexOf('/') != text.lastIndexOf('/')) {
        broken.accept(new Finding(path.then(field), "must have at most one '/'"));
      } else if (field.equals("kind")
          && NameSyntax.LETTER_LABEL.problemWith(text.toLowerCase(Locale.ROOT)) != null) {
        broken.accept(
            new Finding(
                path.then(field),
                "must be at most 63 letters, digits and '-', with a letter first and a letter or digit last"));
      }
    }
    MetadataRules rules = new MetadataRules(object, path.then(METADATA), broken);
    rules.checkNames(NameSyntax.PATH_SEGMENT, Integer.MAX_VALUE);
    rules.checkText("namespace", NameSyntax.LABEL::problemWith);
    rules.checkLabelsAndAnnotations();
    rules.checkFinalizers(false);
    rules.checkOwners();
  }

  /** Checks the labels and annotations of a template, and reports them below the path. */
  public static void ofTemplate(
      @Nullable Object template, ValuePath path, Consumer<Finding> broken) {
    new MetadataRules(template, path, broken).checkLabelsAndAnnotations();
  }

  /** Gives an object the name that it will have, for the constraints and rules that look at it. */
  static void supplyName(Map<String, @Nullable Object> object, @Nullable Map<?, ?> old) {
    Object name = Trees.at(old, METADATA, "name");
    if (name == null && Trees.at(object, METADATA, "generateName") instanceof String prefix) {
      name = generated(prefix);
    }
    if (name != null) {
      Map<String, @Nullable Object> metadata =
          new LinkedHashMap<>(Trees.object(object.get(METADATA)));
      metadata.putIfAbsent("name", name);
      object.put(METADATA, metadata);
    }
  }

  /** Like the name that a server makes from a prefix. */
  private static String generated(String prefix) {
    return prefix.substring(0, Math.min(prefix.length(), PREFIX_KEPT)) + "xxxxx";
  }

  private void checkNames(NameSyntax syntax, int longest) {
    checkText("generateName", syntax::problemWithPrefix);
    checkText(
        "name",
        name ->
            name.length() > longest
                ? "must have at most " + longest + " characters"
                : syntax.problemWith(name));
  }

  private void checkChange(Map<String, @Nullable Object> old) {
    for (String field : List.of("name", "namespace", "uid")) {
      checkText(
          field,
          text -> old.get(field) == null || text.equals(old.get(field)) ? null : "is immutable");
    }
    for (String field : List.of("deletionTimestamp", "deletionGracePeriodSeconds")) {
      boolean isKept = field.equals("deletionTimestamp") && old.get(field) != null;
      if (!isKept
          && metadata.get(field) != null
          && !Canonical.same(metadata.get(field), old.get(field))) {
        report(field, "", "is immutable");
      }
    }
    if (old.get("deletionTimestamp") != null
        && !new HashSet<>(Trees.array(old.get("finalizers")))
            .containsAll(Trees.array(metadata.get("finalizers")))) {
      broken.accept(
          new Finding(
              path.then("finalizers"),
              Reason.FORBIDDEN,
              "must gain no item while the object is being deleted"));
    }
  }

  private void checkText(String field, Function<String, @Nullable String> problemWith) {
    if (metadata.get(field) instanceof String text && !text.isEmpty()) {
      report(field, "", problemWith.apply(text));
    }
  }

  private void checkLabelsAndAnnotations() {
    for (Map.Entry<String, @Nullable Object> label :
        Trees.object(metadata.get("labels")).entrySet()) {
      reportKey("labels", "the key ", label.getKey(), LabelSyntax.keyProblem(label.getKey()));
      if (label.getValue() instanceof String value) {
        reportKey("labels", "the value of ", label.getKey(), LabelSyntax.valueProblem(value));
      }
    }
    long bytes = 0;
    for (Map.Entry<String, @Nullable Object> note :
        Trees.object(metadata.get("annotations")).entrySet()) {
      String key = note.getKey();
      reportKey(
          "annotations", "the key ", key, LabelSyntax.keyProblem(key.toLowerCase(Locale.ROOT)));
      bytes += Formats.utf8Length(key) + Formats.utf8Length(Objects.toString(note.getValue(), ""));
    }
    if (bytes > ANNOTATION_BYTES) {
      broken.accept(
          new Finding(
              path.then("annotations"),
              Reason.TOO_LONG,
              "must have at most " + ANNOTATION_BYTES + " bytes in all"));
    }
  }

  private void checkFinalizers(boolean needsDomain) {
    List<@Nullable Object> finalizers = Trees.array(metadata.get("finalizers"));
    for (int i = 0; i < finalizers.size(); i++) {
      String name = Objects.toString(finalizers.get(i), "");
      reportKey("finalizers", "", name, LabelSyntax.keyProblem(name));
      if (needsDomain
          && !name.contains("/")
          && !name.equals("kubernetes")
          && !EXCLUSIVE_FINALIZERS.contains(name)) {
        broken.accept(
            new Finding(
                path.then("finalizers").then(i),
                "must start with a domain, as example.com/cleanup does"));
      }
    }
    if (finalizers.containsAll(EXCLUSIVE_FINALIZERS)) {
      report("finalizers", "", "must not have both orphan and foregroundDeletion");
    }
  }

  private void checkOwners() {
    int controllers = 0;
    // A server drops an exact repeat.
    List<?> owners = Trees.array(metadata.get("ownerReferences")).stream().distinct().toList();
    for (int i = 0; i < owners.size(); i++) {
      for (String field : List.of("apiVersion", "kind", "name", "uid")) {
        if (Trees.text(owners.get(i), field).isEmpty()) {
          broken.accept(
              new Finding(path.then("ownerReferences").then(field), "is required in item " + i));
        }
      }
      if ("v1".equals(Trees.at(owners.get(i), "apiVersion"))
          && "Event".equals(Trees.at(owners.get(i), "kind"))) {
        report("ownerReferences", "", "must not name an Event");
      }
      controllers += Trees.isTrue(owners.get(i), "controller") ? 1 : 0;
    }
    if (controllers > 1) {
      report("ownerReferences", "", "must have at most one controller");
    }
  }

  private void reportKey(String field, String lead, String key, @Nullable String problem) {
    if (problem != null) {
      report(field, lead + JsonText.write(key) + " ", problem);
    }
  }

  private void report(String field, String subject, @Nullable String problem) {
    if (problem != null) {
      broken.accept(new Finding(path.then(field), subject + problem));
    }
  }
}
