package dev.kindsmith.tests.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TableFormat;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.spi.K8sModel;
import dev.kindsmith.tests.release.fixture.Gadget;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The fixture uses all that generated code can use, so a frozen copy of it guards all of that. */
class FixtureCoverageTest {
  private static final String FIXTURE = Gadget.class.getPackageName();
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importPackages(FIXTURE, "dev.kindsmith.spi", "dev.kindsmith.pulumi.spi");

  @Test
  void theFixtureCallsEveryProtectedMemberOfTheSpi() {
    List<String> spi =
        CLASSES.stream()
            .filter(type -> type.getPackageName().endsWith(".spi"))
            .flatMap(type -> type.getCodeUnits().stream())
            .filter(member -> member.getModifiers().contains(JavaModifier.PROTECTED))
            .map(JavaCodeUnit::getFullName)
            .toList();

    Set<String> called =
        fixture()
            .flatMap(type -> type.getCodeUnitCallsFromSelf().stream())
            .flatMap(call -> call.getTarget().resolveMember().stream())
            .map(JavaCodeUnit::getFullName)
            .collect(Collectors.toSet());

    assertThat(spi).isNotEmpty().filteredOn(member -> !called.contains(member)).isEmpty();
  }

  @Test
  void theFixturesTablesHaveEveryKindAndFacet() {
    Set<ValueKind> kinds = EnumSet.noneOf(ValueKind.class);
    Set<Facet> facets =
        EnumSet.of(Facet.DESCRIPTION, Facet.REFERENCE, Facet.ANY_KIND); // In no generated table.
    for (TypeSchema table : tables()) {
      facets.addAll(table.facets().keys());
      for (FieldSchema field : table.fields()) {
        for (ValueType type = field.type(); type != null; type = type.element()) {
          kinds.add(type.kind());
          facets.addAll(type.facets().keys());
        }
      }
    }

    assertThat(kinds).contains(ValueKind.values());
    assertThat(facets).contains(Facet.values());
  }

  private static Stream<JavaClass> fixture() {
    return CLASSES.stream().filter(type -> type.getPackageName().startsWith(FIXTURE));
  }

  private static List<TypeSchema> tables() {
    return fixture()
        .flatMap(type -> type.tryGetAnnotationOfType(K8sModel.class.getName()).stream())
        .map(model -> String.join("", (String[]) model.get("table").orElseThrow()))
        .map(TableFormat::read)
        .toList();
  }
}
