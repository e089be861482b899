package dev.kindsmith.tests.frameworks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.Validation;
import dev.kindsmith.jackson3.KindsmithModule;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ValidationJsonTest {
  @Test
  void everyMapperWritesTheViolations() throws IOException {
    assertThat(written(Validation.check(WorkerArgs.builder().replicas(0).build())))
        .containsOnly(
            "{\"valid\":false,\"violations\":[{\"path\":\"replicas\","
                + "\"message\":\"must be at least 1\"}],\"uncheckedRules\":[]}");
  }

  @Test
  void aValidObjectHasEmptyLists() throws IOException {
    assertThat(written(Validation.check(WorkerArgs.builder().replicas(1).build())))
        .containsOnly("{\"valid\":true,\"violations\":[],\"uncheckedRules\":[]}");
  }

  private static List<String> written(Validation result) throws IOException {
    return List.of(
        new ObjectMapper().writeValueAsString(result),
        new JsonMapper().writeValueAsString(result),
        JsonMapper.builder().addModule(new KindsmithModule()).build().writeValueAsString(result));
  }
}
