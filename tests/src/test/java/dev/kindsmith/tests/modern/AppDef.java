package dev.kindsmith.tests.modern;

import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import java.net.URI;
import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The short form of a kind. */
@K8sResource(group = "modern.example.com", version = "v1")
@K8sCrd
@K8sPatch
interface AppDef {
  Spec spec();

  /**
   * What to run.
   *
   * @param image the image that every pod runs
   */
  record Spec(
      @NotBlank String image,
      @Default("1") @Max(9) int replicas,
      Set<URI> mirrors,
      @Nullable LocalDate until,
      Source source) {}

  sealed interface Source {
    record Git(String url) implements Source {}

    record S3(String bucket) implements Source {}
  }
}
