package dev.kindsmith.tests.modern;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ListKeys;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.annotation.Size;
import dev.kindsmith.annotation.Wire;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import javax.annotation.CheckForNull;
import org.jspecify.annotations.Nullable;

/** Each form that a field can be declared in, alone and nested. */
@K8sResource(group = "modern.example.com", version = "v1", plural = "forms")
@K8sCrd
@K8sPatch
@Rule(value = "!has(self.day) || !has(self.at) || self.day <= self.at", message = "too early")
@SuppressWarnings("ArrayRecordComponent") // The record is never made.
record FormsDef(
    @Nullable LocalDate day,
    Optional<OffsetDateTime> at,
    @CheckForNull UUID id,
    @Nullable @Pattern(regexp = "https:.*|/.*") URI home,
    Optional<URI> link,
    Set<Tier> tiers,
    Optional<Set<@Positive Integer>> ports,
    Map<Tier, @Maximum(5) Integer> limits,
    Map<Tier, Slot> slots,
    Map<String, Set<LocalDate>> holidays,
    @ListKeys("id") List<Slot> keyed,
    List<Choice> choices,
    List<@NotBlank @Size(max = 3) @Pattern(regexp = "[a-z ]+") String> words,
    List<@Nullable String> gaps,
    @Nullable @NotEmpty List<String> some,
    @Default("Always") String policy,
    @Default("GOLD") Tier tier,
    @Default("500m") Quantity cpu,
    @Default("90s") Duration timeout,
    @Default("[\"2024-02-29\"]") Set<LocalDate> days,
    @Default("{}") Tuning tuning,
    @Nullable @DecimalMin(value = "0", inclusive = false) Double share,
    @io.fabric8.generator.annotation.Min(2) Optional<Long> count,
    Optional<Instant> since,
    List<Instant> ticks,
    byte @Nullable [] key) {

  enum Tier {
    GOLD("gold"),
    VERY_BASIC("very-basic");

    private final String text;

    Tier(String text) {
      this.text = text;
    }

    @JsonValue
    String text() {
      return text;
    }
  }

  record Slot(UUID id, Map<Tier, Integer> shares) {}

  interface Tuning {
    @Default("4")
    int getThreads();

    @Default("true")
    boolean isPinned();
  }

  /** More members than a rule in an unbounded list could afford. */
  sealed interface Choice {
    record Zero() implements Choice {}

    record HTTPGet(URI url) implements Choice {}

    @Wire("tcp-socket")
    record Tcp(int port) implements Choice {}

    record Default() implements Choice {}

    non-sealed interface ExecDef extends Choice {
      List<String> command();
    }

    sealed interface Inner extends Choice {
      record Deep(Tier tier) implements Inner {}
    }
  }
}
