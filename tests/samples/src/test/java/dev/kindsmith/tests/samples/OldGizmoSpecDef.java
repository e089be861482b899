package dev.kindsmith.tests.samples;

import dev.kindsmith.annotation.K8sPatch;
import java.util.Map;
import java.util.Optional;

@K8sPatch
public interface OldGizmoSpecDef {
  enum Finish {
    MATT
  }

  Optional<Integer> size();

  Optional<Finish> finish();

  /** Atomic on the server. */
  Map<String, String> selector();

  /** Any JSON on the server, so that an object may not fit. */
  Optional<Integer> extra();
}
