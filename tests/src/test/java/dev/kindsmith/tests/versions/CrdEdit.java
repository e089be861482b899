package dev.kindsmith.tests.versions;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Sources;
import java.util.List;
import java.util.Locale;

/**
 * One edit to a kind of its own. In its texts, {@code «old¦new»} marks what changes.
 *
 * @param resource more members of {@code @K8sResource}
 * @param crd more members of {@code @K8sCrd}
 * @param onKind more annotations on the kind
 * @param onSpec annotations on the spec's type
 * @param members those of the spec, besides {@code note}
 */
record CrdEdit(
    String name, String resource, String crd, String onKind, String onSpec, String members) {
  static final int KIND_LINE = 2;
  static final int SPEC_LINE = 4;
  static final int MEMBER_LINE = 5;

  /** Before the edit; after it; or after it, with the first as the baseline. */
  enum Stage {
    RELEASED,
    EDITED,
    CHECKED
  }

  static CrdEdit ofMembers(String name, String members) {
    return new CrdEdit(name, "", "", "", "", members);
  }

  static CrdEdit ofKind(String name, String resource, String crd, String onKind) {
    return new CrdEdit(name, resource, crd, onKind, "", "Optional<Integer> replicas();");
  }

  String group() {
    return name.toLowerCase(Locale.ROOT) + ".edits.example.com";
  }

  String file() {
    return name + "Def.java";
  }

  private Sources addTo(Sources sources, Stage stage) {
    String text =
        """
        @K8sResource(group = "$G", version = "v1", kind = "Box"$R) @K8sCrd($C) $K
        interface $NDef { Optional<$NSpecDef> spec(); Optional<$NStatusDef> status(); }
        @K8sOutput $S
        interface $NSpecDef { Optional<String> note();
          $M }
        @K8sOutput interface $NStatusDef { Optional<Integer> replicas(); @Minimum(0) Optional<Integer> count(); }
        @K8sOutput interface $NItemDef { String name(); String zone(); }
        @K8sResource(group = "$G", version = "v1beta1", kind = "Box") $O
        interface $NOldDef { Optional<$NSpecDef> spec(); Optional<$NStatusDef> status(); }
        """
            .replace("$R", resource)
            .replace(
                "$C",
                (stage == Stage.CHECKED ? "baseline = \"$N.yaml\"" : "labels = \"a=b\"") + crd)
            .replace("$K", onKind)
            .replace("$S", onSpec)
            .replace("$M", members)
            .replace("$O", name.equals("Unserved") ? "«¦@CrdVersion(served = false)»" : "")
            .replace("$G", group())
            .replace("$N", name)
            .replaceAll("«(.*?)¦(.*?)»", stage == Stage.RELEASED ? "$1" : "$2");
    return sources.and("p." + name + "Def", text);
  }

  /** The sources of all the kinds. */
  static Sources sources(List<CrdEdit> edits, Stage stage) {
    Sources sources = Sources.none();
    for (CrdEdit edit : edits) {
      sources = edit.addTo(sources, stage);
    }
    return sources;
  }

  /** This kind's CRD. */
  String crdIn(Compiled compiled) {
    return compiled.generated().entrySet().stream()
        .filter(file -> file.getKey().endsWith("." + group() + ".yaml"))
        .findFirst()
        .orElseThrow()
        .getValue();
  }
}
