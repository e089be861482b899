package dev.kindsmith.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.IOException;
import java.nio.file.Files;

class ReadmeTest {
  @OnEachCompiler
  void theMisspeltRuleGivesTheErrorThatItShows(TestCompiler compiler) throws IOException {
    String readme = Files.readString(SharedData.PROJECT.resolve("README.md"));
    String declaration =
        block(readme.substring(readme.indexOf("## What sets it apart")), "java")
            .replace("self.times", "self.time");

    Compiled compiled = compiler.compile(Sources.of("p.GreetingDef", declaration));

    assertThat(block(readme, "text").replaceAll("\\s+", " "))
        .contains(compiled.taggedErrors().get(0).text().replaceAll("\\s+", " "));
  }

  private static String block(String page, String language) {
    int start = page.indexOf('\n', page.indexOf("```" + language));
    return page.substring(start, page.indexOf("```", start));
  }
}
