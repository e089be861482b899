package dev.kindsmith.josdk;

import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

@K8sPatch
interface ShopSpecDef {
  Optional<Integer> size();

  Optional<String> fault();

  Optional<Boolean> hasSign();
}
