package dev.kindsmith.common.diff;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.PatchFailedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class UnifiedDiffTest {
  @Test
  void repeatedLinesAroundAChangeAreContext() {
    assertThat(UnifiedDiff.of("f", "x\nx\na\nx\nx\nx\nx\n", "x\nx\nb\nx\nx\nx\nx\n"))
        .isEqualTo("--- a/f\n+++ b/f\n@@ -1,6 +1,6 @@\n x\n x\n-a\n+b\n x\n x\n x\n");
  }

  @Test
  void aDiffLeadsFromOneTextToTheOther() throws PatchFailedException {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      List<String> before =
          random.ints(1 + random.nextInt(40), 0, 25).mapToObj(Integer::toString).toList();
      List<String> after = new ArrayList<>(before);
      for (int edits = random.nextInt(6); edits > 0; edits--) {
        after.add(random.nextInt(after.size() + 1), Integer.toString(random.nextInt(30)));
        Collections.swap(after, random.nextInt(after.size()), random.nextInt(after.size()));
        if (random.nextBoolean()) {
          after.remove(random.nextInt(after.size()));
        }
      }

      String diff =
          UnifiedDiff.of("f", String.join("\n", before) + "\n", String.join("\n", after) + "\n");

      assertThat(UnifiedDiffUtils.parseUnifiedDiff(diff.lines().toList()).applyTo(before))
          .isEqualTo(after);
    }
  }
}
